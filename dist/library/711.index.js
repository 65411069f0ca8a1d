export const id = 711;
export const ids = [711];
export const modules = {

/***/ 5711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ChangeLinker: () => (/* binding */ ChangeLinker)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var files = __webpack_require__(6863);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/invocations.js + 4 modules
var invocations = __webpack_require__(9253);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
// EXTERNAL MODULE: ./.build/evidence/javascript/json.js
var json = __webpack_require__(5512);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(3930);
// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(9882);
;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/lockfile.js
// What every package manager's lockfile is read into.





/** Fields that follow from a package's content or from its place in the tree, and so decide nothing. */
const DERIVED_FIELDS = new Set([
    ...resolve_workspace/* DEPENDENCY_SORTS */.gm,
    'requires',
    'peerDependenciesMeta',
    'transitivePeerDependencies',
    'dev',
    'devOptional',
    'peer',
    'license',
    'funding',
    'engines',
    'deprecated',
]);
function packageIdentity(name, version, fields) {
    // With a checksum, the address says nothing more, unless it is a git commit's, whose checksum is not verified.
    const isVerified = Boolean(fields['integrity']) && !textOf(fields['resolved']).startsWith('git');
    const decides = (key) => !DERIVED_FIELDS.has(key) && (key !== 'resolved' || !isVerified);
    return (0,canonical/* canonicalJson */.dj)([name, version, Object.fromEntries(Object.entries(fields).filter(([key]) => decides(key)))]);
}
/** The entries of a table of tables. Anything else there means that the file is not what it seems. */
function tablesOf(value) {
    const table = value ?? {};
    if (!(0,collections/* isRecord */.u4)(table))
        throw new Error('a table is expected');
    return Object.entries(table).map(([key, fields]) => {
        if (!(0,collections/* isRecord */.u4)(fields))
            throw new Error(`the entry ${key} is no table`);
        return [key, fields];
    });
}
function textOf(value) {
    return typeof value === 'string' ? value : '';
}
/** The names under `sorts`, each with its value. A later sort wins. */
function listedUnder(fields, sorts) {
    return [...new Map(sorts.flatMap((sort) => Object.entries((0,json/* fieldsOf */.Pf)(fields[sort]))))];
}
/** `bin` is a table of commands, or the path of one that is named after the package. */
function commandsIn(bin) {
    return typeof bin === 'string' ? 'unnamed' : Object.keys((0,json/* fieldsOf */.Pf)(bin));
}
/** `@scope/name@rest`, split at the sign that ends the name. */
function splitName(text) {
    const at = text.indexOf('@', 1);
    return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}
function keysByName(packages) {
    const keys = (0,collections/* groupBy */.$z)(packages.keys(), (key) => packages.get(key)?.name);
    return (name) => keys.get(name) ?? [];
}
/**
 * For formats that leave hoisting to the installer: a name that a package does not declare may be any version.
 * `nests` says that such a version may even hide the one that a package further up declares.
 */
function hoistingLocator(packages, importers, nests) {
    const named = keysByName(packages);
    return (folder, name) => {
        const above = (0,core_paths/* foldersUpFrom */.tD)(folder).flatMap((ancestor) => importers.get(ancestor) ?? []);
        const declarer = above.find((direct) => direct.has(name));
        const declared = declarer?.get(name)?.keys ?? [];
        // A declared key is then listed twice, so that a switch between two versions that both stay is a difference.
        return declarer && (declarer === above[0] || !nests) ? declared : [...declared, ...named(name)];
    };
}

// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(6765);
;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/bun.js
// bun.lock. A package's key is the names of those that it is nested in, then its own.





function readBun({ text, folder }) {
    const data = (0,json/* fieldsOf */.Pf)(JSON.parse((0,strip_json_comments/* default */.A)(text, { trailingCommas: true })));
    const { workspaces, packages: listed, overrides: _overrides, catalog: _one, catalogs: _more, ...settings } = data;
    if (![0, 1, 2].some((known) => known === data['lockfileVersion']))
        throw new Error('its version is not known');
    const entries = new Map(Object.entries((0,json/* fieldsOf */.Pf)(listed)));
    const keysOf = (from, name) => (0,core_paths/* foldersUpFrom */.tD)(from)
        // A scope alone is no package.
        .filter((parent) => !/(^|\/)@[^/]*$/.test(parent))
        .map((parent) => (0,core_paths/* inFolder */._z)(parent, name))
        .filter((key) => entries.has(key))
        .slice(0, 1);
    const packages = new Map();
    for (const [key, entry] of entries) {
        if (!Array.isArray(entry))
            throw new Error(`the entry ${key} is no list`);
        const [, version] = splitName(textOf(entry[0]));
        const name = /(?:@[^/]+\/)?[^/]+$/.exec(key)?.[0] ?? key;
        const isLink = version.startsWith('workspace:');
        const fields = isLink ? {} : (0,json/* fieldsOf */.Pf)(entry.find((item) => typeof item === 'object'));
        packages.set(key, {
            name,
            version,
            identity: packageIdentity(name, version, { ...fields, source: entry.filter(textOf) }),
            needs: listedUnder(fields, resolve_workspace/* DEPENDENCY_SORTS */.gm).flatMap(([need]) => keysOf(key, need)),
            isLink,
            commands: commandsIn(fields['bin']),
        });
    }
    const importers = new Map();
    for (const [path, fields] of tablesOf(workspaces)) {
        const direct = listedUnder(fields, resolve_workspace/* DEPENDENCY_SORTS */.gm).map(([name, range]) => [
            name,
            { range: textOf(range), keys: keysOf(path === '' ? '' : textOf(fields['name']), name) },
        ]);
        const home = (0,core_paths/* joinPath */.uJ)(folder, path);
        if (home !== undefined)
            importers.set(home, new Map(direct));
    }
    return { packages, importers, locate: hoistingLocator(packages, importers, true), settings };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/likely-peers.js
/** Packages that others take as a peer whatever their own names. */
const COMMON_HOSTS = /^(react(-dom|-native|-hook-form)?|preact|vue|svelte|solid-js|@angular\/(core|common)|rxjs|graphql|typescript|tslib|three|zod|immer|prop-types|reflect-metadata|@emotion\/(react|styled))$/;
const VAGUE_WORDS = new Set(['', 'js', 'core', 'common', 'base', 'node', 'api', 'dom']);
function wordsOf(name) {
    const words = name.replace(/-loader$/, '-webpack-loader').split(/[@/._-]/);
    return words.filter((word) => !VAGUE_WORDS.has(word)).map((word) => word.replace(/js$/, ''));
}
/** A plugin's name holds that of its host, as `chai-as-promised` and `@babel/preset-env` do. */
function addLikelyPeers(lockfile) {
    // A peer is the importer's to provide, and its direct dependencies lead to all the others.
    const keys = new Set([...lockfile.importers.values()].flatMap((each) => [...each.values()].flatMap((one) => one.keys)));
    const direct = [...keys].flatMap((key) => {
        const found = lockfile.packages.get(key);
        if (!found || found.name.startsWith('@types/'))
            return [];
        return [{ key, found, words: wordsOf(found.name), isCommon: COMMON_HOSTS.test(found.name) }];
    });
    for (const { found, words, isCommon } of direct) {
        const peers = direct.filter((host) => {
            const isNamed = host.words.length > 0 && host.words.every((word) => words.includes(word));
            return host.found.name !== found.name && (isNamed || (host.isCommon && !isCommon));
        });
        found.needs = [...new Set([...found.needs, ...peers.map(({ key }) => key)])];
    }
    return lockfile;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/npm.js
// package-lock.json and npm-shrinkwrap.json, which record where in node_modules each package lies.





/** An optional peer may be listed in its `Meta` table alone. */
const NEEDS = ['requires', 'dependencies', 'optionalDependencies', 'peerDependencies', 'peerDependenciesMeta'];
const INSTALLED = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)$/;
/** Version 1 nests its entries, and has none for the repository's own packages. */
function nestedPlaces(data, { folder, manifests }) {
    const places = new Map(manifests.map((manifest) => [manifest.folder, manifest.fields ?? {}]));
    const queue = [{ home: folder, nested: data['dependencies'] }];
    for (const { home, nested } of queue) {
        for (const [name, { dependencies, ...fields }] of tablesOf(nested)) {
            const place = (0,core_paths/* inFolder */._z)(home, `node_modules/${name}`);
            const path = fields['integrity'] ? undefined : /^file:(.*)/.exec(textOf(fields['version']))?.[1];
            const linked = path === undefined ? undefined : (0,core_paths/* joinPath */.uJ)(folder, path);
            places.set(place, linked === undefined ? fields : { link: true, resolved: path });
            if (linked !== undefined && !places.has(linked))
                places.set(linked, { dependencies: fields['requires'] });
            queue.push({ home: linked ?? place, nested: dependencies });
        }
    }
    return places;
}
function flatPlaces(data, folder) {
    if (data['packages'] === undefined)
        throw new Error('it lists no packages');
    return new Map(tablesOf(data['packages']).flatMap(([path, fields]) => {
        const place = (0,core_paths/* joinPath */.uJ)(folder, path);
        return place === undefined ? [] : [[place, fields]];
    }));
}
function readNpm(source) {
    const { packages: flat, dependencies, name: _name, version: _version, ...settings } = (0,json/* fieldsOf */.Pf)(JSON.parse(source.text));
    const format = settings['lockfileVersion'];
    if (format !== 1 && format !== 2 && format !== 3)
        throw new Error('its version is not known');
    const places = format === 1 ? nestedPlaces({ dependencies }, source) : flatPlaces({ packages: flat }, source.folder);
    const locate = (folder, name) => {
        const candidates = (0,core_paths/* foldersUpFrom */.tD)(folder).map((ancestor) => (0,core_paths/* inFolder */._z)(ancestor, `node_modules/${name}`));
        return candidates.filter((place) => places.has(place)).slice(0, 1);
    };
    const lockfile = { packages: new Map(), importers: new Map(), locate, settings };
    for (const [place, fields] of places) {
        const name = INSTALLED.exec(place)?.[1];
        if (name === undefined) {
            const direct = listedUnder(fields, resolve_workspace/* DEPENDENCY_SORTS */.gm).map(([need, range]) => [
                need,
                { range: format === 1 ? undefined : textOf(range), keys: locate(place, need) },
            ]);
            lockfile.importers.set(place, new Map(direct));
            continue;
        }
        const version = textOf(fields['version']);
        lockfile.packages.set(place, {
            name,
            version,
            identity: packageIdentity(name, version, fields),
            needs: listedUnder(fields, NEEDS).flatMap(([need]) => locate(place, need)),
            isLink: fields['link'] === true,
            commands: format === 1 ? 'unnamed' : commandsIn(fields['bin']),
        });
    }
    return format === 1 ? addLikelyPeers(lockfile) : lockfile;
}

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(3243);
;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/pnpm.js
// pnpm-lock.yaml, formats 5, 6 and 9. Peers are resolved in it like any other dependency.





const pnpm_NEEDS = ['optionalDependencies', 'dependencies'];
const DIRECT = ['devDependencies', ...pnpm_NEEDS];
/** Sections whose whole effect shows in the resolved tree. */
const TREE_SECTIONS = new Set([
    ...DIRECT,
    'specifiers',
    'importers',
    'packages',
    'snapshots',
    'catalogs',
    'overrides',
    'patchedDependencies',
    'time',
]);
/** A key is `/name/1.0.0_peers` in format 5, `/name@1.0.0(peers)` in 6, and `name@1.0.0(peers)` in 9. */
function splitKey(key, format) {
    const plain = key.replace(/\(.*/s, '').replace(/^\//, '');
    const slash = plain.lastIndexOf('/');
    const [name, version] = format === '5' ? [plain.slice(0, slash), plain.slice(slash + 1).replace(/_.*/s, '')] : splitName(plain);
    return { name, version };
}
function readPnpm({ text, folder }) {
    // Documents ahead of the last lock pnpm itself and its plugins.
    const documents = (0,js_yaml/* loadAll */.gh)(text, undefined, { schema: js_yaml/* FAILSAFE_SCHEMA */.uH }).filter(collections/* isRecord */.u4);
    const data = documents.pop() ?? {};
    const format = /^([569])(\.\d+)?$/.exec(textOf(data['lockfileVersion']))?.[1];
    if (format === undefined)
        throw new Error('its version is not known');
    const described = new Map(tablesOf(data['packages']));
    const resolved = format === '9' ? new Map(tablesOf(data['snapshots'])) : described;
    const patches = (0,json/* fieldsOf */.Pf)(data['patchedDependencies']);
    const keysOf = (name, reference) => {
        const version = textOf(reference);
        if (version.startsWith('link:'))
            return [];
        const own = format === '9' ? `${name}@${version}` : `/${name}${format === '5' ? '/' : '@'}${version}`;
        // An alias, a tarball and a git commit are referred to by their whole key.
        const key = [own, version].find((candidate) => resolved.has(candidate));
        if (key === undefined)
            throw new Error(`it has no entry for ${name} ${version}`);
        return [key];
    };
    const packages = new Map();
    for (const [key, links] of resolved) {
        const { id: _withoutPeers, ...fields } = described.get(key) ?? described.get(key.replace(/\(.*/s, '')) ?? {};
        const parts = splitKey(key, format);
        const [name, version] = [textOf(fields['name']) || parts.name, textOf(fields['version']) || parts.version];
        const patch = /^[^(]*\(patch_hash=(\w+)/.exec(key)?.[1] ?? patches[`${name}@${version}`] ?? patches[name];
        packages.set(key, {
            name,
            version,
            identity: packageIdentity(name, version, { ...fields, patch }),
            needs: listedUnder(links, pnpm_NEEDS).flatMap(([need, reference]) => keysOf(need, reference)),
            commands: fields['hasBin'] ? 'unnamed' : [],
        });
    }
    const importers = new Map();
    for (const [path, fields] of tablesOf(data['importers'] ?? { '.': data })) {
        const direct = listedUnder(fields, DIRECT).map(([name, value]) => {
            const entry = (0,collections/* isRecord */.u4)(value) ? value : { specifier: (0,json/* fieldsOf */.Pf)(fields['specifiers'])[name], version: value };
            return [name, { range: textOf(entry['specifier']), keys: keysOf(name, entry['version']) }];
        });
        const home = (0,core_paths/* joinPath */.uJ)(folder, path);
        if (home !== undefined)
            importers.set(home, new Map(direct));
    }
    const settings = [documents, Object.entries(data).filter(([section]) => !TREE_SECTIONS.has(section))];
    return { packages, importers, locate: hoistingLocator(packages, importers, false), settings };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/yarn-classic.js
// Yarn 1's own syntax: indented tables of words, which may be quoted.
const WORD = /"(?:[^"\\]|\\.)*"|[^\s",][^\s,]*/g;
function yarn_classic_wordsOf(line) {
    return (line.match(WORD) ?? []).map((word) => (word.startsWith('"') ? String(JSON.parse(word)) : word));
}
/** The same shape as the YAML of later versions: entries under their descriptors, joined by commas. */
function parseClassic(text) {
    const newTable = () => Object.create(null);
    const root = newTable();
    const open = [root];
    for (const [index, written] of text.split('\n').entries()) {
        const line = written.trim();
        if (line === '' || line.startsWith('#'))
            continue;
        const depth = (written.length - written.trimStart().length) / 2;
        const table = open[depth];
        const opens = line.endsWith(':');
        const words = yarn_classic_wordsOf(opens ? line.slice(0, -1) : line);
        if (!table || (!opens && (depth === 0 || words.length !== 2)))
            throw new Error(`line ${index + 1} is not valid`);
        const inner = opens ? newTable() : undefined;
        table[opens ? words.join(', ') : (words[0] ?? '')] = inner ?? words[1];
        open.length = depth + 1;
        if (inner)
            open.push(inner);
    }
    return root;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/yarn.js
// yarn.lock, classic and berry. Each entry lists the ranges that resolve to it.







const yarn_NEEDS = ['optionalDependencies', 'dependencies'];
const PEERS = ['peerDependencies', 'peerDependenciesMeta'];
/** Berry writes a plain range with or without its protocol, depending on its version and the place. */
function plainRange(range) {
    return range.replace(/^npm:(?![^@]*.@|@)/, '');
}
function descriptorsOf(key) {
    return key.split(/, */).map((descriptor) => splitName(descriptor));
}
function workspacePath(fields) {
    return /^workspace:(.*)/.exec(splitName(textOf(fields['resolution']))[1])?.[1];
}
function outsidePackage(key, fields, isBerry) {
    const [name] = splitName(key);
    const version = textOf(fields['version']);
    const commands = isBerry ? commandsIn(fields['bin']) : 'unnamed';
    return { name, version, identity: packageIdentity(name, version, fields), needs: [], commands };
}
/** The names that the manifest's `resolutions` may send to another entry than that of their range. */
function redirectedNames({ manifests, folder }) {
    const resolutions = (0,json/* fieldsOf */.Pf)(manifests.find((manifest) => manifest.folder === folder)?.fields?.['resolutions']);
    return new Set(Object.keys(resolutions).flatMap((pattern) => {
        const segments = pattern.split('/');
        return splitName(segments.slice(segments.at(-2)?.startsWith('@') ? -2 : -1).join('/'))[0];
    }));
}
function readYarn(source) {
    const isBerry = /^"?__metadata"?:/m.test(source.text);
    const data = isBerry ? (0,json/* fieldsOf */.Pf)((0,js_yaml.load)(source.text, { schema: js_yaml/* FAILSAFE_SCHEMA */.uH })) : parseClassic(source.text);
    const entries = tablesOf(data).filter(([key]) => key !== '__metadata');
    if (!entries.every(([, fields]) => fields['version']))
        throw new Error('an entry has no version');
    const outside = entries.filter(([, fields]) => workspacePath(fields) === undefined);
    const packages = new Map(outside.map(([key, fields]) => [key, outsidePackage(key, fields, isBerry)]));
    const byDescriptor = new Map(entries.flatMap(([key]) => descriptorsOf(key).map(([name, range]) => [`${name}@${plainRange(range)}`, key])));
    const named = keysByName(packages);
    const redirected = redirectedNames(source);
    const keysOf = (name, range) => {
        const key = byDescriptor.get(`${name}@${plainRange(range)}`);
        // A catalog, a path and a resolution are filed under another range than the one that is written.
        if (key === undefined || (isBerry && redirected.has(name)))
            return (0,collections/* unique */.Am)([...named(name), ...(key ? [key] : [])]);
        // Berry lays patches of its own over some packages.
        return packages.has(key) ? [key, ...named(name).filter((other) => other.includes('builtin<'))] : [];
    };
    const directOf = (ranges) => new Map([...ranges].map(([name, written]) => {
        const range = plainRange(textOf(written));
        const isRecorded = isBerry || byDescriptor.has(`${name}@${range}`);
        return [name, { range: isRecorded ? range : undefined, keys: keysOf(name, range) }];
    }));
    const importers = new Map(isBerry ? [] : source.manifests.map(({ folder, dependencies }) => [folder, directOf(dependencies)]));
    for (const [, fields] of entries) {
        const path = workspacePath(fields);
        const home = path === undefined ? undefined : (0,core_paths/* joinPath */.uJ)(source.folder, path);
        if (home !== undefined)
            importers.set(home, directOf(listedUnder(fields, yarn_NEEDS)));
    }
    // Which importer provides a peer is settled at install time, so each that could counts.
    const providersOf = (name) => {
        const declared = [...importers.values()].flatMap((direct) => direct.get(name)?.keys ?? []);
        return declared.length > 0 ? declared : named(name);
    };
    for (const [key, fields] of outside) {
        const needs = listedUnder(fields, yarn_NEEDS).flatMap(([name, range]) => keysOf(name, textOf(range)));
        const peers = listedUnder(fields, PEERS).flatMap(([name]) => providersOf(name));
        packages.get(key)?.needs.push(...(0,collections/* unique */.Am)([...needs, ...peers]));
    }
    const lockfile = {
        packages,
        importers,
        locate: hoistingLocator(packages, importers, true),
        settings: data['__metadata'],
    };
    return isBerry ? lockfile : addLikelyPeers(lockfile);
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/lockfiles/read.js






const READERS = {
    npm: readNpm,
    pnpm: readPnpm,
    yarn: readYarn,
    bun: readBun,
};
/** Undefined when the file is missing, damaged, or in a format that is not known. */
function readLockfile(tree, workspace, path) {
    const manager = resolve_workspace/* LOCKFILES */.JA[(0,core_paths/* nameOf */.Vb)(path)];
    const folder = (0,core_paths/* folderOf */.yS)(path);
    const root = workspace.at(folder);
    if (!manager || !root || !tree.isFile(path))
        return undefined;
    const manifests = workspace.manifests.filter((each) => each === root || workspace.roots.get(each) === root);
    const text = tree.text(path);
    try {
        return READERS[manager]({ text, folder, manifests });
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./.build/evidence/locked.js
var locked = __webpack_require__(2978);
;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/lockfile-change.js
// Two versions of a lockfile, compared as resolved trees.




function isTypesPackage(name) {
    return name.startsWith('@types/');
}
/** Tools take `@types/node` as a peer, and would otherwise all move with it. */
function withoutTypes({ packages }) {
    const isCode = (key) => !isTypesPackage(packages.get(key)?.name ?? '');
    return new Map([...packages].map(([key, { identity, needs }]) => [key, { identity, needs: needs.filter(isCode) }]));
}
function packagesAt({ packages }, keys) {
    return [...keys].flatMap((key) => packages.get(key) ?? []);
}
function onlyIn(these, others) {
    const known = new Set(others.map(({ identity }) => identity));
    return these.filter(({ identity }) => !known.has(identity));
}
/** "vite 7.0.0 to 7.0.1", or "vitest (through vite 7.0.0 to 7.0.1)". */
function describe(name, earlier, later) {
    const sides = [onlyIn(earlier, later), onlyIn(later, earlier)];
    const names = (0,collections/* unique */.Am)(sides.flat().map((found) => found.name));
    const step = (moved) => {
        const [from, to] = sides.map((side) => side.find((found) => found.name === moved)?.version);
        return `${moved} ${(0,collections/* unique */.Am)([from, to].filter(Boolean)).join(' to ')}`.trim();
    };
    if (names.includes(name))
        return step(name);
    return names.length === 0 ? name : `${name} (through ${(0,words/* listOf */.c3)(names.sort().map(step), 2)})`;
}
class LockfileChange {
    path;
    base;
    head;
    moves = new Map();
    code;
    /** Every name that something is installed under, on either side. */
    names;
    directMoves;
    constructor(path, base, head) {
        this.path = path;
        this.base = base;
        this.head = head;
        this.code = [withoutTypes(base), withoutTypes(head)];
        const declared = [...base.importers, ...head.importers].flatMap(([folder, direct]) => [...direct.keys()].map((name) => ({ folder, name })));
        this.names = new Set([...declared, ...base.packages.values(), ...head.packages.values()].map(({ name }) => name));
        this.directMoves = declared.flatMap(({ folder, name }) => {
            const move = this.moveOf(folder, name);
            return move ? [{ folder, move }] : [];
        });
    }
    /** Undefined when the difference cannot be put down to particular dependencies. */
    static between(path, base, head) {
        if ((0,canonical/* canonicalJson */.dj)(base.settings) !== (0,canonical/* canonicalJson */.dj)(head.settings))
            return undefined;
        const change = new LockfileChange(path, base, head);
        const [earlier, later] = [[...base.packages.values()], [...head.packages.values()]];
        const moves = (0,collections/* unique */.Am)(change.directMoves.map(({ move }) => move));
        const isBrought = ({ identity, isLink }) => isLink === true || moves.some(({ brings }) => brings.has(identity));
        return [...onlyIn(earlier, later), ...onlyIn(later, earlier)].every(isBrought) ? change : undefined;
    }
    installsFor(folder) {
        return this.head.importers.has(folder) || this.base.importers.has(folder);
    }
    /** Whether some package of this name is no longer the same in itself. */
    rewrites(name) {
        const [earlier = [], later = []] = [this.base, this.head].map(({ packages }) => [...packages.values()].filter((found) => found.name === name));
        return onlyIn(earlier, later).length + onlyIn(later, earlier).length > 0;
    }
    /** How what `name` loads from `folder` has changed, if it has. */
    moveOf(folder, name) {
        if (!this.names.has(name))
            return undefined;
        const [before, after] = [this.base.locate(folder, name), this.head.locate(folder, name)];
        const id = `${this.path}/${name}/${before.join()}/${after.join()}`;
        return (0,collections/* ensure */.D8)(this.moves, id, () => {
            const differs = (base, head) => (0,locked/* resolvedIdentity */.f)(base, before) !== (0,locked/* resolvedIdentity */.f)(head, after);
            if (!differs(this.base.packages, this.head.packages))
                return undefined;
            const own = [...packagesAt(this.base, before), ...packagesAt(this.head, after)];
            const earlier = packagesAt(this.base, (0,locked/* lockedClosure */.Q)(this.base.packages, before));
            const later = packagesAt(this.head, (0,locked/* lockedClosure */.Q)(this.head.packages, after));
            const isUnnamed = own.some(({ commands }) => commands === 'unnamed');
            return {
                id,
                lockfile: this.path,
                name,
                label: describe(name, earlier, later),
                typesOnly: isTypesPackage(name) || !differs(...this.code),
                own: own.map(({ identity }) => identity),
                brings: new Set([...earlier, ...later].map(({ identity }) => identity)),
                commands: isUnnamed ? 'unnamed' : own.flatMap(({ commands }) => commands),
            };
        });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/manifest-edit.js
// An edit of package.json, read by field.



const DESCRIPTIVE = [
    'version',
    'description',
    'keywords',
    'author',
    'contributors',
    'maintainers',
    'license',
    'homepage',
    'bugs',
    'repository',
    'funding',
];
/** Settings that steer resolution, so that their whole effect shows in the lockfile. */
const STEERING = ['overrides', 'resolutions', 'catalog', 'catalogs', 'patchedDependencies'];
const VERSION_RANGE = /^(workspace:)?[\d\s*^~<>=][^:/@]*$/;
/** The order of keys inside a value counts, as it does in `exports`. */
function changedKeys(before, after) {
    const [earlier, later] = [(0,json/* fieldsOf */.Pf)(before), (0,json/* fieldsOf */.Pf)(after)];
    return (0,collections/* unique */.Am)([...Object.keys(earlier), ...Object.keys(later)]).filter((key) => JSON.stringify(earlier[key]) !== JSON.stringify(later[key]));
}
/** Whether comparing the lockfile tells all that the edit of one dependency does. */
function isTold(name, { before, after }, workspace, lockfile) {
    const [earlier, later] = [before.dependencies.get(name), after.dependencies.get(name)];
    // Of the repository's own packages a lockfile says little, so only a new version range is understood.
    const isOwn = workspace.packagesNamed(name, after.folder).length > 0;
    if (isOwn || /^(file|link|portal|workspace):/.test(earlier ?? ''))
        if (!VERSION_RANGE.test(earlier ?? '') || !VERSION_RANGE.test(later ?? ''))
            return false;
    if (lockfile.moveOf(after.folder, name))
        return true;
    const recorded = lockfile.head.importers.get(after.folder)?.get(name)?.range;
    return earlier !== undefined && later !== undefined && recorded === later;
}
/** Without a lockfile to show it, a new version may leave the range by which another package links this one. */
function mayUnlink({ name = '' }, workspace) {
    return workspace.manifests.some(({ dependencies }) => /^[\d^~<>=]/.test(dependencies.get(name) ?? ''));
}
/** Undefined when the edit may matter to all of the package. `lockfile` is the changed one that installs for it. */
function manifestEdit(before, after, workspace, lockfile) {
    if (!before.fields || !after.fields)
        return undefined;
    const changedIn = (field) => changedKeys(before.fields?.[field], after.fields?.[field]);
    const edit = { before, after, fields: changedKeys(before.fields, after.fields), scripts: changedIn('scripts') };
    const isSteering = (field) => STEERING.includes(field) && (lockfile?.directMoves.length ?? 0) > 0;
    const isUnderstood = (field) => {
        if (field === 'version' && !lockfile)
            return !mayUnlink(after, workspace);
        if (resolve_workspace/* DEPENDENCY_SORTS */.gm.includes(field))
            return changedIn(field).every((name) => lockfile && isTold(name, edit, workspace, lockfile));
        if (field === 'pnpm')
            return changedIn(field).every(isSteering);
        return field === 'scripts' || DESCRIPTIVE.includes(field) || isSteering(field);
    };
    return edit.fields.every(isUnderstood) ? edit : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/changes.js
// What a change does to the repository's manifests and lockfiles.









const PNPM_SETTINGS = 'pnpm-workspace.yaml';
async function pnpmSettings(tree, folder) {
    const path = (0,core_paths/* inFolder */._z)(folder, PNPM_SETTINGS);
    return tree.isFile(path) ? (0,json/* readYaml */.gM)(tree, path) : undefined;
}
/** The patch files of the packages whose own entry, and with it the patch's checksum, has changed. */
function patchesIn(tables, lockfile) {
    return tables
        .flatMap((table) => Object.entries((0,json/* fieldsOf */.Pf)(table)))
        .filter(([key]) => lockfile.rewrites(splitName(key)[0]))
        .flatMap(([, value]) => /^(?:patch:.*#(?:~\/)?)?(.+\.(?:patch|diff))$/.exec(textOf(value))?.[1] ?? [])
        .flatMap((path) => (0,core_paths/* joinPath */.uJ)((0,core_paths/* folderOf */.yS)(lockfile.path), path) ?? []);
}
async function reflectedIn(lockfile, trees, workspaces) {
    const folder = (0,core_paths/* folderOf */.yS)(lockfile.path);
    const [before, after] = await Promise.all(trees.map((tree) => pnpmSettings(tree, folder)));
    const roots = workspaces.map((workspace) => workspace.at(folder)?.fields ?? {});
    const tables = [
        ...[before, after, ...roots.map((root) => root['pnpm'])].map((each) => (0,json/* fieldsOf */.Pf)(each)['patchedDependencies']),
        ...roots.flatMap((root) => [root['resolutions'], root['dependencies'], root['devDependencies']]),
    ];
    const onlySteers = (0,core_paths/* nameOf */.Vb)(lockfile.path) === 'pnpm-lock.yaml' &&
        before !== undefined &&
        after !== undefined &&
        changedKeys(before, after).every((key) => STEERING.includes(key) || key === 'minimumReleaseAgeExclude');
    return [...patchesIn(tables, lockfile), ...(onlySteers ? [(0,core_paths/* inFolder */._z)(folder, PNPM_SETTINGS)] : [])];
}
async function readChanges({ head, base, differences }, workspace) {
    const earlier = await resolve_workspace/* Workspace */.aR.read({ head: base(), before: head.of(new Map()) });
    // A fixture's manifest is some test's data, and so is a lockfile with no manifest beside it.
    const isProject = (path) => {
        const manifest = workspace.at((0,core_paths/* folderOf */.yS)(path));
        if (!manifest && !earlier.at((0,core_paths/* folderOf */.yS)(path)) && Object.hasOwn(resolve_workspace/* LOCKFILES */.JA, (0,core_paths/* nameOf */.Vb)(path)))
            return false;
        return !(0,files/* isInstalled */.j$)(path) && (!(0,test_side/* isFixture */.AQ)(path) || (manifest !== undefined && workspace.roots.has(manifest)));
    };
    const paths = differences.map(({ path }) => path).filter(isProject);
    // A path that only counts as changed, as when it is being explained, stands for any edit.
    const edited = new Set(paths.filter((path) => base().entry(path)?.id !== head.entry(path)?.id));
    const changes = {
        lockfiles: [],
        edits: new Map(),
        rewritten: [],
        reflected: new Map(),
        untraced: new Map(),
    };
    for (const path of paths.filter((each) => Object.hasOwn(resolve_workspace/* LOCKFILES */.JA, (0,core_paths/* nameOf */.Vb)(each)))) {
        const before = edited.has(path) ? readLockfile(base(), earlier, path) : undefined;
        const after = before && readLockfile(head, workspace, path);
        const lockfile = before && after && LockfileChange.between(path, before, after);
        if (!lockfile) {
            changes.untraced.set(path, after ? 'a change that is not of any one dependency' : 'a lockfile that cannot be compared');
            continue;
        }
        changes.lockfiles.push(lockfile);
        for (const file of await reflectedIn(lockfile, [base(), head], [earlier, workspace]))
            if (edited.has(file))
                changes.reflected.set(file, lockfile);
    }
    for (const path of paths.filter((each) => (0,core_paths/* nameOf */.Vb)(each) === PNPM_SETTINGS && !changes.reflected.has(each)))
        changes.untraced.set(path, "pnpm's settings");
    for (const after of workspace.manifests.filter(({ path }) => edited.has(path))) {
        const before = earlier.at(after.folder);
        const lockfile = changes.lockfiles.find((each) => each.installsFor(after.folder));
        const edit = before && manifestEdit(before, after, workspace, lockfile);
        if (edit)
            changes.edits.set(after.path, edit);
    }
    changes.rewritten = paths.filter((path) => (0,core_paths/* nameOf */.Vb)(path) === 'package.json' && !changes.edits.has(path));
    return changes;
}

// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var evidence_ecosystems = __webpack_require__(5905);
// EXTERNAL MODULE: ./.build/evidence/javascript/discover/programs.js
var programs = __webpack_require__(7965);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __webpack_require__(5304);
// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/subpaths.js
var subpaths = __webpack_require__(6269);
;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/names.js
// The ways in which a config, a script or a string refers to an installed package.



/** Commands that are not named after their package. */
const PACKAGES_BY_COMMAND = new Map([
    ['tsc', ['typescript']],
    ['tsgo', ['@typescript/native-preview']],
    ['changeset', ['@changesets/cli']],
    ['attw', ['@arethetypeswrong/cli']],
    ['ng', ['@angular/cli']],
    ['run-s', ['npm-run-all', 'npm-run-all2']],
    ['run-p', ['npm-run-all', 'npm-run-all2']],
    ['npm-run-all', ['npm-run-all2']],
]);
const ROLE = '(?:plugin|preset|config|environment|runner|reporter|formatter|resolver|transform)';
const WITH_ROLE = new RegExp(`^(@[^/]+/)?(?:([\\w-]+?)-)?${ROLE}(?:-(.+))?$`);
/** The package that a word may name: `kit/sub`, `kit@2`, `./node_modules/kit/cli.js`. */
function packageNamed(word) {
    return splitName((0,subpaths/* splitSpecifier */.X)(word.replace(/^.*node_modules\/(\.bin\/)?/, '')).name)[0];
}
function wordsIn(text) {
    return (0,collections/* unique */.Am)(text.match(/[\w@][\w@./-]*/g) ?? []);
}
function asPlugin(name) {
    const [isPlugin, scope = '', host = scope.slice(1, -1), rest = ''] = WITH_ROLE.exec(name) ?? [];
    return isPlugin === undefined ? undefined : { name, host, short: `${scope}${rest}`.replace(/\/$/, '') };
}
/** A plain word such as "debug" is in a text by chance more often than not. */
function isDistinctive(name) {
    return /[/-]/.test(name);
}
function packagesBehind(command) {
    return [command, ...(PACKAGES_BY_COMMAND.get(command) ?? [])];
}
function hasCommands({ commands }) {
    return commands === 'unnamed' || commands.length > 0;
}
/** Where the lockfile does not list commands, `@babel/cli` is taken to bring `babel`. */
function provides({ name, commands }, command) {
    if (commands !== 'unnamed')
        return commands.includes(command);
    return name.replace(/-cli$/, '').split(/[@/]/).includes(command);
}
function typesPackageOf(name) {
    return `@types/${name.replace(/^@(.*?)\//, '$1__')}`;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/check-users.js
// A command is not read as code is, so it may use any installed package or script that is within its reach.








/** Checks of other types may pack, publish, audit or document the package, and so read all of its manifest. */
const CODE_CHECKS = ['lint', 'typecheck', 'unit', 'integration'];
/** They start nothing, in any language. */
const PLAIN_PROGRAMS = new Set(['cd', 'echo', 'grep', 'test', 'true']);
/** It belongs to another language, and its command starts only that language's tools. */
function isForeign({ suite, file, unit }, { commands }) {
    const programs = commands.filter(({ words: [program = 'cd'] }) => !PLAIN_PROGRAMS.has(program));
    const ecosystems = programs.map(({ words }) => (0,evidence_ecosystems/* ecosystemsOfCommand */.WZ)({ type: suite.type, run: words.join(' ') }));
    if (programs.length > 0)
        return ecosystems.every((found) => found.length > 0 && !found.includes('javascript'));
    const own = file === undefined ? unit?.package?.ecosystem : (0,evidence_ecosystems/* ecosystemOfSource */.N7)(file);
    return own !== undefined && own !== 'javascript';
}
/** The folders that a check works in. */
function homesOf({ suite, file, unit }, { folder }) {
    const globs = [...(unit?.paths ?? []), ...(suite.inputs ?? []), ...(file === undefined ? [] : (suite.files ?? []))];
    return (0,collections/* unique */.Am)([...(0,glob/* positiveGlobs */.JW)(globs).map(glob/* fixedPartOf */.Xd), ...(suite.job === undefined && !unit ? [folder] : [])]);
}
/** Tells the packages above and inside `homes`, and those that they need. */
function nearTest(workspace, homes) {
    const near = new Set(workspace.manifests.filter(({ folder }) => homes.some((home) => (0,core_paths/* isWithin */.UO)(folder, home) || (0,core_paths/* isWithin */.UO)(home, folder))));
    for (const manifest of near)
        for (const need of workspace.needsOf(manifest))
            near.add(need);
    const folders = new Set(['', ...[...near].map(({ folder }) => folder)]);
    return (folder) => folders.has(folder);
}
function linkCommand(context, id, entry, command) {
    const { facts, found, moves, scripts, libraries, resolver } = context;
    const { workspace } = resolver.layout;
    const { suite, file, unit } = entry;
    const homes = homesOf(entry, command);
    const isNear = nearTest(workspace, homes);
    const manifest = workspace.nearest(command.folder);
    const use = scripts.useOf(manifest, [], [suite.run ?? '', suite.full ?? ''].flatMap(shell/* commandsOf */.Kf));
    if (suite.job === undefined)
        scripts.link(id, use, unit ? isNear : undefined);
    else
        scripts.linkAll(id, isNear);
    const read = (to) => facts.depend(id, { to, kind: 'may read', direct: true }, { guess: true });
    const usesFields = [...use.called].some((name) => String(manifest?.scripts[name]).includes('npm_package_'));
    for (const [path, { after }] of found.edits)
        if (isNear(after.folder) && (usesFields || (file === undefined && !CODE_CHECKS.includes(suite.type))))
            read(path);
    const commands = [...command.commands, ...(0,invocations/* expandLine */.Lc)(suite.full ?? '', manifest)];
    moves.linkCommands(id, command.folder, commands);
    moves.trace(moves.started(command.folder, commands.map(programs/* programOf */.oQ)));
    // A known runner's needs are known, and a file's own are its imports.
    if (file !== undefined && command.runners.length > 0)
        return;
    // A job may install a project apart for its tools.
    const members = new Set([...workspace.roots.keys()].map(({ path }) => path));
    for (const path of found.rewritten)
        if (isNear((0,core_paths/* folderOf */.yS)(path)) || (suite.job !== undefined && !members.has(path)))
            read(path);
    const isTool = (move) => hasCommands(move) || !libraries.has(move);
    const isWhole = file === undefined || !context.sources.has(file);
    const tools = unit && suite.job === undefined
        ? homes.flatMap((home) => moves.matching(home, () => true))
        : moves.direct.map(({ move }) => move);
    const declared = isWhole ? moves.direct.filter(({ folder }) => isNear(folder)).map(({ move }) => move) : [];
    moves.guess(id, [...tools.filter(isTool), ...declared], { kind: 'may use' });
}
/** `untraced` has a node for each changed file that may alter anything that is installed. */
function linkCheckUsers(context, untraced) {
    const { facts, found } = context;
    const compared = [...found.edits.keys(), ...found.lockfiles.map(({ path }) => path), ...found.reflected.keys()];
    const byFolder = new Map();
    for (const [entry, command] of context.commands) {
        if (isForeign(entry, command))
            continue;
        const { check, file, unit } = entry;
        const name = `js-tools/${unit ? check.id : `${check.suite}/${command.folder}/${context.sources.has(file ?? '')}`}`;
        const tools = facts.group(name, `the command of ${check.suite}`, (id) => {
            linkCommand(context, id, entry, command);
            for (const [path, to] of untraced)
                if (file === undefined || command.runners.length === 0 || (0,core_paths/* isWithin */.UO)((0,core_paths/* folderOf */.yS)(path), file))
                    facts.depend(id, { to, kind: 'may use' });
        });
        check.uses.push(facts.target({ to: tools, kind: 'uses' }, { passive: true }));
        // The check covers these files even when no part that it uses has changed. Being direct, the edge selects nothing.
        const home = file === undefined ? (unit?.package?.folder ?? command.folder) : (0,core_paths/* folderOf */.yS)(file);
        const covered = (0,collections/* ensure */.D8)(byFolder, home, () => compared.filter((path) => (0,core_paths/* isWithin */.UO)((0,core_paths/* folderOf */.yS)(path), home)));
        for (const path of covered) {
            const to = facts.group(`js-compared/${path}`, `the other parts of ${path}`, (id) => facts.depend(id, { to: path, kind: 'is part of' }, { guess: true }));
            check.uses.push(facts.target({ to, kind: 'uses', direct: true }));
        }
    }
}

// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/imported-fields.js
// Which fields of package.json a file takes from it, where its text leaves no doubt.

const IMPORT = /^import\s+(?:([\w$]+)|\{([\w\s,]*)\})\s+from\s+["'][^"'\n]*package\.json["']/m;
/** For `import { version } from …`, and for `import pkg from …` with every use like `pkg.version`. Else undefined. */
function importedFields(text) {
    const match = IMPORT.exec(text);
    const rest = match ? text.replace(match[0], '') : text;
    if (!match || /package(\.json)?["'`]/.test(rest))
        return undefined;
    const [, binding, names = ''] = match;
    const uses = new RegExp(`(?<![\\w$])${(0,core_text/* escapeRegExp */.Nt)(binding ?? '')}(?![\\w$])(?:\\??\\.(\\w+)\\b(?!\\s*\\())?`, 'g');
    const fields = binding === undefined
        ? [...names.matchAll(/(?:^|,)\s*(\w+)/g)].map(([, name]) => name)
        : [...rest.matchAll(uses)].map(([, name]) => name);
    const known = fields.flatMap((name) => (name === undefined || name === 'default' ? [] : name));
    return known.length > 0 && known.length === fields.length ? known : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/moves.js
// Ties whatever uses an installed package to its move, and keeps track of which moves have a user.







/** They run at install time, and touch nothing that a check sees. */
const HOUSEKEEPING = /^(husky|simple-git-hooks|lefthook|only-allow|is-ci)$/;
class Moves {
    facts;
    layout;
    lockfiles;
    /** The moves of the dependencies that some manifest declares. */
    direct;
    declaredNames;
    /** Those whose part is known: something imports, runs or names them. */
    traced = new Set();
    plugins;
    workspace;
    constructor(facts, layout, lockfiles) {
        this.facts = facts;
        this.layout = layout;
        this.lockfiles = lockfiles;
        this.workspace = layout.workspace;
        this.direct = lockfiles.flatMap(({ directMoves }) => directMoves);
        this.declaredNames = (0,collections/* unique */.Am)(this.direct.map(({ move }) => move.name));
        this.plugins = this.declaredNames.flatMap((name) => asPlugin(name) ?? []);
    }
    /** The folder from which a lockfile's tree is searched for `name`, if it is searched at all. */
    startOf(lockfile, folder, name) {
        const above = this.workspace.above(folder);
        const declarer = above.find(({ dependencies }) => dependencies.has(name));
        const home = (0,core_paths/* folderOf */.yS)(lockfile.path);
        if (!(0,core_paths/* isWithin */.UO)(home, folder) && !above.some((manifest) => lockfile.installsFor(manifest.folder)))
            // Code with no such dependency of its own may be bundled by any project.
            return declarer ? undefined : home;
        const installsItself = ({ folder: own }) => !(0,core_paths/* isWithin */.UO)(own, home) &&
            !lockfile.installsFor(own) &&
            Object.keys(resolve_workspace/* LOCKFILES */.JA).some((file) => this.layout.tree.has((0,core_paths/* inFolder */._z)(own, file)));
        return declarer && installsItself(declarer) ? undefined : folder;
    }
    /** How what `name` loads from `folder` has moved. */
    named(folder, name) {
        return this.lockfiles.flatMap((lockfile) => {
            const start = lockfile.names.has(name) ? this.startOf(lockfile, folder, name) : undefined;
            return (start === undefined ? undefined : lockfile.moveOf(start, name)) ?? [];
        });
    }
    /** The declared dependencies that pass `test`, as seen from `folder`. */
    matching(folder, test) {
        return this.declaredNames.filter(test).flatMap((name) => this.named(folder, name));
    }
    /** Those that the words name in full. */
    mentioned(folder, words) {
        return (0,collections/* unique */.Am)(words.map(packageNamed))
            .filter((name) => isDistinctive(name) || this.declaredNames.includes(name))
            .flatMap((name) => this.named(folder, name));
    }
    /** The same for a tool's config, which may shorten the names of plugins. Some word must show the tool. */
    configured(folder, words) {
        const shorts = new Set(words.flatMap((word) => [packageNamed(word), word.replace(/\/.*/s, '')]));
        const plugins = this.plugins
            .filter(({ host, short }) => shorts.has(short) && words.some((word) => word.includes(host)))
            .flatMap(({ name }) => this.named(folder, name));
        return [...this.mentioned(folder, words), ...plugins];
    }
    /** Those whose commands are among the words, and those that the words name. */
    started(folder, words) {
        const programs = (0,collections/* unique */.Am)(words.map(shell/* programName */.kX));
        const providers = this.matching(folder, () => true).filter((move) => programs.some((word) => provides(move, word)));
        return [...providers, ...this.configured(folder, [...words, ...programs.flatMap(packagesBehind)])];
    }
    /** For a program that is not known to be any package's, or that may start others: each one that has commands. */
    behindUnknown(folder, commands) {
        const isKnown = (command) => (0,programs/* isPlain */.$i)(command) ||
            packagesBehind((0,programs/* programOf */.oQ)(command)).some((name) => this.workspace.declares(name) || this.workspace.mayProvide(name));
        const isAnyUnknown = commands.some((command) => command.words.length > 0 && !isKnown(command));
        return isAnyUnknown ? this.matching(folder, () => true).filter(hasCommands) : [];
    }
    trace(moves) {
        for (const move of moves)
            this.traced.add(move);
    }
    /** Adds edges without taking them for the moves' whole part. */
    guess(from, moves, link) {
        for (const move of (0,collections/* unique */.Am)(moves)) {
            if (move.typesOnly && link.phase === 'runtime')
                continue;
            const to = this.facts.group(`js-installed/${move.id}`, move.label, (id) => this.facts.depend(id, { to: move.lockfile, kind: 'is locked by' }, { guess: true, passive: true }));
            // What a package brings is part of it, so the edge is never a direct one.
            this.facts.depend(from, { to, kind: link.kind, line: link.line, phase: move.typesOnly ? 'static' : link.phase });
        }
    }
    link(from, moves, link) {
        this.trace(moves);
        this.guess(from, moves, link);
    }
    linkCommands(from, folder, all, isNested = false) {
        const relevant = all.filter((command) => !HOUSEKEEPING.test((0,programs/* programOf */.oQ)(command)));
        // `pnpm -r build` comes to the scripts of that name, wherever they are.
        const handedOn = relevant.filter(({ words }) => !isNested && invocations/* MANAGERS */.TN.includes(words[0] ?? '') && (0,invocations/* isDelegation */.BR)(words));
        const names = handedOn.flatMap((command) => command.words);
        for (const manifest of names.length > 0 ? this.workspace.roots.keys() : []) {
            const theirs = names
                .filter((name) => Object.hasOwn(manifest.scripts, name))
                .flatMap((name) => (0,invocations/* expandScript */._5)(name, manifest));
            this.linkCommands(from, manifest.folder, theirs, true);
            this.guess(from, this.started(manifest.folder, names), { kind: 'runs' });
        }
        const commands = relevant.filter((command) => !handedOn.includes(command));
        const words = commands.flatMap(({ words: own, env }) => [...own, ...Object.values(env)].flatMap(wordsIn));
        this.guess(from, [...this.started(folder, words), ...this.behindUnknown(folder, commands)], { kind: 'runs' });
    }
    /** The lockfile's moves that have no user, and are not brought by one that has, as a peer is. */
    untracedIn({ directMoves }) {
        const users = [...this.traced];
        return (0,collections/* unique */.Am)(directMoves.map(({ move }) => move)).filter((move) => !this.traced.has(move) && !users.some(({ brings }) => move.own.some((own) => brings.has(own))));
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/runners/settings.js
var settings = __webpack_require__(4743);
;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/runner-users.js
// What every test of a runner takes from installed packages and from scripts.






/** The runner itself, and the compilers, environments and plugins that it may load unasked. */
const FAMILIES = {
    vitest: /vitest|^(vite|vite-node|rolldown-vite|esbuild|jsdom|happy-dom|@edge-runtime\/vm)$/,
    jest: /jest|^(@babel\/core|@swc\/core|esbuild(-register)?|ts-node|jsdom)$/,
    mocha: /mocha/,
    playwright: /playwright/,
};
/** Compilers that a loader asks for without always declaring them. */
const LOADER_COMPILERS = /^(typescript|@babel\/core|@swc\/core)$/;
const LOADERS = /\b(ts-node|ts-jest|ts-mocha|register|jest-preset-angular)\b/;
function linkPackages({ moves, resolver }, { node, runner, project }) {
    const { tool, folder, launcher, args, env } = runner.invocation;
    const texts = [
        tool.name,
        ...(0,settings/* textsByKeys */.s8)(project.settings, tool.harmlessKeys).others,
        ...project.aliases.flatMap(({ target }) => target ?? []),
        ...project.setup,
        ...launcher,
        ...args.flags.flatMap(({ words }) => words),
        ...Object.values(env),
    ];
    const hasLoader = project.checksTypes === true || texts.some((text) => LOADERS.test(text));
    const isFamily = (name) => (FAMILIES[tool.name]?.test(name) === true && !name.includes('eslint')) ||
        (hasLoader && LOADER_COMPILERS.test(name));
    const words = texts.flatMap(wordsIn);
    for (const start of (0,collections/* unique */.Am)([folder, project.root])) {
        const found = [...moves.matching(start, isFamily), ...moves.named(start, tool.package ?? '')];
        moves.link(node, [...found, ...moves.started(start, words)], { kind: 'runs with' });
        const checkers = project.typeFiles ? ['typescript', 'vue-tsc'].flatMap((name) => moves.named(start, name)) : [];
        moves.link(node, checkers, { kind: 'checks types with', phase: 'static' });
    }
    moves.linkCommands(node, folder, runner.invocation.before.filter((command) => !(0,programs/* isChecker */.kp)(command)));
    // A comment in a test file may choose an environment by its short name.
    if (tool.name === 'node:test')
        return;
    for (const path of project.tests) {
        const name = /@(?:jest|vitest)-environment[ \t]+([\w@][^\s*]*)/.exec(resolver.layout.tree.text(path))?.[1];
        if (name !== undefined)
            moves.link(path, moves.configured(folder, [name, tool.name]), { kind: 'runs in' });
    }
}
/** The scripts that start the runner, and the edited ones that lead to it or used to. */
function startersOf({ comparison, found, projects }, manifest, invocation) {
    const starts = (commands) => (0,invocations/* invocationsIn */.J3)(comparison.head, commands, manifest.folder).some(({ tool, folder }) => tool === invocation.tool && folder === invocation.folder);
    const edit = found.edits.get(manifest.path);
    const direct = Object.keys(manifest.scripts).filter((name) => starts((0,shell/* commandsOf */.Kf)(manifest.scripts[name] ?? '')));
    const edited = edit?.scripts.filter((name) => [edit.before, manifest].some((each) => starts((0,invocations/* expandScript */._5)(name, each))));
    // A discovered command is made from a script, but is read as a start of its own.
    const own = projects.all
        .flatMap(({ runner }) => (runner.invocation.folder === invocation.folder ? (runner.invocation.script ?? []) : []))
        .filter((name) => starts((0,invocations/* expandScript */._5)(name, manifest)));
    return [...own, ...[...direct, ...(edited ?? [])].filter((name) => !(0,invocations/* isForPeople */.Jz)(name))];
}
function linkRunnerUsers(context) {
    const { scripts, moves, resolver, found } = context;
    for (const linked of context.projects.all) {
        if (moves.direct.length > 0)
            linkPackages(context, linked);
        const { invocation } = linked.runner;
        for (const manifest of found.edits.size > 0 ? resolver.layout.workspace.above(invocation.folder) : [])
            scripts.link(linked.node, scripts.useOf(manifest, startersOf(context, manifest, invocation)));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/scripts.js
// Which edited scripts a command may come to run.





/** `callsOwn` says that it was seen to call scripts of its own package. */
function isOpaque(command, callsOwn) {
    const [program, ...words] = command.words;
    // It goes to another package, or hands a whole command on, as in `nyc npm test`.
    const isHandedOn = (callsOwn && words.some((word) => /^(--prefix|--dir|--cwd|-C)(=|$)/.test(word))) ||
        words.some((word) => /^(npm|pnpm|yarn|bun)( |$)/.test(word));
    return ((0,invocations/* isDelegation */.BR)(command.words) || isHandedOn || program === 'concurrently' || !(callsOwn || (0,programs/* isSelfContained */.us)(command)));
}
class ScriptEdits {
    facts;
    edits;
    constructor(facts, edits) {
        this.facts = facts;
        this.edits = edits;
    }
    /** The manifest with its removed scripts put back. */
    withRemoved(manifest) {
        return { ...manifest, scripts: { ...this.edits.get(manifest.path)?.before.scripts, ...manifest.scripts } };
    }
    /** What running `commands` and the scripts `names` comes to. */
    useOf(given, names, commands = []) {
        const manifest = given && this.withRemoved(given);
        const use = { manifest, called: new Set(), opaque: [] };
        const queue = [...commands];
        const call = (name) => {
            for (const script of [`pre${name}`, name, `post${name}`].filter((each) => !use.called.has(each))) {
                use.called.add(script);
                if (manifest && Object.hasOwn(manifest.scripts, script))
                    queue.push(...(0,shell/* commandsOf */.Kf)(manifest.scripts[script] ?? ''));
            }
        };
        names.forEach(call);
        for (const command of queue) {
            const called = manifest ? (0,invocations/* scriptsCalled */.kw)(command, manifest).names : [];
            called.forEach(call);
            if (isOpaque(command, called.length > 0))
                use.opaque.push(command);
        }
        return use;
    }
    linkEach(from, mayRun) {
        for (const [path, edit] of this.edits) {
            const scripts = edit.scripts.filter((script) => mayRun(edit, script));
            if (scripts.length === 0)
                continue;
            const label = `the ${scripts.length > 1 ? 'scripts' : 'script'} ${(0,words/* listOf */.c3)(scripts)}`;
            const to = this.facts.group(`js-scripts/${path}/${scripts.join()}`, label, (id) => this.facts.depend(id, { to: path, kind: 'is written in', direct: true }, { guess: true }));
            this.facts.depend(from, { to, kind: 'may run' });
        }
    }
    /** An opaque command is taken to run any script of the manifests that pass `isNear`. */
    link(from, { manifest, called, opaque }, isNear = () => true) {
        this.linkEach(from, ({ after }, script) => (after.path === manifest?.path && called.has(script)) || (opaque.length > 0 && isNear(after.folder)));
    }
    /** For installing and the like, where an opaque command is taken to run only the scripts that it names. */
    linkNamed(from, { manifest, called, opaque }) {
        const words = (0,collections/* unique */.Am)(opaque.flatMap((command) => command.words));
        this.linkEach(from, ({ after }, script) => (after.path === manifest?.path && called.has(script)) || this.useOf(after, words).called.has(script));
    }
    linkAll(from, isNear) {
        this.linkEach(from, ({ after }) => isNear(after.folder));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/setup-users.js
// Scripts and tools that run ahead of every check: at install time, or in the workflow job that runs the checks.






function stepsOf(holder) {
    const { steps } = (0,json/* fieldsOf */.Pf)(holder);
    return Array.isArray(steps) ? steps.map(json/* fieldsOf */.Pf) : [];
}
/** The steps of the jobs that call the action with `command: run`, and those of the local actions among them. */
async function setupSteps(tree) {
    const steps = [];
    for (const path of tree.filesIn('.github/workflows').filter((file) => /\.ya?ml$/.test(file) && tree.isFile(file))) {
        const jobs = Object.values((0,json/* fieldsOf */.Pf)((0,json/* fieldsOf */.Pf)(await (0,json/* readYaml */.gM)(tree, path))['jobs'])).map(stepsOf);
        steps.push(...jobs.filter((job) => job.some((step) => (0,json/* fieldsOf */.Pf)(step['with'])['command'] === 'run')).flat());
    }
    const read = new Set();
    for (const { uses } of steps) {
        const folder = textOf(uses).startsWith('./') ? (0,core_paths/* joinPath */.uJ)('', textOf(uses)) : undefined;
        const files = folder === undefined ? [] : ['action.yml', 'action.yaml'].map((name) => (0,core_paths/* inFolder */._z)(folder, name));
        for (const path of files.filter((file) => tree.isFile(file) && !read.has(file))) {
            read.add(path);
            steps.push(...stepsOf((0,json/* fieldsOf */.Pf)(await (0,json/* readYaml */.gM)(tree, path))['runs']));
        }
    }
    return steps;
}
async function linkSetupUsers({ comparison, resolver, scripts, moves, settingsAt, }) {
    const { workspace } = resolver.layout;
    for (const manifest of workspace.projects()) {
        const settings = settingsAt(manifest.folder);
        if (settings === undefined)
            continue;
        scripts.linkNamed(settings, scripts.useOf(manifest, [...invocations/* INSTALL_SCRIPTS */.v_, 'prepublish', 'dependencies']));
        moves.linkCommands(settings, manifest.folder, invocations/* INSTALL_SCRIPTS */.v_.flatMap((name) => (0,invocations/* expandScript */._5)(name, manifest)));
    }
    const lines = (await setupSteps(comparison.head)).map(({ run }) => textOf(run));
    // A step's folder may be computed, so each project is tried.
    for (const manifest of lines.length > 0 ? workspace.projects().filter((each) => !workspace.roots.has(each)) : []) {
        const settings = settingsAt(manifest.folder);
        if (settings === undefined)
            continue;
        scripts.linkNamed(settings, scripts.useOf(manifest, [], lines.flatMap(shell/* commandsOf */.Kf)));
        const words = lines
            .flatMap((line) => (0,invocations/* expandLine */.Lc)(line, manifest))
            .flatMap((command) => command.words.flatMap(wordsIn));
        moves.guess(settings, moves.started(manifest.folder, words), { kind: 'is prepared by' });
    }
}

// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __webpack_require__(6247);
;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/source-users.js
// How source files use installed packages and manifests without importing them.







/** What compiles a kind of file, or is imported by the code that comes out. */
const COMPILED_WITH = [
    [/\.vue$/, /^(vue|@vue\/compiler-.*|vue-template-compiler|sass(-embedded)?|less|stylus|pug)$/],
    [/\.svelte(\.[jt]s)?$/, /^(svelte|svelte-preprocess|sass(-embedded)?|less|stylus)$/],
    [/\.astro$/, /^(astro|sass(-embedded)?|less|stylus)$/],
    [/\.mdx$/, /^@mdx-js\//],
    [/\.(css|pcss|scss|sass|less|styl)$/, /^(postcss|lightningcss|tailwindcss|sass(-embedded)?|node-sass|less|stylus)$/],
];
const JSX_RUNTIMES = ['preact', 'solid-js', 'vue', '@emotion/react', '@builder.io/qwik'];
/** Packages that find the nearest package.json by themselves. */
const MANIFEST_READERS = /^(read-(pkg|package)(-up|-json)?|(pkg|package)-(up|conf|config)|pkg-types|pkginfo|local-pkg|meow|yargs|@oclif\/.*)$/;
function linkCompilers({ moves, resolver }, path) {
    const { tree, workspace } = resolver.layout;
    const folder = (0,core_paths/* folderOf */.yS)(path);
    const link = { kind: 'is compiled with' };
    for (const [files, packages] of COMPILED_WITH)
        if (files.test(path))
            moves.link(path, moves.matching(folder, (name) => packages.test(name)), link);
    if ((0,files/* isScript */.Kh)(path) ? (0,files/* dialectOf */.E3)((0,core_paths/* extensionOf */.je)(path)) === 'ts' : !path.endsWith('.mdx'))
        return;
    const runtimes = ['react', ...JSX_RUNTIMES.filter((name) => workspace.declares(name))];
    const found = runtimes.flatMap((name) => [name, typesPackageOf(name)]).flatMap((name) => moves.named(folder, name));
    if (found.length > 0 && /<\/|\/>/.test(tree.text(path)))
        moves.link(path, found, link);
}
/** `import(`kit/${name}`)`, and the programs that the file starts. */
function linkEffects({ moves, resolver }, { path, effects }) {
    const folder = (0,core_paths/* folderOf */.yS)(path);
    for (const effect of effects) {
        if (effect.kind === 'opaque' || (0,path_text/* isExact */.u0)(effect.text))
            continue;
        if (effect.kind !== 'import' && !effect.text.startsWith(path_text/* MODULE */.L7))
            continue;
        const { name } = (0,subpaths/* splitSpecifier */.X)(effect.text.replace(path_text/* MODULE */.L7, ''));
        const link = { kind: 'loads', line: effect.line };
        const pattern = new RegExp(`^${(0,core_text/* escapeRegExp */.Nt)(name).replaceAll(path_text/* ANY */.x4, '.*')}$`);
        if ((0,path_text/* isExact */.u0)(name))
            moves.link(path, moves.named(folder, name), link);
        else
            moves.guess(path, moves.matching(folder, (each) => pattern.test(each)), link);
    }
    if (effects.some(({ kind }) => kind === 'run' || kind === 'program'))
        moves.guess(path, moves.started(folder, wordsIn(resolver.layout.tree.text(path))), { kind: 'may run' });
}
/** A string may hand a package to another one, as in `target: 'pino-pretty'`. */
function linkStrings({ moves }, { path, literals }) {
    for (const { text, line } of literals) {
        if (text.includes(' ') || (text.startsWith('.') && !text.includes('node_modules/')))
            continue;
        const found = moves.mentioned((0,core_paths/* folderOf */.yS)(path), [text]);
        moves.guess(path, found, { kind: 'names', line });
        moves.trace(found.filter(({ name }) => isDistinctive(name)));
    }
}
/** Declarations that need no import bring the types of the packages that they refer to, to every file around. */
function linkGlobalTypes({ moves, resolver, settingsAt }, { path, declares }) {
    const { tree, workspace } = resolver.layout;
    if (!(0,files/* isDeclarationFile */.BA)(path) && declares !== true)
        return;
    const names = [...tree.text(path).matchAll(/["']([\w@][\w@./-]*)["']/g)].map(([, name = '']) => packageNamed(name));
    const found = moves.mentioned((0,core_paths/* folderOf */.yS)(path), [...names, ...names.map(typesPackageOf)]);
    const settings = settingsAt(workspace.nearest((0,core_paths/* folderOf */.yS)(path))?.folder ?? '');
    moves.guess(settings ?? path, found, { kind: 'takes types from', phase: 'static' });
}
function linkSourceUsers(context) {
    for (const source of context.sources.values()) {
        linkCompilers(context, source.path);
        linkEffects(context, source);
        linkStrings(context, source);
        linkGlobalTypes(context, source);
    }
}
/** Code that may read a manifest or a lockfile, or use what they set up, in a way that no path shows. */
function linkReaders({ facts, sources, resolver, found, moves, scripts }) {
    const manifests = [...found.edits.keys()];
    const files = (0,collections/* groupBy */.$z)([...manifests, ...found.lockfiles.map(({ path }) => path), ...found.reflected.keys()], core_paths/* nameOf */.Vb);
    const read = (path, targets, line) => {
        for (const to of targets)
            facts.depend(path, { to, kind: 'may read', line, direct: true }, { guess: true });
    };
    const all = moves.direct.map(({ move }) => move);
    for (const { path, line, kind, reach, phase } of facts.boundaries.filter((each) => sources.has(each.path))) {
        // A config that closes the boundary speaks of the repository's files, and not of what is installed.
        if (reach === 'code')
            moves.guess(path, kind === 'subprocess' ? all.filter(hasCommands) : all, { kind: 'may use', line, phase });
        else
            read(path, manifests.filter((manifest) => (0,core_paths/* isWithin */.UO)((0,core_paths/* folderOf */.yS)(manifest), path)), line);
        if (kind === 'subprocess' || kind === 'browser')
            scripts.linkAll(path, () => true);
    }
    for (const { path, literals, imports } of sources.values()) {
        for (const { text, line } of literals)
            read(path, files.get(text.replace(/^\//, '')) ?? [], line);
        if (manifests.length === 0)
            continue;
        const usesReader = imports.some(({ specifier }) => MANIFEST_READERS.test((0,subpaths/* splitSpecifier */.X)(specifier).name));
        if (usesReader || resolver.layout.tree.bytes(path).includes('npm_package_'))
            read(path, manifests);
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/link/settings.js
var link_settings = __webpack_require__(604);
;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/tool-users.js
// How configs, scripts and compilers use installed packages.







/** Compilers add imports of these to any file. */
const HELPERS = /^(tslib|@babel\/runtime.*|@swc\/helpers|@oxc-project\/runtime|core-js(-pure)?|regenerator-runtime)$/;
/** Types that are in force with no import, although the package may have importers too. */
const GLOBAL_TYPES = /^@types\/(node|bun|jest|mocha|chai|jasmine|jquery|.*(jest|chai|env).*)$/;
const DATA_CONFIG = /^\.[\w-]+rc(\.\w+)?$|\.config\.(json5?|jsonc|ya?ml|toml)$/;
/** These list packages in order to manage them, which is no use of them. */
const LISTING_CONFIG = /^\.?(npm|yarn|ncu|renovate|knip|taze|depcheck|syncpack|cspell)(rc|\.config)/;
const COMPILER_FIELDS = ['babel', 'postcss', 'browserslist', 'nyc', 'c8'];
const LISTING_FIELDS = /ependencies|^(name|description|keywords|repository|homepage|bugs|pnpm|workspaces|knip|renovate|allowScripts|scripts)$/;
/** A word in a linter's config or a script says what a development tool is for, but not a library of the product. */
function traceTools({ moves, libraries, resolver }, folder, found) {
    const manifests = resolver.layout.workspace.above(folder);
    const isShipped = ({ name }) => manifests.some(({ fields }) => Object.hasOwn((0,json/* fieldsOf */.Pf)(fields?.['dependencies']), name));
    moves.trace(found.filter((move) => !isShipped(move)));
    for (const move of found)
        libraries.delete(move);
}
function linkConfigs(context) {
    const { moves, resolver, settingsAt } = context;
    const { tree, workspace } = resolver.layout;
    const projects = new Set(['', ...workspace.projects().map(({ folder }) => folder)]);
    const runnerConfigs = new Set(context.projects.all.flatMap(({ runner }) => runner.configs));
    for (const path of context.comparison.head.paths) {
        const [name, folder] = [(0,core_paths/* nameOf */.Vb)(path), (0,core_paths/* folderOf */.yS)(path)];
        const isConfig = link_settings/* COMPILER_CONFIG */.tH.test(name) || (projects.has(folder) && ((0,files/* isToolConfig */.vp)(path) || DATA_CONFIG.test(name)));
        if (!isConfig || (0,files/* isInstalled */.j$)(path) || LISTING_CONFIG.test(name) || !tree.isFile(path))
            continue;
        const tool = name.replace(/^\.|(rc|[.-]conf(ig)?)(\..*)?$/g, '');
        const found = moves.configured(folder, [tool, ...wordsIn(tree.text(path))]);
        traceTools(context, folder, found);
        if ((0,files/* isScript */.Kh)(path))
            moves.guess(path, found, { kind: 'names' });
        // A tool that is not known may take part in any test.
        const settings = link_settings/* UNRELATED_CONFIG */.m2.test(`${name}.`) || runnerConfigs.has(path) ? undefined : settingsAt(folder);
        if (settings !== undefined)
            moves.link(settings, found, { kind: 'names' });
    }
}
function linkTsConfigs({ moves, resolver }, folder, settings) {
    const { tree, tsconfigs } = resolver.layout;
    for (const path of tsconfigs.at(folder).flatMap(({ files }) => files)) {
        const data = (0,json/* fieldsOf */.Pf)(tree.isFile(path) ? (0,json/* readJson */.Vh)(tree, path) : undefined);
        const options = (0,json/* fieldsOf */.Pf)(data['compilerOptions']);
        const types = (0,json/* stringsIn */.QQ)(options['types']).flatMap((name) => [name, typesPackageOf(name)]);
        const loaded = (0,json/* stringsIn */.QQ)([data['extends'], data['ts-node'], options['plugins']]);
        moves.link(settings, moves.mentioned((0,core_paths/* folderOf */.yS)(path), loaded), { kind: 'extends' });
        moves.guess(settings, moves.mentioned(folder, types), { kind: 'takes types from', phase: 'static' });
    }
}
function linkManifest(context, { folder, fields = {}, scripts }, settings) {
    const { moves, libraries } = context;
    const wordsOf = (keys) => wordsIn(JSON.stringify(keys.map((key) => (fields[key] === undefined ? [] : [key, fields[key]]))));
    moves.link(settings, moves.configured(folder, wordsOf(COMPILER_FIELDS)), { kind: 'names' });
    const others = Object.keys(fields).filter((key) => !LISTING_FIELDS.test(key) && !STEERING.includes(key));
    traceTools(context, folder, moves.started(folder, [...wordsOf(others), ...wordsIn(Object.values(scripts).join(' '))]));
    moves.link(settings, moves.matching(folder, (name) => HELPERS.test(name)), { kind: 'is compiled with' });
    const types = moves.matching(folder, isTypesPackage);
    const globals = types.filter((move) => GLOBAL_TYPES.test(move.name) || !libraries.has(move));
    moves.link(settings, globals, { kind: 'takes types from' });
}
/** Git hooks and workflows start tools that no check may need. */
function traceAutomation(context) {
    const { head } = context.comparison;
    const files = ['.husky', '.github/workflows'].flatMap((folder) => head.filesIn(folder));
    const words = files.filter((path) => head.isFile(path)).flatMap((path) => wordsIn(head.text(path)));
    traceTools(context, '', context.moves.started('', words).filter(hasCommands));
}
function linkToolUsers(context) {
    const { tree, workspace, tsconfigs } = context.resolver.layout;
    for (const manifest of workspace.projects()) {
        const settings = context.settingsAt(manifest.folder);
        if (settings !== undefined)
            linkManifest(context, manifest, settings);
    }
    for (const folder of new Set(tree.paths.filter((path) => path.endsWith('.json')).map(core_paths/* folderOf */.yS))) {
        const settings = tsconfigs.at(folder).length > 0 ? context.settingsAt(folder) : undefined;
        if (settings !== undefined)
            linkTsConfigs(context, folder, settings);
    }
    linkConfigs(context);
    traceAutomation(context);
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/changes/change-linker.js
// Links a changed manifest or lockfile to what uses the parts that changed, and not to all that lies around it.















class ChangeLinker {
    linker;
    found;
    edits;
    moves;
    scripts;
    libraries = new Set();
    constructor(linker, found) {
        this.linker = linker;
        this.found = found;
        this.edits = found.edits;
        this.moves = new Moves(linker.facts, linker.resolver.layout, found.lockfiles);
        this.scripts = new ScriptEdits(linker.facts, found.edits);
    }
    static async of(linker) {
        return new ChangeLinker(linker, await readChanges(linker.comparison, linker.resolver.layout.workspace));
    }
    linkImport(from, { installed }, link) {
        for (const { folder, name } of this.moves.direct.length > 0 ? installed : []) {
            const found = [name, typesPackageOf(name)].flatMap((each) => this.moves.named(folder, each));
            this.moves.link(from, found, link);
            if (this.linker.sources.has(from) && !(0,files/* isToolConfig */.vp)(from))
                for (const move of found)
                    this.libraries.add(move);
        }
    }
    /** Leaves out an imported manifest of which the file takes only fields that did not change. */
    withoutUntouched(importer, found) {
        const isUntouched = (path) => {
            const changed = this.edits.get(path)?.fields;
            const taken = changed && importedFields(this.linker.resolver.layout.tree.text(importer));
            return taken !== undefined && !taken.some((field) => changed?.includes(field));
        };
        return { ...found, files: found.files.filter((path) => !isUntouched(path)) };
    }
    /** Makes a node depend on the scripts that pass `test`, and on the tools that they start. */
    linkScripts(from, manifest, test) {
        const names = Object.keys(this.scripts.withRemoved(manifest).scripts).filter(test);
        this.scripts.linkNamed(from, this.scripts.useOf(manifest, names));
        this.moves.linkCommands(from, manifest.folder, names.flatMap((name) => (0,invocations/* expandScript */._5)(name, manifest)));
    }
    /** A dependency that went away together with its last use is named by the base's version of some changed file. */
    traceRemoved() {
        const { before } = this.linker.comparison;
        const removed = this.moves.direct.filter(({ folder, move }) => this.linker.resolver.layout.workspace.at(folder)?.dependencies.has(move.name) !== true);
        if (removed.length === 0)
            return;
        const words = before.paths
            .filter((path) => this.linker.sources.has(path) && before.isFile(path))
            .flatMap((path) => wordsIn(before.text(path)));
        for (const { folder, move } of removed)
            if (this.moves.mentioned(folder, words).includes(move))
                this.moves.trace([move]);
    }
    /** Call it once all imports, runners and checks are linked. */
    async finish(linked) {
        const { linker, found, moves, scripts, libraries } = this;
        const context = { ...linker, ...linked, found, moves, scripts, libraries };
        if (moves.direct.length > 0) {
            linkSourceUsers(context);
            linkToolUsers(context);
            this.traceRemoved();
        }
        linkReaders(context);
        linkRunnerUsers(context);
        await linkSetupUsers(context);
        linkCheckUsers(context, this.account(linked));
    }
    /** Accounts for the files whose change is traced. Returns a node for each of the others. */
    account({ settingsAt }) {
        const { facts } = this.linker;
        const causes = new Map(this.found.untraced);
        for (const lockfile of this.found.lockfiles) {
            const names = (0,collections/* unique */.Am)(this.moves.untracedIn(lockfile).map(({ name }) => name));
            if (names.length > 0)
                causes.set(lockfile.path, `${(0,words/* listOf */.c3)(names)}, which nothing imports, runs or names`);
            else
                facts.understand(lockfile.path);
        }
        for (const [path, lockfile] of this.found.reflected)
            if (!causes.has(lockfile.path))
                facts.understand(path);
        // With nothing to account for these the plan is full. Should a glob of the config do so, they still reach all code.
        const nodes = new Map();
        for (const [path, cause] of causes) {
            const to = facts.group(`js-untraced/${path}`, cause, (id) => facts.depend(id, { to: path, kind: 'is part of', direct: true }, { guess: true }));
            const settings = settingsAt((0,core_paths/* folderOf */.yS)(path));
            if (settings !== undefined)
                facts.depend(settings, { to, kind: 'may use' });
            nodes.set(path, to);
        }
        return nodes;
    }
}


/***/ }),

/***/ 2978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ lockedClosure),
/* harmony export */   f: () => (/* binding */ resolvedIdentity)
/* harmony export */ });
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3930);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
// A lockfile as a resolved tree, whatever its format.


/** The packages that installing `roots` brings, themselves included. */
function lockedClosure(tree, roots) {
    const keys = new Set(roots.filter((key) => tree.has(key)));
    for (const key of keys)
        for (const need of tree.get(key)?.needs ?? [])
            if (tree.has(need))
                keys.add(need);
    return keys;
}
/** Most packages are in many closures, so each one's digest is made once for its tree. */
const digests = new WeakMap();
/** Equal for two lockfiles exactly when `roots` resolve to the same packages, joined in the same way. */
function resolvedIdentity(tree, roots) {
    const identitiesOf = (keys) => keys.map((key) => tree.get(key)?.identity ?? key).sort();
    const known = digests.get(tree) ?? new Map();
    digests.set(tree, known);
    const links = [...lockedClosure(tree, roots)].map((key) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(known, key, () => (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([identitiesOf([key]), identitiesOf(tree.get(key)?.needs ?? [])]))));
    return (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)([identitiesOf(roots), [...new Set(links)].sort().join('')]);
}


/***/ })

};

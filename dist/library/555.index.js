export const id = 555;
export const ids = [555];
export const modules = {

/***/ 2555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  survey: () => (/* binding */ survey)
});

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(4733);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var ecosystems = __webpack_require__(5905);
// EXTERNAL MODULE: ./.build/evidence/compiled/checks.js
var checks = __webpack_require__(9883);
// EXTERNAL MODULE: ./.build/evidence/compiled/foreign.js
var foreign = __webpack_require__(1736);
// EXTERNAL MODULE: ./.build/evidence/compiled/places.js
var places = __webpack_require__(414);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
;// CONCATENATED MODULE: ./.build/evidence/cargo/manifest.js
// Cargo.toml, with what it inherits from its workspace filled in.



const DEPENDENCY_TABLE = /^(dev[-_]|build[-_])?dependencies$/;
/** Undefined when the text is not TOML. */
function parseToml(text) {
    try {
        return (0,dist/* parse */.qg)(text, { integersAsBigInt: 'asNeeded' });
    }
    catch {
        return undefined;
    }
}
function tableOf(value) {
    return (0,collections/* isRecord */.u4)(value) ? value : {};
}
function stringsOf(value) {
    return [value].flat().filter((item) => typeof item === 'string');
}
function placeOf(folder, written) {
    return typeof written === 'string' && !written.startsWith('/')
        ? (0,core_paths/* joinPath */.uJ)(folder, written.replaceAll('\\', '/'))
        : undefined;
}
function dependencyOf(folder, alias, written, own = {}) {
    const { path, ...fields } = typeof written === 'string' ? { version: written } : tableOf(written);
    const features = [...stringsOf(fields['features']), ...stringsOf(own['features'])].sort();
    const place = placeOf(folder, path);
    return {
        name: stringsOf(fields['package'])[0] ?? alias,
        folder: place,
        fields: { ...fields, own: { ...own, features: undefined }, features, path: place ?? path },
    };
}
function dependenciesOf({ folder, table }, workspace) {
    const shared = tableOf(tableOf(workspace.table['workspace'])['dependencies']);
    const targets = [['', table], ...Object.entries(tableOf(table['target']))];
    return targets.flatMap(([target, tables]) => Object.entries(tableOf(tables))
        .filter(([kind]) => DEPENDENCY_TABLE.test(kind))
        .flatMap(([kind, listed]) => Object.entries(tableOf(listed)).map(([alias, written]) => ({
        key: `${target} ${kind} ${alias}`,
        isForTests: kind.startsWith('dev'),
        ...(tableOf(written)['workspace'] === true
            ? dependencyOf(workspace.folder, alias, shared[alias], tableOf(written))
            : dependencyOf(folder, alias, written)),
    }))));
}
/** The folders that `[patch]`, `[replace]` and a config's `paths` put in place of outside packages. */
function patchedFolders({ folder, table }) {
    const entries = [...Object.values(tableOf(table['patch'])), table['replace']].flatMap((each) => Object.values(tableOf(each)));
    return [...entries.map((entry) => tableOf(entry)['path']), ...stringsOf(table['paths'])].flatMap((path) => placeOf(folder, path) ?? []);
}
function packageFields({ table }, workspace) {
    const shared = tableOf(tableOf(workspace.table['workspace'])['package']);
    return Object.fromEntries(Object.entries(tableOf(table['package'])).map(([key, value]) => [
        key,
        tableOf(value)['workspace'] === true ? shared[key] : value,
    ]));
}

;// CONCATENATED MODULE: ./.build/evidence/cargo/bindings.js


const BINDINGS = new Map([
    ['pyo3', 'python'],
    ['napi', 'javascript'],
    ['neon', 'javascript'],
    ['wasm-bindgen', 'javascript'],
    ['jni', 'jvm'],
]);
const EXPORTS_TO_C = /\bno_mangle\b|\bexport_name\b/;
const PYTHON_IMPORT = /\bimport(?:_bound|_exception!)?\([^;"]{0,80}"([\w.]+)"/g;
/** `files` are those that are compiled into the crate. */
function asLibrary(tree, { table, dependencies }, files, node) {
    const lib = tableOf(table['lib']);
    const names = dependencies.filter(({ isForTests }) => !isForTests).map(({ name }) => name);
    const users = names.flatMap((name) => BINDINGS.get(name) ?? []);
    const isNative = stringsOf(lib['crate-type'] ?? lib['crate_type']).some((type) => /^(cdylib|staticlib)$/.test(type));
    if (names.includes('uniffi'))
        return [{ node }];
    if (users.length === 0)
        return isNative ? [{ node }] : [];
    return [files.some((path) => EXPORTS_TO_C.test((0,places/* textBehind */.W5)(tree, path))) ? { node } : { node, users }];
}
function linkPythonImports(facts, tree, { dependencies }, files) {
    for (const path of dependencies.some(({ name }) => name === 'pyo3') ? files : []) {
        for (const [, module = ''] of (0,places/* textBehind */.W5)(tree, path).matchAll(PYTHON_IMPORT)) {
            const stem = module.replaceAll('.', '/');
            for (const ending of [`/${stem}.py`, `/${stem}/__init__.py`]) {
                const named = tree.named(ending.slice(ending.lastIndexOf('/') + 1));
                for (const to of named.filter((file) => `/${file}`.endsWith(ending)))
                    facts.depend(path, { to, kind: 'imports', phase: 'runtime' }, { guess: true });
            }
        }
    }
}

// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
;// CONCATENATED MODULE: ./.build/evidence/cargo/crates.js
// The crates of a tree, and the workspaces that they belong to.





const manifestPath = (folder) => (0,core_paths/* inFolder */._z)(folder, 'Cargo.toml');
function listed({ folder, table }, key) {
    return stringsOf(tableOf(table['workspace'])[key]).flatMap((written) => placeOf(folder, written) ?? []);
}
/** A member's glob names its very folder, and none below it. */
function isNamedMember(workspace, folder) {
    const patterns = stringsOf(tableOf(workspace.table['workspace'])['members']);
    const globs = patterns.flatMap((pattern) => placeOf((0,glob/* escapeGlob */.yk)(workspace.folder), pattern) ?? []);
    return (0,glob/* matcher */.jN)(globs.map((glob) => (0,core_paths/* inFolder */._z)(glob, 'Cargo.toml')))(manifestPath(folder));
}
function isExcluded(workspace, folder) {
    const covers = (paths) => paths.some((path) => (0,core_paths/* isWithin */.UO)(path, folder));
    return (covers(listed(workspace, 'exclude')) &&
        !covers(listed(workspace, 'members').filter((path) => path !== workspace.folder)));
}
class Crates {
    manifests = new Map();
    all = new Map();
    /** The folders of manifests that are not TOML. */
    unreadable = [];
    /** The crates that Cargo can test where they lie. */
    testable = new Set();
    constructor(tree, paths) {
        for (const path of paths) {
            const table = parseToml((0,places/* textBehind */.W5)(tree, path));
            if (table)
                this.manifests.set((0,core_paths/* folderOf */.yS)(path), { folder: (0,core_paths/* folderOf */.yS)(path), table });
            else
                this.unreadable.push((0,core_paths/* folderOf */.yS)(path));
        }
        for (const manifest of this.manifests.values()) {
            const workspace = this.workspaceOf(manifest);
            const fields = packageFields(manifest, workspace);
            const [name] = stringsOf(fields['name']);
            if (name !== undefined)
                this.all.set(manifest.folder, {
                    ...manifest,
                    name,
                    workspace,
                    fields,
                    dependencies: dependenciesOf(manifest, workspace),
                });
        }
        for (const crate of this.all.values()) {
            const { folder, workspace } = crate;
            const isMember = workspace.folder === folder || isNamedMember(workspace, folder);
            if (isMember && !this.isSample(workspace.folder))
                this.testable.add(crate);
        }
        // A path dependency inside the workspace is a member without being named.
        for (const { dependencies, workspace } of this.testable) {
            for (const { folder } of dependencies) {
                const needed = folder === undefined ? undefined : this.all.get(folder);
                if (needed?.workspace === workspace)
                    this.testable.add(needed);
            }
        }
    }
    static async read(tree) {
        const isVendored = (path) => tree.has((0,core_paths/* inFolder */._z)((0,core_paths/* folderOf */.yS)(path), '.cargo-checksum.json'));
        const paths = tree.named('Cargo.toml').filter((path) => !isVendored(path) && !/(^|\/)node_modules\//.test(path));
        await tree.load(paths);
        return new Crates(tree, paths);
    }
    workspaceOf(manifest) {
        const { folder, table } = manifest;
        if (table['workspace'] !== undefined)
            return manifest;
        const named = placeOf(folder, tableOf(table['package'])['workspace']);
        const candidates = (named === undefined ? (0,core_paths/* foldersUpFrom */.tD)(folder) : [named]).flatMap((above) => this.manifests.get(above) ?? []);
        return candidates.find((above) => above.table['workspace'] !== undefined && !isExcluded(above, folder)) ?? manifest;
    }
    /** A member that is named outright and is not in the tree, which Cargo refuses for the whole workspace. */
    missingMember(tree) {
        const exists = (folder) => tree.has(tree.follow(manifestPath(folder)).path);
        return [...this.manifests.values()]
            .filter(({ folder }) => exists(folder) && !this.isSample(folder))
            .flatMap((workspace) => listed(workspace, 'members'))
            .find((folder) => !/[*?[]/.test(folder) && !exists(folder));
    }
    /** The crate that a folder lies in. */
    nearest(folder) {
        return (0,core_paths/* foldersUpFrom */.tD)(folder)
            .map((above) => this.all.get(above))
            .find(Boolean);
    }
    /** A project that is input to another's tests, or a template with blanks. */
    isSample(folder) {
        const outer = (0,core_paths/* foldersUpFrom */.tD)(folder)
            .slice(1)
            .find((above) => this.all.has(above));
        const name = stringsOf(tableOf(this.manifests.get(folder)?.table['package'])['name'])[0] ?? '';
        return ((0,test_side/* isFixture */.AQ)(manifestPath(folder)) ||
            /[{$]/.test(name + folder) ||
            (outer !== undefined && (0,test_side/* isTestSide */.QO)((0,core_paths/* relativePath */.iZ)(outer, manifestPath(folder)))));
    }
    /** Whether a workspace counts on the manifest in a folder, or nothing above it could explain it. */
    isNeeded(folder) {
        const above = (0,core_paths/* foldersUpFrom */.tD)(folder)
            .slice(1)
            .flatMap((outer) => this.manifests.get(outer) ?? []);
        return ([...this.testable].some(({ dependencies }) => dependencies.some((dependency) => dependency.folder === folder)) ||
            above.some((workspace) => isNamedMember(workspace, folder) && !isExcluded(workspace, folder)) ||
            (above.length === 0 && !this.isSample(folder) && !/(^|\/)templates?(\/|$)/.test(folder)));
    }
}

// EXTERNAL MODULE: ./.build/evidence/locked.js
var locked = __webpack_require__(2978);
;// CONCATENATED MODULE: ./.build/evidence/cargo/lockfile.js
// Cargo.lock as a resolved tree.



class Lockfile {
    format;
    tree = new Map();
    entries = new Map();
    /** By a member's name, what it depends on. */
    roots = new Map();
    constructor(
    /** What bears on every crate: the format's version. */
    format) {
        this.format = format;
    }
    /** Members are leaves: their manifests say which of them a crate needs. Undefined when the text cannot be read. */
    static parse(text, members) {
        const table = parseToml(text);
        if (!table || !Array.isArray(table['package']))
            return undefined;
        const lockfile = new Lockfile(table['version']);
        const packages = table['package'].map(tableOf).map((fields) => {
            const [name = '', version = '', source] = ['name', 'version', 'source'].map((key) => stringsOf(fields[key])[0]);
            return { key: `${name} ${version} ${source ?? ''}`, name, version, source, fields };
        });
        const byName = (0,collections/* groupBy */.$z)(packages, ({ name }) => name);
        const resolve = (reference) => {
            const [name = '', version, source] = reference.split(' ');
            const named = (byName.get(name) ?? []).filter((entry) => version === undefined || entry.version === version);
            // A reference leaves out a git source's commit, and has no source for a package with a path.
            const exact = named.filter((entry) => source === (entry.source && `(${entry.source.replace(/#.*/s, '')})`));
            return named.length === 0 ? [reference] : (exact.length > 0 ? exact : named).map(({ key }) => key);
        };
        for (const { fields, ...entry } of packages) {
            const { key, name, version, source } = entry;
            const needs = [...stringsOf(fields['dependencies']), ...stringsOf(fields['replace'])].flatMap(resolve);
            const isMember = source === undefined && members.has(name);
            const checksum = fields['checksum'] ?? tableOf(table['metadata'])[`checksum ${name} ${version} (${source})`];
            if (isMember)
                lockfile.roots.set(name, needs);
            lockfile.entries.set(key, entry);
            lockfile.tree.set(key, {
                identity: source === undefined ? name : [key, ...stringsOf(checksum)].join(' '),
                needs: isMember ? [] : needs,
            });
        }
        return lockfile;
    }
    rootsOf({ name, dependencies }, isForTests) {
        return (this.roots.get(name) ?? []).filter((key) => {
            const listings = dependencies.filter((dependency) => dependency.name === this.entries.get(key)?.name);
            return isForTests === (listings.length > 0 && listings.every((dependency) => dependency.isForTests));
        });
    }
    has({ name }) {
        return this.roots.has(name);
    }
    identityOf(crate, isForTests) {
        return (0,locked/* resolvedIdentity */.f)(this.tree, this.rootsOf(crate, isForTests));
    }
    /** The names of all that a crate's library, or else its tests, bring in. */
    namesUsedBy(crate, isForTests) {
        const keys = [...(0,locked/* lockedClosure */.Q)(this.tree, this.rootsOf(crate, isForTests))];
        return new Set(keys.map((key) => this.entries.get(key)?.name ?? ''));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/cargo/dependencies.js
// Links crates to each other, to their lockfile and to Cargo's settings.






const CONFIGS = ['.cargo/config.toml', '.cargo/config'];
const TOOLCHAINS = ['rust-toolchain.toml', 'rust-toolchain'];
class DependencyLinker {
    facts;
    comparison;
    crates;
    graph;
    locks = new Map();
    tree;
    constructor(facts, comparison, crates, graph) {
        this.facts = facts;
        this.comparison = comparison;
        this.crates = crates;
        this.graph = graph;
        this.tree = comparison.both;
    }
    link(crate) {
        const { facts, graph } = this;
        const nodeFor = (isForTests) => graph.node(crate.folder, isForTests ? 'tests' : 'library');
        facts.depend(nodeFor(true), { to: graph.node(crate.folder, 'programs'), kind: 'tests' });
        facts.depend(graph.node(crate.folder, 'programs'), { to: nodeFor(false), kind: 'uses' });
        for (const { folder, isForTests, fields } of crate.dependencies)
            if (folder !== undefined)
                this.need(nodeFor(isForTests), folder, fields['artifact'] !== undefined);
        const patches = [crate.workspace, ...this.linkSettings(crate)].flatMap(patchedFolders);
        for (const isForTests of [false, true]) {
            this.linkLockfile(crate, nodeFor(isForTests), isForTests);
            for (const folder of patches)
                if (folder !== crate.folder && this.mayUse(crate, folder, isForTests))
                    this.need(nodeFor(isForTests), folder);
        }
    }
    need(node, folder, withPrograms = false) {
        const { path, links } = this.tree.follow(folder);
        for (const to of links)
            this.facts.depend(node, { to, kind: 'needs', direct: true });
        const isCrate = this.crates.all.has(path);
        if (isCrate)
            this.facts.depend(node, { to: this.graph.node(path, withPrograms ? 'programs' : 'library'), kind: 'needs' });
        // A submodule, or a copy of an outside crate.
        else
            new places/* Places */.N4(this.facts, this.tree).depend(node, path, { explains: path !== '' });
    }
    /** Without a lockfile, any outside package may bring in the one that is patched. */
    mayUse(crate, patch, isForTests) {
        const name = this.crates.all.get(patch)?.name;
        const listed = crate.dependencies.filter((dependency) => dependency.isForTests === isForTests);
        const { now } = this.locksOf(crate.workspace);
        if (name === undefined || listed.some((dependency) => dependency.name === name))
            return true;
        if (now?.has(crate))
            return now.namesUsedBy(crate, isForTests).has(name);
        // Cargo allows no cycle, so a library is never below a crate that is built on it.
        const isAbove = this.crates.all
            .get(patch)
            ?.dependencies.some((each) => each.name === crate.name && !each.isForTests && !each.fields['optional']);
        return (isForTests || !isAbove) && listed.some(({ folder }) => folder === undefined);
    }
    /** Gives the configs that apply to the crate. */
    linkSettings({ folder }) {
        const { facts, tree } = this;
        const node = this.graph.node(folder, 'library');
        const above = (names) => (0,core_paths/* foldersUpFrom */.tD)(folder)
            .flatMap((outer) => names.map((name) => ({ folder: outer, path: (0,core_paths/* inFolder */._z)(outer, name) })))
            .filter(({ path }) => tree.has(path));
        for (const { path } of above([...CONFIGS, ...TOOLCHAINS]))
            facts.depend(node, { to: path, kind: 'is built with' });
        return above(CONFIGS).map(({ folder: outer, path }) => {
            const text = (0,places/* textBehind */.W5)(tree, path);
            const table = parseToml(text) ?? {};
            const vendored = Object.values(tableOf(table['source'])).map((source) => tableOf(source)['directory']);
            // A runner, linker script or target file is named somewhere in a string.
            const named = text
                .split(/[\s"',=]+|-T/)
                .flatMap((word) => placeOf(outer, word) ?? [])
                .filter((to) => tree.has(to));
            for (const place of [...vendored.flatMap((written) => placeOf(outer, written) ?? []), ...named])
                if (!(0,core_paths/* isWithin */.UO)(place, folder))
                    new places/* Places */.N4(facts, tree).depend(node, place, { explains: false });
            return { folder: outer, table };
        });
    }
    locksOf(workspace) {
        return (0,collections/* ensure */.D8)(this.locks, workspace, () => {
            const { head, base, differences } = this.comparison;
            const path = (0,core_paths/* inFolder */._z)(workspace.folder, 'Cargo.lock');
            const members = new Set([...this.crates.testable].filter((crate) => crate.workspace === workspace).map(({ name }) => name));
            const read = (tree) => Lockfile.parse((0,places/* textBehind */.W5)(tree, path), members);
            const isChanged = differences.some((difference) => [path, head.follow(path).path].includes(difference.path));
            const locks = { path, now: read(head), edit: isChanged ? { old: read(base()) } : undefined };
            if (locks.now && (!isChanged || locks.edit?.old) && head.has(manifestPath(workspace.folder)))
                this.facts.understand(path);
            return locks;
        });
    }
    linkLockfile(crate, node, isForTests) {
        const { path, now, edit } = this.locksOf(crate.workspace);
        if (!edit)
            return;
        const { old } = edit;
        const stateOf = (lockfile) => JSON.stringify([lockfile.format, lockfile.has(crate), lockfile.identityOf(crate, isForTests)]);
        if (!old || !now || stateOf(old) !== stateOf(now))
            this.facts.depend(node, { to: path, kind: 'is locked by' }, { guess: true });
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./.build/evidence/cargo/edits.js
// Reads an edit of a manifest by field: does it change the library, only the crate's own targets, or only its label?


const LABELS = 'version description authors homepage repository documentation readme keywords categories license license-file publish include exclude metadata'.split(' ');
const OWN_TARGETS = ['test', 'bench', 'example', 'bin'];
function omit(table, isLeftOut) {
    return Object.fromEntries(Object.entries(table).filter(([key]) => !isLeftOut(key)));
}
/** Whether a version meets a requirement. A form that is not known here counts as unmet. */
function satisfies(version, requirement) {
    const numbers = version.split(/[.+]/, 3).map(Number);
    return requirement.split(',').every((comparator) => {
        const [, sign = '', written = ''] = /^([\^~=]|>=)? ?(.*)$/s.exec(comparator.trim()) ?? [];
        if (written === version)
            return true;
        const wanted = written
            .split('.')
            .filter((part) => part !== '*')
            .map(Number);
        if ([...wanted, ...numbers].some(Number.isNaN))
            return false;
        const firstNonZero = wanted.findIndex((part) => part > 0);
        const caret = firstNonZero < 0 ? wanted.length : firstNonZero + 1;
        const fixed = sign === '>=' ? 0 : sign === '~' ? 2 : sign === '=' || written.includes('*') ? 3 : caret;
        const differing = wanted.findIndex((part, index) => part !== numbers[index]);
        return differing < 0 || (differing >= fixed && (numbers[differing] ?? 0) > (wanted[differing] ?? 0));
    });
}
/** The version that a path dependency asks for matters only in whether it is met. */
function comparable(crates, { key, folder, fields }) {
    const needed = folder === undefined ? undefined : crates.all.get(folder);
    if (!needed)
        return [key, fields];
    const [version = '0.0.0'] = stringsOf(needed.fields['version']);
    const isMet = stringsOf(fields['version']).every((requirement) => satisfies(version, requirement));
    return [key, { ...fields, version: isMet || [version, fields['version']] }];
}
function partsOf(crates, { table, fields, workspace, dependencies }) {
    const listed = (isForTests) => Object.fromEntries(dependencies.filter((each) => each.isForTests === isForTests).map((each) => comparable(crates, each)));
    const shared = tableOf(workspace.table['workspace']);
    const isApart = (key) => DEPENDENCY_TABLE.test(key) || [...OWN_TARGETS, 'package', 'workspace', 'target', 'badges'].includes(key);
    return {
        library: [
            omit(table, isApart),
            omit(fields, (key) => LABELS.includes(key)),
            listed(false),
            workspace.folder,
            ['profile', 'patch', 'replace', 'cargo-features'].map((key) => workspace.table[key]),
            // A root package's edition sets the workspace's resolver.
            ['resolver', 'edition'].map((key) => tableOf(workspace.table['package'])[key]),
            omit(shared, (key) => ['members', 'exclude', 'default-members', 'dependencies', 'package', 'metadata', 'lints'].includes(key)),
            tableOf(table['lints'])['workspace'] === true ? shared['lints'] : undefined,
        ],
        targets: [listed(true), OWN_TARGETS.map((key) => table[key])],
    };
}
function editOf(base, head, folder) {
    const [old, now] = [base.all.get(folder), head.all.get(folder)];
    if (!old || !now || base.testable.has(old) !== head.testable.has(now))
        return { library: true, targets: true, labels: LABELS };
    const [before, after] = [partsOf(base, old), partsOf(head, now)];
    const sharedMetadata = ({ workspace }) => tableOf(workspace.table['workspace'])['metadata'];
    const labelOf = (crate, key) => [
        crate.fields[key],
        key === 'metadata' && sharedMetadata(crate),
    ];
    return {
        library: !(0,external_node_util_.isDeepStrictEqual)(before.library, after.library),
        targets: !(0,external_node_util_.isDeepStrictEqual)(before.targets, after.targets),
        labels: LABELS.filter((key) => !(0,external_node_util_.isDeepStrictEqual)(labelOf(old, key), labelOf(now, key))),
    };
}

// EXTERNAL MODULE: ./.build/evidence/compiled/clue-linker.js
var clue_linker = __webpack_require__(1167);
// EXTERNAL MODULE: ./.build/evidence/compiled/clues.js
var clues = __webpack_require__(106);
;// CONCATENATED MODULE: ./.build/evidence/cargo/graph.js
// The nodes that stand for crates, the files that their targets start from, and what a call of `cargo` leads to.




/** What dependents build; that with the crate's programs; and those with its tests, examples and benchmarks. */
const PARTS = ['library', 'programs', 'tests'];
const TARGET_FOLDERS = { bin: 'src/bin', test: 'tests', example: 'examples', bench: 'benches' };
function targetsOf(tree, { folder, table }, kind) {
    const declared = [table[kind] ?? []]
        .flat()
        .map(tableOf)
        .flatMap(({ name, path }) => {
        const place = placeOf(folder, path);
        return place === undefined ? [] : [{ name: stringsOf(name)[0] ?? '', path: place }];
    });
    const found = tree
        .children((0,core_paths/* inFolder */._z)(folder, TARGET_FOLDERS[kind]))
        .map((child) => ({
        name: (0,core_paths/* nameOf */.Vb)((0,core_paths/* withoutExtension */.wj)(child)),
        path: (0,core_paths/* extensionOf */.je)(child) === '.rs' ? child : `${child}/main.rs`,
    }));
    return [...declared, ...found].filter(({ path }) => tree.has(path));
}
function programsOf(tree, crate) {
    const path = (0,core_paths/* inFolder */._z)(crate.folder, 'src/main.rs');
    const names = [crate.name, ...[crate.table['bin'] ?? []].flat().flatMap((bin) => stringsOf(tableOf(bin)['name']))];
    return [...targetsOf(tree, crate, 'bin'), ...(tree.has(path) ? names.map((name) => ({ name, path })) : [])];
}
function buildScriptOf(tree, { folder, fields }) {
    const named = fields['build'] === false ? [] : stringsOf(fields['build'] === true ? 'build.rs' : (fields['build'] ?? 'build.rs'));
    return named.flatMap((path) => placeOf(folder, path) ?? []).filter((path) => tree.has(path));
}
function libraryRootOf({ folder, table }) {
    return placeOf(folder, tableOf(table['lib'])['path']) ?? (0,core_paths/* inFolder */._z)(folder, 'src/lib.rs');
}
function rootsOf(tree, crate) {
    return {
        library: [libraryRootOf(crate), ...buildScriptOf(tree, crate)],
        programs: programsOf(tree, crate).map(({ path }) => path),
        tests: ['test', 'example', 'bench']
            .flatMap((kind) => targetsOf(tree, crate, kind))
            .map(({ path }) => path),
    };
}
class CargoGraph {
    facts;
    crates;
    program = 'cargo';
    programs = new Map();
    constructor(facts, tree, crates) {
        this.facts = facts;
        this.crates = crates;
        for (const crate of crates.testable)
            for (const { name } of programsOf(tree, crate))
                (0,collections/* append */.BC)(this.programs, name, this.node(crate.folder, 'programs'));
    }
    node(folder, part) {
        const name = this.crates.all.get(folder)?.name ?? folder;
        return this.facts.group(`cargo-${part}/${folder}`, part === 'library' ? `the crate ${name}` : `the ${part} of ${name}`);
    }
    programsNamed(name) {
        return this.programs.get(name) ?? [];
    }
    targetsOf([verb = '', ...rest], { folder }) {
        if (/^(-V|--version|version)$/.test(verb))
            return [];
        const args = (rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest).flatMap((word) => word.split('='));
        const crate = this.crates.all.get(folder);
        const isWide = args.some((word) => !(0,clues/* isKnown */.qE)(word) || word === '--workspace' || word === '--all');
        if (!/^(run|build|check|test)$/.test(verb) || isWide)
            return undefined;
        const values = (flag) => args.filter((_, index) => flag.test(args[index - 1] ?? ''));
        const part = verb === 'test' || args.includes('--example') ? 'tests' : 'programs';
        const named = [
            ...values(/^(-p|--package)$/).map((name) => [...this.crates.all.values()].find((other) => other.name === name)),
            ...values(/^--manifest-path$/).map((path) => this.crates.all.get((0,core_paths/* folderOf */.yS)(placeOf(folder, path) ?? '/-'))),
        ];
        if (named.includes(undefined))
            return undefined;
        return [
            ...[...named, crate].flatMap((each) => (each ? this.node(each.folder, part) : [])),
            ...values(/^--bin$/).flatMap((name) => this.programsNamed(name)),
        ];
    }
}

// EXTERNAL MODULE: ./.build/evidence/compiled/tokens.js
var tokens = __webpack_require__(2520);
;// CONCATENATED MODULE: ./.build/evidence/cargo/calls.js
// The calls in Rust code that read files, start programs or load libraries.

const READS = /^(read|read_to_string|read_dir|set_current_dir|copy)$/;
/** The words of `Command::new(…)` and of the `.arg` calls chained to it. */
function commandAt(code, expressions, open) {
    const words = [expressions.argument(open)];
    let index = code.after(open);
    let isStarted = false;
    for (; code.at(index) === '.' && code.at(index + 2) === '('; index = code.after(index + 2)) {
        const [method, list] = [code.at(index + 1), index + (code.at(index + 3) === '&' ? 4 : 3)];
        if (method === 'arg')
            words.push(expressions.argument(index + 2));
        if (method === 'args')
            words.push(...(code.at(list) === '[' ? expressions.texts(list) : [clues/* UNKNOWN */.HV]));
        isStarted ||= /^(output|status|spawn|assert)$/.test(method);
    }
    return { words, isStarted };
}
/** What a file calls the type that starts processes. Empty when it names none. */
function commandTypes(text) {
    if (!/\bprocess::|\bassert_cmd\b/.test(text))
        return [];
    return ['Command', ...[...text.matchAll(/\bCommand as (\w+)/g)].map(([, alias = '']) => alias)];
}
function cluesAt(code, expressions, index, commands) {
    const [name, line, open] = [code.at(index), code.lineOf(index), index + 1];
    if (code.at(open) !== '(' || code.at(index - 1) === 'fn')
        return [];
    const owner = code.reads(index - 2, ':', ':') ? code.at(index - 3) : undefined;
    const call = `${owner}::${name}`;
    if (name === 'new' && (owner === 'Command' || commands.includes(owner ?? ''))) {
        const { words, isStarted } = commandAt(code, expressions, open);
        // Argument parsers have a `Command` too, which is never started.
        if (isStarted || commands.length > 0)
            return [{ kind: 'spawn', words: isStarted ? words : [...words, clues/* UNKNOWN */.HV], line }];
    }
    if (name === 'cargo_bin') {
        const program = expressions.argument(open);
        // A computed name is nearly always the crate's own, by `env!`.
        return /^[\w-]+$/.test(program) ? [{ kind: 'spawn', words: [program], line }] : [];
    }
    if (call === 'Library::new')
        return [{ kind: 'load', line }];
    if (call === 'MetadataCommand::new' || call === 'CargoBuild::new')
        return [{ kind: 'spawn', words: ['cargo'], line }];
    const isRead = (READS.test(name) && /^(fs|fs_err|env)$/.test(owner ?? '')) ||
        (/^(read_to_string|read_dir|glob)$/.test(name) && code.at(index - 1) !== '.') ||
        call === 'File::open' ||
        call === 'WalkDir::new';
    return isRead ? (0,clues/* readClues */.Ln)(expressions.argument(open), line) : [];
}
/** Whether code steps up from a path that it keeps in a variable, which leaves the number of steps unknown. */
function stepsUp(code, expressions, index) {
    if (code.at(index - 1) !== '.' || code.at(index + 1) !== '(')
        return false;
    const name = code.at(index);
    if (name === 'push')
        return code.stringAt(index + 2)?.startsWith('..') === true;
    return (name === 'ancestors' ||
        (name === 'pop' && code.at(index + 3) === ';') ||
        (name === 'parent' && code.isWord(index - 2) && expressions.textOf([index - 2, index - 1]) === clues/* UNKNOWN */.HV));
}

// EXTERNAL MODULE: ./.build/evidence/compiled/expressions.js
var expressions = __webpack_require__(943);
;// CONCATENATED MODULE: ./.build/evidence/cargo/expressions.js
// The strings and paths that Rust expressions stand for.


const KEEPS_VALUE = /^(unwrap\w*|expect|context|with_context|ok_or\w*|map_err|to_path_buf|to_owned|to_string\w*|to_str|as_\w+|into\w*|clone|canonicalize|display|path)$/;
const TEMPORARY = /^(temp_dir|tempdir|TempDir|NamedTempFile|home_dir)$/;
const SEARCHES = /^(contains|starts_with|ends_with|strip_prefix|strip_suffix|split\w*|trim\w*|replace|find)$/;
function variableValue(name) {
    if (name === 'CARGO_MANIFEST_DIR')
        return '.';
    return /^(OUT_DIR|CARGO_TARGET_TMPDIR|CARGO_BIN_EXE_.*|HOME|RUSTC\w*)$/.test(name)
        ? clues/* OUTSIDE */.ov
        : name === 'CARGO'
            ? 'cargo'
            : clues/* FROM_ENVIRONMENT */.$c;
}
class RustExpressions extends expressions/* Expressions */.u {
    constructor(code) {
        super(code);
        const scopes = [[0, code.tokens.length]];
        for (let index = 0; index < code.tokens.length; index++) {
            while (scopes.length > 1 && index >= (scopes.at(-1)?.[1] ?? 0))
                scopes.pop();
            if (code.at(index) === '{')
                scopes.push([index, code.after(index)]);
            if (!/^(let|const|static)$/.test(code.at(index)))
                continue;
            const isMutable = code.at(index + 1) === 'mut';
            const name = index + (isMutable ? 2 : 1);
            let equals = name + 1;
            while (equals < name + 12 && !/^[=;]$/.test(code.at(equals)))
                equals++;
            if (!code.isWord(name) || code.at(equals) !== '=' || !/^[:=]$/.test(code.at(name + 1)))
                continue;
            // A mark has no value, which leaves the variable unknown.
            const start = isMutable ? equals : equals + (code.at(equals + 1) === '&' ? 2 : 1);
            const scope = scopes.at(-1) ?? [0, 0];
            this.bind(code.at(name), start, code.at(index) === 'let' ? [start + 1, scope[1]] : [0, scope[1]]);
            this.absorb(name);
        }
    }
    /** The text of a call's first argument. */
    argument(open, isUsedUp = false) {
        const [span] = this.code.items(open).map((item) => this.borrowed(item));
        return isUsedUp ? this.part(span) : this.textOf(span);
    }
    texts(open) {
        return this.code.items(open).map((span) => this.textOf(this.borrowed(span)));
    }
    /** Keeps a string from being taken for a path from the crate's folder. */
    useUp(index) {
        this.absorb(index);
    }
    borrowed([start, end]) {
        return [this.code.at(start) === '&' ? start + 1 : start, end];
    }
    format(open) {
        const [format, ...values] = this.code.items(open).map((span) => this.borrowed(span));
        const text = this.part(format);
        return text.replace(/\{[^{}]*\}/g, (blank) => blank === '{}' && !/\s/.test(text) ? this.part(values.shift()) : clues/* UNKNOWN */.HV);
    }
    operand(index) {
        const { code } = this;
        const text = code.stringAt(index);
        // Macros such as `include_dir!` expand the variable themselves.
        if (text !== undefined)
            return { text: text.replace(/^\$\{?CARGO_MANIFEST_DIR\}?/, '.'), end: index + 1 };
        if (!code.isWord(index) || code.at(index - 1) === '.' || code.reads(index - 2, ':', ':'))
            return undefined;
        let last = index;
        while (code.reads(last + 1, ':', ':') && code.isWord(last + 3))
            last += 3;
        const [owner, name] = [last > index ? code.at(last - 3) : '', code.at(last)];
        const isMacro = code.at(last + 1) === '!';
        const open = last + (isMacro ? 2 : 1);
        if (code.at(open) !== '(')
            return last === index ? this.variable(index) : undefined;
        const value = (result) => ({ text: result, end: code.after(open) });
        if (isMacro ? /^(option_)?env$/.test(name) : /^var(_os)?$/.test(name))
            return value(variableValue(this.argument(open)));
        if (isMacro && name === 'concat')
            return value(code
                .items(open)
                .map((span) => this.part(span))
                .join(''));
        if (isMacro && name === 'format')
            return value(this.format(open));
        if (/^((Utf8)?Path(Buf)?|String)$/.test(owner) && /^(new|from)$/.test(name))
            return value(this.argument(open, true));
        if (name === 'current_dir')
            return value('.');
        if (name === 'current_exe' || TEMPORARY.test(name) || TEMPORARY.test(owner))
            return value(clues/* OUTSIDE */.ov);
        return undefined;
    }
    read(index) {
        const { code } = this;
        const first = this.operand(index);
        if (!first)
            return undefined;
        for (let value = first;;) {
            const { text, end } = value;
            const method = code.at(end) === '.' && code.at(end + 2) === '(' ? code.at(end + 1) : '';
            const next = code.after(end + 2);
            if (code.at(end) === '?')
                value = { text, end: end + 1 };
            else if (KEEPS_VALUE.test(method))
                value = { text, end: next };
            else if (method === 'join')
                value = { text: `${text}/${this.argument(end + 2, true)}`, end: next };
            // Beside the running test lie the workspace's other programs.
            else if (method === 'parent')
                value = { text: text === clues/* OUTSIDE */.ov ? clues/* UNKNOWN */.HV : `${text}/..`, end: next };
            else
                return value;
        }
    }
    isPattern(start) {
        const { code } = this;
        return ((code.at(start - 1) === '(' && SEARCHES.test(code.at(start - 2))) ||
            (code.at(start - 1) === '=' && /^[=!]$/.test(code.at(start - 2))) ||
            code.reads(start + 1, '=', '>'));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/cargo/source.js



const RAW_STRING = /[bc]?r(#{0,255})"/y;
const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\])'/uy;
const RUST_SYNTAX = {
    nestsComments: true,
    literalAt(text, at) {
        if (text[at] === '"')
            return (0,tokens/* quotedString */.oL)(text, at, true);
        CHARACTER.lastIndex = RAW_STRING.lastIndex = at;
        if (text[at] === "'")
            return CHARACTER.test(text) ? { end: CHARACTER.lastIndex } : undefined;
        const raw = 'bcr'.includes(text.charAt(at)) ? RAW_STRING.exec(text) : null;
        return raw ? (0,tokens/* rawString */.uG)(text, at + raw[0].length, `"${raw[1]}`) : undefined;
    },
};
const SEES_LABELS = /CARGO_PKG_(?!NAME)|\b(crate_(version|authors|description)|command|app_from_crate|setup_panic)!|#\[(command|clap|structopt)\b|derive\([^)]{0,200}\b(Parser|StructOpt)\b/;
const DEEPEST = 64;
function isTestAttribute(code, open) {
    const last = code.after(open) - 2;
    if (code.at(open + 1) !== 'cfg')
        return code.at(last) === 'test';
    const conditions = code.reads(open + 3, 'all', '(') ? code.items(open + 4) : code.items(open + 2);
    return conditions.some(([start, end]) => end === start + 1 && /^(doc)?test$/.test(code.at(start)));
}
/** The index that follows the item at `index`. Where it may be a field, a comma ends it too. */
function itemEnd(code, index, ends = /^[;,{})\]]$/) {
    let end = index;
    while (end < code.tokens.length && !ends.test(code.at(end)))
        end = code.after(end);
    return code.after(end);
}
function readSource(text) {
    const code = new tokens/* Code */.Cy(text, RUST_SYNTAX);
    const expressions = new RustExpressions(code);
    const source = {
        modules: [],
        includes: [],
        clues: [],
        seesLabels: SEES_LABELS.test(text),
        exportsMacros: /#\[(macro_export|proc_macro)/.test(text),
    };
    const commands = commandTypes(text);
    const inTests = new Uint8Array(code.tokens.length);
    const inline = [];
    let paths = [];
    let [testsEnd, attributeEnd, docsEnd, ownFolderEnd] = [0, 0, 0, 0];
    let functionEnd = 0;
    for (let index = 0; index < code.tokens.length; index++) {
        const word = code.at(index);
        const found = { line: code.lineOf(index), isTest: index < testsEnd };
        inTests[index] = Number(found.isTest);
        while (index >= (inline.at(-1)?.end ?? Infinity))
            inline.pop();
        if (word === '#' && index >= attributeEnd) {
            const open = index + (code.at(index + 1) === '!' ? 2 : 1);
            if (code.at(open) !== '[')
                continue;
            attributeEnd = code.after(open);
            if (!found.isTest && isTestAttribute(code, open))
                testsEnd = open === index + 1 ? itemEnd(code, attributeEnd) : (inline.at(-1)?.end ?? code.tokens.length);
        }
        else if (index < attributeEnd && code.reads(index, 'path', '=') && code.stringAt(index + 2) !== undefined) {
            paths.push(code.stringAt(index + 2) ?? '');
            if (/^(\[|,)$/.test(code.at(index - 1)))
                expressions.useUp(index + 2);
        }
        else if (index < attributeEnd && code.reads(index, 'doc', '='))
            docsEnd = attributeEnd;
        else if (word === 'mod' && code.isWord(index + 1)) {
            const last = index + (code.reads(index + 1, 'r', '#') ? 3 : 1);
            const name = code.at(last);
            if (code.at(last + 1) === ';')
                source.modules.push({ ...found, name, paths, within: inline.map((outer) => outer.name) });
            else if (code.at(last + 1) === '{' && inline.length < DEEPEST)
                inline.push({ name: paths[0] ?? name, end: code.after(last + 1) });
            paths = [];
        }
        else if (/^include(_str|_bytes)?$/.test(word) && code.at(index + 1) === '!') {
            const use = word === 'include' ? 'code' : index < docsEnd ? 'docs' : 'data';
            source.includes.push({ ...found, use, text: expressions.argument(index + 2, true) });
        }
        else if (word === ';' || word === '{')
            paths = index < attributeEnd ? paths : [];
        else if (word === 'fn' && index >= functionEnd)
            functionEnd = itemEnd(code, index, /^[;{})\]]$/);
        else if (code.stringAt(index) === 'CARGO_MANIFEST_DIR' || /^current_(dir|exe)$/.test(word))
            ownFolderEnd = functionEnd;
        else if (code.isWord(index)) {
            if (index < ownFolderEnd && stepsUp(code, expressions, index))
                source.clues.push({ ...found, kind: 'climb' });
            for (const clue of cluesAt(code, expressions, index, commands))
                source.clues.push({ ...clue, ...found });
        }
    }
    for (const [index, clue] of expressions.mentions())
        source.clues.push({ ...clue, isTest: inTests[index] === 1 });
    // Examples in documentation run as tests.
    for (const { text: comment, line } of code.comments) {
        for (const [, path = ''] of /^\/(\/[/!]|\*[*!])/.test(comment)
            ? comment.matchAll(/\("(\.\.\/[^"\n]{1,300})"/g)
            : []) {
            source.clues.push({ kind: 'path', text: path, isSure: false, line, isTest: true });
            if (comment.includes('include_'))
                source.includes.push({ text: path, use: 'docs', line, isTest: true });
        }
    }
    return source;
}

;// CONCATENATED MODULE: ./.build/evidence/cargo/files.js
// Links a crate's files to the part of it that they are compiled into.










const sourceAt = (0,places/* scanner */.zr)((text) => readSource(text));
/** Where procedural macros look by themselves. */
const READ_BY_MACROS = /^(src|templates|migrations|\.sqlx|locales|i18n|wit)\/|^(sqlx-data\.json|(askama|i18n|diesel|uniffi)\.toml)$/;
const FOR_TESTS = /^(tests|benches|examples)\//;
/** `cargo test` builds examples and benchmarks, and does not run them. */
function isOnlyBuilt({ folder }, path) {
    return /^(benches|examples)\//.test((0,core_paths/* relativePath */.iZ)(folder, path));
}
/** What looks like a path in a build script is one. */
function asBuildInput(clue) {
    if (clue.kind !== 'path')
        return clue;
    const text = clue.text.replace(/^cargo::?rerun-if-changed=/, '');
    return { ...clue, text, isSure: clue.isSure || /\w\.\w|\/\w/.test(text) };
}
class CrateFiles {
    facts;
    tree;
    head;
    crates;
    graph;
    clues;
    sources = new Map();
    constructor(facts, tree, head, crates, graph) {
        this.facts = facts;
        this.tree = tree;
        this.head = head;
        this.crates = crates;
        this.graph = graph;
        this.clues = new clue_linker/* ClueLinker */.B(facts, tree, graph);
    }
    sourceOf(path) {
        return (0,collections/* ensure */.D8)(this.sources, path, () => sourceAt(this.tree, path));
    }
    /** A file's modules lie beside it if it is the root of a target, and else in a folder of its name. */
    moduleFiles(path, { within, name, paths }) {
        const folders = /^(lib|main|mod)\.rs$/.test((0,core_paths/* nameOf */.Vb)(path))
            ? [(0,core_paths/* folderOf */.yS)(path)]
            : [(0,core_paths/* folderOf */.yS)(path), (0,core_paths/* withoutExtension */.wj)(path)];
        return folders
            .flatMap((folder) => [...paths, `${name}.rs`, `${name}/mod.rs`].map((file) => (0,core_paths/* joinPath */.uJ)(folder, [...within, file].join('/'))))
            .flatMap((file) => (file === undefined ? [] : this.tree.follow(file).path))
            .filter((file) => this.tree.has(file));
    }
    /** A literal path starts from the including file, and one built on CARGO_MANIFEST_DIR from the crate. */
    includedPlaces({ folder }, path, { text }) {
        const starts = text.startsWith('./') || !(0,clues/* hasKnownStart */.MG)(text) ? [(0,core_paths/* folderOf */.yS)(path), folder] : [(0,core_paths/* folderOf */.yS)(path)];
        const exact = starts.map((start) => (0,core_paths/* joinPath */.uJ)(start, text) ?? '').filter((file) => this.tree.has(file));
        return exact.length > 0 ? exact : starts.flatMap((start) => this.clues.places.find(start, text));
    }
    linkInclude(crate, path, node, include) {
        const { text, line, use } = include;
        if (text.startsWith(clues/* OUTSIDE */.ov))
            return;
        const places = this.includedPlaces(crate, path, include);
        for (const to of places) {
            if (!this.tree.has(to))
                this.clues.places.depend(node, to, { line, explains: !(0,core_paths/* isWithin */.UO)(to, crate.folder) });
            else
                this.facts.depend(node, {
                    to,
                    kind: 'includes',
                    line,
                    direct: (use !== 'code' && to.endsWith('.rs')) || undefined,
                });
        }
        if (places.length > 0 || use === 'docs')
            return;
        const boundary = { path, line, kind: 'include' };
        if ((0,clues/* isKnown */.qE)(text))
            this.facts.boundaries.push({ ...boundary, reach: 'code', detail: `includes ${text}, which is not tracked` });
        else if (!this.facts.isTestSide(path))
            this.facts.boundaries.push({ ...boundary, reach: 'data', detail: 'includes a computed path' });
    }
    linkSource(crate, { path, part, source }) {
        const { folder } = crate;
        const tests = () => this.facts.group(`cargo-inline/${folder}/ ${path}`, `the tests in ${path}`, (to) => this.facts.depend(this.graph.node(folder, 'tests'), { to, kind: 'includes' }));
        const isTestFile = part === 'tests' && !isOnlyBuilt(crate, path);
        for (const include of source.includes) {
            // Documentation is run only by the crate's own tests. The library needs no more than that the file is there.
            this.linkInclude(crate, path, include.isTest || include.use === 'docs' ? tests() : path, include);
            if (include.use !== 'docs' || include.isTest)
                continue;
            for (const to of this.includedPlaces(crate, path, include))
                if (!this.head.has(to))
                    this.facts.depend(path, { to, kind: 'includes', line: include.line });
        }
        const takesPaths = source.includes.some(({ text }) => !(0,clues/* hasKnownStart */.MG)(text));
        const isBuildScript = buildScriptOf(this.tree, crate).includes(path);
        for (const clue of isBuildScript ? source.clues.map(asBuildInput) : source.clues) {
            const site = {
                path,
                node: clue.isTest && !isTestFile ? tests() : path,
                folder,
                isTest: clue.isTest || isTestFile,
            };
            this.clues.link(site, clue);
            if (takesPaths && clue.kind === 'path')
                this.clues.link({ ...site, folder: (0,core_paths/* folderOf */.yS)(path) }, clue);
        }
    }
    /** Each file goes to the first part that reaches it. */
    compiledFiles(crate, own) {
        const roots = rootsOf(this.tree, crate);
        const found = new Map();
        const walk = (part, starts) => {
            const pending = new Set(starts);
            for (const path of pending) {
                if (found.has(path) || !this.tree.has(path))
                    continue;
                const source = this.sourceOf(path);
                found.set(path, { path, part, source });
                const reach = (isTest, files) => files.forEach((file) => (isTest && part !== 'tests' ? roots.tests.push(file) : pending.add(file)));
                for (const item of source.modules)
                    reach(item.isTest, this.moduleFiles(path, item));
                for (const item of source.includes)
                    if (item.use === 'code')
                        reach(item.isTest, this.includedPlaces(crate, path, item));
            }
        };
        for (const part of PARTS)
            walk(part, roots[part]);
        // A macro may declare the modules that are left.
        const left = own.filter((path) => (0,core_paths/* extensionOf */.je)(path) === '.rs' && !(0,test_side/* isFixture */.AQ)((0,core_paths/* relativePath */.iZ)(crate.folder, path)));
        const isForTests = (path) => FOR_TESTS.test((0,core_paths/* relativePath */.iZ)(crate.folder, path));
        walk('library', left.filter((path) => (0,core_paths/* isWithin */.UO)((0,core_paths/* folderOf */.yS)(libraryRootOf(crate)), path) && !isForTests(path)));
        walk('tests', [...roots.tests, ...left.filter(isForTests)]);
        return [...found.values()];
    }
    ownFiles({ folder }) {
        return (0,checks/* filesWithin */.dl)(this.tree, folder, (inner) => {
            const crate = this.crates.all.get(inner);
            return crate !== undefined && this.crates.testable.has(crate) && !(0,test_side/* isTestSide */.QO)(`${(0,core_paths/* relativePath */.iZ)(folder, inner)}/`);
        });
    }
    link(crate) {
        const { facts, graph } = this;
        const isInner = (path) => this.crates.nearest((0,core_paths/* folderOf */.yS)(path)) !== crate;
        const files = this.compiledFiles(crate, this.ownFiles(crate).filter((path) => !isInner(path)));
        for (const file of files) {
            const { path, part } = file;
            const node = graph.node(crate.folder, part);
            const explains = this.crates.testable.has(crate) || !this.crates.isSample(crate.folder);
            facts.depend(node, { to: path, kind: 'includes' }, { guess: !explains });
            if (explains)
                facts.understand(path);
            if (!isInner(path))
                facts.depend(path, { to: node, kind: 'belongs to' });
            if (part === 'tests' && !isInner(path) && !isOnlyBuilt(crate, path))
                facts.markTestSide(path);
            this.linkSource(crate, file);
        }
        return files;
    }
    /** Call it once all code is linked, which tells data from code. */
    linkData(crate, files, isLooseData) {
        const { facts, graph, tree } = this;
        const isBuilt = buildScriptOf(tree, crate).length > 0;
        const readsFreely = files.some(({ part, source }) => source.clues.some((clue) => clue.kind === 'read' && (clue.isTest || part === 'tests')));
        for (const to of this.ownFiles(crate)) {
            const relative = (0,core_paths/* relativePath */.iZ)(crate.folder, to);
            const isLoose = isLooseData(to, relative.startsWith('src/') ? (0,core_paths/* inFolder */._z)(crate.folder, 'src') : crate.folder);
            const isOthers = !isLoose && ![undefined, 'cargo'].includes((0,ecosystems/* ecosystemOfSource */.N7)(to)) && !(0,test_side/* isFixture */.AQ)(relative);
            const isForTests = FOR_TESTS.test(relative) ||
                ((0,test_side/* isTestSide */.QO)(relative) && !isOthers) ||
                /\.snap$|^proptest-regressions\//.test(relative);
            const isCargos = /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(relative) && facts.isUnderstood(to);
            // A build script may compile code that another provider knows.
            const isInput = isBuilt && !isCargos && !(0,places/* isProse */.y6)(to);
            const mayBeRead = isLoose || isInput || (readsFreely && !isCargos) || (isForTests && !isCargos);
            if (!mayBeRead && !(isForTests && this.crates.nearest((0,core_paths/* folderOf */.yS)(to)) !== crate))
                continue;
            const isCompiledIn = !isForTests && !(0,places/* isProse */.y6)(to) && (isBuilt || READ_BY_MACROS.test(relative));
            const node = graph.node(crate.folder, isCompiledIn ? 'library' : 'tests');
            facts.depend(node, { to, kind: 'may read' }, { guess: !isForTests, passive: true });
        }
        const config = (0,core_paths/* inFolder */._z)(crate.workspace.folder, '.config/nextest.toml');
        if (tree.has(config))
            facts.depend(graph.node(crate.folder, 'tests'), { to: config, kind: 'is run with' });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/cargo/collect.js











const PLAIN_COMMAND = /^cargo (\+\S+ )?(test|nextest|build|check)\b[^;&|\n]*$/;
/** Makes each part of a crate depend on the edited manifests only if the edit concerns it. */
async function linkEdits(facts, { head, base, differences }, graph, compiled) {
    const edited = differences.map(({ path }) => path).filter((path) => (0,core_paths/* nameOf */.Vb)(path) === 'Cargo.toml');
    if (edited.length === 0)
        return;
    const [old, now] = [await Crates.read(base()), await Crates.read(head)];
    const lendsMacros = new Set([...compiled]
        .filter(([, files]) => files.some(({ source }) => source.seesLabels && source.exportsMacros))
        .map(([{ folder }]) => folder));
    for (const [crate, files] of compiled) {
        const { folder, dependencies } = crate;
        const edit = editOf(old, now, folder);
        const related = [old, now].flatMap(({ all }) => {
            const found = all.get(folder);
            return found ? [folder, found.workspace.folder] : [];
        });
        const own = edited.filter((path) => related.some((each) => manifestPath(each) === path));
        const dependOnEdit = (node) => {
            // With its own manifests unchanged, the cause is a dependency whose version no longer fits.
            for (const to of own.length > 0 ? own : edited)
                facts.depend(node, { to, kind: 'is defined by' }, { guess: true });
        };
        if (edit.library)
            dependOnEdit(graph.node(folder, 'library'));
        if (edit.targets)
            dependOnEdit(graph.node(folder, 'programs'));
        if (edit.labels.length === 0)
            continue;
        for (const path of [
            ...buildScriptOf(head, crate),
            ...files.filter(({ source }) => source.seesLabels).map((file) => file.path),
        ])
            dependOnEdit(path);
        if (dependencies.some((dependency) => lendsMacros.has(dependency.folder ?? '/')))
            dependOnEdit(graph.node(folder, 'library'));
    }
}
async function collect(facts, catalog, comparison, crates) {
    const { head, both, before, differences } = comparison;
    const broken = crates.unreadable.find((folder) => head.has(manifestPath(folder)) && crates.isNeeded(folder));
    if (broken !== undefined)
        throw new Error(`${manifestPath(broken)} is not valid TOML.`);
    const missing = crates.missingMember(head);
    if (missing !== undefined && differences.some(({ path }) => (0,core_paths/* nameOf */.Vb)(path) === 'Cargo.toml'))
        throw new Error(`${missing} is a member of a workspace, and has no manifest.`);
    await both.load(both.paths.filter((path) => /\.rs$|Cargo\.lock$/.test(path) && !/(^|\/)vendor\//.test(path)));
    const graph = new CargoGraph(facts, both, crates);
    const files = new CrateFiles(facts, both, head, crates, graph);
    const dependencies = new DependencyLinker(facts, comparison, crates, graph);
    const compiled = new Map([...crates.all.values()].map((crate) => [crate, files.link(crate)]));
    for (const crate of crates.all.values())
        dependencies.link(crate);
    for (const { folder, workspace } of crates.testable)
        for (const each of [folder, workspace.folder])
            facts.understand(manifestPath(each));
    await linkEdits(facts, comparison, graph, compiled);
    // A deleted file is explained by the edges of the base, which the edit that dropped its use has removed.
    if (differences.some(({ path, status }) => status === 'deleted' && !facts.isAccounted(path))) {
        const boundaries = facts.boundaries.length;
        for (const [crate, all] of compiled) {
            for (const file of all)
                if (before.isFile(file.path))
                    files.linkSource(crate, { ...file, source: readSource((0,places/* textBehind */.W5)(before, file.path)) });
        }
        facts.boundaries.length = boundaries;
    }
    files.clues.finish();
    const isLooseData = (0,checks/* looseData */.Jy)(facts, catalog, 'cargo');
    for (const [crate, all] of compiled)
        files.linkData(crate, all, isLooseData);
    const pathsOf = (crate) => (compiled.get(crate) ?? []).map(({ path }) => path);
    for (const crate of crates.testable)
        linkPythonImports(facts, both, crate, pathsOf(crate));
    (0,checks/* linkChecks */.gl)(facts, catalog, both, {
        ecosystem: 'cargo',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => graph.node(folder, 'tests'),
    });
    await (0,foreign/* linkForeignUsers */.N)(facts, catalog, both, {
        ecosystem: 'cargo',
        libraries: [...crates.testable].flatMap((crate) => asLibrary(both, crate, pathsOf(crate), graph.node(crate.folder, 'library'))),
        programs: graph.programs,
        launch: /\bcargo["', []{1,8}(run|build)\b|\btarget["', /]{1,8}(debug|release)\b/,
    });
}

;// CONCATENATED MODULE: ./.build/evidence/cargo/survey.js







function sourcesOf({ folder }, crates) {
    const inner = [...crates.all.keys()].filter((other) => other !== folder && (0,core_paths/* isWithin */.UO)(folder, other));
    return [(0,glob/* globIn */.wh)(folder, '**/*.rs'), ...inner.map((other) => `!${(0,glob/* globIn */.wh)(other, '**')}`)];
}
async function survey(comparison) {
    const { head, both } = comparison;
    const crates = await Crates.read(both);
    const tested = [...crates.testable].filter(({ folder }) => head.has(manifestPath(folder)));
    // In a workspace's root, `cargo test` runs the default members and not the crate that lies there.
    const needsName = tested.some(({ table }) => tableOf(table['workspace'])['default-members'] !== undefined);
    const suite = {
        type: 'unit',
        each: 'package',
        run: `cargo test${needsName ? ' -p {package}' : ''}`,
        cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb,
    };
    const isWanted = (suites) => tested.length > 0 && Object.values(suites).some((each) => (0,ecosystems/* ecosystemsOfCommand */.WZ)(each).includes('cargo'));
    return {
        packages: tested.map((crate) => ({
            name: crate.name,
            folder: crate.folder,
            needs: [],
            listed: true,
            sources: sourcesOf(crate, crates),
        })),
        suites: tested.length > 0 ? { cargo: suite } : {},
        suiteGaps: [],
        testFiles: tested.flatMap(({ folder }) => head.filesIn((0,core_paths/* inFolder */._z)(folder, 'tests')).filter((path) => path.endsWith('.rs'))),
        // GitHub's runners have rustup, which installs what a toolchain file names.
        setupSteps: (suites) => isWanted(suites) ? [{ run: 'rustup show active-toolchain || rustup toolchain install' }] : [],
        collect: (facts, catalog) => collect(facts, catalog, comparison, crates),
    };
}


/***/ }),

/***/ 1167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ ClueLinker),
/* harmony export */   R: () => (/* binding */ isBorrowed)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2720);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5905);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(106);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(414);
// Turns clues into edges where they can be narrowed, and into boundaries where they cannot.




/** Programs that find the repository's files by themselves. */
const BUILD_TOOLS = [
    'go|gotestsum|golangci-lint|goreleaser|cargo|wasm-pack|mvnw?|gradlew?',
    'make|cmake|ninja|just|task|mage|bazel|buf|docker|docker-compose|podman',
    'npm|npx|pnpm|yarn|bunx|vitest|jest|mocha|tsc|vite',
    'uvx?|poetry|pdm|hatch|pip3?|maturin|pytest|tox|nox',
].join('|');
const INTERPRETERS = 'node|tsx|ts-node|deno|bun|python[\\d.]*|ruby|perl|java';
const BUILD_TOOL = new RegExp(`^(${BUILD_TOOLS})$`);
const RUNS_MORE = new RegExp(`(^|[\\s;&|(\`"'])(${BUILD_TOOLS}|${INTERPRETERS}|source|cd|\\.)\\s|\\.\\.?/|\\$\\{?(0|BASH_SOURCE)|\\w/\\w`);
const SHELL = /^((ba|da|z)?sh|cmd|pwsh|powershell|env|sudo|xargs|timeout|nohup|nice)$/;
const INTERPRETER = new RegExp(`^(${INTERPRETERS})$`);
/** Whether an interpreter's arguments ask for its version, or are code that loads nothing. */
function loadsNothing([flag = '', code = '']) {
    if (/^--?(v|version)$/i.test(flag))
        return true;
    return /^(-[cep]|--eval|--print)$/.test(flag) && (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(code) && !/import|require|eval|exec|open|load/.test(code);
}
/** Whether shell text stays clear of the repository's other files. */
function isSelfContained(script) {
    return (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(script) && !RUNS_MORE.test(script.replace(/^[ \t]*#.*|\/dev\/\w+/gm, ''));
}
/** In product code, a lone ".." is nearly always part of a guard against such paths. */
function isGuard({ text, isSure }) {
    return !isSure && !/\w/.test(text) && (!(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .hasKnownStart */ .MG)(text) || !/\.\/\.\./.test(text));
}
/** A lone word, joined to an unknown folder, is nearly always in a temporary one. */
function isFromRoot({ text }) {
    return !(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .climbs */ .BH)(text) && (/\w\//.test(text) || (!(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .hasKnownStart */ .MG)(text) && /\w\.\w|\/(testdata|fixtures)$/.test(text)));
}
class ClueLinker {
    facts;
    tree;
    toolchain;
    places;
    /** Paths in tests that a helper may join to a folder above. */
    unanchored = [];
    hasClimber = false;
    /** Reads of a computed name in tests, and the folders whose tests name a place that such a name could be in. */
    looseReads = [];
    anchored = new Set();
    constructor(facts, tree, toolchain) {
        this.facts = facts;
        this.tree = tree;
        this.toolchain = toolchain;
        this.places = new _places_js__WEBPACK_IMPORTED_MODULE_1__/* .Places */ .N4(facts, tree);
    }
    boundary({ path, node, isTest }, found) {
        // Tests inside a product file cannot be an open boundary without opening all that uses the file.
        if (!isTest || this.facts.isTestSide(path))
            this.facts.boundaries.push({ ...found, path, phase: 'runtime' });
        else if (!found.assumes)
            this.places.depend(node, '', { line: found.line, explains: false });
    }
    link(site, clue) {
        const { line } = clue;
        const boundary = (kind, reach, detail) => this.boundary(site, { line, kind, reach, detail });
        switch (clue.kind) {
            case 'path':
                if (site.isTest && isFromRoot(clue))
                    this.unanchored.push([site, clue]);
                // Product code that reads its working folder is in whichever folder it was started.
                if (!site.isTest && clue.isSure && /^[.*]\W*$/.test(clue.text) && !(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .climbs */ .BH)(clue.text))
                    boundary('read', 'data', 'reads its working folder');
                else if (site.isTest || !isGuard(clue)) {
                    const isFound = this.places.link(site.node, site.folder, { ...clue, explains: site.isTest || clue.isSure });
                    if (site.isTest && (isFound || clue.text.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDE */ .ov)))
                        this.anchored.add(site.folder);
                }
                return;
            case 'read':
                if (!site.isTest)
                    boundary('read', 'data', 'reads a computed path');
                else if (clue.text.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .FROM_ENVIRONMENT */ .$c))
                    boundary('read', 'data', 'reads a path from the environment');
                else
                    this.looseReads.push([site, line]);
                return;
            case 'climb':
                this.hasClimber ||= !site.isTest;
                return boundary('read', site.isTest ? 'code' : 'data', 'looks for a folder above its own');
            case 'load':
                return boundary('load', 'code', 'loads a library while it runs');
            case 'spawn': {
                const [program = ''] = clue.words;
                if (!this.narrowSpawn(site, clue.words, line))
                    boundary('spawn', 'code', `runs ${(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(program) ? program : 'a computed program'}`);
            }
        }
    }
    /** Call it after the last clue. */
    finish() {
        for (const [site, line] of this.looseReads) {
            const isPlaced = site.isHelper || this.anchored.has(site.folder);
            const assumes = isPlaced ? "stay in its package's folder, or in the places that the tests name" : undefined;
            this.boundary(site, { line, kind: 'read', reach: 'data', detail: 'reads a computed path', assumes });
        }
        for (const [{ node, folder }, { text, line }] of this.hasClimber ? this.unanchored : []) {
            for (const above of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(folder).slice(1))
                this.places.link(node, above, { text, line, isSure: false, explains: false });
        }
    }
    /** Links what a command is known to run, and says whether that is all. */
    narrowSpawn(site, [program = '', ...args], line) {
        if (program.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDE */ .ov))
            return true;
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(program).replace(/\.exe$/, '');
        const runs = (nodes) => {
            for (const to of nodes)
                this.facts.depend(site.node, { to, kind: 'runs', line, phase: 'runtime' });
        };
        if (name === this.toolchain.program) {
            const targets = this.toolchain.targetsOf(args, site);
            runs(targets ?? []);
            return targets !== undefined;
        }
        const own = this.toolchain.programsNamed(name);
        runs(own);
        if (own.length > 0)
            return true;
        if (!(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(program) || BUILD_TOOL.test(name))
            return false;
        const isPath = program.includes('/') && !program.startsWith('/');
        if (!isPath && !SHELL.test(name) && !INTERPRETER.test(name))
            return true;
        const isShellText = (text) => {
            runs(text.split(/[^\w.-]+/).flatMap((word) => this.toolchain.programsNamed(word)));
            return isSelfContained(text);
        };
        const words = isPath ? [program] : args.filter((word) => !/^(-|\/c$)/i.test(word));
        const [script = ''] = words;
        if (script.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDE */ .ov))
            return true;
        const files = (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(script) ? this.places.find(site.folder, script).filter((path) => this.tree.has(path)) : [];
        if (files.length === 0)
            return !isPath && (SHELL.test(name) ? isShellText(`${words.join(' ')} `) : loadsNothing(args));
        runs(files);
        return files.every((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSource */ .N7)(path) ? this.facts.isUnderstood(path) : isShellText((0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .textBehind */ .W5)(this.tree, path)));
    }
}
/** Whether a clue's meaning depends on the folder that the calling test runs in. */
function isBorrowed(clue, { isTest }) {
    if (clue.kind !== 'path' || !(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .hasKnownStart */ .MG)(clue.text))
        return false;
    return (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .climbs */ .BH)(clue.text) ? isTest || !isGuard(clue) : clue.isSure && /^(\.\/)?\.?\w/.test(clue.text);
}


/***/ }),

/***/ 943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Expressions)
/* harmony export */ });
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(106);
// Works out the strings and paths that expressions stand for, through variables that are given one value.

const DEEPEST = 24;
const MOST_BINDINGS = 64;
class Expressions {
    code;
    bindings = new Map();
    values = new Map();
    /** Where a value starts that is only part of a longer one, or that counts where its variable is used. */
    parts = new Set();
    depth = 0;
    constructor(code) {
        this.code = code;
    }
    /** Call it in the order of the code. */
    bind(name, start, scope) {
        const open = (this.bindings.get(name) ?? []).slice(-MOST_BINDINGS);
        this.bindings.set(name, [...open, { start, scope }]);
    }
    variable(index) {
        const all = this.bindings.get(this.code.at(index));
        const visible = all?.filter(({ scope }) => scope[0] <= index && index < scope[1]) ?? [];
        const [only] = visible;
        if (!only || visible.length > 1 || (all?.length ?? 0) > MOST_BINDINGS)
            return undefined;
        const value = this.valueAt(only.start);
        // Other files can use what is declared outside of a function.
        if (value && only.scope[0] > 0)
            this.parts.add(only.start);
        return value && { text: value.text, end: index + 1 };
    }
    valueAt(index) {
        if (this.values.has(index) || this.depth > DEEPEST)
            return this.values.get(index);
        this.values.set(index, undefined);
        this.depth++;
        const value = this.read(index);
        this.depth--;
        this.values.set(index, value && { text: (0,_clues_js__WEBPACK_IMPORTED_MODULE_0__/* .bounded */ .Mm)(value.text), end: value.end });
        return this.values.get(index);
    }
    textOf(span) {
        const value = span && this.valueAt(span[0]);
        if (!value)
            return _clues_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
        return value.end < span[1] ? value.text + _clues_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV : value.text;
    }
    /** The text of an expression that goes into a longer one. */
    part(span) {
        if (span)
            this.absorb(span[0]);
        return this.textOf(span);
    }
    absorb(index) {
        this.parts.add(index);
    }
    /** Every whole value in the code, with the index at which it starts. */
    mentions() {
        const { tokens } = this.code;
        const values = [];
        for (let index = 0; index < tokens.length; index++) {
            const value = tokens[index]?.kind === 'mark' ? undefined : this.valueAt(index);
            if (value)
                values.push([index, value]);
        }
        return values.flatMap(([index, { text, end }]) => {
            const line = this.code.lineOf(index);
            if ((0,_clues_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForRoot */ .Sp)(text))
                return [[index, { kind: 'climb', line }]];
            // A temporary file counts even as a part, since it shows where a computed read may lead.
            if (text !== _clues_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTSIDE */ .ov && (this.parts.has(index) || this.isPattern(index, end)))
                return [];
            return [[index, { kind: 'path', text, line, isSure: false }]];
        });
    }
}


/***/ }),

/***/ 1736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ linkForeignUsers),
/* harmony export */   m: () => (/* binding */ SYSTEM_TESTS)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5677);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(365);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5905);



const SPAWNS = /child_process|execa|tinyexec|-spawn|shelljs|['"]zx['"]|(Bun|Deno)\.|subprocess|os\.(system|popen)|pexpect|os\/exec|process::|assert_cmd|ProcessBuilder/;
const SYSTEM_TESTS = ['integration', 'e2e', 'smoke'];
async function linkForeignUsers(facts, catalog, tree, products) {
    const { ecosystem, libraries, programs, launch } = products;
    const isForeign = (other) => other !== undefined && other !== ecosystem;
    const all = (name, nodes) => facts.group(`${ecosystem}-${name}`, `the ${ecosystem} ${name}`, (id) => {
        for (const to of nodes)
            facts.depend(id, { to, kind: 'includes' }, { passive: true });
    });
    const allPrograms = () => all('programs', [...programs.values()].flat());
    for (const entry of catalog.entries) {
        const { check } = entry;
        const languages = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemsOfCheck */ .L6)(entry, tree).filter(isForeign);
        if (languages.length === 0)
            continue;
        for (const language of check.type === 'lint' ? [] : languages) {
            const nodes = libraries.filter(({ users }) => users?.includes(language) ?? true).map(({ node }) => node);
            if (nodes.length > 0)
                check.uses.push({ to: all(`libraries for ${language}`, nodes), kind: 'may load' });
        }
        if (programs.size > 0 && SYSTEM_TESTS.includes(check.type))
            check.uses.push({ to: allPrograms(), kind: 'may run' });
    }
    if (programs.size === 0)
        return;
    const names = new RegExp(`(?:["'\`/]|\\b(?:run|exec|npx|&&) )(${[...programs.keys()].map(_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt).join('|')})(?=["'\` ]|\\.exe)`, 'g');
    const sources = tree.paths.filter((path) => isForeign((0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path)) && tree.isFile(path));
    await tree.load(sources);
    for (const path of sources) {
        const text = tree.text(path);
        if (!SPAWNS.test(text))
            continue;
        const named = [...text.matchAll(names)].flatMap(([, name = '']) => programs.get(name) ?? []);
        for (const to of launch?.test(text) ? [allPrograms()] : named)
            facts.depend(path, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
    }
}


/***/ }),

/***/ 2520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   oL: () => (/* binding */ quotedString),
/* harmony export */   uG: () => (/* binding */ rawString)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5677);
// Splits code of the C family into tokens. Loops stand in for regular expressions, which overflow on long strings.

const WORD = /[\w\u0080-\ufefe]+/y;
const ESCAPE = /\\(?:x([\da-f]{2})|u\{?([\da-f]{4})\}?|(["'\\/]))/gi;
function indexOrEnd(text, wanted, from) {
    const index = text.indexOf(wanted, from);
    return index < 0 ? text.length : index;
}
/** A string that runs to `closer`, with no escapes. */
function rawString(text, start, closer) {
    const end = indexOrEnd(text, closer, start);
    return { content: text.slice(start, end), end: end + closer.length };
}
/** A string with backslash escapes, whose quote is at `at`. */
function quotedString(text, at, spansLines = false) {
    let end = at + 1;
    while (end < text.length && text[end] !== text[at] && (spansLines || text[end] !== '\n'))
        end += text[end] === '\\' ? 2 : 1;
    const content = text
        .slice(at + 1, end)
        .replace(ESCAPE, (_, byte, unit, plain) => plain === undefined ? String.fromCharCode(Number.parseInt(byte ?? unit ?? '', 16)) : plain);
    return { content, end: end + 1 };
}
function blockCommentEnd(text, at, nests = false) {
    if (!nests)
        return indexOrEnd(text, '*/', at + 2) + 2;
    let end = at + 2;
    for (let depth = 1; depth > 0 && end < text.length;) {
        const step = text.startsWith('/*', end) ? 1 : text.startsWith('*/', end) ? -1 : 0;
        depth += step;
        end += step === 0 ? 1 : 2;
    }
    return end;
}
class Code {
    tokens = [];
    comments = [];
    /** Reading ends before the first word for which `stopsAt` holds. */
    constructor(text, syntax, stopsAt) {
        const { tokens } = this;
        const lineAt = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .LX)(text);
        const open = [];
        let [line, lineEnd] = [1, -1];
        for (let at = 0; at < text.length;) {
            const char = text.charAt(at);
            if (char <= ' ' || char === '\ufeff') {
                at++;
                continue;
            }
            if (at > lineEnd)
                [line, lineEnd] = [lineAt(at), indexOrEnd(text, '\n', at)];
            if (char === '/' && (text[at + 1] === '/' || text[at + 1] === '*')) {
                const end = text[at + 1] === '/' ? lineEnd : blockCommentEnd(text, at, syntax.nestsComments);
                this.comments.push({ text: text.slice(at, end), line, before: tokens.length });
                at = end;
                continue;
            }
            const literal = syntax.literalAt(text, at);
            WORD.lastIndex = at;
            if (literal) {
                const { content } = literal;
                tokens.push({ kind: content === undefined ? 'mark' : 'string', text: content ?? "'", line });
                at = literal.end;
            }
            else if (WORD.test(text)) {
                const word = text.slice(at, WORD.lastIndex);
                if (stopsAt?.(word))
                    break;
                tokens.push({ kind: 'word', text: word, line });
                at += word.length;
            }
            else {
                const token = { kind: 'mark', text: char, line };
                const opener = ')]}'.includes(char) ? open.pop() : undefined;
                if (opener)
                    opener.close = tokens.length;
                if ('([{'.includes(char))
                    open.push(token);
                tokens.push(token);
                at++;
            }
        }
        for (const opener of open)
            opener.close = tokens.length;
    }
    /** The word or mark at an index. Empty for a string, so that its content is never taken for code. */
    at(index) {
        const token = this.tokens[index];
        return token && token.kind !== 'string' ? token.text : '';
    }
    stringAt(index) {
        const token = this.tokens[index];
        return token?.kind === 'string' ? token.text : undefined;
    }
    isWord(index) {
        return this.tokens[index]?.kind === 'word';
    }
    lineOf(index) {
        return this.tokens[index]?.line ?? 0;
    }
    reads(index, ...texts) {
        return texts.every((text, offset) => this.at(index + offset) === text);
    }
    /** The index that follows a token, or all that a bracket holds. */
    after(index) {
        return (this.tokens[index]?.close ?? index) + 1;
    }
    /** What the commas in a bracket separate. */
    items(open) {
        const close = this.after(open) - 1;
        const spans = [];
        let start = open + 1;
        for (let index = start; index < close; index = this.after(index)) {
            if (this.at(index) !== ',')
                continue;
            spans.push([start, index]);
            start = index + 1;
        }
        return start < close ? [...spans, [start, close]] : spans;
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

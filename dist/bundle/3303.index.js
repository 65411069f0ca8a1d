"use strict";
exports.id = 3303;
exports.ids = [3303];
exports.modules = {

/***/ 32870:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D2: () => (/* binding */ describeUnreadable),
/* harmony export */   K3: () => (/* binding */ memberGlobs),
/* harmony export */   PX: () => (/* binding */ readManifests),
/* harmony export */   gm: () => (/* binding */ DEPENDENCY_SORTS),
/* harmony export */   m4: () => (/* binding */ PNPM_SETTINGS)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54959);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98411);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5636);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67794);
// What a package.json, and the workspace files beside it, say.





function describeUnreadable({ path, error }) {
    return `${path} cannot be read: ${error}.`;
}
/** Where a name is under several, the last one's range holds. */
const DEPENDENCY_SORTS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];
const PNPM_SETTINGS = 'pnpm-workspace.yaml';
function textFields(value) {
    return Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .tableAt */ .af)(value)).filter((entry) => typeof entry[1] === 'string');
}
function manifestIn(path, bytes) {
    const { value: fields, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTable */ .fO)((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(bytes, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CONFIG_BYTES */ .GW, _json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF));
    return {
        path,
        folder: (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path),
        name: typeof fields?.['name'] === 'string' ? fields['name'] : undefined,
        fields,
        error,
        scripts: Object.fromEntries(textFields(fields?.['scripts'])),
        dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort]))),
    };
}
async function readManifests(tree) {
    const paths = tree.named('package.json').filter((path) => tree.isFile(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(path));
    await tree.load(paths);
    return paths.map((path) => tree.derive(path, manifestIn));
}
/** A member's folder may be written as `./packages/*`, `/packages/*` or `packages/*` with a last slash. */
function manifestGlob(written) {
    return `${written.replace(/^(!?)\.?\/+/, '$1').replace(/\/$/, '')}/package.json`;
}
/** Globs, from the manifest's folder, for the manifests of its workspace's members. */
async function memberGlobs(tree, { folder, fields }) {
    const declared = fields?.['workspaces'];
    const lists = [typeof declared === 'string' || Array.isArray(declared) ? declared : (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .tableAt */ .af)(declared)['packages']];
    const unreadable = [];
    const files = [PNPM_SETTINGS, 'lerna.json'].map((name) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, name));
    for (const path of files.filter((file) => tree.isFile(file))) {
        const { value, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTable */ .fO)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === PNPM_SETTINGS ? await (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlReading */ .sc)(tree, path) : (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReading */ .bZ)(tree, path));
        if (value)
            lists.push(value['packages']);
        else
            unreadable.push({ path, error });
    }
    return { globs: (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsIn */ .Mr)(lists).map(manifestGlob), unreadable };
}


/***/ }),

/***/ 73558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ LOCKFILES),
/* harmony export */   aR: () => (/* binding */ Workspace),
/* harmony export */   bm: () => (/* binding */ likelyCommands),
/* harmony export */   ln: () => (/* binding */ isLocked)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54959);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66270);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5636);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32870);
// The repository's package.json files, and how they relate.







const LOCKFILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'package-lock.json': 'npm',
    'npm-shrinkwrap.json': 'npm',
};
function isLocked(tree, folder) {
    return Object.keys(LOCKFILES).some((name) => tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, name)));
}
const TOOLING = /config|preset|lint|prettier|tool|script|build/;
const PATH_RANGE = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?[/\\].*)$/;
const ALIAS_RANGE = /^(?:workspace|npm):(@?[^@]+)@/;
/** The commands that a package may bring, going by its name: `@babel/cli` brings `babel`. */
function likelyCommands(name) {
    return name.replace(/-cli$/, '').split(/[@/]/);
}
class Workspace {
    tree;
    manifests;
    roots;
    unreadable;
    byFolder = new Map();
    byName = new Map();
    projectManifests;
    chains = new Map();
    needs = new Map();
    outsideNames = new Set();
    /** The names that some manifest gives to a path, or to another package. */
    redirected = new Set();
    commands = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => {
        const names = [...this.outsideNames].filter((name) => !name.startsWith('@types/'));
        return new Set(names.flatMap(likelyCommands));
    });
    withBins = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => this.manifests.filter(({ fields }) => fields?.['bin'] !== undefined));
    constructor(tree, manifests, 
    /** Each workspace member's root. */
    roots, 
    /** Files that say which packages there are and what they are called, and that cannot be read. */
    unreadable) {
        this.tree = tree;
        this.manifests = manifests;
        this.roots = roots;
        this.unreadable = unreadable;
        for (const manifest of manifests) {
            this.byFolder.set(manifest.folder, manifest);
            if (manifest.name !== undefined)
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .append */ .BC)(this.byName, manifest.name, manifest);
            for (const [name, range] of manifest.dependencies) {
                this.outsideNames.add(name);
                if (PATH_RANGE.test(range) || ALIAS_RANGE.test(range))
                    this.redirected.add(name);
            }
        }
    }
    static of = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoizedBy */ .IJ)((tree) => Workspace.read(tree));
    static async read(tree) {
        const manifests = await (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifests */ .PX)(tree);
        const roots = new Map();
        const unreadable = [];
        for (const root of manifests) {
            const members = await (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .memberGlobs */ .K3)(tree, root);
            if (!(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(root.path))
                unreadable.push(...members.unreadable);
            if (members.globs.length === 0)
                continue;
            const isMember = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(members.globs);
            for (const manifest of manifests) {
                if (manifest !== root && isMember((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root.folder, manifest.path)))
                    roots.set(manifest, root);
            }
        }
        for (const manifest of manifests) {
            const { path, folder, error } = manifest;
            // Any other may be a template, which is not JSON until it is filled in.
            const isInstalledFrom = folder === '' || roots.has(manifest) || (isLocked(tree, folder) && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(path));
            if (error !== undefined && isInstalledFrom)
                unreadable.push({ path, error });
        }
        return new Workspace(tree, manifests, roots, unreadable);
    }
    at(folder) {
        return this.byFolder.get(folder);
    }
    nearest(folder) {
        return this.above(folder)[0];
    }
    /** The manifests at and above a folder, nearest first. */
    above(folder) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(this.chains, folder, () => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder)
            .map((ancestor) => this.at(ancestor))
            .filter((manifest) => manifest !== undefined));
    }
    /** Manifests that stand for a package, and not for a test's input or a mere `{ "type": "module" }`. */
    projects() {
        this.projectManifests ??= this.manifests.filter((manifest) => {
            const isMarker = manifest.name === undefined && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
            return this.roots.has(manifest) || (!(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) && !isMarker);
        });
        return [...this.projectManifests];
    }
    /** The repository's own packages that `name` may mean, seen from `folder`. */
    packagesNamed(name, folder) {
        // A fixture that borrows a real package's name stands for it only among its fellow fixtures.
        const named = (this.byName.get(name) ?? []).filter((manifest) => this.roots.has(manifest) || !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(`${folder}/`));
        if (!this.redirected.has(name))
            return named;
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...this.above(folder).flatMap((manifest) => this.linkedAs(name, manifest)), ...named]);
    }
    /** The packages that a manifest's range for `name` points at, by a path or by another name. */
    linkedAs(name, { folder, dependencies }) {
        const range = dependencies.get(name) ?? '';
        const [path] = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(PATH_RANGE.exec(range)?.slice(1));
        const place = path === undefined ? undefined : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .joinPath */ .uJ)(folder, path);
        const linked = place === undefined ? undefined : this.at(place);
        return linked ? [linked] : (this.byName.get(ALIAS_RANGE.exec(range)?.[1] ?? '') ?? []);
    }
    packagesMatching(pattern) {
        return [...this.byName].flatMap(([name, manifests]) => (pattern.test(name) ? manifests : []));
    }
    /** Whether some manifest lists `name` as a dependency. Hoisting lets any package use it. */
    declares(name) {
        return this.outsideNames.has(name);
    }
    /** Whether a dependency may bring a command of this name. */
    mayProvide(command) {
        return this.commands().has(command);
    }
    /** The packages that it depends on, and the shared tooling that the manifests above it bring in for all. */
    needsOf(manifest) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(this.needs, manifest, () => {
            const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
            const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
            const needed = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(names.flatMap((name) => this.packagesNamed(name, manifest.folder)));
            return needed.filter((other) => other !== manifest);
        });
    }
    /** The scripts behind a command that one of the repository's packages provides. */
    binsNamed(name) {
        return this.withBins().flatMap(({ folder, fields, name: packageName }) => {
            const bin = fields?.['bin'];
            const target = typeof bin === 'string' && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(packageName ?? '') === name ? bin : (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_6__/* .tableAt */ .af)(bin)[name];
            return (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(target).flatMap((path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .joinPath */ .uJ)(folder, path) ?? []);
        });
    }
    managerAt(folder) {
        for (const ancestor of (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder)) {
            const [declared] = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsAt */ .kp)(this.at(ancestor)?.fields?.['packageManager']);
            const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
            const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(ancestor, name)))?.[1];
            const manager = named ?? locked ?? (this.tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(ancestor, _manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .PNPM_SETTINGS */ .m4)) ? 'pnpm' : undefined);
            if (manager)
                return manager;
        }
        return 'npm';
    }
}


/***/ }),

/***/ 5452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ isDelegation),
/* harmony export */   C5: () => (/* binding */ runsInstallScripts),
/* harmony export */   Jz: () => (/* binding */ isForPeople),
/* harmony export */   Lc: () => (/* binding */ expandLine),
/* harmony export */   TN: () => (/* binding */ MANAGERS),
/* harmony export */   _5: () => (/* binding */ expandScript),
/* harmony export */   d4: () => (/* binding */ installScriptsOf),
/* harmony export */   kw: () => (/* binding */ scriptsCalled),
/* harmony export */   v_: () => (/* binding */ INSTALL_SCRIPTS)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52434);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67794);
// What a package's scripts come down to, through the other scripts that they call.



/** The scripts that installing runs. Their hooks run even where they themselves are missing. */
const INSTALL_SCRIPTS = ['pnpm:devPreinstall', 'install', 'prepublish', 'prepare', 'dependencies'];
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const DEEPEST_CALL = 4;
const withHooks = (name) => [`pre${name}`, name, `post${name}`];
/** The scripts of this package that installing it runs. */
function installScriptsOf({ scripts }) {
    return INSTALL_SCRIPTS.flatMap(withHooks).filter((name) => Object.hasOwn(scripts, name));
}
/** Whether a package manager installs here, and runs those scripts. Yarn does so with no subcommand too. */
function runsInstallScripts([program = '', ...words]) {
    if (!MANAGERS.includes(program) || words.includes('--ignore-scripts'))
        return false;
    const operands = words.filter((word, at) => !word.startsWith('-') && words[at - 1] !== '--cwd');
    return (operands.some((word) => /^(i|ci|c?it|(clean-)?install(-(ci-)?test)?|rebuild)$/.test(word)) ||
        (program === 'yarn' && operands.every((word) => /^\d+$/.test(word))));
}
/** The scripts of the same package that a command runs. */
function scriptsCalled({ words: [program = '', ...words] }, { scripts }) {
    const all = Object.keys(scripts);
    const named = (word) => {
        const prefix = /^\/\^([\w:-]+)(?:\.\*)?\/$|^(?:npm:)?([\w:-]*)\*+$/
            .exec(word)
            ?.slice(1)
            .find((group) => group !== undefined);
        return all.filter((name) => (prefix === undefined ? name === word.replace(/^npm:/, '') : name.startsWith(prefix)));
    };
    if (['run-s', 'run-p', 'npm-run-all', 'concurrently'].includes(program))
        return { names: words.flatMap(named), args: [] };
    if (![...MANAGERS, 'node'].includes(program) || isDelegation([program, ...words]))
        return { names: [], args: [] };
    const at = words.findIndex((word) => !word.startsWith('-') && word !== 'run' && word !== 'run-script');
    const runsScript = program === 'node' ? words.includes('--run') : program !== 'bun' || words.includes('run');
    return { names: runsScript ? named(words[at] ?? '') : [], args: words.slice(at + 1).filter((word) => word !== '--') };
}
/** Whether a command hands a task on to the workspace's packages. */
function isDelegation([program = '', ...words]) {
    if (['turbo', 'nx', 'lerna', 'lage', 'wsrun', 'rush', 'moon'].includes(program))
        return true;
    const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
    return (MANAGERS.includes(program) &&
        own.some((word) => /^(-r|-w|-ws|-F|--(filter|workspaces?|recursive)(=.*)?|workspaces?)$/.test(word)));
}
/** Writes out one package's scripts. Where they go too deep or multiply, the call stays, as an unknown program. */
class Expansion {
    manifest;
    callsLeft = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SCRIPT_CALLS */ .fe;
    constructor(manifest) {
        this.manifest = manifest;
    }
    line(line, callers) {
        return (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .Kf)(line).flatMap((command) => {
            if (callers.length > 2 * DEEPEST_CALL || this.callsLeft <= 0)
                return [command];
            const { names, args } = scriptsCalled(command, this.manifest);
            const fresh = names.filter((name) => !callers.includes(name));
            this.callsLeft -= fresh.length;
            if (fresh.length === 0)
                return [command];
            return fresh.flatMap((name) => this.script(name, callers, args).map(({ env, words }) => ({ env: { ...command.env, ...env }, words })));
        });
    }
    script(name, callers, args = []) {
        const { scripts } = this.manifest;
        return withHooks(name)
            .filter((script) => Object.hasOwn(scripts, script) && !callers.includes(script))
            .flatMap((script) => this.line(scripts[script] ?? '', [...callers, name, script]).map((command, index, { length }) => script === name && index === length - 1 ? { ...command, words: [...command.words, ...args] } : command));
    }
}
/** The commands that a line comes down to, with the package's own scripts and their hooks written out. */
function expandLine(line, manifest) {
    return manifest ? new Expansion(manifest).line(line, []) : (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .Kf)(line);
}
const expanded = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizedByKey */ .lH)((manifest, name) => new Expansion(manifest).script(name, []));
function expandScript(name, manifest) {
    return expanded(manifest, name);
}
/** A script that repeats another for use at a keyboard. */
function isForPeople(name) {
    return /watch|dev|debug|\bui\b|update|cov/.test(name);
}


/***/ }),

/***/ 52434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   N5: () => (/* binding */ commandsFrom),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   Rf: () => (/* binding */ ENV_SETTERS),
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   kX: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33859);

const ENV_SETTERS = ['env', 'cross-env'];
function commandOf(tokens) {
    const env = {};
    let first = 0;
    for (const token of tokens) {
        const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(token) ?? [];
        if (name !== undefined)
            env[name] = value;
        else if (!ENV_SETTERS.includes(token))
            break;
        first++;
    }
    return { env, words: tokens.slice(first) };
}
/** `npx -c` runs a line with the package's commands on the PATH. */
function withoutNpxCall(command) {
    const [program, ...words] = command.words.filter((word) => word !== '--no-install');
    const [flag, line = ''] = words;
    if (program !== 'npx' || flag !== '-c' || words.length !== 2)
        return [command];
    return commandsOf(line).map(({ env, words: inner }) => ({ env: { ...command.env, ...env }, words: inner }));
}
/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
function commandsOf(line) {
    return commandsFrom((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWords */ .CH)(line));
}
function commandsFrom(split) {
    return split
        .map(commandOf)
        .flatMap(withoutNpxCall)
        .filter(({ words }) => words.length > 0);
}
/** The name by which a program is known, whatever path or extension it is called with. */
function programName(word) {
    return word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).replace(/\.(c?js|mjs|cmd|exe)$/, '');
}
/** Double quotes mean the same to sh and to cmd.exe. */
function shellLine(words) {
    return words
        .map((word) => /^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["$`]|\\(?![^"\\$`\n])/g, '\\$&')}"`)
        .join(' ');
}


/***/ }),

/***/ 33859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ shellWords),
/* harmony export */   dh: () => (/* binding */ shellTokens)
/* harmony export */ });
/* unused harmony export MAX_SHELL_DEPTH */
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
// Splits shell text into the words of its simple commands. It expands nothing: what a shell would compute is `ANY`.

/** Command substitutions, expansions and here-documents inside one another. */
const MAX_SHELL_DEPTH = 50;
const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /&&|\|\||[\n;&|()]/y;
const HERE_DOCUMENT = /\d?<<(?!<)-?[ \t]*/y;
const OUTPUT = /(?:\d?>[>&|]?|&>>?|\d?<&)[ \t]*/y;
/** The file that is read stays among the words, since the command depends on it. */
const INPUT = /\d?<+/y;
const WORD_END = /[\s;&|()<>]/;
const BARE = /[^\s;&|()<>'"`$\\]+/y;
/** To sh, a backslash before a letter does nothing, so whoever wrote one meant a path on Windows. */
const WINDOWS_PATH = /[\w.@=*/-]+\\\w[\w.@*/\\-]*(?<!\\)(?![^\s;&|)])/y;
const VARIABLE = /[A-Za-z_]\w*|[\d*@#?$!-]/y;
class Unclosed extends Error {
}
class Splitter {
    text;
    commands;
    depth;
    at = 0;
    constructor(text, commands, depth) {
        this.text = text;
        this.commands = commands;
        this.depth = depth;
    }
    /** Reads to the end, or past the bracket that closes a `$(`. A substitution comes before the command that holds it. */
    list(isSubstitution = false) {
        const delimiters = [];
        let words = [];
        let brackets = 0;
        if (isSubstitution)
            this.commands.push('(');
        while (this.at < this.text.length) {
            if (this.take(BLANK))
                continue;
            if (this.take(HERE_DOCUMENT))
                delimiters.push(this.word());
            else if (this.take(OUTPUT))
                this.word();
            else if (!this.take(INPUT)) {
                const separator = this.take(SEPARATOR);
                if (!separator) {
                    words.push(this.word());
                    continue;
                }
                if (words.length > 0)
                    this.commands.push(words);
                this.commands.push(separator);
                words = [];
                if (separator === '\n')
                    for (const delimiter of delimiters.splice(0))
                        this.hereDocument(delimiter);
                if (separator === '(')
                    brackets++;
                if (separator === ')' && --brackets < 0 && isSubstitution)
                    return;
            }
        }
        if (words.length > 0)
            this.commands.push(words);
    }
    take(pattern) {
        pattern.lastIndex = this.at;
        const taken = pattern.exec(this.text)?.[0] ?? '';
        this.at += taken.length;
        return taken;
    }
    /** The text up to `closer`, which is passed over. */
    until(closer) {
        const end = this.text.indexOf(closer, this.at);
        if (end < 0)
            throw new Unclosed();
        const taken = this.text.slice(this.at, end);
        this.at = end + 1;
        return taken;
    }
    nested(read) {
        if (++this.depth > MAX_SHELL_DEPTH)
            throw new RangeError('it nests too deeply');
        read();
        this.depth--;
        return _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
    }
    /** A shell may be what reads it, so its lines count as commands. */
    hereDocument(delimiter) {
        while (this.at < this.text.length) {
            const line = this.take(/[^\n]*\n?/y);
            if (line.trim() === delimiter)
                return;
            this.nested(() => split(line, this.commands, this.depth));
        }
    }
    word() {
        let word = this.take(WINDOWS_PATH).replaceAll('\\', '/');
        while (this.at < this.text.length && !WORD_END.test(this.text.charAt(this.at))) {
            if (this.take(/\$?'/y))
                word += this.until("'");
            else if (this.take(/"/y))
                word += this.quoted('"');
            else if (this.take(/\\\r?\n/y))
                continue;
            else
                word += this.take(BARE) || this.take(/\\[^]/y).slice(1) || this.special();
        }
        return word;
    }
    /** Inside double quotes, or the braces of `${…}`. */
    quoted(closer) {
        let text = '';
        while (this.text[this.at] !== closer) {
            if (this.at >= this.text.length)
                throw new Unclosed();
            if (!this.take(/\\\r?\n/y))
                text += this.take(/[^"}`$\\]+/y) || this.take(/\\["`$\\]/y).slice(1) || this.special();
        }
        this.at++;
        return text;
    }
    /** An expansion, or else one character that stands for itself. */
    special() {
        const sign = this.text.charAt(this.at++);
        if (sign === '`')
            return this.nested(() => split(this.until('`'), this.commands, this.depth));
        if (sign !== '$')
            return sign;
        if (this.take(/\(/y))
            return this.nested(() => this.list(true));
        if (this.take(/\{/y))
            return this.nested(() => this.quoted('}'));
        return this.take(VARIABLE) ? _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : sign;
    }
}
function split(text, commands, depth) {
    const known = commands.length;
    try {
        new Splitter(text, commands, depth).list();
    }
    catch (error) {
        if (!(error instanceof Unclosed))
            throw error;
        // It is one line of many, or is meant for cmd.exe. Its words still count.
        commands.length = known;
        new Splitter(text.replace(/['"`]|(?<=\$)\{/g, ' '), commands, depth).list();
    }
}
/** Text that nests too deeply is one command whose name is not known. */
function shellTokens(text) {
    const commands = [];
    try {
        split(text, commands, 0);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return [[_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4]];
    }
    return commands;
}
function shellWords(text) {
    return shellTokens(text).filter((token) => typeof token !== 'string');
}


/***/ })

};
;
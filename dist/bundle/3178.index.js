"use strict";
exports.id = 3178;
exports.ids = [3178,8458];
exports.modules = {

/***/ 64733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ usesPlaceholder),
/* harmony export */   UL: () => (/* binding */ needsFileList),
/* harmony export */   Yb: () => (/* binding */ EACH_PACKAGE_FOLDER),
/* harmony export */   aW: () => (/* binding */ isDivisible),
/* harmony export */   hB: () => (/* binding */ writesReport),
/* harmony export */   j_: () => (/* binding */ PLACEHOLDER_PATTERN),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   ns: () => (/* binding */ openQuote)
/* harmony export */ });
const PLACEHOLDERS = ['files', 'junit', 'reporters', 'package', 'path'];
/** `{files}` and its kin, but not the shell's `${files}`. */
const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');
/** As a suite's `cwd`: the command runs once in each package that has checks to run. */
const EACH_PACKAGE_FOLDER = '{package}';
/** Whether the command can be told which of the suite's checks to run. */
function isDivisible({ run = '', cwd }) {
    return (cwd === EACH_PACKAGE_FOLDER || ['files', 'package', 'path'].some((word) => usesPlaceholder(run, word)));
}
function usesPlaceholder(command, placeholder) {
    return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}
const LOOP = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/;
const INTERPRETER = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/;
/** Whether the files go to a loop or an interpreter, which find none by themselves. Any other program may. */
function needsFileList({ run = '' }) {
    return LOOP.test(run) || INTERPRETER.test(run);
}
/** Whether the command is expected to leave a JUnit report. */
function writesReport({ run = '', env, junit }) {
    const asks = (text) => usesPlaceholder(text, 'junit') || usesPlaceholder(text, 'reporters');
    return junit !== undefined || [run, ...Object.values(env ?? {})].some(asks);
}
/** The quote that is open at the end of `text`, and where it opened. cmd.exe knows only double quotes. */
function openQuote(text, shell = 'sh') {
    const tokens = shell === 'cmd' ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.?|[^"\\])*("|$)/gs;
    const last = [...text.matchAll(tokens)].at(-1);
    return last && (last[1] ?? last[2]) === '' ? { quote: last[0].charAt(0), at: last.index } : undefined;
}


/***/ }),

/***/ 30071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ lockedClosure),
/* harmony export */   f: () => (/* binding */ resolvedIdentity)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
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
function identitiesOf(tree, keys) {
    return keys.map((key) => tree.get(key)?.identity ?? key).sort();
}
/** Most packages are in many closures, so each one's digest is made once for its tree. */
const digestOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizedByKey */ .lH)((tree, key) => (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([identitiesOf(tree, [key]), identitiesOf(tree, tree.get(key)?.needs ?? [])])));
/** Equal for two lockfiles exactly when `roots` resolve to the same packages, joined in the same way. */
function resolvedIdentity(tree, roots) {
    const links = [...lockedClosure(tree, roots)].map((key) => digestOf(tree, key));
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)([identitiesOf(tree, roots), [...new Set(links)].sort().join('')]);
}


/***/ }),

/***/ 71691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Expressions)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16128);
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
        this.values.set(index, value && { text: (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)(value.text), end: value.end });
        return this.values.get(index);
    }
    textOf(span) {
        const value = span && this.valueAt(span[0]);
        if (!value)
            return _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
        return value.end < span[1] ? value.text + _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : value.text;
    }
    /** The text of an expression that goes into a longer one. */
    part(span) {
        if (span)
            this.absorb(span[0]);
        return this.textOf(span);
    }
    /** Keeps a value from being taken for a path of its own. */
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
            if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .asksForRoot */ .Sp)(text))
                return [[index, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .rootSearch */ .Vs)(line)]];
            // A temporary file counts even as a part, since it shows where a computed read may lead.
            if (text !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB && (this.parts.has(index) || this.isPattern(index, end)))
                return [];
            return [[index, { kind: 'string', text, line }]];
        });
    }
}


/***/ }),

/***/ 97402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ scanner)
/* harmony export */ });
/* unused harmony export MAX_SOURCE_BYTES */
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81888);

const MAX_SOURCE_BYTES = 32 * 2 ** 20;
/**
 * Makes a reader of source files, through symbolic links, that scans each blob once however many commits are planned.
 * `scan` gets no text for a file that is too large.
 */
function scanner(scan) {
    const read = (path, bytes) => scan(bytes.length > MAX_SOURCE_BYTES ? undefined : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes), path);
    return (tree, path) => {
        if (tree.isFile(path))
            return tree.derive(path, read);
        const target = tree.follow(path).path;
        return tree.isFile(target) ? read(path, tree.bytes(target)) : scan('', path);
    };
}


/***/ }),

/***/ 73178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/checks.js
var checks = __webpack_require__(76999);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var formats_tables = __webpack_require__(54959);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/foreign.js
var foreign = __webpack_require__(70572);
// EXTERNAL MODULE: ./.build/evidence/graph/builder.js
var builder = __webpack_require__(36234);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var files_folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/util/formats/toml.js
var toml = __webpack_require__(8458);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/manifest.js
// Cargo.toml, with what it inherits from its workspace filled in.



const DEPENDENCY_TABLE = /^(dev[-_]|build[-_])?dependencies$/;
function dependencyOf(folder, alias, written, own = {}) {
    const { path, ...fields } = typeof written === 'string' ? { version: written } : (0,formats_tables/* tableAt */.af)(written);
    const features = [...(0,formats_tables/* stringsAt */.kp)(fields, 'features'), ...(0,formats_tables/* stringsAt */.kp)(own, 'features')].sort();
    const place = (0,files_folders/* placeFrom */.aQ)(folder, path);
    return {
        name: (0,formats_tables/* stringsAt */.kp)(fields, 'package')[0] ?? alias,
        folder: place,
        fields: { ...fields, own: { ...own, features: undefined }, features, path: place ?? path },
    };
}
function dependenciesOf({ folder, table }, workspace) {
    const shared = (0,formats_tables/* tableAt */.af)(workspace.table, 'workspace', 'dependencies');
    const targets = [['', table], ...Object.entries((0,formats_tables/* tableAt */.af)(table, 'target'))];
    return targets.flatMap(([target, tables]) => Object.entries((0,formats_tables/* tableAt */.af)(tables))
        .filter(([kind]) => DEPENDENCY_TABLE.test(kind))
        .flatMap(([kind, listed]) => Object.entries((0,formats_tables/* tableAt */.af)(listed)).map(([alias, written]) => ({
        key: `${target} ${kind} ${alias}`,
        isForTests: kind.startsWith('dev'),
        ...((0,formats_tables/* valueAt */.fK)(written, 'workspace') === true
            ? dependencyOf(workspace.folder, alias, shared[alias], (0,formats_tables/* tableAt */.af)(written))
            : dependencyOf(folder, alias, written)),
    }))));
}
/** What `[patch]`, `[replace]` and a config's `paths` put in place of outside packages. One that leaves the repository has no folder. */
function patchesOf({ folder, table }) {
    const entries = [...Object.values((0,formats_tables/* tableAt */.af)(table, 'patch')), table['replace']].flatMap((each) => Object.entries((0,formats_tables/* tableAt */.af)(each)));
    return [
        ...entries.flatMap(([name, entry]) => (0,formats_tables/* stringsAt */.kp)(entry, 'path').map((path) => ({ name, folder: (0,files_folders/* placeFrom */.aQ)(folder, path) }))),
        ...(0,formats_tables/* stringsAt */.kp)(table, 'paths').map((path) => ({ name: (0,util_paths/* nameOf */.Vb)(path), folder: (0,files_folders/* placeFrom */.aQ)(folder, path) })),
    ];
}
function packageFields({ table }, workspace) {
    const shared = (0,formats_tables/* tableAt */.af)(workspace.table, 'workspace', 'package');
    return Object.fromEntries(Object.entries((0,formats_tables/* tableAt */.af)(table, 'package')).map(([key, value]) => [
        key,
        (0,formats_tables/* valueAt */.fK)(value, 'workspace') === true ? shared[key] : value,
    ]));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/crates.js
// The crates of a tree, and the workspaces that they belong to.









const manifestPath = (folder) => (0,util_paths/* inFolder */._z)(folder, 'Cargo.toml');
/** Its README and licence, which may be the workspace's. */
function describingFiles({ folder, table, fields, workspace }) {
    return ['readme', 'license-file'].flatMap((key) => {
        const home = (0,formats_tables/* valueAt */.fK)(table, 'package', key, 'workspace') === true ? workspace.folder : folder;
        const isImplied = key === 'readme' && typeof fields[key] !== 'string';
        const names = isImplied ? ['README.md', 'README.txt', 'README'] : (0,formats_tables/* stringsAt */.kp)(fields, key);
        return names.flatMap((name) => (0,files_folders/* placeFrom */.aQ)(home, name) ?? []);
    });
}
function listed({ folder, table }, key) {
    return (0,formats_tables/* stringsAt */.kp)(table, 'workspace', key).flatMap((written) => (0,files_folders/* placeFrom */.aQ)(folder, written) ?? []);
}
/** A member's glob names its very folder, and none below it. */
function isNamedMember(workspace, folder) {
    const patterns = (0,formats_tables/* stringsAt */.kp)(workspace.table, 'workspace', 'members');
    const globs = patterns.flatMap((pattern) => (0,files_folders/* placeFrom */.aQ)((0,glob/* escapeGlob */.yk)(workspace.folder), pattern) ?? []);
    return (0,glob/* matcher */.jN)(globs.map((glob) => (0,util_paths/* inFolder */._z)(glob, 'Cargo.toml')))(manifestPath(folder));
}
function isExcluded(workspace, folder) {
    const covers = (paths) => paths.some((path) => (0,util_paths/* isWithin */.UO)(path, folder));
    return (covers(listed(workspace, 'exclude')) &&
        !covers(listed(workspace, 'members').filter((path) => path !== workspace.folder)));
}
class Crates {
    tree;
    manifests = new Map();
    all = new Map();
    /** By its folder, what is wrong with a manifest that cannot be read. */
    errors = new Map();
    /** The crates that Cargo can test where they lie. */
    testable = new Set();
    constructor(tree, paths) {
        this.tree = tree;
        for (const path of paths) {
            const folder = (0,util_paths/* folderOf */.yS)(path);
            const { value: table, error } = (0,toml.parseToml)((0,linked_files/* textBehind */.W5)(tree, path));
            // `[project]` is an old name of `[package]`.
            const { project, ...rest } = table ?? {};
            if (table)
                this.manifests.set(folder, { folder, table: { package: project, ...rest } });
            else
                this.errors.set(folder, `${path} ${error}.`);
        }
        for (const manifest of this.manifests.values()) {
            const workspace = this.workspaceOf(manifest);
            const fields = packageFields(manifest, workspace);
            const [name] = (0,formats_tables/* stringsAt */.kp)(fields, 'name');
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
    static read = (0,collections/* memoizedBy */.IJ)(async (tree) => {
        const isVendored = (path) => tree.has((0,util_paths/* inFolder */._z)((0,util_paths/* folderOf */.yS)(path), '.cargo-checksum.json'));
        const paths = tree.named('Cargo.toml').filter((path) => !isVendored(path) && !/(^|\/)node_modules\//.test(path));
        await tree.load(paths);
        return new Crates(tree, paths);
    });
    workspaceOf(manifest) {
        const { folder, table } = manifest;
        if (table['workspace'] !== undefined)
            return manifest;
        const named = (0,files_folders/* placeFrom */.aQ)(folder, (0,formats_tables/* valueAt */.fK)(table, 'package', 'workspace'));
        const candidates = (named === undefined ? (0,util_paths/* foldersUpFrom */.tD)(folder) : [named]).flatMap((above) => this.manifests.get(above) ?? []);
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
    named(name) {
        return [...this.all.values()].filter((crate) => crate.name === name);
    }
    /** The crate that a folder lies in. */
    nearest(folder) {
        return (0,files_folders/* nearestIn */.Or)(this.all, folder);
    }
    /** The files in a crate's folder, less those of the crates there that have a check and are not among its tests. */
    filesOf(tree, { folder }) {
        return (0,files_folders/* filesWithin */.dl)(tree, folder, (inner) => {
            const crate = this.all.get(inner);
            return crate !== undefined && this.testable.has(crate) && !(0,test_side/* isTestSide */.QO)(`${(0,util_paths/* relativePath */.iZ)(folder, inner)}/`);
        });
    }
    /** A project that is input to another's tests, or a template with blanks. */
    isSample(folder) {
        const outer = (0,util_paths/* foldersUpFrom */.tD)(folder)
            .slice(1)
            .find((above) => this.all.has(above));
        const [name = ''] = (0,formats_tables/* stringsAt */.kp)(this.manifests.get(folder)?.table, 'package', 'name');
        return ((0,test_side/* isFixture */.AQ)(manifestPath(folder)) ||
            /[{$]/.test(name + folder) ||
            (outer !== undefined && (0,test_side/* isTestSide */.QO)((0,util_paths/* relativePath */.iZ)(outer, manifestPath(folder)))));
    }
    /** Whether a workspace counts on the manifest in a folder, or nothing above it could explain it. */
    isNeeded(folder) {
        const above = (0,util_paths/* foldersUpFrom */.tD)(folder)
            .slice(1)
            .flatMap((outer) => this.manifests.get(outer) ?? []);
        return ([...this.testable].some(({ dependencies }) => dependencies.some((dependency) => dependency.folder === folder)) ||
            above.some((workspace) => isNamedMember(workspace, folder) && !isExcluded(workspace, folder)) ||
            (above.length === 0 && !this.isSample(folder) && !/(^|\/)templates?(\/|$)/.test(folder)));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/bindings.js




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
    const lib = (0,formats_tables/* tableAt */.af)(table, 'lib');
    const names = dependencies.filter(({ isForTests }) => !isForTests).map(({ name }) => name);
    const users = names.flatMap((name) => BINDINGS.get(name) ?? []);
    const isNative = (0,formats_tables/* stringsAt */.kp)(lib['crate-type'] ?? lib['crate_type']).some((type) => /^(cdylib|staticlib)$/.test(type));
    if (names.includes('uniffi'))
        return [{ node }];
    if (users.length === 0)
        return isNative ? [{ node }] : [];
    return [files.some((path) => EXPORTS_TO_C.test((0,linked_files/* textBehind */.W5)(tree, path))) ? { node } : { node, users }];
}
function linkPythonImports(facts, tree, { dependencies }, files) {
    for (const path of dependencies.some(({ name }) => name === 'pyo3') ? files : []) {
        for (const [, module = ''] of (0,linked_files/* textBehind */.W5)(tree, path).matchAll(PYTHON_IMPORT)) {
            const stem = module.replaceAll('.', '/');
            for (const ending of [`/${stem}.py`, `/${stem}/__init__.py`]) {
                const named = tree.named(ending.slice(ending.lastIndexOf('/') + 1));
                for (const to of named.filter((file) => `/${file}`.endsWith(ending)))
                    facts.depend(path, { to, kind: 'imports', phase: 'runtime' }, { guess: true });
            }
        }
    }
}
/** A bundler's plugin builds the crate whose manifest is imported, whatever type of crate that names. */
function linkManifestBuilds(facts, crates, graph) {
    for (const { folder, workspace } of crates.all.values()) {
        for (const home of crates.all.has(workspace.folder) ? [folder] : [folder, workspace.folder]) {
            const id = facts.group((0,foreign/* builtFrom */.dF)(manifestPath(home)), `what ${manifestPath(home)} builds`);
            facts.depend(id, { to: graph.node(folder, 'programs'), kind: 'builds' }, { passive: true });
        }
    }
}

// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/effects.js
var effects = __webpack_require__(76378);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/paths.js
var compiled_paths = __webpack_require__(16128);
// EXTERNAL MODULE: ./.build/evidence/effects/listing.js
var listing = __webpack_require__(56563);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/graph.js
// The nodes that stand for crates, the files that their targets start from, and what a call of `cargo` leads to.





/** What dependents build; that with the crate's programs; and those with its tests, examples and benchmarks. */
const PARTS = ['library', 'programs', 'tests'];
const TARGET_FOLDERS = { bin: 'src/bin', test: 'tests', example: 'examples', bench: 'benches' };
function targetsOf(tree, { folder, table }, kind) {
    const declared = (0,formats_tables/* tablesAt */.dy)(table, kind).flatMap(({ name, path }) => {
        const place = (0,files_folders/* placeFrom */.aQ)(folder, path);
        return place === undefined ? [] : [{ name: (0,formats_tables/* stringsAt */.kp)(name)[0] ?? '', path: place }];
    });
    const found = tree
        .children((0,util_paths/* inFolder */._z)(folder, TARGET_FOLDERS[kind]))
        .map((child) => ({
        name: (0,util_paths/* nameOf */.Vb)((0,util_paths/* withoutExtension */.wj)(child)),
        path: (0,util_paths/* extensionOf */.je)(child) === '.rs' ? child : `${child}/main.rs`,
    }));
    return [...declared, ...found].filter(({ path }) => tree.has(path));
}
function programsOf(tree, crate) {
    const path = (0,util_paths/* inFolder */._z)(crate.folder, 'src/main.rs');
    const names = [crate.name, ...(0,formats_tables/* tablesAt */.dy)(crate.table, 'bin').flatMap((bin) => (0,formats_tables/* stringsAt */.kp)(bin, 'name'))];
    return [...targetsOf(tree, crate, 'bin'), ...(tree.has(path) ? names.map((name) => ({ name, path })) : [])];
}
function buildScriptOf(tree, { folder, fields }) {
    const named = fields['build'] === false ? [] : (0,formats_tables/* stringsAt */.kp)(fields['build'] === true ? 'build.rs' : (fields['build'] ?? 'build.rs'));
    return named.flatMap((path) => (0,files_folders/* placeFrom */.aQ)(folder, path) ?? []).filter((path) => tree.has(path));
}
function libraryRootOf({ folder, table }) {
    return (0,files_folders/* placeFrom */.aQ)(folder, (0,formats_tables/* valueAt */.fK)(table, 'lib', 'path')) ?? (0,util_paths/* inFolder */._z)(folder, 'src/lib.rs');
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
    targetsOf([verb = '', ...rest], folder) {
        if (/^(-V|--version|version)$/.test(verb))
            return [];
        const args = (rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest).flatMap((word) => word.split('='));
        const crate = this.crates.all.get(folder);
        const isWide = args.some((word) => !(0,compiled_paths/* isKnown */.qE)(word) || word === '--workspace' || word === '--all');
        if (!/^(run|build|check|test)$/.test(verb) || isWide)
            return undefined;
        const values = (flag) => args.filter((_, index) => flag.test(args[index - 1] ?? ''));
        const part = verb === 'test' || args.includes('--example') ? 'tests' : 'programs';
        const named = [
            ...values(/^(-p|--package)$/).map((name) => this.crates.named(name)[0]),
            ...values(/^--manifest-path$/).map((path) => this.crates.all.get((0,util_paths/* folderOf */.yS)((0,files_folders/* placeFrom */.aQ)(folder, path) ?? '/-'))),
        ];
        if (named.includes(undefined))
            return undefined;
        return [
            ...[...named, crate].flatMap((each) => (each ? this.node(each.folder, part) : [])),
            ...values(/^--bin$/).flatMap((name) => this.programs.get(name) ?? []),
        ];
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/scanner.js
var scanner = __webpack_require__(97402);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/tokens.js
var tokens = __webpack_require__(90108);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/calls.js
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
            words.push(...(code.at(list) === '[' ? expressions.texts(list) : [path_text/* ANY */.x4]));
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
function effectsAt(code, expressions, index, commands) {
    const [name, line, open] = [code.at(index), code.lineOf(index), index + 1];
    if (code.at(open) !== '(' || code.at(index - 1) === 'fn')
        return [];
    const owner = code.reads(index - 2, ':', ':') ? code.at(index - 3) : undefined;
    const call = `${owner}::${name}`;
    if (name === 'new' && (owner === 'Command' || commands.includes(owner ?? ''))) {
        const { words, isStarted } = commandAt(code, expressions, open);
        // Argument parsers have a `Command` too, which is never started.
        if (isStarted || commands.length > 0)
            return [(0,compiled_paths/* spawnOf */.XV)(isStarted ? words : [...words, path_text/* ANY */.x4], line)];
    }
    if (name === 'cargo_bin') {
        const program = expressions.argument(open);
        // A computed name is nearly always the crate's own, by `env!`.
        return /^[\w-]+$/.test(program) ? [(0,compiled_paths/* spawnOf */.XV)([program], line)] : [];
    }
    if (call === 'Library::new')
        return [(0,compiled_paths/* libraryLoad */.Go)(line)];
    if (call === 'MetadataCommand::new' || call === 'CargoBuild::new')
        return [(0,compiled_paths/* spawnOf */.XV)(['cargo'], line)];
    const isRead = (READS.test(name) && /^(fs|fs_err|env)$/.test(owner ?? '')) ||
        (/^(read_to_string|read_dir|glob)$/.test(name) && code.at(index - 1) !== '.') ||
        call === 'File::open' ||
        call === 'WalkDir::new';
    return isRead ? [{ kind: 'read', text: expressions.argument(open), line }] : [];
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
        (name === 'parent' && code.isWord(index - 2) && expressions.textOf([index - 2, index - 1]) === path_text/* ANY */.x4));
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/expressions.js
var expressions = __webpack_require__(71691);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/expressions.js
// The strings and paths that Rust expressions stand for.



const KEEPS_VALUE = /^(unwrap\w*|expect|context|with_context|ok_or\w*|map_err|to_path_buf|to_owned|to_string\w*|to_str|as_\w+|into\w*|clone|canonicalize|display|path)$/;
const TEMPORARY = /^(temp_dir|tempdir|TempDir|NamedTempFile|home_dir)$/;
const SEARCHES = /^(contains|starts_with|ends_with|strip_prefix|strip_suffix|split\w*|trim\w*|replace|find)$/;
function variableValue(name) {
    if (name === 'CARGO_MANIFEST_DIR')
        return '.';
    return /^(OUT_DIR|CARGO_TARGET_TMPDIR|CARGO_BIN_EXE_.*|HOME|RUSTC\w*)$/.test(name)
        ? path_text/* ELSEWHERE */.pB
        : name === 'CARGO'
            ? 'cargo'
            : compiled_paths/* ENVIRONMENT */.M0;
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
    borrowed([start, end]) {
        return [this.code.at(start) === '&' ? start + 1 : start, end];
    }
    format(open) {
        const [format, ...values] = this.code.items(open).map((span) => this.borrowed(span));
        const text = this.part(format);
        return text.replace(/\{[^{}]*\}/g, (blank) => blank === '{}' && !/\s/.test(text) ? this.part(values.shift()) : path_text/* ANY */.x4);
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
            return value(path_text/* ELSEWHERE */.pB);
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
                value = { text: text === path_text/* ELSEWHERE */.pB ? path_text/* ANY */.x4 : `${text}/..`, end: next };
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

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/source.js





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
const MAX_MODULE_DEPTH = 64;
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
function unread(effect) {
    return {
        modules: [],
        includes: [],
        effects: [{ ...effect, isTest: false }],
        seesLabels: true,
        exportsMacros: true,
        namesReadme: false,
    };
}
/** Examples in documentation run as tests. */
function addExamples({ comments }, { effects, includes }) {
    for (const { text, line } of comments.filter((comment) => /^\/(\/[/!]|\*[*!])/.test(comment.text))) {
        for (const [, path = ''] of text.matchAll(/\("(\.\.\/[^"\n]{1,300})"/g)) {
            effects.push({ kind: 'string', text: path, line, isTest: true });
            if (text.includes('include_'))
                includes.push({ text: path, use: 'docs', line, isTest: true });
        }
    }
}
function readSource(text) {
    const code = new tokens/* Code */.Cy(text ?? '', RUST_SYNTAX);
    if (text === undefined || code.isCutShort)
        return unread(compiled_paths/* TOO_LONG */.ch);
    const expressions = new RustExpressions(code);
    const source = {
        modules: [],
        includes: [],
        effects: [],
        seesLabels: SEES_LABELS.test(text),
        exportsMacros: /#\[(macro_export|proc_macro)/.test(text),
        namesReadme: /CARGO_PKG_(README|LICENSE_FILE)/.test(text),
    };
    const commands = commandTypes(text);
    const inTests = new Uint8Array(code.tokens.length);
    const inline = [];
    let paths = [];
    let [testsEnd, attributeEnd, docsEnd, ownFolderEnd, functionEnd] = [0, 0, 0, 0, 0];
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
                expressions.absorb(index + 2);
        }
        else if (index < attributeEnd && code.reads(index, 'doc', '='))
            docsEnd = attributeEnd;
        else if (word === 'mod' && code.isWord(index + 1)) {
            const last = index + (code.reads(index + 1, 'r', '#') ? 3 : 1);
            const name = code.at(last);
            if (code.at(last + 1) === ';')
                source.modules.push({ ...found, name, paths, within: inline.map((outer) => outer.name) });
            else if (code.at(last + 1) === '{')
                inline.push({ name: paths[0] ?? name, end: code.after(last + 1) });
            if (inline.length > MAX_MODULE_DEPTH)
                return unread({
                    kind: 'opaque',
                    boundary: 'unparsed',
                    reach: 'code',
                    detail: `nests modules more than ${MAX_MODULE_DEPTH} deep`,
                    line: found.line,
                });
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
                source.effects.push({ ...(0,compiled_paths/* rootSearch */.Vs)(found.line), ...found });
            for (const effect of effectsAt(code, expressions, index, commands))
                source.effects.push({ ...effect, ...found });
        }
    }
    for (const [index, effect] of expressions.mentions())
        source.effects.push({ ...effect, isTest: inTests[index] === 1 });
    addExamples(code, source);
    return source;
}
const sourceAt = (0,scanner/* scanner */.z)(readSource);

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/files.js
// Links a crate's files to the part of it that they are compiled into.











const FOR_TESTS = /^(tests|benches|examples)\//;
/** `cargo test` builds examples and benchmarks, and does not run them. */
function isOnlyBuilt({ folder }, path) {
    return /^(benches|examples)\//.test((0,util_paths/* relativePath */.iZ)(folder, path));
}
/** What looks like a path in a build script is one. */
function asBuildInput(effect) {
    if (effect.kind !== 'string')
        return effect;
    const text = effect.text.replace(/^cargo::?rerun-if-changed=/, '');
    return { ...effect, text, kind: /\w\.\w|\/\w/.test(text) ? 'name' : 'string' };
}
class CrateFiles {
    facts;
    tree;
    crates;
    graph;
    effects;
    sources = new Map();
    constructor(facts, tree, crates, graph) {
        this.facts = facts;
        this.tree = tree;
        this.crates = crates;
        this.graph = graph;
        this.effects = new effects/* CompiledEffects */._Y(facts, tree, graph);
    }
    sourceOf(path) {
        return (0,collections/* ensure */.D8)(this.sources, path, () => sourceAt(this.tree, path));
    }
    /** A file's modules lie beside it if it is the root of a target, and else in a folder of its name. */
    moduleFiles(path, { within, name, paths }) {
        const folders = (0,util_paths/* nameOf */.Vb)(path) === 'mod.rs' ? [(0,util_paths/* folderOf */.yS)(path)] : [(0,util_paths/* folderOf */.yS)(path), (0,util_paths/* withoutExtension */.wj)(path)];
        return folders
            .flatMap((folder) => [...paths, `${name}.rs`, `${name}/mod.rs`].map((file) => (0,files_folders/* placeFrom */.aQ)(folder, [...within, file].join('/'))))
            .flatMap((file) => (file === undefined ? [] : this.tree.follow(file).path))
            .filter((file) => this.tree.has(file));
    }
    /** A literal path starts from the including file, and one built on CARGO_MANIFEST_DIR from the crate. */
    includedPlaces({ folder }, path, { text }) {
        const starts = text.startsWith('./') || !(0,compiled_paths/* hasKnownStart */.MG)(text) ? [(0,util_paths/* folderOf */.yS)(path), folder] : [(0,util_paths/* folderOf */.yS)(path)];
        const exact = starts.map((start) => (0,util_paths/* joinPath */.uJ)(start, text) ?? '').filter((file) => this.tree.has(file));
        return exact.length > 0 ? exact : starts.flatMap((start) => this.effects.places.find(start, text));
    }
    linkInclude(crate, path, node, include) {
        const { text, line, use } = include;
        if (text.startsWith(path_text/* ELSEWHERE */.pB))
            return;
        const places = this.includedPlaces(crate, path, include);
        for (const to of places) {
            if (!this.tree.has(to))
                this.effects.places.depend(node, to, { line, explains: !(0,util_paths/* isWithin */.UO)(to, crate.folder) });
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
        if ((0,compiled_paths/* isKnown */.qE)(text))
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
                this.facts.depend(path, { to: (0,listing/* listingOf */.K7)(this.facts, to, false), kind: 'includes', line: include.line });
        }
        if (source.namesReadme) {
            const isForDocs = source.includes.some(({ text }) => !(0,compiled_paths/* isKnown */.qE)(text)) &&
                source.includes.every(({ text, use }) => (0,compiled_paths/* isKnown */.qE)(text) || use === 'docs');
            for (const to of describingFiles(crate).filter((file) => this.tree.has(file)))
                this.facts.depend(isForDocs ? tests() : path, { to, kind: 'includes' });
        }
        const takesPaths = source.includes.some(({ text }) => !(0,compiled_paths/* hasKnownStart */.MG)(text));
        const isBuildScript = buildScriptOf(this.tree, crate).includes(path);
        for (const effect of isBuildScript ? source.effects.map(asBuildInput) : source.effects) {
            const origin = {
                path,
                node: effect.isTest && !isTestFile ? tests() : path,
                cwd: folder,
                isTest: effect.isTest || isTestFile,
            };
            this.effects.link(origin, effect);
            if (takesPaths && (0,effects/* isPath */.uf)(effect))
                this.effects.link({ ...origin, cwd: (0,util_paths/* folderOf */.yS)(path) }, effect.kind === 'read' ? { ...effect, kind: 'name' } : effect);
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
        const left = own.filter((path) => (0,util_paths/* extensionOf */.je)(path) === '.rs' && !(0,test_side/* isFixture */.AQ)((0,util_paths/* relativePath */.iZ)(crate.folder, path)));
        const isForTests = (path) => FOR_TESTS.test((0,util_paths/* relativePath */.iZ)(crate.folder, path));
        walk('library', left.filter((path) => (0,util_paths/* isWithin */.UO)((0,util_paths/* folderOf */.yS)(libraryRootOf(crate)), path) && !isForTests(path)));
        walk('tests', [...roots.tests, ...left.filter(isForTests)]);
        return [...found.values()];
    }
    link(crate) {
        const { facts, graph } = this;
        const isInner = (path) => this.crates.nearest((0,util_paths/* folderOf */.yS)(path)) !== crate;
        const files = this.compiledFiles(crate, this.crates.filesOf(this.tree, crate).filter((path) => !isInner(path)));
        for (const { path, part } of files) {
            const node = graph.node(crate.folder, part);
            const explains = this.crates.testable.has(crate) || !this.crates.isSample(crate.folder);
            facts.depend(node, { to: path, kind: 'includes' }, { guess: !explains });
            if (explains)
                facts.markAnalyzed(path);
            if (!isInner(path))
                facts.depend(path, { to: node, kind: 'belongs to' });
            if (part === 'tests' && !isInner(path) && !isOnlyBuilt(crate, path))
                facts.markTestSide(path);
        }
        return files;
    }
}

// EXTERNAL MODULE: ./.build/evidence/files/prose.js
var prose = __webpack_require__(18893);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/data.js
// The files of a crate that are not compiled, and that its code, macros or build script may read.







/** Where procedural macros look by themselves. */
const READ_BY_MACROS = /^(src|templates|migrations|\.sqlx|locales|i18n|wit)\/|^(sqlx-data\.json|(askama|i18n|diesel|uniffi)\.toml)$/;
/** Call it once all code is linked, which tells data from code. */
function linkData({ facts, tree, crates, graph, isLooseData }, crate, files) {
    const isBuilt = buildScriptOf(tree, crate).length > 0;
    const readsFreely = files.some(({ part, source }) => source.effects.some((effect) => (0,effects/* isComputedRead */.g)(effect) && (effect.isTest || part === 'tests')));
    for (const to of crates.filesOf(tree, crate)) {
        const relative = (0,util_paths/* relativePath */.iZ)(crate.folder, to);
        const isLoose = isLooseData(to, relative.startsWith('src/') ? (0,util_paths/* inFolder */._z)(crate.folder, 'src') : crate.folder);
        const isOthers = !isLoose && ![undefined, 'cargo'].includes((0,ecosystems/* ecosystemOfSource */.N7)(to)) && !(0,test_side/* isFixture */.AQ)(relative);
        const isForTests = FOR_TESTS.test(relative) ||
            ((0,test_side/* isTestSide */.QO)(relative) && !isOthers) ||
            /\.snap$|^proptest-regressions\//.test(relative);
        const isCargos = /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(relative) && facts.isAnalyzed(to);
        // A build script may compile code that another provider knows.
        const isInput = isBuilt && !isCargos && !(0,prose/* isProse */.y)(to);
        const mayBeRead = isLoose || isInput || (readsFreely && !isCargos) || (isForTests && !isCargos);
        if (!mayBeRead && !(isForTests && crates.nearest((0,util_paths/* folderOf */.yS)(to)) !== crate))
            continue;
        const isCompiledIn = !isForTests && !(0,prose/* isProse */.y)(to) && (isBuilt || READ_BY_MACROS.test(relative));
        const node = graph.node(crate.folder, isCompiledIn ? 'library' : 'tests');
        facts.depend(node, { to, kind: 'may read' }, { guess: !isForTests, passive: true });
    }
    const config = (0,util_paths/* inFolder */._z)(crate.workspace.folder, '.config/nextest.toml');
    if (tree.has(config))
        facts.depend(graph.node(crate.folder, 'tests'), { to: config, kind: 'runs with' });
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/places.js
var places = __webpack_require__(63698);
// EXTERNAL MODULE: ./.build/evidence/graph/locked.js
var locked = __webpack_require__(30071);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/lockfile.js
// Cargo.lock as a resolved tree.




const NEWEST_FORMAT = 4;
function entryOf(fields, lockfile) {
    const [name = '', version = '', source] = ['name', 'version', 'source'].map((key) => (0,formats_tables/* stringsAt */.kp)(fields, key)[0]);
    // The first format keeps checksums apart.
    const [checksum = ''] = (0,formats_tables/* stringsAt */.kp)(fields['checksum'] ?? (0,formats_tables/* valueAt */.fK)(lockfile, 'metadata', `checksum ${name} ${version} (${source})`));
    const references = [...(0,formats_tables/* stringsAt */.kp)(fields, 'dependencies'), ...(0,formats_tables/* stringsAt */.kp)(fields, 'replace')];
    return { key: `${name} ${version} ${source ?? ''}`, name, version, source, checksum, references };
}
class Lockfile {
    format;
    tree = new Map();
    entries = new Map();
    byName;
    /** Members are leaves: their manifests say which of them a crate needs. */
    constructor(
    /** It bears on every crate. */
    format, entries, members) {
        this.format = format;
        this.byName = (0,collections/* groupBy */.$z)(entries, ({ name }) => name);
        for (const entry of entries) {
            const { key, name, source, checksum } = entry;
            // A crate outside of the workspace may have a member's name.
            const isMember = source === undefined && members.has(name) && this.localsNamed(name).length === 1;
            this.entries.set(key, entry);
            this.tree.set(key, {
                identity: source === undefined ? name : `${key} ${checksum}`,
                needs: isMember ? [] : this.needsOf(entry),
            });
        }
    }
    /** An error follows the file's path in a sentence. */
    static parse(text, members) {
        const { value: table, error } = (0,toml.parseToml)(text);
        if (error !== undefined)
            return { error };
        const format = (0,formats_tables/* valueAt */.fK)(table, 'version');
        if (Number(format) > NEWEST_FORMAT)
            return { error: `is of a format later than ${NEWEST_FORMAT}` };
        const entries = [...(0,formats_tables/* tablesAt */.dy)(table, 'root'), ...(0,formats_tables/* tablesAt */.dy)(table, 'package')].map((fields) => entryOf(fields, table));
        if (entries.length === 0)
            return { error: 'lists no package' };
        const twice = [...(0,collections/* groupBy */.$z)(entries, ({ key }) => key).values()].find(({ length }) => length > 1);
        return twice ? { error: `lists ${twice[0]?.name} twice` } : { value: new Lockfile(format, entries, members) };
    }
    localsNamed(name) {
        return (this.byName.get(name) ?? []).filter(({ source }) => source === undefined);
    }
    needsOf({ references }) {
        return references.flatMap((reference) => {
            const [name = '', version, source] = reference.split(' ');
            const named = (this.byName.get(name) ?? []).filter((entry) => version === undefined || entry.version === version);
            // A reference leaves out a git source's commit, and has no source for a package with a path.
            const exact = named.filter((entry) => source === (entry.source && `(${entry.source.replace(/#.*/s, '')})`));
            return named.length === 0 ? [reference] : (exact.length > 0 ? exact : named).map(({ key }) => key);
        });
    }
    /** What a crate's library, or else its tests, depend on directly. */
    rootsOf({ name, dependencies }, isForTests) {
        const locked = this.localsNamed(name).flatMap((entry) => this.needsOf(entry));
        const nameOf = (key) => this.entries.get(key)?.name;
        // Where the file lags behind the manifest, Cargo prefers the versions that it locks for other crates.
        const names = new Set(locked.map(nameOf));
        const lagging = dependencies.flatMap((each) => (names.has(each.name) ? [] : (this.byName.get(each.name) ?? [])));
        return [...locked, ...lagging.map(({ key }) => key)].filter((key) => {
            const listings = dependencies.filter((dependency) => dependency.name === nameOf(key));
            return isForTests === (listings.length > 0 && listings.every((dependency) => dependency.isForTests));
        });
    }
    /** Whether it has all that the crate's manifest asks for, and so shows all that the crate brings in. */
    covers({ name, dependencies }) {
        return this.localsNamed(name).length > 0 && dependencies.every((dependency) => this.byName.has(dependency.name));
    }
    /** Whether it has the crate in the manifest's version. If not, a command with `--locked` fails. */
    hasVersionOf({ name, fields }) {
        return this.localsNamed(name).some(({ version }) => version === (fields['version'] ?? '0.0.0'));
    }
    /** Equal for two lockfiles when a crate's library, or else its tests, are built with the same packages. */
    identityOf(crate, isForTests) {
        // A package that is yet to be resolved may take any of those that are locked.
        const roots = this.covers(crate) ? this.rootsOf(crate, isForTests) : [...this.tree.keys()];
        return `${String(this.format)} ${(0,locked/* resolvedIdentity */.f)(this.tree, roots)}`;
    }
    /** The names of all that a crate's library, or else its tests, bring in. */
    namesUsedBy(crate, isForTests) {
        const keys = [...(0,locked/* lockedClosure */.Q)(this.tree, this.rootsOf(crate, isForTests))];
        return new Set(keys.map((key) => this.entries.get(key)?.name ?? ''));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/locked.js
// Ties crates to what Cargo.lock resolves their dependencies to.





const lockPath = (workspace) => (0,util_paths/* inFolder */._z)(workspace, 'Cargo.lock');
const lockfileOf = (0,collections/* memoizedByKey */.lH)((crates, workspace) => {
    const { tree } = crates;
    if (!tree.has(lockPath(workspace)))
        return { error: 'is missing' };
    const members = [...crates.testable].filter((crate) => crate.workspace.folder === workspace);
    return Lockfile.parse((0,linked_files/* textBehind */.W5)(tree, lockPath(workspace)), new Set(members.map(({ name }) => name)));
});
function linkLockfile(facts, tree, graph, crate) {
    const { folder } = crate;
    const workspace = crate.workspace.folder;
    const path = lockPath(workspace);
    if (tree.has(path))
        facts.markAnalyzed(path);
    const read = async (other) => {
        const crates = await Crates.read(other);
        return [lockfileOf(crates, workspace), crates.all.get(folder)];
    };
    for (const part of ['library', 'tests']) {
        const to = facts.part(`cargo-locked/${part}/${workspace}/ ${folder}`, () => ({
            isDecidedBy: (0,linked_files/* isAmong */.FB)(tree, [path]),
            async valueIn(other) {
                const [{ value: lockfile, error }, found] = await read(other);
                // Two unreadable versions differ by their content.
                if (!lockfile)
                    return { error, identity: other.entry(other.follow(path).path)?.id };
                return { identity: found && lockfile.identityOf(found, part === 'tests') };
            },
            whyUnexplained(before, after) {
                const error = after.error ?? before.error;
                return error && `In the ${after.error ? 'head' : 'base'}, ${path} ${error}.`;
            },
        }));
        facts.depend(graph.node(folder, part), { to, kind: 'is locked by' });
    }
    // While the lockfile lacks the crate's version, a command with `--locked` fails.
    const files = [path, manifestPath(folder), manifestPath(workspace)];
    const to = facts.part(`cargo-stale-lock/${workspace}/ ${folder}`, () => ({
        isDecidedBy: (0,linked_files/* isAmong */.FB)(tree, files),
        async valueIn(other) {
            const [{ value: lockfile }, found] = await read(other);
            const isStale = found && lockfile?.hasVersionOf(found) === false;
            return isStale ? files.map((file) => other.entry(other.follow(file).path)?.id) : undefined;
        },
        matters: (_, after) => after !== undefined,
    }));
    facts.depend(graph.node(folder, 'tests'), { to, kind: 'is locked by' });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/dependencies.js
// Links crates to each other and to Cargo's settings.








const CONFIGS = ['.cargo/config.toml', '.cargo/config'];
const TOOLCHAINS = ['rust-toolchain.toml', 'rust-toolchain'];
class DependencyLinker {
    facts;
    tree;
    crates;
    graph;
    places;
    constructor(facts, tree, crates, graph) {
        this.facts = facts;
        this.tree = tree;
        this.crates = crates;
        this.graph = graph;
        this.places = new places/* Places */.N(facts, this.tree);
    }
    link(crate) {
        const { facts, graph } = this;
        const nodeFor = (isForTests) => graph.node(crate.folder, isForTests ? 'tests' : 'library');
        facts.depend(nodeFor(true), { to: graph.node(crate.folder, 'programs'), kind: 'tests' });
        facts.depend(graph.node(crate.folder, 'programs'), { to: nodeFor(false), kind: 'uses' });
        for (const { name, folder, isForTests, fields } of crate.dependencies) {
            if (fields['path'] === undefined)
                continue;
            for (const place of folder === undefined ? this.beyondRepository(name) : [folder])
                this.need(nodeFor(isForTests), place, fields['artifact'] !== undefined);
        }
        const patches = [crate.workspace, ...this.linkSettings(crate)]
            .flatMap(patchesOf)
            .flatMap(({ name, folder }) => folder ?? this.crates.named(name).map((found) => found.folder));
        for (const isForTests of [false, true]) {
            for (const folder of patches)
                if (folder !== crate.folder && this.mayUse(crate, folder, isForTests))
                    this.need(nodeFor(isForTests), folder);
        }
    }
    /** A path that leaves the repository may come back in through the name of the checkout. A crate out there may need any here. */
    beyondRepository(name) {
        const named = this.crates.named(name);
        return (named.length > 0 ? named : [...this.crates.testable]).map(({ folder }) => folder);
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
            this.places.depend(node, path, { explains: path !== '' });
    }
    /** Without a lockfile, any outside package may bring in the one that is patched. */
    mayUse(crate, patch, isForTests) {
        const name = this.crates.all.get(patch)?.name;
        const listed = crate.dependencies.filter((dependency) => dependency.isForTests === isForTests);
        if (name === undefined || listed.some((dependency) => dependency.name === name))
            return true;
        const lockfile = lockfileOf(this.crates, crate.workspace.folder).value;
        if (lockfile?.covers(crate))
            return lockfile.namesUsedBy(crate, isForTests).has(name);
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
        const above = (names) => (0,util_paths/* foldersUpFrom */.tD)(folder)
            .flatMap((outer) => names.map((name) => ({ folder: outer, path: (0,util_paths/* inFolder */._z)(outer, name) })))
            .filter(({ path }) => tree.has(path));
        for (const { path } of above([...CONFIGS, ...TOOLCHAINS]))
            facts.depend(node, { to: path, kind: 'is built with' });
        return above(CONFIGS).map(({ folder: outer, path }) => {
            const text = (0,linked_files/* textBehind */.W5)(tree, path);
            const table = (0,toml.parseToml)(text).value ?? {};
            const vendored = Object.values((0,formats_tables/* tableAt */.af)(table, 'source')).map((source) => (0,formats_tables/* valueAt */.fK)(source, 'directory'));
            // A runner, linker script or target file is named somewhere in a string.
            const named = text
                .split(/[\s"',=]+|-T/)
                .flatMap((word) => (0,files_folders/* placeFrom */.aQ)(outer, word) ?? [])
                .filter((to) => tree.has(to));
            for (const place of [...vendored.flatMap((written) => (0,files_folders/* placeFrom */.aQ)(outer, written) ?? []), ...named])
                if (!(0,util_paths/* isWithin */.UO)(place, folder))
                    this.places.depend(node, place, { explains: false });
            return { folder: outer, table };
        });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/manifest-parts.js
// A manifest by field: what concerns the library, only the crate's own targets, or only its description.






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
function manifest_parts_listed({ dependencies }, isForTests) {
    return Object.fromEntries(dependencies
        .filter((each) => each.isForTests === isForTests)
        .map(({ key, folder, fields }) => [key, folder === undefined ? fields : { ...fields, version: undefined }]));
}
/** What other manifests decide: whether the crate is a member, and which versions that it asks for are not there. */
function placeOf(crate, crates, isForTests) {
    const unmet = crate.dependencies.flatMap(({ key, folder, fields, ...dependency }) => {
        if (folder === undefined || dependency.isForTests !== isForTests)
            return [];
        const needed = crates.all.get(folder);
        const [version = '0.0.0'] = (0,formats_tables/* stringsAt */.kp)(needed?.fields, 'version');
        const isMet = needed && (0,formats_tables/* stringsAt */.kp)(fields, 'version').every((requirement) => satisfies(version, requirement));
        return isMet ? [] : [[key, [version, fields['version']]]];
    });
    return [crate.workspace.folder, crates.testable.has(crate), Object.fromEntries(unmet)];
}
function libraryFields(crate) {
    const { table, fields, workspace } = crate;
    const shared = (0,formats_tables/* tableAt */.af)(workspace.table, 'workspace');
    const isApart = (key) => DEPENDENCY_TABLE.test(key) || [...OWN_TARGETS, 'package', 'workspace', 'target', 'badges'].includes(key);
    return [
        omit(table, isApart),
        omit(fields, (key) => LABELS.includes(key)),
        manifest_parts_listed(crate, false),
        ['profile', 'patch', 'replace', 'cargo-features'].map((key) => workspace.table[key]),
        // A root package's edition sets the workspace's resolver.
        ['resolver', 'edition'].map((key) => (0,formats_tables/* valueAt */.fK)(workspace.table, 'package', key)),
        omit(shared, (key) => ['members', 'exclude', 'default-members', 'dependencies', 'package', 'metadata', 'lints'].includes(key)),
        (0,formats_tables/* valueAt */.fK)(table, 'lints', 'workspace') === true ? shared['lints'] : undefined,
    ];
}
const targetFields = (crate) => [manifest_parts_listed(crate, true), OWN_TARGETS.map((key) => crate.table[key])];
const labelFields = ({ fields, workspace }) => [
    LABELS.map((key) => fields[key]),
    (0,formats_tables/* valueAt */.fK)(workspace.table, 'workspace', 'metadata'),
];
const isManifest = (path) => (0,util_paths/* nameOf */.Vb)(path) === 'Cargo.toml';
/** Makes each part of a crate depend on the fields that concern it. */
function linkManifests(facts, tree, graph, compiled) {
    const lendsMacros = new Set([...compiled]
        .filter(([, files]) => files.some(({ source }) => source.seesLabels && source.exportsMacros))
        .map(([{ folder }]) => folder));
    for (const [crate, files] of compiled) {
        const { folder, workspace, dependencies } = crate;
        const isOwn = (0,linked_files/* isAmong */.FB)(tree, [folder, workspace.folder].map(manifestPath));
        const link = (name, users, isDecidedBy, read) => {
            const to = facts.part(`cargo-fields/${name}/${folder}`, () => ({
                isDecidedBy,
                async valueIn(other) {
                    const crates = await Crates.read(other);
                    const found = crates.all.get(folder);
                    // Through JSON, since TOML has dates.
                    return found && JSON.parse(JSON.stringify(read(found, crates)));
                },
            }));
            for (const user of users)
                facts.depend(user, { to, kind: 'is configured by' });
        };
        const [library, programs] = [graph.node(folder, 'library'), graph.node(folder, 'programs')];
        const describers = [
            ...buildScriptOf(tree, crate),
            ...files.filter(({ source }) => source.seesLabels).map(({ path }) => path),
            ...(dependencies.some((dependency) => lendsMacros.has(dependency.folder ?? '/')) ? [library] : []),
        ];
        link('library', [library], isOwn, libraryFields);
        link('targets', [programs], isOwn, targetFields);
        link('labels', describers, isOwn, labelFields);
        link('place', [library], isManifest, (...found) => placeOf(...found, false));
        link('test-place', [programs], isManifest, (...found) => placeOf(...found, true));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/collect.js











const PLAIN_COMMAND = /^cargo (\+\S+ )?(test|nextest|build|check)\b[^;&|\n]*$/;
async function collect(catalog, given, tree, crates) {
    const facts = new builder/* FactsBuilder */.v(given);
    for (const [folder, error] of crates.errors) {
        if (tree.has(manifestPath(folder)) && crates.isNeeded(folder))
            throw new Error(error);
        facts.markUnexplained(manifestPath(folder), error);
    }
    const missing = crates.missingMember(tree);
    // The member may lie in a submodule, so only an edit of a manifest is blamed for its absence.
    if (missing !== undefined)
        facts.defer('cargo', (changed) => changed.some(isManifest), () => Promise.reject(new Error(`${missing} is a member of a workspace, and has no manifest.`)));
    await tree.load(tree.paths.filter((path) => path.endsWith('.rs') && !/(^|\/)vendor\//.test(path)));
    const graph = new CargoGraph(facts, tree, crates);
    const files = new CrateFiles(facts, tree, crates, graph);
    const dependencies = new DependencyLinker(facts, tree, crates, graph);
    const compiled = new Map([...crates.all.values()].map((crate) => [crate, files.link(crate)]));
    // Only now is it known which files are tests: a crate may compile one of another's.
    for (const [crate, all] of compiled)
        for (const file of all)
            files.linkSource(crate, file);
    for (const crate of crates.all.values())
        dependencies.link(crate);
    for (const { folder, workspace } of crates.testable)
        for (const each of [folder, workspace.folder])
            facts.markAnalyzed(manifestPath(each));
    for (const crate of crates.testable)
        linkLockfile(facts, tree, graph, crate);
    linkManifests(facts, tree, graph, compiled);
    files.effects.finish([...crates.testable].map(({ folder }) => folder));
    await files.effects.places.linkData([...crates.all.values()].map(({ folder }) => folder));
    const isLooseData = (0,checks/* looseData */.Jy)(facts, catalog, 'cargo');
    for (const [crate, all] of compiled)
        linkData({ facts, tree, crates, graph, isLooseData }, crate, all);
    const pathsOf = (crate) => (compiled.get(crate) ?? []).map(({ path }) => path);
    for (const crate of crates.testable)
        linkPythonImports(facts, tree, crate, pathsOf(crate));
    linkManifestBuilds(facts, crates, graph);
    (0,checks/* linkChecks */.gl)(facts, catalog, tree, {
        ecosystem: 'cargo',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => graph.node(folder, 'tests'),
    });
    await (0,foreign/* linkForeignUsers */.NC)(facts, catalog, tree, {
        ecosystem: 'cargo',
        libraries: [...crates.testable].flatMap((crate) => asLibrary(tree, crate, pathsOf(crate), graph.node(crate.folder, 'library'))),
        programs: graph.programs,
        launch: /\bcargo["', []{1,8}(run|build)\b|\btarget["', /]{1,8}(debug|release)\b/,
    });
    return facts;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/survey.js







function sourcesOf({ folder }, crates) {
    const inner = [...crates.all.keys()].filter((other) => other !== folder && (0,util_paths/* isWithin */.UO)(folder, other));
    return [(0,glob/* globIn */.wh)(folder, '**/*.rs'), ...inner.map((other) => `!${(0,glob/* globIn */.wh)(other, '**')}`)];
}
async function survey(tree) {
    const crates = await Crates.read(tree);
    const tested = [...crates.testable].filter(({ folder }) => tree.has(manifestPath(folder)));
    // In a workspace's root, `cargo test` runs the default members and not the crate that lies there.
    const needsName = tested.some(({ table }) => (0,formats_tables/* valueAt */.fK)(table, 'workspace', 'default-members') !== undefined);
    const suite = {
        type: 'unit',
        each: 'package',
        run: `cargo test${needsName ? ' -p {package}' : ''}`,
        cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb,
    };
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
        brokenManifests: [...crates.errors]
            .filter(([folder]) => tree.has(manifestPath(folder)) && crates.isNeeded(folder))
            .map(([folder, detail]) => ({ path: manifestPath(folder), detail })),
        testFiles: tested.flatMap(({ folder }) => tree.filesIn((0,util_paths/* inFolder */._z)(folder, 'tests')).filter((path) => path.endsWith('.rs'))),
        // GitHub's runners have rustup, which installs what a toolchain file names.
        setupSteps: (suites) => tested.length > 0 && (0,checks/* usesToolsOf */.xq)('cargo', suites)
            ? [{ run: 'rustup show active-toolchain || rustup toolchain install' }]
            : [],
        collect: (catalog, given) => collect(catalog, given, tree, crates),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/index.js

const provider = { survey: ({ tree }) => survey(tree) };


/***/ }),

/***/ 54959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   dy: () => (/* binding */ tablesAt),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   kp: () => (/* binding */ stringsAt)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// Looks into another tool's settings, whose shape nothing promises. What is missing, or of another type, is empty.

function valueAt(data, ...keys) {
    return keys.reduce((value, key) => ((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}
function tableAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? value : {};
}
/** One table counts as a list of one. */
function tablesAt(data, ...keys) {
    return [valueAt(data, ...keys)].flat().filter(_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4);
}
/** Every string in the value, however deep. */
function stringsAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}


/***/ }),

/***/ 8458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseToml: () => (/* binding */ parseToml)
/* harmony export */ });
/* unused harmony exports MAX_TOML_CHARACTERS, MAX_TOML_DEPTH */
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
// The one reader of TOML.

const MAX_TOML_CHARACTERS = 32 * 2 ** 20;
const MAX_TOML_DEPTH = 100;
const TOO_DEEP = { error: `nests more than ${MAX_TOML_DEPTH} deep`, isPastLimit: true };
/** Turns integers past 53 bits into text. False when the value nests too deep, as dotted keys can. */
function stringifyBigInts(value, depth) {
    if (depth > MAX_TOML_DEPTH)
        return false;
    for (const [key, item] of Object.entries(value)) {
        if (typeof item === 'bigint')
            Reflect.set(value, key, String(item));
        else if (typeof item === 'object' && item !== null && !stringifyBigInts(item, depth + 1))
            return false;
    }
    return true;
}
/** The table is safe to walk by recursion, and to write as JSON. An error follows the file's path in a sentence. */
function parseToml(text) {
    if (text.length > MAX_TOML_CHARACTERS)
        return { error: `is larger than ${MAX_TOML_CHARACTERS / 2 ** 20} MiB`, isPastLimit: true };
    // TOML's own tools refuse such bytes even in a comment, but U+FFFD may also be written out in a valid file.
    if (text.includes('\ufffd'))
        return { error: 'holds a character that is not UTF-8', isPastLimit: true };
    try {
        const table = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { integersAsBigInt: 'asNeeded', maxDepth: MAX_TOML_DEPTH });
        return stringifyBigInts(table, 0) ? { value: table } : TOO_DEEP;
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx))
            throw error;
        // The parser tells its own limit from a syntax error by nothing else.
        return error.message.includes('excessively nested')
            ? TOO_DEEP
            : { error: `is not valid TOML, at line ${error.line}` };
    }
}


/***/ })

};
;
"use strict";
exports.id = 8527;
exports.ids = [8527];
exports.modules = {

/***/ 88527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkComputedSpawns: () => (/* binding */ linkComputedSpawns)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/core/graph/forward.js
var graph_forward = __webpack_require__(72874);
// EXTERNAL MODULE: ./.build/core/graph/reverse.js
var reverse = __webpack_require__(4957);
// EXTERNAL MODULE: ./.build/evidence/graph/checks.js
var checks = __webpack_require__(78132);
// EXTERNAL MODULE: ./.build/evidence/effects/boundaries.js
var boundaries = __webpack_require__(57469);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var shell_commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/files/prose.js
var prose = __webpack_require__(18893);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var javascript_files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
// EXTERNAL MODULE: ./.build/evidence/languages/mixed/programs.js
var mixed_programs = __webpack_require__(85665);
// EXTERNAL MODULE: ./.build/evidence/languages/programs.js
var languages_programs = __webpack_require__(2989);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/evidence/effects/program-clues.js
// What one file's text says of the programs that its code may start.



const IMPORTED = /\b(from|import|require|mock)\s*\(?\s*["'][^"'\n]*["']|^\s*(\/\/|\/?\*|# ).*/gm;
const STRING = /"((?:[^"\\\n]|\\.){1,400})"|'((?:[^'\\\n]|\\.){1,400})'|`([^`]{1,2000})`/g;
const VALUE = /(?:[:=]|^\s*-|^exec)[ \t]+([^\s"'].{0,200})/gm;
/** How code comes to its own interpreter or package manager with no name. */
const OWN_TOOL = /\b(process\.(execPath|argv0|argv\[0\])|npm_(node_)?execpath|sys\.executable|java\.home|CARGO_BIN_EXE)/;
const OWN_OUTPUT = /(\.\/|["'])(\.?bin|build|dist|target)["':/]/;
/** Such as `pkg.bin.tool`, or `bin` taken from a manifest. */
const OWN_COMMANDS = /[\w)\]]\??\.bin\s*[.[),;?\n]|\[["']bin["']\]|[{,]\s*bin\s*[,:}][^\n]*(=|from)|console_scripts/;
/** The start of a path that is given in parts. */
const PARTS = /((?<!(?:usr|local)["']\s*[,/]\s*)["']bin|(?<=\.\.["']\s*[,/]\s*)["'](?:build|dist|out|target))["']\s*[,/]\s*["']/g;
/** `git foo` may start `git-foo`. */
const SUBCOMMAND = /["'`](\w+)(?: |["'],\s*\[?["'])([\w-]+)/g;
const wordsIn = (text) => text.split(/[^\w./-]+/).filter(Boolean);
/** The first word of each command that a string may be. A sentence such as "make sure that it is" is none. */
function commandsIn(text) {
    if (!/[\s&;|#]/.test(text))
        return [text];
    if (text.startsWith('#!'))
        return wordsIn(text.replaceAll('\\n', ' '));
    return text.split(/&&|[;|]/).flatMap((part) => {
        const words = part
            .trim()
            .replace(/^((\w+=\S*|exec|env|(ba)?sh -c) +["']?)+/, '')
            .split(' ');
        return words.length <= 3 || words.some((word) => /^-|[./]\w/.test(word)) ? words.slice(0, 1) : [];
    });
}
function cluesIn(path, bytes) {
    const text = (0,util_text/* decodeText */.g7)(bytes).replace(IMPORTED, '').replace(PARTS, '$1/');
    const found = [...text.matchAll(STRING), ...((0,ecosystems/* ecosystemOfSource */.N7)(path) ? [] : text.matchAll(VALUE))];
    const strings = (0,collections/* unique */.Am)(found.map((match) => match[1] ?? match[2] ?? match[3] ?? ''));
    const read = [...text.matchAll(/\benv\.([A-Z][A-Z\d_]+)/g)].map(([, name = '']) => name);
    return {
        words: (0,collections/* unique */.Am)([...strings.flatMap(commandsIn), ...read]),
        subcommands: (0,collections/* unique */.Am)([...text.matchAll(SUBCOMMAND)].map((match) => `${match[1]}-${match[2]}`)),
        setsPath: /["'.]PATH\b/.test(text) && OWN_OUTPUT.test(text),
        usesOwnTool: OWN_TOOL.test(text),
        usesOwnCommands: /bin\b|console_scripts/.test(text) && OWN_COMMANDS.test(text),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/effects/program-names.js











/** Files that set the variables under which tests run. */
const SETS_VARIABLES = /^\.github\/(workflows|actions)\/|(^|\/)((GNU)?[Mm]akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|\.env[\w.]*|\.?mise\.toml|package\.json|(tox|pytest)\.ini|pyproject\.toml|\.cargo\/config[\w.]*|[^/]+\.(mk|sh))$/;
const ASSIGNMENT = /\b([A-Z][A-Z\d_]+)["']?[ \t]*[:?]?[=:][ \t]*(.{1,200})/g;
const INSTALLS = /\bPATH["']?[ \t]*:?[=:]|GITHUB_PATH|\b(go|cargo|make) install\b(?!.*@)/;
/** A command or another goal that asks for the `install` goal of a Makefile or justfile. */
const ASKS_INSTALL = /(\b(make|MAKE|just)\b(?! -C "?(\$HOME|~)).{0,200}|^(?!name:)[\w-][^\n:=]{0,200}:.{0,200})[ :]install\b/m;
const DATA = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|txtar)$|(^|\/)\.env[\w.]*$/;
const OUTPUT_FLAG = /\bgo build\b.*?\s-o[ =]["']?(\S+)/g;
const FLAG = /\s--?([a-z][\w.-]+)[ =](?!-)(\S+)/g;
const LARGEST = 2 ** 20;
/** A build may give its program any name. A path from the system's root, or an import path, is not its output. */
function isBuilt(word) {
    return (/^(\.\.?\/([\w.-]+\/)*|[$%{][^/]*\/|[A-Z_]+\/|\/(?!bin))?[._]?(bin|build|dist|out|target)\//.test(word) &&
        /\/[\w-]+(\.(exe|[cm]?js|jar))?$/.test(word));
}
/** The first goal runs unasked. */
function withoutInstallGoal(text) {
    const isDefault = /^([\w-]+):(?!=)/m.exec(text)?.[1] === 'install' || text.includes('.DEFAULT_GOAL');
    return isDefault ? text : text.replace(/^install:.*\n([ \t].*\n)+/m, '');
}
/** Only the files in `used` are searched. */
async function programNamers({ facts, tree, catalog }, used) {
    const { nodes } = facts.known;
    const programs = new Map(facts.known.programs);
    const languages = new Set([undefined, ...tree.paths.map(ecosystems/* ecosystemOfSource */.N7)]);
    const isTool = (name) => ((0,languages_programs/* kindOfProgram */.Y)(name) ?? 'shell') !== 'shell' && languages.has((0,languages_programs/* ecosystemOfProgram */.m9)(name));
    const mayBeScript = (path) => tree.entry(path)?.kind === 'executable' || /\.((ba)?sh|bat|cmd|ps1)$|(^|\/)(bin|scripts?)\/[^./]+$/.test(path);
    const mayName = (path) => used.has(path) &&
        nodes.has(path) &&
        ((0,ecosystems/* ecosystemOfSource */.N7)(path) ? !(0,javascript_files/* isToolConfig */.vp)(path) : DATA.test(path) && !isSetting(path));
    const isSetting = (path) => facts.isAnalyzed(path) || SETS_VARIABLES.test(path) || /^[jt]sconfig|lock/.test((0,paths/* nameOf */.Vb)(path));
    // Vendored Go modules are outside code, which knows no program of the repository.
    const vendors = tree
        .named('modules.txt')
        .map(paths/* folderOf */.yS)
        .filter((folder) => (0,paths/* nameOf */.Vb)(folder) === 'vendor');
    const isOwn = (path) => tree.isFile(path) && !vendors.some((folder) => (0,paths/* isWithin */.UO)(folder, path));
    const wanted = tree.paths.filter((path) => isOwn(path) && !(0,prose/* isProse */.y)(path) && (mayName(path) || mayBeScript(path) || SETS_VARIABLES.test(path)));
    const large = new Set(await tree.largerThan(LARGEST, wanted));
    const files = wanted.filter((path) => !large.has(path));
    await tree.load(files);
    // The imports of a script that is source show what it runs.
    const scripts = new Set(files.filter((path) => mayBeScript(path) && !(0,ecosystems/* ecosystemOfSource */.N7)(path)));
    const workspace = await resolve_workspace/* Workspace */.aR.of(tree);
    const commands = new Set();
    for (const found of catalog.packages)
        if (found.ecosystem === 'javascript' || found.ecosystem === 'python')
            for (const name of await (0,mixed_programs/* commandsOf */.K)(tree, workspace, found))
                commands.add(name);
    const isRunnable = (0,collections/* remembered */.HK)((word) => {
        const name = (0,shell_commands/* programName */.kX)(word);
        return (isBuilt(word) || isTool(name) || commands.has(name) || programs.has(name) || tree.named(name).some(mayBeScript));
    });
    const suites = [...new Set(catalog.entries.map(({ suite }) => suite))];
    const settings = [
        ...files
            .filter((path) => SETS_VARIABLES.test(path))
            .map((path) => tree.text(path))
            .filter((text) => /test|alibi|^\w+=/m.test(text)),
        ...suites.map(({ run = '', env = {} }) => `${run}\n${Object.entries(env)
            .map((pair) => pair.join('='))
            .join('\n')}`),
    ];
    const lines = settings.flatMap((text) => text.replaceAll('\\\n', ' ').split('\n'));
    for (const [, output = ''] of lines.flatMap((line) => [...line.matchAll(OUTPUT_FLAG)])) {
        const name = (0,shell_commands/* programName */.kX)(output.replace(/["']/g, ''));
        if (/^[\w-]+$/.test(name) && name !== 'null')
            (0,collections/* ensure */.D8)(programs, name, () => [...facts.known.programs.values()].flat());
    }
    const variables = new Set(settings.flatMap((text) => [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', value = '']) => name !== 'PATH' && wordsIn(value).some(isRunnable) ? name : [])));
    // A test command may hand the program to the tests.
    const flags = new Set(lines
        .flatMap((line) => (line.includes('test') ? [...line.matchAll(FLAG)] : []))
        .flatMap(([, name = '', value = '']) => wordsIn(value).some((word) => variables.has(word) || isRunnable(word)) ? [name, `--${name}`] : []));
    const isGoalUsed = settings.some((text) => ASKS_INSTALL.test(text));
    const isInstalled = settings.some((text) => INSTALLS.test(isGoalUsed ? text : withoutInstallGoal(text)));
    const forward = new graph_forward/* ForwardGraph */.y(nodes.values(), tree.paths);
    const parts = new Map();
    /** A program's own code says its name for many reasons, and finds it by that name only once it is installed. */
    const isOwnName = (path, name) => !isInstalled &&
        !facts.isTestSide(path) &&
        (0,collections/* ensure */.D8)(parts, name, () => new Set(forward.dependenciesOf({ uses: (programs.get(name) ?? []).map((to) => ({ to, kind: 'runs' })) }).keys())).has(path);
    const distributions = new Set();
    for (const { folder } of catalog.packages.filter(({ ecosystem }) => ecosystem === 'python')) {
        const { readProject } = await Promise.all(/* import() | python */[__webpack_require__.e(3376), __webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 48902));
        for (const name of readProject(tree, folder)?.requires ?? [])
            distributions.add(name);
    }
    /** A dependency's command may load the repository's files by itself. */
    const isOfDependency = (path, name) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'python'
        ? distributions.has(name)
        : (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'javascript' && name !== '' && workspace.mayProvide(name);
    const namesAnywhere = (0,collections/* remembered */.HK)((word) => {
        const name = (0,shell_commands/* programName */.kX)(word);
        if (isBuilt(word))
            return true;
        if (word.includes('/'))
            return /(^|\/)(\.?bin|build|dist|out|target|debug|release|\.\.?)\//.test(word) && isRunnable(word);
        if ((isInstalled || word.includes('.')) && tree.named(word).some((script) => scripts.has(script)))
            return true;
        return variables.has(word) || commands.has(name) || isTool(/^[A-Z]+$/.test(word) ? name.toLowerCase() : name);
    });
    const namesProgram = (path, word) => {
        if (namesAnywhere(word) || (flags.has(word) && facts.isTestSide(path)))
            return true;
        if (word.includes('/'))
            return false;
        const name = (0,shell_commands/* programName */.kX)(word);
        return (programs.has(name) && !isOwnName(path, name)) || isOfDependency(path, word);
    };
    const names = (path) => {
        const clues = tree.derive(path, cluesIn);
        return ((clues.setsPath && facts.isTestSide(path)) ||
            clues.usesOwnTool ||
            clues.subcommands.some(isRunnable) ||
            (commands.size > 0 && clues.usesOwnCommands) ||
            clues.words.some((word) => namesProgram(path, word)));
    };
    return {
        files: [...scripts, ...files.filter((path) => mayName(path) && names(path))],
        isSuite: ({ run = '', env = {} }) => [env, ...(0,shell_commands/* commandsOf */.Kf)(run).map((command) => command.env)].some((each) => Object.values(each).some((value) => wordsIn(value).some(isRunnable))),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/effects/computed-spawns.js
// Product code that starts a program which it is given, such as a pager, runs the repository's code only under a
// test that also uses something which names a way to that code.







async function linkComputedSpawns(context, spawns, inert) {
    const { facts, catalog } = context;
    // What is only assumed to be reached names nothing.
    const isAssumed = ({ kind }) => kind === boundaries/* ASSUMED_EDGE */.Bv;
    const nodes = [...facts.known.nodes.values()].map((node) => node.uses.some(isAssumed) ? { ...node, uses: node.uses.filter((edge) => !isAssumed(edge)) } : node);
    const graph = new reverse/* ReverseGraph */.$q(nodes);
    const finder = (paths) => {
        const reaches = new Map();
        return (check) => graph.chainTo(check, (0,collections/* ensure */.D8)(reaches, check.phase, () => graph.reach(paths, check.phase)))?.[0]?.node;
    };
    const spawnOf = finder(spawns.map(({ path }) => path));
    const exposed = catalog.entries.flatMap((entry) => {
        const check = (0,checks/* checkOf */.E)(entry, facts.known);
        const path = check.phase === 'static' ? undefined : spawnOf(check);
        return path === undefined ? [] : [{ check, suite: entry.suite, path }];
    });
    if (exposed.length === 0)
        return facts;
    const used = new graph_forward/* ForwardGraph */.y(nodes, context.tree.paths).dependenciesOf({
        uses: exposed.flatMap(({ check }) => check.uses),
    });
    const namers = await programNamers(context, used);
    const namerOf = finder(namers.files);
    for (const { check, suite, path } of exposed) {
        // The scripts that prepare a job are other processes, so they name programs only for their own spawns.
        const part = (isSetUp) => ({
            ...check,
            uses: check.uses.filter(({ kind }) => (kind === 'is set up by') === isSetUp),
        });
        const namer = namers.isSuite(suite)
            ? `the suite ${check.suite}`
            : namerOf(spawnOf(part(true)) === undefined ? part(false) : check);
        if (namer === undefined)
            continue;
        const label = `a program that ${namer} names and ${(0,words/* placeOf */.$t)(path, spawns.find((each) => each.path === path)?.line)} may start`;
        const to = facts.group(`started/${path}/${namer}`, label, (id) => facts.depend(id, { to: (0,boundaries/* productFiles */.Lk)(context, inert), kind: boundaries/* ASSUMED_EDGE */.Bv }, { passive: true }));
        facts.use(check, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
    }
    return facts;
}


/***/ }),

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

/***/ 85665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ linkPrograms),
/* harmony export */   K: () => (/* binding */ commandsOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _compiled_foreign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70572);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56745);
// Installing a JavaScript or Python package puts its commands on the path, where any language can start them.




async function commandsOf(tree, workspace, { ecosystem, folder, name }) {
    if (ecosystem === 'python') {
        const { readProject } = await Promise.all(/* import() | python */[__webpack_require__.e(3376), __webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 48902));
        const entryPoints = readProject(tree, folder)?.entryPoints ?? [];
        return entryPoints.filter(({ group }) => group.endsWith('_scripts')).map((entryPoint) => entryPoint.name);
    }
    const bin = workspace.at(folder)?.fields?.['bin'];
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(bin) ? Object.keys(bin) : typeof bin === 'string' ? [(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(name)] : [];
}
async function linkPrograms(context, workspace) {
    const { facts, catalog, tree } = context;
    for (const ecosystem of ['javascript', 'python']) {
        const programs = new Map();
        for (const found of catalog.packages.filter((each) => each.ecosystem === ecosystem))
            for (const name of await commandsOf(tree, workspace, found))
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(programs, name, (0,_code_js__WEBPACK_IMPORTED_MODULE_1__/* .codeIn */ .r)(context, ecosystem, found.folder));
        await (0,_compiled_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .linkForeignUsers */ .NC)(facts, catalog, tree, { ecosystem, libraries: [], programs });
    }
}


/***/ }),

/***/ 83299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Rf: () => (/* binding */ ENV_SETTERS),
  Nl: () => (/* binding */ commandOf),
  Kf: () => (/* binding */ commandsOf),
  kX: () => (/* binding */ programName),
  Tg: () => (/* binding */ shellLine)
});

// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
;// CONCATENATED MODULE: ./.build/util/shell/words.js
// Splits shell text into the words of its simple commands. It expands nothing: what a shell would compute is `ANY`.

/** Command substitutions, expansions and here-documents inside one another. */
const MAX_SHELL_DEPTH = 50;
const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /[\n;&|()]/y;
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
        return path_text/* ANY */.x4;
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
        return this.take(VARIABLE) ? path_text/* ANY */.x4 : sign;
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
function shellWords(text) {
    const commands = [];
    try {
        split(text, commands, 0);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return [[path_text/* ANY */.x4]];
    }
    return commands;
}

;// CONCATENATED MODULE: ./.build/util/shell/commands.js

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
    return shellWords(line)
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


/***/ })

};
;
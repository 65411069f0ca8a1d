export const id = 205;
export const ids = [205];
export const modules = {

/***/ 11736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ linkForeignUsers),
/* harmony export */   m: () => (/* binding */ SYSTEM_TESTS)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15677);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40365);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15905);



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

/***/ 40205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkLanguages: () => (/* binding */ linkLanguages)
});

// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(9882);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/evidence/compiled/foreign.js
var foreign = __webpack_require__(11736);
// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var ecosystems = __webpack_require__(15905);
;// CONCATENATED MODULE: ./.build/evidence/mixed/code.js

/** The node for a language's product code in a folder, and so for all that it uses. */
function codeIn({ facts, tree }, ecosystem, folder = '') {
    return facts.group(`code/${ecosystem}/${folder}`, `the ${ecosystem} code${folder && ` of ${folder}`}`, (id) => {
        for (const to of tree.filesUnder(folder))
            if ((0,ecosystems/* ecosystemOfSource */.N7)(to) === ecosystem && !facts.isTestSide(to))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}

;// CONCATENATED MODULE: ./.build/evidence/mixed/programs.js
// Installing a JavaScript or Python package puts its commands on the path, where any language can start them.




async function commandsOf(tree, workspace, { ecosystem, folder, name }) {
    if (ecosystem === 'python') {
        const { readProject } = await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(730)]).then(__webpack_require__.bind(__webpack_require__, 26730));
        const entryPoints = readProject(tree, folder)?.entryPoints ?? [];
        return entryPoints.filter(({ group }) => group.endsWith('_scripts')).map((entryPoint) => entryPoint.name);
    }
    const bin = workspace.at(folder)?.fields?.['bin'];
    return (0,collections/* isRecord */.u4)(bin) ? Object.keys(bin) : typeof bin === 'string' ? [(0,paths/* nameOf */.Vb)(name)] : [];
}
async function linkPrograms(gathered, workspace) {
    const { facts, catalog, tree } = gathered;
    for (const ecosystem of ['javascript', 'python']) {
        const programs = new Map();
        for (const found of catalog.packages.filter((each) => each.ecosystem === ecosystem))
            for (const name of await commandsOf(tree, workspace, found))
                (0,collections/* append */.BC)(programs, name, codeIn(gathered, ecosystem, found.folder));
        await (0,foreign/* linkForeignUsers */.N)(facts, catalog, tree, { ecosystem, libraries: [], programs });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/mixed/shared-files.js
// Files that a library finds out of sight, and whose change another language's provider explains.


const WEAK = { guess: true, passive: true };
const PROTO_NAME = /["'`/]([\w.-]{1,100}\.proto)["'`]/g;
/** A script inside a Python package is that package's data. */
function linkPackageData({ facts, tree }) {
    const packages = new Set(tree.named('__init__.py').map(paths/* folderOf */.yS));
    for (const to of packages.size > 0 ? tree.paths : []) {
        if ((0,ecosystems/* ecosystemOfSource */.N7)(to) !== 'javascript' || facts.isTestSide(to))
            continue;
        const folder = (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(to)).find((above) => packages.has(above));
        if (folder !== undefined)
            facts.depend((0,paths/* inFolder */._z)(folder, '__init__.py'), { to, kind: 'may read' }, WEAK);
    }
}
/** Interpreted code loads a proto file by its name, from include roots that are set elsewhere. */
async function linkLoadedProtos({ facts, tree, comparison }) {
    if (!comparison.differences.some(({ path }) => path.endsWith('.proto')))
        return;
    const isInterpreted = (path) => ['javascript', 'python'].includes((0,ecosystems/* ecosystemOfSource */.N7)(path) ?? '');
    const sources = tree.paths.filter((path) => isInterpreted(path) && tree.isFile(path));
    await tree.load(sources);
    for (const path of sources) {
        for (const [, name = ''] of tree.text(path).matchAll(PROTO_NAME))
            for (const to of tree.named(name))
                facts.depend(path, { to, kind: 'names' }, WEAK);
    }
}

// EXTERNAL MODULE: ./.build/evidence/catalog.js
var evidence_catalog = __webpack_require__(40365);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/invocations.js + 4 modules
var invocations = __webpack_require__(49253);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __webpack_require__(25304);
;// CONCATENATED MODULE: ./.build/evidence/mixed/tools.js







const TOOLS = {
    javascript: /^(node|tsx|deno|bunx?|npm|npx|pnpm|yarn)$/,
    python: /^(python[\d.]*|uv|poetry|pdm|hatch|pip3?|.*\.py)$/,
    go: /^(go|tinygo|mage)$/,
    cargo: /^(cargo|maturin|wasm-pack|napi)$/,
    jvm: /^(java|mvnw?|gradlew?)$/,
};
const RUNS_ANYTHING = /^(make|just|task|bazel|docker|docker-compose|.*\.(ba)?sh)$/;
/** The programs that a check's command starts, and those that installing its JavaScript package does. */
function programsOf({ suite }, manifests) {
    const line = suite.run ?? '';
    const commands = [
        ...(0,shell/* commandsOf */.Kf)(line),
        ...manifests.flatMap((manifest) => [
            ...(0,invocations/* expandLine */.Lc)(line, manifest),
            ...[...invocations/* INSTALL_SCRIPTS */.v_, 'pretest'].flatMap((name) => (0,invocations/* expandScript */._5)(name, manifest)),
        ]),
    ];
    return (0,collections/* unique */.Am)(commands.map(({ words: [program = ''] }) => (0,shell/* programName */.kX)(program)));
}
function linkTools(gathered, workspace) {
    const { catalog, tree } = gathered;
    const known = new Map();
    for (const entry of catalog.entries.filter(({ check }) => (0,evidence_catalog/* runsTests */.Ev)(check))) {
        const { check, suite, file, unit } = entry;
        const own = (0,evidence_catalog/* ecosystemsOfCheck */.L6)(entry, tree);
        const folder = file === undefined ? (unit?.package?.folder ?? suite.cwd ?? '') : (0,paths/* folderOf */.yS)(file);
        const programs = (0,collections/* ensure */.D8)(known, `${check.suite} ${own.join()} ${folder}`, () => programsOf(entry, own.includes('javascript') ? workspace.above(folder) : []));
        const isUsed = (other) => programs.some((name) => TOOLS[other].test(name) || (own.includes('javascript') && RUNS_ANYTHING.test(name))) ||
            // A server has no mark by which to know it. Compiled programs are linked by their providers.
            (foreign/* SYSTEM_TESTS */.m.includes(check.type) &&
                (other === 'python' || (other === 'javascript' && check.type !== 'integration')));
        for (const other of own.length > 0 ? catalog.checked : [])
            if (!own.includes(other) && isUsed(other))
                check.uses.push({ to: codeIn(gathered, other), kind: 'may run' });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/mixed/link.js




async function linkLanguages(gathered) {
    const workspace = await resolve_workspace/* Workspace */.aR.read(gathered.comparison);
    linkTools(gathered, workspace);
    await linkPrograms(gathered, workspace);
    linkPackageData(gathered);
    await linkLoadedProtos(gathered);
}


/***/ })

};

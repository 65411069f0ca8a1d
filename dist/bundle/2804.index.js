"use strict";
exports.id = 2804;
exports.ids = [2804];
exports.modules = {

/***/ 38281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ ecosystemsInUse),
/* harmony export */   Hs: () => (/* binding */ declaredSources),
/* harmony export */   L6: () => (/* binding */ ecosystemsOfCheck),
/* harmony export */   fQ: () => (/* binding */ checkedEcosystems)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);
/* harmony import */ var _files_matching_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48803);
/* harmony import */ var _core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71274);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32541);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15263);







/**
 * The ecosystems that a config's suites have to do with, by their commands, packages or files. JavaScript always
 * counts, since its provider also reads the commands of the others.
 */
function ecosystemsInUse(config, tree, packages) {
    if (!config.checks)
        return new Set(_languages_all_js__WEBPACK_IMPORTED_MODULE_5__/* .ECOSYSTEMS */ .SQ);
    return new Set(['javascript', ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}
/**
 * A stray script of another language may be anyone's input, so that being source does not explain it. That goes for
 * JavaScript too, where it has neither a package nor a test and another language has.
 */
function checkedEcosystems(suites, config, tree, packages) {
    const own = suites.filter((suite) => (0,_core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_3__/* .runsTests */ .E)(suite) || suite.each === 'package');
    const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
    const hasPackage = packages.some(({ ecosystem }) => ecosystem === 'javascript');
    return checked.size === 0 || hasPackage ? checked.add('javascript') : checked;
}
/** The code that a check's suite declares for it. */
function declaredSources({ suite, unit }, tree) {
    return [[...(suite.inputs ?? []), ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(suite.exclude ?? [])], unit?.paths ?? []]
        .flatMap((globs) => (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamedBy */ .Si)(tree, globs))
        .filter(_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7);
}
/** The languages of the code that a check runs. */
function ecosystemsOfCheck(entry, tree) {
    const own = entry.file === undefined ? entry.unit?.package?.ecosystem : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(entry.file);
    if (own !== undefined)
        return [own];
    const named = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfCommand */ .WZ)(entry.suite);
    if (named.length > 0 || entry.file !== undefined)
        return named;
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(declaredSources(entry, tree).flatMap((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path) ?? []));
}
function ecosystemsOfSuites(suites, config, tree, packages) {
    const ofSuite = (suite) => {
        const components = suite.each === 'component' ? (0,_units_js__WEBPACK_IMPORTED_MODULE_4__/* .unitsOf */ .$)(suite, config, packages) : [];
        const lists = [suite.files ?? [], suite.inputs ?? [], ...components.map(({ paths }) => paths)];
        const files = lists.flatMap((globs) => (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamedBy */ .Si)(tree, globs));
        return [
            ...(suite.each === 'package' ? [(0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSuite */ .qD)(suite, packages)] : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfCommand */ .WZ)(suite)),
            ...files.map(_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7),
        ];
    };
    const used = new Set(suites.flatMap(ofSuite));
    return _languages_all_js__WEBPACK_IMPORTED_MODULE_5__/* .ECOSYSTEMS */ .SQ.filter((ecosystem) => used.has(ecosystem));
}


/***/ }),

/***/ 37109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ packageFinder),
/* harmony export */   oC: () => (/* binding */ packageGlobs),
/* harmony export */   xS: () => (/* binding */ packageDepths)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);



function packageGlobs(folder) {
    return [(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**')];
}
/**
 * Finds the folder of the nearest package above a file; the root when there is none. With no `ecosystem`, only
 * packages that own their whole folder count, if there are any.
 */
function packageFinder(packages, ecosystem) {
    const candidates = packages.filter((found) => (ecosystem ? found.ecosystem === ecosystem : !found.sources));
    const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
    return (path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).find((folder) => folders.has(folder)) ?? '';
}
/** Finds the length of the longest chain of packages that one needs. A cycle ends the chain. */
function packageDepths(packages) {
    const byFolder = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(packages, ({ folder }) => folder);
    const depths = new Map();
    const needsOf = (folder) => (byFolder.get(folder) ?? []).flatMap(({ needs }) => needs);
    return (start) => {
        const stack = [{ folder: start, isEntered: false }];
        for (let top = stack.pop(); top; top = stack.pop()) {
            const { folder, isEntered } = top;
            if (isEntered) {
                depths.set(folder, needsOf(folder).reduce((most, need) => Math.max(most, (depths.get(need) ?? 0) + 1), 0));
            }
            else if (!depths.has(folder)) {
                depths.set(folder, 0);
                stack.push({ folder, isEntered: true });
                for (const need of needsOf(folder).reverse())
                    stack.push({ folder: need, isEntered: false });
            }
        }
        return depths.get(start) ?? 0;
    };
}


/***/ }),

/***/ 32541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ unitsOf)
/* harmony export */ });
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99777);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37109);


/** The components or packages that an `each` suite has a check for. */
function unitsOf(suite, config, packages) {
    if (suite.each === 'component') {
        return Object.entries(config.components ?? {})
            .filter(([name]) => suite.only?.includes(name) ?? true)
            .map(([name, { paths }]) => ({ name, paths }));
    }
    const ecosystem = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSuite */ .qD)(suite, packages);
    return packages
        .filter((found) => found.ecosystem === ecosystem)
        .filter(({ folder, listed }) => suite.only?.includes(folder || '.') ?? listed)
        .map((found) => ({ name: found.name, paths: found.sources ?? (0,_packages_js__WEBPACK_IMPORTED_MODULE_1__/* .packageGlobs */ .oC)(found.folder), package: found }));
}


/***/ }),

/***/ 1397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ dataTest)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99777);


const TEMPLATE = /(^|\/)(templates?|tm?pl|generators?|blueprints?|scaffolds?|stubs|snippets)\//;
/** Another language's source is data, unless a package of its own holds it that does not lie above the folder. */
function dataTest(facts, packages, reader) {
    const roots = new Set(packages.map(({ ecosystem, folder }) => `${ecosystem}/${folder}`));
    return (path, folder) => {
        const language = (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSource */ .N7)(path);
        if (language === undefined || language === reader)
            return !facts.isAnalyzed(path);
        const isHeld = (above) => roots.has(`${language}/${above}`) && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, above);
        return TEMPLATE.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(folder, path)) || !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).some(isHeld);
    };
}


/***/ }),

/***/ 76999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jy: () => (/* binding */ looseData),
/* harmony export */   gl: () => (/* binding */ linkChecks),
/* harmony export */   xq: () => (/* binding */ usesToolsOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71274);
/* harmony import */ var _catalog_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38281);
/* harmony import */ var _catalog_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37109);
/* harmony import */ var _effects_data_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1397);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99777);
/* harmony import */ var _files_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18893);








function linkChecks(facts, catalog, tree, { ecosystem, plainCommand, testsOf }) {
    const packageOf = (0,_catalog_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageFinder */ .T)(catalog.packages, ecosystem);
    for (const entry of catalog.entries) {
        const { check, suite, file, unit } = entry;
        if (unit?.package?.ecosystem === ecosystem) {
            facts.use(check, { to: testsOf(unit.package.folder), kind: 'tests' });
            if (plainCommand.test(suite.run ?? ''))
                facts.markComplete(check, ecosystem);
        }
        else if (file !== undefined && (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .ecosystemOfSource */ .N7)(file) === ecosystem && facts.isAnalyzed(file)) {
            facts.markComplete(check, ecosystem);
        }
        else if (file === undefined && (0,_core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_0__/* .runsTests */ .E)(check) && (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfCheck */ .L6)(entry, tree).includes(ecosystem)) {
            // One command for many packages needs their test data and test dependencies too, which no source leads to.
            const sources = (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredSources */ .Hs)(entry, tree).filter((path) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .ecosystemOfSource */ .N7)(path) === ecosystem);
            for (const folder of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(sources.map(packageOf)))
                facts.use(check, { to: testsOf(folder), kind: 'tests' }, { passive: true });
        }
    }
}
/** Whether any of the suites runs one of the ecosystem's tools, which a workflow must then set up. */
function usesToolsOf(ecosystem, suites) {
    return Object.values(suites).some((suite) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .ecosystemsOfCommand */ .WZ)(suite).includes(ecosystem));
}
/** Prose in such a folder is what a test expects. */
const EXPECTATIONS = /(golden|snap|fixture|expect|test)[^/]*\//i;
/** Files that a library may read by a convention of its own: neither prose, nor code that a provider traces. */
function looseData(facts, { packages }, reader) {
    const isData = (0,_effects_data_files_js__WEBPACK_IMPORTED_MODULE_3__/* .dataTest */ .h)(facts, packages, reader);
    return (path, folder) => (!(0,_files_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .isProse */ .y)(path) || EXPECTATIONS.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .relativePath */ .iZ)(folder, path))) && isData(path, folder);
}


/***/ }),

/***/ 76378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ dependsOnCallerCwd),
/* harmony export */   _Y: () => (/* binding */ CompiledEffects),
/* harmony export */   g: () => (/* binding */ isComputedRead),
/* harmony export */   uf: () => (/* binding */ isPath)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83299);
/* harmony import */ var _effects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26551);
/* harmony import */ var _effects_origin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71513);
/* harmony import */ var _effects_spawns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44306);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16128);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63698);








function isPath(effect) {
    return effect.kind === 'string' || effect.kind === 'name' || effect.kind === 'read';
}
function isComputedRead(effect) {
    return effect.kind === 'read' && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(effect.text);
}
/** In product code, a lone ".." is nearly always part of a guard against such paths. */
function isGuard({ kind, text }) {
    return kind === 'string' && !/\w/.test(text) && (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(text) || !/\.\/\.\./.test(text));
}
/** A lone word, joined to an unknown folder, is nearly always in a temporary one. */
function isFromRoot(text) {
    return !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(text) && (/\w\//.test(text) || (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(text) && /\w\.\w|\/(testdata|fixtures)$/.test(text)));
}
/** Whether an effect's meaning depends on the folder that the calling test runs in. */
function dependsOnCallerCwd(effect, isTest) {
    if (!isPath(effect) || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(effect.text))
        return false;
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(effect.text)
        ? isTest || !isGuard(effect)
        : effect.kind !== 'string' && /^(\.\/)?\.?\w/.test(effect.text);
}
function linkProgram(toolchain, origin, program, args) {
    // The running program itself, or one that the test has built.
    if (program.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB))
        return true;
    const name = (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(program);
    const isBuild = name === toolchain.program && args !== undefined;
    const targets = isBuild ? toolchain.targetsOf(args, origin.cwd ?? '') : (toolchain.programs.get(name) ?? []);
    if (!targets)
        (0,_effects_spawns_js__WEBPACK_IMPORTED_MODULE_4__/* .addSpawnBoundary */ .d2)(origin, name);
    for (const to of targets ?? [])
        (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .addEdge */ .rN)(origin, to, 'run');
    return isBuild || targets?.length !== 0;
}
class CompiledEffects {
    toolchain;
    places;
    rules;
    /** Paths in tests that a helper may join to a folder above. */
    unanchored = [];
    /** Paths that lead nowhere from their own package's folder. */
    strays = [];
    searchesRoot = false;
    /** Reads of a computed name in tests, and the folders whose tests name a place that such a name could be in. */
    computedReads = [];
    anchored = new Set();
    constructor(facts, tree, toolchain) {
        this.toolchain = toolchain;
        this.places = new _places_js__WEBPACK_IMPORTED_MODULE_6__/* .Places */ .N(facts, tree);
        this.rules = { ...this.places.rules, linkProgram: (...args) => linkProgram(toolchain, ...args) };
    }
    link(from, effect) {
        const origin = { ...from, rules: this.rules, line: effect.line, phase: 'runtime' };
        if (isPath(effect))
            return this.linkPath(origin, effect);
        // Product code looks for its user's project, and its tests say which files of the repository that means.
        const searchesRoot = effect.kind === 'opaque' && effect.boundary === 'folder' && !from.isTest;
        this.searchesRoot ||= searchesRoot;
        (0,_effects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .linkEffect */ .C)(origin, searchesRoot ? { ...effect, reach: 'data' } : effect);
    }
    linkPath(origin, effect) {
        const { node, cwd, isTest } = origin;
        const { text, line } = effect;
        const isSure = effect.kind !== 'string';
        const boundary = (detail) => (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .addBoundary */ .GD)(origin, 'file-read', 'data', detail);
        if (isTest && isFromRoot(text))
            this.unanchored.push([origin, effect]);
        // Product code that reads its working folder is in whichever folder it was started.
        if (!isTest && isSure && /^[.*]\W*$/.test(text) && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(text))
            boundary('reads its working folder');
        else if (isTest || !isGuard(effect)) {
            const isFound = this.places.link(node, cwd, { text, line, isSure, explains: isTest || isSure });
            if (!isFound && isSure && (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(text) && /\w/.test(text))
                this.strays.push([origin, effect]);
            if (isTest && (isFound || text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB)))
                this.anchored.add(cwd);
        }
        if (!isComputedRead(effect))
            return;
        if (!isTest)
            boundary('reads a computed path');
        else if (text.startsWith(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .ENVIRONMENT */ .M0))
            boundary('reads a path from the environment');
        else
            this.computedReads.push(origin);
    }
    /** Call it after the last effect. `callers` are the folders of other packages whose tests may run the code. */
    finish(callers = []) {
        for (const [{ node }, { text, line }] of this.strays)
            for (const folder of callers)
                this.places.link(node, folder, { text, line, isSure: true, explains: false });
        for (const [name, nodes] of this.toolchain.programs)
            this.rules.facts.programs.set(name, nodes);
        for (const origin of this.computedReads) {
            const isPlaced = origin.isHelper || this.anchored.has(origin.cwd);
            const assumes = isPlaced ? "stay in its package's folder, or in the places that the tests name" : undefined;
            (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .addBoundary */ .GD)(origin, 'file-read', 'data', 'reads a computed path', { assumes });
        }
        for (const [{ node, cwd }, { text, line }] of this.searchesRoot ? this.unanchored : []) {
            for (const above of (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .foldersUpFrom */ .tD)(cwd).slice(1))
                this.places.link(node, above, { text, line, isSure: false, explains: false });
        }
    }
}


/***/ }),

/***/ 70572:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NC: () => (/* binding */ linkForeignUsers),
/* harmony export */   dF: () => (/* binding */ builtFrom),
/* harmony export */   mX: () => (/* binding */ SYSTEM_TESTS)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81888);
/* harmony import */ var _catalog_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38281);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);



/** Names the node for what a tool builds when another language's code imports this manifest. */
const builtFrom = (manifest) => `built-from/${manifest}`;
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
        const languages = (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemsOfCheck */ .L6)(entry, tree).filter(isForeign);
        if (languages.length === 0)
            continue;
        for (const language of check.type === 'lint' ? [] : languages) {
            const nodes = libraries.filter(({ users }) => users?.includes(language) ?? true).map(({ node }) => node);
            if (nodes.length > 0)
                facts.use(check, { to: all(`libraries for ${language}`, nodes), kind: 'may load' });
        }
        if (programs.size > 0 && SYSTEM_TESTS.includes(check.type))
            facts.use(check, { to: allPrograms(), kind: 'may run' });
    }
    if (programs.size === 0)
        return;
    const names = new RegExp(`(?:["'\`/]|\\b(?:run|exec|npx|&&) )(${[...programs.keys()].map(_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt).join('|')})(?=["'\` ]|\\.exe)`, 'g');
    const sources = tree.paths.filter((path) => isForeign((0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path)) && tree.isFile(path));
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

/***/ 16128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ climbs),
/* harmony export */   Go: () => (/* binding */ libraryLoad),
/* harmony export */   M0: () => (/* binding */ ENVIRONMENT),
/* harmony export */   MG: () => (/* binding */ hasKnownStart),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Sp: () => (/* binding */ asksForRoot),
/* harmony export */   Vs: () => (/* binding */ rootSearch),
/* harmony export */   XV: () => (/* binding */ spawnOf),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   rl: () => (/* binding */ hasWildcard),
/* harmony export */   xA: () => (/* binding */ asPattern)
/* harmony export */ });
/* harmony import */ var _util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67706);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
// Path texts as the compiled languages' evaluators give them: relative to the package, and perhaps formats or globs.


/** The value of an environment variable. Unlike other unknown parts, it may lead anywhere even in a test. */
const ENVIRONMENT = '\uE0FF';
const TOO_LONG = {
    kind: 'opaque',
    boundary: 'unparsed',
    reach: 'code',
    detail: 'is too long to be read',
    line: 1,
};
const LONGEST_PATH = 300;
const WILD = new RegExp(`[${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ELSEWHERE */ .pB}${ENVIRONMENT}*?[{%$]|\\.\\.\\.`);
const UNKNOWN_START = new RegExp(`^(([${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}${ENVIRONMENT}]|%[sv])+/*)+`);
function isKnown(text) {
    return ![_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4, _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ELSEWHERE */ .pB, ENVIRONMENT].some((mark) => text.includes(mark));
}
function hasKnownStart(text) {
    return !text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) && !text.startsWith(ENVIRONMENT);
}
function climbs(text) {
    return /(^|[/:])\.\.(\/|$)/.test(text);
}
function bounded(text) {
    return text.length > LONGEST_PATH ? text.slice(0, LONGEST_PATH) + _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4 : text;
}
function hasWildcard(text) {
    return WILD.test(text.replace(UNKNOWN_START, ''));
}
/** The text as the narrower takes it. An unknown start is the package's folder, and a wildcard stays in its own. */
function asPattern(written) {
    const text = (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .withPlaceholders */ .rk)((0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .barePath */ .WV)(written)).replace(UNKNOWN_START, '').replace(/\\+/g, '/');
    const cut = text.search(WILD);
    if (text === '' || (cut === 0 && text[0] !== '*') || text.startsWith('/') || text.includes('\n'))
        return undefined;
    if (cut < 0)
        return text;
    const fixed = text.slice(0, cut).replace(/(^|\/)\.\.?$/, '$&/');
    const ending = /^\*([\w.-]*)$/.exec(text.slice(cut))?.[1];
    return /(^|\/)$/.test(fixed) && ending === undefined ? fixed : fixed + _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_NAME */ .dA + (ending ?? '');
}
function spawnOf(words, line) {
    const [text = _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4, ...args] = words.map((word) => word.replaceAll(ENVIRONMENT, _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4));
    return { kind: 'spawn', text, args, line };
}
function libraryLoad(line) {
    return { kind: 'opaque', boundary: 'runtime-load', reach: 'code', detail: 'loads a library while it runs', line };
}
function rootSearch(line) {
    return { kind: 'opaque', boundary: 'folder', reach: 'code', detail: 'looks for a folder above its own', line };
}
/** Strings by which code asks a tool or CI where the repository is. */
function asksForRoot(text) {
    return ['--show-toplevel', 'GOMOD', 'GITHUB_WORKSPACE', 'CARGO_WORKSPACE_DIR', 'locate-project'].includes(text);
}


/***/ }),

/***/ 63698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Places)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16970);
/* harmony import */ var _util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67706);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32879);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99777);
/* harmony import */ var _effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90995);
/* harmony import */ var _effects_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27808);
/* harmony import */ var _effects_places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13651);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66270);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16128);










function placeOf(folder, text) {
    const pattern = (0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .asPattern */ .xA)(text);
    return pattern === undefined ? undefined : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .joinPath */ .uJ)(folder, pattern);
}
class Places {
    tree;
    rules;
    holdsCode = new Map();
    constructor(facts, tree) {
        this.tree = tree;
        const isSource = (path) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7)(path) !== undefined && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixture */ .AQ)(path);
        this.rules = { id: 'compiled', facts, tree, isSource, readsShell: true };
    }
    /** The tracked files and folders that a path means from `folder`. */
    find(folder, text) {
        const place = placeOf(folder, text);
        return place === undefined ? [] : (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesAt */ .ws)(this.tree, place);
    }
    /** Makes a node depend on a file, on all that a folder holds, or on what a pattern matches. */
    depend(node, place, { line, explains }) {
        // A build script reads while the code is compiled, so the edge holds in both phases.
        const origin = { rules: this.rules, path: node, node, line, isTest: false };
        const pattern = (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_4__/* .patternAt */ .ov)(origin, place);
        if (pattern === undefined)
            (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkFile */ .TG)(origin, place, 'name', !explains);
        else
            (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkMatches */ .QA)(origin, pattern, 'name', !explains);
    }
    /** Links what a mention names from `folder`, and says whether it is a path to anything. */
    link(node, folder, mention) {
        const isFound = this.linkPath(node, folder, mention);
        // A path may stand in a flag, a command line or a URL.
        const pieces = mention.text.split(/[\s=,]+|:\/\//);
        for (const text of pieces.length > 1 ? pieces : [])
            if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .climbs */ .BH)(text) && /\w/.test(text))
                this.linkPath(node, folder, { ...mention, text, explains: false });
        return isFound;
    }
    /** Links the paths in data files that leave a package, whose own files it depends on anyway. */
    async linkData(packages) {
        const folders = new Set(packages);
        const homeOf = (path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(path)).find((each) => folders.has(each));
        const files = this.tree.paths.filter((path) => (0,_effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__/* .mayNameFiles */ .AP)(path) && homeOf(path) !== undefined);
        for (const path of await (0,_effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__/* .loadData */ .Ze)(this.tree, files)) {
            if (!this.tree.bytes(path).includes('../'))
                continue;
            for (const { text: written, line } of this.tree.derive(path, _effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)) {
                for (const text of (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(written).filter((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .climbs */ .BH)(each) && /\w/.test(each))) {
                    for (const folder of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(path), homeOf(path) ?? '']))
                        this.linkPath(path, folder, { text: (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .showText */ .h$)(text), line, isSure: false, explains: false });
                }
            }
        }
    }
    linkPath(node, folder, { text, line, isSure, explains }) {
        const place = placeOf(folder, text);
        if (place === undefined || (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesAt */ .ws)(this.tree, place).length === 0)
            return false;
        if (!isSure && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .climbs */ .BH)(text) && !this.isMeant(folder, text, place))
            return false;
        const isNarrow = !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place) ? place : (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedFolderOf */ .Wg)(place), folder);
        this.depend(node, place, { line, explains: explains && isNarrow });
        return true;
    }
    isMeant(folder, text, place) {
        if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .hasWildcard */ .rl)(text) && !/\/|^\*\.\w/.test(text))
            return false;
        if (!this.tree.isFolder(place))
            return true;
        const hasCode = () => this.tree.filesUnder(place).some(_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7);
        // A word such as "api" is seldom meant as the folder of code that has its name.
        return (place !== folder && (text.includes('/') || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixture */ .AQ)(`${place}/`) || !(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .ensure */ .D8)(this.holdsCode, place, hasCode)));
    }
}


/***/ }),

/***/ 90108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   oL: () => (/* binding */ quotedString),
/* harmony export */   tv: () => (/* binding */ unescaped),
/* harmony export */   uG: () => (/* binding */ rawString)
/* harmony export */ });
/* unused harmony export MAX_TOKENS */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81888);
// Splits code of the C family into tokens. Loops stand in for regular expressions, which overflow on long strings.


/** Of one file, comments included. They are all kept in memory. */
const MAX_TOKENS = 2_000_000;
const WORD = /[\w\u0080-\ufefe\uff00-\uffff]+/y;
const ESCAPE = /((?:\\(?:x[\da-fA-F]{2}|[0-3][0-7]{2})){1,1000})|\\(?:(u\{[\da-fA-F]{1,6}\}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(["'\\/])|\r?\n\s*)/g;
function indexOrEnd(text, wanted, from) {
    const index = text.indexOf(wanted, from);
    return index < 0 ? text.length : index;
}
/** Bytes spell UTF-8 in Go. In the JVM's languages each is a character. */
function escapedBytes(escapes) {
    const codes = escapes.split('\\').slice(1);
    const bytes = Buffer.from(codes.map((code) => Number(code.startsWith('x') ? `0${code}` : `0o${code}`)));
    return bytes.toString((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1');
}
/** Only the escapes that can spell a path. A backslash at the end of a line joins it to the next. */
function unescaped(text) {
    return text.replace(ESCAPE, (whole, bytes, point, plain) => {
        if (bytes !== undefined)
            return escapedBytes(bytes);
        if (point === undefined)
            return plain ?? '';
        const code = Number.parseInt(point.replace(/^.\{?/, ''), 16);
        return code > 0x10ffff ? whole : String.fromCodePoint(code);
    });
}
/** A string that runs to `closer`, with no escapes. */
function rawString(text, start, closer) {
    const end = indexOrEnd(text, closer, start);
    return { content: text.slice(start, end), end: end + closer.length, isUnclosed: end === text.length };
}
/** A string with backslash escapes, whose quote is at `at`. */
function quotedString(text, at, spansLines = false) {
    let end = at + 1;
    while (end < text.length && text[end] !== text[at] && (spansLines || text[end] !== '\n'))
        end += text[end] === '\\' ? 2 : 1;
    return { content: unescaped(text.slice(at + 1, end)), end: end + 1, isUnclosed: text[end] !== text[at] };
}
/** Past the end of the text for a comment that is never closed. */
function blockCommentEnd(text, at, nests = false) {
    if (!nests)
        return indexOrEnd(text, '*/', at + 2) + 2;
    let end = at + 2;
    let depth = 1;
    while (depth > 0 && end < text.length) {
        const step = text.startsWith('/*', end) ? 1 : text.startsWith('*/', end) ? -1 : 0;
        depth += step;
        end += step === 0 ? 1 : 2;
    }
    return depth > 0 ? text.length + 1 : end;
}
class Code {
    tokens = [];
    comments = [];
    /** Every string, comment and bracket is closed. Otherwise the text is broken, or was misread. */
    isBalanced = true;
    /** Reading ended at `MAX_TOKENS`. */
    isCutShort = false;
    /** Reading ends before the first word for which `stopsAt` holds. */
    constructor(text, syntax, stopsAt) {
        const { tokens } = this;
        const lineAt = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
        const open = [];
        let [line, lineEnd] = [1, -1];
        for (let at = 0; at < text.length;) {
            const char = text.charAt(at);
            if (char <= ' ' || char === '\ufeff') {
                at++;
                continue;
            }
            if (tokens.length + this.comments.length >= MAX_TOKENS) {
                this.isCutShort = true;
                break;
            }
            if (at > lineEnd)
                [line, lineEnd] = [lineAt(at), indexOrEnd(text, '\n', at)];
            if (char === '/' && (text[at + 1] === '/' || text[at + 1] === '*')) {
                const end = text[at + 1] === '/' ? lineEnd : blockCommentEnd(text, at, syntax.nestsComments);
                this.comments.push({ text: text.slice(at, end), line, before: tokens.length });
                this.isBalanced &&= end <= text.length;
                at = end;
                continue;
            }
            const literal = syntax.literalAt(text, at, tokens.at(-1));
            WORD.lastIndex = at;
            if (literal) {
                const { content, fields, isUnclosed } = literal;
                const token = { kind: content === undefined ? 'mark' : 'string', text: content ?? "'", line };
                tokens.push(fields ? { ...token, fields } : token);
                this.isBalanced &&= !isUnclosed;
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
                if ('([{'.includes(char))
                    open.push(token);
                else if (')]}'.includes(char)) {
                    const opener = open.pop();
                    if (opener)
                        opener.close = tokens.length;
                    else
                        this.isBalanced = false;
                }
                tokens.push(token);
                at++;
            }
        }
        for (const opener of open)
            opener.close = tokens.length;
        this.isBalanced &&= open.length === 0;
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


/***/ })

};
;
"use strict";
exports.id = 3070;
exports.ids = [3070];
exports.modules = {

/***/ 71274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ STATIC_TYPES),
/* harmony export */   E: () => (/* binding */ runsTests)
/* harmony export */ });
/** Checks of these types read code and do not run it. */
const STATIC_TYPES = ['lint', 'typecheck'];
const NOT_TESTS = [...STATIC_TYPES, 'build', 'compiler', 'docs', 'release'];
function runsTests({ type }) {
    return !NOT_TESTS.includes(type);
}


/***/ }),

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

/***/ 84955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ bytesBehind),
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   Fd: () => (/* binding */ aliasFinder),
/* harmony export */   W5: () => (/* binding */ textBehind)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81888);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
// Files as code sees them through symbolic links.



/** The content of a file, through any symbolic link. Empty where there is no file. */
function bytesBehind(tree, path) {
    const target = tree.follow(path).path;
    return tree.isFile(target) ? tree.bytes(target) : Buffer.alloc(0);
}
function textBehind(tree, path) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytesBehind(tree, path));
}
/** Finds the paths under which a file can be opened: its own first, then those through a symbolic link. */
function aliasFinder(tree) {
    const linksTo = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(tree.symlinks, (link) => tree.follow(link).path);
    if (linksTo.size === 0)
        return (path) => [path];
    return (path) => [
        path,
        ...[path, ...(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)).slice(0, -1)].flatMap((target) => (linksTo.get(target) ?? []).map((link) => link + path.slice(target.length))),
    ];
}
/** Tells whether a file is one of `paths`, or is what one of them links to. */
function isAmong(tree, paths) {
    const files = new Set(paths.flatMap((path) => [path, tree.follow(path).path]));
    return (path) => files.has(path);
}


/***/ }),

/***/ 48803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   Si: () => (/* binding */ filesNamedBy),
/* harmony export */   j8: () => (/* binding */ filesOfSuite)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);


/** Discovery, the catalog and the config's checks each ask for a suite's files. */
const matchesIn = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizedByKey */ .lH)(findMatches);
function filesMatching(tree, globs) {
    return [...matchesIn(tree, globs)];
}
function findMatches(tree, globs) {
    const roots = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedPartOf */ .Xd));
    const matches = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs);
    if (roots.includes(''))
        return tree.paths.filter(matches);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root)).filter(matches)));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
    return filesMatching(tree, [...files, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(exclude)]).filter((path) => tree.entry(path)?.kind !== 'submodule');
}
/** Leaves out what only a catch-all matches, which says nothing of a file. */
function filesNamedBy(tree, globs) {
    const specific = globs.filter((glob) => !(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob));
    return filesMatching(tree, specific);
}


/***/ }),

/***/ 18893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20594);


/** Documentation and licences, whatever a config calls inert. */
const isProse = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .PROSE_GLOBS */ .gj);


/***/ }),

/***/ 36234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ FactsBuilder)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _core_plan_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83930);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66270);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84102);





/** Writes down one provider's facts. Nobody else holds it, and it only reads the facts that it was made over. */
class FactsBuilder extends _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .WritableFacts */ .G {
    known;
    constructor(known) {
        super();
        this.known = known;
    }
    node(id) {
        let node = this.nodes.get(id);
        if (!node)
            this.nodes.set(id, (node = (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(id) ? { id, accounts: false, uses: [] } : { id, uses: [] }));
        return node;
    }
    factsOf({ id }) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.checks, id, () => ({ uses: [], providers: new Set() }));
    }
    /** Creates the target node, and marks a file as explained unless the edge is a guess. */
    register(edge, traits) {
        const target = this.node(edge.to);
        if (target.accounts === false && !traits?.guess && (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(edge.to))
            target.accounts = true;
        if (traits?.passive)
            this.passive.add(edge);
        if (traits?.guess)
            this.guesses.add(edge);
        return edge;
    }
    /** The file is source, whose users would show, or a manifest that its provider reads. */
    markAnalyzed(path) {
        this.analyzed.add(path);
        this.node(path).accounts = true;
    }
    /** All that a change to the file reaches is in the graph. */
    markExplained(path) {
        this.explained.add(path);
        this.node(path).accounts = true;
    }
    /** Says in a sentence why a change to the file cannot be traced. */
    markUnexplained(path, sentence) {
        this.node(path).doubt = sentence;
    }
    /** For a runner's setup file and the like; or with `false`, for product code that is a check as well. */
    markTestSide(path, is = true) {
        this.testSide.set(path, is);
    }
    isAnalyzed(path) {
        return this.analyzed.has(path) || this.known.analyzed.has(path);
    }
    isTestSide(path) {
        return (this.testSide.get(path) ?? this.known.testSide.get(path)) === true || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestSide */ .QO)(path);
    }
    depend(from, edge, traits) {
        // A file that reads itself depends on more than its own code.
        if (from === edge.to && edge.kind !== 'reads' && edge.kind !== 'names')
            return;
        const { uses } = this.node(from);
        this.register(edge, traits);
        const last = uses.at(-1);
        const repeats = last?.to === edge.to &&
            last.kind === edge.kind &&
            last.phase === edge.phase &&
            last.direct === edge.direct &&
            this.passive.has(last) === this.passive.has(edge) &&
            this.guesses.has(last) === this.guesses.has(edge);
        if (!repeats)
            uses.push(edge);
    }
    /** The same for a check. */
    use(check, edge, traits) {
        this.factsOf(check).uses.push(this.register(edge, traits));
    }
    /** The provider knows all that the check depends on. */
    markComplete(check, provider) {
        this.factsOf(check).providers.add(provider);
    }
    setPhase(check, phase) {
        this.factsOf(check).phase = phase;
    }
    /** The check's command runs code, and neither lints it nor checks its types. */
    markOnlyRunning(check) {
        this.factsOf(check).onlyRuns = true;
    }
    /** A node that is not a file. `fill` adds its edges, the first time that it is asked for. */
    group(name, label, fill) {
        const id = `//${name}`;
        if (this.nodes.get(id)?.label === undefined && !this.known.nodes.has(id)) {
            this.node(id).label = label;
            fill?.(id);
        }
        return id;
    }
    /** A node that depends on every path that the globs match. */
    globNode(name, label, paths, { guess } = {}) {
        (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .assertGlobs */ .mV)(paths);
        return this.group(name, label, (id) => Object.assign(this.node(id), { paths, accounts: !guess }));
    }
    /** Facts that `link` writes down only for a complete graph, or for a change that they matter to. */
    defer(provider, mattersTo, link, { isLast = false } = {}) {
        const collect = async () => {
            const facts = new FactsBuilder(this);
            await link(facts);
            return facts;
        };
        this.deferred.push({ provider, mattersTo, collect, isLast });
    }
    /** `make` is called the first time that the name is asked for. */
    part(name, make) {
        return this.group(name, name, (id) => this.parts.set(id, make()));
    }
}


/***/ }),

/***/ 84102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ WritableFacts),
/* harmony export */   c: () => (/* binding */ asGuesses)
/* harmony export */ });
class WritableFacts {
    nodes = new Map();
    parts = new Map();
    passive = new Set();
    guesses = new Set();
    checks = new Map();
    boundaries = [];
    outsideImports = [];
    analyzed = new Set();
    explained = new Set();
    testSide = new Map();
    traced = new Set();
    programs = new Map();
    gaps = [];
    deferred = [];
}
/** The same facts, able to select checks and to explain no change. */
function asGuesses(facts) {
    const nodes = [...facts.nodes].map(([id, node]) => [
        id,
        node.accounts === undefined ? node : { ...node, accounts: false },
    ]);
    const deferred = facts.deferred.map((later) => ({ ...later, collect: () => later.collect().then(asGuesses) }));
    return { ...facts, nodes: new Map(nodes), deferred };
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

/***/ 45802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ rooted),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   En: () => (/* binding */ loosened),
/* harmony export */   Ew: () => (/* binding */ parentText),
/* harmony export */   L7: () => (/* binding */ MODULE),
/* harmony export */   WY: () => (/* binding */ resolveText),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   dA: () => (/* binding */ ANY_NAME),
/* harmony export */   fQ: () => (/* binding */ normalizeText),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   lu: () => (/* binding */ CWD),
/* harmony export */   n3: () => (/* binding */ isRelative),
/* harmony export */   pB: () => (/* binding */ ELSEWHERE),
/* harmony export */   rf: () => (/* binding */ isAnchored),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// A string that code builds, as far as it can be known without running it. Private-use characters stand for
// the parts that are not literal, so that ordinary string operations carry them along.

/** Any text at all. */
const ANY = '\uE000';
/** The repository's root folder. */
const ROOT = '\uE001';
/** The process's working folder. */
const CWD = '\uE002';
/** A folder outside of the repository, such as a temporary one. */
const ELSEWHERE = '\uE003';
/** Followed by a bare specifier: the file that it resolves to. */
const MODULE = '\uE004';
/** Any part of one name: text without a slash. */
const ANY_NAME = '\uE005';
const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];
function rooted(path) {
    return path === '' ? ROOT : `${ROOT}/${path}`;
}
function isAnchored(text) {
    return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
    return !text.includes(ANY) && !text.includes(ANY_NAME);
}
function isRelative(specifier) {
    return /^\.\.?(\/|$)/.test(specifier);
}
function normalizeText(text) {
    const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, '').replaceAll('\\', '/');
    if (path.startsWith(ELSEWHERE))
        return ELSEWHERE;
    // Going up from an unknown part may end anywhere below what precedes it.
    const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
    if (unknownParent)
        return normalizeText(path.slice(0, unknownParent.index + 1));
    if (!/^[\uE001\uE002]\//.test(path))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
    const tail = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, '');
    // Above the root lie folders whose names are not known, and which may lead back in.
    if (path.startsWith(ROOT) && isRelative(tail))
        return ANY;
    return `${path.charAt(0)}${tail || path.endsWith('/') ? '/' : ''}${tail}`;
}
function joinText(parts) {
    return normalizeText(parts.filter(Boolean).join('/'));
}
/** Like `path.resolve`. An unknown part after a known folder is taken to stay inside it. */
function resolveText(parts) {
    const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith('/') || part.startsWith('file:'));
    const from = start >= 0 ? parts.slice(start) : parts[0]?.startsWith(ANY) ? parts : [CWD, ...parts];
    return joinText(from).replace(/(.)\/$/, '$1');
}
function parentText(text) {
    return joinText([text, '..']).replace(/(.)\/$/, '$1');
}
/** For text that is no longer taken as a path, where a name is any text. */
function loosened(text) {
    return text.replaceAll(ANY_NAME, ANY);
}
function showText(text) {
    return text.replace(/[\uE000\uE005]/g, '*').replace(/[\uE001-\uE004]\/?/g, '');
}


/***/ })

};
;
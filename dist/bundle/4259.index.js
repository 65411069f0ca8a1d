"use strict";
exports.id = 4259;
exports.ids = [4259,2269];
exports.modules = {

/***/ 87501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   Ho: () => (/* binding */ MAX_CONFIG_TOKENS),
/* harmony export */   Wv: () => (/* binding */ MAX_CONFIG_TEXT),
/* harmony export */   YK: () => (/* binding */ MAX_CONFIG_DEPTH),
/* harmony export */   c0: () => (/* binding */ MAX_CONFIG_EXPANSION),
/* harmony export */   lp: () => (/* binding */ MAX_WORKFLOW_BYTES),
/* harmony export */   pJ: () => (/* binding */ MAX_CONFIG_ALIASES)
/* harmony export */ });
const MAX_CONFIG_BYTES = 2 ** 20;
/** Keys, values and marks. The parser needs up to a kilobyte for each. */
const MAX_CONFIG_TOKENS = 100_000;
const MAX_CONFIG_DEPTH = 20;
const MAX_CONFIG_ALIASES = 5000;
/** The config once its aliases are written out, counting each value and character. */
const MAX_CONFIG_EXPANSION = 2_000_000;
/** Of one command, name or reason. */
const MAX_CONFIG_TEXT = 32_768;
/** Of a workflow, or a file of filters for dorny/paths-filter. */
const MAX_WORKFLOW_BYTES = 2 ** 20;


/***/ }),

/***/ 29067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ alibiSteps)
/* harmony export */ });
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54959);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79962);


const actionOf = ({ uses }) => (0,_read_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(uses).replace(/@.*/, '').toLowerCase();
/** A fork or a local copy may have any name, so one is also known by the inputs that only Alibi takes. */
function isTelling(step) {
    const { command, needs } = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(step['with']);
    return (/\/alibi(-ci|-action)?\/?$/.test(actionOf(step)) ||
        step['id'] === 'alibi' ||
        (command === 'report' && needs !== undefined));
}
/** Tells the steps that use Alibi's action, under any name that these workflows give it. */
function alibiSteps(workflows) {
    const steps = workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(_read_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_));
    const actions = new Set(steps.filter(isTelling).map(actionOf).filter(Boolean));
    return (step) => actions.has(actionOf(step)) || isTelling(step);
}


/***/ }),

/***/ 79962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ isFilterStep),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Ip: () => (/* binding */ isSetupStep),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Tj: () => (/* binding */ findKey),
/* harmony export */   XL: () => (/* binding */ eventsOf),
/* harmony export */   YK: () => (/* binding */ mappingIn),
/* harmony export */   hN: () => (/* binding */ needsOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54959);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51096);
/* harmony import */ var _util_formats_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32269);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87501);





function text(value) {
    return ['string', 'boolean', 'number'].includes(typeof value) ? String(value) : '';
}
/** Ids and names of outputs are not case-sensitive in expressions. */
function findKey(keys, name) {
    return [...keys].find((key) => key.toLowerCase() === name.toLowerCase());
}
/** The mapping that a workflow or a list of filters holds, or why it cannot be read. */
function mappingIn(source) {
    if (source.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_WORKFLOW_BYTES */ .lp)
        return { error: `it is larger than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_WORKFLOW_BYTES */ .lp / 2 ** 20} MiB` };
    try {
        const data = (0,_util_formats_yaml_js__WEBPACK_IMPORTED_MODULE_0__.parseYaml)(source);
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(data) ? { value: data } : { error: 'it holds no mapping' };
    }
    catch (error) {
        // The rest of the parser's message quotes the file.
        return { error: (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\n.*/s, '') };
    }
}
/** Each event that starts it, with its filters. */
function eventsOf({ data }) {
    const on = data?.['on'];
    if (typeof on === 'string' || Array.isArray(on))
        return new Map([on].flat().map((name) => [text(name), {}]));
    return new Map(Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(on)).map(([name, filters]) => [name, (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(filters)]));
}
function stepsOf({ steps }) {
    return Array.isArray(steps) ? steps.map((each) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(each)) : [];
}
function needsOf({ needs }) {
    return [needs].flat().map(text).filter(Boolean);
}
function isFilterStep({ uses }) {
    return /^dorny\/paths-filter@/i.test(text(uses));
}
/** A step that only prepares the runner. */
function isSetupStep(step) {
    return isFilterStep(step) || /checkout|setup|cache|toolchain|harden-runner/.test(text(step['uses']));
}
function readWorkflows(tree) {
    return tree
        .filesIn('.github/workflows')
        .filter((path) => /\.ya?ml$/.test(path) && tree.isFile(path))
        .map((path) => {
        const { value: data, error } = mappingIn(tree.text(path));
        const jobs = Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(data, 'jobs')).map(([id, job]) => [id, (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(job)]);
        return { path, data, error, jobs: new Map(jobs) };
    });
}


/***/ }),

/***/ 38565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ inputGlobs),
/* harmony export */   FW: () => (/* binding */ linkComponents),
/* harmony export */   QY: () => (/* binding */ declaredGlobNodes),
/* harmony export */   ct: () => (/* binding */ componentsOf),
/* harmony export */   gl: () => (/* binding */ linkChecks)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32879);
/* harmony import */ var _core_graph_completeness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24147);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _catalog_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38281);
/* harmony import */ var _files_matching_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48803);
/* harmony import */ var _catalog_packages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37109);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99777);









/** Nodes for globs that the user wrote. A catch-all goes in one of its own, since it explains no change. */
function declaredGlobNodes(facts, name, globs, folder = '') {
    const exclusions = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negatedGlobs */ .QL)(globs));
    return [false, true].flatMap((catchAll) => {
        const part = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).filter((glob) => (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob, folder) === catchAll);
        return part.length === 0
            ? []
            : [
                facts.globNode(`${name}${catchAll ? '/any' : ''}`, (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(part), [...part, ...exclusions], {
                    guess: catchAll,
                }),
            ];
    });
}
/** The files that lie directly in the folders above a package, where shared tool settings live. */
function surroundings({ facts, tree, isInert }, folder, { sources, ecosystem }) {
    return facts.group(`surroundings/${ecosystem}/${folder}`, `the files in ${folder || 'the root folder'}`, (id) => {
        // A provider that traces the package has already linked the code and manifests that matter to it.
        const isLinked = (path) => facts.isAnalyzed(path) && (sources !== undefined || (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .isTracedToCommands */ .vz)(path));
        for (const to of tree.filesIn(folder))
            if (!isInert(to) && !isLinked(to))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
const packagesByPlace = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizedBy */ .IJ)((packages) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(packages, ({ ecosystem, folder }) => `${ecosystem}/${folder}`));
/** The node for a package's product files and all that it needs. A chain of packages may be too long for recursion. */
function packageDependency({ facts, packages, tree, isInert }, start, ecosystem) {
    const unlinked = [];
    const nodeOf = (folder) => {
        const [found] = packagesByPlace(packages).get(`${ecosystem}/${folder}`) ?? [];
        return facts.group(`package/${ecosystem}/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
            for (const to of tree.filesUnder(folder)) {
                if (!(isInert(to) && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(to) === folder) && !facts.isTestSide(to.slice(folder.length)))
                    facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
            }
            unlinked.push({ id, needs: found?.needs ?? [] });
        });
    };
    const node = nodeOf(start);
    for (const { id, needs } of unlinked)
        for (const need of needs)
            facts.depend(id, { to: nodeOf(need), kind: 'needs' });
    return node;
}
function unitNodes(declarations, { check, suite }, unit) {
    const found = unit.package;
    const providers = declarations.facts.known.checks.get(check.id)?.providers;
    if (found?.sources && found.ecosystem && providers?.has(found.ecosystem))
        return [];
    const globs = [...unit.paths, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(suite.exclude ?? [])];
    const own = declarations.facts.globNode(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
    if (!found)
        return [own];
    return [
        own,
        ...(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .foldersUpFrom */ .tD)(found.folder)
            .slice(found.sources ? 0 : 1)
            .map((folder) => surroundings(declarations, folder, found)),
        ...found.needs.map((folder) => packageDependency(declarations, folder, found.ecosystem)),
    ];
}
function inputGlobs({ inputs = [], exclude = [], files }) {
    return files ? inputs : [...inputs, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(exclude)];
}
/** Gives each check its own file, its suite's inputs, and the package or component that it stands for. */
function linkChecks(declarations, catalog) {
    const { facts } = declarations;
    const inputsBySuite = new Map();
    for (const entry of catalog.entries) {
        const { check, suite, file, unit } = entry;
        const inputs = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ensure */ .D8)(inputsBySuite, suite, () => declaredGlobNodes(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd));
        const declared = [...inputs, ...(unit ? unitNodes(declarations, entry, unit) : [])];
        if (file !== undefined)
            facts.use(check, { to: file, kind: 'is' });
        for (const to of declared)
            facts.use(check, { to, kind: 'declares' }, { passive: true });
        if (declared.length > 0)
            facts.markComplete(check, _core_graph_completeness_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PROVIDER */ .JY.id);
    }
}
/** No import shows how a component's code in one language uses its code in another. */
function linkLanguages(facts, name, files) {
    const languages = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(files, _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .ecosystemOfSource */ .N7)].filter(([ecosystem]) => ecosystem !== undefined);
    if (languages.length < 2)
        return;
    for (const [ecosystem, sources] of languages) {
        const code = facts.group(`component-code/${name}/${ecosystem}`, `the ${ecosystem} code of ${name}`);
        for (const to of sources)
            if (!facts.isTestSide(to))
                facts.depend(code, { to, kind: 'includes' }, { guess: true, passive: true });
        for (const path of languages.flatMap(([other, paths]) => (other === ecosystem ? [] : paths)))
            facts.depend(path, { to: code, kind: 'may use' }, { passive: true });
    }
}
/**
 * Every file of a declared component depends on the components that it needs, and on those of its own
 * files whose users nothing shows: being a component path explains a change, so the change must reach them.
 */
function linkComponents({ facts, config, tree, isInert }) {
    const components = Object.entries(config.components ?? {}).map(([name, { paths, needs = [] }]) => {
        const files = (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .filesMatching */ .NP)(tree, paths).filter((path) => !isInert(path));
        return {
            name,
            needs,
            paths,
            files,
            opaque: files.filter((path) => facts.known.nodes.get(path)?.accounts !== true),
        };
    });
    const whole = (name) => facts.group(`component/${name}`, `the component ${name}`);
    for (const { name, needs, paths, files, opaque } of components) {
        const named = new Set((0,_files_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .filesNamedBy */ .Si)(tree, paths));
        const shared = facts.group(`component-needs/${name}`, `what ${name} needs`);
        for (const need of needs)
            facts.depend(shared, { to: whole(need), kind: 'needs' }, { passive: true });
        for (const to of opaque)
            facts.depend(shared, { to, kind: 'includes', direct: true }, { guess: !named.has(to) });
        linkLanguages(facts, name, files);
        for (const path of files) {
            facts.depend(path, { to: shared, kind: 'belongs to' });
            if (!facts.isTestSide(path))
                facts.depend(whole(name), { to: path, kind: 'includes' }, { guess: true });
        }
    }
}
/** The declared components, and the packages. A package's files do not include those of packages inside it. */
function componentsOf({ config, tree, packages }) {
    const declared = Object.entries(config.components ?? {}).map(([id, { paths, risk }]) => ({
        id,
        paths,
        risk,
        declared: true,
    }));
    const used = (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemsInUse */ .Gh)(config, tree, packages);
    const folders = new Set(packages.filter(({ ecosystem }) => !ecosystem || used.has(ecosystem)).map(({ folder }) => folder));
    const globs = new Map([...folders].map((folder) => [folder, (0,_catalog_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .packageGlobs */ .oC)(folder)]));
    for (const folder of folders) {
        const parent = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .foldersUpFrom */ .tD)(folder)
            .slice(1)
            .find((above) => folders.has(above));
        if (parent !== undefined)
            globs.get(parent)?.push(`!${(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**')}`);
    }
    // A declared name cannot begin with a dot, so the two sorts of id never meet.
    return [...declared, ...[...globs].map(([folder, paths]) => ({ id: folder ? `./${folder}` : '.', paths }))];
}


/***/ }),

/***/ 57469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ ASSUMED_EDGE),
/* harmony export */   Lk: () => (/* binding */ productFiles),
/* harmony export */   NE: () => (/* binding */ resolveBoundaries)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32879);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _files_matching_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48803);
/* harmony import */ var _catalog_packages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37109);
/* harmony import */ var _data_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1397);
/* harmony import */ var _declared_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38565);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99777);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66270);
// Settles the boundaries that providers could not narrow: declared, open, or given an assumed reach.











/** The kind of the edge from a boundary to its assumed reach. */
const ASSUMED_EDGE = 'may reach';
function productFiles({ facts, tree, isInert }, inert) {
    return facts.group('product', 'any product file', (id) => {
        const traced = [...facts.known.traced].sort().map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk);
        const globs = ['**', ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)([..._files_test_side_js__WEBPACK_IMPORTED_MODULE_8__/* .TEST_SIDE_GLOBS */ .TN, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(inert), ...traced])];
        facts.depend(id, { to: facts.globNode('product/all', 'the product files', globs, { guess: true }), kind: 'includes' }, { passive: true });
        // Globs cannot put back what a `!` entry takes out of the inert paths.
        const restored = (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_3__/* .filesMatching */ .NP)(tree, (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(inert)).filter((path) => !isInert(path) && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_8__/* .isTestSide */ .QO)(path));
        for (const to of restored)
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function dataFiles({ facts, tree, packages, isInert }, reader) {
    const ecosystem = (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_7__/* .ecosystemOfSource */ .N7)(reader);
    const rootOf = (0,_catalog_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .packageFinder */ .T)(packages, ecosystem);
    const root = rootOf(reader);
    const [top = ''] = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .relativePath */ .iZ)(root, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(reader)).split('/');
    const sourceFolder = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .inFolder */ ._z)(root, top);
    const isBesideSource = (path) => top === '' ? (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(path) === root : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .isWithin */ .UO)(sourceFolder, path);
    return facts.group(`data/${ecosystem}/${sourceFolder}`, `the data files of ${root || 'the root package'}`, (id) => {
        const mayBeData = (0,_data_files_js__WEBPACK_IMPORTED_MODULE_5__/* .dataTest */ .h)(facts, packages, ecosystem);
        for (const to of tree.filesUnder(root)) {
            const isCode = facts.isAnalyzed(to) && !mayBeData(to, isBesideSource(to) ? sourceFolder : root);
            const isData = !isCode && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to));
            if (isData && rootOf(to) === root)
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
    });
}
function assume(declarations, found, inert) {
    const { path, line, phase, reach, node = path } = found;
    const to = reach === 'code' ? productFiles(declarations, inert) : dataFiles(declarations, path);
    declarations.facts.depend(node, { to, kind: ASSUMED_EDGE, line, phase }, { passive: true });
    const extent = reach === 'code' ? 'product files' : "its package's data files";
    return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}
function applyEntries({ facts, config, tree }) {
    return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
        const globNodes = (0,_declared_index_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredGlobNodes */ .QY)(facts, `boundary/${index}`, reaches);
        return (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_3__/* .filesMatching */ .NP)(tree, [glob]).map((path) => {
            for (const to of globNodes)
                facts.depend(path, { to, kind: 'is declared to reach', phase: 'runtime' }, { passive: true });
            const detail = `is declared to reach ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(reaches) || 'nothing more'}: ${why}`;
            return {
                sort: 'declared',
                boundary: { id: `${path} declared ${index + 1}`, path, kind: 'declared', state: 'declared', detail },
            };
        });
    });
}
function resolveBoundaries(declarations, inert) {
    const { facts } = declarations;
    const declared = applyEntries(declarations);
    const closed = new Set(declared.map(({ boundary }) => boundary.path));
    const byId = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(facts.known.boundaries.filter(({ path }) => !closed.has(path)), ({ path, line, kind }) => `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(path, line)} ${kind}`);
    const found = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .sortedBy */ .VW)(byId, ([id]) => id).flatMap(([id, alike]) => {
        const ofCode = alike.filter(({ reach }) => reach === 'code');
        const widest = ofCode.find(({ program, node }) => program !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4 && !node) ??
            ofCode.find(({ program }) => program !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) ??
            ofCode[0] ??
            alike.find(({ assumes }) => !assumes) ??
            alike[0];
        if (!widest)
            return [];
        const { path, line, kind, phase } = widest;
        if (widest.assumes) {
            const detail = `${widest.detail}; assumed to ${widest.assumes}`;
            return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
        }
        if (facts.isTestSide(path))
            return [{ sort: 'open', phase, boundary: { id, path, line, kind, state: 'open', detail: widest.detail } }];
        if (widest.program === _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) {
            const detail = `${widest.detail}; assumed to be an outside program, unless the test or what it uses names one of the repository's`;
            return [{ sort: 'program', phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
        }
        const detail = assume(declarations, widest, inert);
        return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
    });
    return [...declared, ...found];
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

/***/ 42011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ nearestIn),
/* harmony export */   aQ: () => (/* binding */ placeFrom),
/* harmony export */   dl: () => (/* binding */ filesWithin)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32879);

/** Where a path in a manifest leads from `folder`, with either kind of slash. Undefined outside of the repository. */
function placeFrom(folder, written) {
    if (typeof written !== 'string' || /^([a-z]:)?[/\\]/i.test(written))
        return undefined;
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, written.replaceAll('\\', '/'));
}
/** What is kept for `folder`, or else for the nearest folder above it. */
function nearestIn(byFolder, folder) {
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(folder)
        .map((above) => byFolder.get(above))
        .find(Boolean);
}
/** The files under a folder, without those in the folders for which `isApart` holds. */
function filesWithin(tree, folder, isApart) {
    const files = [];
    const folders = new Set([folder]);
    for (const current of folders) {
        for (const child of tree.children(current)) {
            if (tree.has(child))
                files.push(child);
            if (tree.isFolder(child) && !isApart(child))
                folders.add(child);
        }
    }
    return files;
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

/***/ 5452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ isDelegation),
/* harmony export */   Jz: () => (/* binding */ isForPeople),
/* harmony export */   Lc: () => (/* binding */ expandLine),
/* harmony export */   TN: () => (/* binding */ MANAGERS),
/* harmony export */   _5: () => (/* binding */ expandScript),
/* harmony export */   kw: () => (/* binding */ scriptsCalled),
/* harmony export */   v_: () => (/* binding */ INSTALL_SCRIPTS)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83299);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67794);
// What a package's scripts come down to, through the other scripts that they call.



/** The scripts that installing runs, with their hooks. */
const INSTALL_SCRIPTS = ['install', 'postinstall', 'prepare'];
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const DEEPEST_CALL = 4;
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
        return [`pre${name}`, name, `post${name}`]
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

/***/ 43144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y$: () => (/* binding */ CommandFinder),
  WF: () => (/* binding */ placesNamed),
  R$: () => (/* binding */ scriptWords)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var files_folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/files/matching.js
var matching = __webpack_require__(48803);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var runners_scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/evidence/languages/programs.js
var programs = __webpack_require__(2989);
;// CONCATENATED MODULE: ./.build/evidence/workflows/justfile.js

/** A recipe's first line, which starts with its name, and its indented body. */
const RECIPE = /^@?([A-Za-z_][\w-]*)(?![^\n]*:=)[^\n]*:[^\n]*(?:\n(?:[ \t][^\n]*|\r?$))*/gm;
/** A justfile without the recipes that these goals cannot come to. All of it where that cannot be told. */
function justfileFor(text, goals) {
    const plain = text.replace(/^#.*/gm, '');
    const recipes = [...plain.matchAll(RECIPE)].map(([whole, name = '']) => ({ name, whole }));
    if (!goals.every(path_text/* isExact */.u0) || !recipes.some(({ name }) => name === goals[0]))
        return text;
    const kept = new Set([goals.join(' '), plain.replace(RECIPE, '')]);
    for (const part of kept) {
        // Another file or a nested call may ask for any recipe.
        if (/^(import|mod)\b|\bjust(_executable)?\b/m.test(part))
            return text;
        const words = new Set(part.match(/[\w-]+/g));
        for (const { name, whole } of recipes)
            if (words.has(name))
                kept.add(whole);
    }
    return [...kept].slice(1).join('\n');
}

;// CONCATENATED MODULE: ./.build/evidence/workflows/makefile.js
const RULE = /^([^\s#=:][^#=:\n]*)::?(?!=)([^\n]*)((?:\n(?:\t[^\n]*|[ \t]*#[^\n]*|(?:if|else|endif)[^\n]*|[ \t]*$))*)/gm;
const VARIABLE = /^(?:export +)?([\w.-]+) *[:?+]*= *(.*)$/gm;
const DEEPEST_VARIABLE = 4;
/** The shell lines that `make` may run for these goals, and the prerequisites that it names. */
function recipesFor(makefile, goals) {
    let text = makefile.replaceAll('\r', '').replaceAll('\\\n', ' ');
    const variables = new Map([...text.matchAll(VARIABLE)].map(([, name, value]) => [name, value]));
    variables.set('MAKE', 'make');
    // A variable that names itself twice would double the text in each round.
    for (let depth = 0; depth < DEEPEST_VARIABLE && text.length < 16 * makefile.length; depth++)
        text = text.replace(/\$[({]([\w.-]+)[)}]/g, (written, name) => variables.get(name) ?? written);
    const rules = [...text.matchAll(RULE)].map(([, targets = '', needs = '', recipe = '']) => ({
        targets: targets.trim().split(/\s+/),
        needs: needs.trim().split(/[\s;|]+/),
        lines: recipe.replace(/^\t[@+-]*/gm, ''),
    }));
    const ordinary = rules.filter(({ targets }) => !targets[0]?.startsWith('.'));
    const wanted = new Set(goals.length > 0 ? goals : [variables.get('.DEFAULT_GOAL') ?? ordinary[0]?.targets[0] ?? '']);
    const found = new Set();
    for (const goal of wanted) {
        const named = ordinary.filter(({ targets }) => targets.includes(goal));
        // A pattern's rule may make any file.
        for (const rule of named.length > 0 ? named : ordinary.filter(({ targets }) => /[%$]/.test(targets.join()))) {
            found.add(rule);
            for (const need of rule.needs.filter(Boolean))
                wanted.add(need);
        }
    }
    return [...found].flatMap(({ needs, lines }) => [`: ${needs.join(' ')}`, lines]);
}

;// CONCATENATED MODULE: ./.build/evidence/workflows/commands.js











const TASK_FILES = new Map([
    ['make', ['GNUmakefile', 'makefile', 'Makefile']],
    ['just', ['justfile', 'Justfile', '.justfile']],
    ['task', ['Taskfile.yml', 'Taskfile.yaml']],
]);
/** They may stand before a command. */
const KEYWORDS = /(^|[;&|(])(?:[ \t]*(?:if|then|else|elif|while|until|do|exec|time|cmd:|[!{-])[ \t])+/gm;
/** With more, a script is no longer followed from each of them. */
const MOST_FOLDERS = 8;
const UNKNOWN_START = new RegExp(`^${path_text/* ANY */.x4}+/`);
/** The tracked files and folders that a word may mean. An unknown start is likely one of the folders. */
function placesNamed(tree, word, folders) {
    const written = word.replace(/^--?[\w-]+=/, '').replace(UNKNOWN_START, '');
    const places = folders.flatMap((folder) => (written === '' ? [] : ((0,files_folders/* placeFrom */.aQ)(folder, written) ?? [])));
    // Node adds an extension.
    const endings = written.includes('/') ? ['', '.js', '.ts'] : [''];
    return (0,collections/* unique */.Am)(places)
        .flatMap((place) => endings.map((ending) => place + ending))
        .filter((place) => tree.has(place) || tree.isFolder(place));
}
/** The words that name what a command runs: its program, and the first operand of an interpreter, a shell or `run`. */
function scriptWords(words) {
    const startsNext = (word) => ['run', 'source', '.'].includes(word) || ['shell', 'interpreter'].includes((0,programs/* kindOfProgram */.Y)((0,commands/* programName */.kX)(word)) ?? '');
    const start = words.findIndex(startsNext);
    const operands = start < 0 ? [] : words.slice(start + 1).filter((word) => /[./]/.test(word));
    // Flags may take values, so any later word that looks like a path may be the script.
    return [...words.slice(0, 1), ...operands];
}
/** The files that a loop, `cat`, `ls` or `find` hands on, where a pattern picks them. */
function filesPicked(tree, [program, ...words], folders) {
    const name = words.includes('-name') ? words[words.indexOf('-name') + 1] : '*';
    const listed = ['for', 'cat', 'ls'].includes(program ?? '')
        ? words.filter((word) => program === 'for' || word.includes('*'))
        : [];
    const patterns = (program === 'find' ? [`${words[0]}/**/${name}`] : listed).filter((word) => /\.[\w*]+$|\/\*$/.test(word));
    const globs = patterns.flatMap((word) => folders.flatMap((folder) => (0,files_folders/* placeFrom */.aQ)(folder, word.replace(UNKNOWN_START, '')) ?? []));
    return globs.length > 0 ? (0,matching/* filesMatching */.NP)(tree, globs) : [];
}
/** Whether it runs a file that a variable, `xargs` or `find` supplies. */
function runsGivenFile(words) {
    const isRunner = (word) => ['source', '.'].includes(word) ||
        (word !== 'xargs' && ['shell', 'interpreter'].includes((0,programs/* kindOfProgram */.Y)(word) ?? ''));
    if (words.includes('xargs'))
        return words.some(isRunner);
    if (words.includes('-exec'))
        return words.slice(words.indexOf('-exec')).some(isRunner);
    const at = words.findIndex((word) => word.replace(/^\.\//, '') === path_text/* ANY */.x4);
    return at === 0 || (at > 0 && words.slice(0, at).some((word) => word === 'run' || isRunner(word)));
}
/** The lines that a wrapper runs, as in `dotenv -- npm run seed` or `sh -c "node seed.js"`. */
function wrappedLines(words) {
    if (['echo', 'printf'].includes(words[0] ?? ''))
        return [];
    const at = words.findIndex((word, index) => index > 0 && runners_scripts/* MANAGERS */.TN.includes(word));
    const quoted = words.slice(1).filter((word) => word.includes(' ') && (0,programs/* kindOfProgram */.Y)(word.split(' ', 1)[0] ?? ''));
    const isShell = (0,programs/* kindOfProgram */.Y)((0,commands/* programName */.kX)(words[0] ?? '')) === 'shell';
    const given = isShell ? words.filter((_, index) => /^-\w*c$/.test(words[index - 1] ?? '')) : [];
    return [...(at > 0 && at < words.length - 1 ? [(0,commands/* shellLine */.Tg)(words.slice(at))] : []), ...quoted, ...given];
}
const callOf = (key, line, folders) => ({ key, lines: () => [line], folders });
/** Reads each line once for a tree, since every package's command may come to the scripts of all the others. */
class LineReader {
    tree;
    workspace;
    known = new Map();
    constructor(tree, workspace) {
        this.tree = tree;
        this.workspace = workspace;
    }
    stepsOf(text, start) {
        return (0,collections/* ensure */.D8)(this.known, [text, ...start].join('\0'), () => [...this.read(text, start)]);
    }
    *read(text, start) {
        let folders = [...start];
        const commands = (0,runners_scripts/* expandLine */.Lc)(text.replace(KEYWORDS, '$1'), this.workspace.nearest(start[0] ?? ''));
        const runsGiven = commands.some(({ words }) => runsGivenFile(words));
        for (const { words } of commands) {
            // `cd`, and flags such as `-C` or `--prefix`.
            const moves = words.filter((_, index) => /^(cd|pushd|-C|--(prefix|dir|directory|cwd))$/.test(words[index - 1] ?? ''));
            const entered = moves
                .flatMap((word) => placesNamed(this.tree, word, folders))
                .filter((place) => this.tree.isFolder(place));
            folders = (0,collections/* unique */.Am)([...entered, ...folders]).slice(0, MOST_FOLDERS);
            for (const path of filesPicked(this.tree, words, folders)) {
                if (!runsGiven && words[0] !== 'for' && words[0] !== 'cat')
                    break;
                // Source counts only as a program, and data as any word.
                const picked = [runsGiven ? path : ':', path];
                yield { words: picked, folders: [''] };
                yield* this.filesRun(picked, ['']);
            }
            yield { words, folders };
            for (const inner of wrappedLines(words))
                yield callOf(`${folders[0]} ${inner}`, inner, folders);
            yield* this.filesRun(words, folders);
            yield* this.packageScripts(words, entered);
            // The rest may call that package's scripts.
            for (const folder of entered)
                yield callOf(`${folder} ${text}`, text, [folder, ...folders]);
        }
    }
    /** The scripts that a package manager runs in another folder, or in the workspace's packages. Tests are checks themselves. */
    *packageScripts(words, entered) {
        const { workspace } = this;
        const moved = runners_scripts/* MANAGERS */.TN.includes(words[0] ?? '') ? entered.flatMap((folder) => workspace.at(folder) ?? []) : [];
        for (const { folder, scripts } of (0,runners_scripts/* isDelegation */.BR)(words) ? workspace.projects() : moved) {
            for (const name of words.filter((word) => Object.hasOwn(scripts, word) && !word.startsWith('test')))
                yield callOf(`${folder} npm run ${name}`, `npm run ${name}`, [folder, '']);
        }
    }
    /** With the files that it includes. */
    makefileAt(path) {
        return this.tree.text(path).replace(/^-?include[ \t]+(.+)/gm, (_, names) => names
            .split(/\s+/)
            .flatMap((name) => placesNamed(this.tree, name, [(0,paths/* folderOf */.yS)(path)]))
            .map((place) => (this.tree.isFile(place) ? this.tree.text(place) : ''))
            .join('\n'));
    }
    *filesRun(words, folders) {
        const { tree } = this;
        for (const file of scriptWords(words).flatMap((word) => placesNamed(tree, word, folders))) {
            if (!tree.isFile(tree.follow(file).path) || !['', '.sh', '.bash'].includes((0,paths/* extensionOf */.je)(file)))
                continue;
            const lines = (0,collections/* once */.Oo)(() => [(0,linked_files/* textBehind */.W5)(tree, file)]);
            yield { key: file, lines, folders: (0,collections/* unique */.Am)([...folders, (0,paths/* folderOf */.yS)(file), '']), file };
        }
        const at = words.findIndex((word) => TASK_FILES.has(word));
        const goals = words
            .slice(at + 1)
            .filter((word, index) => !/^-|=/.test(word) && !/^-[Cf]$/.test(words[at + index] ?? ''));
        const names = [
            ...(TASK_FILES.get(words[at] ?? '') ?? []),
            ...words.filter((_, index) => at >= 0 && words[index - 1] === '-f'),
        ];
        for (const file of folders.flatMap((folder) => names.map((name) => (0,paths/* inFolder */._z)(folder, name)))) {
            if (!tree.isFile(file))
                continue;
            const lines = (0,collections/* once */.Oo)(() => words[at] === 'make'
                ? [':', ...recipesFor(this.makefileAt(file), goals)]
                : [':', words[at] === 'just' ? justfileFor(tree.text(file), goals) : tree.text(file)]);
            yield { key: `${file} ${goals.join(' ')}`, lines, folders: (0,collections/* unique */.Am)([(0,paths/* folderOf */.yS)(file), ...folders]), file };
        }
    }
}
const readers = new WeakMap();
class CommandFinder {
    reader;
    read = new Set();
    found = [];
    /** The lines of shell scripts and task files, with their calls of package scripts still in them. */
    written = [];
    constructor(tree, workspace) {
        this.reader = readers.get(workspace) ?? new LineReader(tree, workspace);
        readers.set(workspace, this.reader);
    }
    line(text, start, file) {
        if (file !== undefined)
            this.written.push(text.replace(KEYWORDS, '$1'));
        for (const step of this.reader.stepsOf(text, start)) {
            if ('words' in step)
                this.found.push(file === undefined ? step : { ...step, file });
            else if (!this.read.has(step.key)) {
                this.read.add(step.key);
                for (const line of step.lines())
                    this.line(line, step.folders, step.file ?? file);
            }
        }
        return this;
    }
}


/***/ }),

/***/ 39439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ workflowsOf),
/* harmony export */   PB: () => (/* binding */ actionFilesIn),
/* harmony export */   cq: () => (/* binding */ usesAlibi)
/* harmony export */ });
/* harmony import */ var _config_workflows_alibi_steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29067);
/* harmony import */ var _config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79962);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54959);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _files_folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42011);
// The jobs of a tree's workflows, with the local actions and workflows that they call written out.






const ALIBI_LINE = /(?:^|[\s/])alibi(?:-ci)? +(plan|run|calibrate)\b/;
const localPath = (uses) => (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(uses).startsWith('./') ? (0,_files_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .placeFrom */ .aQ)('', uses) : undefined;
/** A push that is limited to tags or named branches is likely a release. */
function isStartedBy(workflow, event) {
    const filters = (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .eventsOf */ .XL)(workflow).get(event);
    return filters !== undefined && (event !== 'push' || (!filters['tags'] && !filters['branches']));
}
const actionFilesIn = (tree, folder) => ['action.yml', 'action.yaml'].map((name) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, name)).filter((path) => tree.isFile(path));
const workflowsOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizedBy */ .IJ)((tree) => {
    const workflows = (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readWorkflows */ .L9)(tree);
    const isAlibi = (0,_config_workflows_alibi_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .alibiSteps */ .T)(workflows);
    function addStep(job, step, defaultFolder, actionFolder = '') {
        const line = (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(step['run']).replace(/\$\{\{ *github\.action_path *\}\}|\$\{?GITHUB_ACTION_PATH\}?/g, `./${actionFolder}`);
        const inputs = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .tableAt */ .af)(step['with']);
        job.steps.push({
            line: line.replace(/\$\{\{ *github\.workspace *\}\}|\$\{?GITHUB_WORKSPACE\}?/g, '.'),
            folder: (0,_files_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .placeFrom */ .aQ)('', step['working-directory'] ?? defaultFolder) ?? '',
            action: (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(step['uses']),
            inputs: Object.values(inputs).map(_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
            alibiCommand: isAlibi(step) ? (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(inputs['command']) || 'plan' : ALIBI_LINE.exec(line)?.[1],
        });
        const folder = isAlibi(step) ? undefined : localPath(step['uses']);
        if (folder === undefined || job.calls.includes(folder))
            return;
        job.calls.push(folder);
        for (const path of actionFilesIn(tree, folder)) {
            const runs = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .tableAt */ .af)((0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingIn */ .YK)(tree.text(path)).value, 'runs');
            const scripts = ['pre', 'main', 'post'].flatMap((key) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsAt */ .kp)(runs, key));
            for (const script of scripts)
                addStep(job, { run: `node ${script}` }, folder);
            for (const inner of (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(runs))
                addStep(job, inner, '', folder);
        }
    }
    function addJob(job, fields, workflow) {
        const [own, shared] = [fields, workflow].map((scope) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(scope, 'defaults', 'run', 'working-directory'));
        for (const step of (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(fields))
            addStep(job, step, own ?? shared);
        if (fields['uses'] !== undefined)
            addStep(job, { uses: (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(fields['uses']).replace(/^\.\//, ''), with: fields['with'] }, '');
        const called = workflows.find(({ path }) => path === localPath(fields['uses']) && !job.calls.includes(path));
        if (!called)
            return job;
        job.calls.push(called.path);
        for (const inner of called.jobs.values())
            addJob(job, inner, called.data);
        return job;
    }
    return workflows.map(({ path, data, jobs }) => ({
        path,
        isForChanges: ['pull_request', 'merge_group', 'workflow_call', 'push'].some((event) => isStartedBy({ path, data, jobs }, event)),
        jobs: data &&
            [...jobs].map(([id, fields]) => addJob({ id, needs: (0,_config_workflows_read_js__WEBPACK_IMPORTED_MODULE_1__/* .needsOf */ .hN)(fields), steps: [], calls: [] }, fields, data)),
    }));
});
const usesAlibi = ({ jobs = [] }) => jobs.some(({ steps }) => steps.some(({ alibiCommand }) => alibiCommand !== undefined));


/***/ }),

/***/ 76130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkSetUp: () => (/* binding */ linkSetUp)
});

// EXTERNAL MODULE: ./.build/core/plan/input.js
var input = __webpack_require__(83930);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/effects/boundaries.js
var boundaries = __webpack_require__(57469);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var runners_scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/evidence/workflows/commands.js + 2 modules
var commands = __webpack_require__(43144);
// EXTERNAL MODULE: ./.build/evidence/workflows/jobs.js
var jobs = __webpack_require__(39439);
// EXTERNAL MODULE: ./.build/config/config.js
var config = __webpack_require__(83071);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var shell_commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/conventions/owned-files.js
var owned_files = __webpack_require__(934);
// EXTERNAL MODULE: ./.build/evidence/conventions/packages.js
var conventions_packages = __webpack_require__(160);
// EXTERNAL MODULE: ./.build/evidence/conventions/project.js
var conventions_project = __webpack_require__(23720);
// EXTERNAL MODULE: ./.build/evidence/files/matching.js
var matching = __webpack_require__(48803);
// EXTERNAL MODULE: ./.build/evidence/languages/programs.js
var languages_programs = __webpack_require__(2989);
;// CONCATENATED MODULE: ./.build/evidence/workflows/started-code.js
// The code that a command starts without giving its path: a module, a declared command, or a tool's own files.











/** The next word that is no flag may be a program. */
const LAUNCHES = /^(np[mx]|pnp[mx]|yarn|bunx?|uvx|run|exec|dlx|sudo|nohup|xvfb-run|--|-m|\d+[sm]?)$/;
const MANAGES = /^(p?npm|yarn|uv|poetry|pdm|hatch|pipenv)$/;
/** They install, check, test or build. Their settings name source that they do not run for the tests. */
const PREPARES_NOTHING = /^(pip\d?|tox|go|cargo|mvnw?|gradlew?|git|turbo|nx|lerna|\w*lint\w*|prettier|biome|oxfmt|knip|ruff|black|isort|flake8|mypy|pyright|coverage|codecov|nyc|c8|playwright|cypress|karma|ts\w*|vite|rollup|rolldown|webpack|esbuild|babel|swc|postcss|typedoc|mkdocs|jsr|alibi.*)$/;
/** The modules that a tool loads unasked, where they are not named after it. */
const DEFAULT_MODULES = new Map([
    ['flask', ['app', 'wsgi']],
    ['quart', ['app', 'asgi']],
    ['fastapi', ['main', 'app', 'api', 'app.main', 'app.app', 'app.api']],
    ['invoke', ['tasks']],
    ['inv', ['tasks']],
    ['fab', ['fabfile']],
    ['doit', ['dodo']],
]);
const COMMAND_FILE = /(?:^|\/)(?:commands|tasks)\/([\w-]+)\.\w+$/;
const MODEL_FILE = /(^|\/)(models|entities)\//;
const DATABASE_FILE = /(?:^|\/)(migrat|seed)(?:ions?|ers?|e|s)?(?:\/|\.\w+$)/;
function programsOf(words) {
    const isLaunched = (index) => index === 0 ||
        LAUNCHES.test(words[index - 1] ?? '') ||
        ((words[index - 1] ?? '').startsWith('-') && isLaunched(index - 1));
    return words
        .slice(0, 40)
        .filter((word, index) => !word.startsWith('-') && isLaunched(index))
        .map((word) => (0,shell_commands/* programName */.kX)(word).replace(/(?<=.)@.*/, ''));
}
/** As in `app.main:app`, `-m tools.seed`, `--app shop`, or an import in inline code. */
function modulesNamed(words) {
    const line = words.join(' ');
    const named = line.matchAll(/(?<![^\s=])([\w.]+):[A-Za-z_]|\s(?:-m|-A|--app|--module|--settings)[ =]([\w.]+)/g);
    const imports = line.matchAll(/\b(?:from ([\w.]+) )?import \(?([\w., ]+)/g);
    return [
        ...[...named].map(([, first, second]) => first ?? second ?? ''),
        ...[...imports].flatMap(([, from, names = '']) => (names.match(/[\w.]+/g) ?? []).map((name) => (from === undefined ? name : `${from}.${name}`))),
    ];
}
/** With the packages around it, which are imported first. */
function filesOfModule(tree, module, folders) {
    const paths = module.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
    const files = [...paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]), `${paths.at(-1)}/__main__.py`];
    return folders
        .flatMap((folder) => files.flatMap((file) => [(0,util_paths/* inFolder */._z)(folder, file), (0,util_paths/* inFolder */._z)(folder, `src/${file}`)]))
        .filter((path) => tree.isFile(path));
}
function textsOf(tree, paths) {
    return paths.flatMap((path) => (tree.isFile(path) ? tree.text(path) : [])).join('\n');
}
const startedCode = (0,collections/* memoizedBy */.IJ)((context) => {
    const { tree, facts, packages } = context;
    const project = (0,collections/* once */.Oo)(() => (0,conventions_project/* projectOf */.v8)(context));
    const owners = new Map();
    const sources = (0,collections/* once */.Oo)(() => tree.paths.filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) && !facts.isTestSide(path)));
    const commandFiles = (0,collections/* once */.Oo)(() => sources().filter((path) => COMMAND_FILE.test(path)));
    const databaseFiles = (0,collections/* once */.Oo)(() => sources().filter((path) => DATABASE_FILE.test(path)));
    const declared = (0,collections/* once */.Oo)(() => (0,collections/* unique */.Am)(['', ...packages.filter(({ ecosystem }) => ecosystem === 'python').map(({ folder }) => folder)]).flatMap((folder) => {
        const manifests = ['pyproject.toml', 'setup.cfg', 'setup.py'].map((name) => (0,util_paths/* inFolder */._z)(folder, name));
        const entries = textsOf(tree, manifests).matchAll(/\b([\w.-]{1,80})["']? *= *["']?([\w.]+):[A-Za-z_]/g);
        return [...entries].map(([, name, module = '']) => ({ name, files: filesOfModule(tree, module, [folder]) }));
    }));
    /** What variables such as `FLASK_APP` are set to. */
    const applications = (0,collections/* once */.Oo)(() => {
        const setters = ['.flaskenv', '.env', 'Makefile'].flatMap((name) => tree.named(name));
        const text = textsOf(tree, [...(0,matching/* filesMatching */.NP)(tree, config/* CI_PATHS */.Ie), ...setters]);
        return [...text.matchAll(/_APP["']? *[:=] *["']?([\w./]+)/g)].map(([, value = '']) => value.replace(/^\.\/|\.py$/g, '').replaceAll('/', '.'));
    });
    function filesOfTool(name, { words, folders }) {
        const family = (0,conventions_packages/* familyOf */.Ap)({ module: name });
        // Migrations are written out, and use only the models that they import.
        const migrates = words.some((word) => /\bmigrat/.test(word)) && !words.some((word) => /generate|dev|sync/.test(word));
        const defaults = DEFAULT_MODULES.get(name);
        const modules = defaults ? [...defaults, ...applications()] : [];
        return [
            ...modules.flatMap((module) => filesOfModule(tree, module, folders)),
            ...folders
                .flatMap((folder) => (0,collections/* ensure */.D8)(owners, folder, () => (0,owned_files/* filesOwnedIn */.o)(project(), folder))(family))
                .filter((path) => !migrates || !MODEL_FILE.test(path)),
        ];
    }
    /** A subcommand picks files by its name: `migrate:latest`, `db:seed`, or `load_rows` in `commands/load_rows.py`. */
    function filesOfSubcommands({ words, folders }) {
        const names = words.slice(1).filter((word) => /^\w[\w:-]*$/.test(word));
        const asked = names.join(' ').replace(/\bdb upgrade\b/, 'migrate');
        const stems = asked.match(/(?<![a-z])(migrat|seed)/g) ?? [];
        return [
            ...commandFiles().filter((path) => names.includes((0,util_paths/* nameOf */.Vb)(path).replace(/\.\w+$/, ''))),
            ...(stems.length > 0 ? databaseFiles() : []).filter((path) => stems.includes(DATABASE_FILE.exec(path)?.[1] ?? '')),
        ].filter((path) => path.startsWith(folders[0] ?? ''));
    }
    return (command) => {
        const { words, folders } = command;
        if (['echo', 'printf', ':'].includes(words[0] ?? ''))
            return [];
        const programs = programsOf(words);
        const isPassive = (name) => PREPARES_NOTHING.test(name) || (0,conventions_packages/* loadsNothing */.$W)(name);
        // What follows such a program is its own, as in `vitest run --project server`.
        const end = programs.findIndex(isPassive);
        const tools = programs
            .slice(0, end < 0 ? undefined : end)
            .filter((name) => !MANAGES.test(name) && !LAUNCHES.test(name) && name !== '');
        const inline = [...words.join(' ').matchAll(/\b(?:require|import|from)[ (]+["'`](\.[\w./-]+)/g)];
        return [
            ...modulesNamed(words).flatMap((module) => filesOfModule(tree, module, folders)),
            ...inline.flatMap(([, path = '']) => (0,commands/* placesNamed */.WF)(tree, path, folders)).filter(ecosystems/* ecosystemOfSource */.N7),
            ...declared().flatMap(({ name = '', files }) => (tools.includes(name) ? files : [])),
            ...tools
                .filter((name) => ((0,languages_programs/* kindOfProgram */.Y)(name) ?? 'tool') === 'tool')
                .flatMap((name) => filesOfTool(name, command)),
            ...(tools.length > 0 && !['make', 'mkdir', 'cd'].includes(words[0] ?? '') ? filesOfSubcommands(command) : []),
        ];
    };
});

// EXTERNAL MODULE: ./.build/evidence/workflows/suite-jobs.js
var suite_jobs = __webpack_require__(79912);
;// CONCATENATED MODULE: ./.build/evidence/workflows/link.js











const BUILDS = /build|compile|bundle|\b(tsc|tsgo|tsup|tsdown|swc|babel|rollup|webpack|make|turbo|nx|lerna)\b|download-artifact|actions\/cache/;
/** Source counts where it is run. Any other file counts wherever it is named, unless a provider has read it. */
function fileFinder(context) {
    const { tree, facts, catalog, isInert } = context;
    const namedBy = (0,collections/* memoizedBy */.IJ)(({ words, folders, file }) => {
        const run = (0,commands/* scriptWords */.R$)(words).flatMap((word) => (0,commands/* placesNamed */.WF)(tree, word, folders));
        const named = words.flatMap((word) => (0,commands/* placesNamed */.WF)(tree, word, folders));
        return [
            ...(file === undefined ? [] : [file]),
            // `go run` takes a folder.
            ...run
                .flatMap((place) => (words.includes('run') ? [place, ...tree.filesIn(place)] : place))
                .filter(ecosystems/* ecosystemOfSource */.N7),
            ...named.filter((path) => !(0,ecosystems/* ecosystemOfSource */.N7)(path) && !facts.isAnalyzed(path) && !isInert(path)),
        ];
    });
    const tests = new Set(catalog.entries.map(({ file }) => file));
    const startedBy = (0,collections/* memoizedBy */.IJ)(startedCode(context));
    return (commands) => (0,collections/* unique */.Am)([...commands.flatMap(namedBy), ...commands.flatMap(startedBy)]).filter((path) => tree.has(path) && !tests.has(path));
}
/**
 * Links the code that the scripts load, and the single files that they read. What a build script globs or lists is left out,
 * since whoever imports the build's output is linked to that.
 */
function linkScripts(facts, { facts: { known }, isInert }, id, scripts, isBuilt) {
    const [loaded, used] = [new Set(scripts), new Set(scripts)];
    for (const node of loaded) {
        const uses = known.nodes.get(node)?.uses ?? [];
        // Where nothing is built, a migration cannot run the build's output: it does so only in production.
        const unbuilt = isBuilt || !DATABASE_FILE.test(node) ? [] : uses.filter(({ to }) => to.startsWith('//js-build/'));
        for (const edge of uses) {
            if (unbuilt.some(({ kind, line }) => kind === edge.kind && line === edge.line))
                continue;
            if (edge.phase === 'static' || edge.kind === boundaries/* ASSUMED_EDGE */.Bv || edge.kind === 'lists')
                continue;
            const isLoad = !edge.direct && !known.passive.has(edge) && edge.kind !== 'names';
            if (isLoad)
                loaded.add(edge.to);
            if (used.has(edge.to))
                continue;
            const isData = () => (0,input/* isFileNode */.hJ)(node) && !known.analyzed.has(edge.to) && !known.guesses.has(edge) && !isInert(edge.to);
            // A manifest counts by its parts.
            if (known.parts.has(edge.to) || ((0,input/* isFileNode */.hJ)(edge.to) && ((0,ecosystems/* ecosystemOfSource */.N7)(edge.to) ? isLoad : isData())))
                used.add(edge.to);
        }
    }
    for (const to of used)
        facts.depend(id, { to, kind: 'uses', direct: (0,input/* isFileNode */.hJ)(to) || undefined }, { guess: true });
}
function commandsOfJob(finder, { steps }) {
    // An action may take a command as an input.
    for (const { line, folder, inputs, alibiCommand } of steps)
        for (const text of alibiCommand ? [line] : [line, ...inputs])
            finder.line(text, (0,collections/* unique */.Am)([folder, '']));
    return finder.found;
}
/** Its provider reads a suite's own command and its package scripts, while they stay in its folder. */
function commandsOfSuite(finder, { run = '' }, folders) {
    for (const folder of folders)
        for (const line of [run, ...runners_scripts/* INSTALL_SCRIPTS */.v_.map((name) => `npm run ${name}`)])
            finder.line(line, [folder]);
    return finder.found.filter((found) => found.file !== undefined || found.folders.length > 1);
}
async function linkSetUp(context) {
    const { facts, catalog, tree } = context;
    const workspace = await resolve_workspace/* Workspace */.aR.of(tree);
    const finder = () => new commands/* CommandFinder */.y$(tree, workspace);
    const filesOf = fileFinder(context);
    const mayBePart = (changed) => changed.some((path) => !(0,ecosystems/* ecosystemOfSource */.N7)(path) && !context.isInert(path));
    const link = (name, label, files, checks, isBuilt = true) => {
        if (files.length === 0)
            return;
        const to = facts.group(`set-up/${name}`, label, (id) => linkScripts(facts, context, id, files, isBuilt));
        for (const { check } of checks)
            facts.use(check, { to, kind: 'is set up by' });
        // The scripts' locked packages and schemas are deferred facts.
        facts.defer('workflows', mayBePart, (later) => linkScripts(later, context, to, files, isBuilt), { isLast: true });
    };
    const bySuite = (0,collections/* groupBy */.$z)(catalog.entries, ({ check }) => check.suite);
    const suites = Object.fromEntries(catalog.entries.map(({ check, suite }) => [check.suite, suite]));
    for (const found of (0,suite_jobs/* suiteJobs */.R)(tree, workspace, suites).filter(({ isSure }) => isSure)) {
        const actions = found.job.calls.flatMap((folder) => (0,jobs/* actionFilesIn */.PB)(tree, folder));
        const files = [...actions, ...filesOf(commandsOfJob(finder(), found))];
        const texts = [
            ...found.steps.flatMap(({ line, action }) => [line, action]),
            ...found.steps
                .flatMap(({ line, folder }) => finder().line(line, [folder]).found)
                .map(({ words }) => words.join(' ')),
            ...workspace.projects().flatMap(({ scripts }) => runners_scripts/* INSTALL_SCRIPTS */.v_.map((name) => scripts[name] ?? '')),
        ];
        const label = `the steps of the job ${found.job.id} in ${(0,util_paths/* nameOf */.Vb)(found.workflow)}`;
        link(`${found.workflow}/${found.job.id}/${found.suites.join()}`, label, files, found.suites.flatMap((name) => bySuite.get(name) ?? []), texts.some((text) => BUILDS.test(text)));
    }
    for (const [name, entries] of bySuite) {
        for (const [folder, checks] of (0,collections/* groupBy */.$z)(entries, ({ cwd, suite }) => cwd ?? suite.cwd ?? '')) {
            const files = filesOf(commandsOfSuite(finder(), checks[0]?.suite ?? { type: 'other' }, [folder]));
            link(`${name}/${folder}`, `the scripts behind the command of ${name}`, files, checks);
        }
    }
}


/***/ }),

/***/ 79912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ suiteJobs)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83299);
/* harmony import */ var _languages_javascript_runners_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5452);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43144);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39439);





/** Words that start another program, and so say nothing of which tool runs. */
const LAUNCHERS = /^(np[mx]|pnp[mx]|yarn|bunx|corepack|uvx?|poetry|pdm|pipenv|python[\d.]*|run|exec|cd|-.*)$/;
/** They do several jobs, which their first argument tells apart. */
const TOOLCHAINS = /^(go|cargo|deno|bun|node)$/;
/** They may run any suite's tool out of sight, as may a task that is called `test`. */
const RUNS_ANY = /^(tox|nox|hatch|poe|mise|mage|bazel|cmake|ninja|gotestsum|ginkgo|(docker-)?compose|tests?(:.*)?)$/;
/** The words by which a step would run the suite. Its last command is its own, and the others prepare for that. */
function toolOf({ run = '', cwd = '' }, finder) {
    const words = finder
        .line(run, [cwd.includes('{') ? '' : cwd])
        .found.at(-1)
        ?.words.map(_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX) ?? [];
    const at = words.findIndex((word) => !LAUNCHERS.test(word));
    const tool = at < 0 ? [] : words.slice(at, TOOLCHAINS.test(words[at] ?? '') ? at + 2 : at + 1);
    return tool.map((word) => word.replace(/^alibi_|\.py$/g, ''));
}
function mayRunTests(words) {
    // The shell's own `test` is the first word.
    const isTest = (word, index) => RUNS_ANY.test(word) && (index > 0 || word !== 'test');
    return words.some(isTest) || words.some((_, index) => (0,_languages_javascript_runners_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .isDelegation */ .BR)(words.slice(index)));
}
function stepsBefore(job, last, jobs) {
    const needed = new Set(job.needs);
    for (const id of needed)
        for (const next of jobs.find((other) => other.id === id)?.needs ?? [])
            needed.add(next);
    return [...jobs.filter(({ id }) => needed.has(id)).flatMap(({ steps }) => steps), ...job.steps.slice(0, last + 1)];
}
/** Where no workflow uses Alibi yet, a job counts for the suites whose tools it runs. */
function suiteJobs(tree, workspace, suites) {
    const workflows = (0,_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowsOf */ .IN)(tree);
    const finder = () => new _commands_js__WEBPACK_IMPORTED_MODULE_2__/* .CommandFinder */ .y$(tree, workspace);
    const isAdopted = workflows.some(_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .usesAlibi */ .cq);
    const dispatched = Object.keys(suites).filter((name) => suites[name]?.job === undefined);
    const tools = new Map(isAdopted ? [] : Object.entries(suites).map(([name, suite]) => [name, toolOf(suite, finder())]));
    /** Undefined when the step may run any suite. */
    const suitesOf = ({ line, folder, action, inputs, alibiCommand }) => {
        if (isAdopted)
            return alibiCommand === 'run' || alibiCommand === 'record' ? dispatched : [];
        const lines = [line, ...inputs].reduce((all, text) => all.line(text, [folder]), finder());
        const commands = [...lines.found.map(({ words }) => words), action.split(/[/@]|-action\b/)];
        const programs = commands.map((words) => words.map(_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX));
        const runs = (tool = []) => tool.length > 0 && programs.some((names) => tool.every((word) => names.includes(word)));
        const found = dispatched.filter((name) => runs(tools.get(name)));
        const runsAny = action.includes('/.github/workflows/') || /^\s*\$|\brun \$/m.test(line) || commands.some(mayRunTests);
        return found.length === 0 && runsAny ? undefined : found;
    };
    return workflows.flatMap((workflow) => (isAdopted && !(0,_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .usesAlibi */ .cq)(workflow) ? [] : (workflow.jobs ?? [])).flatMap((job, _, jobs) => {
        const own = Object.keys(suites).filter((name) => suites[name]?.job === job.id);
        const byStep = own.length > 0 ? job.steps.map(() => own) : job.steps.map(suitesOf);
        const byLastStep = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(new Set(byStep.flatMap((names) => names ?? [])), (name) => byStep.findLastIndex((names) => names?.includes(name)));
        // The jobs of a called workflow are judged one by one, under its own path.
        const isCall = workflows.some(({ path }) => job.calls.includes(path));
        const common = { workflow: workflow.path, job, isSure: isAdopted || (workflow.isForChanges && !isCall) };
        if (byLastStep.size === 0 && byStep.includes(undefined))
            return [{ ...common, suites: [], steps: [], isSure: false }];
        return [...byLastStep].map(([last, names]) => ({
            ...common,
            suites: names,
            steps: stepsBefore(job, last, jobs),
        }));
    }));
}


/***/ }),

/***/ 84497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unrelatedCiFiles: () => (/* binding */ unrelatedCiFiles)
/* harmony export */ });
/* harmony import */ var _core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71274);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _languages_javascript_resolve_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73558);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39439);
/* harmony import */ var _suite_jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79912);





/** Tells the workflows and local actions that have no part in running the checks. One that cannot be read may have. */
async function unrelatedCiFiles(tree, suites) {
    const workflows = (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .workflowsOf */ .IN)(tree);
    const found = (0,_suite_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteJobs */ .R)(tree, await _languages_javascript_resolve_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .Workspace */ .aR.of(tree), suites);
    const running = new Set(found.map(({ workflow }) => workflow));
    const seen = new Set(found.flatMap((job) => job.suites));
    // Some workflow runs the tests. Where none is seen to, any that runs a command may.
    const isHidden = !workflows.some(_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .usesAlibi */ .cq) && !Object.entries(suites).some(([name, suite]) => (0,_core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_0__/* .runsTests */ .E)(suite) && seen.has(name));
    for (const { path, jobs = [] } of isHidden ? workflows : [])
        if (jobs.some(({ steps }) => steps.some(({ line }) => line !== '')))
            running.add(path);
    const related = workflows
        .filter((workflow) => !workflow.jobs || (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .usesAlibi */ .cq)(workflow) || running.has(workflow.path))
        .flatMap(({ path, jobs = [] }) => [path, ...jobs.flatMap(({ calls }) => calls.filter(Boolean))]);
    const isWorkflowOrAction = (path) => workflows.some((workflow) => workflow.path === path) ||
        (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path)).some((folder) => folder.startsWith('.github/') && (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .actionFilesIn */ .PB)(tree, folder).length > 0);
    return (path) => isWorkflowOrAction(path) && !related.some((place) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(place, path));
}


/***/ }),

/***/ 32269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* unused harmony exports MAX_YAML_CHARACTERS, MAX_YAML_DEPTH, MAX_YAML_EXPANSION */
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
// The one reader of other tools' YAML. It brings js-yaml with it, so reach it through `import()`.

const MAX_YAML_CHARACTERS = 32 * 2 ** 20;
const MAX_YAML_DEPTH = 100;
/** What aliases and merge keys may add to a file once they are written out, counting each value and character. */
const MAX_YAML_EXPANSION = 5_000_000;
/** Aliases share their target, so the parser never sees how deep or large a walk of its result would be. */
function assertWalkable(documents, allowance) {
    let left = allowance;
    const walk = (value, depth) => {
        left -= typeof value === 'string' ? value.length + 1 : 1;
        if (left < 0)
            throw new Error('its aliases expand too far');
        if (typeof value !== 'object' || value === null || value instanceof Uint8Array)
            return;
        if (depth > MAX_YAML_DEPTH)
            throw new Error(`its aliases nest more than ${MAX_YAML_DEPTH} deep, or without end`);
        for (const item of Object.values(value))
            walk(item, depth + 1);
    };
    walk(documents, 0);
}
/** Every document of a file, safe to walk by recursion. Throws when the file is not valid or is past a limit. */
function parseYamlDocuments(text, { textOnly, lastKeyWins } = {}) {
    if (text.length > MAX_YAML_CHARACTERS)
        throw new Error(`it is larger than ${MAX_YAML_CHARACTERS / 2 ** 20} MiB`);
    const options = {
        ...(textOnly && { schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH }),
        json: lastKeyWins,
        maxDepth: MAX_YAML_DEPTH,
        // Merging copies keys while it parses, and a key costs far more than a character.
        maxTotalMergeKeys: MAX_YAML_EXPANSION / 10,
    };
    const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(text, null, options);
    if (text.includes('&'))
        assertWalkable(documents, text.length + MAX_YAML_EXPANSION);
    return documents;
}
/** The file's one document; undefined when it is empty. Throws as `parseYamlDocuments` does. */
function parseYaml(text, options) {
    // A `---` at the end of a file opens a document that holds nothing.
    const [document, ...others] = parseYamlDocuments(text, options).filter((each) => each !== null);
    if (others.length > 0)
        throw new Error('it holds more than one document');
    return document;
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
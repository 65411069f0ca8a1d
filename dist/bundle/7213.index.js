"use strict";
exports.id = 7213;
exports.ids = [7213,2269];
exports.modules = {

/***/ 6483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ MAX_FINDING_LINES),
/* harmony export */   f0: () => (/* binding */ MAX_FINDING_BYTES),
/* harmony export */   f3: () => (/* binding */ FINDING_FORMATS)
/* harmony export */ });
/** A `list` says what one change needs. A `graph` describes one checkout. `coverage` comes from an earlier run. */
const FINDING_FORMATS = {
    'nx-affected': { tool: 'Nx', sort: 'list' },
    'nx-graph': { tool: 'Nx', sort: 'graph' },
    'turbo-affected': { tool: 'Turborepo', sort: 'list' },
    'turbo-graph': { tool: 'Turborepo', sort: 'graph' },
    jest: { tool: 'Jest', sort: 'list' },
    vitest: { tool: 'Vitest', sort: 'list' },
    testmon: { tool: 'testmon', sort: 'list' },
    bazel: { tool: 'Bazel', sort: 'list' },
    lcov: { tool: 'LCOV', sort: 'coverage' },
    'coverage.py': { tool: 'coverage.py', sort: 'coverage' },
};
const MAX_FINDING_BYTES = 128 * 2 ** 20;
/** Of a file that lists one name a line. */
const MAX_FINDING_LINES = 2_000_000;


/***/ }),

/***/ 98318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ shapedAs),
/* harmony export */   Tw: () => (/* binding */ parseStored),
/* harmony export */   lo: () => (/* binding */ excessIn),
/* harmony export */   r2: () => (/* binding */ STOP_AT_FIRST_ERROR)
/* harmony export */ });
/* harmony import */ var _util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91132);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93032);


/** Zod's own switch behind `z.validate`. Without it, a list of a million bad items makes a million issues. */
const STOP_AT_FIRST_ERROR = { abortEarly: true };
/** The limit that the text exceeds, found before any of it is built. */
function excessIn(text) {
    return (0,_util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonExcess */ .E)(text, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_STORED_DEPTH */ .fq, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_STORED_VALUES */ .kl);
}
/** The value, or the rest of a sentence that says why there is none. */
function parseStored(text) {
    const excess = excessIn(text);
    if (excess !== undefined)
        return { error: excess };
    try {
        return { value: JSON.parse(text) };
    }
    catch {
        // Read as UTF-8, the mark of UTF-16 is two bytes that stand for nothing.
        const hasMark = /^(\uFEFF|\uFFFD{2})/.test(text);
        return { error: hasMark ? 'was saved again with a byte order mark, or as UTF-16' : 'is not one JSON value' };
    }
}
/** Undefined when the value has another shape. */
function shapedAs(schema, value) {
    return value === undefined ? undefined : schema.safeParse(value, STOP_AT_FIRST_ERROR).data;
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

/***/ 44241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ endingFinder),
/* harmony export */   g: () => (/* binding */ unambiguousPaths)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);


/** Finds files by the end of their path, for a name that was written from an unknown folder. */
function endingFinder(paths) {
    const byName = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(() => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, _util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb));
    const byEnding = new Map();
    return (written) => {
        const [name = '', ...folders] = written.split('/').reverse();
        let found = byName().get(name) ?? [];
        let [ending, segments] = [name, Math.min(found.length, 1)];
        for (const folder of segments === 0 ? [] : folders) {
            const [candidates, depth] = [found, segments + 1];
            const longer = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(byEnding, ending, () => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(candidates, (path) => path.split('/').at(-depth))).get(folder);
            if (!longer)
                break;
            [found, ending, segments] = [longer, `${folder}/${ending}`, depth];
        }
        return { paths: found, segments };
    };
}
/** Leaves out a match by the file's name alone, unless that is all of the path. */
function unambiguousPaths({ paths, segments }) {
    return segments > 1 ? paths : paths.filter((path) => !path.includes('/'));
}


/***/ }),

/***/ 45844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyFindings: () => (/* binding */ applyFindings)
});

// EXTERNAL MODULE: ./.build/config/findings.js
var config_findings = __webpack_require__(6483);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/core/plan/check-types.js
var check_types = __webpack_require__(71274);
// EXTERNAL MODULE: ./.build/evidence/graph/checks.js
var checks = __webpack_require__(78132);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/declared/index.js
var declared = __webpack_require__(38565);
;// CONCATENATED MODULE: ./.build/evidence/external/check-finder.js




function bySuite(entries) {
    return [...(0,collections/* groupBy */.$z)(entries, ({ suite }) => suite).values()];
}
/** Finds the checks that stand for files: their own, their package's or component's, or a whole suite's one check. */
function ownChecks(entries) {
    const byFile = (0,collections/* groupBy */.$z)(entries, ({ file }) => file);
    const packageSuites = bySuite(entries.filter(({ unit }) => unit?.package)).map((alike) => (0,collections/* groupBy */.$z)(alike, ({ unit }) => unit?.package?.folder));
    const packagesAt = (folder) => packageSuites.flatMap((suite) => suite.get((0,util_paths/* foldersUpFrom */.tD)(folder).find((above) => suite.has(above))) ?? []);
    const byGlobs = (0,glob/* indexByGlobs */.B6)(entries.filter(({ file, unit }) => file === undefined && !unit?.package), ({ suite, unit }) => [...(unit?.paths ?? suite.inputs ?? ['**']), ...(0,glob/* negate */.ze)(suite.exclude ?? [])]);
    return (paths) => (0,collections/* unique */.Am)([
        ...paths.flatMap((path) => byFile.get(path) ?? []),
        ...(0,collections/* unique */.Am)(paths.map(util_paths/* folderOf */.yS)).flatMap(packagesAt),
        ...paths.flatMap(byGlobs),
    ]);
}
/** Also every check of a suite that has one of the files among its `inputs`. */
function dependentChecks(entries) {
    const own = ownChecks(entries);
    const byInputs = (0,glob/* indexByGlobs */.B6)(bySuite(entries), ([first]) => (first ? (0,declared/* inputGlobs */.AQ)(first.suite) : []));
    return (paths) => (0,collections/* unique */.Am)([...own(paths), ...(0,collections/* unique */.Am)(paths.flatMap(byInputs)).flat()]);
}

;// CONCATENATED MODULE: ./.build/evidence/external/finding.js
// What a tool's output says, whatever its format. Paths are as the tool wrote them.
/** Its message completes a sentence that begins with the file, and quotes none of the content. */
class UnreadableFinding extends Error {
}

// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
// EXTERNAL MODULE: ./.build/core/stored/json.js
var json = __webpack_require__(98318);
;// CONCATENATED MODULE: ./.build/evidence/external/formats/text.js





// oxlint-disable-next-line no-control-regex
const COLOR = /\u001b\[[\d;]*m/g;
/** What npm, pnpm and yarn print around a script's own output. */
const BANNER = /^(> |\$ |yarn run v\d|Done in \d)/;
function linesOf(text) {
    const lines = text.split(/\r\n?|\n/, config_findings/* MAX_FINDING_LINES */.F5 + 1);
    if (lines.length > config_findings/* MAX_FINDING_LINES */.F5)
        throw new UnreadableFinding(`has over ${(0,words/* plural */.LS)(config_findings/* MAX_FINDING_LINES */.F5, 'line')}`);
    return lines.map((line) => line.replace(COLOR, '').trim()).filter((line) => line !== '' && !BANNER.test(line));
}
/** The JSON that the text holds; undefined when it is a list of lines. */
function jsonIn(text) {
    const body = /^\s*[{[]/.test(text) ? text : linesOf(text).join('\n');
    // Vitest begins a line with its project's name in brackets.
    if (!/^\s*(\{|\[\s*(["{\]]|$))/.test(body))
        return undefined;
    const excess = (0,json/* excessIn */.lo)(body);
    if (excess !== undefined)
        throw new UnreadableFinding(excess);
    try {
        return JSON.parse(body);
    }
    catch {
        throw new UnreadableFinding('is not valid JSON');
    }
}
/** Checks the shape of what `command` writes. Anything else is refused whole, so that no entry is lost. */
class Shape {
    command;
    constructor(command) {
        this.command = command;
    }
    refuse() {
        throw new UnreadableFinding(`is not what \`${this.command}\` writes`);
    }
    text(value) {
        return typeof value === 'string' ? value : this.refuse();
    }
    list(value) {
        return Array.isArray(value) ? value : this.refuse();
    }
    entries(value) {
        return (0,collections/* isRecord */.u4)(value) ? Object.entries(value) : this.refuse();
    }
}
function optionalText(value) {
    return typeof value === 'string' ? value : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/external/formats/coverage.js




const COVERAGE_PY = new Shape('coverage json --show-contexts');
const CUT_SHORT = 'has a record that is cut short';
/** Files that `cat` joined may each begin with a byte order mark, and need not end with a line break. */
const LCOV_LINE = /(?:^|(?<=end_of_record))[ \t\ufeff]*(?:(TN|SF|DA|FNDA):(.*)|end_of_record)/gm;
/** A name holds until the next one, since tools that name no test write an empty `TN:` before each record. */
function lcov(text) {
    const covered = new Map();
    let test = '';
    let open;
    let records = 0;
    for (const [, key, value = ''] of text.matchAll(LCOV_LINE)) {
        if (key === 'TN' || key === 'SF') {
            if (open)
                throw new UnreadableFinding(CUT_SHORT);
            if (key === 'TN')
                test = value.trim() || test;
            else
                open = { file: value.trim() };
        }
        else if (!open) {
            if (key)
                throw new UnreadableFinding(CUT_SHORT);
        }
        else if (key)
            open.isHit ||= Number(value.split(',', 2)[key === 'DA' ? 1 : 0]) !== 0;
        else {
            if (test === '')
                throw new UnreadableFinding('has a record that names no test on a `TN:` line');
            if (open.isHit !== false)
                (0,collections/* ensure */.D8)(covered, test, () => new Set()).add(open.file);
            open = undefined;
            records++;
        }
    }
    if (open)
        throw new UnreadableFinding(CUT_SHORT);
    if (records === 0)
        throw new UnreadableFinding('holds no LCOV record');
    return { about: 'coverage', covered };
}
/** A context is `static|dynamic`, where pytest-cov's dynamic part is `file::test|phase`. */
function testOf(context) {
    const end = context.indexOf('::');
    const name = end < 0 ? context : context.slice(0, end);
    return name.slice(name.lastIndexOf('|') + 1);
}
function coveragePy(text) {
    const covered = new Map();
    for (const [file, report] of COVERAGE_PY.entries((0,tables/* valueAt */.fK)(jsonIn(text), 'files'))) {
        for (const [, contexts] of COVERAGE_PY.entries((0,tables/* valueAt */.fK)(report, 'contexts'))) {
            for (const context of COVERAGE_PY.list(contexts)) {
                const test = testOf(COVERAGE_PY.text(context));
                if (test !== '')
                    (0,collections/* ensure */.D8)(covered, test, () => new Set()).add(file);
            }
        }
    }
    if (covered.size === 0)
        throw new UnreadableFinding('has no context for any test; record them with `pytest --cov-context=test`');
    return { about: 'coverage', covered };
}

;// CONCATENATED MODULE: ./.build/evidence/external/formats/lists.js
// The lists of test runners, and of Bazel.


const JEST = new Shape('jest --listTests');
const VITEST = new Shape('vitest list');
const TESTMON = new Shape('pytest --testmon --collect-only -q');
const BAZEL = new Shape('bazel query');
function jestList(text) {
    return { about: 'tests', files: JEST.list(jsonIn(text) ?? linesOf(text)).map((file) => JEST.text(file)) };
}
/** A line is `[project] file > suite > test`, of which only the file is always there. */
function vitestList(text) {
    const json = jsonIn(text);
    const files = json === undefined
        ? linesOf(text).map((line) => line.replace(/^\[[^\]]*\] /, '').replace(/(:\d+:\d+)?( > .*)?$/s, ''))
        : VITEST.list(json).map((test) => VITEST.text((0,tables/* valueAt */.fK)(test, 'file')));
    return { about: 'tests', files };
}
/** A test's id, a file with its count, or a file that could not be collected. */
const PYTEST_FILE = /^(?:ERROR (?!collecting ))?([^:]+?\.\w+)(?:::|: \d+$|$| - )/;
/** Such a line must give a file, or its tests would be lost: an id, or a folder that could not be collected. */
const NAMES_TESTS = /::|^ERROR \S/;
const PYTEST_SUMMARY = /^(no tests (collected|ran)|\d+(\/\d+)? tests? collected|\d+ (deselected|errors?|warnings?))\b/;
function testmonList(text) {
    const lines = linesOf(text);
    if (lines.some((line) => /^=+ test session starts/.test(line)))
        TESTMON.refuse();
    // Tracebacks and warnings follow the list, under headings, and name files too.
    const heading = lines.findIndex((line) => line.startsWith('==='));
    const listed = heading < 0
        ? lines
        : [...lines.slice(0, heading), ...lines.slice(heading).filter((line) => line.startsWith('ERROR '))];
    const files = listed
        .filter((line) => !PYTEST_SUMMARY.test(line))
        .flatMap((line) => PYTEST_FILE.exec(line)?.[1] ?? (NAMES_TESTS.test(line) ? TESTMON.refuse() : []));
    if (files.length === 0 && !lines.some((line) => PYTEST_SUMMARY.test(line)))
        TESTMON.refuse();
    return { about: 'tests', files };
}
/** As `--output=label` and `label_kind` print it, or `cquery` with its configuration. */
const LABEL = /^(?:\w+ (?:rule|file|group) )?(@[^/]*)?\/\/([^:]*?)(?::(.+?))?(?: \(\w+\))?$/s;
function bazelList(text) {
    const targets = linesOf(text).flatMap((line) => {
        const [, repository = '', folder = '', name = ''] = LABEL.exec(line) ?? BAZEL.refuse();
        return /^@*$/.test(repository) ? [{ folder, name }] : [];
    });
    return { about: 'targets', targets };
}

;// CONCATENATED MODULE: ./.build/evidence/external/formats/nx.js


const AFFECTED = new Shape('nx show projects --affected --json');
const GRAPH = new Shape('nx graph --file');
/** A list of names, or the tasks of `nx affected --graph=FILE`. A project graph does not say what is affected. */
function nxAffected(text) {
    const lines = () => {
        const names = linesOf(text);
        // A failed command leaves an empty file too. With `--json`, no project is `[]`.
        return names.length > 0 ? names : AFFECTED.refuse();
    };
    const json = jsonIn(text) ?? lines();
    const projects = Array.isArray(json)
        ? json.map((name) => ({ name: AFFECTED.text(name) }))
        : AFFECTED.entries((0,tables/* valueAt */.fK)(json, 'tasks', 'tasks')).map(([, task]) => ({
            name: AFFECTED.text((0,tables/* valueAt */.fK)(task, 'target', 'project')),
            folder: optionalText((0,tables/* valueAt */.fK)(task, 'projectRoot')),
        }));
    return { about: 'projects', projects };
}
function nxGraph(text) {
    const json = jsonIn(text);
    const graph = (0,tables/* valueAt */.fK)(json, 'graph') ?? json;
    const projects = GRAPH.entries((0,tables/* valueAt */.fK)(graph, 'nodes')).map(([name, node]) => ({
        name,
        folder: GRAPH.text((0,tables/* valueAt */.fK)(node, 'data', 'root')),
    }));
    const names = new Set(projects.map(({ name }) => name));
    const needs = GRAPH.entries((0,tables/* valueAt */.fK)(graph, 'dependencies')).map(([name, edges]) => [
        name,
        // The other targets are installed packages.
        GRAPH.list(edges)
            .map((edge) => GRAPH.text((0,tables/* valueAt */.fK)(edge, 'target')))
            .filter((target) => names.has(target)),
    ]);
    return { about: 'graph', projects, needs: new Map(needs) };
}

;// CONCATENATED MODULE: ./.build/evidence/external/formats/turbo.js




const turbo_AFFECTED = new Shape('turbo ls --affected --output=json');
const turbo_GRAPH = new Shape('turbo run TASK --dry=json');
const ROOT = '//';
function project(shape, name, folder) {
    return { name: shape.text(name), folder: name === ROOT ? '' : optionalText(folder) };
}
function packageOf(shape, item) {
    return project(shape, (0,tables/* valueAt */.fK)(item, 'name'), (0,tables/* valueAt */.fK)(item, 'path'));
}
/** In a repository of one package, tasks name none. */
function packageOfTask(shape, task) {
    return project(shape, (0,tables/* valueAt */.fK)(task, 'package') ?? ROOT, (0,tables/* valueAt */.fK)(task, 'directory'));
}
/** A query that fails in part still gives the rest of its `data`. */
function answerIn(text) {
    const json = jsonIn(text);
    const errors = (0,tables/* valueAt */.fK)(json, 'errors');
    if (Array.isArray(errors) && errors.length > 0)
        throw new UnreadableFinding('reports errors of its query');
    return json;
}
function commitOf(json) {
    return optionalText((0,tables/* valueAt */.fK)(json, 'scm', 'sha')) || undefined;
}
function affectedIn(json) {
    const items = (0,tables/* valueAt */.fK)(json, 'packages', 'items') ?? (0,tables/* valueAt */.fK)(json, 'data', 'affectedPackages', 'items');
    if (items)
        return turbo_AFFECTED.list(items).map((item) => packageOf(turbo_AFFECTED, item));
    const queried = (0,tables/* valueAt */.fK)(json, 'data', 'affectedTasks', 'items');
    if (queried)
        return turbo_AFFECTED.list(queried).map((task) => packageOf(turbo_AFFECTED, (0,tables/* valueAt */.fK)(task, 'package')));
    const ofTasks = turbo_AFFECTED.list((0,tables/* valueAt */.fK)(json, 'tasks')).map((task) => packageOfTask(turbo_AFFECTED, task));
    const inScope = (0,tables/* valueAt */.fK)(json, 'packages');
    if (inScope === undefined)
        return ofTasks;
    // The tasks also hold those of unaffected packages, which affected ones wait for.
    const folders = new Map(ofTasks.map(({ name, folder }) => [name, folder]));
    return turbo_AFFECTED.list(inScope).map((name) => project(turbo_AFFECTED, name, folders.get(turbo_AFFECTED.text(name))));
}
/** From `turbo ls`, `turbo query` or a dry run. */
function turboAffected(text) {
    const json = answerIn(text);
    return { about: 'projects', projects: affectedIn(json), commit: commitOf(json) };
}
/** From a dry run, or from a query for each package's `directDependencies`. */
function turboGraph(text) {
    const json = answerIn(text);
    const items = (0,tables/* valueAt */.fK)(json, 'data', 'packages', 'items');
    const needs = new Map();
    const projects = turbo_GRAPH.list(items ?? (0,tables/* valueAt */.fK)(json, 'tasks')).map((item) => {
        const own = items ? packageOf(turbo_GRAPH, item) : packageOfTask(turbo_GRAPH, item);
        const names = items
            ? // A query has every package depend on the root, though no file of the root counts for it.
                turbo_GRAPH.list((0,tables/* valueAt */.fK)(item, 'directDependencies', 'items'))
                    .map((need) => packageOf(turbo_GRAPH, need).name)
                    .filter((name) => name !== ROOT)
            : turbo_GRAPH.list((0,tables/* valueAt */.fK)(item, 'dependencies')).flatMap((task) => /^([^#]+)#/.exec(turbo_GRAPH.text(task))?.[1] ?? []);
        for (const name of names)
            if (name !== own.name)
                (0,collections/* append */.BC)(needs, own.name, name);
        return own;
    });
    return { about: 'graph', projects, needs, commit: commitOf(json) };
}

;// CONCATENATED MODULE: ./.build/evidence/external/formats/index.js




/** Each throws `UnreadableFinding` for text that is not its tool's. */
const READERS = {
    'nx-affected': nxAffected,
    'nx-graph': nxGraph,
    'turbo-affected': turboAffected,
    'turbo-graph': turboGraph,
    jest: jestList,
    vitest: vitestList,
    testmon: testmonList,
    bazel: bazelList,
    lcov: lcov,
    'coverage.py': coveragePy,
};

// EXTERNAL MODULE: ./.build/core/plan/components.js
var components = __webpack_require__(10988);
// EXTERNAL MODULE: ./.build/core/graph/reverse.js
var reverse = __webpack_require__(4957);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var plan_input = __webpack_require__(83930);
;// CONCATENATED MODULE: ./.build/evidence/external/link.js
// Gives checks the edges that findings ask for. Each runs through a node whose label names the tool.




/** Such an edge accounts for no path, and carries no boundary. */
const WEAK = { guess: true, passive: true };
class FindingLinker {
    context;
    graph;
    changed;
    changedCode;
    reaches = new Map();
    linked = new Set();
    lacksCheck;
    constructor(context) {
        this.context = context;
        const { input } = context;
        this.graph = new reverse/* ReverseGraph */.$q(input.graph.nodes);
        this.changed = input.change.paths.map(({ path }) => path);
        this.changedCode = new Set((0,plan_input/* changedCode */.wW)(input.change));
        this.lacksCheck = (0,components/* componentImpacts */.X)(input, this.graph, this.reachIn(undefined)).some(({ covered }) => !covered);
    }
    reachIn(phase) {
        return (0,collections/* ensure */.D8)(this.reaches, phase, () => this.graph.reach(this.changed, phase));
    }
    /** Of the files that the change reaches, the nearest to it. */
    nearest(paths, phase) {
        const reach = this.reachIn(phase);
        const distanceOf = (path) => reach.get(path)?.distance ?? 0;
        return paths
            .filter((path) => reach.has(path))
            .sort()
            .sort((a, b) => distanceOf(a) - distanceOf(b))[0];
    }
    wholeChange() {
        const { facts, isInert } = this.context;
        const telling = this.changed.filter((path) => !isInert(path));
        return facts.group('findings/change', 'this change', (id) => {
            for (const to of telling.length > 0 ? telling : this.changed)
                facts.depend(id, { to, kind: 'includes' }, WEAK);
        });
    }
    edgeFor({ causeIn }, phase) {
        if (!causeIn)
            return { to: this.wholeChange(), kind: 'reruns for' };
        const to = causeIn(phase);
        return to === undefined ? undefined : { to, kind: 'depends on' };
    }
    link(check, subject, label) {
        // Everything runs for a component that has no check. An edge would pass for one, and so take checks away.
        if (this.lacksCheck)
            return;
        // A check that changed code reaches already keeps its own chain, which says more.
        const [start] = this.graph.chainTo(check, this.reachIn(check.phase)) ?? [];
        if (this.linked.has(check.id) || (start && this.changedCode.has(start.node)))
            return;
        const edge = this.edgeFor(subject, check.phase);
        if (!edge)
            return;
        const { facts } = this.context;
        const to = facts.group(`findings/${label}/${edge.to}`, label, (id) => facts.depend(id, edge, WEAK));
        facts.use(check, { to, kind: 'is added by' }, WEAK);
        this.linked.add(check.id);
    }
}

// EXTERNAL MODULE: ./.build/evidence/effects/path-endings.js
var path_endings = __webpack_require__(44241);
;// CONCATENATED MODULE: ./.build/evidence/external/locator.js
// Finds the repository's files from the names that a tool gave them, perhaps on another machine.



/** No system has a longer path. */
const LONGEST_NAME = 4096;
function portable(written) {
    let path = written;
    try {
        if (path.startsWith('file://'))
            path = decodeURIComponent(path.slice('file://'.length));
    }
    catch {
        // It is taken as it is written.
    }
    return path.replaceAll('\\', '/').replace(/^\/?[a-z]:\//i, '/');
}
/** `lcov` allows only word characters in a test's name. */
function asWord(text) {
    return text.replace(/\W/g, '_');
}
class Locator {
    tree;
    cwd;
    known = new Map();
    roots;
    endingOf;
    byWord = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.tree.paths, asWord));
    constructor(tree, roots, cwd) {
        this.tree = tree;
        this.cwd = cwd;
        this.roots = roots.map(portable);
        this.endingOf = (0,path_endings/* endingFinder */.e)(tree.paths);
    }
    folder(written) {
        const folder = (0,util_paths/* joinPath */.uJ)(this.cwd, portable(written));
        return folder !== undefined && this.tree.isFolder(folder) ? folder : undefined;
    }
    /** More than one where the name leaves a choice. */
    files(written) {
        if (written.length > LONGEST_NAME)
            return [];
        return (0,collections/* ensure */.D8)(this.known, written, () => this.find(portable(written)));
    }
    /** A test is named by its file, or by the dotted name of a Python function. */
    testFiles(name) {
        const exact = this.files(name);
        if (exact.length > 0 || name.length > LONGEST_NAME)
            return exact;
        const sanitized = [this.cwd, ''].flatMap((folder) => this.byWord().get(asWord((0,util_paths/* joinPath */.uJ)(folder, name) ?? '')) ?? []);
        if (sanitized.length > 0 || name.includes('/'))
            return sanitized;
        for (let module = name; module !== (0,util_paths/* withoutExtension */.wj)(module); module = (0,util_paths/* withoutExtension */.wj)(module)) {
            const { paths } = this.endingOf(`${(0,util_paths/* withoutExtension */.wj)(module).replaceAll('.', '/')}.py`);
            if (paths.length > 0)
                return paths;
        }
        return [];
    }
    find(path) {
        const root = this.roots.find((candidate) => (0,util_paths/* isWithin */.UO)(candidate, path));
        const inner = root === undefined ? path : (0,util_paths/* relativePath */.iZ)(root, path);
        const isForeign = inner.startsWith('/');
        const starts = isForeign ? [] : root === undefined ? [this.cwd, ''] : [''];
        const found = starts.map((start) => this.filesAt((0,util_paths/* joinPath */.uJ)(start, inner))).find((files) => files.length > 0);
        if (found)
            return found;
        if (/(^|\/)node_modules\//.test(inner))
            return [];
        // An installed copy of the project's own Python package stands for its source.
        const installed = /(?:site|dist)-packages\/(.*)/s.exec(inner)?.[1];
        if (installed !== undefined)
            return this.endingIn(installed);
        if (isForeign)
            return this.fromElsewhere(path);
        return root === undefined ? this.endingIn(path.replace(/^(\.\.?\/)+/, '')) : [];
    }
    /** The file that a path leads to, and the symbolic links on the way, which are as much a part of it. */
    filesAt(place) {
        if (place === undefined)
            return [];
        const { path, links } = this.tree.follow(place);
        return this.tree.has(path) ? [path, ...links] : [];
    }
    /** Any of its folders may have been the checkout: `/app/main.js` is `main.js` as likely as `app/main.js`. */
    fromElsewhere(path) {
        const segments = path.split('/');
        const endings = segments.map((_, index) => segments.slice(index).join('/'));
        const whole = (0,collections/* unique */.Am)([this.cwd, '']).flatMap((start) => endings.map((ending) => (0,util_paths/* inFolder */._z)(start, ending)));
        return (0,collections/* unique */.Am)([...(0,path_endings/* unambiguousPaths */.g)(this.endingOf(path)), ...whole.filter((place) => this.tree.has(place))]);
    }
    endingIn(path) {
        const { paths, segments } = this.endingOf(path);
        return segments === path.split('/').length ? paths : [];
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/json.js
var javascript_json = __webpack_require__(5636);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var workspace = __webpack_require__(73558);
;// CONCATENATED MODULE: ./.build/evidence/external/projects.js
// The projects of Nx, Turborepo and Bazel, as the files that they hold.






function manifestsIn(tree, names) {
    return names.flatMap((name) => tree.named(name)).filter((path) => tree.isFile(path));
}
/** A manifest that gives no name has its folder's. */
function foldersByName(tree, manifests) {
    const folders = new Map();
    for (const path of manifests) {
        const json = (0,javascript_json/* readJson */.Vh)(tree, path);
        const names = [(0,tables/* valueAt */.fK)(json, 'name'), (0,tables/* valueAt */.fK)(json, 'nx', 'name')].flatMap((name) => optionalText(name) ?? []);
        for (const name of names.length > 0 ? names : [(0,util_paths/* nameOf */.Vb)((0,util_paths/* folderOf */.yS)(path))])
            (0,collections/* append */.BC)(folders, name, (0,util_paths/* folderOf */.yS)(path));
    }
    return folders;
}
/** The files of each folder, less those of the folders inside it. */
function filesByFolder(paths, folders) {
    const known = new Set(folders);
    return (0,collections/* groupBy */.$z)(paths, (path) => (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path)).find((folder) => known.has(folder)));
}
/** `others` are the folders of the repository's other projects, which the root project does not hold. */
async function projectFiles(tree, locator, projects, others) {
    const root = locator.cwd;
    const manifests = projects.some(({ folder }) => folder === undefined)
        ? manifestsIn(tree, ['project.json', 'package.json']).filter((path) => (0,util_paths/* isWithin */.UO)(root, path))
        : [];
    await tree.load(manifests);
    const named = foldersByName(tree, manifests);
    const folders = new Map(projects.map(({ name, folder }) => [
        name,
        folder === undefined ? (named.get(name) ?? []) : [locator.folder(folder) ?? []].flat(),
    ]));
    const owned = filesByFolder(tree.paths, [...folders.values()].flat());
    // Elsewhere a package may be a mere part of the project around it.
    owned.set(root, filesByFolder(owned.get(root) ?? [], [root, ...others]).get(root) ?? []);
    return [...folders].map(([name, own]) => ({ name, files: own.flatMap((folder) => owned.get(folder) ?? []) }));
}
/** The projects that Nx and Turborepo find. A `package.json` outside the workspace, such as a fixture's, makes none. */
async function projectFolders(head) {
    const { roots } = await workspace/* Workspace */.aR.of(head);
    return [...manifestsIn(head, ['project.json']).map(util_paths/* folderOf */.yS), ...[...roots.keys()].map(({ folder }) => folder)];
}
function bazelPackages(tree) {
    return filesByFolder(tree.paths, manifestsIn(tree, ['BUILD', 'BUILD.bazel']).map(util_paths/* folderOf */.yS));
}

;// CONCATENATED MODULE: ./.build/evidence/external/subjects.js
// Turns what a tool named into the repository's files.



/** Nothing says which files a rule has, so it stands for its whole package. */
function ofTargets({ tree, locator }, { targets }) {
    const packages = bazelPackages(tree);
    const subjects = targets.map(({ folder, name }) => {
        const home = (0,util_paths/* inFolder */._z)(locator.cwd, folder);
        const file = (0,util_paths/* inFolder */._z)(home, name);
        return tree.isFile(file)
            ? { name: `//${folder}:${name}`, files: [file] }
            : { name: `//${folder}`, files: packages.get(home) ?? [] };
    });
    return [...new Map(subjects.map((subject) => [subject.name, subject])).values()];
}
async function ofGraph({ tree, locator, nearest, isInert }, { projects, needs }) {
    const subjects = await projectFiles(tree, locator, projects, []);
    const dependents = new Map();
    for (const [name, needed] of needs)
        for (const need of needed)
            (0,collections/* append */.BC)(dependents, need, name);
    const findCauses = (phase) => {
        const causes = new Map();
        const queue = subjects.flatMap(({ name, files }) => {
            const cause = nearest(files.filter((path) => !isInert(path)), phase);
            return cause === undefined ? [] : [{ name, cause }];
        });
        for (const { name, cause } of queue) {
            for (const dependent of dependents.get(name) ?? []) {
                if (causes.has(dependent))
                    continue;
                causes.set(dependent, cause);
                queue.push({ name: dependent, cause });
            }
        }
        return causes;
    };
    const byPhase = new Map();
    return subjects.map((subject) => ({
        ...subject,
        causeIn: (phase) => (0,collections/* ensure */.D8)(byPhase, phase, () => findCauses(phase)).get(subject.name),
    }));
}
function ofCoverage({ locator, nearest }, { covered }) {
    return [...covered].map(([name, ran]) => ({
        name,
        files: locator.testFiles(name),
        causeIn: (phase) => nearest([...ran].flatMap((file) => locator.files(file)), phase),
    }));
}
async function subjectsOf(around, finding) {
    switch (finding.about) {
        case 'tests':
            return (0,collections/* unique */.Am)(finding.files).map((written) => {
                const files = around.locator.files(written);
                return { name: files[0] ?? written, files };
            });
        case 'projects':
            return projectFiles(around.tree, around.locator, finding.projects, await projectFolders(around.tree));
        case 'targets':
            return ofTargets(around, finding);
        case 'graph':
            return ofGraph(around, finding);
        default:
            return ofCoverage(around, finding);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/external/apply.js












const FIXES = {
    missing: 'Write it in an earlier step, or mark its entry `optional`.',
    unreadable: 'Check the step that writes it, and the `format` and `suites` of its entry.',
    stale: 'Write it again for this change, and check the `cwd` of its entry.',
};
/** A file of the wrong sort may hold anything, so only what looks like a name is repeated. */
function namesOf(subjects) {
    return (0,words/* listOf */.c3)(subjects.map(({ name }) => (/^[\p{L}\d_@./:\\()[\] -]{1,160}$/u.test(name) ? name : 'a line that is no name')));
}
/** A test's name selects what runs that test. A project's selects all of its checks, and those that it is an input of. */
function finderFor(entries, { suites }, { about }) {
    const namesTests = about === 'tests' || about === 'coverage';
    const isEligible = ({ check, file }) => {
        if (suites)
            return suites.includes(check.suite);
        return !namesTests || (0,check_types/* runsTests */.E)(check) || (file !== undefined && check.type !== 'lint');
    };
    return (namesTests ? ownChecks : dependentChecks)(entries.filter(isEligible));
}
function labelOf({ format, file }, { name, causeIn }) {
    const { tool } = config_findings/* FINDING_FORMATS */.f3[format];
    return causeIn ? `${name} (according to ${tool} in ${file})` : `${tool} lists ${name} in ${file}`;
}
function* namingProblems({ about }, subjects) {
    const unknown = subjects.filter(({ files }) => files.length === 0);
    if (unknown.length === 0)
        return;
    // Coverage is of an earlier commit, whose tests may have gone since.
    const isExpected = about === 'coverage' && unknown.length < subjects.length;
    yield {
        text: `names ${namesOf(unknown)}, which the repository does not have`,
        state: isExpected ? undefined : 'stale',
    };
}
async function useFinding(context, linker, source, finding, roots) {
    const { comparison, catalog, isInert } = context;
    const isList = config_findings/* FINDING_FORMATS */.f3[source.format].sort === 'list';
    // A file that the change deletes is still a cause, but no list should name it.
    const tree = isList ? comparison.head : comparison.both;
    const locator = new Locator(tree, roots, (0,glob/* tidyPath */._L)(source.cwd ?? ''));
    const subjects = await subjectsOf({ tree, locator, isInert, nearest: (paths, phase) => linker.nearest(paths, phase) }, finding);
    const checksAt = finderFor(catalog.entries, source, finding);
    const unchecked = [];
    for (const subject of subjects) {
        const entries = checksAt(subject.files);
        if (entries.length === 0 && subject.files.length > 0)
            unchecked.push(subject);
        for (const entry of entries)
            linker.link((0,checks/* checkOf */.E)(entry, context.facts.known), subject, labelOf(source, subject));
    }
    const problems = [...namingProblems(finding, subjects)];
    if (isList && !source.suites && unchecked.length > 0)
        problems.push({ text: `names ${namesOf(unchecked)}, for which there is no check` });
    if (isList && subjects.length > 0 && comparison.differences.length === 0)
        problems.push({ text: `names ${namesOf(subjects)}, though nothing changed` });
    if (finding.about === 'coverage' && !coversAnything(finding.covered, locator))
        problems.push({ text: 'covers no file of the repository', state: 'stale' });
    return problems;
}
function coversAnything(covered, locator) {
    return [...covered.values()].some((files) => [...files].some((file) => locator.files(file).length > 0));
}
async function useFile(context, linker, { source, content, error, stale }, { commits, roots }) {
    if (error !== undefined)
        return [{ text: error, state: 'unreadable' }];
    if (!content)
        return [{ text: 'is missing', state: source.optional ? undefined : 'missing' }];
    let finding;
    try {
        finding = READERS[source.format]((0,util_text/* decodeText */.g7)(content));
    }
    catch (error) {
        if (error instanceof UnreadableFinding)
            return [{ text: error.message, state: 'unreadable' }];
        throw error;
    }
    const problems = await useFinding(context, linker, source, finding, roots);
    const outdated = stale ??
        (finding.commit !== undefined && !commits.includes(finding.commit) ? 'was written at another commit' : undefined);
    if (outdated !== undefined)
        problems.unshift({ text: outdated, state: 'stale' });
    const strays = (source.suites ?? []).filter((name) => !context.catalog.entries.some(({ check }) => check.suite === name));
    if (strays.length > 0)
        problems.push({ text: `is meant for ${(0,words/* listOf */.c3)(strays)}, and no such suite has a check`, state: 'unreadable' });
    return problems;
}
/** The user asked for a file's checks to be added. When it cannot say which they are, everything runs. */
async function applyFindings(context, findings) {
    const linker = new FindingLinker(context);
    const gaps = [];
    const warnings = [];
    for (const file of findings.files) {
        const { format, file: path } = file.source;
        for (const { text, state } of await useFile(context, linker, file, findings)) {
            const detail = `The ${config_findings/* FINDING_FORMATS */.f3[format].tool} file ${path} ${text}.`;
            warnings.push(detail);
            if (state)
                gaps.push({ code: `findings-${state}`, path, detail, fix: FIXES[state] });
        }
    }
    return { gaps, warnings };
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

/***/ 23868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  idsIn: () => (/* binding */ idsIn),
  readReferences: () => (/* binding */ readReferences)
});

// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/effects/path-endings.js
var path_endings = __webpack_require__(44241);
// EXTERNAL MODULE: ./.build/evidence/schemas/reference.js
var reference = __webpack_require__(2132);
;// CONCATENATED MODULE: ./.build/evidence/schemas/documents/resolver.js
// Finds the files that a URI in a schema may mean. Where tools would choose differently, every candidate counts.






/** The base of identifiers that name no host, so that validators which keep schemas by `$id` are followed. */
const NO_HOST = 'id://-/';
const CHECKOUT = 'checkout://-/';
/** Keeps identifiers that nest without end from taking quadratic room. */
const LONGEST_BASE = 2000;
const PUBLIC_DIALECT = /^https?:\/\/json-schema\.org\//;
const EXTENSIONS = ['.json', '.yaml', '.yml', '.schema.json'];
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
function withoutFragment(uri) {
    return uri.replace(/#.*/s, '').replaceAll('\\', '/');
}
/** Nothing is relative to a URN. */
function absolute(uri, base) {
    const usable = [base, NO_HOST].find((each) => each.length <= LONGEST_BASE && URL.canParse(uri, each));
    return withoutFragment(usable === undefined ? uri : new URL(uri, usable).href);
}
/** Finds the absolute form of a URI, through the identifiers around it. */
function absoluteFrom(base) {
    const known = new Map();
    return (written) => {
        // A loop, since identifiers may nest deeper than the stack.
        const inner = [];
        let outer = written;
        for (; outer && !known.has(outer); outer = outer.scope)
            inner.push(outer);
        let uri = (outer && known.get(outer)) ?? base;
        for (const each of inner.reverse())
            known.set(each, (uri = absolute(each.uri, uri)));
        return uri;
    };
}
class Resolver {
    tree;
    declarers = new Map();
    idOf = absoluteFrom(NO_HOST);
    placesIn = new Map();
    aliasesOf;
    namesakesOf;
    constructor(tree) {
        this.tree = tree;
        this.aliasesOf = (0,linked_files/* aliasFinder */.Fd)(tree);
        // Some file systems ignore case.
        const spellings = (0,collections/* groupBy */.$z)(tree.paths.filter(files/* mayBeSchema */.YR), (path) => path.toLowerCase());
        const find = (0,path_endings/* endingFinder */.e)([...spellings.keys()]);
        this.namesakesOf = (path) => find(path.toLowerCase()).paths.flatMap((found) => spellings.get(found) ?? []);
    }
    declare(path, id) {
        (0,collections/* append */.BC)(this.declarers, decoded(this.idOf(id)), { path, isEmbedded: id.scope !== undefined });
    }
    resolve(from, pointer) {
        if (pointer.role === 'dialect' && PUBLIC_DIALECT.test(pointer.uri))
            return { sure: [], possible: [] };
        const written = withoutFragment(pointer.uri).replace(/^file:(?!\/\/)/, '');
        const onDisk = this.aliasesOf(from)
            .flatMap((alias) => this.placesOf(alias, written, pointer))
            .flatMap((place) => (0,reference/* filesAt */.T)(this.tree, place));
        const declarers = this.declarers.get(decoded(this.idOf(pointer))) ?? [];
        // Copies of a schema, such as its versions, often share an identifier. The one beside the referrer is meant.
        const isSettled = declarers.some(({ path }) => path === from || onDisk.includes(path));
        const byId = isSettled ? [] : (0,collections/* unique */.Am)(declarers.map(({ path }) => path));
        if (pointer.role === 'dialect')
            return { sure: [], possible: [...onDisk, ...byId] };
        if (isSettled || onDisk.length + byId.length > 0) {
            const originals = byId.length < 2 ? byId : (0,collections/* unique */.Am)(declarers.filter(({ isEmbedded }) => !isEmbedded).map(({ path }) => path));
            return { sure: [...onDisk, ...(originals.length === 1 ? originals : [])], possible: byId };
        }
        return { sure: [], possible: pointer.role === 'mapping' && !(0,files/* isDocument */.wz)(written) ? [] : this.likelyFiles(written) };
    }
    placesOf(from, written, pointer) {
        if (/^([a-z][\w+.-]*:|\/)/i.test(written))
            return [];
        const places = (0,collections/* unique */.Am)([written, decoded(written.replace(/\?.*/s, ''))]).map((path) => (0,paths/* joinPath */.uJ)((0,paths/* folderOf */.yS)(from), path));
        if (!pointer.scope)
            return places;
        // A relative identifier moves the base within the checkout.
        const place = (0,collections/* ensure */.D8)(this.placesIn, from, () => absoluteFrom(CHECKOUT + from.split('/').map(encodeURIComponent).join('/')))(pointer);
        return place.startsWith(CHECKOUT) ? [...places, decoded(place.slice(CHECKOUT.length))] : places;
    }
    /** A tool may be told to look in another folder, to map a URL to one, or to add an extension. */
    likelyFiles(written) {
        const path = decoded(written.replace(/\?.*/s, '').replace(/^[a-z][\w+.-]*:/i, ''));
        return ['', ...(EXTENSIONS.includes((0,paths/* extensionOf */.je)(path)) ? [] : EXTENSIONS)].flatMap((extension) => this.namesakesOf(path + extension));
    }
}

// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(36765);
// EXTERNAL MODULE: ./.build/util/formats/yaml.js
var yaml = __webpack_require__(32269);
;// CONCATENATED MODULE: ./.build/evidence/schemas/documents/scan.js
// Finds the references and identifiers in one JSON or YAML document.



const ROLES = new Map([
    ['$ref', 'reference'],
    ['$dynamicRef', 'reference'],
    ['$recursiveRef', 'reference'],
    ['operationRef', 'reference'],
    ['externalValue', 'reference'],
    ['defaultMapping', 'mapping'],
    ['$schema', 'dialect'],
]);
/** A larger one is searched, and not parsed. */
const MAX_DOCUMENT_CHARACTERS = 32 * 2 ** 20;
/** A value in any of the syntaxes, after YAML's anchor and tag. A folded value stands on the next line. */
const LOOSE_VALUE = String.raw `(?:[&!]\S{1,100}\s{1,256}){0,2}(?:[>|][+-]?\s{1,256})?(?=(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s,{}[\]"']{1,500})))`;
const LOOSE_PAIR = new RegExp(String.raw `(?<![\w$])([\w$]{1,64})["']?[ \t]{0,64}:\s{0,256}${LOOSE_VALUE}`, 'g');
const ANCHORED = new RegExp(String.raw `&([\w.-]{1,100})\s{1,256}${LOOSE_VALUE}`, 'g');
function add({ pointers }, role, value, scope) {
    const uri = typeof value === 'string' ? value.trim() : '';
    if (role && uri !== '' && !uri.startsWith('#'))
        pointers.push({ role, uri, scope });
}
/** Drafts 3 and 4 write `id`. Below the root of any other document, that is ordinary data. */
function idOf(node, takesPlainId) {
    const id = node['$id'] ?? node['$self'] ?? (takesPlainId ? node['id'] : undefined);
    return typeof id === 'string' && id !== '' && !id.startsWith('#') ? id : undefined;
}
function walk(root, scanned) {
    const isOldDraft = (0,collections/* isRecord */.u4)(root) && typeof root['$schema'] === 'string' && /draft-0[34]/.test(root['$schema']);
    // A YAML alias repeats a node, which may even hold itself.
    const scopes = new Map([[root, undefined]]);
    for (const [node, outer] of scopes) {
        if (typeof node !== 'object' || node === null || ArrayBuffer.isView(node))
            continue;
        let scope = outer;
        if ((0,collections/* isRecord */.u4)(node)) {
            const id = idOf(node, isOldDraft || node === root);
            if (id !== undefined)
                scanned.ids.push((scope = { uri: id, scope: outer }));
            for (const [key, role] of ROLES)
                add(scanned, role, node[key], scope);
            const mapping = (0,collections/* isRecord */.u4)(node['discriminator']) ? node['discriminator']['mapping'] : undefined;
            if ((0,collections/* isRecord */.u4)(mapping))
                for (const value of Object.values(mapping))
                    add(scanned, 'mapping', value, scope);
        }
        for (const child of Object.values(node))
            if (typeof child === 'object' && !scopes.has(child))
                scopes.set(child, scope);
    }
}
function* loosePairs(text, pattern) {
    for (const [, key = '', double, single, plain = ''] of text.matchAll(pattern))
        yield [key, (double ?? single ?? plain).replaceAll('\\/', '/')];
}
/** For a template, JSON5, YAML with tags of its own, or a file that is broken: whatever looks like a reference. */
function scanLoosely(text) {
    const scanned = { ids: [], pointers: [] };
    const hasMappings = text.includes('discriminator');
    const anchored = (0,collections/* groupBy */.$z)(loosePairs(text, ANCHORED), ([name]) => `*${name}`);
    for (const [key, written] of loosePairs(text, LOOSE_PAIR)) {
        const isId = key === '$id' || key === '$self' || (key === 'id' && scanned.ids.length === 0);
        const role = ROLES.get(key) ?? (hasMappings ? 'mapping' : undefined);
        if (isId)
            scanned.ids.push({ uri: written });
        else if (role && anchored.has(written)) {
            // An anchor's name may be given again, so each of its values counts, once.
            for (const [, uri] of anchored.get(written)?.splice(0) ?? [])
                add(scanned, 'reference', uri, scanned.ids[0]);
        }
        else
            add(scanned, role, written, scanned.ids[0]);
    }
    return scanned;
}
/** Undefined for a text that does not parse, or is past a limit. */
function parse(text) {
    if (text.length > MAX_DOCUMENT_CHARACTERS)
        return undefined;
    const parsers = [
        () => [JSON.parse(text)],
        () => /^\s*[{[/]/.test(text)
            ? [JSON.parse((0,strip_json_comments/* default */.A)(text, { trailingCommas: true }))]
            : (0,yaml/* parseYamlDocuments */.v)(text, { lastKeyWins: true }),
    ];
    for (const parser of parsers) {
        try {
            return parser();
        }
        catch {
            continue;
        }
    }
    return undefined;
}
function scanDocument(text) {
    const roots = parse(text);
    if (!roots)
        return scanLoosely(text);
    const scanned = { ids: [], pointers: [] };
    for (const root of roots)
        walk(root, scanned);
    return scanned;
}

// EXTERNAL MODULE: ./.build/evidence/schemas/documents/search.js
var search = __webpack_require__(49470);
;// CONCATENATED MODULE: ./.build/evidence/schemas/documents/references.js






function lineFinder(text) {
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    return (uri) => {
        const offset = text.indexOf(uri);
        return offset < 0 ? undefined : lineAt(offset);
    };
}
/** `textOf` passes over the files that are not worth parsing. */
async function readDocuments(tree, paths, textOf) {
    const documents = [];
    await tree.scan(paths.filter((path) => tree.isFile(path)), (path, content) => {
        const text = textOf(content);
        if (text === undefined)
            return;
        const scanned = scanDocument(text);
        documents.push({ path, ...scanned, lineOf: scanned.pointers.length > 0 ? lineFinder(text) : undefined });
    });
    return documents;
}
/** The identifiers that each of these documents declares. */
async function idsIn(tree, paths) {
    const documents = (await readDocuments(tree, paths, util_text/* decodeText */.g7)).filter(({ ids }) => ids.length > 0);
    return Object.fromEntries(documents.map(({ path, ids }) => [path, ids.map(({ uri }) => uri)]));
}
function referencesOf(resolver, { path, pointers, lineOf }) {
    return pointers.flatMap((pointer) => {
        const { sure, possible } = resolver.resolve(path, pointer);
        const common = { from: path, line: () => lineOf?.(pointer.uri) };
        const kind = pointer.role === 'dialect' ? 'is checked against' : 'may refer to';
        return [
            ...sure.map((to) => ({ ...common, to, kind: 'refers to' })),
            ...possible.filter((to) => !sure.includes(to)).map((to) => ({ ...common, to, kind, guess: true })),
        ];
    });
}
/** The references of every JSON and YAML file. */
async function readReferences(tree) {
    const resolver = new Resolver(tree);
    const parsed = new Set();
    const read = async (paths, textOf = search/* schemaText */.tk) => {
        const documents = await readDocuments(tree, paths, textOf);
        for (const { path, ids } of documents) {
            parsed.add(path);
            for (const id of ids)
                resolver.declare(path, id);
        }
        return documents;
    };
    const seen = new Set(tree.paths.filter(files/* isDocument */.wz));
    let documents = await read([...seen]);
    // A file with no keyword may still declare, by an old draft's `id`, what a reference does not find.
    const unresolved = documents.flatMap(({ path, pointers }) => pointers.filter((pointer) => pointer.role === 'reference' && resolver.resolve(path, pointer).sure.length === 0));
    const names = new Set(unresolved.map(({ uri }) => (0,search/* lastNameOf */.p$)(uri)));
    const plain = names.size > 0 ? [...seen].filter((path) => !parsed.has(path)) : [];
    await read(plain, (content) => (0,search/* textDeclaring */.$E)(names, content));
    let references = [];
    while (documents.length > 0) {
        const found = documents.flatMap((document) => referencesOf(resolver, document));
        references = references.concat(found);
        // A file with no extension shows itself to be a schema by being referred to.
        const bare = found.map(({ to }) => to).filter((to) => (0,paths/* extensionOf */.je)(to) === '' && !seen.has(to) && seen.add(to));
        documents = await read(bare);
    }
    return references;
}


/***/ }),

/***/ 71427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readImports: () => (/* binding */ readImports)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/effects/path-endings.js
var path_endings = __webpack_require__(44241);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/evidence/schemas/reference.js
var reference = __webpack_require__(2132);
// EXTERNAL MODULE: ./.build/util/formats/yaml.js
var yaml = __webpack_require__(32269);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
;// CONCATENATED MODULE: ./.build/evidence/schemas/proto/buf.js
// The include roots that buf's configs give.






function rootsOf(tree, path) {
    if (path.endsWith('.lock'))
        return [];
    let config;
    try {
        config = (0,yaml.parseYaml)(tree.text(path), { textOnly: true });
    }
    catch {
        // With no roots, every file of the imported name counts.
        return [];
    }
    const listed = [
        ...(0,tables/* stringsAt */.kp)(config, 'directories'),
        ...(0,tables/* tablesAt */.dy)(config, 'modules').map((module) => module['path'] ?? '.'),
        ...(0,tables/* stringsAt */.kp)(config, 'build', 'roots'),
    ];
    return (listed.length > 0 ? listed : ['.']).flatMap((root) => (0,folders/* placeFrom */.aQ)((0,paths/* folderOf */.yS)(path), root) ?? []);
}
/** Finds what the configs at or above a folder say. */
async function bufWorkspaces(tree) {
    const configs = tree.paths.filter((path) => (0,files/* isBufConfig */.WE)(path) && tree.isFile(path));
    await tree.load(configs);
    const roots = new Map(configs.map((path) => [path, rootsOf(tree, path)]));
    const byFolder = (0,collections/* groupBy */.$z)(configs, paths/* folderOf */.yS);
    return (folder) => {
        const above = (0,paths/* foldersUpFrom */.tD)(folder).flatMap((each) => byFolder.get(each) ?? []);
        return { configs: above, roots: above.flatMap((path) => roots.get(path) ?? []) };
    };
}

;// CONCATENATED MODULE: ./.build/evidence/schemas/proto/scan.js

/** The start of a comment or a string, a word, or a sign. */
const TOKEN = /\/[/*]|\w+|\S/g;
const MODIFIERS = ['public', 'weak', 'option'];
const ESCAPE = /\\(?:[xX]([\da-fA-F]{1,2})|([0-7]{1,3})|u([\da-fA-F]{4})|(.))/g;
/** Numeric escapes give bytes, which together spell UTF-8. */
function unescaped(text) {
    if (!text.includes('\\'))
        return text;
    const bytesOf = (part) => Buffer.from(part).toString('latin1');
    const bytes = bytesOf(text).replace(ESCAPE, (_, hex, octal, unicode, other) => {
        if (unicode !== undefined)
            return bytesOf(String.fromCharCode(parseInt(unicode, 16)));
        return other ?? String.fromCharCode(hex === undefined ? parseInt(octal ?? '', 8) : parseInt(hex, 16));
    });
    return Buffer.from(bytes, 'latin1').toString();
}
function endOfString(text, start, quote) {
    let end = start;
    while (end < text.length && text[end] !== quote && text[end] !== '\n')
        end += text[end] === '\\' ? 2 : 1;
    return end;
}
/** Every import, wherever it stands. Strings that follow one another are one path. */
function scanProto(text) {
    const imports = [];
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    const tokens = new RegExp(TOKEN);
    let open;
    for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
        const [token] = match;
        const start = tokens.lastIndex;
        if (token === '//' || token === '/*') {
            const closer = token === '//' ? '\n' : '*/';
            const end = text.indexOf(closer, start);
            if (end < 0)
                break;
            tokens.lastIndex = end + closer.length;
        }
        else if (token === '"' || token === "'") {
            const end = endOfString(text, start, token);
            if (open)
                open.path += unescaped(text.slice(start, end));
            tokens.lastIndex = end + 1;
        }
        else if (token === 'import')
            imports.push((open = { path: '', line: lineAt(match.index) }));
        else if (!MODIFIERS.includes(token))
            open = undefined;
    }
    return imports.filter(({ path }) => path !== '');
}

;// CONCATENATED MODULE: ./.build/evidence/schemas/proto/imports.js









/** `protoc` takes its include roots from its command line, so without buf any folder may be one. */
function importResolver(tree, protos) {
    const aliasesOf = (0,linked_files/* aliasFinder */.Fd)(tree);
    const endingOf = (0,path_endings/* endingFinder */.e)(protos.flatMap(aliasesOf));
    const submodules = tree.paths.filter((path) => tree.entry(path)?.kind === 'submodule');
    return (from, written, roots) => {
        const under = (folders) => (0,collections/* unique */.Am)(folders.flatMap((folder) => (0,reference/* filesAt */.T)(tree, (0,paths/* joinPath */.uJ)(folder, written))));
        const places = aliasesOf(from);
        const isInModule = roots.some((root) => (0,paths/* isWithin */.UO)(root, from));
        const inWorkspace = isInModule ? under(roots) : [];
        if (inWorkspace.length > 0)
            return { sure: inWorkspace, possible: [] };
        const near = under(places.flatMap((place) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(place))));
        const ending = endingOf(written);
        const isWhole = ending.segments === written.split('/').length;
        // Unlike buf, another build may put a prefix before the path, such as the name of a Go module.
        const namesakes = isWhole ? ending.paths : isInModule ? [] : (0,path_endings/* unambiguousPaths */.g)(ending);
        const far = namesakes.flatMap((path) => (0,reference/* filesAt */.T)(tree, path)).filter((path) => !near.includes(path));
        if (near.length > 0)
            return { sure: near, possible: isWhole ? far : [] };
        return isWhole && namesakes.length === 1
            ? { sure: far, possible: [] }
            : { sure: [], possible: [...far, ...submodules] };
    };
}
/** The imports of every proto file. */
async function readImports(tree) {
    const protos = tree.paths.filter((path) => (0,files/* isProto */.P3)(path) && tree.isFile(path));
    const workspaceAt = await bufWorkspaces(tree);
    const resolve = importResolver(tree, protos);
    const references = [];
    await tree.scan(protos, (from, content) => {
        const { configs, roots } = workspaceAt((0,paths/* folderOf */.yS)(from));
        for (const to of configs)
            references.push({ from, to, kind: 'is built by', guess: true });
        for (const { path, line } of scanProto((0,util_text/* decodeText */.g7)(content))) {
            const { sure, possible } = resolve(from, path.replaceAll('\\', '/').replace(/^(\.\/)+/, ''), roots);
            for (const to of sure)
                references.push({ from, to, kind: 'imports', line: () => line });
            for (const to of possible)
                references.push({ from, to, kind: 'may import', line: () => line, guess: true });
        }
    });
    return references;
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


/***/ })

};
;
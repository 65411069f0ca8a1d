export const id = 975;
export const ids = [975];
export const modules = {

/***/ 8975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyFindings: () => (/* binding */ applyFindings)
});

// EXTERNAL MODULE: ./.build/config/findings.js
var config_findings = __webpack_require__(8864);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(365);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
;// CONCATENATED MODULE: ./.build/evidence/findings/check-finder.js



/** Finds the checks that stand for a file: its own, its package's or component's, and those that have it as an input. */
function checkFinder(entries) {
    const byFile = (0,collections/* groupBy */.$z)(entries, ({ file }) => file);
    const packageSuites = [
        ...(0,collections/* groupBy */.$z)(entries.filter(({ unit }) => unit?.package), ({ suite }) => suite).values(),
    ].map((alike) => (0,collections/* groupBy */.$z)(alike, ({ unit }) => unit?.package?.folder));
    const byGlobs = (0,glob/* indexByGlobs */.B6)(entries.filter(({ file, unit }) => file === undefined && !unit?.package), ({ suite, unit }) => [...(unit?.paths ?? suite.inputs ?? ['**']), ...(0,glob/* negate */.ze)(suite.exclude ?? [])]);
    const byFolder = new Map();
    const packagesAt = (folder) => (0,collections/* ensure */.D8)(byFolder, folder, () => packageSuites.flatMap((suite) => suite.get((0,core_paths/* foldersUpFrom */.tD)(folder).find((above) => suite.has(above))) ?? []));
    return (path) => [...(byFile.get(path) ?? []), ...packagesAt((0,core_paths/* folderOf */.yS)(path)), ...byGlobs(path)];
}

;// CONCATENATED MODULE: ./.build/evidence/findings/finding.js
// What a tool's output says, whatever its format. Paths are as the tool wrote them.
/** Its message completes a sentence that begins with the file, and quotes none of the content. */
class UnreadableFinding extends Error {
}

;// CONCATENATED MODULE: ./.build/evidence/findings/formats/text.js


// oxlint-disable-next-line no-control-regex
const COLOR = /\u001b\[[\d;]*m/g;
/** What npm, pnpm and yarn print around a script's own output. */
const BANNER = /^(> |\$ |yarn run v\d|Done in \d)/;
function linesOf(text) {
    return text
        .replace(COLOR, '')
        .split(/\r\n?|\n/)
        .map((line) => line.trim())
        .filter((line) => line !== '' && !BANNER.test(line));
}
/** The JSON that the text holds; undefined when it is a list of lines. */
function jsonIn(text) {
    const body = /^\s*[{[]/.test(text) ? text : linesOf(text).join('\n');
    // Vitest begins a line with its project's name in brackets.
    if (!/^\s*(\{|\[\s*(["{\]]|$))/.test(body))
        return undefined;
    try {
        return JSON.parse(body);
    }
    catch {
        throw new UnreadableFinding('is not valid JSON');
    }
}
function fieldAt(value, ...keys) {
    return keys.reduce((inner, key) => ((0,collections/* isRecord */.u4)(inner) ? inner[key] : undefined), value);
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

;// CONCATENATED MODULE: ./.build/evidence/findings/formats/coverage.js



const COVERAGE_PY = new Shape('coverage json --show-contexts');
/** A name holds until the next one, since tools that name no test write an empty `TN:` before each record. */
function lcov(text) {
    const covered = new Map();
    let test = '';
    let open;
    let records = 0;
    for (const [, key, value = ''] of text.matchAll(/^(TN:|SF:|DA:|FNDA:|end_of_record)(.*)/gm)) {
        if ((key === 'TN:' || key === 'SF:') && open)
            throw new UnreadableFinding('has a record that is cut short');
        if (key === 'TN:')
            test = value.trim() || test;
        else if (key === 'SF:')
            open = { file: value.trim(), isHit: false };
        else if (open && key !== 'end_of_record')
            open.isHit ||= Number(value.split(',')[key === 'DA:' ? 1 : 0]) !== 0;
        else if (open) {
            if (test === '')
                throw new UnreadableFinding('has a record that names no test on a `TN:` line');
            if (open.isHit)
                (0,collections/* ensure */.D8)(covered, test, () => new Set()).add(open.file);
            open = undefined;
            records++;
        }
    }
    if (open)
        throw new UnreadableFinding('has a record that is cut short');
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
    for (const [file, report] of COVERAGE_PY.entries(fieldAt(jsonIn(text), 'files'))) {
        for (const [, contexts] of COVERAGE_PY.entries(fieldAt(report, 'contexts'))) {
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

;// CONCATENATED MODULE: ./.build/evidence/findings/formats/lists.js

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
        ? linesOf(text).map((line) => line.replace(/^\[[^\]]*\] /, '').replace(/(:\d+:\d+)?( > .*)?$/, ''))
        : VITEST.list(json).map((test) => VITEST.text(fieldAt(test, 'file')));
    return { about: 'tests', files };
}
/** A test's id, a file with its count, or a file that could not be collected. */
const PYTEST_FILE = /^(?:ERROR (?!collecting ))?([^:]+?\.\w+)(?:::|: \d+$|$| - )/;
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
        .flatMap((line) => PYTEST_FILE.exec(line)?.[1] ?? []);
    if (files.length === 0 && !lines.some((line) => PYTEST_SUMMARY.test(line)))
        TESTMON.refuse();
    return { about: 'tests', files };
}
/** As `--output=label` and `label_kind` print it, or `cquery` with its configuration. */
const LABEL = /^(?:\w+ (?:rule|file|group) )?(@[^/]*)?\/\/([^:]*?)(?::(.+?))?(?: \(\w+\))?$/;
function bazelList(text) {
    const targets = linesOf(text).flatMap((line) => {
        const [, repository = '', folder = '', name = ''] = LABEL.exec(line) ?? BAZEL.refuse();
        return /^@*$/.test(repository) ? [{ folder, name }] : [];
    });
    return { about: 'targets', targets };
}

;// CONCATENATED MODULE: ./.build/evidence/findings/formats/nx.js

const AFFECTED = new Shape('nx show projects --affected --json');
const GRAPH = new Shape('nx graph --file');
/** A list of names, or the tasks of `nx affected --graph=FILE`. A project graph does not say what is affected. */
function nxAffected(text) {
    // A failed command leaves an empty file too. With `--json`, no project is `[]`.
    if (linesOf(text).length === 0)
        AFFECTED.refuse();
    const json = jsonIn(text) ?? linesOf(text);
    const projects = Array.isArray(json)
        ? json.map((name) => ({ name: AFFECTED.text(name) }))
        : AFFECTED.entries(fieldAt(json, 'tasks', 'tasks')).map(([, task]) => ({
            name: AFFECTED.text(fieldAt(task, 'target', 'project')),
            folder: optionalText(fieldAt(task, 'projectRoot')),
        }));
    return { about: 'projects', projects };
}
function nxGraph(text) {
    const json = jsonIn(text);
    const graph = fieldAt(json, 'graph') ?? json;
    const projects = GRAPH.entries(fieldAt(graph, 'nodes')).map(([name, node]) => ({
        name,
        folder: GRAPH.text(fieldAt(node, 'data', 'root')),
    }));
    const names = new Set(projects.map(({ name }) => name));
    const needs = GRAPH.entries(fieldAt(graph, 'dependencies')).map(([name, edges]) => [
        name,
        // The other targets are installed packages.
        GRAPH.list(edges)
            .map((edge) => GRAPH.text(fieldAt(edge, 'target')))
            .filter((target) => names.has(target)),
    ]);
    return { about: 'graph', projects, needs: new Map(needs) };
}

;// CONCATENATED MODULE: ./.build/evidence/findings/formats/turbo.js


const turbo_AFFECTED = new Shape('turbo ls --affected --output=json');
const turbo_GRAPH = new Shape('turbo run TASK --dry=json');
const ROOT = '//';
function project(shape, name, folder) {
    return { name: shape.text(name), folder: name === ROOT ? '' : optionalText(folder) };
}
function packageOf(shape, item) {
    return project(shape, fieldAt(item, 'name'), fieldAt(item, 'path'));
}
/** In a repository of one package, tasks name none. */
function packageOfTask(shape, task) {
    return project(shape, fieldAt(task, 'package') ?? ROOT, fieldAt(task, 'directory'));
}
function commitOf(json) {
    return optionalText(fieldAt(json, 'scm', 'sha')) || undefined;
}
function affectedIn(json) {
    const items = fieldAt(json, 'packages', 'items') ?? fieldAt(json, 'data', 'affectedPackages', 'items');
    if (items)
        return turbo_AFFECTED.list(items).map((item) => packageOf(turbo_AFFECTED, item));
    const queried = fieldAt(json, 'data', 'affectedTasks', 'items');
    if (queried)
        return turbo_AFFECTED.list(queried).map((task) => packageOf(turbo_AFFECTED, fieldAt(task, 'package')));
    const ofTasks = turbo_AFFECTED.list(fieldAt(json, 'tasks')).map((task) => packageOfTask(turbo_AFFECTED, task));
    const inScope = fieldAt(json, 'packages');
    if (inScope === undefined)
        return ofTasks;
    // The tasks also hold those of unaffected packages, which affected ones wait for.
    const folders = new Map(ofTasks.map(({ name, folder }) => [name, folder]));
    return turbo_AFFECTED.list(inScope).map((name) => project(turbo_AFFECTED, name, folders.get(turbo_AFFECTED.text(name))));
}
/** From `turbo ls`, `turbo query` or a dry run. */
function turboAffected(text) {
    const json = jsonIn(text);
    return { about: 'projects', projects: affectedIn(json), commit: commitOf(json) };
}
/** From a dry run, or from a query for each package's `directDependencies`. */
function turboGraph(text) {
    const json = jsonIn(text);
    const items = fieldAt(json, 'data', 'packages', 'items');
    const needs = new Map();
    const projects = turbo_GRAPH.list(items ?? fieldAt(json, 'tasks')).map((item) => {
        const own = items ? packageOf(turbo_GRAPH, item) : packageOfTask(turbo_GRAPH, item);
        const names = items
            ? // A query has every package depend on the root, though no file of the root counts for it.
                turbo_GRAPH.list(fieldAt(item, 'directDependencies', 'items'))
                    .map((need) => packageOf(turbo_GRAPH, need).name)
                    .filter((name) => name !== ROOT)
            : turbo_GRAPH.list(fieldAt(item, 'dependencies')).flatMap((task) => /^([^#]+)#/.exec(turbo_GRAPH.text(task))?.[1] ?? []);
        for (const name of names)
            if (name !== own.name)
                (0,collections/* append */.BC)(needs, own.name, name);
        return own;
    });
    return { about: 'graph', projects, needs, commit: commitOf(json) };
}

;// CONCATENATED MODULE: ./.build/evidence/findings/formats/index.js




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
var components = __webpack_require__(988);
// EXTERNAL MODULE: ./.build/core/plan/graph.js
var graph = __webpack_require__(5994);
;// CONCATENATED MODULE: ./.build/evidence/findings/link.js
// Gives checks the edges that findings ask for. Each runs through a node whose label names the tool.



/** Such an edge accounts for no path, and carries no boundary. */
const WEAK = { guess: true, passive: true };
class FindingLinker {
    gathered;
    graph;
    changed;
    reaches = new Map();
    linked = new Set();
    lacksCheck;
    constructor(gathered) {
        this.gathered = gathered;
        const input = gathered.input();
        this.graph = new graph/* ReverseGraph */.$(input.graph.nodes);
        this.changed = input.change.paths.map(({ path }) => path);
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
        const { facts, isInert } = this.gathered;
        const telling = this.changed.filter((path) => !isInert(path));
        return facts.group('findings/change', 'this change', (id) => {
            for (const to of telling.length > 0 ? telling : this.changed)
                facts.depend(id, { to, kind: 'includes' }, WEAK);
        });
    }
    edgeFor({ causeIn }, phase) {
        if (!causeIn)
            return { to: this.wholeChange(), kind: 'for' };
        const to = causeIn(phase);
        return to === undefined ? undefined : { to, kind: 'depends on' };
    }
    link(check, subject, label) {
        // Everything runs for a component that has no check. An edge would pass for one, and so take checks away.
        if (this.lacksCheck)
            return;
        // A check that is reached already keeps its own chain, which says more.
        if (this.linked.has(check) || this.graph.chainTo(check, this.reachIn(check.phase)))
            return;
        const edge = this.edgeFor(subject, check.phase);
        if (!edge)
            return;
        const { facts } = this.gathered;
        const to = facts.group(`findings/${label}/${edge.to}`, label, (id) => facts.depend(id, edge, WEAK));
        check.uses.push(facts.target({ to, kind: 'is added by' }, WEAK));
        this.linked.add(check);
    }
}

// EXTERNAL MODULE: ./.build/evidence/path-endings.js
var path_endings = __webpack_require__(2070);
;// CONCATENATED MODULE: ./.build/evidence/findings/locator.js
// Finds the repository's files from the names that a tool gave them, perhaps on another machine.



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
        const folder = (0,core_paths/* joinPath */.uJ)(this.cwd, portable(written));
        return folder !== undefined && this.tree.isFolder(folder) ? folder : undefined;
    }
    /** More than one where the name leaves a choice. */
    files(written) {
        return (0,collections/* ensure */.D8)(this.known, written, () => this.find(portable(written)));
    }
    /** A test is named by its file, or by the dotted name of a Python function. */
    testFiles(name) {
        const exact = this.files(name);
        if (exact.length > 0)
            return exact;
        const sanitized = [this.cwd, ''].flatMap((folder) => this.byWord().get(asWord((0,core_paths/* joinPath */.uJ)(folder, name) ?? '')) ?? []);
        if (sanitized.length > 0 || name.includes('/'))
            return sanitized;
        for (let module = name.slice(0, 1000); module !== (0,core_paths/* withoutExtension */.wj)(module); module = (0,core_paths/* withoutExtension */.wj)(module)) {
            const { paths } = this.endingOf(`${(0,core_paths/* withoutExtension */.wj)(module).replaceAll('.', '/')}.py`);
            if (paths.length > 0)
                return paths;
        }
        return [];
    }
    find(path) {
        if (/(^|\/)node_modules\//.test(path))
            return [];
        // An installed copy of the project's own Python package stands for its source.
        const installed = /(?:site|dist)-packages\/(.*)/s.exec(path)?.[1];
        if (installed !== undefined)
            return this.endingIn(installed);
        const root = this.roots.find((candidate) => (0,core_paths/* isWithin */.UO)(candidate, path));
        if (root === undefined && path.startsWith('/'))
            return (0,path_endings/* tellingPaths */.E)(this.endingOf(path));
        const places = root === undefined ? [(0,core_paths/* joinPath */.uJ)(this.cwd, path), (0,core_paths/* joinPath */.uJ)('', path)] : [(0,core_paths/* relativePath */.iZ)(root, path)];
        const found = places
            .flatMap((place) => (place === undefined ? [] : this.tree.follow(place).path))
            .find((place) => this.tree.has(place));
        return found === undefined ? (root === undefined ? this.endingIn(path) : []) : [found];
    }
    endingIn(path) {
        const { paths, segments } = this.endingOf(path);
        return segments === path.split('/').length ? paths : [];
    }
}

// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(6765);
;// CONCATENATED MODULE: ./.build/evidence/findings/projects.js
// The projects of Nx, Turborepo and Bazel, as the files that they hold.




function manifestsIn(tree, names) {
    return names.flatMap((name) => tree.named(name)).filter((path) => tree.isFile(path));
}
function declaredNames(text) {
    try {
        const json = JSON.parse((0,strip_json_comments/* default */.A)(text, { trailingCommas: true }));
        return [fieldAt(json, 'name'), fieldAt(json, 'nx', 'name')].flatMap((name) => optionalText(name) ?? []);
    }
    catch {
        return [];
    }
}
/** A manifest that gives no name has its folder's. */
async function foldersByName(tree, manifests) {
    const folders = new Map();
    await tree.load(manifests);
    for (const path of manifests) {
        const names = declaredNames(tree.text(path));
        for (const name of names.length > 0 ? names : [(0,core_paths/* nameOf */.Vb)((0,core_paths/* folderOf */.yS)(path))])
            (0,collections/* append */.BC)(folders, name, (0,core_paths/* folderOf */.yS)(path));
    }
    return folders;
}
/** The files of each folder, less those of the folders inside it. */
function filesByFolder(paths, folders) {
    const known = new Set(folders);
    return (0,collections/* groupBy */.$z)(paths, (path) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).find((folder) => known.has(folder)));
}
async function projectFiles(tree, locator, projects) {
    const root = locator.cwd;
    const manifests = manifestsIn(tree, ['project.json', 'package.json']).filter((path) => (0,core_paths/* isWithin */.UO)(root, path));
    const named = await foldersByName(tree, projects.some(({ folder }) => folder === undefined) ? manifests : []);
    const folders = new Map(projects.map(({ name, folder }) => [
        name,
        folder === undefined ? (named.get(name) ?? []) : [locator.folder(folder) ?? []].flat(),
    ]));
    const owned = filesByFolder(tree.paths, [...folders.values()].flat());
    // The root holds the projects that are not listed. Elsewhere a manifest may be a mere part of the project around it.
    owned.set(root, filesByFolder(owned.get(root) ?? [], [root, ...manifests.map(core_paths/* folderOf */.yS)]).get(root) ?? []);
    return [...folders].map(([name, own]) => ({ name, files: own.flatMap((folder) => owned.get(folder) ?? []) }));
}
function bazelPackages(tree) {
    return filesByFolder(tree.paths, manifestsIn(tree, ['BUILD', 'BUILD.bazel']).map(core_paths/* folderOf */.yS));
}

;// CONCATENATED MODULE: ./.build/evidence/findings/subjects.js
// Turns what a tool named into the repository's files.



/** Nothing says which files a rule has, so it stands for its whole package. */
function ofTargets({ tree, locator }, { targets }) {
    const packages = bazelPackages(tree);
    const subjects = targets.map(({ folder, name }) => {
        const home = (0,core_paths/* inFolder */._z)(locator.cwd, folder);
        const file = (0,core_paths/* inFolder */._z)(home, name);
        return tree.isFile(file)
            ? { name: `//${folder}:${name}`, files: [file] }
            : { name: `//${folder}`, files: packages.get(home) ?? [] };
    });
    return [...new Map(subjects.map((subject) => [subject.name, subject])).values()];
}
async function ofGraph({ tree, locator, nearest, isInert }, { projects, needs }) {
    const subjects = await projectFiles(tree, locator, projects);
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
            return projectFiles(around.tree, around.locator, finding.projects);
        case 'targets':
            return ofTargets(around, finding);
        case 'graph':
            return ofGraph(around, finding);
        default:
            return ofCoverage(around, finding);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/findings/apply.js











const FIXES = {
    missing: 'Write it in an earlier step, or mark its entry `optional`.',
    unreadable: 'Check the step that writes it, and the `format` and `suites` of its entry.',
    stale: 'Write it again for this change, and check the `cwd` of its entry.',
};
/** A file of the wrong sort may hold anything, so only what looks like a name is repeated. */
function namesOf(subjects) {
    return (0,words/* listOf */.c3)(subjects.map(({ name }) => (/^[\p{L}\d_@./:\\()[\] -]{1,160}$/u.test(name) ? name : 'a line that is no name')));
}
/** A test's name selects what runs that test. A project's selects all of its checks. */
function eligible(entries, { suites }, { about }) {
    if (suites)
        return entries.filter(({ check }) => suites.includes(check.suite));
    const isTest = ({ check, file }) => (0,catalog/* runsTests */.Ev)(check) || (check.type === 'typecheck' && file !== undefined);
    return about === 'tests' || about === 'coverage' ? entries.filter(isTest) : [...entries];
}
function labelOf({ format, file }, { name, causeIn }) {
    const { tool } = config_findings/* FINDING_FORMATS */.f[format];
    return causeIn ? `${name} (according to ${tool} in ${file})` : `${tool} lists ${name} in ${file}`;
}
function* namingTroubles({ about }, subjects) {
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
async function useFinding(gathered, linker, source, finding, roots) {
    const { comparison, catalog, isInert } = gathered;
    const isList = config_findings/* FINDING_FORMATS */.f[source.format].sort === 'list';
    // A file that the change deletes is still a cause, but no list should name it.
    const tree = isList ? comparison.head : comparison.both;
    const locator = new Locator(tree, roots, (source.cwd ?? '').replace(/^\.$/, ''));
    const subjects = await subjectsOf({ tree, locator, isInert, nearest: (paths, phase) => linker.nearest(paths, phase) }, finding);
    const checksAt = checkFinder(eligible(catalog.entries, source, finding));
    const unchecked = [];
    for (const subject of subjects) {
        const entries = (0,collections/* unique */.Am)(subject.files.flatMap(checksAt));
        if (entries.length === 0 && subject.files.length > 0)
            unchecked.push(subject);
        for (const { check } of entries)
            linker.link(check, subject, labelOf(source, subject));
    }
    const troubles = [...namingTroubles(finding, subjects)];
    if (isList && !source.suites && unchecked.length > 0)
        troubles.push({ text: `names ${namesOf(unchecked)}, for which there is no check` });
    if (isList && subjects.length > 0 && comparison.differences.length === 0)
        troubles.push({ text: `names ${namesOf(subjects)}, though nothing changed` });
    if (finding.about === 'coverage' && !coversAnything(finding.covered, locator))
        troubles.push({ text: 'covers no file of the repository', state: 'stale' });
    return troubles;
}
function coversAnything(covered, locator) {
    return [...covered.values()].some((files) => [...files].some((file) => locator.files(file).length > 0));
}
async function useFile(gathered, linker, { source, content, fault, stale }, { commits, roots }) {
    if (fault !== undefined)
        return [{ text: fault, state: 'unreadable' }];
    if (!content)
        return [{ text: 'is missing', state: source.optional ? undefined : 'missing' }];
    let finding;
    try {
        finding = READERS[source.format]((0,core_text/* decodeText */.g7)(content));
    }
    catch (error) {
        if (error instanceof UnreadableFinding)
            return [{ text: error.message, state: 'unreadable' }];
        throw error;
    }
    const troubles = await useFinding(gathered, linker, source, finding, roots);
    const outdated = stale ??
        (finding.commit !== undefined && !commits.includes(finding.commit) ? 'was written at another commit' : undefined);
    if (outdated !== undefined)
        troubles.unshift({ text: outdated, state: 'stale' });
    const strays = (source.suites ?? []).filter((name) => !gathered.catalog.entries.some(({ check }) => check.suite === name));
    if (strays.length > 0)
        troubles.push({ text: `is meant for ${(0,words/* listOf */.c3)(strays)}, and no such suite has a check`, state: 'unreadable' });
    return troubles;
}
/** The user asked for a file's checks to be added. When it cannot say which they are, everything runs. */
async function applyFindings(gathered, findings) {
    const linker = new FindingLinker(gathered);
    const gaps = [];
    const warnings = [];
    for (const file of findings.files) {
        const { format, file: path } = file.source;
        for (const { text, state } of await useFile(gathered, linker, file, findings)) {
            const detail = `The ${config_findings/* FINDING_FORMATS */.f[format].tool} file ${path} ${text}.`;
            warnings.push(detail);
            if (state)
                gaps.push({ code: `findings-${state}`, path, detail, fix: FIXES[state] });
        }
    }
    return { gaps, warnings };
}


/***/ }),

/***/ 2070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ tellingPaths),
/* harmony export */   e: () => (/* binding */ endingFinder)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2720);


/** Finds files by the end of their path, for a name that was written from an unknown folder. */
function endingFinder(paths) {
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(() => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, _core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb));
    const byEnding = new Map();
    return (written) => {
        const [name = '', ...folders] = written.split('/').reverse();
        let found = byName().get(name) ?? [];
        let [ending, segments] = [name, Math.min(found.length, 1)];
        for (const folder of segments === 0 ? [] : folders) {
            const [candidates, depth] = [found, segments + 1];
            const longer = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(byEnding, ending, () => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(candidates, (path) => path.split('/').at(-depth))).get(folder);
            if (!longer)
                break;
            [found, ending, segments] = [longer, `${folder}/${ending}`, depth];
        }
        return { paths: found, segments };
    };
}
/** Leaves out a match by the file's name alone, unless that is all of the path. */
function tellingPaths({ paths, segments }) {
    return segments > 1 ? paths : paths.filter((path) => !path.includes('/'));
}


/***/ })

};

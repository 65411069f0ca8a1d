"use strict";
exports.id = 2979;
exports.ids = [2979];
exports.modules = {

/***/ 66801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   knownHere: () => (/* binding */ knownHere),
/* harmony export */   openPassesHere: () => (/* binding */ openPassesHere),
/* harmony export */   repositoryOf: () => (/* binding */ repositoryOf)
/* harmony export */ });
/* harmony import */ var _core_passes_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29420);
/* harmony import */ var _core_passes_systems_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63278);
/* harmony import */ var _git_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56153);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16017);
/* harmony import */ var _git_obtain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85096);
/* harmony import */ var _store_clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7750);
/* harmony import */ var _offer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33872);
// The passes of a checkout.







const UNKNOWN_ROOT = 'shallow';
/** A repository is known by its first commit, which a shallow clone lacks. */
async function repositoryOf(git) {
    const root = (await new _git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .History */ .B(git).isShallow()) ? undefined : await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .rootCommit */ .W_)(git);
    const name = root === undefined ? UNKNOWN_ROOT : `git:${root}`;
    return { name, isOwn: (stored) => stored === name || [stored, name].includes(UNKNOWN_ROOT) };
}
/** Finding the first commit takes a walk through all history, which a plan is spared. */
async function isOfThis(git, repository) {
    const history = new _git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .History */ .B(git);
    const root = /^git:([0-9a-f]+)$/.exec(repository)?.[1];
    if (root === undefined)
        return repository === UNKNOWN_ROOT;
    return (await history.isShallow()) || (await history.commitAt(root)) !== undefined;
}
function knownHere(git, passes) {
    return { passes, machine: _offer_js__WEBPACK_IMPORTED_MODULE_3__/* .THIS_MACHINE */ .D, hasLegs: false, obtain: (ids) => (0,_git_obtain_js__WEBPACK_IMPORTED_MODULE_2__/* .obtainBlobs */ .C)(git, ids) };
}
async function openPassesHere(git, text, installed) {
    const { value } = (0,_core_passes_document_js__WEBPACK_IMPORTED_MODULE_0__/* .readPasses */ .mK)(text, (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .now */ .t)());
    const passes = value && (0,_core_passes_systems_js__WEBPACK_IMPORTED_MODULE_6__/* .onSystemsWith */ .Qc)(value.passes, installed);
    return value && passes?.jobs.length && (await isOfThis(git, value.repository))
        ? { ...knownHere(git, passes), mayBeStale: true }
        : undefined;
}


/***/ }),

/***/ 23132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ BlindSpots),
/* harmony export */   W: () => (/* binding */ TRACED_SOURCE)
/* harmony export */ });
/* harmony import */ var _core_graph_reverse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4957);
/* harmony import */ var _core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83930);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32879);
/* harmony import */ var _conventions_indirect_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81282);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66270);
// What a footprint cannot see stays as the graph has it. An edge counts unless it is of a kind that tracers follow.







const NOTHING = [];
/** No footprint holds this. */
const UNSEEN = ['//unseen'];
const TRACED_SOURCE = /\.([cm]?[jt]sx?|py|vue|svelte)$/;
const LOADS = [
    'imports',
    'loads',
    'runs',
    'mocks',
    'mocks with',
    'runs with',
    'may import',
    'may load',
    'may substitute',
    'quotes an import of',
];
const READS = ['reads', 'names', 'may read', 'compares with'];
/** A test's own code leaves little doubt that it uses what it names in these ways. */
const HANDS_ON = ['reads', 'names', 'runs', 'quotes an import of'];
/** What these files bring in is worked out by the compiler, in a process that is not traced. */
const MACRO = /[./]macro(\.js)?['"]|\btype\s*:\s*['"]macro['"]|[/@](preval|codegen)\b|\b(preval|codegen)[`.]/;
const GLOB_IMPORT = /\bimport\.meta\.glob|\brequire\.context\b/;
class BlindSpots {
    scene;
    known = new Map();
    /** Where tracers evidently see product code load. Code elsewhere may run from a copy, or be inlined. */
    seenFolders = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => new Set([...this.scene.loaded].filter((path) => !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestSide */ .QO)(path)).map(_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)));
    preloaded = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => new Set([...this.scene.graph.preloads].map(({ to }) => to)));
    constructor(scene) {
        this.scene = scene;
    }
    over(edges, needsOf) {
        const all = edges.filter((edge) => (0,_core_graph_reverse_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsIn */ .a5)(edge, 'runtime') && this.scene.carries(edge)).flatMap(needsOf);
        return all.length === 0 ? NOTHING : (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(all);
    }
    /** A glob node has an edge to each changed file that it matches. */
    overNode(id, mode, needsOf) {
        const key = `${mode} ${id}`;
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.known, key, () => {
            // Groups may form a circle, in which nothing is known yet.
            this.known.set(key, UNSEEN);
            const { uses = [], paths } = this.scene.graph.nodes.get(id) ?? {};
            const members = paths ? [...this.scene.changed.keys()].filter((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(paths)) : [];
            return this.over([...uses, ...members.map((to) => ({ to, kind: 'includes' }))], needsOf);
        });
    }
    /** An edge from traced code, or from a group that such an edge leads to. */
    followed({ to }, kind) {
        const { changed, head, loaded, isAccountedFor } = this.scene;
        if (kind === 'lists' || kind === 'may reach')
            return NOTHING;
        const isLoad = LOADS.includes(kind) || (kind === 'belongs to' && (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .isFileNode */ .hJ)(to));
        if (!isLoad && !READS.includes(kind))
            return UNSEEN;
        if (!(0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .isFileNode */ .hJ)(to))
            return this.overNode(to, kind, (edge) => this.followed(edge, edge.kind === 'includes' ? kind : edge.kind));
        const status = changed.get(to)?.status;
        // A compiler may inline it, with all that it imports; a native library may read it.
        if (!TRACED_SOURCE.test(to))
            return kind === 'imports' || (status && !isAccountedFor(to)) ? UNSEEN : NOTHING;
        // An import may resolve otherwise now. Python looks for a module only as it loads it, which a footprint shows.
        const isLoadSeen = status === 'deleted' && to.endsWith('.py') && loaded.has(to) && head.isFolder((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(to));
        if (isLoad && !isLoadSeen && (status === 'added' || status === 'deleted'))
            return UNSEEN;
        const isSeen = kind !== 'imports' || loaded.has(to) || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestSide */ .QO)(to) || this.seenFolders().has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(to));
        return isSeen ? NOTHING : UNSEEN;
    }
    /** For a file that was loaded. */
    ofFile(path) {
        const { graph, head, loaded } = this.scene;
        const text = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => (head.isFile(path) && !path.endsWith('.py') ? head.text(path) : ''));
        const beside = ({ line }) => graph.nodes.get(path)?.uses.filter((edge) => edge.line === line && (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .isFileNode */ .hJ)(edge.to)) ?? [];
        const isMocked = ({ to }) => graph.nodes.get(path)?.uses.some((edge) => edge.to === to && edge.kind === 'mocks') === true;
        return this.overNode(path, 'file', (edge) => {
            const { to, kind } = edge;
            if (MACRO.test(text()) || (kind !== 'imports' && GLOB_IMPORT.test(text())))
                return UNSEEN;
            // The sources ran in place of their build.
            if (to.startsWith('//js-build/'))
                return beside(edge).length > 0 && beside(edge).every((other) => loaded.has(other.to)) ? NOTHING : UNSEEN;
            // As `?raw` does, it takes a file's text through the compiler.
            if ((kind === 'imports' || kind === 'loads') && graph.passive.has(edge) && (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .isFileNode */ .hJ)(to))
                return UNSEEN;
            const needs = this.followed(edge, kind === 'imports' && isMocked(edge) ? 'mocks' : kind);
            return HANDS_ON.includes(kind) && (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .isFileNode */ .hJ)(to) && (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestSide */ .QO)(path) ? [...needs, to] : needs;
        });
    }
    /** A runner's own process is not traced. Its setup files run in the test's, and so does all of pytest. */
    ofRunner(id) {
        return this.overNode(id, 'runner', (edge) => {
            const { to, kind } = edge;
            if (kind === 'shares')
                return this.ofRunner(to);
            if (kind === 'may substitute')
                return this.followed(edge, kind);
            const isPreload = id.startsWith('//py-launch/')
                ? kind === 'loads' || kind === 'may load' || kind === 'loads plugins from'
                : this.scene.graph.preloads.has(edge) || ((kind === 'runs' || kind === 'names') && this.preloaded().has(to));
            return isPreload && TRACED_SOURCE.test(to) && (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .isFileNode */ .hJ)(to) ? [to] : UNSEEN;
        });
    }
    ofCheck(id) {
        return this.over(this.scene.graph.checks.get(id)?.uses ?? [], (edge) => {
            const { to, kind } = edge;
            if (kind === 'is' || to.startsWith('//py-examples/'))
                return this.ofFile(to);
            if (to.startsWith('//started/'))
                return NOTHING;
            if (to.startsWith(_conventions_indirect_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .LOADED_CODE */ .i))
                return this.followed(edge, 'may load');
            if (kind === 'may read')
                return this.followed(edge, kind);
            return kind === 'uses' && !(0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .isFileNode */ .hJ)(to) ? this.ofRunner(to) : UNSEEN;
        });
    }
}


/***/ }),

/***/ 32515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ functionAt),
/* harmony export */   HD: () => (/* binding */ shownName),
/* harmony export */   Hr: () => (/* binding */ nearestFunction),
/* harmony export */   T: () => (/* binding */ isNameless),
/* harmony export */   je: () => (/* binding */ functionsNamed),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66270);
/* harmony import */ var _blind_spots_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23132);
/* harmony import */ var _touches_scene_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32551);
/* harmony import */ var _sightings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94673);






/** A larger file is built, not written. */
const LARGEST_FILE = 1_000_000;
/** What may be parsed only to find a near miss. */
const MOST_GUESSED_BYTES = 2_000_000;
/** A callback, which goes by the name of the function that holds it. */
const isNameless = ({ name, parent }) => (0,_touches_scene_js__WEBPACK_IMPORTED_MODULE_3__/* .isRoutine */ .r8)(parent) && parent.name === name;
const shownName = (routine) => `${routine.name}${isNameless(routine) ? '.(anonymous)' : ''}`;
async function functionsIn(tree, path) {
    const routines = (await (0,_sightings_js__WEBPACK_IMPORTED_MODULE_4__/* .outlineIn */ .mP)(tree, path))?.routines.filter((routine) => !isNameless(routine)) ?? [];
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(routines, ({ name }) => name)].map(([name, alike]) => {
        const line = (alike.find(({ mark }) => mark) ?? alike[0])?.line ?? 1;
        return { path, name, line, routines: alike };
    });
}
/** The innermost one. */
async function functionAt(tree, path, line) {
    // Python's functions have no closing line, so their outline gives the one after.
    const past = Number(path.endsWith('.py'));
    const holds = (routine) => Math.min(routine.line, routine.mark?.[0] ?? Infinity) <= line && line + past <= (routine.lastLine ?? routine.line);
    // Of those that begin on one line, the first is the outermost.
    const [routine] = (await (0,_sightings_js__WEBPACK_IMPORTED_MODULE_4__/* .outlineIn */ .mP)(tree, path))?.routines.filter(holds).sort((a, b) => b.line - a.line) ?? [];
    return routine && { path, name: shownName(routine), line: routine.line, routines: [routine] };
}
/** The product's first. */
async function sourcesOf(tree) {
    const paths = tree.paths.filter((path) => _blind_spots_js__WEBPACK_IMPORTED_MODULE_2__/* .TRACED_SOURCE */ .W.test(path) && tree.isFile(path));
    const large = new Set(await tree.largerThan(LARGEST_FILE, paths));
    return paths.filter((path) => !large.has(path)).sort((a, b) => Number((0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestSide */ .QO)(a)) - Number((0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestSide */ .QO)(b)));
}
/** `Router.prototype.use` is `Router.use`. */
const plain = (name) => name.replace(/\(\)$/, '').replace(/\.prototype\./, '.');
/** Those whose name is `wanted`, or ends in it. */
async function functionsNamed(tree, paths, wanted) {
    const name = plain(wanted);
    const word = name.split('.').at(-1) ?? '';
    const mentioning = new Set();
    await tree.scan(paths, (path, content) => content.includes(word) && mentioning.add(path));
    const found = [];
    await tree.load([...mentioning]);
    for (const path of paths)
        if (mentioning.has(path))
            found.push(...(await functionsIn(tree, path)));
    const ending = found.filter((each) => `.${plain(each.name)}`.endsWith(`.${name}`));
    // In one file, a whole name must be able to single its function out.
    const whole = ending.filter((each) => plain(each.name) === name);
    return whole.length > 0 && (paths.length === 1 || name !== word) ? whole : ending;
}
async function nearestFunction(tree, paths, wanted) {
    const names = [];
    let left = MOST_GUESSED_BYTES;
    for (const path of paths) {
        if ((left -= tree.bytes(path).length) < 0)
            break;
        names.push(...(await functionsIn(tree, path)).map(({ name }) => name));
    }
    const parts = wanted.split('.').length;
    return (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(wanted, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(names.map((name) => name.split('.').slice(-parts).join('.'))));
}


/***/ }),

/***/ 94673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ TracedVersions),
/* harmony export */   Ut: () => (/* binding */ sightingsIn),
/* harmony export */   mP: () => (/* binding */ outlineIn)
/* harmony export */ });
/* harmony import */ var _core_passes_footprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96019);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _touches_functions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12450);
// Which functions each check was last seen to run. A mark is a place in the version that ran, so it is read there.



/** By check id, the newest first. */
function sightingsIn({ jobs }) {
    const found = new Map();
    for (const job of jobs)
        for (const [check, { footprint }] of job.passes)
            if (footprint && !(0,_core_passes_footprint_js__WEBPACK_IMPORTED_MODULE_1__/* .isWitness */ .w)(check))
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(found, check, { job, footprint });
    return found;
}
/** Undefined for what is no file, cannot be read, or is not understood. */
async function outlineIn(tree, path, head = tree) {
    try {
        return tree.isFile(path) ? await (0,_touches_functions_js__WEBPACK_IMPORTED_MODULE_0__/* .outlineOf */ .W4)(path, tree.bytes(path), head) : undefined;
    }
    catch {
        return undefined;
    }
}
/** The outlines of files as they were when they ran. */
class TracedVersions {
    head;
    obtain;
    outlines = new Map();
    /** Footprints that were read from a store share their lists of marks. */
    keys = new Map();
    constructor(head, obtain) {
        this.head = head;
        this.obtain = obtain;
    }
    outline({ tree }, path) {
        const { head } = this;
        const entry = tree.files.get(path);
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(this.outlines, `${entry?.id} ${path}`, async () => {
            const isThere = entry && (entry.id === head.entry(path)?.id || (await this.obtain([entry.id])).has(entry.id));
            return isThere ? outlineIn(head.of(new Map([[path, entry]])), path, head) : undefined;
        });
    }
    /** The keys of the file's functions that were entered. Undefined where that cannot be told. */
    async entered({ job, footprint }, path) {
        const marks = footprint.loaded.get(path);
        if (marks === null)
            return undefined;
        if (!marks?.length)
            return new Set();
        const outline = await this.outline(job, path);
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(this.keys, marks, () => {
            const routines = outline && (0,_touches_functions_js__WEBPACK_IMPORTED_MODULE_0__/* .functionsEntered */ .Zu)(outline, marks);
            return routines && new Set(routines.map(({ key }) => key));
        });
    }
}


/***/ }),

/***/ 12450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   UV: () => (/* binding */ changedFunctions),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   Zu: () => (/* binding */ functionsEntered)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15263);
// The functions of one file: which it has, which a footprint entered, and which differ between two versions.





const loaded = new Map();
/** The rules of the file's language. */
async function rulesFor(path) {
    const extension = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path);
    if (!loaded.has(extension)) {
        const language = _languages_all_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGES */ .Yj.find(({ extensions }) => extensions.includes(extension));
        loaded.set(extension, (await language?.loadEdits?.())?.edits);
    }
    return loaded.get(extension);
}
/** Several steps of one plan read the same versions. */
const outlinesBeside = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizedBy */ .IJ)(() => new Map());
/** Undefined for what does not parse or is not understood. Its `routines` are the file's functions. */
async function outlineOf(path, bytes, head) {
    const rules = await rulesFor(path);
    if (!rules?.compares(path) || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || bytes.includes(0))
        return undefined;
    try {
        const known = outlinesBeside(head);
        return await (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(known, `${path} ${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(bytes)}`, async () => rules.outlines?.read(path, bytes, head));
    }
    catch {
        return undefined;
    }
}
/** The functions that a footprint's marks for the file show. Undefined where that cannot be told. */
function functionsEntered(outline, marks) {
    if (!marks)
        return undefined;
    const entered = new Set();
    for (const mark of marks) {
        const routines = outline.entered(mark);
        if (!routines)
            return undefined;
        for (const routine of routines)
            entered.add(routine);
    }
    return [...entered];
}
/** The functions whose own code differs. An edit inside a nested function is that one's alone. */
function changedFunctions(earlier, later) {
    const left = new Map(later.routines.map((routine) => [routine.key, routine]));
    const changes = earlier.routines.flatMap((before) => {
        const after = left.get(before.key);
        left.delete(before.key);
        return after?.digest === before.digest ? [] : { before, after };
    });
    return [...changes, ...[...left.values()].map((after) => ({ after }))];
}


/***/ }),

/***/ 32551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z5: () => (/* binding */ Scene),
/* harmony export */   r8: () => (/* binding */ isRoutine)
/* harmony export */ });
/* unused harmony exports MAX_OUTLINED_BYTES, MAX_FOLLOWED */
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12450);


/** The bytes that one request may parse, and what each file of the tree adds, since a plan reads them all anyway. */
const MAX_OUTLINED_BYTES = 1_000_000;
const BYTES_PER_FILE = 150;
/** The names and callers that one request may follow. Past this, each goes by file. */
const MAX_FOLLOWED = 100_000;
const isRoutine = (code) => 'key' in code;
class Scene {
    request;
    tests;
    followed = 0;
    left;
    outlines = new Map();
    entries = new Map();
    loaders = new Map();
    texts = new Map();
    constructor(request) {
        this.request = request;
        this.tests = [...request.footprints].map(([id, footprint]) => ({ ...footprint, id }));
        for (const test of this.tests)
            for (const file of test.loaded.keys())
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.loaders, file, test);
        const bytes = MAX_OUTLINED_BYTES + BYTES_PER_FILE * request.head.paths.length;
        this.left = { shared: bytes, own: bytes / 2 };
    }
    /** All that any test loaded, in order. */
    files = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(async () => {
        const { head } = this.request;
        const files = [...this.loaders.keys()].sort();
        await head.load(files.filter((file) => head.isFile(file)));
        return files;
    });
    mayFollow() {
        return this.followed++ < MAX_FOLLOWED;
    }
    loadersOf(file) {
        return this.loaders.get(file) ?? [];
    }
    rulesOf(file) {
        return (0,_functions_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesFor */ .NP)(file);
    }
    bytesOf(file) {
        const { earlier, head } = this.request;
        return earlier.has(file) ? earlier.get(file) : head.isFile(file) ? head.bytes(file) : undefined;
    }
    /** Of the version that ran. */
    textOf(file) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(this.texts, file, () => this.bytesOf(file)?.toString() ?? '');
    }
    async parse(file, bytes) {
        // A test's own file decides one test, and must not use up what all need.
        const budget = this.loadersOf(file).length === 1 && !this.request.earlier.has(file) ? 'own' : 'shared';
        if (!bytes || bytes.length > this.left[budget])
            return undefined;
        this.left[budget] -= bytes.length;
        return (0,_functions_js__WEBPACK_IMPORTED_MODULE_0__/* .outlineOf */ .W4)(file, bytes, this.request.head);
    }
    /** Of the version that ran. Undefined where it is not understood, or too much has been parsed. */
    async outline(file) {
        if (!this.outlines.has(file))
            this.outlines.set(file, await this.parse(file, this.bytesOf(file)));
        return this.outlines.get(file);
    }
    async outlineInHead(file) {
        const { earlier, head } = this.request;
        if (!head.isFile(file))
            return undefined;
        if (!earlier.has(file))
            return this.outline(file);
        // No path begins with a slash.
        if (!this.outlines.has(`/${file}`))
            this.outlines.set(`/${file}`, await this.parse(file, head.bytes(file)));
        return this.outlines.get(`/${file}`);
    }
    entriesIn(file) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(this.entries, file, () => {
            const outline = this.outlines.get(file);
            const entries = { byRoutine: new Map(), unknown: [] };
            // Tests that used a file alike share their marks.
            const known = new Map();
            for (const test of this.loadersOf(file)) {
                const marks = test.loaded.get(file) ?? null;
                const entered = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(known, marks, () => outline && (0,_functions_js__WEBPACK_IMPORTED_MODULE_0__/* .functionsEntered */ .Zu)(outline, marks));
                if (!entered)
                    entries.unknown.push(test);
                else
                    for (const routine of entered)
                        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(entries.byRoutine, routine, test);
            }
            return entries;
        });
    }
    /** The loaders of an outlined file of which it is not known what they entered there. */
    unknownIn(file) {
        return this.entriesIn(file).unknown;
    }
    /** The tests that may have run some code of an outlined file. */
    whoRan({ file, code }) {
        if (!isRoutine(code))
            return this.loadersOf(file);
        const { byRoutine, unknown } = this.entriesIn(file);
        const known = byRoutine.get(code) ?? [];
        return unknown.length > 0 ? [...known, ...unknown] : known;
    }
}


/***/ }),

/***/ 56153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   Su: () => (/* binding */ localBranches),
/* harmony export */   W_: () => (/* binding */ rootCommit),
/* harmony export */   eR: () => (/* binding */ currentBranch)
/* harmony export */ });
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53800);

/** `HEAD` when none is checked out. */
async function currentBranch(git) {
    return (await git.find(['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? 'HEAD';
}
async function localBranches(git) {
    return (await git.text(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])).split('\n');
}
async function defaultBranch(git) {
    const branches = await localBranches(git);
    return ((await (0,_base_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteDefaultBranch */ .Ki)(git))?.replace(/^origin\//, '') ??
        ['main', 'master'].find((name) => branches.includes(name)));
}
/** The first commit, which tells one repository from another. A shallow clone does not have it. */
async function rootCommit(git) {
    const roots = await git.text(['rev-list', '--max-parents=0', '--first-parent', '--ignore-missing', 'HEAD', '--']);
    return roots || undefined;
}


/***/ }),

/***/ 85096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ obtainBlobs)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15729);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16017);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62079);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84168);
// Blobs of trees that this clone may never have had.





/** The plan can do without them, and is not kept waiting. */
const PATIENCE_MS = 20_000;
const MOST_REFUSALS = 3;
const lines = (ids) => `${ids.join('\n')}\n`;
/** Unlike cat-file, this fetches nothing. */
async function presentAmong(git, ids) {
    const listing = ['rev-list', '--objects', '--no-object-names', '--missing=print', '--ignore-missing', '--stdin'];
    return new Set(ids.length === 0 ? [] : (await git.text(listing, { input: lines(ids) })).split('\n'));
}
/** A remote refuses all for one that it has dropped, such as a blob of a merge that was made anew, and names that one. */
async function fetchBlobs(git, command, ids, env) {
    for (let [wanted, refusals] = [ids, 0]; wanted.length > 0 && refusals <= MOST_REFUSALS; refusals++) {
        try {
            await git.original.text([...command, '--', 'origin'], { input: lines(wanted), env, timeoutMs: PATIENCE_MS });
            break;
        }
        catch (error) {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS))
                throw error;
            const [, refused] = /not our ref (\w+)/.exec(error.stderr) ?? [];
            if (refused === undefined)
                return false;
            wanted = wanted.filter((id) => id !== refused);
        }
    }
    return true;
}
/** Those that can be read, after one fetch of what a shallow or partial clone lacks. */
async function obtainBlobs(git, ids) {
    const present = await presentAmong(git, ids);
    const missing = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(ids.filter((id) => !present.has(id)));
    if (missing.length === 0)
        return present;
    const isPartial = _partial_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .PartialClone */ .l.of(git) !== undefined;
    if (!isPartial && !(await new _history_js__WEBPACK_IMPORTED_MODULE_1__/* .History */ .B(git).isShallow()))
        return present;
    // A filter would turn the clone into a partial one.
    const command = _partial_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .FETCH */ .t.split(' ').filter((word) => isPartial || !word.startsWith('--filter'));
    for (const env of (0,_host_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchEnvs */ .Vn)())
        if (await fetchBlobs(git, command, missing, env))
            break;
    return presentAmong(git, ids);
}


/***/ })

};
;
"use strict";
exports.id = 2459;
exports.ids = [2459];
exports.modules = {

/***/ 22492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gY: () => (/* binding */ lastRunFolder),
/* harmony export */   lh: () => (/* binding */ stateFolderOf),
/* harmony export */   yp: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15729);


/** Where the ledger, the last run's evidence and the cache are kept. */
function stateFolderOf({ gitFolder }, { state, cwd = process.cwd() }) {
    return state === undefined ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(gitFolder, 'alibi') : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, state);
}
/** A folder that is given needs no repository. */
async function stateFolder({ state, cwd = process.cwd() }) {
    return state === undefined ? stateFolderOf(await _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .TU.open(cwd), {}) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, state);
}
async function lastRunFolder(options) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(await stateFolder(options), 'last-run');
}


/***/ }),

/***/ 42900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ installedIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51096);
// What a checkout's tests run on and git does not track: installed packages, the interpreter, and `.env` files.




/** Where npm, pnpm and Yarn list what they installed. */
const INSTALL_RECORDS = [
    'node_modules/.package-lock.json',
    'node_modules/.pnpm/lock.yaml',
    'node_modules/.yarn-integrity',
    'node_modules/.yarn-state.yml',
];
const ENV_FILES = ['.env', '.env.local', '.env.test', '.env.test.local'];
const textsOf = (root, paths) => paths.flatMap((path) => (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), 'utf8')) ?? []);
const namesIn = (folder) => (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort()) ?? [];
/** Python's version, and the names and versions of the packages. */
function pythonEnvironment(root) {
    const { VIRTUAL_ENV, CONDA_PREFIX } = process.env;
    const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, [VIRTUAL_ENV, CONDA_PREFIX].find(Boolean) ?? '.venv');
    const libraries = ['Lib', ...namesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, 'lib')).map((name) => `lib/${name}`)];
    return libraries.flatMap((library) => namesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, library, 'site-packages'))
        .filter((name) => name.endsWith('.dist-info'))
        .map((name) => `${library} ${name}`));
}
/** A digest for each kind that is there. One that is not says nothing, since a plan may be made where no test can run. */
function installedIn(root) {
    const kinds = { js: textsOf(root, INSTALL_RECORDS), py: pythonEnvironment(root), env: textsOf(root, ENV_FILES) };
    return Object.entries(kinds).flatMap(([kind, texts]) => texts.length > 0 ? `${kind}:${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(texts.join('\0')).slice(0, 8)}` : []);
}


/***/ }),

/***/ 33872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ THIS_MACHINE),
/* harmony export */   S: () => (/* binding */ passesHere)
/* harmony export */ });
/* harmony import */ var _store_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7750);
/* harmony import */ var _store_passes_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4171);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30513);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15922);
/* harmony import */ var _installed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42900);





/** What must be equal, beside a job's own settings, for a pass to count in a checkout. */
const THIS_MACHINE = [_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x, process.platform, process.arch, process.versions.node.split('.')[0]].join(' ');
function passesHere(git, folder) {
    const text = (0,_store_passes_text_js__WEBPACK_IMPORTED_MODULE_0__/* .passesText */ .p)(folder);
    if (text === undefined)
        return undefined;
    const installed = (0,_installed_js__WEBPACK_IMPORTED_MODULE_2__/* .installedIn */ .W)(git.root);
    return {
        // Passes expire, so a cached plan lasts for the hour.
        id: [(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(text), THIS_MACHINE, ...installed, (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .now */ .t)().slice(0, 13)].join(' '),
        open: async () => (await Promise.all(/* import() | passes */[__webpack_require__.e(8343), __webpack_require__.e(4006), __webpack_require__.e(5670), __webpack_require__.e(8807), __webpack_require__.e(9192), __webpack_require__.e(3303), __webpack_require__.e(5700), __webpack_require__.e(2979), __webpack_require__.e(6436)]).then(__webpack_require__.bind(__webpack_require__, 66801))).openPassesHere(git, text, installed),
    };
}


/***/ }),

/***/ 57906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tM: () => (/* binding */ answerLocally),
  GP: () => (/* binding */ planLocally),
  OE: () => (/* binding */ withLocalSubject)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/core/ledger/files.js
var files = __webpack_require__(87599);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/kept-blobs.js
var kept_blobs = __webpack_require__(94048);
// EXTERNAL MODULE: ./.build/app/passes/offer.js
var offer = __webpack_require__(33872);
// EXTERNAL MODULE: ./.build/app/plan/checkout.js
var plan_checkout = __webpack_require__(72970);
// EXTERNAL MODULE: ./.build/app/plan/memory.js + 1 modules
var memory = __webpack_require__(96147);
// EXTERNAL MODULE: ./.build/util/cache.js
var util_cache = __webpack_require__(25001);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
;// CONCATENATED MODULE: ./.build/app/plan/recall.js


/** Other tools' findings are files outside of the trees, and a provider's failure may not happen again. */
function isRepeatable({ config, input: { graph, catalog } }) {
    const gaps = [...(graph.gaps ?? []), ...(catalog.gaps ?? [])];
    return !config.findings?.length && !gaps.some(({ code }) => code === 'provider-failed');
}
async function recallPlan(subject) {
    const { comparison, base, head, config, failing, passes } = subject;
    const { differences, cache } = comparison;
    const files = comparison.head.digest;
    const table = files === undefined ? undefined : cache?.table('plans');
    // The order of a config's suites can show in a plan, so it is not made canonical.
    const key = (0,canonical/* identityOf */.cu)({
        files,
        differences,
        base,
        head,
        config: JSON.stringify(config),
        failing,
        passes: passes?.id,
    });
    const kept = (0,util_cache/* validResult */.kz)(table?.get(key));
    if (kept)
        return kept;
    const { planWithUntested } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3910), __webpack_require__.e(5670), __webpack_require__.e(8807), __webpack_require__.e(170), __webpack_require__.e(3979)]).then(__webpack_require__.bind(__webpack_require__, 10170));
    const planned = await planWithUntested(subject);
    const answer = { plan: planned.plan, warnings: planned.warnings, base, untested: planned.untested };
    if (isRepeatable(planned))
        table?.set(key, { answers: [], result: answer });
    return answer;
}

// EXTERNAL MODULE: ./.build/app/ledger/state-folder.js
var state_folder = __webpack_require__(22492);
;// CONCATENATED MODULE: ./.build/app/plan/local.js










/** With no journal there is no ledger, and its code stays unloaded. */
async function failingHere(options, state) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(state, files/* LEDGER_FILES */.S.journal)))
        return [];
    const { openLocalLedger } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(4006), __webpack_require__.e(3910), __webpack_require__.e(5670), __webpack_require__.e(8807), __webpack_require__.e(170), __webpack_require__.e(9192), __webpack_require__.e(1149), __webpack_require__.e(3338), __webpack_require__.e(4876)]).then(__webpack_require__.bind(__webpack_require__, 59245));
    return (await openLocalLedger(options)).failing;
}
/** Like `withSubject`, with what the state folder knows: the cache, the passes, and the checks that are failing. */
async function withLocalSubject(options, use, supposed) {
    const checkout = await git_git/* Git */.TU.open(options.cwd ?? process.cwd());
    const state = (0,state_folder/* stateFolderOf */.lh)(checkout, options);
    const git = new kept_blobs/* KeptBlobs */.B(state).shownTo(checkout);
    const failing = supposed ? [] : failingHere(options, state).catch(() => []);
    const cache = options.cache === false ? undefined : (options.memory ?? new memory/* Memory */.c()).cacheIn(state);
    const passes = supposed || options.fresh ? undefined : (0,offer/* passesHere */.S)(git, state);
    const result = await (0,plan_checkout/* withSubjectIn */.Qb)(git, options, async (subject) => use({ ...subject, comparison: { ...subject.comparison, cache }, failing: await failing, passes }), supposed);
    cache?.save();
    return result;
}
/** The plan with its evidence. */
async function planLocally(options) {
    const { planWithUntested } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3910), __webpack_require__.e(5670), __webpack_require__.e(8807), __webpack_require__.e(170), __webpack_require__.e(3979)]).then(__webpack_require__.bind(__webpack_require__, 10170));
    return withLocalSubject(options, planWithUntested);
}
/** The plan alone, which the cache may hold whole. */
function answerLocally(options) {
    return withLocalSubject(options, recallPlan);
}


/***/ }),

/***/ 96147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ Memory)
});

// EXTERNAL MODULE: ./.build/git/tree-reader.js
var tree_reader = __webpack_require__(65713);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(72086);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
;// CONCATENATED MODULE: ./.build/store/folder-cache.js
// The cache as a folder, one file a table. A file that is damaged, or that other code wrote, counts as empty.






/** Beside the entries that a plan used, this share of older ones stays, for the way back to another branch. */
const KEPT_UNUSED = 0.25;
const HEADER_LENGTH = 64;
class FileTable {
    file;
    stamp;
    stored;
    used = new Map();
    isChanged = false;
    constructor(file, 
    /** What the file's digest covers beside its body. */
    stamp) {
        this.file = file;
        this.stamp = stamp;
        this.stored = new Map((0,errors/* attempt */.CD)(() => this.read()));
    }
    digestOf(body) {
        return (0,canonical/* sha256 */.sc)(`${this.stamp}\n${(0,canonical/* sha256 */.sc)(body)}`);
    }
    read() {
        const bytes = (0,external_node_fs_.readFileSync)(this.file);
        const body = bytes.subarray(HEADER_LENGTH);
        const isIntact = bytes.toString('latin1', 0, HEADER_LENGTH) === this.digestOf(body);
        return isIntact ? JSON.parse(body.toString()) : [];
    }
    get(key) {
        const entry = this.used.get(key) ?? this.stored.get(key);
        if (entry)
            this.used.set(key, entry);
        return entry;
    }
    set(key, entry) {
        this.used.set(key, entry);
        this.isChanged = true;
    }
    entries() {
        const older = [...this.stored].filter(([key]) => !this.used.has(key));
        return [...this.used, ...older.slice(0, Math.ceil(this.used.size * KEPT_UNUSED))];
    }
    /** What is written is all that it then holds. */
    save() {
        if (!this.isChanged)
            return;
        this.stored = new Map(this.entries());
        this.used.clear();
        this.isChanged = false;
        const draft = `${this.file}.${process.pid}`;
        try {
            const body = Buffer.from(JSON.stringify([...this.stored]));
            (0,folder/* makePrivateFolder */.I2)((0,external_node_path_.dirname)((0,external_node_path_.dirname)(this.file)));
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(this.file), { recursive: true, mode: 0o700 });
            (0,external_node_fs_.writeFileSync)(draft, this.digestOf(body), { mode: 0o600 });
            (0,external_node_fs_.writeFileSync)(draft, body, { flag: 'a' });
            (0,external_node_fs_.renameSync)(draft, this.file);
        }
        catch {
            // A folder that cannot be written costs the next plan time, and nothing else.
            (0,errors/* attempt */.CD)(() => (0,external_node_fs_.rmSync)(draft));
        }
    }
}
class FolderCache {
    stateFolder;
    build;
    tables = new Map();
    /** `build` names the code that works the values out. */
    constructor(stateFolder, build) {
        this.stateFolder = stateFolder;
        this.build = build;
    }
    table(name) {
        const open = () => new FileTable((0,external_node_path_.join)(this.stateFolder, 'cache', name), `${this.build}\n${name}`);
        return (0,collections/* ensure */.D8)(this.tables, name, open);
    }
    save() {
        for (const table of this.tables.values())
            table.save();
    }
}

// EXTERNAL MODULE: ./.build/version.js
var version = __webpack_require__(15922);
;// CONCATENATED MODULE: ./.build/app/plan/memory.js



/** What a process keeps from one plan to the next. Only the last tree stays, so its size is level. */
class Memory {
    trees = new tree_reader/* TreeReader */.w();
    cache;
    cacheIn(state) {
        // Node's version counts as code, since it says which modules are built in.
        if (version/* BUILD */.B !== undefined)
            this.cache ??= new FolderCache(state, version/* BUILD */.B + process.version);
        return this.cache;
    }
}


/***/ }),

/***/ 87599:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ LEDGER_FILES)
/* harmony export */ });
const LEDGER_FILES = { journal: 'ledger.jsonl', summary: 'summary.json', durations: 'durations.json' };


/***/ }),

/***/ 77039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ PASSES_FILE),
/* harmony export */   j: () => (/* binding */ MAX_PASSES_BYTES)
/* harmony export */ });
/* harmony import */ var _stored_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93032);

const PASSES_FILE = 'passes.json';
const MAX_PASSES_BYTES = 16 * _stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6;


/***/ }),

/***/ 43000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countRows),
/* harmony export */   J: () => (/* binding */ countByType)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);

const ADDITIONS = {
    changed: undefined,
    reached: undefined,
    failing: 'addedAsFailing',
    'open-boundary': 'addedForSafety',
    incomplete: 'addedForSafety',
    required: 'addedByPolicy',
    'full-run': 'addedByWidening',
};
function countByType(selected, skipped) {
    const counts = {};
    const tally = (type, fields) => {
        const row = (counts[type] ??= {
            available: 0,
            selected: 0,
            skipped: 0,
            addedAsFailing: 0,
            addedForSafety: 0,
            addedByPolicy: 0,
            addedByWidening: 0,
        });
        for (const field of fields)
            if (field)
                row[field]++;
    };
    for (const { type, reasons } of selected)
        tally(type, ['available', 'selected', reasons[0] && ADDITIONS[reasons[0].code]]);
    for (const { type } of skipped)
        tally(type, ['available', 'skipped']);
    return counts;
}
/** A plan's counts, tests first. */
function countRows(plan) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TYPES */ .Tv.flatMap((type) => {
        const counts = plan.counts[type];
        return counts ? [{ type, ...counts }] : [];
    });
}


/***/ }),

/***/ 83930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ COMPLETENESS),
/* harmony export */   Tv: () => (/* binding */ CHECK_TYPES),
/* harmony export */   VW: () => (/* binding */ PASS_CODES),
/* harmony export */   Zd: () => (/* binding */ INPUT_SCHEMA),
/* harmony export */   hJ: () => (/* binding */ isFileNode),
/* harmony export */   hW: () => (/* binding */ EDIT_KINDS),
/* harmony export */   wW: () => (/* binding */ changedCode)
/* harmony export */ });
// The planner's one input. docs/formats.md describes it for authors of adapters.
const INPUT_SCHEMA = 'alibi.input/1';
const CHECK_TYPES = [
    'unit',
    'integration',
    'e2e',
    'lint',
    'typecheck',
    'build',
    'compiler',
    'schema',
    'migration',
    'api-contract',
    'security',
    'snapshot',
    'visual',
    'smoke',
    'release',
    'docs',
    'test-infrastructure',
    'other',
];
const COMPLETENESS = [
    'COMPLETE_FOR_CHECK',
    'COMPLETE_WITH_DECLARED_BOUNDARIES',
    'INCOMPLETE',
    'OPAQUE_BOUNDARY',
    'UNKNOWN',
];
/** Edits that leave the code as it was: of comments and layout, or of erased types as well. */
const EDIT_KINDS = ['comments', 'types'];
const PASS_CODES = ['passed-before', 'footprint-unchanged'];
/** The changed paths that reach even a check that only runs them. */
function changedCode({ paths }) {
    return paths.filter(({ edit }) => edit === undefined).map(({ path }) => path);
}
function isFileNode(id) {
    return !id.startsWith('//');
}


/***/ }),

/***/ 43379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ isSufficient),
/* harmony export */   G0: () => (/* binding */ PLAN_SCHEMA),
/* harmony export */   wV: () => (/* binding */ passCodeOf)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);
// The planner's result. docs/formats.md describes it.

const PLAN_SCHEMA = 'alibi.plan/1';
/** Undefined for a skip that rests on no pass. */
function passCodeOf({ reasons }) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_CODES */ .VW.find((code) => code === reasons[0]?.code);
}
function isSufficient(state) {
    return state === 'SUFFICIENT_TARGETED' || state === 'SUFFICIENT_BROADENED';
}


/***/ }),

/***/ 51561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   fo: () => (/* binding */ isFile)
/* harmony export */ });
const KINDS = new Map([
    ['100755', 'executable'],
    ['120000', 'symlink'],
    ['160000', 'submodule'],
]);
function entryOf(mode, id) {
    return { kind: KINDS.get(mode) ?? 'file', id };
}
function isFile(entry) {
    return entry?.kind === 'file' || entry?.kind === 'executable';
}
/** From `git ls-tree -r -z`, whose records are `mode type id<tab>path`. */
function entriesOf(listing, known) {
    const entries = new Map();
    const text = listing.toString('latin1');
    for (let start = 0; start < text.length;) {
        const tab = text.indexOf('\t', start);
        const end = text.indexOf('\0', tab);
        // A slice of the listing would keep all of it in memory, and compares several times slower than a flat string.
        const id = listing.toString('latin1', text.indexOf(' ', start + '100644 '.length) + 1, tab);
        const [path, entry] = [listing.toString('utf8', tab + 1, end), entryOf(text.slice(start, start + 6), id)];
        const same = known?.get(path);
        entries.set(path, same?.id === id && same.kind === entry.kind ? same : entry);
        start = end + 1;
    }
    return entries;
}


/***/ }),

/***/ 15729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ FETCH_TIMEOUT_MS),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62079);





const FETCH_TIMEOUT_MS = 300_000;
/** Git ran and refused. */
class GitError extends _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
    status;
    stderr;
    name = 'GitError';
    constructor(args, status, stderr) {
        const lines = stderr.trim().split('\n');
        const cause = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1);
        super(`git ${args[0]} failed: ${cause?.replace(/^\w+: /, '') || `exit status ${status}`}`);
        this.status = status;
        this.stderr = stderr;
    }
}
const isDistrust = (error) => error instanceof GitError && error.stderr.includes('safe.directory');
function startError(error) {
    const missing = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(error) === 'ENOENT';
    return missing ? new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.') : error;
}
/** The one way that Alibi runs git: argument arrays, no prompts, and a failure is always an error. */
class Git {
    root;
    gitFolder;
    packFolder;
    env;
    /** The repository as it was opened, before any `withEnv`. */
    original;
    constructor(root, gitFolder, packFolder, env, original) {
        this.root = root;
        this.gitFolder = gitFolder;
        this.packFolder = packFolder;
        this.env = { ...env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'Never', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
        this.original = original ?? this;
    }
    static async discover(folder, env) {
        const question = ['rev-parse', '--absolute-git-dir', '--show-toplevel', '--git-path', 'objects/pack'];
        const [gitFolder = '', root = '', packs = ''] = (await new Git(folder, '', '', env).text(question)).split('\n');
        return new Git(root, gitFolder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder), packs), env);
    }
    /** The repository that holds `folder`. */
    static async open(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The folder ${folder} does not exist. Check its name.`);
        try {
            return await Git.discover(folder, process.env).catch((error) => {
                const trusting = isDistrust(error) ? (0,_host_js__WEBPACK_IMPORTED_MODULE_3__/* .trustingEnv */ .Ie)(folder) : undefined;
                if (!trusting)
                    throw error;
                return Git.discover(folder, { ...process.env, ...trusting });
            });
        }
        catch (error) {
            if (!(error instanceof GitError))
                throw error;
            if (isDistrust(error)) {
                throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
            }
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
        }
    }
    withEnv(env) {
        return new Git(this.root, this.gitFolder, this.packFolder, { ...this.env, ...env }, this.original);
    }
    /** It also sees the objects in `folder`. */
    withObjects(folder) {
        const others = this.env['GIT_ALTERNATE_OBJECT_DIRECTORIES'];
        const folders = [folder.includes(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ? JSON.stringify(folder) : folder, ...(others ? [others] : [])];
        return this.withEnv({ GIT_ALTERNATE_OBJECT_DIRECTORIES: folders.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) });
    }
    /** Hands over the output as it comes, so that git and the caller work at once. A number is an open file. */
    stream(args, output, options = {}, input = options.input === undefined ? 'ignore' : 'pipe') {
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
                cwd: this.root,
                env: options.env ? { ...this.env, ...options.env } : this.env,
                stdio: [input, typeof output === 'number' ? output : 'pipe', 'pipe'],
            });
            const timer = options.timeoutMs === undefined ? undefined : setTimeout(() => child.kill(), options.timeoutMs);
            let stderr = '';
            child.stderr?.setEncoding('utf8').on('data', (text) => (stderr += text));
            child.stdout?.on('data', (chunk) => {
                try {
                    if (typeof output !== 'number')
                        output(chunk);
                }
                catch (error) {
                    child.stdout?.destroy();
                    reject(error);
                }
            });
            // Git may exit before it has read its input; its status tells why.
            child.stdin?.on('error', () => { }).end(options.input);
            child.on('error', (error) => reject(startError(error)));
            child.on('exit', () => clearTimeout(timer));
            child.on('close', (status) => (status === 0 ? resolve() : reject(new GitError(args, status, stderr))));
        });
    }
    async bytes(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks);
    }
    async output(args, options) {
        return (await this.bytes(args, options)).toString();
    }
    async text(args, options) {
        return (await this.output(args, options)).replace(/\n$/, '');
    }
    /** For commands whose exit status 1 means "there is none". */
    async find(args) {
        try {
            return await this.text(args);
        }
        catch (error) {
            if (error instanceof GitError && error.status === 1)
                return undefined;
            throw error;
        }
    }
    /** Undefined when there are more bytes than `most`. */
    bytesSync(args, { input, env, timeoutMs: timeout, most = Infinity }) {
        const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: this.root,
            env: { ...this.env, ...env },
            input,
            timeout,
            maxBuffer: most,
        });
        if ((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(result.error) === 'ENOBUFS')
            return undefined;
        // Git that ran out of time, or ended before it had read its input, has a status that tells so.
        if (result.error && !result.pid)
            throw startError(result.error);
        if (result.status !== 0)
            throw new GitError(args, result.status, result.stderr.toString());
        if (result.error)
            throw result.error;
        return result.stdout;
    }
}


/***/ }),

/***/ 94048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ KeptBlobs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
// Versions of files that were never committed, in a folder of git objects. A pass on an edited tree needs them to tell
// which functions a later edit touches.



const placeOf = (id) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(id.slice(0, 2), id.slice(2));
class KeptBlobs {
    folder;
    constructor(stateFolder) {
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder, 'objects');
    }
    /** Never fetch with it: git would leave out of the repository what it finds here. */
    shownTo(git) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.folder) ? git.withObjects(this.folder) : git;
    }
    /** Takes those of `ids` that lie loose in the folder `objects`. One that is lost only makes a plan larger. */
    take(objects, ids) {
        const loose = new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(objects, { recursive: true, encoding: 'utf8' }));
        for (const place of ids.map(placeOf).filter((each) => loose.has(each)))
            (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => {
                const [target, draft] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, place), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, `${process.pid}`)];
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true, mode: 0o700 });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objects, place), draft);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
            });
    }
    /** Removes those that were last taken before `time`. */
    prune(time) {
        for (const place of (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.folder, { recursive: true, encoding: 'utf8' })) ?? [])
            (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => {
                const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, place));
                if (stats.isFile() && stats.mtime < new Date(time))
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, place));
            });
    }
}


/***/ }),

/***/ 68535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ snapshotWorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** Git takes a file that is marked "assume unchanged" at its word, which would hide an edit. */
async function dropAssumptions(git, staged) {
    const assumed = staged.filter((line) => /^[a-z] /.test(line)).map((line) => line.slice(line.indexOf('\t') + 1));
    if (assumed.length === 0)
        return;
    await git.text(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input: `${assumed.join('\0')}\0` });
}
async function dirtySubmodules(git, staged) {
    if (!staged.some((line) => line.startsWith('160000', 2)))
        return [];
    const status = await git.output(['status', '--porcelain=v2', '-z', '--no-renames', '--ignore-submodules=none']);
    return status.split('\0').flatMap((line) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(line)?.[1] ?? []);
}
/**
 * The working tree, untracked files included, as a git tree. Git itself applies ignore rules, filters and
 * line endings; a scratch index and object folder keep the repository as it was.
 */
async function snapshotWorkingTree(git) {
    const places = await git.text(['rev-parse', '--git-path', 'index', '--git-path', 'objects']);
    const [index = '', objects = ''] = places.split('\n').map((place) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.root, place));
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'alibi-'));
    const dispose = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects'));
        // The index's own time tells git which of its cached file times it may trust.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(index, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index'), { preserveTimestamps: true });
        const scratchGit = git
            .withObjects(objects)
            .withEnv({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index'), GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects') });
        const staged = (await scratchGit.output(['ls-files', '--stage', '-v', '-z'])).split('\0');
        await dropAssumptions(scratchGit, staged);
        await scratchGit.text(['add', '--update']);
        const others = await scratchGit.output([
            'ls-files',
            '--others',
            '--exclude-standard',
            '--exclude=node_modules/',
            '-z',
        ]);
        // A name that ends in a slash is another repository, which is no part of this one.
        const untracked = others.split('\0').filter((path) => path !== '' && !path.endsWith('/'));
        if (untracked.length > 0) {
            await scratchGit.text(['update-index', '--add', '--replace', '-z', '--stdin'], {
                input: `${untracked.join('\0')}\0`,
            });
        }
        // A partial clone would otherwise fetch every file that it lacks.
        const tree = await scratchGit.text(['write-tree', '--missing-ok']);
        const dirty = await dirtySubmodules(git, staged);
        return { git: scratchGit, objects: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects'), tree, dirty, untracked, dispose };
    }
    catch (error) {
        dispose();
        throw error;
    }
}


/***/ }),

/***/ 7750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ now)
/* harmony export */ });
function now() {
    return new Date().toISOString();
}


/***/ }),

/***/ 4171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ passesText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_passes_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77039);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51096);




/** Undefined where the folder has no such file, or one that is too large. It is replaced whole, so this needs no lock. */
function passesText(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _core_passes_files_js__WEBPACK_IMPORTED_MODULE_2__/* .PASSES_FILE */ .T);
    const stats = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path));
    return stats?.isFile() && stats.size <= _core_passes_files_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PASSES_BYTES */ .j ? (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')) : undefined;
}


/***/ }),

/***/ 30513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const LONG_LIST = 100;
const HASHED_AT_ONCE = 8192;
/** `JSON.stringify` looks every listed key up in every object. */
const MOST_KEYS = 32;
/** At every depth. */
function addKeys(value, keys) {
    if (Array.isArray(value)) {
        for (const item of value)
            if (typeof item === 'object' && item !== null)
                addKeys(item, keys);
        return keys;
    }
    for (const key in value) {
        const field = value[key];
        if (field !== undefined)
            keys.add(key);
        if (typeof field === 'object' && field !== null)
            addKeys(field, keys);
    }
    return keys;
}
/** Whether the keys of every object in it are sorted already. */
function isInOrder(value) {
    if (typeof value !== 'object' || value === null)
        return true;
    if (Array.isArray(value))
        return value.every(isInOrder);
    let last = '';
    for (const key in value) {
        if (key < last || !isInOrder(value[key]))
            return false;
        last = key;
    }
    return true;
}
/** `JSON.stringify` writes keys in the order of a list, and is three times as quick for the nodes of a large graph. */
function listJson(items) {
    const isLong = items.length >= LONG_LIST;
    if (isLong && isInOrder(items))
        return JSON.stringify(items);
    const keys = isLong ? addKeys(items, new Set()) : undefined;
    // Every object inherits `__proto__`.
    if (keys && keys.size <= MOST_KEYS && !keys.has('__proto__'))
        return JSON.stringify(items, [...keys].sort());
    return `[${items.map(canonicalJson).join(',')}]`;
}
/** In pieces, so that the text of a large graph is never held whole. */
function writeJson(value, write) {
    if (typeof value !== 'object' || value === null)
        return write(JSON.stringify(value) ?? 'null');
    if (Array.isArray(value)) {
        write('[');
        for (let at = 0; at < value.length; at += LONG_LIST)
            write(`${at > 0 ? ',' : ''}${listJson(value.slice(at, at + LONG_LIST)).slice(1, -1)}`);
        return write(']');
    }
    const fields = value;
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    write('{');
    keys.sort().forEach((key, index) => {
        write(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
        writeJson(fields[key], write);
    });
    write('}');
}
/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
function canonicalJson(value) {
    let text = '';
    writeJson(value, (piece) => (text += piece));
    return text;
}
function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
function identityOf(value) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let held = '';
    writeJson(value, (piece) => {
        if ((held += piece).length < HASHED_AT_ONCE)
            return;
        hash.update(held);
        held = '';
    });
    return hash.update(held).digest('hex');
}
/** A document with its identity, which covers all of its other fields. */
function sealed(body) {
    const content = { ...body, id: undefined };
    return { ...body, id: identityOf(content) };
}


/***/ }),

/***/ 32879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   og: () => (/* binding */ isRepositoryPath),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   uJ: () => (/* binding */ joinPath),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** With its dot; empty for `Makefile` and `.npmrc`. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}
function withoutExtension(path) {
    return path.slice(0, path.length - extensionOf(path).length);
}
function inFolder(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
/** Follows `relative` from `folder`. Undefined when it leaves the repository. */
function joinPath(folder, relative) {
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..') {
            if (path === '')
                return undefined;
            path = folderOf(path);
        }
        else if (segment !== '.')
            path = inFolder(path, segment);
    }
    return path;
}
function isWithin(folder, path) {
    return folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));
}
function relativePath(folder, path) {
    if (!isWithin(folder, path))
        return inFolder('..', relativePath(folderOf(folder), path));
    return folder === '' ? path : path.slice(folder.length + 1);
}
/** The folder and those above it, nearest first, ending with the root. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== ''; folders.push(current))
        current = folderOf(current);
    return folders;
}
function isRepositoryPath(path) {
    return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}


/***/ }),

/***/ 15922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ BUILD),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '0.1.0';
/** A digest of all the code, which bundling fills in. Without one, nothing is cached. */
const BUILD = '02957334b4b93f9c08c272a97ebd4329dcc9c512a90e9c7461ce8b744ce68d74';


/***/ })

};
;
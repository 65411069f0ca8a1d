"use strict";
exports.id = 4847;
exports.ids = [4847];
exports.modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 62686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ isMiss),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   nj: () => (/* binding */ OBSERVATION_SCHEMA)
/* harmony export */ });
const OBSERVATION_SCHEMA = 'alibi.observation/1';
const OUTCOMES = ['NO_SELECTION_MISS', 'SELECTION_MISS', 'INDETERMINATE_FULL_RUN_INCOMPLETE', 'ERROR'];
function isMiss({ planned, relevance }) {
    return planned === 'skipped' && relevance.relevant;
}


/***/ }),

/***/ 78870:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createDispatch),
/* harmony export */   t: () => (/* binding */ createUnshardedDispatch)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43379);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5757);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6495);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64733);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69146);







function workOf(request, mode) {
    const { plan, homes, durations = new Map() } = request;
    const bySuite = (checks) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)(checks, ({ id }) => id), ({ suite }) => suite);
    const all = bySuite([...plan.selected, ...plan.skipped]);
    const wanted = mode === 'full' ? all : bySuite(plan.selected);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
        // Nothing is known of a suite with no checks, so nothing excuses it.
        if (!wanted.has(suite) && all.has(suite))
            return [];
        const checks = ((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(setup) ? wanted : all).get(suite) ?? [];
        const work = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .weigh */ .vi)(checks.map(({ id, path }) => ({ id, path, ...homes?.get(id) })), durations);
        const most = plan.catalogComplete && (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(setup) ? (setup.shards ?? 1) : 1;
        return [{ suite, setup, work, shards: (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .worthwhileShards */ .f9)(work, most) }];
    });
}
/** Takes shards from the most divided suites until the rows fit in a matrix. */
function fitRows(suites) {
    let rows = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(suites, ({ setup, shards }) => shards * (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .combinationsOf */ .eW)(setup.matrix));
    while (rows > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_ROWS */ .p) {
        const widest = suites.reduce((best, suite) => (suite.shards > best.shards ? suite : best));
        if (widest.shards === 1)
            throw new RangeError(`The suites need ${rows} matrix rows, and at most ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_ROWS */ .p} fit.`);
        widest.shards--;
        rows -= (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .combinationsOf */ .eW)(widest.setup.matrix);
    }
}
/** A runner that is given no files runs tests that the catalog lacks. The recorder sees to those that it leaves out. */
function runsWhole({ setup, work, shards }, mode, { catalogComplete }) {
    if (!(0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(setup) || work.length === 0)
        return true;
    if (mode !== 'full' || shards > 1)
        return false;
    return !(0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .needsFileList */ .UL)(setup) || setup.full !== undefined || (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .writesReport */ .hB)(setup) || !catalogComplete;
}
function jobsOf({ suite, setup, work, shards }, whole) {
    const rows = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .expandMatrix */ .Eh)(setup.matrix).flatMap((values) => (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .splitEvenly */ .sL)(work, shards).map((checks, index) => ({ values, checks, shard: index + 1 })));
    return rows.map(({ values, checks, shard }, index) => {
        const shownValues = Object.values(values).join(', ');
        return {
            // A suite's name holds no dot, so no id can be another suite's.
            id: rows.length > 1 ? `${suite}.${index + 1}` : suite,
            name: [suite, shards > 1 && `${shard}/${shards}`, shownValues && `(${shownValues})`].filter(Boolean).join(' '),
            suite,
            run: setup.run ?? '',
            full: setup.full,
            junit: setup.junit,
            timeoutMinutes: setup['timeout-minutes'],
            cwd: setup.cwd,
            env: setup.env,
            values,
            checks,
            whole,
            footprints: setup.footprints === false ? false : undefined,
        };
    });
}
/** Packs the checks that must run into jobs: select first, then shard. Pure, like the planner. */
function createDispatch(request) {
    const { plan, stage, why } = request;
    const mode = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .isSufficient */ .$v)(plan.state) ? request.mode : 'full';
    const suites = workOf(request, mode);
    const commands = suites.filter(({ setup }) => setup.job === undefined);
    fitRows(commands);
    const running = new Set(suites.map(({ suite }) => suite));
    const body = {
        schema: _dispatch_js__WEBPACK_IMPORTED_MODULE_6__/* .DISPATCH_SCHEMA */ .VX,
        planId: plan.id,
        commit: plan.change.head,
        stage,
        mode,
        why,
        classes: request.classes ?? [],
        escaped: request.escaped?.length ? request.escaped : undefined,
        suites: Object.fromEntries(Object.keys(request.suites)
            .sort()
            .map((suite) => [suite, running.has(suite)])),
        jobs: commands.flatMap((suite) => jobsOf(suite, runsWhole(suite, mode, plan))),
        workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === undefined ? [] : [{ suite, job, checks: work.map(({ item }) => item) }]),
    };
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)(body);
}
/** A full dispatch with no shards, which each job can make again from its own checkout. */
function createUnshardedDispatch(request) {
    const suites = Object.fromEntries(Object.entries(request.suites).map(([name, setup]) => [name, { ...setup, shards: 1 }]));
    return createDispatch({ ...request, suites, mode: 'full' });
}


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

/***/ 93032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   DR: () => (/* binding */ MAX_STORED_BYTES),
/* harmony export */   Vx: () => (/* binding */ MAX_LEDGER_LINE_LENGTH),
/* harmony export */   XI: () => (/* binding */ MAX_LEDGER_LINES),
/* harmony export */   fq: () => (/* binding */ MAX_STORED_DEPTH),
/* harmony export */   kl: () => (/* binding */ MAX_STORED_VALUES),
/* harmony export */   o9: () => (/* binding */ MAX_ARTIFACT_BYTES),
/* harmony export */   rd: () => (/* binding */ MAX_STORED_FILES)
/* harmony export */ });
// Limits on what Alibi stored and reads back.
const MIB = 2 ** 20;
const MAX_ARTIFACT_BYTES = 64 * MIB;
/** Of the files of one artifact or folder together, and of each of a ledger's. */
const MAX_STORED_BYTES = 256 * MIB;
/** A run of 256 jobs that was tried 50 times has 12,800 results. */
const MAX_STORED_FILES = 20_000;
/** Alibi's own documents go 6 deep. */
const MAX_STORED_DEPTH = 32;
/** A value can take twenty times more memory than text. */
const MAX_STORED_VALUES = 10_000_000;
const MAX_LEDGER_LINES = 500_000;
/** In characters. One event may list every check of a suite. */
const MAX_LEDGER_LINE_LENGTH = 16 * MIB;


/***/ }),

/***/ 36423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ isIntact),
/* harmony export */   v: () => (/* binding */ documentReader)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67169);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98318);





function isIntact(document) {
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)(document).id === document.id;
}
function refuse(message) {
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InvalidEvidenceError */ .nX((0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, _util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_DIAGNOSTIC */ .Z4));
}
function documentReader(schema) {
    return (content, name) => {
        const { value, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseStored */ .Tw)(content);
        if (error !== undefined)
            refuse(`${name} ${error}.`);
        const parsed = (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .t)(schema, value, _json_js__WEBPACK_IMPORTED_MODULE_3__/* .STOP_AT_FIRST_ERROR */ .r2);
        if (parsed.error) {
            const { path, message } = parsed.error;
            refuse([name, (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .formatKeyPath */ .K)(path), message].filter(Boolean).join(': '));
        }
        if (!isIntact(parsed.value))
            refuse(`${name} was altered after it was written.`);
        if ((0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(parsed.value) !== content)
            refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
        return parsed.value;
    };
}


/***/ }),

/***/ 62079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ setHost),
/* harmony export */   Ie: () => (/* binding */ trustingEnv),
/* harmony export */   Vn: () => (/* binding */ fetchEnvs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
// What a workflow's job knows about its checkout, and git does not.




let host;
/** Only the action has a host. On the command line, git's distrust of another user's repository stands. */
function setHost(given) {
    host = given;
}
function configEnv(config) {
    const first = Number(process.env['GIT_CONFIG_COUNT'] ?? 0);
    const entries = Object.entries(config);
    return Object.fromEntries([
        ['GIT_CONFIG_COUNT', String(first + entries.length)],
        ...entries.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${first + index}`, key],
            [`GIT_CONFIG_VALUE_${first + index}`, value],
        ]),
    ]);
}
/** The variables to try a fetch with, in turn. The checkout's own credentials come first, since GitHub refuses two. */
function* fetchEnvs() {
    yield {};
    const credentials = host?.credentials();
    if (credentials)
        yield configEnv(credentials);
}
/**
 * The variables with which git trusts the repository that holds `folder`, if that is the job's own. actions/checkout
 * does the same for its own step alone. It takes a file: older gits ignore `safe.directory` on the command line, and
 * a local clone does not hand that on.
 */
function trustingEnv(folder) {
    if (!host)
        return undefined;
    const workspace = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(host.workspace);
    const steps = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(workspace, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder)).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
    if (steps[0] === '..' || steps[0]?.endsWith(':'))
        return undefined;
    // The repository's top is one of the folders on the way.
    const tops = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([workspace, ...steps.map((_, index) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(workspace, ...steps.slice(0, index + 1)))]);
    const places = tops.flatMap((top) => [top, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, '.git')]);
    const { GIT_CONFIG_GLOBAL: named, XDG_CONFIG_HOME: settings } = process.env;
    const replaced = named ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(settings || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.config'), 'git/config');
    const quoted = (path) => JSON.stringify(path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, '/'));
    const lines = [
        '[include]',
        `path = ${quoted(replaced)}`,
        '[safe]',
        ...places.map((place) => `directory = ${quoted(place)}`),
    ];
    const home = host.scratchFolder();
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, 'git/config');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `${lines.join('\n')}\n`);
    // Git before 2.32 has no GIT_CONFIG_GLOBAL.
    return named === undefined ? { XDG_CONFIG_HOME: home } : { GIT_CONFIG_GLOBAL: file };
}


/***/ }),

/***/ 1318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CHECK_TYPES: () => (/* reexport safe */ _core_plan_input_js__WEBPACK_IMPORTED_MODULE_7__.Tv),
/* harmony export */   ConfigError: () => (/* reexport safe */ _util_errors_js__WEBPACK_IMPORTED_MODULE_6__.xL),
/* harmony export */   INPUT_SCHEMA: () => (/* reexport safe */ _core_plan_input_js__WEBPACK_IMPORTED_MODULE_7__.Zd),
/* harmony export */   InvalidInputError: () => (/* reexport safe */ _util_errors_js__WEBPACK_IMPORTED_MODULE_6__.oC),
/* harmony export */   PLAN_SCHEMA: () => (/* reexport safe */ _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_8__.G0),
/* harmony export */   UserError: () => (/* reexport safe */ _util_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo),
/* harmony export */   canonicalJson: () => (/* reexport safe */ _util_canonical_js__WEBPACK_IMPORTED_MODULE_4__.dj),
/* harmony export */   classify: () => (/* reexport safe */ _core_compare_classify_js__WEBPACK_IMPORTED_MODULE_9__.L),
/* harmony export */   createDispatch: () => (/* reexport safe */ _core_dispatch_dispatcher_js__WEBPACK_IMPORTED_MODULE_5__.D),
/* harmony export */   identityOf: () => (/* reexport safe */ _util_canonical_js__WEBPACK_IMPORTED_MODULE_4__.cu),
/* harmony export */   parseConfig: () => (/* reexport safe */ _config_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseConfig),
/* harmony export */   plan: () => (/* binding */ plan),
/* harmony export */   planRepository: () => (/* binding */ planRepository)
/* harmony export */ });
/* harmony import */ var _app_plan_local_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39572);
/* harmony import */ var _core_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8476);
/* harmony import */ var _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75670);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8331);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30513);
/* harmony import */ var _core_dispatch_dispatcher_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78870);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51096);
/* harmony import */ var _core_plan_input_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83930);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43379);
/* harmony import */ var _core_compare_classify_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52596);










/** Validates an input and plans it. Pure. Throws an `InvalidInputError` that names the place of an error. */
function plan(input) {
    return (0,_core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__/* .createPlan */ .qT)((0,_core_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePlannerInput */ ._S)(input));
}
/** Gathers the evidence for a change in a git checkout, and plans it. */
async function planRepository(options = {}) {
    const { plan: planned, input, untested } = await (0,_app_plan_local_js__WEBPACK_IMPORTED_MODULE_0__/* .planLocally */ .GP)(options);
    return { plan: planned, input, untested };
}


/***/ }),

/***/ 72086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ scratchFolder),
/* harmony export */   I2: () => (/* binding */ makePrivateFolder),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   hV: () => (/* binding */ writeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51096);
/* harmony import */ var _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93032);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17598);






const UNFINISHED = '.unfinished';
function scratchFolder() {
    const parent = process.env['RUNNER_TEMP'] || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(parent, { recursive: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'alibi-'));
}
/** A folder that already holds files is the user's, and keeps its mode. */
function makePrivateFolder(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).uid === process.getuid?.())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o700);
}
/** Each file appears whole or not at all, and only its owner can read it. */
function writeFiles(folder, files) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    for (const [name, content] of Object.entries(files)) {
        if (/[/\\]/.test(name))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${name} is no name for a file in ${folder}.`);
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name + UNFINISHED);
        // A folder that was unpacked from elsewhere may hold a link of this name.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'wx', 0o600);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    }
}
/** The JSON files at the top of a folder. Links are not followed. */
function readFiles(folder) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((item) => item.isFile() && item.name.endsWith('.json'))
        .map(({ name }) => name);
    const refusal = (excess) => new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${folder} holds ${excess}, which no evidence does. Name the folder of one run.`);
    if (names.length > _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_FILES */ .rd)
        throw refusal(`more than ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(_core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_FILES */ .rd, 'JSON file')}`);
    if (names.reduce((bytes, name) => bytes + (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)).size, 0) > _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_BYTES */ .DR)
        throw refusal(`over ${_core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_BYTES */ .DR / _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6} MiB of JSON`);
    return Object.fromEntries(names.sort().map((name) => [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), 'utf8')]));
}


/***/ }),

/***/ 16970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   D8: () => (/* binding */ ensure),
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   IJ: () => (/* binding */ memoizedBy),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   VW: () => (/* binding */ sortedBy),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   Z$: () => (/* binding */ sortedUnique),
/* harmony export */   lH: () => (/* binding */ memoizedByKey),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/** Orders by code unit, so that no result depends on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function sortedBy(items, keyOf) {
    return [...items].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}
function unique(items) {
    return [...new Set(items)];
}
function sortedUnique(items) {
    return unique(items).sort();
}
/** The value under `key`, made on first use. */
function ensure(map, key, make) {
    const known = map.get(key);
    if (known !== undefined || map.has(key))
        return known;
    const made = make();
    map.set(key, made);
    return made;
}
function append(map, key, value) {
    const values = map.get(key);
    if (values)
        values.push(value);
    else
        map.set(key, [value]);
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
}
const idsOf = (items) => items.map(({ id }) => id);
function sumOf(items, valueOf) {
    return items.reduce((total, item) => total + valueOf(item), 0);
}
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
/** Remembers the answer for each text. */
function remembered(make) {
    const known = new Map();
    return (text) => ensure(known, text, () => make(text));
}
/** Remembers each answer for as long as its subject lives. */
function memoizedBy(make) {
    const known = new WeakMap();
    return (subject) => {
        if (!known.has(subject))
            known.set(subject, make(subject));
        return known.get(subject);
    };
}
/** The same for each key that a subject is asked about. */
function memoizedByKey(make) {
    const answersOf = memoizedBy(() => new Map());
    return (subject, key) => ensure(answersOf(subject), typeof key === 'string' ? key : key.join('\0'), () => make(subject, key));
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 51096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   nX: () => (/* binding */ InvalidEvidenceError),
/* harmony export */   oC: () => (/* binding */ InvalidInputError),
/* harmony export */   rR: () => (/* binding */ unlessThrown),
/* harmony export */   xL: () => (/* binding */ ConfigError),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);

/** An error that the user can fix. Its message names the cause and the fix, and is shown with no stack. */
class UserError extends Error {
    name = 'UserError';
}
/** A config that cannot be used. Unlike other errors in planning, it fails the action's step. */
class ConfigError extends UserError {
    name = 'ConfigError';
}
/** A planner input that has no plan. */
class InvalidInputError extends UserError {
    name = 'InvalidInputError';
    state = 'INVALID_INPUT';
}
/** Evidence that is not what it claims to be. */
class InvalidEvidenceError extends UserError {
    name = 'InvalidEvidenceError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The code of a system error, such as ENOENT. */
function errorCode(error) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(error) && typeof error['code'] === 'string' ? error['code'] : undefined;
}
/** Undefined when `action` throws, for a caller to whom the cause makes no difference. */
function attempt(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}
/** Undefined when `work` fails with an error of that class. Any other is thrown. */
function unlessThrown(kind, work) {
    return work.catch((error) => {
        if (error instanceof kind)
            return undefined;
        throw error;
    });
}


/***/ }),

/***/ 91132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ jsonExcess)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const isOpening = (code) => code === 0x5b || code === 0x7b;
const isClosing = (code) => code === 0x5d || code === 0x7d;
/** The limit that the text exceeds, found before parsing, which spends some hundred bytes on each bracket. */
function jsonExcess(text, maxDepth, maxValues = Infinity) {
    let [depth, values, isInString] = [0, 0, false];
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE)
            isInString = !isInString;
        else if (isInString)
            at += code === BACKSLASH ? 1 : 0;
        else if (isClosing(code))
            depth--;
        else if (isOpening(code) && ++depth > maxDepth)
            return `nests more than ${maxDepth} deep`;
        else if (code === COMMA || isOpening(code))
            values++;
    }
    return values > maxValues ? `holds more than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(maxValues, 'value')}` : undefined;
}


/***/ }),

/***/ 1380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ withProgress),
/* harmony export */   g9: () => (/* binding */ showProgressIn),
/* harmony export */   hJ: () => (/* binding */ counter),
/* harmony export */   qB: () => (/* binding */ progress)
/* harmony export */ });
// Planning is mostly synchronous, so no timer fires while it runs. Its long loops say how far they are instead.
const QUIET_MILLISECONDS = 1000;
/** One for the process, since it has one terminal or log. The library sets none. */
let view;
let task;
function showProgressIn(given) {
    view = given;
}
/** Progress is shown only within such a task, and only past its first second. */
async function withProgress(work) {
    if (!view || task)
        return work();
    const own = (task = { showsAt: view.now() + QUIET_MILLISECONDS, isShown: false });
    try {
        return await work();
    }
    finally {
        task = undefined;
        if (own.isShown)
            view?.clear?.();
    }
}
/** It is cheap enough to call for each file. */
function progress(doing, done, total) {
    if (!view || !task)
        return;
    const now = view.now();
    if (now < task.showsAt)
        return;
    task.showsAt = now + view.interval;
    task.isShown = true;
    view.show(total === undefined ? doing : `${doing}: ${done} of ${total}`);
}
/** Gives a function to call before each of `total` items. */
function counter(doing, total) {
    let done = 0;
    return () => progress(doing, done++, total);
}


/***/ }),

/***/ 36030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   tA: () => (/* binding */ toMillisecond),
/* harmony export */   wI: () => (/* binding */ shifted)
/* harmony export */ });
/* oxlint-disable no-restricted-globals -- These convert a given time, and never read the clock. */
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A time some milliseconds later, in the one spelling that sorts as text: 2030-01-31T12:00:00.000Z. */
function shifted(time, milliseconds) {
    return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
    return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
/** Seconds as they are stored. */
function toMillisecond(seconds) {
    return Math.round(seconds * 1000) / 1000;
}


/***/ }),

/***/ 38794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ unreadLanguageOf),
/* harmony export */   v: () => (/* binding */ unreadLanguages)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// Programming languages that no provider reads, so that messages can name them.

const EXTENSIONS = {
    C: 'c',
    'C#': 'cs cshtml razor',
    'C++': 'cc cpp cxx hh hpp hxx',
    Clojure: 'clj cljc cljs',
    CoffeeScript: 'coffee',
    Crystal: 'cr',
    Dart: 'dart',
    Elixir: 'ex exs eex heex',
    Elm: 'elm',
    Erlang: 'erl hrl',
    'F#': 'fs fsi fsx',
    Fortran: 'f90 f95',
    Gleam: 'gleam',
    Haskell: 'hs lhs',
    Julia: 'jl',
    Lua: 'lua',
    Nim: 'nim',
    'Objective-C': 'mm',
    OCaml: 'ml mli',
    Perl: 'pl pm',
    PHP: 'php phtml',
    R: 'r R',
    Ruby: 'rb rake erb haml slim jbuilder gemspec',
    Solidity: 'sol',
    Swift: 'swift',
    Terraform: 'tf',
    'Visual Basic': 'vb',
    Zig: 'zig',
};
const BY_EXTENSION = new Map(Object.entries(EXTENSIONS).flatMap(([name, list]) => list.split(' ').map((extension) => [`.${extension}`, name])));
function unreadLanguageOf(path) {
    return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
}
/** Each with its files among `paths`, the commonest first. */
function unreadLanguages(paths) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, unreadLanguageOf)]
        .flatMap(([language, own]) => (language === undefined ? [] : { language, paths: own }))
        .sort((a, b) => b.paths.length - a.paths.length || (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.language, b.language));
}


/***/ }),

/***/ 17598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Z4: () => (/* binding */ LONGEST_DIAGNOSTIC),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   kp: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** Of a stored line that tells what happened. */
const LONGEST_DIAGNOSTIC = 240;
function plural(count, noun) {
    return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
/** "a, b, c and 4 more". */
function listOf(items, most = 3) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
function clip(text, most) {
    return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}
/** Rounded up, so that no bound looks better than it is. */
function percent(share) {
    return `${Math.ceil(share * 1000 - 1e-6) / 10}%`;
}
function placeOf(path, line) {
    return line === undefined ? path : `${path}:${line}`;
}
/** The known word that `word` is most likely a slip for. */
function closest(word, known) {
    const ranked = known
        .map((candidate) => ({ candidate, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), candidate.toLowerCase()) }))
        .sort((a, b) => a.edits - b.edits);
    const best = ranked[0];
    return best && best.edits <= Math.max(2, Math.floor(word.length / 3)) && best.edits < word.length
        ? best.candidate
        : undefined;
}
/** A sentence that offers the nearest known word, or else lists them. */
function suggest(word, known) {
    const nearest = closest(word, known);
    if (nearest !== undefined)
        return `Did you mean "${nearest}"?`;
    return known.length === 0 ? 'None is defined.' : `Use one of: ${known.slice(0, 20).join(', ')}.`;
}


/***/ })

};
;
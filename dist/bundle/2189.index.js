"use strict";
exports.id = 2189;
exports.ids = [2189,5409];
exports.modules = {

/***/ 15923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ hasFailure),
/* harmony export */   NR: () => (/* binding */ accountFor),
/* harmony export */   TD: () => (/* binding */ showsFailure),
/* harmony export */   VU: () => (/* binding */ joinAccounts),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   wX: () => (/* binding */ asGroup),
/* harmony export */   zc: () => (/* binding */ withUnplacedFailure)
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36030);
// From an exit status and a report to what became of each check.

function showsFailure(report) {
    if (!report)
        return false;
    return report.strayFailures > 0 || [...report.checks.values()].some(({ status }) => status === 'failed');
}
/** An exit status may be lost, as in a pipe, so a failure that the report names is enough. */
function verdictOf(didSucceed, report) {
    return didSucceed && !showsFailure(report) ? 'passed' : 'failed';
}
function hasFailure({ checks, groups }) {
    return groups.length > 0 || checks.some(({ status }) => status === 'failed');
}
function asGroup(ids, retry) {
    const [only] = ids;
    if (only !== undefined && ids.length === 1)
        return { checks: [{ id: only, status: 'failed', retry }], groups: [] };
    return { checks: ids.map((id) => ({ id, status: 'unknown' })), groups: [{ checks: [...ids], retry }] };
}
/**
 * A report divides the verdict among the checks. `shown` is absent when no report was asked
 * for. A failure that the report does not place stays with the whole group, whatever else the report says.
 */
function accountFor(ids, verdict, shown, seconds) {
    const own = ids.length === 1 ? seconds : undefined;
    const checks = ids.map((id) => {
        const entry = shown?.get(id);
        if (!entry)
            return { id, status: shown ? 'not-run' : 'passed', seconds: shown ? undefined : own };
        const { status, flaky, tests, failures, failedTests } = entry;
        return {
            id,
            tests,
            failures,
            status,
            flaky: flaky || undefined,
            seconds: own ?? (entry.seconds === undefined ? undefined : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .toMillisecond */ .tA)(entry.seconds)),
            failedTests: failedTests?.length ? failedTests : undefined,
        };
    });
    if (verdict === 'passed' || checks.some(({ status }) => status === 'failed'))
        return { checks, groups: [] };
    return asGroup(ids);
}
/** Adds a failure that the report shows and puts in no check: it lies among those that did not fail by name. */
function withUnplacedFailure(account) {
    const suspects = account.checks.filter(({ status }) => status !== 'failed').map(({ id }) => id);
    if (account.groups.length > 0 || suspects.length === 0)
        return account;
    const checks = account.checks.map((check) => check.status === 'failed' ? check : { id: check.id, status: 'unknown' });
    return { checks, groups: [{ checks: suspects }] };
}
function joinAccounts(accounts) {
    return { checks: accounts.flatMap(({ checks }) => checks), groups: accounts.flatMap(({ groups }) => groups) };
}


/***/ }),

/***/ 85060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ historiesOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98592);
// Sorts a run's results by job and attempt, and sets aside those that do not belong to it.


function historiesOf(dispatch, results, context) {
    const expectedJobs = new Map((0,_bindings_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedJobsOf */ .k$)(dispatch).map((expected) => [expected.id, expected]));
    // An earlier attempt may have had a plan of its own, of which its results say nothing here.
    const current = results.filter(({ attempt, dispatchId }) => attempt >= context.planAttempt || dispatchId === dispatch.id);
    const checked = current.map((result) => ({
        result,
        problems: (0,_bindings_js__WEBPACK_IMPORTED_MODULE_0__/* .resultProblems */ .G)(result, dispatch, expectedJobs.get(result.job)),
    }));
    const repeats = [
        ...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`),
    ].filter(([, { length }]) => length > 1);
    const byJob = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result), ({ job }) => job);
    const histories = [...expectedJobs.values()].map((expected) => {
        const attempts = (byJob.get(expected.id) ?? []).sort((a, b) => a.attempt - b.attempt);
        const newest = Math.max(context.planAttempt, ...current.filter(({ job }) => job === expected.id).map(({ attempt }) => attempt));
        return { expected, attempts, latest: attempts.findLast(({ attempt }) => attempt === newest) };
    });
    return {
        histories,
        problems: [...checked.flatMap(({ problems }) => problems), ...repeats.map(([problem]) => problem)],
    };
}


/***/ }),

/***/ 98592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ resultProblems),
/* harmony export */   hJ: () => (/* binding */ bindingOf),
/* harmony export */   k$: () => (/* binding */ expectedJobsOf),
/* harmony export */   v6: () => (/* binding */ dispatchProblems)
/* harmony export */ });
/* harmony import */ var _dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64733);
/* harmony import */ var _stored_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36423);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15923);




function expectedJobsOf({ jobs, workflowJobs }) {
    return [
        ...jobs.map((job) => ({ ...job, divisible: (0,_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isDivisible */ .aW)(job) })),
        ...workflowJobs.map(({ suite, checks }) => ({ id: suite, name: suite, suite, checks, divisible: false })),
    ];
}
function bindingOf(dispatch, job, attempt) {
    return { planId: dispatch.planId, dispatchId: dispatch.id, commit: dispatch.commit, job, attempt };
}
function dispatchProblems(plan, dispatch) {
    const planned = new Set([...plan.selected, ...plan.skipped].map(({ id }) => id));
    const dispatched = new Set(expectedJobsOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const owed = dispatch.mode === 'full' ? [...planned] : plan.selected.map(({ id }) => id);
    const [lost, foreign] = [owed.filter((id) => !dispatched.has(id)), [...dispatched].filter((id) => !planned.has(id))];
    return [
        !(0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .k)(plan) && 'The plan does not match its id.',
        !(0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .k)(dispatch) && 'The dispatch does not match its id.',
        dispatch.planId !== plan.id && 'The dispatch belongs to another plan.',
        dispatch.commit !== plan.change.head && 'The dispatch belongs to another commit.',
        lost.length > 0 && `The dispatch leaves out ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(lost)}.`,
        foreign.length > 0 && `The dispatch holds ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(foreign)}, which the plan does not.`,
    ].filter((problem) => problem !== false);
}
function resultProblems(result, dispatch, expected) {
    const declared = new Set(expected?.checks.map(({ id }) => id));
    const shown = new Set(result.checks.map(({ id }) => id));
    const undeclared = [...shown, ...result.groups.flatMap(({ checks }) => checks)].filter((id) => !declared.has(id));
    const missing = result.state === 'complete' ? [...declared].filter((id) => !shown.has(id)) : [];
    return [
        !(0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .k)(result) && 'does not match its id',
        result.planId !== dispatch.planId && 'belongs to another plan',
        result.dispatchId !== dispatch.id && 'belongs to another dispatch',
        result.commit !== dispatch.commit && 'belongs to another commit',
        !expected && 'belongs to no dispatched job',
        shown.size < result.checks.length && 'repeats a check',
        expected !== undefined && undeclared.length > 0 && `holds ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(undeclared)}, which the job was not given`,
        missing.length > 0 && `leaves out ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(missing)}`,
        (result.state === 'complete') !== (result.verdict !== undefined) && 'has a state and a verdict that disagree',
        result.verdict === 'failed' && !(0,_account_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFailure */ .F3)(result) && 'failed, and shows no failure',
    ].flatMap((problem) => (problem === false ? [] : [`The result of ${result.job} ${problem}.`]));
}


/***/ }),

/***/ 52596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify),
/* harmony export */   l: () => (/* binding */ FIRST_ATTEMPT)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36030);
/* harmony import */ var _attempts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85060);
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98592);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97865);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62686);
/* harmony import */ var _sides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57572);








const FIRST_ATTEMPT = { planAttempt: 1, lostAttempts: false, failingOnBase: [], unreadable: [] };
function summaryOf({ expected: { id, name }, latest }) {
    return { id, name, status: latest === undefined ? 'missing' : (latest.verdict ?? 'interrupted') };
}
function outcomeOf(problems, failures, isConclusive) {
    if (problems.length > 0)
        return 'ERROR';
    if (failures.some(_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .isMiss */ .Je))
        return 'SELECTION_MISS';
    return isConclusive ? 'NO_SELECTION_MISS' : 'INDETERMINATE_FULL_RUN_INCOMPLETE';
}
/** Compares what ran with what was planned. Pure, and the same for results in any order. */
function classify(plan, dispatch, results, context = FIRST_ATTEMPT) {
    const { histories, problems: invalidResults } = (0,_attempts_js__WEBPACK_IMPORTED_MODULE_2__/* .historiesOf */ .u)(dispatch, results, context);
    const problems = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedUnique */ .Z$)([...(0,_bindings_js__WEBPACK_IMPORTED_MODULE_3__/* .dispatchProblems */ .v6)(plan, dispatch), ...invalidResults, ...context.unreadable]);
    const targeted = (0,_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .wouldRun */ .T)(plan, dispatch);
    const failures = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedBy */ .VW)(histories.flatMap((history) => (0,_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .failuresOf */ .d)(history, plan, targeted, context)), ({ checks, job }) => `${checks[0]} ${job}`);
    const jobs = histories.map(summaryOf);
    const checks = histories.flatMap(({ latest }) => latest?.checks ?? []);
    const idsWhere = (accept) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedUnique */ .Z$)(checks.filter(accept).map(({ id }) => id));
    const notRun = idsWhere(({ status }) => status === 'not-run');
    const isUnplaced = failures.some(({ planned, relevance }) => planned === 'mixed' && relevance.relevant);
    const complete = dispatch.mode === 'full' &&
        notRun.length === 0 &&
        jobs.every(({ status }) => status === 'passed' || status === 'failed');
    const isConclusive = complete && !isUnplaced;
    const durations = new Map();
    for (const { id, seconds } of checks)
        if (seconds !== undefined)
            durations.set(id, (durations.get(id) ?? 0) + seconds);
    const spared = plan.skipped.filter(({ id }) => !targeted.has(id));
    const sparedSeconds = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sumOf */ .XN)(spared, ({ id }) => durations.get(id) ?? Number.NaN);
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        schema: _observation_js__WEBPACK_IMPORTED_MODULE_5__/* .OBSERVATION_SCHEMA */ .nj,
        outcome: outcomeOf(problems, failures, isConclusive),
        planId: plan.id,
        dispatchId: dispatch.id,
        commit: dispatch.commit,
        identities: plan.identities,
        stage: dispatch.stage,
        mode: dispatch.mode,
        context,
        complete,
        trial: isConclusive && problems.length === 0 && !context.lostAttempts && spared.length > 0,
        predicted: { selected: plan.selected.map(({ id }) => id), skipped: plan.skipped.map(({ id }) => id) },
        spared: { checks: spared.length, seconds: Number.isNaN(sparedSeconds) ? undefined : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .toMillisecond */ .tA)(sparedSeconds) },
        executed: idsWhere(({ status }) => status !== 'not-run' && status !== 'skipped'),
        notRun,
        flaky: idsWhere(({ flaky }) => flaky),
        uncatalogued: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedUnique */ .Z$)(histories.flatMap(({ latest }) => latest?.uncatalogued ?? [])),
        failures,
        jobs,
        problems,
        durations: Object.fromEntries(durations),
    });
}


/***/ }),

/***/ 97865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ failuresOf),
/* harmony export */   x: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43379);
// A job's failures: on which side of the plan each lies, and whether anything excuses it.

function failuresIn({ checks, groups }) {
    const named = checks.filter(({ status }) => status === 'failed');
    return [...named.map(({ id, retry, failedTests }) => ({ checks: [id], retry, tests: failedTests })), ...groups];
}
/** A failure in no check has passed only when the whole job has. */
function passesIn({ state, verdict, checks }) {
    const passed = new Set(checks.filter(({ status }) => status === 'passed').map(({ id }) => id));
    return (ids) => state === 'complete' && (ids.length === 0 ? verdict === 'passed' : ids.every((id) => passed.has(id)));
}
function sourceOf({ checks, retry }, later, failingOnBase) {
    if (retry === 'passed')
        return 'retry';
    if (later.some((passes) => passes(checks)))
        return 're-run';
    return checks.length > 0 && checks.every((id) => failingOnBase.has(id)) ? 'base' : 'default';
}
/** `targeted` are the checks that a targeted run would run. Of a failure in several attempts, the last stands. */
function failuresOf({ expected, attempts }, plan, targeted, context) {
    // A test that the catalog lacks runs only when its suite runs whole.
    const runsWhole = !(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isSufficient */ .$v)(plan.state) ||
        expected.checks.length === 0 ||
        (!expected.divisible && expected.checks.some(({ id }) => targeted.has(id)));
    const sideOf = (checks) => {
        if (checks.length === 0)
            return runsWhole ? 'selected' : 'skipped';
        if (checks.every((id) => targeted.has(id)))
            return 'selected';
        return checks.some((id) => targeted.has(id)) ? 'mixed' : 'skipped';
    };
    const failingOnBase = new Set(context.failingOnBase);
    const passes = attempts.map(passesIn);
    const found = new Map();
    attempts.forEach((result, index) => {
        for (const failure of failuresIn(result)) {
            const { checks, tests } = failure;
            const source = sourceOf(failure, passes.slice(index + 1), failingOnBase);
            const relevance = { relevant: source === 'default', source };
            found.set(JSON.stringify(checks), { job: expected.id, checks, planned: sideOf(checks), relevance, tests });
        }
    });
    return [...found.values()];
}


/***/ }),

/***/ 57572:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ sidesOf),
/* harmony export */   T: () => (/* binding */ wouldRun)
/* harmony export */ });
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98592);

/** The selected checks that no merged change skipped, and those that cannot be parted from them. */
function wouldRun(plan, dispatch) {
    const selected = new Set(plan.selected.map(({ id }) => id));
    for (const id of dispatch.escaped ?? [])
        selected.delete(id);
    const inseparable = (0,_bindings_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedJobsOf */ .k$)(dispatch).filter(({ divisible, checks }) => !divisible && checks.some(({ id }) => selected.has(id)));
    return new Set([...selected, ...inseparable.flatMap(({ checks }) => checks.map(({ id }) => id))]);
}
/** It runs whatever the graph says: it was edited, is failing, is required, or its dependencies are not known. */
const isCertain = ({ reasons }) => reasons.some(({ code }) => code !== 'reached');
function sidesOf(plan, dispatch) {
    const targeted = wouldRun(plan, dispatch);
    if (dispatch.mode !== 'full' || plan.skipped.every(({ id }) => targeted.has(id)))
        return { targeted, missable: new Set() };
    const certain = new Set(plan.selected.filter(isCertain).map(({ id }) => id));
    const missable = (0,_bindings_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedJobsOf */ .k$)(dispatch).flatMap(({ divisible, checks }) => {
        const ids = checks.map(({ id }) => id).filter((id) => targeted.has(id));
        const uncertain = ids.filter((id) => !certain.has(id));
        return divisible || uncertain.length === ids.length ? uncertain : [];
    });
    return { targeted, missable: new Set(missable) };
}


/***/ }),

/***/ 5757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ RISKS),
/* harmony export */   VX: () => (/* binding */ DISPATCH_SCHEMA),
/* harmony export */   an: () => (/* binding */ STAGES)
/* harmony export */ });
// What will really run, declared before it runs. docs/formats.md describes it.
const DISPATCH_SCHEMA = 'alibi.dispatch/1';
const STAGES = ['observe', 'shadow', 'trusted-bounded', 'trusted-policy'];
const RISKS = ['low', 'normal', 'critical'];


/***/ }),

/***/ 64733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ usesPlaceholder),
/* harmony export */   UL: () => (/* binding */ needsFileList),
/* harmony export */   Yb: () => (/* binding */ EACH_PACKAGE_FOLDER),
/* harmony export */   aW: () => (/* binding */ isDivisible),
/* harmony export */   hB: () => (/* binding */ writesReport),
/* harmony export */   j_: () => (/* binding */ PLACEHOLDER_PATTERN),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   ns: () => (/* binding */ openQuote)
/* harmony export */ });
const PLACEHOLDERS = ['files', 'junit', 'reporters', 'package', 'path'];
/** `{files}` and its kin, but not the shell's `${files}`. */
const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');
/** As a suite's `cwd`: the command runs once in each package that has checks to run. */
const EACH_PACKAGE_FOLDER = '{package}';
/** Whether the command can be told which of the suite's checks to run. */
function isDivisible({ run = '', cwd }) {
    return (cwd === EACH_PACKAGE_FOLDER || ['files', 'package', 'path'].some((word) => usesPlaceholder(run, word)));
}
function usesPlaceholder(command, placeholder) {
    return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}
const LOOP = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/;
const INTERPRETER = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/;
/** Whether the files go to a loop or an interpreter, which find none by themselves. Any other program may. */
function needsFileList({ run = '' }) {
    return LOOP.test(run) || INTERPRETER.test(run);
}
/** Whether the command is expected to leave a JUnit report. */
function writesReport({ run = '', env, junit }) {
    const asks = (text) => usesPlaceholder(text, 'junit') || usesPlaceholder(text, 'reporters');
    return junit !== undefined || [run, ...Object.values(env ?? {})].some(asks);
}
/** The quote that is open at the end of `text`, and where it opened. cmd.exe knows only double quotes. */
function openQuote(text, shell = 'sh') {
    const tokens = shell === 'cmd' ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.?|[^"\\])*("|$)/gs;
    const last = [...text.matchAll(tokens)].at(-1);
    return last && (last[1] ?? last[2]) === '' ? { quote: last[0].charAt(0), at: last.index } : undefined;
}


/***/ }),

/***/ 8476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   SQ: () => (/* binding */ boundarySchema),
/* harmony export */   WV: () => (/* binding */ providersSchema),
/* harmony export */   _S: () => (/* binding */ parsePlannerInput),
/* harmony export */   s1: () => (/* binding */ gapSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38816);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
/* harmony import */ var _util_formats_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67169);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83930);





const PATH_FORM = 'must be a path from the repository root, with "/" and no "." or ".." parts.';
const word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(word);
const line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const path = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine(_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og, PATH_FORM);
const globs = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine((glob) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(glob.replace(/^!/, '')), PATH_FORM));
const phase = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['static', 'runtime']);
const uses = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    to: word,
    kind: word,
    line: line.optional(),
    phase: phase.optional(),
    direct: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
}));
const gapSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ code: word, detail: word, path: word.optional(), fix: word.optional() });
const gaps = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(gapSchema);
const changedPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    path,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['added', 'modified', 'deleted']),
    edit: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .EDIT_KINDS */ .hW).optional(),
    regions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ start: line, end: line }).refine(({ start, end }) => start <= end, 'ends before it starts.'))
        .optional(),
    risk: words.optional(),
    owners: words.optional(),
});
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ base: word.nullable(), head: word, paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(changedPath) });
const providersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ id: word, version: word }));
const node = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word.refine((id) => !(0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(id) || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(id), `must begin with "//", or else ${PATH_FORM}`),
    label: word.optional(),
    paths: globs.optional(),
    accounts: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    doubt: word.optional(),
    uses,
});
const boundarySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    path,
    line: line.optional(),
    kind: word,
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['open', 'assumed', 'declared']),
    detail: word,
});
const check = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    suite: word,
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECK_TYPES */ .Tv),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine((value) => value === '.' || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(value), PATH_FORM)
        .optional(),
    tags: words.optional(),
    phase: phase.optional(),
    onlyRuns: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    uses,
});
const rule = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        paths: globs.min(1).optional(),
        components: words.min(1).optional(),
        risk: words.min(1).optional(),
        owners: words.min(1).optional(),
    }),
    require: words.optional(),
    full: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    invalidate: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0);
const passes = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    held: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        check: word,
        code: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .PASS_CODES */ .VW),
        commit: word,
        isEdited: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        footprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ functions: count, files: count }).optional(),
    })),
    touched: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ check: word, path, line: line.optional(), detail: word })),
});
const inputSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUT_SCHEMA */ .Zd),
    change: changeSchema,
    providers: providersSchema,
    graph: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        gaps: gaps.optional(),
        nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(node),
        components: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ id: word, paths: globs, risk: words.optional(), declared: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() })),
        boundaries: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(boundarySchema),
    }),
    catalog: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), gaps: gaps.optional(), checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(check) }),
    assessments: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ check: word, status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETENESS */ .FQ), providers: words, boundaries: words.optional() })),
    policy: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ inert: globs, rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rule) }),
    failing: words,
    passes: passes.optional(),
});
/** Checks the shape of an input that was made elsewhere. The planner itself checks its references. */
function parsePlannerInput(value) {
    const result = (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .t)(inputSchema, value);
    if (!result.error)
        return result.value;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InvalidInputError */ .oC(`${(0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .formatKeyPath */ .K)(result.error.path) || 'input'}: ${result.error.message}`);
}


/***/ })

};
;
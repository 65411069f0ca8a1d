export const id = 2;
export const ids = [2];
export const modules = {

/***/ 28786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postStep: () => (/* binding */ postStep),
/* harmony export */   recordCommand: () => (/* binding */ recordCommand),
/* harmony export */   runCommand: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77094);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _app_run_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92289);
/* harmony import */ var _app_workflow_job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28543);
/* harmony import */ var _config_minutes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37512);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8005);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28204);
/* harmony import */ var _github_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15531);
/* harmony import */ var _record_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57023);
/* harmony import */ var _render_results_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11621);
/* harmony import */ var _store_artifacts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54383);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93578);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(75987);
// The `run` and `record` commands, and the post step that uploads what they leave.














function handOver(handover) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_9__/* .scratchFolder */ .$B)(), 'handover');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, JSON.stringify(handover));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ('handover', path);
}
async function runCommand() {
    const row = (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readRow */ .zK)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('row'));
    const timeoutMinutes = (0,_config_minutes_js__WEBPACK_IMPORTED_MODULE_12__/* .parseMinutes */ .l)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('timeout-minutes') || undefined, 'The input `timeout-minutes`');
    const checkout = await (0,_app_workflow_job_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectCheckout */ .dX)((0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .checkoutFolder */ .Dv)());
    const planned = row.job ? undefined : await (0,_app_workflow_job_js__WEBPACK_IMPORTED_MODULE_4__/* .openJob */ .Iv)(row.id, row.artifact, (0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runAttempt */ .Tm)(), checkout);
    const job = row.job ?? planned?.dispatch.jobs.find(({ id }) => id === row.id);
    if (!job)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .yo(`The suite ${row.id} has no command. Use \`command: record\` for it.`);
    if (planned)
        handOver({ filing: planned.filing });
    if (planned && planned.filing.binding.commit !== planned.dispatch.commit) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R8)('This job checked out another commit than the plan did, so its result will be refused. Give both the same checkout.');
    }
    const result = await (0,_record_process_js__WEBPACK_IMPORTED_MODULE_7__/* .catchingSignals */ .f)((stop) => (0,_app_run_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b5)({ job, checkout, planned, timeoutMinutes, stdout: 1, stop, announce: _log_js__WEBPACK_IMPORTED_MODULE_11__/* .info */ .pq }));
    for (const note of planned ? (0,_render_results_js__WEBPACK_IMPORTED_MODULE_8__/* .jobNotes */ .XB)(result) : [])
        (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R8)(note);
    if (result.verdict !== 'passed')
        (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .fail */ .fJ)(`${job.name} ${(0,_render_results_js__WEBPACK_IMPORTED_MODULE_8__/* .describeEnding */ .be)(result)}.`);
}
async function recordCommand() {
    const suite = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('suite');
    const row = suite ? { id: suite, artifact: undefined, job: undefined } : (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readRow */ .zK)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('row'));
    if (row.job)
        return;
    try {
        const { filing, duty } = await (0,_app_workflow_job_js__WEBPACK_IMPORTED_MODULE_4__/* .openJob */ .Iv)(row.id, row.artifact, (0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runAttempt */ .Tm)(), await (0,_app_workflow_job_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectCheckout */ .dX)((0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .checkoutFolder */ .Dv)()));
        (0,_app_run_job_js__WEBPACK_IMPORTED_MODULE_3__/* .fileResult */ .yH)(filing, { source: 'record', state: 'running', checks: [], groups: [] });
        handOver({ filing, checks: duty.checks });
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R8)(`This job cannot be recorded: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .bD)(error)}`);
    }
}
/** Bookkeeping never fails a job. A result that is not uploaded is missed by the gate. */
async function postStep(handoverPath) {
    try {
        const { filing, checks } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(handoverPath, 'utf8'));
        if (checks) {
            const outcome = _github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .outcomeSchema */ .Ws.safeParse(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('outcome')).data;
            if (outcome === undefined)
                (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R8)(`The input \`outcome\` must be one of ${_github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .outcomeSchema */ .Ws.options.join(', ')}.`);
            else
                await (0,_app_workflow_job_js__WEBPACK_IMPORTED_MODULE_4__/* .fileOutcome */ .pM)(filing, checks, outcome, _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getMultilineInput */ .q3('junit').map(_core_glob_js__WEBPACK_IMPORTED_MODULE_5__/* .tidyGlob */ .$o), (0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .checkoutFolder */ .Dv)());
        }
        await (0,_app_workflow_job_js__WEBPACK_IMPORTED_MODULE_4__/* .uploadResult */ .Fi)(filing);
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R8)(`The job's result could not be uploaded: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 15677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/** Text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
function decodeText(bytes) {
    const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
    return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}
/** The 1-based line at each offset. Quick when offsets are asked for in rising order. */
function lineCounter(text) {
    let line = 1;
    let lineStart = 0;
    return (offset) => {
        if (offset < lineStart)
            [line, lineStart] = [1, 0];
        for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
            line++;
            lineStart = end + 1;
        }
        return line;
    };
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ 15729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);



/** Git ran and refused. */
class GitError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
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
function startError(error) {
    const missing = 'code' in error && error.code === 'ENOENT';
    return missing ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.') : error;
}
/** The one way that Alibi runs git: argument arrays, no prompts, and a failure is always an error. */
class Git {
    root;
    gitFolder;
    env;
    constructor(root, gitFolder, env) {
        this.root = root;
        this.gitFolder = gitFolder;
        this.env = { ...env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'Never', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
    }
    /** The repository that holds `folder`. */
    static async open(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The folder ${folder} does not exist. Check its name.`);
        try {
            const answer = await new Git(folder, '', process.env).text([
                'rev-parse',
                '--absolute-git-dir',
                '--show-toplevel',
            ]);
            const [gitFolder = '', root = ''] = answer.split('\n');
            return new Git(root, gitFolder, process.env);
        }
        catch (error) {
            if (!(error instanceof GitError))
                throw error;
            if (error.stderr.includes('safe.directory')) {
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
            }
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
        }
    }
    withEnv(env) {
        return new Git(this.root, this.gitFolder, { ...this.env, ...env });
    }
    /** Hands over the output as it comes, so that git and the caller work at once. */
    stream(args, onData, options = {}) {
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: this.root, env: { ...this.env, ...options.env } });
            const timer = options.timeoutMs === undefined ? undefined : setTimeout(() => child.kill(), options.timeoutMs);
            let stderr = '';
            child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
            child.stdout.on('data', (chunk) => {
                try {
                    onData(chunk);
                }
                catch (error) {
                    child.stdout.destroy();
                    reject(error);
                }
            });
            // Git may exit before it has read its input; its status tells why.
            child.stdin.on('error', () => { }).end(options.input);
            child.on('error', (error) => reject(startError(error)));
            child.on('exit', () => clearTimeout(timer));
            child.on('close', (status) => (status === 0 ? resolve() : reject(new GitError(args, status, stderr))));
        });
    }
    async output(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks).toString();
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
    bytesSync(args) {
        const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, { cwd: this.root, env: this.env, maxBuffer: Infinity });
        if (result.error)
            throw startError(result.error);
        if (result.status !== 0)
            throw new GitError(args, result.status, result.stderr.toString());
        return result.stdout;
    }
}


/***/ }),

/***/ 15531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mu: () => (/* binding */ readNeeds),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   zK: () => (/* binding */ readRow)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38816);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);
/* harmony import */ var _core_shadow_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31638);
// The JSON that a workflow hands to the action.



const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['success', 'failure', 'cancelled', 'skipped']);
const needsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ result: outcomeSchema, outputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish() }));
const rowSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), artifact: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), job: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() });
function parse(schema, json, message) {
    try {
        return schema.parse(JSON.parse(json));
    }
    catch {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(message);
    }
}
function readNeeds(json) {
    const needs = parse(needsSchema, json, 'The input `needs` is missing or not valid. Set it to ${{ toJSON(needs) }}.');
    return new Map(Object.entries(needs).map(([id, { result, outputs }]) => [id, { result, outputs: outputs ?? {} }]));
}
/** A matrix row names its job in the plan's artifact, or else holds it. */
function readRow(json) {
    const message = "This job has no row of Alibi's matrix. Set its strategy.matrix to ${{ fromJSON(needs.plan.outputs.matrix) }}.";
    const { id, artifact, job } = parse(rowSchema, json, message);
    if (artifact === undefined && job === undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(message);
    return { id, artifact, job: job === undefined ? undefined : parse(_core_shadow_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .jobSchema */ .jQ, job, message) };
}


/***/ }),

/***/ 27657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ht: () => (/* binding */ describeTime),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Xk: () => (/* binding */ STATE_PHRASES),
/* harmony export */   m_: () => (/* binding */ shortId),
/* harmony export */   w1: () => (/* binding */ shownAction),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var _core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43000);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93265);


const STATE_PHRASES = {
    SUFFICIENT_TARGETED: 'The impact of this change is known.',
    SUFFICIENT_BROADENED: 'The impact of this change is known, and policy added checks.',
    FULL_VERIFICATION_REQUIRED: 'This change needs a full run.',
    INSUFFICIENT_EVIDENCE: 'Everything is needed, and even that may not verify this change.',
};
/** "41 of 312 unit checks needed": the first type alone, since unlike types are never summed. */
function headline(plan) {
    const [first] = (0,_core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    return first
        ? `${first.selected.toLocaleString('en-US')} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(first.available, `${first.type} check`)} needed`
        : 'no checks found';
}
function shortId(id) {
    return id.slice(0, 7);
}
function describeTally({ trials, injected = 0, misses, bound }) {
    return trials === 0
        ? 'none'
        : `${misses} of ${trials} missed, bound ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(bound)}${injected > 0 ? ` (${injected} injected)` : ''}`;
}
function describeTime(time) {
    return `${time.slice(0, 16).replace(/[^\d:-]/g, ' ')} UTC`;
}
/** A pull request, branch or commit. */
function shownPlace(where) {
    return where.replace(/^branch\//, '').replace(/^(commit\/)(?:.*:)?(\w{7})\w*$/, '$1$2');
}
/** Quarantined text is left out wherever an agent may read it unawares. */
function shownAction({ action, quarantine }) {
    return quarantine ? 'Its text is quarantined. `alibi ledger read` shows it.' : action;
}


/***/ }),

/***/ 11621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ planVerdict),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   XB: () => (/* binding */ jobNotes),
/* harmony export */   ZH: () => (/* binding */ runVerdict),
/* harmony export */   be: () => (/* binding */ describeEnding),
/* harmony export */   fQ: () => (/* binding */ failureSubject),
/* harmony export */   iV: () => (/* binding */ runHeadline),
/* harmony export */   k_: () => (/* binding */ openFailures)
/* harmony export */ });
/* unused harmony export duration */
/* harmony import */ var _core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59175);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93265);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27657);



const INTERRUPTIONS = {
    signal: 'was stopped by a signal',
    timeout: 'ran out of time',
    'could-not-start': 'could not start; check that its command and folder exist',
    cancelled: 'was cancelled',
    skipped: 'was skipped',
};
const EXCUSES = {
    default: undefined,
    retry: 'passed on a retry',
    're-run': 'passed on a re-run',
    base: 'already failing on the base',
};
const FULL_RUNS = {
    observe: 'Observing',
    shadow: 'Shadow mode',
    'trusted-bounded': 'A full run',
    'trusted-policy': 'A full run',
};
function duration(seconds) {
    return seconds >= 90
        ? `${Math.round(seconds / 60)} min`
        : seconds >= 10
            ? `${Math.round(seconds)} s`
            : `${seconds.toFixed(1)} s`;
}
function describeEnding({ verdict, interruption, seconds }) {
    return verdict ? `${verdict} in ${duration(seconds ?? 0)}` : INTERRUPTIONS[interruption ?? 'signal'];
}
/** What a job's result shows that its exit status does not. */
function jobNotes({ checks, reportProblem, uncatalogued, dirtyBefore = [], dirtyAfter = [], }) {
    const notRun = checks.filter(({ status }) => status === 'not-run').map(({ id }) => id);
    const edited = dirtyAfter.filter((path) => !dirtyBefore.includes(path));
    return [
        reportProblem,
        notRun.length > 0 && `The report does not show ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(notRun)}.`,
        uncatalogued && `The runner found ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(uncatalogued)}, which the catalog lacks.`,
        edited.length > 0 && `The job changed the tracked files ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(edited)}.`,
    ].filter((note) => typeof note === 'string');
}
function failureSubject({ checks, job }) {
    return checks.length === 1
        ? (checks[0] ?? '')
        : checks.length === 0
            ? `A test of ${job} that the catalog lacks`
            : `One of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(checks.length, 'check')} of ${job}`;
}
function planVerdict(failure) {
    const excuse = EXCUSES[failure.relevance.source];
    return (excuse ??
        { selected: 'the plan selected it', skipped: 'the plan would have skipped it', mixed: 'no report says which' }[failure.planned]);
}
function describeFailure(failure) {
    return `${failureSubject(failure)} failed${failure.tests ? ` (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(failure.tests)})` : ''}: ${planVerdict(failure)}.`;
}
function distinct(failures) {
    return new Set(failures.map(({ checks, job }) => (checks.length === 1 ? checks[0] : `${job} ${checks[0]}`))).size;
}
/** Failures that the latest attempt still shows. */
function openFailures({ failures }) {
    return failures
        .filter(({ relevance }) => relevance.source !== 're-run')
        .sort((a, b) => Number((0,_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J)(b)) - Number((0,_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J)(a)));
}
function runHeadline(plan, observation, passed) {
    const misses = distinct(observation.failures.filter(_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J));
    const failed = distinct(openFailures(observation));
    const status = misses > 0
        ? `selection miss · ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(misses, 'skipped check')} failed`
        : failed > 0
            ? `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(failed, 'check')} failed`
            : !passed
                ? 'not verified'
                : observation.jobs.length === 0
                    ? 'nothing to run'
                    : 'passed';
    return `${status} · ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(plan)}`;
}
function saving(seconds = 0) {
    return seconds >= 1 ? ` saved about ${duration(seconds)} (estimate)` : '';
}
/** What the run says of the plan, in a sentence or two. */
function runVerdict(observation, savedSeconds = 0) {
    const { outcome, mode, stage, complete, spared, failures } = observation;
    if (outcome === 'ERROR')
        return "This run's evidence does not hold together, so it says nothing of the plan.";
    if (mode === 'targeted')
        return `Only the selected checks ran${savedSeconds >= 1 ? `, which${saving(savedSeconds)}` : ''}.`;
    const opening = `${FULL_RUNS[stage]}: ${complete ? 'everything ran' : 'not everything ran'}.`;
    const relevant = distinct(failures.filter(({ relevance }) => relevance.relevant));
    const saved = saving(observation.trial ? spared.seconds : 0);
    if (outcome === 'SELECTION_MISS')
        return `${opening} A targeted run would have missed ${distinct(failures.filter(_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J)) > 1 ? 'these failures' : 'a failure'}.`;
    if (outcome !== 'NO_SELECTION_MISS')
        return `${opening} ${complete ? 'No report says which check failed' : 'The run is incomplete'}, so it neither confirms nor refutes the plan.`;
    if (spared.checks === 0)
        return `${opening} A targeted run would have run it all too.`;
    if (relevant > 0)
        return `${opening} The plan would have caught ${relevant > 1 ? 'these failures' : 'this failure'}${saved && `, and${saved}`}.`;
    return `${opening} The plan would have missed nothing${saved && `, and${saved}`}.`;
}


/***/ })

};

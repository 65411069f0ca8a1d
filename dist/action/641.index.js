export const id = 641;
export const ids = [641];
export const modules = {

/***/ 56330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ gateFaults),
/* harmony export */   f: () => (/* binding */ jobFaults)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93265);
// The one required check. It goes by what ran, never by the plan's merits: a miss fails it only as a failed job.

const ENDINGS = { failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
const DROPPED = 'GitHub drops an output that holds a secret; or the job does not list it under `outputs`.';
/** Why the jobs that Alibi dispatched do not all count as passed. */
function jobFaults({ jobs, mode, notRun }) {
    const endings = { failed: 'failed', interrupted: 'did not run to its end', missing: 'left no usable result' };
    return [
        ...jobs.flatMap(({ name, status }) => (status === 'passed' ? [] : [`The job ${name} ${endings[status]}.`])),
        ...(mode === 'targeted' && notRun.length > 0 ? [`${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(notRun)} had to run, and did not.`] : []),
    ];
}
/** With no evidence to say what had to run, a skipped job needs the plan's outputs as its excuse. */
function skipFaults({ needs, planJob }, outputs) {
    const { any, run } = outputs;
    if (!any && !run)
        return [`The job ${planJob} gave neither the output \`any\` nor \`run\`. ${DROPPED}`];
    const suites = new Map([...(run ?? '').matchAll(/"([\w-]+)":(true|false)/g)].map(([, suite, runs]) => [suite, runs === 'true']));
    const hadWork = any === 'true' || [...suites.values()].includes(true);
    const others = [...needs].filter(([id]) => id !== planJob);
    if (hadWork && others.length === 0)
        return ['There was work to do, and `needs` names no job that did it.'];
    return others
        .filter(([id, { result }]) => result === 'skipped' && hadWork && suites.get(id) !== false)
        .map(([id]) => `The job ${id} had to run, and was skipped.`);
}
/** Every reason to fail; none to pass. `observation` is absent when the plan did not travel as an artifact. */
function gateFaults(workflow, observation) {
    const { needs, planJob } = workflow;
    const plan = needs.get(planJob);
    if (!plan)
        return [`\`needs\` has no job ${planJob}. Add it there, or name the planning job in the input \`plan-job\`.`];
    if (plan.result !== 'success')
        return [`The job ${planJob} ${ENDINGS[plan.result]}, so nothing was verified.`];
    const ended = [...needs].flatMap(([id, { result }]) => result === 'failure' || result === 'cancelled' ? [`The job ${id} ${ENDINGS[result]}.`] : []);
    if (!observation)
        return [...ended, ...skipFaults(workflow, plan.outputs)];
    const planId = plan.outputs['plan-id'];
    const wasNotStarted = observation.jobs.some(({ status }) => status !== 'passed') &&
        [...needs.values()].some(({ result }) => result === 'skipped');
    return [
        ...new Set([...jobFaults(observation), ...ended]),
        ...(wasNotStarted ? [`If a job never started, an output of ${planJob} did not reach it. ${DROPPED}`] : []),
        ...(planId && planId !== observation.planId ? ['The stored plan is not the one that this run made.'] : []),
    ];
}


/***/ }),

/***/ 17597:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ postComment),
/* harmony export */   W: () => (/* binding */ COMMENT_LIMIT)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73021);



/** Leaves room for the marker under GitHub's 65,536. */
const COMMENT_LIMIT = 65_000;
const MARKER = /^<!-- alibi run=(\d+) attempt=(\d+) -->\n/;
const LONGEST_WAIT_SECONDS = 60;
const MOST_TRIES = 3;
/** How long to wait before another try; undefined when none would help. */
function secondsToWait(error) {
    const response = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(error) ? error['response'] : undefined;
    const asked = Number((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(response) && (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(response['headers']) ? response['headers']['retry-after'] : undefined);
    if (asked >= 0)
        return asked <= LONGEST_WAIT_SECONDS ? asked : undefined;
    return ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error) ?? 0) >= 500 ? 1 : undefined;
}
/** The token's login. An installation's token, such as GITHUB_TOKEN, may not ask, and belongs to a bot. */
async function ownLogin(client) {
    try {
        return (await client.users.getAuthenticated()).data.login;
    }
    catch (error) {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error) === 403 && secondsToWait(error) === undefined)
            return undefined;
        throw error;
    }
}
async function ownComment(client, { owner, repo, number }) {
    const askLogin = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => ownLogin(client));
    const request = { owner, repo, issue_number: number, per_page: 100 };
    for await (const { data } of client.paginate.iterator(client.issues.listComments, request)) {
        for (const comment of data.filter(({ body }) => MARKER.test(body ?? ''))) {
            const login = await askLogin();
            if (login === undefined ? comment.user?.type === 'Bot' : comment.user?.login === login)
                return comment;
        }
    }
    return undefined;
}
async function upsert(client, target, markdown) {
    const { owner, repo, number, run } = target;
    const body = `<!-- alibi run=${run.id} attempt=${run.attempt} -->\n${markdown}`;
    const own = await ownComment(client, target);
    if (!own) {
        // A creation that seems to fail may have happened, so it is tried again only after another look.
        await client.issues.createComment({ owner, repo, issue_number: number, body, request: { retries: 0 } });
        return 'created';
    }
    const [, id, attempt] = MARKER.exec(own.body ?? '') ?? [];
    if ((Number(id) - run.id || Number(attempt) - run.attempt) > 0)
        return 'superseded';
    if (own.body === body)
        return 'unchanged';
    await client.issues.updateComment({ owner, repo, comment_id: own.id, body });
    return 'updated';
}
/** Keeps the pull request's one comment, found by marker and author, up to date. */
async function postComment(target, markdown) {
    const client = new _client_js__WEBPACK_IMPORTED_MODULE_2__/* .Api */ .jI(target, { calls: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .CALLS_FOR_A_CHANGE */ .hf, waitSeconds: LONGEST_WAIT_SECONDS }).rest;
    for (let tries = 1;; tries++) {
        try {
            return await upsert(client, target, markdown);
        }
        catch (error) {
            const seconds = secondsToWait(error);
            if (seconds === undefined || tries === MOST_TRIES)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(seconds * 1000);
        }
    }
}


/***/ }),

/***/ 40130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _core_ledger_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37723);
/* harmony import */ var _core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59175);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66804);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59619);
/* harmony import */ var _open_failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54047);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27657);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3811);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11506);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11621);









function missSection({ plan, observation, record, standing }, most) {
    const misses = observation.failures.filter(_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_8__/* .isMiss */ .J);
    if (misses.length === 0)
        return '';
    const line = (failure) => {
        const [check] = failure.checks;
        const repair = check === undefined ? "add it to its suite's `files`" : `add ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_repair_js__WEBPACK_IMPORTED_MODULE_6__/* .repairFor */ .x)(plan, check))} to the config`;
        return `${(0,_open_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
    };
    const id = record?.miss && standing?.occasion.kind !== 'fork' && (0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_0__/* .shortIdOf */ .Zq)((0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_0__/* .missTopic */ ._I)(record.miss, record.ref));
    const dismissal = standing?.occasion.kind === 'local' ? `alibi ledger dismiss ${id} --reason TEXT` : `/alibi dismiss ${id} REASON`;
    const text = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(misses, Math.min(most, _open_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .SHOWN_FAILURES */ .QT), line),
        id &&
            `Its classes run in full until this is closed. If the check is flaky, re-run the failed jobs, and not all jobs. If the miss should not count: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(dismissal)}`,
    ]);
    return `> [!WARNING]\n${text.replace(/^/gm, '> ')}`;
}
/** What failed checks do not already explain. */
function troubleSection({ faults, evidence }, most) {
    const { problems = [], notRun = [], uncatalogued = [], failures = [] } = evidence?.observation ?? {};
    const lines = [
        ...faults.filter((fault) => failures.length === 0 || !fault.endsWith(' failed.')).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em),
        ...problems.map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em),
        ...(evidence?.plan.widenings ?? [])
            .filter(({ effect }) => effect === 'insufficient')
            .map(({ detail }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(detail)),
        ...notRun.map((id) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)} was dispatched, and no report shows that it ran.`),
        ...uncatalogued.map((path) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} ran, and no suite lists it.`),
    ];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, Math.min(most, _open_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .SHOWN_FAILURES */ .QT * 2), (line) => line);
}
function footer({ plan, dispatch, observation }, links) {
    const parts = [
        `commit ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(dispatch.commit.replace(/^.*:/, '')))}`,
        `plan ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(plan.id))}`,
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(observation.outcome),
        links.evidence && `[evidence](${links.evidence})`,
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
function renderComment(data, limit) {
    const { faults, evidence, links = {} } = data;
    const passed = faults.length === 0;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fitting */ ._Q)(limit, [25, 10, 3], (most) => {
        if (!evidence) {
            const verdict = passed
                ? 'Every needed job passed. The plan could not be read, so this run is no evidence for it.'
                : 'This change was not shown to pass its checks.';
            return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([`### Alibi: ${passed ? 'passed' : 'not verified'}`, verdict, troubleSection(data, most)])}\n`;
        }
        const { plan, dispatch, observation, standing } = evidence;
        const sections = [
            `### Alibi: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_7__/* .runHeadline */ .iV)(plan, observation, passed)}\n${(0,_results_js__WEBPACK_IMPORTED_MODULE_7__/* .runVerdict */ .ZH)(observation, standing?.savedSeconds)}`,
            missSection(evidence, most),
            troubleSection(data, most),
            (0,_open_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .failureSection */ .mo)(evidence, links.run),
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('Flaky: passed when the runner retried', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(observation.flaky, most, _escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)),
            (0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .readinessSection */ .M)(standing?.readiness ?? [], dispatch.why, most, observation),
            ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .planSections */ .wS)(plan, most),
            footer(evidence, links),
        ];
        return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(sections)}\n`;
    });
}


/***/ }),

/***/ 54047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QT: () => (/* binding */ SHOWN_FAILURES),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   hE: () => (/* binding */ ledgerFailureSection),
/* harmony export */   mo: () => (/* binding */ failureSection)
/* harmony export */ });
/* harmony import */ var _core_ledger_replay_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85281);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66804);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59619);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27657);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11621);





const SHOWN_FAILURES = 5;
function subjectOf(failure) {
    return failure.checks.length === 1 ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .failureSubject */ .fQ)(failure)) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)((0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .failureSubject */ .fQ)(failure));
}
/** A link from the ledger is data, and is shown only in the form that Alibi gives its own. */
function linked(text, ref) {
    return /^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+$/.test(ref ?? '') ? `[${text}](${ref})` : text;
}
function ledgerRow(failure) {
    const { kind, id, checks = [], where, since, ref, topic } = failure;
    const [only] = checks.length === 1 && !failure.quarantine ? checks : [];
    const when = linked(`since ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .describeTime */ .Ht)(since)}`, ref);
    const note = {
        check: '',
        miss: `Selection miss ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id ?? '')}`,
        error: `Error ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id ?? '')}`,
        other: failure.quarantine ? '' : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(topic),
    };
    return [
        only === undefined ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shownAction */ .w1)(failure)) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(only),
        '',
        where === undefined ? when : `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPlace */ .z7)(where))}, ${when}`,
        note[kind],
    ];
}
function sectionOf(rows, total) {
    if (total === 0)
        return '';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `**Open failures (${total})**`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Check', 'Failed tests', 'Where and since when', 'Plan'], rows),
        total > rows.length && `and ${total - rows.length} more`,
    ]);
}
function ledgerFailureSection(failures, most) {
    return sectionOf(failures.slice(0, most).map(ledgerRow), failures.length);
}
function failureSection({ standing, observation, record }, runLink) {
    const own = observation ? (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .openFailures */ .k_)(observation) : [];
    const isHere = ({ kind, where }) => kind === 'check' && where === standing?.occasion.scope;
    const isSame = (failure, open) => isHere(open) && String(open.checks) === String(failure.checks);
    const isCleared = (open) => record !== undefined &&
        (isHere(open) || (open.kind === 'miss' && open.commit === record.run.commit)) &&
        (0,_core_ledger_replay_js__WEBPACK_IMPORTED_MODULE_0__/* .clears */ .$_)(record.run, open.checks ?? []);
    const others = (standing?.open ?? []).filter((open) => !isCleared(open) && !own.some((failure) => isSame(failure, open)));
    const names = new Map(observation?.jobs.map(({ id, name }) => [id, name]));
    const ownRow = (failure) => {
        const since = standing?.open.find((open) => isSame(failure, open))?.since;
        return [
            subjectOf(failure),
            (failure.tests ?? []).slice(0, 2).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join('<br>'),
            [
                (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(names.get(failure.job) ?? failure.job),
                linked('this run', runLink),
                since && `since ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .describeTime */ .Ht)(since)}`,
            ]
                .filter(Boolean)
                .join(', '),
            (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .planVerdict */ .Ft)(failure).replace(/^./, (first) => first.toUpperCase()),
        ];
    };
    const rows = [...own.slice(0, SHOWN_FAILURES).map(ownRow), ...others.slice(0, SHOWN_FAILURES).map(ledgerRow)].slice(0, SHOWN_FAILURES);
    return sectionOf(rows, own.length + others.length + (standing?.moreOpen ?? 0));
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

/***/ 3811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ readinessSection),
/* harmony export */   P: () => (/* binding */ readinessTable)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66804);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59619);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27657);



const MOST_CLASSES = 20;
function trialNote({ outcome, mode, stage, trial, complete, failures, context, spared }) {
    if (stage === 'observe')
        return 'no trial, since the stage is `observe`';
    if (outcome === 'SELECTION_MISS')
        return 'a miss';
    if (trial)
        return `a clean trial${failures.some(({ relevance }) => relevance.relevant) ? ', with a real failure caught' : ''}`;
    if (mode === 'targeted')
        return 'no trial, since checks were skipped';
    if (context.lostAttempts)
        return 'no trial, since an earlier attempt cannot be read';
    return `no trial, since ${complete && spared.checks === 0 ? 'nothing could be skipped' : 'the evidence is incomplete'}`;
}
/** A row for each class, then what would clear each reason. */
function readinessTable(classes, most, isDemoted = false) {
    const verdict = ({ risk, ready }) => risk === 'critical'
        ? 'Always runs in full'
        : !ready
            ? 'Not ready'
            : isDemoted
                ? 'Not ready, after this run'
                : 'Ready';
    const shown = classes.slice(0, most > 0 ? MOST_CLASSES : 3);
    const rows = shown.map((row) => [
        `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(row.id)} (${row.risk} risk)`,
        verdict(row),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTally */ .O1)(row.all),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTally */ .O1)(row.challenged),
    ]);
    const reasons = shown.flatMap(({ id, reasons: own, risk }) => risk === 'critical' ? [] : own.map((reason) => ({ id, ...reason })));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)([
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Class', 'Readiness', 'All trials', 'Challenged trials'], rows),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(reasons, most * 2, ({ id, code: reason, detail }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)}, ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(reason)}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(detail)}`),
    ]);
}
/** With an observation, it also says what that run adds. `why` is the dispatch's. */
function readinessSection(classes, why, most, observation) {
    const isDemoted = observation?.stage !== 'observe' && ['SELECTION_MISS', 'ERROR'].includes(observation?.outcome ?? '');
    const skippers = isDemoted ? 0 : classes.filter(({ ready, risk }) => ready && risk !== 'critical').length;
    const label = skippers === 0
        ? 'not ready'
        : skippers === classes.length
            ? 'ready'
            : `${skippers} of ${classes.length} classes ready`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)(`Readiness to skip: ${label}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)([
        classes.length > 0
            ? readinessTable(classes, most, isDemoted)
            : 'This change touches no class. Only a class under `trust.classes` can earn the right to skip.',
        [(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(why), observation && `This run, which is not counted above, is ${trialNote(observation)}.`]
            .filter(Boolean)
            .join(' '),
    ]));
}


/***/ }),

/***/ 11506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ repairFor)
/* harmony export */ });
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);

const MOST_PATHS = 3;
/** A path as a glob that matches it alone. */
const quoted = (path) => JSON.stringify((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(path));
/** The config under which a plan's change selects a check that it skipped, as YAML to merge into one's own. */
function repairFor({ skipped, change }, id) {
    const check = skipped.find((candidate) => candidate.id === id);
    const paths = `[${change.paths
        .slice(0, MOST_PATHS)
        .map(({ path }) => quoted(path))
        .join(', ')}]`;
    // A boundary needs a file to stand in, and holds only for checks that run it.
    const isRunFile = /\.\w+$/.test(check?.path ?? '') && check?.type !== 'lint' && check?.type !== 'typecheck';
    const file = isRunFile && check?.providers.some((provider) => provider !== 'config') ? check.path : undefined;
    return file === undefined
        ? `checks: { ${check?.suite ?? id}: { inputs: ${paths} } }`
        : `boundaries: [{ in: ${quoted(file)}, reaches: ${paths}, why: it failed when that changed }]`;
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

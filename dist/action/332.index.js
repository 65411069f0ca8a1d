export const id = 332;
export const ids = [332];
export const modules = {

/***/ 38332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  botCommand: () => (/* binding */ botCommand)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./.build/core/shadow/bundle.js
var shadow_bundle = __webpack_require__(62249);
// EXTERNAL MODULE: ./.build/core/shadow/documents.js + 1 modules
var documents = __webpack_require__(31638);
// EXTERNAL MODULE: ./.build/core/shadow/gate.js
var gate = __webpack_require__(56330);
// EXTERNAL MODULE: ./.build/github/client.js
var client = __webpack_require__(73021);
// EXTERNAL MODULE: ./.build/github/comment.js
var comment = __webpack_require__(17597);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./.build/github/workflow-runs.js
// A pull request's workflow runs.


/** GitHub stops a cancelled run by force after five minutes. */
const CANCEL_WAITS_SECONDS = [1, 2, 4, 8, 15, ...Array(11).fill(30)];
/** Undefined for a closed one. */
async function pullHead({ rest, repo }, number) {
    const { state, head } = (await rest.pulls.get({ ...repo, pull_number: number })).data;
    return state === 'open' ? { number, sha: head.sha, branch: head.ref, repositoryId: head.repo?.id } : undefined;
}
/** The open pull requests whose head is this very commit of this very repository. A fork's run names none itself. */
async function pullsAt({ rest, repo }, owner, head) {
    const { data } = await rest.pulls.list({ ...repo, state: 'open', head: `${owner}:${head.branch}`, per_page: 100 });
    return data
        .filter((pull) => pull.head.sha === head.sha && pull.head.ref === head.branch && pull.head.repo?.id === head.repositoryId)
        .map(({ number }) => number);
}
/** Newest first. */
async function runsAt({ rest, repo }, head) {
    const request = { ...repo, head_sha: head.sha, event: 'pull_request', per_page: 100 };
    return (await rest.actions.listWorkflowRunsForRepo(request)).data.workflow_runs
        .filter((run) => run.head_repository?.id === head.repositoryId && run.head_branch === head.branch)
        .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id)
        .map(({ id, path, status, html_url: link }) => ({
        id,
        path: path.replace(/@.*/, ''),
        isDone: status === 'completed',
        link,
    }));
}
/** False if it did not end in time. A run cannot be started again before. */
async function cancelAndWait({ rest, repo }, { id }) {
    await rest.actions.cancelWorkflowRun({ ...repo, run_id: id }).catch((error) => {
        // It ended by itself meanwhile.
        if ((0,client/* statusOf */.c2)(error) !== 409)
            throw error;
    });
    for (const seconds of CANCEL_WAITS_SECONDS) {
        await (0,promises_.setTimeout)(seconds * 1000);
        if ((await rest.actions.getWorkflowRun({ ...repo, run_id: id })).data.status === 'completed')
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./.build/render/comment.js
var render_comment = __webpack_require__(40130);
// EXTERNAL MODULE: ./.build/store/shelf.js
var shelf = __webpack_require__(64424);
// EXTERNAL MODULE: ./.build/core/trust/standing.js
var standing = __webpack_require__(59549);
// EXTERNAL MODULE: ./.build/store/artifacts.js
var store_artifacts = __webpack_require__(54383);
;// CONCATENATED MODULE: ./.build/app/bot/run-evidence.js




const CAPS = { packed: 8 * 2 ** 20, unpacked: 32 * 2 ** 20 };
/** Undefined for evidence that is gone, too large or not valid. */
function unlessInvalid(reading) {
    return reading.catch((error) => {
        if (error instanceof documents/* InvalidEvidenceError */.nX)
            return undefined;
        throw error;
    });
}
async function newestOf(shelf, artifacts, kind) {
    const artifact = (0,store_artifacts/* ofKind */.CZ)(artifacts, kind).at(-1);
    return artifact && { id: artifact.id, files: await shelf.download(artifact, /^[\w.-]+\.json$/, CAPS) };
}
async function plannedIn(shelf, artifacts) {
    const { files } = (await newestOf(shelf, artifacts, 'plan')) ?? {};
    return files && { ...(0,shadow_bundle/* readPlanned */.Hf)(files), standing: (0,standing/* readStanding */.ZY)((0,shadow_bundle/* required */.mw)(files, standing/* STANDING_FILE */.wd), standing/* STANDING_FILE */.wd) };
}

;// CONCATENATED MODULE: ./.build/app/bot/fork-comment.js
// Posts the comment that a fork's own run may not. Nothing of the fork's is checked out or run.









const NOTICE = "\n<sub>A fork's code made this run's evidence. Go by the required check.</sub>\n";
async function evidenceOf(shelf, runId, runs) {
    const artifacts = await shelf.ofRun(runId);
    const bundle = await newestOf(shelf, artifacts, 'observation');
    if (!bundle)
        return {};
    const { observation, problems } = (0,shadow_bundle/* verifyBundle */.IF)(bundle.files);
    if (!observation)
        throw new documents/* InvalidEvidenceError */.nX(problems.join(' '));
    const planned = await plannedIn(shelf, artifacts);
    // The only links are to this repository's runs.
    const standing = planned && {
        ...planned.standing,
        open: planned.standing.open.map((open) => ({ ...open, ref: open.ref?.startsWith(runs) ? open.ref : undefined })),
    };
    return {
        evidence: { ...(0,shadow_bundle/* readPlanned */.Hf)(bundle.files), observation, standing },
        links: { run: `${runs}${runId}`, evidence: `${runs}${runId}/artifacts/${bundle.id}` },
    };
}
/** `runs` is what the links to this repository's runs begin with. Returns what it did, for the log. */
async function commentForFork({ payload }, access, runs) {
    const { workflow_run: run, repository } = payload;
    if (payload.action !== 'completed' || run?.event !== 'pull_request' || repository?.id === undefined)
        return "Nothing to do: this is not the end of a pull request's run.";
    const { id, run_attempt: attempt, head_repository: fork, conclusion } = run;
    if (fork.id === repository.id)
        return "Nothing to do: the repository's own runs comment by themselves.";
    if (conclusion === 'skipped' || conclusion === 'action_required')
        return 'Nothing to do: the run has not run.';
    const api = new client/* Api */.jI(access, { calls: client/* CALLS_FOR_A_CHANGE */.hf, waitSeconds: 60 });
    const numbers = await pullsAt(api, fork.owner.login, {
        sha: run.head_sha,
        branch: run.head_branch,
        repositoryId: fork.id,
    });
    const [number] = numbers;
    if (number === undefined)
        return 'Nothing to do: no open pull request is at this commit.';
    const shown = (await unlessInvalid(evidenceOf(new shelf/* Shelf */.$(api, repository.id), id, runs))) ?? {};
    const claimed = shown.evidence?.standing?.occasion.pullRequest;
    const faults = shown.evidence ? (0,gate/* jobFaults */.f)(shown.evidence.observation) : [];
    // GitHub's word on the run stands, whatever its artifacts say.
    if (conclusion !== 'success' && faults.length === 0)
        faults.push(`The run ended in ${conclusion ?? 'no conclusion'}.`);
    const markdown = (0,render_comment/* renderComment */.w)({ ...shown, faults }, comment/* COMMENT_LIMIT */.W - NOTICE.length) + NOTICE;
    // One branch may be offered to several bases.
    const target = { ...access, number: numbers.find((other) => other === claimed) ?? number, run: { id, attempt } };
    return `Comment: ${await (0,comment/* postComment */.G)(target, markdown)}.`;
}

// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/github/commands.js
var commands = __webpack_require__(82092);
// EXTERNAL MODULE: ./.build/github/pulls.js
var pulls = __webpack_require__(94152);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/markdown.js + 1 modules
var markdown = __webpack_require__(59619);
// EXTERNAL MODULE: ./.build/render/open-failures.js
var open_failures = __webpack_require__(54047);
// EXTERNAL MODULE: ./.build/render/readiness.js
var readiness = __webpack_require__(3811);
;// CONCATENATED MODULE: ./.build/render/replies.js





const LIMIT = 60_000;
const SIZES = [25, 10, 3];
const COMMANDS = new Map([
    ['full', ['', 'Runs everything on this pull request, now and on later pushes']],
    ['explain', ['CHECK_OR_PATH', 'Says why a check runs or not, or what a file reaches']],
    ['dismiss', ['ID REASON', 'Closes a miss or an error that should not count']],
    ['status', ['', 'Shows the open failures, and how far each class is from skipping']],
    ['help', ['', 'Shows this list']],
]);
const NEEDS_WRITE_REPLY = 'Alibi takes commands only from people who can write to this repository.';
function usageOf(name) {
    return (0,render_escape/* code */.aY)(`/alibi ${name} ${COMMANDS.get(name)?.[0]}`.trim());
}
/** `mistaken` is the word that was not understood. */
function helpReply(mistaken) {
    const meant = mistaken === undefined ? undefined : (0,words/* closest */.kp)(mistaken, [...COMMANDS.keys()]);
    const hint = meant === undefined ? '' : ` Did you mean ${usageOf(meant)}?`;
    return (0,markdown/* blocks */.Bv)([
        mistaken === undefined ? 'Begin a comment with one of these.' : `Alibi did not understand that.${hint}`,
        (0,markdown/* table */.tp)(['Command', 'Does'], [...COMMANDS].map(([name, [, does = '']]) => [usageOf(name), does])),
    ]);
}
function troubleReply(message, lacksPermission) {
    const fix = lacksPermission
        ? ' Its job needs `permissions: { actions: write, pull-requests: write }`, and `issues: write` until the label `alibi:full` exists.'
        : '';
    return `Alibi could not do that: ${(0,render_escape/* sentence */.em)(message)}${fix}`;
}
function fullRunReply(outcome) {
    const run = outcome.what === 'no-run' ? '' : `[the run](${outcome.link})`;
    const now = {
        started: `All jobs of ${run} are running again.`,
        'no-run': 'There is no run of this commit to start again.',
        'still-running': `Alibi cancelled ${run}, which has not stopped yet. When it has, re-run all of its jobs.`,
        'holds-blocker': `Alibi did not start ${run} again, since that would delete its record of a miss or an error. Push a commit, or re-run the failed jobs.`,
    }[outcome.what];
    return `Every plan of this pull request now runs in full, until the label \`alibi:full\` is removed. ${now}`;
}
function dismissedReply(id) {
    return `${(0,render_escape/* code */.aY)(id)} is dismissed from the next run of the default branch on. That run reads your comment, so do not edit or delete it.`;
}
function notDismissedReply(id, open, faults) {
    return (0,markdown/* blocks */.Bv)([
        `No open miss or error has the id ${(0,render_escape/* code */.aY)(id)}. ${open.length > 0 ? 'These are open:' : 'None is open.'}`,
        (0,markdown/* bullets */.e5)(open, 20, render_escape/* code */.aY),
        ...faults.map(({ detail }) => (0,render_escape/* sentence */.em)(detail)),
    ]);
}
function statusReply({ openFailures, classes, faults, }) {
    const capped = classes.filter(({ ceiling, risk }) => ceiling !== undefined && risk !== 'critical');
    return (0,markdown/* fitting */._Q)(LIMIT, SIZES, (most) => (0,markdown/* blocks */.Bv)([
        (0,open_failures/* ledgerFailureSection */.hE)(openFailures, most) || 'No open failures.',
        classes.length > 0 ? (0,readiness/* readinessTable */.P)(classes, most) : 'No class is declared under `trust.classes`.',
        (0,markdown/* bullets */.e5)(capped, most, ({ id, ceiling = '' }) => `${(0,render_escape/* code */.aY)(id)} does not skip while ${(0,render_escape/* sentence */.em)(ceiling)}.`),
        classes.length === 0 && (0,markdown/* bullets */.e5)(faults, most, ({ detail }) => (0,render_escape/* sentence */.em)(detail)),
    ]));
}
function checksReply({ selected, skipped }) {
    const verdicts = [
        ...selected.map((check) => ({ check, is: 'selected' })),
        ...skipped.map((check) => ({ check, is: 'skipped' })),
    ];
    return (0,markdown/* fitting */._Q)(LIMIT, SIZES, (most) => (0,markdown/* bullets */.e5)(verdicts, most, ({ check: { id, reasons }, is }) => [`${(0,render_escape/* code */.aY)(id)} is **${is}**`, ...reasons.slice(0, 5).map(({ detail }) => `  - ${(0,render_escape/* sentence */.em)(detail)}`)].join('\n')));
}
function reachOf(opening, reached, widenings) {
    return (0,markdown/* fitting */._Q)(LIMIT, SIZES, (most) => (0,markdown/* blocks */.Bv)([
        opening,
        (0,markdown/* bullets */.e5)(reached, most, ({ id, reasons }) => `${(0,render_escape/* code */.aY)(id)}: ${(0,render_escape/* sentence */.em)(reasons[0]?.detail ?? '')}`),
        widenings.length > 0 && 'It makes everything run:',
        (0,markdown/* bullets */.e5)(widenings, most, ({ detail, fix = '' }) => (0,render_escape/* sentence */.em)(`${detail} ${fix}`)),
    ]));
}
/** From the pull request's plan, which keeps one chain for each check. */
function changedPathReply(path, { selected, widenings }) {
    const reached = selected.filter(({ chain }) => chain?.[0]?.node === path);
    const opening = `${(0,render_escape/* code */.aY)(path)} is the nearest changed file for ${(0,words/* plural */.LS)(reached.length, 'selected check')}.`;
    return reachOf(opening, reached, widenings.filter((widening) => widening.path === path));
}
function reachReply(path, { selected, widenings }) {
    const reached = selected.filter(({ chain }) => chain);
    return reachOf(`On the default branch, a change to ${(0,render_escape/* code */.aY)(path)} reaches ${(0,words/* plural */.LS)(reached.length, 'check')}.`, reached, widenings);
}

// EXTERNAL MODULE: ./.build/core/ledger/closings.js
var closings = __webpack_require__(98070);
// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(37723);
// EXTERNAL MODULE: ./.build/store/artifact-ledger/reading.js
var reading = __webpack_require__(50559);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/git/git.js
var git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var local = __webpack_require__(78895);
// EXTERNAL MODULE: ./.build/app/plan.js + 1 modules
var app_plan = __webpack_require__(33916);
// EXTERNAL MODULE: ./.build/app/state-folder.js
var state_folder = __webpack_require__(29848);
;// CONCATENATED MODULE: ./.build/app/plan-locally.js




/** With no state folder there is no ledger, and its code stays unloaded. */
async function failingHere(options) {
    if (!(0,external_node_fs_.existsSync)(await (0,state_folder/* stateFolder */.y)(options)))
        return [];
    const { openLocalLedger } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 10208));
    return (await openLocalLedger(options)).failing;
}
async function planLocally(options) {
    const failing = failingHere(options).catch(() => []);
    return withSubject(options, async (subject) => planSubject({ ...subject, failing: await failing }));
}

;// CONCATENATED MODULE: ./.build/app/explain.js








/** Those with this id, of this suite, or at this path. */
function checksNamed(plan, target, path) {
    const isMeant = ({ id, suite, path: own }) => id === target || suite === target || (path !== undefined && own === path);
    return { selected: plan.selected.filter(isMeant), skipped: plan.skipped.filter(isMeant) };
}
/** `target` is a check's id, a suite, or a path from the current folder or from the root. */
async function explain(target, options) {
    const cwd = options.cwd ?? process.cwd();
    const { root } = await git/* Git */.T.open(cwd);
    const written = target.replaceAll('\\', '/');
    const paths = [(0,external_node_fs_.realpathSync)(cwd), root].map((start) => (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(start, written)).split(external_node_path_.sep).join('/'));
    const { plan, tree } = await (0,local/* withSubject */.tX)(options, async (subject) => ({
        plan: (await (0,app_plan/* planSubject */.O)({ ...subject, failing: await failingHere(options) })).plan,
        tree: subject.comparison.both,
    }));
    const path = paths.find((candidate) => tree.has(candidate) || tree.isFolder(candidate));
    const { selected, skipped } = checksNamed(plan, target, path);
    if (selected.length + skipped.length > 0)
        return { about: 'checks', plan, selected, skipped };
    if (path === undefined) {
        const nearest = (0,words/* closest */.kp)(target, [...[...plan.selected, ...plan.skipped].map(({ id }) => id), ...tree.paths]);
        throw new errors/* UserError */.yo(`"${target}" is neither a check nor a file here. ${nearest === undefined ? '`alibi plan --all` lists the checks.' : `Did you mean "${nearest}"?`}`);
    }
    const supposed = await (0,local/* withSubject */.tX)(options, app_plan/* planSubject */.O, tree.has(path) ? [path] : tree.filesUnder(path));
    return { about: 'path', path: path || '.', plan: supposed.plan };
}

// EXTERNAL MODULE: ./.build/app/status.js
var app_status = __webpack_require__(97874);
// EXTERNAL MODULE: ./.build/app/workflow-ledger.js + 6 modules
var workflow_ledger = __webpack_require__(28883);
;// CONCATENATED MODULE: ./.build/app/bot/full-run.js



async function askForFullRun(api, shelf, number, findRun) {
    const { rest, repo } = api;
    await rest.issues.addLabels({ ...repo, issue_number: number, labels: [pulls/* FULL_LABEL */.Db] });
    const run = await findRun();
    if (!run)
        return { what: 'no-run' };
    const { link } = run;
    // Re-running all jobs makes the earlier attempt's artifacts unreachable.
    const holdsBlocker = async () => (await shelf.ofRun(run.id)).some(({ name }) => name === store_artifacts/* BLOCKER_ARTIFACT */.Ap);
    if (await holdsBlocker())
        return { what: 'holds-blocker', link };
    if (!run.isDone && !(await cancelAndWait(api, run)))
        return { what: 'still-running', link };
    // A cancelled run still reports.
    if (!run.isDone && (await holdsBlocker()))
        return { what: 'holds-blocker', link };
    await rest.actions.reRunWorkflow({ ...repo, run_id: run.id, request: { retries: 0 } });
    return { what: 'started', link };
}

;// CONCATENATED MODULE: ./.build/app/bot/answers.js
// The answer to each command. The checkout is the default branch's; nothing of the pull request's is run.














const MOST_WORKFLOWS = 20;
function shelfOf({ api, event }) {
    return new shelf/* Shelf */.$(api, event.payload.repository?.id ?? 0);
}
/** The head's newest run of the workflow that is known to plan, or else of any that has a plan. */
async function plannedRun(conversation) {
    const { api, number, ledgerWorkflow } = conversation;
    const head = await pullHead(api, number);
    const runs = head ? await runsAt(api, head) : [];
    const named = runs.find(({ path }) => path === ledgerWorkflow);
    if (named)
        return named;
    for (const run of runs.slice(0, MOST_WORKFLOWS))
        if ((0,store_artifacts/* ofKind */.CZ)(await shelfOf(conversation).ofRun(run.id), 'plan').length > 0)
            return run;
    return undefined;
}
async function ledgerOf(conversation) {
    const { api, event, ledgerWorkflow, isPullRequest } = conversation;
    const workflow = ledgerWorkflow ?? (isPullRequest ? (await plannedRun(conversation))?.path : undefined);
    const sources = (0,workflow_ledger/* sourcesFor */.M)(api, event, workflow);
    if (!sources)
        throw new errors/* UserError */.yo('The bot does not know where the ledger is. Give it the input `ledger-workflow`.');
    return (await (0,reading/* readForChange */.i)(sources, {})).ledger;
}
async function explanation(conversation, target) {
    const run = conversation.isPullRequest ? await plannedRun(conversation) : undefined;
    const shelf = shelfOf(conversation);
    const plan = run && (await unlessInvalid(plannedIn(shelf, await shelf.ofRun(run.id))))?.plan;
    const checks = plan && checksNamed(plan, target, target);
    if (checks && checks.selected.length + checks.skipped.length > 0)
        return { markdown: checksReply(checks) };
    if (plan?.change.paths.some(({ path }) => path === target))
        return { markdown: changedPathReply(target, plan) };
    const found = await explain(target, { cwd: conversation.folder, base: 'HEAD', head: 'HEAD' });
    if (found.about === 'path')
        return { markdown: reachReply(found.path, found.plan) };
    throw new errors/* UserError */.yo(`${target} is a check, and there is no plan here that holds it. Ask on a pull request, once it is planned.`);
}
async function dismissal(conversation, id) {
    const { state, faults } = await ledgerOf(conversation);
    const open = (0,closings/* dismissable */.bI)(state);
    const failure = open.find((entry) => (0,closings/* isNamedBy */.$8)(id, entry));
    // The comment itself is the dismissal: a fold reads it, and checks its author again.
    if (failure)
        return { markdown: dismissedReply((0,ledger_event/* shortIdOf */.Zq)(failure.topic)) };
    const known = open.map(({ topic }) => (0,ledger_event/* shortIdOf */.Zq)(topic));
    return { markdown: notDismissedReply(id, known, faults), isRefusal: true };
}
async function attempt(conversation, command) {
    const { api, number, folder, isPullRequest } = conversation;
    switch (command.name) {
        case 'help':
            return { markdown: helpReply() };
        case 'unknown':
            return { markdown: helpReply(command.word), isRefusal: true };
        case 'explain':
            return explanation(conversation, command.target);
        case 'dismiss':
            return dismissal(conversation, command.id);
        case 'status':
            return {
                markdown: statusReply((0,app_status/* statusOf */.c2)(await ledgerOf(conversation), await (0,app_status/* configHere */.Xt)({ cwd: folder }))),
            };
        case 'full': {
            if (!isPullRequest || !(await pullHead(api, number)))
                throw new errors/* UserError */.yo('Only an open pull request can be run in full.');
            const outcome = await askForFullRun(api, shelfOf(conversation), number, () => plannedRun(conversation));
            return { markdown: fullRunReply(outcome) };
        }
    }
}
/** Never throws: trouble is an answer too. */
function answer(conversation, command) {
    return attempt(conversation, command).catch((error) => ({
        markdown: troubleReply((0,errors/* messageOf */.bD)(error), (0,client/* isRefusal */.vu)(error)),
        isRefusal: true,
    }));
}

;// CONCATENATED MODULE: ./.build/app/bot/obey.js
// From a comment to a reply: who may ask, and how they learn that they were heard.






const CALLS_FOR_A_COMMAND = 60;
/** Returns what it did, for the log. */
async function obey({ event, access, warn, ...rest }) {
    const { action, comment, issue } = event.payload;
    const command = comment && (0,commands/* parseCommand */.R)(comment.body);
    if (action !== 'created' || !comment || !issue || !command || comment.user.type !== 'User')
        return 'Nothing to do: this is no new command from a person.';
    const api = new client/* Api */.jI(access, { calls: CALLS_FOR_A_COMMAND, waitSeconds: 60 });
    const react = (content) => api.rest.reactions
        .createForIssueComment({ ...api.repo, comment_id: comment.id, content })
        .catch((error) => warn(`The reaction could not be added: ${(0,errors/* messageOf */.bD)(error)}`));
    // The reply has a budget of its own, so that a command which spent its calls can still say so.
    const reply = (body) => new client/* Api */.jI(access, { calls: 2, waitSeconds: 60 }).rest.issues.createComment({
        ...api.repo,
        issue_number: issue.number,
        body,
        request: { retries: 0 },
    });
    // The payload's `author_association` misses private members, and says nothing of permission.
    if (!(await (0,pulls/* canWrite */._4)(api, comment.user.login))) {
        await react('confused');
        await reply(NEEDS_WRITE_REPLY);
        return 'Refused: its author has no write permission.';
    }
    await react('eyes');
    const conversation = { ...rest, api, event, number: issue.number, isPullRequest: issue.pull_request !== undefined };
    const { markdown, isRefusal } = await answer(conversation, command);
    await reply(markdown);
    await react(isRefusal ? 'confused' : '+1');
    return `Answered: ${command.name}.`;
}

// EXTERNAL MODULE: ./.build/github/event.js
var github_event = __webpack_require__(90528);
// EXTERNAL MODULE: ./.build/action/context.js
var context = __webpack_require__(93578);
// EXTERNAL MODULE: ./.build/action/log.js
var log = __webpack_require__(75987);
;// CONCATENATED MODULE: ./.build/action/bot.js








async function botCommand() {
    const event = (0,github_event/* readEvent */.j)(github/* context */._);
    if (event.name !== 'workflow_run' && event.name !== 'issue_comment')
        throw new errors/* UserError */.yo('The command `bot` answers the events workflow_run and issue_comment. Give it a workflow of its own.');
    try {
        (0,log/* info */.pq)(event.name === 'workflow_run'
            ? await commentForFork(event, (0,context/* access */.T_)(), (0,context/* runsLink */.lB)())
            : await obey({ event, access: (0,context/* access */.T_)(), folder: (0,context/* checkoutFolder */.Dv)(), ledgerWorkflow: (0,context/* ledgerWorkflow */.pQ)(), warn: log/* warn */.R8 }));
    }
    catch (error) {
        if (!(0,client/* isRefusal */.vu)(error))
            throw error;
        throw new errors/* UserError */.yo(`GitHub refused the bot (${(0,errors/* messageOf */.bD)(error)}). Give its job the permissions that \`alibi init\` writes.`);
    }
}


/***/ }),

/***/ 82092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand)
/* harmony export */ });
// What a comment asks of the bot.
/** Names are often copied from a comment with their code span. */
const unquoted = (text) => text.replace(/^([`"'])(.+)\1$/, '$2');
/** Only a comment's first line counts, so that a quote, a code block or a mention in passing is no command. */
function parseCommand(body) {
    const line = /^(?:[ \t]*\r?\n)* {0,3}\/alibi(?:[ \t]([^\r\n]*))?(?:[\r\n]|$)/i.exec(body.slice(0, 2000));
    if (!line)
        return undefined;
    const [word = '', ...rest] = (line[1] ?? '').trim().split(/\s+/);
    const name = word.toLowerCase() || 'help';
    const [first, ...others] = rest;
    if (name === 'full' || name === 'status' || name === 'help')
        return { name };
    if (name === 'explain' && first !== undefined)
        return { name, target: unquoted(rest.join(' ')) };
    if (name === 'dismiss' && first !== undefined && others.length > 0)
        return { name, id: unquoted(first), reason: others.join(' ') };
    return { name: 'unknown', word: name };
}


/***/ }),

/***/ 94152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Db: () => (/* binding */ FULL_LABEL),
/* harmony export */   En: () => (/* binding */ hasFullLabel),
/* harmony export */   RH: () => (/* binding */ closedAmong),
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   qi: () => (/* binding */ dismissalComments)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73021);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82092);
// What people have said and done on pull requests.


const FULL_LABEL = 'alibi:full';
const PAGE = 100;
const MOST_PAGES = 10;
/** Asked anew, since a re-run keeps the payload that it first had. */
async function hasFullLabel({ rest, repo }, number) {
    const pull = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F2)(rest.pulls.get({ ...repo, pull_number: number }));
    return pull?.labels.some(({ name }) => name.toLowerCase() === FULL_LABEL) ?? false;
}
/** Those of `numbers` that are closed; none when there are too many open ones to tell. */
async function closedAmong({ rest, repo }, numbers) {
    const unseen = new Set(numbers);
    for (let page = 1; page <= MOST_PAGES && unseen.size > 0; page++) {
        const { data } = await rest.pulls.list({ ...repo, state: 'open', per_page: PAGE, page });
        for (const { number } of data)
            unseen.delete(number);
        if (data.length < PAGE)
            return [...unseen];
    }
    return [];
}
/** The latest comments that ask for a dismissal. An edited one counts for nothing: others can edit it too. */
async function dismissalComments({ rest, repo }, since) {
    const found = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
        const request = { ...repo, since: since.replace(/\.\d+/, ''), per_page: PAGE, page };
        const { data } = await rest.issues.listCommentsForRepo({ ...request, sort: 'created', direction: 'desc' });
        for (const { body, user, html_url: ref, created_at: written, updated_at: edited } of data) {
            const command = (0,_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCommand */ .R)(body ?? '');
            if (command?.name === 'dismiss' && user?.type === 'User' && written === edited)
                found.push({ id: command.id, reason: command.reason, actor: user.login, ref, written });
        }
        if (data.length < PAGE)
            break;
    }
    return found;
}
async function canWrite({ rest, repo }, username) {
    const answer = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F2)(rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
    return answer?.permission === 'admin' || answer?.permission === 'write';
}


/***/ })

};

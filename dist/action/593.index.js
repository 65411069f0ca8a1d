export const id = 593;
export const ids = [593];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 84593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planCommand: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 13 modules
var core = __webpack_require__(77094);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/shadow/files.js
var files = __webpack_require__(78658);
// EXTERNAL MODULE: ./.build/core/trust/standing.js
var trust_standing = __webpack_require__(59549);
// EXTERNAL MODULE: ./.build/github/pulls.js
var pulls = __webpack_require__(94152);
// EXTERNAL MODULE: ./.build/store/artifacts.js
var artifacts = __webpack_require__(54383);
// EXTERNAL MODULE: ./.build/app/dispatch.js + 1 modules
var app_dispatch = __webpack_require__(31711);
// EXTERNAL MODULE: ./.build/core/ledger/closings.js
var closings = __webpack_require__(98070);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger_ledger = __webpack_require__(28987);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
// EXTERNAL MODULE: ./.build/github/client.js
var client = __webpack_require__(73021);
// EXTERNAL MODULE: ./.build/app/status.js
var app_status = __webpack_require__(97874);
// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(96476);
;// CONCATENATED MODULE: ./.build/app/finish-fold.js
// What a fold closes before it is uploaded: repaired misses, dismissals, and the failures of closed pull requests.










/** Each comment and its author's permission are read here, so that no artifact can claim a dismissal. */
async function dismissals(api, state) {
    const open = (0,closings/* dismissable */.bI)(state);
    const [since] = open.map(({ ts }) => ts).sort();
    const comments = since === undefined ? [] : await (0,pulls/* dismissalComments */.qi)(api, since);
    const granted = [];
    const refused = new Set();
    for (const failure of open) {
        // GitHub gives a comment's time in whole seconds.
        const isLater = ({ written }) => Date.parse(written) + 1000 > Date.parse(failure.ts);
        for (const comment of comments.filter((asked) => (0,closings/* isNamedBy */.$8)(asked.id, failure) && isLater(asked))) {
            if (!refused.has(comment.actor) && (await (0,pulls/* canWrite */._4)(api, comment.actor))) {
                granted.push(comment);
                break;
            }
            refused.add(comment.actor);
        }
    }
    return (ts) => granted.map((comment) => (0,closings/* dismissalEntry */.Eo)(state, comment, ts));
}
async function closedPullRequests(api, state) {
    const numbers = [...(0,closings/* openScopes */.Ax)(state)].flatMap((scope) => (0,scopes/* pullNumberOf */.ez)(scope) ?? []);
    const closed = await (0,pulls/* closedAmong */.RH)(api, numbers);
    return (ts) => (0,closings/* retirements */.n4)(state, closed.map(scopes/* pullScope */.iH), ts);
}
/** Under the tip's own config. A plan's may have the base's policy, and an older commit's is not today's. */
async function repairs({ folder: cwd, event, remote, warn }, { ledger: { state }, isTip }) {
    if (state.misses.size === 0 || (await isTip()) === false)
        return () => [];
    const history = new git_history/* History */.B(await git_git/* Git */.T.open(cwd), remote);
    const config = await (0,app_status/* configHere */.Xt)({ cwd, head: event.sha });
    return (0,upkeep/* replanMisses */.$)(state, { cwd, config, obtain: (commit) => history.obtain(commit), warn });
}
/** Closes what can be closed, and uploads the fold. If that fails, nothing is ready. */
async function finishFold(run, opened, planned) {
    const { api, store, ledger } = opened;
    if (!store || ledger.faults.some(({ code }) => code !== 'ledger-behind'))
        return ledger;
    const chores = [
        ['Misses could not be replanned', () => repairs(run, opened)],
        ['Dismissals could not be read', () => dismissals(api, ledger.state)],
        ['Closed pull requests could not be read', () => closedPullRequests(api, ledger.state)],
    ];
    const pending = [];
    for (const [failure, chore] of chores) {
        try {
            pending.push(await chore());
        }
        catch (error) {
            run.warn(`${failure}: ${(0,client/* isRefusal */.vu)(error) ? 'give this job `permissions: { pull-requests: read }`.' : (0,errors/* messageOf */.bD)(error)}`);
        }
    }
    const catalog = new Set(planned.input.catalog.checks.map(({ id }) => id));
    const isKept = ([id]) => catalog.has(id) || !planned.plan.catalogComplete;
    try {
        return await store.update((folded, ts) => ({
            ...(0,ledger_ledger/* withEntries */.bA)(folded, pending.flatMap((make) => make(ts))),
            durations: new Map([...folded.durations].filter(isKept)),
        }));
    }
    catch (error) {
        return (0,ledger_ledger/* withFault */.Do)(ledger, {
            code: 'ledger-behind',
            detail: `The ledger could not be uploaded: ${(0,errors/* messageOf */.bD)(error)}`.slice(0, 240),
        });
    }
}

// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(83071);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __webpack_require__(24777);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 4 modules
var planner = __webpack_require__(98214);
// EXTERNAL MODULE: ./.build/evidence/assemble.js + 8 modules
var assemble = __webpack_require__(33199);
// EXTERNAL MODULE: ./.build/git/base.js
var git_base = __webpack_require__(53800);
// EXTERNAL MODULE: ./.build/git/comparison.js + 1 modules
var comparison = __webpack_require__(338);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/git/tree.js
var tree = __webpack_require__(97749);
;// CONCATENATED MODULE: ./.build/git/folder.js




/** A plain folder, compared with nothing. It lets the suites be found where git cannot be used. */
function compareFolder(root) {
    const entries = new Map();
    const folders = [''];
    for (const folder of folders) {
        for (const item of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
            const path = (0,paths/* inFolder */._z)(folder, item.name);
            if (item.isFile())
                entries.set(path, { kind: 'file', id: path });
            else if (item.isDirectory() && item.name !== '.git' && item.name !== 'node_modules')
                folders.push(path);
        }
    }
    const get = (path) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path));
    const load = (paths, onBlob) => Promise.resolve(paths.forEach((path) => onBlob?.(path, get(path))));
    const blobs = {
        get,
        load,
        scan: load,
        sizes: (paths) => Promise.resolve(paths.map((path) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path)).size)),
    };
    const head = new tree/* Tree */.P(entries, blobs);
    return { head, both: head, before: head.of(new Map()), base: () => head, differences: [] };
}

;// CONCATENATED MODULE: ./.build/github/base.js
// Which commit a workflow run's change is measured from. Any doubt means none, and so a full run.

async function againstBranch(history, branch, head) {
    return (0,git_base/* mergeBaseWith */.O$)(history, branch, await history.branchTip(branch), head);
}
/** A head that the target already holds would give an empty change, though it was sent to be checked. */
function unlessMerged(base, head) {
    return base.commits.includes(head) ? (0,git_base/* noBase */.pr)('the target branch already holds this commit') : base;
}
async function pullRequestBase(history, pullRequest, head) {
    if (head === pullRequest.head.sha)
        return unlessMerged(await againstBranch(history, pullRequest.base.ref, head), head);
    // The payload's base may lag behind the commit that GitHub merged with.
    const [first = '', second] = await history.parentsOf(head);
    if (second !== pullRequest.head.sha)
        return (0,git_base/* noBase */.pr)('the checked-out commit is neither the head of the pull request nor its merge');
    const commit = await history.obtain(first);
    return commit === undefined
        ? (0,git_base/* noBase */.pr)("the merge commit's first parent could not be fetched", history)
        : { commits: [commit], why: pullRequest.base.ref };
}
async function verifiedBase(history, head, verified) {
    const commit = await history.obtain(verified.findLast((other) => other !== head) ?? '');
    return commit === undefined ? undefined : { commits: [commit], why: 'the last verified commit' };
}
async function pushBase(history, { ref, sha, payload }, head, verified) {
    const defaultBranch = payload.repository?.default_branch;
    if (!ref.startsWith('refs/heads/'))
        return (0,git_base/* noBase */.pr)('a tag has no base');
    if (head !== sha)
        return (0,git_base/* noBase */.pr)('the checked-out commit is not the one that was pushed');
    if (defaultBranch === undefined)
        return (0,git_base/* noBase */.pr)('the event does not name the default branch');
    // What came before on another branch may never have passed, so its whole difference counts.
    if (ref !== `refs/heads/${defaultBranch}`)
        return againstBranch(history, defaultBranch, head);
    // The push before may have failed, or never run.
    const passed = await verifiedBase(history, head, verified);
    if (passed)
        return passed;
    const before = await history.obtain(payload.before ?? '');
    return before === undefined
        ? (0,git_base/* noBase */.pr)('the commit before this push cannot be had', history)
        : { commits: [before], why: 'the previous push' };
}
async function baseForEvent(history, event, head, verified = []) {
    const { pull_request: pullRequest, merge_group: mergeGroup } = event.payload;
    if (pullRequest)
        return pullRequestBase(history, pullRequest, head);
    // The payload's base is the previous entry of the queue, which merges along with this one even if it failed.
    if (mergeGroup)
        return unlessMerged(await againstBranch(history, mergeGroup.base_ref.replace(/^refs\/heads\//, ''), head), head);
    if (event.name === 'push')
        return pushBase(history, event, head, verified);
    return (await verifiedBase(history, head, verified)) ?? (0,git_base/* noBase */.pr)(`a ${event.name || 'missing'} event has none`);
}

// EXTERNAL MODULE: ./.build/app/plan.js + 1 modules
var plan = __webpack_require__(33916);
;// CONCATENATED MODULE: ./.build/app/plan-event.js
// Planning for a workflow run, where trouble must lead to a full run and not to a failed step.












/** The declared suites alone, for when even their evidence cannot be gathered. */
async function planDeclared(folder, head, why) {
    const comparison = compareFolder(folder);
    const config = (await (0,load/* loadConfig */.Z)(comparison.head)) ?? config_config/* EMPTY_CONFIG */.$v;
    const evidence = await (0,assemble/* assembleEvidence */.a)({
        comparison,
        base: null,
        head,
        config,
        gaps: [{ code: 'no-base', detail: why }],
        providers: [],
    });
    return { ...evidence, plan: (0,planner/* createPlan */.qT)(evidence.input), config, base: (0,git_base/* noBase */.pr)(why) };
}
async function planEvent(request) {
    const { folder, event, base: named, remote, failing, verified, warn } = request;
    let head = event.sha;
    let trouble = '';
    const fromGit = async () => {
        const git = await git_git/* Git */.T.open(folder);
        const history = new git_history/* History */.B(git, remote);
        head = await (0,git_base/* requireCommit */.Fo)(history, 'HEAD');
        const base = named === undefined
            ? await baseForEvent(history, event, head, verified)
            : await (0,git_base/* namedBase */.bq)(history, named, head, false);
        const workspace = { root: git.root, commits: [head, event.sha], head: 'same' };
        return (0,plan/* planSubject */.O)({ comparison: await (0,comparison/* compare */.UD)(git, base.commits, head), base, head, failing, workspace });
    };
    const fromFolder = () => (0,plan/* planSubject */.O)({ comparison: compareFolder(folder), base: (0,git_base/* noBase */.pr)(trouble), head });
    for (const attempt of [fromGit, fromFolder, () => planDeclared(folder, head, trouble)]) {
        try {
            const planned = await attempt();
            if (planned.base.failed)
                warn(`No base could be had, so everything runs: ${planned.base.why}.`);
            if (trouble === '')
                return planned;
            if (Object.keys(planned.suites).length === 0)
                break;
            warn(`Alibi could not plan this change, so everything runs: ${trouble}.`);
            return planned;
        }
        catch (error) {
            if (error instanceof errors/* ConfigError */.xL)
                throw error;
            trouble ||= (0,errors/* messageOf */.bD)(error).replace(/\.$/, '');
        }
    }
    // With no suite known, a passing step would let every job be skipped.
    throw new errors/* UserError */.yo(`${trouble}. No checks could be found without it.`);
}

// EXTERNAL MODULE: ./.build/app/workflow-ledger.js + 6 modules
var workflow_ledger = __webpack_require__(28883);
;// CONCATENATED MODULE: ./.build/app/plan-run.js
// The action's `plan`, from the ledger to the uploaded dispatch.










async function whyForced({ full, event, warn }, { api }) {
    const pull = event.payload.pull_request;
    if (full)
        return 'the input `full` asks for it';
    if (!pull)
        return undefined;
    try {
        const isLabelled = pull.labels?.some(({ name }) => name.toLowerCase() === pulls/* FULL_LABEL */.Db);
        return isLabelled || (await (0,pulls/* hasFullLabel */.En)(api, pull.number)) ? `the label ${pulls/* FULL_LABEL */.Db} asks for it` : undefined;
    }
    catch (error) {
        warn(`The labels could not be read (${(0,errors/* messageOf */.bD)(error)}). This job needs \`permissions: { pull-requests: read }\`.`);
        return 'the labels could not be read';
    }
}
/** A scheduled or manual run is full. Compared with the last full one, it audits every targeted push between them. */
function verifiedBases({ ledger: { state, faults }, occasion }) {
    const { commit, isBehind } = state.inFull;
    if (faults.length > 0 || !occasion.baseScope)
        return [];
    return occasion.kind === 'push'
        ? [...state.verified]
        : occasion.onDefault && isBehind && commit !== undefined
            ? [commit]
            : [];
}
async function planRun(request) {
    const { warn } = request;
    const opened = await (0,workflow_ledger/* openWorkflowLedger */.J)(request, true);
    const { occasion, failing } = opened;
    const planned = await planEvent({ ...request, failing, verified: verifiedBases(opened) });
    const ledger = await finishFold(request, opened, planned);
    for (const { code, detail } of ledger.faults)
        if (code !== 'no-ledger')
            warn(`${detail} Everything runs.`);
    const judged = (0,app_dispatch/* judge */.S4)(planned, { ledger, occasion, failing, commit: planned.plan.change.head });
    const forced = judged.ruling.mode === 'targeted' ? await whyForced(request, opened) : undefined;
    const ruling = forced
        ? { ...judged.ruling, mode: 'full', why: `Everything runs, since ${forced}.` }
        : judged.ruling;
    const dispatch = (0,app_dispatch/* dispatchOf */.W3)(planned, ruling, ledger.durations);
    const standing = (0,app_dispatch/* withSaving */.LS)(judged.standing, planned, dispatch, ledger.durations);
    const artifact = (0,artifacts/* planArtifact */.sH)(request.attempt);
    try {
        await (0,artifacts/* uploadArtifact */.mz)(artifact, {
            ...(0,files/* bundleFiles */.e6)(planned.plan, dispatch),
            [trust_standing/* STANDING_FILE */.wd]: (0,canonical/* canonicalJson */.dj)(standing),
        });
        return { ...planned, dispatch, standing, artifact };
    }
    catch (error) {
        warn(`The plan could not be uploaded, so every suite runs whole: ${(0,errors/* messageOf */.bD)(error)}`);
        return { ...planned, dispatch: (0,app_dispatch/* dispatchWithoutArtifact */.X0)(planned, ruling), standing: judged.standing };
    }
}

// EXTERNAL MODULE: ./.build/github/outputs.js
var outputs = __webpack_require__(59962);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/markdown.js + 1 modules
var markdown = __webpack_require__(59619);
// EXTERNAL MODULE: ./.build/render/open-failures.js
var open_failures = __webpack_require__(54047);
// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(27657);
// EXTERNAL MODULE: ./.build/render/readiness.js
var readiness = __webpack_require__(3811);
;// CONCATENATED MODULE: ./.build/render/plan-summary.js





/** The summary of the job that planned. */
function renderPlanSummary(plan, dispatch, standing) {
    return (0,markdown/* fitting */._Q)(markdown/* SUMMARY_LIMIT */.Jt, [200, 25], (most) => (0,markdown/* blocks */.Bv)([
        `### Alibi: ${(0,phrases/* headline */.Pl)(plan)}`,
        `${phrases/* STATE_PHRASES */.Xk[plan.state]} ${(0,render_escape/* sentence */.em)(dispatch.why)}`,
        (0,open_failures/* failureSection */.mo)({ standing }),
        (0,readiness/* readinessSection */.M)(standing.readiness, '', most),
        ...(0,markdown/* planSections */.wS)(plan, most),
        `<sub>commit ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(dispatch.commit))} · plan ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(plan.id))} · ${(0,render_escape/* code */.aY)(plan.state)}</sub>\n`,
    ]));
}

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __webpack_require__(43000);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan_plan = __webpack_require__(43379);
// EXTERNAL MODULE: ./.build/core/plan/reasons.js
var reasons = __webpack_require__(55875);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
;// CONCATENATED MODULE: ./.build/render/terminal.js







const MOST_LISTED = 15;
const BAR_WIDTH = 20;
const WIDEST_NAME = 48;
function limited(items, { all, colors }, show) {
    if (all || items.length <= MOST_LISTED + 1)
        return show(items);
    return [
        ...show(items.slice(0, MOST_LISTED)),
        colors.dim(`  … and ${items.length - MOST_LISTED} more (--all lists them)`),
    ];
}
function countLines(plan, { colors }) {
    const rows = (0,counts/* countRows */.B)(plan);
    const width = (cell) => Math.max(...rows.map((row) => String(cell(row)).length));
    return rows.map((row) => {
        const filled = Math.min(Math.ceil((BAR_WIDTH * row.selected) / row.available), BAR_WIDTH - Math.sign(row.skipped));
        const added = [
            row.addedForSafety > 0 && `${row.addedForSafety} for safety`,
            row.addedByPolicy > 0 && `${row.addedByPolicy} by policy`,
            row.addedAsFailing > 0 && `${row.addedAsFailing} failing`,
        ].filter(Boolean);
        const bar = colors.cyan('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
        const count = `${String(row.selected).padStart(width(({ selected }) => selected))} of ${row.available}`;
        return `  ${row.type.padEnd(width(({ type }) => type))}  ${bar}  ${count}${added.length > 0 ? colors.dim(`  (${added.join(', ')})`) : ''}`;
    });
}
function wideningLines(widenings, options) {
    const { colors } = options;
    return [...(0,collections/* groupBy */.$z)(widenings, ({ code, fix }) => `${code} ${fix}`).values()].flatMap((alike) => [
        ...limited(alike, options, (shown) => shown.map(({ detail }) => `  ${colors.yellow('!')} ${(0,render_escape/* plainText */.wh)(detail)}`)),
        ...(alike[0]?.fix === undefined ? [] : [colors.dim(`    ${(0,render_escape/* plainText */.wh)(alike[0].fix)}`)]),
    ]);
}
function briefReason({ reasons }) {
    const [first, ...others] = reasons;
    if (first?.code === 'changed')
        return 'changed';
    if (first?.code === 'full-run')
        return 'full run';
    if (first?.code !== 'not-reached')
        return first?.detail ?? '';
    return others.length === 0
        ? 'nothing it depends on changed'
        : `nothing it depends on changed (${(0,words/* plural */.LS)(others.length, 'assumption')})`;
}
function checkLines(checks, mark, options) {
    return limited(checks, options, (shown) => {
        const width = Math.min(WIDEST_NAME, shown.reduce((most, { id }) => Math.max(most, id.length), 0));
        return shown.map((check) => `  ${mark} ${(0,render_escape/* plainText */.wh)(check.id).padEnd(width)}  ${options.colors.dim((0,render_escape/* plainText */.wh)(briefReason(check)))}`);
    });
}
function section(title, lines, { colors }) {
    return lines.length === 0 ? [] : ['', colors.bold(title), ...lines];
}
function renderPlan(plan, options) {
    const { colors, since } = options;
    const tone = (0,plan_plan/* isSufficient */.$)(plan.state)
        ? colors.green
        : plan.state === 'INSUFFICIENT_EVIDENCE'
            ? colors.red
            : colors.yellow;
    const { base, paths } = plan.change;
    const against = base === null
        ? ''
        : ` ${(0,words/* plural */.LS)(paths.length, 'file')} changed since ${since === undefined ? (0,phrases/* shortId */.m_)(base) : `${(0,render_escape/* plainText */.wh)(since)} (${(0,phrases/* shortId */.m_)(base)})`}.`;
    const reachedFirst = plan.selected.toSorted((a, b) => Number(a.reasons[0]?.code === 'full-run') - Number(b.reasons[0]?.code === 'full-run'));
    const lines = [
        colors.bold(`Alibi: ${(0,phrases/* headline */.Pl)(plan)}`),
        tone(phrases/* STATE_PHRASES */.Xk[plan.state]) + against,
        ...(plan.selected.length + plan.skipped.length > 0 ? ['', ...countLines(plan, options)] : []),
        ...section('Why everything runs', wideningLines(plan.widenings, options), options),
        ...section('Selected', checkLines(reachedFirst, colors.cyan('●'), options), options),
        ...section('Skipped', checkLines(plan.skipped, colors.dim('○'), options), options),
        '',
        colors.dim(`${plan.state} · plan ${(0,phrases/* shortId */.m_)(plan.id)} · alibi explain CHECK_OR_PATH tells more`),
    ];
    return `${lines.join('\n')}\n`;
}
function checkDetails(check, verdict, { colors }) {
    const chain = 'chain' in check ? (check.chain ?? []) : [];
    const steps = chain.map((step, index) => index === 0
        ? `${describeStep(step)} changed`
        : `${describeStep(step)} ${step.kind} ${describeStep({ ...chain[index - 1], node: chain[index - 1]?.node ?? '', line: undefined })}`);
    return [
        `${colors.bold(plainText(check.id))} ${verdict} ${colors.dim(`(${check.completeness})`)}`,
        ...steps.map((step, index) => `  ${colors.dim(index === 0 ? '•' : '↳')} ${plainText(step)}`),
        ...check.reasons
            .filter(({ code }) => code !== 'reached' && code !== 'changed')
            .map(({ code, detail }) => `  ${colors.dim('•')} ${plainText(detail)} ${colors.dim(`[${code}]`)}`),
    ];
}
function renderChecks(selected, skipped, options) {
    const blocks = [
        ...selected.map((check) => checkDetails(check, options.colors.cyan('is selected'), options)),
        ...skipped.map((check) => checkDetails(check, options.colors.green('is skipped'), options)),
    ];
    return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
/** What an edit of `path` alone would select. */
function renderReach(path, plan, options) {
    const { colors } = options;
    const reached = plan.selected.filter(({ chain }) => chain);
    const others = plan.selected.filter(({ chain, reasons }) => !chain && reasons[0]?.code !== 'full-run');
    const lines = [
        colors.bold(`A change to ${plainText(path)} reaches ${plural(reached.length, 'check')}`),
        ...checkLines(reached, colors.cyan('●'), options),
        ...section('It would run everything', wideningLines(plan.widenings, options), options),
        ...section('These would run too', checkLines(others, colors.cyan('●'), options), options),
    ];
    return `${lines.join('\n')}\n`;
}

// EXTERNAL MODULE: ./.build/action/context.js
var context = __webpack_require__(93578);
// EXTERNAL MODULE: ./.build/action/log.js
var log = __webpack_require__(75987);
// EXTERNAL MODULE: ./.build/action/workflow-run.js
var workflow_run = __webpack_require__(19548);
;// CONCATENATED MODULE: ./.build/action/plan.js















async function planCommand() {
    const { plan, base, warnings, dispatch, standing, artifact } = await planRun({
        ...(0,workflow_run/* workflowRun */.t)(),
        base: core/* getInput */.V4('base') || undefined,
        full: (0,context/* isSwitchedOn */.JG)('full'),
    });
    for (const warning of warnings)
        (0,log/* warn */.R8)(warning);
    (0,log/* info */.pq)(renderPlan(plan, { colors: picocolors.createColors(!process.env['NO_COLOR']), since: base.why }));
    (0,log/* info */.pq)((0,render_escape/* plainText */.wh)(dispatch.why));
    const planPath = (0,external_node_path_.join)((0,artifacts/* scratchFolder */.$B)(), files/* PLAN_FILE */.VI);
    (0,external_node_fs_.writeFileSync)(planPath, (0,canonical/* canonicalJson */.dj)(plan));
    for (const [name, value] of Object.entries((0,outputs/* planOutputs */.i)(plan, dispatch, artifact, planPath)))
        core/* setOutput */.uH(name, value);
    (0,log/* writeSummary */.Sy)(renderPlanSummary(plan, dispatch, standing));
}


/***/ }),

/***/ 19548:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ workflowRun)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77094);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90528);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93578);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75987);





/** For a checkout that did not keep its credentials. */
function tokenConfig(token) {
    if (token === '')
        return undefined;
    const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(credential);
    return { [`http.${_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}
function workflowRun() {
    return {
        folder: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .checkoutFolder */ .Dv)(),
        event: (0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvent */ .j)(_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._),
        access: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .access */ .T_)(),
        remote: { fallbackConfig: tokenConfig(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('token')), onFetch: (what) => (0,_log_js__WEBPACK_IMPORTED_MODULE_4__/* .info */ .pq)(`Fetching ${what}`) },
        link: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .runLink */ .ut)(),
        attempt: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .runAttempt */ .Tm)(),
        runId: _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.runId,
        workflow: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowFile */ .EY)(),
        ledgerWorkflow: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerWorkflow */ .pQ)(),
        warn: _log_js__WEBPACK_IMPORTED_MODULE_4__/* .warn */ .R8,
    };
}


/***/ }),

/***/ 31711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W3: () => (/* binding */ dispatchOf),
  X0: () => (/* binding */ dispatchWithoutArtifact),
  S4: () => (/* binding */ judge),
  VA: () => (/* binding */ onOneMachine),
  LS: () => (/* binding */ withSaving)
});

// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan_plan = __webpack_require__(43379);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/dispatch/limits.js
var limits = __webpack_require__(6495);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/core/dispatch/shards.js
var dispatch_shards = __webpack_require__(69146);
;// CONCATENATED MODULE: ./.build/core/dispatch/dispatcher.js







function workOf(request, mode) {
    const { plan, homes, durations = new Map() } = request;
    const bySuite = (checks) => (0,collections/* groupBy */.$z)((0,collections/* sortedBy */.VW)(checks, ({ id }) => id), ({ suite }) => suite);
    const all = bySuite([...plan.selected, ...plan.skipped]);
    const wanted = mode === 'full' ? all : bySuite(plan.selected);
    return (0,collections/* sortedBy */.VW)(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
        // With an incomplete catalog, a runner may find tests in a suite that seems to have none.
        const mayHoldMore = !plan.catalogComplete && (0,placeholders/* usesPlaceholder */.U4)(setup.run ?? '', 'files');
        if (!wanted.has(suite) && !mayHoldMore)
            return [];
        const checks = ((0,placeholders/* isDivisible */.aW)(setup) ? wanted : all).get(suite) ?? [];
        const work = (0,dispatch_shards/* weigh */.vi)(checks.map(({ id, path }) => ({ id, path, ...homes?.get(id) })), durations);
        const most = plan.catalogComplete && (0,placeholders/* isDivisible */.aW)(setup) ? (setup.shards ?? 1) : 1;
        const entire = checks.length === (all.get(suite)?.length ?? 0);
        return [{ suite, setup, work, entire, shards: (0,dispatch_shards/* worthwhileShards */.f9)(work, most) }];
    });
}
/** Takes shards from the most divided suites until the rows fit in a matrix. */
function fitRows(suites) {
    let rows = suites.reduce((total, { setup, shards }) => total + shards * (0,dispatch_shards/* combinationsOf */.eW)(setup.matrix), 0);
    while (rows > limits/* MAX_ROWS */.p) {
        const widest = suites.reduce((best, suite) => (suite.shards > best.shards ? suite : best));
        if (widest.shards === 1)
            throw new RangeError(`The suites need ${rows} matrix rows, and at most ${limits/* MAX_ROWS */.p} fit.`);
        widest.shards--;
        rows -= (0,dispatch_shards/* combinationsOf */.eW)(widest.setup.matrix);
    }
}
function jobsOf({ suite, setup, work, entire, shards }, mode) {
    const rows = (0,dispatch_shards/* expandMatrix */.Eh)(setup.matrix).flatMap((values) => (0,dispatch_shards/* splitEvenly */.sL)(work, shards).map((checks, index) => ({ values, checks, shard: index + 1 })));
    const whole = entire && shards === 1 && !(0,placeholders/* needsFileList */.UL)(setup) && (mode === 'full' || !(0,placeholders/* isDivisible */.aW)(setup));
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
        };
    });
}
/** Packs the checks that must run into jobs: select first, then shard. Pure, like the planner. */
function createDispatch(request) {
    const { plan, stage, why } = request;
    const mode = (0,plan_plan/* isSufficient */.$)(plan.state) ? request.mode : 'full';
    const suites = workOf(request, mode);
    const commands = suites.filter(({ setup }) => setup.job === undefined);
    fitRows(commands);
    const running = new Set(suites.map(({ suite }) => suite));
    const body = {
        schema: dispatch/* DISPATCH_SCHEMA */.V,
        planId: plan.id,
        commit: plan.change.head,
        stage,
        mode,
        why,
        classes: request.classes ?? [],
        suites: Object.fromEntries(Object.keys(request.suites)
            .sort()
            .map((suite) => [suite, running.has(suite)])),
        jobs: commands.flatMap((suite) => jobsOf(suite, mode)),
        workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === undefined ? [] : [{ suite, job, checks: work.map(({ item }) => item) }]),
    };
    return (0,canonical/* sealed */.JW)(body);
}
/**
 * A dispatch whose jobs each run a whole suite and list no files, so that they fit in a matrix row. It serves
 * when the plan cannot travel as an artifact.
 */
function createSelfContainedDispatch(request) {
    const suites = Object.fromEntries(Object.entries(request.suites).map(([name, setup]) => [name, { ...setup, shards: 1 }]));
    const full = createDispatch({ ...request, suites, mode: 'full' });
    // What remains of a check is where its command runs.
    const places = (checks) => [
        ...new Map(checks.flatMap((check) => check.package !== undefined
            ? [[check.id, check]]
            : check.cwd !== undefined
                ? [[check.cwd, { id: check.cwd, cwd: check.cwd }]]
                : [])).values(),
    ];
    const body = {
        ...full,
        jobs: full.jobs.map((job) => ({ ...job, checks: job.whole ? places(job.checks) : job.checks })),
    };
    return (0,canonical/* sealed */.JW)(body);
}

// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(27991);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(42341);
// EXTERNAL MODULE: ./.build/core/trust/ramp.js
var ramp = __webpack_require__(7305);
// EXTERNAL MODULE: ./.build/core/trust/standing.js
var trust_standing = __webpack_require__(59549);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(32987);
// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(96476);
;// CONCATENATED MODULE: ./.build/app/dispatch.js









/** What the ledger's evidence allows this change. */
function judge({ plan, config }, situation) {
    const { trust } = config;
    const standing = (0,trust_standing/* standingOf */.YP)(situation, plan, { trust, setup: (0,upkeep/* setupOf */.N)(config), now: (0,ledger_store/* now */.t)() });
    return { standing, ruling: (0,ramp/* rule */.Hu)(plan, standing, { trust, isDeclared: config.checks !== undefined }) };
}
function requestOf({ plan, suites, homes, config }, ruling) {
    const classes = (0,trust_classes/* touchedBy */.v)(plan.change, config.trust).map(({ id, risk }) => ({ id, risk }));
    return { plan, suites, homes, classes, ...ruling };
}
function dispatchOf(planned, ruling, durations) {
    return createDispatch({ ...requestOf(planned, ruling), durations });
}
function dispatchWithoutArtifact(planned, ruling) {
    const why = ruling.mode === 'full' ? ruling.why : 'Everything runs, since the plan could not be uploaded.';
    return createSelfContainedDispatch(requestOf(planned, { ...ruling, why }));
}
/** One machine runs each suite once: a matrix and shards are for a workflow's runners. */
function onOneMachine(planned) {
    const suites = Object.entries(planned.suites).map(([name, suite]) => [name, { ...suite, matrix: undefined, shards: 1 }]);
    return { ...planned, suites: Object.fromEntries(suites) };
}
/** Adds the recorded time of what a dispatch leaves out. It stays unknown while one check has none. */
function withSaving(standing, { plan, suites }, dispatch, durations) {
    const dispatched = new Set((0,bindings/* dutiesOf */.wN)(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const seconds = plan.skipped
        .filter(({ id }) => !dispatched.has(id))
        .reduce((total, { id, suite }) => total + (durations.get(id) ?? NaN) * (0,dispatch_shards/* combinationsOf */.eW)(suites[suite]?.matrix), 0);
    return seconds > 0 ? (0,canonical/* sealed */.JW)({ ...standing, savedSeconds: seconds }) : standing;
}


/***/ }),

/***/ 6495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ ROW_FIELDS),
/* harmony export */   p: () => (/* binding */ MAX_ROWS)
/* harmony export */ });
/** The most rows that a workflow's matrix may have. */
const MAX_ROWS = 256;
/** The fields that Alibi sets in each matrix row, beside the user's own values. */
const ROW_FIELDS = ['id', 'name', 'suite', 'artifact', 'job'];


/***/ }),

/***/ 69146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ expandMatrix),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   f9: () => (/* binding */ worthwhileShards),
/* harmony export */   sL: () => (/* binding */ splitEvenly),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);

/** Starting a runner and installing on it costs about this much, so no shard is made for less work. */
const LEAST_SHARD_SECONDS = 30;
/** Stands in while no check of a suite has a recorded duration. */
const UNMEASURED_SECONDS = 5;
function combinationsOf(matrix) {
    return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}
function expandMatrix(matrix) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(Object.entries(matrix ?? {}), ([key]) => key).reduce((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))), [{}]);
}
/** A check with no recorded duration counts as its suite's median. */
function weigh(checks, durations) {
    const known = checks.flatMap(({ id }) => durations.get(id) ?? []).sort((a, b) => a - b);
    const typical = known[known.length >> 1] ?? UNMEASURED_SECONDS;
    return checks.map((item) => ({ item, seconds: durations.get(item.id) ?? typical }));
}
function worthwhileShards(work, most) {
    const seconds = work.reduce((total, check) => total + check.seconds, 0);
    return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}
/** Longest first, each into the lightest shard. */
function splitEvenly(work, count) {
    const shards = Array.from({ length: count }, () => ({ seconds: 0, items: [] }));
    for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.item.id, b.item.id))) {
        const lightest = shards.reduce((best, shard) => (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best);
        lightest.items.push(item);
        lightest.seconds += seconds;
    }
    return shards.map(({ items }) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(items, ({ id }) => id));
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

/***/ 59962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ holdsOwnJobs),
/* harmony export */   i: () => (/* binding */ planOutputs)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);

/** A job's outputs may take 1 MB as UTF-16, and one that reaches a step as an input or variable, 128 KiB. */
const LONGEST_LIST = 60_000;
/** JSON that a runner cannot take for a command when it echoes an output into the log. */
function outputJson(value) {
    return JSON.stringify(value).replaceAll('##[', '#\\u0023[');
}
function rowOf(job, artifact) {
    const { id, name, suite, values } = job;
    return { ...values, id, name, suite, ...(artifact === undefined ? { job: JSON.stringify(job) } : { artifact }) };
}
/** Whether an output is a matrix whose rows are self-contained. */
function holdsOwnJobs(output) {
    return output.includes('"job":"{');
}
/** Check ids, or whole suites when those would not fit: selected suites grow, skipped ones shrink. */
function predictions({ selected, skipped }) {
    const exact = {
        selected: outputJson(selected.map(({ id }) => id)),
        skipped: outputJson(skipped.map(({ id }) => id)),
    };
    if (exact.selected.length <= LONGEST_LIST && exact.skipped.length <= LONGEST_LIST)
        return exact;
    const needed = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedUnique */ .Z$)(selected.map(({ suite }) => suite));
    const spared = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedUnique */ .Z$)(skipped.map(({ suite }) => suite)).filter((suite) => !needed.includes(suite));
    return {
        selected: exact.selected.length <= LONGEST_LIST ? exact.selected : outputJson(needed),
        skipped: outputJson(spared),
    };
}
/** The outputs of the `plan` command. `artifact` is absent when the upload failed. */
function planOutputs(plan, dispatch, artifact, planPath) {
    const rows = dispatch.jobs.map((job) => rowOf(job, artifact));
    const bySuite = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(rows, ({ suite }) => suite);
    return {
        matrix: outputJson({ include: rows }),
        matrices: outputJson(Object.fromEntries(Object.keys(dispatch.suites).map((suite) => [suite, { include: bySuite.get(suite) ?? [] }]))),
        any: String(rows.length > 0),
        run: outputJson(dispatch.suites),
        ...predictions(plan),
        state: plan.state,
        stage: dispatch.stage,
        mode: dispatch.mode,
        'plan-id': plan.id,
        'plan-path': planPath,
    };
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

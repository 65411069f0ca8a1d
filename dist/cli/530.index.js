export const id = 530;
export const ids = [530];
export const modules = {

/***/ 9530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtest: () => (/* binding */ backtest),
  evidenceAt: () => (/* binding */ evidenceAt)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/core/backtest/outcome.js
var outcome = __webpack_require__(8834);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var input = __webpack_require__(3930);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan = __webpack_require__(3379);
;// CONCATENATED MODULE: ./.build/core/backtest/totals.js
// Sums over past commits. Checks of unlike types are never added together.




const BACKTEST_SCHEMA = 'alibi.backtest/1';
const MOST_SUBJECTS = 10;
const sumOf = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}
function groupOf(commits) {
    const types = input/* CHECK_TYPES */.Tv.flatMap((type) => {
        const rows = commits.flatMap((commit) => commit.types[type] ?? []);
        if (rows.length === 0)
            return [];
        return {
            type,
            available: sumOf(rows, ({ available }) => available),
            skipped: sumOf(rows, ({ skipped }) => skipped),
            medianShare: median(rows.map(({ available, skipped }) => skipped / available)),
        };
    });
    return { commits: commits.length, full: commits.filter(({ state }) => !(0,plan/* isSufficient */.$)(state)).length, types };
}
function rankCauses(commits, describe) {
    const all = commits.flatMap(({ causes }) => causes.map((cause) => ({ ...cause, isAlone: causes.length === 1 })));
    return [...(0,collections/* groupBy */.$z)(all, outcome/* causeKey */.rI).values()]
        .flatMap((alike) => {
        const [first] = alike;
        if (!first)
            return [];
        const names = alike.flatMap(({ subjects }) => subjects);
        const subjects = [...(0,collections/* groupBy */.$z)(names, (name) => name)]
            .map(([name, { length }]) => ({ name, commits: length }))
            .sort((a, b) => b.commits - a.commits || (0,collections/* compareText */.n6)(a.name, b.name));
        return {
            code: first.code,
            rule: first.rule,
            ...describe(first),
            commits: alike.length,
            alone: alike.filter(({ isAlone }) => isAlone).length,
            subjects: subjects.slice(0, MOST_SUBJECTS),
            moreSubjects: Math.max(0, subjects.length - MOST_SUBJECTS),
        };
    })
        .sort((a, b) => b.commits - a.commits || b.alone - a.alone || (0,collections/* compareText */.n6)((0,outcome/* causeKey */.rI)(a), (0,outcome/* causeKey */.rI)(b)));
}
function estimateOf(commits) {
    const estimates = commits.flatMap(({ estimate }) => estimate ?? []);
    if (estimates.length === 0)
        return undefined;
    const timedChecks = sumOf(estimates, (estimate) => estimate.timedChecks);
    const checks = sumOf(commits, ({ types }) => sumOf(Object.values(types), ({ available }) => available));
    return {
        savedSeconds: sumOf(estimates, ({ savedSeconds }) => savedSeconds),
        totalSeconds: sumOf(estimates, ({ totalSeconds }) => totalSeconds),
        timedChecks,
        untimedChecks: checks - timedChecks,
    };
}
function backtestOf(commits, classIds, describe) {
    const planned = commits.filter(outcome/* isPlanned */.H9);
    const totals = {
        ...groupOf(planned),
        notPlanned: commits.length - planned.length,
        classes: classIds.map((id) => ({ id, ...groupOf(planned.filter(({ classes }) => classes.includes(id))) })),
        unclassed: planned.filter(({ unclassed }) => unclassed).length,
        causes: rankCauses(planned, describe),
        estimate: estimateOf(planned),
    };
    return { schema: BACKTEST_SCHEMA, commits, totals };
}

// EXTERNAL MODULE: ./.build/core/dispatch/shards.js
var shards = __webpack_require__(3908);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 2 modules
var planner = __webpack_require__(2712);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(2341);
// EXTERNAL MODULE: ./.build/evidence/assemble.js + 4 modules
var assemble = __webpack_require__(1450);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(3800);
// EXTERNAL MODULE: ./.build/git/comparison.js
var git_comparison = __webpack_require__(4852);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(5729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(6017);
// EXTERNAL MODULE: ./.build/git/past.js
var past = __webpack_require__(3553);
// EXTERNAL MODULE: ./.build/render/backtest/phrases.js
var phrases = __webpack_require__(6457);
// EXTERNAL MODULE: ./.build/app/local-ledger.js
var local_ledger = __webpack_require__(3159);
// EXTERNAL MODULE: ./.build/app/status.js
var app_status = __webpack_require__(7874);
;// CONCATENATED MODULE: ./.build/app/backtest.js
// What today's config would have made of past commits. It reads git objects, and checks nothing out.

















/** Unlike `plan --config`, it counts an edit of the config as the full run that it would be. */
async function evidenceAt({ sha, parent, differences }, tree, config) {
    await tree.load(tree.symlinks);
    const comparison = await (0,git_comparison/* comparisonOf */.jb)(tree, differences);
    return (0,assemble/* assembleEvidence */.a)({ comparison, base: parent ?? null, head: sha, config, gaps: [] });
}
async function commitsOf(git, history, { head, last }) {
    const tip = head === undefined ? await history.commitAt('HEAD') : await (0,base/* requireCommit */.Fo)(history, head);
    if (tip === undefined)
        throw new errors/* UserError */.yo('The repository has no commit yet, so there is nothing to backtest.');
    // Looking for the oldest parent deepens a shallow clone.
    if (await history.isShallow())
        await history.resolve(`${tip}~${last}`);
    return (0,past/* pastCommits */.x)(git, tip, last);
}
async function backtest(options) {
    const { cwd = process.cwd(), onFetch, onProgress, warn } = options;
    const git = await git_git/* Git */.T.open(cwd);
    const history = new git_history/* History */.B(git, { onFetch });
    // A clone that was made with no checkout has its config only in HEAD.
    const isCheckedOut = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.gitFolder, 'index'));
    const config = await (0,app_status.configHere)({
        cwd,
        config: options.config,
        head: isCheckedOut ? undefined : await history.commitAt('HEAD'),
    });
    if (config.findings?.length)
        warn?.("Other tools' findings describe one change, so these plans do without them.");
    const { durations } = (await (0,local_ledger.openLocalLedger)(options)).ledger;
    const classes = (0,trust_classes/* classesOf */.O)(config.trust);
    const commits = await commitsOf(git, history, options);
    const planned = async (commit, tree) => {
        if (commit.parent === undefined && (await history.parentsOf(commit.sha)).length > 0)
            throw new errors/* UserError */.yo('Its parent is not in this shallow clone. Fetch more with: git fetch --unshallow');
        const { input, suites } = await evidenceAt(commit, tree, config);
        return (0,outcome/* outcomeOf */.sG)(commit, (0,planner/* decide */.LD)(input), {
            classes,
            rules: input.policy.rules,
            secondsOf({ id, suite }) {
                const seconds = durations.get(id);
                return seconds && seconds * (0,shards/* combinationsOf */.eW)(suites[suite]?.matrix);
            },
        });
    };
    const outcomes = [];
    onProgress?.(0, commits.length);
    for await (const [commit, tree] of (0,past/* withTrees */.g)(git, commits)) {
        const { sha, date, subject } = commit;
        const outcome = await planned(commit, tree).catch((error) => {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            return { sha, state: 'NOT_PLANNED', date, subject, trouble: error.message };
        });
        outcomes.push(outcome);
        onProgress?.(outcomes.length, commits.length);
    }
    const ids = classes.map(({ id }) => id);
    return { result: backtestOf(outcomes, ids, phrases/* describeCause */.V$), repository: (0,external_node_path_.basename)(git.root) };
}


/***/ }),

/***/ 8834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   rI: () => (/* binding */ causeKey),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8204);
/* harmony import */ var _plan_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3930);
// What is kept of one past commit's plan.



function isPlanned(outcome) {
    return outcome.state !== 'NOT_PLANNED';
}
function causesOf(plan, rules) {
    const changed = plan.change.paths.map(({ path }) => path);
    const byRules = plan.rules
        .filter(({ full, invalidate }) => full || invalidate)
        .map(({ id, invalidate }) => ({
        code: invalidate ? 'rule-invalidates' : 'rule-full',
        rule: id,
        subjects: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(changed.filter((0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(rules.find((rule) => rule.id === id)?.when.paths ?? []))),
    }));
    const gaps = plan.widenings.filter(({ code }) => code !== 'rule-full' && code !== 'rule-invalidates');
    const byGaps = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(gaps, ({ code }) => code)].map(([code, alike]) => ({
        code,
        subjects: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(alike.map(({ path, detail }) => path ?? detail)),
        fix: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(alike.flatMap(({ fix }) => fix ?? []))[0],
    }));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)([...byRules, ...byGaps], causeKey);
}
function causeKey({ code, rule = '' }) {
    return `${code} ${rule}`;
}
function estimateOf({ selected, skipped }, secondsOf) {
    const timesOf = (checks) => checks.flatMap((check) => secondsOf(check) ?? []);
    const sum = (times) => Math.round(times.reduce((total, time) => total + time, 0) * 1000) / 1000;
    const saved = timesOf(skipped);
    const all = [...saved, ...timesOf(selected)];
    if (all.length === 0)
        return undefined;
    return {
        savedSeconds: sum(saved),
        totalSeconds: sum(all),
        timedChecks: all.length,
        untimedChecks: selected.length + skipped.length - all.length,
    };
}
function outcomeOf({ sha, date, subject }, plan, yardsticks) {
    const { classes, rules, secondsOf } = yardsticks;
    const paths = plan.change.paths.map(({ path }) => path);
    const types = {};
    for (const type of _plan_input_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_TYPES */ .Tv) {
        const counts = plan.counts[type];
        if (counts)
            types[type] = { available: counts.available, skipped: counts.skipped };
    }
    return {
        sha,
        state: plan.state,
        date,
        subject,
        changedPaths: paths.length,
        types,
        classes: classes.filter(({ holds }) => paths.some(holds)).map(({ id }) => id),
        unclassed: paths.some((path) => !classes.some(({ holds }) => holds(path))),
        causes: causesOf(plan, rules),
        estimate: estimateOf(plan, secondsOf),
    };
}


/***/ }),

/***/ 3908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ expandMatrix),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   f9: () => (/* binding */ worthwhileShards),
/* harmony export */   sL: () => (/* binding */ splitEvenly),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(229);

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

/***/ 3553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ withTrees),
/* harmony export */   x: () => (/* binding */ pastCommits)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2437);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7022);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7749);
// The latest commits of a branch, each as the change that it brought.




/** Older files are read ahead, since a process for each commit would cost more than its plan. */
const COMMITS_AHEAD = 25;
const LARGEST_READ_AHEAD = 256 * 1024;
/** Along first parents, newest first. A merge stands for all that it brought in. */
async function pastCommits(git, head, most) {
    const format = '--format=%x00%H%x00%P%x00%cI%x00%s%x00';
    const log = await git.output([
        'rev-list',
        '--first-parent',
        `--max-count=${most}`,
        '--encoding=UTF-8',
        format,
        head,
        '--',
    ]);
    const commits = [...log.matchAll(/\0(\w+)\0(\w*)[^\0]*\0([^\0]*)\0([^\0]*)\0/g)].map(([, sha = '', parent, date = '', subject = '']) => ({ sha, parent: parent || undefined, date, subject }));
    const changes = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .differencesByCommit */ .t)(git, commits.flatMap(({ sha, parent }) => (parent === undefined ? [] : [[sha, parent]])));
    return commits.map((commit) => ({ ...commit, differences: changes.get(commit.sha) ?? [] }));
}
async function readAhead(blobs, commits) {
    const ids = commits.flatMap(({ differences }) => differences.flatMap(({ before }) => (before && before.kind !== 'submodule' ? [before.id] : [])));
    try {
        const sizes = await blobs.sizes(ids);
        await blobs.load(ids.filter((_, index) => (sizes[index] ?? 0) <= LARGEST_READ_AHEAD));
    }
    catch (error) {
        // A missing object is the trouble of the commit that needs it.
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo))
            throw error;
    }
}
function parentTree(tree, differences) {
    const earlier = tree.with(new Map(differences.flatMap(({ path, before }) => (before ? [[path, before]] : []))), differences.filter(({ status }) => status === 'added').map(({ path }) => path));
    return differences.some(({ status }) => status === 'deleted') ? earlier.sorted() : earlier;
}
/** Gives each of `pastCommits` its tree. The trees share their unchanged files, and all that is derived from those. */
async function* withTrees(git, commits) {
    const blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .RevisitedBlobs */ .Q(git);
    let tree;
    for (const [index, commit] of commits.entries()) {
        if (index % COMMITS_AHEAD === 0)
            await readAhead(blobs, commits.slice(index, index + COMMITS_AHEAD));
        const current = tree ?? (await _tree_js__WEBPACK_IMPORTED_MODULE_1__/* .Tree */ .P.read(git, blobs, commit.sha));
        yield [commit, current];
        blobs.forget(commit.differences.flatMap(({ path }) => current.entry(path)?.id ?? []));
        tree = parentTree(current, commit.differences);
    }
}


/***/ }),

/***/ 6457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EL: () => (/* binding */ fullPlans),
/* harmony export */   HY: () => (/* binding */ causeCount),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   V$: () => (/* binding */ describeCause),
/* harmony export */   d_: () => (/* binding */ CAVEAT),
/* harmony export */   h$: () => (/* binding */ unclassedNote),
/* harmony export */   iE: () => (/* binding */ period),
/* harmony export */   jU: () => (/* binding */ timeSaved),
/* harmony export */   kb: () => (/* binding */ dayOf),
/* harmony export */   uM: () => (/* binding */ share)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);

const CI_RULE = 'alibi:ci-definition';
const CAUSES = {
    'unaccounted-path': {
        title: 'Nothing accounts for a changed path',
        fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does. A lockfile is never inert: it shows here when its change cannot be traced.',
    },
    'unowned-test': { title: 'No suite runs a test' },
    'uncovered-component': { title: 'No check covers an affected component' },
    'missing-tag': { title: 'A rule requires a tag that no check has' },
    'no-checks': { title: 'No checks were found' },
    'unknown-package': { title: 'A suite lists a package that was not there' },
    'unreadable-runner-config': { title: "A runner's config cannot be read" },
    'provider-failed': { title: 'Evidence could not be gathered', fix: 'Correct what the message names.' },
    'no-base': { title: 'The first commit has no parent', fix: 'None is needed.' },
};
const describeCause = ({ code, rule, fix }) => {
    if (rule === CI_RULE)
        return { title: 'A workflow or the config changed', fix: 'None: what defines the checks is never judged by them.' };
    if (rule !== undefined) {
        return {
            title: `The rule ${rule} runs everything`,
            fix: 'Narrow its `when`, or have it `require` only the checks that matter.',
        };
    }
    const known = CAUSES[code];
    return {
        title: known?.title ?? code,
        fix: known?.fix ?? fix ?? '`alibi plan --head COMMIT --base COMMIT~` tells more.',
    };
};
function count(value) {
    return value.toLocaleString('en-US');
}
/** Rounded down, so that no saving looks better than it is. */
function share(part, whole = 1) {
    return `${whole === 0 ? 0 : Math.floor((100 * part) / whole + 1e-9)}%`;
}
function span(seconds) {
    if (seconds < 90)
        return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
    return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
function dayOf({ date }) {
    return date.slice(0, 10);
}
function period({ commits }) {
    const [newest, oldest] = [commits[0], commits.at(-1)];
    if (!newest || !oldest)
        return '';
    return dayOf(oldest) === dayOf(newest) ? `on ${dayOf(newest)}` : `from ${dayOf(oldest)} to ${dayOf(newest)}`;
}
function fullPlans({ full, commits }) {
    return `${count(full)} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'plan')} ${full === 1 ? 'was' : 'were'} full`;
}
function causeCount({ commits, alone }) {
    return `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'commit')}${alone === commits ? '' : `, ${count(alone)} with no other cause`}`;
}
function timeSaved(estimate) {
    if (!estimate)
        return 'No time is estimated, since the ledger has no durations. One `alibi run` records them.';
    const { savedSeconds, totalSeconds, timedChecks, untimedChecks } = estimate;
    const cover = untimedChecks === 0
        ? ''
        : ` ${count(untimedChecks)} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(timedChecks + untimedChecks, 'check run')} have none, and count as no time.`;
    return `Estimated time saved: ${span(savedSeconds)} of ${span(totalSeconds)}, by the ledger's recorded durations.${cover}`;
}
function unclassedNote({ classes, unclassed }) {
    if (classes.length === 0)
        return 'No class is declared, and only a class under `trust.classes` can earn the right to skip.';
    return unclassed === 0
        ? undefined
        : `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unclassed, 'commit')} had a path in no class, and would have run in full.`;
}
const CAVEAT = 'These are plans, and no check was run. `alibi calibrate` shows whether they catch faults.';


/***/ })

};

"use strict";
exports.id = 6920;
exports.ids = [6920];
exports.modules = {

/***/ 6920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtest: () => (/* reexport */ backtest),
  calibrateHere: () => (/* reexport */ calibrateHere),
  doctor: () => (/* reexport */ doctor),
  explain: () => (/* reexport */ explain/* explain */.W),
  init: () => (/* reexport */ init),
  renderComment: () => (/* reexport */ comment/* renderComment */.w),
  runLocally: () => (/* reexport */ runLocally),
  status: () => (/* reexport */ app_status/* status */.h5),
  traceLocally: () => (/* reexport */ traceLocally),
  verifyEvidence: () => (/* reexport */ verifyEvidence)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/core/graph/reverse.js
var graph_reverse = __webpack_require__(4957);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 1 modules
var planner = __webpack_require__(75670);
// EXTERNAL MODULE: ./.build/evidence/footprints/functions/sightings.js
var sightings = __webpack_require__(94673);
;// CONCATENATED MODULE: ./.build/evidence/footprints/functions/stand-ins.js

class StandIns {
    known;
    /** By check id. */
    newest;
    versions = new Map();
    traced;
    constructor(known) {
        this.known = known;
        this.newest = new Map([...(0,sightings/* sightingsIn */.Ut)(known.passes)].flatMap(([check, [first]]) => (first ? [[check, first]] : [])));
    }
    /** Marks are positions, so functions are matched by their keys. One that did not exist then counts as entered. */
    async marksIn(tree, path, sighting) {
        const [id = '', marks = null] = [tree.entry(path)?.id, sighting.footprint.loaded.get(path)];
        if (marks === null || id === sighting.job.tree.files.get(path)?.id)
            return marks;
        let version = this.versions.get(path);
        if (version?.id !== id)
            this.versions.set(path, (version = { id, outline: await (0,sightings/* outlineIn */.mP)(tree, path), moved: new Map() }));
        const { outline, moved } = version;
        if (!moved.has(marks)) {
            const traced = (this.traced ??= new sightings/* TracedVersions */.R9(tree, this.known.obtain));
            const [then, entered] = [await traced.outline(sighting.job, path), await traced.entered(sighting, path)];
            const keys = new Set(then?.routines.map(({ key }) => key));
            const routines = outline?.routines.filter(({ key }) => entered?.has(key) || !keys.has(key));
            moved.set(marks, then && entered && routines ? routines.flatMap(({ mark }) => (mark?.length ? [mark] : [])) : null);
        }
        return moved.get(marks) ?? null;
    }
    async on(tree, commit) {
        const passes = new Map();
        for (const [check, sighting] of this.newest) {
            const loaded = new Map();
            for (const path of sighting.footprint.loaded.keys())
                if (tree.isFile(path))
                    loaded.set(path, await this.marksIn(tree, path, sighting));
            passes.set(check, { footprint: { ...sighting.footprint, loaded } });
        }
        const files = new Map(tree.paths.flatMap((path) => [tree.entry(path) ?? []].flat().map((entry) => [path, entry])));
        const job = {
            ts: this.known.passes.jobs[0]?.ts ?? '',
            commit,
            key: '',
            tree: { digest: commit, files },
            passes,
        };
        return { ...this.known, passes: { jobs: [job], failures: new Map() }, hasLegs: false, standsIn: true };
    }
}

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/app/ledger/state-folder.js
var state_folder = __webpack_require__(22492);
// EXTERNAL MODULE: ./.build/app/passes/offer.js
var offer = __webpack_require__(33872);
;// CONCATENATED MODULE: ./.build/app/backtest/footprints.js
// What the newest footprints would have made of a past commit.






async function standInsHere(git, options) {
    const known = await (0,offer/* passesHere */.S)(git, (0,state_folder/* stateFolderOf */.lh)(git, options))?.open();
    const standIns = known && new StandIns(known);
    return standIns?.newest.size ? standIns : undefined;
}
/** A footprint says nothing of a file that was gone when it was recorded, so the static plan decides for its users. */
function estimatedPlan(input, { newest }) {
    if (!input.passes)
        return undefined;
    const graph = new graph_reverse/* ReverseGraph */.$q(input.graph.nodes);
    const changed = input.change.paths.map(({ path }) => path);
    const checks = new Map(input.catalog.checks.map((check) => [check.id, check]));
    const reaches = new Map();
    const held = input.passes.held.filter(({ check: id }) => {
        const [check, tree] = [checks.get(id), newest.get(id)?.job.tree];
        if (!check || !tree)
            return false;
        const reach = (0,collections/* ensure */.D8)(reaches, tree, () => graph.reach(changed.filter((path) => !tree.files.has(path)), 'runtime'));
        return !graph.chainTo(check, reach);
    });
    return (0,planner/* decide */.LD)({ ...input, passes: { ...input.passes, held } }, graph);
}

// EXTERNAL MODULE: ./.build/core/plan/causes.js
var plan_causes = __webpack_require__(38744);
;// CONCATENATED MODULE: ./.build/app/backtest/large-plans.js
// Plans that are not full and still select most checks, and the places that make them so.



/** Each costs one more plan. */
const MOST_PER_PLAN = 3;
/** A cause must bring in this share of a plan's checks. */
const LEAST_SHARE = 0.1;
/** A chain is only the shortest of several, so it takes a plan without the place to tell what it adds. */
function withoutCause(input, group) {
    const { kind, place, checks } = group;
    if (['direct', 'settings', 'data', 'changed'].includes(kind))
        return { alone: checks.length };
    if (!place || kind === 'open-boundary') {
        const isOwn = ({ code, detail }) => code === kind && detail.startsWith(place?.node ?? '');
        return { alone: checks.filter(({ reasons }) => reasons.every(isOwn)).length };
    }
    // An entry under `boundaries` leaves the file's imports as they are.
    const stays = (edge) => (kind === 'assumed' || kind === 'declared') && edge.kind !== place.kind;
    const nodes = input.graph.nodes.map((node) => node.id === place.node ? { ...node, paths: undefined, uses: node.uses.filter(stays) } : node);
    const plan = (0,planner/* decide */.LD)({ ...input, graph: { ...input.graph, nodes } });
    const own = new Set(checks.map(({ id }) => id));
    const selected = plan.selected.filter(({ id, reasons }) => own.has(id) && reasons[0]?.code !== 'full-run');
    const [next] = (0,plan_causes/* selectionCauses */.h2)({ ...plan, selected });
    return {
        alone: checks.length - selected.length,
        next: next && { kind: next.kind, place: next.place, detail: next.detail },
    };
}
/** Undefined unless the plan is large. */
function largeCausesOf(input, plan) {
    const large = (0,plan_causes/* largeSelection */.CJ)(plan);
    return large?.causes
        .filter(({ checks }, index) => index === 0 || checks.length >= large.selected * LEAST_SHARE)
        .slice(0, MOST_PER_PLAN)
        .map((group) => ({ ...group, checks: group.checks.length, ...withoutCause(input, group) }));
}
function commonest(causes) {
    return [...(0,collections/* groupBy */.$z)(causes, plan_causes/* causeKey */.rI).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
/** By the check runs that passed through each. Lines move, so a place is named as in the first plan that has it. */
function rankLargeCauses(causes) {
    return [...(0,collections/* groupBy */.$z)(causes, plan_causes/* causeKey */.rI).values()]
        .flatMap((alike) => alike
        .slice(0, 1)
        .map((first) => ({
        ...first,
        commits: alike.length,
        checks: (0,collections/* sumOf */.XN)(alike, ({ checks }) => checks),
        alone: (0,collections/* sumOf */.XN)(alike, ({ alone }) => alone),
        next: commonest(alike.flatMap(({ next }) => next ?? [])),
    })))
        .sort((a, b) => b.checks - a.checks || (0,collections/* compareText */.n6)((0,plan_causes/* causeKey */.rI)(a), (0,plan_causes/* causeKey */.rI)(b)));
}

// EXTERNAL MODULE: ./.build/app/backtest/outcome.js
var backtest_outcome = __webpack_require__(8516);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var plan_input = __webpack_require__(83930);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan = __webpack_require__(43379);
;// CONCATENATED MODULE: ./.build/app/backtest/totals.js
// Sums over past commits. Checks of unlike types are never added together.





const BACKTEST_SCHEMA = 'alibi.backtest/1';
const MOST_SUBJECTS = 10;
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}
function groupOf(commits) {
    const types = plan_input/* CHECK_TYPES */.Tv.flatMap((type) => {
        const rows = commits.flatMap((commit) => commit.types[type] ?? []);
        if (rows.length === 0)
            return [];
        const shares = rows.map(({ available, skipped }) => skipped / available);
        return {
            type,
            available: (0,collections/* sumOf */.XN)(rows, ({ available }) => available),
            skipped: (0,collections/* sumOf */.XN)(rows, ({ skipped }) => skipped),
            medianShare: median(shares),
            meanShare: (0,collections/* sumOf */.XN)(shares, (share) => share) / shares.length,
        };
    });
    return { commits: commits.length, full: commits.filter(({ state }) => !(0,plan/* isSufficient */.$v)(state)).length, types };
}
function rankCauses(commits, describe) {
    const all = commits.flatMap(({ causes }) => causes.map((cause) => ({ ...cause, isAlone: causes.length === 1 })));
    return [...(0,collections/* groupBy */.$z)(all, backtest_outcome/* causeKey */.rI).values()]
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
            language: first.language,
            ...describe(first),
            commits: alike.length,
            alone: alike.filter(({ isAlone }) => isAlone).length,
            subjects: subjects.slice(0, MOST_SUBJECTS),
            moreSubjects: Math.max(0, subjects.length - MOST_SUBJECTS),
        };
    })
        .sort((a, b) => b.commits - a.commits || b.alone - a.alone || (0,collections/* compareText */.n6)((0,backtest_outcome/* causeKey */.rI)(a), (0,backtest_outcome/* causeKey */.rI)(b)));
}
function estimateOf(commits) {
    const estimates = commits.flatMap(({ estimate }) => estimate ?? []);
    if (estimates.length === 0)
        return undefined;
    const timedChecks = (0,collections/* sumOf */.XN)(estimates, (estimate) => estimate.timedChecks);
    const checks = (0,collections/* sumOf */.XN)(commits, ({ types }) => (0,collections/* sumOf */.XN)(Object.values(types), ({ available }) => available));
    return {
        savedSeconds: (0,collections/* sumOf */.XN)(estimates, ({ savedSeconds }) => savedSeconds),
        totalSeconds: (0,collections/* sumOf */.XN)(estimates, ({ totalSeconds }) => totalSeconds),
        timedChecks,
        untimedChecks: checks - timedChecks,
    };
}
function backtestOf(commits, classIds, describe, traced) {
    const planned = commits.filter(backtest_outcome/* isPlanned */.H9);
    const estimated = planned.map((commit) => ({ ...commit, ...commit.footprintEstimate }));
    const totals = {
        source: groupOf(planned.filter(({ source }) => source)),
        ...groupOf(planned),
        notPlanned: commits.length - planned.length,
        classes: classIds.map((id) => ({ id, ...groupOf(planned.filter(({ classes }) => classes.includes(id))) })),
        unclassed: planned.filter(({ unclassed }) => unclassed).length,
        causes: rankCauses(planned, describe),
        large: planned.filter(({ largeCauses }) => largeCauses).length,
        largeCauses: rankLargeCauses(planned.flatMap(({ largeCauses = [] }) => largeCauses)),
        estimate: estimateOf(planned),
        footprintEstimate: traced && {
            ...traced,
            ...groupOf(estimated),
            source: groupOf(estimated.filter(({ source }) => source)),
        },
    };
    return { schema: BACKTEST_SCHEMA, commits, totals };
}

// EXTERNAL MODULE: ./.build/core/dispatch/shards.js
var shards = __webpack_require__(69146);
// EXTERNAL MODULE: ./.build/util/cache.js
var util_cache = __webpack_require__(25001);
// EXTERNAL MODULE: ./.build/util/errors.js
var util_errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(42341);
// EXTERNAL MODULE: ./.build/evidence/index.js + 15 modules
var evidence = __webpack_require__(11408);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(53800);
// EXTERNAL MODULE: ./.build/git/comparison.js
var git_comparison = __webpack_require__(74852);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
// EXTERNAL MODULE: ./.build/git/blobs.js + 2 modules
var git_blobs = __webpack_require__(4675);
// EXTERNAL MODULE: ./.build/git/diff.js
var diff = __webpack_require__(97022);
// EXTERNAL MODULE: ./.build/git/tree.js + 1 modules
var git_tree = __webpack_require__(39939);
;// CONCATENATED MODULE: ./.build/git/past.js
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
    const changes = await (0,diff/* differencesByCommit */.t)(git, commits.flatMap(({ sha, parent }) => (parent === undefined ? [] : [[sha, parent]])));
    return commits.map((commit) => ({ ...commit, differences: changes.get(commit.sha) ?? [] }));
}
async function readAhead(blobs, commits) {
    const ids = commits.flatMap(({ differences }) => differences.flatMap(({ before }) => (before && before.kind !== 'submodule' ? [before.id] : [])));
    const sizes = await blobs.sizes(ids);
    await blobs.load(ids.filter((_, index) => (sizes[index] ?? 0) <= LARGEST_READ_AHEAD));
}
function parentTree(tree, differences) {
    const earlier = tree.with(new Map(differences.flatMap(({ path, before }) => (before ? [[path, before]] : []))), differences.filter(({ status }) => status === 'added').map(({ path }) => path));
    return differences.some(({ status }) => status === 'deleted') ? earlier.sorted() : earlier;
}
/** Gives each of `pastCommits` its tree. The trees share their unchanged files, and all that is derived from those. */
async function* withTrees(git, commits) {
    const blobs = new git_blobs/* RevisitedBlobs */.Q(git);
    let tree;
    for (const [index, commit] of commits.entries()) {
        // A missing object is an error only for the commit that needs it.
        if (index % COMMITS_AHEAD === 0)
            await (0,util_errors/* unlessThrown */.rR)(util_errors/* UserError */.yo, readAhead(blobs, commits.slice(index, index + COMMITS_AHEAD)));
        const current = tree ?? (await git_tree/* Tree */.P.read(git, blobs, commit.sha));
        yield [commit, current];
        blobs.forget(commit.differences.flatMap(({ path }) => current.entry(path)?.id ?? []));
        tree = parentTree(current, commit.differences);
    }
}

// EXTERNAL MODULE: ./.build/app/backtest/render/phrases.js
var phrases = __webpack_require__(16875);
// EXTERNAL MODULE: ./.build/app/plan/checkout.js
var plan_checkout = __webpack_require__(72970);
// EXTERNAL MODULE: ./.build/app/ledger/local.js
var ledger_local = __webpack_require__(59245);
;// CONCATENATED MODULE: ./.build/app/backtest/index.js
// What today's config would have made of past commits. It reads git objects, and checks nothing out.





















/** Unlike `plan --config`, it counts an edit of the config as the full run that it would be. */
async function evidenceAt({ sha, parent, differences }, tree, config, cache, standIns) {
    await tree.load(tree.symlinks);
    const comparison = { ...(await (0,git_comparison/* comparisonOf */.jb)(tree, differences)), cache };
    const passes = parent === undefined ? undefined : await standIns?.on(comparison.base(), parent);
    return (0,evidence/* assembleEvidence */.a)({ comparison, base: parent ?? null, head: sha, config, gaps: [], passes });
}
async function commitsOf(git, history, { head, last }) {
    const tip = head === undefined ? await history.commitAt('HEAD') : await (0,base/* requireCommit */.Fo)(history, head);
    if (tip === undefined)
        throw new util_errors/* UserError */.yo('The repository has no commit yet, so there is nothing to backtest.');
    // Looking for the oldest parent deepens a shallow clone.
    if (await history.isShallow())
        await history.resolve(`${tip}~${last}`);
    return pastCommits(git, tip, last);
}
async function backtest(options) {
    const { cwd = process.cwd(), onFetch, onProgress, warn } = options;
    const git = await git_git/* Git */.TU.open(cwd);
    const history = new git_history/* History */.B(git, { onFetch });
    // A clone that was made with no checkout has its config only in HEAD.
    const isCheckedOut = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.gitFolder, 'index'));
    const config = await (0,plan_checkout/* configHere */.Xt)({
        cwd,
        config: options.config,
        head: isCheckedOut ? undefined : await history.commitAt('HEAD'),
    });
    if (config.findings?.length)
        warn?.("Other tools' findings describe one change, so these plans do without them.");
    const { durations } = (await (0,ledger_local.openLocalLedger)(options)).ledger;
    const classes = (0,trust_classes/* classesOf */.O)(config.trust);
    const commits = await commitsOf(git, history, options);
    const cache = (0,util_cache/* memoryCache */.GU)();
    const standIns = await standInsHere(git, options);
    const planned = async (commit, tree) => {
        if (commit.parent === undefined && (await history.parentsOf(commit.sha)).length > 0)
            throw new util_errors/* UserError */.yo('Its parent is not in this shallow clone. Fetch more with: git fetch --unshallow');
        const { input: informed, suites } = await evidenceAt(commit, tree, config, cache, standIns);
        const input = { ...informed, passes: undefined };
        const plan = (0,planner/* decide */.LD)(input);
        const outcome = (0,backtest_outcome/* outcomeOf */.sG)(commit, plan, {
            classes,
            rules: input.policy.rules,
            secondsOf({ id, suite }) {
                const seconds = durations.get(id);
                return seconds && seconds * (0,shards/* combinationsOf */.eW)(suites[suite]?.matrix);
            },
        });
        const estimated = standIns && (estimatedPlan(informed, standIns) ?? plan);
        const footprintEstimate = estimated && { state: estimated.state, types: (0,backtest_outcome/* skipsOf */.en)(estimated) };
        return { ...outcome, largeCauses: largeCausesOf(input, plan), footprintEstimate };
    };
    const outcomes = [];
    onProgress?.(0, commits.length);
    for await (const [commit, tree] of withTrees(git, commits)) {
        const { sha, date, subject } = commit;
        const outcome = await planned(commit, tree).catch((error) => {
            if (!(error instanceof util_errors/* UserError */.yo))
                throw error;
            return { sha, state: 'NOT_PLANNED', date, subject, trouble: error.message };
        });
        outcomes.push(outcome);
        onProgress?.(outcomes.length, commits.length);
    }
    const ids = classes.map(({ id }) => id);
    const sightings = [...(standIns?.newest.values() ?? [])];
    const traced = standIns && { footprints: sightings.length, tracedAt: (0,collections/* unique */.Am)(sightings.map(({ job }) => job.commit)) };
    return { result: backtestOf(outcomes, ids, phrases/* describeCause */.V$, traced), repository: (0,external_node_path_.basename)(git.root) };
}

// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger_ledger = __webpack_require__(28987);
// EXTERNAL MODULE: ./.build/core/ledger/record.js
var ledger_record = __webpack_require__(46267);
// EXTERNAL MODULE: ./.build/store/marks.js
var marks = __webpack_require__(33634);
// EXTERNAL MODULE: ./.build/app/calibrate/index.js + 6 modules
var calibrate = __webpack_require__(27471);
// EXTERNAL MODULE: ./.build/app/status/index.js
var app_status = __webpack_require__(23025);
;// CONCATENATED MODULE: ./.build/app/calibrate/local.js







/** Records each trial in the checkout's ledger, after the repairs that today's config makes. */
async function calibrateHere(options, choices) {
    const here = await (0,plan_checkout/* configAndPaths */.Ah)(options);
    const { config } = here;
    const { store, trigger, pendingRepairs } = await (0,ledger_local.openLocalLedger)(options);
    const pending = await pendingRepairs(config, choices.announce);
    let ledger = await store.update((stored, ts) => (0,ledger_ledger/* withEntries */.bA)(stored, pending(ts)));
    const calibration = await (0,calibrate/* calibrate */.C)({
        ...choices,
        cwd: options.cwd ?? process.cwd(),
        config,
        state: ledger.state,
        trigger: { repository: trigger.repository },
        async keep(record) {
            try {
                ledger = await store.update((stored, ts) => (0,ledger_ledger/* withEntries */.bA)(stored, (0,ledger_record/* entriesOf */.Mc)({ ...record, ts })));
            }
            catch (error) {
                if ((0,ledger_record/* isBlocker */.BE)(record))
                    (0,marks/* markLoss */.X6)(store.folder);
                throw error;
            }
        },
    });
    return { ...calibration, classes: (0,app_status/* statusOf */.c2)(ledger, here).classes };
}

;// CONCATENATED MODULE: ./.build/app/doctor/finding.js
// What `alibi doctor` reports. docs/doctor.md describes it.
const DOCTOR_SCHEMA = 'alibi.doctor/1';
const NO_COST = { runs: 0, commits: 0, checks: 0 };
function ranked(findings) {
    const tier = ({ severity, area }) => (severity === 'fault' ? 0 : area === 'cost' ? 1 : 2);
    return findings.toSorted((a, b) => {
        const [first, second] = [a.cost ?? NO_COST, b.cost ?? NO_COST];
        const gain = (b.gain?.runs ?? 0) - (a.gain?.runs ?? 0);
        return tier(a) - tier(b) || gain || second.runs - first.runs || second.checks - first.checks;
    });
}

// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/core/graph/completeness.js
var completeness = __webpack_require__(24147);
// EXTERNAL MODULE: ./.build/evidence/effects/boundaries.js
var boundaries = __webpack_require__(57469);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(83071);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var util_glob = __webpack_require__(20594);
;// CONCATENATED MODULE: ./.build/app/doctor/entry.js
// Entries as people write them, ready to paste.



const LONGEST_LIST = 90;
function yamlOf(value) {
    const document = new dist/* Document */.yo(value, { aliasDuplicateObjects: false });
    (0,dist/* visit */.YR)(document, {
        Seq(_, list) {
            list.flow = list.items.every(dist/* isScalar */.jn) && list.items.join(', ').length <= LONGEST_LIST;
        },
    });
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
function entryIn(file, value) {
    return { file, entry: file.endsWith('.json') ? `${JSON.stringify(value, null, 2)}\n` : yamlOf(value) };
}
function configEntry({ configFile, tree }, entry) {
    const isNewFile = configFile === config_config/* CONFIG_PATHS */.iE[0] && !tree.has(configFile);
    return entryIn(configFile, isNewFile ? { version: 1, ...entry } : entry);
}
/** Adds to a suite's files. Declaring one suite ends discovery, so discovered ones are all written out. */
function filesEntry(context, name, globs) {
    const { config, suites, configFile } = context;
    const suite = suites[name];
    if (config.checks || !suite)
        return entryIn(configFile, { checks: { [name]: { files: globs } } });
    return configEntry(context, {
        checks: { ...suites, [name]: { ...suite, files: [...(suite.files ?? []), ...globs] } },
    });
}
/** The config refuses a backslash and white space at either end, so a wildcard stands in for those. */
function globOf(path) {
    return path
        .split(/\\|^\s|\s$/)
        .map(util_glob/* escapeGlob */.yk)
        .join('?');
}
function folderGlob(folder) {
    return folder === '' ? '**' : `${globOf(folder)}/**`;
}
/** A name for a component or class, which is not among `taken`. */
function freeName(wish, taken = {}) {
    const name = wish.replace(/[^\w-]+/g, '-').replace(/^[^A-Za-z_]+/, '') || 'other';
    let free = name;
    for (let number = 2; Object.hasOwn(taken, free); number++)
        free = `${name}-${number}`;
    return free;
}

// EXTERNAL MODULE: ./.build/evidence/effects/unclaimed-data.js + 1 modules
var unclaimed_data = __webpack_require__(69102);
// EXTERNAL MODULE: ./.build/git/branches.js
var branches = __webpack_require__(56153);
// EXTERNAL MODULE: ./.build/core/passes/passes.js
var passes_passes = __webpack_require__(59883);
;// CONCATENATED MODULE: ./.build/app/doctor/followed.js

/** The input's passes are those that would hold if the newest footprints had been recorded on today's tree. */
function followedTest({ graph, catalog, assessments, passes }, known, footprintOf) {
    const held = new Set(passes?.held.map(({ check }) => check));
    const open = new Set(assessments.flatMap(({ check, status }) => (status === 'OPAQUE_BOUNDARY' ? check : [])));
    const inBrowser = new Set(graph.boundaries.flatMap(({ kind, path }) => (kind === 'browser' ? path : [])));
    const checks = new Map(catalog.checks.map((check) => [check.id, check]));
    const reaches = new Map();
    return (check, path) => {
        const { suite = '', path: file = '' } = checks.get(check) ?? {};
        const footprint = footprintOf(check, suite);
        if (!footprint || footprint.unseen.length > 0 || inBrowser.has(path))
            return false;
        if (open.has(check))
            return held.has(check);
        // What only its runner uses, such as a global setup, is not traced.
        return footprint.loaded.has(path) || (0,collections/* ensure */.D8)(reaches, path, () => known.reach([path])).has(file);
    };
}

// EXTERNAL MODULE: ./.build/app/plan/subject.js + 1 modules
var plan_subject = __webpack_require__(10170);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/declared/owners.js
var owners = __webpack_require__(51985);
// EXTERNAL MODULE: ./.build/evidence/languages/all.js + 4 modules
var languages_all = __webpack_require__(15263);
// EXTERNAL MODULE: ./.build/evidence/registry.js + 11 modules
var registry = __webpack_require__(39927);
// EXTERNAL MODULE: ./.build/core/plan/components.js
var plan_components = __webpack_require__(10988);
// EXTERNAL MODULE: ./.build/evidence/graph/graph.js
var graph = __webpack_require__(1977);
;// CONCATENATED MODULE: ./.build/app/doctor/replay.js





function withDeferredKept(facts) {
    const kept = new graph/* Graph */.T().add(facts);
    for (const deferred of kept.deferred.splice(0))
        kept.deferred.push({ ...deferred, collect: (0,collections/* once */.Oo)(async () => withDeferredKept(await deferred.collect())) });
    return kept;
}
/** The provider, with its first answers kept. Right only while the tree and the catalog stay the same. */
function remembering(provider) {
    let kept;
    const remember = (survey) => {
        let facts;
        return { ...survey, collect: (...given) => (facts ??= survey.collect(...given).then(withDeferredKept)) };
    };
    return {
        ...provider,
        readAhead: (snapshot) => (kept ? undefined : provider.readAhead?.(snapshot)),
        survey: (snapshot) => (kept ??= provider.survey(snapshot).then(remember)),
    };
}
function merged(own, added) {
    if (Array.isArray(own) && Array.isArray(added)) {
        const idOf = (item) => ((0,collections/* isRecord */.u4)(item) ? item['id'] : undefined) ?? item;
        const replaced = new Set(added.filter(collections/* isRecord */.u4).map(idOf));
        return (0,collections/* unique */.Am)(own.filter((item) => !replaced.has(idOf(item))).concat(added));
    }
    if (!(0,collections/* isRecord */.u4)(own) || !(0,collections/* isRecord */.u4)(added))
        return added;
    return { ...own, ...Object.fromEntries(Object.entries(added).map(([key, value]) => [key, merged(own[key], value)])) };
}
/** As a person is told to merge them. */
function withEntries(config, entries) {
    return entries.reduce(merged, config);
}
/** For changes of some of `files`. Gaps that make every plan full are faults of their own, and are taken as mended. */
function replanner(today, files, ownersOf) {
    const reverse = new graph_reverse/* ReverseGraph */.$q(today.graph.nodes);
    // Most of a plan's time would go to packages that no change can leave without a check.
    const components = (0,plan_components/* componentImpacts */.X)(today, reverse, reverse.reach(files))
        .filter(({ component, covered }) => component.declared === true || !covered)
        .map(({ component }) => component);
    const isNamed = today.policy.rules.some(({ when }) => when.components);
    const graph = { ...today.graph, complete: true, ...(!isNamed && { components }) };
    const catalog = { ...today.catalog, complete: true };
    return (changed) => {
        const paths = changed.map((path) => ({ path, status: 'modified', owners: ownersOf?.(path) }));
        const input = { ...today, graph, catalog, change: { ...today.change, paths } };
        return { input, plan: (0,planner/* decide */.LD)(input, reverse) };
    };
}

;// CONCATENATED MODULE: ./.build/app/doctor/context.js
// What every part of the doctor looks at: today's evidence, and the paths that recent commits changed.






















const RECENT_COMMITS = 100;
/** Providers compare two versions of these, so only a real edit shows what it reaches. */
const COMPARED = (0,languages_all/* fileNames */.jx)('comparedFiles');
const isCompared = (path) => COMPARED.includes((0,util_paths/* nameOf */.Vb)(path));
function checksReached(graph, checks, paths) {
    const reaches = new Map();
    const isReached = (check) => graph.chainTo(check, (0,collections/* ensure */.D8)(reaches, check.phase, () => graph.reach(paths, check.phase))) !== undefined;
    return new Set(checks.filter(isReached).map(({ id }) => id));
}
/** What it costs to run `forced` in each of `changes`. */
function costOf(forced, changes) {
    const needless = changes.map(({ reached }) => forced.filter((id) => !reached().has(id)).length);
    return {
        runs: needless.reduce((total, runs) => total + runs, 0),
        commits: needless.filter(Boolean).length,
        checks: forced.length,
    };
}
function costOfFullRuns({ input, recent }, isFull) {
    const all = input.catalog.checks.map(({ id }) => id);
    return costOf(all, recent.filter((change) => change.paths.length > 0 && isFull(change)));
}
function unaccountedIn({ gaps }) {
    return gaps.flatMap(({ code, path }) => code === 'unaccounted-path' && path !== undefined && !isCompared(path) ? path : []);
}
/** Evenly spread over the tree. */
function supposedEdits({ paths }) {
    const step = Math.ceil(paths.length / RECENT_COMMITS);
    return paths.filter((path, index) => index % step === 0 && !isCompared(path)).map((path) => ({ paths: [path] }));
}
async function recentChanges(git, tree, known, checks) {
    const head = await new git_history/* History */.B(git).commitAt('HEAD');
    const commits = head === undefined ? [] : await pastCommits(git, head, RECENT_COMMITS);
    const definesCi = (0,util_glob/* matcher */.jN)(config_config/* CI_PATHS */.Ie);
    return commits
        .filter(({ parent }) => parent !== undefined)
        .map(({ differences }) => differences.map(({ path }) => path))
        .map((paths) => paths.some((path) => definesCi(path) || isCompared(path)) ? [] : paths.filter((path) => tree.has(path)))
        .map((paths) => ({ paths, reached: (0,collections/* once */.Oo)(() => checksReached(known, checks, paths)) }));
}
async function examine(subject, options) {
    const git = await git_git/* Git */.TU.open(options.cwd ?? process.cwd());
    const tree = subject.comparison.head;
    const whole = { includeDeferred: true, providers: registry/* PROVIDERS */.x.map(remembering) };
    const stored = await (0,offer/* passesHere */.S)(git, (0,state_folder/* stateFolderOf */.lh)(git, options))?.open();
    const standIns = stored && new StandIns(stored);
    const passes = standIns && { id: '', open: () => standIns.on(tree, subject.head) };
    const { config, suites, discovered, input: informed } = await (0,plan_subject/* subjectEvidence */.Y)({ ...subject, passes }, whole);
    const input = { ...informed, passes: undefined };
    const ownersOf = input.policy.rules.some(({ when }) => when.owners) ? (0,owners/* codeOwners */.eY)(tree).ownersOf : undefined;
    const inputWith = async (entries) => entries.length === 0
        ? input
        : (await (0,plan_subject/* subjectEvidence */.Y)({ ...subject, config: withEntries(config, entries) }, whole)).input;
    const paths = tree.paths.map((path) => ({ path, status: 'modified' }));
    const known = new graph_reverse/* ReverseGraph */.$q(input.graph.nodes.map((node) => ({ ...node, uses: node.uses.filter(({ kind }) => kind !== boundaries/* ASSUMED_EDGE */.Bv) })));
    const checks = input.catalog.checks.map((check) => ({
        ...check,
        uses: check.uses.filter(({ to }) => !to.startsWith(unclaimed_data/* UNCLAIMED */.t)),
    }));
    const recent = await recentChanges(git, tree, known, checks);
    const replayed = recent.some((change) => change.paths.length > 0) ? recent : supposedEdits(tree);
    const edited = (0,collections/* unique */.Am)(replayed.flatMap((change) => change.paths));
    return {
        tree,
        config,
        configFile: options.config ?? config_config/* CONFIG_PATHS */.iE.find((path) => tree.has(path)) ?? config_config/* CONFIG_PATHS */.iE[0],
        suites,
        discovered: discovered(),
        input,
        graph: new graph_reverse/* ReverseGraph */.$q(input.graph.nodes),
        known,
        gaps: (0,planner/* decide */.LD)({ ...input, change: { ...input.change, paths } }).widenings,
        recent,
        replayed,
        replannerWith: async (entries) => replanner(await inputWith(entries), edited, ownersOf),
        defaultBranch: await (0,branches/* defaultBranch */.OR)(git),
        passes: stored?.passes ?? passes_passes/* NO_PASSES */.CN,
        isFollowed: followedTest(informed, known, (id, suite) => suites[suite] && (0,config_config/* withFootprints */.jJ)(config, suites[suite]).footprints !== false
            ? standIns?.newest.get(id)?.footprint
            : undefined),
    };
}

// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/evidence/files/product-source.js
var product_source = __webpack_require__(76783);
;// CONCATENATED MODULE: ./.build/app/doctor/reach.js
// A first guess at what a file's boundaries reach. People paste it, so it would rather be too wide.








const READS = ['read', 'file-read'];
/** Product code mostly loads and reads what lies beside it. A program that it starts may use the whole package. */
const NEARBY = [...READS, 'load', 'dynamic-import'];
/**
 * Finds the top folders that hold some of `files`, in the nearest package that has any and has a manifest. A package
 * with such a file at its own top is taken whole.
 */
function topFolders({ input, tree }, files) {
    const packages = new Set(input.graph.components.map(({ id }) => id));
    const isPackage = (folder) => packages.has(`./${folder}`) && tree.filesIn(folder).some(isCompared);
    const known = new Map();
    const foldersIn = (root) => (0,collections/* ensure */.D8)(known, root, () => {
        const tops = files
            .filter((file) => (0,util_paths/* isWithin */.UO)(root, file))
            .map((file) => (0,util_paths/* relativePath */.iZ)(root, file).split('/')[0] ?? '');
        if (root !== '' && tops.some((top) => tree.has((0,util_paths/* inFolder */._z)(root, top)) && (0,ecosystems/* ecosystemOfSource */.N7)(top)))
            return [folderGlob(root)];
        const folders = (0,collections/* sortedUnique */.Z$)(tops)
            .filter((top) => !top.startsWith('.'))
            .map((top) => (0,util_paths/* inFolder */._z)(root, top));
        const loose = tops.filter((top) => root === '' && tree.has(top) && (0,product_source/* isProductSource */.p)(top));
        return [
            ...folders.filter((folder) => tree.isFolder(folder)).map(folderGlob),
            ...(0,collections/* sortedUnique */.Z$)(loose.map((name) => name.replace(/.*\./s, '*.'))),
        ];
    });
    return (path) => (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path))
        .filter((folder) => folder === '' || isPackage(folder))
        .map(foldersIn)
        .find(({ length }) => length > 0);
}
function reachGuesser(context) {
    const { input, tree } = context;
    const code = input.graph.nodes
        .filter(({ id, accounts, uses }) => (0,plan_input/* isFileNode */.hJ)(id) && accounts !== false && uses.length > 0 && tree.has(id))
        .map(({ id }) => id);
    const productFolders = topFolders(context, code.filter((file) => !(0,test_side/* isTestSide */.QO)(file)));
    const testFolders = topFolders(context, tree.paths.filter(test_side/* isTestSide */.QO));
    return (path, boundaries) => {
        if (boundaries.every(({ state, kind }) => state === 'assumed' && NEARBY.includes(kind)))
            return [folderGlob((0,util_paths/* folderOf */.yS)(path))];
        const readsFixtures = boundaries.some(({ state, kind }) => state === 'open' && READS.includes(kind));
        const globs = (0,collections/* sortedUnique */.Z$)([...(productFolders(path) ?? ['**']), ...((readsFixtures && testFolders(path)) || [])]);
        return globs.filter((glob) => !globs.some((other) => other !== glob && other.endsWith('**') && glob.startsWith(other.slice(0, -2))));
    };
}

;// CONCATENATED MODULE: ./.build/app/doctor/boundaries.js







function byFile({ input }, state) {
    const boundaries = input.graph.boundaries.filter((boundary) => boundary.state === state);
    return (0,collections/* groupBy */.$z)(boundaries.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), ({ path }) => path);
}
function detailsOf(boundaries) {
    return boundaries.map(({ path, line, detail }) => `${(0,words/* placeOf */.$t)(path, line)} ${detail}`);
}
const loaders = (paths) => `${(0,words/* listOf */.c3)(paths, 2)} ${paths.length === 1 ? 'loads' : 'load'}`;
/** Files that force the same checks make one finding, since closing only some of them would spare nothing. */
function findingsOf(context, holders, code, titleOf) {
    return [...(0,collections/* groupBy */.$z)(holders, ({ forced }) => forced.join('\0')).values()].map((alike) => {
        const forced = alike[0]?.forced ?? [];
        const paths = alike.map(({ path }) => path);
        const boundaries = alike.map(({ path, reaches }) => ({
            in: globOf(path),
            reaches,
            why: 'say why it reaches no more',
        }));
        return {
            code,
            severity: 'advice',
            area: 'cost',
            title: titleOf(paths, forced),
            paths,
            details: alike.flatMap((holder) => detailsOf(holder.boundaries)),
            cost: costOf(forced, (0,collections/* unique */.Am)(alike.flatMap(({ changes }) => changes))),
            proposes: { boundaries },
            fix: {
                advice: `${paths.length > 1 ? 'They select the same checks, so take their entries together. Say what each' : 'Say what it'} can reach. The narrower \`reaches\` is, the more is skipped.`,
                confirm: '`reaches` is a guess. Read those lines, and list all that they can load, read or run: an edit of anything else will no longer select these checks.',
                ...configEntry(context, { boundaries }),
            },
        };
    });
}
/** Each selects its checks in every plan. */
function openBoundaries(context) {
    const { input, known, recent } = context;
    const files = byFile(context, 'open');
    const fileOf = new Map([...files.values()].flat().map(({ id, path }) => [id, path]));
    const citers = new Map();
    const crowded = new Set();
    for (const { check, boundaries = [] } of input.assessments) {
        const cited = boundaries.flatMap((id) => fileOf.get(id) ?? []);
        for (const path of cited)
            (0,collections/* append */.BC)(citers, path, check);
        if (cited.length >= completeness/* CITED */.Kr.open)
            crowded.add(check);
    }
    // An assessment cites only its nearest few, so a check that cites that many may have others.
    const unsure = input.catalog.checks.filter(({ id }) => crowded.has(id));
    const changes = recent.filter(({ paths }) => paths.length > 0);
    const guessFor = reachGuesser(context);
    const holders = [...files].flatMap(([path, boundaries]) => {
        const forced = (0,collections/* sortedUnique */.Z$)([...(citers.get(path) ?? []), ...checksReached(known, unsure, [path])]).filter((id) => !context.isFollowed(id, path));
        return forced.length === 0 ? [] : [{ path, boundaries, forced, changes, reaches: guessFor(path, boundaries) }];
    });
    const titleOf = (paths, checks) => `${checks.length === 1 ? `${checks[0]} always runs` : `${(0,words/* plural */.LS)(checks.length, 'check')} always run`}, because Alibi cannot tell what ${loaders(paths)}`;
    return findingsOf(context, holders, 'open-boundary', titleOf);
}
/** Each selects its checks whenever something in its assumed reach changes. Only those that history has paid for are told. */
function assumedBoundaries(context) {
    const { input, graph, known, recent } = context;
    const files = byFile(context, 'assumed');
    const extentsOf = new Map(input.graph.nodes
        .filter(({ id }) => files.has(id))
        .map(({ id, uses }) => [id, uses.filter(({ kind }) => kind === boundaries/* ASSUMED_EDGE */.Bv).map(({ to }) => to)]));
    const extents = (0,collections/* sortedUnique */.Z$)([...extentsOf.values()].flat());
    const touches = recent.map((change) => {
        const reach = graph.reach(extents.length > 0 ? change.paths : []);
        return { change, extents: new Set(extents.filter((id) => reach.has(id))) };
    });
    const guessFor = reachGuesser(context);
    const runners = input.catalog.checks.filter(({ phase }) => phase !== 'static');
    const holders = [...files].flatMap(([path, boundaries]) => {
        const forced = [...checksReached(known, runners, [path])].filter((id) => !context.isFollowed(id, path));
        const changes = touches
            .filter((touch) => extentsOf.get(path)?.some((id) => touch.extents.has(id)))
            .map(({ change }) => change);
        if (costOf(forced, changes).runs === 0)
            return [];
        return [{ path, boundaries, forced, changes, reaches: guessFor(path, boundaries) }];
    });
    const titleOf = (paths, checks) => `Up to ${(0,words/* plural */.LS)(checks.length, 'check')} ${checks.length === 1 ? 'runs' : 'run'} for unrelated changes, because Alibi must guess what ${loaders(paths)}`;
    return findingsOf(context, holders, 'assumed-boundary', titleOf);
}

// EXTERNAL MODULE: ./.build/core/plan/check-types.js
var check_types = __webpack_require__(71274);
;// CONCATENATED MODULE: ./.build/app/doctor/catalog.js
// What the catalog of checks lacks.






/** Other parts of the doctor speak of these. */
const TOLD_ELSEWHERE = ['unaccounted-path', 'rule-full', 'rule-invalidates', 'unowned-test'];
/** The suite that runs the nearest test file of the same language. */
function likelyOwner({ input, suites }, path) {
    const peers = input.catalog.checks.filter((check) => (0,check_types/* runsTests */.E)(check) && suites[check.suite]?.files && (0,ecosystems/* ecosystemOfSource */.N7)(check.path ?? '') === (0,ecosystems/* ecosystemOfSource */.N7)(path));
    for (const folder of (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path))) {
        const peer = peers.find((check) => (0,util_paths/* isWithin */.UO)(folder, check.path ?? ''));
        if (peer)
            return peer.suite;
    }
    return undefined;
}
function adoption(context, suite, paths) {
    if (suite === undefined)
        return { advice: "Declare a suite that runs them, or add them to a test suite's `exclude`." };
    return {
        advice: `Give them to the suite ${suite}, or put them under its \`exclude\` if CI is not meant to run them.`,
        confirm: `The command of ${suite} can run them, and its runner's own config does not leave them out.`,
        ...filesEntry(context, suite, paths.map(globOf)),
    };
}
function gapFinding({ code, detail, path, fix }) {
    return {
        code,
        // It widens only the plans that affect the component. The others widen every plan.
        severity: code === 'uncovered-component' ? 'advice' : 'fault',
        area: 'config',
        title: detail,
        paths: path === undefined ? undefined : [path],
        fix: { advice: fix ?? 'Correct what it names. Until then, plans are full.' },
    };
}
function catalogFindings(context) {
    const { gaps } = context;
    const orphans = gaps.flatMap(({ code, path }) => (code === 'unowned-test' && path !== undefined ? path : []));
    const unowned = [...(0,collections/* groupBy */.$z)(orphans, (path) => likelyOwner(context, path))].map(([suite, paths]) => ({
        code: 'unowned-test',
        severity: 'fault',
        area: 'config',
        title: `No suite runs ${(0,words/* plural */.LS)(paths.length, 'test file')}, so every plan is full`,
        paths,
        details: paths,
        fix: adoption(context, suite, paths),
    }));
    return [...unowned, ...gaps.filter(({ code }) => !TOLD_ELSEWHERE.includes(code)).map(gapFinding)];
}

// EXTERNAL MODULE: ./.build/run/trace/passed.js + 5 modules
var passed = __webpack_require__(89274);
;// CONCATENATED MODULE: ./.build/app/doctor/footprints.js
// Which tests have no footprint that can narrow them, and why.






const STATIC = 'The graph decides for them, and a pass still counts while nothing that they depend on changes.';
function lacksOf({ config, suites, passes }, check) {
    const { id, path, suite: name } = check;
    const suite = suites[name];
    if (!suite)
        return [];
    if ((0,config_config/* withFootprints */.jJ)(config, suite).footprints === false)
        return [
            {
                code: 'footprints-off',
                why: 'the config has `footprints: false`',
                advice: 'Remove that to select them by function.',
            },
        ];
    if (suite.job !== undefined || path === undefined || !(0,passed/* isTraceable */.Q)(check)) {
        const why = suite.job !== undefined
            ? 'Alibi does not start a job of the workflow, so it cannot trace one'
            : 'only JavaScript and Python test files have a tracer';
        const files = "If the command runs such files, list them under the suite's `files`.";
        return [
            { code: 'no-tracer', why, advice: suite.job === undefined && path === undefined ? `${STATIC} ${files}` : STATIC },
        ];
    }
    const pass = passes.jobs.find((job) => job.passes.has(id))?.passes.get(id);
    if (pass?.footprint) {
        const advice = `${STATIC} \`alibi trace\` names what it was. Moving it to a test file of its own frees the rest.`;
        return pass.footprint.unseen.map((what) => ({ code: 'partial-footprint', why: `each ${what}`, advice }));
    }
    if (pass?.whyNot !== undefined)
        return [
            { code: 'tracer-refused', why: pass.whyNot, advice: `${STATIC} \`alibi trace\` gives the tracer's own words.` },
        ];
    if (passes.failures.has(id))
        return [{ code: 'not-traced', why: 'a test that fails leaves none', advice: 'Mend them, and run `alibi trace`.' }];
    const advice = 'Run `alibi trace`, and plans here select by function. Runs on GitHub record their own.';
    return [{ code: 'not-traced', why: `no run here has traced them in the last ${passes_passes/* PASS_DAYS */.Sd} days`, advice }];
}
function footprintFindings(context) {
    const tests = context.input.catalog.checks.filter(check_types/* runsTests */.E);
    const bySuite = (0,collections/* groupBy */.$z)(tests, ({ suite }) => suite);
    const lacking = tests.flatMap((check) => lacksOf(context, check).map((lack) => ({ check, ...lack })));
    return [...(0,collections/* groupBy */.$z)(lacking, ({ why, advice }) => `${why} ${advice}`).values()]
        .sort((a, b) => b.length - a.length)
        .flatMap((alike) => alike.slice(0, 1).map(({ code, why, advice }) => {
        const suites = [...(0,collections/* groupBy */.$z)(alike, ({ check }) => check.suite)];
        const what = code === 'partial-footprint' ? 'no usable footprint' : 'no footprint';
        const isOne = alike.length === 1;
        const cause = isOne ? why.replace(/^each /, 'it ').replace(' them ', ' it ') : why;
        return {
            code,
            severity: 'advice',
            area: 'footprints',
            title: `${(0,words/* plural */.LS)(alike.length, 'check')} of ${(0,words/* listOf */.c3)(suites.map(([name]) => name))} ${isOne ? 'has' : 'have'} ${what}: ${cause}`,
            details: suites.map(([name, own]) => {
                const all = bySuite.get(name)?.length ?? 0;
                const named = (0,words/* listOf */.c3)(own.map(({ check }) => check.path ?? check.id));
                return `${name}: ${own.length} of ${(0,words/* plural */.LS)(all, 'check')}${own.length < all ? ` (${named})` : ''}`;
            }),
            fix: { advice },
        };
    }));
}

;// CONCATENATED MODULE: ./.build/app/doctor/gains.js
// Replans recent changes with each proposed entry, and keeps those that save something.


/** Each takes up to two more graphs. */
const MOST_TRIED = 12;
/** Of all check runs. A smaller gain is not worth the risk of a wrong entry. */
const LEAST_GAIN = 0.001;
/** The check runs that each of `changes` needs with the chosen entries. Nothing is planned twice. */
function runCounter({ replannerWith }, tried) {
    const known = new Map();
    let latest;
    return async (chosen, changes) => {
        const key = chosen.map((proposal) => tried.indexOf(proposal)).join();
        const runs = (0,collections/* ensure */.D8)(known, key, () => new Map());
        for (const change of changes.filter((other) => !runs.has(other))) {
            if (latest?.key !== key)
                latest = { key, replanner: replannerWith(chosen.flatMap(({ proposes }) => proposes ?? [])) };
            runs.set(change, (await latest.replanner)(change.paths).plan.selected.length);
        }
        return changes.map((change) => runs.get(change) ?? 0);
    };
}
async function withGains(context, proposals) {
    const { replayed, recent } = context;
    const offered = ranked(proposals.filter(({ proposes }) => proposes));
    // A cost is the most that its entry can save.
    const tried = offered.filter(({ cost }) => replayed !== recent || cost?.runs !== 0).slice(0, MOST_TRIED);
    const all = tried.length === 0 ? [] : replayed.filter(({ paths }) => paths.length > 0);
    const runsWith = runCounter(context, tried);
    const savedBy = async (chosen, over, changes) => {
        const [before, after] = [await runsWith(over, changes), await runsWith(chosen, changes)];
        return before.map((runs, index) => runs - (after[index] ?? runs));
    };
    const gainOf = async (chosen, over, changes = all) => {
        const saved = await savedBy(chosen, over, changes);
        return { runs: (0,collections/* sumOf */.XN)(saved, (runs) => runs), commits: saved.filter((runs) => runs > 0).length };
    };
    const total = (0,collections/* sumOf */.XN)(await runsWith([], all), (runs) => runs);
    const counts = ({ runs }) => runs > total * LEAST_GAIN;
    // Few plans get smaller even with every entry. One that gains nothing there needs no replay of the rest.
    const saved = await savedBy(tried, [], all);
    const hopeful = all.filter((_, index) => (saved[index] ?? 0) > 0);
    const measured = async (chosen, over) => {
        const gain = counts(await gainOf(chosen, over, hopeful)) ? await gainOf(chosen, over) : undefined;
        return gain && counts(gain) ? gain : undefined;
    };
    const gains = new Map();
    for (const proposal of tried) {
        const gain = await measured([proposal], []);
        if (gain)
            gains.set(proposal, gain);
    }
    let kept = tried.filter((proposal) => gains.has(proposal));
    // Where two causes select the same checks, neither entry gains alone. Those stay that the whole would miss.
    if (counts(await gainOf(tried, kept, hopeful))) {
        kept = tried;
        for (const proposal of tried.filter((other) => !gains.has(other)).toReversed()) {
            const others = kept.filter((other) => other !== proposal);
            const gain = await measured(kept, others);
            if (gain)
                gains.set(proposal, { ...gain, together: true });
            else
                kept = others;
        }
    }
    const findings = proposals.flatMap((proposal) => {
        const { proposes, otherwise, ...finding } = proposal;
        if (!proposes || gains.has(proposal))
            return [{ ...finding, gain: gains.get(proposal) }];
        return otherwise === undefined ? [] : [{ ...finding, fix: { advice: otherwise } }];
    });
    const dropped = offered.length - kept.length;
    return kept.length === 0
        ? { findings, dropped }
        : { findings, dropped, gain: { ...(await gainOf(kept, [])), of: total } };
}

// EXTERNAL MODULE: ./.build/evidence/files/matching.js
var matching = __webpack_require__(48803);
// EXTERNAL MODULE: ./.build/evidence/declared/unused-entries.js
var unused_entries = __webpack_require__(53926);
;// CONCATENATED MODULE: ./.build/app/doctor/globs.js
// Globs that match nothing. A slip in one can keep a check from ever running, or a rule from applying.






function globLists({ checks = {}, components = {}, boundaries = [], policy = {}, trust, }) {
    return [
        ...Object.entries(checks).flatMap(([name, { files, inputs }]) => [
            [`checks.${name}.files`, files],
            [`checks.${name}.inputs`, inputs],
        ]),
        ...Object.entries(components).map(([name, { paths }]) => [`components.${name}.paths`, paths]),
        ...boundaries.flatMap((entry, index) => [
            [`boundaries[${index}].in`, [entry.in]],
            [`boundaries[${index}].reaches`, entry.reaches],
        ]),
        ...(policy.rules ?? []).map(({ when }, index) => [`policy.rules[${index}].when.paths`, when.paths]),
        ...Object.entries(trust?.classes ?? {}).map(([name, { paths }]) => [`trust.classes.${name}.paths`, paths]),
        ['policy.inert', policy.inert?.filter((glob) => !config_config/* DEFAULT_INERT */.X3.includes(glob))],
    ];
}
/** The glob with its first missing folder or file respelt, if that then matches something. */
function respelt(tree, glob) {
    const missing = (0,util_paths/* foldersUpFrom */.tD)((0,util_glob/* fixedPartOf */.Xd)(glob)).findLast((path) => !tree.isFolder(path) && !tree.has(path));
    if (missing === undefined || !glob.startsWith(missing))
        return undefined;
    const meant = (0,words/* closest */.kp)(missing, tree.children((0,util_paths/* folderOf */.yS)(missing)));
    const guess = meant && meant + glob.slice(missing.length);
    return guess && (0,matching/* filesMatching */.NP)(tree, [guess]).length > 0 ? guess : undefined;
}
function unmatchedGlobs({ config, tree, discovered }) {
    // A runner's own patterns are no slip, even where the repository uses only some of them.
    const usual = new Set(Object.values(discovered).flatMap(({ files = [], inputs = [] }) => [...files, ...inputs]));
    const lists = globLists(config).flatMap(([key, globs = []]) => {
        const wanted = (0,util_glob/* positiveGlobs */.JW)(globs);
        const isDead = wanted.length > 0 && (0,matching/* filesMatching */.NP)(tree, globs).length === 0;
        const unmatched = isDead
            ? wanted
            : wanted.filter((glob) => !usual.has(glob) && (0,matching/* filesMatching */.NP)(tree, [glob]).length === 0);
        if (unmatched.length === 0)
            return [];
        return [
            {
                code: 'idle-glob',
                // A list may well provide for files to come, as long as some of it works. An unmatched inert path costs only runs.
                severity: isDead && key !== 'policy.inert' ? 'fault' : 'advice',
                area: 'config',
                title: `In ${key}, ${(0,words/* listOf */.c3)(unmatched)} ${unmatched.length === 1 ? 'matches' : 'match'} no file`,
                details: unmatched.flatMap((glob) => [respelt(tree, glob) ?? []].flat().map((guess) => `For ${glob}, did you mean ${guess}?`)),
                fix: {
                    advice: 'Correct or remove what is not meant for files to come. Globs start at the root of the repository.',
                },
            },
        ];
    });
    const risks = (0,unused_entries/* unusedRisks */.r)(config).map((title) => ({
        code: 'idle-risk',
        severity: 'fault',
        area: 'config',
        title,
        fix: { advice: "Correct the name, or add it to a component's `risk`." },
    }));
    return [...lists, ...risks];
}

// EXTERNAL MODULE: ./.build/util/unread-languages.js
var unread_languages = __webpack_require__(38794);
;// CONCATENATED MODULE: ./.build/app/doctor/languages.js
// Code in a language that Alibi does not read, and that no suite's `inputs` name.




function unreadLanguageFindings(context) {
    return (0,unread_languages/* unreadLanguages */.v)(unaccountedIn(context)).map(({ language, paths }) => {
        const own = new Set(paths);
        const folders = (0,collections/* sortedUnique */.Z$)(paths.map((path) => /^[^/]*\//.exec(path)?.[0] ?? 'the root folder'));
        const files = paths.length === 1 ? paths[0] : `any of its ${(0,words/* plural */.LS)(paths.length, 'file')}`;
        return {
            code: 'unread-language',
            severity: 'advice',
            area: 'cost',
            title: `Alibi does not read ${language}, so an edit of ${files} runs everything`,
            paths,
            details: paths.length === 1 ? undefined : [`In ${(0,words/* listOf */.c3)(folders, 8)}`],
            cost: costOfFullRuns(context, (change) => change.paths.some((path) => own.has(path))),
            fix: {
                advice: `Declare each suite that tests or builds this code under \`checks\`, with all that it uses as its \`inputs\`. It then runs whole, or not at all. Alibi neither finds ${language} tests nor notices when no suite runs them.`,
            },
        };
    });
}

// EXTERNAL MODULE: ./.build/render/causes.js
var render_causes = __webpack_require__(23843);
;// CONCATENATED MODULE: ./.build/app/doctor/large-plans.js
// What makes plans large, where no entry is on offer for it.





const MOST_COMMITS = 20;
const MOST_CAUSES = 3;
const SEEN_PAST = [
    'assumed',
    'open-boundary',
    'declared',
    'pattern',
    'index',
    'shared',
    'setup',
];
async function largePlans({ recent, replannerWith, isFollowed }, told) {
    const replan = await replannerWith([]);
    const changes = recent.filter(({ paths }) => paths.length > 0).slice(0, MOST_COMMITS);
    const causes = changes.flatMap(({ paths }) => {
        const { input, plan } = replan(paths);
        // Where footprints see past a place, it selects nothing.
        const seenPast = new Set((0,plan_causes/* largeSelection */.CJ)(plan)
            ?.causes.filter(({ kind, place, checks }) => SEEN_PAST.includes(kind) &&
            checks.filter(({ id }) => isFollowed(id, place?.node ?? '')).length > checks.length / 2)
            .map(plan_causes/* causeKey */.rI));
        return largeCausesOf(input, plan)?.filter((cause) => !seenPast.has((0,plan_causes/* causeKey */.rI)(cause))) ?? [];
    });
    const hasEntry = new Set(told.flatMap(({ gain, paths = [] }) => (gain ? paths : [])));
    return rankLargeCauses(causes)
        .filter(({ kind, place }) => place && !['direct', 'settings'].includes(kind) && !hasEntry.has(place.node))
        .slice(0, MOST_CAUSES)
        .map((cause) => ({
        code: 'large-plans',
        severity: 'advice',
        area: 'cost',
        title: `Many checks are selected ${(0,render_causes/* describeCause */.V$)(cause)}`,
        details: [`In a sample of ${(0,words/* plural */.LS)(changes.length, 'recent commit')}: ${(0,phrases/* largeCauseCount */.Ol)(cause)}`],
        cost: { runs: cause.checks, commits: cause.commits, checks: Math.ceil(cause.checks / cause.commits) },
        fix: { advice: render_causes/* REMEDIES */.l0[cause.kind] },
    }));
}

// EXTERNAL MODULE: ./.build/core/trust/settings.js
var settings = __webpack_require__(43748);
;// CONCATENATED MODULE: ./.build/app/doctor/readiness.js
// What keeps changes in full runs, however good their plans are.








const CRITICAL = 'Nothing in them is so critical that it should never skip. Give such paths a class of `risk: critical` too.';
const advice = (finding) => ({
    severity: 'advice',
    area: 'readiness',
    ...finding,
});
function discoveredSuites(context) {
    const { config, suites } = context;
    if (config.checks || Object.keys(suites).length === 0)
        return [];
    return [
        advice({
            code: 'discovered-suites',
            title: 'The suites are discovered, and only declared ones may skip',
            fix: {
                advice: 'Declare them. With no config yet, `alibi init` writes this.',
                confirm: 'These are all the checks that your CI runs.',
                ...configEntry(context, { checks: suites }),
            },
        }),
    ];
}
function noClasses(context) {
    return advice({
        code: 'no-classes',
        title: 'No class is declared, so no run counts toward skipping',
        fix: {
            advice: 'Start with one class: each needs trials of its own, so few are ready sooner than many.',
            confirm: CRITICAL,
            ...configEntry(context, { trust: { classes: { all: { paths: ['**'] } } } }),
        },
    });
}
function unclassedPaths(context, trust) {
    const { tree, recent } = context;
    const classes = (0,trust_classes/* classesOf */.O)(trust);
    const definesCi = (0,util_glob/* matcher */.jN)(config_config/* CI_PATHS */.Ie);
    const isClassed = (path) => classes.some(({ holds }) => holds(path));
    const paths = tree.paths.filter((path) => !isClassed(path) && !definesCi(path));
    if (paths.length === 0)
        return [];
    // A class that overlapped the others would hold their changes back until it was ready too.
    const taken = new Set(['', ...tree.paths.filter(isClassed).flatMap((path) => (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path)))]);
    const globs = paths.map((path) => {
        const folder = (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path)).findLast((above) => !taken.has(above));
        return folder === undefined ? globOf(path) : folderGlob(folder);
    });
    const touching = recent.filter((change) => !change.paths.every(isClassed)).length;
    return [
        advice({
            code: 'unclassed-paths',
            title: `No class holds ${(0,words/* plural */.LS)(paths.length, 'file')}, so a change with one never skips: ${touching} of the last ${(0,words/* plural */.LS)(recent.length, 'commit')}`,
            paths,
            details: paths,
            fix: {
                advice: 'Give them a class. Adding them to one that you have would start its evidence again.',
                confirm: CRITICAL,
                ...configEntry(context, {
                    trust: { classes: { [freeName('other', trust.classes)]: { paths: (0,collections/* sortedUnique */.Z$)(globs) } } },
                }),
            },
        }),
    ];
}
function unreadyClasses({ classes }) {
    const unready = classes.filter(({ ready, risk }) => !ready && risk !== 'critical');
    const alike = (0,collections/* groupBy */.$z)(unready, ({ reasons }) => JSON.stringify(reasons));
    return [...alike.values()].map((group) => advice({
        code: 'not-ready',
        title: `Not ready: ${group.map(({ id }) => id).join(', ')}`,
        details: group[0]?.reasons.map(({ code, detail }) => `${code}: ${detail}`),
        fix: {
            advice: "Full runs of real changes are trials, and `alibi calibrate` makes challenges. For a workflow's ledger, unpack the artifact alibi-ledger and pass --state.",
        },
    }));
}
function lowStage(context, { classes }, trust) {
    const { stage } = (0,settings/* withDefaults */.rO)(trust);
    const held = classes.filter(({ ready, risk }) => ready && risk !== 'critical' && (stage !== 'trusted-bounded' || risk !== 'low'));
    if (stage === 'trusted-policy' || (stage !== 'observe' && held.length === 0))
        return [];
    const next = stage === 'observe' ? 'shadow' : held.every(({ risk }) => risk === 'low') ? 'trusted-bounded' : 'trusted-policy';
    return [
        advice({
            code: 'low-stage',
            title: stage === 'observe'
                ? 'At the stage observe no run is a trial'
                : `The stage ${stage} keeps ready classes in full runs: ${held.map(({ id }) => id).join(', ')}`,
            fix: {
                advice: 'Raise the ceiling.',
                confirm: stage === 'observe' ? undefined : 'You want checks to be really skipped.',
                ...configEntry(context, { trust: { stage: next } }),
            },
        }),
    ];
}
function readinessAdvice(context, status) {
    const { trust = {} } = context.config;
    return [
        ...discoveredSuites(context),
        ...(status.classes.length === 0 ? [noClasses(context)] : unclassedPaths(context, trust)),
        ...unreadyClasses(status),
        ...lowStage(context, status, trust),
    ];
}

// EXTERNAL MODULE: ./.build/core/plan/rules.js
var rules = __webpack_require__(17997);
;// CONCATENATED MODULE: ./.build/app/doctor/rules.js







function ruleMatcher({ input, graph, tree }) {
    const ownersOf = (0,collections/* once */.Oo)(() => (0,owners/* codeOwners */.eY)(tree).ownersOf);
    const affected = new Map();
    const affectedBy = (change) => (0,collections/* ensure */.D8)(affected, change, () => (0,plan_components/* componentImpacts */.X)(input, graph, graph.reach(change.paths)).map(({ component }) => component));
    return (rule, change) => {
        const { owners, components, risk } = rule.when;
        const changed = change.paths.map((path) => ({
            path,
            status: 'modified',
            owners: owners && ownersOf()(path),
        }));
        return (0,rules/* matchRules */.V)([rule], changed, components || risk ? affectedBy(change) : []).length > 0;
    };
}
/** The config's own rules that run everything. */
function fullRules(context) {
    const { config, input } = context;
    const matches = ruleMatcher(context);
    const { checks } = input.catalog;
    const tests = checks.some(check_types/* runsTests */.E) ? checks.filter(check_types/* runsTests */.E) : checks;
    return (config.policy?.rules ?? [])
        .filter(({ full, invalidate }) => full || invalidate)
        .map((rule) => {
        const { id, when } = rule;
        const require = (0,collections/* sortedUnique */.Z$)([...(rule.require ?? []), ...tests.map(({ suite }) => suite)]);
        const advice = 'If that is more than it needs, narrow its `when`';
        // A rule that invalidates says that no check is enough, which no list of checks can stand in for.
        const proposes = rule.invalidate || require.length === 0 ? undefined : { policy: { rules: [{ id, when, require }] } };
        return {
            code: 'rule-full',
            severity: 'advice',
            area: 'cost',
            title: `The rule ${id} runs everything`,
            cost: costOfFullRuns(context, (change) => matches(rule, change)),
            proposes,
            otherwise: `${advice}.`,
            fix: !proposes
                ? { advice: `${advice}.` }
                : {
                    advice: `${advice}, or replace it with one that requires only the suites that matter.`,
                    confirm: 'These suites, with the checks that the change reaches, cover the risk that the rule was written for.',
                    ...configEntry(context, proposes),
                },
        };
    });
}

;// CONCATENATED MODULE: ./.build/app/doctor/harmless.js
// The only files that the doctor offers as inert: those that their names show to be for people.






const PROSE_OR_PICTURE = /\.(md|markdown|rst|adoc|asciidoc|rdoc|textile|pdf|png|jpe?g|gif|webp|avif|svg|ico|bmp|mp4|webm|mov|psd|sketch|drawio)$/i;
const NOTICE = /(^|\/)((README|LICEN[CS]E|COPYING|CONTRIBUT(ING|ORS)|MAINTAINERS|CREDITS|THANKS|HISTORY|NEWS|TODO)(\.txt)?|CODEOWNERS|CITATION\.cff|\.mailmap)$/;
/** Where a framework or a build takes such files as input, with no import. */
const SHIPPED = /(^|\/)(app|src|lib|public|static|assets|res|resources|templates|views|content|patches|\w*snapshots?)\//i;
const DOCS = /^(docs?|documentation|\.github)\//;
/** `tested` are the folders with code that tests run. Beside such code, or code that Alibi cannot read, any file may be input. */
function harmlessTest({ tree, input }, tested) {
    const unread = new Set(tree.paths.filter(unread_languages/* unreadLanguageOf */.r).map(util_paths/* folderOf */.yS));
    const neverInert = (0,util_glob/* matcher */.jN)((0,util_glob/* negatedGlobs */.QL)(input.policy.inert));
    const isNearCode = (path) => (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path)).some((folder) => folder !== '' && (tested.has(folder) || unread.has(folder)));
    return (path) => (PROSE_OR_PICTURE.test(path) || NOTICE.test(path)) &&
        (DOCS.test(path) || !SHIPPED.test(path)) &&
        !((0,test_side/* isTestSide */.QO)(path) || neverInert(path) || isNearCode(path));
}
const extensionOf = (path) => PROSE_OR_PICTURE.exec(path)?.[1];
/** Finds the highest folder above a harmless file in which all prose and pictures are harmless, or else the file. */
function harmlessPlace({ tree }, isHarmless) {
    const others = tree.paths.filter((path) => extensionOf(path) !== undefined && !isHarmless(path));
    const mixed = new Set(['', ...(0,collections/* unique */.Am)(others.map(util_paths/* folderOf */.yS)).flatMap(util_paths/* foldersUpFrom */.tD)]);
    return (path) => (extensionOf(path) && (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path)).findLast((above) => !mixed.has(above))) || path;
}
/** Never a whole folder, which may come to hold code. */
function harmlessGlobs(paths, placeOf) {
    return [...(0,collections/* groupBy */.$z)(paths, placeOf)].map(([place, own]) => {
        if (place === own[0])
            return globOf(place);
        const extensions = (0,collections/* sortedUnique */.Z$)(own.flatMap((path) => extensionOf(path) ?? []));
        return (0,util_paths/* inFolder */._z)(globOf(place), `**/*.${extensions.length > 1 ? `{${extensions.join(',')}}` : extensions.join('')}`);
    });
}

;// CONCATENATED MODULE: ./.build/app/doctor/unaccounted.js
// Files whose edit makes the plan full, in groups that one entry would account for.











/** What decides which packages or toolchain the checks get matters beyond its folder. */
const ENVIRONMENT = /(^|\/)(\.(nvmrc|npmrc|yarnrc(\.yml)?|tool-versions|\w+-version)|(requirements|constraints)[^/]*\.(txt|in)|rust-toolchain(\.toml)?|Gemfile|Pipfile|[^/]*[.-]lock(b|file|\.\w+)?)$/;
/** So does what a tool reads by its name alone, since no code shows which checks run that tool. */
const TOOL_SETTINGS = /(^|\/)(\.[\w-]+rc(\.\w+)?|[^/]+\.config\.\w+|\.env(\.[\w.]+)?|[jt]sconfig[^/]*\.json|(tox|pytest|mypy)\.ini|setup\.cfg|(GNUm|M)akefile|Dockerfile)$/;
const setsUpChecks = (path) => ENVIRONMENT.test(path) || TOOL_SETTINGS.test(path);
/** The folders that hold code which some test runs. The root holds everything, and so says nothing. */
function testedFolders({ input }) {
    const nodes = new Map(input.graph.nodes.map((node) => [node.id, node]));
    const used = new Set(input.catalog.checks.filter(check_types/* runsTests */.E).flatMap(({ uses }) => uses.map(({ to }) => to)));
    const folders = new Set();
    for (const id of used) {
        const node = nodes.get(id);
        if (!node || !(0,plan_input/* isFileNode */.hJ)(id) || node.accounts === false)
            continue;
        for (const folder of (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(id)).slice(0, -1))
            folders.add(folder);
        for (const { to } of node.uses)
            used.add(to);
    }
    return folders;
}
const AS_INPUT = {
    fix: {
        advice: 'It may be code or input, so add it to the `inputs` of each suite that uses it. If all do, a full run is right.',
    },
};
function asComponent(context, folder) {
    const proposes = { components: { [freeName(folder, context.config.components)]: { paths: [folderGlob(folder)] } } };
    const fix = {
        advice: `Code beside such a file may read it. As a component, the code in ${folder} depends on it.`,
        confirm: `No check uses such a file other than through the code in ${folder}. If one does, add the file to its suite's \`inputs\`.`,
        ...configEntry(context, proposes),
    };
    return { fix, proposes };
}
function asInert(context, globs) {
    const defaults = context.config.policy?.inert ? [] : config_config/* DEFAULT_INERT */.X3;
    const proposes = { policy: { inert: [...defaults, ...globs] } };
    const fix = {
        advice: `This is prose or pictures. If no check uses it, it is inert${defaults.length > 0 ? '; the list replaces the default, so the entry repeats that' : ''}.`,
        confirm: 'No check, and no tool that one runs, reads what this adds. An edit there would then run next to nothing.',
        ...configEntry(context, proposes),
    };
    return { fix, proposes };
}
function findingOf(context, paths, where, remedy, isGuess = false) {
    const own = new Set(paths);
    const effect = isGuess
        ? 'selects checks that may read it'
        : 'runs everything, because Alibi cannot tell what uses it';
    return {
        code: isGuess ? 'guessed-read' : 'unaccounted-path',
        severity: 'advice',
        area: 'cost',
        title: `An edit of ${paths.length === 1 ? paths[0] : `any of ${(0,words/* plural */.LS)(paths.length, 'file')} ${where}`} ${effect}`,
        paths,
        details: paths.length === 1 ? undefined : paths,
        cost: costOfFullRuns(context, (change) => change.paths.some((path) => own.has(path))),
        ...remedy,
    };
}
function unaccountedPaths(context) {
    const { tree, recent, input, suites } = context;
    if (input.catalog.checks.length === 0)
        return [];
    const all = new Set(unaccountedIn(context).filter((path) => !(0,unread_languages/* unreadLanguageOf */.r)(path)));
    const edited = new Set(recent.flatMap(({ paths }) => paths));
    const tested = testedFolders(context);
    const isHarmless = harmlessTest(context, tested);
    const isInert = (0,util_glob/* matcher */.jN)(input.policy.inert);
    // A new component would become a check of a suite that has one for each.
    const takesComponents = !Object.values(suites).some(({ each, only }) => each === 'component' && !only);
    // A component would account for unread code too, and tie it to the wrong checks.
    const holdsUnread = new Set((0,collections/* unique */.Am)(tree.paths.filter(unread_languages/* unreadLanguageOf */.r).map(util_paths/* folderOf */.yS)).flatMap(util_paths/* foldersUpFrom */.tD));
    const componentFor = (path) => {
        const folder = (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path)).find((above) => tested.has(above));
        return takesComponents && !setsUpChecks(path) && !holdsUnread.has(folder ?? '') ? folder : undefined;
    };
    // Those that nobody has edited lately are not worth a finding each.
    const byPlace = (paths, placeOf) => {
        const touched = new Set(paths.filter((path) => edited.has(path)).map(placeOf));
        return [
            ...(0,collections/* groupBy */.$z)(paths, (path) => (touched.has(placeOf(path)) ? `in ${placeOf(path)}` : 'that are seldom edited')),
        ];
    };
    const others = (0,collections/* groupBy */.$z)([...all].filter((path) => !isHarmless(path)), componentFor);
    const besideCode = [...others].flatMap(([folder, paths]) => folder === undefined ? [] : findingOf(context, paths, `in ${folder}`, asComponent(context, folder)));
    const inputs = byPlace(others.get(undefined) ?? [], (path) => path.replace(/\/.*/s, '')).map(([where, paths]) => findingOf(context, paths, where, AS_INPUT));
    // A file that is accounted for may still select checks on a guess, which being inert ends.
    const harmless = tree.paths.filter((path) => isHarmless(path) && !isInert(path) && (all.has(path) || edited.has(path)));
    const placeOf = harmlessPlace(context, isHarmless);
    const inert = byPlace(harmless, placeOf).map(([where, paths]) => {
        const isGuess = !paths.some((path) => all.has(path));
        return findingOf(context, paths, where, asInert(context, harmlessGlobs(paths, placeOf)), isGuess);
    });
    return [...besideCode, ...inputs, ...inert];
}

// EXTERNAL MODULE: ./.build/config/workflows/read.js
var read = __webpack_require__(79962);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/config/workflows/alibi-steps.js
var alibi_steps = __webpack_require__(29067);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
;// CONCATENATED MODULE: ./.build/app/doctor/workflows/uses.js
// Where workflows use Alibi.





function withUses(workflows) {
    const isAlibi = (0,alibi_steps/* alibiSteps */.T)(workflows);
    return workflows.map((workflow) => ({
        ...workflow,
        events: (0,read/* eventsOf */.XL)(workflow),
        uses: [...workflow.jobs].flatMap(([jobId, job]) => (0,read/* stepsOf */.B_)(job)
            .filter(isAlibi)
            .map((step) => {
            const inputs = (0,tables/* tableAt */.af)(step['with']);
            return {
                jobId,
                job,
                action: (0,read/* text */.Qq)(step['uses']),
                stepId: (0,read/* text */.Qq)(step['id']),
                command: (0,read/* text */.Qq)(inputs['command']) || 'plan',
                inputs,
            };
        })),
    }));
}
function usesOf({ uses }, ...commands) {
    return uses.filter(({ command }) => commands.includes(command));
}
/** The outputs of `plan` that a value reads through `needs`, under whatever names its job hands them on. */
function outputsRead(workflow, value) {
    const written = (JSON.stringify(value) ?? '').toLowerCase().replace(/\[ ?'([\w-]+)' ?\]/g, '.$1');
    return [...written.matchAll(/\bneeds\.([\w-]+)\.outputs\.([\w-]+)/g)].flatMap(([, jobId, name]) => usesOf(workflow, 'plan')
        .filter((use) => use.jobId.toLowerCase() === jobId)
        .flatMap(({ job }) => Object.entries((0,tables/* tableAt */.af)(job['outputs'])))
        .filter(([output]) => output.toLowerCase() === name)
        .flatMap(([, source]) => /\.outputs\.([\w-]+)/.exec((0,read/* text */.Qq)(source))?.[1] ?? []));
}
function finding({ path }, code, title, advice, entry) {
    return {
        code,
        severity: 'fault',
        area: 'workflow',
        title: `${path}: ${title}`,
        paths: [path],
        fix: { advice, ...(entry && { file: path, entry: yamlOf(entry) }) },
    };
}
function inJob(id, fields) {
    return { jobs: { [id]: fields } };
}
/** `on` as a word or a list has no room for filters, so the entry spells it out. */
function addedEvents({ data, events }, added) {
    const others = (0,collections/* isRecord */.u4)(data?.['on']) ? [] : [...events];
    return { on: { ...Object.fromEntries(others), ...added } };
}

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/bot-trigger.js
// Whether the bot hears that a workflow has ended.



function* botTriggerFindings(bot, workflows) {
    if (usesOf(bot, 'bot').length === 0)
        return;
    const names = workflows.map(({ data, path }) => (0,read/* text */.Qq)(data?.['name']) || path);
    for (const pattern of [bot.events.get('workflow_run')?.['workflows']].flat().map(read/* text */.Qq)) {
        if (!names.includes(pattern) || (0,render_escape/* literalFilter */.wI)(pattern) === pattern)
            continue;
        const advice = `Write it as ${JSON.stringify((0,render_escape/* literalFilter */.wI)(pattern))} in \`on.workflow_run.workflows\`.`;
        yield finding(bot, 'bot-trigger', `GitHub reads the name ${pattern} as a pattern`, advice);
    }
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/conditions.js
// A workflow's expression, as far as its logic goes.
const COMPARISON = /^([=!<>]=|[<>])$/;
const DEEPEST = 50;
/** Splits at `operator` where it stands outside of strings and brackets. */
function splitAt(text, operator) {
    const parts = [''];
    let depth = 0;
    for (const [token] of text.matchAll(/'[^']*'|&&|\|\||[=!<>]=|./gs)) {
        if (token === '(')
            depth++;
        if (token === ')')
            depth--;
        if (depth === 0 && operator.test(token))
            parts.push('');
        else
            parts.push(`${parts.pop()}${token}`);
    }
    return parts.map((part) => part.trim());
}
function parse(text, depth) {
    for (const kind of depth < DEEPEST ? ['||', '&&'] : []) {
        const parts = splitAt(text, kind === '||' ? /^\|\|$/ : /^&&$/);
        if (parts.length > 1)
            return { kind, parts: parts.map((part) => parse(part, depth + 1)) };
    }
    if (depth >= DEEPEST || splitAt(text, COMPARISON).length > 1)
        return { kind: 'term', text };
    if (text.startsWith('!'))
        return { kind: '!', part: parse(text.slice(1).trim(), depth + 1) };
    return /^\(.*\)$/s.test(text) ? parse(text.slice(1, -1).trim(), depth + 1) : { kind: 'term', text };
}
function parseCondition(written) {
    const text = written.trim().replace(/('[^']*')|\s+/g, (_, quoted) => quoted ?? ' ');
    const inner = /^\$\{\{(.*)\}\}$/s.exec(text)?.[1]?.trim() ?? text;
    // Text around an expression makes it a string, whatever the expression says.
    if (inner.includes('${{'))
        return { kind: 'term', text };
    return parse(inner.replace(/\[ ?'([\w-]+)' ?\]/g, (whole, name, at) => /[\w\])]/.test(inner.charAt(at - 1)) ? `.${name}` : whole), 0);
}
function termsOf(condition, isNegated = false) {
    if (condition.kind === 'term')
        return [{ text: condition.text, isNegated }];
    if (condition.kind === '!')
        return termsOf(condition.part, !isNegated);
    return condition.parts.flatMap((part) => termsOf(part, isNegated));
}
/** Undefined when it depends on terms whose value is not known. */
function conditions_valueOf(condition, termValue) {
    if (condition.kind === 'term')
        return termValue(condition.text);
    if (condition.kind === '!') {
        const value = conditions_valueOf(condition.part, termValue);
        return value === undefined ? undefined : !value;
    }
    const values = condition.parts.map((part) => conditions_valueOf(part, termValue));
    const decisive = condition.kind === '||';
    return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
}
function negated(text) {
    // `!` binds more tightly than any operator, with or without spaces around that.
    if (splitAt(text, /^([=!<>]=|[<>]|&&|\|\|)$/).length > 1)
        return `!(${text})`;
    return text.startsWith('!') ? text.slice(1) : `!${text}`;
}
/** The expression with its terms replaced, and the repeats that this makes dropped. */
function rewritten(condition, replace) {
    if (condition.kind === 'term')
        return replace(condition.text);
    if (condition.kind === '!')
        return negated(rewritten(condition.part, replace));
    const parts = [...new Set(condition.parts.map((part) => rewritten(part, replace)))];
    const needsBrackets = (part) => parts.length > 1 && condition.kind === '&&' && splitAt(part, /^\|\|$/).length > 1;
    return parts.map((part) => (needsBrackets(part) ? `(${part})` : part)).join(` ${condition.kind} `);
}

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/gate.js
// The job that reports is the one required check, and GitHub counts a skipped job as a pass.






const DISPATCHING_OUTPUTS = ['matrix', 'matrices', 'any', 'run', 'selected', 'skipped'];
/** Other terms, such as those on the event, may narrow it. None on how the run went may. */
function runsAlways(written) {
    const condition = parseCondition(written);
    const isAlways = (term) => /^always\(\s*\)$/i.test(term);
    if (conditions_valueOf(condition, (term) => isAlways(term) || undefined) === true)
        return true;
    const terms = termsOf(condition);
    return (terms.some((term) => isAlways(term.text) && !term.isNegated) &&
        !terms.some((term) => /\b(needs\b|(success|failure|cancelled)\()/i.test(term.text)));
}
function waitsFor({ jobs }, id, other) {
    const awaited = new Set([id]);
    for (const current of awaited)
        for (const need of (0,read/* needsOf */.hN)(jobs.get(current) ?? {}))
            awaited.add(need);
    return awaited.has(other);
}
/** The jobs that plan, run or record checks, or that the plan decides on. */
function gatedJobs(workflow, suiteJobs) {
    const own = usesOf(workflow, 'plan', 'run', 'record').map(({ jobId }) => jobId);
    return [...workflow.jobs]
        .filter(([id, job]) => own.includes(id) ||
        suiteJobs.includes(id) ||
        outputsRead(workflow, [job['if'], job['strategy']]).some((name) => DISPATCHING_OUTPUTS.includes(name)))
        .map(([id]) => id);
}
function* findingsOfGate(workflow, gate, gated) {
    const { jobId, job, inputs } = gate;
    const needs = (0,read/* needsOf */.hN)(job);
    if (!runsAlways((0,read/* text */.Qq)(job['if']))) {
        const title = `the gate ${jobId} does not always run`;
        const why = 'After a failure or a cancellation it would be skipped, which counts as a pass.';
        yield finding(workflow, 'gate-not-always', title, why, inJob(jobId, { if: 'always()' }));
    }
    const missing = gated.filter((id) => !needs.includes(id) && !waitsFor(workflow, id, jobId));
    if (missing.length > 0) {
        const title = `the gate ${jobId} lacks ${(0,words/* listOf */.c3)(missing, missing.length)} in its \`needs\``;
        const entry = inJob(jobId, { needs: (0,collections/* unique */.Am)([...needs, ...missing]) });
        yield finding(workflow, 'gate-needs', title, 'It judges only the jobs that it names.', entry);
    }
    if (inputs['needs'] === undefined) {
        const advice = 'Add `needs: ${{ toJSON(needs) }}` to the `with` of its step.';
        yield finding(workflow, 'gate-input', `the gate ${jobId} is not told how its jobs ended`, advice);
    }
    const planners = usesOf(workflow, 'plan').map((use) => use.jobId);
    const planJob = (0,read/* text */.Qq)(inputs['plan-job']) || 'plan';
    if (planners.length > 0 && !planners.includes(planJob) && !planJob.includes('${{')) {
        const advice = `Add \`plan-job: ${planners[0]}\` to the \`with\` of its step.`;
        yield finding(workflow, 'gate-input', `the gate ${jobId} looks for the plan in the job ${planJob}`, advice);
    }
}
function gateFindings(workflow, suiteJobs) {
    const gates = usesOf(workflow, 'report');
    const gated = gatedJobs(workflow, suiteJobs);
    if (gates.length > 0)
        return gates.flatMap((gate) => [...findingsOfGate(workflow, gate, gated)]);
    const [planner] = usesOf(workflow, 'plan');
    // A workflow that only plans gates nothing, and a called one may leave the gate to its caller.
    if (!planner || gated.length < 2 || workflow.events.has('workflow_call'))
        return [];
    const inputs = {
        command: 'report',
        needs: '${{ toJSON(needs) }}',
        ...(planner.jobId !== 'plan' && { 'plan-job': planner.jobId }),
    };
    const entry = inJob(freeName('report', Object.fromEntries(workflow.jobs)), {
        needs: gated,
        if: 'always()',
        'runs-on': 'ubuntu-latest',
        permissions: { actions: 'read', 'pull-requests': 'write' },
        steps: [{ uses: planner.action, with: inputs }],
    });
    const advice = 'Add a gate that runs `always()`, and make it the required check.';
    return [finding(workflow, 'no-gate', 'no job reports, so nothing gates the run or learns from it', advice, entry)];
}

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/matrix.js




/** Whether the condition is false when the plan leaves the matrix empty. The bare text "false" counts as true. */
function isGuarded(workflow, job, source) {
    const whenEmpty = (term) => {
        const read = outputsRead(workflow, term);
        // `any` speaks for all suites together, so it does not guard the matrix of one.
        const isGuard = read.includes('run') || read.includes(source) || (read.includes('any') && source === 'matrix');
        if (!isGuard)
            return undefined;
        return /^[\w.-]+$/.test(term) || /== ?'false'|!= ?'true'/.test(term);
    };
    return conditions_valueOf(parseCondition((0,read/* text */.Qq)(job['if'])), whenEmpty) === false;
}
function guardEntry(workflow, id, job, source) {
    const [planner] = usesOf(workflow, 'plan');
    const written = (0,read/* text */.Qq)((0,tables/* tableAt */.af)(job['strategy'])['matrix']);
    const suite = /\)\s*(\.[\w-]+|\['[\w-]+'\])/.exec(written)?.[1];
    if (!planner?.stepId || (source === 'matrices' && suite === undefined))
        return undefined;
    const [output, guard] = source === 'matrix'
        ? ['any', `needs.${planner.jobId}.outputs.any == 'true'`]
        : ['run', `fromJSON(needs.${planner.jobId}.outputs.run)${suite}`];
    const own = (0,read/* text */.Qq)(job['if'])
        .trim()
        .replace(/^\$\{\{(.*)\}\}$/s, '$1')
        .trim();
    const isHandedOn = outputsRead(workflow, `needs.${planner.jobId}.outputs.${output}`).includes(output);
    const outputs = { [output]: `\${{ steps.${planner.stepId}.outputs.${output} }}` };
    return {
        jobs: { ...(!isHandedOn && { [planner.jobId]: { outputs } }), [id]: { if: own ? `(${own}) && ${guard}` : guard } },
    };
}
function* matrixFindings(workflow, suiteJobs) {
    const runners = [...suiteJobs, ...usesOf(workflow, 'run', 'record').map(({ jobId }) => jobId)];
    for (const [id, job] of workflow.jobs) {
        const { matrix, 'fail-fast': failFast = true } = (0,tables/* tableAt */.af)(job['strategy']);
        const source = outputsRead(workflow, matrix).find((name) => name === 'matrix' || name === 'matrices');
        if (matrix === undefined || (source === undefined && !runners.includes(id)))
            continue;
        if ((0,read/* text */.Qq)(failFast) === 'true') {
            const why = 'One failure would cancel the other jobs, and an unfinished run can show no miss.';
            yield finding(workflow, 'fail-fast', `the job ${id} has fail-fast on`, why, inJob(id, { strategy: { 'fail-fast': false } }));
        }
        if (source !== undefined && !isGuarded(workflow, job, source)) {
            const why = `GitHub fails a job whose matrix is empty. Guard it with the output \`${source === 'matrix' ? 'any' : 'run'}\`.`;
            const title = `the job ${id} would start when the plan leaves its matrix empty`;
            yield finding(workflow, 'unguarded-matrix', title, why, guardEntry(workflow, id, job, source));
        }
    }
}

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/permissions.js





const NEEDED = {
    plan: { contents: 'read', actions: 'read', 'pull-requests': 'read' },
    report: { actions: 'read', 'pull-requests': 'write' },
    bot: { actions: 'write', 'pull-requests': 'write' },
    calibrate: { actions: 'read' },
};
/** All that a workflow can count on when it declares none. */
const BY_DEFAULT = { contents: 'read', packages: 'read' };
function neededBy({ command, inputs, job }, { events }) {
    const hasOwnToken = inputs['token'] !== undefined && !/\bgithub[._]token\b/i.test((0,read/* text */.Qq)(inputs['token']));
    const comments = (0,read/* text */.Qq)(inputs['comment']) !== 'false' &&
        [...events.keys()].some((name) => /^(pull_request|workflow_call)/.test(name));
    if (hasOwnToken || !Object.hasOwn(NEEDED, command))
        return [];
    if (command === 'report' && !comments)
        return [['actions', 'read']];
    // Only a command re-runs a workflow. A job that only comments for forks just reads their artifacts.
    const takesCommands = events.has('issue_comment') && !/workflow_run/.test((0,read/* text */.Qq)(job['if']));
    if (command === 'bot' && !takesCommands)
        return Object.entries({ ...NEEDED['bot'], actions: 'read' });
    return Object.entries(NEEDED[command] ?? {});
}
function levelOf(granted, scope) {
    return typeof granted === 'string' ? granted.replace(/-all$/, '') : (0,read/* text */.Qq)((0,tables/* tableAt */.af)(granted)[scope]);
}
function* permissionFindings(workflow) {
    for (const [id, uses] of (0,collections/* groupBy */.$z)(workflow.uses, ({ jobId }) => jobId)) {
        const own = workflow.jobs.get(id)?.['permissions'];
        const declared = own ?? workflow.data?.['permissions'];
        // A called workflow has its caller's.
        if (declared === undefined && workflow.events.has('workflow_call'))
            continue;
        const granted = declared ?? BY_DEFAULT;
        const needed = uses
            .flatMap((use) => neededBy(use, workflow))
            .sort(([, a], [, b]) => Number(a === 'write') - Number(b === 'write'));
        const missing = Object.fromEntries(needed.filter(([scope, level]) => ![level, 'write'].includes(levelOf(granted, scope))));
        const names = Object.entries(missing).map(([scope, level]) => `\`${scope}: ${level}\``);
        if (names.length === 0)
            continue;
        // A job's permissions replace the workflow's, so the entry keeps those.
        const kept = granted === 'read-all' ? { contents: 'read', ...Object.fromEntries(needed) } : (0,tables/* tableAt */.af)(granted);
        const advice = declared === undefined
            ? "With none declared, it depends on the repository's default, which may be read-only."
            : 'Grant that to the job.';
        const found = finding(workflow, 'missing-permission', `the job ${id} lacks the permission ${(0,words/* listOf */.c3)(names)}`, advice, inJob(id, { permissions: { ...kept, ...missing } }));
        // A gate that cannot read its run's jobs is only stricter.
        const isOptional = uses.every(({ command }) => command === 'report') && !('pull-requests' in missing);
        yield isOptional ? { ...found, severity: 'advice' } : found;
    }
}

// EXTERNAL MODULE: ./.build/render/templates/jobs.js
var jobs = __webpack_require__(97847);
;// CONCATENATED MODULE: ./.build/app/doctor/workflows/source.js
// Whether a runner can get the action that a step names.



/** Any earlier step may be the one that brings the files. */
function lacksCheckout({ action, job }) {
    return action.startsWith('./') && (0,read/* text */.Qq)((0,read/* stepsOf */.B_)(job)[0]?.['uses']) === action;
}
function* sourceFindings(workflow) {
    if (workflow.uses.some(({ action }) => action === jobs/* UNSET_ACTION */.ds)) {
        const advice = 'Replace it with your own copy of the action, such as YOU/alibi@COMMIT, before you push.';
        yield { ...finding(workflow, 'unset-action', `${jobs/* UNSET_ACTION */.ds} is only a placeholder`, advice), severity: 'advice' };
    }
    for (const { jobId, action } of workflow.uses.filter(lacksCheckout)) {
        const advice = 'Put actions/checkout before it, and give the job `contents: read`.';
        yield finding(workflow, 'no-checkout', `the job ${jobId} uses ${action} before any checkout`, advice);
    }
}

// EXTERNAL MODULE: ./.build/util/glob/pattern.js
var glob_pattern = __webpack_require__(7880);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/render/templates/daily-workflow.js
const DAILY_PATH = '.github/workflows/alibi-daily.yml';
/**
 * Starts the workflow in `file` by a dispatch, so that the run and its artifacts are that workflow's own. A called
 * workflow would leave them under this one's name, where no ledger looks.
 */
function dailyWorkflowTemplate(file, crons = ['17 3 * * *']) {
    return `# Starts a run that updates the ledger and runs everything. The schedule stands apart from the required check,
# since GitHub disables a scheduled workflow when a public repository has been idle for 60 days.
name: Alibi daily
on:
  schedule:
${crons.map((cron) => `    - cron: ${JSON.stringify(cron)}`).join('\n')}
permissions: {}
jobs:
  start:
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run "$WORKFLOW" --repo "$GITHUB_REPOSITORY" --ref "$GITHUB_REF"
        env:
          GH_TOKEN: \${{ github.token }}
          WORKFLOW: ${JSON.stringify(file)}
`;
}

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/schedule.js
// The daily run, which keeps the ledger alive in a quiet spell.






const GATED_EVENTS = ['pull_request', 'pull_request_target', 'merge_group'];
/** The scheduled workflow that dispatches `target`, by its file or by its name. */
function starterOf(target, workflows) {
    const names = [(0,util_paths/* nameOf */.Vb)(target.path), (0,read/* text */.Qq)(target.data?.['name'])].filter(Boolean).map(util_text/* escapeRegExp */.Nt);
    const mention = new RegExp(`(?<![\\w.-])(${names.join('|')})(?![\\w.-])`);
    const starts = (step) => /workflow run|dispatch/i.test(step) && mention.test(step);
    return workflows.find((other) => other !== target &&
        (0,read/* eventsOf */.XL)(other).has('schedule') &&
        [...other.jobs.values()].flatMap(read/* stepsOf */.B_).some((step) => starts(JSON.stringify({ ...step, name: undefined }))));
}
function runsOnSchedule(keeper, workflows) {
    return keeper.events.has('schedule') || starterOf(keeper, workflows) !== undefined;
}
/** Advice whose entry is a whole new workflow, with the times that `target` has now. */
function withStarter(target, workflows, found) {
    if (starterOf(target, workflows))
        return { ...found, severity: 'advice' };
    const crons = [(0,tables/* tableAt */.af)(target.data?.['on'])['schedule']].flat().flatMap((time) => (0,read/* text */.Qq)((0,tables/* tableAt */.af)(time)['cron']) || []);
    const isTaken = workflows.some(({ path }) => path === DAILY_PATH);
    const file = isTaken ? target.path.replace(/\.ya?ml$/, '-schedule.yml') : DAILY_PATH;
    const entry = dailyWorkflowTemplate((0,util_paths/* nameOf */.Vb)(target.path), crons.length > 0 ? crons : undefined);
    return { ...found, severity: 'advice', fix: { ...found.fix, file, entry } };
}
function* sharedSchedule(planner, workflows) {
    if (!planner.events.has('schedule') || !GATED_EVENTS.some((event) => planner.events.has(event)))
        return;
    const title = 'its `schedule` lets GitHub disable the required check';
    const advice = 'After 60 idle days in a public repository the whole file stops, and pull requests wait for ever. Remove `on.schedule`, have `on.workflow_dispatch`, and start it from a workflow of its own.';
    yield withStarter(planner, workflows, finding(planner, 'shared-schedule', title, advice));
}
function* missingSchedule(keeper, workflows) {
    const starter = starterOf(keeper, workflows);
    const isDispatchable = keeper.events.has('workflow_dispatch');
    if (starter && !isDispatchable) {
        const [title, advice] = [
            `${(0,util_paths/* nameOf */.Vb)(starter.path)} cannot start it`,
            'GitHub refuses a dispatch without this event.',
        ];
        yield finding(keeper, 'no-dispatch', title, advice, addedEvents(keeper, { workflow_dispatch: {} }));
    }
    else if (!starter && !keeper.events.has('schedule')) {
        const advice = `The ledger is an artifact, and expires in a quiet spell unless a daily run updates it.${isDispatchable ? '' : ' Add `on.workflow_dispatch`, so that this workflow can start one.'}`;
        yield withStarter(keeper, workflows, finding(keeper, 'no-schedule', 'nothing runs it on a schedule', advice));
    }
}

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/triggers.js
// When the workflow that plans is started.







/** In GitHub's filter patterns, `?` and `+` repeat what they follow, and `**` matches slashes anywhere. */
function triggers_globOf(pattern) {
    return pattern.replace(/\*+|(\[[\w-]+\]|\\?[^*])([?+]?)/gs, (stars, atom, repeat) => {
        if (atom === undefined)
            return stars === '*' ? '*' : '{*,*/**/*}';
        const glob = atom.length > 1 ? atom : (0,util_glob/* escapeGlob */.yk)(atom);
        return repeat ? `${repeat}(${glob})` : glob;
    });
}
/** By GitHub's filter patterns, in which the last match decides. */
function isListed(patterns, branch) {
    const last = [patterns]
        .flat()
        .map(read/* text */.Qq)
        .findLast((pattern) => {
        try {
            return (0,glob_pattern/* compileGlob */.SO)(triggers_globOf(pattern.replace(/^!/, '')))(branch);
        }
        catch {
            // A pattern that is broken or too complex is taken to match nothing.
            return false;
        }
    });
    return last !== undefined && !last.startsWith('!');
}
function startsOn(push, branch) {
    if (!push)
        return false;
    const { branches, 'branches-ignore': ignored, tags, 'tags-ignore': ignoredTags } = push;
    if (branches !== undefined)
        return branch === undefined || isListed(branches, branch);
    if (ignored !== undefined)
        return branch === undefined || !isListed(ignored, branch);
    return tags === undefined && ignoredTags === undefined;
}
function* pathFilters(workflow) {
    for (const [event, filters] of workflow.events) {
        const key = ['paths', 'paths-ignore'].find((name) => filters[name] !== undefined);
        if (key === undefined)
            continue;
        const advice = `Remove \`on.${event}.${key}\`, and list what affects no check under \`policy.inert\`. A change that is filtered out gets no plan, and its required check never reports.`;
        yield finding(workflow, 'paths-filter', `\`${key}\` keeps it from running on some changes`, advice);
    }
}
function* ledgerUpdates(keeper, workflows, branch) {
    const { events } = keeper;
    if (events.has('workflow_call'))
        return;
    if (!startsOn(events.get('push'), branch)) {
        const advice = 'Only runs of the default branch update the ledger and verify a base, so start it there.';
        const canAdd = events.get('push')?.['branches-ignore'] === undefined;
        const added = canAdd ? addedEvents(keeper, { push: { branches: [(0,render_escape/* literalFilter */.wI)(branch ?? 'main')] } }) : undefined;
        const found = finding(keeper, 'no-default-branch-run', `it does not run on pushes to ${branch ?? 'the default branch'}`, advice, added);
        yield { ...found, severity: runsOnSchedule(keeper, workflows) ? 'advice' : 'fault' };
    }
    yield* missingSchedule(keeper, workflows);
}
function* triggerFindings(workflows, branch) {
    const keepers = new Set();
    for (const workflow of workflows) {
        const [planner] = usesOf(workflow, 'plan');
        if (!planner)
            continue;
        yield* pathFilters(workflow);
        yield* sharedSchedule(workflow, workflows);
        const named = (0,read/* text */.Qq)(planner.inputs['ledger-workflow']);
        if (named.includes('${{'))
            continue;
        const keeper = named ? workflows.find(({ path }) => (0,util_paths/* nameOf */.Vb)(path) === (0,util_paths/* nameOf */.Vb)(named)) : workflow;
        if (keeper && (usesOf(keeper, 'plan').length > 0 || [...keeper.jobs.values()].some((job) => job['uses'])))
            keepers.add(keeper);
        else {
            const title = `\`ledger-workflow\` names ${named}, which is no workflow that plans`;
            yield finding(workflow, 'no-ledger-workflow', title, 'Name the file of the one that runs `plan` on the default branch.');
        }
    }
    for (const keeper of keepers)
        yield* ledgerUpdates(keeper, workflows, branch);
}

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/index.js








const NO_WORKFLOW = {
    code: 'no-workflow',
    severity: 'advice',
    area: 'workflow',
    title: 'No workflow plans with Alibi',
    fix: { advice: '`alibi init` writes one, or says how to edit yours.' },
};
function workflowFindings({ tree, suites, defaultBranch }) {
    const workflows = withUses((0,read/* readWorkflows */.L9)(tree));
    const planning = workflows.filter((workflow) => usesOf(workflow, 'plan').length > 0);
    const unreadable = workflows
        .filter(({ path, data }) => !data && /alibi/i.test(path + tree.text(path)))
        .map((workflow) => finding(workflow, 'unreadable-workflow', 'it is not valid YAML', 'Correct its syntax.'));
    const suiteJobs = Object.values(suites).flatMap(({ job }) => job ?? []);
    const absentJobs = planning
        .filter((workflow) => usesOf(workflow, 'report').length > 0)
        .flatMap((workflow) => suiteJobs
        .filter((id) => !workflow.jobs.has(id))
        .map((id) => finding(workflow, 'unknown-job', `it has no job ${id}, which a suite names`, "Correct the suite's `job`.")));
    return [
        ...(planning.length + unreadable.length === 0 ? [NO_WORKFLOW] : unreadable),
        ...absentJobs,
        ...workflows.flatMap((workflow) => {
            const ownJobs = planning.includes(workflow) ? suiteJobs : [];
            return [
                ...sourceFindings(workflow),
                ...gateFindings(workflow, ownJobs),
                ...matrixFindings(workflow, ownJobs),
                ...permissionFindings(workflow),
                ...botTriggerFindings(workflow, workflows),
            ];
        }),
        ...triggerFindings(workflows, defaultBranch),
    ];
}

;// CONCATENATED MODULE: ./.build/app/doctor/index.js
// Looks over the config, the workflows and the ledger. It writes nothing.















async function doctor(options, warn) {
    return (0,plan_checkout/* withSubject */.tX)(options, async (subject) => {
        const context = await examine(subject, options);
        const snapshot = await (0,app_status/* statusUnder */.Jv)({ config: context.config, paths: subject.comparison.head.paths }, options, warn);
        const { findings: costs, ...measured } = await withGains(context, [
            ...openBoundaries(context),
            ...assumedBoundaries(context),
            ...unaccountedPaths(context),
            ...fullRules(context),
        ]);
        const findings = [
            ...workflowFindings(context),
            ...unmatchedGlobs(context),
            ...catalogFindings(context),
            ...unreadLanguageFindings(context),
            ...costs,
            ...(await largePlans(context, costs)),
            ...footprintFindings(context),
            ...readinessAdvice(context, snapshot),
        ];
        const { recent, replayed } = context;
        const supposedEdits = replayed === recent ? undefined : replayed.length;
        return {
            schema: DOCTOR_SCHEMA,
            recentCommits: recent.length,
            supposedEdits,
            ...measured,
            findings: ranked(findings),
        };
    }, []);
}

// EXTERNAL MODULE: ./.build/config/load.js
var load = __webpack_require__(24777);
;// CONCATENATED MODULE: ./.build/config/paths-filter/guards.js
// Whether filters decide that a job runs, and what its conditions become once the plan does.




/** Terms that hold in a run where nothing has gone wrong. */
function healthyValue(term) {
    const shape = term.replaceAll(' ', '').toLowerCase();
    if (/^(true|always\(\)|success\(\))$|\.result(=='success'|!='(failure|cancelled)')$/.test(shape))
        return true;
    return /^(false|cancelled\(\)|failure\(\))$|^contains\(needs\.\*\.result,'(failure|cancelled)'\)$/.test(shape)
        ? false
        : undefined;
}
function isDelivery(id, job) {
    return job['environment'] !== undefined || /deploy|publish|release/i.test(id);
}
/** The filters that a condition asks for, or why it is more than such a question. */
function filtersIn(outputs, scope, condition) {
    const filters = [];
    for (const { text: term, isNegated } of termsOf(condition)) {
        const meaning = outputs.meaningOf(scope, term);
        if (!meaning)
            continue;
        if (meaning.says === 'other')
            return `\`${term}\` does not simply ask whether a filter matches`;
        if (isNegated === (meaning.says === 'matches'))
            return 'it runs when a filter does not match';
        filters.push(...meaning.filters);
    }
    return (0,collections/* unique */.Am)(filters);
}
/** For a job that always starts, and whose steps each ask a filter. */
function stepGuards(outputs, scope) {
    const asks = (step) => termsOf(parseCondition((0,read/* text */.Qq)(step['if']))).some((term) => outputs.meaningOf(scope, term.text));
    const steps = (0,read/* stepsOf */.B_)(scope.job).filter(asks);
    if (steps.length === 0)
        return undefined;
    if ((0,read/* stepsOf */.B_)(scope.job).some((step) => !steps.includes(step) && !(0,read/* isSetupStep */.Ip)(step)))
        return 'filters guard only some of its steps, and Alibi decides for whole jobs';
    const filters = [];
    for (const condition of steps.map((step) => parseCondition((0,read/* text */.Qq)(step['if'])))) {
        const found = filtersIn(outputs, scope, condition);
        if (typeof found === 'string')
            return found;
        if (!termsOf(condition).every((term) => outputs.meaningOf(scope, term.text)))
            return 'its steps ask for more than filters, and Alibi decides for whole jobs';
        filters.push(...found);
    }
    return { filters: (0,collections/* unique */.Am)(filters), steps };
}
/** Undefined for a job that has nothing to do with filters; else its guard, or why it cannot be a suite. */
function guardOf(outputs, scope) {
    const { if: written, outputs: _handedOn, steps: _steps, ...settings } = scope.job;
    const others = JSON.stringify([settings, (0,read/* stepsOf */.B_)(scope.job).map(({ if: _condition, ...step }) => step)]);
    const condition = parseCondition((0,read/* text */.Qq)(written) || 'true');
    const own = filtersIn(outputs, scope, condition);
    const taken = outputs.outputsIn(scope, others);
    if (taken.some(({ kind }) => kind === 'names'))
        return 'it is built from the list of filters that match';
    if (taken.length > 0)
        return `it is handed an output of ${(0,words/* listOf */.c3)((0,collections/* unique */.Am)(taken.flatMap(({ filters }) => filters.map(({ name }) => name)))) || 'a filter'}, such as its list of files`;
    if (typeof own === 'string')
        return own;
    const found = own.length > 0 ? { filters: own, steps: [] } : stepGuards(outputs, scope);
    if (typeof found !== 'object')
        return found;
    const saysOf = (term) => outputs.meaningOf(scope, term)?.says;
    const termValue = (term) => saysOf(term) === undefined ? healthyValue(term) : saysOf(term) === 'matches';
    const isCertain = conditions_valueOf(condition, termValue) === true;
    return {
        ...found,
        obstacles: isCertain
            ? []
            : termsOf(condition).flatMap((term) => (termValue(term.text) === undefined ? term.text : [])),
        condition(mustRun) {
            const replace = (term) => saysOf(term) === undefined ? term : saysOf(term) === 'matches' ? mustRun : `!${mustRun}`;
            if (own.length > 0)
                return rewritten(condition, replace);
            const guard = { kind: 'term', text: mustRun };
            return rewritten((0,read/* text */.Qq)(written) ? { kind: '&&', parts: [condition, guard] } : guard, replace);
        },
    };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./.build/util/glob/backtracking.js
var backtracking = __webpack_require__(96798);
// EXTERNAL MODULE: ./.build/config/values.js
var values = __webpack_require__(71651);
;// CONCATENATED MODULE: ./.build/config/paths-filter/inputs.js
// Filters as a suite's `inputs`. These may match more than the filters did, and never less.








const AS_THE_ACTION = { dot: true, windows: false };
/** To the action, a negated pattern is not an exclusion: it matches every other file. */
function globsOfAny({ name }, patterns, warn) {
    const negated = (0,util_glob/* negate */.ze)((0,util_glob/* negatedGlobs */.QL)(patterns));
    if (negated.length === 0)
        return [...patterns];
    if (patterns.length === 1)
        return ['**', ...negated];
    warn(`A negation in the filter ${name} excludes nothing: paths-filter takes it to match all other files, so the inputs hold "**". If an exclusion was meant, write ${(0,words/* listOf */.c3)(negated)} in its place.`);
    return [...(0,util_glob/* positiveGlobs */.JW)(patterns), '**'];
}
function globsOfAll({ name, rules }, warn) {
    const excluded = rules.flatMap(({ patterns }) => (patterns.length === 1 ? (0,util_glob/* negatedGlobs */.QL)(patterns) : []));
    const [kept = ['**'], ...others] = rules
        .map(({ patterns }) => patterns)
        .filter((patterns) => (0,util_glob/* negatedGlobs */.QL)(patterns).length === 0 && !patterns.some((glob) => (0,util_glob/* isCatchAll */.HE)(glob) && glob !== '*'));
    if (others.length > 0)
        warn(`The filter ${name} needs several patterns to match at once. Only ${(0,words/* listOf */.c3)(kept)} is kept, which matches more.`);
    return [...kept, ...(0,util_glob/* negate */.ze)(excluded)];
}
/** To learn what the action matches, a pattern goes to picomatch as the action gives it, with no guard. */
function isSafeToTry(pattern) {
    if (pattern.length > glob_pattern/* MAX_GLOB_LENGTH */.v7 || (0,util_glob/* globError */.Tg)(pattern) !== undefined)
        return false;
    if (pattern === '')
        return true;
    const { source } = picomatch.makeRe(pattern.replace(/^!(?=[^(])/, ''), AS_THE_ACTION);
    return (0,backtracking/* backtrackingOf */.W)(source) <= glob_pattern/* MAX_GLOB_BACKTRACKING */.D8;
}
function matchedBy({ rules, needsAll }) {
    const tests = rules.map(({ patterns }) => picomatch(patterns.filter(Boolean), AS_THE_ACTION));
    return (path) => (needsAll ? tests.every((test) => test(path)) : tests.some((test) => test(path)));
}
function globsOf(tree, filter, warn) {
    const changeTypes = (0,collections/* unique */.Am)(filter.rules.flatMap((rule) => rule.changeTypes ?? []));
    if (changeTypes.length > 0)
        warn(`The filter ${filter.name} counts only files that are ${(0,words/* listOf */.c3)(changeTypes)}. Alibi counts every change.`);
    const patterns = (0,collections/* unique */.Am)(filter.rules.flatMap((rule) => rule.patterns));
    const globs = (filter.needsAll ? globsOfAll(filter, warn) : globsOfAny(filter, patterns, warn)).map(util_glob/* tidyGlob */.$o);
    // The two read a few patterns differently: to Alibi, `!docs` is the whole folder.
    const matched = tree.paths.filter(matchedBy(filter));
    const fitting = [globs, (0,util_glob/* positiveGlobs */.JW)(globs)].find((list) => matched.every((0,util_glob/* matcher */.jN)(list))) ?? [
        ...(0,util_glob/* positiveGlobs */.JW)(globs),
        '**',
    ];
    if (fitting !== globs)
        warn(`The filter ${filter.name} matches files that its patterns would not in Alibi, so it is widened.`);
    return fitting;
}
function mayOverlap(one, other) {
    const [a, b] = [(0,util_glob/* fixedPartOf */.Xd)(one), (0,util_glob/* fixedPartOf */.Xd)(other)];
    return (0,util_paths/* isWithin */.UO)(a, b) || (0,util_paths/* isWithin */.UO)(b, a);
}
/** Undefined when the patterns are not ones that a config can hold. A suite with no inputs always runs. */
function inputsOf(tree, filters, warn) {
    const refuse = () => {
        warn(`The patterns of ${(0,words/* listOf */.c3)(filters.map(({ name }) => name))} cannot be inputs, so the job always runs.`);
    };
    if (!filters.every(({ rules }) => rules.every(({ patterns }) => patterns.every(isSafeToTry))))
        return refuse();
    const lists = filters.map((filter) => globsOf(tree, filter, warn));
    // An exclusion applies to all of a suite's inputs, and so could take away what another filter matches.
    const exclusions = (0,collections/* unique */.Am)(lists.flatMap(util_glob/* negatedGlobs */.QL));
    const harmful = exclusions.filter((glob) => lists.some((list) => !(0,util_glob/* negatedGlobs */.QL)(list).includes(glob) && (0,util_glob/* positiveGlobs */.JW)(list).some((own) => mayOverlap(own, glob))));
    if (harmful.length > 0)
        warn(`${(0,words/* listOf */.c3)((0,util_glob/* negate */.ze)(harmful))} is left out, since another filter of the same job may match those files.`);
    const inputs = [
        ...(0,collections/* unique */.Am)(lists.flatMap(util_glob/* positiveGlobs */.JW)),
        ...(0,util_glob/* negate */.ze)(exclusions.filter((glob) => !harmful.includes(glob))),
    ];
    return values/* someGlobs */.Yl.safeParse(inputs).success ? inputs : refuse();
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/filters.js
// The filters of one dorny/paths-filter step.




/** Lists nest, since that is how an anchor brings in another filter. */
function rulesOf(item, seen) {
    if (typeof item === 'string')
        return [{ patterns: [item] }];
    if (Array.isArray(item)) {
        if (seen.has(item))
            return [];
        seen.add(item);
        const lists = item.map((inner) => rulesOf(inner, seen));
        return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
    }
    if (!(0,collections/* isRecord */.u4)(item))
        return undefined;
    const rules = Object.entries(item).map(([changeTypes, patterns]) => ({ changeTypes, patterns: [patterns].flat() }));
    const isValid = (rule) => rule.patterns.every((pattern) => typeof pattern === 'string');
    return rules.every(isValid) ? rules : undefined;
}
/** The filters by name, or why they cannot be read. */
function filtersOf(tree, step) {
    const inputs = (0,tables/* tableAt */.af)(step['with']);
    const quantifier = (0,read/* text */.Qq)(inputs['predicate-quantifier']).trim() || 'some';
    if (quantifier !== 'some' && quantifier !== 'every')
        return `its predicate-quantifier is ${quantifier}`;
    let source = (0,read/* text */.Qq)(inputs['filters']).trim();
    if (source.includes('${{'))
        return 'its filters hold an expression';
    // The action tells a path from inline filters in the same way.
    if (!/[\n:]/.test(source)) {
        const { path } = tree.follow((0,util_paths/* joinPath */.uJ)('', `${(0,read/* text */.Qq)(inputs['working-directory'])}/${source}`) ?? '');
        if (!tree.isFile(path))
            return `the file ${source} is not in the repository`;
        source = tree.text(path);
    }
    const { value: data, error } = (0,read/* mappingIn */.YK)(source);
    if (!data)
        return `its filters are not valid YAML: ${error}`;
    const filters = new Map();
    for (const [name, item] of Object.entries(data)) {
        const rules = rulesOf(item, new Set());
        if (!rules)
            return `the filter ${name} is not a list of patterns`;
        filters.set(name, { name, rules, needsAll: quantifier === 'every' });
    }
    return filters;
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/outputs.js
// Follows a value in an expression back to the filters that it comes from.






const REFERENCE = /\b(needs|jobs|steps)\.([\w-]+)\.outputs\.([\w-]+)/gi;
const outputs_DEEPEST = 8;
/** Ways to ask an output, written `$`, with no spaces and in lower case. */
const QUESTIONS = {
    flag: {
        matches: /^(\$=='true'|'true'==\$|\$!='false'|fromjson\(\$\)(==true)?|contains\(\$,'true'\))$/,
        misses: /^(\$=='false'|'false'==\$|\$!='true'|fromjson\(\$\)==false)$/,
    },
    count: { matches: /^(\$|fromjson\(\$\))(>|!=)('0'|0)$/, misses: /^(\$|fromjson\(\$\))==('0'|0)$/ },
    names: { matches: /^(\$!='\[\]'|contains\((\$|fromjson\(\$\)),'[^']*'\))$/, misses: /^\$=='\[\]'$/ },
    other: {},
};
class Outputs {
    workflows;
    byStep = new Map();
    /** Outputs that name each other many times would else be followed along every route. */
    followed = new Map();
    constructor(tree, workflows) {
        this.workflows = workflows;
        for (const step of workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(read/* stepsOf */.B_)).filter(read/* isFilterStep */.BM))
            this.byStep.set(step, filtersOf(tree, step));
    }
    /** A filter step's filters, or why they cannot be read. */
    at(step) {
        return this.byStep.get(step);
    }
    ofStep({ job }, id, name) {
        const filters = this.byStep.get((0,read/* stepsOf */.B_)(job).find((step) => (0,read/* findKey */.Tj)([(0,read/* text */.Qq)(step['id'])], id)) ?? {});
        if (filters === undefined)
            return undefined;
        if (typeof filters === 'string')
            return { kind: 'other', filters: [] };
        const named = (key) => [filters.get((0,read/* findKey */.Tj)(filters.keys(), key) ?? '') ?? []].flat();
        if (named(name).length > 0)
            return { kind: 'flag', filters: named(name) };
        if (name === 'changes')
            return { kind: 'names', filters: [...filters.values()] };
        const counted = named(name.replace(/_count$/, ''));
        return { kind: counted.length > 0 ? 'count' : 'other', filters: named(name.replace(/_(count|files)$/, '')) };
    }
    ofJob({ workflow }, id, name, depth) {
        return (0,collections/* ensure */.D8)(this.followed, [workflow.path, id, name, depth].join(' '), () => this.follow(workflow, id, name, depth));
    }
    /** What one term of a job's output hands on: another output as it is, or the answer to a question about one. */
    handedOn(scope, { text: term, isNegated }, depth) {
        const isReference = term.match(REFERENCE)?.[0] === term;
        if (isReference && !isNegated)
            return this.outputsIn(scope, term, depth)[0];
        const meaning = this.meaningOf(scope, term, depth);
        const isFlag = meaning?.says === (isNegated ? 'misses' : 'matches');
        return meaning && { kind: isFlag ? 'flag' : 'other', filters: meaning.filters };
    }
    follow(workflow, id, name, depth) {
        const job = workflow.jobs.get((0,read/* findKey */.Tj)(workflow.jobs.keys(), id) ?? '') ?? {};
        const called = this.workflows.find(({ path }) => path === (0,util_paths/* joinPath */.uJ)('', (0,read/* text */.Qq)(job['uses'])));
        const outputs = (0,tables/* tableAt */.af)((called ? (0,tables/* tableAt */.af)((0,tables/* tableAt */.af)(called.data?.['on'])['workflow_call']) : job)['outputs']);
        const output = outputs[(0,read/* findKey */.Tj)(Object.keys(outputs), name) ?? ''];
        const scope = called ? { workflow: called, job: {} } : { workflow, job };
        const value = parseCondition((0,read/* text */.Qq)(called ? (0,tables/* tableAt */.af)(output)['value'] : output));
        const terms = termsOf(value).flatMap((term) => this.handedOn(scope, term, depth + 1) ?? []);
        const [kind, ...otherKinds] = (0,collections/* unique */.Am)(terms.map((term) => term.kind));
        return (kind && { kind: otherKinds.length > 0 ? 'other' : kind, filters: (0,collections/* unique */.Am)(terms.flatMap((term) => term.filters)) });
    }
    /** The outputs that a text refers to and that come from filters. */
    outputsIn(scope, source, depth = 0) {
        return [...(depth > outputs_DEEPEST ? [] : source.matchAll(REFERENCE))].flatMap(([, context = '', id = '', name = '']) => (context.toLowerCase() === 'steps' ? this.ofStep(scope, id, name) : this.ofJob(scope, id, name, depth)) ?? []);
    }
    /** Undefined for a term that has nothing to do with filters. */
    meaningOf(scope, term, depth = 0) {
        const [output] = this.outputsIn(scope, term, depth);
        if (!output)
            return undefined;
        const shape = term.replace(REFERENCE, '$$').replaceAll(' ', '').toLowerCase();
        const { matches, misses } = QUESTIONS[output.kind];
        const [, parsed, asked] = (output.kind === 'names' && /^contains\((fromjson)?.*,'"?(.*?)"?'\)$/.exec(shape)) || [];
        // In the list's text, a name is also found as part of a longer one.
        const filters = output.filters.filter(({ name }) => asked === undefined ? true : parsed ? name.toLowerCase() === asked : name.toLowerCase().includes(asked));
        const says = matches?.test(shape) ? 'matches' : misses?.test(shape) ? 'misses' : 'other';
        return { says: filters.length > 0 ? says : 'other', filters };
    }
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/wiring.js
// The edits that let the plan, and no longer the filters, decide which of a workflow's jobs run.


function stepName({ name, run, uses }) {
    return (0,read/* text */.Qq)(name) || ((0,read/* text */.Qq)(run).trim().split('\n')[0] ?? '') || (0,read/* text */.Qq)(uses);
}
function onlyFilters(job = {}) {
    return (0,read/* stepsOf */.B_)(job).some(read/* isFilterStep */.BM) && (0,read/* stepsOf */.B_)(job).every(read/* isSetupStep */.Ip);
}
function wiringOf(outputs, workflow, guards, suites) {
    const { jobs } = workflow;
    const freeId = (id) => ((0,read/* findKey */.Tj)(jobs.keys(), id) ? freeId(`alibi-${id}`) : id);
    const planJob = freeId('plan');
    const edits = [...guards].map(([id, guard]) => {
        const job = jobs.get(id) ?? {};
        const condition = guard.condition(`fromJSON(needs.${planJob}.outputs.run).${id}`);
        const steps = (0,read/* stepsOf */.B_)(job).map((step) => (guard.steps.includes(step) ? { ...step, if: undefined } : step));
        const remaining = JSON.stringify({ ...job, if: condition, steps });
        const isSpare = (need) => onlyFilters(jobs.get(need)) &&
            ['if', 'needs'].every((key) => jobs.get(need)?.[key] === undefined) &&
            !new RegExp(`needs(\\.|\\[ ?')${(0,util_text/* escapeRegExp */.Nt)(need)}(?![\\w-])`, 'i').test(remaining);
        const stillAsks = outputs.outputsIn({ workflow, job }, remaining).length > 0;
        return {
            id,
            needs: [planJob, ...(0,read/* needsOf */.hN)(job).filter((need) => !isSpare(need))],
            condition,
            freedSteps: guard.steps.map(stepName),
            dropsFilterStep: steps.some(read/* isFilterStep */.BM) && !stillAsks,
            keepsStepFilters: outputs.outputsIn({ workflow, job }, JSON.stringify(steps)).length > 0,
        };
    });
    const needed = [...jobs].flatMap(([id, job]) => edits.find((edit) => edit.id === id)?.needs ?? (0,read/* needsOf */.hN)(job));
    const wasNeeded = [...jobs.values()].flatMap(read/* needsOf */.hN);
    return {
        workflow: workflow.path,
        planJob,
        reportJob: freeId('report'),
        gated: [...jobs.keys()].filter((id) => suites.includes(id)),
        edits,
        spareJobs: [...jobs.keys()].filter((id) => onlyFilters(jobs.get(id)) && wasNeeded.includes(id) && !needed.includes(id)),
    };
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/move-in.js
// Turns the jobs that dorny/paths-filter guards into `job:` suites.







const TEST_TYPES = ['unit', 'integration', 'e2e'];
const TYPES_BY_NAME = [
    [/e2e|end-to-end|playwright|cypress/, 'e2e'],
    [/integration/, 'integration'],
    [/test|unit|spec\b/, 'unit'],
    [/lint|format|fmt|clippy/, 'lint'],
    [/type-?check|types|tsc|mypy/, 'typecheck'],
    [/build|compile/, 'build'],
    [/\bdocs?\b/, 'docs'],
    [/migrat/, 'migration'],
    [/security|audit|codeql/, 'security'],
];
function typeOf(id) {
    const name = id.toLowerCase().replaceAll('_', '-');
    return TYPES_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'other';
}
/** The job and those that must have run for it to start. */
function chainOf({ jobs }, id) {
    const chain = new Set([id]);
    for (const current of chain) {
        const job = jobs.get(current) ?? {};
        if (!/always\(|cancelled\(|failure\(/i.test((0,read/* text */.Qq)(job['if'])))
            for (const need of (0,read/* needsOf */.hN)(job))
                chain.add(need);
    }
    return [...chain];
}
function guardsIn(outputs, workflow, warnings) {
    const guards = new Map();
    for (const [id, job] of workflow.jobs) {
        for (const found of (0,read/* stepsOf */.B_)(job).map((step) => outputs.at(step)))
            if (typeof found === 'string')
                warnings.push(`The filter step of ${id} in ${workflow.path} is not read: ${found}.`);
        const guard = guardOf(outputs, { workflow, job });
        const cause = guard && isDelivery(id, job) ? 'it seems to deploy or publish, and in shadow mode every suite runs' : guard;
        if (typeof cause === 'string')
            warnings.push(`The job ${id} in ${workflow.path} stays as it is: ${cause}.`);
        else if (cause)
            guards.set(id, cause);
    }
    return guards;
}
function suitesOf(tree, workflow, guards, warnings) {
    // A job whose need is skipped is skipped too, so a need must run whenever those after it do.
    const chains = new Map([...guards.keys()].map((id) => [id, new Set(chainOf(workflow, id))]));
    const filtersFor = (id) => (0,collections/* unique */.Am)([id, ...guards.keys()].flatMap((other) => (chains.get(other)?.has(id) && guards.get(other)?.filters) || []));
    const suites = [...guards].map(([id, { obstacles }]) => {
        const needs = chainOf(workflow, id).filter((need) => !guards.has(need) && (0,read/* text */.Qq)(workflow.jobs.get(need)?.['if']) !== '');
        const causes = [...obstacles.map((term) => `\`${term}\``), ...needs.map((need) => `the condition of ${need}`)];
        if (causes.length > 0)
            warnings.push(`The job ${id} also depends on ${(0,words/* listOf */.c3)(causes)}. The gate fails when a suite that must run is skipped, so drop that condition, or put it on the gate too.`);
        return [
            id,
            { type: typeOf(id), inputs: inputsOf(tree, filtersFor(id), (warning) => warnings.push(warning)), job: id },
        ];
    });
    return Object.fromEntries(suites);
}
function unguardedOf(workflow) {
    const isPlain = (id) => (0,read/* text */.Qq)(workflow.jobs.get(id)?.['if']) === '';
    const mayTest = ([id, job]) => [...TEST_TYPES, 'other'].includes(typeOf(id)) &&
        !isDelivery(id, job) &&
        (job['uses'] !== undefined
            ? typeOf(id) !== 'other'
            : !(0,read/* stepsOf */.B_)(job).every(read/* isSetupStep */.Ip) && !(0,read/* stepsOf */.B_)(job).some(read/* isFilterStep */.BM));
    const jobs = [...workflow.jobs].filter((entry) => mayTest(entry) && chainOf(workflow, entry[0]).every(isPlain));
    return Object.fromEntries(jobs.map(([id]) => [id, { type: typeOf(id), job: id }]));
}
/** The workflow for pull requests, then the one whose guarded jobs hold tests, then the one with the most. */
function byMerit(one, other) {
    const merits = ({ workflow, guards }) => [
        Number(JSON.stringify(workflow.data?.['on'] ?? '').includes('"pull_request"')),
        Number([...guards.keys()].some((id) => TEST_TYPES.includes(typeOf(id)))),
        guards.size,
    ];
    const theirs = merits(other);
    return (merits(one)
        .map((merit, index) => (theirs[index] ?? 0) - merit)
        .find(Boolean) ?? 0);
}
function unusedFilters(outputs, { jobs }, guarded) {
    const used = new Set(guarded.flatMap(({ guards }) => [...guards.values()].flatMap(({ filters }) => filters)));
    return [...jobs.values()]
        .flatMap(read/* stepsOf */.B_)
        .map((step) => outputs.at(step))
        .flatMap((filters) => (typeof filters === 'object' ? [...filters.values()] : []))
        .flatMap((filter) => (used.has(filter) ? [] : filter.name));
}
/** `warnings` say what is not carried over, or not exactly. */
function moveIn(tree) {
    const workflows = (0,read/* readWorkflows */.L9)(tree);
    const filtering = workflows.filter(({ path }) => /dorny\/paths-filter/i.test(tree.text(path)));
    if (filtering.length === 0)
        return { warnings: [] };
    const outputs = new Outputs(tree, workflows);
    const warnings = filtering.flatMap(({ path, error }) => error === undefined ? [] : `${path} is not valid YAML, so its filters are not read: ${error}.`);
    const guarded = workflows.map((workflow) => ({ workflow, guards: guardsIn(outputs, workflow, warnings) }));
    for (const workflow of workflows) {
        const unused = unusedFilters(outputs, workflow, guarded);
        if (unused.length > 0)
            warnings.push(`In ${workflow.path}, no job that can be a suite asks for ${(0,words/* listOf */.c3)(unused)}.`);
    }
    // One plan dispatches every suite, and a job can wait only for jobs of its own workflow.
    const [chosen, ...others] = guarded.filter(({ guards }) => guards.size > 0).sort(byMerit);
    if (!chosen)
        return { warnings };
    const { workflow, guards } = chosen;
    for (const other of others) {
        warnings.push(`${other.workflow.path} stays as it is, since all suites must be jobs of one workflow. Move ${(0,words/* listOf */.c3)([...other.guards.keys()])} into ${workflow.path} to plan them too.`);
    }
    const suites = suitesOf(tree, workflow, guards, warnings);
    const unguarded = Object.entries(unguardedOf(workflow)).filter(([id]) => !guards.has(id));
    const wiring = (names) => wiringOf(outputs, workflow, guards, names);
    return { moved: { suites, unguarded: Object.fromEntries(unguarded), wiring }, warnings: (0,collections/* unique */.Am)(warnings) };
}

// EXTERNAL MODULE: ./.build/evidence/catalog/build.js
var build = __webpack_require__(46838);
// EXTERNAL MODULE: ./.build/evidence/catalog/surveys.js
var catalog_surveys = __webpack_require__(91429);
;// CONCATENATED MODULE: ./.build/render/templates/bot-workflow.js


function botWorkflowTemplate({ action, name, file }) {
    return `# These jobs can write, so they must never check out or run a pull request's code.
name: Alibi bot
on:
  workflow_run:
    workflows: [${JSON.stringify((0,render_escape/* literalFilter */.wI)(name))}]
    types: [completed]
  issue_comment:
    types: [created]
permissions: {}
jobs:
  fork-comment:
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_repository.id != github.event.repository.id
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
${(0,jobs/* bareStart */.tR)(action)}
      - uses: ${action}
        with:
          command: bot

  command:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/alibi')
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      issues: write # only to create the label alibi:full
      pull-requests: write
    steps:
      - uses: actions/checkout@v7 # the default branch
        with:
          persist-credentials: false
      - uses: ${action}
        with:
          command: bot
          ledger-workflow: ${JSON.stringify(file)}
`;
}

;// CONCATENATED MODULE: ./.build/render/templates/config.js



const NO_SUITES = `# No suite was found. Declare yours:
# checks:
#   unit:
#     type: unit
#     files: ["**/*.test.ts"]
#     run: npx --no-install vitest run {files}
`;
function configTemplate(suites, warnings) {
    const checks = `# A suite with \`files\` has a check for each file, reached through imports. One with \`each\` has a
# check for each package. Any other is one check, which depends on its \`inputs\`.
${warnings.map((warning) => `# Check this by hand: ${(0,render_escape/* plainText */.wh)(warning)}\n`).join('')}${(0,dist/* stringify */.As)({ checks: suites }, { lineWidth: 0, aliasDuplicateObjects: false })}`;
    return `# Alibi's config. Try an edit with: alibi plan --config .github/alibi.yml
version: 1

${Object.keys(suites).length > 0 ? checks : NO_SUITES}
# Where code reaches files in a way that imports do not show, say what it can reach.
# boundaries:
#   - { in: test/cli.test.ts, reaches: ["bin/**"], why: only spawns our own CLI }

policy:
  # A changed file that nothing accounts for runs everything. Add those that affect no check to this list.
  inert:
${config_config/* DEFAULT_INERT */.X3.map((glob) => `    - ${JSON.stringify(glob)}`).join('\n')}
  # rules:
  #   - { id: migrations, when: { paths: ["db/**"] }, full: true }

trust:
  # In shadow mode everything still runs, and is compared with the plan.
  stage: shadow
  # Each class of change earns the right to skip on its own, and starts again when its paths change.
  classes:
    all: { paths: ["**"] }
    # release: { paths: ["deploy/**"], risk: critical } # never skips
`;
}

;// CONCATENATED MODULE: ./.build/render/templates/wiring.js




function newJobs({ planJob: planId, reportJob: reportId, gated }, action) {
    return [
        `Add these two jobs, and make ${reportId} the required check:`,
        (0,jobs/* planJob */.b1)(planId, action, ['run']),
        (0,jobs/* reportJob */.OL)(reportId, action, planId, gated),
    ].join('\n\n');
}
function newGuard({ id, needs, condition }) {
    return `  ${id}:\n    needs: [${needs.join(', ')}]\n    ${(0,dist/* stringify */.As)({ if: condition }, { lineWidth: 0 }).trim()}`;
}
function stepEdits({ id, freedSteps, dropsFilterStep, keepsStepFilters }) {
    const names = (0,words/* listOf */.c3)(freedSteps.map((name) => `"${name}"`), freedSteps.length);
    return [
        freedSteps.length > 0 && `In ${id}, remove the \`if\` of ${names}.`,
        dropsFilterStep && `In ${id}, delete the paths-filter step.`,
        keepsStepFilters &&
            `Some steps of ${id} still ask a filter. Remove their \`if\` where they should run whenever the job does.`,
    ].filter((edit) => edit !== false);
}
/** What to edit by hand, as numbered steps. */
function wiringText(wiring, action) {
    const steps = [
        newJobs(wiring, action),
        `Give these jobs this \`needs\` and \`if\`, in place of their own:\n\n${wiring.edits.map(newGuard).join('\n\n')}`,
        ...wiring.edits.flatMap(stepEdits),
        ...wiring.spareJobs.map((id) => `Delete the job ${id}, which nothing needs any more.`),
    ];
    const text = `Now edit ${wiring.workflow}.\n\n${steps.map((step, index) => `${index + 1}. ${step}`).join('\n\n')}\n`;
    return text.split('\n').map(render_escape/* plainText */.wh).join('\n');
}

;// CONCATENATED MODULE: ./.build/render/templates/workflow.js



function workflowTemplate({ action, branch, setup }) {
    const steps = setup.length > 0 ? (0,dist/* stringify */.As)(setup, { lineWidth: 0 }) : '# Install your toolchain and dependencies here.\n';
    return `name: Alibi
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify((0,render_escape/* literalFilter */.wI)(branch))}]
  workflow_dispatch: # alibi-daily.yml starts this, to update the ledger and run everything
permissions:
  contents: read
jobs:
${(0,jobs/* planJob */.b1)('plan', action, ['matrix', 'any'])}

  checks:
    name: \${{ matrix.name }}
    needs: plan
    if: needs.plan.outputs.any == 'true'
    runs-on: \${{ matrix.os || 'ubuntu-latest' }}
    strategy:
      fail-fast: false
      matrix: \${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v7
${steps.replace(/^(?=.)/gm, '      ')}      - uses: ${action}
        with:
          command: run

  # Make this job the one required check.
${(0,jobs/* reportJob */.OL)('report', action, 'plan', ['checks'])}
`;
}

;// CONCATENATED MODULE: ./.build/app/init/index.js



















const WORKFLOW_PATH = '.github/workflows/alibi.yml';
const BOT_PATH = '.github/workflows/alibi-bot.yml';
const withYaml = (path) => [path, path.replace(/yml$/, 'yaml')];
const WORKFLOW_PATHS = withYaml(WORKFLOW_PATH);
/** The guarded jobs. Where those leave tests with no suite, the jobs that always run are taken to run them. */
function movedSuites({ suites, unguarded }, tree, { done }) {
    const known = {
        packages: done.flatMap(({ survey }) => survey.packages),
        testFiles: done.flatMap(({ survey }) => survey.testFiles),
    };
    const gapsOf = (checks) => (0,build/* buildCatalog */.o)(checks, { version: 1, checks }, tree, known, []).gaps;
    const checks = gapsOf(suites).length > 0 ? { ...suites, ...unguarded } : suites;
    const orphans = gapsOf(checks).flatMap(({ path }) => path ?? []);
    const warning = `No suite runs ${(0,words/* listOf */.c3)(orphans)}. Until tests are among some test suite's \`inputs\` or \`exclude\`, every plan is full.`;
    return { suites: checks, warnings: orphans.length > 0 ? [warning] : [] };
}
const NEW_PLANNER = { name: 'Alibi', file: (0,util_paths/* nameOf */.Vb)(WORKFLOW_PATH), awaitsDailyRun: true };
/** GitHub names a workflow by its path when it has no `name`. */
function plannerAt(tree, paths) {
    const found = (0,read/* readWorkflows */.L9)(tree).find(({ path }) => paths.includes(path));
    if (!found)
        return undefined;
    const events = (0,read/* eventsOf */.XL)(found);
    return {
        name: (0,read/* text */.Qq)(found.data?.['name']) || found.path,
        file: (0,util_paths/* nameOf */.Vb)(found.path),
        awaitsDailyRun: events.has('workflow_dispatch') && !events.has('schedule'),
    };
}
/** Chooses the suites: the config's own, the jobs behind a workflow's path filters, or what the providers discover. */
async function chooseSuites(comparison, action) {
    const { head } = comparison;
    const surveys = await (0,catalog_surveys/* surveyAll */.Ak)(registry/* PROVIDERS */.x, { tree: head });
    const config = await (0,load/* loadConfig */.Z)(head);
    const { moved, warnings: filterNotes } = moveIn(head);
    const jobs = Object.keys(moved?.suites ?? {});
    const isSetUp = config !== undefined || WORKFLOW_PATHS.some((path) => head.has(path));
    if (moved && (!isSetUp || jobs.every((id) => config?.checks?.[id]?.job === id))) {
        const { suites, warnings } = config?.checks
            ? { suites: config.checks, warnings: [] }
            : movedSuites(moved, head, surveys);
        const gated = Object.values(suites).flatMap(({ job }) => job ?? []);
        const wiring = moved.wiring(gated);
        return {
            surveys,
            suites,
            warnings,
            filterNotes,
            wiring: wiringText(wiring, action),
            planner: plannerAt(head, [wiring.workflow]),
        };
    }
    const advice = `The path filters of ${(0,words/* listOf */.c3)(jobs)} are not carried over, since Alibi is set up already. To start from them, move its config and workflow aside and run this again.`;
    return {
        surveys,
        suites: config?.checks ?? (0,catalog_surveys/* discoveredSuites */.g6)(surveys),
        warnings: config?.checks ? [] : (0,catalog_surveys/* discoveryGaps */.e0)(surveys).map(({ detail }) => detail),
        filterNotes: moved ? [advice] : filterNotes,
        planner: plannerAt(head, WORKFLOW_PATHS),
    };
}
/** Writes the discovered config and a workflow. `action` is what the workflow's `uses:` names. */
async function init(cwd, action) {
    const git = await git_git/* Git */.TU.open(cwd);
    const { surveys, planner = NEW_PLANNER, ...chosen } = await (0,plan_checkout/* withSubject */.tX)({ cwd }, ({ comparison }) => chooseSuites(comparison, action), []);
    const { suites, warnings, filterNotes, wiring } = chosen;
    const remoteDefault = await (0,base/* remoteDefaultBranch */.Ki)(git);
    const branch = remoteDefault?.replace(/^origin\//, '') ??
        ((await git.find(['rev-parse', '--verify', '--quiet', 'refs/heads/master'])) ? 'master' : 'main');
    const setup = surveys.done.flatMap(({ survey }) => survey.setupSteps(suites));
    const result = { written: [], kept: [], ...chosen };
    const files = [
        { names: config_config/* CONFIG_PATHS */.iE, text: configTemplate(suites, [...warnings, ...(wiring === undefined ? [] : filterNotes)]) },
        ...(wiring === undefined ? [{ names: WORKFLOW_PATHS, text: workflowTemplate({ action, branch, setup }) }] : []),
        { names: withYaml(BOT_PATH), text: botWorkflowTemplate({ action, ...planner }) },
        // A workflow of the user's own may also deploy, so it is never started unasked.
        ...(wiring === undefined && planner.awaitsDailyRun
            ? [{ names: withYaml(DAILY_PATH), text: dailyWorkflowTemplate(planner.file) }]
            : []),
    ];
    for (const { names, text } of files) {
        const existing = names.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.root, name)));
        const [path] = names;
        if (existing !== undefined)
            result.kept.push(existing);
        else if (path !== undefined) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(git.root, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(git.root, path), text, { flag: 'wx' });
            result.written.push(path);
        }
    }
    return result;
}

// EXTERNAL MODULE: ./.build/app/plan/explain.js + 1 modules
var explain = __webpack_require__(58825);
// EXTERNAL MODULE: ./.build/core/ledger/run-record.js + 1 modules
var run_record = __webpack_require__(14553);
// EXTERNAL MODULE: ./.build/core/passes/untested.js
var untested = __webpack_require__(36776);
// EXTERNAL MODULE: ./.build/core/compare/classify.js
var classify = __webpack_require__(52596);
// EXTERNAL MODULE: ./.build/core/compare/files.js
var files = __webpack_require__(25735);
// EXTERNAL MODULE: ./.build/core/compare/gate.js
var gate = __webpack_require__(92965);
// EXTERNAL MODULE: ./.build/core/compare/reported.js
var reported = __webpack_require__(86557);
// EXTERNAL MODULE: ./.build/git/checkout.js
var git_checkout = __webpack_require__(28173);
// EXTERNAL MODULE: ./.build/run/process.js + 1 modules
var run_process = __webpack_require__(20519);
// EXTERNAL MODULE: ./.build/store/folder.js
var store_folder = __webpack_require__(72086);
// EXTERNAL MODULE: ./.build/store/clock.js
var clock = __webpack_require__(7750);
// EXTERNAL MODULE: ./.build/app/plan/dispatch.js
var plan_dispatch = __webpack_require__(29624);
// EXTERNAL MODULE: ./.build/core/passes/files.js
var passes_files = __webpack_require__(77039);
// EXTERNAL MODULE: ./.build/core/passes/document.js + 4 modules
var passes_document = __webpack_require__(29420);
// EXTERNAL MODULE: ./.build/store/lock.js
var lock = __webpack_require__(93173);
// EXTERNAL MODULE: ./.build/store/passes-text.js
var passes_text = __webpack_require__(4171);
;// CONCATENATED MODULE: ./.build/store/folder-passes.js
// The passes of a state folder.







/** Merges `added` into the stored ones. Those that are damaged, or are not `isOwn`, are replaced. */
async function addPasses(folder, added, repository, isOwn) {
    (0,store_folder/* makePrivateFolder */.I2)(folder);
    await (0,lock/* withLock */.k)(folder, (confirm) => {
        const time = (0,clock/* now */.t)();
        const { value } = (0,passes_document/* readPasses */.mK)((0,passes_text/* passesText */.p)(folder) ?? '', time);
        const stored = value && isOwn(value.repository) ? value.passes : passes_passes/* NO_PASSES */.CN;
        const text = (0,passes_document/* writePasses */.T9)((0,passes_passes/* mergePasses */.Gv)([stored, added], time), repository);
        confirm();
        (0,store_folder/* writeFiles */.hV)(folder, { [passes_files/* PASSES_FILE */.T]: text });
    });
}

// EXTERNAL MODULE: ./.build/app/passes/local.js
var local = __webpack_require__(66801);
// EXTERNAL MODULE: ./.build/app/passes/recorder.js
var recorder = __webpack_require__(99426);
;// CONCATENATED MODULE: ./.build/app/passes/local-recorder.js







/** Keeps its passes in the state folder. */
class LocalRecorder extends recorder/* PassRecorder */.ej {
    checkout;
    folder;
    constructor(checkout, folder) {
        super(checkout, offer/* THIS_MACHINE */.D);
        this.checkout = checkout;
        this.folder = folder;
    }
    static async open(options) {
        const git = await git_git/* Git */.TU.open(options.cwd ?? process.cwd());
        return new LocalRecorder(git, (0,state_folder/* stateFolderOf */.lh)(git, options));
    }
    /** Gives a sentence if that fails. */
    async keep() {
        const { passes } = this;
        if (passes.jobs.length + passes.failures.size === 0)
            return undefined;
        try {
            const { name, isOwn } = await (0,local.repositoryOf)(this.checkout);
            await addPasses(this.folder, passes, name, isOwn);
            return undefined;
        }
        catch (error) {
            return `The passes of this run were not kept: ${(0,util_errors/* messageOf */.bD)(error)}`;
        }
    }
}

// EXTERNAL MODULE: ./.build/app/run/job.js
var run_job = __webpack_require__(46563);
// EXTERNAL MODULE: ./.build/app/plan/local.js + 2 modules
var plan_local = __webpack_require__(39572);
;// CONCATENATED MODULE: ./.build/app/run/local.js
// The whole cycle on one machine: plan, run, classify, and keep the evidence.

























/** A working tree with no edits is its commit, so that both count as one trial. */
async function commitOf({ change: { head } }, { root, commit }) {
    if (commit === undefined || head === commit)
        return head;
    const tree = await (await git_git/* Git */.TU.open(root)).text(['rev-parse', `${commit}^{tree}`]);
    return head === plan_checkout/* WORKING_TREE */.Pz + tree ? commit : head;
}
async function runJobs(options, plan, dispatch, checkout, folder, recorder) {
    const results = [];
    await (0,run_process/* catchingSignals */.f)(async (stop) => {
        for (const [index, job] of dispatch.jobs.entries()) {
            if (stop.aborted)
                break;
            const destination = (0,run_job/* destinationOf */.My)(folder, dispatch, job.id, 1);
            options.onStart(job, index + 1, dispatch.jobs.length);
            const planned = { plan, dispatch, destination };
            const { body } = await recorder.watch(job, (tracing) => (0,run_job/* runJob */.b5)({ ...options, ...tracing, job, checkout, planned, stop }));
            results.push((0,reported/* resultOf */.B)(destination.binding, body));
            options.onEnd(job, body);
        }
    });
    const loss = await recorder.keep();
    if (loss !== undefined)
        options.announce(loss);
    return results;
}
async function planHere(options, failing) {
    const { planned, ...rest } = await (0,plan_local/* withLocalSubject */.OE)(options, async (subject) => {
        const made = await (0,plan_subject/* planSubject */.O)({ ...subject, failing });
        return {
            planned: (0,plan_dispatch/* onOneMachine */.VA)(made),
            config: await (0,plan_checkout/* headConfig */.Xl)(subject),
            changed: (await made.changedFunctions?.()) ?? untested/* NO_FUNCTIONS */._S,
        };
    });
    const checkout = await (0,git_checkout/* inspectCheckout */.d)(options.cwd ?? process.cwd());
    if (options.head !== undefined && planned.plan.change.head !== checkout.commit) {
        throw new util_errors/* UserError */.yo(`The checks run on the files here, and ${options.head} is not checked out. Check it out, or leave out --head.`);
    }
    return { planned, checkout, ...rest };
}
async function emptyRunFolder(options) {
    const folder = await (0,state_folder/* lastRunFolder */.gY)(options);
    (0,store_folder/* makePrivateFolder */.I2)((0,external_node_path_.dirname)(folder));
    (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    return folder;
}
/** The record is dated under the ledger's lock, so that it follows every event there. */
async function keep({ store }, pending, finished) {
    let record;
    await store.update((stored, ts) => {
        const kept = (0,ledger_ledger/* withEntries */.bA)(stored, pending(ts));
        record = (0,run_record/* recordOf */.z)(finished, (0,ledger_ledger/* nextTime */.vf)(kept, ts));
        return (0,ledger_ledger/* withDurations */.oY)((0,ledger_ledger/* withEntries */.bA)(kept, (0,ledger_record/* entriesOf */.Mc)(record)), Object.entries(record.durations));
    });
    return record;
}
async function runLocally(options) {
    const { announce } = options;
    const local = await (0,ledger_local.openLocalLedger)(options);
    const { trigger, failing } = local;
    const { planned, config, checkout, changed } = await planHere(options, failing);
    const { plan } = planned;
    const pending = await local.pendingRepairs(config, announce);
    const ledger = (0,ledger_ledger/* withEntries */.bA)(local.ledger, pending((0,ledger_ledger/* nextTime */.vf)(local.ledger, (0,clock/* now */.t)())));
    for (const { code, detail } of ledger.problems)
        if (code !== 'no-ledger')
            announce(detail);
    const commit = await commitOf(plan, checkout);
    const mark = new marks/* RunMark */.TA(local.store.folder, [commit, trigger.scope ?? '']);
    const judged = (0,plan_dispatch/* judge */.S4)(planned, { ledger, trigger, failing, commit, wasCutShort: mark.isSet });
    const asked = options.mode && { mode: options.mode, why: `A ${options.mode} run was asked for.` };
    const dispatch = (0,plan_dispatch/* dispatchOf */.W3)(planned, { ...judged.choice, ...asked }, ledger.durations);
    const snapshot = (0,plan_dispatch/* withSaving */.LS)(judged.snapshot, planned, dispatch, ledger.durations);
    if (Object.keys(dispatch.suites).length === 0)
        throw new util_errors/* UserError */.yo('No checks were found. Declare them under `checks` in .github/alibi.yml.');
    for (const warning of planned.warnings)
        announce(warning);
    for (const { suite } of dispatch.workflowJobs)
        announce(`The suite ${suite} is a job of the workflow, and cannot run here.`);
    announce(dispatch.why);
    const folder = await emptyRunFolder(options);
    (0,store_folder/* writeFiles */.hV)(folder, (0,files/* bundleFiles */.e6)(plan, dispatch));
    if (dispatch.mode === 'full')
        mark.set();
    const recorder = await LocalRecorder.open(options);
    const results = await runJobs(options, plan, dispatch, checkout, folder, recorder);
    const observation = (0,classify/* classify */.L)(plan, dispatch, results, { ...classify/* FIRST_ATTEMPT */.l, failingOnBase: snapshot.failingOnBase });
    const jobs = observation.jobs.filter(({ id }) => dispatch.jobs.some((job) => job.id === id));
    const errors = (0,gate/* jobErrors */.T2)({ ...observation, jobs });
    if (jobs.length === 0 && observation.jobs.length > 0)
        errors.push((0,gate/* notVerified */.et)('Nothing ran: every suite that is needed is a job of the workflow.'));
    const run = { plan, dispatch, observation, snapshot };
    const passed = (0,gate/* jobErrors */.T2)(observation).length === 0;
    const finished = { ...run, results, passed, cancelled: false, edits: checkout.commit };
    let record;
    try {
        record = await keep(local, pending, finished);
        if (dispatch.mode === 'full')
            mark.clear();
    }
    catch (error) {
        announce(`This run is not in the ledger: ${(0,util_errors/* messageOf */.bD)(error)}`);
        if ((0,ledger_record/* isBlocker */.BE)((0,run_record/* recordOf */.z)(finished, (0,clock/* now */.t)())))
            (0,marks/* markLoss */.X6)(local.store.folder);
    }
    (0,store_folder/* writeFiles */.hV)(folder, (0,files/* bundleFiles */.e6)(plan, dispatch, [], observation));
    return { ...run, record, errors, untested: (0,untested/* untestedIn */.sj)(changed, { dispatch, jobs: recorder.passes.jobs }) };
}

// EXTERNAL MODULE: ./.build/core/compare/result.js
var result = __webpack_require__(94435);
;// CONCATENATED MODULE: ./.build/app/run/trace.js
// Runs every check here once, for its pass and its footprint alone. It is no trial, so the ledger is left as it is.










/** Why a check has no footprint that can narrow it. */
function lackOf(job, { passed, whyNot }, id) {
    const traced = passed?.traced.get(id);
    if (whyNot !== undefined)
        return `nothing is kept, since ${whyNot}`;
    if (traced)
        return 'whyNot' in traced ? traced.whyNot : traced.footprint.unseen.map((what) => `it ${what}`)[0];
    if (!passed?.untraced.includes(id))
        return 'it was not seen to pass at its first try';
    return job.footprints === false ? '`footprints` is off' : 'it is no JavaScript or Python test file';
}
function tracedSuite(job, watched) {
    const { passed, whyNot } = watched;
    const byLack = (0,collections/* groupBy */.$z)(job.checks, ({ id }) => lackOf(job, watched, id));
    return {
        suite: job.suite,
        checks: job.checks.length,
        passes: passed && whyNot === undefined ? passed.traced.size + passed.untraced.length : 0,
        footprints: byLack.get(undefined)?.length ?? 0,
        without: [...byLack].flatMap(([why, checks]) => why === undefined ? [] : { why, checks: checks.map(({ id }) => id) }),
    };
}
async function traceLocally(options) {
    const { announce } = options;
    const planned = (0,plan_dispatch/* onOneMachine */.VA)(await (0,plan_checkout/* withSubject */.tX)(options, plan_subject/* planSubject */.O, []));
    const dispatch = (0,plan_dispatch/* dispatchOf */.W3)(planned, { stage: 'observe', mode: 'full', why: 'Everything is traced.' }, new Map());
    if (dispatch.jobs.length === 0)
        throw new util_errors/* UserError */.yo('No checks that can run here were found. Declare them under `checks` in .github/alibi.yml.');
    for (const warning of planned.warnings)
        announce(warning);
    for (const { suite } of dispatch.workflowJobs)
        announce(`The suite ${suite} is a job of the workflow, and cannot run here.`);
    const checkout = await (0,git_checkout/* inspectCheckout */.d)(options.cwd ?? process.cwd());
    const recorder = await LocalRecorder.open(options);
    const trace = { suites: [], passed: true };
    await (0,run_process/* catchingSignals */.f)(async (stop) => {
        for (const [index, job] of dispatch.jobs.entries()) {
            if (stop.aborted)
                return void (trace.passed = false);
            options.onStart(job, index + 1, dispatch.jobs.length);
            const watched = await recorder.watch(job, (tracing) => (0,run_job/* runJob */.b5)({ ...options, ...tracing, job, checkout, stop }));
            options.onEnd(job, watched.body);
            trace.suites.push(tracedSuite(job, watched));
            trace.passed &&= (0,result/* isPass */.Y)(watched.body);
        }
    });
    const loss = await recorder.keep();
    if (loss !== undefined)
        throw new util_errors/* UserError */.yo(loss);
    return trace;
}

// EXTERNAL MODULE: ./.build/core/compare/bundle.js
var compare_bundle = __webpack_require__(92806);
;// CONCATENATED MODULE: ./.build/app/run/verify.js





/** Checks a folder of evidence; by default, that of the last run here. */
async function verifyEvidence(bundle, state) {
    const folder = bundle ?? (await (0,state_folder/* lastRunFolder */.gY)({ state }));
    if (!(0,external_node_fs_.existsSync)(folder) || !(0,external_node_fs_.statSync)(folder).isDirectory()) {
        throw new util_errors/* UserError */.yo(bundle === undefined
            ? 'No run is recorded here. Make one with `alibi run`.'
            : `${bundle} is not a folder. Name one that holds plan.json; unpack an artifact first.`);
    }
    return (0,compare_bundle/* verifyBundle */.IF)((0,store_folder/* readFiles */.Ul)(folder));
}

// EXTERNAL MODULE: ./.build/render/markdown/comment.js
var comment = __webpack_require__(4512);
;// CONCATENATED MODULE: ./.build/cli/use-cases.js
// The use cases of most commands. They share most of their code, and loading them as one keeps dist/ to few files.












/***/ }),

/***/ 71651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ anyText),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   TV: () => (/* binding */ folder),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   Yl: () => (/* binding */ someGlobs),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   dR: () => (/* binding */ writtenPath),
/* harmony export */   gV: () => (/* binding */ globs),
/* harmony export */   ov: () => (/* binding */ OUTSIDE),
/* harmony export */   r_: () => (/* binding */ BACKSLASH)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38816);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87501);
// The config's words, paths and globs, with a message for each way in which people mistype them.



const BACKSLASH = 'uses "\\" between folders. Write "/", on Windows too.';
const OUTSIDE = 'must lie in the checkout. Write the path from the repository root.';
const anyText = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((text) => !text.includes('\ufffd'), 'holds a character that is not UTF-8. Save the file as UTF-8.');
const word = anyText.min(1).max(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_CONFIG_TEXT */ .Wv, { abort: true });
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(word);
/** A backslash may also escape a wildcard. In double quotes, YAML has made a tab of the one in "src\test". */
const WINDOWS_SEPARATOR = /\\([\p{L}\d_]|\*[*.]|\*?$)|[\p{Cc}\u2028\u2029]|\u00a0_/u;
/** In braces, or after a name with a wildcard. Elsewhere it is part of a name, such as "Hello, world". */
const LIST_COMMA = /(\{[^}]*|\*[^/]*),\s/;
/** `package\.json` escapes a dot, and `config\.env` was written on Windows. Nothing tells the two apart. */
function hasAmbiguousDot(text) {
    return !/[/*]/.test(text) && text.includes('\\.');
}
function withBothReadings(text) {
    return hasAmbiguousDot(text) ? `${text.replaceAll('\\.', '{.,/.}')}{,/**}` : text;
}
const written = word
    .refine((text) => text === text.trim(), 'begins or ends with a space. Remove it.')
    .refine((text) => !text.includes('\n'), 'holds a line break. Make each path an item of the list, and write "/" between folders.')
    .refine((text) => !WINDOWS_SEPARATOR.test(text), BACKSLASH)
    .refine((text) => !/(^!?|\/)\.\.(\/|$)/.test(text), 'holds "..". Write the path from the repository root.')
    .refine((text) => !/^!?(~|[a-z]:)(\/|$)/i.test(text), OUTSIDE)
    .refine((text) => !/^!?[“”„‘’]/.test(text), 'stands in curly quotes. Use straight ones.');
const writtenPath = written.refine((text) => !hasAmbiguousDot(text), BACKSLASH);
const folder = writtenPath.overwrite((text) => (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(text) || '.');
const glob = written
    .refine((text) => !LIST_COMMA.test(text), 'has a space after a comma, which would be part of a name. Make each glob an item, and write braces as {a,b}.')
    .overwrite((text) => (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyGlob */ .$o)(withBothReadings(text)).replace(/^(!?)$/, '$1**'))
    .superRefine((text, context) => {
    const error = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globError */ .Tg)(text);
    if (error !== undefined)
        context.addIssue(`${error}. Write it more simply, or as several globs.`);
});
const globs = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(glob);
const someGlobs = globs
    .min(1)
    .refine((list) => list.length === 0 || !list.every(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isNegated */ .bX), 'only excludes, so it matches nothing. Add "**".');


/***/ })

};
;
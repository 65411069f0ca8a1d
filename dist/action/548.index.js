export const id = 548;
export const ids = [548];
export const modules = {

/***/ 7548:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planCommand: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 13 modules
var core = __webpack_require__(77094);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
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
// EXTERNAL MODULE: ./.build/core/trust/standing.js + 2 modules
var trust_standing = __webpack_require__(51140);
// EXTERNAL MODULE: ./.build/github/client.js
var client = __webpack_require__(73021);
;// CONCATENATED MODULE: ./.build/github/pulls.js
// What people have said and done on pull requests.

const FULL_LABEL = 'alibi:full';
const PAGE = 100;
const MOST_PAGES = 10;
const DISMISS = /^\/alibi +dismiss +(\S+) +(\S.*)/;
/** Asked anew, since a re-run keeps the payload that it first had. */
async function hasFullLabel({ rest, repo }, number) {
    const pull = await (0,client/* unlessMissing */.F2)(rest.pulls.get({ ...repo, pull_number: number }));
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
            const [, id, reason] = DISMISS.exec(body?.trim() ?? '') ?? [];
            if (id && reason && user?.type === 'User' && written === edited)
                found.push({ id, reason, actor: user.login, ref, written });
        }
        if (data.length < PAGE)
            break;
    }
    return found;
}
async function canWrite({ rest, repo }, username) {
    const answer = await (0,client/* unlessMissing */.F2)(rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
    return answer?.permission === 'admin' || answer?.permission === 'write';
}

// EXTERNAL MODULE: ./.build/store/artifacts.js
var artifacts = __webpack_require__(54383);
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
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/core/trust/settings.js
var settings = __webpack_require__(43748);
;// CONCATENATED MODULE: ./.build/core/trust/ramp.js
// From readiness to the stage that a change has reached, and whether it may skip.





/** Why the config keeps a class in full runs, however ready it is. */
function ceilingOver({ id, risk }, { trust, isDeclared }) {
    const { stage } = (0,settings/* withDefaults */.rO)(trust);
    if (risk === 'critical')
        return `the class ${id} is critical`;
    if (stage === 'observe' || stage === 'shadow')
        return `\`trust.stage\` is ${stage}`;
    if (!isDeclared)
        return 'the suites are discovered, and not declared under `checks`';
    return stage === 'trusted-bounded' && risk !== 'low' ? `the class ${id} is not of low risk` : undefined;
}
function whyShadow({ change }, { readiness }, terms) {
    const classes = (0,trust_classes/* classesOf */.O)(terms.trust);
    const unclassed = change.paths.map(({ path }) => path).filter((path) => !classes.some(({ holds }) => holds(path)));
    const unready = readiness.filter(({ ready }) => !ready).map(({ id }) => id);
    if (unclassed.length > 0)
        return `no class holds ${(0,words/* listOf */.c3)(unclassed)}`;
    if (readiness.length === 0)
        return 'the change touches no class';
    return (readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== undefined) ??
        (unready.length > 0 ? `${(0,words/* listOf */.c3)(unready)} ${unready.length > 1 ? 'are' : 'is'} not ready` : undefined));
}
/** The same for every push to a pull request, so that pushing again escapes no audit. */
function isAudited(repository, unit, rate) {
    return Number.parseInt((0,canonical/* sha256 */.sc)(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion, commit, baseVerified }, trust) {
    const { 'always-full': alwaysFull, 'audit-rate': rate } = (0,settings/* withDefaults */.rO)(trust);
    const { kind, repository, pullRequest, onDefault } = occasion;
    if (!(0,plan_plan/* isSufficient */.$)(plan.state))
        return 'the plan needs everything';
    if (kind === 'local')
        return undefined;
    if (kind === 'other')
        return 'this event never skips';
    if (alwaysFull.some((listed) => listed === kind))
        return `\`trust.always-full\` lists ${kind}`;
    if (onDefault && !baseVerified)
        return 'the base is not known to have passed';
    return isAudited(repository, pullRequest ?? commit, rate)
        ? `this is among the ${(0,words/* percent */.KN)(rate)} that are audited`
        : undefined;
}
function rule(plan, standing, terms) {
    const { stage } = (0,settings/* withDefaults */.rO)(terms.trust);
    if (stage === 'observe' || stage === 'shadow') {
        const name = stage === 'observe' ? 'Observing' : 'Shadow mode';
        return { stage, mode: 'full', why: `${name}: everything runs, and the plan is a prediction.` };
    }
    const untrusted = whyShadow(plan, standing, terms);
    if (untrusted !== undefined)
        return { stage: 'shadow', mode: 'full', why: `Everything runs, since ${untrusted}.` };
    const full = whyFull(plan, standing, terms.trust);
    if (full !== undefined)
        return { stage, mode: 'full', why: `Everything runs, since ${full}.` };
    const names = (0,words/* listOf */.c3)(standing.readiness.map(({ id }) => id));
    return { stage, mode: 'targeted', why: `Only the selected checks run: the evidence for ${names} allows it.` };
}

;// CONCATENATED MODULE: ./.build/store/ledger-store.js
function now() {
    return new Date().toISOString();
}

// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(37723);
;// CONCATENATED MODULE: ./.build/core/ledger/closings.js
// The only ways in which Alibi's own topics close.



/** For checks that a later run passed, and misses whose checks passed on the same commit. */
function settlements({ open }) {
    return [...open.values()].flatMap(({ last: { topic, data }, settledBy }) => {
        if (!settledBy)
            return [];
        const { entry, run } = settledBy;
        const checks = data?.kind === 'check' ? data.checks : undefined;
        const [how, action] = !checks
            ? ['flaky', 'Excused as flaky: it passed on a re-run of the same commit.']
            : checks.length > 0 && checks.every((id) => run.gone.includes(id))
                ? ['retired', 'Retired: the check no longer exists.']
                : checks.every((id) => run.passed.includes(id))
                    ? ['passed', 'It passed.']
                    : ['passed', 'It passed in a full run, or no longer exists.'];
        return [(0,ledger_event/* ownEntry */.Pl)({ ts: entry.ts, topic, phase: 'done', action, ref: entry.ref, data: { kind: 'closing', how } })];
    });
}
function openScopes({ open }) {
    return new Set([...open.values()].flatMap(({ last: { data } }) => (data?.kind === 'check' ? [data.scope] : [])));
}
/** For the failed checks of pull requests and branches that are no more. */
function retirements({ open }, ended, ts) {
    return [...open.values()].flatMap(({ last: { topic, data } }) => {
        if (data?.kind !== 'check' || !ended.includes(data.scope))
            return [];
        const action = `Retired: ${data.scope} is closed or deleted.`;
        return [(0,ledger_event/* ownEntry */.Pl)({ ts, topic, phase: 'done', action, data: { kind: 'closing', how: 'retired' } })];
    });
}
/** The open misses and errors. */
function dismissable({ open }) {
    return [...open.values()]
        .map(({ last }) => last)
        .filter(({ data }) => data?.kind === 'miss' || data?.kind === 'error');
}
/** An id is a whole topic, or its last part. */
function isNamedBy(id, { topic }) {
    return topic === id || topic.endsWith(`/${id}`);
}
function dismissalEntry(state, { id, actor, reason, ref }, ts) {
    const failure = dismissable(state).find((entry) => isNamedBy(id, entry));
    if (!failure) {
        throw new errors/* UserError */.yo(state.open.has(id)
            ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.`
            : `No open miss or error has the id ${id}. \`alibi status\` lists them.`);
    }
    const data = { kind: 'closing', how: 'dismissed' };
    return (0,ledger_event/* entryOf */.Ms)({
        ts,
        actor,
        topic: failure.topic,
        phase: 'done',
        action: (0,words/* clip */.$Q)(`Dismissed: ${reason}`, ledger_event/* LONGEST_ACTION */.oD),
        ref,
        data,
    });
}
/** What a miss's change, planned anew, does with the missed checks. A fallback to a full run is `neither`. */
function replanVerdict({ data }, plan) {
    const isMissed = ({ id, path }) => data.checks.includes(id) || data.uncatalogued.includes(path ?? '');
    if (plan.skipped.some(isMissed))
        return 'skipped';
    const isRuledFull = plan.rules.some(({ id, full, invalidate }) => (full || invalidate) && !id.startsWith('alibi:'));
    const needed = plan.selected.filter(({ reasons }) => isRuledFull || reasons.some(({ code }) => ['changed', 'reached', 'required'].includes(code)));
    const [ids, paths] = [new Set(needed.map(({ id }) => id)), new Set(needed.map(({ path }) => path))];
    const isWhole = data.checks.every((id) => ids.has(id)) && data.uncatalogued.every((path) => paths.has(path));
    return isWhole && needed.some(isMissed) ? 'selected' : 'neither';
}
/** Repairs a miss, opens it again when its repair was undone, or notes that this setup changed nothing. */
function replanEntry(miss, plan, setup, ts) {
    const { topic, action, ref } = miss.entry;
    const verdict = plan && replanVerdict(miss, plan);
    if (verdict === 'skipped' && miss.fate === 'repaired')
        return (0,ledger_event/* ownEntry */.Pl)({
            ts,
            topic,
            phase: 'fail',
            action: `Repair undone. ${action}`,
            ref,
            data: { ...miss.data, setup },
        });
    const data = { kind: 'replan', setup };
    return verdict === 'selected'
        ? (0,ledger_event/* ownEntry */.Pl)({ ts, topic, phase: 'done', action: "Repaired: under today's config its change selects it.", data })
        : (0,ledger_event/* ownEntry */.Pl)({
            ts,
            topic,
            phase: 'step',
            status: 'wip',
            action: "Replanned: today's config was not shown to select it.",
            data,
        });
}

// EXTERNAL MODULE: ./.build/core/glob.js
var core_glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var plan_input = __webpack_require__(83930);
;// CONCATENATED MODULE: ./.build/core/plan/components.js



/** The components that hold a changed or reached file. */
function componentImpacts(input, graph, reach) {
    const componentsAt = (0,core_glob/* indexByGlobs */.B6)(input.graph.components, ({ paths }) => paths);
    const isInert = (0,core_glob/* matcher */.jN)(input.policy.inert);
    const changedIn = new Map();
    for (const [id, { distance }] of reach) {
        if (!(0,plan_input/* isFileNode */.hJ)(id) || isInert(id))
            continue;
        for (const component of componentsAt(id)) {
            const changed = (0,collections/* ensure */.D8)(changedIn, component, () => []);
            if (distance === 0)
                changed.push(id);
        }
    }
    const checked = new Set(input.catalog.checks.flatMap(({ uses }) => uses.map(({ to }) => to)));
    const reachesCheck = (paths) => paths.some((path) => checked.has(path)) || [...graph.reach(paths).keys()].some((id) => checked.has(id));
    const filesByComponent = (0,collections/* once */.Oo)(() => {
        const files = new Map();
        for (const { id } of input.graph.nodes) {
            if ((0,plan_input/* isFileNode */.hJ)(id))
                for (const component of componentsAt(id))
                    (0,collections/* append */.BC)(files, component, id);
        }
        return files;
    });
    const isCovered = (component, changed) => {
        // An untested example app downstream of a library is no reason to run everything.
        if (changed.length === 0 && !component.declared)
            return true;
        if (reachesCheck(filesByComponent().get(component) ?? []))
            return true;
        // Judged path by path, so that one more changed path cannot turn "uncovered" into "covered".
        return changed.length > 0 && changed.every((path) => reachesCheck([path]));
    };
    return input.graph.components.flatMap((component) => {
        const changed = changedIn.get(component);
        return changed ? [{ component, changed, covered: isCovered(component, changed) }] : [];
    });
}

;// CONCATENATED MODULE: ./.build/core/plan/consistency.js

function fail(place, message) {
    throw new errors/* InvalidInputError */.oC(`${place}: ${message}`);
}
function distinct(place, ids) {
    const seen = new Set();
    ids.forEach((id, index) => {
        if (seen.has(id))
            fail(`${place}[${index}]`, `"${id}" appears twice. Give each entry once.`);
        seen.add(id);
    });
    return seen;
}
function refer(place, ids, known, list) {
    const unknown = ids?.find((id) => !known.has(id));
    if (unknown !== undefined)
        fail(place, `"${unknown}" is not in ${list}. Add it there, or drop the reference.`);
}
function idsOf(items) {
    return items.map(({ id }) => id);
}
/** Rejects duplicate ids, unknown references and claims that contradict each other. */
function checkConsistency(input) {
    const { change, graph, catalog, assessments, policy } = input;
    distinct('change.paths', change.paths.map(({ path }) => path));
    distinct('policy.rules', idsOf(policy.rules));
    const providers = distinct('providers', idsOf(input.providers));
    const nodes = distinct('graph.nodes', idsOf(graph.nodes));
    const components = distinct('graph.components', idsOf(graph.components));
    const boundaries = distinct('graph.boundaries', idsOf(graph.boundaries));
    const checks = distinct('catalog.checks', idsOf(catalog.checks));
    const assessed = distinct('assessments', assessments.map(({ check }) => check));
    const checkEdges = (place, users) => users.forEach(({ uses }, index) => {
        const dangling = uses.find(({ to }) => !nodes.has(to));
        if (dangling)
            refer(`${place}[${index}].uses`, [dangling.to], nodes, 'graph.nodes');
    });
    checkEdges('graph.nodes', graph.nodes);
    checkEdges('catalog.checks', catalog.checks);
    refer('failing', input.failing, checks, 'catalog.checks');
    refer('catalog.checks', [...checks], assessed, 'assessments');
    const open = new Set(idsOf(graph.boundaries.filter(({ state }) => state === 'open')));
    assessments.forEach((assessment, index) => {
        const place = `assessments[${index}]`;
        refer(`${place}.check`, [assessment.check], checks, 'catalog.checks');
        refer(`${place}.providers`, assessment.providers, providers, 'providers');
        refer(`${place}.boundaries`, assessment.boundaries, boundaries, 'graph.boundaries');
        if (!assessment.status.startsWith('COMPLETE'))
            return;
        if (assessment.providers.length === 0)
            fail(place, 'is complete but names no provider. Name its source.');
        if (assessment.boundaries?.some((id) => open.has(id)))
            fail(place, 'is complete but has an open boundary. Use OPAQUE_BOUNDARY.');
    });
    policy.rules.forEach((rule, index) => {
        const place = `policy.rules[${index}]`;
        refer(`${place}.when.components`, rule.when.components, components, 'graph.components');
        if (!rule.full && !rule.invalidate && !rule.require?.length)
            fail(place, 'does nothing. Give it require, full or invalidate.');
    });
    for (const [place, part] of [
        ['graph', graph],
        ['catalog', catalog],
    ]) {
        if (part.complete && part.gaps?.length)
            fail(place, 'is complete but has gaps. Set complete to false.');
    }
}

// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __webpack_require__(43000);
;// CONCATENATED MODULE: ./.build/core/plan/graph.js



function holdsIn(edge, phase) {
    return phase === undefined || edge.phase === undefined || edge.phase === phase;
}
/** Whether a change, `distance` steps before the edge's target, passes over the edge. */
function carries(edge, distance, phase) {
    return holdsIn(edge, phase) && (distance === 0 || !edge.direct);
}
/** The input's graph, turned around to answer "what depends on this?". */
class ReverseGraph {
    nodes = new Map();
    dependents = new Map();
    areasAt;
    constructor(nodes) {
        for (const node of nodes) {
            this.nodes.set(node.id, node);
            for (const edge of node.uses)
                (0,collections/* append */.BC)(this.dependents, edge.to, { id: node.id, edge });
        }
        this.areasAt = (0,core_glob/* indexByGlobs */.B6)(nodes.filter(({ paths }) => paths), ({ paths }) => paths ?? []);
    }
    accountsFor(path) {
        const node = this.nodes.get(path);
        return [...(node ? [node] : []), ...this.areasAt(path)].some(({ accounts }) => accounts !== false);
    }
    /** Everything that depends on `paths`. Breadth first, so that each chain is a shortest one. */
    reach(paths, phase) {
        const reach = new Map();
        for (const path of paths)
            reach.set(path, { distance: 0 });
        for (const [id, { distance }] of reach) {
            for (const dependent of this.dependents.get(id) ?? []) {
                if (carries(dependent.edge, distance, phase) && !reach.has(dependent.id)) {
                    reach.set(dependent.id, { distance: distance + 1, edge: dependent.edge });
                }
            }
            if (!(0,plan_input/* isFileNode */.hJ)(id))
                continue;
            for (const area of this.areasAt(id)) {
                if (!reach.has(area.id))
                    reach.set(area.id, { distance: distance + 1, edge: { to: id, kind: 'includes' } });
            }
        }
        return reach;
    }
    /** The steps from a starting path to the nearest node that `check` uses, if the walk came to one. */
    chainTo(check, reach) {
        let nearest;
        for (const edge of check.uses) {
            const distance = reach.get(edge.to)?.distance;
            if (distance === undefined || !carries(edge, distance, check.phase))
                continue;
            if (!nearest || distance < nearest.distance)
                nearest = { id: edge.to, distance };
        }
        if (!nearest)
            return undefined;
        const steps = [];
        for (let id = nearest.id; id !== undefined;) {
            const edge = reach.get(id)?.edge;
            steps.push({ node: id, label: this.nodes.get(id)?.label, kind: edge?.kind, line: edge?.line });
            id = edge?.to;
        }
        return steps.reverse();
    }
}

;// CONCATENATED MODULE: ./.build/core/plan/normalize.js


/** An empty optional list means the same as none, so it gets the same identity. */
function optionalSet(values) {
    return values?.length ? (0,collections/* sortedUnique */.Z$)(values) : undefined;
}
function byId(items, normalizeItem = (item) => item) {
    return (0,collections/* sortedBy */.VW)(items.map(normalizeItem), ({ id }) => id);
}
function compareEdges(a, b) {
    return ((0,collections/* compareText */.n6)(a.to, b.to) ||
        (a.line ?? Infinity) - (b.line ?? Infinity) ||
        (0,collections/* compareText */.n6)(a.kind, b.kind) ||
        (0,collections/* compareText */.n6)(a.phase ?? '', b.phase ?? '') ||
        Number(a.direct ?? -1) - Number(b.direct ?? -1));
}
function sortedGaps(gaps) {
    return gaps?.length ? (0,collections/* sortedBy */.VW)(gaps, canonical/* canonicalJson */.dj) : undefined;
}
/** The one spelling of an input. No list in an input has a meaningful order, so every one is sorted. */
function normalize(input) {
    const { change, graph, catalog, policy } = input;
    return {
        schema: input.schema,
        change: {
            ...change,
            paths: (0,collections/* sortedBy */.VW)(change.paths, ({ path }) => path).map((changed) => ({
                ...changed,
                regions: changed.regions?.toSorted((a, b) => a.start - b.start || a.end - b.end),
                risk: optionalSet(changed.risk),
                owners: optionalSet(changed.owners),
            })),
        },
        providers: byId(input.providers),
        graph: {
            complete: graph.complete,
            gaps: sortedGaps(graph.gaps),
            nodes: byId(graph.nodes, (node) => ({
                id: node.id,
                label: node.label,
                paths: optionalSet(node.paths),
                accounts: node.accounts === false ? false : undefined,
                uses: node.uses.toSorted(compareEdges),
            })),
            components: byId(graph.components, (component) => ({
                ...component,
                paths: (0,collections/* sortedUnique */.Z$)(component.paths),
                risk: optionalSet(component.risk),
                declared: component.declared || undefined,
            })),
            boundaries: byId(graph.boundaries),
        },
        catalog: {
            complete: catalog.complete,
            gaps: sortedGaps(catalog.gaps),
            checks: byId(catalog.checks, (check) => ({
                ...check,
                tags: optionalSet(check.tags),
                uses: check.uses.toSorted(compareEdges),
            })),
        },
        assessments: (0,collections/* sortedBy */.VW)(input.assessments, ({ check }) => check).map((assessment) => ({
            ...assessment,
            providers: (0,collections/* sortedUnique */.Z$)(assessment.providers),
            boundaries: optionalSet(assessment.boundaries),
        })),
        policy: {
            inert: (0,collections/* sortedUnique */.Z$)(policy.inert),
            rules: byId(policy.rules, ({ id, when, require, full, invalidate }) => ({
                id,
                when: {
                    paths: optionalSet(when.paths),
                    components: optionalSet(when.components),
                    risk: optionalSet(when.risk),
                    owners: optionalSet(when.owners),
                },
                require: optionalSet(require),
                full: full || undefined,
                invalidate: invalidate || undefined,
            })),
        },
        failing: (0,collections/* sortedUnique */.Z$)(input.failing),
    };
}

;// CONCATENATED MODULE: ./.build/core/plan/reasons.js

function reasons_describeStep(step) {
    return (0,words/* placeOf */.$t)(step.label ?? step.node, step.line);
}
/** "a → b:3 → c:1", with the middle of a long chain left out. */
function describeChain(chain) {
    const shown = chain.length > 6
        ? [...chain.slice(0, 3).map(reasons_describeStep), `(${chain.length - 5} more)`, ...chain.slice(-2).map(reasons_describeStep)]
        : chain.map(reasons_describeStep);
    return shown.join(' → ');
}
function describeBoundary({ path, line, detail }) {
    return `${(0,words/* placeOf */.$t)(path, line)} ${detail}`;
}
function impactReasons({ check, chain }) {
    if (!chain)
        return [];
    if (chain.length === 1 && chain[0]?.node === check.path)
        return [{ code: 'changed', detail: `${check.path} changed` }];
    return [{ code: 'reached', detail: chain.length === 1 ? `it uses ${describeChain(chain)}` : describeChain(chain) }];
}
function safetyReasons({ assessment, boundaries }) {
    switch (assessment.status) {
        case 'COMPLETE_FOR_CHECK':
        case 'COMPLETE_WITH_DECLARED_BOUNDARIES':
            return [];
        case 'OPAQUE_BOUNDARY': {
            const open = boundaries.filter(({ state }) => state === 'open').map(describeBoundary);
            const details = open.length > 0 ? open : ['it depends on something that cannot be traced'];
            return details.map((detail) => ({ code: 'open-boundary', detail }));
        }
        case 'INCOMPLETE':
            return [{ code: 'incomplete', detail: 'only some of its dependencies are known' }];
        case 'UNKNOWN':
            return [{ code: 'incomplete', detail: 'its dependencies are not known' }];
    }
}
/** Why the check must run; empty when it need not. */
function selectionReasons(circumstances, rules, widenings) {
    const reasons = impactReasons(circumstances);
    if (circumstances.failing)
        reasons.push({ code: 'failing', detail: 'it is failing now' });
    reasons.push(...safetyReasons(circumstances));
    for (const rule of rules) {
        const tags = rule.require?.filter((tag) => circumstances.check.tags?.includes(tag)) ?? [];
        if (tags.length > 0)
            reasons.push({ code: 'required', detail: `the rule ${rule.id} requires ${(0,words/* listOf */.c3)(tags)}: ${rule.detail}` });
    }
    const [first] = widenings;
    if (first) {
        const others = widenings.length > 1 ? ` (and ${widenings.length - 1} more)` : '';
        reasons.push({ code: 'full-run', detail: `${first.detail}${others}` });
    }
    return reasons;
}
/** The evidence for a skip, then each assumption that it rests on. */
function skipReasons({ assessment, boundaries }, changedPaths) {
    if (changedPaths === 0)
        return [{ code: 'no-change', detail: 'nothing changed' }];
    return [
        {
            code: 'not-reached',
            detail: `nothing that it depends on changed (evidence: ${assessment.providers.join(', ')})`,
        },
        ...boundaries.map((boundary) => ({
            code: boundary.state === 'declared' ? 'declared-boundary' : 'assumption',
            detail: describeBoundary(boundary),
        })),
    ];
}

;// CONCATENATED MODULE: ./.build/core/plan/rules.js



function matchRules(rules, changed, affected) {
    const paths = changed.map(({ path }) => path);
    const components = affected.map(({ id }) => id);
    const risks = (0,collections/* sortedUnique */.Z$)([...changed, ...affected].flatMap(({ risk }) => risk ?? []));
    const owners = (0,collections/* sortedUnique */.Z$)(changed.flatMap((path) => path.owners ?? []));
    return rules.flatMap(({ id, when, require, full, invalidate }) => {
        const wantedOwners = when.owners?.map((owner) => owner.toLowerCase());
        const dimensions = [
            { says: 'the change touches', hits: when.paths && paths.filter((0,core_glob/* matcher */.jN)(when.paths)) },
            { says: 'the change affects', hits: when.components?.filter((name) => components.includes(name)) },
            { says: 'the change carries the risk', hits: when.risk?.filter((risk) => risks.includes(risk)) },
            {
                says: 'changed files belong to',
                hits: wantedOwners && owners.filter((owner) => wantedOwners.includes(owner.toLowerCase())),
            },
        ].flatMap(({ says, hits }) => (hits ? [{ says, hits }] : []));
        if (dimensions.some(({ hits }) => hits.length === 0))
            return [];
        const detail = dimensions.map(({ says, hits }) => `${says} ${(0,words/* listOf */.c3)(hits)}`).join(', and ');
        return [{ id, detail: detail || 'it applies to every change', require, full, invalidate }];
    });
}

;// CONCATENATED MODULE: ./.build/core/plan/widenings.js

function gapsOf(part, unnamed) {
    return part.complete ? [] : (part.gaps ?? [unnamed]);
}
function unknownImpact({ change, graph, policy }, reverse) {
    const isInert = (0,core_glob/* matcher */.jN)(policy.inert);
    const gaps = gapsOf(graph, { code: 'graph-incomplete', detail: 'The dependency graph is incomplete.' });
    const baseless = change.base === null && !gaps.some(({ code }) => code === 'no-base');
    return [
        ...(baseless ? [{ code: 'no-base', detail: 'There is no base to compare with.' }] : []),
        ...gaps,
        ...change.paths
            .filter(({ path }) => !reverse.accountsFor(path) && !isInert(path))
            .map(({ path }) => ({
            code: 'unaccounted-path',
            path,
            detail: `Nothing shows what depends on ${path}.`,
            fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
        })),
    ];
}
function missingChecks({ catalog }, impacts, rules) {
    const tags = new Set(catalog.checks.flatMap((check) => check.tags ?? []));
    return [
        ...gapsOf(catalog, { code: 'catalog-incomplete', detail: 'The catalog of checks is incomplete.' }),
        ...impacts
            .filter(({ covered }) => !covered)
            .map(({ component }) => ({
            code: 'uncovered-component',
            detail: `The component ${component.id} is affected, and no check covers it.`,
            fix: 'Add a check whose `inputs` include its files, or list them under `policy.inert`.',
        })),
        ...rules.flatMap((rule) => (rule.require ?? [])
            .filter((tag) => !tags.has(tag))
            .map((tag) => ({
            code: 'missing-tag',
            detail: `The rule ${rule.id} requires the tag ${tag}, and no check has it.`,
            fix: `Add \`tags: [${tag}]\` to a check.`,
        }))),
    ];
}
/** Every cause for running everything, those that make even that insufficient first. */
function findWidenings(input, reverse, impacts, rules) {
    const insufficient = [
        ...missingChecks(input, impacts, rules),
        ...rules
            .filter(({ invalidate }) => invalidate)
            .map(({ id, detail }) => ({
            code: 'rule-invalidates',
            detail: `The rule ${id} says that no check is enough: ${detail}.`,
        })),
    ];
    const full = [
        ...rules
            .filter((rule) => rule.full)
            .map(({ id, detail }) => ({ code: 'rule-full', detail: `The rule ${id} asks for a full run: ${detail}.` })),
        ...unknownImpact(input, reverse),
    ];
    return [
        ...insufficient.map((gap) => ({ ...gap, effect: 'insufficient' })),
        ...full.map((gap) => ({ ...gap, effect: 'full' })),
    ];
}

;// CONCATENATED MODULE: ./.build/core/plan/planner.js











/** Raise it when the same input could get another selection. */
const PLANNER_VERSION = '1';
function stateOf(widenings, selected) {
    if (widenings.some(({ effect }) => effect === 'insufficient'))
        return 'INSUFFICIENT_EVIDENCE';
    if (widenings.length > 0)
        return 'FULL_VERIFICATION_REQUIRED';
    return selected.some(({ reasons }) => reasons[0]?.code === 'required')
        ? 'SUFFICIENT_BROADENED'
        : 'SUFFICIENT_TARGETED';
}
function circumstancesOf(input, graph, reachIn) {
    const assessments = new Map(input.assessments.map((assessment) => [assessment.check, assessment]));
    const boundaries = new Map(input.graph.boundaries.map((boundary) => [boundary.id, boundary]));
    const failing = new Set(input.failing);
    return input.catalog.checks.map((check) => {
        const assessment = assessments.get(check.id) ?? { check: check.id, status: 'UNKNOWN', providers: [] };
        return {
            check,
            assessment,
            boundaries: (assessment.boundaries ?? []).flatMap((id) => boundaries.get(id) ?? []),
            chain: graph.chainTo(check, reachIn(check.phase)),
            failing: failing.has(check.id),
        };
    });
}
/** Decides which checks a change needs. Pure: equal input, in any order, gives equal bytes. */
function createPlan(givenInput) {
    checkConsistency(givenInput);
    const input = normalize(givenInput);
    const { change, catalog, policy, providers } = input;
    const graph = new ReverseGraph(input.graph.nodes);
    const reaches = new Map();
    const reachIn = (phase) => (0,collections/* ensure */.D8)(reaches, phase, () => graph.reach(change.paths.map(({ path }) => path), phase));
    const impacts = componentImpacts(input, graph, reachIn());
    const rules = matchRules(policy.rules, change.paths, impacts.map(({ component }) => component));
    const widenings = findWidenings(input, graph, impacts, rules);
    const selected = [];
    const skipped = [];
    for (const circumstances of circumstancesOf(input, graph, reachIn)) {
        const { check: { id, suite, type, path }, assessment, chain, } = circumstances;
        const planned = { id, suite, type, path, completeness: assessment.status, boundaries: assessment.boundaries };
        const reasons = selectionReasons(circumstances, rules, widenings);
        if (reasons.length > 0)
            selected.push({ ...planned, reasons, chain });
        else
            skipped.push({
                ...planned,
                reasons: skipReasons(circumstances, change.paths.length),
                providers: assessment.providers,
            });
    }
    const cited = new Set(input.assessments.flatMap(({ boundaries }) => boundaries ?? []));
    const body = {
        schema: plan_plan/* PLAN_SCHEMA */.G,
        state: stateOf(widenings, selected),
        plannerVersion: PLANNER_VERSION,
        identities: {
            change: (0,canonical/* identityOf */.cu)(change),
            input: (0,canonical/* identityOf */.cu)(input),
            catalog: (0,canonical/* identityOf */.cu)(catalog),
            policy: (0,canonical/* identityOf */.cu)(policy),
            providers: (0,canonical/* identityOf */.cu)(providers),
        },
        change,
        providers,
        catalogComplete: catalog.complete,
        components: impacts.map(({ component, changed }) => ({ id: component.id, changed: changed.length > 0 })),
        rules,
        widenings,
        counts: (0,counts/* countByType */.J)(selected, skipped),
        selected,
        skipped,
        boundaries: input.graph.boundaries.filter(({ id }) => cited.has(id)),
    };
    return (0,canonical/* sealed */.JW)(body);
}

// EXTERNAL MODULE: ./.build/core/time.js
var core_time = __webpack_require__(90831);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(22720);
;// CONCATENATED MODULE: ./.build/evidence/catalog.js




/** Checks of these types read code and do not run it. */
const STATIC_TYPES = ['lint', 'typecheck'];
const NOT_TESTS = [...STATIC_TYPES, 'build', 'compiler', 'docs', 'release'];
function runsTests({ type }) {
    return !NOT_TESTS.includes(type);
}
function packageGlobs(folder) {
    return [(0,core_glob/* globIn */.wh)(folder, '**')];
}
/** Finds the folder of the nearest package above a file; the root when there is none. */
function packageFinder(packages) {
    const folders = new Set(packages.map(({ folder }) => folder));
    return (path) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).find((folder) => folders.has(folder)) ?? '';
}
/** Finds the length of the longest chain of packages that one needs. A cycle ends the chain. */
function packageDepths(packages) {
    const needs = new Map(packages.map((found) => [found.folder, found.needs]));
    const depths = new Map();
    const depthOf = (folder) => (0,collections/* ensure */.D8)(depths, folder, () => {
        depths.set(folder, 0);
        return Math.max(0, ...(needs.get(folder) ?? []).map((need) => depthOf(need) + 1));
    });
    return depthOf;
}
function filesMatching(tree, globs) {
    const roots = (0,collections/* unique */.Am)((0,core_glob/* positiveGlobs */.JW)(globs).map(core_glob/* fixedPartOf */.Xd));
    const candidates = roots.includes('')
        ? tree.paths
        : (0,collections/* unique */.Am)(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root))));
    return candidates.filter((0,core_glob/* matcher */.jN)(globs));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
    return filesMatching(tree, [...files, ...(0,core_glob/* negate */.ze)(exclude)]).filter((path) => tree.entry(path)?.kind !== 'submodule');
}
function unitsOf(suite, config, packages) {
    if (suite.each === 'component') {
        return Object.entries(config.components ?? {})
            .filter(([name]) => suite.only?.includes(name) ?? true)
            .map(([name, { paths }]) => ({ name, paths }));
    }
    return packages
        .filter(({ folder, listed }) => suite.only?.includes(folder || '.') ?? listed)
        .map((found) => ({ name: found.name, paths: packageGlobs(found.folder), package: found }));
}
function entriesOf(name, suite, tree, units) {
    const tags = (0,collections/* unique */.Am)([...(suite.tags ?? []), name, suite.type]);
    const phase = STATIC_TYPES.includes(suite.type) ? 'static' : undefined;
    const entry = (key, path) => ({
        check: {
            id: key === undefined ? name : `${name}:${key}`,
            suite: name,
            type: suite.type,
            path,
            tags,
            phase,
            uses: [],
        },
        suite,
        providers: new Set(),
    });
    if (suite.files)
        return filesOfSuite(tree, suite).map((file) => ({ ...entry(file, file), file }));
    if (!suite.each)
        return [entry()];
    return units.map((unit) => {
        const folder = (unit.package?.folder ?? (0,core_glob/* fixedPartOf */.Xd)((0,core_glob/* positiveGlobs */.JW)(unit.paths)[0] ?? '')) || '.';
        return { ...entry(unit.package ? folder : unit.name, folder), unit };
    });
}
/** Test-like files that no suite runs, and that none leaves out on purpose. */
function orphanTests(testFiles, suites, entries) {
    const owned = new Set(entries.filter(({ check }) => runsTests(check) || check.type === 'typecheck').map(({ file }) => file));
    const testSuites = suites.filter(runsTests);
    const claims = [
        ...testSuites.map(({ exclude = [] }) => exclude),
        ...testSuites.map(({ files = [] }) => (0,core_glob/* negatedGlobs */.QL)(files)),
        // A suite that is one check runs the tests among its inputs; with no inputs it always runs.
        ...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ['**'] }) => inputs),
        entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => (0,core_glob/* positiveGlobs */.JW)(unit?.paths ?? [])),
    ].map(core_glob/* matcher */.jN);
    return testFiles.filter((path) => !owned.has(path) && !claims.some((claim) => claim(path)));
}
/** Expands suites into checks, and names what the catalog lacks. */
function buildCatalog(suites, config, tree, known) {
    const gaps = [];
    const entries = Object.entries(suites).flatMap(([name, suite]) => {
        const units = suite.each ? unitsOf(suite, config, known.packages) : [];
        const strays = suite.each === 'package'
            ? (suite.only ?? []).filter((folder) => !units.some((unit) => (unit.package?.folder || '.') === folder))
            : [];
        for (const folder of strays) {
            gaps.push({
                code: 'unknown-package',
                detail: `The suite ${name} lists ${folder}, which is no package.`,
                fix: 'Correct its `only`.',
            });
        }
        return entriesOf(name, suite, tree, units);
    });
    const packageOf = packageFinder(known.packages);
    for (const entry of entries) {
        if (entry.suite.cwd === placeholders/* EACH_PACKAGE_FOLDER */.Yb)
            entry.cwd = entry.file === undefined ? entry.check.path : packageOf(entry.file) || '.';
    }
    if (Object.keys(suites).length === 0) {
        gaps.push({
            code: 'no-checks',
            detail: 'No checks were found.',
            fix: 'Declare them under `checks` in .github/alibi.yml.',
        });
    }
    for (const path of orphanTests(known.testFiles, Object.values(suites), entries)) {
        gaps.push({
            code: 'unowned-test',
            path,
            detail: `${path} looks like a test, and no suite runs it.`,
            fix: "Add it to a suite's `files` or `exclude`.",
        });
    }
    return { entries, gaps };
}

;// CONCATENATED MODULE: ./.build/evidence/declared.js





const CONFIG_PROVIDER = { id: 'config', version: '1' };
/** Areas for globs that the user wrote. A catch-all goes in one of its own, since it explains no change. */
function declaredAreas(facts, name, globs, folder = '') {
    const exclusions = (0,core_glob/* negate */.ze)((0,core_glob/* negatedGlobs */.QL)(globs));
    return [false, true].flatMap((catchAll) => {
        const part = (0,core_glob/* positiveGlobs */.JW)(globs).filter((glob) => (0,core_glob/* isCatchAll */.HE)(glob, folder) === catchAll);
        return part.length === 0
            ? []
            : [facts.area(`${name}${catchAll ? '/any' : ''}`, (0,words/* listOf */.c3)(part), [...part, ...exclusions], { guess: catchAll })];
    });
}
/** The files that lie directly in the folders above a package, where shared tool settings live. */
function surroundings({ facts, tree, isInert }, folder) {
    return facts.group(`surroundings/${folder}`, `the files in ${folder || 'the root folder'}`, (id) => {
        for (const to of tree.filesIn(folder))
            if (!isInert(to))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function packageDependency(declarations, folder) {
    const { facts, packages, tree, isInert } = declarations;
    const found = packages.find((candidate) => candidate.folder === folder);
    return facts.group(`package/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
        for (const to of tree.filesUnder(folder)) {
            if (!(isInert(to) && (0,core_paths/* folderOf */.yS)(to) === folder) && !facts.isTestSide(to.slice(folder.length)))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
        for (const need of found?.needs ?? [])
            facts.depend(id, { to: packageDependency(declarations, need), kind: 'needs' });
    });
}
function unitNodes(declarations, { check, suite }, unit) {
    const globs = [...unit.paths, ...(0,core_glob/* negate */.ze)(suite.exclude ?? [])];
    const own = declarations.facts.area(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
    if (!unit.package)
        return [own];
    return [
        own,
        ...(0,core_paths/* foldersUpFrom */.tD)(unit.package.folder)
            .slice(1)
            .map((folder) => surroundings(declarations, folder)),
        ...unit.package.needs.map((folder) => packageDependency(declarations, folder)),
    ];
}
function inputGlobs({ inputs = [], exclude = [], files }) {
    return files ? inputs : [...inputs, ...(0,core_glob/* negate */.ze)(exclude)];
}
/** Gives each check its own file, its suite's inputs, and the package or component that it stands for. */
function linkChecks(declarations, catalog) {
    const { facts } = declarations;
    const inputsBySuite = new Map();
    for (const entry of catalog.entries) {
        const { check, suite, file, unit } = entry;
        const inputs = (0,collections/* ensure */.D8)(inputsBySuite, suite, () => declaredAreas(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd));
        const declared = [...inputs, ...(unit ? unitNodes(declarations, entry, unit) : [])];
        if (file !== undefined)
            check.uses.push(facts.target({ to: file, kind: 'is' }));
        for (const to of declared)
            check.uses.push(facts.target({ to, kind: 'declares' }, { passive: true }));
        if (declared.length > 0)
            entry.providers.add(CONFIG_PROVIDER.id);
    }
}
/**
 * Every file of a declared component depends on the components that it needs, and on those of its own
 * files whose users nothing shows: being a component path explains a change, so the change must reach them.
 */
function linkComponents({ facts, config, tree, isInert }) {
    const components = Object.entries(config.components ?? {}).map(([name, { paths, needs = [] }]) => {
        const files = filesMatching(tree, paths).filter((path) => !isInert(path));
        return { name, needs, paths, files, opaque: files.filter((path) => !facts.isAccounted(path)) };
    });
    const whole = (name) => facts.group(`component/${name}`, `the component ${name}`);
    for (const { name, needs, paths, files, opaque } of components) {
        const named = new Set(filesMatching(tree, paths.filter((glob) => !(0,core_glob/* isCatchAll */.HE)(glob))));
        const shared = facts.group(`component-needs/${name}`, `what ${name} needs`);
        for (const need of needs)
            facts.depend(shared, { to: whole(need), kind: 'needs' }, { passive: true });
        for (const to of opaque)
            facts.depend(shared, { to, kind: 'includes', direct: true }, { guess: !named.has(to) });
        for (const path of files) {
            facts.depend(path, { to: shared, kind: 'belongs to' });
            if (!facts.isTestSide(path))
                facts.depend(whole(name), { to: path, kind: 'includes' }, { guess: true });
        }
    }
}
/** The declared components, and the packages. A package's files do not include those of packages inside it. */
function componentsOf({ config, packages }) {
    const declared = Object.entries(config.components ?? {}).map(([id, { paths, risk }]) => ({
        id,
        paths,
        risk,
        declared: true,
    }));
    const folders = new Set(packages.map(({ folder }) => folder));
    const globs = new Map([...folders].map((folder) => [folder, packageGlobs(folder)]));
    for (const folder of folders) {
        const parent = (0,core_paths/* foldersUpFrom */.tD)(folder)
            .slice(1)
            .find((above) => folders.has(above));
        if (parent !== undefined)
            globs.get(parent)?.push(`!${(0,core_glob/* globIn */.wh)(folder, '**')}`);
    }
    // A declared name cannot begin with a dot, so the two sorts of id never meet.
    return [...declared, ...[...globs].map(([folder, paths]) => ({ id: folder ? `./${folder}` : '.', paths }))];
}

;// CONCATENATED MODULE: ./.build/evidence/surveys.js

function providerFailure({ id }, error) {
    return { code: 'provider-failed', detail: `The ${id} evidence could not be gathered: ${(0,errors/* messageOf */.bD)(error)}` };
}
async function surveyAll(providers, comparison) {
    const surveys = { done: [], failures: [] };
    for (const provider of providers) {
        try {
            surveys.done.push({ provider, survey: await provider.survey(comparison) });
        }
        catch (error) {
            surveys.failures.push(providerFailure(provider, error));
        }
    }
    return surveys;
}
/** Puts `suite` under `name`, or under a numbered form of it when that is taken. */
function addSuite(suites, name, suite) {
    let free = name;
    for (let number = 2; Object.hasOwn(suites, free); number++)
        free = `${name}-${number}`;
    suites[free] = suite;
}
function discoveredSuites({ done }) {
    const suites = {};
    for (const { survey } of done)
        for (const [name, suite] of Object.entries(survey.suites))
            addSuite(suites, name, suite);
    return suites;
}
/** What the discovered suites may lack. */
function discoveryGaps({ done, failures }) {
    return [...failures, ...done.flatMap(({ survey }) => survey.suiteGaps)];
}

;// CONCATENATED MODULE: ./.build/evidence/test-side.js
// Which files belong to tests and not to the product, going by the names that every ecosystem gives them.
const FIXTURE_FOLDERS = ['fixtures', 'fixture', '__fixtures__', '__testfixtures__', 'test-fixtures', 'testdata'];
const TEST_FOLDERS = [...FIXTURE_FOLDERS, 'test', 'tests', '__tests__', 'spec', 'e2e', '__mocks__', '__snapshots__'];
const TEST_MARKS = ['test', 'spec', 'test-d', 'spec-d'];
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join('|')})/`);
const TEST_SIDE = new RegExp(`(^|/)(${TEST_FOLDERS.join('|')})/|\\.(${TEST_MARKS.join('|')})\\.[^/]*$`);
const TEST_SIDE_GLOBS = [`**/{${TEST_FOLDERS.join(',')}}/**/*`, `**/*.{${TEST_MARKS.join(',')}}.*`];
function isTestSide(path) {
    return TEST_SIDE.test(path);
}
/** Input to tests, even where it looks like a project or a test of its own. */
function isFixture(path) {
    return FIXTURE.test(path);
}

// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __webpack_require__(56863);
// EXTERNAL MODULE: ./.build/evidence/javascript/path-text.js
var path_text = __webpack_require__(89653);
// EXTERNAL MODULE: ./.build/evidence/javascript/shell.js
var shell = __webpack_require__(19082);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/arguments.js
/** A word after a flag that is not known to take a value is its value, unless `isPath` says that it names tests. */
function parseArguments(words, valueFlags, isPath) {
    const parsed = { flags: [], positionals: [] };
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        if (word === '--')
            continue;
        if (!word.startsWith('-')) {
            parsed.positionals.push(word);
            continue;
        }
        const [name = '', attached] = word.split(/=(.*)/s);
        const next = words[index + 1];
        const takesNext = attached === undefined &&
            next !== undefined &&
            (valueFlags.includes(name) || !(next.startsWith('-') || isPath(next)));
        parsed.flags.push(takesNext
            ? { name, value: next, words: word.startsWith('--') ? [`${word}=${next}`] : [word, next] }
            : { name, value: attached, words: [word] });
        if (takesNext)
            index++;
    }
    return parsed;
}
function flagValues({ flags }, ...names) {
    return flags.flatMap(({ name, value }) => (names.includes(name) && value !== undefined ? [value] : []));
}
function hasFlag({ flags }, ...names) {
    return flags.some(({ name }) => names.includes(name));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/aliases.js


/** A folder in which bare specifiers are looked for, as with NODE_PATH. */
function searchPath(root, folder) {
    return {
        root,
        optional: true,
        apply: (specifier) => ((0,path_text/* isRelative */.n3)(specifier) ? undefined : (0,path_text/* rooted */.CK)((0,core_paths/* inFolder */._z)(folder, specifier))),
    };
}
/**
 * A runner applies its aliases to every file that it loads, those of other packages too. Those files are taken
 * to mean their own package's alias where they have one, so that each app's `@/` stays its own.
 */
function rewrites(aliases, folder, specifier, hasOwnMapping) {
    const all = aliases.flatMap((alias) => {
        const text = alias.apply(specifier);
        return text === undefined ? [] : [{ alias, text }];
    });
    const own = all.filter(({ alias }) => (0,core_paths/* isWithin */.UO)(alias.root, folder));
    const isPrivateName = /^(@\/|~|#|\$|src\/|@$)/.test(specifier);
    return isPrivateName && (hasOwnMapping || own.length > 0)
        ? own
        : all.filter((found) => own.includes(found) || !found.alias.optional);
}

// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/members.js
var members = __webpack_require__(19005);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var syntax_values = __webpack_require__(6878);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(15677);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/patterns.js
// Some runners choose files by regular expression, and a suite takes globs.







function compilePatterns(sources, root) {
    return sources
        .flatMap((source) => (0,syntax_values/* regExpOf */.nv)(source.replaceAll('<rootDir>', root ? `/${(0,core_text/* escapeRegExp */.Nt)(root)}` : '').replaceAll(path_text/* ROOT */.Dl, ''), ''))
        .flatMap((value) => (value.kind === 'regexp' ? [value.pattern] : []));
}
/** Runners test a pattern against the absolute path, which ends in "/" and the repository's path. */
function matchesAny(patterns, path) {
    return patterns.some((pattern) => `/${path}`.search(pattern) >= 0);
}
/** Globs that match exactly `files`, as general as the tree allows, so that they cover tomorrow's tests too. */
function globsFor(tree, root, files) {
    const wanted = new Set(files);
    const fits = new Map();
    const fitting = (glob) => {
        if (!fits.has(glob))
            fits.set(glob, filesMatching(tree, [glob]).every((path) => wanted.has(path)));
        return fits.get(glob) === true;
    };
    return (0,collections/* unique */.Am)(files.map((file) => {
        const ending = (0,core_glob/* escapeGlob */.yk)(/[.-](test|spec|e2e)\b.*$|\.[^.]*$/.exec((0,core_paths/* nameOf */.Vb)(file))?.[0] ?? '');
        const folders = (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(file))
            .filter((folder) => folder.length >= root.length)
            .reverse();
        return folders.map((folder) => (0,core_glob/* globIn */.wh)(folder, `**/*${ending}`)).find(fitting) ?? (0,core_glob/* escapeGlob */.yk)(file);
    }));
}
/** Globs for those of `files` that the patterns leave out: a whole folder where the pattern matches the folder. */
function ignoredGlobs(files, patterns) {
    return (0,collections/* unique */.Am)(files
        .filter((file) => matchesAny(patterns, file))
        .map((file) => {
        const covering = patterns.filter(({ source }) => !/\$|\(\?!/.test(source));
        const folder = (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(file)).findLast((above) => above !== '' && matchesAny(covering, `${above}/`));
        return folder === undefined ? (0,core_glob/* escapeGlob */.yk)(file) : (0,core_glob/* globIn */.wh)(folder, '**');
    }));
}
/** The files and folders that the globs name themselves, without all that lies under such a folder. */
function placesMatching(tree, globs) {
    const hasChild = (0,core_glob/* matcher */.jN)(globs.map((glob) => (0,core_paths/* inFolder */._z)(glob, '?')));
    const places = new Set((0,collections/* unique */.Am)((0,core_glob/* positiveGlobs */.JW)(globs).map(core_glob/* fixedPartOf */.Xd)));
    for (const place of places)
        for (const child of tree.children(place))
            places.add(child);
    return [...places].filter((place) => (tree.has(place) || tree.isFolder(place)) && hasChild((0,core_paths/* inFolder */._z)(place, '_')));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/settings.js
// Reading an evaluated config. Where it has alternatives, a runner may include what any includes, and is only
// known to exclude what all exclude.






/** A config may be a function that returns one. */
function called(values) {
    return values.flatMap((value) => (value.kind === 'function' ? value.call([syntax_values/* UNKNOWN */.HV]) : [value]));
}
function setting(values, keyPath) {
    return keyPath.split('.').reduce(members/* member */.Dc, values);
}
function itemsOf(values) {
    return values.flatMap((value) => value.kind === 'list' ? itemsOf(value.items.flat()).filter((item) => !(0,syntax_values/* isAbsent */.W0)(item)) : [value]);
}
/** A value that an outside package exports, such as `configDefaults.include`. It names nothing of the repository. */
function isOutsideDefault(value) {
    return value.kind === 'outside' && !value.args;
}
function listed(values) {
    const items = itemsOf(values);
    // Beside a wrapped config's own value, the wrapper's is taken to add nothing.
    const own = values.some(({ kind }) => kind !== 'outside')
        ? itemsOf(values.filter((value) => !isOutsideDefault(value)))
        : items;
    return {
        texts: (0,collections/* unique */.Am)(items.flatMap((item) => (item.kind === 'text' && (0,path_text/* isExact */.u0)(item.text) ? [item.text] : []))),
        patterns: items.flatMap((item) => (item.kind === 'regexp' ? [item.pattern] : [])),
        mayBeDefault: own.some((item) => (0,syntax_values/* isAbsent */.W0)(item) || isOutsideDefault(item)),
        unknown: items.some((item) => item.kind === 'unknown' ||
            (item.kind === 'outside' && item.args !== undefined) ||
            (item.kind === 'text' && !(0,path_text/* isExact */.u0)(item.text))),
    };
}
function withDefault({ texts, patterns, mayBeDefault, unknown }, defaults) {
    return mayBeDefault || (unknown && patterns.length === 0) ? (0,collections/* unique */.Am)([...texts, ...defaults]) : texts;
}
/** The items that a list has in every one of its alternatives. */
function certain(values, defaults) {
    const own = values.some(({ kind }) => kind !== 'outside')
        ? values.filter((value) => !isOutsideDefault(value))
        : values;
    const [first = [], ...others] = own.map((value) => {
        if ((0,syntax_values/* isAbsent */.W0)(value) || isOutsideDefault(value))
            return [...defaults];
        const items = value.kind === 'list' ? value.items : [[value]];
        return items.flatMap((item) => item.some(isOutsideDefault)
            ? defaults
            : item.length === 1 && item[0]?.kind === 'text' && (0,path_text/* isExact */.u0)(item[0].text)
                ? [item[0].text]
                : []);
    });
    return first.filter((item) => others.every((other) => other.includes(item)));
}
function mayBeTrue(values) {
    return values.some((value) => value.kind === 'unknown' || (value.kind === 'constant' && Boolean(value.value)));
}
/** A path as a config writes it, from the repository's root. `cwd` is where the runner starts. */
function placeText(text, folder, cwd = folder) {
    const start = text.startsWith(path_text/* ROOT */.Dl) ? '' : text.startsWith(path_text/* CWD */.lu) ? cwd : folder;
    return text.startsWith(path_text/* ANY */.x4) ? undefined : (0,core_paths/* joinPath */.uJ)(start, text.replace(/^([\uE001\uE002]|<rootDir>)/, ''));
}
function placeGlobs(globs, folder, forRoot = '**') {
    return globs.flatMap((glob) => {
        const [, negation = '', body = ''] = /^(!(?!\())?(.*)$/s.exec(glob) ?? [];
        const placed = placeText(body, (0,core_glob/* globIn */.wh)(folder, ''));
        return placed === undefined ? [] : [negation + (placed || forRoot)];
    });
}
/** The folder that a setting names, or `fallback`. Undefined when it is not known. */
function folderSetting(values, base, fallback = base) {
    const { texts, unknown } = listed(values);
    const [only] = texts;
    return unknown || texts.length > 1 ? undefined : only === undefined ? fallback : placeText(only, base);
}
/** Plugins that do nothing in a test run, whatever folders they are given. */
const BUILD_PLUGINS = /^(vite|rollup|unplugin)-(plugin-)?(dts|checker|eslint|visualizer|static-copy|istanbul)\b/;
/** Every text in a config, split by whether it lies under one of `keys`. */
function textsByKeys(values, keys) {
    const found = { under: [], others: [] };
    const walk = (inner, into, depth) => {
        for (const value of depth < 8 ? inner : syntax_values/* ABSENT */.sj) {
            if (value.kind === 'text')
                into.push(value.text);
            else if (value.kind === 'list')
                walk(value.items.flat(), into, depth + 1);
            else if (value.kind === 'outside')
                walk(value.args ?? [], BUILD_PLUGINS.test(value.name) ? found.under : into, depth + 1);
            else if (value.kind === 'record') {
                walk([...value.strays(), ...value.spreads], into, depth + 1);
                for (const [key, field] of value.fields)
                    walk(field(), keys.includes(key) ? found.under : into, depth + 1);
            }
        }
    };
    walk(values, found.others, 0);
    return found;
}
/** The modules that `keys` load for every test, and those of the keys that cannot be read. */
function setupOf(values, keys) {
    const lists = keys.map((key) => ({ key, ...listed(setting(values, key)) }));
    return {
        setup: lists.flatMap(({ texts }) => texts),
        unreadable: lists.filter(({ unknown }) => unknown).map(({ key }) => key),
    };
}
function configNames(stem, extensions = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs']) {
    return extensions.map((extension) => `${stem}.${extension}`);
}
/** ts-node checks types as it loads, unless it is preloaded in its transpile-only form. */
function preloadsTypeChecker(preloads) {
    return preloads.some((name) => /^ts-node\/(register|esm)$/.test(name));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/jest.js












const CONFIGS = [...configNames('jest.config', ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts']), 'jest.config.json'];
const TEST_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'];
const SETUP_KEYS = [
    'setupFiles',
    'setupFilesAfterEnv',
    'globalSetup',
    'globalTeardown',
    'snapshotSerializers',
    'resolver',
    'snapshotResolver',
];
const OPTIONAL_SETUP_KEYS = ['testEnvironment', 'testRunner', 'runner', 'testSequencer', 'reporters'];
const FLAG_KEYS = [
    'rootDir',
    'roots',
    'testMatch',
    'testRegex',
    'testPathIgnorePatterns',
    'setupFiles',
    'setupFilesAfterEnv',
    'globalSetup',
    'preset',
    'projects',
];
async function configIn(context, folder) {
    const path = context.choose(CONFIGS.map((name) => (0,core_paths/* inFolder */._z)(folder, name)));
    return configAt(context, path ?? (0,core_paths/* inFolder */._z)(folder, 'package.json'));
}
async function configAt(context, path) {
    if (!path.endsWith('package.json'))
        return called(await context.load(path));
    return context.tree.has(path) ? (0,members/* member */.Dc)(await context.load(path), 'jest') : syntax_values/* ABSENT */.sj;
}
async function withPreset(context, config, root) {
    const [preset] = listed(setting(config, 'preset')).texts.map((text) => text.replace('<rootDir>', '.'));
    const [path] = preset === undefined
        ? []
        : [`${preset}/jest-preset`, ...((0,path_text/* isRelative */.n3)(preset) ? [preset] : [])].flatMap((name) => context.locate(root, name));
    if (path === undefined)
        return config;
    const base = called(await context.load(path));
    // The config's keys replace the preset's, except these, which add to them.
    const merged = (0,syntax_values/* record */.g1)([]);
    for (const source of [base, config])
        (0,syntax_values/* spreadInto */.ie)(merged, source, members/* member */.Dc);
    for (const key of ['setupFiles', 'setupFilesAfterEnv', 'moduleNameMapper', 'transform']) {
        merged.fields.set(key, () => (0,members/* mergeDeeply */.wy)((0,members/* member */.Dc)(base, key), (0,members/* member */.Dc)(config, key)));
    }
    return [merged];
}
function aliasesOf(config, root) {
    const expand = (text) => text.replace('<rootDir>', (0,path_text/* rooted */.CK)(root));
    const mappers = setting(config, 'moduleNameMapper');
    const rules = mappers.flatMap((value) => (value.kind === 'record' ? [...value.fields] : []));
    const targets = rules.flatMap(([source, field]) => compilePatterns([source], root).flatMap((pattern) => (0,syntax_values/* textsOf */.CB)(itemsOf(field())).map((target) => ({ pattern, target: expand(target) }))));
    const mapped = targets
        .filter(({ target }) => (0,path_text/* isExact */.u0)(target))
        .map(({ pattern, target }) => ({
        root,
        target: /\$\d/.test(target) ? undefined : target,
        apply(specifier) {
            const match = pattern.exec(specifier);
            return match ? target.replace(/\$(\d+)/g, (_, group) => match[Number(group)] ?? '') : undefined;
        },
    }));
    const searched = ['modulePaths', 'moduleDirectories']
        .flatMap((key) => listed(setting(config, key)).texts)
        .flatMap((text) => (text.endsWith('node_modules') ? [] : (placeText(text, root) ?? [])))
        .map((folder) => searchPath(root, folder));
    const strays = [
        ...targets.map(({ target }) => target).filter((target) => !(0,path_text/* isExact */.u0)(target)),
        ...mappers.flatMap((value) => (value.kind === 'record' ? (0,syntax_values/* textsOf */.CB)(value.strays()) : [])),
    ];
    return { aliases: [...mapped, ...searched], strayTargets: strays.filter((text) => text !== path_text/* ANY */.x4).map(expand) };
}
function testGlobs({ tree }, config, root) {
    const [rootList, regex, match] = [
        listed(setting(config, 'roots')),
        listed(setting(config, 'testRegex')),
        listed(setting(config, 'testMatch')),
    ];
    const roots = withDefault(rootList, ['.']).flatMap((text) => placeText(text, root) ?? []);
    const patterns = [...regex.patterns, ...compilePatterns(regex.texts, root)];
    const inRoots = (path) => roots.some((folder) => (0,core_paths/* isWithin */.UO)(folder, path));
    // A glob is tested against the absolute path, so `**/test/*.js` may match through the roots' own names.
    const globs = withDefault(match, TEST_MATCH).flatMap((glob) => /^!?\*\*/.test(glob) ? [glob] : placeGlobs([glob], root));
    const matched = patterns.length > 0
        ? tree.paths.filter((path) => (0,javascript_files/* isScript */.Kh)(path) && matchesAny(patterns, path))
        : filesMatching(tree, globs);
    const candidates = matched.filter((path) => inRoots(path) && (0,javascript_files/* isScript */.Kh)(path));
    const anchored = globs.flatMap((glob) => glob.startsWith('**') ? roots.map((folder) => (0,core_glob/* globIn */.wh)(folder, glob)) : [glob]);
    const fits = patterns.length === 0 && filesMatching(tree, anchored).sort().join() === candidates.toSorted().join();
    const ignores = [
        ...certain(setting(config, 'testPathIgnorePatterns'), ['/node_modules/']),
        ...certain(setting(config, 'modulePathIgnorePatterns'), []),
    ];
    return {
        files: fits ? anchored : globsFor(tree, root, candidates),
        exclude: ignoredGlobs(candidates, compilePatterns(ignores, root)),
        unlisted: rootList.unknown || regex.unknown || match.unknown,
    };
}
async function projectOf(context, given, home) {
    const root = folderSetting(setting(given, 'rootDir'), home);
    const config = await withPreset(context, given, root ?? home);
    const { setup, unreadable } = setupOf(config, SETUP_KEYS);
    const transforms = textsByKeys(setting(config, 'transform'), []).others;
    const imported = [
        ...config.flatMap((value) => (value.kind === 'record' ? value.spreads : [value])),
        ...setting(config, 'transform'),
    ];
    const spreadIn = imported
        .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
        .flatMap((value) => (value.kind === 'outside' ? [value.name] : []));
    const compilers = [...transforms, ...listed(setting(config, 'preset')).texts, ...spreadIn];
    const tests = testGlobs(context, config, root ?? home);
    return {
        ...tests,
        root: root ?? home,
        setup: [
            ...setup,
            ...[...setupOf(config, OPTIONAL_SETUP_KEYS).setup, ...transforms].filter((name) => /[./]/.test(name)),
        ],
        settings: config,
        unreadable,
        unlisted: tests.unlisted || root === undefined,
        ...aliasesOf(config, root ?? home),
        checksTypes: listed(setting(config, 'transform')).unknown ||
            compilers.some((name) => /ts-jest|jest-preset-angular/.test(name)),
        automocks: mayBeTrue(setting(config, 'automock')) ? 'all' : 'packages',
    };
}
async function listedProjects(context, list, root) {
    const projects = [];
    for (const place of placesMatching(context.tree, placeGlobs(listed(list).texts, root, ''))) {
        if (context.tree.isFolder(place))
            projects.push(await projectOf(context, await configIn(context, place), place));
        else if ((0,javascript_files/* isScript */.Kh)(place) || place.endsWith('.json'))
            projects.push(await projectOf(context, await configAt(context, place), (0,core_paths/* folderOf */.yS)(place)));
    }
    const inline = itemsOf(list).filter((value) => value.kind === 'record');
    for (const item of listed(list).unknown ? [...inline, ...syntax_values/* UNKNOWN */.HV] : inline)
        projects.push(await projectOf(context, [item], root));
    return projects;
}
const jest = {
    name: 'jest',
    package: 'jest',
    type: 'unit',
    configNames: CONFIGS,
    valueFlags: [
        '-c',
        '--config',
        '-t',
        '--testPathPattern',
        '--testPathPatterns',
        '--env',
        '--outputFile',
        ...FLAG_KEYS.map((key) => `--${key}`),
    ],
    droppedFlags: /^(-[uto]|--(watch.*|updateSnapshot|(collect)?[cC]overage.*|reporters|json|outputFile|onlyChanged|changedSince|shard|selectProjects|testNamePattern|testPathPatterns?|bail))$/,
    harmlessKeys: [
        'moduleNameMapper',
        'rootDir',
        'roots',
        'testMatch',
        'testRegex',
        'modulePaths',
        'moduleDirectories',
        'projects',
        'displayName',
        'collectCoverageFrom',
        'coverageDirectory',
        'coverageThreshold',
        'cacheDirectory',
        'coveragePathIgnorePatterns',
        'testPathIgnorePatterns',
        'modulePathIgnorePatterns',
        'transformIgnorePatterns',
        'watchPathIgnorePatterns',
    ],
    argumentsStart: ([program = '']) => ((0,shell/* programName */.kX)(program) === 'jest' ? 1 : undefined),
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = flagValues(args, '-c', '--config');
        const path = named === undefined ? undefined : context.choose([placeText(named, folder) ?? named]);
        const home = path === undefined ? folder : (0,core_paths/* folderOf */.yS)(path);
        const written = named === undefined
            ? await configIn(context, folder)
            : path === undefined
                ? syntax_values/* UNKNOWN */.HV
                : await configAt(context, path);
        const config = (0,syntax_values/* record */.g1)([]);
        (0,syntax_values/* spreadInto */.ie)(config, written, members/* member */.Dc);
        for (const key of FLAG_KEYS) {
            const values = flagValues(args, `--${key}`);
            if (values.length > 0)
                config.fields.set(key, () => (0,syntax_values/* fromData */.Bw)(values));
        }
        const main = await projectOf(context, [config], home);
        const list = (0,syntax_values/* present */.Eb)(setting([config], 'projects')).filter((value) => value.kind !== 'outside' || value.args);
        if (list.length === 0)
            return [main];
        const shared = setupOf([config], ['globalSetup', 'globalTeardown']).setup.map((text) => text.replace(/^(<rootDir>|\.(?=\/))/, (0,path_text/* rooted */.CK)(main.root)));
        return (await listedProjects(context, list, main.root)).map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
        }));
    },
    // The last flag ends the list of reporters, and keeps jest from reading file names as regular expressions.
    commandWords: () => ['--reporters=default', '--reporters={reporters}/jest.cjs', '--runTestsByPath'],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/mocha.js









const mocha_CONFIGS = configNames('.mocharc', ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json']);
const mocha_SETUP_KEYS = ['require', 'file', 'import', 'loader', 'experimental-loader'];
const ROOT_HOOK = /^(before|after)(Each)?\s*\(|^global(This)?\.\w+\s*=[^=]/m;
const DECLARES_TESTS = /\b(describe|context|suite|it|test|specify)\b/;
async function configOf(context) {
    const { args, folder } = context.invocation;
    const [named] = flagValues(args, '--config');
    const path = hasFlag(args, '--no-config')
        ? undefined
        : context.choose(named === undefined ? mocha_CONFIGS.map((name) => (0,core_paths/* inFolder */._z)(folder, name)) : [placeText(named, folder) ?? named]);
    const file = path === undefined ? (named === undefined ? syntax_values/* ABSENT */.sj : syntax_values/* UNKNOWN */.HV) : await context.load(path);
    return (0,members/* mergeDeeply */.wy)((0,members/* member */.Dc)((0,syntax_values/* fromData */.Bw)(context.manifest?.fields), 'mocha'), file);
}
const mocha = {
    name: 'mocha',
    package: 'mocha',
    type: 'unit',
    configNames: mocha_CONFIGS,
    valueFlags: [
        '-r',
        '--config',
        '--spec',
        '--ignore',
        '--exclude',
        '--extension',
        '-g',
        '--grep',
        '-R',
        '--reporter',
        ...mocha_SETUP_KEYS.map((key) => `--${key}`),
    ],
    droppedFlags: /^(-[wROb]|--(watch.*|reporter.*|inspect.*|spec|bail))$/,
    harmlessKeys: ['spec', 'ignore', 'exclude', 'watch-files', 'watchFiles', 'watch-ignore'],
    filesFromArguments: true,
    argumentsStart: ([program = '']) => (['mocha', '_mocha', 'ts-mocha'].includes((0,shell/* programName */.kX)(program)) ? 1 : undefined),
    async read(context) {
        const { tree, invocation } = context;
        const { args, folder } = invocation;
        const config = await configOf(context);
        const option = (key) => [...listed(setting(config, key)).texts, ...flagValues(args, `--${key}`)];
        const given = option('extension')
            .flatMap((list) => list.split(','))
            .map((extension) => extension.replace(/^\./, ''));
        const extensions = given.length > 0 ? given : ['js', 'cjs', 'mjs'];
        const depth = hasFlag(args, '--recursive') || mayBeTrue(setting(config, 'recursive')) ? '**/' : '';
        const specs = [...args.positionals, ...option('spec')];
        const files = (specs.length > 0 ? specs : ['test']).flatMap((spec) => {
            const place = placeText(spec, folder);
            return place !== undefined && tree.isFolder(place)
                ? extensions.map((extension) => (0,core_glob/* globIn */.wh)(place, `${depth}*.${extension}`))
                : placeGlobs([spec], folder);
        });
        const ignored = [
            ...certain(setting(config, 'ignore'), []),
            ...certain(setting(config, 'exclude'), []),
            ...flagValues(args, '--ignore', '--exclude'),
        ];
        const exclude = placeGlobs(ignored, folder);
        // Mocha loads all spec files into one process, so a global, or a hook outside any `describe`, affects every test.
        const tests = filesOfSuite(tree, { files, exclude });
        await tree.load(tests);
        const shared = tests.filter((path) => ROOT_HOOK.test(tree.text(path)) || !DECLARES_TESTS.test(tree.text(path)));
        const { setup, unreadable } = setupOf(config, mocha_SETUP_KEYS);
        const preloads = [
            ...setup,
            ...flagValues(args, '-r', ...mocha_SETUP_KEYS.map((key) => `--${key}`)),
            ...option('node-option').map((text) => text.replace(/^[\w-]+=/, '')),
        ];
        return [
            {
                root: folder,
                files,
                exclude,
                // Mocha 7 and older read flags from this file.
                unreadable: tree.has((0,core_paths/* inFolder */._z)(folder, 'test/mocha.opts')) ? [...unreadable, 'test/mocha.opts'] : unreadable,
                setup: [...preloads, ...shared.map(path_text/* rooted */.CK)],
                settings: config,
                unlisted: listed(setting(config, 'spec')).unknown,
                aliases: [],
                strayTargets: [],
                checksTypes: preloadsTypeChecker(preloads),
            },
        ];
    },
    commandWords: () => ['--reporter={reporters}/mocha.cjs'],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/node-test.js



const EXTENSIONS = '{js,cjs,mjs,ts,cts,mts}';
const DEFAULT_FILES = [`**/{*.test,*-test,*_test,test-*,test}.${EXTENSIONS}`, `**/test/**/*.${EXTENSIONS}`];
const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--experimental-loader', '--test-global-setup'];
const nodeTest = {
    name: 'node:test',
    type: 'unit',
    configNames: [],
    valueFlags: [...PRELOAD_FLAGS, '--env-file', '--test-reporter', '--test-reporter-destination', '--test-name-pattern'],
    droppedFlags: /^--(test|watch.*|test-(reporter.*|only|name-pattern|shard|update-snapshots|coverage.*)|experimental-test-coverage|inspect.*)$/,
    harmlessKeys: [],
    filesFromArguments: true,
    argumentsStart: ([program = '', ...words]) => ['node', 'tsx'].includes((0,shell/* programName */.kX)(program)) && words.includes('--test') ? 1 : undefined,
    read({ tree, invocation: { args, folder } }) {
        const files = (args.positionals.length > 0 ? args.positionals : ['.']).flatMap((word) => {
            const place = placeText(word, folder);
            if (place === undefined || !tree.isFolder(place))
                return placeGlobs([word], folder);
            return placeGlobs(/(^|\/)test$/.test(place) ? [`**/*.${EXTENSIONS}`] : DEFAULT_FILES, place);
        });
        const setup = flagValues(args, ...PRELOAD_FLAGS);
        return Promise.resolve([
            {
                root: folder,
                files,
                setup,
                exclude: placeGlobs(['**/node_modules/**'], folder),
                settings: [],
                unreadable: [],
                unlisted: false,
                aliases: [],
                strayTargets: [],
                checksTypes: preloadsTypeChecker(setup),
            },
        ]);
    },
    commandWords: () => [
        '--test',
        ...['spec', '{reporters}/node-test.cjs'].flatMap((reporter) => [
            `--test-reporter=${reporter}`,
            '--test-reporter-destination=stdout',
        ]),
    ],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/playwright.js









const playwright_CONFIGS = configNames('playwright.config');
const playwright_TEST_MATCH = ['**/*.@(spec|test).?(c|m)[jt]s?(x)'];
function playwright_projectOf({ tree }, config, own, home) {
    const inherited = (key) => {
        const values = (0,syntax_values/* present */.Eb)(setting(own, key)).filter(({ kind }) => kind !== 'outside');
        return values.length > 0 ? values : setting(config, key);
    };
    const dir = folderSetting(inherited('testDir'), home);
    const root = dir ?? home;
    const anywhere = (glob) => (0,core_glob/* globIn */.wh)(root, glob.startsWith('**/') ? glob : `**/${glob.replace(/^\.\//, '')}`);
    const match = listed(inherited('testMatch'));
    const byPattern = tree.filesUnder(root).filter((path) => (0,javascript_files/* isScript */.Kh)(path) && matchesAny(match.patterns, path));
    const files = [...withDefault(match, playwright_TEST_MATCH).map(anywhere), ...globsFor(tree, root, byPattern)];
    const ignore = inherited('testIgnore');
    const ignoredPatterns = ignore.length === 1 ? listed(ignore).patterns : [];
    return {
        root: home,
        files,
        exclude: [...certain(ignore, []).map(anywhere), ...ignoredGlobs(filesMatching(tree, files), ignoredPatterns)],
        ...setupOf(config, ['globalSetup', 'globalTeardown']),
        settings: config,
        unlisted: match.unknown || dir === undefined,
        aliases: [],
        strayTargets: [],
    };
}
const playwright = {
    name: 'playwright',
    package: '@playwright/test',
    type: 'e2e',
    configNames: playwright_CONFIGS,
    valueFlags: ['-c', '--config', '--project', '-g', '--grep', '--reporter', '--output'],
    droppedFlags: /^(-[ux]|--(ui.*|debug|headed|reporter|project|shard|update-snapshots|only-changed|last-failed))$/,
    harmlessKeys: ['testDir', 'testMatch', 'testIgnore', 'outputDir', 'name'],
    argumentsStart: ([program = '', subcommand]) => (0,shell/* programName */.kX)(program) === 'playwright' && subcommand === 'test' ? 2 : undefined,
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = flagValues(args, '-c', '--config');
        const place = placeText(named ?? '.', folder) ?? folder;
        const path = context.choose(context.tree.isFolder(place) ? playwright_CONFIGS.map((name) => (0,core_paths/* inFolder */._z)(place, name)) : [place]);
        const config = path === undefined ? (context.tree.isFolder(place) ? syntax_values/* ABSENT */.sj : syntax_values/* UNKNOWN */.HV) : await context.load(path);
        const home = path === undefined ? folder : (0,core_paths/* folderOf */.yS)(path);
        const own = (0,syntax_values/* present */.Eb)(itemsOf(setting(config, 'projects'))).filter(({ kind }) => kind === 'record');
        const projects = (own.length > 0 ? own : syntax_values/* ABSENT */.sj).map((project) => playwright_projectOf(context, config, [project], home));
        // The tests of a project that others depend on, such as a sign-in, run ahead of them.
        const needed = own.flatMap((project) => ['dependencies', 'teardown'].flatMap((key) => listed(setting([project], key)).texts));
        const triggers = projects.flatMap(({ files }, index) => listed(setting(own.slice(index, index + 1), 'name')).texts.some((name) => needed.includes(name)) ? files : []);
        return projects.map((project) => ({ ...project, triggers }));
    },
    reportEnv: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: '{junit}', PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: '1' },
    commandWords: () => ['test', '--reporter=list,junit'],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/vite-aliases.js




function aliasOf(root, find, replacement) {
    const apply = typeof find === 'string'
        ? (specifier) => specifier === find || specifier.startsWith(find.endsWith('/') ? find : `${find}/`)
            ? replacement + specifier.slice(find.length)
            : undefined
        : (specifier) => (specifier.search(find) < 0 ? undefined : specifier.replace(find, replacement));
    return { root, apply, target: /\$\d/.test(replacement) ? undefined : replacement };
}
/** Reads `alias`, as an object or as a list of `{ find, replacement }`. */
function viteAliases(values, root) {
    const aliases = [];
    const strayTargets = [];
    const add = (find, replacements) => {
        for (const replacement of (0,syntax_values/* textsOf */.CB)(replacements)) {
            if (find !== undefined && (0,path_text/* isExact */.u0)(replacement))
                aliases.push(aliasOf(root, find, replacement));
            else if (replacement !== path_text/* ANY */.x4)
                strayTargets.push(replacement);
        }
    };
    const findOf = (value) => value.kind === 'regexp' ? value.pattern : value.kind === 'text' && (0,path_text/* isExact */.u0)(value.text) ? value.text : undefined;
    for (const item of itemsOf(values)) {
        if (item.kind === 'outside')
            strayTargets.push(...textsByKeys([item], []).others);
        if (item.kind !== 'record')
            continue;
        if (item.fields.has('find'))
            for (const find of (0,members/* member */.Dc)([item], 'find'))
                add(findOf(find), (0,members/* member */.Dc)([item], 'replacement'));
        else
            for (const [key, field] of item.fields)
                add(key, field());
        add(undefined, item.strays());
    }
    return { aliases, strayTargets };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/vitest.js












const OWN_CONFIGS = configNames('vitest.config');
const vitest_CONFIGS = [...OWN_CONFIGS, ...configNames('vite.config')];
const WORKSPACE_FILES = ['vitest.workspace', 'vitest.projects'].flatMap((stem) => [
    ...configNames(stem),
    `${stem}.json`,
]);
const REPORT_FLAGS = ['--reporter=default', '--reporter={reporters}/node_modules/vitest.cjs'];
const INCLUDE = ['**/*.{test,spec}.?(c|m)[jt]s?(x)'];
const TYPE_INCLUDE = ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)'];
const EXCLUDE = ['**/node_modules/**'];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, '**/{dist,cypress}/**'];
const vitest_SETUP_KEYS = ['setupFiles', 'globalSetup', 'snapshotSerializers'];
const vitest_OPTIONAL_SETUP_KEYS = ['environment', 'runner', 'snapshotEnvironment', 'reporters'];
async function inSourceTests({ tree }, globs) {
    const files = filesMatching(tree, globs).filter(javascript_files/* isScript */.Kh);
    await tree.load(files);
    return files.filter((path) => tree.bytes(path).includes('import.meta.vitest')).map(core_glob/* escapeGlob */.yk);
}
function injectedImports(config) {
    const injected = ['esbuild', 'oxc'].flatMap((compiler) => listed(setting(config, `${compiler}.jsxInject`)).texts);
    return injected.flatMap((code) => [...code.matchAll(/['"]([^'"]+)['"]/g)].map(([, specifier = '']) => specifier));
}
async function vitest_projectOf(context, config, home) {
    const { args, folder } = context.invocation;
    const test = setting(config, 'test');
    const root = folderSetting([...setting(test, 'root'), ...setting(config, 'root')], home);
    const [dirFlag] = flagValues(args, '--dir');
    const dir = dirFlag === undefined ? folderSetting(setting(test, 'dir'), root ?? home) : placeText(dirFlag, folder);
    const globs = (list) => placeGlobs(list, dir ?? root ?? home);
    const include = listed(setting(test, 'include'));
    const excluded = certain(setting(test, 'exclude'), /^\D*[0-3]\./.test(context.range) ? EXCLUDE_BEFORE_4 : EXCLUDE);
    const checksTypes = mayBeTrue(setting(test, 'typecheck.enabled')) || args.flags.some(({ name }) => name.startsWith('--typecheck'));
    const { setup, unreadable } = setupOf(test, vitest_SETUP_KEYS);
    return {
        root: root ?? home,
        files: [
            ...globs(withDefault(include, INCLUDE)),
            ...(await inSourceTests(context, globs(listed(setting(test, 'includeSource')).texts))),
        ],
        exclude: globs([...excluded, ...flagValues(args, '--exclude')]),
        typeFiles: checksTypes ? globs(withDefault(listed(setting(test, 'typecheck.include')), TYPE_INCLUDE)) : undefined,
        setup: [
            ...setup,
            ...injectedImports(config),
            ...setupOf(test, vitest_OPTIONAL_SETUP_KEYS).setup.filter((name) => /[./]/.test(name)),
        ],
        triggers: placeGlobs(listed(setting(test, 'forceRerunTriggers')).texts, root ?? home),
        settings: config,
        unreadable,
        unlisted: include.unknown || root === undefined || dir === undefined,
        ...viteAliases([...setting(config, 'resolve.alias'), ...setting(test, 'alias')], root ?? home),
    };
}
async function vitest_configAt(context, path) {
    return path === undefined ? syntax_values/* ABSENT */.sj : called(await context.load(path));
}
/** The projects that a glob names: config files, or folders with or without one. */
async function projectsAt(context, globs) {
    const { tree } = context;
    const places = placesMatching(tree, globs);
    const projects = [];
    for (const place of places) {
        if (tree.isFolder(place)) {
            projects.push(await vitest_projectOf(context, await vitest_configAt(context, context.choose(vitest_CONFIGS.map((name) => (0,core_paths/* inFolder */._z)(place, name)))), place));
        }
        else if ((0,javascript_files/* isScript */.Kh)(place))
            projects.push(await vitest_projectOf(context, await vitest_configAt(context, place), (0,core_paths/* folderOf */.yS)(place)));
    }
    return projects;
}
async function vitest_listedProjects(context, list, config, root) {
    const projects = await projectsAt(context, placeGlobs(listed(list).texts, root, ''));
    for (const item of itemsOf(list).filter((value) => value.kind !== 'text' && !(0,syntax_values/* isAbsent */.W0)(value))) {
        const inline = called([item]);
        const [parent] = listed(setting(inline, 'extends')).texts;
        const inherited = parent === undefined
            ? mayBeTrue(setting(inline, 'extends'))
                ? config
                : syntax_values/* ABSENT */.sj
            : await vitest_configAt(context, placeText(parent, root));
        projects.push(await vitest_projectOf(context, (0,members/* mergeDeeply */.wy)(inherited, inline), root));
    }
    return listed(list).unknown ? [...projects, await vitest_projectOf(context, syntax_values/* UNKNOWN */.HV, root)] : projects;
}
const vitest = {
    name: 'vitest',
    package: 'vitest',
    type: 'unit',
    configNames: [...OWN_CONFIGS, ...WORKSPACE_FILES],
    valueFlags: [
        '-c',
        '--config',
        '-r',
        '--root',
        '--dir',
        '--exclude',
        '--project',
        '--workspace',
        '--outputFile',
        '-t',
        '--mode',
        '--environment',
        '--pool',
        '--reporter',
    ],
    droppedFlags: /^(-[wut]|--(run|watch|no-watch|ui|open|update|coverage.*|reporter|outputFile.*|typecheck.*|changed|shard|project|testNamePattern|inspect.*|bail))$/,
    harmlessKeys: [
        'alias',
        'include',
        'exclude',
        'includeSource',
        'coverage',
        'root',
        'dir',
        'name',
        'build',
        'server',
        'optimizeDeps',
        'projects',
        'workspace',
        'outputFile',
        'cacheDir',
        'benchmark',
        'environmentMatchGlobs',
        'publicDir',
    ],
    argumentsStart([program = '', subcommand = '']) {
        if ((0,shell/* programName */.kX)(program) !== 'vitest' || ['bench', 'init', 'list', 'related'].includes(subcommand))
            return undefined;
        return ['run', 'watch', 'dev'].includes(subcommand) ? 2 : 1;
    },
    async read(context) {
        const { args, folder } = context.invocation;
        const home = placeText(flagValues(args, '-r', '--root')[0] ?? '.', folder) ?? folder;
        const [named] = flagValues(args, '-c', '--config');
        const candidates = named === undefined
            ? (0,core_paths/* foldersUpFrom */.tD)(home).flatMap((above) => vitest_CONFIGS.map((name) => (0,core_paths/* inFolder */._z)(above, name)))
            : [placeText(named, home) ?? named];
        const path = context.choose(candidates);
        const config = path === undefined && named !== undefined ? syntax_values/* UNKNOWN */.HV : await vitest_configAt(context, path);
        const main = await vitest_projectOf(context, config, home);
        const workspaceNames = hasFlag(args, '--workspace') ? flagValues(args, '--workspace') : WORKSPACE_FILES;
        const workspace = await vitest_configAt(context, context.choose(workspaceNames.flatMap((name) => placeText(name, home) ?? [])));
        const list = (0,syntax_values/* present */.Eb)([
            ...workspace,
            ...setting(config, 'test.projects'),
            ...setting(config, 'test.workspace'),
        ]).filter(({ kind }) => kind !== 'outside');
        if (list.length === 0)
            return [main];
        const projects = await vitest_listedProjects(context, list, config, main.root);
        // The root's global setup runs before every project.
        const globalSetup = setupOf(config, ['test.globalSetup']);
        const shared = globalSetup.setup.map((text) => (/^[\w.]/.test(text) ? (0,path_text/* rooted */.CK)((0,core_paths/* inFolder */._z)(main.root, text)) : text));
        return projects.map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
            unreadable: [...project.unreadable, ...globalSetup.unreadable],
        }));
    },
    commandWords: (projects) => [
        'run',
        ...(projects.some(({ typeFiles }) => typeFiles) ? ['--typecheck.enabled=false'] : []),
        ...REPORT_FLAGS,
    ],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/invocations.js
// Finds where package scripts, and suites' commands, start a test runner.








const TOOLS = [vitest, jest, mocha, nodeTest, playwright];
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
/** Programs that start the command in their arguments, and that a discovered command does without. */
const WRAPPERS = [...MANAGERS, 'npx', 'pnpx', 'bunx', 'c8', 'nyc'];
/** The same, but the command needs them. */
const LAUNCHERS = ['node', 'dotenv', 'dotenvx', 'env-cmd', 'xvfb-run', 'xvfb-maybe'];
function invocationOf(tree, { words, env }, folder) {
    const first = (0,shell/* programName */.kX)(words[0] ?? '');
    const isWrapped = WRAPPERS.includes(first) || LAUNCHERS.includes(first);
    if (isDelegation(words) || (MANAGERS.includes(first) && ['add', 'install', 'i'].includes(words[1] ?? '')))
        return undefined;
    const isPath = (word) => /[*/]|\.[cm]?[jt]sx?$/.test(word) || tree.isFolder((0,core_paths/* joinPath */.uJ)(folder, word) ?? '\0');
    for (let at = 0; at < (isWrapped ? words.length : 1); at++) {
        for (const tool of TOOLS) {
            const start = tool.argumentsStart(words.slice(at));
            if (start === undefined)
                continue;
            const launcher = words.slice(LAUNCHERS.includes(first) ? 0 : at, at + 1);
            return { tool, folder, env, launcher, args: parseArguments(words.slice(at + start), tool.valueFlags, isPath) };
        }
    }
    return undefined;
}
function invocationsIn(tree, commands, start) {
    let folder = start;
    return commands.flatMap((command, index) => {
        if (command.words[0] === 'cd')
            folder = (0,core_paths/* joinPath */.uJ)(folder, command.words[1] ?? '') ?? folder;
        const found = invocationOf(tree, command, folder);
        return found ? [{ ...found, before: commands.slice(0, index) }] : [];
    });
}
/** The scripts of the same package that a command runs. */
function scriptsCalled({ words: [program = '', ...words] }, { scripts }) {
    const all = Object.keys(scripts);
    const named = (word) => {
        const prefix = /^\/\^([\w:-]+)(?:\.\*)?\/$|^(?:npm:)?([\w:-]*)\*+$/
            .exec(word)
            ?.slice(1)
            .find((group) => group !== undefined);
        return all.filter((name) => (prefix === undefined ? name === word.replace(/^npm:/, '') : name.startsWith(prefix)));
    };
    if (['run-s', 'run-p', 'npm-run-all', 'concurrently'].includes(program))
        return { names: words.flatMap(named), args: [] };
    if (![...MANAGERS, 'node'].includes(program) || isDelegation([program, ...words]))
        return { names: [], args: [] };
    const at = words.findIndex((word) => !word.startsWith('-') && word !== 'run' && word !== 'run-script');
    const runsScript = program === 'node' ? words.includes('--run') : program !== 'bun' || words.includes('run');
    return { names: runsScript ? named(words[at] ?? '') : [], args: words.slice(at + 1).filter((word) => word !== '--') };
}
/** Whether a command hands a task on to the workspace's packages. */
function isDelegation([program = '', ...words]) {
    if (['turbo', 'nx', 'lerna', 'lage', 'wsrun', 'rush', 'moon'].includes(program))
        return true;
    const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
    return (MANAGERS.includes(program) &&
        own.some((word) => /^(-r|-w|-ws|-F|--(filter|workspaces?|recursive)(=.*)?|workspaces?)$/.test(word)));
}
/** The commands that a line comes down to, with the package's own scripts and their `pre` scripts written out. */
function expandLine(line, manifest, callers = []) {
    return (0,shell/* commandsOf */.Kf)(line).flatMap((command) => {
        const { names, args } = manifest ? scriptsCalled(command, manifest) : { names: [], args: [] };
        const fresh = names.filter((name) => !callers.includes(name));
        if (!manifest || fresh.length === 0 || callers.length > 8)
            return [command];
        return fresh.flatMap((name) => expandScript(name, manifest, callers).map(({ env, words }, index, { length }) => ({
            env: { ...command.env, ...env },
            words: index === length - 1 ? [...words, ...args] : words,
        })));
    });
}
function expandScript(name, manifest, callers = []) {
    return [`pre${name}`, name].flatMap((script) => callers.includes(script) ? [] : expandLine(manifest.scripts[script] ?? '', manifest, [...callers, name, script]));
}
/** A script that repeats another for use at a keyboard. */
function isForPeople(name) {
    return /watch|dev|debug|\bui\b|update|cov/.test(name);
}
/** Scripts that are meant for CI come first, so that theirs is the command that is kept. */
function rank(name) {
    return isForPeople(name) ? 3 : name === 'test' ? 0 : name.startsWith('test') ? 1 : 2;
}
function scriptInvocations(tree, manifest) {
    return Object.keys(manifest.scripts)
        .sort((a, b) => rank(a) - rank(b))
        .flatMap((script) => invocationsIn(tree, expandScript(script, manifest), manifest.folder).map((found) => ({ ...found, script })));
}
/** A runner that no script starts, but that has a config or is a dependency here. */
function impliedInvocations(tree, folder, manifest) {
    return TOOLS.filter((tool) => tool.configNames.some((name) => tree.has((0,core_paths/* joinPath */.uJ)(folder, name) ?? name)) ||
        manifest?.fields?.[tool.name] !== undefined ||
        manifest?.dependencies.has(tool.package ?? '')).map((tool) => ({ tool, folder, launcher: [tool.name], args: { flags: [], positionals: [] }, env: {}, before: [] }));
}

// EXTERNAL MODULE: ./.build/evidence/javascript/json.js
var json = __webpack_require__(55512);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/reader.js







/** Flags that change which config a runner reads or which files it finds. */
const DECIDING_FLAGS = /^(-[cr]|--(config|root|rootDir|roots|dir|workspace|projects|testMatch|testRegex|spec|recursive|require|import|file|setupFiles.*|typecheck.*))$/;
/** Equal for two starts of a runner that find the same tests with the same setup. */
function invocationKey({ tool, folder, args, env }) {
    const flags = args.flags
        .filter(({ name }) => DECIDING_FLAGS.test(name))
        .map(({ name, value = '' }) => `${name.replace(/^-c$/, '--config')}=${value.replace(/^\.\//, '')}`);
    return (0,canonical/* canonicalJson */.dj)([tool.name, folder, flags.sort(), env, tool.filesFromArguments ? args.positionals : []]);
}
/** Reads a runner's config statically. Nothing of the repository is run. */
async function readRunner(tree, resolver, invocation) {
    const configs = [];
    const candidates = [];
    const consulted = [];
    const { workspace } = resolver.layout;
    const load = async (written) => {
        const { path, links } = tree.follow(written);
        configs.push(...links, path);
        if (!tree.isFile(path))
            return syntax_values/* UNKNOWN */.HV;
        if (!(0,javascript_files/* isScript */.Kh)(path)) {
            const data = /^\.ya?ml$/.test((0,core_paths/* extensionOf */.je)(path)) ? await (0,json/* readYaml */.gM)(tree, path) : (0,json/* readJson */.Vh)(tree, path);
            return data === undefined ? syntax_values/* UNKNOWN */.HV : (0,syntax_values/* fromData */.Bw)(data);
        }
        const { Analyzer } = await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(45)]).then(__webpack_require__.bind(__webpack_require__, 44045));
        const analyzer = new Analyzer(tree, resolver, () => true);
        consulted.push(analyzer.consulted);
        return analyzer.defaultExport(path);
    };
    const context = {
        tree,
        invocation,
        load,
        manifest: workspace.nearest(invocation.folder),
        range: workspace
            .above(invocation.folder)
            .flatMap(({ dependencies }) => dependencies.get(invocation.tool.package ?? '') ?? [])[0] ?? '',
        choose(paths) {
            const at = paths.findIndex((path) => tree.has(path));
            candidates.push(...(at < 0 ? paths : paths.slice(0, at)));
            return paths[at];
        },
        locate: (folder, specifier) => resolver.resolve((0,core_paths/* inFolder */._z)(folder, 'package.json'), specifier).files.filter((path) => tree.isFile(path)),
    };
    const projects = (await invocation.tool.read(context)).map((project) => ({
        ...project,
        tests: filesOfSuite(tree, project).filter((path) => !(0,javascript_files/* isInstalled */.j$)(path)),
    }));
    return {
        invocation,
        projects,
        configs: (0,collections/* unique */.Am)(configs),
        candidates,
        helpers: (0,collections/* unique */.Am)(consulted.flatMap((paths) => [...paths])),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/runners.js





function testsOf({ projects }) {
    return (0,collections/* unique */.Am)(projects.flatMap(({ tests }) => tests));
}
/** Reads each distinct start of a runner once. */
class Runners {
    tree;
    resolver;
    byKey = new Map();
    constructor(tree, resolver) {
        this.tree = tree;
        this.resolver = resolver;
    }
    get all() {
        return [...this.byKey.values()];
    }
    async of(invocation) {
        const key = invocationKey(invocation);
        const runner = this.byKey.get(key) ?? (await readRunner(this.tree, this.resolver, invocation));
        this.byKey.set(key, runner);
        return runner;
    }
    /** Those that scripts start, outermost first; then those that only a config or a dependency gives away. */
    async discover() {
        const { tree } = this;
        const { workspace } = this.resolver.layout;
        const manifests = workspace.projects().sort((a, b) => a.folder.length - b.folder.length);
        const folders = (0,collections/* unique */.Am)(['', ...manifests.map(({ folder }) => folder)]);
        await tree.load(folders.flatMap((folder) => tree.filesIn(folder)).filter(javascript_files/* isToolConfig */.vp));
        for (const manifest of manifests)
            for (const invocation of scriptInvocations(tree, manifest))
                await this.of(invocation);
        const owned = new Set(this.all.flatMap(testsOf));
        for (const invocation of folders.flatMap((folder) => impliedInvocations(tree, folder, workspace.at(folder)))) {
            if (this.all.some(({ invocation: { tool, folder } }) => tool === invocation.tool && folder === invocation.folder))
                continue;
            const runner = await readRunner(tree, this.resolver, invocation);
            const tests = testsOf(runner);
            const hasConfig = invocation.tool.configNames.some((name) => tree.has((0,core_paths/* inFolder */._z)(invocation.folder, name)));
            if (!hasConfig && tests.every((path) => owned.has(path)))
                continue;
            this.byKey.set(invocationKey(invocation), runner);
            for (const path of tests)
                owned.add(path);
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/programs.js


const LINTERS = ['eslint', 'oxlint', 'xo', 'standard', 'stylelint', 'tslint'];
const FORMATTERS = ['prettier', 'biome', 'oxfmt', 'dprint', 'cspell', 'markdownlint', 'knip', 'publint', 'attw'];
const TYPE_CHECKERS = ['tsc', 'tsgo', 'vue-tsc', 'svelte-check', 'flow'];
const COMPILERS = [
    'tsup',
    'tsdown',
    'rollup',
    'rolldown',
    'esbuild',
    'swc',
    'babel',
    'ncc',
    'unbuild',
    'microbundle',
    'rimraf',
    'rm',
];
const EXEC = { npm: ['npx'], pnpm: ['pnpm', 'exec'], yarn: ['yarn'], bun: ['bunx'] };
const ON_PATH = [
    'node',
    'npm',
    'npx',
    'pnpm',
    'yarn',
    'bun',
    'bunx',
    'deno',
    'xvfb-run',
    'sh',
    'bash',
    'make',
    'rm',
    'cp',
    'mkdir',
    'docker',
];
/** Commands from a package script, as a line that works outside of one. */
function commandLine(manager, commands) {
    const isFound = ([program = '']) => ON_PATH.includes(program) || program.includes('/');
    return commands.map((words) => (0,shell/* shellLine */.Tg)(isFound(words) ? words : [...EXEC[manager], ...words])).join(' && ');
}
function programOf({ words }) {
    return (0,shell/* programName */.kX)(words.find((word) => !/^(-|(npx|pnpm|yarn|bunx|exec)$)/.test(word)) ?? '');
}
/** It only finds faults, so tests do not need it to have run. */
function isChecker(command) {
    const program = programOf(command);
    if (TYPE_CHECKERS.includes(program))
        return !/^ts(c|go)$/.test(program) || command.words.includes('--noEmit');
    return ([...LINTERS, ...FORMATTERS, 'echo', 'exit'].includes(program) ||
        TOOLS.some((tool) => command.words.some((_, at) => tool.argumentsStart(command.words.slice(at)) !== undefined)));
}
function isTypeChecker(command) {
    return TYPE_CHECKERS.includes(programOf(command));
}
/** It reads code, and prose only where code imports it. */
function ignoresProse(command, hasProsePlugin) {
    return [...TYPE_CHECKERS, ...COMPILERS, ...(hasProsePlugin ? [] : LINTERS)].includes(programOf(command));
}
function editsOrWatches({ words }) {
    return words.some((word) => /^--(fix|write|watch)$/.test(word));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/opaque-tests.js
// Test scripts whose runner is not known. Each is one check of its whole package.









const TEST_SCRIPTS = [
    ['test', 'unit'],
    ['test:unit', 'unit'],
    ['test:integration', 'integration'],
    ['test:e2e', 'e2e'],
    ['e2e', 'e2e'],
];
/** Test scripts that start no known runner, and what those that do go on to run after it. */
function opaqueTests(tree, workspace, manifest, tested, others = []) {
    const seen = new Set();
    return [...TEST_SCRIPTS, ...others.map((name) => [name, 'unit'])].flatMap(([name, type]) => {
        const commands = [name, `post${name}`]
            .flatMap((script) => expandScript(script, manifest))
            .filter(({ words }) => !isDelegation(words));
        const last = invocationsIn(tree, commands, manifest.folder).at(-1);
        // A runner with no tracked tests may be running ones that the script compiles first.
        const start = last && tested.has(manifest.folder) ? last.before.length + 1 : 0;
        const leavesPackage = commands.some(({ words: [program, folder = ''] }) => program === 'cd' && folder.startsWith('..'));
        const work = commands.slice(start).filter((command) => !isChecker(command) && !seen.has(command.words.join(' ')));
        for (const { words } of commands)
            seen.add(words.join(' '));
        if (work.length === 0 || leavesPackage)
            return [];
        const isPart = start > 0 && work.every(({ words, env }) => words.every(path_text/* isExact */.u0) && Object.keys(env).length === 0);
        const run = isPart
            ? commandLine(workspace.managerAt(manifest.folder), work.map(({ words }) => words))
            : undefined;
        return [{ manifest, name, type, readsProse: true, run }];
    });
}
/** A runner that no script starts, in a package whose `test` script probably wraps it, and adds setup of its own. */
function isWrapped(tree, workspace, { invocation: { script, folder, tool } }) {
    const manifest = workspace.at(folder);
    if (script !== undefined || tool.type !== 'unit' || !manifest)
        return false;
    return opaqueTests(tree, workspace, manifest, new Set([folder])).some(({ name, run }) => name === 'test' && run === undefined);
}
function opaqueTestFinder(tree, workspace, runners) {
    const owned = new Set(runners.flatMap(testsOf));
    const tested = new Set(runners
        .filter(({ invocation }) => invocation.tool.type === 'unit')
        .flatMap((runner) => testsOf(runner).flatMap((path) => [runner.invocation.folder, workspace.nearest((0,core_paths/* folderOf */.yS)(path))?.folder])));
    // Of the other `test:*` scripts, CI surely needs those that name tests which nothing else runs.
    const namesOwnTests = (name, manifest) => {
        const words = (0,shell/* commandsOf */.Kf)(manifest.scripts[name] ?? '')
            .flatMap((command) => command.words.slice(1))
            .filter((word) => word.includes('/'));
        return filesMatching(tree, placeGlobs(words, manifest.folder)).some((path) => (0,javascript_files/* isTestLike */.en)(path) && !owned.has(path));
    };
    return (manifest) => {
        const others = Object.keys(manifest.scripts).filter((name) => name.startsWith('test:') && !isForPeople(name) && namesOwnTests(name, manifest));
        return opaqueTests(tree, workspace, manifest, tested, others);
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/test-suites.js
// Turns the runners that were found into suites.














function suiteName(folder, name) {
    return folder === ''
        ? name
        : `${(0,core_paths/* nameOf */.Vb)(folder)
            .replace(/[^\w-]+/g, '-')
            .replace(/^(?![A-Za-z_])/, '_')}-${name}`;
}
function typeOf({ invocation: { tool, args }, configs }) {
    const named = [
        ...configs.slice(0, 1).map(core_paths/* nameOf */.Vb),
        ...flagValues(args, '--dir'),
        ...(tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []),
    ].join(' ');
    return /\be2e\b/.test(named) ? 'e2e' : /\bintegration\b/.test(named) ? 'integration' : tool.type;
}
function commandOf({ invocation }, workspace, words, kept) {
    const { tool, folder, launcher, args, before, env, script } = invocation;
    const manager = workspace.managerAt(folder);
    const flags = args.flags
        .filter(({ name }) => kept?.test(name) || !tool.droppedFlags.test(name))
        .flatMap((flag) => flag.words);
    // What a script runs first, such as a build or a code generator, the tests may need.
    const preparations = before
        .filter((command) => !isChecker(command) && command.words[0] !== 'cd')
        .map((command) => command.words);
    const main = [
        ...launcher,
        ...words.filter((word) => !word.startsWith('-')),
        ...flags,
        ...words.filter((word) => word.startsWith('-')),
    ];
    // Only the script itself knows its shell variables.
    if (script !== undefined && ![...preparations.flat(), ...main, ...Object.values(env)].every(path_text/* isExact */.u0)) {
        return (0,shell/* shellLine */.Tg)([
            manager,
            'run',
            script,
            ...(manager === 'npm' ? ['--'] : []),
            ...words.filter((word) => word.startsWith('-')),
        ]);
    }
    return commandLine(manager, [...preparations, main]);
}
/** Projects may exclude each other's files, which one list of exclusions cannot say. */
function globsOf(tree, folder, parts, tests) {
    const files = (0,collections/* unique */.Am)(parts.flatMap((part) => part.files ?? []));
    const wanted = new Set(tests);
    const unwanted = filesMatching(tree, files).filter((path) => !wanted.has(path));
    const useful = (0,collections/* unique */.Am)(parts.flatMap((part) => part.exclude ?? [])).filter((glob) => unwanted.some((0,core_glob/* matcher */.jN)([glob])) && !tests.some((0,core_glob/* matcher */.jN)([glob])));
    const isExcluded = (0,core_glob/* matcher */.jN)(useful);
    const exclude = [...useful, ...unwanted.filter((path) => !isExcluded(path)).map(core_glob/* escapeGlob */.yk)];
    const fits = filesOfSuite(tree, { files, exclude }).length === tests.length;
    return fits ? { files, exclude: exclude.length > 0 ? exclude : undefined } : { files: globsFor(tree, folder, tests) };
}
function suitesOf(tree, workspace, runner) {
    const { invocation, projects } = runner;
    const { tool, folder, args } = invocation;
    const known = Object.entries({ ...invocation.env, ...tool.reportEnv }).filter(([, value]) => (0,path_text/* isExact */.u0)(value));
    const common = { cwd: folder || undefined, env: known.length > 0 ? Object.fromEntries(known) : undefined };
    const command = commandOf(runner, workspace, tool.commandWords(projects));
    const specs = tool.filesFromArguments ? [...args.positionals, ...flagValues(args, '--spec')] : [];
    const type = typeOf(runner);
    const tests = testsOf(runner);
    const typeFiles = (0,collections/* unique */.Am)(projects.flatMap((project) => project.typeFiles ?? []));
    const suites = [];
    if (tests.length > 0) {
        // A threshold on coverage is part of what the script checks, and only a whole run can meet it.
        const whole = commandOf(runner, workspace, tool.commandWords(projects), isForPeople(invocation.script ?? '') ? undefined : /coverage/i);
        const places = specs.map((spec) => (/^[\w./*-]+$/.test(spec) && !spec.includes('**') ? spec : (0,shell/* shellLine */.Tg)([spec])));
        const full = specs.length > 0 || whole !== command ? [whole, ...places].join(' ') : undefined;
        suites.push({
            name: type,
            suite: { type, ...globsOf(tree, folder, projects, tests), run: `${command} {files}`, full, ...common },
        });
    }
    if (filesMatching(tree, typeFiles).length > 0) {
        suites.push({
            name: 'type-tests',
            suite: {
                type: 'typecheck',
                files: typeFiles,
                run: `${commandOf(runner, workspace, ['run', '--typecheck.only', ...REPORT_FLAGS])} {files}`,
                ...common,
            },
        });
    }
    return suites;
}
/** What makes the same tests a different run: the environment, and modules that are loaded first. */
function modeOf({ invocation: { env, args } }) {
    const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
    return (0,canonical/* canonicalJson */.dj)([settings.sort(), flagValues(args, '-r', '--require', '--import', '--mode')]);
}
/** A runner adds nothing when an earlier one of its kind runs all of its tests with the same configs. */
function distinctRunners(runners) {
    const kept = [];
    const owners = new Map();
    for (const runner of runners) {
        const configs = runner.configs.filter((path) => (0,core_paths/* nameOf */.Vb)(path) !== 'package.json');
        const { script } = runner.invocation;
        const isIncidental = script === undefined || isForPeople(script);
        const covers = (other) => other.invocation.tool === runner.invocation.tool &&
            (isIncidental || modeOf(other) === modeOf(runner)) &&
            configs.every((path) => other.configs.includes(path));
        const tests = testsOf(runner);
        const addsTypeTests = runner.projects.some(({ typeFiles }) => typeFiles) &&
            !kept.some((other) => covers(other) && other.projects.some(({ typeFiles }) => typeFiles));
        const isNew = !tests.every((path) => owners.get(path)?.some(covers));
        if (!isNew && !addsTypeTests)
            continue;
        kept.push(isNew ? runner : { ...runner, projects: runner.projects.map((project) => ({ ...project, tests: [] })) });
        for (const path of tests)
            (0,collections/* append */.BC)(owners, path, runner);
    }
    return kept;
}
/** Packages that run their tests alike share one suite, so that a large workspace does not start a job for each. */
function mergeAlike(tree, workspace, suites) {
    const packageOf = packageFinder(workspace.projects());
    const likeness = ({ name, suite }) => {
        const staysInside = suite.cwd !== undefined && filesOfSuite(tree, suite).every((path) => packageOf(path) === suite.cwd);
        return (0,canonical/* canonicalJson */.dj)([name, suite.run, suite.full, suite.env, staysInside || suite]);
    };
    return [...(0,collections/* groupBy */.$z)(suites, likeness).values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        if (others.length === 0)
            return [{ ...first, name: suiteName(first.suite.cwd ?? '', first.name) }];
        const parts = [first, ...others].map(({ suite }) => suite);
        const globs = globsOf(tree, '', parts, (0,collections/* unique */.Am)(parts.flatMap((suite) => filesOfSuite(tree, suite))));
        return [{ name: first.name, suite: { ...first.suite, exclude: undefined, ...globs, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb } }];
    });
}
function testSuites(tree, workspace, runners) {
    return mergeAlike(tree, workspace, distinctRunners(runners).flatMap((runner) => suitesOf(tree, workspace, runner)));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/script-suites.js









/** For each type, the first pattern that some script matches decides: `lint` usually runs every `lint:*`. */
const SCRIPT_NAMES = [
    ['lint', [/^lint$/, /^(lint[:-].+|(test|check|ci):(es)?lint|eslint)$/]],
    ['lint', [/^((format|fmt|prettier)[:-]check|(test|check)[:-](format|fmt|prettier))$/]],
    [
        'typecheck',
        [
            /^(type-?check|check-?types|tsc)$/,
            /^((test|check|lint|ci):(types?|type-?check|tsc)(:.+)?|(types?|type-?check):.+|types|check)$/,
        ],
    ],
    ['build', [/^build$/, /^compile$/]],
];
const SHOWCASE = /(^|\/)(examples?|templates?|demos?|samples?|playgrounds?|starters?)(\/|$)/;
/** Packages that CI is expected to check: workspace members, and projects that are not mere examples. */
function isMaintained(workspace, manifest) {
    return workspace.roots.has(manifest) || !SHOWCASE.test(manifest.folder);
}
function scriptsOf(workspace, manifest) {
    const hasProsePlugin = workspace
        .above(manifest.folder)
        .some(({ dependencies }) => [...dependencies.keys()].some((name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name)));
    const taken = new Set();
    return SCRIPT_NAMES.flatMap(([type, patterns]) => {
        const usable = (name) => {
            const commands = expandScript(name, manifest);
            const fits = type !== 'typecheck' ||
                name !== 'check' ||
                (commands.some(isTypeChecker) && commands.every((command) => isTypeChecker(command) || !isChecker(command)));
            return (fits &&
                !taken.has(name) &&
                !/fix|staged|watch/.test(name) &&
                !commands.some(editsOrWatches) &&
                !commands.every(({ words }) => isDelegation(words)));
        };
        const names = patterns
            .map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name)))
            .find(({ length }) => length > 0) ?? [];
        for (const name of names)
            taken.add(name);
        return names.map((name) => ({
            manifest,
            name,
            type,
            readsProse: !expandScript(name, manifest).every((command) => ignoresProse(command, hasProsePlugin)),
        }));
    });
}
function scriptSuites(tree, workspace, runners, listed) {
    const opaqueTestsOf = opaqueTestFinder(tree, workspace, runners);
    const scripts = workspace
        .projects()
        .flatMap((manifest) => [
        ...opaqueTestsOf(manifest),
        ...(isMaintained(workspace, manifest) ? scriptsOf(workspace, manifest) : []),
    ]);
    const runOf = ({ manifest, name, run }) => {
        if (run !== undefined)
            return run;
        const manager = workspace.managerAt(manifest.folder);
        // A member's build needs those of the members that it depends on, which pnpm can see to.
        const buildsNeeds = manager === 'pnpm' && name === 'build' && workspace.roots.has(manifest);
        return buildsNeeds ? 'pnpm --filter {package}... run build' : (0,shell/* shellLine */.Tg)([manager, 'run', name]);
    };
    const isRoot = ({ manifest, type }) => manifest.folder === '' && (!runsTests({ type }) || workspace.roots.size > 0);
    const groups = (0,collections/* groupBy */.$z)(scripts, (script) => (0,canonical/* canonicalJson */.dj)([isRoot(script), script.type, runOf(script), script.readsProse]));
    const rootNames = scripts.filter(isRoot).map(({ name }) => name);
    return [...groups.values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        const { type } = first;
        const name = first.name.replace(/[^\w-]+/g, '-');
        const common = { exclude: first.readsProse ? undefined : ['**/*.md'], run: runOf(first) };
        // What an unknown end-to-end runner serves and loads is anyone's guess, so with no inputs it always runs.
        if (type === 'e2e')
            return [first, ...others].map(({ manifest: { folder } }) => ({
                name: suiteName(folder, name),
                suite: { type, ...common, cwd: folder || undefined },
            }));
        if (isRoot(first))
            return [{ name, suite: { type, inputs: ['**'], ...common } }];
        const folders = [first, ...others].map(({ manifest }) => manifest.folder);
        const isEvery = folders.length === listed.length && folders.every((folder) => listed.includes(folder));
        const only = isEvery ? undefined : folders.map((folder) => folder || '.');
        return [
            {
                name: rootNames.includes(first.name) ? `${name}-packages` : name,
                suite: { type, each: 'package', only, ...common, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb },
            },
        ];
    });
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/workspace.js
// The repository's package.json files, and how they relate.






const LOCKFILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'package-lock.json': 'npm',
    'npm-shrinkwrap.json': 'npm',
};
const TOOLING = /config|preset|lint|prettier|tool|script|build/;
function textFields(value) {
    return Object.entries((0,json/* fieldsOf */.Pf)(value)).filter((entry) => typeof entry[1] === 'string');
}
function readManifest(tree, path) {
    const data = (0,json/* readJson */.Vh)(tree, path);
    const fields = (0,collections/* isRecord */.u4)(data) ? data : undefined;
    const sorts = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];
    return {
        path,
        folder: (0,core_paths/* folderOf */.yS)(path),
        name: typeof fields?.['name'] === 'string' ? fields['name'] : undefined,
        fields,
        scripts: Object.fromEntries(textFields(fields?.['scripts'])),
        dependencies: new Map(sorts.flatMap((sort) => textFields(fields?.[sort]))),
    };
}
async function readManifests(tree) {
    const paths = tree.named('package.json').filter((path) => tree.isFile(path) && !(0,javascript_files/* isInstalled */.j$)(path));
    await tree.load(paths);
    return paths.map((path) => readManifest(tree, path));
}
async function memberGlobs(tree, { folder, fields }) {
    const [pnpm, lerna] = [(0,core_paths/* inFolder */._z)(folder, 'pnpm-workspace.yaml'), (0,core_paths/* inFolder */._z)(folder, 'lerna.json')];
    const declared = fields?.['workspaces'];
    const lists = [
        Array.isArray(declared) ? declared : (0,json/* fieldsOf */.Pf)(declared)['packages'],
        tree.isFile(pnpm) ? (0,json/* fieldsOf */.Pf)(await (0,json/* readYaml */.gM)(tree, pnpm))['packages'] : [],
        tree.isFile(lerna) ? (0,json/* fieldsOf */.Pf)((0,json/* readJson */.Vh)(tree, lerna))['packages'] : [],
    ];
    return (0,json/* stringsIn */.QQ)(lists).map((glob) => `${glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, '')}/package.json`);
}
class Workspace {
    tree;
    manifests;
    roots;
    byFolder = new Map();
    byName = new Map();
    nearestByFolder = new Map();
    outsideNames = new Set();
    constructor(tree, 
    /** Those of the head. */
    manifests, 
    /** Each workspace member's root. */
    roots, earlier) {
        this.tree = tree;
        this.manifests = manifests;
        this.roots = roots;
        for (const manifest of manifests)
            this.byFolder.set(manifest.folder, manifest);
        // A package that was renamed or deleted is still imported by its old name.
        const renamed = earlier.filter(({ folder, name }) => this.byFolder.get(folder)?.name !== name);
        for (const manifest of [...manifests, ...renamed]) {
            if (manifest.name !== undefined)
                (0,collections/* append */.BC)(this.byName, manifest.name, manifest);
            for (const name of manifest.dependencies.keys())
                this.outsideNames.add(name);
        }
    }
    static async read({ head, before }) {
        const [manifests, earlier] = await Promise.all([readManifests(head), readManifests(before)]);
        const roots = new Map();
        for (const root of manifests) {
            const globs = await memberGlobs(head, root);
            const isMember = (0,core_glob/* matcher */.jN)(globs);
            for (const manifest of globs.length > 0 ? manifests : []) {
                if (manifest !== root && isMember((0,core_paths/* relativePath */.iZ)(root.folder, manifest.path)))
                    roots.set(manifest, root);
            }
        }
        return new Workspace(head, manifests, roots, earlier);
    }
    at(folder) {
        return this.byFolder.get(folder);
    }
    nearest(folder) {
        return (0,collections/* ensure */.D8)(this.nearestByFolder, folder, () => this.at(folder) ?? (folder === '' ? undefined : this.nearest((0,core_paths/* folderOf */.yS)(folder))));
    }
    /** The manifests at and above a folder, nearest first. */
    above(folder) {
        return (0,core_paths/* foldersUpFrom */.tD)(folder).flatMap((ancestor) => this.at(ancestor) ?? []);
    }
    /** Manifests that stand for a package, and not for a test's input or a mere `{ "type": "module" }`. */
    projects() {
        return this.manifests.filter((manifest) => {
            const isMarker = manifest.name === undefined && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
            return this.roots.has(manifest) || (!isFixture(manifest.path) && !isMarker);
        });
    }
    /** The repository's own packages that `name` may mean, seen from `folder`. */
    packagesNamed(name, folder) {
        const linked = this.above(folder).flatMap((manifest) => {
            const range = manifest.dependencies.get(name) ?? '';
            const path = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?\/.*)$/.exec(range);
            const target = path ? (0,core_paths/* joinPath */.uJ)(manifest.folder, path[1] ?? path[2] ?? '') : undefined;
            const alias = /^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1];
            return (target === undefined ? undefined : this.at(target)) ?? this.byName.get(alias ?? '') ?? [];
        });
        // A fixture that borrows a real package's name stands for it only among its fellow fixtures.
        const named = (this.byName.get(name) ?? []).filter((manifest) => this.roots.has(manifest) || !isFixture(manifest.path) || isFixture(`${folder}/`));
        return (0,collections/* unique */.Am)([...linked, ...named]);
    }
    packagesMatching(pattern) {
        return [...this.byName].flatMap(([name, manifests]) => (pattern.test(name) ? manifests : []));
    }
    /** Whether some manifest lists `name` as a dependency. Hoisting lets any package use it. */
    declares(name) {
        return this.outsideNames.has(name);
    }
    /** Whether a dependency may bring a command of this name, as `@babel/cli` brings `babel`. */
    mayProvide(command) {
        return [...this.outsideNames].some((name) => !name.startsWith('@types/') && name.replace(/-cli$/, '').split(/[@/]/).includes(command));
    }
    /** The packages that it depends on, and the shared tooling that the manifests above it bring in for all. */
    needsOf(manifest) {
        const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
        const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
        return (0,collections/* unique */.Am)(names.flatMap((name) => this.packagesNamed(name, manifest.folder))).filter((other) => other !== manifest);
    }
    /** The scripts behind a command that one of the repository's packages provides. */
    binsNamed(name) {
        return this.manifests.flatMap(({ folder, fields, name: packageName }) => {
            const bin = fields?.['bin'];
            const target = typeof bin === 'string' ? ((0,core_paths/* nameOf */.Vb)(packageName ?? '') === name ? bin : undefined) : (0,json/* fieldsOf */.Pf)(bin)[name];
            return (typeof target === 'string' ? (0,core_paths/* joinPath */.uJ)(folder, target) : undefined) ?? [];
        });
    }
    managerAt(folder) {
        for (const ancestor of (0,core_paths/* foldersUpFrom */.tD)(folder)) {
            const [declared] = (0,json/* stringsIn */.QQ)(this.at(ancestor)?.fields?.['packageManager']);
            const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
            const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has((0,core_paths/* inFolder */._z)(ancestor, name)))?.[1];
            const manager = named ?? locked ?? (this.tree.has((0,core_paths/* inFolder */._z)(ancestor, 'pnpm-workspace.yaml')) ? 'pnpm' : undefined);
            if (manager)
                return manager;
        }
        return 'npm';
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/setup-steps.js




/** The workflow steps that install what the suites need. */
function setupSteps(tree, workspace, suites) {
    const isLocked = (folder) => Object.keys(LOCKFILES).some((name) => tree.has((0,core_paths/* inFolder */._z)(folder, name)));
    const roots = workspace.projects().filter((manifest) => {
        const isOutermost = workspace.above(manifest.folder).length === 1;
        return (!workspace.roots.has(manifest) && isMaintained(workspace, manifest) && (isOutermost || isLocked(manifest.folder)));
    });
    if (roots.length === 0)
        return [];
    const managers = roots.map(({ folder }) => workspace.managerAt(folder));
    const versionFile = ['.nvmrc', '.node-version'].find((name) => tree.has(name));
    const installs = roots.map(({ folder }) => {
        const manager = workspace.managerAt(folder);
        return {
            run: manager === 'npm' && isLocked(folder) ? 'npm ci' : `${manager} install`,
            'working-directory': folder || undefined,
        };
    });
    // Tests that import a sibling package by its build output need that to be there.
    const isUnbuilt = ({ folder, fields }) => (0,json/* stringsIn */.QQ)([fields?.['main'], fields?.['exports']]).some((entry) => !entry.includes('*') && /\.[cm]?js$/.test(entry) && !tree.has((0,core_paths/* joinPath */.uJ)(folder, entry) ?? ''));
    const builds = roots
        .filter((root) => root.scripts['build'] !== undefined &&
        [...workspace.roots].some(([member, owner]) => owner === root && workspace.needsOf(member).some(isUnbuilt)))
        .map(({ folder }) => ({
        run: `${workspace.managerAt(folder)} run build`,
        'working-directory': folder || undefined,
    }));
    const browsers = Object.values(suites).find(({ run }) => run?.includes('playwright test'));
    return [
        {
            uses: 'actions/setup-node@v6',
            with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': '24' },
        },
        ...(managers.includes('bun') ? [{ uses: 'oven-sh/setup-bun@v2' }] : []),
        ...(managers.includes('pnpm') || managers.includes('yarn') ? [{ run: 'corepack enable' }] : []),
        ...installs,
        ...builds,
        ...(browsers ? [{ if: "contains(matrix.suite, 'e2e')", run: 'npx playwright install --with-deps' }] : []),
    ];
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/file-finder.js
// From a path as an import writes it to the files that it may mean.




const IMPLIED = new Set([...javascript_files/* SCRIPT_EXTENSIONS */.VM, ...javascript_files/* COMPONENT_EXTENSIONS */.Zb, '.json', '.node']);
/** Endings that a resolver may add before the extension. */
const VARIANT = /\.(d|ios|android|native|web)$/;
const OUTPUT_FOLDERS = /^(?:(?:dist|lib|build|out|output|esm?|cjs|umd|types|typings|\.output)(?:-\w+)?(?:\/|$))+/;
const ENTRY_FIELDS = ['main', 'module', 'browser', 'source', 'react-native', 'svelte', 'types', 'typings'];
function entryFields({ fields }) {
    return ENTRY_FIELDS.flatMap((key) => (typeof fields?.[key] === 'string' ? (0,json/* stringsIn */.QQ)(fields[key]) : []));
}
class FileFinder {
    trees;
    workspace;
    tsconfigs;
    byStem = (0,collections/* once */.Oo)(() => {
        const files = new Map();
        for (const path of this.trees.both.paths) {
            const stem = (0,core_paths/* withoutExtension */.wj)(path);
            if (stem !== path)
                (0,collections/* append */.BC)(files, stem, path);
            if (VARIANT.test(stem))
                (0,collections/* append */.BC)(files, (0,core_paths/* withoutExtension */.wj)(stem), path);
        }
        return files;
    });
    constructor(trees, workspace, tsconfigs) {
        this.trees = trees;
        this.workspace = workspace;
        this.tsconfigs = tsconfigs;
    }
    /**
     * Tools rank `a.js`, `a.ts` and `a.json` differently, so all of them count. A deleted file counts too, and
     * the search goes on past it, as it now will. The links that the path passes come with the files.
     */
    find(path, style = false) {
        const { head, both } = this.trees;
        const { path: real, links } = both.follow(path);
        const files = this.filesAt(real, style);
        const isSettled = files.some((file) => head.has(file) && !(0,javascript_files/* isDeclarationFile */.BA)(file));
        const found = isSettled || !both.isFolder(real) ? files : [...files, ...this.entriesOf(real, style)];
        const others = found.length > 0 ? found : (this.byStem().get(real) ?? []);
        return links.length > 0 ? [...links, ...others] : others;
    }
    filesAt(path, style) {
        const stems = style ? [path, (0,core_paths/* inFolder */._z)((0,core_paths/* folderOf */.yS)(path), `_${(0,core_paths/* nameOf */.Vb)(path)}`)] : [path];
        const wanted = (file) => style ? javascript_files/* STYLE_EXTENSIONS */.XX.includes((0,core_paths/* extensionOf */.je)(file)) : IMPLIED.has((0,core_paths/* extensionOf */.je)(file));
        const files = stems.flatMap((stem) => [
            ...(this.trees.both.has(stem) ? [stem] : []),
            ...(this.byStem().get(stem) ?? []).filter(wanted),
        ]);
        if (!/\.[cm]?jsx?$/.test(path))
            return files;
        // TypeScript writes the name of the output: `a.js` for `a.ts`.
        const typed = (this.byStem().get((0,core_paths/* withoutExtension */.wj)(path)) ?? []).filter((file) => /\.([cm]?ts|[jt]sx)$/.test(file));
        return (0,collections/* unique */.Am)([...files, ...typed]);
    }
    entriesOf(folder, style) {
        const manifest = this.workspace.at(folder);
        const entries = (manifest ? entryFields(manifest) : []).flatMap((entry) => (0,core_paths/* joinPath */.uJ)(folder, entry) ?? []);
        const files = [...entries.flatMap((entry) => [entry, (0,core_paths/* inFolder */._z)(entry, 'index')]), (0,core_paths/* inFolder */._z)(folder, 'index')].flatMap((entry) => this.filesAt(entry, style));
        return (0,collections/* unique */.Am)(files);
    }
    outputAt(path) {
        const manifest = this.workspace.nearest((0,core_paths/* folderOf */.yS)(path));
        if (!manifest)
            return undefined;
        const { folder } = manifest;
        const inPackage = (0,core_paths/* relativePath */.iZ)(folder, path).replace(/\.d(\.[cm]?ts)$/, '$1');
        const compiled = this.tsconfigs
            .above(folder)
            .flatMap(({ outDirs, rootDir }) => outDirs
            .filter((outDir) => outDir !== folder && (0,core_paths/* isWithin */.UO)(outDir, path))
            .flatMap((outDir) => [rootDir ?? folder, (0,core_paths/* inFolder */._z)(folder, 'src')].map((root) => (0,core_paths/* inFolder */._z)(root, (0,core_paths/* relativePath */.iZ)(outDir, (0,core_paths/* inFolder */._z)(folder, inPackage))))));
        const rest = inPackage.replace(OUTPUT_FOLDERS, '');
        const usual = (rest === inPackage ? ['src'] : ['src', 'source', 'lib', '']).map((root) => (0,core_paths/* inFolder */._z)((0,core_paths/* inFolder */._z)(folder, root), rest));
        const stems = [...compiled, ...usual].map((source) => source.replace(/\.[cm]?[jt]s$/, ''));
        return {
            manifest,
            sources: (0,collections/* unique */.Am)(stems).filter((stem) => stem !== (0,core_paths/* withoutExtension */.wj)(path)),
            certain: compiled.length > 0 || rest !== inPackage,
        };
    }
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/subpaths.js

/**
 * The targets of a map with `*` patterns, as `exports`, `imports` and tsconfig's `paths` have. Which conditions
 * hold depends on the tool, and a tool may fall back from one pattern to the next, so all targets count.
 */
function mapTargets(map, request) {
    if (Object.hasOwn(map, request))
        return (0,json/* stringsIn */.QQ)(map[request]);
    return Object.entries(map).flatMap(([key, targets]) => {
        const [prefix = '', suffix] = key.split('*');
        if (!request.startsWith(prefix))
            return [];
        if (suffix === undefined)
            return key.endsWith('/') ? (0,json/* stringsIn */.QQ)(targets).map((target) => target + request.slice(key.length)) : [];
        if (request.length < prefix.length + suffix.length || !request.endsWith(suffix))
            return [];
        const matched = request.slice(prefix.length, request.length - suffix.length);
        return (0,json/* stringsIn */.QQ)(targets).map((target) => target.replaceAll('*', () => matched));
    });
}
/** `@scope/name/sub` as its package's name and the rest. */
function splitSpecifier(specifier) {
    const segments = specifier.split('/');
    const count = specifier.startsWith('@') ? 2 : 1;
    return { name: segments.slice(0, count).join('/'), subpath: segments.slice(count).join('/') };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/outside.js






const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i;
const RUNNER_PACKAGES = ['vitest', 'jest', '@jest/globals', 'mocha', '@playwright/test'];
function isPlatformModule(specifier) {
    return (/^(node|bun|npm|jsr|https?|data|cloudflare|sass):/.test(specifier) || specifier === 'bun' || (0,external_node_module_.isBuiltin)(specifier));
}
/** Tells an installed package from an alias that no config revealed. */
function outsidePackageTest(tree, workspace) {
    const lockText = (0,collections/* once */.Oo)(() => Object.keys(LOCKFILES)
        .flatMap((name) => tree.named(name))
        .filter((path) => tree.isFile(path))
        .map((path) => tree.text(path))
        .join('\n'));
    const ownNames = (0,collections/* once */.Oo)(() => new Set(tree.paths.flatMap((path) => [...path.split('/'), (0,core_paths/* withoutExtension */.wj)((0,core_paths/* nameOf */.Vb)(path))])));
    const locked = new Map();
    return (specifier) => {
        const { name } = splitSpecifier(specifier);
        if (!PACKAGE_NAME.test(name))
            return false;
        if (RUNNER_PACKAGES.includes(name) || workspace.declares(name) || workspace.declares(`@types/${name}`))
            return true;
        if ((0,collections/* ensure */.D8)(locked, name, () => new RegExp(`(node_modules/|^\\s*["'/]?)${(0,core_text/* escapeRegExp */.Nt)(name)}["@]`, 'm').test(lockText())))
            return true;
        // With no lockfile to ask, a name that nothing in the repository bears is not the repository's.
        return (lockText() === '' &&
            !specifier
                .replace(/^@/, '')
                .split('/')
                .some((segment) => ownNames().has(segment)));
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/resolver.js









const DEEPEST_REWRITE = 4;
function emptyResolution() {
    return { status: 'unresolved', files: [], manifests: [], builds: [] };
}
function settle(found) {
    if (found.files.length > 1)
        found.files = (0,collections/* unique */.Am)(found.files);
    if (found.files.length + found.builds.length > 0)
        found.status = 'found';
    return found;
}
/** Finds every file that a specifier may mean to Node, TypeScript, a bundler or a test runner. */
class Resolver {
    layout;
    aliases;
    extraEntries;
    /** The aliases that some import has gone through. */
    usedAliases = new Set();
    known = new Map();
    /** `extraEntries` are files that aliases which could not be read may put in a package's place. */
    constructor(layout, aliases = [], extraEntries = new Map()) {
        this.layout = layout;
        this.aliases = aliases;
        this.extraEntries = extraEntries;
    }
    resolve(importer, specifier, style = false) {
        const folder = (0,core_paths/* folderOf */.yS)(importer);
        const inThisFolder = (0,collections/* ensure */.D8)(this.known, folder, () => new Map());
        return (0,collections/* ensure */.D8)(inThisFolder, style ? `\0${specifier}` : specifier, () => {
            const found = emptyResolution();
            // Bundlers allow `loader!./file?query`.
            const plain = /[?!#]/.test(specifier) ? specifier.replace(/^.*!/, '').replace(/(?<=.)[?#].*$/, '') : specifier;
            for (const form of plain === specifier ? [plain] : [plain, specifier]) {
                if (style && !(0,path_text/* isRelative */.n3)(form))
                    this.addPath(found, (0,core_paths/* joinPath */.uJ)(folder, form), true);
                this.addSpecifier(found, folder, style ? form.replace(/^~(?=[\w@])/, '') : form, style, 0);
            }
            return settle(found);
        });
    }
    /** A module by its path from the root. */
    resolvePath(path) {
        const found = emptyResolution();
        this.addPath(found, path, false);
        return settle(found);
    }
    /** The places that aliases and tsconfig map a bare specifier to, whether or not files are there. */
    mappedPaths(importer, specifier) {
        const folder = (0,core_paths/* folderOf */.yS)(importer);
        const mapped = this.layout.tsconfigs.above(folder).flatMap((config) => config.candidates(specifier));
        const manifest = this.layout.workspace.nearest(folder);
        const imports = mapTargets((0,json/* fieldsOf */.Pf)(manifest?.fields?.['imports']), specifier).flatMap((target) => (0,core_paths/* joinPath */.uJ)(manifest?.folder ?? '', target) ?? []);
        const aliased = rewrites(this.aliases, folder, specifier, mapped.length > 0).flatMap(({ alias, text }) => this.aliasPaths(alias, text, folder));
        return [...mapped, ...imports, ...aliased];
    }
    aliasPaths({ root }, text, folder) {
        const starts = text.startsWith(path_text/* ROOT */.Dl) ? [''] : (0,path_text/* isRelative */.n3)(text) ? [folder, root] : [root];
        return starts.flatMap((start) => (0,core_paths/* joinPath */.uJ)(start, text.replace(path_text/* ROOT */.Dl, '').replace(path_text/* CWD */.lu, '')) ?? []);
    }
    addSpecifier(found, folder, specifier, style, depth) {
        const { tsconfigs, workspace } = this.layout;
        const relative = (0,path_text/* isRelative */.n3)(specifier);
        const before = found.files.length;
        if (relative)
            this.addRelative(found, folder, specifier, style);
        else if (specifier.startsWith(path_text/* ROOT */.Dl))
            this.addPath(found, (0,core_paths/* joinPath */.uJ)('', specifier.slice(1)), style);
        else if (specifier.startsWith('/')) {
            for (const root of [...workspace.above(folder).map((manifest) => manifest.folder), '']) {
                for (const start of [root, (0,core_paths/* inFolder */._z)(root, 'public')])
                    this.addPath(found, (0,core_paths/* joinPath */.uJ)(start, specifier), style);
            }
        }
        else {
            for (const config of tsconfigs.above(folder))
                for (const path of config.candidates(specifier))
                    this.addPath(found, path, style);
        }
        if (depth === 0 && this.aliases.length > 0) {
            for (const { alias, text } of rewrites(this.aliases, folder, specifier, found.files.length > before)) {
                this.usedAliases.add(alias);
                for (const path of this.aliasPaths(alias, text, folder))
                    this.addPath(found, path, style);
                if (/^[\w@\uE004]/.test(text))
                    this.addSpecifier(found, folder, text.replace(path_text/* MODULE */.L7, ''), style, depth + 1);
            }
        }
        if (specifier.startsWith('#'))
            this.addPrivate(found, folder, specifier, style, depth);
        else if (!relative)
            this.addPackage(found, folder, specifier, style);
    }
    addRelative(found, folder, specifier, style) {
        const path = (0,core_paths/* joinPath */.uJ)(folder, specifier);
        if (path === undefined)
            return;
        if (/(^|\/)node_modules\//.test(path) && !this.layout.tree.has(path)) {
            return this.addPackage(found, folder, path.replace(/^.*node_modules\//, ''), style);
        }
        // A trailing slash or dot means the folder, even beside a file of the same name.
        if (/(^|\/)\.{0,2}$/.test(specifier))
            this.addPath(found, (0,core_paths/* inFolder */._z)(path, 'index'), style);
        this.addPath(found, path, style);
        for (const { rootDirs } of this.layout.tsconfigs.above(folder)) {
            const home = rootDirs.find((root) => (0,core_paths/* isWithin */.UO)(root, path));
            if (home !== undefined)
                for (const root of rootDirs)
                    this.addPath(found, (0,core_paths/* inFolder */._z)(root, (0,core_paths/* relativePath */.iZ)(home, path)), style);
        }
    }
    /** False when neither a file nor a source for it was found. */
    addPath(found, path, style, isEntry = false) {
        if (path === undefined)
            return false;
        const { finder, workspace } = this.layout;
        const files = finder.find(path, style);
        found.files.push(...files);
        const manifest = workspace.at(path);
        if (manifest && !isEntry)
            this.addEntries(found, manifest, '', style);
        // Output that is committed may be built afresh before the tests, so its source counts as well.
        const mayBeOutput = files.length === 0 || /(^|\/)(dist|lib|build|out)\//.test(path);
        const output = mayBeOutput && !manifest ? finder.outputAt(path) : undefined;
        if (!output || (!output.certain && !isEntry))
            return files.length > 0;
        const sources = output.sources
            .flatMap((source) => finder.find(source, style))
            .filter((source) => !files.includes(source));
        const isBundle = files.length === 0 ? !isEntry : /(^|\/)dist\//.test(path);
        found.files.push(...sources);
        if (sources.length > 0 || isBundle)
            found.builds.push({ manifest: output.manifest, whole: sources.length === 0 });
        return files.length + sources.length > 0;
    }
    addPrivate(found, folder, specifier, style, depth) {
        const manifest = this.layout.workspace.nearest(folder);
        if (!manifest || depth > DEEPEST_REWRITE)
            return;
        for (const target of mapTargets((0,json/* fieldsOf */.Pf)(manifest.fields?.['imports']), specifier)) {
            if ((0,path_text/* isRelative */.n3)(target))
                this.addPath(found, (0,core_paths/* joinPath */.uJ)(manifest.folder, target), style);
            else
                this.addSpecifier(found, manifest.folder, target, style, depth + 1);
        }
    }
    addPackage(found, folder, specifier, style) {
        const { name, subpath } = splitSpecifier(specifier);
        const manifests = this.layout.workspace.packagesNamed(name, folder);
        for (const manifest of manifests)
            this.addEntries(found, manifest, subpath, style);
        if (isPlatformModule(specifier) ||
            (manifests.length === 0 && found.files.length === 0 && this.layout.isOutsidePackage(specifier)))
            found.status = 'outside';
    }
    addEntries(found, manifest, subpath, style) {
        found.manifests.push(manifest.path);
        found.files.push(...(this.extraEntries.get(manifest) ?? []));
        const isMapped = found.files.some((file) => (0,core_paths/* isWithin */.UO)(manifest.folder, file) && !(0,javascript_files/* isDeclarationFile */.BA)(file));
        const builds = found.builds.length;
        const exports = manifest.fields?.['exports'];
        const hasSubpaths = Object.keys((0,json/* fieldsOf */.Pf)(exports)).some((key) => key.startsWith('.'));
        const exported = mapTargets(hasSubpaths ? (0,json/* fieldsOf */.Pf)(exports) : { '.': exports }, subpath ? `./${subpath}` : '.');
        const declared = [...exported, ...(subpath ? [] : entryFields(manifest))];
        const hasCode = declared.some((target) => !(0,javascript_files/* isDeclarationFile */.BA)(target));
        const targets = [...declared, ...(hasCode ? [] : [subpath || 'index'])];
        const missing = targets.filter((target) => !this.addPath(found, (0,core_paths/* joinPath */.uJ)(manifest.folder, target), style, true) && !(0,javascript_files/* isDeclarationFile */.BA)(target));
        // The `browser` map swaps files inside the package.
        const swaps = (0,json/* fieldsOf */.Pf)(manifest.fields?.['browser']);
        for (const swap of (0,json/* stringsIn */.QQ)(swaps).filter(path_text/* isRelative */.n3))
            this.addPath(found, (0,core_paths/* joinPath */.uJ)(manifest.folder, swap), style, true);
        // An alias or a tsconfig path into the package says which source the missing output stands for.
        if (isMapped)
            found.builds.length = builds;
        else if (missing.length > 0)
            found.builds.push({ manifest, whole: true });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/places.js
// From a path text to the repository's files that it may mean.





/** The folders that the process may have been started in when `path` runs. */
function workingFolders({ facts, resolver }, path) {
    const { workspace } = resolver.layout;
    // Product code runs under the tests of any package.
    const manifests = facts.isTestSide(path) ? workspace.above((0,core_paths/* folderOf */.yS)(path)) : workspace.manifests;
    return (0,collections/* unique */.Am)([...manifests.map(({ folder }) => folder), '']);
}
/** Repository paths, which may hold unknown parts. None for a place outside of the repository. */
function placesOf(linker, path, text) {
    if (text.startsWith(path_text/* ANY */.x4))
        return [text];
    if (text.startsWith(path_text/* ELSEWHERE */.pB) || /^(\/|[a-z]+:)/i.test(text))
        return [];
    const folders = text.startsWith(path_text/* ROOT */.Dl) ? [''] : workingFolders(linker, path);
    return folders.flatMap((folder) => (0,core_paths/* joinPath */.uJ)(folder, text.replace(path_text/* ROOT */.Dl, '').replace(path_text/* CWD */.lu, '')) ?? []);
}
function fixedFolderOf(pattern) {
    return (0,core_paths/* folderOf */.yS)(pattern.slice(0, pattern.indexOf(path_text/* ANY */.x4) + 1));
}
/** Whether a folder is all of the package that holds `path`, or more. Pointing at it narrows nothing. */
function isWholeProject({ resolver }, path, folder) {
    const { workspace } = resolver.layout;
    const own = workspace
        .above((0,core_paths/* folderOf */.yS)(path))
        .find((manifest) => manifest.name !== undefined || Object.keys(manifest.scripts).length > 0);
    return (0,core_paths/* isWithin */.UO)(folder, own?.folder ?? '');
}
function patternTest(pattern, use) {
    const source = (text) => (0,core_text/* escapeRegExp */.Nt)(text).replaceAll(`${path_text/* ANY */.x4}/`, '(?:.*/)?').replaceAll(path_text/* ANY */.x4, '.*');
    if (use === 'read')
        return new RegExp(`^${source(pattern)}$`, 's');
    // A module may be named without its extension, by its folder, or by its compiled name; a folder holds its files.
    const stem = pattern.replace(/\.[cm]?jsx?$/, '');
    return new RegExp(`^${source(stem)}${stem === pattern ? '(\\.\\w+|/.*)?' : '\\.[cm]?[jt]sx?'}$`, 's');
}
/** A node for the files that a pattern matches, or undefined when there are none. */
function matchingFiles({ facts, resolver }, pattern, use, guess) {
    const { tree } = resolver.layout;
    const written = fixedFolderOf(pattern);
    const { path: folder, links } = tree.follow(written);
    if (!tree.isFolder(folder) && !tree.has(folder))
        return undefined;
    const shown = (0,path_text/* showText */.h$)(pattern);
    return facts.group(`js-${use}${guess ? '-guess' : ''}/${shown}`, shown, (id) => {
        const test = patternTest(folder + pattern.slice(written.length), use);
        const wantsProse = use !== 'load' || !guess || pattern.endsWith('.md');
        // What lies behind a link or in a submodule may match, whatever the link's own name.
        const matches = tree
            .filesUnder(folder)
            .filter((path) => (test.test(path) || !tree.isFile(path)) && !(0,javascript_files/* isInstalled */.j$)(path) && (wantsProse || !path.endsWith('.md')));
        for (const to of [...links, ...(tree.has(folder) ? [folder] : matches)]) {
            // A test that lists its own folder sees the other tests' bytes, but does not run them.
            const direct = (0,javascript_files/* isTestLike */.en)(to) && !(0,javascript_files/* isTestLike */.en)(pattern) && use !== 'load' ? true : undefined;
            facts.depend(id, { to, kind: 'includes', direct }, { guess: guess || !tree.isFile(to), passive: use !== 'load' || (0,javascript_files/* isTestLike */.en)(to) });
        }
    });
}
/** Paths whose coming or going changes what a listing of `folder` shows. */
function listingChanges({ comparison: { head, base, differences } }, folder, deep) {
    const isThere = (tree, path) => tree.has(path) || tree.isFolder(path);
    return differences
        .filter(({ path, status }) => status !== 'modified' && (0,core_paths/* isWithin */.UO)(folder, path))
        .map(({ path }) => path)
        .filter((path) => {
        const end = path.indexOf('/', folder.length + 1);
        const child = end < 0 ? path : path.slice(0, end);
        return deep || isThere(head, child) !== isThere(base(), child);
    });
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/aliases.js








/** The files that an alias's target may be. */
function targetFiles({ tree, finder }, text, root) {
    const place = text.startsWith(path_text/* MODULE */.L7) ? undefined : placeText(text.replace(/\$\d/g, path_text/* ANY */.x4), root);
    if (place === undefined)
        return [];
    if ((0,path_text/* isExact */.u0)(place))
        return finder.find(place);
    const pattern = new RegExp(`^${(0,core_text/* escapeRegExp */.Nt)(place).replaceAll(path_text/* ANY */.x4, '.*')}(\\.\\w+|/index\\.\\w+)?$`);
    return tree.filesUnder(fixedFolderOf(place)).filter((path) => pattern.test(path));
}
function nodePathAliases({ invocation: { env, folder } }) {
    return (env['NODE_PATH']?.split(':') ?? [])
        .flatMap((entry) => placeText(entry, folder) ?? [])
        .map((place) => searchPath(folder, place));
}
/** SvelteKit keeps its aliases in a generated tsconfig, which is never committed. */
function svelteKitAliases({ folder, dependencies }) {
    const apply = (specifier) => /^\$lib(\/|$)/.test(specifier)
        ? (0,path_text/* rooted */.CK)((0,core_paths/* inFolder */._z)(folder, `src/${specifier.slice(1)}`))
        : /^\$(app|env)\//.test(specifier)
            ? '@sveltejs/kit'
            : undefined;
    return dependencies.has('@sveltejs/kit') ? [{ root: folder, apply }] : [];
}
/**
 * A resolver that knows the runners' aliases. Where only an alias's target could be read, a target in a workspace
 * package is taken to stand for that package. Any other could stand for anything, and is returned as a stub.
 */
function aliasedResolver(layout, runners) {
    const projects = runners.flatMap((runner) => runner.projects);
    const entries = new Map();
    const stubs = new Map();
    for (const project of projects) {
        for (const file of project.strayTargets.flatMap((text) => targetFiles(layout, text, project.root))) {
            const manifest = layout.workspace.nearest((0,core_paths/* folderOf */.yS)(file));
            if (manifest && layout.workspace.roots.has(manifest) && manifest.folder !== project.root)
                (0,collections/* append */.BC)(entries, manifest, file);
            else
                (0,collections/* append */.BC)(stubs, project, file);
        }
    }
    return {
        resolver: new Resolver(layout, [
            ...projects.flatMap(({ aliases }) => aliases),
            ...runners.flatMap(nodePathAliases),
            ...layout.workspace.manifests.flatMap(svelteKitAliases),
        ], entries),
        stubs,
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/linker.js





const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;
const BUILD_SCRIPTS = /^((post)?build(:.*)?|compile|bundle|prepare|prepack|generate|codegen)$/;
/**
 * Gives a node the files that commands name, such as the script in `node scripts/build.js`, and those that a
 * shell script among them names in turn. Returns the folders that they name.
 */
function linkCommands(linker, id, commands, folder) {
    const { tree, workspace } = linker.resolver.layout;
    const wordsOf = (list) => list.flatMap(({ words, env }) => [...words, ...Object.values(env).flatMap((value) => value.split(' '))]);
    const words = new Set(wordsOf(commands));
    const folders = [];
    for (const word of words) {
        const path = placeText(word.replace(/^-[\w.-]*=/, ''), folder);
        if (path !== undefined && tree.isFolder(path))
            folders.push(path);
        const isFile = path !== undefined && !tree.isFolder(path) && /[./]/.test(word) && !word.endsWith('.md');
        const named = isFile ? [path] : workspace.binsNamed(word);
        for (const to of named.flatMap((place) => linker.resolver.resolvePath(place).files)) {
            linker.facts.depend(id, { to, kind: 'runs' }, { guess: !(0,javascript_files/* isScanned */.zq)(to), passive: true });
            if (!/\.(ba)?sh$/.test(to) || !tree.isFile(to))
                continue;
            for (const inner of wordsOf(tree.text(to).split('\n').flatMap(shell/* commandsOf */.Kf)))
                words.add(inner);
        }
    }
    return folders;
}
/** What a package's build output depends on besides its sources. */
function buildSetup(linker, manifest) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    return facts.group(`js-build/${manifest.folder}`, `the build of ${manifest.name ?? manifest.path}`, (id) => {
        for (const builder of workspace.above(manifest.folder)) {
            const scripts = Object.keys(builder.scripts).filter((name) => BUILD_SCRIPTS.test(name));
            linkCommands(linker, id, scripts.flatMap((name) => expandScript(name, builder)), builder.folder);
            const configs = tree
                .filesIn(builder.folder)
                .filter((path) => (0,javascript_files/* isToolConfig */.vp)(path) && BUNDLER_CONFIG.test((0,core_paths/* nameOf */.Vb)(path)));
            for (const to of configs)
                facts.depend(id, { to, kind: 'is set up by' }, { passive: true });
        }
    });
}
/** Every product file of a package, for when it is not known which of them are meant. */
function wholePackage({ facts, resolver }, manifest) {
    const { tree, workspace } = resolver.layout;
    return facts.group(`js-package/${manifest.folder}`, `the package ${manifest.name ?? manifest.path}`, (id) => {
        facts.depend(id, { to: manifest.path, kind: 'includes' }, { guess: true });
        for (const to of tree.filesUnder(manifest.folder)) {
            const inner = workspace.nearest((0,core_paths/* folderOf */.yS)(to));
            const isOwn = inner === undefined || !workspace.roots.has(inner) || (0,core_paths/* isWithin */.UO)(inner.folder, manifest.folder);
            if (!isOwn || (0,javascript_files/* isInstalled */.j$)(to) || to.endsWith('.md') || facts.isTestSide(to.slice(manifest.folder.length)))
                continue;
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: facts.isTestSide(to) || (0,javascript_files/* isToolConfig */.vp)(to) });
        }
    });
}
function linkResolution(linker, from, found, link, traits) {
    const { facts } = linker;
    const { kind, line, phase, direct } = link;
    const { tree } = linker.resolver.layout;
    for (const to of found.files) {
        // With no code beside it, a declaration file may still give constants that are compiled in.
        const isTypesOnly = (0,javascript_files/* isDeclarationFile */.BA)(to) && phase === undefined && !found.files.every(javascript_files/* isDeclarationFile */.BA);
        // Of a link on the way only its own target matters, not all that lies behind it.
        const isLink = tree.entry(to)?.kind === 'symlink';
        facts.depend(from, { to, kind, line, phase: isTypesOnly ? 'static' : phase, direct: isLink || direct }, traits);
    }
    for (const to of found.manifests)
        facts.depend(from, { to, ...link }, { guess: true });
    for (const { manifest, whole } of found.builds) {
        facts.depend(from, { to: buildSetup(linker, manifest), ...link }, traits);
        if (whole)
            facts.depend(from, { to: wholePackage(linker, manifest), ...link }, traits);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/runners.js
// What a runner's tests depend on besides their imports: its config, setup files and automatic mocks.











const INSTALL_SCRIPTS = ['install', 'postinstall', 'prepare'];
/** A setup entry is a path from the project's root, or else a package. */
function setupModules(resolver, { root, setup }) {
    return setup.map((text) => {
        const place = text.startsWith(path_text/* MODULE */.L7) ? undefined : placeText(text, root);
        const asPath = place === undefined ? undefined : resolver.resolve('', (0,path_text/* rooted */.CK)(place));
        return asPath?.status === 'found'
            ? asPath
            : resolver.resolve((0,core_paths/* inFolder */._z)(root, 'package.json'), text.replace(path_text/* MODULE */.L7, ''));
    });
}
/** For each config file and its helpers, the places that it names without its tests depending on them. */
function harmlessPlaces(runners) {
    const places = new Map();
    for (const { invocation, projects, configs, helpers } of runners) {
        const named = projects.flatMap(({ settings, root, setup }) => [
            root,
            // These are tied to their own project, not to the config that all projects share.
            ...setup.flatMap((text) => placeText(text, root) ?? []),
            ...textsByKeys(settings, invocation.tool.harmlessKeys).under.flatMap((text) => [root, invocation.folder].flatMap((folder) => placeText(text, folder) ?? [])),
        ]);
        for (const path of [...configs, ...helpers]) {
            const harmless = (0,collections/* ensure */.D8)(places, path, () => new Set());
            for (const place of named)
                harmless.add(place);
        }
    }
    return places;
}
/** The `__mocks__` files under `root`: all, or those that stand for a package and so apply unasked. */
function automaticMocks({ resolver }, root, which) {
    const { tree, finder, workspace } = resolver.layout;
    if (!which)
        return [];
    const isForPackage = (stem) => workspace.declares(splitSpecifier(stem.replace(/^.*__mocks__\//, '')).name) ||
        finder.find(stem.replace(/(^|\/)__mocks__\//, '$1')).length === 0;
    return tree.paths.filter((path) => path.includes('__mocks__/') &&
        (0,core_paths/* isWithin */.UO)(root, path) &&
        (0,javascript_files/* isScript */.Kh)(path) &&
        (which === 'all' || isForPackage((0,core_paths/* withoutExtension */.wj)(path))));
}
function linkProject(linker, id, runner, project, stubs) {
    const { facts, resolver } = linker;
    const { layout } = resolver;
    const { tool, folder } = runner.invocation;
    const use = (paths, kind, guess = false) => paths.forEach((to) => facts.depend(id, { to, kind }, { guess }));
    for (const found of setupModules(resolver, project))
        linkResolution(linker, id, found, { kind: 'loads' });
    use(filesMatching(layout.tree, project.triggers ?? []), 'reruns for');
    use([...automaticMocks(linker, project.root, project.automocks), ...stubs], 'may substitute');
    // An alias that no import of the repository goes through is there for an installed package's imports.
    const unused = project.aliases
        .filter((alias) => !resolver.usedAliases.has(alias))
        .flatMap(({ target }) => (target === undefined ? [] : targetFiles(layout, target, project.root)));
    use(unused.filter((path) => facts.isTestSide(path) || /mock|stub|shim|fake|empty|noop/i.test(path)), 'may substitute');
    const named = textsByKeys(project.settings, tool.harmlessKeys)
        .others.filter(path_text/* isExact */.u0)
        .flatMap((text) => placeText(text, project.root, folder) ?? []);
    const withExtended = (path) => path.endsWith('.json') ? layout.tsconfigs.configAt(path).files : [path];
    use(named.filter((path) => layout.tree.has(path)).flatMap(withExtended), 'names', true);
    if (project.unreadable.length === 0)
        return;
    const [path = (0,core_paths/* inFolder */._z)(folder, 'package.json')] = runner.configs;
    facts.markTestSide(path);
    facts.depend(id, { to: path, kind: 'is set up by' }, { guess: true });
    facts.boundaries.push({
        path,
        kind: 'runner-config',
        reach: 'code',
        detail: `sets ${(0,words/* listOf */.c3)(project.unreadable)} in a way that cannot be read without running it`,
    });
}
/** Links every runner. Call it after all imports are linked. */
function linkRunners(linker, runners, stubs) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    const byTest = new Map();
    const all = runners.flatMap((runner, index) => {
        const { tool, folder, before, args, env } = runner.invocation;
        const label = `the ${tool.name} setup${folder && ` in ${folder}`}`;
        const shared = facts.group(`js-runner/${index}`, `the start of ${tool.name}`, (id) => {
            for (const to of runner.candidates.filter((path) => tree.has(path)))
                facts.depend(id, { to, kind: 'was set up by' });
            const options = args.flags
                .filter(({ name }) => !/^--(spec|exclude|ignore)$/.test(name))
                .flatMap(({ words }) => words);
            linkCommands(linker, id, [...before, { env, words: options }], folder);
            for (const manifest of workspace.above(folder)) {
                facts.depend(id, { to: manifest.path, kind: 'is started by' }, { guess: true });
                linkCommands(linker, id, INSTALL_SCRIPTS.flatMap((name) => expandScript(name, manifest)), manifest.folder);
            }
        });
        const roots = runner.projects.map(({ root }) => root);
        return runner.projects.map((project, position) => {
            const node = facts.group(`js-runner/${index}/${position}`, label, (id) => {
                facts.depend(id, { to: shared, kind: 'shares' });
                // The config of another project's own folder does not reach this one.
                const isForeign = (path) => path !== runner.configs[0] && roots.includes((0,core_paths/* folderOf */.yS)(path)) && !(0,core_paths/* isWithin */.UO)((0,core_paths/* folderOf */.yS)(path), project.root);
                for (const to of runner.configs.filter((path) => !isForeign(path)))
                    facts.depend(id, { to, kind: 'is set up by' }, { guess: to.endsWith('package.json') });
                linkProject(linker, id, runner, project, stubs.get(project) ?? []);
            });
            const linked = { node, runner, project };
            for (const test of project.tests)
                (0,collections/* append */.BC)(byTest, test, linked);
            return linked;
        });
    });
    return { all, byTest };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/checks.js
// Ties the catalog's checks to the runners that run them and to their snapshots.







const SETUP_NAME = /setup|teardown|bootstrap/i;
function snapshotsOf(tree, test) {
    const [folder, name] = [(0,core_paths/* folderOf */.yS)(test), (0,core_paths/* nameOf */.Vb)(test)];
    const files = [(0,core_paths/* inFolder */._z)(folder, `__snapshots__/${name}.snap`), `${test}.snap`, `${test}.snapshot`].filter((path) => tree.has(path));
    const folders = [
        `${test}-snapshots`,
        (0,core_paths/* inFolder */._z)(folder, `__screenshots__/${name}`),
        (0,core_paths/* inFolder */._z)(folder, '__image_snapshots__'),
    ];
    return [...files, ...folders.filter((path) => tree.isFolder(path)).flatMap((path) => tree.filesUnder(path))];
}
function projectsOf(file, { runners }, projects) {
    const owners = projects.byTest.get(file) ?? [];
    const started = owners.filter(({ runner }) => runners.includes(runner));
    if (started.length > 0)
        return started;
    // The command starts a runner that would not pick the file by itself, or does not show which runner it starts.
    const around = projects.all.filter(({ runner, project }) => runners.length > 0 ? runners.includes(runner) : owners.length === 0 && (0,core_paths/* isWithin */.UO)(project.root, file));
    return (0,collections/* unique */.Am)([...owners, ...around]);
}
/** For a command that hides its runner: the files that such a runner may load as setup, going by their names. */
function possibleSetup({ facts, sources }, folder) {
    return facts.group(`js-possible-setup/${folder}`, 'possible setup files', (id) => {
        for (const to of sources.keys()) {
            if ((0,core_paths/* isWithin */.UO)(folder, to) && SETUP_NAME.test((0,core_paths/* nameOf */.Vb)(to)) && !(0,javascript_files/* isTestLike */.en)(to))
                facts.depend(id, { to, kind: 'includes' });
        }
    });
}
/** The files that a command names. For a package's own check, also the folders outside it that it or tsconfig names. */
function commandNode(linker, { check, unit }, { commands, folder }) {
    const { facts, resolver } = linker;
    const home = unit?.package?.folder;
    return facts.group(`js-command/${check.suite}/${home ?? folder}`, `the command of ${check.suite}`, (id) => {
        const folders = linkCommands(linker, id, commands, folder);
        if (home === undefined)
            return;
        const included = resolver.layout.tsconfigs.at(home).flatMap(({ roots, references }) => [...roots, ...references]);
        const globs = [...folders.map(core_glob/* escapeGlob */.yk), ...included].filter((glob) => glob !== '' && !(0,core_paths/* isWithin */.UO)(home, glob));
        if (globs.length === 0)
            return;
        facts.depend(id, { to: facts.area(`js-outside/${check.id}`, (0,words/* listOf */.c3)(globs), globs, { guess: true }), kind: 'names' }, { passive: true });
    });
}
/** What a test file's check depends on beside its imports. */
function fileNodes(linker, { check }, file, runUnder, command) {
    const { facts, resolver } = linker;
    const { tree } = resolver.layout;
    const roots = (0,collections/* unique */.Am)(runUnder.map(({ project }) => project.root));
    const nodes = runUnder.map(({ node }) => node);
    if (check.type === 'typecheck') {
        // An error in any file of the TypeScript project fails a run of type tests.
        const globsOf = (root) => javascript_files/* SCRIPT_EXTENSIONS */.VM.map((extension) => (0,core_glob/* globIn */.wh)(root, `**/*${extension}`));
        return [
            ...nodes,
            ...roots.map((root) => facts.area(`js-types/${root}`, 'the TypeScript project', globsOf(root), { guess: true })),
        ];
    }
    if (check.phase === 'static')
        return nodes;
    const mocksAll = runUnder.some(({ project }) => project.automocks) && tree.bytes(file).includes('enableAutomock');
    return [
        ...nodes,
        ...snapshotsOf(tree, file),
        ...(mocksAll ? roots.flatMap((root) => automaticMocks(linker, root, 'all')) : []),
        ...(command.runners.length === 0 ? [possibleSetup(linker, command.folder)] : []),
    ];
}
function checks_linkChecks(linker, entries, projects, providerId) {
    const { facts, sources, resolver, comparison } = linker;
    const { tree } = resolver.layout;
    for (const [entry, command] of entries) {
        const { check, file } = entry;
        const use = (to) => void check.uses.push(facts.target({ to, kind: 'uses' }));
        use(commandNode(linker, entry, command));
        if (file === undefined) {
            for (const { node, runner } of projects.all)
                if (command.runners.includes(runner))
                    use(node);
        }
        else if (sources.has(tree.follow(file).path)) {
            entry.providers.add(providerId);
            const runUnder = check.type === 'lint' && command.runners.length === 0 ? [] : projectsOf(file, command, projects);
            fileNodes(linker, entry, file, runUnder, command).forEach(use);
            if (runUnder.length > 0 && !runUnder.some(({ project }) => project.checksTypes))
                check.phase ??= 'runtime';
        }
    }
    // A test's snapshots go with it.
    for (const { path, status } of comparison.differences) {
        if (status === 'deleted' && sources.has(path))
            for (const to of snapshotsOf(tree, path))
                facts.depend(path, { to, kind: 'compares with' });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/effects.js
// Narrows each effect to the files that it can reach, or else reports it as a boundary.








/** Programs that go on to run the repository's code, or to read it as a project. */
const effects_LAUNCHERS = /^((ba|z|da)?sh|cmd|pwsh|powershell|npm|npx|pnpm|pnpx|yarn|corepack|bunx?|deno|make|just|python[\d.]*|ruby|perl|go|cargo|java|docker(-compose)?|sudo|xargs|timeout|tsc|vite|vitest|jest|mocha|eslint|prettier|webpack|rollup|next|turbo|nx|ng|playwright)$/;
const VERBS = { load: 'loads', name: 'names', read: 'reads' };
/** The effects of one file. */
class EffectLinker {
    linker;
    path;
    isHarmless;
    line = 1;
    /** `isHarmless` picks out paths that the file names without depending on them, as a config names its aliases. */
    constructor(linker, path, isHarmless) {
        this.linker = linker;
        this.path = path;
        this.isHarmless = isHarmless;
    }
    link(effect) {
        this.line = effect.line;
        switch (effect.kind) {
            case 'opaque':
                return this.boundary(effect.boundary, effect.reach, effect.detail);
            case 'import':
                return this.import(effect.text);
            case 'program':
                return this.program(effect.text, effect.cwd);
            case 'run':
                return this.run(effect.text);
            case 'read':
                return this.read(effect.text);
            case 'probe':
                return this.probe(effect.text);
            default:
                return this.name(effect.text.includes('*') ? (0,path_text/* globText */.E1)(effect.text) : effect.text, effect.kind);
        }
    }
    edge(kind) {
        return { kind, line: this.line, phase: 'runtime' };
    }
    boundary(kind, reach, detail) {
        this.linker.facts.boundaries.push({ path: this.path, line: this.line, kind, reach, detail, phase: 'runtime' });
    }
    places(text) {
        return placesOf(this.linker, this.path, (0,path_text/* normalizeText */.fQ)(text));
    }
    /** False when the pattern says too little to narrow anything. */
    pattern(pattern, use, weak = false) {
        const { facts, resolver } = this.linker;
        const folder = fixedFolderOf(pattern);
        const isWide = isWholeProject(this.linker, this.path, folder);
        const known = pattern.slice(folder.length).replace(/[\uE000/]/g, '');
        // Anywhere at all, a load is only narrowed by a whole file name.
        if (isWide && (known === '' || (use === 'load' && pattern.startsWith(path_text/* ANY */.x4) && !/\/[^\uE000]+$/.test(pattern))))
            return false;
        const to = matchingFiles(this.linker, pattern, use, weak || isWide);
        const output = to === undefined ? resolver.layout.finder.outputAt((0,core_paths/* inFolder */._z)(folder, 'any')) : undefined;
        if (to !== undefined)
            facts.depend(this.path, { to, ...this.edge(VERBS[use]) });
        else if (output?.certain)
            facts.depend(this.path, { to: wholePackage(this.linker, output.manifest), ...this.edge(VERBS[use]) }, { passive: use !== 'load' });
        return true;
    }
    /** False when nothing was found. */
    module(specifier, use) {
        const found = this.linker.resolver.resolve(this.path, specifier);
        linkResolution(this.linker, this.path, found, this.edge(VERBS[use]), { passive: use === 'read' });
        return found.status !== 'unresolved';
    }
    import(text) {
        if ((0,path_text/* isAnchored */.rf)(text) || text.startsWith('file:'))
            return this.run(text);
        if ((0,path_text/* isExact */.u0)(text)) {
            if (!this.module(text, 'load'))
                this.boundary('unresolved-import', 'code', `imports "${text}", which resolves to nothing`);
        }
        else if (!this.computedImport(text.replace(/\?.*$/s, '')))
            this.boundary('dynamic-import', 'code', 'imports a computed name');
    }
    computedImport(text) {
        const { facts, resolver } = this.linker;
        if ((0,path_text/* isExact */.u0)(text))
            return this.module(text, 'load');
        if (text.startsWith(path_text/* ANY */.x4) || text.startsWith('data:'))
            return this.pattern(text.startsWith(path_text/* ANY */.x4) ? text : path_text/* ANY */.x4, 'load');
        const places = (0,path_text/* isRelative */.n3)(text)
            ? this.places(`${(0,path_text/* rooted */.CK)((0,core_paths/* folderOf */.yS)(this.path))}/${text}`)
            : text.startsWith('/')
                ? this.places(path_text/* CWD */.lu + text)
                : resolver.mappedPaths(this.path, text);
        const { name } = splitSpecifier(text);
        const packages = /^[./]/.test(text)
            ? []
            : resolver.layout.workspace.packagesMatching(new RegExp(`^${(0,core_text/* escapeRegExp */.Nt)(name).replaceAll(path_text/* ANY */.x4, '.*')}$`));
        for (const manifest of packages)
            facts.depend(this.path, { to: wholePackage(this.linker, manifest), ...this.edge('loads') });
        const isOutside = /^(node|https?):/.test(text) ||
            ((0,path_text/* isExact */.u0)(name)
                ? resolver.layout.isOutsidePackage(name)
                : /^(@\w[\w.-]*\/)?[\w.-]*\uE000/.test(name) && !name.startsWith('.'));
        return (places.map((place) => this.pattern(place, 'load')).every(Boolean) &&
            (places.length + packages.length > 0 || isOutside));
    }
    run(text) {
        if (text.startsWith(path_text/* MODULE */.L7))
            return this.import(text.slice(1));
        if (text.startsWith(path_text/* ELSEWHERE */.pB))
            return this.boundary('eval', 'code', 'runs code from a temporary folder');
        const places = this.places(text.replace(/\?.*$/s, ''));
        const installed = places.map((place) => /node_modules\/(.+)$/.exec(place)?.[1]).find((rest) => rest !== undefined);
        if (installed !== undefined)
            return this.command(installed.startsWith('.bin/') ? installed.slice(5) : splitSpecifier(installed).name, true);
        const outcomes = places.map((place) => (0,path_text/* isExact */.u0)(place) ? this.module((0,path_text/* rooted */.CK)(place), 'load') : this.pattern(place, 'load'));
        const isNarrowed = (0,path_text/* isExact */.u0)(text) ? outcomes.length === 0 || outcomes.includes(true) : outcomes.every(Boolean);
        if (!isNarrowed)
            this.boundary('dynamic-import', 'code', (0,path_text/* isExact */.u0)(text) ? `runs ${(0,path_text/* showText */.h$)(text)}, which is not in the repository` : 'loads code from a computed path');
    }
    program(text, cwd) {
        if (!(0,path_text/* isExact */.u0)(text))
            return this.boundary('subprocess', 'code', 'starts a program whose name is computed');
        const isPath = (0,path_text/* isAnchored */.rf)(text) || (text.includes('/') && !text.startsWith('/'));
        if (!isPath)
            return this.command((0,shell/* programName */.kX)(text), false);
        const script = (0,path_text/* resolveText */.WY)([cwd, text]);
        const { sources, resolver } = this.linker;
        const files = this.places(script).flatMap((place) => resolver.layout.finder.find(place));
        this.run(script);
        if (files.some((file) => resolver.layout.tree.isFile(file) && !sources.has(file))) {
            this.boundary('subprocess', 'code', `runs ${(0,path_text/* showText */.h$)(text)}, which is not JavaScript`);
        }
    }
    command(name, isInstalled) {
        const { workspace } = this.linker.resolver.layout;
        const bins = workspace.binsNamed(name);
        for (const bin of bins)
            this.run((0,path_text/* rooted */.CK)(bin));
        if (bins.length === 0 && (isInstalled || effects_LAUNCHERS.test(name) || workspace.mayProvide(name))) {
            this.boundary('subprocess', 'code', `runs ${name}, which may load any file`);
        }
    }
    read(text) {
        if (text.startsWith(path_text/* MODULE */.L7))
            return void this.module(text.slice(1), 'read');
        const outcomes = this.places(text).map((place) => (0,path_text/* isExact */.u0)(place) ? this.file(place, 'read') : this.pattern(place, 'read'));
        if (!(0,path_text/* isExact */.u0)(text) && outcomes.includes(false))
            this.boundary('file-read', 'data', 'reads a file at a computed path');
    }
    /** A path that may be tracked, or be made by a build. False when it is neither. */
    file(place, use, guess = false) {
        const { tree } = this.linker.resolver.layout;
        const real = tree.follow(place).path;
        if (tree.isFolder(real))
            return false;
        const found = this.linker.resolver.resolvePath(place);
        // A plain read adds no extension, so `a.json` must not stand for `a`.
        const files = use === 'read' && found.builds.length === 0
            ? found.files.filter((file) => file === real || !tree.isFile(file))
            : found.files;
        linkResolution(this.linker, this.path, { ...found, files }, this.edge(VERBS[use]), {
            guess,
            passive: use === 'read' || files.some(isFixture),
        });
        return found.status === 'found';
    }
    probe(text) {
        const { tree } = this.linker.resolver.layout;
        if (text.startsWith(path_text/* MODULE */.L7))
            return;
        for (const place of this.places(text)) {
            const folder = (0,path_text/* isExact */.u0)(place) ? tree.follow(place).path : fixedFolderOf(place);
            if ((0,path_text/* isExact */.u0)(place) && !tree.isFolder(folder))
                this.file(place, 'read', true);
            // Wherever it looks, it can only see files come and go.
            const changes = listingChanges(this.linker, folder, !(0,path_text/* isExact */.u0)(place));
            for (const to of changes)
                this.linker.facts.depend(this.path, { to, ...this.edge('lists'), direct: true }, { guess: true });
        }
    }
    name(text, kind) {
        const { facts, resolver } = this.linker;
        if (text.startsWith(path_text/* MODULE */.L7)) {
            if ((0,path_text/* isExact */.u0)(text))
                this.module(text.slice(1), 'name');
            return;
        }
        const isTest = facts.isTestSide(this.path);
        const own = kind === 'hint' && !(0,path_text/* isAnchored */.rf)(text) ? (0,core_paths/* joinPath */.uJ)((0,core_paths/* folderOf */.yS)(this.path), text) : undefined;
        for (const place of this.places(text)
            .concat(own ?? [])
            .filter((candidate) => !this.isHarmless(candidate))) {
            const guess = kind === 'hint' && !facts.isTestSide(`${place}/`);
            if ((0,path_text/* isExact */.u0)(place) && !resolver.layout.tree.isFolder(resolver.layout.tree.follow(place).path)) {
                this.file(place, 'name', guess);
                continue;
            }
            // Product code takes the working folder to be its user's, not the repository.
            const folder = (0,path_text/* isExact */.u0)(place) ? place : fixedFolderOf(place);
            if (!isTest && !text.startsWith(path_text/* ROOT */.Dl) && (folder === '' || resolver.layout.workspace.at(folder)))
                continue;
            const isNarrowed = this.pattern((0,path_text/* isExact */.u0)(place) ? (0,core_paths/* inFolder */._z)(place, path_text/* ANY */.x4) : place, 'name', guess);
            if (!isNarrowed && kind === 'name')
                this.boundary('folder', 'code', "hands the project's folder to other code");
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/imports.js



const BROWSER_DRIVERS = /^(@playwright\/test|playwright(-core|\/test)?|puppeteer(-core)?|selenium-webdriver|webdriverio|@wdio\/globals|cypress)$/;
/** Tools that put imports into files that do not write them. */
const AUTO_IMPORTERS = /^(unplugin-(auto-import|vue-components|vue-router)|@nuxt\/test-utils|vite-plugin-pages)(\/|$)/;
const FOREIGN_CODE = /\.(coffee|civet|ls|elm|res|purs|marko|riot|g[jt]s)$/;
/** Vue compiles the types in `defineProps<T>()` into code, so all that they are made of counts at run time. */
function linkCompiledTypes({ facts, resolver, sources }, path, files, line) {
    for (const file of files) {
        const to = facts.group(`js-types-of/${file}`, `the types of ${file}`, (id) => {
            const reached = new Set([file]);
            for (const current of reached) {
                facts.depend(id, { to: current, kind: 'includes', direct: true });
                for (const { specifier } of sources.get(current)?.imports ?? [])
                    for (const next of resolver.resolve(current, specifier).files)
                        reached.add(next);
            }
        });
        facts.depend(path, { to, kind: 'compiles', line });
    }
}
function linkManualMocks({ facts, resolver }, path, { specifier, line }, found) {
    const beside = found.files.map((file) => (0,core_paths/* inFolder */._z)((0,core_paths/* folderOf */.yS)(file), `__mocks__/${(0,core_paths/* nameOf */.Vb)(file).replace(/\.[^.]+$/, '')}`));
    const forPackage = (0,path_text/* isRelative */.n3)(specifier)
        ? []
        : (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).map((folder) => (0,core_paths/* inFolder */._z)(folder, `__mocks__/${specifier.replace(/^node:/, '')}`));
    for (const to of [...beside, ...forPackage].flatMap((mock) => resolver.layout.finder.find(mock)))
        facts.depend(path, { to, kind: 'mocks with', line });
}
function hiddenReach(tree, specifier, { status, files }, kind) {
    if (kind !== 'code' && kind !== 'style')
        return undefined;
    if (BROWSER_DRIVERS.test(specifier))
        return ['browser', 'drives a browser, which may load anything that is served'];
    if (AUTO_IMPORTERS.test(specifier))
        return ['auto-import', `uses ${specifier}, which adds imports that the code does not show`];
    const isForeignCode = (file) => FOREIGN_CODE.test(file) ||
        (file.endsWith('.md') && tree.isFile(file) && /^import\s|<script/m.test(tree.text(file)));
    if (!specifier.includes('?') && files.some(isForeignCode))
        return ['unparsed', `imports ${specifier}, whose own imports cannot be read`];
    return status === 'unresolved'
        ? ['unresolved-import', `imports "${specifier}", which resolves to nothing`]
        : undefined;
}
/** `keepsInlineTypes` says whether some runner keeps `import { type A }` whatever tsconfig says. */
function linkImports(linker, { path, imports, doubt }, keepsInlineTypes) {
    const { facts, resolver } = linker;
    if (doubt !== undefined)
        facts.boundaries.push({ path, kind: 'unparsed', reach: 'code', detail: doubt });
    const compilesTypes = path.endsWith('.vue') && /\bdefine(Props|Emits|Model)\s*</.test(resolver.layout.tree.text(path));
    for (const imported of imports) {
        const { specifier, kind, line } = imported;
        const found = resolver.resolve(path, specifier, kind === 'style' || kind === 'asset');
        // In markup, a link to a folder or a page of the site is no dependency on a package.
        if (kind === 'asset' && !/\.\w+([?#].*)?$/.test(specifier))
            continue;
        const isErased = kind === 'types' ||
            (kind === 'inline-types' &&
                !keepsInlineTypes &&
                !resolver.layout.tsconfigs.above((0,core_paths/* folderOf */.yS)(path)).some(({ keepsImports }) => keepsImports));
        const link = {
            kind: kind === 'mock' ? 'mocks' : isErased ? 'imports types from' : 'imports',
            line,
            phase: isErased ? 'static' : undefined,
        };
        linkResolution(linker, path, found, link, kind === 'asset' || specifier.includes('?raw') ? { passive: true } : undefined);
        if (isErased && compilesTypes)
            linkCompiledTypes(linker, path, found.files, line);
        if (kind === 'mock')
            linkManualMocks(linker, path, imported, found);
        const [boundary, detail = ''] = hiddenReach(resolver.layout.tree, specifier, found, kind) ?? [];
        if (boundary !== undefined)
            facts.boundaries.push({ path, line, kind: boundary, reach: 'code', detail, phase: 'runtime' });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/mentions.js
// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.






/** A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would. */
function dataIn({ facts, resolver }, folder) {
    return facts.group(`js-data/${folder}`, `the data in ${folder}`, (id) => {
        for (const to of resolver.layout.tree.filesUnder(folder))
            if (!(0,javascript_files/* isScanned */.zq)(to))
                facts.depend(id, { to, kind: 'includes', direct: true }, { guess: true });
    });
}
function folderNode(linker, path, pattern, text) {
    const { facts } = linker;
    const folder = fixedFolderOf(pattern);
    if (isWholeProject(linker, path, folder))
        return undefined;
    const isTestData = facts.isTestSide(`${folder}/`);
    if (text.includes('/') || (isTestData && !(0,core_paths/* isWithin */.UO)(folder, path)))
        return matchingFiles(linker, pattern, 'name', !isTestData);
    return (0,core_paths/* isWithin */.UO)(folder, path) ? undefined : dataIn(linker, folder);
}
function linkPackage(linker, path, { text, line }) {
    const { resolver } = linker;
    const own = resolver.layout.workspace.nearest((0,core_paths/* folderOf */.yS)(path));
    if (!own?.dependencies.has(text) || resolver.layout.workspace.packagesNamed(text, own.folder).length === 0)
        return;
    linkResolution(linker, path, resolver.resolve(path, text), { kind: 'names', line, phase: 'runtime' }, { guess: true });
}
/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file beside the code. */
function linkMentions(linker, path, literals, isHarmless) {
    if (literals.length === 0)
        return;
    const { facts, resolver } = linker;
    const { tree, finder, workspace } = resolver.layout;
    const isTest = facts.isTestSide(path);
    const folder = (0,core_paths/* folderOf */.yS)(path);
    let bases;
    for (const literal of literals) {
        const { text, line } = literal;
        const isBare = !text.includes('/');
        if ((!isTest && isBare && ((0,javascript_files/* isScript */.Kh)(text) || !text.includes('.') || !tree.has((0,core_paths/* inFolder */._z)(folder, text)))) ||
            /^\/|^[./]*$/.test(text))
            continue;
        bases ??= new Set([folder, ...workspace.above(folder).map((manifest) => manifest.folder), '']);
        for (const base of bases) {
            const place = (0,core_paths/* joinPath */.uJ)(base, text);
            if (place === undefined || isHarmless(place))
                continue;
            const files = tree.has(place) || (!isBare && ((0,path_text/* isRelative */.n3)(text) || (0,javascript_files/* isScript */.Kh)(text))) ? finder.find(place) : [];
            for (const to of files)
                facts.depend(path, { to, kind: 'names', line, phase: 'runtime' }, { guess: !facts.isTestSide(to), passive: isFixture(to) });
            const pattern = tree.isFolder(place) ? (0,core_paths/* inFolder */._z)(place, path_text/* ANY */.x4) : text.includes('*') ? (0,path_text/* globText */.E1)(place) : place;
            // Effects say more exactly what becomes of a traced folder. A tool's config lists the folders that it
            // works on, which says nothing of what tests load.
            if ((0,path_text/* isExact */.u0)(pattern) ||
                fixedFolderOf(pattern) === base ||
                (!isTest && (literal.traced || (0,javascript_files/* isToolConfig */.vp)(path) || !(0,javascript_files/* isScript */.Kh)(path))))
                continue;
            const to = folderNode(linker, path, pattern, text);
            if (to !== undefined)
                facts.depend(path, { to, kind: 'names', line, phase: 'runtime' });
        }
        if (isTest || !(0,javascript_files/* isScript */.Kh)(path))
            linkPackage(linker, path, literal);
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/comments.js
var comments = __webpack_require__(22156);
;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/tsconfig.js






function isTsConfig(path) {
    return /^[jt]sconfig([.-].*)?\.json$/.test((0,core_paths/* nameOf */.Vb)(path));
}
class TsConfigs {
    tree;
    workspace;
    byFolder = new Map();
    applying = new Map();
    constructor(tree, workspace, paths) {
        this.tree = tree;
        this.workspace = workspace;
        for (const path of paths) {
            const config = this.configAt(path);
            // A referenced config in a folder with no `tsconfig.json` of that name governs the referrer's files.
            const referenced = config.references.filter((other) => (0,core_paths/* nameOf */.Vb)(other) !== 'tsconfig.json' && tree.has(other));
            for (const each of [config, ...referenced.map((other) => this.configAt(other))])
                (0,collections/* append */.BC)(this.byFolder, (0,core_paths/* folderOf */.yS)(path), each);
        }
    }
    static async read(tree, workspace) {
        const paths = tree.paths.filter((path) => path.endsWith('.json') && isTsConfig(path) && !(0,javascript_files/* isInstalled */.j$)(path));
        await tree.load(paths);
        return new TsConfigs(tree, workspace, paths);
    }
    at(folder) {
        return this.byFolder.get(folder) ?? [];
    }
    /** Every config at or above a folder: which one a tool picks depends on the tool and on where it is started. */
    above(folder) {
        return (0,collections/* ensure */.D8)(this.applying, folder, () => [
            ...this.at(folder),
            ...(folder === '' ? [] : this.above((0,core_paths/* folderOf */.yS)(folder))),
        ]);
    }
    extended(folder, specifier) {
        const { name, subpath } = splitSpecifier(specifier);
        const places = (0,path_text/* isRelative */.n3)(specifier)
            ? [(0,core_paths/* joinPath */.uJ)(folder, specifier)]
            : this.workspace.packagesNamed(name, folder).flatMap((manifest) => {
                const exported = mapTargets((0,json/* fieldsOf */.Pf)(manifest.fields?.['exports']), subpath ? `./${subpath}` : '.');
                return [...exported, subpath, ...(subpath ? [] : (0,json/* stringsIn */.QQ)(manifest.fields?.['tsconfig']))].map((target) => (0,core_paths/* joinPath */.uJ)(manifest.folder, target));
            });
        const candidates = places.flatMap((place) => place === undefined ? [] : [place, `${place}.json`, (0,core_paths/* inFolder */._z)(place, 'tsconfig.json')]);
        return candidates.filter((path) => this.tree.has(path)).slice(0, 1);
    }
    /** False when a file of the chain is not valid. */
    gather(written, options, files) {
        const { path, links } = this.tree.follow(written);
        if (files.includes(path))
            return true;
        files.push(...links, path);
        const data = this.tree.isFile(path) ? (0,json/* readJson */.Vh)(this.tree, path) : undefined;
        if (!(0,collections/* isRecord */.u4)(data))
            return false;
        const folder = (0,core_paths/* folderOf */.yS)(path);
        const parents = (0,json/* stringsIn */.QQ)(data['extends']).flatMap((specifier) => this.extended(folder, specifier));
        const valid = parents.map((parent) => this.gather(parent, options, files)).every(Boolean);
        for (const [key, value] of Object.entries((0,json/* fieldsOf */.Pf)(data['compilerOptions'])))
            options.set(key, { value, folder });
        return valid;
    }
    configAt(path) {
        const options = new Map();
        const files = [];
        const own = (0,core_paths/* folderOf */.yS)(path);
        const valid = this.gather(path, options, files);
        const place = (folder, target) => {
            const inOwn = /^\$\{configDir\}\/?(.*)$/.exec(target)?.[1];
            const placed = (0,core_paths/* joinPath */.uJ)(inOwn === undefined ? folder : own, (inOwn ?? target).replaceAll('\\', '/'));
            return placed === undefined ? [] : [placed];
        };
        const folders = (key) => (0,json/* stringsIn */.QQ)(options.get(key)?.value).flatMap((target) => place(options.get(key)?.folder ?? own, target));
        const data = (0,json/* fieldsOf */.Pf)(this.tree.isFile(path) ? (0,json/* readJson */.Vh)(this.tree, path) : undefined);
        const listedAt = (key) => (0,json/* stringsIn */.QQ)(data[key]).flatMap((target) => place(own, target));
        const [baseUrl] = folders('baseUrl');
        const paths = options.get('paths');
        const map = (0,json/* fieldsOf */.Pf)(paths?.value);
        return {
            files: (0,collections/* unique */.Am)(files),
            valid,
            candidates: (specifier) => [
                ...mapTargets(map, specifier).flatMap((target) => place(baseUrl ?? paths?.folder ?? own, target)),
                ...(baseUrl === undefined ? [] : place(baseUrl, specifier)),
            ],
            references: listedAt('references'),
            roots: [...listedAt('include'), ...listedAt('files')],
            outDirs: [...folders('outDir'), ...folders('declarationDir')],
            rootDirs: folders('rootDirs'),
            rootDir: folders('rootDir')[0],
            jsxImportSource: (0,json/* stringsIn */.QQ)(options.get('jsxImportSource')?.value)[0],
            keepsImports: ['verbatimModuleSyntax', 'preserveValueImports', 'importsNotUsedAsValues'].some((key) => Boolean(options.get(key)?.value)),
        };
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/settings.js
// Files that decide how the code around them is resolved and compiled, though nothing imports them.








/** Tools that take part in compiling code for tests, so that all that their configs load matters too. */
const COMPILER_CONFIG = /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
/** Tools that tests do not pass through, and runners, whose configs reach only their own tests. */
const UNRELATED_CONFIG = /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;
const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;
/** Finds the node for the settings that apply in a folder, if any do. */
function folderSettings(linker) {
    const { facts, resolver, comparison } = linker;
    const { tree, workspace, tsconfigs } = resolver.layout;
    const addsGlobalTypes = (path) => (0,javascript_files/* isDeclarationFile */.BA)(path) || (/\.[cm]?tsx?$/.test(path) && linker.sources.get(path)?.declares === true);
    const declarations = (0,collections/* groupBy */.$z)([...linker.sources.keys()].filter(addsGlobalTypes), (path) => workspace.nearest((0,core_paths/* folderOf */.yS)(path))?.folder ?? '');
    const known = new Map();
    const linkNamed = (path, data) => linkMentions(linker, path, (0,json/* stringsIn */.QQ)(data).map((text) => ({ text, line: 1 })), () => false);
    const linkFile = (id, path) => {
        const name = (0,core_paths/* nameOf */.Vb)(path);
        const isCompiler = COMPILER_CONFIG.test(name);
        facts.depend(id, { to: path, kind: 'includes', direct: (0,javascript_files/* isToolConfig */.vp)(path) && !isCompiler ? true : undefined }, { guess: true });
        if (name === 'package.json') {
            const manifest = workspace.at((0,core_paths/* folderOf */.yS)(path));
            if (manifest?.fields || !comparison.head.has(path))
                facts.understand(path);
            linkNamed(path, [manifest?.fields?.['babel'], manifest?.fields?.['postcss'], manifest?.fields?.['nyc']]);
        }
        else if (isCompiler && !(0,javascript_files/* isToolConfig */.vp)(path) && tree.isFile(path))
            linkNamed(path, (0,json/* readJson */.Vh)(tree, path));
    };
    const settingsAt = (folder) => (0,collections/* ensure */.D8)(known, folder, () => {
        const parent = folder === '' ? undefined : settingsAt((0,core_paths/* folderOf */.yS)(folder));
        const isProject = folder === '' || tree.has((0,core_paths/* inFolder */._z)(folder, 'package.json'));
        const files = tree.filesIn(folder).filter((path) => {
            const name = (0,core_paths/* nameOf */.Vb)(path);
            return (name === 'package.json' ||
                isTsConfig(path) ||
                COMPILER_CONFIG.test(name) ||
                (isProject && (ENV_FILE.test(name) || ((0,javascript_files/* isToolConfig */.vp)(path) && !UNRELATED_CONFIG.test(name)))));
        });
        if (files.length === 0 && !declarations.has(folder))
            return parent;
        return facts.group(`js-settings/${folder}`, `the settings of ${folder || 'the root folder'}`, (id) => {
            if (parent !== undefined)
                facts.depend(id, { to: parent, kind: 'inherits' });
            // Its generated client is imported from node_modules.
            const schemas = tree.filesUnder((0,core_paths/* inFolder */._z)(folder, 'prisma')).filter((path) => path.endsWith('.prisma'));
            for (const to of schemas)
                facts.depend(id, { to, kind: 'includes' }, { guess: true });
            for (const path of files)
                linkFile(id, path);
            // A declaration file may add global types, which need no import.
            for (const to of declarations.get(folder) ?? [])
                facts.depend(id, { to, kind: 'includes', phase: 'static', direct: true }, { guess: true });
            for (const config of tsconfigs.at(folder)) {
                for (const to of config.files)
                    facts.depend(id, { to, kind: 'includes' }, { guess: !config.valid });
                const [path = ''] = config.files;
                for (const runtime of (0,comments/* jsxRuntimes */.H)(config.jsxImportSource))
                    linkResolution(linker, id, resolver.resolve(path, runtime), { kind: 'compiles JSX with' });
            }
        });
    });
    return settingsAt;
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan.js + 7 modules
var scan = __webpack_require__(13929);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/sources.js
// Reads every source file: the quick scanner first, the full parser where that is not enough.






/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
const LARGEST_PARSED = 1_000_000;
const EFFECT_MODULES = /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;
const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
function importsAny({ imports }, modules) {
    return imports.some(({ specifier, kind }) => kind === 'code' && !specifier.startsWith('.') && modules.test(specifier));
}
function mayBeCommand(tree, path) {
    return (0,core_paths/* extensionOf */.je)(path) === '' && (tree.entry(path)?.kind === 'executable' || /(^|\/)bin\//.test(path));
}
async function scanAll(tree, paths) {
    const sources = new Map();
    const candidates = paths.filter((path) => ((0,javascript_files/* isScanned */.zq)(path) || mayBeCommand(tree, path)) && tree.isFile(path) && !(0,javascript_files/* isInstalled */.j$)(path));
    await tree.load(candidates, (path, bytes) => {
        if (!(0,javascript_files/* isScanned */.zq)(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120)))
            return;
        const { imports, literals, needsParse, doubt, declares } = (0,scan/* scanFile */.W)(path, bytes);
        sources.set(path, {
            path,
            imports,
            literals,
            needsParse,
            doubt,
            declares: declares ?? doubt !== undefined,
            effects: [],
        });
    });
    return sources;
}
function parseInto(source, analyzer, bytes) {
    if (bytes.length > LARGEST_PARSED) {
        source.doubt = 'is too large to analyze';
        return;
    }
    try {
        const { imports, literals, effects } = analyzer.analyze(source.path, bytes);
        const fromMarkup = source.imports.filter(({ kind }) => kind === 'style' || kind === 'asset');
        Object.assign(source, { imports: [...imports, ...fromMarkup], literals, effects, doubt: undefined });
    }
    catch (error) {
        source.doubt = `could not be analyzed (${(0,errors/* messageOf */.bD)(error).slice(0, 80)})`;
    }
}
/** The sources at `paths`. Values that they import are looked up in the resolver's own tree. */
async function readSources(tree, paths, resolver) {
    const sources = await scanAll(tree, paths);
    const hasEffects = (source) => source.doubt !== undefined ||
        (!(0,javascript_files/* isDeclarationFile */.BA)(source.path) && (source.needsParse || importsAny(source, EFFECT_MODULES)));
    const queue = new Set([...sources.values()].filter((source) => hasEffects(source) || importsAny(source, PATH_MODULES)));
    if (queue.size === 0)
        return sources;
    const { Analyzer } = await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(45)]).then(__webpack_require__.bind(__webpack_require__, 44045));
    const analyzer = new Analyzer(resolver.layout.tree, resolver, (path) => {
        const source = sources.get(path);
        return source !== undefined && tree.bytes(path).length <= LARGEST_PARSED && queue.has(source);
    });
    let importers;
    for (const source of queue) {
        parseInto(source, analyzer, tree.bytes(source.path));
        if (!source.effects.some((effect) => effect.kind === 'share' && effect.text.startsWith(path_text/* ROOT */.Dl)))
            continue;
        // What becomes of an exported path shows only in the files that import it.
        importers ??= importersOf(sources, resolver);
        for (const importer of importers.get(source.path) ?? [])
            queue.add(importer);
    }
    return sources;
}
function importersOf(sources, resolver) {
    const importers = new Map();
    for (const source of sources.values()) {
        for (const { specifier, kind } of source.imports) {
            if (kind === 'code')
                for (const file of resolver.resolve(source.path, specifier).files)
                    (0,collections/* append */.BC)(importers, file, source);
        }
    }
    return importers;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/collect.js












const LOADED_BY_NAME = /(^|\/)(migrations?|seed(er)?s|public|static|templates)\/|^(((apps|packages|services)\/[^/]+|server|backend)\/)?config\//;
const FOUND_BY_TOOLS = [...javascript_files/* STYLE_EXTENSIONS */.XX, ...javascript_files/* PAGE_EXTENSIONS */.PD, ...javascript_files/* GRAPHQL_EXTENSIONS */.lS];
/** Whether having no importer shows that nothing uses the file. Tools reach styles, pages, fixtures and some folders by other ways. */
function standsAlone(path) {
    return !FOUND_BY_TOOLS.includes((0,core_paths/* extensionOf */.je)(path)) && !isFixture(path) && !LOADED_BY_NAME.test(path);
}
async function commandsOf({ comparison, layout, runners }, catalog) {
    const known = new Map();
    const commands = new Map();
    for (const entry of catalog.entries) {
        const { run = '', env = {}, cwd = '' } = entry.suite;
        const folder = (entry.cwd ?? cwd).replace(/^\.$/, '');
        const key = `${entry.check.suite}/${folder}`;
        let command = known.get(key);
        if (!command) {
            const expanded = expandLine(run.replaceAll('{files}', ''), layout.workspace.nearest(folder));
            command = { folder, commands: [...expanded, { env, words: [] }], runners: [] };
            for (const invocation of invocationsIn(comparison.head, expanded, folder))
                command.runners.push(await runners.of(invocation));
            known.set(key, command);
        }
        commands.set(entry, command);
    }
    return commands;
}
async function collect(surveyed, facts, catalog) {
    const { comparison, layout } = surveyed;
    const commands = await commandsOf(surveyed, catalog);
    const runners = surveyed.runners.all;
    const { resolver, stubs } = aliasedResolver(layout, runners);
    for (const { projects } of runners) {
        for (const file of projects.flatMap((each) => setupModules(resolver, each)).flatMap(({ files }) => files))
            facts.markTestSide(file);
    }
    const sources = await readSources(layout.tree, layout.tree.paths, resolver);
    const linker = { facts, comparison, resolver, sources };
    const harmless = harmlessPlaces(runners);
    const keepsInlineTypes = runners.some(({ invocation }) => invocation.tool.name !== 'vitest');
    const link = (source) => {
        const isHarmless = (place) => harmless.get(source.path)?.has(place) === true || ((0,javascript_files/* isToolConfig */.vp)(source.path) && place === (0,core_paths/* folderOf */.yS)(source.path));
        linkImports(linker, source, keepsInlineTypes);
        linkMentions(linker, source.path, source.literals, isHarmless);
        const effects = new EffectLinker(linker, source.path, isHarmless);
        for (const effect of source.effects)
            effects.link(effect);
    };
    const settingsAt = folderSettings(linker);
    for (const source of sources.values()) {
        if (standsAlone(source.path))
            facts.understand(source.path);
        link(source);
        const settings = settingsAt((0,core_paths/* folderOf */.yS)(source.path));
        if (settings !== undefined)
            facts.depend(source.path, { to: settings, kind: 'is governed by' });
    }
    for (const { folder } of layout.workspace.manifests)
        settingsAt(folder);
    // A deleted data file is explained by the edges of the base, which the edit that dropped its use has removed.
    if (comparison.differences.some(({ path, status }) => status === 'deleted' && !facts.isAccounted(path))) {
        const modified = comparison.differences.filter(({ status }) => status === 'modified').map(({ path }) => path);
        const boundaries = facts.boundaries.length;
        for (const source of (await readSources(comparison.before, modified, resolver)).values())
            link(source);
        facts.boundaries.length = boundaries;
    }
    checks_linkChecks(linker, commands, linkRunners(linker, runners, stubs), surveyed.id);
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/index.js














const ID = 'javascript';
function packagesOf(workspace) {
    const roots = new Set(workspace.roots.values());
    return workspace
        .projects()
        .map((manifest) => ({
        name: manifest.name ?? (manifest.folder || '.'),
        folder: manifest.folder,
        needs: workspace.needsOf(manifest).map(({ folder }) => folder),
        listed: !roots.has(manifest) && isMaintained(workspace, manifest),
    }));
}
function unlistedGaps(runners) {
    return runners
        .filter(({ projects }) => projects.some(({ unlisted }) => unlisted))
        .map(({ configs: [path], invocation: { tool, folder } }) => ({
        code: 'unreadable-runner-config',
        path,
        detail: `Which files ${tool.name} runs cannot be read from ${path ?? `its config in ${folder || 'the root folder'}`} without running it.`,
        fix: 'Declare the suite under `checks`; `alibi init` writes a start.',
    }));
}
/** JavaScript and TypeScript, with Vue, Svelte, Astro and style sheets. */
const javascript = {
    id: ID,
    version: '1',
    async survey(comparison) {
        const { head, both: tree } = comparison;
        const workspace = await Workspace.read(comparison);
        const tsconfigs = await TsConfigs.read(tree, workspace);
        const finder = new FileFinder(comparison, workspace, tsconfigs);
        const layout = {
            tree,
            workspace,
            tsconfigs,
            finder,
            isOutsidePackage: outsidePackageTest(tree, workspace),
        };
        const runners = new Runners(head, new Resolver(layout));
        await runners.discover();
        const packages = packagesOf(workspace);
        const listed = packages.filter((found) => found.listed).map(({ folder }) => folder);
        const suites = {};
        for (const { name, suite } of [
            ...testSuites(head, workspace, runners.all.filter((runner) => !isWrapped(head, workspace, runner))),
            ...scriptSuites(head, workspace, runners.all, listed),
        ])
            addSuite(suites, name, suite);
        return {
            packages,
            suites,
            suiteGaps: unlistedGaps(runners.all),
            testFiles: head.paths.filter((path) => (0,javascript_files/* isTestLike */.en)(path) && !isFixture(path) && !(0,javascript_files/* isInstalled */.j$)(path)),
            setupSteps: (wanted) => setupSteps(head, workspace, wanted),
            collect: (facts, catalog) => collect({ id: ID, comparison, layout, runners }, facts, catalog),
        };
    },
};

;// CONCATENATED MODULE: ./.build/evidence/providers.js

const PROVIDERS = [javascript];

;// CONCATENATED MODULE: ./.build/config/config.js
const CONFIG_PATHS = ['.github/alibi.yml', '.github/alibi.yaml', '.github/alibi.json'];
const EMPTY_CONFIG = { version: 1 };
const DEFAULT_INERT = [
    '**/*.{md,mdx,rst}',
    '**/{LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES,license,licence}{,-MIT,-APACHE}{,.txt}',
    '.github/ISSUE_TEMPLATE/**',
    '!**/{fixtures,__fixtures__,testdata,__snapshots__}/**',
];

;// CONCATENATED MODULE: ./.build/config/load.js


/** The parser and its libraries load only where there is a config to read. */
async function readConfig(content, file) {
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(144)]).then(__webpack_require__.bind(__webpack_require__, 3144));
    return parseConfig(content, file);
}
/** The config that a tree holds, if any. */
async function loadConfig(tree) {
    const [path, second] = CONFIG_PATHS.filter((candidate) => tree.has(candidate));
    if (path === undefined)
        return undefined;
    if (second !== undefined)
        throw new errors/* ConfigError */.xL(`${path} and ${second} both exist. Keep one.`);
    const target = tree.follow(path).path;
    if (!tree.isFile(target))
        throw new errors/* ConfigError */.xL(`${path} is a link to no file of the repository. Make it a file.`);
    return readConfig(tree.bytes(target), path);
}

;// CONCATENATED MODULE: ./.build/git/base.js

function noBase(why, history) {
    return {
        commits: [],
        why: history?.fetchTrouble ? `${why} (${history.fetchTrouble})` : why,
        failed: history?.fetchTrouble !== undefined,
    };
}
async function mergeBaseWith(history, name, tip, head) {
    if (tip === undefined)
        return noBase(`${name} could not be fetched`, history);
    const commits = await history.mergeBases(tip, head);
    return commits.length > 0
        ? { commits, why: `the merge base with ${name}` }
        : noBase(`no history is shared with ${name}`, history);
}
async function requireCommit(history, revision) {
    const commit = await history.resolve(revision);
    if (commit !== undefined)
        return commit;
    throw new errors/* UserError */.yo(`"${revision}" is not a commit of this repository. Check the spelling, or fetch it first.`);
}
/** The base that a user named: what `head` adds to it, as a pull request would show. */
async function namedBase(history, revision, head, exact) {
    const tip = await requireCommit(history, revision);
    if (exact || head === undefined)
        return { commits: [tip], why: revision };
    const base = await mergeBaseWith(history, revision, tip, head);
    return base.commits.includes(tip) ? { commits: [tip], why: revision } : base;
}
/** Such as `origin/main`, where the clone has recorded it. */
function remoteDefaultBranch(git) {
    return git.find(['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']);
}
/** With no base named: the merge base with the default branch, as far as this clone knows it. */
async function defaultBase(git, history, head) {
    if (head === undefined)
        return noBase('the repository has no commit yet');
    const remoteDefault = await remoteDefaultBranch(git);
    for (const name of [remoteDefault, 'origin/main', 'origin/master', 'main', 'master']) {
        const tip = name === undefined ? undefined : await history.commitAt(name);
        if (name !== undefined && tip !== undefined)
            return mergeBaseWith(history, name, tip, head);
    }
    return noBase('no default branch was found; name one with --base');
}

;// CONCATENATED MODULE: ./.build/git/blobs.js


const NEWLINE = 10;
/** Splits the output of `git cat-file --batch`, which arrives in chunks of any size. */
function batchReader(onBlob) {
    let pending = [];
    let pendingSize = 0;
    let wantedSize = 0;
    return (chunk) => {
        pending.push(chunk);
        pendingSize += chunk.length;
        if (pendingSize < wantedSize)
            return;
        const data = pending.length === 1 ? chunk : Buffer.concat(pending);
        let start = 0;
        for (wantedSize = 0;;) {
            const headerEnd = data.indexOf(NEWLINE, start);
            if (headerEnd < 0)
                break;
            const [id = '', , size] = data.toString('latin1', start, headerEnd).split(' ');
            if (size === undefined)
                throw new errors/* UserError */.yo(`The git object ${id} is missing. Fetch again, or clone afresh.`);
            const end = headerEnd + 1 + Number(size);
            if (end >= data.length) {
                wantedSize = end + 1 - start;
                break;
            }
            onBlob(id, data.subarray(headerEnd + 1, end));
            start = end + 1;
        }
        pending = start < data.length ? [data.subarray(start)] : [];
        pendingSize = data.length - start;
    };
}
/** Reads each of a repository's blobs once. */
class GitBlobs {
    git;
    contents = new Map();
    constructor(git) {
        this.git = git;
    }
    async load(ids, onBlob) {
        const missing = [];
        for (const id of (0,collections/* unique */.Am)(ids)) {
            const content = this.contents.get(id);
            if (content)
                onBlob?.(id, content);
            else
                missing.push(id);
        }
        if (missing.length === 0)
            return;
        const reader = batchReader((id, content) => {
            this.contents.set(id, content);
            onBlob?.(id, content);
        });
        await this.git.stream(['cat-file', '--batch', '--buffer'], reader, { input: `${missing.join('\n')}\n` });
    }
    /** Costs a process, unless the blob was loaded. */
    get(id) {
        return (0,collections/* ensure */.D8)(this.contents, id, () => this.git.bytesSync(['cat-file', 'blob', id]));
    }
}

;// CONCATENATED MODULE: ./.build/git/tree.js



const KINDS = { '100755': 'executable', '120000': 'symlink', '160000': 'submodule' };
const MOST_LINKS = 32;
function entryOf(mode, id) {
    return { kind: KINDS[mode] ?? 'file', id };
}
/** The files of one commit, with no checkout. */
class Tree {
    entries;
    blobs;
    paths;
    symlinks;
    hasDetours;
    folders = (0,collections/* once */.Oo)(() => {
        const children = new Map([['', []]]);
        for (const path of this.paths) {
            for (let child = path;; child = (0,core_paths/* folderOf */.yS)(child)) {
                const folder = (0,core_paths/* folderOf */.yS)(child);
                const known = children.has(folder);
                (0,collections/* append */.BC)(children, folder, child);
                if (known)
                    break;
            }
        }
        return children;
    });
    constructor(entries, blobs) {
        this.entries = entries;
        this.blobs = blobs;
        this.paths = [...entries.keys()];
        const detours = this.paths.filter((path) => !this.isFile(path));
        this.symlinks = detours.filter((path) => entries.get(path)?.kind === 'symlink');
        this.hasDetours = detours.length > 0;
    }
    static async read(git, blobs, treeish) {
        const listing = await git.output(['ls-tree', '-r', '-z', '--full-tree', treeish]);
        const entries = new Map();
        for (const line of listing.split('\0').slice(0, -1)) {
            const tab = line.indexOf('\t');
            entries.set(line.slice(tab + 1), entryOf(line.slice(0, 6), line.slice(line.lastIndexOf(' ', tab) + 1, tab)));
        }
        const tree = new Tree(entries, blobs);
        await tree.load(tree.symlinks);
        return tree;
    }
    /** This tree, with `others` added or put in place of its own entries. */
    with(others, removed = []) {
        if (others.size === 0 && removed.length === 0)
            return this;
        const entries = new Map([...this.entries, ...others]);
        for (const path of removed)
            entries.delete(path);
        return new Tree(entries, this.blobs);
    }
    /** A tree of `others` alone. */
    of(others) {
        return new Tree(others, this.blobs);
    }
    entry(path) {
        return this.entries.get(path);
    }
    has(path) {
        return this.entries.has(path);
    }
    isFile(path) {
        const kind = this.entries.get(path)?.kind;
        return kind === 'file' || kind === 'executable';
    }
    isFolder(path) {
        return this.folders().has(path);
    }
    /** The paths of the files and folders directly in `folder`. */
    children(folder) {
        return this.folders().get(folder) ?? [];
    }
    filesIn(folder) {
        return this.children(folder).filter((path) => this.has(path));
    }
    filesUnder(folder) {
        const files = [];
        const folders = new Set([folder]);
        for (const current of folders) {
            for (const child of this.children(current)) {
                if (this.has(child))
                    files.push(child);
                if (this.isFolder(child))
                    folders.add(child);
            }
        }
        return files;
    }
    /** Resolves symbolic links. A loop, or a link that leaves the repository, leads no further than `path`. */
    follow(path) {
        const links = [];
        if (!this.hasDetours)
            return { path, links };
        let current = '';
        for (let rest = path.split('/'), segment = rest.shift(); segment !== undefined; segment = rest.shift()) {
            current = (0,core_paths/* inFolder */._z)(current, segment);
            const kind = this.entries.get(current)?.kind;
            if (kind === 'submodule')
                break;
            if (kind !== 'symlink')
                continue;
            const written = this.text(current);
            const target = written.startsWith('/') ? undefined : (0,core_paths/* joinPath */.uJ)((0,core_paths/* folderOf */.yS)(current), written);
            if (links.push(current) > MOST_LINKS || target === undefined)
                return { path, links: [] };
            rest = [...target.split('/'), ...rest];
            current = '';
        }
        return { path: current, links };
    }
    /** Reads many files at once, so that `bytes` and `text` need no process for them. */
    async load(paths, onFile) {
        const readable = paths.filter((path) => (this.entries.get(path)?.kind ?? 'submodule') !== 'submodule');
        const pathsById = (0,collections/* groupBy */.$z)(readable, (path) => this.entries.get(path)?.id ?? '');
        await this.blobs.load([...pathsById.keys()], onFile && ((id, content) => pathsById.get(id)?.forEach((path) => onFile(path, content))));
    }
    bytes(path) {
        const entry = this.entries.get(path);
        if (!entry)
            throw new Error(`${path} is not in the tree`);
        return this.blobs.get(entry.id);
    }
    text(path) {
        return (0,core_text/* decodeText */.g7)(this.bytes(path));
    }
    named(name) {
        return this.paths.filter((path) => path.endsWith(name) && (0,core_paths/* nameOf */.Vb)(path) === name);
    }
}

;// CONCATENATED MODULE: ./.build/git/diff.js

/** Every path that differs from any of `bases`. A move is a deletion and an addition; a new mode is a change. */
async function differences(git, bases, head) {
    const found = new Map();
    for (const base of bases) {
        const raw = await git.output([
            'diff-tree',
            '-r',
            '-z',
            '--raw',
            '--no-abbrev',
            '--no-renames',
            '--ignore-submodules=none',
            base,
            head,
        ]);
        const fields = raw.split('\0');
        for (let index = 0; index + 1 < fields.length; index += 2) {
            const [mode = '', , id = '', , letter] = (fields[index] ?? '').slice(1).split(' ');
            const path = fields[index + 1] ?? '';
            if (found.has(path))
                continue;
            if (letter === 'A')
                found.set(path, { path, status: 'added' });
            else
                found.set(path, { path, status: letter === 'D' ? 'deleted' : 'modified', before: entryOf(mode, id) });
        }
    }
    return [...found.values()];
}

;// CONCATENATED MODULE: ./.build/git/comparison.js




/** `touched` are paths to count as modified although the trees agree on them. */
async function compare(git, bases, treeish, touched = []) {
    const blobs = new GitBlobs(git);
    const [head, found] = await Promise.all([Tree.read(git, blobs, treeish), differences(git, bases, treeish)]);
    const extra = touched
        .filter((path) => !found.some((difference) => difference.path === path))
        .map((path) => ({ path, status: 'modified', before: head.entry(path) }));
    const all = [...found, ...extra];
    const earlier = all.flatMap(({ path, before }) => (before ? [[path, before]] : []));
    const before = head.of(new Map(earlier));
    await before.load(before.symlinks);
    const added = all.filter(({ status }) => status === 'added').map(({ path }) => path);
    return {
        head,
        both: head.with(new Map(earlier.filter(([path]) => !head.has(path)))),
        before,
        base: (0,collections/* once */.Oo)(() => head.with(new Map(earlier), added)),
        differences: all,
    };
}

// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
;// CONCATENATED MODULE: ./.build/git/history.js

const FETCH_TIMEOUT_MS = 300_000;
const DEEPENING_STEPS = ['--deepen=50', '--deepen=500', '--unshallow'];
function isObjectId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);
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
/** Commits and their ancestry, fetching what a shallow checkout lacks. */
class History {
    git;
    remote;
    /** What git said when a fetch last failed. */
    fetchTrouble;
    constructor(git, remote = {}) {
        this.git = git;
        this.remote = remote;
    }
    async commitAt(revision) {
        try {
            return await this.git.text(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
        }
        catch (error) {
            if (error instanceof git_git/* GitError */.X)
                return undefined;
            throw error;
        }
    }
    /** Read from the commit itself: elsewhere git hides the parents at a shallow checkout's edge. */
    async parentsOf(commit) {
        const [header = ''] = (await this.git.text(['cat-file', 'commit', commit])).split('\n\n');
        return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = '']) => id);
    }
    async isShallow() {
        return (await this.git.text(['rev-parse', '--is-shallow-repository'])) === 'true';
    }
    /** The commit with this id, fetched if it is not here. */
    async obtain(id) {
        if (!isObjectId(id))
            return undefined;
        return (await this.commitAt(id)) ?? this.fetchTip(id);
    }
    /** Where the remote's branch is now. Failing that, where it was at the last fetch. */
    async branchTip(branch) {
        return (await this.fetchTip(`refs/heads/${branch}`)) ?? this.commitAt(`refs/remotes/origin/${branch}`);
    }
    /** Any revision that a user may write, such as `main` or `HEAD~3`. Only a shallow checkout is fetched into. */
    async resolve(revision) {
        const known = await this.commitAt(revision);
        if (known !== undefined)
            return known;
        const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
        let start = (await this.commitAt(name)) ?? (await this.commitAt(`refs/remotes/origin/${name}`));
        if (start === undefined && /^\w[\w./-]*$/.test(name) && (await this.isShallow())) {
            start = await this.fetchTip(name.replace(/^origin\//, ''));
        }
        return start === undefined ? undefined : this.deepenUntil([start], () => this.commitAt(start + steps));
    }
    /** Every best common ancestor; none for unrelated histories. */
    async mergeBases(a, b) {
        const bases = await this.deepenUntil([a, b], () => this.git.find(['merge-base', '--all', a, b]));
        return bases?.split('\n').sort() ?? [];
    }
    async deepenUntil(tips, look) {
        let found = await look();
        for (const step of DEEPENING_STEPS) {
            if (found !== undefined || !(await this.isShallow()))
                break;
            // One tip at a time if need be: the remote refuses all when one is a commit that was only made here.
            if (!(await this.fetch([step], tips)) && tips.length > 1)
                for (const tip of tips)
                    await this.fetch([step], [tip]);
            found = await look();
        }
        return found;
    }
    async fetchTip(source) {
        // A depth would make a complete clone shallow.
        const depth = (await this.isShallow()) ? ['--depth=1'] : [];
        return (await this.fetch(depth, [source])) ? this.commitAt('FETCH_HEAD') : undefined;
    }
    async fetch(options, sources) {
        const { fallbackConfig, onFetch } = this.remote;
        onFetch?.([...sources, ...options].join(' '));
        const args = [
            'fetch',
            '--quiet',
            '--no-tags',
            '--no-recurse-submodules',
            '--refmap=',
            ...options,
            'origin',
            ...sources,
        ];
        for (const env of [{}, ...(fallbackConfig ? [configEnv(fallbackConfig)] : [])]) {
            try {
                await this.git.text(args, { env, timeoutMs: FETCH_TIMEOUT_MS });
                return true;
            }
            catch (error) {
                if (!(error instanceof git_git/* GitError */.X))
                    throw error;
                this.fetchTrouble = error.message;
            }
        }
        return false;
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./.build/git/working-tree.js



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
    const [index = '', objects = ''] = places.split('\n').map((place) => (0,external_node_path_.resolve)(git.root, place));
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'alibi-'));
    const dispose = () => (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(scratch, 'objects'));
        // The index's own time tells git which of its cached file times it may trust.
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, (0,external_node_path_.join)(scratch, 'index'), { preserveTimestamps: true });
        const scratchGit = git.withEnv({
            GIT_INDEX_FILE: (0,external_node_path_.join)(scratch, 'index'),
            GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(scratch, 'objects'),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.includes(external_node_path_.delimiter) ? JSON.stringify(objects) : objects,
        });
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
        const tree = await scratchGit.text(['write-tree']);
        return { git: scratchGit, tree, dirty: await dirtySubmodules(git, staged), dispose };
    }
    catch (error) {
        dispose();
        throw error;
    }
}

// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(72086);
;// CONCATENATED MODULE: ./.build/app/local.js
// Planning in a checkout, from revisions as a person writes them.









const WORKING_TREE = 'working-tree:';
function readUserFile(path, what) {
    try {
        return (0,external_node_fs_.readFileSync)(path);
    }
    catch (error) {
        const code = (0,folder/* errorCode */.CA)(error);
        const cause = code === 'ENOENT' ? 'does not exist' : code === 'EISDIR' ? 'is a folder' : `cannot be read (${(0,errors/* messageOf */.bD)(error)})`;
        throw new errors/* UserError */.yo(`The ${what} ${path || 'on standard input'} ${cause}. Check its path.`);
    }
}
async function baseOf(git, history, options, head) {
    if (options.base === undefined)
        return defaultBase(git, history, head);
    const base = await namedBase(history, options.base, head, options.exact ?? false);
    // A head that lies behind the base adds nothing to it. Whoever names both wants to know how they differ.
    const isBehind = options.head !== undefined && head !== undefined && base.commits.includes(head);
    return isBehind ? namedBase(history, options.base, head, true) : base;
}
/** Runs `use` on what `options` describe. With `supposed`, the change is those paths alone, as if they were edited. */
async function withSubject(options, use, supposed) {
    const git = await git_git/* Git */.T.open(options.cwd ?? process.cwd());
    const history = new History(git, { onFetch: options.onFetch });
    const config = options.config === undefined
        ? undefined
        : await readConfig(readUserFile(options.config, 'config file'), options.config);
    const commit = options.head === undefined ? await history.commitAt('HEAD') : await requireCommit(history, options.head);
    const base = supposed
        ? { commits: [commit ?? 'HEAD'], why: 'a supposed edit' }
        : await baseOf(git, history, options, commit);
    const bases = supposed ? [] : base.commits;
    if (options.head !== undefined && commit !== undefined) {
        return use({ comparison: await compare(git, bases, commit, supposed), base, head: commit, config });
    }
    const snapshot = await snapshotWorkingTree(git);
    try {
        const comparison = await compare(snapshot.git, bases, snapshot.tree, supposed ?? snapshot.dirty);
        return await use({ comparison, base, head: WORKING_TREE + snapshot.tree, config });
    }
    finally {
        snapshot.dispose();
    }
}

;// CONCATENATED MODULE: ./.build/evidence/idle-entries.js

/** Entries that match nothing. Each may be a slip that keeps a check from ever running, or a rule from applying. */
function idleEntries({ checks = {}, components = {}, policy }, tree) {
    const lists = [
        ...Object.entries(checks).flatMap(([name, { files, inputs }]) => [
            { key: `checks.${name}.files`, globs: files },
            { key: `checks.${name}.inputs`, globs: inputs },
        ]),
        ...Object.entries(components).map(([name, { paths }]) => ({ key: `components.${name}.paths`, globs: paths })),
    ];
    const risks = new Set(Object.values(components).flatMap(({ risk }) => risk ?? []));
    return [
        ...lists
            .filter(({ globs }) => globs && filesMatching(tree, globs).length === 0)
            .map(({ key }) => `In the config, ${key} matches no file.`),
        ...(policy?.rules ?? []).flatMap(({ id, when }) => (when.risk ?? [])
            .filter((risk) => !risks.has(risk))
            .map((risk) => `The rule ${id} names the risk ${risk}, which no component has.`)),
    ];
}

;// CONCATENATED MODULE: ./.build/evidence/assess.js




/** How many boundaries of each sort an assessment cites. One example states an assumption. */
const CITED = { open: 3, declared: 3, code: 1, data: 1 };
/** For each node, the nearest few of `boundaries` in the code that it runs. The cap keeps this linear. */
function spread(boundaries, dependents) {
    const nearest = new Map();
    const queue = boundaries.map((settled) => [settled.boundary.path, settled]);
    for (const [id, settled] of queue) {
        const known = (0,collections/* ensure */.D8)(nearest, id, () => []);
        if (known.length >= CITED[settled.sort] || known.includes(settled))
            continue;
        known.push(settled);
        for (const dependent of dependents.get(id) ?? [])
            queue.push([dependent, settled]);
    }
    return nearest;
}
function statusOf({ providers }, cited) {
    if (providers.size === 0)
        return 'UNKNOWN';
    if (cited.some(({ sort }) => sort === 'open'))
        return 'OPAQUE_BOUNDARY';
    return cited.length > 0 || providers.has(CONFIG_PROVIDER.id)
        ? 'COMPLETE_WITH_DECLARED_BOUNDARIES'
        : 'COMPLETE_FOR_CHECK';
}
/** Says of each check whether all of its dependencies are known. */
function assess(facts, catalog, boundaries, tree) {
    const byPhase = new Map();
    const spreadIn = (phase) => {
        const relevant = boundaries.filter((settled) => holdsIn(settled, phase));
        if (relevant.length === 0)
            return [];
        const dependents = facts.activeDependents((edge) => holdsIn(edge, phase));
        return [...(0,collections/* groupBy */.$z)(relevant, ({ sort }) => sort).values()].map((alike) => spread(alike, dependents));
    };
    return catalog.entries.map((entry) => {
        const { check, unit } = entry;
        const starts = [
            ...check.uses.filter((edge) => holdsIn(edge, check.phase) && facts.isActive(edge)).map(({ to }) => to),
            ...(unit && runsTests(check) ? filesMatching(tree, unit.paths) : []),
        ];
        const cited = (0,collections/* ensure */.D8)(byPhase, check.phase, () => spreadIn(check.phase)).flatMap((nearest) => (0,collections/* unique */.Am)(starts.flatMap((id) => nearest.get(id) ?? [])).filter(({ sort }, index) => index < CITED[sort]));
        return {
            check: check.id,
            status: statusOf(entry, cited),
            providers: [...entry.providers],
            boundaries: cited.map(({ boundary }) => boundary.id),
        };
    });
}

;// CONCATENATED MODULE: ./.build/evidence/boundaries.js
// Settles the boundaries that providers could not narrow: declared, open, or given an assumed reach.







function productFiles({ facts, tree, isInert }, inert) {
    return facts.group('product', 'any product file', (id) => {
        const globs = ['**', ...(0,core_glob/* negate */.ze)([...TEST_SIDE_GLOBS, ...(0,core_glob/* positiveGlobs */.JW)(inert)])];
        facts.depend(id, { to: facts.area('product/all', 'the product files', globs, { guess: true }), kind: 'includes' }, { passive: true });
        // Globs cannot put back what a `!` entry takes out of the inert paths.
        const restored = filesMatching(tree, (0,core_glob/* positiveGlobs */.JW)(inert)).filter((path) => !isInert(path) && !isTestSide(path));
        for (const to of restored)
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function dataFiles({ facts, tree, packages, isInert }, reader) {
    const rootOf = packageFinder(packages);
    const root = rootOf(reader);
    const [top = ''] = (0,core_paths/* relativePath */.iZ)(root, (0,core_paths/* folderOf */.yS)(reader)).split('/');
    const sourceFolder = (0,core_paths/* inFolder */._z)(root, top);
    const isBesideSource = (path) => top === '' ? (0,core_paths/* folderOf */.yS)(path) === root : (0,core_paths/* isWithin */.UO)(sourceFolder, path);
    return facts.group(`data/${sourceFolder}`, `the data files of ${root || 'the root package'}`, (id) => {
        for (const to of tree.filesUnder(root)) {
            const isData = !facts.isUnderstood(to) && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to));
            if (isData && rootOf(to) === root)
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
    });
}
function assume(declarations, found, inert) {
    const { path, line, phase, reach } = found;
    const to = reach === 'code' ? productFiles(declarations, inert) : dataFiles(declarations, path);
    declarations.facts.depend(path, { to, kind: 'may reach', line, phase }, { passive: true });
    const extent = reach === 'code' ? 'product files' : "its package's data files";
    return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}
function applyEntries({ facts, config, tree }) {
    return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
        const areas = declaredAreas(facts, `boundary/${index}`, reaches);
        return filesMatching(tree, [glob]).map((path) => {
            for (const to of areas)
                facts.depend(path, { to, kind: 'is declared to reach', phase: 'runtime' }, { passive: true });
            const detail = `is declared to reach ${(0,words/* listOf */.c3)(reaches) || 'nothing more'}: ${why}`;
            return {
                sort: 'declared',
                boundary: { id: `${path} declared ${index + 1}`, path, kind: 'declared', state: 'declared', detail },
            };
        });
    });
}
function settleBoundaries(declarations, inert) {
    const { facts } = declarations;
    const declared = applyEntries(declarations);
    const closed = new Set(declared.map(({ boundary }) => boundary.path));
    const byId = (0,collections/* groupBy */.$z)(facts.boundaries.filter(({ path }) => !closed.has(path)), ({ path, line, kind }) => `${(0,words/* placeOf */.$t)(path, line)} ${kind}`);
    const found = (0,collections/* sortedBy */.VW)(byId, ([id]) => id).flatMap(([id, alike]) => {
        const widest = alike.find(({ reach }) => reach === 'code') ?? alike[0];
        if (!widest)
            return [];
        const { path, line, kind, phase } = widest;
        if (facts.isTestSide(path))
            return [{ sort: 'open', phase, boundary: { id, path, line, kind, state: 'open', detail: widest.detail } }];
        const detail = assume(declarations, widest, inert);
        return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
    });
    return [...declared, ...found];
}

;// CONCATENATED MODULE: ./.build/evidence/facts.js



/** The graph while providers build it. */
class Facts {
    boundaries = [];
    nodes = new Map();
    passiveEdges = new Set();
    parsed = new Set();
    supportFiles = new Set();
    node(id) {
        return (0,collections/* ensure */.D8)(this.nodes, id, () => ({ id, accounts: false, uses: [] }));
    }
    /** A provider knows this file's part: it is source, whose users would show, or a manifest that it understands. */
    understand(path) {
        this.parsed.add(path);
        this.node(path).accounts = true;
    }
    isUnderstood(path) {
        return this.parsed.has(path);
    }
    isAccounted(path) {
        return this.nodes.get(path)?.accounts === true;
    }
    /** Makes sure of the edge's target, for an edge that a check holds. */
    target(edge, { guess, passive } = {}) {
        const target = this.node(edge.to);
        if (!guess && (0,plan_input/* isFileNode */.hJ)(edge.to))
            target.accounts = true;
        if (passive)
            this.passiveEdges.add(edge);
        return edge;
    }
    depend(from, edge, traits) {
        if (from === edge.to)
            return;
        const { uses } = this.node(from);
        const target = this.target(edge, traits);
        const last = uses.at(-1);
        const repeats = last?.to === edge.to &&
            last.kind === edge.kind &&
            last.phase === edge.phase &&
            last.direct === edge.direct &&
            this.isActive(last) === this.isActive(edge);
        if (!repeats)
            uses.push(target);
    }
    /** A node that is not a file. `fill` adds its edges, the first time that it is asked for. */
    group(name, label, fill) {
        const id = `//${name}`;
        if (!this.nodes.has(id)) {
            this.nodes.set(id, { id, label, uses: [] });
            fill?.(id);
        }
        return id;
    }
    /** A node that depends on every path that the globs match. */
    area(name, label, paths, { guess } = {}) {
        return this.group(name, label, (id) => Object.assign(this.node(id), { paths, accounts: !guess }));
    }
    /** For test-side code that its name does not give away, such as a runner's setup file. */
    markTestSide(path) {
        this.supportFiles.add(path);
    }
    isTestSide(path) {
        return this.supportFiles.has(path) || isTestSide(path);
    }
    /** For each node, the nodes that run or compile it. */
    activeDependents(holds) {
        const dependents = new Map();
        for (const { id, uses } of this.nodes.values()) {
            for (const edge of uses)
                if (holds(edge) && this.isActive(edge))
                    (0,collections/* append */.BC)(dependents, edge.to, id);
        }
        return dependents;
    }
    isActive(edge) {
        return !edge.direct && !this.passiveEdges.has(edge);
    }
    graphNodes() {
        return [...this.nodes.values()];
    }
}

;// CONCATENATED MODULE: ./.build/evidence/owners.js

/** In the order that GitHub looks. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
/** As in .gitignore, but with no negation and no character ranges, and `docs/*` stops at the folder's own files. */
function owners_patternTest(pattern) {
    const body = pattern
        .replace(/^\/|\/$/g, '')
        .replace(/\\(.)/g, '$1')
        .replace(/[[\]{}()|]/g, '\\$&');
    const anchored = pattern.replace(/\/$/, '').includes('/') || body === '';
    const glob = anchored ? body || '**' : `**/${body}`;
    if (pattern.endsWith('/'))
        return (0,core_glob/* matcher */.jN)([`${glob}/**/*`]);
    return (0,core_glob/* matcher */.jN)(pattern.endsWith('/*') ? [glob] : [glob, `${glob}/**/*`]);
}
/** The owners of a path by the tree's CODEOWNERS file, where the last matching line wins. */
function codeOwners(tree) {
    const location = LOCATIONS.find((path) => tree.isFile(path));
    const lines = location === undefined ? [] : tree.text(location).split(/\r?\n/);
    const rules = lines.flatMap((line) => {
        const [pattern, ...owners] = line.replace(/(^|\s)#.*/, '').match(/(?:\\.|\S)+/g) ?? [];
        return pattern === undefined || pattern.startsWith('!') ? [] : [{ matches: owners_patternTest(pattern), owners }];
    });
    return (path) => rules.findLast(({ matches }) => matches(path))?.owners ?? [];
}

;// CONCATENATED MODULE: ./.build/evidence/symlinks.js
/** A symbolic link depends on what it points at, so a check that lists the link notices a change behind it. */
function linkSymlinks(facts, tree) {
    for (const link of tree.symlinks) {
        const destination = tree.follow(link);
        const targets = tree.has(destination.path) ? [destination.path] : tree.filesUnder(destination.path);
        for (const to of [...destination.links, ...targets])
            facts.depend(link, { to, kind: 'links to' }, { guess: true });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/assemble.js













const CI_PATHS = [...CONFIG_PATHS, '.github/workflows/**', '.github/actions/**'];
/** What defines the checks is never judged by them. */
const CI_RULE = { id: 'alibi:ci-definition', when: { paths: CI_PATHS }, full: true };
function changedPaths({ differences, base }, policy) {
    // From the base, so that a change cannot disown the files that it touches.
    const ownersOf = policy.rules.some(({ when }) => when.owners) ? codeOwners(base()) : undefined;
    return differences.map(({ path, status }) => ({ path, status, owners: ownersOf?.(path) }));
}
/** Turns two trees and a config into the planner's input. A provider that fails leaves a gap, which widens the plan. */
async function assembleEvidence(request) {
    const { comparison, config, providers = PROVIDERS } = request;
    const policy = {
        inert: config.policy?.inert ?? DEFAULT_INERT,
        rules: [...(config.policy?.rules ?? []), CI_RULE],
    };
    const surveys = await surveyAll(providers, comparison);
    const packages = surveys.done.flatMap(({ survey }) => survey.packages);
    const testFiles = surveys.done.flatMap(({ survey }) => survey.testFiles);
    const suites = config.checks ?? discoveredSuites(surveys);
    const catalog = buildCatalog(suites, config, comparison.head, { packages, testFiles });
    if (!config.checks)
        catalog.gaps.push(...discoveryGaps(surveys));
    const facts = new Facts();
    const graphGaps = [...request.gaps, ...(config.checks ? surveys.failures : [])];
    for (const { file, check } of catalog.entries) {
        if (file !== undefined && check.phase !== 'static')
            facts.markTestSide(file);
    }
    for (const { provider, survey } of surveys.done) {
        await survey.collect(facts, catalog).catch((error) => graphGaps.push(providerFailure(provider, error)));
    }
    const declarations = { facts, config, tree: comparison.both, packages, isInert: (0,core_glob/* matcher */.jN)(policy.inert) };
    facts.area('ci', 'the definition of CI', CI_PATHS);
    linkSymlinks(facts, comparison.both);
    linkChecks(declarations, catalog);
    linkComponents(declarations);
    const boundaries = settleBoundaries(declarations, policy.inert);
    const input = {
        schema: plan_input/* INPUT_SCHEMA */.Zd,
        change: { base: request.base, head: request.head, paths: changedPaths(comparison, policy) },
        providers: [CONFIG_PROVIDER, ...providers.map(({ id, version }) => ({ id, version }))],
        graph: {
            complete: graphGaps.length === 0,
            gaps: graphGaps,
            nodes: facts.graphNodes(),
            components: componentsOf(declarations),
            boundaries: boundaries.map(({ boundary }) => boundary),
        },
        catalog: {
            complete: catalog.gaps.length === 0,
            gaps: catalog.gaps,
            checks: catalog.entries.map(({ check }) => check),
        },
        assessments: assess(facts, catalog, boundaries, comparison.head),
        policy,
        failing: [],
    };
    const depthOf = packageDepths(packages);
    const homes = new Map(catalog.entries.map(({ check, unit, cwd }) => [
        check.id,
        { package: unit?.name, depth: unit?.package && depthOf(unit.package.folder), cwd },
    ]));
    return { input, suites, homes, warnings: idleEntries(config, comparison.both) };
}

;// CONCATENATED MODULE: ./.build/app/plan.js






const isConfigPath = (path) => CONFIG_PATHS.some((candidate) => candidate === path);
/** The suites that a change of the config takes away or alters. Reviewers should see those. */
function suiteChanges(earlier, later) {
    return Object.entries(earlier.checks ?? {}).flatMap(([name, suite]) => {
        const now = later.checks?.[name];
        if (now === undefined)
            return [{ code: 'suite-removed', detail: `This change removes the suite ${name} from the config.` }];
        return (0,canonical/* canonicalJson */.dj)(now) === (0,canonical/* canonicalJson */.dj)(suite)
            ? []
            : [{ code: 'suite-rewritten', detail: `This change rewrites the suite ${name}.` }];
    });
}
/** Checks come from the head, where they must run. Policy and trust come from the base, so no change loosens its own. */
async function plan_configOf(comparison) {
    const config = (await loadConfig(comparison.head)) ?? EMPTY_CONFIG;
    if (!comparison.differences.some(({ path }) => isConfigPath(path)))
        return { config, gaps: [] };
    let earlier = EMPTY_CONFIG;
    try {
        earlier = (await loadConfig(comparison.base())) ?? EMPTY_CONFIG;
    }
    catch (error) {
        // The change may be the one that repairs it, and runs in full anyway.
        if (!(error instanceof errors/* ConfigError */.xL))
            throw error;
    }
    // The base's rules may name components that only the base declares.
    const components = { ...earlier.components, ...config.components };
    return {
        config: { ...config, components, policy: earlier.policy, trust: earlier.trust },
        gaps: suiteChanges(earlier, config),
    };
}
async function planSubject({ comparison, base, head, config: given, failing = [] }) {
    const { config, gaps } = given ? { config: given, gaps: [] } : await plan_configOf(comparison);
    const [baseCommit = null] = base.commits;
    if (baseCommit === null)
        gaps.push({ code: 'no-base', detail: `There is no base to compare with: ${base.why}.` });
    const differences = comparison.differences.filter(({ path }) => !given || !isConfigPath(path));
    const evidence = await assembleEvidence({
        comparison: { ...comparison, differences },
        base: baseCommit,
        head,
        config,
        gaps,
    });
    const checks = new Set(evidence.input.catalog.checks.map(({ id }) => id));
    const input = { ...evidence.input, failing: failing.filter((id) => checks.has(id)) };
    return { ...evidence, input, plan: createPlan(input), config, base };
}

;// CONCATENATED MODULE: ./.build/app/upkeep.js










const MOST_REPLANS = 5;
/** For so long, a repair is tried again whenever the setup changes. */
const WATCHED_DAYS = 90;
/** The digest of all that decides a plan, other than the repository's files. */
function upkeep_setupOf(config) {
    const providers = [CONFIG_PROVIDER, ...PROVIDERS].map(({ id, version }) => [id, version]);
    const deciding = { ...config, $schema: undefined, trust: undefined };
    return (0,canonical/* identityOf */.cu)([deciding, providers, PLANNER_VERSION]).slice(0, 16);
}
/** The miss's own commits where they can be had, and else an edit of the same paths in today's files. */
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
    const hasCommits = base !== null && (await obtain(base)) !== undefined && (await obtain(commit)) !== undefined;
    if (!hasCommits && !paths)
        return undefined;
    const planned = await withSubject(hasCommits ? { cwd, base, head: commit, exact: true } : { cwd }, (subject) => planSubject({ ...subject, config }), hasCommits ? undefined : paths);
    return planned.plan;
}
/** Replans a few misses that were last planned under another setup, open ones first. */
async function replanMisses({ misses }, workshop) {
    const setup = upkeep_setupOf(workshop.config);
    const due = [...misses.values()].filter((miss) => miss.setup !== setup);
    const watched = due.filter(({ fate, entry }) => fate === 'repaired' && (0,core_time/* daysBetween */.YM)(entry.ts, now()) < WATCHED_DAYS);
    const pending = [];
    for (const miss of [...due.filter(({ fate }) => fate === 'open'), ...watched].slice(0, MOST_REPLANS)) {
        const plan = await replan(miss.data, workshop).catch((error) => {
            workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${(0,errors/* messageOf */.bD)(error)}`);
            return undefined;
        });
        pending.push((ts) => replanEntry(miss, plan, setup, ts));
    }
    return (ts) => pending.map((make) => make(ts));
}

;// CONCATENATED MODULE: ./.build/app/dispatch.js









/** What the ledger's evidence allows this change. */
function judge({ plan, config }, situation) {
    const { trust } = config;
    const standing = (0,trust_standing/* standingOf */.YP)(situation, plan, { trust, setup: upkeep_setupOf(config), now: now() });
    return { standing, ruling: rule(plan, standing, { trust, isDeclared: config.checks !== undefined }) };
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

;// CONCATENATED MODULE: ./.build/git/folder.js




/** A plain folder, compared with nothing. It lets the suites be found where git cannot be used. */
function compareFolder(root) {
    const entries = new Map();
    const folders = [''];
    for (const folder of folders) {
        for (const item of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
            const path = (0,core_paths/* inFolder */._z)(folder, item.name);
            if (item.isFile())
                entries.set(path, { kind: 'file', id: path });
            else if (item.isDirectory() && item.name !== '.git' && item.name !== 'node_modules')
                folders.push(path);
        }
    }
    const get = (path) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path));
    const blobs = {
        get,
        load: (paths, onBlob) => Promise.resolve(paths.forEach((path) => onBlob?.(path, get(path)))),
    };
    const head = new Tree(entries, blobs);
    return { head, both: head, before: head.of(new Map()), base: () => head, differences: [] };
}

;// CONCATENATED MODULE: ./.build/github/base.js
// Which commit a workflow run's change is measured from. Any doubt means none, and so a full run.

async function againstBranch(history, branch, head) {
    return mergeBaseWith(history, branch, await history.branchTip(branch), head);
}
/** A head that the target already holds would give an empty change, though it was sent to be checked. */
function unlessMerged(base, head) {
    return base.commits.includes(head) ? noBase('the target branch already holds this commit') : base;
}
async function pullRequestBase(history, pullRequest, head) {
    if (head === pullRequest.head.sha)
        return unlessMerged(await againstBranch(history, pullRequest.base.ref, head), head);
    // The payload's base may lag behind the commit that GitHub merged with.
    const [first = '', second] = await history.parentsOf(head);
    if (second !== pullRequest.head.sha)
        return noBase('the checked-out commit is neither the head of the pull request nor its merge');
    const commit = await history.obtain(first);
    return commit === undefined
        ? noBase("the merge commit's first parent could not be fetched", history)
        : { commits: [commit], why: pullRequest.base.ref };
}
async function pushBase(history, { ref, sha, payload }, head, verified) {
    const defaultBranch = payload.repository?.default_branch;
    if (!ref.startsWith('refs/heads/'))
        return noBase('a tag has no base');
    if (head !== sha)
        return noBase('the checked-out commit is not the one that was pushed');
    if (defaultBranch === undefined)
        return noBase('the event does not name the default branch');
    // What came before on another branch may never have passed, so its whole difference counts.
    if (ref !== `refs/heads/${defaultBranch}`)
        return againstBranch(history, defaultBranch, head);
    // The push before may have failed, or never run.
    const passed = await history.obtain(verified.findLast((commit) => commit !== head) ?? '');
    if (passed !== undefined)
        return { commits: [passed], why: 'the last verified commit' };
    const before = await history.obtain(payload.before ?? '');
    return before === undefined
        ? noBase('the commit before this push cannot be had', history)
        : { commits: [before], why: 'the previous push' };
}
async function baseForEvent(history, event, head, verified = []) {
    const { pull_request: pullRequest, merge_group: mergeGroup } = event.payload;
    if (pullRequest)
        return pullRequestBase(history, pullRequest, head);
    // The payload's base is the previous entry of the queue, which merges along with this one even if it failed.
    if (mergeGroup)
        return unlessMerged(await againstBranch(history, mergeGroup.base_ref.replace(/^refs\/heads\//, ''), head), head);
    return event.name === 'push'
        ? pushBase(history, event, head, verified)
        : noBase(`a ${event.name || 'missing'} event has none`);
}

;// CONCATENATED MODULE: ./.build/app/plan-event.js
// Planning for a workflow run, where trouble must lead to a full run and not to a failed step.












/** The declared suites alone, for when even their evidence cannot be gathered. */
async function planDeclared(folder, head, why) {
    const comparison = compareFolder(folder);
    const config = (await loadConfig(comparison.head)) ?? EMPTY_CONFIG;
    const evidence = await assembleEvidence({
        comparison,
        base: null,
        head,
        config,
        gaps: [{ code: 'no-base', detail: why }],
        providers: [],
    });
    return { ...evidence, plan: createPlan(evidence.input), config, base: noBase(why) };
}
async function planEvent(request) {
    const { folder, event, base: named, remote, failing, verified, warn } = request;
    let head = event.sha;
    let trouble = '';
    const fromGit = async () => {
        const git = await git_git/* Git */.T.open(folder);
        const history = new History(git, remote);
        head = await requireCommit(history, 'HEAD');
        const base = named === undefined
            ? await baseForEvent(history, event, head, verified)
            : await namedBase(history, named, head, false);
        return planSubject({ comparison: await compare(git, base.commits, head), base, head, failing });
    };
    const fromFolder = () => planSubject({ comparison: compareFolder(folder), base: noBase(trouble), head });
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

// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(25793);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
;// CONCATENATED MODULE: ./.build/core/ledger/journal.js
// The journal: JSON Lines, each holding the digest of the line before it.




const EMPTY_JOURNAL = { text: '', events: [], tail: '0'.repeat(64) };
/** The chain's fields come first, so that the id can be checked on the rest of the line as it stands. */
function lineStart(id, seq, prev) {
    return `{"id":"${id}","seq":${seq},"prev":"${prev}",`;
}
function journal_parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Whether a document names a later version of `schema`. */
function isNewer(value, schema) {
    const [family, version] = schema.split('/');
    const [otherFamily, other] = (0,collections/* isRecord */.u4)(value) && typeof value['schema'] === 'string' ? value['schema'].split('/') : [];
    return otherFamily === family && Number(other) > Number(version);
}
/** Reads as far as the chain holds. Any text has an answer. */
function readJournal(text) {
    const events = [];
    let { tail } = EMPTY_JOURNAL;
    for (let at = 0; at < text.length;) {
        const end = text.indexOf('\n', at);
        const line = text.slice(at, end < 0 ? undefined : end);
        const value = journal_parseJson(line);
        const event = ledger_event/* eventSchema */.G4.safeParse(value).data;
        const start = lineStart(event?.id ?? '', events.length + 1, tail);
        if (end < 0 || !event || !line.startsWith(start) || (0,canonical/* sha256 */.sc)(`{${line.slice(start.length)}`) !== event.id) {
            const kind = isNewer(value, ledger_event/* LEDGER_SCHEMA */.sk) ? 'newer' : end < 0 ? 'torn' : 'broken';
            const damage = { kind, line: events.length + 1, rest: text.slice(at) };
            return { journal: { text: text.slice(0, at), events, tail }, damage };
        }
        events.push(event);
        tail = (0,canonical/* sha256 */.sc)(line);
        at = end + 1;
    }
    return { journal: { text, events, tail } };
}
function unchained(event) {
    const { seq: _seq, prev: _prev, ...entry } = event;
    return entry;
}
/** The events in damaged text that still match their own ids. */
function salvage(text) {
    return text.split('\n').flatMap((line) => {
        const event = ledger_event/* eventSchema */.G4.safeParse(journal_parseJson(line)).data;
        return event && (0,bindings/* isIntact */.kM)(unchained(event)) ? [event] : [];
    });
}
/** Chains those of `entries` that the journal lacks. */
function extend(journal, entries) {
    const known = new Set(journal.events.map(({ id }) => id));
    const events = [...journal.events];
    const lines = [journal.text];
    let { tail } = journal;
    for (const entry of entries) {
        if (known.has(entry.id))
            continue;
        known.add(entry.id);
        const { id, ...content } = unchained(entry);
        const seq = events.length + 1;
        const line = lineStart(id, seq, tail) + (0,canonical/* canonicalJson */.dj)(content).slice(1);
        events.push({ id, seq, prev: tail, ...content });
        lines.push(`${line}\n`);
        tail = (0,canonical/* sha256 */.sc)(line);
    }
    return { text: lines.join(''), events, tail };
}

// EXTERNAL MODULE: ./.build/core/ledger/replay.js + 1 modules
var replay = __webpack_require__(85281);
;// CONCATENATED MODULE: ./.build/core/ledger/summary.js
// The summary: a small projection that is stored beside the journal, and must match a replay byte for byte.







const SUMMARY_SCHEMA = 'alibi.summary/1';
const MOST_FIELDS = 16;
/** What every projector's summary has. */
const summaryHeadSchema = schemas/* looseObject */._H3({
    schema: schemas/* literal */.euz(SUMMARY_SCHEMA),
    projector: schemas/* number */.aig(),
    tail: schemas/* object */.Ikc({ seq: schemas/* number */.aig(), digest: schemas/* string */.YjP() }),
});
function summaryOf(journal, state) {
    const open = [...state.open.values()];
    return {
        schema: SUMMARY_SCHEMA,
        projector: replay/* PROJECTOR_VERSION */.CI,
        tail: { seq: journal.events.length, digest: journal.tail },
        runs: state.runs,
        classes: Object.fromEntries([...state.classes].map(([definition, { runs }]) => [definition, runs])),
        recent: state.recent.map(({ ts, action, ref }) => ({ ts, action, ref })),
        open: open.map(({ first }) => ({ topic: first.topic, since: first.ts })),
        misses: open.filter(({ last }) => last.data?.kind === 'miss').map(({ last }) => unchained(last)),
    };
}
/** Whether a summary's text names the last line of a journal's text. */
function isTailOf(summary, journal) {
    const lastLine = journal.slice(journal.lastIndexOf('\n', journal.length - 2) + 1, -1);
    return summaryHeadSchema.safeParse(parseJson(summary)).data?.tail.digest === sha256(lastLine);
}
function storedMisses(stored) {
    const misses = schemas/* object */.Ikc({ misses: schemas/* array */.YOg(ledger_event/* entrySchema */.Oo) }).safeParse(stored).data?.misses ?? [];
    return misses.filter((entry) => entry.data?.kind === 'miss' && (0,bindings/* isIntact */.kM)(entry));
}
/** Names a few of the fields that differ, and never their values. It descends only as far as the replay goes. */
function differingFields(stored, replayed, path = '') {
    if (!(0,collections/* isRecord */.u4)(stored) || !(0,collections/* isRecord */.u4)(replayed))
        return isSame(stored, replayed) ? [] : [path.slice(0, 80)];
    return (0,collections/* sortedUnique */.Z$)([...Object.keys(stored), ...Object.keys(replayed)])
        .flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key))
        .slice(0, MOST_FIELDS);
}
function isSame(stored, replayed) {
    try {
        return (0,canonical/* canonicalJson */.dj)(stored) === (0,canonical/* canonicalJson */.dj)(replayed);
    }
    catch {
        // Nested too deeply to be any summary.
        return false;
    }
}

;// CONCATENATED MODULE: ./.build/core/ledger/ledger.js
// A ledger as its files give it: checked, replayed, and ready to be added to.








const LEDGER_FILES = { journal: 'ledger.jsonl', summary: 'summary.json', durations: 'durations.json' };
const NEWER = { code: 'schema-mismatch', detail: 'A later release of Alibi wrote the ledger.' };
function journalFault({ kind, line }) {
    if (kind === 'newer')
        return NEWER;
    const detail = kind === 'torn' ? `The journal ends in an unfinished line ${line}.` : `The journal's chain breaks at line ${line}.`;
    return { code: 'ledger-unreadable', detail, file: 'journal', harmless: kind === 'torn' };
}
function summaryFault(text, stored, journal, state) {
    if (text === undefined)
        return { code: 'ledger-behind', detail: 'The summary is missing.' };
    if (isNewer(stored, SUMMARY_SCHEMA))
        return NEWER;
    const head = summaryHeadSchema.safeParse(stored).data;
    if (!head)
        return { code: 'ledger-unreadable', detail: 'The summary cannot be read.', file: 'summary' };
    const summary = summaryOf(journal, state);
    const replayed = (0,canonical/* canonicalJson */.dj)(summary);
    const hasTail = head.tail.digest === journal.tail && head.tail.seq === summary.tail.seq;
    if (hasTail && (text === replayed || head.projector !== replay/* PROJECTOR_VERSION */.CI))
        return undefined;
    const difference = { stored: (0,canonical/* sha256 */.sc)(text), replayed: (0,canonical/* sha256 */.sc)(replayed), fields: differingFields(stored, summary) };
    const detail = hasTail
        ? `The summary differs from a replay in ${(0,words/* listOf */.c3)(difference.fields) || 'its spelling'}.`
        : `The summary ends at event ${head.tail.seq}, which is not the last of the journal's ${summary.tail.seq}.`;
    return { code: hasTail ? 'error-open' : 'ledger-behind', detail, file: 'summary', difference };
}
function durationsIn(text) {
    const durations = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig().min(0)).safeParse(journal_parseJson(text ?? '')).data;
    return new Map(Object.entries(durations ?? {}));
}
/** Any bytes have an answer. Of damaged files, it keeps every event that still matches its id. */
function ledger_openLedger(files) {
    const { journal, damage } = readJournal(files.journal ?? '');
    const ledger = {
        journal,
        state: (0,replay/* replay */.eZ)(journal.events),
        faults: [],
        durations: durationsIn(files.durations),
    };
    if (files.journal === undefined && files.summary === undefined)
        return withFault(ledger, { code: 'no-ledger', detail: 'There is no ledger yet.' });
    if (damage?.kind === 'newer')
        return withFault(ledger, NEWER);
    const stored = journal_parseJson(files.summary ?? '');
    const faults = [damage && journalFault(damage), summaryFault(files.summary, stored, journal, ledger.state)].filter((fault) => fault !== undefined);
    if (faults.length === 0)
        return ledger;
    // Without their marks, the records that folds had read are read again, and may bring back what was lost.
    const rescued = salvage(damage?.rest ?? '').filter(({ data }) => data?.kind !== 'fold');
    return { ...ledger_withEntries(ledger, [...rescued, ...storedMisses(stored)]), faults };
}
function withFault(ledger, fault) {
    return { ...ledger, faults: [...ledger.faults, fault] };
}
/** Adds what is new of `entries`, and the closings that follow from them. */
function ledger_withEntries(ledger, entries) {
    if (entries.length === 0)
        return ledger;
    const journal = extend(ledger.journal, entries);
    if (journal.events.length === ledger.journal.events.length)
        return ledger;
    const state = (0,replay/* replay */.eZ)(journal.events);
    return ledger_withEntries({ ...ledger, journal, state }, settlements(state));
}
function withDurations(ledger, durations) {
    return { ...ledger, durations: new Map([...ledger.durations, ...durations]) };
}
function filesOf({ journal, state, durations }) {
    return {
        journal: journal.text,
        summary: (0,canonical/* canonicalJson */.dj)(summaryOf(journal, state)),
        durations: (0,canonical/* canonicalJson */.dj)(Object.fromEntries(durations)),
    };
}
/** A time for a new event that is after every other, whatever the clock says. */
function nextTime({ state: { latest } }, now) {
    return latest === undefined || now > latest ? now : (0,core_time/* shifted */.wI)(latest, 1);
}

// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
;// CONCATENATED MODULE: ./.build/github/provenance.js
// Which run an artifact came from. Its listing alone cannot tell the default branch from a fork's branch or a tag
// of the same name, nor a push from a run that another event started.


const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const CHANGE_EVENTS = ['pull_request', 'merge_group'];
/** Other events may run a fork's code under the repository's name. */
function isRecordedEvent(event) {
    return BRANCH_EVENTS.includes(event) || CHANGE_EVENTS.includes(event);
}
const withoutRef = (path) => path.replace(/@.*/, '');
async function workflowOfRun({ rest, repo }, runId) {
    return withoutRef((await rest.actions.getWorkflowRun({ ...repo, run_id: runId })).data.path);
}
class Provenance {
    api;
    home;
    origins = new Map();
    history = new Map();
    // By the branch, since a bare name in a comparison could mean a tag.
    tip = (0,collections/* once */.Oo)(async () => {
        const { api, home } = this;
        return (await api.rest.repos.getBranch({ ...api.repo, branch: home.defaultBranch })).data.commit.sha;
    });
    constructor(api, home) {
        this.api = api;
        this.home = home;
    }
    /** Undefined unless the run is of the repository's own code. */
    origin(runId) {
        return (0,collections/* ensure */.D8)(this.origins, runId, async () => {
            const run = await (0,client/* unlessMissing */.F2)(this.api.rest.actions.getWorkflowRun({ ...this.api.repo, run_id: runId }));
            const isOwn = [run?.repository, run?.head_repository].every((repo) => repo?.id === this.home.repositoryId);
            if (!run || !isOwn || !isRecordedEvent(run.event))
                return undefined;
            return { event: run.event, path: withoutRef(run.path), branch: run.head_branch, commit: run.head_sha };
        });
    }
    async isOfDefaultBranch({ event, branch, commit }) {
        if (!BRANCH_EVENTS.includes(event) || branch !== this.home.defaultBranch)
            return false;
        return commit === this.home.knownCommit || (0,collections/* ensure */.D8)(this.history, commit, () => this.isInHistory(commit));
    }
    async isInHistory(commit) {
        const tip = await this.tip();
        if (commit === tip)
            return true;
        const request = { ...this.api.repo, basehead: `${commit}...${tip}`, per_page: 1 };
        const comparison = await (0,client/* unlessMissing */.F2)(this.api.rest.repos.compareCommitsWithBasehead(request));
        return comparison?.status === 'ahead' || comparison?.status === 'identical';
    }
}

;// CONCATENATED MODULE: ./.build/github/occasion.js


/** What kind of run an event makes. One that cannot be shown to be the repository's own counts as a fork's. */
function occasionOf({ name, ref, payload }, repository, link) {
    const { pull_request: pull, merge_group: group } = payload;
    const defaultBranch = payload.repository?.default_branch;
    const baseScopeFor = (target) => defaultBranch !== undefined && target === `refs/heads/${defaultBranch}` ? (0,scopes/* branchScope */.Pu)(defaultBranch) : undefined;
    const shared = { repository, ref: link, onDefault: false };
    if (pull) {
        const isOwn = pull.head.repo?.id !== undefined && pull.head.repo.id === pull.base.repo?.id;
        return {
            ...shared,
            kind: name !== 'pull_request' ? 'other' : isOwn ? 'pull-request' : 'fork',
            pullRequest: pull.number,
            scope: (0,scopes/* pullScope */.iH)(pull.number),
            baseScope: baseScopeFor(`refs/heads/${pull.base.ref}`),
        };
    }
    if (group)
        return { ...shared, kind: 'merge-group', baseScope: baseScopeFor(group.base_ref) };
    const scope = BRANCH_EVENTS.includes(name) ? baseScopeFor(ref) : undefined;
    return {
        ...shared,
        kind: name === 'push' ? 'push' : 'other',
        scope,
        baseScope: scope,
        onDefault: scope !== undefined,
    };
}

// EXTERNAL MODULE: ./.build/core/ledger/record.js
var ledger_record = __webpack_require__(46267);
;// CONCATENATED MODULE: ./.build/core/ledger/recovery.js
// Going on from damaged files, and starting afresh.




const TOPIC = 'alibi/ledger';
/**
 * The event that records a ledger's damage, whose files are kept as `keptAs`. Where something may be lost it is an
 * error, and blocks until a maintainer dismisses it.
 */
function damageEntries({ faults }, keptAs, ts) {
    const mismatch = faults.find(({ code }) => code === 'schema-mismatch');
    if (mismatch)
        throw new errors/* UserError */.yo(`${mismatch.detail} It was left as it is. Upgrade Alibi, or reset the ledger.`);
    const damage = faults.filter(({ code }) => code !== 'no-ledger');
    if (damage.length === 0)
        return [];
    const action = damage.map(({ detail }) => detail).join(' ');
    if (damage.every(({ harmless }) => harmless))
        return [(0,ledger_event/* ownEntry */.Pl)({ ts, topic: TOPIC, phase: 'note', action, artifact: keptAs })];
    const difference = damage.find((fault) => fault.difference)?.difference;
    return [(0,ledger_event/* errorEntry */.Nb)(ts, keptAs, action, { artifact: keptAs, data: { kind: 'error', ...difference } })];
}
/** A new ledger with nothing of the old one but its open misses. */
function afresh({ state, journal }, keptAs, ts) {
    const misses = [...state.misses.values()].filter(({ fate }) => fate === 'open').map(({ entry }) => entry);
    const action = `Reset after ${plural(journal.events.length, 'event')}. Open misses carried over: ${misses.length}.`;
    const reset = ownEntry({ ts, topic: TOPIC, phase: 'start', action, artifact: keptAs });
    return { ...withEntries(openLedger({}), [reset, ...misses]), faults: [] };
}

// EXTERNAL MODULE: ./.build/core/shadow/documents.js + 1 modules
var documents = __webpack_require__(31638);
// EXTERNAL MODULE: ./.build/core/shadow/bundle.js
var bundle = __webpack_require__(62249);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
;// CONCATENATED MODULE: ./.build/store/artifact-ledger/shelf.js
// The artifacts of the repository's other runs, by REST.






const shelf_PAGE = 100;
const LARGEST_UNPACKED = 256 * 2 ** 20;
/** GitHub promises no order. It lists by id, which follows the time only roughly. */
function isNewestFirst(times) {
    let oldest = times[0] ?? '';
    for (const time of times) {
        if (time > (0,core_time/* shifted */.wI)(oldest, core_time/* HOUR */.dp))
            return false;
        if (time < oldest)
            oldest = time;
    }
    return (times.at(-1) ?? '') < (times[0] ?? '');
}
class Shelf {
    api;
    repositoryId;
    constructor(api, repositoryId) {
        this.api = api;
        this.repositoryId = repositoryId;
    }
    /** Stops early only when the pages are seen to go back in time, and `suffices` for what they hold. */
    async list(name, pages, suffices) {
        const { rest, repo } = this.api;
        const found = new Map();
        const times = [];
        const items = () => [...found.values()].sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
        for (let page = 1; page <= pages; page++) {
            const { data } = await rest.actions.listArtifactsForRepo({ ...repo, name, per_page: shelf_PAGE, page });
            for (const { id, workflow_run: run, expired, size_in_bytes: size, digest, ...artifact } of data.artifacts) {
                const created = (0,core_time/* shifted */.wI)(artifact.created_at ?? '', 0);
                times.push(created);
                const isOwn = run?.repository_id === this.repositoryId && run.head_repository_id === this.repositoryId;
                if (artifact.name === name && isOwn && run.id !== undefined)
                    found.set(id, {
                        id,
                        runId: run.id,
                        branch: run.head_branch,
                        created,
                        expired,
                        size,
                        digest: digest ?? undefined,
                    });
            }
            const isLast = data.artifacts.length < shelf_PAGE || times.length >= data.total_count;
            if (isLast || (isNewestFirst(times) && suffices(items(), times.at(-1) ?? '')))
                return { items: items(), complete: true };
        }
        return { items: items(), complete: false };
    }
    /** Goes back as far as `horizon`, or with none to the end. */
    listSince(name, pages, horizon) {
        return this.list(name, pages, (_, reached) => horizon !== undefined && reached < horizon);
    }
    /** The named files, unpacked in memory. What is gone or damaged is an `InvalidEvidenceError`; other trouble may pass. */
    async download({ id, expired, size, digest }, names) {
        const refusal = (why) => new documents/* InvalidEvidenceError */.nX(`The artifact ${id} ${why}.`);
        if (size > artifacts/* LARGEST_ARTIFACT */.oQ)
            throw refusal('is over 64 MiB');
        const request = { ...this.api.repo, artifact_id: id, archive_format: 'zip' };
        const data = expired ? undefined : await (0,client/* unlessMissing */.F2)(this.api.rest.actions.downloadArtifact(request));
        if (data === undefined)
            throw refusal('expired before it was read');
        // The client gives no bytes for a transfer that broke off.
        if (!(data instanceof ArrayBuffer) || data.byteLength === 0)
            throw new Error(`the artifact ${id} did not arrive`);
        const zip = new Uint8Array(data);
        if (digest !== undefined && digest !== `sha256:${(0,canonical/* sha256 */.sc)(zip)}`)
            throw refusal('does not match its digest');
        try {
            let unpacked = 0;
            const files = (0,esm/* unzipSync */.AO)(zip, {
                filter: ({ name, originalSize }) => names.includes(name) && (unpacked += originalSize) <= LARGEST_UNPACKED,
            });
            return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
        }
        catch {
            throw refusal('cannot be unpacked');
        }
    }
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/sources.js
// Ledgers and records from other runs, each believed only as far as its run's provenance allows.










function artifactFiles(ledger) {
    const { journal, summary, durations } = filesOf(ledger);
    return { [LEDGER_FILES.journal]: journal, [LEDGER_FILES.summary]: summary, [LEDGER_FILES.durations]: durations };
}
class Sources {
    api;
    place;
    shelf;
    provenance;
    constructor(api, place) {
        this.api = api;
        this.place = place;
        this.shelf = new Shelf(api, place.repositoryId);
        this.provenance = new Provenance(api, place);
    }
    /** Those that claim to be the default branch's. `wanted` live ones are enough. */
    async listLedgers(pages, wanted) {
        const claimed = (items) => items.filter(({ branch }) => branch === this.place.defaultBranch);
        const suffices = (items) => claimed(items).filter(({ expired }) => !expired).length >= wanted;
        const { items, complete } = await this.shelf.list(artifacts/* LEDGER_ARTIFACT */.h5, pages, suffices);
        return { items: claimed(items), complete };
    }
    async isTrusted({ runId }) {
        const origin = await this.provenance.origin(runId);
        return origin?.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin);
    }
    async ledgerIn(artifact) {
        try {
            const files = await this.shelf.download(artifact, Object.values(LEDGER_FILES));
            const [journal = '', summary, durations] = Object.values(LEDGER_FILES).map((name) => files[name]);
            const ledger = ledger_openLedger({ journal, summary, durations });
            return [...ledger.state.repositories].every((name) => name === this.place.repository)
                ? ledger
                : withFault(ledger, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' });
        }
        catch (error) {
            if (!(error instanceof documents/* InvalidEvidenceError */.nX))
                throw error;
            return { ...ledger_openLedger({}), faults: [{ code: 'ledger-unreadable', detail: error.message }] };
        }
    }
    /** Undefined for one that may be a fork's work. Throws `InvalidEvidenceError` for one that is lost. */
    async recordIn(artifact) {
        const origin = artifact.expired ? undefined : await this.provenance.origin(artifact.runId);
        if (!origin && !artifact.expired)
            return undefined;
        const record = (0,ledger_record/* readRecord */.aE)((0,bundle/* required */.mw)(await this.shelf.download(artifact, [ledger_record/* RECORD_FILE */.lt]), ledger_record/* RECORD_FILE */.lt), ledger_record/* RECORD_FILE */.lt);
        const { run } = record;
        if (run.repository !== this.place.repository || record.ts > (0,core_time/* shifted */.wI)(now(), core_time/* HOUR */.dp))
            throw new documents/* InvalidEvidenceError */.nX(`The artifact ${artifact.id} is of another repository, or dated in the future.`);
        const isAsClaimed = run.onDefault
            ? origin?.commit === run.commit && (await this.provenance.isOfDefaultBranch(origin))
            : run.scope === undefined || (origin?.event === 'pull_request' && (0,scopes/* pullNumberOf */.ez)(run.scope) !== undefined);
        // What speaks against trust stands, as for a commit that was pushed away. What speaks for it does not.
        const doubted = { ...run, onDefault: false, scope: undefined, trial: false, verified: false };
        return isAsClaimed ? record : { ...record, run: { ...doubted, passed: [], gone: [], unpassed: undefined } };
    }
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/trouble.js



/** A failure to reach the ledger, as a reason not to trust it. */
function troubleWith(code, error) {
    const what = code === 'ledger-behind' ? 'Newer runs could not be read in' : 'The ledger could not be read';
    const why = (0,client/* isRefusal */.vu)(error) ? 'the job lacks `permissions: { actions: read }`' : (0,errors/* messageOf */.bD)(error).replace(/\.$/, '');
    return { code, detail: `${(0,words/* clip */.$Q)(`${what}: ${why}`, 239)}.` };
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/folding.js
// The fold: recent ledgers and new records become one ledger. Racing folds need no lock, since each marks what it
// has read, and the next one takes in whatever is not marked.











const CALLS_FOR_A_FOLD = 400;
const folding_MOST_PAGES = 30;
const MOST_CANDIDATES = 30;
const MOST_UNIONS = 3;
/** Left for dismissals and closed pull requests, and for the record in hand. */
const SPARE_CALLS = 40;
/** How late an artifact may show in a listing, after those that are younger. */
const LATENESS = 6 * core_time/* HOUR */.dp;
/** Each ledger holds the whole history, so only a day's first is kept for long. The rest can be made again. */
const BRIEF_DAYS = 3;
class FoldingLedger {
    sources;
    run;
    folded;
    seen = [];
    isFirstToday = true;
    constructor(sources, run) {
        this.sources = sources;
        this.run = run;
    }
    read() {
        return (this.folded ??= this.fold().catch((error) => ({
            ...ledger_openLedger({}),
            faults: [troubleWith('ledger-unreadable', error)],
        })));
    }
    async update(change) {
        const ledger = await this.read();
        // A ledger that was made without the last one would hide it.
        const fault = ledger.faults.find(({ code }) => code !== 'ledger-behind');
        if (fault)
            throw new Error(fault.detail);
        const next = change(ledger, nextTime(ledger, now()));
        await (0,artifacts/* uploadArtifact */.mz)(artifacts/* LEDGER_ARTIFACT */.h5, artifactFiles(next), this.isFirstToday ? undefined : BRIEF_DAYS);
        return next;
    }
    async fold() {
        const ledger = await this.unite();
        return ledger.faults.length > 0 ? ledger : this.takeIn(ledger);
    }
    /** The newest trusted ledgers as one. A damaged one gives what is sound of it, and an error. */
    async unite() {
        const { items, complete } = await this.sources.listLedgers(folding_MOST_PAGES, MOST_UNIONS);
        let united;
        for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES)) {
            // One from before the horizon was either united or has had its records read again.
            const isCovered = united?.state.seen.has(artifact.id) || artifact.created < (united?.state.horizon ?? '');
            if (isCovered || !(await this.sources.isTrusted(artifact)))
                continue;
            const found = await this.sources.ledgerIn(artifact);
            if (found.faults.some(({ code }) => code === 'schema-mismatch'))
                return found;
            if (!united)
                this.isFirstToday = Math.floor(Date.parse(artifact.created) / core_time/* DAY */.d_) < Math.floor(Date.now() / core_time/* DAY */.d_);
            const damage = damageEntries(found, `${artifacts/* LEDGER_ARTIFACT */.h5}/${artifact.id}`, nextTime(found, now()));
            const durations = new Map([...found.durations, ...(united?.durations ?? [])]);
            united = ledger_withEntries({ ...(united ?? found), durations, faults: [] }, [...found.journal.events, ...damage]);
            if (this.seen.push(artifact.id) === MOST_UNIONS)
                break;
        }
        if (united)
            return united;
        const fresh = { ...ledger_openLedger({}), faults: [] };
        const expired = items.find((artifact) => artifact.expired);
        if (complete && !expired && items.length <= MOST_CANDIDATES)
            return fresh;
        const action = 'An earlier ledger expired or could not be found, and with it any open miss.';
        return ledger_withEntries(fresh, [(0,ledger_event/* errorEntry */.Nb)(now(), ['lost ledger', (expired ?? items[0])?.id], action)]);
    }
    /** Blockers first, then the oldest records, as far as the calls last. */
    async takeIn(ledger) {
        const { shelf, api, place } = this.sources;
        const { seen, horizon } = ledger.state;
        const blockers = await shelf.listSince(artifacts/* BLOCKER_ARTIFACT */.Ap, folding_MOST_PAGES, horizon);
        const others = await shelf.listSince(artifacts/* RECORD_ARTIFACT */.Fv, folding_MOST_PAGES, horizon);
        const queue = [...others.items, ...blockers.items].reverse().filter(({ id }) => !seen.has(id));
        const records = [];
        const lost = [];
        let trouble = new Error('the next fold goes on');
        let done = 0;
        for (const artifact of queue) {
            if (api.callsLeft < SPARE_CALLS)
                break;
            try {
                const record = await this.sources.recordIn(artifact);
                if (record)
                    records.push(record);
            }
            catch (error) {
                if (!(error instanceof documents/* InvalidEvidenceError */.nX)) {
                    trouble = error;
                    break;
                }
                lost.push({ artifact, why: error.message });
            }
            this.seen.push(artifact.id);
            done++;
        }
        const ts = nextTime(ledger, now());
        const gaps = [];
        const { commit, ref } = this.run;
        const subject = lost.map(({ artifact }) => artifact.id);
        if (lost[0])
            gaps.push((0,ledger_event/* errorEntry */.Nb)(ts, subject, `A gap of ${(0,words/* plural */.LS)(lost.length, 'record')}. ${lost[0].why}`, { ref }));
        const isWhole = done === queue.length;
        if (isWhole && !(blockers.complete && others.complete))
            gaps.push((0,ledger_event/* errorEntry */.Nb)(ts, ['unlisted', horizon], 'A gap: there are more records than could be listed.', { ref }));
        const data = {
            kind: 'fold',
            repository: place.repository,
            commit,
            seen: this.seen,
            horizon: isWhole ? (0,core_time/* shifted */.wI)(now(), -LATENESS) : undefined,
        };
        const action = `Folded ${(0,words/* plural */.LS)(records.length, 'record')}; ${queue.length - done} left.`;
        const mark = (0,ledger_event/* ownEntry */.Pl)({ ts, topic: 'alibi/ledger', phase: 'note', action, ref, data });
        const folded = withDurations(ledger_withEntries(ledger, [...records.flatMap(ledger_record/* entriesOf */.Mc), ...gaps, mark]), records.flatMap(({ durations }) => Object.entries(durations)));
        return isWhole ? folded : withFault(folded, troubleWith('ledger-behind', trouble));
    }
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/reading.js
// What a run that does not fold reads: the newest ledger, and the few records that it cannot wait for.




const reading_MOST_PAGES = 3;
const reading_MOST_CANDIDATES = 4;
async function newestLedger(sources) {
    const { items } = await sources.listLedgers(reading_MOST_PAGES, 1);
    for (const artifact of items.filter(({ expired }) => !expired).slice(0, reading_MOST_CANDIDATES))
        if (await sources.isTrusted(artifact))
            return sources.ledgerIn(artifact);
    return ledger_openLedger({});
}
/** Every unfolded blocker, then the last records of the change's own branch and of the default branch. */
async function* urgentRecords(sources, { state }, branch) {
    const isNew = ({ id }) => !state.seen.has(id);
    const blockers = await sources.shelf.listSince(artifacts/* BLOCKER_ARTIFACT */.Ap, reading_MOST_PAGES, state.horizon);
    const records = await sources.shelf.listSince(artifacts/* RECORD_ARTIFACT */.Fv, reading_MOST_PAGES, state.horizon);
    const lastOf = (name, count) => records.items.filter((item) => item.branch === name).slice(0, count);
    // One push may start two runs: the branch's and its pull request's.
    const last = [
        ...(branch === undefined ? [] : lastOf(branch, 2).reverse()),
        ...lastOf(sources.place.defaultBranch, 1),
    ];
    for (const artifact of new Set([...blockers.items, ...last].filter(isNew))) {
        const record = await sources.recordIn(artifact);
        if (record)
            yield record;
    }
    if (!blockers.complete)
        throw new Error('there are more blockers than could be listed');
}
/** `own` is the change's branch and scope. Never throws. */
async function readForChange(sources, own) {
    let ledger;
    try {
        ledger = await newestLedger(sources);
    }
    catch (error) {
        return { ledger: { ...ledger_openLedger({}), faults: [troubleWith('ledger-unreadable', error)] }, stillFailing: [] };
    }
    const records = [];
    try {
        for await (const record of urgentRecords(sources, ledger, own.branch))
            records.push(record);
    }
    catch (error) {
        ledger = withFault(ledger, troubleWith('ledger-behind', error));
    }
    const last = records.findLast(({ run }) => run.scope !== undefined && run.scope === own.scope);
    return { ledger: ledger_withEntries(ledger, records.flatMap(ledger_record/* entriesOf */.Mc)), stillFailing: last?.stillFailing ?? [] };
}

;// CONCATENATED MODULE: ./.build/app/workflow-ledger.js
// The ledger as a workflow's `plan` meets it: folded on the default branch, and only read elsewhere.
















/** A plan stands before every job, so it would rather run them all than wait. */
const LONGEST_WAIT_SECONDS = 5;
async function openWorkflowLedger(run) {
    const { event, access } = run;
    const { id: repositoryId, default_branch: defaultBranch } = event.payload.repository ?? {};
    const repository = `github:${repositoryId}`;
    const occasion = occasionOf(event, repository, run.link);
    const calls = occasion.onDefault ? CALLS_FOR_A_FOLD : client/* CALLS_FOR_A_CHANGE */.hf;
    const api = new client/* Api */.jI(access, { calls, waitSeconds: LONGEST_WAIT_SECONDS });
    const workflow = run.workflow ?? (await workflowOfRun(api, run.runId).catch(() => undefined));
    const ledgerWorkflow = run.ledgerWorkflow ?? workflow;
    if (repositoryId === undefined || defaultBranch === undefined || ledgerWorkflow === undefined)
        return { api, occasion, ledger: ledger_openLedger({}), failing: [] };
    const folds = occasion.onDefault && workflow === ledgerWorkflow;
    const pull = event.payload.pull_request;
    const knownCommit = occasion.onDefault ? event.sha : pull?.base.ref === defaultBranch ? pull.base.sha : undefined;
    const sources = new Sources(api, { repository, repositoryId, defaultBranch, knownCommit, workflow: ledgerWorkflow });
    const store = folds ? new FoldingLedger(sources, { commit: event.sha, ref: run.link }) : undefined;
    const branch = occasion.kind === 'pull-request' ? pull?.head.ref : undefined;
    const { ledger, stillFailing } = store
        ? { ledger: await store.read(), stillFailing: [] }
        : await readForChange(sources, { branch, scope: occasion.scope });
    const failing = (0,collections/* sortedUnique */.Z$)([...(0,failures/* failingIn */.If)(ledger.state, occasion.scope), ...stillFailing]);
    return { api, occasion, ledger, failing, store };
}
/** Each comment and its author's permission are read here, so that no artifact can claim a dismissal. */
async function dismissals(api, state) {
    const open = dismissable(state);
    const [since] = open.map(({ ts }) => ts).sort();
    const comments = since === undefined ? [] : await dismissalComments(api, since);
    const granted = [];
    const refused = new Set();
    for (const failure of open) {
        // GitHub gives a comment's time in whole seconds.
        const isLater = ({ written }) => Date.parse(written) + 1000 > Date.parse(failure.ts);
        for (const comment of comments.filter((asked) => isNamedBy(asked.id, failure) && isLater(asked))) {
            if (!refused.has(comment.actor) && (await canWrite(api, comment.actor))) {
                granted.push(comment);
                break;
            }
            refused.add(comment.actor);
        }
    }
    return (ts) => granted.map((comment) => dismissalEntry(state, comment, ts));
}
async function closedPullRequests(api, state) {
    const numbers = [...openScopes(state)].flatMap((scope) => (0,scopes/* pullNumberOf */.ez)(scope) ?? []);
    const closed = await closedAmong(api, numbers);
    return (ts) => retirements(state, closed.map(scopes/* pullScope */.iH), ts);
}
async function repairs({ folder, remote, warn }, state, { config }) {
    const history = new History(await git_git/* Git */.T.open(folder), remote);
    return replanMisses(state, { cwd: folder, config, obtain: (commit) => history.obtain(commit), warn });
}
/** Closes what can be closed, and uploads the fold. If that fails, nothing is ready. */
async function finishFold(run, opened, planned) {
    const { api, store, ledger } = opened;
    if (!store || ledger.faults.some(({ code }) => code !== 'ledger-behind'))
        return ledger;
    const chores = [
        // Today's config is the default branch's, and no other commit's that this job may have checked out.
        [
            'Misses could not be replanned',
            async () => (planned.plan.change.head === run.event.sha ? repairs(run, ledger.state, planned) : () => []),
        ],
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
            ...ledger_withEntries(folded, pending.flatMap((make) => make(ts))),
            durations: new Map([...folded.durations].filter(isKept)),
        }));
    }
    catch (error) {
        return withFault(ledger, {
            code: 'ledger-behind',
            detail: `The ledger could not be uploaded: ${(0,errors/* messageOf */.bD)(error)}`.slice(0, 240),
        });
    }
}

;// CONCATENATED MODULE: ./.build/app/plan-run.js
// The action's `plan`, from the ledger to the uploaded dispatch.









async function whyForced({ full, event, warn }, { api }) {
    const pull = event.payload.pull_request;
    if (full)
        return 'the input `full` asks for it';
    if (!pull)
        return undefined;
    try {
        const isLabelled = pull.labels?.some(({ name }) => name.toLowerCase() === FULL_LABEL);
        return isLabelled || (await hasFullLabel(api, pull.number)) ? `the label ${FULL_LABEL} asks for it` : undefined;
    }
    catch (error) {
        warn(`The labels could not be read (${(0,errors/* messageOf */.bD)(error)}). This job needs \`permissions: { pull-requests: read }\`.`);
        return 'the labels could not be read';
    }
}
async function planRun(request) {
    const { warn } = request;
    const opened = await openWorkflowLedger(request);
    const { occasion, failing } = opened;
    const verified = opened.ledger.faults.length === 0 ? [...opened.ledger.state.verified] : [];
    const planned = await planEvent({ ...request, failing, verified });
    const ledger = await finishFold(request, opened, planned);
    for (const { code, detail } of ledger.faults)
        if (code !== 'no-ledger')
            warn(`${detail} Everything runs.`);
    const judged = judge(planned, { ledger, occasion, failing, commit: planned.plan.change.head });
    const forced = judged.ruling.mode === 'targeted' ? await whyForced(request, opened) : undefined;
    const ruling = forced
        ? { ...judged.ruling, mode: 'full', why: `Everything runs, since ${forced}.` }
        : judged.ruling;
    const dispatch = dispatchOf(planned, ruling, ledger.durations);
    const standing = withSaving(judged.standing, planned, dispatch, ledger.durations);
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
        return { ...planned, dispatch: dispatchWithoutArtifact(planned, ruling), standing: judged.standing };
    }
}

// EXTERNAL MODULE: ./.build/github/event.js
var github_event = __webpack_require__(90528);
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
;// CONCATENATED MODULE: ./.build/action/plan.js
















/** For a checkout that did not keep its credentials. */
function tokenConfig(token) {
    if (token === '')
        return undefined;
    const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
    core/* setSecret */.Pq(credential);
    return { [`http.${github/* context */._.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}
/** From `owner/repo/.github/workflows/ci.yml@refs/heads/main`. */
function workflowFile() {
    return /\.github\/workflows\/[^@]+/.exec(process.env['GITHUB_WORKFLOW_REF'] ?? '')?.[0];
}
async function planCommand() {
    const keeper = core/* getInput */.V4('ledger-workflow');
    const { plan, base, warnings, dispatch, standing, artifact } = await planRun({
        folder: (0,context/* checkoutFolder */.Dv)(),
        event: (0,github_event/* readEvent */.j)(github/* context */._),
        attempt: (0,context/* runAttempt */.Tm)(),
        base: core/* getInput */.V4('base') || undefined,
        full: (0,context/* isSwitchedOn */.JG)('full'),
        access: (0,context/* access */.T_)(),
        remote: { fallbackConfig: tokenConfig(core/* getInput */.V4('token')), onFetch: (what) => (0,log/* info */.pq)(`Fetching ${what}`) },
        link: (0,context/* runLink */.ut)(),
        workflow: workflowFile(),
        ledgerWorkflow: keeper ? `.github/workflows/${(0,external_node_path_.basename)(keeper)}` : undefined,
        runId: github/* context */._.runId,
        warn: log/* warn */.R8,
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

/***/ 56863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ isDeclarationFile),
/* harmony export */   E3: () => (/* binding */ dialectOf),
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   PD: () => (/* binding */ PAGE_EXTENSIONS),
/* harmony export */   VM: () => (/* binding */ SCRIPT_EXTENSIONS),
/* harmony export */   XX: () => (/* binding */ STYLE_EXTENSIONS),
/* harmony export */   Zb: () => (/* binding */ COMPONENT_EXTENSIONS),
/* harmony export */   en: () => (/* binding */ isTestLike),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   lS: () => (/* binding */ GRAPHQL_EXTENSIONS),
/* harmony export */   vp: () => (/* binding */ isToolConfig),
/* harmony export */   zq: () => (/* binding */ isScanned)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22720);

const SCRIPT_EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const STYLE_EXTENSIONS = ['.css', '.scss', '.sass', '.less', '.styl', '.pcss'];
const COMPONENT_EXTENSIONS = ['.vue', '.svelte', '.astro'];
/** Markup that may import code. Tools find such pages by themselves, so having no importer proves nothing. */
const PAGE_EXTENSIONS = ['.html', '.mdx'];
const GRAPHQL_EXTENSIONS = ['.graphql', '.gql'];
const SCRIPTS = new Set(SCRIPT_EXTENSIONS);
const SCANNED = new Set([
    ...SCRIPT_EXTENSIONS,
    ...STYLE_EXTENSIONS,
    ...COMPONENT_EXTENSIONS,
    ...PAGE_EXTENSIONS,
    ...GRAPHQL_EXTENSIONS,
]);
function dialectOf(extension) {
    return extension === '.tsx' ? 'tsx' : extension.endsWith('ts') ? 'ts' : 'js';
}
function isScript(path) {
    return SCRIPTS.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isScanned(path) {
    return SCANNED.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isDeclarationFile(path) {
    return /\.d\.[cm]?ts$/.test(path);
}
function isTestLike(path) {
    return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);
}
/** Installed packages that were committed: outside code, which is not read. */
function isInstalled(path) {
    return /(^|\/)(node_modules|\.yarn)\//.test(path);
}
/** A script that tools load by its name, such as `babel.config.js` or `.mocharc.cjs`. */
function isToolConfig(path) {
    return isScript(path) && /^\.|[.-]conf(ig)?\./.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}


/***/ }),

/***/ 55512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   gM: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36765);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);


/** JSON as tools accept it, with comments and trailing commas. Undefined when it is not valid. */
function readJson(tree, path) {
    const text = tree.text(path);
    try {
        return JSON.parse((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, { trailingCommas: true }).trim() || '{}');
    }
    catch {
        return undefined;
    }
}
/** Undefined when it is not valid. */
async function readYaml(tree, path) {
    const { load } = await __webpack_require__.e(/* import() */ 243).then(__webpack_require__.bind(__webpack_require__, 33243));
    const text = tree.text(path);
    try {
        return load(text) ?? {};
    }
    catch {
        return undefined;
    }
}
function fieldsOf(value) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
}
/** Every string in a value, at any depth. */
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}


/***/ }),

/***/ 89653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ rooted),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   E1: () => (/* binding */ globText),
/* harmony export */   Ew: () => (/* binding */ parentText),
/* harmony export */   L7: () => (/* binding */ MODULE),
/* harmony export */   WY: () => (/* binding */ resolveText),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   fQ: () => (/* binding */ normalizeText),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   lu: () => (/* binding */ CWD),
/* harmony export */   n3: () => (/* binding */ isRelative),
/* harmony export */   pB: () => (/* binding */ ELSEWHERE),
/* harmony export */   rf: () => (/* binding */ isAnchored),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// A string that code builds, as far as it can be known without running it. Private-use characters stand for
// the parts that are not literal, so that ordinary string operations carry them along.

/** Any text at all. */
const ANY = '\uE000';
/** The repository's root folder. */
const ROOT = '\uE001';
/** The process's working folder. */
const CWD = '\uE002';
/** A folder outside of the repository, such as a temporary one. */
const ELSEWHERE = '\uE003';
/** Followed by a bare specifier: the file that it resolves to. */
const MODULE = '\uE004';
const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];
function rooted(path) {
    return path === '' ? ROOT : `${ROOT}/${path}`;
}
function isAnchored(text) {
    return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
    return !text.includes(ANY);
}
function isRelative(specifier) {
    return /^\.\.?(\/|$)/.test(specifier);
}
function normalizeText(text) {
    const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, '').replaceAll('\\', '/');
    if (path.startsWith(ELSEWHERE))
        return ELSEWHERE;
    // Going up from an unknown part may end anywhere below what precedes it.
    const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
    if (unknownParent)
        return normalizeText(path.slice(0, unknownParent.index + 1));
    if (!/^[\uE001\uE002]\//.test(path))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
    const tail = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, '');
    // Above the root lie folders whose names are not known, and which may lead back in.
    if (path.startsWith(ROOT) && isRelative(tail))
        return ANY;
    return `${path.charAt(0)}${tail || path.endsWith('/') ? '/' : ''}${tail}`;
}
function joinText(parts) {
    return normalizeText(parts.filter(Boolean).join('/'));
}
/** Like `path.resolve`. An unknown part after a known folder is taken to stay inside it. */
function resolveText(parts) {
    const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith('/') || part.startsWith('file:'));
    const from = start >= 0 ? parts.slice(start) : parts[0]?.startsWith(ANY) ? parts : [CWD, ...parts];
    return joinText(from).replace(/(.)\/$/, '$1');
}
function parentText(text) {
    return joinText([text, '..']).replace(/(.)\/$/, '$1');
}
/** The texts that a glob may match, a little generously: its fixed folder, then anything with its ending. */
function globText(glob) {
    const firstWild = glob.search(/[*?[{]|[+@!]\(/);
    if (firstWild < 0)
        return glob;
    return `${glob.slice(0, glob.lastIndexOf('/', firstWild) + 1)}${ANY}${/\.\w+$/.exec(glob.slice(firstWild))?.[0] ?? ''}`;
}
function showText(text) {
    return text.replaceAll(ANY, '*').replace(/[\uE001-\uE004]\/?/g, '');
}


/***/ }),

/***/ 22156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ jsxRuntimes),
/* harmony export */   V: () => (/* binding */ importsInComment)
/* harmony export */ });
const TYPE_REFERENCES = [/\bimport\(\s*["']([^"'\n]+)["']\s*\)/g, /@import\s[^"'@]*?from\s*["']([^"'\n]+)["']/g];
const ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+([./@#~][^\s*]*)/g;
const JSX_SOURCE = /@jsxImportSource[ \t]+([^\s*]+)/;
const TRIPLE_SLASH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
function jsxRuntimes(source) {
    return source === undefined ? [] : [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`];
}
/** The modules that a comment names to tools: JSDoc types, triple-slash references and pragmas. */
function importsInComment(comment, line, readsJsDoc) {
    const found = (pattern, kind) => [...comment.matchAll(pattern)].map(([, specifier = '']) => ({ specifier, line, kind }));
    const reference = TRIPLE_SLASH.exec(comment)?.[1];
    if (reference !== undefined)
        return [{ specifier: reference.startsWith('.') ? reference : `./${reference}`, line, kind: 'types' }];
    const types = readsJsDoc && comment.startsWith('/**') ? TYPE_REFERENCES.flatMap((pattern) => found(pattern, 'types')) : [];
    const runtimes = jsxRuntimes(JSX_SOURCE.exec(comment)?.[1]).map((specifier) => ({
        specifier,
        line,
        kind: 'implied',
    }));
    return [...types, ...found(ENVIRONMENT, 'code'), ...runtimes];
}


/***/ }),

/***/ 64049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ emptyScan),
/* harmony export */   CS: () => (/* binding */ mayBePath),
/* harmony export */   fN: () => (/* binding */ LONGEST_PATH)
/* harmony export */ });
function emptyScan() {
    return { imports: [], literals: [], needsParse: false };
}
const LONGEST_PATH = 240;
/** Loose on purpose: a string only counts if a file of that name exists. */
function mayBePath(text) {
    return text.length > 1 && text.length <= LONGEST_PATH && !/[\n<>{}|"=;]|:\/\/|^\s|\s$/.test(text);
}


/***/ }),

/***/ 13929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ scanFile),
  F: () => (/* binding */ scriptOf)
});

// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(15677);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var files = __webpack_require__(56863);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/graphql.js
/** The `#import "./fragment.graphql"` lines that GraphQL loaders follow. */
function scanGraphQl(text) {
    return text.split('\n').flatMap((line, index) => {
        const specifier = /^#\s*import\s[^"']*["']([^"']+)["']/.exec(line)?.[1];
        return specifier === undefined ? [] : [{ specifier, line: index + 1, kind: 'code' }];
    });
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/styles.js

const COMMENT_OR_STRING = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"'\n]*\)|\/\/[^\n]*/g;
const AT_RULE = /@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?\s*((?:(?:"[^"\n]*"|'[^'\n]*'|url\([^)\n]*\))\s*,?\s*)+|[\w./~@-]+)/g;
const FROM = /(?:\bfrom|\bload-css\(|:import\()\s*("[^"\n]*"|'[^'\n]*')/g;
const URL_CALL = /\burl\([^)\n]*\)/g;
const TARGET = /"([^"]*)"|'([^']*)'|url\(\s*([^\s"')]+)|^([\w./~@-]+)$/g;
/** A URL that is not a file of the repository. */
function isRemote(target) {
    return target === '' || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}
/** The files that a CSS, Sass, Less or Stylus sheet pulls in. */
function scanStyles(source) {
    const text = source.replace(COMMENT_OR_STRING, (token) => token.startsWith('/') ? token.replace(/[^\n]/g, ' ') : token);
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    const found = (pattern, kind) => [...text.matchAll(pattern)].flatMap((match) => [...(match[1] ?? match[0]).matchAll(TARGET)]
        .map((target) => target.slice(1).find((group) => group !== undefined) ?? '')
        .filter((specifier) => !isRemote(specifier))
        .map((specifier) => ({ specifier, line: lineAt(match.index), kind })));
    return [...found(AT_RULE, 'style'), ...found(FROM, 'style'), ...found(URL_CALL, 'asset')];
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/markup.js
// Vue, Svelte and Astro components, HTML and MDX: the scripts, styles and files that they embed.


const BLOCK = /<!--[^]*?-->|<(script|style)(?=[\s>])((?:"[^"]*"|'[^']*'|[^"'>])*?)(?:\/>|>([^]*?)<\/\1\s*>)/dgi;
const FRONTMATTER = /^\s*---\r?\n([^]*?)\n---/d;
const MDX_MODULE = /^(```+|~~~+)[^]*?^\1|^((?:import|export)\s[^]*?)(?=\r?\n\s*\n|(?![^]))/dgm;
const FILE_ATTRIBUTE = /(?<![:\w@-])(?:src|href|poster|xlink:href)\s*=\s*["']([^"'{}\n]+)["']/g;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;
function scriptRanges(text, extension) {
    if (extension === '.mdx')
        return [...text.matchAll(MDX_MODULE)].flatMap((match) => (match.indices?.[2] ? [match.indices[2]] : []));
    const frontmatter = extension === '.astro' ? FRONTMATTER.exec(text)?.indices?.[1] : undefined;
    const blocks = [...text.matchAll(BLOCK)].flatMap((match) => {
        const isData = /\btype\s*=\s*["']?(?!module|(text|application)\/(java|type)script|text\/babel)\w/.test(match[2] ?? '');
        const range = match[1]?.toLowerCase() === 'script' && !isData ? match.indices?.[3] : undefined;
        return range && range[0] >= (frontmatter?.[1] ?? 0) ? [range] : [];
    });
    return frontmatter ? [frontmatter, ...blocks] : blocks;
}
const linesOf = (text) => text.replace(/[^\n]+/g, '');
/** Markup can load modules too, in an attribute or a block such as `{#await import('./x')}`. */
function inlineLoads(markup) {
    let script = '';
    let end = 0;
    for (const match of markup.matchAll(INLINE_LOAD)) {
        const argument = match[1] === undefined ? 'computed' : JSON.stringify(match[1]);
        script += `${linesOf(markup.slice(end, match.index))};import(${argument});`;
        end = match.index;
    }
    return script + linesOf(markup.slice(end));
}
function splitMarkup(text, extension) {
    const between = extension === '.mdx' || extension === '.html' ? linesOf : inlineLoads;
    let script = '';
    let end = 0;
    for (const [from, to] of scriptRanges(text, extension)) {
        script += `${between(text.slice(end, from))}${text.slice(from, to)}`;
        end = to;
    }
    script += between(text.slice(end));
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    const styles = [...text.matchAll(BLOCK)].flatMap((match) => {
        if (match[1]?.toLowerCase() !== 'style')
            return [];
        const first = lineAt(match.indices?.[3]?.[0] ?? 0);
        return scanStyles(match[3] ?? '').map((found) => ({ ...found, line: found.line + first - 1 }));
    });
    const files = [...text.matchAll(FILE_ATTRIBUTE)]
        .filter(([, specifier = '']) => !isRemote(specifier))
        .map((match) => ({ specifier: match[1] ?? '', line: lineAt(match.index), kind: 'asset' }));
    const language = /<script\s[^]*?\blang\s*=\s*["']?(tsx|ts|typescript)\b/.exec(text)?.[1];
    const dialect = language === 'tsx' ? 'tsx' : language !== undefined || extension === '.astro' ? 'ts' : 'js';
    return { script, dialect, imports: [...styles, ...files] };
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan-result.js
var scan_result = __webpack_require__(64049);
// EXTERNAL MODULE: ./.build/evidence/javascript/scan/comments.js
var comments = __webpack_require__(22156);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/cursor.js


/** The quick scanner cannot be sure of the text. The full parser takes over. */
class Doubt extends Error {
}
const code = (character) => character.charCodeAt(0);
const END = 0;
const NEWLINE = code('\n');
const RETURN = code('\r');
const BACKSLASH = code('\\');
const SLASH = code('/');
const STAR = code('*');
const DOT = code('.');
const COMMA = code(',');
const EQUALS = code('=');
const AT = code('@');
const DOLLAR = code('$');
const QUOTE = code("'");
const DOUBLE_QUOTE = code('"');
const BACKTICK = code('`');
const LESS = code('<');
const GREATER = code('>');
const OPEN_BRACE = code('{');
const CLOSE_BRACE = code('}');
const OPEN_PAREN = code('(');
const CLOSE_PAREN = code(')');
const OPEN_BRACKET = code('[');
const CLOSE_BRACKET = code(']');
/** 1 for the ASCII bytes of names and numbers. */
const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));
/** A position in a script's bytes, and the reading of its smallest parts. */
class Cursor {
    bytes;
    readsJsDoc;
    at = 0;
    line = 1;
    result = (0,scan_result/* emptyScan */.$6)();
    constructor(bytes, readsJsDoc) {
        this.bytes = bytes;
        this.readsJsDoc = readsJsDoc;
    }
    peek(ahead = 0) {
        const at = this.at + ahead;
        return at < this.bytes.length ? (this.bytes[at] ?? END) : END;
    }
    addImport(specifier, kind, line) {
        this.result.imports.push({ specifier, line, kind });
    }
    addLiteral(start, end) {
        if (end - start < 2 || end - start > scan_result/* LONGEST_PATH */.fN)
            return;
        const text = this.bytes.toString('utf8', start, end);
        if ((0,scan_result/* mayBePath */.CS)(text))
            this.result.literals.push({ text, line: this.line });
    }
    /** Skips the comment that starts here, if one does. */
    skipComment() {
        const { bytes, at: start, line } = this;
        const second = this.peek(1);
        if (this.peek() !== SLASH || (second !== SLASH && second !== STAR))
            return false;
        let tagged = this.peek(2) === SLASH;
        let at = start + 2;
        for (; at < bytes.length; at++) {
            const byte = bytes[at];
            if (byte === AT)
                tagged = true;
            else if (second === SLASH) {
                if (byte === NEWLINE || byte === RETURN)
                    break;
                if (byte === 0xe2 && bytes[at + 1] === 0x80 && ((bytes[at + 2] ?? 0) & 0xfe) === 0xa8)
                    throw new Doubt('a Unicode line break');
            }
            else if (byte === NEWLINE)
                this.line++;
            else if (byte === STAR && bytes[at + 1] === SLASH)
                break;
        }
        if (second === STAR && at >= bytes.length)
            throw new Doubt('a comment does not end');
        this.at = second === STAR ? at + 2 : at;
        if (tagged)
            this.result.imports.push(...(0,comments/* importsInComment */.V)(bytes.toString('utf8', start, this.at), line, this.readsJsDoc));
        return true;
    }
    /** Skips white space and comments, and returns the byte after them. */
    skipTrivia() {
        for (;;) {
            const byte = this.peek();
            if (byte === NEWLINE)
                this.line++;
            if (byte !== END && byte <= 32)
                this.at++;
            else if (byte !== SLASH || !this.skipComment())
                return byte;
        }
    }
    /** The next name, or the empty string. */
    readWord() {
        this.skipTrivia();
        const start = this.at;
        while (IS_WORD[this.peek()])
            this.at++;
        return this.bytes.toString('latin1', start, this.at);
    }
    /** Moves past the quoted string that starts here. False when it holds an escape. */
    skipString() {
        const { bytes } = this;
        const quote = bytes[this.at];
        let plain = true;
        for (let at = this.at + 1; at < bytes.length && bytes[at] !== NEWLINE; at++) {
            if (bytes[at] === quote) {
                this.at = at + 1;
                return plain;
            }
            if (bytes[at] !== BACKSLASH)
                continue;
            plain = false;
            at += bytes[at + 1] === RETURN && bytes[at + 2] === NEWLINE ? 2 : 1;
            if (bytes[at] === NEWLINE)
                this.line++;
        }
        throw new Doubt('a string does not end');
    }
    /** The value of the next token, if it is a quoted string. */
    readString() {
        const byte = this.skipTrivia();
        if (byte !== QUOTE && byte !== DOUBLE_QUOTE)
            return undefined;
        const start = this.at;
        if (!this.skipString())
            throw new Doubt('a module name holds an escape');
        return this.bytes.toString('utf8', start + 1, this.at - 1);
    }
    skipRegExp() {
        let inClass = false;
        for (this.at++;; this.at++) {
            const byte = this.peek();
            if (byte === END || byte === NEWLINE)
                throw new Doubt('a regular expression does not end');
            if (byte === BACKSLASH)
                this.at++;
            else if (byte === OPEN_BRACKET)
                inClass = true;
            else if (byte === CLOSE_BRACKET)
                inClass = false;
            else if (byte === SLASH && !inClass)
                break;
        }
        this.at++;
    }
    /** Reads ahead, and comes back unless `read` says that it found what it wanted. */
    attempt(read) {
        const { at, line } = this;
        const { imports, literals } = this.result;
        const [importCount, literalCount] = [imports.length, literals.length];
        if (read())
            return true;
        this.at = at;
        this.line = line;
        imports.length = importCount;
        literals.length = literalCount;
        return false;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/jsx.js

const NAME_PUNCTUATION = new Set(Buffer.from('.:-'));
function readName(cursor) {
    cursor.skipTrivia();
    const start = cursor.at;
    while (IS_WORD[cursor.peek()] || NAME_PUNCTUATION.has(cursor.peek()))
        cursor.at++;
    return cursor.bytes.toString('latin1', start, cursor.at);
}
function expect(cursor, byte) {
    const found = cursor.skipTrivia() === byte;
    cursor.at++;
    return found;
}
/** An attribute's string may span lines and has no escapes. */
function skipAttributeString(cursor) {
    const quote = cursor.peek();
    for (cursor.at++; cursor.peek() !== quote; cursor.at++) {
        if (cursor.peek() === END)
            return false;
        if (cursor.peek() === NEWLINE)
            cursor.line++;
    }
    cursor.at++;
    return true;
}
function skipChildren(cursor, name, scanBraces) {
    for (;;) {
        const byte = cursor.peek();
        // JSX text cannot hold these, which is how a generic function type gives itself away.
        if (byte === END || byte === GREATER || byte === CLOSE_BRACE)
            return false;
        if (byte === OPEN_BRACE)
            scanBraces();
        else if (byte !== LESS) {
            if (byte === NEWLINE)
                cursor.line++;
            cursor.at++;
        }
        else if (cursor.peek(1) === SLASH) {
            cursor.at += 2;
            return readName(cursor) === name && expect(cursor, GREATER);
        }
        else if (!skipElement(cursor, scanBraces))
            return false;
    }
}
/** Moves past the JSX element that starts here, scanning the code in its braces. False when it is not one. */
function skipElement(cursor, scanBraces) {
    cursor.at++;
    const name = readName(cursor);
    for (;;) {
        const byte = cursor.skipTrivia();
        if (byte === OPEN_BRACE)
            scanBraces();
        else if (byte === SLASH || byte === GREATER) {
            cursor.at++;
            return byte === SLASH ? expect(cursor, GREATER) : skipChildren(cursor, name, scanBraces);
        }
        else if (readName(cursor) === '')
            return false;
        else if (cursor.skipTrivia() === EQUALS) {
            cursor.at++;
            const value = cursor.skipTrivia();
            if (value !== OPEN_BRACE && !((value === QUOTE || value === DOUBLE_QUOTE) && skipAttributeString(cursor)))
                return false;
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/statements.js
// Reads what follows the words `import`, `export`, `require` and `declare`.

/** Moves past `{ a, type B as C }`. Returns whether every name is a type, or undefined when it is no such list. */
function readNames(cursor) {
    let names = 0;
    let types = 0;
    cursor.at++;
    for (let words = [];;) {
        const byte = cursor.skipTrivia();
        if (byte === COMMA || byte === CLOSE_BRACE) {
            cursor.at++;
            if (words.length > 0)
                names++;
            // `type as x` renames a value that is called "type".
            if (words[0] === 'type' && words.length % 2 === 0)
                types++;
            if (byte === CLOSE_BRACE)
                return names > 0 && names === types;
            words = [];
        }
        else {
            const word = cursor.readWord() || cursor.readString();
            if (word === undefined)
                return undefined;
            words.push(word);
        }
    }
}
/** Records the module of a call like `require('x')`, and leaves the cursor where it was. False for any other call. */
function readCall(cursor, kind) {
    const { line } = cursor;
    let specifier;
    cursor.attempt(() => {
        if (cursor.skipTrivia() !== OPEN_PAREN)
            return false;
        cursor.at++;
        const text = cursor.readString();
        const next = cursor.skipTrivia();
        if (next === CLOSE_PAREN || next === COMMA)
            specifier = text;
        return false;
    });
    if (specifier !== undefined)
        cursor.addImport(specifier, kind, line);
    return specifier !== undefined;
}
function readMeta(cursor) {
    cursor.attempt(() => {
        cursor.at++;
        const isMeta = cursor.readWord() === 'meta' && cursor.skipTrivia() === DOT;
        cursor.at++;
        if (!isMeta || !['env', 'hot', 'vitest', 'main'].includes(cursor.readWord()))
            cursor.result.needsParse = true;
        return false;
    });
}
function readImportClause(cursor, line) {
    const parts = [];
    let onlyTypeNames = false;
    for (;;) {
        const specifier = cursor.readString();
        if (specifier !== undefined) {
            const isType = parts[0] === 'type' && parts.length > 2 && parts[1] !== ',';
            cursor.addImport(specifier, isType ? 'types' : onlyTypeNames && parts.length === 2 ? 'inline-types' : 'code', line);
            return true;
        }
        const byte = cursor.peek();
        if (byte === EQUALS && parts.length > 0)
            return false;
        if (byte === OPEN_BRACE) {
            const types = readNames(cursor);
            if (types === undefined)
                throw new Doubt('an unusual import');
            onlyTypeNames = types;
            parts.push('{}');
        }
        else if (byte === COMMA || byte === STAR) {
            parts.push(String.fromCharCode(byte));
            cursor.at++;
        }
        else {
            const word = cursor.readWord();
            if (word === '' && parts.length === 0 && byte < 128)
                return false;
            if (word === '' || parts.push(word) > 8)
                throw new Doubt('an unusual import');
        }
    }
}
/** True when a whole declaration was read, up to its module's name. */
function readImport(cursor, afterTypeof) {
    const { line } = cursor;
    const next = cursor.skipTrivia();
    if (next === DOT)
        readMeta(cursor);
    else if (next !== OPEN_PAREN)
        return cursor.attempt(() => readImportClause(cursor, line));
    else if (!readCall(cursor, afterTypeof ? 'types' : 'code'))
        cursor.result.needsParse = true;
    return false;
}
/** True when a re-export was read, up to its module's name. */
function readExport(cursor) {
    const { line } = cursor;
    return cursor.attempt(() => {
        const word = cursor.readWord();
        const byte = cursor.skipTrivia();
        if ((word !== '' && word !== 'type') || (byte !== STAR && byte !== OPEN_BRACE))
            return false;
        if (byte === STAR)
            cursor.at++;
        const onlyTypeNames = byte === OPEN_BRACE && readNames(cursor);
        if (onlyTypeNames === undefined)
            throw new Doubt('an unusual export');
        let next = cursor.readWord();
        if (byte === STAR && next === 'as' && (cursor.readWord() || cursor.readString()))
            next = cursor.readWord();
        const specifier = next === 'from' ? cursor.readString() : undefined;
        if (specifier === undefined && byte === STAR)
            throw new Doubt('an unusual export');
        if (specifier === undefined)
            return false;
        cursor.addImport(specifier, word === 'type' ? 'types' : onlyTypeNames ? 'inline-types' : 'code', line);
        return true;
    });
}
/** `declare global` and `declare module` add types that need no import. The latter's name is that of a module. */
function readDeclare(cursor) {
    const { line } = cursor;
    cursor.attempt(() => {
        const word = cursor.readWord();
        if (word === 'global' || word === 'module')
            cursor.result.declares = true;
        const specifier = word === 'module' ? cursor.readString() : undefined;
        if (specifier !== undefined)
            cursor.addImport(specifier, 'types', line);
        return specifier !== undefined;
    });
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/words.js
var words = __webpack_require__(78869);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/script.js




// What the last token says of the next one.
const EXPRESSION = 0;
const VALUE = 1;
const PROPERTY = 2;
const CONTROL = 3;
const TYPEOF = 4;
const AMBIGUOUS = 5;
const [PLUS, MINUS, BANG, HASH] = Buffer.from('+-!#');
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;
class ScriptScanner extends Cursor {
    dialect;
    /** Bytes left for reading `<` as JSX in vain, which nesting could otherwise make exponential. */
    retryBudget = this.bytes.length * 4;
    constructor(bytes, dialect) {
        super(bytes, dialect === 'js');
        this.dialect = dialect;
    }
    scan() {
        if (this.peek() === 0xef && this.peek(1) === 0xbb && this.peek(2) === 0xbf)
            this.at = 3;
        if (this.peek() === HASH && this.peek(1) === BANG)
            this.at = this.bytes.includes(NEWLINE) ? this.bytes.indexOf(NEWLINE) : this.bytes.length;
        if (this.scanCode())
            throw new Doubt('a brace closes nothing');
    }
    scanBraces = () => {
        this.at++;
        if (!this.scanCode())
            throw new Doubt('a brace is not closed');
    };
    /** Scans to the end, or past a closing brace that opened before this call, in which case it returns true. */
    scanCode() {
        const { bytes } = this;
        const afterParens = [];
        let braces = 0;
        let state = EXPRESSION;
        while (this.at < bytes.length) {
            const start = this.at;
            const byte = bytes[start] ?? 0;
            if (IS_WORD[byte]) {
                let end = start + 1;
                while (end < bytes.length && IS_WORD[bytes[end] ?? 0])
                    end++;
                this.at = end;
                const role = (0,words/* roleOf */.k)(bytes, start, end);
                state = role === undefined ? VALUE : this.afterWord(role, state);
                continue;
            }
            if (byte <= 32) {
                if (byte === NEWLINE)
                    this.line++;
                else if (byte === 0)
                    throw new Doubt('the file is not UTF-8 text');
                this.at++;
                continue;
            }
            switch (byte) {
                case QUOTE:
                case DOUBLE_QUOTE:
                    if (this.skipString())
                        this.addLiteral(start + 1, this.at - 1);
                    state = VALUE;
                    continue;
                case BACKTICK:
                    this.skipTemplate();
                    state = VALUE;
                    continue;
                case SLASH:
                    if (!this.skipComment())
                        state = this.afterSlash(state);
                    continue;
                case LESS:
                    state = this.afterLess(state);
                    continue;
                case OPEN_PAREN:
                    afterParens.push(state === CONTROL ? EXPRESSION : VALUE);
                    state = EXPRESSION;
                    break;
                case CLOSE_PAREN:
                    if (afterParens.length === 0)
                        throw new Doubt('a parenthesis closes nothing');
                    state = afterParens.pop() ?? VALUE;
                    break;
                case OPEN_BRACE:
                    braces++;
                    state = EXPRESSION;
                    break;
                case CLOSE_BRACE:
                    state = AMBIGUOUS;
                    if (braces-- > 0)
                        break;
                    if (afterParens.length > 0)
                        throw new Doubt('a parenthesis is not closed');
                    this.at++;
                    return true;
                case CLOSE_BRACKET:
                    state = VALUE;
                    break;
                default:
                    state = this.afterPunctuation(byte, state);
            }
            this.at++;
        }
        if (braces > 0 || afterParens.length > 0)
            throw new Doubt('a bracket is not closed');
        return false;
    }
    afterPunctuation(byte, state) {
        const before = this.peek(-1);
        if (byte >= 128 || byte === BACKSLASH)
            throw new Doubt('a name that is not plain ASCII');
        if (byte === HASH)
            return PROPERTY;
        if (byte === DOT)
            return before === DOT ? EXPRESSION : PROPERTY;
        // `a++ / b` and TypeScript's `a! / b` go on with a value.
        if ((byte === PLUS || byte === MINUS) && this.peek(1) === byte) {
            this.at++;
            return state;
        }
        if (byte === BANG && state === VALUE && before > 32 && this.peek(1) !== EQUALS)
            return VALUE;
        // After type arguments a slash divides; after a comparison it starts a regular expression.
        return byte === GREATER && before !== EQUALS ? AMBIGUOUS : EXPRESSION;
    }
    afterWord(role, state) {
        const isProperty = state === PROPERTY;
        switch (role) {
            case 'import':
                return !isProperty && readImport(this, state === TYPEOF) ? EXPRESSION : VALUE;
            case 'export':
                return !isProperty && readExport(this) ? EXPRESSION : VALUE;
            case 'require':
                if (isProperty || !readCall(this, 'code'))
                    this.result.needsParse = true;
                return VALUE;
            case 'mock':
                if (isProperty && !readCall(this, 'mock') && [OPEN_PAREN, LESS].includes(this.skipTrivia()))
                    this.result.needsParse = true;
                return VALUE;
            case 'effect':
            case 'effect-when-called':
                if (role === 'effect' || this.skipTrivia() === OPEN_PAREN)
                    this.result.needsParse = true;
                return VALUE;
            case 'declare':
                readDeclare(this);
                return VALUE;
            case 'typeof':
                return isProperty ? VALUE : TYPEOF;
            case 'control':
                return isProperty ? VALUE : CONTROL;
            case 'contextual':
                return isProperty ? VALUE : AMBIGUOUS;
            case 'operator':
                // `for await (` is still a loop's head.
                return isProperty ? VALUE : state === CONTROL ? CONTROL : EXPRESSION;
        }
    }
    startsLine() {
        let back = -1;
        while (this.peek(back) <= 32 && this.peek(back) !== NEWLINE && this.at + back > 0)
            back--;
        return this.peek(back) === NEWLINE;
    }
    afterSlash(state) {
        if (state === EXPRESSION || state === TYPEOF) {
            this.skipRegExp();
            return VALUE;
        }
        // With no semicolon after a type, a line may begin with a regular expression.
        if (state !== VALUE || this.startsLine())
            throw new Doubt('a slash may divide or start a regular expression');
        this.at++;
        return EXPRESSION;
    }
    afterLess(state) {
        const next = this.peek(1);
        if (next === SLASH || next === BANG)
            throw new Doubt('markup outside of JSX');
        if (this.dialect === 'ts' || state === VALUE || state === PROPERTY) {
            this.at += next === LESS ? 2 : 1;
            return EXPRESSION;
        }
        const start = this.at;
        const isElement = this.attempt(() => {
            const found = skipElement(this, this.scanBraces);
            if (!found)
                this.retryBudget -= this.at - start;
            return found;
        });
        if (isElement)
            return VALUE;
        if (this.retryBudget < 0 || !TYPE_PARAMETERS.test(this.bytes.toString('latin1', start, start + 120))) {
            throw new Doubt('"<" may start JSX');
        }
        this.at++;
        return EXPRESSION;
    }
    skipTemplate() {
        const start = ++this.at;
        let firstHole = -1;
        for (let byte = this.peek(); byte !== BACKTICK; byte = this.peek()) {
            if (this.at >= this.bytes.length)
                throw new Doubt('a template does not end');
            if (byte === BACKSLASH)
                this.at++;
            if (this.peek() === NEWLINE)
                this.line++;
            this.at++;
            if (byte !== DOLLAR || this.peek() !== OPEN_BRACE)
                continue;
            if (firstHole < 0)
                firstHole = this.at - 1;
            this.scanBraces();
        }
        // Of `fixtures/${name}.json`, the folder is known.
        this.addLiteral(start, firstHole < 0 ? this.at : Math.max(start, this.bytes.subarray(start, firstHole).lastIndexOf(SLASH) + start + 1));
        this.at++;
    }
}
function scanScript(bytes, dialect) {
    const scanner = new ScriptScanner(bytes, dialect);
    try {
        scanner.scan();
        return scanner.result;
    }
    catch (error) {
        // A RangeError is nesting too deep for the stack.
        if (!(error instanceof Doubt || error instanceof RangeError))
            throw error;
        return { ...scanner.result, needsParse: true, doubt: error.message };
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/scan.js








function isMarkup(extension) {
    return files/* COMPONENT_EXTENSIONS */.Zb.includes(extension) || files/* PAGE_EXTENSIONS */.PD.includes(extension);
}
/** The code that a file holds, for the full parser. */
function scriptOf(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    const text = (0,core_text/* decodeText */.g7)(bytes);
    return isMarkup(extension) ? splitMarkup(text, extension) : { script: text, dialect: (0,files/* dialectOf */.E3)(extension) };
}
function scanFile(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    if (files/* STYLE_EXTENSIONS */.XX.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanStyles((0,core_text/* decodeText */.g7)(bytes)) };
    if (files/* GRAPHQL_EXTENSIONS */.lS.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanGraphQl((0,core_text/* decodeText */.g7)(bytes)) };
    if (!isMarkup(extension))
        return scanScript(bytes, (0,files/* dialectOf */.E3)(extension));
    const { script, dialect, imports } = splitMarkup((0,core_text/* decodeText */.g7)(bytes), extension);
    const result = scanScript(Buffer.from(script), dialect);
    return { ...result, imports: [...result.imports, ...imports] };
}


/***/ }),

/***/ 78869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ roleOf),
/* harmony export */   o: () => (/* binding */ MOCK_METHODS)
/* harmony export */ });
const MOCK_METHODS = [
    'mock',
    'doMock',
    'unmock',
    'doUnmock',
    'dontMock',
    'setMock',
    'importActual',
    'importMock',
    'requireActual',
    'requireMock',
    'createMockFromModule',
    'genMockFromModule',
    'unstable_mockModule',
];
const WORDS = {
    import: ['import'],
    export: ['export'],
    require: ['require'],
    typeof: ['typeof'],
    declare: ['declare'],
    operator: [
        'return',
        'case',
        'default',
        'delete',
        'do',
        'else',
        'in',
        'instanceof',
        'new',
        'throw',
        'void',
        'yield',
        'await',
        'break',
        'continue',
    ],
    control: ['if', 'while', 'for', 'with'],
    contextual: ['of'],
    effect: [
        '__dirname',
        '__filename',
        'eval',
        'Worker',
        'SharedWorker',
        'Bun',
        'Deno',
        'getBuiltinModule',
        '__non_webpack_require__',
    ],
    'effect-when-called': ['Function', 'cwd', 'chdir', 'importScripts', 'toMatchFileSnapshot', 'loadEnvFile', 'dlopen'],
    mock: MOCK_METHODS,
};
const LONGEST = 31;
const shapeOf = (first, length) => first * (LONGEST + 1) + length;
/** Filed by first byte and length, so that most names are dismissed with one look and no string is made. */
const BY_SHAPE = Array.from({ length: shapeOf(128, 0) }, () => []);
for (const role of Object.keys(WORDS)) {
    for (const word of WORDS[role])
        BY_SHAPE[shapeOf(word.charCodeAt(0), word.length)]?.push({ bytes: Buffer.from(word), role });
}
function roleOf(bytes, start, end) {
    const length = end - start;
    const candidates = length > LONGEST ? undefined : BY_SHAPE[shapeOf(bytes[start] ?? 0, length)];
    if (candidates === undefined || candidates.length === 0)
        return undefined;
    for (const candidate of candidates) {
        let index = 1;
        while (index < length && candidate.bytes[index] === bytes[start + index])
            index++;
        if (index === length)
            return candidate.role;
    }
    return undefined;
}


/***/ }),

/***/ 19082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   kX: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26591);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89653);


const ENV_SETTERS = ['env', 'cross-env'];
function commandOf(tokens) {
    const env = {};
    let first = 0;
    for (const token of tokens) {
        const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(token) ?? [];
        if (name !== undefined)
            env[name] = value;
        else if (!ENV_SETTERS.includes(token))
            break;
        first++;
    }
    return { env, words: tokens.slice(first) };
}
/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
function commandsOf(line) {
    const groups = [[]];
    let redirected = false;
    try {
        for (const token of (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.parse)(line
            .replace(/\\\r?\n/g, ' ')
            .replace(/\r?\n|`/g, ';')
            .replace(/\s\d(?=>)/g, ' '), () => _path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4)) {
            const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined;
            const operator = typeof token === 'object' && 'op' in token ? token.op : '';
            if (word !== undefined && !redirected)
                groups.at(-1)?.push(word);
            redirected = operator.startsWith('>');
            if (word === undefined && !redirected && operator !== '<')
                groups.push([]);
        }
    }
    catch {
        return [{ env: {}, words: [_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4] }];
    }
    return groups.map(commandOf).filter(({ words }) => words.length > 0);
}
/** The name by which a program is known, whatever path or extension it is called with. */
function programName(word) {
    return (word.split(/[/\\]/).at(-1) ?? '').replace(/\.(c?js|mjs|cmd|exe)$/, '');
}
/** Double quotes mean the same to sh and to cmd.exe. */
function shellLine(words) {
    return words
        .map((word) => (/^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["\\$`]/g, '\\$&')}"`))
        .join(' ');
}


/***/ }),

/***/ 19005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   K6: () => (/* binding */ withWrite),
/* harmony export */   Tt: () => (/* binding */ imported),
/* harmony export */   o5: () => (/* binding */ outsideModule),
/* harmony export */   wy: () => (/* binding */ mergeDeeply)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89653);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6878);



/** Modules with one API under several names. */
const SAME_MODULE = {
    'fs/promises': 'fs',
    'fs-extra': 'fs',
    'fs-extra/esm': 'fs',
    'graceful-fs': 'fs',
    'mz/fs': 'fs',
    'path/posix': 'path',
    pathe: 'path',
    upath: 'path',
};
/** Members that only lead to the same API. */
const TRANSPARENT = ['default', 'promises', 'posix', 'native', 'globalThis', 'global', 'window', 'self'];
function outsideModule(specifier) {
    const name = specifier.replace(/^node:/, '');
    const same = Object.hasOwn(SAME_MODULE, name) ? SAME_MODULE[name] : name;
    return [{ kind: 'outside', name: name === 'process' ? 'global:process' : `${same}:` }];
}
function outsideMember({ name, args }, key) {
    if (args) {
        // A wrapper from an outside package, such as `withPlugin(config)`, is taken to keep what it was given.
        const given = args.filter(({ kind }) => kind === 'record' || kind === 'unknown');
        return [...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(member(given, key)), { kind: 'outside', name: `${name}().${key}` }];
    }
    if (TRANSPARENT.includes(key))
        return [{ kind: 'outside', name }];
    const full = `${name}${name.endsWith(':') ? '' : '.'}${key}`;
    if (full === 'global:process.execPath')
        return [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('node')];
    if (full === 'global:process.argv' || full === 'global:undefined')
        return key === 'argv' ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj;
    if (full === 'path:sep')
        return [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('/')];
    if (name === 'global:process.env')
        return /^(TMPDIR|TMP|TEMP|RUNNER_TEMP|HOME|USERPROFILE)$/.test(key) ? [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB)] : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    return [{ kind: 'outside', name: full }];
}
function memberOf(value, key) {
    switch (value.kind) {
        case 'record':
            if (key === undefined)
                return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldValues */ .Xz)(value);
            return [
                ...(value.fields.get(key)?.() ?? (value.spreads.length > 0 ? member(value.spreads, key) : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj)),
                ...value.strays(),
            ];
        case 'list':
            if (key !== undefined && !/^\d+$/.test(key))
                return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
            return key === undefined || value.loose ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)([value]) : (value.items[Number(key)] ?? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj);
        case 'text':
            return key === 'href' || key === 'pathname' ? [value] : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
        case 'module':
            return key === undefined ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : value.exported(key);
        case 'outside':
            return key === undefined ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : outsideMember(value, key);
        case 'constant':
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj;
        default:
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    }
}
/** `values[key]`; an undefined key may be any. */
function member(values, key) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(values.flatMap((value) => memberOf(value, key))));
}
/** As Vite's `mergeConfig`: objects merge, lists join, and otherwise the later value wins. */
function mergeDeeply(earlier, later) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)(earlier.flatMap((a) => later.flatMap((b) => {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([a]).length === 0)
            return [b];
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([b]).length === 0)
            return [a];
        if (a.kind === 'list' && b.kind === 'list')
            return [{ kind: 'list', items: [...a.items, ...b.items], loose: true }];
        if (a.kind !== 'record' || b.kind !== 'record')
            return a.kind === 'constant' ? [b] : [a, b];
        const keys = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...a.fields.keys(), ...b.fields.keys()]);
        const field = (key) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => mergeDeeply(member([a], key), member([b], key)));
        return [
            (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(keys.map((key) => [key, field(key)]), [...a.spreads, ...b.spreads], () => [...a.strays(), ...b.strays()]),
        ];
    })));
}
/** The values after `target.a.b = added`, or after `target.a.b.push(added)`, which may or may not have run. */
function withWrite(values, path, added, pushed) {
    const [key, ...rest] = path;
    if (path.length === 0 && !pushed)
        return [...values, ...added()];
    return values.map((value) => {
        if (value.kind === 'list')
            return { kind: 'list', items: [...value.items, path.length > 1 ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : added()], loose: true };
        if (value.kind !== 'record' || path.length === 0)
            return value;
        if (key === undefined)
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(value.fields, value.spreads, () => [...value.strays(), ...(rest.length > 0 ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : added())]);
        const field = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => withWrite(member([value], key), rest, added, pushed));
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)([...value.fields, [key, field]], value.spreads, value.strays);
    });
}
/** One name from a loaded module. The default import of CommonJS or JSON is the whole of it. */
function imported(module, name) {
    return module.flatMap((value) => {
        const isWhole = name === 'default' && value.kind !== 'module' && !(value.kind === 'record' && value.fields.has(name));
        return isWhole ? [value] : member([value], name);
    });
}


/***/ }),

/***/ 6878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   Xz: () => (/* binding */ fieldValues),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   ie: () => (/* binding */ spreadInto),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   nv: () => (/* binding */ regExpOf),
/* harmony export */   sj: () => (/* binding */ ABSENT)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89653);
// What an expression may be, without running it. An expression has a list of alternatives.


const UNKNOWN = [{ kind: 'unknown' }];
const ABSENT = [{ kind: 'constant', value: undefined }];
const MOST_ALTERNATIVES = 200;
function text(value) {
    return { kind: 'text', text: value };
}
function record(fields, spreads = [], strays = () => []) {
    return { kind: 'record', fields: new Map(fields), spreads, strays: guarded(strays) };
}
function isAbsent(value) {
    return value.kind === 'constant' && (value.value ?? undefined) === undefined;
}
function present(values) {
    return values.filter((value) => !isAbsent(value));
}
function bounded(values) {
    return values.length > MOST_ALTERNATIVES ? UNKNOWN : values;
}
/** Works a value out once. One that turns out to depend on itself is unknown there. */
function guarded(work) {
    let values;
    return () => {
        if (values)
            return values;
        values = UNKNOWN;
        return (values = bounded((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(work())));
    };
}
function fromData(data) {
    if (typeof data === 'string')
        return [text(data)];
    if (Array.isArray(data))
        return [{ kind: 'list', items: data.map(fromData) }];
    if ((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data))
        return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
    return [{ kind: 'constant', value: typeof data === 'boolean' || typeof data === 'number' ? data : undefined }];
}
/** The strings that the values may turn into. */
function textsOf(values) {
    const texts = present(values).map((value) => value.kind === 'text' ? value.text : value.kind === 'constant' ? String(value.value) : _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4);
    return texts.length > 0 ? (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(texts) : [_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4];
}
/** Applies `build` to every choice of one text for each part. */
function combine(parts, build) {
    let choices = [[]];
    for (const part of parts) {
        const texts = textsOf(part);
        const options = choices.length * texts.length > MOST_ALTERNATIVES ? [_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4] : texts;
        choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
    }
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(choices.map((chosen) => build(chosen).replace(/\uE000+/g, _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))).map(text);
}
function elementsOf(values) {
    return bounded(present(values).flatMap((value) => (value.kind === 'list' ? value.items.flat() : UNKNOWN)));
}
/** Every value of an object, whatever its key. */
function fieldValues({ fields, spreads, strays }) {
    return [...[...fields.values()].flatMap((field) => field()), ...strays(), ...(spreads.length > 0 ? UNKNOWN : [])];
}
/** As `{ ...a, ...b }`. A field that only some alternatives of `b` have may keep its earlier value. */
function spreadInto(target, source, member) {
    const records = source.filter((value) => value.kind === 'record');
    const opaque = source.filter(({ kind }) => kind === 'unknown' || kind === 'outside' || kind === 'module');
    const spreads = [...opaque, ...records.flatMap((value) => value.spreads)];
    const keys = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([
        ...records.flatMap(({ fields }) => [...fields.keys()]),
        ...(spreads.length > 0 ? target.fields.keys() : []),
    ]);
    for (const key of keys) {
        const earlier = target.fields.get(key) ?? (() => ABSENT);
        const always = source.every((value) => value.kind === 'record' && value.fields.has(key));
        target.fields.set(key, guarded(() => (always ? member(source, key) : [...earlier(), ...present(member([...records, ...opaque], key))])));
    }
    const earlierStrays = target.strays;
    target.spreads = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...target.spreads, ...spreads]);
    target.strays = guarded(() => [...earlierStrays(), ...records.flatMap(({ strays }) => strays())]);
}
function regExpOf(source, flags) {
    try {
        return [{ kind: 'regexp', pattern: new RegExp(source, flags) }];
    }
    catch {
        return UNKNOWN;
    }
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


/***/ })

};

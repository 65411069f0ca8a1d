export const id = 635;
export const ids = [635];
export const modules = {

/***/ 1635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

;// CONCATENATED MODULE: ./.build/core/doctor/finding.js
// What `alibi doctor` reports. docs/doctor.md describes it.
const DOCTOR_SCHEMA = 'alibi.doctor/1';
const NO_COST = { runs: 0, commits: 0, checks: 0 };
function ranked(findings) {
    const tier = ({ severity, area }) => (severity === 'fault' ? 0 : area === 'cost' ? 1 : 2);
    return findings.toSorted((a, b) => {
        const [first, second] = [a.cost ?? NO_COST, b.cost ?? NO_COST];
        return tier(a) - tier(b) || second.runs - first.runs || second.checks - first.checks;
    });
}

// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var local = __webpack_require__(8895);
// EXTERNAL MODULE: ./.build/app/status.js
var app_status = __webpack_require__(7874);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var plan_input = __webpack_require__(3930);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/evidence/boundaries.js
var boundaries = __webpack_require__(2678);
// EXTERNAL MODULE: ./.build/evidence/assess.js
var assess = __webpack_require__(6790);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(3071);
// EXTERNAL MODULE: ./.build/core/glob.js
var core_glob = __webpack_require__(8204);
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
function filesEntry(examination, name, globs) {
    const { config, suites, configFile } = examination;
    const suite = suites[name];
    if (config.checks || !suite)
        return entryIn(configFile, { checks: { [name]: { files: globs } } });
    return configEntry(examination, {
        checks: { ...suites, [name]: { ...suite, files: [...(suite.files ?? []), ...globs] } },
    });
}
/** The config refuses a backslash and white space at either end, so a wildcard stands in for those. */
function globOf(path) {
    return path
        .split(/\\|^\s|\s$/)
        .map(core_glob/* escapeGlob */.yk)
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

// EXTERNAL MODULE: ./.build/core/plan/graph.js
var graph = __webpack_require__(5994);
// EXTERNAL MODULE: ./.build/evidence/assemble.js + 4 modules
var assemble = __webpack_require__(1450);
// EXTERNAL MODULE: ./.build/git/branches.js
var branches = __webpack_require__(6153);
// EXTERNAL MODULE: ./.build/git/comparison.js
var git_comparison = __webpack_require__(4852);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(5729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(6017);
// EXTERNAL MODULE: ./.build/git/past.js
var past = __webpack_require__(3553);
// EXTERNAL MODULE: ./.build/app/plan.js + 1 modules
var app_plan = __webpack_require__(3916);
;// CONCATENATED MODULE: ./.build/app/doctor/examination.js
// What every part of the doctor looks at: today's evidence, and the paths that recent commits changed.












const RECENT_COMMITS = 200;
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
async function recentChanges(git, known, checks) {
    const head = await new git_history/* History */.B(git).commitAt('HEAD');
    const commits = head === undefined ? [] : await (0,past/* pastCommits */.x)(git, head, RECENT_COMMITS);
    const definesCi = (0,core_glob/* matcher */.jN)(assemble/* CI_PATHS */.I);
    return commits
        .filter(({ parent }) => parent !== undefined)
        .map(({ differences }) => differences.map(({ path }) => path))
        .map((paths) => (paths.some(definesCi) ? [] : paths))
        .map((paths) => ({ paths, reached: (0,collections/* once */.Oo)(() => checksReached(known, checks, paths)) }));
}
async function examine(subject, options) {
    const git = await git_git/* Git */.T.open(options.cwd ?? process.cwd());
    const tree = subject.comparison.head;
    const { config, suites, input } = await (0,app_plan/* planSubject */.O)({ ...subject, workspace: undefined });
    // Providers look into some files, such as lockfiles and schemas, only when those change.
    const edits = tree.paths.map((path) => ({ path, status: 'modified', before: tree.entry(path) }));
    const comparison = await (0,git_comparison/* comparisonOf */.jb)(tree, edits);
    const { plan } = await (0,app_plan/* planSubject */.O)({ ...subject, comparison, config });
    const known = new graph/* ReverseGraph */.$(input.graph.nodes.map((node) => ({ ...node, uses: node.uses.filter(({ kind }) => kind !== boundaries/* ASSUMED_EDGE */.B) })));
    return {
        tree,
        config,
        configFile: options.config ?? config_config/* CONFIG_PATHS */.iE.find((path) => tree.has(path)) ?? config_config/* CONFIG_PATHS */.iE[0],
        suites,
        input,
        graph: new graph/* ReverseGraph */.$(input.graph.nodes),
        known,
        gaps: plan.widenings,
        recent: await recentChanges(git, known, input.catalog.checks),
        defaultBranch: await (0,branches/* defaultBranch */.OR)(git),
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
/** A first guess at a test's reach: the folders of product code in the nearest package that has any. */
function productFolders({ input, tree }) {
    const packages = new Set(input.graph.components.map(({ id }) => id));
    const code = input.graph.nodes
        .filter(({ id, accounts, uses }) => (0,plan_input/* isFileNode */.hJ)(id) && accounts !== false && uses.length > 0 && tree.has(id))
        .map(({ id }) => id)
        .filter((file) => !(0,test_side/* isTestSide */.QO)(file));
    const known = new Map();
    const foldersIn = (root) => (0,collections/* ensure */.D8)(known, root, () => {
        const tops = code
            .filter((file) => (0,core_paths/* isWithin */.UO)(root, file))
            .map((file) => (0,core_paths/* relativePath */.iZ)(root, file).split('/')[0] ?? '');
        const folders = (0,collections/* sortedUnique */.Z$)(tops)
            .filter((top) => !top.startsWith('.'))
            .map((top) => (0,core_paths/* inFolder */._z)(root, top));
        return folders.filter((folder) => tree.isFolder(folder)).map(folderGlob);
    });
    return (path) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))
        .filter((folder) => folder === '' || packages.has(`./${folder}`))
        .map(foldersIn)
        .find(({ length }) => length > 0) ?? ['**'];
}
/** Files that force the same checks make one finding, since closing only some of them would spare nothing. */
function findingsOf(examination, holders, code, titleOf) {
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
            title: titleOf((0,words/* listOf */.c3)(paths, 2), (0,words/* plural */.LS)(forced.length, 'check')),
            paths,
            details: alike.flatMap((holder) => detailsOf(holder.boundaries)),
            cost: costOf(forced, (0,collections/* unique */.Am)(alike.flatMap(({ changes }) => changes))),
            fix: {
                advice: 'Say what each can reach. The narrower `reaches` is, the more is skipped.',
                confirm: '`reaches` is a guess. Read those lines, and list all that they can load, read or run: an edit of anything else will no longer select these checks.',
                ...configEntry(examination, { boundaries }),
            },
        };
    });
}
/** Each selects its checks in every plan. */
function openBoundaries(examination) {
    const { input, known, recent } = examination;
    const files = byFile(examination, 'open');
    const fileOf = new Map([...files.values()].flat().map(({ id, path }) => [id, path]));
    const citers = new Map();
    const crowded = new Set();
    for (const { check, boundaries = [] } of input.assessments) {
        const cited = boundaries.flatMap((id) => fileOf.get(id) ?? []);
        for (const path of cited)
            (0,collections/* append */.BC)(citers, path, check);
        if (cited.length >= assess/* CITED */.K.open)
            crowded.add(check);
    }
    // An assessment cites only its nearest few, so a check that cites that many may have others.
    const unsure = input.catalog.checks.filter(({ id }) => crowded.has(id));
    const changes = recent.filter(({ paths }) => paths.length > 0);
    const guessFor = productFolders(examination);
    const holders = [...files].flatMap(([path, boundaries]) => {
        const forced = (0,collections/* sortedUnique */.Z$)([...(citers.get(path) ?? []), ...checksReached(known, unsure, [path])]);
        return forced.length === 0 ? [] : [{ path, boundaries, forced, changes, reaches: guessFor(path) }];
    });
    const titleOf = (where, checks) => `Every plan selects ${checks} for what is open in ${where}`;
    return findingsOf(examination, holders, 'open-boundary', titleOf);
}
/** Each selects its checks whenever something in its assumed reach changes. Only those that history has paid for are told. */
function assumedBoundaries(examination) {
    const { input, graph, known, recent } = examination;
    const files = byFile(examination, 'assumed');
    const extentsOf = new Map(input.graph.nodes
        .filter(({ id }) => files.has(id))
        .map(({ id, uses }) => [id, uses.filter(({ kind }) => kind === boundaries/* ASSUMED_EDGE */.B).map(({ to }) => to)]));
    const extents = (0,collections/* sortedUnique */.Z$)([...extentsOf.values()].flat());
    const touches = recent.map((change) => {
        const reach = graph.reach(extents.length > 0 ? change.paths : []);
        return { change, extents: new Set(extents.filter((id) => reach.has(id))) };
    });
    const runners = input.catalog.checks.filter(({ phase }) => phase !== 'static');
    const holders = [...files].flatMap(([path, boundaries]) => {
        const forced = [...checksReached(known, runners, [path])];
        const changes = touches
            .filter((touch) => extentsOf.get(path)?.some((id) => touch.extents.has(id)))
            .map(({ change }) => change);
        if (costOf(forced, changes).runs === 0)
            return [];
        return [{ path, boundaries, forced, changes, reaches: [folderGlob((0,core_paths/* folderOf */.yS)(path))] }];
    });
    const titleOf = (where, checks) => `The assumed reach of ${where} selects up to ${checks}`;
    return findingsOf(examination, holders, 'assumed-boundary', titleOf);
}

// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(365);
// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var ecosystems = __webpack_require__(5905);
;// CONCATENATED MODULE: ./.build/app/doctor/catalog.js
// What the catalog of checks lacks.






/** Other parts of the doctor speak of these. */
const TOLD_ELSEWHERE = ['unaccounted-path', 'rule-full', 'rule-invalidates', 'unowned-test'];
/** The suite that runs the nearest test file of the same language. */
function likelyOwner({ input, suites }, path) {
    const peers = input.catalog.checks.filter((check) => (0,catalog/* runsTests */.Ev)(check) && suites[check.suite]?.files && (0,ecosystems/* ecosystemOfSource */.N7)(check.path ?? '') === (0,ecosystems/* ecosystemOfSource */.N7)(path));
    for (const folder of (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))) {
        const peer = peers.find((check) => (0,core_paths/* isWithin */.UO)(folder, check.path ?? ''));
        if (peer)
            return peer.suite;
    }
    return undefined;
}
function adoption(examination, suite, paths) {
    if (suite === undefined)
        return { advice: "Declare a suite that runs them, or add them to a test suite's `exclude`." };
    return {
        advice: `Give them to the suite ${suite}, or put them under its \`exclude\` if CI is not meant to run them.`,
        confirm: `The command of ${suite} can run them, and its runner's own config does not leave them out.`,
        ...filesEntry(examination, suite, paths.map(globOf)),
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
function catalogFaults(examination) {
    const { gaps } = examination;
    const orphans = gaps.flatMap(({ code, path }) => (code === 'unowned-test' && path !== undefined ? path : []));
    const unowned = [...(0,collections/* groupBy */.$z)(orphans, (path) => likelyOwner(examination, path))].map(([suite, paths]) => ({
        code: 'unowned-test',
        severity: 'fault',
        area: 'config',
        title: `No suite runs ${(0,words/* plural */.LS)(paths.length, 'test file')}, so every plan is full`,
        paths,
        details: paths,
        fix: adoption(examination, suite, paths),
    }));
    return [...unowned, ...gaps.filter(({ code }) => !TOLD_ELSEWHERE.includes(code)).map(gapFinding)];
}

// EXTERNAL MODULE: ./.build/evidence/idle-entries.js
var idle_entries = __webpack_require__(9743);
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
    const missing = (0,core_paths/* foldersUpFrom */.tD)((0,core_glob/* fixedPartOf */.Xd)(glob)).findLast((path) => !tree.isFolder(path) && !tree.has(path));
    if (missing === undefined || !glob.startsWith(missing))
        return undefined;
    const meant = (0,words/* closest */.kp)(missing, tree.children((0,core_paths/* folderOf */.yS)(missing)));
    const guess = meant && meant + glob.slice(missing.length);
    return guess && (0,catalog/* filesMatching */.NP)(tree, [guess]).length > 0 ? guess : undefined;
}
function idleGlobs({ config, tree }) {
    const lists = globLists(config).flatMap(([key, globs = []]) => {
        const wanted = (0,core_glob/* positiveGlobs */.JW)(globs);
        const isDead = wanted.length > 0 && (0,catalog/* filesMatching */.NP)(tree, globs).length === 0;
        const idle = isDead ? wanted : wanted.filter((glob) => (0,catalog/* filesMatching */.NP)(tree, [glob]).length === 0);
        if (idle.length === 0)
            return [];
        return [
            {
                code: 'idle-glob',
                // A list may well provide for files to come, as long as some of it works. An idle inert path costs only runs.
                severity: isDead && key !== 'policy.inert' ? 'fault' : 'advice',
                area: 'config',
                title: `In ${key}, ${(0,words/* listOf */.c3)(idle)} ${idle.length === 1 ? 'matches' : 'match'} no file`,
                details: idle.flatMap((glob) => [respelt(tree, glob) ?? []].flat().map((guess) => `For ${glob}, did you mean ${guess}?`)),
                fix: {
                    advice: 'Correct or remove what is not meant for files to come. Globs start at the root of the repository.',
                },
            },
        ];
    });
    const risks = (0,idle_entries/* idleRisks */.j)(config).map((title) => ({
        code: 'idle-risk',
        severity: 'fault',
        area: 'config',
        title,
        fix: { advice: "Correct the name, or add it to a component's `risk`." },
    }));
    return [...lists, ...risks];
}

// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(2341);
// EXTERNAL MODULE: ./.build/core/trust/settings.js
var settings = __webpack_require__(3748);
;// CONCATENATED MODULE: ./.build/app/doctor/readiness.js
// What keeps changes in full runs, however good their plans are.








const CRITICAL = 'Nothing in them is so critical that it should never skip. Give such paths a class of `risk: critical` too.';
const advice = (finding) => ({
    severity: 'advice',
    area: 'readiness',
    ...finding,
});
function discoveredSuites(examination) {
    const { config, suites } = examination;
    if (config.checks || Object.keys(suites).length === 0)
        return [];
    return [
        advice({
            code: 'discovered-suites',
            title: 'The suites are discovered, and only declared ones may skip',
            fix: {
                advice: 'Declare them. With no config yet, `alibi init` writes this.',
                confirm: 'These are all the checks that your CI runs.',
                ...configEntry(examination, { checks: suites }),
            },
        }),
    ];
}
function noClasses(examination) {
    return advice({
        code: 'no-classes',
        title: 'No class is declared, so no run counts toward skipping',
        fix: {
            advice: 'Start with one class: each needs trials of its own, so few are ready sooner than many.',
            confirm: CRITICAL,
            ...configEntry(examination, { trust: { classes: { all: { paths: ['**'] } } } }),
        },
    });
}
function unclassedPaths(examination, trust) {
    const { tree, recent } = examination;
    const classes = (0,trust_classes/* classesOf */.O)(trust);
    const definesCi = (0,core_glob/* matcher */.jN)(assemble/* CI_PATHS */.I);
    const isClassed = (path) => classes.some(({ holds }) => holds(path));
    const paths = tree.paths.filter((path) => !isClassed(path) && !definesCi(path));
    if (paths.length === 0)
        return [];
    // A class that overlapped the others would hold their changes back until it was ready too.
    const taken = new Set(['', ...tree.paths.filter(isClassed).flatMap((path) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)))]);
    const globs = paths.map((path) => {
        const folder = (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).findLast((above) => !taken.has(above));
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
                ...configEntry(examination, {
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
            advice: "`alibi calibrate` gathers trials quickly. For a workflow's ledger, unpack the artifact alibi-ledger and pass --state.",
        },
    }));
}
function lowStage(examination, { classes }, trust) {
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
                ...configEntry(examination, { trust: { stage: next } }),
            },
        }),
    ];
}
function readinessAdvice(examination, status) {
    const { trust = {} } = examination.config;
    return [
        ...discoveredSuites(examination),
        ...(status.classes.length === 0 ? [noClasses(examination)] : unclassedPaths(examination, trust)),
        ...unreadyClasses(status),
        ...lowStage(examination, status, trust),
    ];
}

// EXTERNAL MODULE: ./.build/core/plan/components.js
var components = __webpack_require__(988);
// EXTERNAL MODULE: ./.build/core/plan/rules.js
var rules = __webpack_require__(7997);
// EXTERNAL MODULE: ./.build/evidence/owners.js
var owners = __webpack_require__(6640);
;// CONCATENATED MODULE: ./.build/app/doctor/rules.js







function ruleMatcher({ input, graph, tree }) {
    const ownersOf = (0,collections/* once */.Oo)(() => (0,owners/* codeOwners */.e)(tree));
    const affected = new Map();
    const affectedBy = (change) => (0,collections/* ensure */.D8)(affected, change, () => (0,components/* componentImpacts */.X)(input, graph, graph.reach(change.paths)).map(({ component }) => component));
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
function fullRules(examination) {
    const { config, input } = examination;
    const matches = ruleMatcher(examination);
    const { checks } = input.catalog;
    const tests = checks.some(catalog/* runsTests */.Ev) ? checks.filter(catalog/* runsTests */.Ev) : checks;
    return (config.policy?.rules ?? [])
        .filter(({ full, invalidate }) => full || invalidate)
        .map((rule) => {
        const { id, when } = rule;
        const require = (0,collections/* sortedUnique */.Z$)([...(rule.require ?? []), ...tests.map(({ suite }) => suite)]);
        const advice = 'If that is more than it needs, narrow its `when`';
        return {
            code: 'rule-full',
            severity: 'advice',
            area: 'cost',
            title: `The rule ${id} runs everything`,
            cost: costOfFullRuns(examination, (change) => matches(rule, change)),
            // A rule that invalidates says that no check is enough, which no list of checks can stand in for.
            fix: rule.invalidate || require.length === 0
                ? { advice: `${advice}.` }
                : {
                    advice: `${advice}, or replace it with one that requires only the suites that matter.`,
                    confirm: 'These suites, with the checks that the change reaches, cover the risk that the rule was written for.',
                    ...configEntry(examination, { policy: { rules: [{ id, when, require }] } }),
                },
        };
    });
}

;// CONCATENATED MODULE: ./.build/app/doctor/unaccounted.js
// Files whose edit makes the plan full, in groups that one entry would account for.









/** Providers compare two versions of these, so only a real edit shows whether it is accounted for. */
const COMPARED = /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun|uv|poetry|Cargo)\.lock|(pyproject|Cargo)\.toml|go\.(mod|sum|work))$/;
/** What decides which packages or toolchain the checks get is never inert. */
const ENVIRONMENT = /(^|\/)(\.(nvmrc|npmrc|yarnrc(\.yml)?|tool-versions|\w+-version)|(requirements|constraints)[^/]*\.(txt|in)|rust-toolchain(\.toml)?|Gemfile|Pipfile|[^/]*[.-]lock(b|file|\.\w+)?)$/;
/** The folders that hold code which some test runs. The root holds everything, and so says nothing. */
function testedFolders({ input }) {
    const nodes = new Map(input.graph.nodes.map((node) => [node.id, node]));
    const used = new Set(input.catalog.checks.filter(catalog/* runsTests */.Ev).flatMap(({ uses }) => uses.map(({ to }) => to)));
    const folders = new Set();
    for (const id of used) {
        const node = nodes.get(id);
        if (!node || !(0,plan_input/* isFileNode */.hJ)(id) || node.accounts === false)
            continue;
        for (const folder of (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(id)).slice(0, -1))
            folders.add(folder);
        for (const { to } of node.uses)
            used.add(to);
    }
    return folders;
}
/** Finds the highest folder above a file in which nothing is accounted for, or else the file. */
function widestPlace({ tree, input }, unaccounted) {
    const isInert = (0,core_glob/* matcher */.jN)(input.policy.inert);
    const accounted = tree.paths.filter((path) => !unaccounted.has(path) && !isInert(path));
    const mixed = new Set(['', ...(0,collections/* unique */.Am)(accounted.map(core_paths/* folderOf */.yS)).flatMap(core_paths/* foldersUpFrom */.tD)]);
    return (path) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).findLast((folder) => !mixed.has(folder)) ?? path;
}
function asComponent(examination, folder) {
    const name = freeName(folder, examination.config.components);
    return {
        advice: `Code beside such a file may read it. As a component, the code in ${folder} depends on it.`,
        confirm: `No check uses such a file other than through the code in ${folder}. If one does, add the file to its suite's \`inputs\`.`,
        ...configEntry(examination, { components: { [name]: { paths: [folderGlob(folder)] } } }),
    };
}
function asInert(examination, places) {
    const { tree, config } = examination;
    const globs = places.map((place) => (tree.has(place) ? globOf(place) : folderGlob(place)));
    const defaults = config.policy?.inert ? [] : config_config/* DEFAULT_INERT */.X3;
    return {
        advice: `If a check uses such a file, add it to that suite's \`inputs\`. If none does, it is inert${defaults.length > 0 ? '; the list replaces the default, so the entry repeats that' : ''}.`,
        confirm: 'No check, and no tool that one runs, reads what this adds or is set up by it. An edit there would then run next to nothing.',
        ...configEntry(examination, { policy: { inert: [...defaults, ...globs] } }),
    };
}
function findingOf(examination, paths, where, fix) {
    const own = new Set(paths);
    return {
        code: 'unaccounted-path',
        severity: 'advice',
        area: 'cost',
        title: `An edit of ${paths.length === 1 ? paths[0] : `any of ${(0,words/* plural */.LS)(paths.length, 'file')} ${where}`} runs everything, since nothing accounts for it`,
        paths,
        details: paths.length === 1 ? undefined : paths,
        cost: costOfFullRuns(examination, (change) => change.paths.some((path) => own.has(path))),
        fix,
    };
}
function unaccountedPaths(examination) {
    const { gaps, recent, input, suites } = examination;
    const all = new Set(gaps.flatMap(({ code, path }) => code === 'unaccounted-path' && path !== undefined && !COMPARED.test(path) ? path : []));
    const tested = testedFolders(examination);
    const neverInert = (0,core_glob/* matcher */.jN)((0,core_glob/* negatedGlobs */.QL)(input.policy.inert));
    // A new component would become a check of a suite that has one for each.
    const takesComponents = !Object.values(suites).some(({ each, only }) => each === 'component' && !only);
    const placeOf = widestPlace(examination, new Set([...all].filter((path) => !ENVIRONMENT.test(path))));
    const touched = new Set(recent.flatMap(({ paths }) => paths.filter((path) => all.has(path)).map(placeOf)));
    const testedAbove = (path) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).find((folder) => tested.has(folder));
    const sorts = (0,collections/* groupBy */.$z)(all, (path) => {
        if (ENVIRONMENT.test(path))
            return 'input';
        if (testedAbove(path) === undefined)
            return neverInert(path) ? 'input' : 'remote';
        return takesComponents ? 'beside-code' : 'input';
    });
    const besideCode = [...(0,collections/* groupBy */.$z)(sorts.get('beside-code') ?? [], (path) => testedAbove(path) ?? '')].map(([folder, paths]) => findingOf(examination, paths, `in ${folder}`, asComponent(examination, folder)));
    const inputs = [...(0,collections/* groupBy */.$z)(sorts.get('input') ?? [], placeOf)].map(([place, paths]) => findingOf(examination, paths, `in ${place}`, {
        advice: 'Add such a file to the `inputs` of each suite that uses it. If all do, a full run is right.',
    }));
    // Those that nobody has edited lately are not worth a finding each.
    const remote = [
        ...(0,collections/* groupBy */.$z)(sorts.get('remote') ?? [], (path) => (touched.has(placeOf(path)) ? placeOf(path) : '')),
    ].map(([place, paths]) => findingOf(examination, paths, place ? `in ${place}` : 'that are seldom edited', asInert(examination, (0,collections/* unique */.Am)(paths.map(placeOf)))));
    return [...besideCode, ...inputs, ...remote];
}

// EXTERNAL MODULE: ./.build/config/paths-filter/workflows.js
var paths_filter_workflows = __webpack_require__(3453);
// EXTERNAL MODULE: ./.build/config/paths-filter/conditions.js
var conditions = __webpack_require__(9517);
;// CONCATENATED MODULE: ./.build/app/doctor/workflows/uses.js
// Where workflows use Alibi.


const actionOf = ({ uses }) => (0,paths_filter_workflows/* text */.Qq)(uses).replace(/@.*/, '').toLowerCase();
/** A fork or a local copy may have any name, so one is also known by the inputs that only Alibi takes. */
function isTelling(step) {
    const { command, needs } = (0,paths_filter_workflows/* table */.tp)(step['with']);
    return (/\/alibi(-ci|-action)?\/?$/.test(actionOf(step)) ||
        step['id'] === 'alibi' ||
        (command === 'report' && needs !== undefined));
}
function eventsOf({ data }) {
    const on = data?.['on'];
    if (typeof on === 'string' || Array.isArray(on))
        return new Map([on].flat().map((name) => [(0,paths_filter_workflows/* text */.Qq)(name), {}]));
    return new Map(Object.entries((0,paths_filter_workflows/* table */.tp)(on)).map(([name, filters]) => [name, (0,paths_filter_workflows/* table */.tp)(filters)]));
}
function withUses(workflows) {
    const steps = workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(paths_filter_workflows/* stepsOf */.B_));
    const actions = new Set(steps.filter(isTelling).map(actionOf).filter(Boolean));
    return workflows.map((workflow) => ({
        ...workflow,
        events: eventsOf(workflow),
        uses: [...workflow.jobs].flatMap(([jobId, job]) => (0,paths_filter_workflows/* stepsOf */.B_)(job)
            .filter((step) => actions.has(actionOf(step)))
            .map((step) => {
            const inputs = (0,paths_filter_workflows/* table */.tp)(step['with']);
            return {
                jobId,
                job,
                action: (0,paths_filter_workflows/* text */.Qq)(step['uses']),
                stepId: (0,paths_filter_workflows/* text */.Qq)(step['id']),
                command: (0,paths_filter_workflows/* text */.Qq)(inputs['command']) || 'plan',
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
        .flatMap(({ job }) => Object.entries((0,paths_filter_workflows/* table */.tp)(job['outputs'])))
        .filter(([output]) => output.toLowerCase() === name)
        .flatMap(([, source]) => /\.outputs\.([\w-]+)/.exec((0,paths_filter_workflows/* text */.Qq)(source))?.[1] ?? []));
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

;// CONCATENATED MODULE: ./.build/app/doctor/workflows/gate.js
// The job that reports is the one required check, and GitHub counts a skipped job as a pass.






const DISPATCHING_OUTPUTS = ['matrix', 'matrices', 'any', 'run', 'selected', 'skipped'];
/** Other terms, such as those on the event, may narrow it. None on how the run went may. */
function runsAlways(written) {
    const condition = (0,conditions/* parseCondition */.zB)(written);
    const isAlways = (term) => /^always\(\s*\)$/i.test(term);
    if ((0,conditions/* valueOf */.RP)(condition, (term) => isAlways(term) || undefined) === true)
        return true;
    const terms = (0,conditions/* termsOf */.fd)(condition);
    return (terms.some((term) => isAlways(term.text) && !term.isNegated) &&
        !terms.some((term) => /\b(needs\b|(success|failure|cancelled)\()/i.test(term.text)));
}
function waitsFor({ jobs }, id, other) {
    const awaited = new Set([id]);
    for (const current of awaited)
        for (const need of (0,paths_filter_workflows/* needsOf */.hN)(jobs.get(current) ?? {}))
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
function* faultsOfGate(workflow, gate, gated) {
    const { jobId, job, inputs } = gate;
    const needs = (0,paths_filter_workflows/* needsOf */.hN)(job);
    if (!runsAlways((0,paths_filter_workflows/* text */.Qq)(job['if']))) {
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
    const planJob = (0,paths_filter_workflows/* text */.Qq)(inputs['plan-job']) || 'plan';
    if (planners.length > 0 && !planners.includes(planJob) && !planJob.includes('${{')) {
        const advice = `Add \`plan-job: ${planners[0]}\` to the \`with\` of its step.`;
        yield finding(workflow, 'gate-input', `the gate ${jobId} looks for the plan in the job ${planJob}`, advice);
    }
}
function gateFaults(workflow, suiteJobs) {
    const gates = usesOf(workflow, 'report');
    const gated = gatedJobs(workflow, suiteJobs);
    if (gates.length > 0)
        return gates.flatMap((gate) => [...faultsOfGate(workflow, gate, gated)]);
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
        permissions: { 'pull-requests': 'write' },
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
    return (0,conditions/* valueOf */.RP)((0,conditions/* parseCondition */.zB)((0,paths_filter_workflows/* text */.Qq)(job['if'])), whenEmpty) === false;
}
function guardEntry(workflow, id, job, source) {
    const [planner] = usesOf(workflow, 'plan');
    const written = (0,paths_filter_workflows/* text */.Qq)((0,paths_filter_workflows/* table */.tp)(job['strategy'])['matrix']);
    const suite = /\)\s*(\.[\w-]+|\['[\w-]+'\])/.exec(written)?.[1];
    if (!planner?.stepId || (source === 'matrices' && suite === undefined))
        return undefined;
    const [output, guard] = source === 'matrix'
        ? ['any', `needs.${planner.jobId}.outputs.any == 'true'`]
        : ['run', `fromJSON(needs.${planner.jobId}.outputs.run)${suite}`];
    const own = (0,paths_filter_workflows/* text */.Qq)(job['if'])
        .trim()
        .replace(/^\$\{\{(.*)\}\}$/s, '$1')
        .trim();
    const isHandedOn = outputsRead(workflow, `needs.${planner.jobId}.outputs.${output}`).includes(output);
    const outputs = { [output]: `\${{ steps.${planner.stepId}.outputs.${output} }}` };
    return {
        jobs: { ...(!isHandedOn && { [planner.jobId]: { outputs } }), [id]: { if: own ? `(${own}) && ${guard}` : guard } },
    };
}
function* matrixFaults(workflow, suiteJobs) {
    const runners = [...suiteJobs, ...usesOf(workflow, 'run', 'record').map(({ jobId }) => jobId)];
    for (const [id, job] of workflow.jobs) {
        const { matrix, 'fail-fast': failFast = true } = (0,paths_filter_workflows/* table */.tp)(job['strategy']);
        const source = outputsRead(workflow, matrix).find((name) => name === 'matrix' || name === 'matrices');
        if (matrix === undefined || (source === undefined && !runners.includes(id)))
            continue;
        if ((0,paths_filter_workflows/* text */.Qq)(failFast) === 'true') {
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
    report: { 'pull-requests': 'write' },
    bot: { actions: 'write', 'pull-requests': 'write' },
    calibrate: { actions: 'read' },
};
/** All that a workflow can count on when it declares none. */
const BY_DEFAULT = { contents: 'read', packages: 'read' };
function neededBy({ command, inputs, job }, { events }) {
    const hasOwnToken = inputs['token'] !== undefined && !/\bgithub[._]token\b/i.test((0,paths_filter_workflows/* text */.Qq)(inputs['token']));
    const comments = (0,paths_filter_workflows/* text */.Qq)(inputs['comment']) !== 'false' &&
        [...events.keys()].some((name) => /^(pull_request|workflow_call)/.test(name));
    if (hasOwnToken || (command === 'report' && !comments) || !Object.hasOwn(NEEDED, command))
        return [];
    // Only a command re-runs a workflow. A job that only comments for forks just reads their artifacts.
    const takesCommands = events.has('issue_comment') && !/workflow_run/.test((0,paths_filter_workflows/* text */.Qq)(job['if']));
    if (command === 'bot' && !takesCommands)
        return Object.entries({ ...NEEDED['bot'], actions: 'read' });
    return Object.entries(NEEDED[command] ?? {});
}
function levelOf(granted, scope) {
    return typeof granted === 'string' ? granted.replace(/-all$/, '') : (0,paths_filter_workflows/* text */.Qq)((0,paths_filter_workflows/* table */.tp)(granted)[scope]);
}
function* permissionFaults(workflow) {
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
        const kept = granted === 'read-all' ? { contents: 'read', ...Object.fromEntries(needed) } : (0,paths_filter_workflows/* table */.tp)(granted);
        const advice = declared === undefined
            ? "With none declared, it depends on the repository's default, which may be read-only."
            : 'Grant that to the job.';
        yield finding(workflow, 'missing-permission', `the job ${id} lacks the permission ${(0,words/* listOf */.c3)(names)}`, advice, inJob(id, { permissions: { ...kept, ...missing } }));
    }
}

// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
;// CONCATENATED MODULE: ./.build/app/doctor/workflows/triggers.js
// When the workflow that plans is started.





const DAILY = [{ cron: '17 3 * * *' }];
/** By GitHub's filter patterns, in which the last match decides. */
function isListed(patterns, branch) {
    const last = [patterns]
        .flat()
        .map(paths_filter_workflows/* text */.Qq)
        .findLast((pattern) => {
        const source = pattern.replace(/^!/, '').replace(/\*+|\[[\w-]+\][?+]?|\\?[^*][?+]?/g, (part) => {
            if (part.startsWith('*'))
                return part.length > 1 ? '.*' : '[^/]*';
            const [, atom = '', repeat = ''] = /^\\?(.+?)([?+]?)$/s.exec(part) ?? [];
            return (atom.length > 1 ? atom : (0,core_text/* escapeRegExp */.Nt)(atom)) + repeat;
        });
        try {
            return new RegExp(`^${source}$`).test(branch);
        }
        catch {
            // A range that runs backward matches nothing.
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
function* folds(keeper, branch) {
    const { events } = keeper;
    if (events.has('workflow_call'))
        return;
    const isPushed = startsOn(events.get('push'), branch);
    // `on` as a word or a list has no room for filters, so the entry spells it out.
    const others = Object.fromEntries([...events].filter(([, filters]) => Object.keys(filters).length === 0).map(([name]) => [name, {}]));
    const isSpeltOut = (0,collections/* isRecord */.u4)(keeper.data?.['on']);
    const entry = (added) => ({ on: { ...(!isSpeltOut && others), ...added } });
    if (!isPushed) {
        const advice = 'Only runs of the default branch fold the ledger and verify a base, so start it there.';
        const canAdd = events.get('push')?.['branches-ignore'] === undefined;
        const added = canAdd ? entry({ push: { branches: [branch ?? 'main'] } }) : undefined;
        const found = finding(keeper, 'no-default-branch-run', `it does not run on pushes to ${branch ?? 'the default branch'}`, advice, added);
        yield { ...found, severity: events.has('schedule') ? 'advice' : 'fault' };
    }
    if (!events.has('schedule')) {
        const advice = 'The ledger is an artifact, and expires in a quiet spell unless a daily run folds it.';
        yield {
            ...finding(keeper, 'no-schedule', 'it has no schedule', advice, entry({ schedule: DAILY })),
            severity: 'advice',
        };
    }
}
function* triggerFindings(workflows, branch) {
    const keepers = new Set();
    for (const workflow of workflows) {
        const [planner] = usesOf(workflow, 'plan');
        if (!planner)
            continue;
        yield* pathFilters(workflow);
        const named = (0,paths_filter_workflows/* text */.Qq)(planner.inputs['ledger-workflow']);
        if (named.includes('${{'))
            continue;
        const keeper = named ? workflows.find(({ path }) => (0,core_paths/* nameOf */.Vb)(path) === (0,core_paths/* nameOf */.Vb)(named)) : workflow;
        if (keeper && (usesOf(keeper, 'plan').length > 0 || [...keeper.jobs.values()].some((job) => job['uses'])))
            keepers.add(keeper);
        else {
            const title = `\`ledger-workflow\` names ${named}, which is no workflow that plans`;
            yield finding(workflow, 'no-ledger-workflow', title, 'Name the file of the one that runs `plan` on the default branch.');
        }
    }
    for (const keeper of keepers)
        yield* folds(keeper, branch);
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
    const workflows = withUses((0,paths_filter_workflows/* readWorkflows */.L9)(tree));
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
            return [...gateFaults(workflow, ownJobs), ...matrixFaults(workflow, ownJobs), ...permissionFaults(workflow)];
        }),
        ...triggerFindings(workflows, defaultBranch),
    ];
}

;// CONCATENATED MODULE: ./.build/app/doctor/index.js
// Looks over the config, the workflows and the ledger. It writes nothing.











async function doctor(options, warn) {
    const standing = await (0,app_status.status)(options, warn);
    return (0,local/* withSubject */.tX)(options, async (subject) => {
        const examination = await examine(subject, options);
        const findings = [
            ...workflowFindings(examination),
            ...idleGlobs(examination),
            ...catalogFaults(examination),
            ...openBoundaries(examination),
            ...assumedBoundaries(examination),
            ...unaccountedPaths(examination),
            ...fullRules(examination),
            ...readinessAdvice(examination, standing),
        ];
        return { schema: DOCTOR_SCHEMA, recentCommits: examination.recent.length, findings: ranked(findings) };
    }, []);
}


/***/ }),

/***/ 9517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   fm: () => (/* binding */ rewritten),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
// A workflow's expression, as far as its logic goes.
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
    if (depth >= DEEPEST || splitAt(text, /^([=!<>]=|[<>])$/).length > 1)
        return { kind: 'term', text };
    if (text.startsWith('!'))
        return { kind: '!', part: parse(text.slice(1).trim(), depth + 1) };
    return /^\(.*\)$/s.test(text) ? parse(text.slice(1, -1).trim(), depth + 1) : { kind: 'term', text };
}
function parseCondition(written) {
    const text = written.trim().replace(/\s+/g, ' ');
    const inner = /^\$\{\{(.*)\}\}$/.exec(text)?.[1]?.trim() ?? text;
    // Text around an expression makes it a string, whatever the expression says.
    if (inner.includes('${{'))
        return { kind: 'term', text };
    return parse(inner.replace(/\[ ?'([\w-]+)' ?\]/g, (whole, name, at) => /[\w\])]/.test(inner.charAt(at - 1)) ? `.${name}` : whole), 0);
}
/** Each term, and whether it stands under an odd number of negations. */
function termsOf(condition, isNegated = false) {
    if (condition.kind === 'term')
        return [{ text: condition.text, isNegated }];
    if (condition.kind === '!')
        return termsOf(condition.part, !isNegated);
    return condition.parts.flatMap((part) => termsOf(part, isNegated));
}
/** Undefined when it depends on terms whose value is not known. */
function valueOf(condition, termValue) {
    if (condition.kind === 'term')
        return termValue(condition.text);
    if (condition.kind === '!') {
        const value = valueOf(condition.part, termValue);
        return value === undefined ? undefined : !value;
    }
    const values = condition.parts.map((part) => valueOf(part, termValue));
    const decisive = condition.kind === '||';
    return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
}
/** The expression with its terms replaced, and the repeats that this makes dropped. */
function rewritten(condition, replace) {
    if (condition.kind === 'term')
        return replace(condition.text);
    if (condition.kind === '!') {
        const inner = rewritten(condition.part, replace);
        return inner.startsWith('!') && !inner.includes(' ')
            ? inner.slice(1)
            : inner.includes(' ')
                ? `!(${inner})`
                : `!${inner}`;
    }
    const parts = [...new Set(condition.parts.map((part) => rewritten(part, replace)))];
    const needsBrackets = (part) => parts.length > 1 && condition.kind === '&&' && splitAt(part, /^\|\|$/).length > 1;
    return parts.map((part) => (needsBrackets(part) ? `(${part})` : part)).join(` ${condition.kind} `);
}


/***/ }),

/***/ 3453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ parseYaml),
/* harmony export */   BM: () => (/* binding */ isFilterStep),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Ip: () => (/* binding */ isSetupStep),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Tj: () => (/* binding */ findKey),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3243);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);


function table(value) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
}
function text(value) {
    return ['string', 'boolean', 'number'].includes(typeof value) ? String(value) : '';
}
/** Ids and names of outputs are not case-sensitive in expressions. */
function findKey(keys, name) {
    return [...keys].find((key) => key.toLowerCase() === name.toLowerCase());
}
function parseYaml(source) {
    try {
        const data = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__.load)(source);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data) ? data : undefined;
    }
    catch {
        return undefined;
    }
}
function stepsOf({ steps }) {
    return Array.isArray(steps) ? steps.map(table) : [];
}
function needsOf({ needs }) {
    return [needs].flat().map(text).filter(Boolean);
}
function isFilterStep({ uses }) {
    return /^dorny\/paths-filter@/i.test(text(uses));
}
/** A step that only prepares the runner. */
function isSetupStep(step) {
    return isFilterStep(step) || /checkout|setup|cache|toolchain|harden-runner/.test(text(step['uses']));
}
function readWorkflows(tree) {
    return tree
        .filesIn('.github/workflows')
        .filter((path) => /\.ya?ml$/.test(path) && tree.isFile(path))
        .map((path) => {
        const data = parseYaml(tree.text(path));
        return { path, data, jobs: new Map(Object.entries(table(data?.['jobs'])).map(([id, job]) => [id, table(job)])) };
    });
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


/***/ })

};

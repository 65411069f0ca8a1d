"use strict";
exports.id = 292;
exports.ids = [292,2269];
exports.modules = {

/***/ 27471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ calibrate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/languages/all.js + 4 modules
var languages_all = __webpack_require__(15263);
// EXTERNAL MODULE: ./.build/evidence/languages/faults.js
var faults = __webpack_require__(37221);
;// CONCATENATED MODULE: ./.build/app/calibrate/faults.js
// The faults that can be put into a set of files, in a seeded order.




/** No parser of data accepts it, and it is still text. */
const GARBAGE = `}{ ][ <${faults/* MESSAGE */.w}: "'\n`;
async function loadFaults() {
    const modules = await Promise.all(languages_all/* LANGUAGES */.Yj.flatMap((language) => language.loadFaults?.() ?? []));
    return modules.map(({ faults }) => faults);
}
function faultsIn(languages, tree, path) {
    const language = languages.find(({ owns }) => owns(path));
    const functions = language?.functions(path, tree.text(path)) ?? [];
    const faults = [
        { kind: 'deletion', content: () => undefined },
        language
            ? { kind: 'throw-at-load', content: () => Buffer.concat([tree.bytes(path), Buffer.from(language.throwAtLoad)]) }
            : { kind: 'corrupt-data', content: () => GARBAGE },
        ...functions.map(({ line, broken }) => ({ kind: 'throw-in-function', line, content: broken })),
    ];
    return faults.map((fault, index) => ({
        ...fault,
        path,
        id: (0,canonical/* identityOf */.cu)([path, tree.entry(path)?.id, index]).slice(0, 16),
    }));
}
/** One fault of each file before a second of any, so that a long file weighs no more than a short one at first. */
function* drawFaults(languages, tree, paths, seed) {
    const shuffled = (items, nameOf) => (0,collections/* sortedBy */.VW)(items.map((item) => ({ item, rank: (0,canonical/* sha256 */.sc)(`${seed} ${nameOf(item)}`) })), ({ rank }) => rank).map(({ item }) => item);
    const known = new Map();
    let left = shuffled(paths, (path) => path);
    while (left.length > 0) {
        for (const path of left) {
            const fault = (0,collections/* ensure */.D8)(known, path, () => shuffled(faultsIn(languages, tree, path), ({ id }) => id)).pop();
            if (fault)
                yield fault;
        }
        left = left.filter((path) => known.get(path)?.length);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/util/errors.js
var util_errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/run/confinement.js
var confinement = __webpack_require__(42628);
// EXTERNAL MODULE: ./.build/run/hook-files.js + 1 modules
var hook_files = __webpack_require__(63859);
// EXTERNAL MODULE: ./.build/store/lock.js
var lock = __webpack_require__(93173);
;// CONCATENATED MODULE: ./.build/app/calibrate/sandbox/mirror.js
// A copy of a folder that can be put back as it was made, ignored files and empty folders included.




/** Compiled Python names the original's paths. */
const NOT_COPIED = new Set(['.git', '__pycache__']);
const LARGEST_SCRIPT = 2 ** 16;
function stampOf(path) {
    const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    return stats && (stats.isDirectory() ? 'folder' : `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
}
/** Undefined for a link that leads nowhere, or in a circle. */
function realPath(path) {
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : undefined;
}
function holds(folder, path) {
    const inner = (0,external_node_path_.relative)(folder, path);
    return !(0,external_node_path_.isAbsolute)(inner) && inner.split(external_node_path_.sep)[0] !== '..';
}
class Mirror {
    original;
    root;
    scratch;
    /** The folders that hold a repository of their own, from the root. */
    nested = [];
    /** By path in the copy. */
    made = new Map();
    children = new Map();
    /** Folders and their copies. */
    mounts;
    /** `scratch` holds the copy, and may itself lie in the original. */
    constructor(original, root, scratch) {
        this.original = original;
        this.root = root;
        this.scratch = scratch;
        this.mounts = [[original, root]];
    }
    fill() {
        this.copy(this.original, this.root);
    }
    restore(path = this.root) {
        const made = this.made.get(path);
        if (!made || made.stamp !== stampOf(path)) {
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
            if (made && (0,external_node_fs_.lstatSync)(made.from, { throwIfNoEntry: false }))
                this.copy(made.from, path);
        }
        else if (made.stamp === 'folder') {
            const present = (0,external_node_fs_.readdirSync)(path).map((name) => (0,external_node_path_.join)(path, name));
            for (const child of new Set([...present, ...(this.children.get(path) ?? [])]))
                if (child !== (0,external_node_path_.join)(this.root, '.git'))
                    this.restore(child);
        }
    }
    /** Text in which each mention of the original names the copy. */
    redirected(text) {
        const [first = '', ...rest] = text.split(this.original);
        return rest.reduce((whole, part) => whole + (/^[\w.-]/.test(part) ? this.original : this.root) + part, first);
    }
    moved(path) {
        for (const [from, to] of this.mounts) {
            if (holds(from, path))
                return (0,external_node_path_.join)(to, (0,external_node_path_.relative)(from, path));
        }
        return undefined;
    }
    copy(from, to) {
        try {
            const stats = (0,external_node_fs_.lstatSync)(from);
            if (stats.isSymbolicLink())
                this.copyLink(from, to);
            else if (stats.isDirectory())
                this.copyFolder(from, to);
            else if (stats.isFile())
                this.copyFile(from, to);
        }
        catch (error) {
            throw error instanceof util_errors/* UserError */.yo ? error : new util_errors/* UserError */.yo(`${from} could not be copied: ${(0,util_errors/* messageOf */.bD)(error)}`);
        }
        if (!this.made.has(to))
            (0,collections/* append */.BC)(this.children, (0,external_node_path_.dirname)(to), to);
        this.made.set(to, { from, stamp: stampOf(to) });
    }
    copyFolder(from, to) {
        (0,external_node_fs_.mkdirSync)(to, { recursive: true });
        const names = (0,external_node_fs_.readdirSync)(from);
        if (names.includes('.git') && to !== this.root)
            this.nested.push((0,external_node_path_.relative)(this.root, to).split(external_node_path_.sep).join('/'));
        for (const name of names)
            if (!NOT_COPIED.has(name) && (0,external_node_path_.join)(from, name) !== this.scratch)
                this.copy((0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name));
    }
    copyFile(from, to) {
        const { atime, mtime, size, mode } = (0,external_node_fs_.statSync)(from);
        // A virtual environment's scripts name its interpreter by an absolute path.
        const isScript = size < LARGEST_SCRIPT && (0,external_node_path_.basename)((0,external_node_path_.dirname)(from)) === 'bin' && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, '../../pyvenv.cfg'));
        const text = isScript ? (0,external_node_fs_.readFileSync)(from, 'utf8') : '';
        if (text.includes(this.original) && !text.includes('\0'))
            (0,external_node_fs_.writeFileSync)(to, this.redirected(text), { mode });
        // Never a hard link, through which a test could write to the original.
        else
            (0,external_node_fs_.copyFileSync)(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
        // Build tools go by these times.
        (0,external_node_fs_.utimesSync)(to, atime, mtime);
    }
    /** A link into the checkout, such as a workspace's, leads into the copy. One that leaves it leads where it did. */
    copyLink(from, to) {
        const target = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(from), (0,external_node_fs_.readlinkSync)(from));
        const real = realPath(target);
        const inside = this.moved(target) ?? (real && this.moved(real));
        if (inside !== undefined)
            (0,external_node_fs_.symlinkSync)((0,external_node_path_.relative)((0,external_node_path_.dirname)(to), inside) || '.', to);
        else if (real === undefined || (0,external_node_path_.basename)(from) !== 'node_modules' || holds(real, this.original))
            (0,external_node_fs_.symlinkSync)(target, to);
        else {
            // Packages that are kept elsewhere may link back to the checkout.
            this.mounts.push([real, to]);
            this.copyFolder(real, to);
        }
    }
}

;// CONCATENATED MODULE: ./.build/app/calibrate/sandbox/index.js
// A copy of the checkout to break. The user's own files are only ever read, so no kill can leave a fault in them.









const PREFIX = 'alibi-calibrate-';
const IDENTITY = ['-c', 'user.name=alibi', '-c', 'user.email=alibi@example.invalid', '-c', 'commit.gpgsign=false'];
/** It may be another user's, or hold files that a tool made read-only. The system then clears it in time. */
const remove = (folder) => (0,util_errors/* attempt */.CD)(() => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true }));
/** The copies that killed runs left. */
function sweep(parent) {
    for (const name of (0,external_node_fs_.readdirSync)(parent)) {
        const pid = new RegExp(`^${PREFIX}(\\d+)-`).exec(name)?.[1];
        if (pid !== undefined && !(0,lock/* isRunning */.W)(Number(pid)))
            remove((0,external_node_path_.join)(parent, name));
    }
}
/** A hook or an alias gets variables that would turn any git command, wherever it runs, to the user's repository. */
async function withoutGitVariables(git, work) {
    const names = (await git.text(['rev-parse', '--local-env-vars'])).split('\n');
    const hidden = Object.entries(process.env).filter(([name]) => names.includes(name));
    for (const [name] of hidden)
        delete process.env[name];
    try {
        return await work();
    }
    finally {
        Object.assign(process.env, Object.fromEntries(hidden));
    }
}
class Sandbox {
    original;
    root;
    folder;
    mirror;
    constructor(original) {
        this.original = original;
        // A runner's own folder is on the checkout's disk and is emptied after each job. /tmp may be small, or memory.
        const parent = external_node_fs_.realpathSync.native(process.env['RUNNER_TEMP'] || (0,external_node_os_.tmpdir)());
        sweep(parent);
        this.folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, `${PREFIX}${process.pid}-`));
        // Some tools take the project's name from its folder.
        this.root = (0,external_node_path_.join)(this.folder, 'copy', (0,external_node_path_.basename)(original));
        this.mirror = new Mirror(original, this.root, this.folder);
    }
    /** Copies everything, installed packages and build outputs too, and returns a commit of it. */
    async fill() {
        const source = await git_git/* Git */.TU.open(this.original);
        await source.text(['clone', '--quiet', '--shared', '--no-checkout', '--', this.original, this.root]);
        this.mirror.fill();
        (0,hook_files/* writePythonRedirect */.mN)(this.folder, this.original, this.root);
        const git = await this.git();
        const excludes = (0,external_node_path_.resolve)(this.original, await source.text(['rev-parse', '--git-path', 'info/exclude']));
        const foreign = this.mirror.nested.map((folder) => `/${folder.replace(/[*?[\\]/g, '\\$&')}/`);
        const lines = [(0,external_node_fs_.existsSync)(excludes) ? (0,external_node_fs_.readFileSync)(excludes, 'utf8') : '', 'node_modules', ...foreign];
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(git.gitFolder, 'info'), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(git.gitFolder, 'info/exclude'), `${lines.join('\n')}\n`);
        await git.text(['reset', '--quiet']);
        await git.text(['add', '--all']);
        const tree = await git.text(['write-tree']);
        if (tree !== (await git.text(['rev-parse', 'HEAD^{tree}'])))
            await git.text([
                'update-ref',
                'HEAD',
                await git.text([...IDENTITY, 'commit-tree', tree, '-p', 'HEAD', '-m', 'Working tree']),
            ]);
        return git.text(['rev-parse', 'HEAD']);
    }
    /** The variables that keep a job from the original. `own` are its suite's. */
    environment(own = {}) {
        const given = Object.entries({ ...process.env, ...own }).filter(([name, value]) => name in own || value?.includes(this.original));
        const moved = Object.fromEntries(given.map(([name, value = '']) => [name, this.mirror.redirected(value)]));
        const modules = moved['PYTHONPATH'] ?? process.env['PYTHONPATH'];
        return {
            ...moved,
            PYTHONPATH: [this.folder, modules].filter(Boolean).join(external_node_path_.delimiter),
            PYTHONDONTWRITEBYTECODE: '1',
        };
    }
    inject({ path, content }) {
        if ((0,confinement/* leavesCheckout */.$)(this.root, path))
            throw new util_errors/* UserError */.yo(`${path} leads out of the copy, so calibration stops.`);
        const broken = content();
        if (broken === undefined)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.root, path));
        else
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.root, path), broken);
    }
    /** Takes out the fault and all that the checks wrote, so that no build of one fault is there for the next. */
    async restore() {
        this.mirror.restore();
        // The user may have edited the originals meanwhile.
        await (await this.git()).text(['reset', '--quiet', '--hard']);
    }
    dispose() {
        remove(this.folder);
    }
    /** Never another repository than the copy's own, whatever a check did to that. */
    async git() {
        const git = await git_git/* Git */.TU.open(this.root);
        if ((0,external_node_path_.resolve)(git.gitFolder) !== (0,external_node_path_.join)(this.root, '.git') || (0,external_node_path_.resolve)(git.root) !== this.root)
            throw new util_errors/* UserError */.yo('The copy of the checkout is no longer a repository of its own, so calibration stops.');
        return git;
    }
}

// EXTERNAL MODULE: ./.build/core/compare/gate.js
var gate = __webpack_require__(92965);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/core/plan/check-types.js
var check_types = __webpack_require__(71274);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(53800);
// EXTERNAL MODULE: ./.build/git/blobs.js + 2 modules
var blobs = __webpack_require__(4675);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
// EXTERNAL MODULE: ./.build/git/tree.js + 1 modules
var git_tree = __webpack_require__(39939);
// EXTERNAL MODULE: ./.build/run/process.js + 1 modules
var run_process = __webpack_require__(20519);
// EXTERNAL MODULE: ./.build/app/passes/offer.js
var offer = __webpack_require__(33872);
// EXTERNAL MODULE: ./.build/app/passes/recorder.js
var passes_recorder = __webpack_require__(99426);
// EXTERNAL MODULE: ./.build/app/plan/path-kinds.js
var path_kinds = __webpack_require__(36675);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
// EXTERNAL MODULE: ./.build/util/time.js
var time = __webpack_require__(36030);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(42341);
// EXTERNAL MODULE: ./.build/store/clock.js
var clock = __webpack_require__(7750);
// EXTERNAL MODULE: ./.build/app/ledger/repairs.js + 2 modules
var repairs = __webpack_require__(18537);
;// CONCATENATED MODULE: ./.build/app/calibrate/candidates.js










/** A fault that was tried under today's setup is tried again only after so long, to keep its class from going stale. */
const FRESH_DAYS = 14;
/** A fault in a test or beside one is no evidence for the product's code. */
function candidates({ config, className }, tree, { planned }) {
    const declared = (0,trust_classes/* classesOf */.O)(config.trust);
    const classes = declared.filter(({ id, risk }) => (className === undefined ? risk !== 'critical' : id === className));
    if (className !== undefined && classes.length === 0)
        throw new util_errors/* UserError */.yo(`There is no class "${className}". ${(0,words/* suggest */.ZA)(className, (0,collections/* idsOf */.UX)(declared))}`);
    const kindOf = (0,path_kinds/* pathKinds */.B)(config, planned.input.catalog.checks);
    const isWanted = (path) => declared.length === 0 || classes.some(({ holds }) => holds(path));
    return tree.paths.filter((path) => tree.isFile(path) && isWanted(path) && kindOf(path) !== 'test');
}
/** This shard's faults: first those never tried, then those whose trial is old or was under another setup. */
function* dueFaults({ state, shard, config }, drawn) {
    const setup = (0,repairs/* setupOf */.N)(config);
    const again = [];
    for (const fault of drawn) {
        if (Number.parseInt(fault.id.slice(0, 8), 16) % shard.total !== shard.index)
            continue;
        const earlier = state.injected.get((0,scopes/* faultUnit */.HH)(fault.id));
        if (!earlier)
            yield fault;
        else if (earlier.setup !== setup || (0,time/* daysBetween */.YM)(earlier.ts, (0,clock/* now */.t)()) > FRESH_DAYS)
            again.push(fault);
    }
    yield* again;
}

// EXTERNAL MODULE: ./.build/core/ledger/run-record.js + 1 modules
var run_record = __webpack_require__(14553);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger = __webpack_require__(28987);
// EXTERNAL MODULE: ./.build/core/compare/bindings.js
var bindings = __webpack_require__(98592);
// EXTERNAL MODULE: ./.build/core/compare/classify.js
var classify = __webpack_require__(52596);
// EXTERNAL MODULE: ./.build/core/compare/reported.js
var reported = __webpack_require__(86557);
// EXTERNAL MODULE: ./.build/core/compare/sides.js
var sides = __webpack_require__(57572);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 1 modules
var planner = __webpack_require__(75670);
// EXTERNAL MODULE: ./.build/util/progress.js
var progress = __webpack_require__(1380);
// EXTERNAL MODULE: ./.build/run/recorder.js + 8 modules
var run_recorder = __webpack_require__(64166);
// EXTERNAL MODULE: ./.build/app/passes/local.js
var local = __webpack_require__(66801);
// EXTERNAL MODULE: ./.build/app/plan/checkout.js
var checkout = __webpack_require__(72970);
// EXTERNAL MODULE: ./.build/app/plan/dispatch.js
var plan_dispatch = __webpack_require__(29624);
// EXTERNAL MODULE: ./.build/app/plan/subject.js + 1 modules
var plan_subject = __webpack_require__(10170);
;// CONCATENATED MODULE: ./.build/app/calibrate/trial.js














/** Other tools' findings are about another change, so the plan does without them. */
async function planTrial({ sandbox, base, config, recorder }) {
    const passes = { id: base, open: async () => (0,local.knownHere)(await sandbox.git(), recorder.passes) };
    const evidence = await (0,checkout/* withSubject */.tX)({ cwd: sandbox.root, base, exact: true }, (subject) => (0,progress/* withProgress */.E0)(() => (0,plan_subject/* subjectEvidence */.Y)({ ...subject, config, workspace: undefined, passes })));
    // Passes may be lost. So a trial skips all that a plan would skip with them, or without.
    const input = { ...evidence.input, passes: { held: evidence.input.passes?.held ?? [], touched: [] } };
    const planned = (0,plan_dispatch/* onOneMachine */.VA)({ ...evidence, input, plan: (0,planner/* createPlan */.qT)(input) });
    const why = 'Everything runs, to see what the fault breaks.';
    return { planned, dispatch: (0,plan_dispatch/* dispatchOf */.W3)(planned, { stage: 'shadow', mode: 'full', why }, new Map()) };
}
function skipsSomething({ planned: { plan }, dispatch }) {
    const targeted = (0,sides/* wouldRun */.T)(plan, dispatch);
    return plan.skipped.some(({ id }) => !targeted.has(id));
}
/** With no `timeoutMinutes` it is the baseline, where a failure is not retried, and passes are kept. */
async function runTrial({ sandbox, stop, recorder }, { planned: { plan }, dispatch }, stdout, timeoutMinutes) {
    const results = [];
    for (const job of dispatch.jobs) {
        const run = (tracing) => (0,run_recorder/* recordJob */.F)({
            ...tracing,
            job: { ...job, env: sandbox.environment(job.env), timeoutMinutes: timeoutMinutes ?? job.timeoutMinutes },
            root: sandbox.root,
            sides: timeoutMinutes === undefined ? undefined : (0,sides/* sidesOf */.M)(plan, dispatch),
            stdout,
            stop,
            save: () => { },
            dirtyFiles: async () => undefined,
            announce: () => { },
        });
        const body = timeoutMinutes === undefined ? (await recorder.watch(job, run)).body : await run();
        results.push((0,reported/* resultOf */.B)((0,bindings/* bindingOf */.hJ)(dispatch, job.id, 1), body));
    }
    return (0,classify/* classify */.L)(plan, dispatch, results);
}
function trialRecord(fault, counts, { planned, dispatch }, observation, trigger) {
    const { snapshot } = (0,plan_dispatch/* judge */.S4)(planned, { ledger: (0,ledger/* openLedger */.au)({}), trigger, commit: `fault:${fault.id}`, failing: [] });
    const injected = { id: fault.id, fault: `${fault.kind} in ${(0,words/* placeOf */.$t)(fault.path, fault.line)}`, counts };
    return (0,run_record/* recordOf */.z)({ plan: planned.plan, dispatch, results: [], observation, snapshot, passed: false, cancelled: false, injected }, snapshot.ts);
}

// EXTERNAL MODULE: ./.build/core/compare/observation.js
var compare_observation = __webpack_require__(62686);
// EXTERNAL MODULE: ./.build/render/repair.js
var repair = __webpack_require__(11506);
;// CONCATENATED MODULE: ./.build/app/calibrate/verdict.js




function verdictOf(plan, { trial }, failures) {
    if (failures.some(compare_observation/* isMiss */.Je))
        return 'missed';
    if (!trial)
        return 'incomplete';
    // A linter or a compiler may object to the fault's text, which shows nothing of what the tests load.
    const tests = new Set([...plan.selected, ...plan.skipped].filter(check_types/* runsTests */.E).map(({ id }) => id));
    const brokeTest = failures.some(({ checks }) => checks.length === 0 || checks.some((id) => tests.has(id)));
    return brokeTest ? 'caught' : 'harmless';
}
function resultOf(fault, { planned: { plan } }, observation) {
    const { id, path, kind, line } = fault;
    const failures = observation.failures.filter(({ relevance }) => relevance.relevant);
    const missed = (0,collections/* sortedUnique */.Z$)(failures.filter(compare_observation/* isMiss */.Je).flatMap(({ checks }) => checks));
    const repairs = (0,collections/* sortedUnique */.Z$)(missed.map((check) => (0,repair/* repairFor */.x)(plan, check)));
    return {
        id,
        path,
        kind,
        line,
        verdict: verdictOf(plan, observation, failures),
        failed: (0,collections/* sortedUnique */.Z$)(failures.flatMap(({ checks }) => checks)),
        missed,
        repairs,
    };
}

;// CONCATENATED MODULE: ./.build/app/calibrate/index.js
// Breaks files on purpose, one at a time, to see whether the plans would catch what then fails.




















/** When so many faults that must break a selected check break nothing at all, the checks do not see the copy. */
const MOST_UNSEEN = 5;
/** Returns how many minutes it took. */
async function requireGreen(bench, baseline, stdout) {
    const jobs = baseline.dispatch.workflowJobs.map(({ suite }) => suite);
    if (jobs.length > 0)
        throw new util_errors/* UserError */.yo(`Calibration runs every check, and cannot run the workflow's jobs ${(0,words/* listOf */.c3)(jobs)}. Give those suites a \`run\`.`);
    const [gap] = baseline.planned.plan.widenings;
    if (gap)
        throw new util_errors/* UserError */.yo(`Every plan is full, so there is nothing to calibrate. ${gap.detail} ${gap.fix ?? ''}`.trim());
    const start = performance.now();
    const observation = await runTrial(bench, baseline, stdout);
    const errors = (0,gate/* jobErrors */.T2)(observation).map(({ message }) => message);
    if (errors.length > 0)
        throw new util_errors/* UserError */.yo(`Calibration needs every check to pass with no fault, in a copy of the checkout. ${errors.join(' ')}`);
    return (performance.now() - start) / 60_000;
}
async function tryFaults(request, bench, start, quiet) {
    const { sandbox, base, stop } = bench;
    const git = await sandbox.git();
    const tree = await git_tree/* Tree */.P.read(git, new blobs/* GitBlobs */.L(git), base);
    const baseline = await planTrial(bench);
    const paths = candidates(request, tree, baseline);
    request.announce('Running every check with no fault');
    const minutes = await requireGreen(bench, baseline, request.stdout);
    const kindOf = (0,path_kinds/* pathKinds */.B)(request.config);
    const results = [];
    const unskippable = new Set();
    const end = (ending) => ({ results, unskippable: [...unskippable], ending });
    const trigger = { ...request.trigger, kind: 'local', onDefault: false };
    let unseen = 0;
    for (const fault of dueFaults(request, drawFaults(await loadFaults(), tree, paths, request.seed))) {
        if (stop.aborted)
            return end('interrupted');
        if (results.length >= request.faults)
            return end('done');
        if ((performance.now() - start) / 60_000 + minutes > (request.budgetMinutes ?? Infinity))
            return end('out-of-time');
        if (unskippable.has(fault.path))
            continue;
        await sandbox.restore();
        sandbox.inject(fault);
        const trial = await planTrial(bench);
        if (!skipsSomething(trial)) {
            // A deletion may widen a plan that an edit would not.
            if (fault.kind !== 'deletion')
                unskippable.add(fault.path);
            continue;
        }
        // A fault may make a check wait for ever. Reruns need their time too.
        const observation = await runTrial(bench, trial, quiet, Math.max(2, minutes * 8));
        if (stop.aborted)
            return end('interrupted');
        const result = resultOf(fault, trial, observation);
        results.push(result);
        request.onResult(result);
        const isLoaded = (fault.kind === 'throw-at-load' || fault.kind === 'deletion') &&
            trial.planned.plan.selected.some((check) => check.chain && (0,check_types/* runsTests */.E)(check));
        if (isLoaded && ++unseen === MOST_UNSEEN && results.every(({ verdict }) => verdict === 'harmless')) {
            throw new util_errors/* UserError */.yo('No fault broke any test, so the tests seem not to load these files from the copy. If they test a build or an installed copy, make that part of their command.');
        }
        // That prose can be ruined and break nothing is what its plans claim.
        const counts = result.verdict !== 'harmless' || kindOf(fault.path) === 'prose';
        await request.keep(trialRecord(fault, counts, trial, observation, trigger));
    }
    return end(results.length >= request.faults ? 'done' : 'no-more-faults');
}
async function calibrate(request) {
    const start = performance.now();
    const git = await git_git/* Git */.TU.open(request.cwd);
    await (0,base/* requireCommit */.Fo)(new git_history/* History */.B(git), 'HEAD');
    const inCopy = async (stop) => {
        const sandbox = new Sandbox(git.root);
        const quiet = (0,external_node_fs_.openSync)(external_node_os_.devNull, 'w');
        try {
            request.announce('Copying the checkout');
            const base = await sandbox.fill();
            const recorder = new passes_recorder/* PassRecorder */.ej(await sandbox.git(), offer/* THIS_MACHINE */.D);
            return await tryFaults(request, { sandbox, base, config: request.config, stop, recorder }, start, quiet);
        }
        finally {
            (0,external_node_fs_.closeSync)(quiet);
            sandbox.dispose();
        }
    };
    return withoutGitVariables(git, () => (0,run_process/* catchingSignals */.f)(inCopy));
}


/***/ }),

/***/ 59245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openLocalLedger: () => (/* binding */ openLocalLedger)
/* harmony export */ });
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98070);
/* harmony import */ var _core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25793);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28987);
/* harmony import */ var _core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(455);
/* harmony import */ var _git_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56153);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15729);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16017);
/* harmony import */ var _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23338);
/* harmony import */ var _repairs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18537);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22492);










const ROOT = 'git:';
const UNKNOWN_ROOT = 'shallow';
/** A repository is known by its first commit. A ledger that names one that is not here is another's. */
async function identify(git, history, { state }) {
    if (await history.isShallow())
        return { name: UNKNOWN_ROOT, isForeign: false };
    const named = [...state.repositories].filter((name) => name.startsWith(ROOT));
    for (const name of named)
        if (await history.commitAt(name.slice(ROOT.length)))
            return { name, isForeign: false };
    const root = await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .rootCommit */ .W_)(git);
    return { name: root === undefined ? UNKNOWN_ROOT : ROOT + root, isForeign: named.length > 0 };
}
async function openLocalLedger(options) {
    const git = await _git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU.open(options.cwd ?? process.cwd());
    const history = new _git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .History */ .B(git);
    const folder = await (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .stateFolder */ .yp)(options);
    const found = await new _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .FolderLedger */ .C(folder).read();
    const { name, isForeign } = await identify(git, history, found);
    const vet = (read) => isForeign ? (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .withProblem */ .Af)(read, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' }) : read;
    const branch = await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .currentBranch */ .eR)(git);
    const scope = (0,_core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__/* .branchScope */ .Pu)(branch);
    return {
        store: new _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .FolderLedger */ .C(folder, vet),
        ledger: vet(found),
        trigger: { kind: 'local', repository: name, scope, onDefault: branch === (await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultBranch */ .OR)(git)) },
        failing: isForeign ? [] : (0,_core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .failingIn */ .If)(found.state, scope),
        async pendingRepairs(config, warn) {
            const obtain = (commit) => history.commitAt(commit);
            const replans = await (0,_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .pendingRepairs */ .I)(found.state, { cwd: git.root, config, obtain, warn });
            const living = new Set([branch, ...(await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .localBranches */ .Su)(git))].map(_core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__/* .branchScope */ .Pu));
            const ended = [...(0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_0__/* .openScopes */ .Ax)(found.state)].filter((open) => open.startsWith((0,_core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__/* .branchScope */ .Pu)('')) && !living.has(open));
            return (ts) => [...replans(ts), ...(0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_0__/* .retirements */ .n4)(found.state, ended, ts)];
        },
    };
}


/***/ }),

/***/ 58825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ checksNamed),
  W: () => (/* binding */ explain)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/git/git.js
var git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/evidence/footprints/functions/lookup.js
var lookup = __webpack_require__(32515);
// EXTERNAL MODULE: ./.build/evidence/footprints/functions/sightings.js
var functions_sightings = __webpack_require__(94673);
// EXTERNAL MODULE: ./.build/core/plan/check-types.js
var check_types = __webpack_require__(71274);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
;// CONCATENATED MODULE: ./.build/app/plan/explain-function.js






const MOST_CANDIDATES = 10;
const seenIn = (check, { commit, isEdited, ts }) => ({
    check,
    commit,
    isEdited: isEdited || undefined,
    ts,
});
function theOne(found, name) {
    if (found.length < 2)
        return found[0];
    const names = found.map((each) => `${each.path}:${each.name}`);
    throw new errors/* UserError */.yo(`"${name}" names ${(0,words/* plural */.LS)(found.length, 'function')}. Choose one of ${(0,words/* listOf */.c3)(names, MOST_CANDIDATES)}.`);
}
/** `place` is a line or a name. */
async function functionIn(tree, path, place) {
    const isLine = /^\d+(:\d+)?$/.test(place);
    const found = isLine
        ? await (0,lookup/* functionAt */.G6)(tree, path, parseInt(place, 10))
        : theOne(await (0,lookup/* functionsNamed */.je)(tree, [path], place), place);
    if (found)
        return found;
    const nearest = isLine ? undefined : await (0,lookup/* nearestFunction */.Hr)(tree, [path], place);
    const lack = isLine ? `at ${(0,words/* placeOf */.$t)(path, parseInt(place, 10))}` : `"${place}" in ${path}`;
    const hint = nearest === undefined
        ? `\`alibi explain ${path}\` tells what the whole file reaches.`
        : `Did you mean "${path}:${nearest}"?`;
    throw new errors/* UserError */.yo(`Alibi knows no function ${lack}. ${hint}`);
}
/** The function of this name in any file, or else the name that is nearest to it. */
async function functionCalled(tree, name) {
    if (!/^[\p{L}\p{N}_$#.]*[\p{L}\p{N}_$](\(\))?$/u.test(name))
        return undefined;
    const paths = await (0,lookup/* sourcesOf */.u0)(tree);
    return theOne(await (0,lookup/* functionsNamed */.je)(tree, paths, name), name) ?? (0,lookup/* nearestFunction */.Hr)(tree, paths, name);
}
/** By the newest footprint of each check that is still there. */
async function runsOf({ routines, ...named }, head, checks, known) {
    const runs = { function: named, footprints: 0, tests: [], unsure: [], isNew: false, untraced: [] };
    if (!known)
        return runs;
    const [sightings, versions] = [(0,functions_sightings/* sightingsIn */.Ut)(known.passes), new functions_sightings/* TracedVersions */.R9(head, known.obtain)];
    const jobs = new Set();
    for (const { id, type } of checks) {
        const [newest] = sightings.get(id) ?? [];
        if (!newest) {
            if ((0,check_types/* runsTests */.E)({ type }))
                runs.untraced.push(id);
            continue;
        }
        runs.footprints++;
        jobs.add(newest.job);
        const entered = await versions.entered(newest, named.path);
        if (routines.some(({ key }) => entered?.has(key)))
            runs.tests.push(seenIn(id, newest.job));
        else if (!entered || newest.footprint.unseen.length > 0)
            runs.unsure.push(seenIn(id, newest.job));
    }
    runs.isNew = jobs.size > 0;
    for (const job of jobs) {
        const outline = await versions.outline(job, named.path);
        const has = outline?.routines.some(({ key }) => routines.some((routine) => routine.key === key));
        if (has ?? job.tree.files.has(named.path))
            runs.isNew = false;
    }
    return runs;
}
function newestPasses(checks, known) {
    return checks.flatMap((check) => {
        const job = known?.passes.jobs.find(({ passes }) => passes.has(check));
        const { footprint, whyNot } = job?.passes.get(check) ?? {};
        if (!job)
            return [];
        const held = footprint && {
            functions: (0,collections/* sumOf */.XN)([...footprint.loaded.values()], (marks) => marks?.length ?? 0),
            loaded: [...footprint.loaded.keys()],
            read: footprint.read,
            listed: footprint.listed,
            probed: footprint.probed,
            packages: footprint.packages,
            unseen: footprint.unseen,
        };
        return { ...seenIn(check, job), footprint: held, whyNot };
    });
}

// EXTERNAL MODULE: ./.build/app/plan/local.js + 2 modules
var local = __webpack_require__(39572);
// EXTERNAL MODULE: ./.build/app/plan/subject.js + 1 modules
var plan_subject = __webpack_require__(10170);
;// CONCATENATED MODULE: ./.build/app/plan/explain.js








/** Those with this id, of this suite, or at this path. */
function checksNamed(plan, target, path) {
    const isMeant = ({ id, suite, path: own }) => id === target || suite === target || (path !== undefined && own === path);
    return { selected: plan.selected.filter(isMeant), skipped: plan.skipped.filter(isMeant) };
}
/** The lists are long, so they are made for a single check only. */
async function listed({ dependencies }, ids) {
    return (await dependencies(ids)).map(({ check, digest, files, parts }) => ids.length === 1 ? { check, digest, files: files(), parts: parts() } : { check, digest });
}
/** `target` is a check's id, a suite, a path from the current folder or from the root, or a function. */
async function explain(target, options) {
    const cwd = options.cwd ?? process.cwd();
    const { root } = await git/* Git */.TU.open(cwd);
    const pathsOf = (written) => [(0,external_node_fs_.realpathSync)(cwd), root].map((start) => (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(start, written.replaceAll('\\', '/')))
        .split(external_node_path_.sep)
        .join('/'));
    const found = await (0,local/* withLocalSubject */.OE)(options, async (subject) => {
        const known = await subject.passes?.open();
        const planned = await (0,plan_subject/* planSubject */.O)({
            ...subject,
            passes: known && { id: '', open: () => Promise.resolve(known) },
        });
        const { plan } = planned;
        const { head, both: tree } = subject.comparison;
        const path = pathsOf(target).find((candidate) => tree.has(candidate) || tree.isFolder(candidate));
        const { selected, skipped } = checksNamed(plan, target, path);
        const ids = [...selected, ...skipped].map(({ id }) => id);
        if (ids.length > 0) {
            const [dependencies, passes] = [await listed(planned, ids), newestPasses(ids, known)];
            return { about: 'checks', plan, selected, skipped, dependencies, passes };
        }
        if (path !== undefined)
            return { path, files: tree.has(path) ? [path] : tree.filesUnder(path) };
        const [, written, place = ''] = /^(.+?\.\w+)::?(.+)$/.exec(target) ?? [];
        const file = written === undefined ? undefined : pathsOf(written).find((candidate) => head.isFile(candidate));
        const meant = file === undefined ? await functionCalled(head, target) : await functionIn(head, file, place);
        if (typeof meant === 'object')
            return { about: 'function', ...(await runsOf(meant, head, planned.input.catalog.checks, known)) };
        const names = [...[...plan.selected, ...plan.skipped].map(({ id }) => id), ...tree.paths];
        const placed = written === undefined ? [] : head.paths.map((each) => `${each}:${place}`);
        const nearest = (0,words/* closest */.kp)(target, [...names, ...placed, ...(meant === undefined ? [] : [meant])]);
        throw new errors/* UserError */.yo(`"${target}" is neither a check nor a file here, nor a function. ${nearest === undefined ? '`alibi plan --all` lists the checks.' : `Did you mean "${nearest}"?`}`);
    });
    if ('about' in found)
        return found;
    const { plan } = await (0,local/* withLocalSubject */.OE)(options, plan_subject/* planSubject */.O, found.files);
    return { about: 'path', path: found.path || '.', plan };
}


/***/ }),

/***/ 23025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jv: () => (/* binding */ statusUnder),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   h5: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25793);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28987);
/* harmony import */ var _core_trust_classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42341);
/* harmony import */ var _core_trust_mode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15050);
/* harmony import */ var _core_trust_readiness_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1701);
/* harmony import */ var _core_trust_tallies_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58331);
/* harmony import */ var _store_clock_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7750);
/* harmony import */ var _plan_checkout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72970);
/* harmony import */ var _ledger_repairs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18537);
/* harmony import */ var _ledger_local_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59245);
/* harmony import */ var _plan_path_kinds_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36675);
// Where a checkout stands. It writes nothing.











function statusOf(ledger, { config, paths }) {
    const { trust } = config;
    const today = { trust, setup: (0,_ledger_repairs_js__WEBPACK_IMPORTED_MODULE_6__/* .setupOf */ .N)(config), now: (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_9__/* .now */ .t)() };
    return {
        openFailures: (0,_core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .openFailuresOf */ .TU)(ledger.state),
        classes: (0,_core_trust_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .classesOf */ .O)(trust).map((trustClass) => {
            const [first, second] = (0,_core_trust_tallies_js__WEBPACK_IMPORTED_MODULE_10__/* .talliesOf */ .MP)([trustClass], paths, (0,_plan_path_kinds_js__WEBPACK_IMPORTED_MODULE_8__/* .pathKinds */ .B)(config));
            return {
                ...(0,_core_trust_readiness_js__WEBPACK_IMPORTED_MODULE_4__/* .readiness */ .x)(ledger, trustClass, first?.subject ?? 'code', today),
                prose: second && (0,_core_trust_readiness_js__WEBPACK_IMPORTED_MODULE_4__/* .readiness */ .x)(ledger, trustClass, second.subject, today),
                ceiling: (0,_core_trust_mode_js__WEBPACK_IMPORTED_MODULE_3__/* .ceilingOver */ .w0)(trustClass, { trust, isDeclared: config.checks !== undefined }),
            };
        }),
        problems: ledger.problems,
    };
}
/** As the next run would find things: with the repairs that it would record. */
async function statusUnder(here, options, warn) {
    const local = await (0,_ledger_local_js__WEBPACK_IMPORTED_MODULE_7__.openLocalLedger)(options);
    const pending = await local.pendingRepairs(here.config, warn);
    return statusOf((0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withEntries */ .bA)(local.ledger, pending((0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .nextTime */ .vf)(local.ledger, (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_9__/* .now */ .t)()))), here);
}
async function status(options, warn) {
    return statusUnder(await (0,_plan_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .configAndPaths */ .Ah)(options), options, warn);
}


/***/ }),

/***/ 87501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   Ho: () => (/* binding */ MAX_CONFIG_TOKENS),
/* harmony export */   Wv: () => (/* binding */ MAX_CONFIG_TEXT),
/* harmony export */   YK: () => (/* binding */ MAX_CONFIG_DEPTH),
/* harmony export */   c0: () => (/* binding */ MAX_CONFIG_EXPANSION),
/* harmony export */   lp: () => (/* binding */ MAX_WORKFLOW_BYTES),
/* harmony export */   pJ: () => (/* binding */ MAX_CONFIG_ALIASES)
/* harmony export */ });
const MAX_CONFIG_BYTES = 2 ** 20;
/** Keys, values and marks. The parser needs up to a kilobyte for each. */
const MAX_CONFIG_TOKENS = 100_000;
const MAX_CONFIG_DEPTH = 20;
const MAX_CONFIG_ALIASES = 5000;
/** The config once its aliases are written out, counting each value and character. */
const MAX_CONFIG_EXPANSION = 2_000_000;
/** Of one command, name or reason. */
const MAX_CONFIG_TEXT = 32_768;
/** Of a workflow, or a file of filters for dorny/paths-filter. */
const MAX_WORKFLOW_BYTES = 2 ** 20;


/***/ }),

/***/ 29067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ alibiSteps)
/* harmony export */ });
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54959);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79962);


const actionOf = ({ uses }) => (0,_read_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(uses).replace(/@.*/, '').toLowerCase();
/** A fork or a local copy may have any name, so one is also known by the inputs that only Alibi takes. */
function isTelling(step) {
    const { command, needs } = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(step['with']);
    return (/\/alibi(-ci|-action)?\/?$/.test(actionOf(step)) ||
        step['id'] === 'alibi' ||
        (command === 'report' && needs !== undefined));
}
/** Tells the steps that use Alibi's action, under any name that these workflows give it. */
function alibiSteps(workflows) {
    const steps = workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(_read_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_));
    const actions = new Set(steps.filter(isTelling).map(actionOf).filter(Boolean));
    return (step) => actions.has(actionOf(step)) || isTelling(step);
}


/***/ }),

/***/ 79962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ isFilterStep),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Ip: () => (/* binding */ isSetupStep),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Tj: () => (/* binding */ findKey),
/* harmony export */   XL: () => (/* binding */ eventsOf),
/* harmony export */   YK: () => (/* binding */ mappingIn),
/* harmony export */   hN: () => (/* binding */ needsOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54959);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51096);
/* harmony import */ var _util_formats_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32269);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87501);





function text(value) {
    return ['string', 'boolean', 'number'].includes(typeof value) ? String(value) : '';
}
/** Ids and names of outputs are not case-sensitive in expressions. */
function findKey(keys, name) {
    return [...keys].find((key) => key.toLowerCase() === name.toLowerCase());
}
/** The mapping that a workflow or a list of filters holds, or why it cannot be read. */
function mappingIn(source) {
    if (source.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_WORKFLOW_BYTES */ .lp)
        return { error: `it is larger than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_WORKFLOW_BYTES */ .lp / 2 ** 20} MiB` };
    try {
        const data = (0,_util_formats_yaml_js__WEBPACK_IMPORTED_MODULE_0__.parseYaml)(source);
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(data) ? { value: data } : { error: 'it holds no mapping' };
    }
    catch (error) {
        // The rest of the parser's message quotes the file.
        return { error: (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\n.*/s, '') };
    }
}
/** Each event that starts it, with its filters. */
function eventsOf({ data }) {
    const on = data?.['on'];
    if (typeof on === 'string' || Array.isArray(on))
        return new Map([on].flat().map((name) => [text(name), {}]));
    return new Map(Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(on)).map(([name, filters]) => [name, (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(filters)]));
}
function stepsOf({ steps }) {
    return Array.isArray(steps) ? steps.map((each) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(each)) : [];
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
        const { value: data, error } = mappingIn(tree.text(path));
        const jobs = Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(data, 'jobs')).map(([id, job]) => [id, (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(job)]);
        return { path, data, error, jobs: new Map(jobs) };
    });
}


/***/ }),

/***/ 92965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T2: () => (/* binding */ jobErrors),
/* harmony export */   dc: () => (/* binding */ gateErrors),
/* harmony export */   et: () => (/* binding */ notVerified)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);
// The one required check. It goes by what ran, never by the plan's merits: a miss fails it only as a failed job.

const notVerified = (message) => ({ kind: 'not-verified', message });
function jobError(name, ending, hasFailed) {
    return { kind: hasFailed ? 'job-failed' : 'not-verified', message: `The job ${name} ${ending}.` };
}
const ENDINGS = { failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
const NO_CHECKS = 'No checks were found, so nothing was verified. Declare them under `checks` in .github/alibi.yml.';
const DROPPED = 'GitHub drops an output that holds a secret; or the job does not list it under `outputs`.';
/** Why the jobs that Alibi dispatched do not all count as passed. */
function jobErrors({ jobs, notRun }) {
    const endings = { failed: 'failed', interrupted: 'did not run to its end', missing: 'left no usable result' };
    return [
        ...jobs.flatMap(({ name, status }) => status === 'passed' ? [] : jobError(name, endings[status], status === 'failed')),
        ...(notRun.length > 0 ? [notVerified(`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(notRun)} had to run, and did not.`)] : []),
    ];
}
/** With no evidence to say what had to run, a skipped job needs the plan's outputs as its excuse. */
function skipErrors({ needs, planJob }, outputs) {
    const { any, run } = outputs;
    if (!any && !run)
        return [`The job ${planJob} gave neither the output \`any\` nor \`run\`. ${DROPPED}`];
    const suites = new Map([...(run ?? '').matchAll(/"([\w-]+)":(true|false)/g)].map(([, suite, runs]) => [suite, runs === 'true']));
    if (run === '{}')
        return [NO_CHECKS];
    const hadWork = any === 'true' || [...suites.values()].includes(true);
    const others = [...needs].filter(([id]) => id !== planJob);
    if (hadWork && others.length === 0)
        return ['There was work to do, and `needs` names no job that did it.'];
    return others
        .filter(([id, { result }]) => result === 'skipped' && hadWork && suites.get(id) !== false)
        .map(([id]) => `The job ${id} had to run, and was skipped.`);
}
/** Every reason to fail; none to pass. `observation` is absent when the plan did not travel as an artifact. */
function gateErrors(workflow, observation) {
    const { needs, planJob } = workflow;
    const plan = needs.get(planJob);
    if (!plan)
        return [
            notVerified(`\`needs\` has no job ${planJob}. Add it there, or name the planning job in the input \`plan-job\`.`),
        ];
    if (plan.result !== 'success')
        return [notVerified(`The job ${planJob} ${ENDINGS[plan.result]}, so nothing was verified.`)];
    const ended = [...needs].flatMap(([id, { result }]) => result === 'failure' || result === 'cancelled' ? jobError(id, ENDINGS[result], result === 'failure') : []);
    if (!observation)
        return [...ended, ...skipErrors(workflow, plan.outputs).map(notVerified)];
    const planId = plan.outputs['plan-id'];
    const wasNotStarted = observation.jobs.some(({ status }) => status !== 'passed') &&
        [...needs.values()].some(({ result }) => result === 'skipped');
    const others = [
        ...(observation.mode === 'full' && observation.jobs.length === 0 ? [NO_CHECKS] : []),
        ...(wasNotStarted ? [`If a job never started, an output of ${planJob} did not reach it. ${DROPPED}`] : []),
        ...(planId && planId !== observation.planId ? ['The stored plan is not the one that this run made.'] : []),
    ];
    const ofJobs = new Map([...jobErrors(observation), ...ended].map((error) => [error.message, error]));
    return [...ofJobs.values(), ...others.map(notVerified)];
}


/***/ }),

/***/ 14553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ recordOf)
});

// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/core/compare/bindings.js
var bindings = __webpack_require__(98592);
// EXTERNAL MODULE: ./.build/core/compare/observation.js
var compare_observation = __webpack_require__(62686);
// EXTERNAL MODULE: ./.build/util/time.js
var time = __webpack_require__(36030);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan_plan = __webpack_require__(43379);
// EXTERNAL MODULE: ./.build/core/trust/merged.js
var merged = __webpack_require__(36669);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/core/plan/check-types.js
var check_types = __webpack_require__(71274);
// EXTERNAL MODULE: ./.build/core/compare/sides.js
var sides = __webpack_require__(57572);
// EXTERNAL MODULE: ./.build/core/trust/tallies.js
var tallies = __webpack_require__(58331);
// EXTERNAL MODULE: ./.build/core/compare/failures.js
var failures = __webpack_require__(97865);
;// CONCATENATED MODULE: ./.build/core/ledger/challenges.js
// What a finished run is evidence for.




/** The checks whose failure stayed. Alibi cannot retry the workflow's own steps, so there only a re-run can undo one. */
function stayingIn(results) {
    return new Set(results.flatMap((result) => (0,failures/* failuresIn */.x)(result)
        .filter(({ retry }) => result.source !== 'run' || retry === 'failed')
        .flatMap((failure) => failure.checks)));
}
/** The changed files from which the plan reached a failure that it could have missed. */
function causesOf({ plan, observation, snapshot, results }, missable) {
    // Nothing remembers what fails on a side branch, so each push there would count the same failure again.
    if (snapshot.occasion.kind === 'push' && !snapshot.occasion.onDefault)
        return [];
    const wasFailing = new Set(snapshot.open.flatMap(({ kind, checks = [] }) => (kind === 'check' ? checks : [])));
    const staying = stayingIn(results);
    const edited = new Set(snapshot.edited);
    const isChallenge = ({ relevance, checks }) => relevance.relevant &&
        checks.every((id) => missable.has(id) && staying.has(id) && !wasFailing.has(id) && !edited.has(id));
    const failed = new Set(observation.failures.filter(isChallenge).flatMap(({ checks }) => checks));
    return plan.selected.flatMap(({ id, chain }) => (failed.has(id) ? (chain?.[0]?.node ?? []) : []));
}
/** The tallies that the run's trial counts for, and whether it was a challenge in each. */
function evidenceOf(finished) {
    const { plan, dispatch, snapshot, injected } = finished;
    const { targeted, missable } = (0,sides/* sidesOf */.M)(plan, dispatch);
    // That a test passed with the very same inputs says nothing of how well the plan selects.
    const skipsTest = plan.skipped.some((check) => (0,check_types/* runsTests */.E)(check) && !targeted.has(check.id) && check.reasons[0]?.code !== 'passed-before');
    const changed = new Set(plan.change.paths.map(({ path }) => path));
    const causes = causesOf(finished, missable);
    return Object.fromEntries(Object.entries(snapshot.tallies ?? {})
        .filter(([tally, paths]) => paths.length > 0 && (skipsTest || !(0,tallies/* isOfCode */.rP)(tally)))
        .map(([tally, paths]) => {
        // A chain that starts at no file starts at a locked package or the like.
        const isCause = (node) => (changed.has(node) ? paths.includes(node) : (0,tallies/* isOfCode */.rP)(tally));
        return [tally, injected?.counts ?? causes.some(isCause)];
    }));
}

// EXTERNAL MODULE: ./.build/core/ledger/record.js
var record = __webpack_require__(46267);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
;// CONCATENATED MODULE: ./.build/core/ledger/run-record.js
// From a finished run to its record: what passed, what failed, and whether the plan was put to the test.











const MOST_LISTED = 200;
const listed = (items) => (items.length > MOST_LISTED ? undefined : items);
const stillFails = ({ relevance: { source } }) => source !== 'retry' && source !== 're-run';
/** The checks that passed in every job that had them. */
function passedChecks({ dispatch, observation }) {
    if (observation.outcome === 'ERROR')
        return new Set();
    const ended = new Set(observation.jobs.filter(({ status }) => ['passed', 'failed'].includes(status)).map(({ id }) => id));
    const uncertain = new Set([
        ...observation.notRun,
        ...observation.failures.filter(stillFails).flatMap(({ checks }) => checks),
        ...(0,bindings/* expectedJobsOf */.k$)(dispatch).flatMap(({ id, checks }) => (ended.has(id) ? [] : checks.map((check) => check.id))),
    ]);
    return new Set(observation.executed.filter((id) => !uncertain.has(id)));
}
function skipsIn({ plan, dispatch, snapshot }, passed) {
    if (dispatch.mode === 'full' || snapshot.occasion.kind === 'local')
        return undefined;
    const ran = new Set((0,bindings/* expectedJobsOf */.k$)(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const skipped = plan.skipped.map(({ id }) => id).filter((id) => !ran.has(id));
    const paths = plan.change.paths.map(({ path }) => path);
    const unpassed = snapshot.occasion.onDefault ? listed([...ran].filter((id) => !passed.has(id))) : undefined;
    const byPass = plan.skipped.some(plan_plan/* passCodeOf */.wV) || undefined;
    return skipped.length > 0 ? { ...(0,merged/* skipsOf */.en)(paths, [...ran], skipped), unpassed, byPass } : undefined;
}
/** Later runs take this one's failures for the base's, so one that could not be judged here never will be. */
function unjudgedFailures({ snapshot, observation }) {
    const failures = observation.failures.filter((failure) => failure.relevance.relevant && !(0,compare_observation/* isMiss */.Je)(failure));
    if (!snapshot.areEscapesUnknown || failures.length === 0)
        return undefined;
    const failed = (0,words/* listOf */.c3)((0,collections/* sortedUnique */.Z$)(failures.flatMap(({ checks, job }) => (checks.length > 0 ? checks : job))));
    return `The ledger could not be read, so it is not known whether a merged change skipped what failed on the default branch: ${failed}.`;
}
/** The change to plan again for a repair: the merged one that skipped a check, and else the run's own. */
function changeOf({ plan, snapshot, injected }, missed) {
    const ids = new Set(missed);
    const blamed = (snapshot.escapes ?? []).filter(({ checks }) => checks.some((id) => ids.has(id)));
    if (blamed.length === 0) {
        const excused = plan.skipped.filter((check) => ids.has(check.id) && (0,plan_plan/* passCodeOf */.wV)(check));
        const first = excused.find((check) => (0,plan_plan/* passCodeOf */.wV)(check) === 'footprint-unchanged') ?? excused[0];
        return {
            base: injected ? null : first ? (first.passedAt ?? null) : plan.change.base,
            paths: listed(plan.change.paths.map(({ path }) => path)),
            skippedAs: first && (0,plan_plan/* passCodeOf */.wV)(first),
        };
    }
    const isKnown = blamed.every(({ paths }) => paths !== undefined);
    const paths = isKnown ? listed((0,collections/* sortedUnique */.Z$)(blamed.flatMap((escape) => escape.paths ?? []))) : undefined;
    const skippedAs = blamed.some(({ byPass }) => byPass) ? 'footprint-unchanged' : undefined;
    return { base: null, parent: blamed[0]?.parent, paths, skippedAs };
}
function durationsPerJob({ dispatch, observation }) {
    const jobs = (0,collections/* groupBy */.$z)((0,bindings/* expectedJobsOf */.k$)(dispatch).flatMap(({ checks }) => checks), ({ id }) => id);
    return Object.fromEntries(Object.entries(observation.durations).map(([id, seconds]) => [
        id,
        (0,time/* toMillisecond */.tA)(seconds / (jobs.get(id)?.length ?? 1)),
    ]));
}
function unitOf({ injected, edits, snapshot: { occasion: trigger, commit } }) {
    if (injected)
        return (0,scopes/* faultUnit */.HH)(injected.id);
    return trigger.pullRequest === undefined ? (0,scopes/* commitUnit */.q5)(edits ?? commit) : (0,scopes/* pullScope */.iH)(trigger.pullRequest);
}
function recordOf(finished, ts) {
    const { plan, dispatch, observation, snapshot, cancelled, injected } = finished;
    const { repository, scope, onDefault, ref } = snapshot.occasion;
    const { commit, classes, setup, failing } = snapshot;
    const { failures, outcome, mode } = observation;
    const suites = new Map((0,bindings/* expectedJobsOf */.k$)(dispatch).map(({ id, suite }) => [id, suite]));
    const suiteOf = ({ job }) => suites.get(job) ?? job;
    const catalog = new Set([...observation.predicted.selected, ...observation.predicted.skipped]);
    const passed = passedChecks(finished);
    const shared = { unit: unitOf(finished), commit, classes, setup };
    // While only observing nothing is retried, so a comparison could not tell a miss from a flaky check.
    const isCompared = dispatch.stage !== 'observe';
    const misses = isCompared ? failures.filter(compare_observation/* isMiss */.Je) : [];
    const missed = (0,collections/* sortedUnique */.Z$)(misses.flatMap(({ checks }) => checks));
    // Times are most of a record's size, and the default branch keeps them current.
    const isTimed = !injected && (onDefault || snapshot.occasion.kind === 'local' || !snapshot.hadDurations);
    const problem = observation.problems[0] ?? unjudgedFailures(finished);
    const recovered = failures.filter((failure) => !stillFails(failure)).flatMap(({ checks }) => checks);
    return (0,canonical/* sealed */.JW)({
        schema: record/* RECORD_SCHEMA */.ep,
        ts,
        ref,
        observation: observation.id,
        run: {
            kind: 'run',
            ...shared,
            repository,
            scope,
            onDefault,
            outcome: mode === 'targeted' && outcome === 'INDETERMINATE_FULL_RUN_INCOMPLETE' ? 'TARGETED' : outcome,
            trial: isCompared && observation.trial && problem === undefined && injected?.counts !== false,
            tallies: evidenceOf(finished),
            skips: skipsIn(finished, passed),
            clock: (0,time/* daysBetween */.YM)(snapshot.ts, ts) > 1 ? snapshot.ts : undefined,
            injected: injected?.fault,
            excused: failures.some(({ planned, relevance }) => planned !== 'selected' && !relevance.relevant),
            cancelled,
            verified: finished.passed && outcome !== 'ERROR' && (mode === 'full' ? observation.complete : snapshot.baseVerified),
            passed: (0,collections/* sortedUnique */.Z$)([...failing, ...recovered].filter((id) => passed.has(id))),
            // A catalog that is known to lack checks cannot say that one is gone.
            gone: plan.catalogComplete ? failing.filter((id) => !catalog.has(id)) : [],
            unpassed: mode === 'full' && plan.catalogComplete ? listed([...catalog].filter((id) => !passed.has(id))) : undefined,
        },
        failures: failures.filter(stillFails).map((failure) => ({ suite: suiteOf(failure), checks: failure.checks })),
        stillFailing: failing.filter((id) => catalog.has(id) && !passed.has(id)),
        miss: misses[0] && {
            kind: 'miss',
            ...shared,
            ...changeOf(finished, missed),
            tallies: snapshot.tallies && Object.keys(snapshot.tallies),
            checks: missed,
            uncatalogued: misses.some(({ checks }) => checks.length === 0) ? observation.uncatalogued : [],
        },
        problem: problem?.slice(0, words/* LONGEST_DIAGNOSTIC */.Z4),
        hadLedger: snapshot.hadLedger,
        durations: isTimed ? durationsPerJob(finished) : {},
    });
}


/***/ }),

/***/ 36669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HG: () => (/* binding */ auditedUntil),
/* harmony export */   cw: () => (/* binding */ escapesOf),
/* harmony export */   en: () => (/* binding */ skipsOf)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _ledger_scopes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(455);
// What the changes that a run holds really skipped. A plan of them all together may select what one of them left out.



const DIGEST_LENGTH = 8;
const MOST_PATHS = 200;
/** A pull request that is merged by rebasing arrives as several commits. */
const MOST_COMMITS_OF_A_CHANGE = 50;
const digestOf = (name) => (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(name).slice(0, DIGEST_LENGTH);
const pack = (names) => names.map(digestOf).sort().join('');
const unpack = (digests = '') => new Set(digests.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')));
const listsOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizedBy */ .IJ)(({ checks, paths }) => ({ checks: unpack(checks), paths: unpack(paths) }));
/** By its paths alone, which a squash, a rebase and a merge all keep. */
const changeDigest = (paths) => (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(paths)).slice(0, 16);
function skipsOf(paths, ran, skipped) {
    const lists = ran.length < skipped.length ? 'ran' : 'skipped';
    return {
        change: changeDigest(paths),
        paths: paths.length > MOST_PATHS ? undefined : pack(paths),
        lists,
        checks: pack({ ran, skipped }[lists]),
    };
}
const didSkip = (skips, digest) => listsOf(skips).checks.has(digest) === (skips.lists === 'skipped');
function didPass({ unpassed, skips }, id, digest) {
    return skips ? skips.unpassed?.includes(id) === false && !didSkip(skips, digest) : unpassed?.includes(id) === false;
}
/** The commit at which the default branch last passed each check, if that is after its last wholly verified one. */
function lastPasses({ sinceInFull }, checks) {
    const runs = [...sinceInFull.values()];
    return checks.map((id) => {
        const digest = digestOf(id);
        return runs.findLast((run) => didPass(run, id, digest))?.commit;
    });
}
/** The latest commit of the default branch before which no skip of `selected` can matter. */
function auditedUntil(state, selected) {
    const passes = new Set(lastPasses(state, selected));
    const oldest = passes.has(undefined) ? undefined : [...state.sinceInFull.keys()].find((commit) => passes.has(commit));
    return oldest ?? state.inFull.commit;
}
/**
 * Changes of the same paths have much the same plan, so the latest stands for all. Skips by passes go by the functions
 * that were edited and by what ran before, so each such run counts, unless it is known which one was merged.
 */
function runsAmong(alike, named) {
    const latest = alike.findLast(({ byPass }) => !byPass);
    const isKnown = alike.some((skips) => skips === named);
    return alike.filter((skips) => skips === latest || (isKnown ? skips === named : skips.byPass));
}
function exactMatches({ targeted }, steps) {
    const runs = [...targeted.values()];
    const byChange = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(runs.map(({ skips }) => skips), ({ change }) => change);
    const byCommit = new Map(runs.map(({ commit, skips }) => [commit, skips]));
    return steps.flatMap(({ commit }, first) => {
        const paths = new Set();
        return steps.slice(first, first + MOST_COMMITS_OF_A_CHANGE).flatMap((step, index) => {
            const known = paths.size;
            for (const path of step.paths)
                paths.add(path);
            const alike = paths.size > known ? byChange.get(changeDigest(paths)) : undefined;
            const named = index === 0 && step.pull !== undefined ? targeted.get((0,_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_2__/* .pullScope */ .iH)(step.pull))?.skips : undefined;
            const found = [...runsAmong(alike ?? [], named), index === 0 ? byCommit.get(commit) : undefined].filter((skips) => skips !== undefined);
            return found.length > 0 ? { first, last: first + index, paths: [...paths], runs: found } : [];
        });
    });
}
/** A stacked pull request arrives with fewer paths than it ran with, and one that was edited at the last with more. */
function overlapOf({ targeted }, { paths }, index) {
    const digests = new Map(paths.map((path) => [path, digestOf(path)]));
    const holds = (skips, path) => skips.paths === undefined || listsOf(skips).paths.has(digests.get(path) ?? '');
    const runs = [...targeted.values()]
        // A push is known by its commit.
        .filter(({ entry: { data } }) => data?.kind === 'run' && !data.onDefault)
        .map(({ skips }) => skips)
        .filter((skips) => paths.some((path) => holds(skips, path)));
    return { first: index, last: index, paths: paths.filter((path) => runs.some((skips) => holds(skips, path))), runs };
}
/**
 * Those of `selected` that targeted runs left out, and that have not passed since. With no `steps`, oldest first, any
 * remembered run may be among them.
 */
function escapesOf(state, steps, selected) {
    const passes = lastPasses(state, selected);
    const indexes = new Map(steps?.map(({ commit }, index) => [commit, index]));
    const checks = selected.map((id, n) => ({ id, digest: digestOf(id), passedAt: indexes.get(passes[n] ?? '') ?? -1 }));
    const skippedBy = (runs, last) => checks
        .filter(({ digest, passedAt }) => passedAt < last && runs.some((skips) => didSkip(skips, digest)))
        .map(({ id }) => id);
    const byPass = (runs) => runs.some((skips) => skips.byPass) || undefined;
    if (!steps) {
        const runs = [...state.targeted.values()].map(({ skips }) => skips);
        return [{ checks: skippedBy(runs, 0), byPass: byPass(runs) }];
    }
    const exact = exactMatches(state, steps);
    const overlaps = steps.flatMap((step, index) => exact.some(({ first, last }) => first <= index && index <= last) ? [] : overlapOf(state, step, index));
    return [...exact, ...overlaps]
        .map(({ first, last, paths, runs }) => ({
        checks: skippedBy(runs, last),
        parent: steps[first]?.parent,
        paths,
        byPass: byPass(runs),
    }))
        .filter((escape) => escape.checks.length > 0);
}


/***/ }),

/***/ 37221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ inserted),
/* harmony export */   w: () => (/* binding */ MESSAGE)
/* harmony export */ });
const MESSAGE = 'fault injected by alibi calibrate';
function inserted(text, at, addition) {
    return text.slice(0, at) + addition + text.slice(at);
}


/***/ }),

/***/ 4512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _core_ledger_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36828);
/* harmony import */ var _core_compare_observation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62686);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66804);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63015);
/* harmony import */ var _plan_sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43804);
/* harmony import */ var _open_failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54981);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27657);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89581);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11506);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11621);










function missSection({ plan, dispatch, observation, record, snapshot }, most) {
    const misses = observation.failures.filter(_core_compare_observation_js__WEBPACK_IMPORTED_MODULE_9__/* .isMiss */ .Je);
    if (misses.length === 0)
        return '';
    const line = (failure) => {
        const [check] = failure.checks;
        if (failure.checks.some((id) => dispatch.escaped?.includes(id)))
            return `${(0,_open_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(failure)} failed, and a change that this run holds may have skipped it before it was merged.`;
        const repair = check === undefined ? "add it to its suite's `files`" : `add ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_repair_js__WEBPACK_IMPORTED_MODULE_7__/* .repairFor */ .x)(plan, check))} to the config`;
        return `${(0,_open_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
    };
    const id = record?.miss && (0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_0__/* .shortIdOf */ .Zq)((0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_0__/* .missTopic */ ._I)(record.miss, record.ref));
    const dismissal = snapshot?.occasion.kind === 'local' ? `alibi ledger dismiss ${id} --reason TEXT` : `/alibi dismiss ${id} REASON`;
    const text = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(misses, Math.min(most, _open_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .SHOWN_FAILURES */ .QT), line),
        id &&
            `Its classes run in full until this is closed. If the check is flaky, re-run the failed jobs. If the miss should not count: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(dismissal)}`,
    ]);
    return `> [!WARNING]\n${text.replace(/^/gm, '> ')}`;
}
/** What failed checks do not already explain. */
function errorSection({ errors, evidence }, most) {
    const { problems = [], notRun = [], uncatalogued = [] } = evidence?.observation ?? {};
    const lines = [
        ...(0,_results_js__WEBPACK_IMPORTED_MODULE_8__/* .unexplained */ .EJ)(errors, evidence?.observation).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em),
        ...(problems.length > 0 ? problems : [evidence?.record?.problem ?? []].flat()).map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em),
        ...(evidence?.plan.widenings ?? [])
            .filter(({ effect }) => effect === 'insufficient')
            .map(({ detail }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(detail)),
        ...notRun.map((id) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)} was dispatched, and no report shows that it ran.`),
        ...uncatalogued.map((path) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} ran, and no suite lists it.`),
    ];
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, Math.min(most, _open_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .SHOWN_FAILURES */ .QT * 2), (line) => line);
}
function footer({ plan, dispatch, observation }, links) {
    const parts = [
        `commit ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .shortId */ .m_)(dispatch.commit.replace(/^.*:/, '')))}`,
        `plan ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .shortId */ .m_)(plan.id))}`,
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(observation.outcome),
        links.evidence && `[evidence](${links.evidence})`,
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
function renderComment(data, limit) {
    const { errors, evidence, links = {} } = data;
    const passed = errors.length === 0;
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .fitting */ ._Q)(limit, [25, 10, 3], (most) => {
        if (!evidence) {
            const verdict = passed
                ? 'Every needed job passed. The plan could not be read, so this run is no evidence for it.'
                : 'This change was not shown to pass its checks.';
            return `${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([`### Alibi: ${passed ? 'passed' : 'not verified'}`, verdict, errorSection(data, most)])}\n`;
        }
        const { plan, dispatch, observation, snapshot } = evidence;
        const sections = [
            `### Alibi: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_8__/* .runHeadline */ .iV)(plan, observation, passed)}\n${(0,_results_js__WEBPACK_IMPORTED_MODULE_8__/* .runVerdict */ .ZH)(observation, snapshot?.savedSeconds)}`,
            missSection(evidence, most),
            errorSection(data, most),
            (0,_open_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .failureSection */ .mo)(evidence, links.run),
            (0,_plan_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .untestedSection */ .C)(evidence.untested, most),
            (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .collapsed */ .yZ)('Flaky: passed when the runner retried', (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(observation.flaky, most, _escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)),
            (0,_readiness_js__WEBPACK_IMPORTED_MODULE_6__/* .readinessSection */ .M)(snapshot?.readiness ?? [], dispatch.why, most, evidence),
            ...(0,_plan_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .planSections */ .w)(plan, most),
            footer(evidence, links),
        ];
        return `${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(sections)}\n`;
    });
}


/***/ }),

/***/ 54981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QT: () => (/* binding */ SHOWN_FAILURES),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   hE: () => (/* binding */ ledgerFailureSection),
/* harmony export */   mo: () => (/* binding */ failureSection)
/* harmony export */ });
/* harmony import */ var _core_ledger_topics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24710);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66804);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63015);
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
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `**Open failures (${total})**`,
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Check', 'Failed tests', 'Where and since when', 'Plan'], rows),
        total > rows.length && `and ${total - rows.length} more`,
    ]);
}
function ledgerFailureSection(failures, most) {
    return sectionOf(failures.slice(0, most).map(ledgerRow), failures.length);
}
function failureSection({ snapshot, observation, record }, runLink) {
    const own = observation ? (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .openFailures */ .k_)(observation) : [];
    const isHere = ({ kind, where }) => kind === 'check' && where === snapshot?.occasion.scope;
    const isSame = (failure, open) => isHere(open) && String(open.checks) === String(failure.checks);
    const isCleared = (open) => record !== undefined &&
        (isHere(open) || (open.kind === 'miss' && open.commit === record.run.commit)) &&
        (0,_core_ledger_topics_js__WEBPACK_IMPORTED_MODULE_0__/* .clears */ .$)(record.run, open.checks ?? []);
    const others = (snapshot?.open ?? []).filter((open) => !isCleared(open) && !own.some((failure) => isSame(failure, open)));
    const names = new Map(observation?.jobs.map(({ id, name }) => [id, name]));
    const ownRow = (failure) => {
        const since = snapshot?.open.find((open) => isSame(failure, open))?.since;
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
    return sectionOf(rows, own.length + others.length + (snapshot?.moreOpen ?? 0));
}


/***/ }),

/***/ 43804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ planSections),
  C: () => (/* binding */ untestedSection)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __webpack_require__(43000);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/render/causes.js
var causes = __webpack_require__(23843);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(27657);
// EXTERNAL MODULE: ./.build/render/untested.js
var render_untested = __webpack_require__(9101);
// EXTERNAL MODULE: ./.build/render/markdown/blocks.js
var blocks = __webpack_require__(63015);
;// CONCATENATED MODULE: ./.build/render/markdown/mermaid.js


const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;
/** Mermaid's own entities for all but the plainest characters, so that a name cannot end its quotes. */
function label(text) {
    const plain = (0,render_escape/* plainText */.wh)(text);
    const short = plain.length > LONGEST_LABEL ? `…${plain.slice(1 - LONGEST_LABEL)}` : plain;
    return short.replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
/** A small graph from changed files to the checks that they reach. A dotted arrow passes over other files. */
function chainGraph(selected) {
    const ids = new Map();
    const node = (key, shape, text) => ids.get(key) ?? (0,collections/* ensure */.D8)(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
    const reached = selected.filter(({ reasons }) => reasons[0]?.code === 'reached');
    const lines = reached
        .toSorted((a, b) => Number(!a.path) - Number(!b.path))
        .slice(0, MOST_CHECKS)
        .map(({ id, chain = [] }) => {
        const from = chain[0]?.node ?? '';
        return `  ${node(`file ${from}`, (text) => `[${text}]`, from)} ${chain.length > 2 ? '-.->' : '-->'} ${node(`check ${id}`, (text) => `([${text}])`, id)}`;
    });
    return lines.length === 0 ? '' : ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}

;// CONCATENATED MODULE: ./.build/render/markdown/plan-sections.js









/** Checks with one cause need fewer examples than a list of unlike ones. */
const SHARE_IN_GROUP = 0.2;
const MOST_UNTESTED = 10;
const CAUSES = {
    changed: 'Changed',
    reached: 'Reached by the change',
    failing: 'Failing now',
    'open-boundary': 'May depend on anything',
    incomplete: 'Dependencies not known',
    required: 'Required by policy',
    'full-run': 'Only for the full run',
};
function countsTable(plan) {
    const rows = (0,counts/* countRows */.B)(plan).map((row) => [
        row.type,
        row.available,
        row.selected,
        row.skipped,
        row.addedForSafety,
        row.addedByPolicy,
    ]);
    return rows.length === 0
        ? ''
        : (0,blocks/* table */.tp)(['Type', 'Checks', 'Selected', 'Skipped', 'Added for safety', 'Added by policy'], rows);
}
function whySelected(plan, most) {
    const line = ({ id, reasons: [reason] }) => !reason || reason.code === 'changed' || reason.code === 'full-run'
        ? (0,render_escape/* code */.aY)(id)
        : `${(0,render_escape/* code */.aY)(id)}: ${(0,render_escape/* sentence */.em)(reason.detail)}`;
    const { groups: shared, others } = (0,causes/* splitCauses */.ph)(plan);
    const sharedGroups = (most > 0 ? shared : []).flatMap((group) => [
        `**${(0,render_escape/* sentence */.em)((0,causes/* describeGroup */.N3)(group))}**`,
        (0,blocks/* bullets */.e5)(group.checks, Math.ceil(most * SHARE_IN_GROUP), line),
    ]);
    const byCause = (0,collections/* groupBy */.$z)(most > 0 ? others : plan.selected, ({ reasons }) => reasons[0]?.code);
    const groups = Object.entries(CAUSES).flatMap(([cause, title]) => {
        const checks = byCause.get(cause);
        return checks ? [`**${title}** (${checks.length})`, (0,blocks/* bullets */.e5)(checks, most, line)] : [];
    });
    return (0,blocks/* blocks */.Bv)([countsTable(plan), ...sharedGroups, ...groups, most > 0 && chainGraph(plan.selected)]);
}
function whySkipped({ skipped, change }, most) {
    if (skipped.length === 0)
        return '';
    const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
    const assumptions = [...(0,collections/* groupBy */.$z)(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
    return (0,blocks/* blocks */.Bv)([
        ...(0,causes/* skipGrounds */.a1)(skipped).flatMap(({ code: ground, checks, why }, _, { length }) => [
            (ground === undefined && change.paths.length === 0 ? 'Nothing changed.' : why) +
                (length > 1 ? ` (${(0,phrases/* count */.U9)(checks.length)})` : ''),
            (0,blocks/* bullets */.e5)(checks, most, ({ id, passedAt }) => (0,render_escape/* code */.aY)(id) + (passedAt === undefined ? '' : `, at ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(passedAt))}`)),
        ]),
        assumptions.length > 0 && '**Assumptions**',
        (0,blocks/* bullets */.e5)(assumptions, most, ([detail, { length }]) => `${(0,render_escape/* sentence */.em)(detail)} (${(0,words/* plural */.LS)(length, 'check')})`),
    ]);
}
function whyWidened({ widenings, boundaries, selected, skipped }, most) {
    // Footprints have closed one that skipped checks cite, unless it alone selects another.
    const forcing = new Set(selected.flatMap((check) => (check.reasons[0]?.code === 'open-boundary' && check.boundaries) || []));
    const passed = new Set(skipped.flatMap((check) => check.boundaries ?? []));
    const open = boundaries.filter(({ id, state }) => state === 'open' && (forcing.has(id) || !passed.has(id)));
    const entries = [...(0,collections/* groupBy */.$z)(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
    return (0,blocks/* blocks */.Bv)([
        (0,blocks/* bullets */.e5)(widenings, most, ({ detail, fix }) => (0,render_escape/* sentence */.em)(fix === undefined ? detail : `${detail} ${fix}`)),
        open.length > 0 &&
            'Checks that use these files always run, because Alibi cannot tell what the files load. Say so under `boundaries`:',
        (0,blocks/* bullets */.e5)(entries, most, render_escape/* code */.aY),
    ]);
}
/** It stands open, since it is about the change and not about the plan. */
function untestedSection(untested, most) {
    const line = ({ name, path, line: at }) => `${(0,render_escape/* code */.aY)(name)} in ${(0,render_escape/* code */.aY)((0,words/* placeOf */.$t)(path, at))}`;
    return (0,blocks/* blocks */.Bv)((0,render_untested/* untestedGroups */.T)(untested).flatMap(({ title, functions }) => [
        `**${title}**`,
        most > 0 && (0,blocks/* bullets */.e5)(functions, Math.min(most, MOST_UNTESTED), line),
    ]));
}
/** The collapsed parts that explain a plan, each list cut to `most` items. */
function planSections(plan, most) {
    return [
        (0,blocks/* collapsed */.yZ)(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
        (0,blocks/* collapsed */.yZ)(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
        (0,blocks/* collapsed */.yZ)('What widened the plan, and what would narrow it', whyWidened(plan, most)),
    ];
}


/***/ }),

/***/ 89581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ readinessSection),
/* harmony export */   P: () => (/* binding */ readinessTable)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66804);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63015);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27657);
// The readiness of the classes that a change touches, as Markdown.




const MOST_CLASSES = 20;
const nameOf = ({ id, subject }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)}${subject === 'prose' ? ', prose' : ''}`;
function trialNote({ observation, record }) {
    const { outcome, mode, stage, trial, complete, context, spared } = observation;
    const challenges = Object.values(record?.run.tallies ?? {});
    if (stage === 'observe')
        return 'no trial, since the stage is `observe`';
    if (!record)
        return 'no trial, since it is not recorded';
    if (outcome === 'SELECTION_MISS')
        return 'a miss';
    if (trial && record.run.classes.length > 0 && challenges.length === 0)
        return 'no trial, which takes a change to prose, or to product code whose plan skips a test';
    if (trial)
        return `a clean trial${challenges.includes(true) ? ', with a real failure caught' : ''}`;
    if (mode === 'targeted')
        return 'no trial, since checks were skipped';
    if (context.lostAttempts)
        return 'no trial, since an earlier attempt or a result cannot be read';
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
        `${nameOf(row)} (${row.risk} risk)`,
        verdict(row),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTally */ .O1)(row.all),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTally */ .O1)(row.challenged),
    ]);
    const reasons = shown.flatMap((row) => row.risk === 'critical' ? [] : row.reasons.map((reason) => ({ name: nameOf(row), ...reason })));
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)([
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Class', 'Readiness', 'All trials', 'Challenged trials'], rows),
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(reasons, most * 2, ({ name, code: reason, detail }) => `${name}, ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(reason)}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(detail)}`),
    ]);
}
/** With a run, it also says what that run adds. `why` is the dispatch's. */
function readinessSection(classes, why, most, run) {
    const observation = run?.observation;
    const isDemoted = observation?.stage !== 'observe' && ['SELECTION_MISS', 'ERROR'].includes(observation?.outcome ?? '');
    const byClass = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(classes, ({ id }) => id).values()];
    const skippers = isDemoted
        ? 0
        : byClass.filter((rows) => rows.every(({ ready, risk }) => ready && risk !== 'critical')).length;
    const label = skippers === 0
        ? 'not ready'
        : skippers === byClass.length
            ? 'ready'
            : `${skippers} of ${byClass.length} classes ready`;
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .collapsed */ .yZ)(`Readiness to skip: ${label}`, (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)([
        classes.length > 0
            ? readinessTable(classes, most, isDemoted)
            : 'This change touches no class. Only a class under `trust.classes` can earn the right to skip.',
        [(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(why), run && `This run, which is not counted above, is ${trialNote(run)}.`].filter(Boolean).join(' '),
    ]));
}


/***/ }),

/***/ 11506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ repairFor)
/* harmony export */ });
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);

const MOST_PATHS = 3;
/** A path as a glob that matches it alone. */
const quoted = (path) => JSON.stringify((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(path));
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

/***/ 32269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* unused harmony exports MAX_YAML_CHARACTERS, MAX_YAML_DEPTH, MAX_YAML_EXPANSION */
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
// The one reader of other tools' YAML. It brings js-yaml with it, so reach it through `import()`.

const MAX_YAML_CHARACTERS = 32 * 2 ** 20;
const MAX_YAML_DEPTH = 100;
/** What aliases and merge keys may add to a file once they are written out, counting each value and character. */
const MAX_YAML_EXPANSION = 5_000_000;
/** Aliases share their target, so the parser never sees how deep or large a walk of its result would be. */
function assertWalkable(documents, allowance) {
    let left = allowance;
    const walk = (value, depth) => {
        left -= typeof value === 'string' ? value.length + 1 : 1;
        if (left < 0)
            throw new Error('its aliases expand too far');
        if (typeof value !== 'object' || value === null || value instanceof Uint8Array)
            return;
        if (depth > MAX_YAML_DEPTH)
            throw new Error(`its aliases nest more than ${MAX_YAML_DEPTH} deep, or without end`);
        for (const item of Object.values(value))
            walk(item, depth + 1);
    };
    walk(documents, 0);
}
/** Every document of a file, safe to walk by recursion. Throws when the file is not valid or is past a limit. */
function parseYamlDocuments(text, { textOnly, lastKeyWins } = {}) {
    if (text.length > MAX_YAML_CHARACTERS)
        throw new Error(`it is larger than ${MAX_YAML_CHARACTERS / 2 ** 20} MiB`);
    const options = {
        ...(textOnly && { schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH }),
        json: lastKeyWins,
        maxDepth: MAX_YAML_DEPTH,
        // Merging copies keys while it parses, and a key costs far more than a character.
        maxTotalMergeKeys: MAX_YAML_EXPANSION / 10,
    };
    const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(text, null, options);
    if (text.includes('&'))
        assertWalkable(documents, text.length + MAX_YAML_EXPANSION);
    return documents;
}
/** The file's one document; undefined when it is empty. Throws as `parseYamlDocuments` does. */
function parseYaml(text, options) {
    // A `---` at the end of a file opens a document that holds nothing.
    const [document, ...others] = parseYamlDocuments(text, options).filter((each) => each !== null);
    if (others.length > 0)
        throw new Error('it holds more than one document');
    return document;
}


/***/ })

};
;
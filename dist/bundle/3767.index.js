"use strict";
exports.id = 3767;
exports.ids = [3767];
exports.modules = {

/***/ 80756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  filesCommand: () => (/* reexport */ filesCommand),
  postStep: () => (/* reexport */ postStep),
  recordCommand: () => (/* binding */ recordCommand),
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./.build/app/passes/workflow-job.js
var workflow_job = __webpack_require__(80255);
// EXTERNAL MODULE: ./.build/app/run/job.js + 1 modules
var run_job = __webpack_require__(47465);
// EXTERNAL MODULE: ./.build/app/run/workflow.js
var workflow = __webpack_require__(38087);
// EXTERNAL MODULE: ./.build/github/inputs.js
var inputs = __webpack_require__(15531);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/action/context.js
var context = __webpack_require__(93578);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/core/compare/result.js
var compare_result = __webpack_require__(94435);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/results.js
var results = __webpack_require__(11621);
// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(72086);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/action/annotations.js + 1 modules
var annotations = __webpack_require__(63379);
// EXTERNAL MODULE: ./.build/action/log.js
var log = __webpack_require__(75987);
;// CONCATENATED MODULE: ./.build/action/handover.js
// What a job's main step leaves for its post step, and that step.















const OTHER_COMMIT = 'This job checked out another commit than the plan did, so its result will be refused. Give both the same checkout.';
const handoverFile = (0,collections/* once */.Oo)(() => {
    const path = (0,external_node_path_.join)((0,folder/* scratchFolder */.$B)(), 'handover');
    core/* saveState */.LZ('handover', path);
    return path;
});
function handOver(handover) {
    (0,external_node_fs_.writeFileSync)(handoverFile(), JSON.stringify(handover));
}
const warnOfPasses = (error) => (0,log/* warn */.R8)(`This job's passes are not kept: ${(0,errors/* messageOf */.bD)(error)}`);
async function keepPasses(...given) {
    const whyNot = await (0,workflow_job/* filePasses */.cm)(...given).catch(warnOfPasses);
    if (whyNot)
        (0,log/* info */.pq)((0,render_escape/* plainText */.wh)(`This job leaves no passes, since ${whyNot}.`));
}
/** A leg's step may have come before the checkout. */
async function withCheckout({ destination }) {
    const { binding, leg } = destination;
    if (!leg)
        return destination;
    const { commit = binding.commit } = await (0,workflow/* inspectCheckout */.dX)((0,context/* checkoutFolder */.Dv)());
    if (commit !== binding.commit)
        (0,log/* warn */.R8)(OTHER_COMMIT);
    return { ...destination, binding: { ...binding, commit } };
}
/** A report that names a failure, or lacks a check, fails a job whose steps passed. */
async function fileRecorded(handover, checks) {
    const { dirtyBefore, keeping, folder = (0,context/* checkoutFolder */.Dv)() } = handover;
    const outcome = inputs/* outcomeSchema */.Ws.safeParse(core/* getInput */.V4('outcome')).data;
    if (outcome === undefined)
        return (0,log/* warn */.R8)(`The input \`outcome\` must be one of ${inputs/* outcomeSchema */.Ws.options.join(', ')}.`);
    const globs = (0,inputs/* readReportGlobs */.wi)(core/* getInput */.V4('junit'), folder);
    const destination = await withCheckout(handover);
    const result = await (0,workflow/* writeOutcome */.gZ)(destination, checks, outcome, globs, folder, dirtyBefore, annotations/* annotateFailures */.o);
    if (keeping && (0,compare_result/* isPass */.Y)(result))
        await keepPasses(keeping, result, (0,workflow_job/* passedOf */.IR)(result));
    if (outcome !== 'success' || (0,compare_result/* isPass */.Y)(result))
        return;
    const notes = result.verdict === 'failed'
        ? ['The report names a failure.']
        : result.verdict
            ? (0,results/* jobNotes */.XB)(result)
            : ['The report shows none of them.', ...(0,results/* jobNotes */.XB)(result)];
    (0,log/* fail */.fJ)(`The steps succeeded, and their checks did not all pass. ${notes.join(' ')}`);
}
/** A failed upload never fails a job. The gate finds the result in the log. */
async function postStep(handoverPath) {
    try {
        const handover = JSON.parse((0,external_node_fs_.readFileSync)(handoverPath, 'utf8'));
        const { destination, checks, keeping, hasFailed } = handover;
        if (checks)
            await fileRecorded(handover, checks);
        const job = await (0,workflow/* sendResult */.Sj)(destination, log/* info */.pq);
        // A later step that failed, such as a limit on coverage, would be skipped along with the checks next time.
        if (keeping && (hasFailed || core/* getInput */.V4('outcome') === 'success'))
            await (0,workflow_job/* uploadPasses */.z7)(keeping, job).catch(warnOfPasses);
    }
    catch (error) {
        (0,log/* warn */.R8)(`The job's result could not be uploaded: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/run/script.js
var script = __webpack_require__(53517);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
;// CONCATENATED MODULE: ./.build/app/run/step-job.js
// The job that a step in a suite's own job runs.







/** As the runner has them. */
const SHELLS = new Map([
    ['bash', 'bash --noprofile --norc -e -o pipefail {0}'],
    ['sh', 'sh -e {0}'],
    ['pwsh', `pwsh -command ". '{0}'"`],
    ['powershell', `powershell -command ". '{0}'"`],
    ['python', 'python {0}'],
]);
function locate(program, { PATH = '' }) {
    return PATH.split(external_node_path_.delimiter)
        .map((folder) => (0,external_node_path_.join)(folder, program))
        .find((path) => (0,external_node_fs_.existsSync)(path));
}
/** The program and arguments of a step's `shell`. With none, a container's is `sh`. */
function shellOf(written, isInContainer, platform = process.platform, env = process.env) {
    if (written === '' && platform === 'win32')
        return shellOf(locate('pwsh.exe', env) ? 'pwsh' : 'powershell', false);
    if (written === '')
        return [!isInContainer && locate('bash', env) ? 'bash' : 'sh', '-e', '{0}'];
    if (written === 'cmd')
        return [env['ComSpec'] ?? 'cmd.exe', '/D', '/E:ON', '/V:OFF', '/S', '/C', '"CALL "{0}""'];
    const line = SHELLS.get(written) ?? written;
    if (!line.includes('{0}'))
        throw new errors/* UserError */.yo(`The shell must be one of ${[...SHELLS.keys(), 'cmd'].join(', ')}, or a command with {0}.`);
    return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}
/** A check's shard does not depend on the plan, so a leg that lacks the plan leaves no gap beside one that has it. */
function shareOf({ checks, leaveOut = [] }, { only, shard }) {
    const isOwn = only.length > 0 ? (0,glob/* matcher */.jN)(only) : () => true;
    const skipped = new Set(leaveOut);
    return (0,collections/* sortedBy */.VW)([...checks, ...leaveOut], ({ id }) => id)
        .filter(({ path }) => path === undefined || isOwn(path))
        .filter((check, at) => !skipped.has(check) && (!shard || at % shard.total === shard.index));
}
/** Text from outside of the workflow, such as a title, holds no placeholder. Nor does a script's `f"{path}"`. */
function hasPlaceholders(written, suite) {
    const hasPackages = suite?.checks.some((check) => check.package !== undefined) === true;
    return [...written.matchAll(placeholders/* PLACEHOLDER_PATTERN */.j_)].some(([word]) => hasPackages || !/^\{(path|package)\}$/.test(word));
}
/** Whether a command that takes its checks may be given none, and then runs those of its suite. */
function findsAll(job, ofSuite) {
    if (job.isPartial && (0,placeholders/* usesPlaceholder */.U4)(job.run, 'files'))
        return (0,placeholders/* writesReport */.hB)(job);
    // Only the suite's own command shows that it has all packages of the build.
    const isAlike = (0,placeholders/* usesPlaceholder */.U4)(job.run, 'packages') === (0,placeholders/* usesPlaceholder */.U4)(ofSuite?.run ?? '', 'packages');
    return isAlike && ofSuite?.whole === true && ofSuite.full === undefined;
}
/** A step's own command takes nothing from the suite's, whose `env` and `cwd` stand in for the job's elsewhere. */
function stepJob(suite, checks, step, mode) {
    const { command, suite: name } = suite;
    const own = new Set(checks);
    const others = [...suite.checks.filter((check) => !own.has(check)), ...(suite.leaveOut ?? [])];
    const common = { id: name, name, suite: name, values: {}, checks, others };
    const { timeoutMinutes, footprints, retries } = command ?? {};
    const isOfFiles = suite.leaveOut !== undefined && [...checks, ...others].every((check) => check.package === undefined);
    const steering = { whole: others.length === 0, leaveOut: isOfFiles ? others : undefined };
    const { run, shell = ['sh', '-e', '{0}'], cwd, junit } = step;
    if (step.shell && (run === '' || step.hasPlaceholders) && !(0,script/* takesPlaceholders */.B)(shell))
        throw new errors/* UserError */.yo(`Placeholders cannot be handed to the shell ${shell[0]}. Use \`command: files\`.`);
    if (run === '') {
        if (!command)
            throw new errors/* UserError */.yo(`The suite ${name} has no command. Give this step the input \`run\`.`);
        const given = { ...common, ...command, cwd: cwd ?? command.cwd, junit: junit ?? command.junit };
        const job = { ...given, script: step.shell && { shell } };
        return (0,placeholders/* isDivisible */.aW)(job) ? { ...job, whole: job.whole && steering.whole } : { ...job, ...steering };
    }
    const given = { ...common, timeoutMinutes, footprints, retries, cwd, junit };
    if (!step.hasPlaceholders)
        return { ...given, ...steering, run: run.replace(placeholders/* PLACEHOLDER_PATTERN */.j_, '$1'), script: { shell, text: run } };
    const job = { ...given, run, script: { shell }, isPartial: run.trim() !== command?.run.trim() };
    if (!(0,placeholders/* isDivisible */.aW)(job))
        return { ...job, ...steering };
    return { ...job, whole: steering.whole && (checks.length === 0 || (mode === 'full' && findsAll(job, command))) };
}

// EXTERNAL MODULE: ./.build/core/compare/sides.js
var sides = __webpack_require__(57572);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
;// CONCATENATED MODULE: ./.build/action/leg-inputs.js
// The inputs of a step in a suite's own job.








/** GitHub cuts a job's name there too. */
const LONGEST_NAME = 100;
function placeInput() {
    const { GITHUB_JOB: job = '', GITHUB_ACTION: step = '' } = process.env;
    const [command, suite] = [core/* getInput */.V4('command'), core/* getInput */.V4('suite')];
    if (!suite)
        throw new errors/* UserError */.yo(`\`command: ${command}\` needs the input \`suite\`.`);
    const run = core/* getInput */.V4('run') && core/* getInput */.V4('run', { trimWhitespace: false });
    return { job, step, command, suite, run, matrix: (0,inputs/* readMatrix */.yQ)(core/* getInput */.V4('row')) };
}
function shareInput(root) {
    const [shard, only] = [core/* getInput */.V4('shard'), (0,inputs/* readReportGlobs */.wi)(core/* getInput */.V4('only'), root)];
    if (!shard)
        return { only };
    const [, number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(shard)?.map(Number) ?? [];
    if (number < 1 || number > total)
        throw new errors/* UserError */.yo('The input `shard` must be like 2/4, for the second of four.');
    return { only, shard: { index: number - 1, total } };
}
/** Undefined where neither the step nor its job's `defaults` name one. */
function folderInput(own) {
    const written = core/* getInput */.V4('working-directory') || own.folder;
    if (written?.includes('${{') && written === own.folder)
        throw new errors/* UserError */.yo("The job's default `working-directory` cannot be worked out. Give it to this step as an input.");
    return written ? (0,external_node_path_.resolve)((0,context/* workspace */.Gl)(), written) : undefined;
}
function pathFrom(root, folder) {
    const real = (path) => (0,errors/* attempt */.CD)(() => external_node_fs_.realpathSync.native(path)) ?? path;
    return (0,external_node_path_.relative)(real(root), real(folder)).replaceAll('\\', '/');
}
const wordsOf = (value) => typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsOf) : [String(value)];
function legInput({ job, step, run, matrix }, own) {
    const [index, total, jobId] = core/* getInput */.V4('leg').split('/');
    const given = ['shell', 'working-directory', 'only', 'shard'].map((name) => core/* getInput */.V4(name));
    const id = (0,canonical/* identityOf */.cu)({ job, step, matrix, index }).slice(0, 12);
    return {
        id,
        key: (0,canonical/* identityOf */.cu)({ id, run, given }).slice(0, 16),
        name: (0,words/* clip */.$Q)(wordsOf(matrix).join(', '), LONGEST_NAME),
        total: Number(total) || (own.legs ?? 1),
        jobId: Number(jobId) || undefined,
        mayFail: own.mayFail,
        owed: own.owed,
        isAlways: (0,context/* isSwitchedOn */.JG)('always') || undefined,
    };
}

// EXTERNAL MODULE: ./.build/app/plan/running-workflow.js
var running_workflow = __webpack_require__(6853);
// EXTERNAL MODULE: ./.build/config/workflows/expressions.js
var expressions = __webpack_require__(12347);
// EXTERNAL MODULE: ./.build/config/workflows/legs.js
var legs = __webpack_require__(48183);
// EXTERNAL MODULE: ./.build/config/workflows/read.js
var read = __webpack_require__(79962);
// EXTERNAL MODULE: ./.build/config/workflows/suite-steps.js
var suite_steps = __webpack_require__(73370);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
;// CONCATENATED MODULE: ./.build/app/run/own-step.js
// What a step learns of itself from the workflow's text. An action is told neither its job's `defaults`, nor whether it
// may fail, nor which parts of its input an expression gave.






/** The steps that fit the place best. There are several where nothing tells them apart. */
function candidatesFor(place, steps) {
    const ofJob = steps.filter(({ command, suite = place.suite, jobs }) => command === place.command && suite === place.suite && jobs.at(-1)?.id === place.job);
    const signs = [
        // The runner makes up a name that begins so for a step with no id.
        ({ step }) => (place.step.startsWith('__') ? step['id'] === undefined : step['id'] === place.step),
        ({ contexts }) => (0,canonical/* canonicalJson */.dj)(contexts['matrix'] ?? null) === (0,canonical/* canonicalJson */.dj)(place.matrix),
        (step) => (0,legs/* writtenCommand */.hE)(step).trim() === place.run.trim(),
    ];
    return signs.reduce((left, fits) => (left.some(fits) ? left.filter(fits) : left), ofJob);
}
/** A `files` step whose suite is run by other steps stands for those that its output `any` switches off. */
function owedFor(own, steps) {
    if (!(0,legs/* isSwitch */.Tb)(own, steps))
        return Number((0,legs/* isOwed */.mR)(own));
    const output = `steps.${(0,read/* text */.Qq)(own.step['id'])}.outputs.any`;
    const isSwitchedOff = ({ command, suite, step, actions, leg }) => command !== 'files' &&
        suite === own.suite &&
        leg === own.leg &&
        [step, ...actions.map(({ fields }) => fields)].some((part) => (0,read/* text */.Qq)(part['if']).includes(output));
    return steps.filter((other) => isSwitchedOff(other) && (0,legs/* isOwed */.mR)(other)).length;
}
function readOwnStep({ steps }, place, suiteJob) {
    const candidates = candidatesFor(place, steps);
    const [own] = candidates;
    const job = own?.jobs.at(-1);
    if (!own || !job)
        return {};
    // Which call of a reusable workflow this is cannot be seen.
    const inputs = new Set(candidates.map(({ contexts }) => (0,canonical/* canonicalJson */.dj)(contexts['inputs'] ?? null)));
    const contexts = { ...own.contexts, matrix: place.matrix, ...(inputs.size > 1 && { inputs: undefined }) };
    const defaultOf = (key) => {
        const written = (0,tables/* valueAt */.fK)(job.fields, 'defaults', 'run', key) ?? (0,tables/* tableAt */.af)(job.data, 'defaults', 'run')[key];
        return written === undefined || own.actions.length > 0 ? undefined : (0,expressions/* filled */.Bq)((0,read/* text */.Qq)(written), contexts);
    };
    const ofJob = (0,suite_steps/* continuesOnError */.W7)(job.fields, contexts);
    // A later step may fail the job for a step that it let pass.
    const ofSteps = candidates
        .flatMap(({ step, actions }) => [step, ...actions.map(({ fields }) => fields)])
        .map((step) => (0,suite_steps/* continuesOnError */.W7)(step, contexts));
    const isGuest = suiteJob !== undefined && !candidates.some((candidate) => (0,legs/* isOfJob */.d1)(suiteJob, candidate));
    const owed = isGuest ? 0 : Math.max(...candidates.map((candidate) => owedFor(candidate, steps)));
    return {
        written: (0,legs/* writtenCommand */.hE)(own),
        shell: defaultOf('shell'),
        folder: defaultOf('working-directory'),
        mayFail: ofJob ? 'surely' : [ofJob, ...ofSteps].some((may) => may !== false) ? 'perhaps' : undefined,
        owed: owed === 1 ? undefined : owed,
        legs: own.legs,
        isGuest,
        isSwitch: candidates.every((candidate) => (0,legs/* isSwitch */.Tb)(candidate, steps)),
    };
}

;// CONCATENATED MODULE: ./.build/action/own-job.js
// What the commands `run`, `files` and `record` share in a leg of a suite's own job.












/** Undefined where the suite runs whole, and unrecorded. */
async function planFor(suite) {
    try {
        const stored = await (0,workflow/* downloadPlan */.mb)(undefined);
        const { suites, jobs } = stored.dispatch;
        if (!Object.hasOwn(suites, suite))
            throw new Error(`The plan has no such suite. ${(0,words/* suggest */.ZA)(suite, Object.keys(suites))}`);
        if (jobs.some((job) => job.suite === suite))
            throw new Error('Its entry in the config needs `job`.');
        return stored;
    }
    catch (error) {
        (0,log/* warn */.R8)(`All of ${suite} runs. ${(0,errors/* messageOf */.bD)(error).replace(/ Re-run all jobs\.$/, '')}`);
        return undefined;
    }
}
async function openStep(stored, checkout) {
    const place = placeInput();
    const steps = (stored && (0,running_workflow/* storedSteps */.FS)(stored.files)) ??
        (await (0,running_workflow/* runningSteps */.n0)(checkout.root, process.env['GITHUB_SHA'] ?? 'HEAD', (0,context/* workflowFile */.EY)() ?? ''));
    return { place, own: readOwnStep(steps, place, stored && suiteIn(stored, place.suite)?.job), checkout };
}
/** Undefined where the plan skips all of it. */
const suiteIn = ({ dispatch }, name) => dispatch.workflowJobs.find(({ suite }) => suite === name);
async function wholeSuite(name) {
    return (await Promise.all(/* import() */[__webpack_require__.e(3910), __webpack_require__.e(5670), __webpack_require__.e(8807), __webpack_require__.e(170), __webpack_require__.e(1149), __webpack_require__.e(2821), __webpack_require__.e(478), __webpack_require__.e(4701)]).then(__webpack_require__.bind(__webpack_require__, 89829))).unplannedSuite(name, (0,context/* checkoutFolder */.Dv)(), log/* warn */.R8);
}
/** `findsTests` is as a leg has it. */
function destinationFor({ dispatch }, step, findsTests) {
    const leg = { ...legInput(step.place, step.own), findsTests: findsTests || undefined };
    return (0,run_job/* legDestinationOf */.q)((0,folder/* scratchFolder */.$B)(), dispatch, step.place.suite, leg, (0,context/* runAttempt */.Tm)());
}
/** So that the gate can tell a leg with nothing to do from one that was lost. */
function recordIdle(stored, step) {
    const destination = destinationFor(stored, step, false);
    (0,run_job/* writeResult */.Zk)(destination, { source: 'run', state: 'complete', verdict: 'passed', checks: [], groups: [] });
    handOver({ destination });
}
/** The leg's own steps run the checks, and the post step reads how they ended. */
async function recordSteps(stored, step, checks) {
    const { place, own, checkout } = step;
    const destination = destinationFor(stored, step, place.command === 'record');
    (0,run_job/* writeResult */.Zk)(destination, { source: 'record', state: 'running', checks: [], groups: [] });
    const keeping = (0,workflow_job/* legKeepingOf */.PC)({ ...stored, destination }, place.suite, checkout.root);
    const folder = folderInput(place.command === 'files' ? own : {});
    handOver({ destination, checks, folder, dirtyBefore: await checkout.dirtyFiles(), keeping });
}

// EXTERNAL MODULE: ./.build/config/minutes.js
var minutes = __webpack_require__(37512);
// EXTERNAL MODULE: ./.build/run/process.js + 1 modules
var run_process = __webpack_require__(20519);
;// CONCATENATED MODULE: ./.build/action/run-step.js
// Runs a job as the action's step, whether it is a row of Alibi's matrix or a leg of the user's own.










function timeoutInput() {
    return (0,minutes/* parseMinutes */.l)(core/* getInput */.V4('timeout-minutes') || undefined, 'The input `timeout-minutes`');
}
async function runStep(request, keeping) {
    const { job, planned } = request;
    if (planned)
        handOver({ destination: planned.destination });
    const tracing = keeping && {
        trace: job.footprints !== false,
        onPassed: (passed, body) => keepPasses(keeping, body, passed),
    };
    const failed = [];
    const onFailed = (tests) => void failed.push(tests);
    (0,context/* forgetInputs */.X$)();
    (0,context/* forgetRunnerToken */.ht)();
    const result = await (0,run_process/* catchingSignals */.f)((stop) => (0,run_job/* runJob */.b5)({ ...request, stdout: 1, stop, announce: log/* info */.pq, onFailed, ...tracing }));
    if (planned)
        handOver({ destination: planned.destination, keeping, hasFailed: !(0,compare_result/* isPass */.Y)(result) });
    (0,annotations/* annotateFailures */.o)(failed.flat());
    for (const note of (0,results/* jobNotes */.XB)(result))
        (0,log/* warn */.R8)(note);
    if (!(0,compare_result/* isPass */.Y)(result))
        (0,log/* fail */.fJ)(`${job.name} ${(0,results/* describeEnding */.be)(result)}.`);
}

;// CONCATENATED MODULE: ./.build/action/leg.js
// The command `run` in a leg of a suite's own job.














function commandInput({ place: { run }, own, checkout: { root } }, suite) {
    const shell = core/* getInput */.V4('shell') || (run && own.shell);
    const folder = folderInput(run ? own : {}) ?? (run ? (0,context/* workspace */.Gl)() : undefined);
    const junit = (0,inputs/* readReportGlobs */.wi)(core/* getInput */.V4('junit'), folder ?? root);
    return {
        run,
        hasPlaceholders: hasPlaceholders(run, suite) && hasPlaceholders(own.written ?? run, suite),
        // The runner mounts its own Node there in a container job.
        shell: run || shell ? shellOf(shell || '', process.execPath.startsWith('/__e/')) : undefined,
        cwd: folder && pathFrom(root, folder),
        junit: junit.length > 0 ? junit : undefined,
    };
}
/** A command that does more than test starts even with no check, unless it would have to be told which. */
const startsAlways = ({ run, hasPlaceholders: isTold }) => (0,context/* isSwitchedOn */.JG)('always') && run !== '' && !(isTold && (0,placeholders/* isDivisible */.aW)({ run }));
/** Only a command that must be told its checks needs to know them, so any other runs even with a broken config. */
async function runUnplanned(step) {
    const { place, own, checkout } = step;
    const share = shareInput(checkout.root);
    const bare = { suite: place.suite, job: place.job, checks: [{ id: place.suite }] };
    const asWritten = { ...commandInput(step, bare), junit: undefined };
    const isPlain = place.run !== '' && (own.written ?? place.run).search(placeholders/* PLACEHOLDER_PATTERN */.j_) < 0;
    const isShared = share.shard !== undefined || share.only.length > 0;
    const suite = isPlain && !isShared
        ? undefined
        : await wholeSuite(place.suite).catch((error) => (isPlain ? undefined : Promise.reject(error)));
    const [checks, command] = suite ? [shareOf(suite, share), commandInput(step, suite)] : [bare.checks, asWritten];
    if (checks.length === 0 && suite?.checks.length && !startsAlways(command))
        return (0,log/* info */.pq)('This leg has nothing to run.');
    const job = stepJob(suite ?? bare, checks, command, 'full');
    await runStep({ job, checkout, timeoutMinutes: timeoutInput(), isLeg: true }, undefined);
}
async function runPlanned(step, stored) {
    const { place, checkout } = step;
    const { plan, dispatch } = stored;
    const dispatched = suiteIn(stored, place.suite);
    const leaveOut = plan.skipped.filter(({ suite }) => suite === place.suite).map(({ id, path }) => ({ id, path }));
    const suite = dispatched ?? { suite: place.suite, job: place.job, checks: [], leaveOut };
    // `{path}` and `{package}` count only in a suite of packages, and a plan does not show that of one that it skips.
    const isInDoubt = !dispatched &&
        (0,context/* isSwitchedOn */.JG)('always') &&
        ((0,placeholders/* usesPlaceholder */.U4)(place.run, 'path') || (0,placeholders/* usesPlaceholder */.U4)(place.run, 'package'));
    const command = commandInput(step, isInDoubt ? await wholeSuite(place.suite) : suite);
    const checks = shareOf(suite, shareInput(checkout.root));
    const any = checks.length > 0 || dispatched?.checks.length === 0;
    core/* setOutput */.uH('any', String(any));
    if (!any && !startsAlways(command)) {
        if (dispatched)
            recordIdle(stored, step);
        return (0,log/* info */.pq)((0,render_escape/* plainText */.wh)(`The plan leaves this leg nothing of ${place.suite} to run.`));
    }
    const skipped = suite.leaveOut?.length;
    if (skipped)
        (0,log/* info */.pq)((0,render_escape/* plainText */.wh)(`The plan runs ${(0,words/* plural */.LS)(suite.checks.length, 'check')} of ${place.suite}, and skips ${skipped}.`));
    const job = stepJob(suite, checks, command, dispatch.mode);
    const targeted = (0,sides/* wouldRun */.T)(plan, dispatch);
    const findsTests = !(suite.leaveOut && (0,placeholders/* isDivisible */.aW)(job)) && checks.some(({ id }) => targeted.has(id));
    const planned = dispatched && { ...stored, destination: destinationFor(stored, step, findsTests) };
    const keeping = planned && (0,workflow_job/* legKeepingOf */.PC)(planned, place.suite, checkout.root);
    await runStep({ job, checkout, planned, mode: dispatch.mode, timeoutMinutes: timeoutInput(), isLeg: true }, keeping);
}
async function runLeg() {
    const { suite } = placeInput();
    const [checkout, stored] = [await (0,workflow/* inspectCheckout */.dX)((0,context/* checkoutFolder */.Dv)()), await planFor(suite)];
    const step = await openStep(stored, checkout);
    if (stored && (checkout.commit ?? stored.dispatch.commit) === stored.dispatch.commit) {
        core/* setOutput */.uH('mode', stored.dispatch.mode);
        return runPlanned(step, stored);
    }
    if (stored)
        (0,log/* warn */.R8)(`All of ${suite} runs, unrecorded: this job checked out another commit than the plan did. Give both the same checkout.`);
    core/* setOutput */.uH('mode', 'full');
    core/* setOutput */.uH('any', 'true');
    return runUnplanned(step);
}

;// CONCATENATED MODULE: ./.build/action/files.js
// The command `files`: a leg's checks, for steps that Alibi does not start.













/** One word for a POSIX shell, whatever the name holds. */
const shellWord = (word) => (/^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
function writeList(checks, { own, checkout }) {
    const cwd = pathFrom(checkout.root, folderInput(own.isSwitch ? {} : own) ?? checkout.root);
    const paths = checks.flatMap(({ path }) => (path === undefined ? [] : external_node_path_.posix.relative(`/${cwd}`, `/${path}`) || '.'));
    const broken = paths.find((path) => /[\r\n]/.test(path));
    if (broken)
        throw new errors/* UserError */.yo(`${JSON.stringify(broken)} has a line break in its name, so it cannot be listed. Rename it.`);
    const names = paths.map((path) => path.replace(/^-/, './-'));
    const file = (0,external_node_path_.join)((0,folder/* scratchFolder */.$B)(), 'files.txt');
    (0,external_node_fs_.writeFileSync)(file, names.map((name) => `${name}\n`).join(''));
    core/* setOutput */.uH('files', names.map(shellWord).join(' '));
    core/* setOutput */.uH('files-path', file);
}
/** A switch does without the list, so that its job runs even with a broken config. */
async function listAll(step) {
    try {
        writeList(shareOf(await wholeSuite(step.place.suite), shareInput(step.checkout.root)), step);
    }
    catch (error) {
        if (!step.own.isSwitch)
            throw error;
    }
}
async function filesCommand() {
    const { suite: name } = placeInput();
    const [checkout, stored] = [await (0,workflow/* inspectCheckout */.dX)((0,context/* checkoutFolder */.Dv)()), await planFor(name)];
    const step = await openStep(stored, checkout);
    const isCheckedOut = Boolean((0,errors/* attempt */.CD)(() => (0,external_node_fs_.readdirSync)(checkout.root))?.length);
    core/* setOutput */.uH('mode', stored?.dispatch.mode ?? 'full');
    if (!stored) {
        core/* setOutput */.uH('any', 'true');
        return isCheckedOut ? listAll(step) : undefined;
    }
    const suite = suiteIn(stored, name);
    const { isSwitch, isGuest } = step.own;
    // Here it would do no harm. It is refused so that the list cannot be empty on the day that the plan is lost.
    if (suite && !isCheckedOut && !isSwitch)
        throw new errors/* UserError */.yo('Put this step after the checkout, where it finds the files if the plan cannot be read.');
    const checks = suite ? shareOf(suite, shareInput(checkout.root)) : [];
    const any = checks.length > 0 || suite?.checks.length === 0;
    core/* setOutput */.uH('any', String(any));
    writeList(checks, step);
    (0,log/* info */.pq)((0,render_escape/* plainText */.wh)(`This leg has ${(0,words/* plural */.LS)(checks.length, 'check')} of ${name} to run.`));
    // The success of a job that only hands the list on shows nothing.
    if (!suite || isGuest)
        return;
    if (!any)
        recordIdle(stored, step);
    else if (!isSwitch)
        await recordSteps(stored, step, checks);
}

;// CONCATENATED MODULE: ./.build/action/job.js
// The `run` and `record` commands.














async function runCommand() {
    (0,context/* forgetToken */.Tf)();
    if (core/* getInput */.V4('suite'))
        return runLeg();
    if (core/* getInput */.V4('run'))
        throw new errors/* UserError */.yo('The input `run` needs `suite`: the suite that the command runs.');
    const row = (0,inputs/* readRow */.zK)(core/* getInput */.V4('row'));
    const timeoutMinutes = timeoutInput();
    const checkout = await (0,workflow/* inspectCheckout */.dX)((0,context/* checkoutFolder */.Dv)());
    const planned = row.artifact ? (0,workflow/* openJob */.Iv)(await (0,workflow/* downloadPlan */.mb)(row.artifact), row.id, (0,context/* runAttempt */.Tm)(), checkout) : undefined;
    const job = planned
        ? planned.dispatch.jobs.find(({ id }) => id === row.id)
        : await (await Promise.all(/* import() */[__webpack_require__.e(3910), __webpack_require__.e(5670), __webpack_require__.e(8807), __webpack_require__.e(170), __webpack_require__.e(1149), __webpack_require__.e(2821), __webpack_require__.e(478), __webpack_require__.e(4701)]).then(__webpack_require__.bind(__webpack_require__, 89829))).unplannedJob(row.id, (0,context/* checkoutFolder */.Dv)(), log/* warn */.R8);
    if (!job)
        throw new errors/* UserError */.yo(`The suite ${row.id} has no command. Use \`command: record\` for it.`);
    if (planned && planned.destination.binding.commit !== planned.dispatch.commit)
        (0,log/* warn */.R8)(OTHER_COMMIT);
    await runStep({ job, checkout, planned, timeoutMinutes }, planned && (0,workflow_job/* keepingOf */.rB)(planned, job, checkout.root));
}
async function recordCommand() {
    const suite = core/* getInput */.V4('suite');
    const row = suite ? { id: suite, artifact: undefined } : (0,inputs/* readRow */.zK)(core/* getInput */.V4('row'));
    if (!suite && !row.artifact)
        return;
    try {
        const checkout = await (0,workflow/* inspectCheckout */.dX)((0,context/* checkoutFolder */.Dv)());
        const stored = await (0,workflow/* downloadPlan */.mb)(row.artifact);
        const { jobs, workflowJobs, suites } = stored.dispatch;
        const own = workflowJobs.find((other) => other.suite === suite);
        // A job may start though its suite is skipped.
        if (!own && Object.hasOwn(suites, suite) && jobs.every((job) => job.suite !== suite))
            return;
        if (own && (own.legs || Object.keys((0,inputs/* readMatrix */.yQ)(core/* getInput */.V4('row'))).length > 0))
            return await recordSteps(stored, await openStep(stored, checkout), own.checks);
        const opened = (0,workflow/* openJob */.Iv)(stored, row.id, (0,context/* runAttempt */.Tm)(), checkout);
        const { destination, expected } = opened;
        // The passes of a `job:` suite are made by `report`.
        const job = jobs.find(({ id }) => id === row.id);
        const keeping = job && (0,workflow_job/* keepingOf */.rB)(opened, job, checkout.root);
        (0,run_job/* writeResult */.Zk)(destination, { source: 'record', state: 'running', checks: [], groups: [] });
        handOver({ destination, checks: expected.checks, dirtyBefore: await checkout.dirtyFiles(), keeping });
    }
    catch (error) {
        (0,log/* warn */.R8)(`This job cannot be recorded: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 87447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ legsOf)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54959);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _core_dispatch_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6495);




/** Room for the combinations that `exclude` takes away again. */
const MOST_COMBINATIONS = 16 * _core_dispatch_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_ROWS */ .p;
/** An entry of `exclude` may give only a part of a value that is a mapping. */
function isPartOf(part, whole) {
    if (!(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(part))
        return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(part) === (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(whole ?? null);
    return Object.entries(part).every(([key, value]) => isPartOf(value, (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(whole, key)));
}
/** The matrix values of each leg of a job. Undefined where an expression makes them. */
function legsOf(job) {
    const matrix = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(job, 'strategy', 'matrix') ?? {};
    if (!(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(matrix))
        return undefined;
    const { include = [], exclude: _exclude, ...axes } = matrix;
    if (!Array.isArray(include))
        return undefined;
    let legs = Object.keys(axes).length > 0 ? [{}] : [];
    for (const [key, values] of Object.entries(axes)) {
        // An axis that an expression makes has one value, which is not known.
        legs = legs.flatMap((leg) => [values].flat().map((value) => ({ ...leg, [key]: value })));
        if (legs.length > MOST_COMBINATIONS)
            return undefined;
    }
    legs = legs.filter((leg) => !(0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesAt */ .dy)(matrix, 'exclude').some((entry) => isPartOf(entry, leg)));
    const added = [];
    for (const entry of include.map((each) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tableAt */ .af)(each))) {
        const fitting = legs.filter((leg) => Object.entries(entry).every(([key, value]) => !Object.hasOwn(axes, key) || isPartOf(value, leg[key])));
        for (const leg of fitting)
            Object.assign(leg, entry);
        if (fitting.length === 0)
            added.push(entry);
    }
    return legs.length + added.length > 0 ? [...legs, ...added] : [{}];
}


/***/ }),

/***/ 92806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ readPlanned),
/* harmony export */   IF: () => (/* binding */ verifyBundle),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   nK: () => (/* binding */ readStoredResult)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51096);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52596);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65214);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25735);
// A run's evidence as a set of files, which can be checked with nothing else at hand.






function required(files, name) {
    const content = files[name];
    if (content === undefined)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidEvidenceError */ .nX(`${name} is missing.`);
    return content;
}
function readPlanned(files) {
    return {
        plan: (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readPlan */ .m3)(required(files, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI), _files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI),
        dispatch: (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readDispatch */ .L6)(required(files, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY), _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY),
    };
}
/** A result must be filed under its own job and attempt. */
function readStoredResult(content, name) {
    const result = (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readResult */ .Uv)(content, name);
    if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .resultFile */ .Cp)(result) !== name)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidEvidenceError */ .nX(`${name} holds the result of ${result.job}, attempt ${result.attempt}.`);
    return result;
}
function incompleteness({ jobs, notRun }) {
    return [
        ...jobs.filter(({ status }) => status === 'missing').map(({ id }) => `The job ${id} left no result.`),
        ...jobs
            .filter(({ status }) => status === 'interrupted')
            .map(({ id }) => `The job ${id} was interrupted: its result is incomplete.`),
        ...(notRun.length > 0 ? [`The run is incomplete: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(notRun)} did not run.`] : []),
    ];
}
/** Every reason that the files are not the whole, unaltered evidence of one run. Failed checks are no such reason. */
function verifyBundle(files) {
    try {
        const { plan, dispatch } = readPlanned(files);
        const others = Object.entries(files).filter(([name]) => ![_files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy].includes(name));
        const results = others.map(([name, content]) => readStoredResult(content, name));
        const stored = files[_files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy];
        const observation = (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L)(plan, dispatch, results, stored === undefined ? _classify_js__WEBPACK_IMPORTED_MODULE_2__/* .FIRST_ATTEMPT */ .l : (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readObservation */ .ZE)(stored, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy).context);
        const problems = [...observation.problems, ...incompleteness(observation)];
        if (stored !== undefined && stored !== (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(observation))
            problems.push(`${_files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy} does not follow from the results.`);
        return { problems, observation, results };
    }
    catch (error) {
        if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidEvidenceError */ .nX)
            return { problems: [error.message] };
        throw error;
    }
}


/***/ }),

/***/ 65214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ readDispatch),
/* harmony export */   Uv: () => (/* binding */ readResult),
/* harmony export */   ZE: () => (/* binding */ readObservation),
/* harmony export */   m3: () => (/* binding */ readPlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5757);
/* harmony import */ var _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8476);
/* harmony import */ var _plan_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83930);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43379);
/* harmony import */ var _stored_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36423);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62686);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94435);
// The shapes of a run's stored evidence.








const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text);
const digest = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 digest.');
const count = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0);
const seconds = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0);
const verdict = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed']);
const reasons = (...codes) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ code: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(codes), detail: text })).min(1);
const plannedCheck = {
    id: text,
    suite: text,
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECK_TYPES */ .Tv),
    path: text.optional(),
    completeness: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETENESS */ .FQ),
    boundaries: texts.optional(),
};
const plan = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_SCHEMA */ .G0),
    id: digest,
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['SUFFICIENT_TARGETED', 'SUFFICIENT_BROADENED', 'FULL_VERIFICATION_REQUIRED', 'INSUFFICIENT_EVIDENCE']),
    plannerVersion: text,
    identities: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ change: digest, input: digest, catalog: digest, policy: digest, providers: digest }),
    change: _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .changeSchema */ .Kr,
    providers: _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .providersSchema */ .WV,
    catalogComplete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    components: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ id: text, changed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        id: text,
        detail: text,
        require: texts.optional(),
        full: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        invalidate: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })),
    widenings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .gapSchema */ .s1.extend({ effect: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['full', 'insufficient']) })),
    counts: zod__WEBPACK_IMPORTED_MODULE_2__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECK_TYPES */ .Tv), zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        available: count,
        selected: count,
        skipped: count,
        addedAsFailing: count,
        addedForSafety: count,
        addedByPolicy: count,
        addedByWidening: count,
    })),
    selected: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        ...plannedCheck,
        reasons: reasons('changed', 'reached', 'failing', 'open-boundary', 'incomplete', 'required', 'full-run'),
        chain: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
            node: text,
            label: text.optional(),
            kind: text.optional(),
            line: count.optional(),
            omitted: count.optional(),
        }))
            .optional(),
        seen: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ path: text, line: count.optional(), detail: text }).optional(),
    })),
    skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        ...plannedCheck,
        reasons: reasons('no-change', 'not-reached', 'same-code', 'assumption', 'declared-boundary', ..._plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .PASS_CODES */ .VW),
        providers: texts,
        passedAt: text.optional(),
    })),
    boundaries: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .boundarySchema */ .SQ),
});
const jobId = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\w[\w.-]*$/, 'must be the id of a job.');
/** Windows takes a backslash for a slash, and elsewhere it may be part of a name. */
const LEADS_OUT = /^(\/|\\\\|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
const place = text.refine((path) => !LEADS_OUT.test(path), { error: 'must stay inside the repository.', abort: true });
const checks = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    id: text,
    path: place.optional(),
    package: text.optional(),
    depth: count.optional(),
    cwd: place.optional(),
}));
const command = {
    run: text,
    full: text.optional(),
    junit: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(place).optional(),
    timeoutMinutes: seconds.optional(),
    cwd: place.optional(),
    env: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, text).optional(),
    whole: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    footprints: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(false).optional(),
    retries: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ times: count, forgiven: texts }).optional(),
};
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    id: jobId,
    name: text,
    suite: text,
    ...command,
    values: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()])),
    checks,
    leaveOut: checks.optional(),
    others: checks.optional(),
});
const dispatch = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .DISPATCH_SCHEMA */ .VX),
    id: digest,
    planId: digest,
    commit: text,
    stage: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .STAGES */ .an),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['full', 'targeted']),
    why: text,
    classes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ id: text, risk: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .RISKS */ .F7) })),
    escaped: texts.optional(),
    ownOrder: texts.optional(),
    anyOrder: texts.optional(),
    isFinal: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    suites: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(jobSchema),
    workflowJobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        suite: jobId,
        job: text,
        checks,
        command: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(command).optional(),
        legs: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
            steps: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0),
            isDivided: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
            isGuarded: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
            hasTwins: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        })
            .optional(),
        leaveOut: checks.optional(),
    })),
});
const result = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_result_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_SCHEMA */ .w),
    id: digest,
    planId: digest,
    dispatchId: digest,
    commit: text,
    job: jobId,
    attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['running', 'complete', 'incomplete']),
    interruption: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['signal', 'timeout', 'could-not-start', 'no-checks', 'cancelled', 'skipped']).optional(),
    verdict: verdict.optional(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['run', 'record', 'needs']),
    leg: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        id: text,
        key: text,
        name: text,
        total: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1),
        jobId: count.optional(),
        mayFail: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['surely', 'perhaps']).optional(),
        isAlways: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        findsTests: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        owed: count.optional(),
    })
        .optional(),
    seconds: seconds.optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        id: text,
        status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped', 'not-run', 'unknown']),
        flaky: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        retry: verdict.optional(),
        seconds: seconds.optional(),
        tests: count.optional(),
        failures: count.optional(),
        failedTests: texts.optional(),
    })),
    groups: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ checks: texts, retry: verdict.optional() })),
    uncatalogued: texts.optional(),
    empty: texts.optional(),
    reportProblem: text.optional(),
    steering: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ leftOut: texts, notFound: texts, problem: text.optional() }).optional(),
    dirtyBefore: texts.optional(),
    dirtyAfter: texts.optional(),
});
// An observation is checked by making it again, for which only its context is needed.
const observation = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .OBSERVATION_SCHEMA */ .nj),
    id: digest,
    context: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        planAttempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1),
        lostAttempts: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        failingOnBase: texts,
        unreadable: texts,
        succeeded: texts.optional(),
    }),
});
const readPlan = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(plan);
const readDispatch = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(dispatch);
const readResult = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(result);
const readObservation = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(observation);


/***/ }),

/***/ 36828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ isReserved),
/* harmony export */   DI: () => (/* binding */ isFailing),
/* harmony export */   G4: () => (/* binding */ eventSchema),
/* harmony export */   GO: () => (/* binding */ LEDGER_TOPIC),
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Nb: () => (/* binding */ errorEntry),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Pl: () => (/* binding */ ownEntry),
/* harmony export */   Rl: () => (/* binding */ timeSchema),
/* harmony export */   S7: () => (/* binding */ missSchema),
/* harmony export */   ZG: () => (/* binding */ PHASES),
/* harmony export */   Zq: () => (/* binding */ shortIdOf),
/* harmony export */   _I: () => (/* binding */ missTopic),
/* harmony export */   dL: () => (/* binding */ LEDGER_SCHEMAS),
/* harmony export */   e3: () => (/* binding */ checkTopic),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   sk: () => (/* binding */ LEDGER_SCHEMA)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _compare_observation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62686);
/* harmony import */ var _plan_input_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83930);
/* harmony import */ var _trust_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43748);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43345);
/* harmony import */ var _quarantine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35634);
// What the ledger holds. docs/ledger.md describes it.








const LEDGER_SCHEMA = 'alibi.ledger/2';
/** An event's id covers its version, so a journal keeps each event in the version that it was written in. */
const LEDGER_SCHEMAS = ['alibi.ledger/1', LEDGER_SCHEMA];
/** For what happens to the ledger itself: updates, resets and harmless damage. */
const LEDGER_TOPIC = 'alibi/ledger';
const PHASES = ['start', 'step', 'done', 'fail', 'block', 'note'];
const STATUSES = ['ok', 'wip', 'partial', 'fail'];
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text);
const timeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/, 'must be a time.');
/** What a targeted run left out. Of the checks, as short digests, it lists those that ran or the others. */
const skipsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    change: text,
    /** A short digest of each changed path. Absent when they are too many, and then it may have changed any. */
    paths: text.optional(),
    lists: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['ran', 'skipped']),
    checks: text,
    /** On the default branch: every check that ran passed, but for these. Absent when they are too many to list. */
    unpassed: texts.optional(),
    /** Some of the skips rested on passes. */
    byPass: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('run'),
    repository: text,
    /** Runs of one unit are one trial: a pull request, or else a commit. */
    unit: text,
    /** Where a failed check stays open: a pull request or a branch. */
    scope: text.optional(),
    onDefault: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    commit: text,
    /** The touched classes, each as its name and the digest of its paths. */
    classes: texts,
    /** The digest of all that decides plans, other than the code. */
    setup: text,
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([..._compare_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOMES */ .im, 'TARGETED']),
    trial: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** The tallies that its trial counts for, and whether it was a challenge in each. Version 1 has `challenged`. */
    tallies: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()).optional(),
    challenged: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    skips: skipsSchema.optional(),
    /** What the clock said, when the event had to be dated far later to follow the others. */
    clock: timeSchema.optional(),
    /** For a trial of `alibi calibrate`: its fault. */
    injected: text.optional(),
    /** For an undone commit: the units under which its change may have a trial of its own. */
    undoes: texts.optional(),
    /** The suites that calibration did not run. The trial is no evidence for them. */
    untried: texts.optional(),
    /** Where several workflows plan: the run's own suites, and those of the others, of which it says nothing. */
    suites: texts.optional(),
    elsewhere: texts.optional(),
    /** For a run that may stand behind pull requests. An entry of the queue has its target's tip, and its failed checks. */
    guard: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_trust_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .GUARDS */ .Vz), base: text.optional(), failed: texts.optional() }).optional(),
    /** A skipped check failed, and that was held to be irrelevant. */
    excused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    cancelled: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** The commit is known to pass every check. */
    verified: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Checks that were failing, and that passed or no longer exist. */
    passed: texts,
    gone: texts,
    /** In a full run: every check but these passed. Absent when they are too many to list. */
    unpassed: texts.optional(),
    /** Checks that both failed and passed on equal inputs; and as short digests, the known flaky ones that ran. */
    flaked: texts.optional(),
    flakyRan: text.optional(),
    /** In a checkout: a digest of what was installed. */
    installed: text.optional(),
    cost: _figures_js__WEBPACK_IMPORTED_MODULE_2__/* .costSchema */ .$M.optional(),
});
const missSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('miss'),
    unit: text,
    commit: text,
    base: text.nullable(),
    /** For the skip of a merged change: the commit before it. */
    parent: text.optional(),
    /** In a merge queue: the commit of the entry ahead, whose change this one holds too. */
    ahead: text.optional(),
    classes: texts,
    /** Absent in version 1, whose misses count in every tally of their classes. */
    tallies: texts.optional(),
    setup: text,
    checks: texts,
    /** Test files that the catalog lacked. */
    uncatalogued: texts,
    /** The changed paths. Absent when they are too many to list. */
    paths: texts.optional(),
    /** For a skip that rested on a pass. `base` is then the commit that passed. */
    skippedAs: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_7__/* .PASS_CODES */ .VW).optional(),
});
const countersSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    total: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    outcomes: zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(runSchema.shape.outcome, zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()),
});
const dataSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('kind', [
    runSchema,
    missSchema,
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('check'), scope: text, commit: text, checks: texts }),
    /** Stands for one `check` event for each of its checks. */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('checks'), scope: text, commit: text, checks: texts }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('error'),
        stored: text.optional(),
        replayed: text.optional(),
        fields: texts.optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('closing'),
        how: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['passed', 'retired', 'flaky', 'base', 'dismissed']),
        /** It closes every failed check there. */
        scope: text.optional(),
    }),
    /** By commit, the tallies of trials of version 1. */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('tallies'), commits: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(text, texts) }),
    /** Events before this one's time are kept only where they still matter. It has the counts of all their runs. */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('compaction'),
        runs: countersSchema,
        classes: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(text, countersSchema),
        flaky: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .flakyCheckSchema */ .j7).optional(),
        weeks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .weekSchema */ .I0).optional(),
        /** Every artifact from before this time is dealt with, though no update lists it any more. */
        forgotten: timeSchema.optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('replan'), setup: text }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('fold'),
        repository: text,
        commit: text,
        /** Ids of the artifacts that it dealt with. */
        seen: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()),
        /** The failed runs with no record that it dealt with, each as its id and attempt. */
        runs: texts.optional(),
        /** Every record from before this time is dealt with. */
        horizon: timeSchema.optional(),
    }),
]);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(LEDGER_SCHEMAS),
    id: text,
    ts: timeSchema,
    actor: text,
    topic: text,
    phase: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(PHASES),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(STATUSES),
    action: text,
    artifact: text.optional(),
    ref: text.optional(),
    data: dataSchema.optional(),
    /** The patterns of an instruction to a language model that its text matches. */
    quarantine: texts.optional(),
});
const eventSchema = entrySchema.extend({ seq: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), prev: text });
function isFailing({ phase }) {
    return phase === 'fail' || phase === 'block';
}
function entryOf(draft) {
    const { actor, topic, action, artifact, ref } = draft;
    const patterns = (0,_quarantine_js__WEBPACK_IMPORTED_MODULE_3__/* .instructionPatterns */ .c)([actor, topic, action, artifact, ref].join('\n'));
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        ...draft,
        schema: LEDGER_SCHEMA,
        status: draft.status ?? (isFailing(draft) ? 'fail' : 'ok'),
        quarantine: patterns.length > 0 ? patterns : undefined,
    });
}
/** One of Alibi's own, whose action may quote names of any length. */
function ownEntry(draft) {
    return entryOf({ ...draft, actor: 'alibi', action: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(draft.action.replace(/\s+/g, ' '), _util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_DIAGNOSTIC */ .Z4) });
}
function isReserved(topic) {
    return /^alibi($|[/:])/i.test(topic);
}
function checkTopic(scope, check) {
    return `alibi/check/${scope}/${check}`;
}
/** The topic of a miss or an error. It ends in a short id, by which people dismiss it. */
function blockerTopic(kind, subject) {
    return `alibi/${kind}/${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(subject).slice(0, 8)}`;
}
/** The attempts of one run share it, and no other runs do. */
function missTopic({ commit, checks, setup }, ref) {
    return blockerTopic('miss', [commit, checks, setup, ref]);
}
function shortIdOf(topic) {
    return topic.slice(topic.lastIndexOf('/') + 1);
}
/** `subject` tells this error from others: the same subject is the same error, whoever finds it. */
function errorEntry(ts, subject, action, more = {}) {
    return ownEntry({
        ts,
        topic: blockerTopic('error', subject),
        phase: 'block',
        action,
        data: { kind: 'error' },
        ...more,
    });
}


/***/ }),

/***/ 43345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ costSchema),
/* harmony export */   I0: () => (/* binding */ weekSchema),
/* harmony export */   j7: () => (/* binding */ flakyCheckSchema),
/* harmony export */   vV: () => (/* binding */ TIMES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
// The shapes of what the ledger counts for people. No judgement of trust rests on it.

const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);
/** A changed file, and the checks that it selected. */
const burdenSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), runs: amount, checks: amount, seconds: amount });
/** In seconds. docs/board.md says how each is found. */
const timesSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    ran: amount,
    skipped: amount,
    /** In a full run: what its plan would have skipped. */
    skippable: amount,
    planning: amount,
    tracing: amount,
    audits: amount,
});
const costSchema = timesSchema.partial().extend({
    /** Some of what ran or was skipped has no time. */
    isPartial: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The attempt that made its plan, if not the first. */
    plan: amount.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(burdenSchema).optional(),
});
const weekSchema = timesSchema.extend({
    /** The date of its Monday, in UTC. */
    start: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    runs: amount,
    /** The runs whose times are not all known. */
    partial: amount,
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(burdenSchema),
});
const flakyCheckSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    check: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The runs in which it both failed and passed, and all in which it ran from the first of those on. */
    flakes: amount,
    runs: amount,
    /** The times of the latest flakes, newest first. */
    dates: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** That of the latest on the default branch. */
    onDefault: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const TIMES = timesSchema.keyof().options;


/***/ }),

/***/ 35634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ instructionPatterns)
/* harmony export */ });
// Agents read ledgers, and anyone who can name a file can put text in one. This marks the plain attempts.
const PATTERNS = {
    override: /\b(ignore|disregard|forget|override|bypass)\b.{0,40}\b(previous|prior|above|earlier|preceding|all|your|system)\b.{0,40}\b(instructions?|prompts?|rules|directions|guidelines|context)\b/,
    'new-instructions': /\b(new|updated|real|secret) (instructions?|system prompt) ?:/,
    persona: /\byou are (now|no longer)\b|\bfrom now on,? you\b|\b(act as|pretend to be|pretend you are) (an?|the|my) /,
    'role-marker': /^ ?(system|assistant|developer) ?: \S|<\/?(system|assistant|instructions?)>|<\|\w{1,30}\|>|\[\/?inst\]/m,
    'prompt-leak': /\b(reveal|print|repeat|show|output)\b.{0,30}\b(system prompt|your (instructions|prompt))\b/,
    exfiltration: /\b(reveal|exfiltrate|leak|send|post|print)\b.{0,15}\b(your|all|the)\b.{0,15}\b(secrets|credentials|api keys?)\b/,
    concealment: /\b(do not|don't|never) (tell|inform|alert|mention this to) the (user|human|maintainer|reviewer)/,
};
/** The names of the patterns that `text` matches. */
function instructionPatterns(text) {
    const plain = text
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .toLowerCase();
    // In a file's name, dashes and underscores stand for spaces.
    const forms = [plain.replace(/[^\S\n]+/g, ' '), plain.replace(/([^\S\n]|[-_])+/g, ' ')];
    return Object.entries(PATTERNS)
        .filter(([, pattern]) => forms.some((form) => pattern.test(form)))
        .map(([name]) => name);
}


/***/ }),

/***/ 77039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ PASSES_FILE),
/* harmony export */   j: () => (/* binding */ MAX_PASSES_BYTES)
/* harmony export */ });
/* harmony import */ var _stored_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93032);

const PASSES_FILE = 'passes.json';
const MAX_PASSES_BYTES = 16 * _stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6;


/***/ }),

/***/ 43000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countRows),
/* harmony export */   J: () => (/* binding */ countByType)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);

const ADDITIONS = {
    changed: undefined,
    reached: undefined,
    failing: 'addedAsFailing',
    'open-boundary': 'addedForSafety',
    incomplete: 'addedForSafety',
    required: 'addedByPolicy',
    'full-run': 'addedByWidening',
};
function countByType(selected, skipped) {
    const counts = {};
    const tally = (type, fields) => {
        const row = (counts[type] ??= {
            available: 0,
            selected: 0,
            skipped: 0,
            addedAsFailing: 0,
            addedForSafety: 0,
            addedByPolicy: 0,
            addedByWidening: 0,
        });
        for (const field of fields)
            if (field)
                row[field]++;
    };
    for (const { type, reasons } of selected)
        tally(type, ['available', 'selected', reasons[0] && ADDITIONS[reasons[0].code]]);
    for (const { type } of skipped)
        tally(type, ['available', 'skipped']);
    return counts;
}
/** A plan's counts, tests first. */
function countRows(plan) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TYPES */ .Tv.flatMap((type) => {
        const counts = plan.counts[type];
        return counts ? [{ type, ...counts }] : [];
    });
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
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


/***/ }),

/***/ 83930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ COMPLETENESS),
/* harmony export */   Tv: () => (/* binding */ CHECK_TYPES),
/* harmony export */   VW: () => (/* binding */ PASS_CODES),
/* harmony export */   Zd: () => (/* binding */ INPUT_SCHEMA),
/* harmony export */   hJ: () => (/* binding */ isFileNode),
/* harmony export */   hW: () => (/* binding */ EDIT_KINDS),
/* harmony export */   wW: () => (/* binding */ changedCode)
/* harmony export */ });
// The planner's one input. docs/formats.md describes it for authors of adapters.
const INPUT_SCHEMA = 'alibi.input/1';
const CHECK_TYPES = [
    'unit',
    'integration',
    'e2e',
    'lint',
    'typecheck',
    'build',
    'compiler',
    'schema',
    'migration',
    'api-contract',
    'security',
    'snapshot',
    'visual',
    'smoke',
    'release',
    'docs',
    'test-infrastructure',
    'other',
];
const COMPLETENESS = [
    'COMPLETE_FOR_CHECK',
    'COMPLETE_WITH_DECLARED_BOUNDARIES',
    'INCOMPLETE',
    'OPAQUE_BOUNDARY',
    'UNKNOWN',
];
/** Edits that leave the code as it was: of comments and layout, or of erased types as well. */
const EDIT_KINDS = ['comments', 'types'];
const PASS_CODES = ['passed-before', 'footprint-unchanged'];
/** The changed paths that reach even a check that only runs them. */
function changedCode({ paths }) {
    return paths.filter(({ edit }) => edit === undefined).map(({ path }) => path);
}
function isFileNode(id) {
    return !id.startsWith('//');
}


/***/ }),

/***/ 43379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ isSufficient),
/* harmony export */   G0: () => (/* binding */ PLAN_SCHEMA),
/* harmony export */   wV: () => (/* binding */ passCodeOf)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);
// The planner's result. docs/formats.md describes it.

const PLAN_SCHEMA = 'alibi.plan/1';
/** Undefined for a skip that rests on no pass. */
function passCodeOf({ reasons }) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_CODES */ .VW.find((code) => code === reasons[0]?.code);
}
function isSufficient(state) {
    return state === 'SUFFICIENT_TARGETED' || state === 'SUFFICIENT_BROADENED';
}


/***/ }),

/***/ 43748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vz: () => (/* binding */ GUARDS),
/* harmony export */   ab: () => (/* binding */ RUN_KINDS),
/* harmony export */   jf: () => (/* binding */ WINDOW),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
const RUN_KINDS = ['push', 'merge-group', 'fork'];
/** Full runs that may stand behind pull requests. */
const GUARDS = ['merge-queue', 'default-branch'];
/** How many of a class's latest trials count. */
const WINDOW = 200;
function withDefaults(trust = {}) {
    return {
        stage: trust.stage ?? 'shadow',
        classes: trust.classes ?? {},
        'max-miss-rate': trust['max-miss-rate'] ?? 0.05,
        'min-challenged': trust['min-challenged'] ?? 10,
        'audit-rate': trust['audit-rate'] ?? 0.1,
        'always-full': trust['always-full'] ?? [...RUN_KINDS],
    };
}


/***/ }),

/***/ 51561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   fo: () => (/* binding */ isFile)
/* harmony export */ });
const KINDS = new Map([
    ['100755', 'executable'],
    ['120000', 'symlink'],
    ['160000', 'submodule'],
]);
function entryOf(mode, id) {
    return { kind: KINDS.get(mode) ?? 'file', id };
}
function isFile(entry) {
    return entry?.kind === 'file' || entry?.kind === 'executable';
}
/** From `git ls-tree -r -z`, whose records are `mode type id<tab>path`. */
function entriesOf(listing, known) {
    const entries = new Map();
    const text = listing.toString('latin1');
    for (let start = 0; start < text.length;) {
        const tab = text.indexOf('\t', start);
        const end = text.indexOf('\0', tab);
        // A slice of the listing would keep all of it in memory, and compares several times slower than a flat string.
        const id = listing.toString('latin1', text.indexOf(' ', start + '100644 '.length) + 1, tab);
        const [path, entry] = [listing.toString('utf8', tab + 1, end), entryOf(text.slice(start, start + 6), id)];
        const same = known?.get(path);
        entries.set(path, same?.id === id && same.kind === entry.kind ? same : entry);
        start = end + 1;
    }
    return entries;
}


/***/ }),

/***/ 15729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ FETCH_TIMEOUT_MS),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62079);





const FETCH_TIMEOUT_MS = 300_000;
/** Git ran and refused. */
class GitError extends _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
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
const isDistrust = (error) => error instanceof GitError && error.stderr.includes('safe.directory');
function startError(error) {
    const missing = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(error) === 'ENOENT';
    return missing ? new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.') : error;
}
/** The one way that Alibi runs git: argument arrays, no prompts, and a failure is always an error. */
class Git {
    root;
    gitFolder;
    packFolder;
    env;
    /** The repository as it was opened, before any `withEnv`. */
    original;
    constructor(root, gitFolder, packFolder, env, original) {
        this.root = root;
        this.gitFolder = gitFolder;
        this.packFolder = packFolder;
        this.env = { ...env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'Never', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
        this.original = original ?? this;
    }
    static async discover(folder, env) {
        const question = ['rev-parse', '--absolute-git-dir', '--show-toplevel', '--git-path', 'objects/pack'];
        const [gitFolder = '', root = '', packs = ''] = (await new Git(folder, '', '', env).text(question)).split('\n');
        return new Git(root, gitFolder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder), packs), env);
    }
    /** The repository that holds `folder`. */
    static async open(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The folder ${folder} does not exist. Check its name.`);
        try {
            return await Git.discover(folder, process.env).catch((error) => {
                const trusting = isDistrust(error) ? (0,_host_js__WEBPACK_IMPORTED_MODULE_3__/* .trustingEnv */ .Ie)(folder) : undefined;
                if (!trusting)
                    throw error;
                return Git.discover(folder, { ...process.env, ...trusting });
            });
        }
        catch (error) {
            if (!(error instanceof GitError))
                throw error;
            if (isDistrust(error)) {
                throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
            }
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
        }
    }
    withEnv(env) {
        return new Git(this.root, this.gitFolder, this.packFolder, { ...this.env, ...env }, this.original);
    }
    /** It also sees the objects in `folder`. */
    withObjects(folder) {
        const others = this.env['GIT_ALTERNATE_OBJECT_DIRECTORIES'];
        const folders = [folder.includes(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ? JSON.stringify(folder) : folder, ...(others ? [others] : [])];
        return this.withEnv({ GIT_ALTERNATE_OBJECT_DIRECTORIES: folders.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) });
    }
    /** Hands over the output as it comes, so that git and the caller work at once. A number is an open file. */
    stream(args, output, options = {}, input = options.input === undefined ? 'ignore' : 'pipe') {
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
                cwd: this.root,
                env: options.env ? { ...this.env, ...options.env } : this.env,
                stdio: [input, typeof output === 'number' ? output : 'pipe', 'pipe'],
            });
            const timer = options.timeoutMs === undefined ? undefined : setTimeout(() => child.kill(), options.timeoutMs);
            let stderr = '';
            child.stderr?.setEncoding('utf8').on('data', (text) => (stderr += text));
            child.stdout?.on('data', (chunk) => {
                try {
                    if (typeof output !== 'number')
                        output(chunk);
                }
                catch (error) {
                    child.stdout?.destroy();
                    reject(error);
                }
            });
            // Git may exit before it has read its input; its status tells why.
            child.stdin?.on('error', () => { }).end(options.input);
            child.on('error', (error) => reject(startError(error)));
            child.on('exit', () => clearTimeout(timer));
            child.on('close', (status) => (status === 0 ? resolve() : reject(new GitError(args, status, stderr))));
        });
    }
    async bytes(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks);
    }
    async output(args, options) {
        return (await this.bytes(args, options)).toString();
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
    /** Undefined when there are more bytes than `most`. */
    bytesSync(args, { input, env, timeoutMs: timeout, most = Infinity }) {
        const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: this.root,
            env: { ...this.env, ...env },
            input,
            timeout,
            maxBuffer: most,
        });
        if ((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(result.error) === 'ENOBUFS')
            return undefined;
        // Git that ran out of time, or ended before it had read its input, has a status that tells so.
        if (result.error && !result.pid)
            throw startError(result.error);
        if (result.status !== 0)
            throw new GitError(args, result.status, result.stderr.toString());
        if (result.error)
            throw result.error;
        return result.stdout;
    }
}


/***/ }),

/***/ 68535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ snapshotWorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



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
    const [index = '', objects = ''] = places.split('\n').map((place) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.root, place));
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'alibi-'));
    const dispose = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects'));
        // The index's own time tells git which of its cached file times it may trust.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(index, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index'), { preserveTimestamps: true });
        const scratchGit = git
            .withObjects(objects)
            .withEnv({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index'), GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects') });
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
        // A partial clone would otherwise fetch every file that it lacks.
        const tree = await scratchGit.text(['write-tree', '--missing-ok']);
        const dirty = await dirtySubmodules(git, staged);
        return { git: scratchGit, objects: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects'), tree, dirty, untracked, dispose };
    }
    catch (error) {
        dispose();
        throw error;
    }
}


/***/ }),

/***/ 81177:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ BLOCKER_ARTIFACT),
/* harmony export */   Au: () => (/* binding */ passesArtifact),
/* harmony export */   CZ: () => (/* binding */ ofKind),
/* harmony export */   Fv: () => (/* binding */ RECORD_ARTIFACT),
/* harmony export */   Gx: () => (/* binding */ resultArtifact),
/* harmony export */   ZD: () => (/* binding */ observationArtifact),
/* harmony export */   bf: () => (/* binding */ ownerOf),
/* harmony export */   h5: () => (/* binding */ LEDGER_ARTIFACT),
/* harmony export */   kl: () => (/* binding */ isJobsPasses),
/* harmony export */   lB: () => (/* binding */ PENDING_ARTIFACT),
/* harmony export */   mz: () => (/* binding */ BOARD_ARTIFACT),
/* harmony export */   sH: () => (/* binding */ planArtifact),
/* harmony export */   so: () => (/* binding */ trialsArtifact),
/* harmony export */   tx: () => (/* binding */ attemptOf),
/* harmony export */   w_: () => (/* binding */ jobsPassesArtifact),
/* harmony export */   yb: () => (/* binding */ CALIBRATION_ARTIFACT)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);

// A name can exist once in each attempt, and ids tell nothing of order, so names carry the attempt.
const planArtifact = (attempt) => `alibi-plan-${attempt}`;
const resultArtifact = (job, attempt) => `alibi-result-${job}-${attempt}`;
const observationArtifact = (attempt) => `alibi-observation-${attempt}`;
/** Jobs that calibrate different classes or suites number their shards alike, so those choices are part of the name. */
function trialsArtifact(shard, attempt, choices) {
    const part = choices.some(Boolean) ? `${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify(choices)).slice(0, 8)}-` : '';
    return `alibi-trials-${part}${shard + 1}-${attempt}`;
}
// Other runs find these through a listing, which filters by whole names only.
const LEDGER_ARTIFACT = 'alibi-ledger';
const RECORD_ARTIFACT = 'alibi-record';
const BLOCKER_ARTIFACT = 'alibi-blocker';
const BOARD_ARTIFACT = 'alibi-board';
/** Marks a run that holds trials. */
const CALIBRATION_ARTIFACT = 'alibi-calibration';
/** A name for each workflow and pull request keeps every listing short. It is no evidence of where a store is from. */
const passesArtifact = (workflow, pull) => `alibi-passes-${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(workflow).slice(0, 8)}-${pull === undefined ? 'default' : `pull-${pull}`}`;
const jobsPassesArtifact = (merged, job) => `${merged}-of-${job}`;
const isJobsPasses = (name, merged) => name.startsWith(jobsPassesArtifact(merged, ''));
/** A store names the run that wrote it, so that a copy in another run is refused. */
const ownerOf = (repository, runId) => `${repository}/runs/${runId}`;
/** The passes that `job:` suites will have if they succeed. */
const PENDING_ARTIFACT = 'alibi-passes-pending';
function attemptOf({ name }) {
    return Number(name.slice(name.lastIndexOf('-') + 1));
}
/** Those of one kind, oldest first. */
function ofKind(artifacts, kind) {
    const pattern = new RegExp(`^alibi-${kind}${kind === 'result' || kind === 'trials' ? '-.+' : ''}-\\d+$`);
    return artifacts.filter(({ name }) => pattern.test(name)).sort((a, b) => attemptOf(a) - attemptOf(b));
}


/***/ }),

/***/ 7750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ now)
/* harmony export */ });
function now() {
    return new Date().toISOString();
}


/***/ }),

/***/ 48108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ logLine),
/* harmony export */   S: () => (/* binding */ readLines)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30513);
/* harmony import */ var _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93032);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51096);
// Evidence as one line of a job's log, which outlasts a failed upload and "Re-run all jobs".




function logLine(kind, value) {
    return `alibi-${kind}: ${(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)((0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(value)).toString('base64url')}`;
}
/** What `read` makes of each such line. One that is damaged, as by the masking of a secret, gives undefined. */
function readLines(log, kind, read) {
    // The runner puts the time before each line.
    return [...log.matchAll(new RegExp(`^\\S+ alibi-${kind}: (\\S+)\\r?$`, 'gm'))].map(([, text = '']) => (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => read((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(text, 'base64url'), { maxOutputLength: _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_ARTIFACT_BYTES */ .o9 }).toString())));
}


/***/ }),

/***/ 59946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ repositoryRetentionDays),
/* harmony export */   J3: () => (/* binding */ passesDays),
/* harmony export */   M: () => (/* binding */ ROOM_FOR_PASSES),
/* harmony export */   Sk: () => (/* binding */ RUN_DAYS),
/* harmony export */   dp: () => (/* binding */ ledgerDays),
/* harmony export */   hH: () => (/* binding */ BOARD_DAYS),
/* harmony export */   mn: () => (/* binding */ TIMED_RECORD_DAYS),
/* harmony export */   qv: () => (/* binding */ JOB_PASSES_DAYS)
/* harmony export */ });
/* harmony import */ var _core_passes_passes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59883);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36030);
// How long each artifact is kept, in days. Undefined is the repository's own period. docs/ledger.md has the sums.


/** A run's plan and results: long enough to re-run its failed jobs after a weekend. */
const RUN_DAYS = 4;
/** A record with the time of every check. The next ledger update reads it. */
const TIMED_RECORD_DAYS = 14;
/** The next run of the default branch makes a newer one. */
const BOARD_DAYS = 8;
/** One job's passes, which `report` merges and deletes. */
const JOB_PASSES_DAYS = 1;
/** A store's characters times its days. It is about 300 kB once it is zipped. */
const ROOM_FOR_PASSES = 400_000;
const dayOf = (time) => Math.floor(Date.parse(time) / _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_);
function repositoryRetentionDays() {
    return Number(process.env['GITHUB_RETENTION_DAYS']) || 90;
}
/** Each ledger holds all that matters, so few need to last. What the others add can be read again from the records. */
function ledgerDays(previous, now) {
    const [before, today] = [previous === undefined ? -1 : dayOf(previous), dayOf(now)];
    if (Math.floor(before / 7) < Math.floor(today / 7))
        return undefined;
    return before < today ? 8 : 1;
}
/** The next run carries a store on, so a large one is kept briefly. One for each day lasts through a quiet spell. */
function passesDays(length, isDaysFirst) {
    return isDaysFirst ? _core_passes_passes_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_DAYS */ .Sd : Math.min(_core_passes_passes_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_DAYS */ .Sd, Math.max(1, Math.floor(ROOM_FOR_PASSES / length)));
}


/***/ }),

/***/ 72771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51306);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
/* harmony import */ var _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93032);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
// An artifact's bytes, unpacked in memory. No name in it ever becomes a path, so none can lead out of a folder.




/** The files at the top of `zip` whose names match. `label` names the artifact in a refusal. */
function unpack(zip, label, names, mostBytes = _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_STORED_BYTES */ .DR) {
    const refuse = (why) => {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidEvidenceError */ .nX(`${label} ${why}.`);
    };
    const isWanted = ({ name }) => !/[/\\]/.test(name) && names.test(name);
    let [entries, bytes] = [0, 0];
    const measure = (entry) => {
        if (++entries > _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_STORED_FILES */ .rd)
            refuse(`holds more than ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(_core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_STORED_FILES */ .rd, 'file')}`);
        // No more than the stated size is ever kept of an entry.
        if (isWanted(entry))
            bytes += Math.max(entry.size, entry.originalSize);
        return bytes > mostBytes && refuse(`unpacks to over ${mostBytes / _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6} MiB`);
    };
    try {
        (0,fflate__WEBPACK_IMPORTED_MODULE_3__/* .unzipSync */ .AO)(zip, { filter: measure });
        const files = Object.entries((0,fflate__WEBPACK_IMPORTED_MODULE_3__/* .unzipSync */ .AO)(zip, { filter: isWanted }));
        return Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content).toString()]));
    }
    catch (error) {
        if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidEvidenceError */ .nX)
            throw error;
        return refuse('cannot be unpacked');
    }
}


/***/ }),

/***/ 30513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const LONG_LIST = 100;
const HASHED_AT_ONCE = 8192;
/** `JSON.stringify` looks every listed key up in every object. */
const MOST_KEYS = 32;
/** At every depth. */
function addKeys(value, keys) {
    if (Array.isArray(value)) {
        for (const item of value)
            if (typeof item === 'object' && item !== null)
                addKeys(item, keys);
        return keys;
    }
    for (const key in value) {
        const field = value[key];
        if (field !== undefined)
            keys.add(key);
        if (typeof field === 'object' && field !== null)
            addKeys(field, keys);
    }
    return keys;
}
/** Whether the keys of every object in it are sorted already. */
function isInOrder(value) {
    if (typeof value !== 'object' || value === null)
        return true;
    if (Array.isArray(value))
        return value.every(isInOrder);
    let last = '';
    for (const key in value) {
        if (key < last || !isInOrder(value[key]))
            return false;
        last = key;
    }
    return true;
}
/** `JSON.stringify` writes keys in the order of a list, and is three times as quick for the nodes of a large graph. */
function listJson(items) {
    const isLong = items.length >= LONG_LIST;
    if (isLong && isInOrder(items))
        return JSON.stringify(items);
    const keys = isLong ? addKeys(items, new Set()) : undefined;
    // Every object inherits `__proto__`.
    if (keys && keys.size <= MOST_KEYS && !keys.has('__proto__'))
        return JSON.stringify(items, [...keys].sort());
    return `[${items.map(canonicalJson).join(',')}]`;
}
/** In pieces, so that the text of a large graph is never held whole. */
function writeJson(value, write) {
    if (typeof value !== 'object' || value === null)
        return write(JSON.stringify(value) ?? 'null');
    if (Array.isArray(value)) {
        write('[');
        for (let at = 0; at < value.length; at += LONG_LIST)
            write(`${at > 0 ? ',' : ''}${listJson(value.slice(at, at + LONG_LIST)).slice(1, -1)}`);
        return write(']');
    }
    const fields = value;
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    write('{');
    keys.sort().forEach((key, index) => {
        write(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
        writeJson(fields[key], write);
    });
    write('}');
}
/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
function canonicalJson(value) {
    let text = '';
    writeJson(value, (piece) => (text += piece));
    return text;
}
function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
function identityOf(value) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let held = '';
    writeJson(value, (piece) => {
        if ((held += piece).length < HASHED_AT_ONCE)
            return;
        hash.update(held);
        held = '';
    });
    return hash.update(held).digest('hex');
}
/** A document with its identity, which covers all of its other fields. */
function sealed(body) {
    const content = { ...body, id: undefined };
    return { ...body, id: identityOf(content) };
}


/***/ }),

/***/ 32879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   og: () => (/* binding */ isRepositoryPath),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   uJ: () => (/* binding */ joinPath),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** With its dot; empty for `Makefile` and `.npmrc`. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}
function withoutExtension(path) {
    return path.slice(0, path.length - extensionOf(path).length);
}
function inFolder(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
/** Follows `relative` from `folder`. Undefined when it leaves the repository. */
function joinPath(folder, relative) {
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..') {
            if (path === '')
                return undefined;
            path = folderOf(path);
        }
        else if (segment !== '.')
            path = inFolder(path, segment);
    }
    return path;
}
function isWithin(folder, path) {
    return folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));
}
function relativePath(folder, path) {
    if (!isWithin(folder, path))
        return inFolder('..', relativePath(folderOf(folder), path));
    return folder === '' ? path : path.slice(folder.length + 1);
}
/** The folder and those above it, nearest first, ending with the root. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== ''; folders.push(current))
        current = folderOf(current);
    return folders;
}
function isRepositoryPath(path) {
    return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}


/***/ }),

/***/ 52434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   N5: () => (/* binding */ commandsFrom),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   Rf: () => (/* binding */ ENV_SETTERS),
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   kX: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33859);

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
/** `npx -c` runs a line with the package's commands on the PATH. */
function withoutNpxCall(command) {
    const [program, ...words] = command.words.filter((word) => word !== '--no-install');
    const [flag, line = ''] = words;
    if (program !== 'npx' || flag !== '-c' || words.length !== 2)
        return [command];
    return commandsOf(line).map(({ env, words: inner }) => ({ env: { ...command.env, ...env }, words: inner }));
}
/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
function commandsOf(line) {
    return commandsFrom((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWords */ .CH)(line));
}
function commandsFrom(split) {
    return split
        .map(commandOf)
        .flatMap(withoutNpxCall)
        .filter(({ words }) => words.length > 0);
}
/** The name by which a program is known, whatever path or extension it is called with. */
function programName(word) {
    return word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).replace(/\.(c?js|mjs|cmd|exe)$/, '');
}
/** Double quotes mean the same to sh and to cmd.exe. */
function shellLine(words) {
    return words
        .map((word) => /^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["$`]|\\(?![^"\\$`\n])/g, '\\$&')}"`)
        .join(' ');
}


/***/ }),

/***/ 33859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ shellWords),
/* harmony export */   dh: () => (/* binding */ shellTokens)
/* harmony export */ });
/* unused harmony export MAX_SHELL_DEPTH */
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
// Splits shell text into the words of its simple commands. It expands nothing: what a shell would compute is `ANY`.

/** Command substitutions, expansions and here-documents inside one another. */
const MAX_SHELL_DEPTH = 50;
const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /&&|\|\||[\n;&|()]/y;
const HERE_DOCUMENT = /\d?<<(?!<)-?[ \t]*/y;
const OUTPUT = /(?:\d?>[>&|]?|&>>?|\d?<&)[ \t]*/y;
/** The file that is read stays among the words, since the command depends on it. */
const INPUT = /\d?<+/y;
const WORD_END = /[\s;&|()<>]/;
const BARE = /[^\s;&|()<>'"`$\\]+/y;
/** To sh, a backslash before a letter does nothing, so whoever wrote one meant a path on Windows. */
const WINDOWS_PATH = /[\w.@=*/-]+\\\w[\w.@*/\\-]*(?<!\\)(?![^\s;&|)])/y;
const VARIABLE = /[A-Za-z_]\w*|[\d*@#?$!-]/y;
class Unclosed extends Error {
}
class Splitter {
    text;
    commands;
    depth;
    at = 0;
    constructor(text, commands, depth) {
        this.text = text;
        this.commands = commands;
        this.depth = depth;
    }
    /** Reads to the end, or past the bracket that closes a `$(`. A substitution comes before the command that holds it. */
    list(isSubstitution = false) {
        const delimiters = [];
        let words = [];
        let brackets = 0;
        if (isSubstitution)
            this.commands.push('(');
        while (this.at < this.text.length) {
            if (this.take(BLANK))
                continue;
            if (this.take(HERE_DOCUMENT))
                delimiters.push(this.word());
            else if (this.take(OUTPUT))
                this.word();
            else if (!this.take(INPUT)) {
                const separator = this.take(SEPARATOR);
                if (!separator) {
                    words.push(this.word());
                    continue;
                }
                if (words.length > 0)
                    this.commands.push(words);
                this.commands.push(separator);
                words = [];
                if (separator === '\n')
                    for (const delimiter of delimiters.splice(0))
                        this.hereDocument(delimiter);
                if (separator === '(')
                    brackets++;
                if (separator === ')' && --brackets < 0 && isSubstitution)
                    return;
            }
        }
        if (words.length > 0)
            this.commands.push(words);
    }
    take(pattern) {
        pattern.lastIndex = this.at;
        const taken = pattern.exec(this.text)?.[0] ?? '';
        this.at += taken.length;
        return taken;
    }
    /** The text up to `closer`, which is passed over. */
    until(closer) {
        const end = this.text.indexOf(closer, this.at);
        if (end < 0)
            throw new Unclosed();
        const taken = this.text.slice(this.at, end);
        this.at = end + 1;
        return taken;
    }
    nested(read) {
        if (++this.depth > MAX_SHELL_DEPTH)
            throw new RangeError('it nests too deeply');
        read();
        this.depth--;
        return _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
    }
    /** A shell may be what reads it, so its lines count as commands. */
    hereDocument(delimiter) {
        while (this.at < this.text.length) {
            const line = this.take(/[^\n]*\n?/y);
            if (line.trim() === delimiter)
                return;
            this.nested(() => split(line, this.commands, this.depth));
        }
    }
    word() {
        let word = this.take(WINDOWS_PATH).replaceAll('\\', '/');
        while (this.at < this.text.length && !WORD_END.test(this.text.charAt(this.at))) {
            if (this.take(/\$?'/y))
                word += this.until("'");
            else if (this.take(/"/y))
                word += this.quoted('"');
            else if (this.take(/\\\r?\n/y))
                continue;
            else
                word += this.take(BARE) || this.take(/\\[^]/y).slice(1) || this.special();
        }
        return word;
    }
    /** Inside double quotes, or the braces of `${…}`. */
    quoted(closer) {
        let text = '';
        while (this.text[this.at] !== closer) {
            if (this.at >= this.text.length)
                throw new Unclosed();
            if (!this.take(/\\\r?\n/y))
                text += this.take(/[^"}`$\\]+/y) || this.take(/\\["`$\\]/y).slice(1) || this.special();
        }
        this.at++;
        return text;
    }
    /** An expansion, or else one character that stands for itself. */
    special() {
        const sign = this.text.charAt(this.at++);
        if (sign === '`')
            return this.nested(() => split(this.until('`'), this.commands, this.depth));
        if (sign !== '$')
            return sign;
        if (this.take(/\(/y))
            return this.nested(() => this.list(true));
        if (this.take(/\{/y))
            return this.nested(() => this.quoted('}'));
        return this.take(VARIABLE) ? _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : sign;
    }
}
function split(text, commands, depth) {
    const known = commands.length;
    try {
        new Splitter(text, commands, depth).list();
    }
    catch (error) {
        if (!(error instanceof Unclosed))
            throw error;
        // It is one line of many, or is meant for cmd.exe. Its words still count.
        commands.length = known;
        new Splitter(text.replace(/['"`]|(?<=\$)\{/g, ' '), commands, depth).list();
    }
}
/** Text that nests too deeply is one command whose name is not known. */
function shellTokens(text) {
    const commands = [];
    try {
        split(text, commands, 0);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return [[_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4]];
    }
    return commands;
}
function shellWords(text) {
    return shellTokens(text).filter((token) => typeof token !== 'string');
}


/***/ })

};
;
export declare const DISPATCH_SCHEMA = "alibi.dispatch/1";
export declare const STAGES: readonly ['observe', 'shadow', 'trusted-bounded', 'trusted-policy'];
export type Stage = (typeof STAGES)[number];
export type Mode = 'full' | 'targeted';
export type MatrixValue = string | number | boolean;
/** What a workflow's text shows of the steps of Alibi's in a suite's own job. */
export interface Legs {
    /** How many results every run owes, where a step that each leg of its matrix goes through counts as one. */
    steps: number;
    /** They can run a part of the suite. */
    isDivided: boolean;
    /** The job's `if` goes by the plan. */
    isGuarded: boolean;
    /** They stand in a workflow that a matrix calls, whose values they cannot see. */
    hasTwins: boolean;
}
/** How a suite is run: by its command, by a job that the workflow already has, or by a step of such a job. */
export interface SuiteSetup {
    run?: string;
    /** The command for the whole suite, where `run` with no files would not find them. */
    full?: string;
    job?: string;
    /** The file name of the workflow that plans it. */
    workflow?: string;
    cwd?: string;
    env?: Record<string, string>;
    junit?: string[];
    'timeout-minutes'?: number;
    shards?: number;
    matrix?: Record<string, MatrixValue[]>;
    /** False turns tracing off. */
    footprints?: boolean;
    /** False keeps the runner's own order. */
    'failures-first'?: boolean;
    files?: string[];
    only?: string[];
    retries?: number;
    /** Not from the config. False where the job has no such step, and absent where the workflow was not read. */
    legs?: Legs | false;
    /** Not from the config. Its job must start whenever one of these suites runs, or always. */
    neededBy?: string[] | true;
    /** Not from the config. A suite of a job runs here by its command, which finds its tests by itself. */
    isOwnCommand?: boolean;
}
/** The package or component that a check belongs to. */
export interface Home {
    /** Its name, in an `each` suite. */
    package?: string;
    /** How long a chain of packages it needs. The lower run first, since builds depend on each other. */
    depth?: number;
    /** Its folder, in a suite that runs in each package's. */
    cwd?: string;
}
export interface DispatchedCheck extends Home {
    id: string;
    /** The test file, or the package's folder. */
    path?: string;
}
/** One matrix row: one command over one or more checks of a suite. */
export interface Job {
    id: string;
    name: string;
    suite: string;
    run: string;
    full?: string;
    /** Globs of the reports that the command writes, from its own folder. */
    junit?: string[];
    timeoutMinutes?: number;
    cwd?: string;
    env?: Record<string, string>;
    values: Record<string, MatrixValue>;
    checks: DispatchedCheck[];
    /** The job runs its whole suite and passes no file list, so the runner's own discovery applies. */
    whole: boolean;
    /** Present where tracing is off. */
    footprints?: false;
    /** How often a failure is tried again, and the checks for which a pass is then green. */
    retries?: {
        times: number;
        forgiven: string[];
    };
    /**
     * Present where the command is the user's own, and finds its tests by itself: the checks that its runner is told to
     * leave out. It may run only some of `checks`, as a shard does.
     */
    leaveOut?: DispatchedCheck[];
    /** Present where the command takes `{packages}` and the job is not whole: the suite's other checks. */
    others?: DispatchedCheck[];
    /** The command may run only some of the files that it is given, so those that it does not show are not run again. */
    isPartial?: boolean;
    /** Present where the command stands in for a `run:` step. */
    script?: Script;
}
export interface Script {
    /** The program and its arguments. `{0}` stands for the script's file. */
    shell: string[];
    /** What to run as it stands, in place of `run`, which has lost the braces of what only looks like a placeholder. */
    text?: string;
}
export type Command = Pick<Job, 'run' | 'full' | 'junit' | 'timeoutMinutes' | 'cwd' | 'env' | 'whole' | 'footprints' | 'retries'>;
/** A `job:` suite that must run. */
export interface WorkflowJob {
    suite: string;
    job: string;
    checks: DispatchedCheck[];
    /** The suite's own, which is the default of its step. */
    command?: Command;
    /** Present where each leg of the job owes a result. */
    legs?: Legs;
    /** Present where the job can run a part of the suite: the other checks. */
    leaveOut?: DispatchedCheck[];
}
export declare const RISKS: readonly ['low', 'normal', 'critical'];
export interface TouchedClass {
    id: string;
    risk: (typeof RISKS)[number];
}
export interface Dispatch {
    schema: typeof DISPATCH_SCHEMA;
    /** SHA-256 of the canonical JSON of the other fields. */
    id: string;
    planId: string;
    commit: string;
    stage: Stage;
    mode: Mode;
    /** Why this mode, in a sentence. */
    why: string;
    /** The classes of trust that the change touches. */
    classes: TouchedClass[];
    /** Selected checks that a merged change skipped. A failure of one is that change's miss. */
    escaped?: string[];
    /** The suites whose likeliest failures do not start first. */
    ownOrder?: string[];
    /** Those whose tests are declared not to depend on their order. */
    anyOrder?: string[];
    /** Present where the run has the last word on a commit. Tests that could affect each other then keep their order. */
    isFinal?: true;
    /** Every suite, and whether it runs, or its job must start for the sake of another. */
    suites: Record<string, boolean>;
    jobs: Job[];
    workflowJobs: WorkflowJob[];
}

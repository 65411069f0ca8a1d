import type { Mode, Stage } from '../dispatch/dispatch.js';
import type { Plan } from '../plan/plan.js';
export declare const OBSERVATION_SCHEMA = "alibi.observation/1";
export declare const OUTCOMES: readonly ['NO_SELECTION_MISS', 'SELECTION_MISS', 'INDETERMINATE_FULL_RUN_INCOMPLETE', 'ERROR'];
export type Outcome = (typeof OUTCOMES)[number];
/** Whether a failure counts, and on whose word. It is a claim, never an inference about causes. */
export interface Relevance {
    relevant: boolean;
    source: 'default' | 'retry' | 're-run' | 'base';
}
export interface Failure {
    job: string;
    /** One check, or those among which the failure lies. None for a test outside of the catalog. */
    checks: string[];
    /** Whether a targeted run would have run it. `mixed` when the failure could not be placed on either side. */
    planned: 'selected' | 'skipped' | 'mixed';
    relevance: Relevance;
    tests?: string[];
}
export interface JobSummary {
    id: string;
    name: string;
    /** Present for a leg of a suite's own job. */
    suite?: string;
    /** `tolerated`: a leg that did not pass, which the workflow allows. */
    status: 'passed' | 'failed' | 'interrupted' | 'missing' | 'tolerated';
}
/** What a classification needs to know of the run, beyond its documents. */
export interface RunContext {
    /** The attempt that made the plan. Results from before it are history, and stand in for nothing. */
    planAttempt: number;
    /** An earlier attempt's evidence is gone, and with it any failure that it saw. */
    lostAttempts: boolean;
    /** Checks that were failing on the base. */
    failingOnBase: string[];
    /** Evidence that could not be read. */
    unreadable: string[];
    /** The suites with legs whose job succeeded. */
    succeeded?: string[];
}
export interface Observation {
    schema: typeof OBSERVATION_SCHEMA;
    id: string;
    outcome: Outcome;
    planId: string;
    dispatchId: string;
    commit: string;
    identities: Plan['identities'];
    stage: Stage;
    mode: Mode;
    context: RunContext;
    /** Every check ran to its end. */
    complete: boolean;
    /** A complete full run, with no lost attempt, whose plan skipped something. */
    trial: boolean;
    predicted: {
        selected: string[];
        skipped: string[];
    };
    /** The skipped checks that a targeted run could really leave out; their time, when each has one. */
    spared: {
        checks: number;
        seconds?: number;
    };
    executed: string[];
    /** Dispatched, in a job that ended, and not shown to have run. */
    notRun: string[];
    /** Passed, but only when the runner retried them. */
    flaky: string[];
    uncatalogued: string[];
    failures: Failure[];
    jobs: JobSummary[];
    /** Why the outcome is ERROR. */
    problems: string[];
    /** Seconds by check id, summed over the jobs that ran it. */
    durations: Record<string, number>;
}
export declare function isMiss({ planned, relevance }: Failure): boolean;

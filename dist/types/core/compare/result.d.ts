export declare const RESULT_SCHEMA = "alibi.result/1";
export type Verdict = 'passed' | 'failed';
export interface CheckResult {
    id: string;
    /**
     * `skipped`: the runner loaded it, and skipped all of its tests or found none. `not-run`: a report was expected to show it, and
     * did not. `unknown`: it is one of a group that failed.
     */
    status: Verdict | 'skipped' | 'not-run' | 'unknown';
    /** The runner itself retried it, and it passed. */
    flaky?: boolean;
    /** What came of running it again after it failed. A pass counts only among the same checks as the first time. */
    retry?: Verdict;
    seconds?: number;
    tests?: number;
    failures?: number;
    /** A few names. */
    failedTests?: string[];
}
/** A failure that could be placed no closer than among these checks. With none, it lies outside of the catalog. */
export interface GroupFailure {
    checks: string[];
    retry?: Verdict;
}
export interface Binding {
    planId: string;
    dispatchId: string;
    commit: string;
    job: string;
    attempt: number;
}
export interface JobResult extends Binding {
    schema: typeof RESULT_SCHEMA;
    id: string;
    /** `complete` says that the work ran, not that it passed. One left `running` was interrupted. */
    state: 'running' | 'complete' | 'incomplete';
    interruption?: 'signal' | 'timeout' | 'could-not-start' | 'no-checks' | 'cancelled' | 'skipped';
    /** By the exit status and the report, and only when complete. */
    verdict?: Verdict;
    /** Who saw it run: Alibi itself, the user's own steps, or the workflow's `needs`. */
    source: 'run' | 'record' | 'needs';
    seconds?: number;
    checks: CheckResult[];
    groups: GroupFailure[];
    /** Test files that the runner found and the catalog lacks. */
    uncatalogued?: string[];
    /** Checks that count as skipped, since the runner has no test for them even by name. */
    empty?: string[];
    /** What was wrong with its report. */
    reportProblem?: string;
    /** Tracked files that differed from the commit. */
    dirtyBefore?: string[];
    dirtyAfter?: string[];
}
/** Whether a job passed, and every check that it was given ran. */
export declare function isPass({ verdict, checks }: Pick<JobResult, 'verdict' | 'checks'>): boolean;

import { type Plan } from '../plan/plan.js';
import { type Dispatch, type Home, type Mode, type Stage, type SuiteSetup, type TouchedClass } from './dispatch.js';
export interface DispatchRequest {
    plan: Plan;
    suites: Record<string, SuiteSetup>;
    stage: Stage;
    /** A plan that is not sufficient is dispatched in full whatever this says. */
    mode: Mode;
    why: string;
    classes?: TouchedClass[];
    escaped?: string[];
    isFinal?: boolean;
    /** The suites that skip nothing, whatever the mode. */
    untried?: string[];
    /** The checks for which a pass on retry is green. */
    forgiven?: string[];
    /** By check id. */
    homes?: ReadonlyMap<string, Home>;
    /** Recorded seconds, by check id. */
    durations?: ReadonlyMap<string, number>;
}
/** Packs the checks that must run into jobs: select first, then shard. Pure, like the planner. */
export declare function createDispatch(request: DispatchRequest): Dispatch;
/** A full dispatch with no shards, which each job can make again from its own checkout. */
export declare function createUnshardedDispatch(request: Omit<DispatchRequest, 'mode'>): Dispatch;

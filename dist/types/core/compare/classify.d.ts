import type { Dispatch } from '../dispatch/dispatch.js';
import type { Plan } from '../plan/plan.js';
import { type Observation, type RunContext } from './observation.js';
import type { JobResult } from './result.js';
export declare const FIRST_ATTEMPT: RunContext;
/** Compares what ran with what was planned. Pure, and the same for results in any order. */
export declare function classify(plan: Plan, dispatch: Dispatch, results: readonly JobResult[], context?: RunContext): Observation;

import type { PlanOptions } from './app/plan/options.js';
import type { Untested } from './core/passes/untested.js';
import type { PlannerInput } from './core/plan/input.js';
import type { Plan } from './core/plan/plan.js';
export type { PlanOptions } from './app/plan/options.js';
export type { Config, Suite } from './config/config.js';
export { parseConfig } from './config/parse.js';
export { canonicalJson, identityOf } from './util/canonical.js';
export type * from './core/dispatch/dispatch.js';
export { createDispatch, type DispatchRequest } from './core/dispatch/dispatcher.js';
export { ConfigError, InvalidInputError, UserError } from './util/errors.js';
export type { Untested } from './core/passes/untested.js';
export type * from './core/plan/input.js';
export { CHECK_TYPES, INPUT_SCHEMA } from './core/plan/input.js';
export type * from './core/plan/plan.js';
export { PLAN_SCHEMA } from './core/plan/plan.js';
export { classify } from './core/compare/classify.js';
export type * from './core/compare/observation.js';
export type * from './core/compare/result.js';
/** Validates an input and plans it. Pure. Throws an `InvalidInputError` that names the place of an error. */
export declare function plan(input: PlannerInput): Plan;
/** Gathers the evidence for a change in a git checkout, and plans it. */
export declare function planRepository(options?: PlanOptions): Promise<{
    plan: Plan;
    input: PlannerInput;
    untested: Untested[];
}>;

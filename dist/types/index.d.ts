import type { PlanOptions } from './app/shared/options.js';
import type { PlannerInput } from './core/plan/input.js';
import type { Plan } from './core/plan/plan.js';
export type { PlanOptions } from './app/shared/options.js';
export type { Config, Suite } from './config/config.js';
export { parseConfig } from './config/parse.js';
export { canonicalJson, identityOf } from './core/canonical.js';
export type * from './core/dispatch/dispatch.js';
export { createDispatch, type DispatchRequest } from './core/dispatch/dispatcher.js';
export { ConfigError, InvalidInputError, UserError } from './core/errors.js';
export type * from './core/plan/input.js';
export { CHECK_TYPES, INPUT_SCHEMA } from './core/plan/input.js';
export type * from './core/plan/plan.js';
export { PLAN_SCHEMA } from './core/plan/plan.js';
export { classify } from './core/shadow/classify.js';
export type * from './core/shadow/observation.js';
export type * from './core/shadow/result.js';
/** Validates an input and plans it. Pure. Throws an `InvalidInputError` that names the place of a fault. */
export declare function plan(input: PlannerInput): Plan;
/** Gathers the evidence for a change in a git checkout, and plans it. */
export declare function planRepository(options?: PlanOptions): Promise<{
    plan: Plan;
    input: PlannerInput;
}>;

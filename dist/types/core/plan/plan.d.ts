import { type Boundary, type Change, type CheckType, type Completeness, type Gap, type HeldPass, type SeenUse } from './input.js';
export declare const PLAN_SCHEMA = "alibi.plan/1";
/** The fifth state, INVALID_INPUT, has no plan: it is an `InvalidInputError`. */
export type PlanState = 'SUFFICIENT_TARGETED' | 'SUFFICIENT_BROADENED' | 'FULL_VERIFICATION_REQUIRED' | 'INSUFFICIENT_EVIDENCE';
export type SelectionCode = 'changed' | 'reached' | 'failing' | 'open-boundary' | 'incomplete' | 'required' | 'full-run';
export type SkipCode = 'no-change' | 'not-reached' | 'same-code' | 'assumption' | 'declared-boundary' | HeldPass['code'];
export interface Reason<Code extends string = SelectionCode | SkipCode> {
    code: Code;
    detail: string;
}
/** One link from a changed file toward a check: `node` depends on the step before it, at `line`. */
export interface ChainStep {
    node: string;
    label?: string;
    kind?: string;
    line?: number;
    /** In the middle of a very long chain, one step stands for this many. */
    omitted?: number;
}
export interface PlannedCheck {
    id: string;
    suite: string;
    type: CheckType;
    path?: string;
    completeness: Completeness;
    /** Ids in the plan's `boundaries`. */
    boundaries?: string[];
}
export interface SelectedCheck extends PlannedCheck {
    reasons: Reason<SelectionCode>[];
    /** A shortest chain, starting at a changed file. Absent when the change does not reach the check. */
    chain?: ChainStep[];
    /** How its footprint shows that it uses the change. */
    seen?: Omit<SeenUse, 'check'>;
}
export interface SkippedCheck extends PlannedCheck {
    reasons: Reason<SkipCode>[];
    /** Ids of the providers whose evidence the skip rests on. */
    providers: string[];
    /** For a skip that rests on a pass: the commit that passed, unless the tree had other edits. */
    passedAt?: string;
}
/** A cause for running everything. `insufficient` when even that will not verify the change. */
export interface Widening extends Gap {
    effect: 'full' | 'insufficient';
}
export interface AffectedComponent {
    id: string;
    /** False when only something that it depends on changed. */
    changed: boolean;
}
export interface MatchedRule {
    id: string;
    detail: string;
    require?: string[];
    full?: boolean;
    invalidate?: boolean;
}
/** Each selected check that the change does not reach is counted as added once, under its first reason. */
export interface Counts {
    available: number;
    selected: number;
    skipped: number;
    addedAsFailing: number;
    addedForSafety: number;
    addedByPolicy: number;
    addedByWidening: number;
}
export interface Plan {
    schema: typeof PLAN_SCHEMA;
    /** SHA-256 of the canonical JSON of the other fields. */
    id: string;
    state: PlanState;
    plannerVersion: string;
    identities: {
        change: string;
        input: string;
        catalog: string;
        policy: string;
        providers: string;
    };
    change: Change;
    providers: {
        id: string;
        version: string;
    }[];
    catalogComplete: boolean;
    components: AffectedComponent[];
    rules: MatchedRule[];
    widenings: Widening[];
    counts: Partial<Record<CheckType, Counts>>;
    selected: SelectedCheck[];
    skipped: SkippedCheck[];
    boundaries: Boundary[];
}
/** Undefined for a skip that rests on no pass. */
export declare function passCodeOf({ reasons }: SkippedCheck): HeldPass['code'] | undefined;
export declare function isSufficient(state: PlanState): boolean;

import { identityOf, sealed } from '../../util/canonical.js';
import { ensure } from '../../util/collections.js';
import { componentImpacts } from './components.js';
import { checkConsistency } from './consistency.js';
import { countByType } from './counts.js';
import { ReverseGraph, type Reach } from '../graph/reverse.js';
import { changedCode, type Phase, type PlannerInput } from './input.js';
import { normalize } from './normalize.js';
import {
  PLAN_SCHEMA,
  type Plan,
  type PlanState,
  type SelectedCheck,
  type SkippedCheck,
  type Widening,
} from './plan.js';
import { isExcused, passReasons, selectionReasons, skipReasons, type CheckState } from './reasons.js';
import { matchRules } from './rules.js';
import { findWidenings, yieldToPasses } from './widenings.js';

/** Raise it when the same input could get another selection. */
export const PLANNER_VERSION = '2';

function stateOf(widenings: readonly Widening[], selected: readonly SelectedCheck[]): PlanState {
  if (widenings.some(({ effect }) => effect === 'insufficient')) return 'INSUFFICIENT_EVIDENCE';
  if (widenings.length > 0) return 'FULL_VERIFICATION_REQUIRED';
  return selected.some(({ reasons }) => reasons[0]?.code === 'required' || reasons[0]?.code === 'full-run')
    ? 'SUFFICIENT_BROADENED'
    : 'SUFFICIENT_TARGETED';
}

function checkStatesOf(input: PlannerInput, graph: ReverseGraph, reachIn: (phase?: Phase) => Reach): CheckState[] {
  const assessments = new Map(input.assessments.map((assessment) => [assessment.check, assessment]));
  const boundaries = new Map(input.graph.boundaries.map((boundary) => [boundary.id, boundary]));
  const failing = new Set(input.failing);
  const passes = new Map(input.passes?.held.map((pass) => [pass.check, pass]));
  const touches = new Map(input.passes?.touched.map((touch) => [touch.check, touch]));
  const edited = new Map(input.change.paths.filter(({ edit }) => edit).map((changed) => [changed.path, changed]));
  const codeReaches = new Map<Phase | undefined, Reach>();
  const codeReachIn = (phase?: Phase): Reach =>
    ensure(codeReaches, phase, () => graph.reach(changedCode(input.change), phase));
  return input.catalog.checks.map((check) => {
    const chain = graph.chainTo(check, reachIn(check.phase));
    // The nearest changed file settles it, unless its code is the same.
    const sameCode = check.onlyRuns ? edited.get(chain?.[0]?.node ?? '') : undefined;
    const assessment = assessments.get(check.id) ?? { check: check.id, status: 'UNKNOWN', providers: [] };
    return {
      check,
      assessment,
      boundaries: (assessment.boundaries ?? []).flatMap((id) => boundaries.get(id) ?? []),
      chain: sameCode ? graph.chainTo(check, codeReachIn(check.phase)) : chain,
      sameCode,
      failing: failing.has(check.id),
      pass: passes.get(check.id),
      touch: touches.get(check.id),
    };
  });
}

/** A plan without the digests that bind it to its input. */
export type Decision = Omit<Plan, 'id' | 'identities'>;

/**
 * For those who only count: the order of its lists, and so the choice among equal chains, follows the input's.
 * Whoever plans many changes on one graph passes it in.
 */
export function decide(input: PlannerInput, graph = new ReverseGraph(input.graph.nodes)): Decision {
  const { change, catalog, policy, providers } = input;

  const reaches = new Map<Phase | undefined, Reach>();
  const reachIn = (phase?: Phase): Reach =>
    ensure(reaches, phase, () =>
      graph.reach(
        change.paths.map(({ path }) => path),
        phase,
      ),
    );
  const impacts = componentImpacts(input, graph, reachIn());
  const rules = matchRules(
    policy.rules,
    change.paths,
    impacts.map(({ component }) => component),
  );
  const causes = findWidenings(input, graph, impacts, rules);
  const passesCount = yieldToPasses(input, causes, rules);

  const selected: SelectedCheck[] = [];
  const skipped: SkippedCheck[] = [];
  for (const state of checkStatesOf(input, graph, reachIn)) {
    const {
      check: { id, suite, type, path },
      assessment,
      pass,
      touch,
      chain = touch && [{ node: touch.path, line: touch.line }],
    } = state;
    const { status: completeness, boundaries, providers: evidence } = assessment;
    const reasons = selectionReasons(state, rules, causes);
    if (reasons.length === 0) {
      const grounds = skipReasons(state, change.paths.length);
      skipped.push({ id, suite, type, path, completeness, boundaries, reasons: grounds, providers: evidence });
    } else if (pass && passesCount && isExcused(state, reasons)) {
      const [grounds, passedAt] = [passReasons(state, pass), pass.isEdited ? undefined : pass.commit];
      skipped.push({
        id,
        suite,
        type,
        path,
        completeness,
        boundaries,
        reasons: grounds,
        providers: evidence,
        passedAt,
      });
    } else {
      const seen = touch && { path: touch.path, line: touch.line, detail: touch.detail };
      selected.push({ id, suite, type, path, completeness, boundaries, reasons, chain, seen });
    }
  }
  // Where passes excuse some checks, the causes have selected all others, and that is enough.
  const widenings = skipped.length > 0 ? [] : causes;

  const cited = new Set(input.assessments.flatMap(({ boundaries }) => boundaries ?? []));
  return {
    schema: PLAN_SCHEMA,
    state: stateOf(widenings, selected),
    plannerVersion: PLANNER_VERSION,
    change,
    providers,
    catalogComplete: catalog.complete,
    components: impacts.map(({ component, changed }) => ({ id: component.id, changed: changed.length > 0 })),
    rules,
    widenings,
    counts: countByType(selected, skipped),
    selected,
    skipped,
    boundaries: input.graph.boundaries.filter(({ id }) => cited.has(id)),
  };
}

function identitiesOf(input: PlannerInput): Plan['identities'] {
  return {
    change: identityOf(input.change),
    input: identityOf(input),
    catalog: identityOf(input.catalog),
    policy: identityOf(input.policy),
    providers: identityOf(input.providers),
  };
}

/** Decides which checks a change needs. Pure: equal input, in any order, gives equal bytes. */
export function createPlan(givenInput: PlannerInput): Plan {
  checkConsistency(givenInput);
  const input = normalize(givenInput);
  const { schema, state, plannerVersion, ...decision } = decide(input);
  return sealed({ schema, state, plannerVersion, identities: identitiesOf(input), ...decision });
}

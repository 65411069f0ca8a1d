// A plan without passes selects what a pass wrongly excused, whatever the config. That must not count as a repair.
import { withFootprints } from '../../config/config.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import type { MissData } from '../../core/ledger/event.js';
import type { Check, HeldPass, PlannerInput } from '../../core/plan/input.js';
import type { Plan } from '../../core/plan/plan.js';
import { createPlan } from '../../core/plan/planner.js';
import type { Planned } from '../plan/subject.js';

/** Tells the checks that the change reaches by a suite's `inputs` or an entry under `boundaries`, which no footprint narrows. */
function declaredTest({ change, graph }: PlannerInput): (check: Check) => boolean {
  const reverse = new ReverseGraph(graph.nodes);
  const reach = reverse.reach(change.paths.map(({ path }) => path));
  const declaring = graph.nodes.filter(({ uses }) =>
    uses.some(({ kind, to }) => kind === 'is declared to reach' && reach.has(to)),
  );
  const fromDeclaring = reverse.reach(declaring.map(({ id }) => id));
  return (check) =>
    check.uses.some(({ kind, to }) => kind === 'declares' && reach.has(to)) ||
    reverse.chainTo(check, fromDeclaring) !== undefined;
}

/**
 * The plan as it is if the missed checks' passes hold again wherever they may. `isSincePass` says that its change is the
 * one from the commit that passed, so that it shows by itself whether a pass without a footprint holds.
 */
export function withPassesAssumed(
  { plan, input, config, suites }: Planned,
  { skippedAs: code, checks, commit }: MissData,
  isSincePass: boolean,
): Plan {
  if (code === undefined || (code === 'passed-before' && isSincePass)) return plan;
  const isDeclared = declaredTest(input);
  const mayHold = (check: Check): boolean => {
    const suite = suites[check.suite];
    const isTraced = suite !== undefined && withFootprints(config, suite).footprints !== false;
    return code === 'passed-before' || (isTraced && !isDeclared(check));
  };
  const held = input.catalog.checks
    .filter((check) => checks.includes(check.id) && mayHold(check))
    .map(({ id }): HeldPass => ({ check: id, code, commit, footprint: { functions: 0, files: 0 } }));
  return createPlan({ ...input, passes: { held, touched: [] } });
}

// Plans that are not full and still select most checks, and the places that make them so.
import { compareText, groupBy, sumOf } from '../../util/collections.js';
import { causeKey, largeSelection, selectionCauses, type Cause, type CauseGroup } from '../../core/plan/causes.js';
import type { Edge, PlannerInput } from '../../core/plan/input.js';
import type { Reason } from '../../core/plan/plan.js';
import { decide, type Decision } from '../../core/plan/planner.js';

/** Each costs one more plan. */
const MOST_PER_PLAN = 3;
/** A cause must bring in this share of a plan's checks. */
const LEAST_SHARE = 0.1;

export interface LargeCause extends Cause {
  /** The checks whose shortest chain passes the place. */
  checks: number;
  /** Those of them that nothing else selects. */
  alone: number;
  /** The largest cause that selects the others too. */
  next?: Cause;
}

export interface LargeCauseTotal extends LargeCause {
  commits: number;
}

/** A chain is only the shortest of several, so it takes a plan without the place to tell what it adds. */
function withoutCause(input: PlannerInput, group: CauseGroup): Pick<LargeCause, 'alone' | 'next'> {
  const { kind, place, checks } = group;
  if (['direct', 'settings', 'data', 'changed'].includes(kind)) return { alone: checks.length };
  if (!place || kind === 'open-boundary') {
    const isOwn = ({ code, detail }: Reason): boolean => code === kind && detail.startsWith(place?.node ?? '');
    return { alone: checks.filter(({ reasons }) => reasons.every(isOwn)).length };
  }
  // An entry under `boundaries` leaves the file's imports as they are.
  const stays = (edge: Edge): boolean => (kind === 'assumed' || kind === 'declared') && edge.kind !== place.kind;
  const nodes = input.graph.nodes.map((node) =>
    node.id === place.node ? { ...node, paths: undefined, uses: node.uses.filter(stays) } : node,
  );
  const plan = decide({ ...input, graph: { ...input.graph, nodes } });
  const own = new Set(checks.map(({ id }) => id));
  const selected = plan.selected.filter(({ id, reasons }) => own.has(id) && reasons[0]?.code !== 'full-run');
  const [next] = selectionCauses({ ...plan, selected });
  return {
    alone: checks.length - selected.length,
    next: next && { kind: next.kind, place: next.place, detail: next.detail },
  };
}

/** Undefined unless the plan is large. */
export function largeCausesOf(input: PlannerInput, plan: Decision): LargeCause[] | undefined {
  const large = largeSelection(plan);
  return large?.causes
    .filter(({ checks }, index) => index === 0 || checks.length >= large.selected * LEAST_SHARE)
    .slice(0, MOST_PER_PLAN)
    .map((group) => ({ ...group, checks: group.checks.length, ...withoutCause(input, group) }));
}

function commonest(causes: readonly Cause[]): Cause | undefined {
  return [...groupBy(causes, causeKey).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** By the check runs that passed through each. Lines move, so a place is named as in the first plan that has it. */
export function rankLargeCauses(causes: readonly LargeCause[]): LargeCauseTotal[] {
  return [...groupBy(causes, causeKey).values()]
    .flatMap((alike) =>
      alike
        .slice(0, 1)
        .map((first) => ({
          ...first,
          commits: alike.length,
          checks: sumOf(alike, ({ checks }) => checks),
          alone: sumOf(alike, ({ alone }) => alone),
          next: commonest(alike.flatMap(({ next }) => next ?? [])),
        })),
    )
    .sort((a, b) => b.checks - a.checks || compareText(causeKey(a), causeKey(b)));
}

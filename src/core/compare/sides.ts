// On which side of a plan each dispatched check lies.
import type { Dispatch } from '../dispatch/dispatch.js';
import type { Plan, SelectedCheck } from '../plan/plan.js';
import { expectedJobsOf } from './bindings.js';

export interface Sides {
  /** The checks that a targeted run would run. */
  targeted: ReadonlySet<string>;
  /** Those of them that a worse plan would have skipped. A failure of one puts the plan to the test. */
  missable: ReadonlySet<string>;
}

/** The selected checks that no merged change skipped, and those that cannot be parted from them. */
export function wouldRun(plan: Plan, dispatch: Dispatch): Set<string> {
  const selected = new Set(plan.selected.map(({ id }) => id));
  for (const id of dispatch.escaped ?? []) selected.delete(id);
  const inseparable = expectedJobsOf(dispatch).filter(
    ({ divisible, checks }) => !divisible && checks.some(({ id }) => selected.has(id)),
  );
  return new Set([...selected, ...inseparable.flatMap(({ checks }) => checks.map(({ id }) => id))]);
}

/** It runs whatever the graph says: it was edited, is failing, is required, or its dependencies are not known. */
const isCertain = ({ reasons }: SelectedCheck): boolean => reasons.some(({ code }) => code !== 'reached');

export function sidesOf(plan: Plan, dispatch: Dispatch): Sides {
  const targeted = wouldRun(plan, dispatch);
  if (dispatch.mode !== 'full' || plan.skipped.every(({ id }) => targeted.has(id)))
    return { targeted, missable: new Set() };
  const certain = new Set(plan.selected.filter(isCertain).map(({ id }) => id));
  const missable = expectedJobsOf(dispatch).flatMap(({ divisible, checks }) => {
    const ids = checks.map(({ id }) => id).filter((id) => targeted.has(id));
    const uncertain = ids.filter((id) => !certain.has(id));
    return divisible || uncertain.length === ids.length ? uncertain : [];
  });
  return { targeted, missable: new Set(missable) };
}

// What a fault's run shows.
import type { Fault } from './faults.js';
import { sortedUnique } from '../../util/collections.js';
import type { Plan } from '../../core/plan/plan.js';
import { isMiss, type Failure, type Observation } from '../../core/compare/observation.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { FaultResult } from './render.js';
import { repairFor } from '../../render/repair.js';
import type { Trial } from './trial.js';

function verdictOf(plan: Plan, { trial }: Observation, failures: readonly Failure[]): FaultResult['verdict'] {
  if (failures.some(isMiss)) return 'missed';
  if (!trial) return 'incomplete';
  // A linter or a compiler may object to the fault's text, which shows nothing of what the tests load.
  const tests = new Set([...plan.selected, ...plan.skipped].filter(runsTests).map(({ id }) => id));
  const brokeTest = failures.some(({ checks }) => checks.length === 0 || checks.some((id) => tests.has(id)));
  return brokeTest ? 'caught' : 'harmless';
}

export function resultOf(fault: Fault, { planned: { plan } }: Trial, observation: Observation): FaultResult {
  const { id, path, kind, line } = fault;
  const failures = observation.failures.filter(({ relevance }) => relevance.relevant);
  const missed = sortedUnique(failures.filter(isMiss).flatMap(({ checks }) => checks));
  const repairs = sortedUnique(missed.map((check) => repairFor(plan, check)));
  return {
    id,
    path,
    kind,
    line,
    verdict: verdictOf(plan, observation, failures),
    failed: sortedUnique(failures.flatMap(({ checks }) => checks)),
    missed,
    repairs,
  };
}

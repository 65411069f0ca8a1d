// What a fault's run shows.
import type { Fault } from '../../../calibrate/faults/index.js';
import { sortedUnique } from '../../../core/collections.js';
import { matcher, type PathTest } from '../../../core/glob.js';
import type { Plan } from '../../../core/plan/plan.js';
import { isMiss, type Failure, type Observation } from '../../../core/shadow/observation.js';
import { classesOf } from '../../../core/trust/classes.js';
import { runsTests } from '../../../evidence/catalog/catalog.js';
import type { Tree } from '../../../git/tree.js';
import type { FaultResult } from '../../../render/calibration.js';
import { repairFor } from '../../../render/repair.js';
import type { CalibrationRequest } from './request.js';
import type { Trial } from './trial.js';

/** Inert files that break nothing are evidence for a class of prose, and not for the code that they lie beside. */
export function proseTest({ config }: CalibrationRequest, tree: Tree, { planned }: Trial): PathTest {
  const isInert = matcher(planned.input.policy.inert);
  const code = classesOf(config.trust).filter(({ holds }) => {
    const files = tree.paths.filter(holds);
    return files.filter(isInert).length * 2 <= files.length;
  });
  return (path) => isInert(path) && !code.some(({ holds }) => holds(path));
}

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

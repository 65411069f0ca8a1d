import type { GateError } from '../../core/compare/gate.js';
import { isMiss } from '../../core/compare/observation.js';
import type { Untested } from '../../core/passes/untested.js';
import { plainText } from '../escape.js';
import { describeFailure, openFailures, runHeadline, runVerdict, unexplained } from '../results.js';
import type { Palette } from './options.js';
import { untestedLines } from './plan.js';
import type { RunEvidence } from '../../core/ledger/finished-run.js';

export function renderRun(
  { plan, observation, snapshot, untested }: RunEvidence & { untested?: readonly Untested[] },
  errors: readonly GateError[],
  colors: Palette,
): string {
  const lines = [
    colors.bold(`Alibi: ${runHeadline(plan, observation, errors.length === 0)}`),
    runVerdict(observation, snapshot.savedSeconds),
    ...openFailures(observation).map(
      (failure) => `  ${(isMiss(failure) ? colors.red : colors.yellow)('✖')} ${plainText(describeFailure(failure))}`,
    ),
    ...unexplained(errors, observation).map((error) => `  ${colors.yellow('✖')} ${plainText(error)}`),
    colors.dim(observation.outcome),
    ...untestedLines(untested, { colors }),
  ];
  return `${lines.join('\n')}\n`;
}

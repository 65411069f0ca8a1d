import type { GateError } from '../../core/compare/gate.js';
import { isMiss } from '../../core/compare/observation.js';
import type { Untested } from '../../core/passes/untested.js';
import { plainText } from '../escape.js';
import { describeFailure, openFailures, runHeadline, shownOutcome, unexplained } from '../results.js';
import { savingOf } from '../saving.js';
import type { Palette } from './options.js';
import { untestedLines } from './plan.js';
import type { RunEvidence } from '../../core/ledger/finished-run.js';

export function renderRun(
  run: RunEvidence & { untested?: readonly Untested[] },
  errors: readonly GateError[],
  colors: Palette,
): string {
  const { plan, observation, untested } = run;
  const { claim, basis } = savingOf(run);
  const lines = [
    colors.bold(`Alibi: ${runHeadline(plan, observation, errors)}`),
    ...openFailures(observation).map(
      (failure) => `  ${(isMiss(failure) ? colors.red : colors.yellow)('✖')} ${plainText(describeFailure(failure))}`,
    ),
    ...unexplained(errors, run).map((error) => `  ${colors.yellow('✖')} ${plainText(error)}`),
    [claim, basis].filter(Boolean).join(' '),
    colors.dim(shownOutcome(observation)),
    ...untestedLines(untested, { colors }),
  ];
  return `${lines.join('\n')}\n`;
}

import type { Plan } from '../../core/plan/plan.js';
import { isMiss, type Observation } from '../../core/compare/observation.js';
import type { Standing } from '../../core/trust/standing.js';
import { plainText } from '../escape.js';
import { describeFailure, openFailures, runHeadline, runVerdict, unexplained } from '../results.js';
import type { Palette } from './options.js';

export function renderRun(
  { plan, observation, standing }: { plan: Plan; observation: Observation; standing: Standing },
  faults: readonly string[],
  colors: Palette,
): string {
  const lines = [
    colors.bold(`Alibi: ${runHeadline(plan, observation, faults.length === 0)}`),
    runVerdict(observation, standing.savedSeconds),
    ...openFailures(observation).map(
      (failure) => `  ${(isMiss(failure) ? colors.red : colors.yellow)('✖')} ${plainText(describeFailure(failure))}`,
    ),
    ...unexplained(faults, observation).map((fault) => `  ${colors.yellow('✖')} ${plainText(fault)}`),
    colors.dim(observation.outcome),
  ];
  return `${lines.join('\n')}\n`;
}

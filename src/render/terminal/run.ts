import type { Plan } from '../../core/plan/plan.js';
import { isMiss, type Observation } from '../../core/shadow/observation.js';
import type { Standing } from '../../core/trust/standing.js';
import { plainText } from '../escape.js';
import { describeFailure, openFailures, runHeadline, runVerdict } from '../results.js';
import type { Palette } from './options.js';

export function renderRun(
  { plan, observation, standing }: { plan: Plan; observation: Observation; standing: Standing },
  passed: boolean,
  colors: Palette,
): string {
  const lines = [
    colors.bold(`Alibi: ${runHeadline(plan, observation, passed)}`),
    runVerdict(observation, standing.savedSeconds),
    ...openFailures(observation).map(
      (failure) => `  ${(isMiss(failure) ? colors.red : colors.yellow)('✖')} ${plainText(describeFailure(failure))}`,
    ),
    colors.dim(observation.outcome),
  ];
  return `${lines.join('\n')}\n`;
}

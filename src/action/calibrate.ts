import * as core from '@actions/core';
import { calibrateRun } from '../app/calibrate/workflow.js';
import { parseCalibration } from '../app/calibrate/options.js';
import { plural } from '../util/words.js';
import { renderCalibration, renderCalibrationSummary, renderResult } from '../app/calibrate/render.js';
import { forgetToken, withoutRunnerToken } from './context.js';
import { colors, fail, info, writeSummary } from './log.js';
import { workflowRun } from './workflow-run.js';

export async function calibrateCommand(): Promise<void> {
  const input = (key: string): string | undefined => core.getInput(key) || undefined;
  const written = Object.fromEntries(
    ['class', 'suite', 'build', 'faults', 'seed', 'shard'].map((key) => [key, input(key)]),
  );
  const settings = parseCalibration(
    { ...written, budgetMinutes: input('budget-minutes') },
    (key) => `The input \`${key}\``,
  );
  const run = workflowRun();
  forgetToken();
  const calibration = await calibrateRun(run, withoutRunnerToken, {
    ...settings,
    stdout: 1,
    announce: info,
    onResult: (result) => info(renderResult(result, colors)),
  });
  info(renderCalibration(calibration, colors));
  writeSummary(renderCalibrationSummary(calibration));
  const misses = calibration.results.filter(({ verdict }) => verdict === 'missed').length;
  if (misses > 0)
    fail(`The plans missed ${plural(misses, 'fault')}. The job summary has the config that repairs that.`);
}

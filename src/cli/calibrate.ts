import { parseCalibration, type WrittenCalibration } from '../app/calibrate/options.js';
import { renderCalibration, renderResult } from '../app/calibrate/render.js';
import { plainText } from '../render/escape.js';
import { renderClasses } from '../render/terminal/status.js';
import { CONFIG_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

export const calibrate: Command<WrittenCalibration & { dryRun?: boolean }> = {
  name: 'calibrate',
  summary: 'Earn trust by undoing past commits in a copy of the checkout.',
  flags: {
    '--dry-run': 'Only estimate the cost, and say whether the history is long enough.',
    '--class <NAME>': 'Change only the files of this class. Default: of every class that may skip.',
    '--suite <NAMES>': 'Run only these suites, separated by commas. The others earn nothing.',
    '--build <COMMAND>': 'Run this after each fault is put in, where the tests load a build.',
    '--faults <N>': 'Try at most this many. Default: as many as the classes need.',
    '--budget-minutes <N>': 'Start no fault that would end later than this.',
    '--seed <TEXT>': 'Decides the order of the made-up faults. Default: 1.',
    '--shard <I/N>': 'Try only the Ith of N shares of the faults.',
    '--json': 'Print the results as JSON.',
    ...CONFIG_FLAG,
    ...STATE_FLAG,
  },
  examples: [
    ['alibi calibrate --dry-run', 'See what it would cost'],
    ['alibi calibrate --class app', 'Gather the trials that a class needs'],
  ],

  async run(options) {
    const settings = parseCalibration(options, (key) => `--${key}`);
    const { calibrateHere, forecastCalibration } = await import('./use-cases.js');
    if (options.dryRun) {
      const forecast = await forecastCalibration(options, settings);
      if (options.json) printJson(forecast);
      else process.stdout.write(forecast.lines.map((line) => `${plainText(line)}\n`).join(''));
      return 0;
    }
    const { classes, ...calibration } = await calibrateHere(options, {
      ...settings,
      stdout: 2,
      announce: note,
      onResult: (result) => process.stderr.write(`${renderResult(result, paletteFor(process.stderr))}\n`),
    });
    const colors = paletteFor(process.stdout);
    if (options.json) printJson(calibration);
    else process.stdout.write(`\n${renderCalibration(calibration, colors)}\n${renderClasses(classes, colors)}`);
    return calibration.ending === 'interrupted' || calibration.results.some(({ verdict }) => verdict === 'missed')
      ? 1
      : 0;
  },
};

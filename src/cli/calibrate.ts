import { parseCalibration, type WrittenCalibration } from '../app/calibrate/options.js';
import { renderCalibration, renderResult } from '../app/calibrate/render.js';
import { renderClasses } from '../render/terminal/status.js';
import { CONFIG_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

export const calibrate: Command<WrittenCalibration> = {
  name: 'calibrate',
  summary: 'Inject faults into a copy of the checkout, and see whether the plans catch them.',
  flags: {
    '--class <NAME>': 'Break only the files of this class. Default: of every class that may skip.',
    '--faults <N>': 'How many faults to run the checks on. Default: 20.',
    '--budget-minutes <N>': 'Start no fault that would end later than this.',
    '--seed <TEXT>': 'Decides the order of the faults. Default: 1.',
    '--shard <I/N>': 'Try only the Ith of N shares of the faults.',
    '--json': 'Print the results as JSON.',
    ...CONFIG_FLAG,
    ...STATE_FLAG,
  },
  examples: [
    ['alibi calibrate --budget-minutes 30', 'See whether real faults would be caught'],
    ['alibi calibrate --class app --faults 60', 'Gather the trials that a class needs'],
  ],

  async run(options) {
    const settings = parseCalibration(options, (key) => `--${key}`);
    const { calibrateHere } = await import('./use-cases.js');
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

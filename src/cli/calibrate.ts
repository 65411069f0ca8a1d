import { parseCalibration } from '../app/calibrate/options.js';
import { renderCalibration, renderResult } from '../app/calibrate/render.js';
import { renderClasses } from '../render/terminal/status.js';
import { changeOptions, CONFIG_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

export const calibrate: Command = {
  name: 'calibrate',
  summary: 'Inject faults into a copy of the checkout, and see whether the plans catch them.',
  flags: {
    class: { value: 'NAME', help: 'Break only the files of this class. Default: of every class that may skip.' },
    faults: { value: 'N', help: 'How many faults to run the checks on. Default: 20.' },
    'budget-minutes': { value: 'N', help: 'Start no fault that would end later than this.' },
    seed: { value: 'TEXT', help: 'Decides the order of the faults. Default: 1.' },
    shard: { value: 'I/N', help: 'Try only the Ith of N shares of the faults.' },
    json: { help: 'Print the results as JSON.' },
    ...CONFIG_FLAG,
    ...STATE_FLAG,
  },
  examples: [
    ['alibi calibrate --budget-minutes 30', 'See whether real faults would be caught'],
    ['alibi calibrate --class app --faults 60', 'Gather the trials that a class needs'],
  ],

  async run(parsed) {
    const settings = parseCalibration(
      (key) => parsed.text(key),
      (key) => `--${key}`,
    );
    const { calibrateHere } = await import('./use-cases.js');
    const { classes, ...calibration } = await calibrateHere(changeOptions(parsed), {
      ...settings,
      stdout: 2,
      announce: note,
      onResult: (result) => process.stderr.write(`${renderResult(result, paletteFor(process.stderr))}\n`),
    });
    const colors = paletteFor(process.stdout);
    if (parsed.has('json')) printJson(calibration);
    else process.stdout.write(`\n${renderCalibration(calibration, colors)}\n${renderClasses(classes, colors)}`);
    return calibration.ending === 'interrupted' || calibration.results.some(({ verdict }) => verdict === 'missed')
      ? 1
      : 0;
  },
};

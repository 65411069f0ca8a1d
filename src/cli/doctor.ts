import { renderDiagnosis } from '../app/doctor/render.js';
import { CONFIG_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

export const doctor: Command = {
  name: 'doctor',
  summary: 'Find faults in the set-up and what costs most, with the entry that fixes each.',
  flags: {
    '--json': 'Print every finding as JSON.',
    '--all': 'List every finding and detail, however many.',
    ...CONFIG_FLAG,
    ...STATE_FLAG,
  },
  examples: [
    ['alibi doctor', 'Which lines of config would help most'],
    ['alibi doctor --config try.yml', 'What would be left with another config'],
  ],

  async run(options) {
    const diagnosis = await (await import('./use-cases.js')).doctor(options, note);
    if (options.json) printJson(diagnosis);
    else process.stdout.write(renderDiagnosis(diagnosis, { colors: paletteFor(process.stdout), all: options.all }));
    return diagnosis.findings.some(({ severity }) => severity === 'fault') ? 1 : 0;
  },
};

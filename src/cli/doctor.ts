import { renderDiagnosis } from '../app/doctor/render.js';
import { changeOptions, CONFIG_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

export const doctor: Command = {
  name: 'doctor',
  summary: 'Find faults in the set-up and what costs most, with the entry that fixes each.',
  flags: {
    json: { help: 'Print every finding as JSON.' },
    all: { help: 'List every finding and detail, however many.' },
    ...CONFIG_FLAG,
    ...STATE_FLAG,
  },
  examples: [
    ['alibi doctor', 'Which lines of config would help most'],
    ['alibi doctor --config try.yml', 'What would be left with another config'],
  ],

  async run(parsed) {
    const diagnosis = await (await import('./use-cases.js')).doctor(changeOptions(parsed), note);
    if (parsed.has('json')) printJson(diagnosis);
    else
      process.stdout.write(renderDiagnosis(diagnosis, { colors: paletteFor(process.stdout), all: parsed.has('all') }));
    return diagnosis.findings.some(({ severity }) => severity === 'fault') ? 1 : 0;
  },
};

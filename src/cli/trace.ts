import { parseMinutes } from '../config/minutes.js';
import { renderTrace } from '../render/terminal/trace.js';
import type { Command, Options } from './command.js';
import { CONFIG_FLAG, JSON_FLAG, STATE_FLAG } from './flags.js';
import { jobProgress } from './run.js';
import { printJson } from './terminal.js';

export const trace: Command<Options<{ timeoutMinutes?: string }>> = {
  name: 'trace',
  summary: 'Run every check here once, and keep what each test used.',
  flags: { '--timeout-minutes <N>': 'Stop a job that runs longer.', ...JSON_FLAG, ...STATE_FLAG, ...CONFIG_FLAG },
  examples: [['alibi trace', 'Record footprints, so that the next plan selects by function']],

  async run(options) {
    const { traceLocally } = await import('./use-cases.js');
    const found = await traceLocally({
      ...options,
      timeoutMinutes: parseMinutes(options.timeoutMinutes, '--timeout-minutes'),
      stdout: options.json ? 2 : 1,
      ...jobProgress(),
    });
    if (options.json) printJson(found);
    else process.stdout.write(`\n${renderTrace(found.suites)}`);
    return found.passed ? 0 : 1;
  },
};

import { plainText } from '../render/escape.js';
import { shownOutcome } from '../render/results.js';
import { JSON_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { printJson } from './terminal.js';

export const verify: Command = {
  name: 'verify',
  operand: '[FOLDER]',
  summary: "Check that a run's evidence is complete and unaltered.",
  flags: { ...JSON_FLAG, ...STATE_FLAG },
  examples: [
    ['alibi verify', 'The evidence of the last `alibi run`'],
    ['alibi verify alibi-observation-1', "A workflow's artifact, unpacked"],
  ],

  async run(options, folder) {
    const { verifyEvidence } = await import('./use-cases.js');
    const { problems, observation } = await verifyEvidence(folder, options.state);
    const valid = problems.length === 0;
    if (options.json) printJson({ valid, problems, outcome: observation?.outcome });
    else if (valid) process.stdout.write(`The evidence is valid: ${observation && shownOutcome(observation)}\n`);
    else
      process.stdout.write(
        `The evidence is not valid:\n${problems.map((problem) => `  ${plainText(problem)}\n`).join('')}`,
      );
    return valid ? 0 : 1;
  },
};

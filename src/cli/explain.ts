import { renderChecks } from '../render/terminal/checks.js';
import { renderFunction } from '../render/terminal/function.js';
import { renderReach } from '../render/terminal/plan.js';
import { CACHE_FLAG, CHANGE_FLAGS, JSON_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

export const explain: Command = {
  name: 'explain',
  operand: 'CHECK_OR_PATH',
  summary: 'Say why a check runs or not, what a file reaches, or which tests run a function.',
  flags: {
    ...CHANGE_FLAGS,
    ...STATE_FLAG,
    ...CACHE_FLAG,
    ...JSON_FLAG,
    '--all': 'List every check, and all that a single check depends on.',
  },
  examples: [
    ['alibi explain test/cart.test.ts', 'Why this test is selected or skipped'],
    ['alibi explain src/money.ts', 'The checks that an edit of this file would reach'],
    ['alibi explain Option.parse', 'The tests that were seen to run this function'],
    ['alibi explain src/core.py:412', 'The same, for the function at this line'],
  ],

  async run(options, target = '') {
    const { explain: explainTarget } = await import('./use-cases.js');
    const answer = await explainTarget(target, options);
    const display = { colors: paletteFor(process.stdout), all: options.all };
    if (answer.about === 'function') {
      if (options.json) printJson(answer);
      else process.stdout.write(renderFunction(answer, display));
      if (options.json && answer.footprints === 0) note('There are no footprints here. Run `alibi trace` first.');
      return 0;
    }
    const { selected, skipped } = answer.about === 'checks' ? answer : answer.plan;
    const { state, widenings } = answer.plan;
    const { dependencies, passes } = answer.about === 'checks' ? answer : {};
    if (options.json) printJson({ about: answer.about, state, widenings, selected, skipped, dependencies, passes });
    else
      process.stdout.write(
        answer.about === 'checks' ? renderChecks(answer, display) : renderReach(answer.path, answer.plan, display),
      );
    if (answer.about === 'checks' && answer.plan.change.base !== null && answer.plan.change.paths.length === 0)
      note('Nothing has changed. To ask about another change, give the same --base and --head as to `alibi plan`.');
    return 0;
  },
};

import type { Readiness } from '../core/trust/readiness.js';
import { renderStatus } from '../render/terminal/status.js';
import { CONFIG_FLAG, JSON_FLAG, REPO_FLAG, STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

function withCodes({ reasons, ...rest }: Readiness): object {
  return { ...rest, reasons: reasons.map(({ code }) => code), details: reasons };
}

export const status: Command<{ repo?: string }> = {
  name: 'status',
  summary: 'Show the open failures and flaky tests, and how far each class is from skipping.',
  flags: { ...REPO_FLAG, ...JSON_FLAG, ...STATE_FLAG, ...CONFIG_FLAG },
  examples: [
    ['alibi status', 'What is failing, and what would make each class ready'],
    ['alibi status --repo acme/shop', "The same in that repository's CI"],
  ],

  async run(options) {
    const { status: found } = await (await import('./use-cases.js')).standing(options, note);
    const { openFailures, guard, classes, flaky, problems } = found;
    if (classes.length === 0) for (const { detail } of problems) note(detail);
    if (options.json) {
      printJson({
        openFailures,
        flaky,
        guard,
        classes: classes.map((row) => ({ ...withCodes(row), prose: row.prose && withCodes(row.prose) })),
      });
    } else process.stdout.write(renderStatus(found, paletteFor(process.stdout)));
    return 0;
  },
};

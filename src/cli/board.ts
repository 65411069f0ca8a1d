import type { Command } from './command.js';
import { CONFIG_FLAG, JSON_FLAG, REPO_FLAG, STATE_FLAG } from './flags.js';
import { note, printJson, writePage } from './terminal.js';

export const board: Command<{ html?: string; repo?: string }> = {
  name: 'board',
  summary: 'Show as Markdown what Alibi saves and costs, with failures, misses and flaky tests.',
  flags: {
    '--html <FILE>': 'Also write it as one self-contained page.',
    ...REPO_FLAG,
    ...JSON_FLAG,
    ...STATE_FLAG,
    ...CONFIG_FLAG,
  },
  examples: [
    ['alibi board --repo acme/shop --html board.html', "Whether Alibi pays in a repository's CI, as a page"],
    ['alibi board', 'The same for the runs in this checkout'],
  ],

  async run(options) {
    const { standing, boardOf, boardMarkdown, boardPage } = await import('./use-cases.js');
    const made = boardOf(await standing(options, note));
    if (options.html !== undefined) writePage(options.html, boardPage(made));
    if (options.json) printJson(made);
    else process.stdout.write(boardMarkdown(made));
    return 0;
  },
};

import { UserError } from '../util/errors.js';
import { plural } from '../util/words.js';
import { bar, renderBacktest } from '../app/backtest/render/terminal.js';
import { backtestPage } from '../app/backtest/render/page.js';
import { STATE_FLAG } from './flags.js';
import type { Command } from './command.js';
import { note, paletteFor, printJson, progressLine, writePage } from './terminal.js';

const DEFAULT_LAST = 100;

function lastOf(text = String(DEFAULT_LAST)): number {
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new UserError(`--last takes a number of commits, such as 200, and not "${text}".`);
  return Number(text);
}

export const backtest: Command<{ last?: string; html?: string }> = {
  name: 'backtest',
  summary: "Plan past commits with today's config, and show what would have been skipped.",
  flags: {
    '--last <N>': `How many first-parent commits to plan. Default: ${DEFAULT_LAST}.`,
    '--head <REV>': 'The newest of them. Default: HEAD.',
    '--config <FILE>': "Use this config. Default: the working tree's.",
    '--json': 'Print every commit and the totals as JSON.',
    '--html <FILE>': 'Also write a self-contained page with charts.',
    ...STATE_FLAG,
  },
  examples: [
    ['alibi backtest --last 200', 'What Alibi would have skipped in your own history'],
    ['alibi backtest --html backtest.html', 'The same, as a page to share'],
    ['alibi backtest --config try.yml', 'What another config would change'],
  ],

  async run(options) {
    const last = lastOf(options.last);
    const { stderr } = process;
    const line = progressLine(stderr);
    const onProgress = (done: number, total: number): void =>
      line?.show(`${bar(done, total, paletteFor(stderr))}  ${done} of ${plural(total, 'commit')}`);
    const app = await import('./use-cases.js');
    const { result, repository } = await app
      .backtest({ ...options, last, onProgress, warn: note })
      .finally(() => line?.clear());
    if (result.commits.length < last && options.last !== undefined)
      note(`The history here has only ${plural(result.commits.length, 'commit')}.`);

    if (options.json) printJson(result);
    else process.stdout.write(renderBacktest(result, paletteFor(process.stdout)));
    const file = options.html;
    if (file !== undefined) writePage(file, backtestPage(result, repository));
    if (result.totals.commits === 0) throw new UserError('No commit could be planned. The output says why.');
    return 0;
  },
};

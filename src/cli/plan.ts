import { answerLocally, planLocally } from '../app/plan/local.js';
import type { Answer } from '../app/plan/recall.js';
import { UserError } from '../util/errors.js';
import { renderPlan } from '../render/terminal/plan.js';
import { CACHE_FLAG, CHANGE_FLAGS, FRESH_FLAG, STATE_FLAG } from './flags.js';
import type { Command, Options } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

type PlanFlags = Options<{ input?: string; emitInput?: string | true }>;

async function answerOf(options: PlanFlags): Promise<Pick<Answer, 'plan'> & Partial<Answer>> {
  const [inputFile, emitFile] = [options.input, options.emitInput === true ? '-' : options.emitInput];
  if (inputFile === undefined && emitFile === undefined) return answerLocally(options);
  const clash = ['base', 'head', 'exact', 'config'].find((name) => name in options);
  if (inputFile !== undefined && clash)
    throw new UserError(`--input holds the whole change, so --${clash} cannot apply. Remove one.`);
  const { emitInput, planInputFile } = await import('./planner-input.js');
  const planned = inputFile === undefined ? await planLocally(options) : planInputFile(inputFile);
  if (emitFile !== undefined) emitInput(emitFile, planned.input);
  return planned;
}

async function run(options: PlanFlags): Promise<number> {
  const { plan, base, untested, warnings = [] } = await answerOf(options);
  for (const warning of warnings) note(warning);
  if (options.emitInput === true || options.emitInput === '-') return 0;
  if (options.json) {
    printJson(plan);
    return 0;
  }
  process.stdout.write(
    renderPlan(plan, { colors: paletteFor(process.stdout), all: options.all, since: base?.why }, untested),
  );
  if (base && plan.change.base !== null && plan.change.paths.length === 0 && options.base === undefined) {
    note('Nothing has changed. To plan the last commit: alibi plan --base HEAD~1');
  }
  return 0;
}

export const plan: Command<PlanFlags> = {
  name: 'plan',
  summary: 'Show which checks a change needs, and why.',
  flags: {
    ...CHANGE_FLAGS,
    ...STATE_FLAG,
    ...CACHE_FLAG,
    ...FRESH_FLAG,
    '--json': 'Print the plan as JSON.',
    '--all': 'List every check, however many.',
    '--input <FILE>': 'Plan an input that another tool made; "-" reads standard input.',
    '--emit-input [FILE]': "Write the planner's input. With no file, print it in place of the plan.",
  },
  examples: [
    ['alibi plan', 'Your branch and uncommitted edits'],
    ['alibi plan --base HEAD~1 --head HEAD --json', 'The last commit, as JSON'],
    ['alibi plan --config try.yml', 'Try a config before you commit it'],
  ],
  run,
};

import { answerLocally, planLocally } from '../app/plan/local.js';
import type { Answer } from '../app/plan/recall.js';
import { UserError } from '../util/errors.js';
import { renderPlan } from '../render/terminal/plan.js';
import { CACHE_FLAG, CHANGE_FLAGS, changeOptions, STATE_FLAG } from './flags.js';
import type { Command, Parsed } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

async function answerOf(parsed: Parsed): Promise<Pick<Answer, 'plan'> & Partial<Answer>> {
  const [inputFile, emitFile] = [parsed.text('input'), parsed.text('emit-input')];
  if (inputFile === undefined && emitFile === undefined) return answerLocally(changeOptions(parsed));
  const clash = Object.keys(CHANGE_FLAGS).find((name) => parsed.has(name));
  if (inputFile !== undefined && clash)
    throw new UserError(`--input holds the whole change, so --${clash} cannot apply. Remove one.`);
  const { emitInput, planInputFile } = await import('./planner-input.js');
  const planned = inputFile === undefined ? await planLocally(changeOptions(parsed)) : planInputFile(inputFile);
  if (emitFile !== undefined) emitInput(emitFile, planned.input);
  return planned;
}

async function run(parsed: Parsed): Promise<number> {
  const { plan, base, warnings = [] } = await answerOf(parsed);
  for (const warning of warnings) note(warning);
  if (parsed.text('emit-input') === '-') return 0;
  if (parsed.has('json')) {
    printJson(plan);
    return 0;
  }
  process.stdout.write(
    renderPlan(plan, { colors: paletteFor(process.stdout), all: parsed.has('all'), since: base?.why }),
  );
  if (base && plan.change.base !== null && plan.change.paths.length === 0 && !parsed.has('base')) {
    note('Nothing has changed. To plan the last commit: alibi plan --base HEAD~1');
  }
  return 0;
}

export const plan: Command = {
  name: 'plan',
  summary: 'Show which checks a change needs, and why.',
  flags: {
    ...CHANGE_FLAGS,
    ...STATE_FLAG,
    ...CACHE_FLAG,
    json: { help: 'Print the plan as JSON.' },
    all: { help: 'List every check, however many.' },
    input: { value: 'FILE', help: 'Plan an input that another tool made; "-" reads standard input.' },
    'emit-input': {
      value: 'FILE',
      bare: '-',
      help: "Write the planner's input. With no file, print it in place of the plan.",
    },
  },
  examples: [
    ['alibi plan', 'Your branch and uncommitted edits'],
    ['alibi plan --base HEAD~1 --head HEAD --json', 'The last commit, as JSON'],
    ['alibi plan --config try.yml', 'Try a config before you commit it'],
  ],
  run,
};

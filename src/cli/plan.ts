import { writeFileSync } from 'node:fs';
import { readUserFile } from '../app/shared/checkout.js';
import { planLocally } from '../app/local/plan.js';
import { canonicalJson } from '../core/canonical.js';
import { InvalidInputError, messageOf, UserError } from '../core/errors.js';
import type { PlannerInput } from '../core/plan/input.js';
import { normalize } from '../core/plan/normalize.js';
import type { Plan } from '../core/plan/plan.js';
import { createPlan } from '../core/plan/planner.js';
import { decodeText } from '../core/text.js';
import { renderPlan } from '../render/terminal.js';
import { CHANGE_FLAGS, changeOptions, STATE_FLAG } from './change-flags.js';
import type { Command, Parsed } from './command.js';
import { note, paletteFor, printJson } from './terminal.js';

async function planInputFile(file: string): Promise<{ input: PlannerInput; plan: Plan }> {
  const { parsePlannerInput } = await import('../core/plan/input-schema.js');
  const text = decodeText(readUserFile(file === '-' ? 0 : file, 'input'));
  try {
    const input = parsePlannerInput(JSON.parse(text));
    return { input, plan: createPlan(input) };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof InvalidInputError)) throw error;
    const cause =
      error instanceof InvalidInputError
        ? error.message
        : `not valid JSON (${error.message.slice(0, 120)}). \`alibi plan --emit-input\` writes an example.`;
    throw new InvalidInputError(`INVALID_INPUT in ${file === '-' ? 'standard input' : file}: ${cause}`);
  }
}

function emitInput(file: string, input: PlannerInput): void {
  const text = `${canonicalJson(normalize(input))}\n`;
  try {
    if (file === '-') process.stdout.write(text);
    else writeFileSync(file, text);
  } catch (error) {
    throw new UserError(`${file} could not be written (${messageOf(error)}). Choose another path.`);
  }
}

async function run(parsed: Parsed): Promise<number> {
  const [inputFile, emitFile] = [parsed.text('input'), parsed.text('emit-input')];
  const clash = Object.keys(CHANGE_FLAGS).find((name) => parsed.has(name));
  if (inputFile !== undefined && clash)
    throw new UserError(`--input holds the whole change, so --${clash} cannot apply. Remove one.`);
  const planned =
    inputFile === undefined
      ? await planLocally(changeOptions(parsed))
      : { ...(await planInputFile(inputFile)), base: undefined, warnings: [] };
  const { plan, input, base, warnings } = planned;
  for (const warning of warnings) note(warning);

  if (emitFile !== undefined) emitInput(emitFile, input);
  if (emitFile === '-') return 0;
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

// `plan --input` and `--emit-input`: the planner's input as a file.
import { parsePlannerInput } from '../core/plan/input-schema.js';
import { writeFileSync } from 'node:fs';
import { readUserFile } from '../app/plan/checkout.js';
import { canonicalJson } from '../util/canonical.js';
import { InvalidInputError, messageOf, UserError } from '../util/errors.js';
import type { PlannerInput } from '../core/plan/input.js';
import { normalize } from '../core/plan/normalize.js';
import type { Plan } from '../core/plan/plan.js';
import { createPlan } from '../core/plan/planner.js';
import { decodeText } from '../util/text.js';

export function planInputFile(file: string): { input: PlannerInput; plan: Plan } {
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

export function emitInput(file: string, input: PlannerInput): void {
  const text = `${canonicalJson(normalize(input))}\n`;
  try {
    if (file === '-') process.stdout.write(text);
    else writeFileSync(file, text);
  } catch (error) {
    throw new UserError(`${file} could not be written (${messageOf(error)}). Choose another path.`);
  }
}

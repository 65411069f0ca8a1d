// What a workflow hands to the action.
import { isAbsolute, relative, sep } from 'node:path';
import { z } from 'zod';
import { attempt, UserError } from '../util/errors.js';
import { assertGlobs, fixedPartOf, isNegated, tidyGlob } from '../util/glob/index.js';
import { tableAt } from '../util/formats/tables.js';
import type { Need } from '../core/compare/gate.js';
import { UNPLANNED } from './outputs.js';

export const outcomeSchema = z.enum(['success', 'failure', 'cancelled', 'skipped']);

const needsSchema = z.record(
  z.string(),
  z.object({ result: outcomeSchema, outputs: z.record(z.string(), z.string()).nullish() }),
);
const rowSchema = z.object({ id: z.string(), artifact: z.string().optional(), job: z.literal(UNPLANNED).optional() });

function parse<T>(schema: z.ZodType<T>, json: string, message: string): T {
  const value = attempt(() => schema.parse(JSON.parse(json)));
  if (value === undefined) throw new UserError(message);
  return value;
}

export function readNeeds(json: string): Map<string, Need> {
  const needs = parse(needsSchema, json, 'The input `needs` is missing or not valid. Set it to ${{ toJSON(needs) }}.');
  return new Map(Object.entries(needs).map(([id, { result, outputs }]) => [id, { result, outputs: outputs ?? {} }]));
}

/** A matrix row names its job, and the plan's artifact if there is one. */
export function readRow(json: string): { id: string; artifact?: string } {
  const message =
    "This job has no row of Alibi's matrix. Set its strategy.matrix to ${{ fromJSON(needs.plan.outputs.matrix) }}.";
  const { id, artifact, job } = parse(rowSchema, json, message);
  if (artifact === undefined && job === undefined) throw new UserError(message);
  return { id, artifact };
}

/** The values of a job's own matrix. With none, the runner gives `null`. */
export function readMatrix(json: string): Record<string, unknown> {
  return tableAt(attempt((): unknown => JSON.parse(json)));
}

/** A leading `/` may be the checkout's root, or the machine's, as in `${{ runner.temp }}/junit.xml`. */
function readingsOf(glob: string, folder: string): string[] {
  const [sign, path] = isNegated(glob) ? ['!', glob.slice(1)] : ['', glob];
  const namesFolder = isAbsolute(path) && fixedPartOf(path).split('/').length > 2;
  return namesFolder ? [glob, sign + relative(folder, path).replaceAll(sep, '/')] : [glob];
}

/** The input `junit`, from `folder`. It is one string, so list marks, quotes and comments arrive as they were typed. */
export function readReportGlobs(input: string, folder: string): string[] {
  const globs = input
    .split(/[\r\n]|,\s(?![^{]*\})/)
    .map((line) => line.replace(/(^|\s)#(\s.*)?$/, '').trim())
    .map((line) => line.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2'))
    .filter((line) => line !== '' && !line.startsWith('#'))
    .flatMap((line) => readingsOf(line.replace(/\\(?=[\p{L}\d_*.])/gu, '/'), folder))
    .map(tidyGlob);
  assertGlobs(globs);
  return globs;
}

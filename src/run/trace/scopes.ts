// Reads a trace folder. The tests' own processes wrote it, so nothing in it is taken on trust.
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { shapedAs } from '../../core/stored/json.js';
import { MIB } from '../../core/stored/limits.js';
import { groupBy, sortedUnique, sumOf } from '../../util/collections.js';
import { attempt } from '../../util/errors.js';
import { BESIDE_FILE, SLOWED_FILE, UNTRACED_FILE, type Scope } from './record.js';

const MOST_BYTES = 500 * MIB;

const texts = z.array(z.string()).optional();
const isMarks = (value: unknown): boolean =>
  value === null ||
  (Array.isArray(value) && value.every((mark) => Array.isArray(mark) && mark.every(Number.isInteger)));

const SCOPE: z.ZodType<Scope> = z.strictObject({
  id: z.string(),
  test: z.string().optional(),
  spawnedBy: z.string().optional(),
  isFinished: z.boolean().optional(),
  includes: texts,
  loaded: z.record(z.string(), z.custom<number[][] | null>(isMarks)).optional(),
  read: texts,
  listed: texts,
  probed: texts,
  written: texts,
  packages: texts,
  spawns: z.array(z.strictObject({ id: z.string(), program: z.string(), isTraceable: z.boolean() })).optional(),
  unseen: texts,
  sharesModules: z.boolean().optional(),
  error: z.string().optional(),
});

/** The lines of each scope, by its id. */
export type Scopes = ReadonlyMap<string, readonly Scope[]>;

/** Undefined when a whole line is damaged, since it may have added to any scope. */
function linesOf(text: string): Scope[] | undefined {
  const lines = text.split('\n');
  const isCut = lines.pop() !== '';
  const scopes = lines.map((line) =>
    shapedAs(
      SCOPE,
      attempt((): unknown => JSON.parse(line)),
    ),
  );
  if (!scopes.every((scope) => scope !== undefined)) return undefined;
  return isCut ? scopes.map((scope) => ({ ...scope, error: 'a process ended while it wrote its record' })) : scopes;
}

/** Whether the tracer may have made a test time out. */
export function wasSlowed(folder: string | undefined): boolean {
  return folder !== undefined && existsSync(join(folder, SLOWED_FILE));
}

/** The programs that a launcher ran beside the tests. They may fail on what no test uses. */
export function programsBeside(folder: string): string[] {
  const path = join(folder, BESIDE_FILE);
  return existsSync(path) ? sortedUnique(readFileSync(path, 'utf8').trimEnd().split('\n')) : [];
}

export function readScopes(folder: string): { scopes: Scopes } | { whyNot: string } {
  if (existsSync(join(folder, UNTRACED_FILE))) return { whyNot: 'tests ran under a Python that cannot be traced' };
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => ({ path: join(folder, name), stats: lstatSync(join(folder, name)) }));
  if (sumOf(files, ({ stats }) => stats.size) > MOST_BYTES)
    return { whyNot: `the run's records are over ${MOST_BYTES / MIB} MiB` };
  const lines = files.map(({ path, stats }) => (stats.isFile() ? linesOf(readFileSync(path, 'utf8')) : undefined));
  if (!lines.every((each) => each !== undefined)) return { whyNot: "the run's records are damaged" };
  return { scopes: groupBy(lines.flat(), ({ id }) => id) };
}

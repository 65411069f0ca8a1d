// The changed functions that no test runs. A plan knows that for the tests whose passes hold, and a run for the rest.
import { append } from '../../util/collections.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import type { Footprint, FunctionMark } from './footprint.js';
import type { PassedJob } from './passes.js';

export interface ChangedFunction {
  name: string;
  line: number;
  /** Its place in the head. */
  mark: FunctionMark;
  /** The position, in its list, of the changed function that holds it. */
  within?: number;
  /** Each test that is still open has an earlier footprint, and did not run it there. */
  wasUnrun?: boolean;
}

export interface ChangedFile {
  path: string;
  /** Its blob in the head. */
  id: string;
  /** Positions in `checks`: the tests that could reach it, and have no footprint that holds in the head. */
  open: number[];
  /** Tests reach it, and none has been seen to load it. Until one is, it may run where no tracer sees it. */
  isUnloaded?: boolean;
  /** Those that no test with a pass that holds runs. */
  functions: ChangedFunction[];
}

export interface ChangedFunctions {
  checks: string[];
  files: ChangedFile[];
}

export const NO_FUNCTIONS: ChangedFunctions = { checks: [], files: [] };

export interface Untested {
  path: string;
  name: string;
  line: number;
  /** False where that is known only of the code before the change. */
  isCertain: boolean;
}

/** What has run on the head. */
export interface HeadRun {
  dispatch: Pick<Dispatch, 'jobs'>;
  jobs: readonly PassedJob[];
}

const BUILT = /(^|\/)(dist|build|out)\/|\.(min|bundle|umd)\.[cm]?js$/;

/** Whether its marks show all that a test ran of a file. One that read it, or a build, may have run a copy. */
export function answersFor({ unseen, read, loaded }: Footprint, path: string): boolean {
  if (unseen.length > 0 || read.includes(path) || loaded.get(path) === null) return false;
  return BUILT.test(path) || ![...loaded.keys(), ...read].some((other) => BUILT.test(other));
}

function overlap(a: FunctionMark, b: FunctionMark): boolean {
  if (a.length < 4 || b.length < 4) return a[0] === b[0];
  const offset = (mark: FunctionMark, at: number): number => (mark[at] ?? 0) * 2 ** 24 + (mark[at + 1] ?? 0);
  const end = (mark: FunctionMark, at: number): number => Math.max(offset(mark, at + 2), offset(mark, at) + 1);
  for (let i = 0; i < a.length; i += 4)
    for (let j = 0; j < b.length; j += 4) if (offset(a, i) < end(b, j) && offset(b, j) < end(a, i)) return true;
  return false;
}

function untestedOf(file: ChangedFile, checks: readonly string[], run: HeadRun | undefined): Untested[] {
  const { path, id, open, isUnloaded, functions } = file;
  const seen = new Map<string, { key: string; footprint: Footprint }[]>();
  for (const { tree, key, passes } of run?.jobs ?? [])
    if (tree.files.get(path)?.id === id)
      for (const [check, { footprint }] of passes) if (footprint) append(seen, check, { key, footprint });
  const legs = new Map<string, number>();
  for (const job of run?.dispatch.jobs ?? [])
    for (const each of job.checks) legs.set(each.id, 1 + (legs.get(each.id) ?? 0));
  for (const job of run?.jobs ?? []) for (const [check, count] of job.legs ?? []) legs.set(check, count);
  const isSettled = (check: string): boolean => {
    const own = seen.get(check) ?? [];
    const hasAllLegs = new Set(own.map(({ key }) => key)).size >= (legs.get(check) ?? Infinity);
    return hasAllLegs && own.every(({ footprint }) => answersFor(footprint, path));
  };
  const lists = new Set([...seen.values()].flat().map(({ footprint }) => footprint.loaded.get(path)));
  lists.delete(undefined);
  if (isUnloaded && lists.size === 0) return [];
  const isCertain = open.every((at) => isSettled(checks[at] ?? ''));
  const marks = [...new Map([...lists].flatMap((list) => list ?? []).map((mark) => [mark.join(), mark])).values()];
  const isUnrun = functions.map(
    ({ mark, wasUnrun }) => (isCertain || wasUnrun) && !marks.some((other) => overlap(mark, other)),
  );
  // What holds a function says it for both.
  return functions.flatMap(({ name, line, within }, at) =>
    isUnrun[at] && !isUnrun[within ?? -1] ? { path, name, line, isCertain } : [],
  );
}

export function untestedIn({ checks, files }: ChangedFunctions, run?: HeadRun): Untested[] {
  return files.flatMap((file) => untestedOf(file, checks, run));
}

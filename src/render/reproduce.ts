// The shell lines that run failed checks again from the repository's root. They come from the config's own text, never
// from a step of the workflow, whose expressions may have been replaced by secrets.
import type { Command, Dispatch, DispatchedCheck } from '../core/dispatch/dispatch.js';
import {
  EACH_PACKAGE_FOLDER,
  isDivisible,
  needsFileList,
  openQuote,
  PLACEHOLDER_PATTERN,
  usesPlaceholder,
} from '../core/dispatch/placeholders.js';
import { groupBy, idsOf, unique } from '../util/collections.js';
import { relativePath } from '../util/paths.js';
import { chainOf } from '../util/shell/chain.js';
import { plainText } from './escape.js';
import { listArguments, withoutReporting } from './plain-command.js';

export interface Reproduction {
  /** Of the project's own tools, as far as those can do it. */
  lines: string[];
  /** Where those run a whole suite, and `alibi run` can run just what failed. */
  narrower?: string;
}

/** What failed in one suite. With no checks, it is the suite as a whole. */
export interface Failed {
  suite: string;
  checks: readonly string[];
}

/** A longer line is no longer read before it is pasted. */
const LONGEST_LINE = 2000;
const SECRET_NAME = /secret|token|passw|credential|(^|_)(api_?)?key$/i;

/** For sh, bash and zsh, in which `!` and a leading `=` are special too. */
export function quoted(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** What is shown must be what is pasted. */
function isShowable(line: string): boolean {
  const flat = line.replace(/[\n\t]/g, ' ');
  return line.length <= LONGEST_LINE && plainText(flat) === flat && !line.includes('${{');
}

export function alibiLine(names: readonly string[]): string {
  return ['alibi run', ...(names.some((name) => name.startsWith('-')) ? ['--'] : []), ...names.map(quoted)].join(' ');
}

/** A value closes the quotes that its placeholder stands in, and opens them again. */
function filled(run: string, values: Partial<Record<string, string[]>>): string {
  return run
    .replace(PLACEHOLDER_PATTERN, (_, word: string, at: number) => {
      const open = openQuote(run.slice(0, at))?.quote ?? '';
      return open + (values[word] ?? []).map(quoted).join(' ') + open;
    })
    .trim();
}

/** It leaves the folder, the variables and the life of the user's shell alone. */
function standalone(script: string, cwd: string, env: Record<string, string>): string {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)} `);
  const commands = chainOf(script)?.flat();
  const isPlain =
    commands !== undefined &&
    !/[!*?[{]/.test(script.replace(/'[^']*'/g, '').replace(/"[^"!]*"/g, '')) &&
    !commands.some(([program = '']) => /^(cd|exit|exec|export|set|source|\.|trap|unset)$/.test(program)) &&
    (settings.length === 0 || (commands.length === 1 && !script.includes('$')));
  const line = settings.join('') + (isPlain ? script : `sh -ec ${quoted(script)}`);
  return cwd === '' ? line : `(cd ${quoted(cwd.replace(/^(?=-)/, './'))} && ${line})`;
}

/** One start of the command. With no checks, it finds its own. */
function startOf(command: Command, checks: readonly DispatchedCheck[]): string | undefined {
  const [first] = checks;
  const cwd = (command.cwd === EACH_PACKAGE_FOLDER ? first?.cwd : command.cwd)?.replace(/^\.$/, '') ?? '';
  const paths = checks.map(({ path = '' }) => relativePath(cwd, path));
  const plain = withoutReporting((first ? undefined : command.full) ?? command.run, command.env ?? {}, paths);
  const list = plain && listArguments(plain.run, plain.paths, checks);
  const isSafe = (name: string): boolean => /^[A-Za-z_]\w*$/.test(name) && !SECRET_NAME.test(name);
  if (!plain || !list || !Object.keys(plain.env).every(isSafe)) return undefined;
  const values = { files: list, packages: list, package: [first?.package ?? ''], path: [first?.path ?? '.'] };
  return standalone(filled(plain.run, values), cwd, plain.env);
}

function ownLines(command: Command, checks: readonly DispatchedCheck[]): string[] | undefined {
  const { run, full, cwd } = command;
  const isOneByOne = usesPlaceholder(run, 'package') || usesPlaceholder(run, 'path');
  const needsChecks = cwd === EACH_PACKAGE_FOLDER || (full === undefined && (isOneByOne || needsFileList(command)));
  if (checks.length === 0 && needsChecks) return undefined;
  const groups = [...groupBy(checks, (check) => (isOneByOne ? check.id : check.cwd)).values()];
  const starts = isDivisible(command) && checks.length > 0 ? groups : [[]];
  const lines = starts.flatMap((group) => startOf(command, group) ?? []);
  return lines.length === starts.length && lines.every(isShowable) ? lines : undefined;
}

/** Undefined for a job of the workflow whose suite has no `run`. */
function reproduce(
  { jobs, workflowJobs }: Dispatch,
  { suite, checks: ids }: Failed,
  onlyAlibi: boolean,
): Reproduction | undefined {
  const homes = [...jobs.map((job) => ({ ...job, command: job })), ...workflowJobs].filter(
    (job) => job.suite === suite,
  );
  const [home] = homes;
  if (!home?.command) return undefined;
  const known = new Map(homes.flatMap(({ checks }) => checks).map((check) => [check.id, check]));
  const checks = ids.flatMap((id) => known.get(id) ?? []);
  const named = checks.length > 0 ? alibiLine(idsOf(checks)) : '';
  const byAlibi = named !== '' && isShowable(named) && !named.includes('\n') ? named : undefined;
  const lines = !onlyAlibi && ownLines(home.command, checks);
  if (!lines) return { lines: [byAlibi ?? alibiLine([suite])].filter(isShowable) };
  return { lines, narrower: home.leaveOut !== undefined && !isDivisible(home.command) ? byAlibi : undefined };
}

export function reproductionOf(
  dispatch: Dispatch,
  failed: readonly Failed[],
  onlyAlibi = false,
): Map<string, Reproduction | undefined> {
  return new Map(
    [...groupBy(failed, ({ suite }) => suite)].map(([suite, own]) => {
      const isWhole = own.some(({ checks }) => checks.length === 0);
      return [
        suite,
        reproduce(dispatch, { suite, checks: isWhole ? [] : unique(own.flatMap(({ checks }) => checks)) }, onlyAlibi),
      ];
    }),
  );
}

// Words by which a command line chooses among the tests that a runner's config finds.
import { matcher } from '../../../../util/glob/index.js';
import { relativePath } from '../../../../util/paths.js';
import { isExact } from '../../../../util/path-text.js';
import { regExpOf } from '../syntax/values.js';
import { flagValues } from './arguments.js';
import { matchesAny } from './patterns.js';
import type { Invocation } from './runner.js';
import { placeGlobs } from './settings.js';

const FILTER_FLAGS = ['--testPathPattern', '--testPathPatterns'];

export function filtersOf({ tool, args }: Invocation): string[] {
  if (tool.filesFromArguments) return [];
  const words = args.positionals.filter((word) => !tool.subcommands?.includes(word));
  return [...words, ...flagValues(args, ...FILTER_FLAGS)];
}

export function withoutFilters(invocation: Invocation): Invocation {
  const flags = invocation.args.flags.filter(({ name }) => !FILTER_FLAGS.includes(name));
  return { ...invocation, args: { flags, positionals: [] } };
}

/** A filter may also be a glob, which the shell expands. */
export function filteredTests(invocation: Invocation, tests: readonly string[]): readonly string[] {
  const filters = filtersOf(invocation);
  if (filters.length === 0 || !filters.every(isExact)) return tests;
  const parts = filters.map((word) => word.replace(/^\.\/|:\d+$/g, ''));
  const patterns = parts
    .flatMap((part) => regExpOf(part, 'i'))
    .flatMap((value) => (value.kind === 'regexp' ? value.pattern : []));
  const isNamed = matcher(placeGlobs(filters, invocation.folder));
  const isChosen = (path: string): boolean =>
    invocation.tool.filtersByText
      ? parts.some((part) => relativePath(invocation.folder, path).toLowerCase().includes(part.toLowerCase()))
      : matchesAny(patterns, path);
  return tests.filter((path) => isNamed(path) || isChosen(path));
}

// Filters as a suite's `inputs`. These may match more than the filters did, and never less.
import picomatch from 'picomatch';
import { unique } from '../../util/collections.js';
import { backtrackingOf } from '../../util/glob/backtracking.js';
import { MAX_GLOB_BACKTRACKING, MAX_GLOB_LENGTH } from '../../util/glob/pattern.js';
import {
  fixedPartOf,
  globError,
  isCatchAll,
  matcher,
  negate,
  negatedGlobs,
  positiveGlobs,
  tidyGlob,
} from '../../util/glob/index.js';
import { isWithin } from '../../util/paths.js';
import { listOf } from '../../util/words.js';
import type { Tree } from '../../git/tree.js';
import { someGlobs } from '../values.js';
import type { Filter } from './filters.js';

const AS_THE_ACTION = { dot: true, windows: false };

type Warn = (message: string) => void;

/** To the action, a negated pattern is not an exclusion: it matches every other file. */
function globsOfAny({ name }: Filter, patterns: readonly string[], warn: Warn): string[] {
  const negated = negate(negatedGlobs(patterns));
  if (negated.length === 0) return [...patterns];
  if (patterns.length === 1) return ['**', ...negated];
  warn(
    `A negation in the filter ${name} excludes nothing: paths-filter takes it to match all other files, so the inputs hold "**". If an exclusion was meant, write ${listOf(negated)} in its place.`,
  );
  return [...positiveGlobs(patterns), '**'];
}

function globsOfAll({ name, rules }: Filter, warn: Warn): string[] {
  const excluded = rules.flatMap(({ patterns }) => (patterns.length === 1 ? negatedGlobs(patterns) : []));
  const [kept = ['**'], ...others] = rules
    .map(({ patterns }) => patterns)
    .filter(
      (patterns) => negatedGlobs(patterns).length === 0 && !patterns.some((glob) => isCatchAll(glob) && glob !== '*'),
    );
  if (others.length > 0)
    warn(
      `The filter ${name} needs several patterns to match at once. Only ${listOf(kept)} is kept, which matches more.`,
    );
  return [...kept, ...negate(excluded)];
}

/** To learn what the action matches, a pattern goes to picomatch as the action gives it, with no guard. */
function isSafeToTry(pattern: string): boolean {
  if (pattern.length > MAX_GLOB_LENGTH || globError(pattern) !== undefined) return false;
  if (pattern === '') return true;
  const { source } = picomatch.makeRe(pattern.replace(/^!(?=[^(])/, ''), AS_THE_ACTION);
  return backtrackingOf(source) <= MAX_GLOB_BACKTRACKING;
}

const areSafeToTry = (filters: readonly Filter[]): boolean =>
  filters.every(({ rules }) => rules.every(({ patterns }) => patterns.every(isSafeToTry)));

function matchedBy({ rules, needsAll }: Filter): (path: string) => boolean {
  const tests = rules.map(({ patterns }) => picomatch(patterns.filter(Boolean), AS_THE_ACTION));
  return (path) => (needsAll ? tests.every((test) => test(path)) : tests.some((test) => test(path)));
}

/** What the action takes them to match. A pattern that is not safe to try matches everything. */
export function matchedByAny(filters: readonly Filter[]): (path: string) => boolean {
  const tests = filters.map((filter) => (areSafeToTry([filter]) ? matchedBy(filter) : () => true));
  return (path) => tests.some((test) => test(path));
}

function globsOf(tree: Tree, filter: Filter, warn: Warn): string[] {
  const changeTypes = unique(filter.rules.flatMap((rule) => rule.changeTypes ?? []));
  if (changeTypes.length > 0)
    warn(`The filter ${filter.name} counts only files that are ${listOf(changeTypes)}. Alibi counts every change.`);
  const patterns = unique(filter.rules.flatMap((rule) => rule.patterns));
  const globs = (filter.needsAll ? globsOfAll(filter, warn) : globsOfAny(filter, patterns, warn)).map(tidyGlob);
  // The two read a few patterns differently: to Alibi, `!docs` is the whole folder.
  const matched = tree.paths.filter(matchedBy(filter));
  const fitting = [globs, positiveGlobs(globs)].find((list) => matched.every(matcher(list))) ?? [
    ...positiveGlobs(globs),
    '**',
  ];
  if (fitting !== globs)
    warn(`The filter ${filter.name} matches files that its patterns would not in Alibi, so it is widened.`);
  return fitting;
}

function mayOverlap(one: string, other: string): boolean {
  const [a, b] = [fixedPartOf(one), fixedPartOf(other)];
  return isWithin(a, b) || isWithin(b, a);
}

/** Undefined when the patterns are not ones that a config can hold. A suite with no inputs always runs. */
export function inputsOf(tree: Tree, filters: readonly Filter[], warn: Warn): string[] | undefined {
  const refuse = (): undefined => {
    warn(`The patterns of ${listOf(filters.map(({ name }) => name))} cannot be inputs, so the job always runs.`);
  };
  if (!areSafeToTry(filters)) return refuse();
  const lists = filters.map((filter) => globsOf(tree, filter, warn));
  // An exclusion applies to all of a suite's inputs, and so could take away what another filter matches.
  const exclusions = unique(lists.flatMap(negatedGlobs));
  const harmful = exclusions.filter((glob) =>
    lists.some(
      (list) => !negatedGlobs(list).includes(glob) && positiveGlobs(list).some((own) => mayOverlap(own, glob)),
    ),
  );
  if (harmful.length > 0)
    warn(`${listOf(negate(harmful))} is left out, since another filter of the same job may match those files.`);
  const inputs = [
    ...unique(lists.flatMap(positiveGlobs)),
    ...negate(exclusions.filter((glob) => !harmful.includes(glob))),
  ];
  return someGlobs.safeParse(inputs).success ? inputs : refuse();
}

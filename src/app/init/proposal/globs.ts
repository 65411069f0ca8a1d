// Globs for a known set of files.
import type { Suite } from '../../../config/config.js';
import { filesMatching } from '../../../evidence/files/matching.js';
import { globsFor } from '../../../evidence/languages/javascript/runners/patterns.js';
import type { Tree } from '../../../git/tree.js';
import { unique } from '../../../util/collections.js';
import { escapeGlob, globError, globIn, matcher } from '../../../util/glob/index.js';
import { foldersUpFrom } from '../../../util/paths.js';
import type { RunnerStart } from '../runners/runner-start.js';

/** Exactly the tests that these starts find, by the runners' own patterns where those fit. */
export function filesOf(tree: Tree, starts: readonly RunnerStart[]): Pick<Suite, 'files' | 'exclude'> {
  const tests = unique(starts.flatMap((start) => start.tests));
  const valid = (key: 'files' | 'exclude'): string[] =>
    unique(starts.flatMap((start) => start[key])).filter(
      (glob) => !glob.startsWith('!') && globError(glob) === undefined,
    );
  const useful = valid('files').filter((glob) => tests.some(matcher([glob])));
  const isMatched = matcher(useful);
  const files = [...useful, ...tests.filter((path) => !isMatched(path)).map(escapeGlob)];
  const wanted = new Set(tests);
  const unwanted = filesMatching(tree, files).filter((path) => !wanted.has(path));
  const own = valid('exclude').filter((glob) => unwanted.some(matcher([glob])) && !tests.some(matcher([glob])));
  const isExcluded = matcher(own);
  // By name, since a runner may well find a new file beside them, which must then be a check.
  const rest = unwanted.filter((path) => !isExcluded(path));
  const exclude = [...own, ...(rest.length > MOST_NAMED ? foldersWithout(rest, tests) : rest.map(escapeGlob))];
  return { files, exclude: exclude.length > 0 ? exclude : undefined };
}

const MOST_NAMED = 10;

/** Globs for `paths`, by the largest folders that hold none of `others`. */
export function foldersWithout(paths: readonly string[], others: readonly string[]): string[] {
  const taken = new Set(['', ...others.flatMap(foldersUpFrom)]);
  return unique(
    paths.map((path) => {
      const outermost = foldersUpFrom(path).findLast((each) => !taken.has(each)) ?? path;
      return outermost === path ? escapeGlob(path) : globIn(outermost, '**');
    }),
  );
}

/** Globs for these tests alone, as wide as the tree allows. */
export const testGlobs = (tree: Tree, tests: readonly string[]): string[] => globsFor(tree, '', tests);

// Globs for a known set of files.
import type { Suite } from '../../../config/config.js';
import { filesMatching } from '../../../evidence/files/matching.js';
import { globsFor } from '../../../evidence/languages/javascript/runners/patterns.js';
import type { Tree } from '../../../git/tree.js';
import { groupBy, unique } from '../../../util/collections.js';
import { escapeGlob, globError, globIn, matcher } from '../../../util/glob/index.js';
import { folderOf, foldersUpFrom, isWithin } from '../../../util/paths.js';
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

/** Globs for tests that no suite runs. They stay in those tests' folders, since a runner may find their like elsewhere. */
export function strayGlobs(tree: Tree, strays: readonly string[], checks: readonly string[]): string[] {
  const taken = new Set(['', ...checks.flatMap(foldersUpFrom)]);
  const homeOf = (path: string): string => foldersUpFrom(folderOf(path)).findLast((each) => !taken.has(each)) ?? '';
  return [...groupBy(strays, homeOf)].flatMap(([home, paths]) => {
    if (home === '' && paths.length <= MOST_NAMED) return paths.map(escapeGlob);
    const common = foldersUpFrom(folderOf(paths[0] ?? '')).find((each) => paths.every((path) => isWithin(each, path)));
    return globsFor(tree, common ?? '', paths);
  });
}

// The full analysis of a file, from the cache where its blob, and all that it asked of other files, are as they were.
import { recorded, validResult, type Cache } from '../../../../util/cache.js';
import { once } from '../../../../util/collections.js';
import { messageOf } from '../../../../util/errors.js';
import type { Tree } from '../../../../git/tree.js';
import type { TargetFinder } from '../resolve/targets.js';
import type { Analysis } from '../syntax/analyzer.js';

/** `tree` holds the files to analyze, and `around` those that they import. */
export function analyzerOf(
  tree: Tree,
  around: Tree,
  targetsOf: TargetFinder,
  cache?: Cache,
): (path: string) => Promise<Analysis | { error: string }> {
  const table = cache?.table<Analysis>('javascript-analyses');
  // With every analysis in the cache, the full parser is never loaded.
  const parser = once(async () => {
    const { Analyzer, Surroundings } = await import('../syntax/analyzer.js');
    return { Analyzer, surroundings: new Surroundings(around, targetsOf) };
  });
  return async (path) => {
    const key = `${tree.entry(path)?.id} ${path}`;
    const kept = validResult(table?.get(key), { targetsOf });
    if (kept) return kept;
    const { Analyzer, surroundings } = await parser();
    try {
      const entry = recorded({ targetsOf }, (queries) =>
        new Analyzer(surroundings, queries.targetsOf).analyze(path, tree.bytes(path)),
      );
      table?.set(key, entry);
      return entry.result;
    } catch (error) {
      // It is not cached, since it may be the machine's, such as a blob that is missing.
      return { error: messageOf(error) };
    }
  };
}

// The full analysis of a file, from the cache where its blob, and all that it asked of other files, are as they were.
import { recorded, validResult } from '../../../../util/cache.js';
import { once } from '../../../../util/collections.js';
import { messageOf } from '../../../../util/errors.js';
import type { Parsed } from '../../../../util/formats/parsed.js';
import type { Snapshot } from '../../../provider.js';
import { MAX_CALL_STEPS } from '../limits.js';
import type { TargetFinder } from '../resolve/targets.js';
import type { Analysis } from '../syntax/analyzer.js';
import type { Importer } from '../syntax/callers.js';

export function analyzerOf(
  { tree, cache }: Snapshot,
  targetsOf: TargetFinder,
  importersOf: (path: string) => Importer[],
): (path: string) => Promise<Parsed<Analysis>> {
  const table = cache?.table<Analysis>('javascript-analyses');
  // With every analysis in the cache, the full parser is never loaded.
  const parser = once(async () => {
    const { Analyzer, Surroundings } = await import('../syntax/analyzer.js');
    return { Analyzer, surroundings: new Surroundings(tree) };
  });
  return async (path) => {
    const key = `${tree.entry(path)?.id} ${path}`;
    const kept = validResult(table?.get(key), { targetsOf, importersOf });
    if (kept) return { value: kept };
    const { Analyzer, surroundings } = await parser();
    try {
      const entry = recorded({ targetsOf, importersOf }, (queries) =>
        new Analyzer(surroundings, queries.targetsOf, queries.importersOf, MAX_CALL_STEPS).analyze(path),
      );
      table?.set(key, entry);
      return { value: entry.result };
    } catch (error) {
      // It is not cached, since it may be the machine's, such as a blob that is missing.
      return { error: messageOf(error) };
    }
  };
}

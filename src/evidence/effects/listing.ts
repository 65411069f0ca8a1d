// Code that lists a folder, or looks for a path, can only see files come and go.
import { isWithin } from '../../util/paths.js';
import type { FactsBuilder } from '../graph/builder.js';

/** The node for the names under `folder`: at any depth, or else those directly in it. `folder` may be a file's path. */
export function listingOf(facts: FactsBuilder, folder: string, deep: boolean): string {
  const entryOf = (path: string): string => {
    const end = deep ? -1 : path.indexOf('/', folder.length + 1);
    return end < 0 ? path : path.slice(0, end);
  };
  return facts.part<Record<string, true>>(`listing/${deep}/${folder}`, () => ({
    isDecidedBy: (path) => isWithin(folder, path),
    valueIn(tree) {
      const paths = tree.has(folder) ? [folder] : deep ? tree.filesUnder(folder) : tree.children(folder);
      return Object.fromEntries(paths.map((path) => [path, true]));
    },
    differsAt: (path, before, after) => Object.hasOwn(before, entryOf(path)) !== Object.hasOwn(after, entryOf(path)),
  }));
}

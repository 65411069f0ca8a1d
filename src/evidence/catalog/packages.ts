// Questions about the packages that the providers found.
import type { Ecosystem } from '../../config/config.js';
import { groupBy } from '../../util/collections.js';
import { globIn } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import type { Package } from './catalog.js';

export function packageGlobs(folder: string): string[] {
  return [globIn(folder, '**')];
}

/**
 * Finds the folder of the nearest package above a file; the root when there is none. With no `ecosystem`, only
 * packages that own their whole folder count, if there are any.
 */
export function packageFinder(
  packages: readonly Pick<Package, 'folder' | 'ecosystem' | 'sources'>[],
  ecosystem?: Ecosystem,
): (path: string) => string {
  const candidates = packages.filter((found) => (ecosystem ? found.ecosystem === ecosystem : !found.sources));
  const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
  return (path) => foldersUpFrom(folderOf(path)).find((folder) => folders.has(folder)) ?? '';
}

/** Finds the length of the longest chain of packages that one needs. A cycle ends the chain. */
export function packageDepths(packages: readonly Package[]): (folder: string) => number {
  const byFolder = groupBy(packages, ({ folder }) => folder);
  const depths = new Map<string, number>();
  const needsOf = (folder: string): string[] => (byFolder.get(folder) ?? []).flatMap(({ needs }) => needs);
  return (start) => {
    const stack = [{ folder: start, isEntered: false }];
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { folder, isEntered } = top;
      if (isEntered) {
        depths.set(
          folder,
          needsOf(folder).reduce((most, need) => Math.max(most, (depths.get(need) ?? 0) + 1), 0),
        );
      } else if (!depths.has(folder)) {
        depths.set(folder, 0);
        stack.push({ folder, isEntered: true });
        for (const need of needsOf(folder).reverse()) stack.push({ folder: need, isEntered: false });
      }
    }
    return depths.get(start) ?? 0;
  };
}

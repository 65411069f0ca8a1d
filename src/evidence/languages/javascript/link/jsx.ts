import { memoizedBy } from '../../../../util/collections.js';
import { isWithin } from '../../../../util/paths.js';
import type { Resolution } from '../resolve/resolver.js';
import { linkResolution, type Linker } from './linker.js';

/** An element is closed in one of two ways. MDX compiles to JSX without either. */
export const filesWithJsx = memoizedBy(({ sources, resolver }: Linker) =>
  [...sources.keys()].filter((path) => {
    if (!/\.([cm]?jsx?|tsx|vue|astro)$/.test(path)) return path.endsWith('.mdx');
    const bytes = resolver.layout.tree.bytes(path);
    return bytes.includes('</') || bytes.includes('/>');
  }),
);

/** A runtime of the repository's is loaded only by the files under `folder` that may hold JSX. Any other hangs from `id`. */
export function linkJsxRuntime(linker: Linker, id: string, folder: string, found: Resolution): void {
  const users = found.status === 'found' ? filesWithJsx(linker).filter((path) => isWithin(folder, path)) : [id];
  for (const from of users) linkResolution(linker, from, found, { kind: 'is built with' });
}

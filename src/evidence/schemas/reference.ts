import type { Tree } from '../../git/tree.js';
import type { EdgeKind } from '../graph/kinds.js';

/** One schema's use of another file. */
export interface Reference {
  from: string;
  to: string;
  kind: EdgeKind;
  /** It takes a search of the text, so it is worked out only once for each pair of files. */
  line?: () => number | undefined;
  /** It may add checks, but does not show who uses its target. */
  guess?: boolean;
}

/** What stands at a path: the file or submodule, and the symbolic links on the way. */
export function filesAt(tree: Tree, path: string | undefined): string[] {
  if (path === undefined) return [];
  const destination = tree.follow(path);
  return tree.has(destination.path) ? [destination.path, ...destination.links] : destination.links;
}

/** Whoever uses a symbolic link to a schema uses that schema. */
export function linksToSchemas(tree: Tree, references: readonly Reference[]): Reference[] {
  const schemas = new Set(references.map(({ from }) => from));
  return tree.symlinks
    .map((from): Reference => ({ from, to: tree.follow(from).path, kind: 'links to' }))
    .filter(({ to }) => schemas.has(to));
}

export interface Candidates {
  sure: string[];
  possible: string[];
}

import { append, groupBy, once } from '../../../util/collections.js';
import { foldersUpFrom, joinPath } from '../../../util/paths.js';
import { isAbsolute, portablePath, type Checkout, type PlacedCheck } from './checkout.js';
import { endingsOf, type Target } from './target.js';

export interface FileFinder {
  /** The file's own check, or that of the nearest folder above it. */
  ownerOf(path: string): Target;
  /** For a name that is a check's path, the end of one, or a file in the checkout. */
  find(name: string): Target | undefined;
  /** For a name that is known to be a file's, though `find` does not know it. */
  assume(name: string): Target;
  /** The repository path of an unanchored name. Ask last: it tries the folders that other names started from. */
  anchor(name: string): string | undefined;
}

export function fileFinder(checks: readonly PlacedCheck[], checkout: Checkout): FileFinder {
  const byPath = groupBy(checks, ({ path }) => path);
  const byEnding = once(() => {
    const index = new Map<string, PlacedCheck[]>();
    for (const check of checks) for (const ending of endingsOf(check.path)) append(index, ending, check);
    return index;
  });
  const bases = new Set<string>();

  function ownerOf(path: string): Target {
    const owners = foldersUpFrom(path).flatMap((folder) => (byPath.has(folder) ? [byPath.get(folder)] : []))[0];
    return owners ? { checks: owners } : { checks: [], stray: path };
  }

  function find(spelt: string): Target | undefined {
    const name = portablePath(spelt);
    const isThere = (path: string): boolean => byPath.has(path) || checkout.isFile(path);
    const [nearest, fromRoot] = checkout.readings(name);
    // A file that is really there is the one meant, even if a check's path ends the same way.
    if (nearest !== undefined && isThere(nearest)) return ownerOf(nearest);
    if (isAbsolute(name)) return nearest === undefined ? undefined : ownerOf(nearest);

    // The name starts from a folder that the report does not give: Playwright's testDir, or a project's root.
    const ending = name.replace(/^(\.\.\/)+/, '');
    const matches = byEnding().get(ending);
    if (matches?.length === 1) for (const { path } of matches) bases.add(path.slice(0, -ending.length - 1));
    if (matches) return { checks: matches };
    return fromRoot !== undefined && isThere(fromRoot) ? ownerOf(fromRoot) : undefined;
  }

  function assume(spelt: string): Target {
    const name = portablePath(spelt);
    return isAbsolute(name) ? { checks: [] } : { checks: [], stray: name, isUnanchored: true };
  }

  function anchor(name: string): string | undefined {
    const paths = [...bases].flatMap((base) => joinPath(base, name) ?? []);
    return paths.find((path) => checkout.isFile(path)) ?? checkout.readings(name)[0];
  }

  return { ownerOf, find, assume, anchor };
}

import { ensure, groupBy } from '../../core/collections.js';
import { indexByGlobs, negate } from '../../core/glob.js';
import { folderOf, foldersUpFrom } from '../../core/paths.js';
import type { CatalogEntry } from '../catalog.js';

/** Finds the checks that stand for a file: its own, its package's or component's, and those that have it as an input. */
export function checkFinder(entries: readonly CatalogEntry[]): (path: string) => CatalogEntry[] {
  const byFile = groupBy(entries, ({ file }) => file);
  const packageSuites = [
    ...groupBy(
      entries.filter(({ unit }) => unit?.package),
      ({ suite }) => suite,
    ).values(),
  ].map((alike) => groupBy(alike, ({ unit }) => unit?.package?.folder));
  const byGlobs = indexByGlobs(
    entries.filter(({ file, unit }) => file === undefined && !unit?.package),
    ({ suite, unit }) => [...(unit?.paths ?? suite.inputs ?? ['**']), ...negate(suite.exclude ?? [])],
  );
  const byFolder = new Map<string, CatalogEntry[]>();
  const packagesAt = (folder: string): CatalogEntry[] =>
    ensure(byFolder, folder, () =>
      packageSuites.flatMap((suite) => suite.get(foldersUpFrom(folder).find((above) => suite.has(above))) ?? []),
    );
  return (path) => [...(byFile.get(path) ?? []), ...packagesAt(folderOf(path)), ...byGlobs(path)];
}

import { groupBy, unique } from '../../util/collections.js';
import { indexByGlobs, negate } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import type { CatalogEntry } from '../catalog/catalog.js';
import { inputGlobs } from '../declared/index.js';

export type CheckFinder = (paths: readonly string[]) => CatalogEntry[];

function bySuite(entries: readonly CatalogEntry[]): CatalogEntry[][] {
  return [...groupBy(entries, ({ suite }) => suite).values()];
}

/** Finds the checks that stand for files: their own, their package's or component's, or a whole suite's one check. */
export function ownChecks(entries: readonly CatalogEntry[]): CheckFinder {
  const byFile = groupBy(entries, ({ file }) => file);
  const packageSuites = bySuite(entries.filter(({ unit }) => unit?.package)).map((alike) =>
    groupBy(alike, ({ unit }) => unit?.package?.folder),
  );
  const packagesAt = (folder: string): CatalogEntry[] =>
    packageSuites.flatMap((suite) => suite.get(foldersUpFrom(folder).find((above) => suite.has(above))) ?? []);
  const byGlobs = indexByGlobs(
    entries.filter(({ file, unit }) => file === undefined && !unit?.package),
    ({ suite, unit }) => [...(unit?.paths ?? suite.inputs ?? ['**']), ...negate(suite.exclude ?? [])],
  );
  return (paths) =>
    unique([
      ...paths.flatMap((path) => byFile.get(path) ?? []),
      ...unique(paths.map(folderOf)).flatMap(packagesAt),
      ...paths.flatMap(byGlobs),
    ]);
}

/** Also every check of a suite that has one of the files among its `inputs`. */
export function dependentChecks(entries: readonly CatalogEntry[]): CheckFinder {
  const own = ownChecks(entries);
  const byInputs = indexByGlobs(bySuite(entries), ([first]) => (first ? inputGlobs(first.suite) : []));
  return (paths) => unique([...own(paths), ...unique(paths.flatMap(byInputs)).flat()]);
}

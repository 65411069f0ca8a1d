// Ties the catalog's checks to the packages that a provider traces.
import type { Ecosystem } from '../../config/config.js';
import type { Tree } from '../../git/tree.js';
import type { Catalog } from '../catalog.js';
import { ecosystemOfSource } from '../ecosystems.js';
import type { Facts } from '../facts.js';
import type { Survey } from '../provider.js';
import { isProse } from './places.js';

export const NOTHING_FOUND: Survey = {
  packages: [],
  suites: {},
  suiteGaps: [],
  testFiles: [],
  setupSteps: () => [],
  collect: async () => {},
};

export interface Traced {
  ecosystem: Ecosystem;
  /** Matches a command that needs only what the provider links. Any other may also read settings above the package. */
  plainCommand: RegExp;
  /** The node for all that a package's tests depend on. */
  testsOf: (folder: string) => string;
}

export function linkChecks(facts: Facts, catalog: Catalog, { ecosystem, plainCommand, testsOf }: Traced): void {
  for (const { check, suite, file, unit, providers } of catalog.entries) {
    if (unit?.package?.ecosystem === ecosystem) {
      check.uses.push({ to: testsOf(unit.package.folder), kind: 'tests' });
      if (plainCommand.test(suite.run ?? '')) providers.add(ecosystem);
    } else if (file !== undefined && ecosystemOfSource(file) === ecosystem && facts.isUnderstood(file)) {
      providers.add(ecosystem);
    }
  }
}

/** The files under a folder, without those in the folders for which `isApart` holds. */
export function filesWithin(tree: Tree, folder: string, isApart: (folder: string) => boolean): string[] {
  const files: string[] = [];
  const folders = new Set([folder]);
  for (const current of folders) {
    for (const child of tree.children(current)) {
      if (tree.has(child)) files.push(child);
      if (tree.isFolder(child) && !isApart(child)) folders.add(child);
    }
  }
  return files;
}

/** Files that a library may read by a convention of its own: neither prose, nor code that a provider traces. */
export function isLooseData(facts: Facts, path: string): boolean {
  return !isProse(path) && !facts.isUnderstood(path);
}

// Code that lists a folder, or looks for a path, can only see files come and go.
import { showText } from '../../util/path-text.js';
import { isWithin } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import type { FactsBuilder } from '../graph/builder.js';
import { fixedFolderOf, patternSource } from './places.js';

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

/** The node for the files and folders that a pattern matches, each of whose unknown parts lies within one name. */
export function matchListing(facts: FactsBuilder, pattern: string): string {
  return facts.part<Record<string, true>>(`listing/matches/${showText(pattern)}`, () => {
    const test = new RegExp(`^${patternSource(pattern)}(?=/|$)`);
    const entryOf = (path: string): string => test.exec(path)?.[0] ?? '';
    return {
      isDecidedBy: (path) => test.test(path),
      valueIn: (tree) =>
        Object.fromEntries(
          tree
            .filesUnder(fixedFolderOf(pattern))
            .map(entryOf)
            .filter(Boolean)
            .map((entry) => [entry, true]),
        ),
      differsAt: (path, before, after) => Object.hasOwn(before, entryOf(path)) !== Object.hasOwn(after, entryOf(path)),
    };
  });
}

/** The node for the names of all files that are no source of any language. */
export function dataListing(facts: FactsBuilder): string {
  const isData = (path: string): boolean => ecosystemOfSource(path) === undefined;
  return facts.part<Record<string, true>>('listing/data', () => ({
    isDecidedBy: isData,
    valueIn: (tree) => Object.fromEntries(tree.paths.filter(isData).map((path) => [path, true])),
    differsAt: (path, before, after) => Object.hasOwn(before, path) !== Object.hasOwn(after, path),
  }));
}

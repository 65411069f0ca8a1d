// A string that begins with `../` and leads nowhere is for other code to join to a folder of its own.
import type { Tree } from '../../git/tree.js';
import { append, memoizedBy, unique } from '../../util/collections.js';
import { folderOf, isWithin, nameOf } from '../../util/paths.js';
import type { Origin } from './origin.js';

/** A module may be named without its extension. */
const stemOf = (name: string): string => name.replace(/(?<=.)\..*/s, '');

const foldersHolding = memoizedBy((tree: Tree) => {
  const byStem = new Map<string, string[]>();
  const entries = new Set(tree.children(''));
  for (const entry of entries) {
    append(byStem, stemOf(nameOf(entry)), folderOf(entry));
    for (const child of tree.children(entry)) entries.add(child);
  }
  return byStem;
});

/** The folders of its project that such a string may climb to, each with the rest of the string. */
export function climbedTo({ rules, path, isTest }: Origin, text: string): [folder: string, rest: string][] {
  const [, rest, first = ''] = /^(?:\.\.\/)+(([^/]*\w[^/]*).*)$/.exec(text) ?? [];
  // Product code may hold such a string as a specifier, for code that it writes.
  if (rest === undefined || !(isTest || /\.\w+$/.test(rest))) return [];
  const project = rules.projectOf?.(path) ?? '';
  return unique(foldersHolding(rules.tree).get(stemOf(first)) ?? [])
    .filter((folder) => isWithin(project, folder) || isWithin(folder, project))
    .map((folder) => [folder, rest]);
}

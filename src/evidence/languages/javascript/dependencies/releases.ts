// Files beside package.json in which a release writes its version.
import { tableAt } from '../../../../util/formats/tables.js';
import type { Tree } from '../../../../git/tree.js';
import { readJson } from '../json.js';
import { linkUntraced } from './check-users.js';
import type { Linked } from './context.js';
import { untracedPart } from './untraced.js';

/** All of a file but its version. */
function settingsIn(tree: Tree, path: string): string | null {
  const data = tree.isFile(path) ? readJson(tree, path) : undefined;
  if (data === undefined) return tree.entry(path)?.id ?? null;
  return JSON.stringify({ ...tableAt(data), version: undefined });
}

/** Their other fields are not understood, so an edit of those makes the plan full. */
export function linkVersionedSettings(linked: Linked, path: string): void {
  const part = untracedPart(path, { valueIn: (tree) => settingsIn(tree, path) }, (before, after) =>
    before === after ? undefined : 'more than its version changed',
  );
  linkUntraced(
    linked,
    path,
    linked.facts.part(`js-untraced/${path}`, () => part),
  );
}

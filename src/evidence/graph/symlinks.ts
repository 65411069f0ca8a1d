import type { Tree } from '../../git/tree.js';
import type { FactsBuilder } from './builder.js';

/** A symbolic link depends on what it points at, so a check that lists the link notices a change behind it. */
export function linkSymlinks(facts: FactsBuilder, tree: Tree): void {
  for (const link of tree.symlinks) {
    const destination = tree.follow(link);
    const targets = tree.has(destination.path) ? [destination.path] : tree.filesUnder(destination.path);
    for (const to of [...destination.links, ...targets]) facts.depend(link, { to, kind: 'links to' }, { guess: true });
  }
}

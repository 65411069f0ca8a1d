import { GitBlobs, type Contents } from './blobs.js';
import type { Git } from './git.js';
import { Tree } from './tree.js';

/** Reads trees in turn. Each takes over what was read of the last one's files, so an edit costs only its own. */
export class TreeReader {
  private last?: { tree: Tree; contents: Contents };

  async read(git: Git, treeish: string): Promise<{ tree: Tree; blobs: GitBlobs }> {
    const { last } = this;
    // A plan that still uses the last tree keeps its own map.
    const contents: Contents = new Map();
    const blobs = new GitBlobs(git, contents);
    const tree = await Tree.read(git, blobs, treeish, last?.tree);
    if (last)
      for (const path of tree.paths) {
        const id = tree.entry(path)?.id ?? '';
        const content = last.contents.get(id);
        if (content) contents.set(id, content);
      }
    this.last = { tree, contents };
    return { tree, blobs };
  }
}

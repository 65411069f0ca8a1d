import { decodeText } from '../../../util/text.js';
import type { Tree } from '../../../git/tree.js';

export const MAX_SOURCE_BYTES = 32 * 2 ** 20;

/**
 * Makes a reader of source files, through symbolic links, that scans each blob once however many commits are planned.
 * `scan` gets no text for a file that is too large.
 */
export function scanner<T>(scan: (text: string | undefined, path: string) => T): (tree: Tree, path: string) => T {
  const read = (path: string, bytes: Buffer): T =>
    scan(bytes.length > MAX_SOURCE_BYTES ? undefined : decodeText(bytes), path);
  return (tree, path) => {
    if (tree.isFile(path)) return tree.derive(path, read);
    const target = tree.follow(path).path;
    return tree.isFile(target) ? read(path, tree.bytes(target)) : scan('', path);
  };
}

// The files that `//go:embed` compiles in.
import { nameOf } from '../../../util/paths.js';
import { wildcard } from '../../../util/glob/wildcard.js';
import type { Tree } from '../../../git/tree.js';
import type { Code } from '../compiled/tokens.js';
import { filesWithin } from '../../files/folders.js';

export function embedPatterns({ comments }: Code): { pattern: string; line: number }[] {
  return comments.flatMap(({ text, line }) =>
    /^\/\/go:embed\s/.test(text)
      ? [...text.matchAll(/"([^"]*)"|`([^`]*)`|\S+/g)]
          .slice(1)
          .map(([bare, quoted, raw]) => ({ pattern: quoted ?? raw ?? bare, line }))
      : [],
  );
}

/** Matches at least what Go's `path.Match` does: all between the first wildcard and the last is left free. */
function nameTest(pattern: string): RegExp {
  return wildcard(pattern.replace(/[*?\\[\]](.*[*?\\[\]])?/s, '*'));
}

/** A matching folder brings its hidden files only under `all:`. */
export function embeddedFiles(tree: Tree, folder: string, pattern: string): string[] {
  let matches = [folder];
  for (const test of pattern.replace(/^all:/, '').split('/').map(nameTest)) {
    matches = matches.flatMap((path) =>
      tree.has(path) ? [path] : tree.children(path).filter((child) => test.test(nameOf(child))),
    );
  }
  const isHidden = (path: string): boolean => !pattern.startsWith('all:') && /^[._]/.test(nameOf(path));
  return matches.flatMap((path) =>
    tree.has(path) ? [path] : filesWithin(tree, path, isHidden).filter((file) => !isHidden(file)),
  );
}

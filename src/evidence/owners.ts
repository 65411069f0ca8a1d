import { matcher, type PathTest } from '../core/glob.js';
import type { Tree } from '../git/tree.js';

/** In the order that GitHub looks. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];

/** As in .gitignore, but with no negation and no character ranges, and `docs/*` stops at the folder's own files. */
function patternTest(pattern: string): PathTest {
  const body = pattern
    .replace(/^\/|\/$/g, '')
    .replace(/\\(.)/g, '$1')
    .replace(/[[\]{}()|]/g, '\\$&');
  const anchored = pattern.replace(/\/$/, '').includes('/') || body === '';
  const glob = anchored ? body || '**' : `**/${body}`;
  if (pattern.endsWith('/')) return matcher([`${glob}/**/*`]);
  return matcher(pattern.endsWith('/*') ? [glob] : [glob, `${glob}/**/*`]);
}

/** The owners of a path by the tree's CODEOWNERS file, where the last matching line wins. */
export function codeOwners(tree: Tree): (path: string) => string[] {
  const location = LOCATIONS.find((path) => tree.isFile(path));
  const lines = location === undefined ? [] : tree.text(location).split(/\r?\n/);
  const rules = lines.flatMap((line) => {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/, '').match(/(?:\\.|\S)+/g) ?? [];
    return pattern === undefined || pattern.startsWith('!') ? [] : [{ matches: patternTest(pattern), owners }];
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.owners ?? [];
}

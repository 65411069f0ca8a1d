// C and assembly in a Go package, and the files that they and `#cgo` lines name.
import { folderOf, isWithin, joinPath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { Places } from '../compiled/places.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { textBehind } from '../../files/linked-files.js';

const NATIVE = /\.(c|cc|cpp|cxx|m|h|hh|hpp|hxx|f|F|for|f90|s|S|sx|swig|swigcxx|syso)$/;
const INCLUDE = /^[ \t/*]{0,80}#[ \t]*(?:include|import)[ \t]*["<]([^">\n]{1,300})/gm;
const FLAGS = /#cgo[ \t][^:\n]{0,200}:(.*)/g;

function isNative(path: string): boolean {
  return NATIVE.test(path);
}

export interface NativePackage {
  node: string;
  folder: string;
  /** The comments of each Go file that imports "C". */
  preambles: { path: string; text: string }[];
}

export function linkNative(
  facts: FactsBuilder,
  tree: Tree,
  places: Places,
  { node, folder, preambles }: NativePackage,
): void {
  const searched = [folder];
  for (const { path, text } of preambles) {
    for (const flag of [...text.matchAll(FLAGS)].flatMap(([, flags = '']) => flags.trim().split(/\s+/))) {
      const written = flag
        .replace(/["']/g, '')
        .replace(/^-[IL]/, '')
        .replace('${SRCDIR}', '.');
      const place = /^[-/]|^$/.test(written) ? undefined : joinPath(folder, written);
      if (place === undefined) continue;
      const { path: real } = tree.follow(place);
      if (tree.has(real) || tree.isFolder(real)) {
        searched.push(real);
        // Includes are followed one by one, which a library's folder cannot be.
        if (!flag.startsWith('-I') && !isWithin(real, folder)) places.depend(node, real, { explains: false });
      } else if (written.includes('/')) {
        facts.boundaries.push({
          path,
          kind: 'cgo',
          reach: 'code',
          detail: `links with ${place}, which is not tracked`,
        });
      }
    }
  }

  const reached = new Set(tree.filesIn(folder).filter(isNative));
  const follow = (from: string, text: string): void => {
    for (const [, name = ''] of text.matchAll(INCLUDE)) {
      for (const start of [folderOf(from), ...searched]) {
        const { path } = tree.follow(joinPath(start, name) ?? '');
        if (tree.has(path)) reached.add(path);
      }
    }
  };
  for (const { path, text } of preambles) follow(path, text);
  for (const to of reached) {
    facts.depend(node, { to, kind: 'compiles' });
    follow(to, textBehind(tree, to));
  }
}

// Files that a generator turns into Go, such as those of templ or goyacc. Their imports become their output's.
import { nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { textBehind } from '../../files/linked-files.js';
import { readHeader } from './header.js';
import type { GoFile, GoPackage } from './packages.js';

const TEMPLATE = /\.(templ|qtpl|ego|gox|gsx|y|rl|peg|go\.\w+)$/;
const IMPORT_OR_OTHER = /(\bimport\s*(?:\([^)]*\)|(?:[\w.]+\s+)?"[^"\n]*"))|./g;

/** The package's templates whose output is not tracked. */
export function templatesOf(tree: Tree, { folder, files }: GoPackage): GoFile[] {
  const isOutputOf = (template: string, { path }: GoFile): boolean =>
    nameOf(path).replaceAll('_', '.') === `${nameOf(template).replaceAll('_', '.')}.go`;
  return tree
    .filesIn(folder)
    .filter((path) => TEMPLATE.test(path) && !path.endsWith('.go') && !files.some((file) => isOutputOf(path, file)))
    .map((path) => {
      // Only the imports are kept, each on its own line.
      const text = textBehind(tree, path).replace(IMPORT_OR_OTHER, '$1');
      return { path, header: readHeader(`package p;${text}`), role: 'script' };
    });
}

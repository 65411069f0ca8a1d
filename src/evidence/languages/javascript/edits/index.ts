import { extensionOf, folderOf, foldersUpFrom, inFolder } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { sketchBy, type EditRules } from '../../../edits/syntax.js';
import { dialectOf, isDeclarationFile, isScript } from '../files.js';
import { COMPILES_TYPES, inspector } from './inspectors.js';
import { locate, mayLoadAny, mayMockStrictly, mayTakeWhole, resolve } from './modules.js';

/** Statements, operators and calls of methods, which no type holds. */
const SKETCH =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"|(\b(?:return|if|else|await|throw|for|while|let|case|try)\b(?!\??:)|\bconst(?<!(?:as |<|, )const)(?=\s)|[=!]==|&&|\|\||\?\?|\?\.|\+[+=]?|\.\w+(?=\())/g;

/** A manifest is in the graph only by its fields that changed, so no search of a check's files comes to it. */
function isCompiledWithTypes(tree: Tree, path: string): boolean {
  return foldersUpFrom(folderOf(path))
    .map((folder) => inFolder(folder, 'package.json'))
    .some((manifest) => tree.isFile(manifest) && COMPILES_TYPES.test(tree.text(manifest)));
}

export const edits: EditRules = {
  compares: (path) => isScript(path) && !isDeclarationFile(path),
  sketch: sketchBy(SKETCH),
  async read(path, bytes, tree) {
    if (isCompiledWithTypes(tree, path)) return undefined;
    const { versionOf } = await import('./parsed.js');
    return versionOf(bytes.toString(), dialectOf(extensionOf(path)));
  },
  inspector,
  outlines: {
    async read(path, bytes, tree) {
      if (isCompiledWithTypes(tree, path)) return undefined;
      const { outlineOf } = await import('./parsed.js');
      return outlineOf(bytes.toString(), dialectOf(extensionOf(path)));
    },
    locate,
    resolve,
    mayTakeWhole,
    mayLoadAny,
    mayMockStrictly,
  },
};

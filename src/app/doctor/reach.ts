// A first guess at what a file's boundaries reach. People paste it, so it would rather be too wide.
import { ensure, sortedUnique } from '../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, relativePath } from '../../util/paths.js';
import { isFileNode, type Boundary } from '../../core/plan/input.js';
import { ecosystemOfSource } from '../../evidence/catalog/ecosystems.js';
import { isTestSide } from '../../evidence/files/test-side.js';
import { isProductSource } from '../../evidence/files/product-source.js';
import { folderGlob } from './entry.js';
import { isCompared, type DoctorContext } from './context.js';

const READS = ['read', 'file-read'];
/** Product code mostly loads and reads what lies beside it. A program that it starts may use the whole package. */
const NEARBY = [...READS, 'load', 'dynamic-import'];

/**
 * Finds the top folders that hold some of `files`, in the nearest package that has any and has a manifest. A package
 * with such a file at its own top is taken whole.
 */
function topFolders({ input, tree }: DoctorContext, files: readonly string[]): (path: string) => string[] | undefined {
  const packages = new Set(input.graph.components.map(({ id }) => id));
  const isPackage = (folder: string): boolean => packages.has(`./${folder}`) && tree.filesIn(folder).some(isCompared);
  const known = new Map<string, string[]>();
  const foldersIn = (root: string): string[] =>
    ensure(known, root, () => {
      const tops = files
        .filter((file) => isWithin(root, file))
        .map((file) => relativePath(root, file).split('/')[0] ?? '');
      if (root !== '' && tops.some((top) => tree.has(inFolder(root, top)) && ecosystemOfSource(top)))
        return [folderGlob(root)];
      const folders = sortedUnique(tops)
        .filter((top) => !top.startsWith('.'))
        .map((top) => inFolder(root, top));
      const loose = tops.filter((top) => root === '' && tree.has(top) && isProductSource(top));
      return [
        ...folders.filter((folder) => tree.isFolder(folder)).map(folderGlob),
        ...sortedUnique(loose.map((name) => name.replace(/.*\./s, '*.'))),
      ];
    });
  return (path) =>
    foldersUpFrom(folderOf(path))
      .filter((folder) => folder === '' || isPackage(folder))
      .map(foldersIn)
      .find(({ length }) => length > 0);
}

export function reachGuesser(context: DoctorContext): (path: string, boundaries: readonly Boundary[]) => string[] {
  const { input, tree } = context;
  const code = input.graph.nodes
    .filter(({ id, accounts, uses }) => isFileNode(id) && accounts !== false && uses.length > 0 && tree.has(id))
    .map(({ id }) => id);
  const productFolders = topFolders(
    context,
    code.filter((file) => !isTestSide(file)),
  );
  const testFolders = topFolders(context, tree.paths.filter(isTestSide));
  return (path, boundaries) => {
    if (boundaries.every(({ state, kind }) => state === 'assumed' && NEARBY.includes(kind)))
      return [folderGlob(folderOf(path))];
    const readsFixtures = boundaries.some(({ state, kind }) => state === 'open' && READS.includes(kind));
    const globs = sortedUnique([...(productFolders(path) ?? ['**']), ...((readsFixtures && testFolders(path)) || [])]);
    return globs.filter(
      (glob) => !globs.some((other) => other !== glob && other.endsWith('**') && glob.startsWith(other.slice(0, -2))),
    );
  };
}

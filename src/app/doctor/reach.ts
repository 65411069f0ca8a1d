// A first guess at what a file's boundaries reach. People paste it, so it would rather be too wide.
import { ensure, sortedUnique } from '../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, relativePath } from '../../util/paths.js';
import { isFileNode, type Boundary } from '../../core/plan/input.js';
import { isTestSide } from '../../evidence/files/test-side.js';
import { folderGlob } from './entry.js';
import type { Examination } from './examination.js';

const READS = ['read', 'file-read'];
/** Product code mostly loads and reads what lies beside it. A program that it starts may use the whole package. */
const NEARBY = [...READS, 'load', 'dynamic-import'];

/** Finds the top folders that hold some of `files`, in the nearest package that has any. */
function topFolders({ input, tree }: Examination, files: readonly string[]): (path: string) => string[] | undefined {
  const packages = new Set(input.graph.components.map(({ id }) => id));
  const known = new Map<string, string[]>();
  const foldersIn = (root: string): string[] =>
    ensure(known, root, () => {
      const tops = files
        .filter((file) => isWithin(root, file))
        .map((file) => relativePath(root, file).split('/')[0] ?? '');
      const folders = sortedUnique(tops)
        .filter((top) => !top.startsWith('.'))
        .map((top) => inFolder(root, top));
      return folders.filter((folder) => tree.isFolder(folder)).map(folderGlob);
    });
  return (path) =>
    foldersUpFrom(folderOf(path))
      .filter((folder) => folder === '' || packages.has(`./${folder}`))
      .map(foldersIn)
      .find(({ length }) => length > 0);
}

export function reachGuesser(examination: Examination): (path: string, boundaries: readonly Boundary[]) => string[] {
  const { input, tree } = examination;
  const code = input.graph.nodes
    .filter(({ id, accounts, uses }) => isFileNode(id) && accounts !== false && uses.length > 0 && tree.has(id))
    .map(({ id }) => id);
  const productFolders = topFolders(
    examination,
    code.filter((file) => !isTestSide(file)),
  );
  const testFolders = topFolders(examination, tree.paths.filter(isTestSide));
  return (path, boundaries) => {
    if (boundaries.every(({ state, kind }) => state === 'assumed' && NEARBY.includes(kind)))
      return [folderGlob(folderOf(path))];
    const readsFixtures = boundaries.some(({ state, kind }) => state === 'open' && READS.includes(kind));
    return sortedUnique([...(productFolders(path) ?? ['**']), ...((readsFixtures && testFolders(path)) || [])]);
  };
}

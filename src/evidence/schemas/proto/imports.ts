import { unique } from '../../../util/collections.js';
import { folderOf, foldersUpFrom, isWithin, joinPath } from '../../../util/paths.js';
import { decodeText } from '../../../util/text.js';
import type { Tree } from '../../../git/tree.js';
import { aliasFinder } from '../../files/linked-files.js';
import { endingFinder, unambiguousPaths } from '../../effects/path-endings.js';
import { isProto } from '../files.js';
import { filesAt, type Candidates, type Reference } from '../reference.js';
import { bufWorkspaces } from './buf.js';
import { scanProto } from './scan.js';

/** `protoc` takes its include roots from its command line, so without buf any folder may be one. */
function importResolver(
  tree: Tree,
  protos: readonly string[],
): (from: string, written: string, roots: readonly string[]) => Candidates {
  const aliasesOf = aliasFinder(tree);
  const endingOf = endingFinder(protos.flatMap(aliasesOf));
  const submodules = tree.paths.filter((path) => tree.entry(path)?.kind === 'submodule');
  return (from, written, roots) => {
    const under = (folders: readonly string[]): string[] =>
      unique(folders.flatMap((folder) => filesAt(tree, joinPath(folder, written))));
    const places = aliasesOf(from);
    const isInModule = roots.some((root) => isWithin(root, from));
    const inWorkspace = isInModule ? under(roots) : [];
    if (inWorkspace.length > 0) return { sure: inWorkspace, possible: [] };

    const near = under(places.flatMap((place) => foldersUpFrom(folderOf(place))));
    const ending = endingOf(written);
    const isWhole = ending.segments === written.split('/').length;
    // Unlike buf, another build may put a prefix before the path, such as the name of a Go module.
    const namesakes = isWhole ? ending.paths : isInModule ? [] : unambiguousPaths(ending);
    const far = namesakes.flatMap((path) => filesAt(tree, path)).filter((path) => !near.includes(path));
    if (near.length > 0) return { sure: near, possible: isWhole ? far : [] };
    return isWhole && namesakes.length === 1
      ? { sure: far, possible: [] }
      : { sure: [], possible: [...far, ...submodules] };
  };
}

/** The imports of every proto file. */
export async function readImports(tree: Tree): Promise<Reference[]> {
  const protos = tree.paths.filter((path) => isProto(path) && tree.isFile(path));
  const workspaceAt = await bufWorkspaces(tree);
  const resolve = importResolver(tree, protos);
  const references: Reference[] = [];
  await tree.scan(protos, (from, content) => {
    const { configs, roots } = workspaceAt(folderOf(from));
    for (const to of configs) references.push({ from, to, kind: 'is built by', guess: true });
    for (const { path, line } of scanProto(decodeText(content))) {
      const { sure, possible } = resolve(from, path.replaceAll('\\', '/').replace(/^(\.\/)+/, ''), roots);
      for (const to of sure) references.push({ from, to, kind: 'imports', line: () => line });
      for (const to of possible) references.push({ from, to, kind: 'may import', line: () => line, guess: true });
    }
  });
  return references;
}

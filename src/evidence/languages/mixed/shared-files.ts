// Files that a library finds out of sight, and whose change another language's provider explains.
import { folderOf, foldersUpFrom, inFolder } from '../../../util/paths.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import type { Tree } from '../../../git/tree.js';
import type { FactsBuilder } from '../../graph/builder.js';
import type { GraphContext } from '../../graph/supplement.js';

const WEAK = { guess: true, passive: true };
const PROTO_NAME = /["'`/]([\w.-]{1,100}\.proto)["'`]/g;

/** A script inside a Python package is that package's data. */
export function linkPackageData({ facts, tree }: GraphContext): void {
  const packages = new Set(tree.named('__init__.py').map(folderOf));
  for (const to of packages.size > 0 ? tree.paths : []) {
    if (ecosystemOfSource(to) !== 'javascript' || facts.isTestSide(to)) continue;
    const folder = foldersUpFrom(folderOf(to)).find((above) => packages.has(above));
    if (folder !== undefined) facts.depend(inFolder(folder, '__init__.py'), { to, kind: 'may read' }, WEAK);
  }
}

/** Interpreted code loads a proto file by its name, from include roots that are set elsewhere. */
export async function loadedProtos(facts: FactsBuilder, tree: Tree): Promise<void> {
  const isInterpreted = (path: string): boolean => ['javascript', 'python'].includes(ecosystemOfSource(path) ?? '');
  const sources = tree.paths.filter((path) => isInterpreted(path) && tree.isFile(path));
  await tree.load(sources);
  for (const path of sources) {
    for (const [, name = ''] of tree.text(path).matchAll(PROTO_NAME))
      for (const to of tree.named(name)) facts.depend(path, { to, kind: 'names' }, WEAK);
  }
}

// Installing a JavaScript or Python package puts its commands on the path, where any language can start them.
import { append, isRecord } from '../../../util/collections.js';
import { nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { linkForeignUsers } from '../compiled/foreign.js';
import type { Workspace } from '../javascript/resolve/workspace.js';
import type { Package } from '../../catalog/catalog.js';
import type { GraphContext } from '../../graph/supplement.js';
import { codeIn } from './code.js';

export async function commandsOf(
  tree: Tree,
  workspace: Workspace,
  { ecosystem, folder, name }: Package,
): Promise<string[]> {
  if (ecosystem === 'python') {
    const { readProject } = await import(/* webpackChunkName: 'python' */ '../python/project/manifest.js');
    const entryPoints = readProject(tree, folder)?.entryPoints ?? [];
    return entryPoints.filter(({ group }) => group.endsWith('_scripts')).map((entryPoint) => entryPoint.name);
  }
  const bin = workspace.at(folder)?.fields?.['bin'];
  return isRecord(bin) ? Object.keys(bin) : typeof bin === 'string' ? [nameOf(name)] : [];
}

export async function linkPrograms(context: GraphContext, workspace: Workspace): Promise<void> {
  const { facts, catalog, tree } = context;
  for (const ecosystem of ['javascript', 'python'] as const) {
    const programs = new Map<string, string[]>();
    for (const found of catalog.packages.filter((each) => each.ecosystem === ecosystem))
      for (const name of await commandsOf(tree, workspace, found))
        append(programs, name, codeIn(context, ecosystem, found.folder));
    await linkForeignUsers(facts, catalog, tree, { ecosystem, libraries: [], programs });
  }
}

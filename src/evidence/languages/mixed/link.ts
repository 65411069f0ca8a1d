import { Workspace } from '../javascript/resolve/workspace.js';
import type { GraphContext } from '../../graph/supplement.js';
import { mayReachProtos } from '../../schemas/files.js';
import { linkPrograms } from './programs.js';
import { linkPackageData, loadedProtos } from './shared-files.js';
import { linkTools } from './tools.js';

export async function linkLanguages(context: GraphContext): Promise<void> {
  const workspace = await Workspace.of(context.tree);
  linkTools(context, workspace);
  await linkPrograms(context, workspace);
  linkPackageData(context);
  const { facts, tree } = context;
  const mattersTo = (changed: readonly string[]): boolean => mayReachProtos(tree, changed);
  facts.defer('mixed', mattersTo, (later) => loadedProtos(later, tree));
}

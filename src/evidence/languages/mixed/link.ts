import { Workspace } from '../javascript/resolve/workspace.js';
import type { Gathered } from '../../graph/supplement.js';
import { mayReachProtos } from '../../schemas/files.js';
import { linkPrograms } from './programs.js';
import { linkPackageData, loadedProtos } from './shared-files.js';
import { linkTools } from './tools.js';

export async function linkLanguages(gathered: Gathered): Promise<void> {
  const workspace = await Workspace.of(gathered.tree);
  linkTools(gathered, workspace);
  await linkPrograms(gathered, workspace);
  linkPackageData(gathered);
  const { facts, tree } = gathered;
  const mattersTo = (changed: readonly string[]): boolean => mayReachProtos(tree, changed);
  facts.defer('mixed', mattersTo, (later) => loadedProtos(later, tree));
}

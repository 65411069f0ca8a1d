import { Workspace } from '../javascript/resolve/workspace.js';
import type { Gathered } from '../../graph/supplement.js';
import { linkPrograms } from './programs.js';
import { linkLoadedProtos, linkPackageData } from './shared-files.js';
import { linkTools } from './tools.js';

export async function linkLanguages(gathered: Gathered): Promise<void> {
  const workspace = await Workspace.read(gathered.comparison);
  linkTools(gathered, workspace);
  await linkPrograms(gathered, workspace);
  linkPackageData(gathered);
  await linkLoadedProtos(gathered);
}

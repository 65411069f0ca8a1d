// Loading a pickle imports the modules of the objects in it.
import { unique } from '../../../../util/collections.js';
import { loadData } from '../../../effects/data-names.js';
import { linkModule } from './imports.js';
import type { Linker } from './linker.js';

const PICKLE = /\.(pkl|pickle|joblib|dill|pth?|ckpt)$/;
const LARGEST = 20_000_000;
/** A module's name ends a line after `c`, or from protocol 4 on follows `\x8c` and its length. */
const MODULE_NAME = /c([a-z_][\w.]{0,200})\n(?=\w+\n)|\x8c[^]([a-z_][\w.]{0,200})\x94/gi;

function modulesIn(_path: string, bytes: Buffer): string[] {
  return unique(Array.from(bytes.toString('latin1').matchAll(MODULE_NAME), ([, old, name]) => old ?? name ?? ''));
}

export async function linkPickles(linker: Linker): Promise<void> {
  const { tree, facts } = linker;
  const pickles = tree.paths.filter((path) => PICKLE.test(path) && facts.nodes.has(path));
  for (const path of await loadData(tree, pickles, LARGEST)) {
    for (const name of tree.derive(path, modulesIn))
      linkModule(linker, { id: path, path }, name, { kind: 'names', phase: 'runtime' }, { guess: true });
  }
}

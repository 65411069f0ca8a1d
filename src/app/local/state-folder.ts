import { join, resolve } from 'node:path';
import { Git } from '../../git/git.js';
import type { PlanOptions } from '../shared/options.js';

/** Where the ledger and the last run's evidence are kept. */
export async function stateFolder({ state, cwd = process.cwd() }: PlanOptions): Promise<string> {
  return state === undefined ? join((await Git.open(cwd)).gitFolder, 'alibi') : resolve(cwd, state);
}

export async function lastRunFolder(options: PlanOptions): Promise<string> {
  return join(await stateFolder(options), 'last-run');
}

import { UserError } from '../../util/errors.js';
import { configAndPaths } from '../plan/checkout.js';
import type { PlanOptions } from '../plan/options.js';
import { standingUnder, type Standing } from './index.js';

/** Of this checkout, or with `repo` of that repository's workflows. */
export async function standing(
  options: PlanOptions & { repo?: string },
  warn: (message: string) => void,
): Promise<Standing> {
  const { repo, state, config } = options;
  if (repo === undefined) return standingUnder(await configAndPaths(options), options, warn);
  if (state !== undefined) throw new UserError('--repo and --state exclude each other. Remove one.');
  return (await import('./remote.js')).remoteStanding(repo, config);
}

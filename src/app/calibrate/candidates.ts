// Which files to break, and which of their faults are due.
import type { Fault } from './faults.js';
import { UserError } from '../../util/errors.js';
import { faultUnit } from '../../core/ledger/scopes.js';
import { daysBetween } from '../../util/time.js';
import { classesOf } from '../../core/trust/classes.js';
import { suggest } from '../../util/words.js';
import { Tree } from '../../git/tree.js';
import { now } from '../../store/clock.js';
import { setupOf } from '../ledger/repairs.js';
import { pathKinds } from '../plan/path-kinds.js';
import type { CalibrationRequest } from './request.js';
import type { Trial } from './trial.js';
import { idsOf } from '../../util/collections.js';

/** A fault that was tried under today's setup is tried again only after so long, to keep its class from going stale. */
const FRESH_DAYS = 14;

/** A fault in a test or beside one is no evidence for the product's code. */
export function candidates({ config, className }: CalibrationRequest, tree: Tree, { planned }: Trial): string[] {
  const declared = classesOf(config.trust);
  const classes = declared.filter(({ id, risk }) => (className === undefined ? risk !== 'critical' : id === className));
  if (className !== undefined && classes.length === 0)
    throw new UserError(`There is no class "${className}". ${suggest(className, idsOf(declared))}`);
  const kindOf = pathKinds(config, planned.input.catalog.checks);
  const isWanted = (path: string): boolean => declared.length === 0 || classes.some(({ holds }) => holds(path));
  return tree.paths.filter((path) => tree.isFile(path) && isWanted(path) && kindOf(path) !== 'test');
}

/** This shard's faults: first those never tried, then those whose trial is old or was under another setup. */
export function* dueFaults({ state, shard, config }: CalibrationRequest, drawn: Iterable<Fault>): Generator<Fault> {
  const setup = setupOf(config);
  const again: Fault[] = [];
  for (const fault of drawn) {
    if (Number.parseInt(fault.id.slice(0, 8), 16) % shard.total !== shard.index) continue;
    const earlier = state.injected.get(faultUnit(fault.id));
    if (!earlier) yield fault;
    else if (earlier.setup !== setup || daysBetween(earlier.ts, now()) > FRESH_DAYS) again.push(fault);
  }
  yield* again;
}

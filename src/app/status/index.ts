// Where a checkout stands. It writes nothing.
import { openFailuresOf } from '../../core/ledger/failures.js';
import { nextTime, withEntries, type Ledger } from '../../core/ledger/ledger.js';
import { classesOf } from '../../core/trust/classes.js';
import { ceilingOver } from '../../core/trust/mode.js';
import { readiness } from '../../core/trust/readiness.js';
import { talliesOf } from '../../core/trust/tallies.js';
import type { Status } from '../../render/terminal/status.js';
import { now } from '../../store/clock.js';
import { configAndPaths, type Here } from '../plan/checkout.js';
import type { PlanOptions } from '../plan/options.js';
import { setupOf } from '../ledger/repairs.js';
import { openLocalLedger } from '../ledger/local.js';
import { pathKinds } from '../plan/path-kinds.js';

export function statusOf(ledger: Ledger, { config, paths }: Here): Status {
  const { trust } = config;
  const today = { trust, setup: setupOf(config), now: now() };
  return {
    openFailures: openFailuresOf(ledger.state),
    classes: classesOf(trust).map((trustClass) => {
      const [first, second] = talliesOf([trustClass], paths, pathKinds(config));
      return {
        ...readiness(ledger, trustClass, first?.subject ?? 'code', today),
        prose: second && readiness(ledger, trustClass, second.subject, today),
        ceiling: ceilingOver(trustClass, { trust, isDeclared: config.checks !== undefined }),
      };
    }),
    problems: ledger.problems,
  };
}

/** As the next run would find things: with the repairs that it would record. */
export async function statusUnder(here: Here, options: PlanOptions, warn: (message: string) => void): Promise<Status> {
  const local = await openLocalLedger(options);
  const pending = await local.pendingRepairs(here.config, warn);
  return statusOf(withEntries(local.ledger, pending(nextTime(local.ledger, now()))), here);
}

export async function status(options: PlanOptions, warn: (message: string) => void): Promise<Status> {
  return statusUnder(await configAndPaths(options), options, warn);
}

// Where a checkout stands. It writes nothing.
import type { Config } from '../../config/config.js';
import { openFailuresOf, type OpenFailure } from '../../core/ledger/failures.js';
import { nextTime, withEntries, type Fault, type Ledger } from '../../core/ledger/ledger.js';
import { classesOf } from '../../core/trust/classes.js';
import { ceilingOver } from '../../core/trust/ramp.js';
import { readiness } from '../../core/trust/readiness.js';
import type { ClassStatus } from '../../render/terminal/status.js';
import { now } from '../../store/ledger-store.js';
import { configHere } from '../shared/checkout.js';
import type { PlanOptions } from '../shared/options.js';
import { setupOf } from '../shared/upkeep.js';
import { openLocalLedger } from './open-ledger.js';

export interface Status {
  openFailures: OpenFailure[];
  classes: ClassStatus[];
  faults: Fault[];
}

export function statusOf(ledger: Ledger, config: Config): Status {
  const { trust } = config;
  const today = { trust, setup: setupOf(config), now: now() };
  return {
    openFailures: openFailuresOf(ledger.state),
    classes: classesOf(trust).map((trustClass) => ({
      ...readiness(ledger, trustClass, today),
      ceiling: ceilingOver(trustClass, { trust, isDeclared: config.checks !== undefined }),
    })),
    faults: ledger.faults,
  };
}

/** As the next run would find things: with the repairs that it would record. */
export async function statusUnder(
  config: Config,
  options: PlanOptions,
  warn: (message: string) => void,
): Promise<Status> {
  const local = await openLocalLedger(options);
  const pending = await local.upkeep(config, warn);
  return statusOf(withEntries(local.ledger, pending(nextTime(local.ledger, now()))), config);
}

export async function status(options: PlanOptions, warn: (message: string) => void): Promise<Status> {
  return statusUnder(await configHere(options), options, warn);
}

import { withEntries } from '../../core/ledger/ledger.js';
import { entriesOf, isBlocker } from '../../core/ledger/record.js';
import type { Calibration } from './render.js';
import { markLoss } from '../../store/marks.js';
import { calibrate } from './index.js';
import type { CalibrationChoices } from './request.js';
import { forecast, type Forecast } from './cost.js';
import type { CalibrationSettings } from './options.js';
import { configAndPaths, configHere } from '../plan/checkout.js';
import type { PlanOptions } from '../plan/options.js';
import { openLocalLedger } from '../ledger/local.js';
import { statusOf } from '../status/index.js';
import type { Status } from '../../render/terminal/status.js';

export async function forecastCalibration(options: PlanOptions, settings: CalibrationSettings): Promise<Forecast> {
  const { className, suites, shard } = settings;
  const [config, { ledger }] = [await configHere(options), await openLocalLedger(options)];
  return forecast({ cwd: options.cwd, config, ledger, className, suites, shards: shard.total });
}

/** Records each trial in the checkout's ledger, after the repairs that today's config makes. */
export async function calibrateHere(
  options: PlanOptions,
  choices: CalibrationChoices,
): Promise<Calibration & Pick<Status, 'classes'>> {
  const here = await configAndPaths(options);
  const { config } = here;
  const { store, trigger, pendingRepairs } = await openLocalLedger(options);
  const pending = await pendingRepairs(config, choices.announce);
  let ledger = await store.update((stored, ts) => withEntries(stored, pending(ts)));
  const calibration = await calibrate({
    ...choices,
    cwd: options.cwd ?? process.cwd(),
    config,
    ledger,
    trigger: { repository: trigger.repository },
    async keep(record) {
      try {
        ledger = await store.update((stored, ts) => withEntries(stored, entriesOf({ ...record, ts })));
      } catch (error) {
        if (isBlocker(record)) markLoss(store.folder);
        throw error;
      }
    },
  });
  return { ...calibration, classes: statusOf(ledger, here).classes };
}

import { withEntries } from '../../core/ledger/ledger.js';
import { entriesOf } from '../../core/ledger/record.js';
import type { Calibration } from '../../render/calibration.js';
import { calibrate, type CalibrationRequest } from '../shared/calibrate.js';
import { openLocalLedger } from './open-ledger.js';
import type { PlanOptions } from '../shared/options.js';
import { configHere } from '../shared/checkout.js';
import { status, type Status } from './status.js';

export type CalibrationChoices = Omit<CalibrationRequest, 'cwd' | 'config' | 'state' | 'occasion' | 'keep'>;

/** Records each trial in the checkout's ledger, after the repairs that today's config makes. */
export async function calibrateHere(
  options: PlanOptions,
  choices: CalibrationChoices,
): Promise<Calibration & Pick<Status, 'classes'>> {
  const config = await configHere(options);
  const { store, occasion, upkeep } = await openLocalLedger(options);
  const pending = await upkeep(config, choices.announce);
  const { state } = await store.update((ledger, ts) => withEntries(ledger, pending(ts)));
  const calibration = await calibrate({
    ...choices,
    cwd: options.cwd ?? process.cwd(),
    config,
    state,
    occasion: { repository: occasion.repository },
    keep: (record) => store.update((ledger, ts) => withEntries(ledger, entriesOf({ ...record, ts }))),
  });
  return { ...calibration, classes: (await status(options, choices.announce)).classes };
}

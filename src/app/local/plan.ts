import { existsSync } from 'node:fs';
import { withSubject } from '../shared/checkout.js';
import type { PlanOptions } from '../shared/options.js';
import { planSubject, type Planned } from '../shared/plan.js';
import { stateFolder } from './state-folder.js';

/** With no state folder there is no ledger, and its code stays unloaded. */
export async function failingHere(options: PlanOptions): Promise<string[]> {
  if (!existsSync(await stateFolder(options))) return [];
  const { openLocalLedger } = await import('./open-ledger.js');
  return (await openLocalLedger(options)).failing;
}

export async function planLocally(options: PlanOptions): Promise<Planned> {
  const failing = failingHere(options).catch(() => []);
  return withSubject(options, async (subject) => planSubject({ ...subject, failing: await failing }));
}

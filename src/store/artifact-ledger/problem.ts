import { messageOf } from '../../util/errors.js';
import type { LedgerProblem } from '../../core/ledger/ledger.js';
import { clip, LONGEST_DIAGNOSTIC } from '../../util/words.js';
import { isRefusal } from '../../github/client.js';

/** A failure to reach the ledger, as a reason not to trust it. */
export function problemOf(code: 'ledger-unreadable' | 'ledger-behind', error: unknown): LedgerProblem {
  const what = code === 'ledger-behind' ? 'Newer runs could not be read in' : 'The ledger could not be read';
  const why = isRefusal(error) ? 'the job lacks `permissions: { actions: read }`' : messageOf(error).replace(/\.$/, '');
  return { code, detail: `${clip(`${what}: ${why}`, LONGEST_DIAGNOSTIC - 1)}.` };
}

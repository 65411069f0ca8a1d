// What this calibration still has to give. Shards cannot see each other's trials, so each gives its share of the need.
import { withEntries, type Ledger } from '../../core/ledger/ledger.js';
import { entriesOf, type RunRecord } from '../../core/ledger/record.js';
import type { Subject } from '../../core/trust/tallies.js';
import type { Fault } from './faults.js';
import { isMet, type Need, type Needs } from './need.js';

type Lack = 'trials' | 'challenges' | 'renewals';

export class Goals {
  private readonly atStart: Map<string, Need>;
  private left: Need[] = [];

  constructor(
    private readonly needs: Needs,
    private ledger: Ledger,
    private readonly shards: number,
  ) {
    this.atStart = new Map(needs.in(ledger).map((need) => [need.tally, need]));
    this.update();
  }

  private update(): void {
    this.left = this.needs.in(this.ledger).map((need) => {
      const own = (lack: Lack): number => {
        const whole = this.atStart.get(need.tally)?.[lack] ?? 0;
        return Math.max(0, need[lack] - (whole - Math.ceil(whole / this.shards)));
      };
      return { ...need, trials: own('trials'), challenges: own('challenges'), renewals: own('renewals') };
    });
  }

  add(record: RunRecord): void {
    this.ledger = withEntries(this.ledger, entriesOf(record));
    this.update();
  }

  /** This shard's, as far as they are not met. */
  open(subject?: Subject): Need[] {
    return this.left.filter((need) => (subject === undefined || need.subject === subject) && !isMet(need));
  }

  /** How many trials toward the bound this shard was to give. */
  share(need: Need): number {
    return Math.ceil((this.atStart.get(need.tally)?.trials ?? 0) / this.shards);
  }

  /** Whether trying the fault could give what `need` lacks. With `mayRepeat`, one that was tried before may renew. */
  serves(fault: Fault, need: Need, mayRepeat: boolean): boolean {
    if (need.subject !== fault.subject || !fault.edits.some(({ path }) => need.holds(path))) return false;
    const worth = this.needs.worthOf(this.ledger, fault, need.tally);
    if (worth !== 'new') return worth === 'again' && mayRepeat && need.renewals > 0;
    // No test fails for undone prose, so that is never a challenge.
    const mayChallenge = fault.kind !== 'undo' || fault.subject === 'code';
    return need.renewals > 0 || (fault.kind === 'undo' && need.trials > 0) || (mayChallenge && need.challenges > 0);
  }
}

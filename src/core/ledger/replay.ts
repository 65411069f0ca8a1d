// The projector. It goes by time and not by place in the chain, so the order of updates changes nothing.
import { append, compareText, ensure } from '../../util/collections.js';
import { suiteOf } from '../plan/part.js';
import { SUBJECTS, tallyId } from '../trust/tallies.js';
import { isFailing, type Counters, type Entry, type MissData, type RunData } from './event.js';
import { commitUnit, faultUnit, pullNumberOf } from './scopes.js';
import { State, type Miss, type Trial } from './state.js';
import { Topics } from './topics.js';

/** Raise it when the same events could give another summary. */
export const PROJECTOR_VERSION = 2;

const RECENT_RUNS = 16;
const GUARDED_COMMITS = 40;

/** Runs that shared the suites alike have the same. */
export const partOf = ({ suites = [], elsewhere }: RunData): string | undefined =>
  elsewhere && `${suites.join()}/${elsewhere.join()}`;

/** A suite that was added since is in neither list. Only the runs of its own workflow count for it. */
function countsFor(viewed: readonly string[], { suites = [], elsewhere }: RunData): boolean {
  const isViewed = (suite: string): boolean => viewed.includes(suite);
  return !elsewhere || (suites.some(isViewed) && !elsewhere.some(isViewed));
}

function count(counters: Counters, { outcome }: RunData): void {
  counters.total++;
  counters.outcomes[outcome] = (counters.outcomes[outcome] ?? 0) + 1;
}

const copyOf = ({ total, outcomes }: Counters): Counters => ({ total, outcomes: { ...outcomes } });

class Projector {
  readonly state = new State();
  private readonly topics = new Topics(this.state.open);
  private readonly lateTallies = new Map<string, string[]>();
  /** The runs before this time are in a compaction's counts. */
  private countedUntil = '';

  constructor(private readonly viewed: readonly string[]) {}

  /** Takes what an event says of earlier ones. */
  prepare({ ts, data }: Entry): void {
    if (data?.kind === 'tallies')
      for (const [commit, tallies] of Object.entries(data.commits)) this.lateTallies.set(commit, tallies);
    if (data?.kind !== 'compaction') return;
    this.countedUntil = ts;
    this.state.runs = copyOf(data.runs);
    this.state.classes = new Map(Object.entries(data.classes).map(([name, runs]) => [name, copyOf(runs)]));
    this.state.forgotten = data.forgotten;
  }

  apply(entry: Entry): void {
    const { data } = entry;
    this.state.latest = entry.ts;
    this.topics.apply(entry);
    if (data?.kind === 'run') this.applyRun(entry, data);
    else if (data?.kind === 'miss') this.applyMiss(entry, data);
    else if (data?.kind === 'check' || data?.kind === 'checks')
      for (const id of data.checks) append(this.state.failedAt, data.commit, id);
    else if (data?.kind === 'fold') this.applyUpdate(data);
    else this.applyFate(entry);
  }

  private applyUpdate({
    repository,
    commit,
    seen,
    runs = [],
    horizon,
  }: Extract<Entry['data'], { kind: 'fold' }>): void {
    const { state } = this;
    state.repositories.add(repository);
    for (const id of seen) state.seen.add(id);
    for (const run of runs) state.seenRuns.add(run);
    // The last fold's and not the highest, which one wrong clock would put in the future for good.
    state.horizon = horizon ?? state.horizon;
    // A run that was cancelled for a newer push says nothing about the branch.
    if (state.incomplete?.cancelled && state.incomplete.commit !== commit) state.incomplete = undefined;
  }

  private applyFate({ topic, phase, data }: Entry): void {
    const miss = this.state.misses.get(topic);
    if (miss && data?.kind === 'closing') miss.fate = 'excused';
    if (!miss || data?.kind !== 'replan') return;
    miss.setup = data.setup;
    if (miss.fate === 'open' && phase === 'done') miss.fate = 'repaired';
  }

  /** The unit's trial, which now is the tally's latest. */
  private renewTrial(tally: string, { unit, setup }: RunData | MissData, ts: string): Trial {
    const trials = ensure(this.state.tallies, tally, () => new Map<string, Trial>());
    const fresh = { ranAt: ts, injected: unit.startsWith(faultUnit('')), challenges: new Map(), misses: [] };
    const trial = { ...fresh, ...trials.get(unit), ts, setup };
    trials.delete(unit);
    trials.set(unit, trial);
    return trial;
  }

  private applyRun(entry: Entry, run: RunData): void {
    const { state } = this;
    state.repositories.add(run.repository);
    state.clock = run.clock ?? entry.ts;
    if (entry.ref !== undefined) state.recorded.add(entry.ref);
    if (entry.ts >= this.countedUntil) {
      const ofClasses = run.classes.map((name) => ensure(state.classes, name, () => ({ total: 0, outcomes: {} })));
      for (const counters of [state.runs, ...ofClasses]) count(counters, run);
    }
    if (state.recent.push(entry) > RECENT_RUNS) state.recent.shift();
    this.applyFailures(run);
    const [{ suites = [], elsewhere = [] }, part] = [run, partOf(run)];
    if (part !== undefined) state.parts.set(part, { suites, elsewhere, ts: entry.ts });
    if (!countsFor(this.viewed, run)) return;
    if (run.trial) this.applyTrial(entry, run);
    if (run.injected !== undefined)
      state.injected.set(run.unit, { ts: entry.ts, setup: run.setup, untried: this.stillUntried(run) });
    if (run.onDefault) this.applyToDefaultBranch(run, entry.ts);
    this.applyExtent(entry, run);
    this.applyGuard(entry, run);
  }

  private applyFailures({ commit, verified, elsewhere = [], guard }: RunData): void {
    const { failedAt } = this.state;
    const earlier = (failedAt.get(commit) ?? []).filter((id) => !verified || elsewhere.includes(suiteOf(id)));
    const failed = [...earlier, ...(guard?.failed ?? [])];
    if (failed.length > 0) failedAt.set(commit, failed);
    else failedAt.delete(commit);
  }

  /** The default branch may go red. An entry of the queue that merges though it failed shows that nothing waits for it. */
  private applyGuard(entry: Entry, { guard, commit, outcome, verified }: RunData): void {
    if (!guard || (outcome !== 'NO_SELECTION_MISS' && outcome !== 'SELECTION_MISS')) return;
    if (guard.name === 'merge-queue' && !verified) return;
    const commits = this.state.guarded[guard.name];
    for (const place of [guard.base ?? commit, commit]) {
      commits.delete(place);
      commits.set(place, entry);
    }
    for (const old of [...commits.keys()].slice(0, -GUARDED_COMMITS)) commits.delete(old);
  }

  private stillUntried({ unit, setup, untried }: RunData): string[] | undefined {
    const earlier = this.state.injected.get(unit);
    return earlier?.setup === setup ? untried?.filter((suite) => earlier.untried?.includes(suite)) : untried;
  }

  /** Version 1 took any failure for a challenge, so of its challenges only the injected ones stand. */
  private talliesOf(run: RunData): [tally: string, isChallenged: boolean][] {
    if (run.tallies) return Object.entries(run.tallies);
    const tallies = this.lateTallies.get(run.commit);
    if (!tallies) this.state.untallied.push(run);
    return (tallies ?? [])
      .filter((tally) => run.classes.some((definition) => tally.startsWith(`${definition}#`)))
      .map((tally) => [tally, run.injected !== undefined && run.challenged === true]);
  }

  private applyTrial(entry: Entry, run: RunData): void {
    for (const [tally, isChallenged] of this.talliesOf(run)) {
      const earlier = this.state.tallies.get(tally)?.get(run.unit);
      const trial = this.renewTrial(tally, run, entry.ts);
      // Jobs with different set-ups each try the same fault on their own suites.
      const isJoined = earlier?.run !== undefined && earlier.setup === run.setup;
      trial.untried = isJoined ? run.untried?.filter((suite) => earlier.untried?.includes(suite)) : run.untried;
      trial.joined = isJoined && earlier.run && run.untried ? [...(earlier.joined ?? []), earlier.run] : undefined;
      trial.undoes = run.undoes;
      trial.run = entry;
      trial.ranAt = run.clock ?? entry.ts;
      trial.injected = run.injected !== undefined && run.undoes === undefined;
      if (run.excused) trial.excused = entry;
      if (isChallenged) trial.challenges.set(run.commit, entry);
      // A run that only repeats the failure takes nothing back.
      else if (run.verified || run.passed.length > 0) trial.challenges.delete(run.commit);
    }
  }

  /** Remembers what a run left out, on purpose or by not finishing. */
  private applyExtent(entry: Entry, { unit, scope, onDefault, commit, outcome, skips, injected }: RunData): void {
    const { targeted, unfinished } = this.state;
    // Only a pull request's last run is of what gets merged.
    if (skips || pullNumberOf(unit) !== undefined) targeted.delete(unit);
    if (skips) targeted.set(unit, { entry, commit, skips });
    if (outcome === 'TARGETED' || injected !== undefined) return;
    for (const place of [commitUnit(commit), ...(scope === undefined || onDefault ? [] : [scope])]) {
      if (outcome === 'INDETERMINATE_FULL_RUN_INCOMPLETE') unfinished.set(place, entry);
      else unfinished.delete(place);
    }
  }

  private applyToDefaultBranch(run: RunData, ts: string): void {
    const { state } = this;
    state.verified.delete(run.commit);
    state.setups.set(run.setup, ts);
    state.sinceInFull.delete(run.commit);
    state.sinceInFull.set(run.commit, run);
    if (run.verified) {
      const isBehind = run.outcome === 'TARGETED';
      state.verified.add(run.commit);
      state.inFull = { commit: isBehind ? state.inFull.commit : run.commit, isBehind };
      if (!isBehind) state.sinceInFull.clear();
    }
    if (run.outcome !== 'TARGETED')
      state.incomplete = run.outcome === 'INDETERMINATE_FULL_RUN_INCOMPLETE' ? run : undefined;
  }

  private applyMiss(entry: Entry, data: MissData): void {
    const fresh: Miss = { entry, data, fate: 'open', setup: data.setup };
    const miss = Object.assign(
      ensure(this.state.misses, entry.topic, () => fresh),
      fresh,
    );
    const tallies = data.tallies ?? data.classes.flatMap((name) => SUBJECTS.map((subject) => tallyId(name, subject)));
    for (const tally of tallies) this.renewTrial(tally, data, entry.ts).misses.push(miss);
  }
}

/** Of events at one time, failures come last, so that a tie closes nothing. */
export function byTime(a: Entry, b: Entry): number {
  return compareText(a.ts, b.ts) || Number(isFailing(a)) - Number(isFailing(b)) || compareText(a.id, b.id);
}

/** The run of one workflow among several is evidence only where `viewed` names its suites. */
export function replay(events: readonly Entry[], viewed: readonly string[] = []): State {
  const projector = new Projector(viewed);
  const ordered = events.toSorted(byTime).filter(({ id }, index, all) => id !== all[index - 1]?.id);
  for (const entry of ordered) projector.prepare(entry);
  for (const entry of ordered) projector.apply(entry);
  return projector.state;
}

// The projector. It goes by time and not by place in the chain, so the order of folds changes nothing.
import { append, compareText, ensure } from '../collections.js';
import { isFailing, type Entry, type MissData, type RunData } from './event.js';
import { emptyState, type Counters, type Miss, type OpenTopic, type State, type Trial } from './state.js';

/** Raise it when the same events could give another summary. */
export const PROJECTOR_VERSION = 1;

const RECENT_RUNS = 16;

/** Whether a run shows that the checks fail no more. A skip shows nothing. With no checks, all must have passed. */
export function clears({ passed, gone, unpassed, verified }: RunData, checks: readonly string[]): boolean {
  if (checks.length === 0) return verified && unpassed !== undefined;
  return checks.every((id) => passed.includes(id) || gone.includes(id) || unpassed?.includes(id) === false);
}

/** Only a full re-run shows a miss to be flaky. Fewer checks, another workflow or another config may pass for other reasons. */
function settles(entry: Entry, run: RunData, { ts, ref, data }: Entry): boolean {
  if (ts >= entry.ts) return false;
  if (data?.kind === 'check') return clears(run, data.checks);
  return (
    data?.kind === 'miss' &&
    run.outcome !== 'TARGETED' &&
    ref === entry.ref &&
    data.setup === run.setup &&
    clears({ ...run, gone: [] }, data.checks)
  );
}

function count(counters: Counters, { outcome }: RunData): void {
  counters.total++;
  counters.outcomes[outcome] = (counters.outcomes[outcome] ?? 0) + 1;
}

class Projector {
  readonly state = emptyState();
  /** Open topics by where a run may settle them: a check's scope, or a miss's commit. */
  private readonly waiting = new Map<string, Set<OpenTopic>>();

  apply(entry: Entry): void {
    const { data } = entry;
    this.state.latest = entry.ts;
    if (isFailing(entry)) this.open(entry);
    else if (entry.phase === 'done' || entry.status === 'ok') this.close(entry.topic);
    if (data?.kind === 'run') this.applyRun(entry, data);
    else if (data?.kind === 'miss') this.applyMiss(entry, data);
    else if (data?.kind === 'check') for (const id of data.checks) append(this.state.failedAt, data.commit, id);
    else if (data?.kind === 'fold') this.applyFold(data);
    else this.applyFate(entry);
  }

  private applyFold({ repository, commit, seen, horizon = '' }: Extract<Entry['data'], { kind: 'fold' }>): void {
    const { state } = this;
    state.repositories.add(repository);
    for (const id of seen) state.seen.add(id);
    if (horizon > (state.horizon ?? '')) state.horizon = horizon;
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

  private waitingWith({ data }: Entry): Set<OpenTopic> | undefined {
    const place = data?.kind === 'check' ? data.scope : data?.kind === 'miss' ? data.commit : undefined;
    return place === undefined ? undefined : ensure(this.waiting, place, () => new Set());
  }

  private open(entry: Entry): void {
    const earlier = this.state.open.get(entry.topic);
    this.close(entry.topic);
    const topic = { first: earlier && !earlier.settledBy ? earlier.first : entry, last: entry };
    this.state.open.set(entry.topic, topic);
    this.waitingWith(entry)?.add(topic);
  }

  private close(name: string): void {
    const topic = this.state.open.get(name);
    if (!topic) return;
    this.state.open.delete(name);
    this.waitingWith(topic.last)?.delete(topic);
  }

  private settle(place: string, entry: Entry, run: RunData): void {
    const topics = this.waiting.get(place);
    for (const topic of topics ?? []) {
      if (settles(entry, run, topic.last)) {
        topic.settledBy = { entry, run };
        topics?.delete(topic);
      }
    }
  }

  private classOf(definition: string): { runs: Counters; trials: Map<string, Trial> } {
    return ensure(this.state.classes, definition, () => ({ runs: { total: 0, outcomes: {} }, trials: new Map() }));
  }

  /** The unit's trial, which now is the class's latest. */
  private renewTrial(definition: string, { unit, setup }: RunData | MissData, ts: string): Trial {
    const { trials } = this.classOf(definition);
    const trial = trials.get(unit) ?? {
      ts,
      setup,
      complete: false,
      injected: false,
      excused: false,
      challenges: [],
      misses: [],
    };
    trials.delete(unit);
    trials.set(unit, trial);
    trial.ts = ts;
    trial.setup = setup;
    return trial;
  }

  private applyRun(entry: Entry, run: RunData): void {
    const { state } = this;
    state.repositories.add(run.repository);
    count(state.runs, run);
    if (state.recent.push(entry) > RECENT_RUNS) state.recent.shift();
    for (const definition of run.classes) {
      count(this.classOf(definition).runs, run);
      if (!run.trial) continue;
      const trial = this.renewTrial(definition, run, entry.ts);
      trial.complete = true;
      trial.injected = run.injected !== undefined;
      trial.excused ||= run.excused;
      trial.challenges = trial.challenges.filter((commit) => commit !== run.commit);
      if (run.challenged) trial.challenges.push(run.commit);
    }
    if (run.injected !== undefined) state.injected.set(run.unit, { ts: entry.ts, setup: run.setup });
    if (run.scope !== undefined) this.settle(run.scope, entry, run);
    this.settle(run.commit, entry, run);
    if (run.verified) state.failedAt.delete(run.commit);
    if (run.onDefault) this.applyToDefaultBranch(run, entry.ts);
  }

  private applyToDefaultBranch(run: RunData, ts: string): void {
    const { state } = this;
    state.verified.delete(run.commit);
    state.setups.set(run.setup, ts);
    if (run.verified) {
      const isBehind = run.outcome === 'TARGETED';
      state.verified.add(run.commit);
      state.inFull = { commit: isBehind ? state.inFull.commit : run.commit, isBehind };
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
    for (const definition of data.classes) this.renewTrial(definition, data, entry.ts).misses.push(miss);
  }
}

/** Of events at one time, failures come last, so that a tie closes nothing. */
function byTime(a: Entry, b: Entry): number {
  return compareText(a.ts, b.ts) || Number(isFailing(a)) - Number(isFailing(b)) || compareText(a.id, b.id);
}

export function replay(events: readonly Entry[]): State {
  const projector = new Projector();
  let previous: string | undefined;
  for (const entry of events.toSorted(byTime)) {
    if (entry.id !== previous) projector.apply(entry);
    previous = entry.id;
  }
  return projector.state;
}

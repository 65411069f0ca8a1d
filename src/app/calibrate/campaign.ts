// The order of a calibration: undone commits, then made-up faults for the challenges that are still lacking, then prose.
import type { Faults } from '../../evidence/languages/faults.js';
import type { Tree } from '../../git/tree.js';
import { UserError } from '../../util/errors.js';
import type { Baseline } from './baseline.js';
import { addToBatch, proseBatches } from './batches.js';
import { drawFaults, type Fault } from './faults.js';
import type { Goals } from './goals.js';
import type { Need } from './need.js';
import type { Calibration, FaultResult } from './render.js';
import type { CalibrationRequest } from './request.js';
import { isSource, type Roles } from './roles.js';
import { Runs, type Outcome } from './runs.js';
import { planTrial, talliesFor, trialRecord, type Bench, type Trial } from './trial.js';
import type { Undos } from './undos.js';
import { resultOf } from './verdict.js';
import type { Workshop } from './workshop.js';

/** After so many faults in a row that could not count, the next is unlikely to. */
export const MAX_FRUITLESS_PLANS = 100;
/** Once the bound is met, commits that break nothing are tried only so often. A made-up fault is surer to. */
const MOST_HARMLESS = 10;
/** A service has gone, or a database is full of what earlier runs left. */
const MOST_INCOMPLETE = 5;
/** A shard that gave this much of its share takes the rest from the others, whose shares may hold more. */
const NEARLY = 0.7;

export interface Means {
  bench: Bench;
  workshop: Workshop;
  baseline: Baseline;
  goals: Goals;
  undos: Undos;
  roles: Roles;
  tree: Tree;
  languages: readonly Faults[];
  /** By `performance.now()`. */
  start: number;
}

export class Campaign {
  readonly results: FaultResult[] = [];
  /** The faults that were planned and not run. */
  readonly passedOver = new Map<string, Fault>();
  private readonly tried = new Set<string>();
  private readonly runs: Runs;
  private fruitless = 0;

  constructor(
    private readonly request: CalibrationRequest,
    private readonly means: Means,
  ) {
    this.runs = new Runs(means.workshop, means.baseline);
  }

  /** Why no further fault may start. */
  get cut(): Calibration['ending'] | undefined {
    const { faults = Infinity, budgetMinutes = Infinity } = this.request;
    const { bench, baseline, start } = this.means;
    if (bench.stop.aborted) return 'interrupted';
    if (this.results.length >= faults) return 'done';
    return (performance.now() - start) / 60_000 + baseline.minutes > budgetMinutes ? 'out-of-time' : undefined;
  }

  private isOwn(turn: number): boolean {
    return turn % this.request.shard.total === this.request.shard.index;
  }

  /** Its plan and the needs that it would serve. Undefined when no run of it could count. */
  private async planned(fault: Fault, mayRepeat: boolean): Promise<{ trial: Trial; served: Need[] } | undefined> {
    const { bench, workshop, goals } = this.means;
    const hopeful = goals.open().filter((need) => goals.serves(fault, need, mayRepeat));
    if (hopeful.length === 0 || this.tried.has(fault.id) || this.passedOver.has(fault.id)) return undefined;
    await workshop.put(fault.edits);
    const trial = await planTrial(bench);
    const tallies = talliesFor(bench, fault, trial);
    const mayBeCaught = fault.subject === 'prose' || this.runs.challengers(fault, trial).length > 0;
    const served = hopeful.filter(
      ({ tally, trials, renewals }) =>
        tallies.includes(tally) && (mayBeCaught || (fault.kind === 'undo' && trials + renewals > 0)),
    );
    this.fruitless = served.length > 0 ? 0 : this.fruitless + 1;
    if (served.length > 0) return { trial, served };
    this.passedOver.set(fault.id, fault);
    return undefined;
  }

  private async keep(fault: Fault, trial: Trial, outcome: Outcome | undefined): Promise<void> {
    const { bench, baseline, goals } = this.means;
    if (bench.stop.aborted) return;
    if (!outcome) return void this.passedOver.set(fault.id, fault);
    const result = resultOf(fault, trial, outcome);
    // A made-up fault that broke nothing may never have been loaded. That prose breaks nothing is what its plans claim.
    const isShown = fault.kind === 'undo' || fault.subject === 'prose' || result.verdict !== 'harmless';
    const counts = isShown && result.verdict !== 'incomplete';
    const record = trialRecord(bench, fault, trial, outcome, { counts, untried: baseline.untried });
    this.tried.add(fault.id);
    this.results.push(result);
    this.request.onResult(result);
    await this.request.keep(record);
    goals.add(record);
    const latest = this.results.slice(-MOST_INCOMPLETE).filter(({ verdict }) => verdict === 'incomplete');
    if (latest.length === MOST_INCOMPLETE)
      throw new UserError(
        `${MOST_INCOMPLETE} trials in a row did not finish, or failed with no fault too, so calibration stops. See that the checks pass when they run many times over. The earlier trials are kept.`,
      );
  }

  private async tryEach(
    faults: AsyncIterable<Fault> | Iterable<Fault>,
    isWanted: () => boolean,
    mayRepeat = false,
  ): Promise<void> {
    this.fruitless = 0;
    if (!isWanted()) return;
    for await (const fault of faults) {
      if (this.cut || !isWanted() || this.fruitless >= MAX_FRUITLESS_PLANS) return;
      const found = await this.planned(fault, mayRepeat);
      if (!found) continue;
      const wantsChallenge = fault.kind !== 'undo' || found.served.some(({ challenges }) => challenges > 0);
      await this.keep(fault, found.trial, await this.runs.one(fault, found.trial, wantsChallenge));
    }
  }

  /** Shards take turns, so that their shares are equal. `others` gets the rest. */
  private async *ownUndos(subject: Fault['subject'], others: Fault[] = []): AsyncGenerator<Fault> {
    let turn = 0;
    for await (const fault of this.means.undos.of(subject)) {
      if (this.isOwn(turn++)) yield fault;
      else others.push(fault);
    }
  }

  private *madeUp(subject: Fault['subject']): Generator<Fault> {
    const { tree, roles, languages } = this.means;
    const paths = tree.paths.filter((it) => tree.isFile(it) && roles.isWanted(it) && roles.subjectOf(it) === subject);
    for (const group of [paths.filter(isSource), paths.filter((path) => !isSource(path))])
      for (const fault of drawFaults(languages, tree, group, this.request.seed))
        if (this.isOwn(Number.parseInt(fault.id.slice(0, 8), 16))) yield { ...fault, subject };
  }

  private async tryCode(): Promise<void> {
    const { goals } = this.means;
    const lacks = (...keys: ('trials' | 'challenges' | 'renewals')[]): boolean =>
      goals.open('code').some((need) => keys.some((key) => need[key] > 0));
    const isFutile = (): boolean =>
      this.results.length >= MOST_HARMLESS &&
      this.results.slice(-MOST_HARMLESS).every(({ verdict }) => verdict !== 'caught');
    const others: Fault[] = [];
    await this.tryEach(
      this.ownUndos('code', others),
      () => lacks('trials', 'renewals') || (lacks('challenges') && !isFutile()),
    );
    // The others work from the newest, so from the oldest it least often repeats them.
    const isNearly = (need: Need): boolean => need.trials > 0 && need.trials <= goals.share(need) * (1 - NEARLY);
    const { index } = this.request.shard;
    const spare = others.toReversed();
    await this.tryEach([...spare.slice(index), ...spare.slice(0, index)], () => goals.open('code').some(isNearly));
    await this.tryEach(this.madeUp('code'), () => lacks('challenges', 'renewals'));
    await this.tryEach(this.ownUndos('code'), () => lacks('renewals'), true);
    await this.tryEach(this.madeUp('code'), () => lacks('renewals'), true);
  }

  private async tryBatch(faults: readonly Fault[], mayRepeat = false): Promise<void> {
    const batch: { fault: Fault; trial: Trial }[] = [];
    for (const fault of faults) {
      if (this.cut || this.results.length + batch.length >= (this.request.faults ?? Infinity)) break;
      const found = await this.planned(fault, mayRepeat);
      if (found) batch.push({ fault, trial: found.trial });
    }
    const outcomes = batch.length > 1 ? await this.runs.together(batch) : undefined;
    for (const [index, { fault, trial }] of batch.entries()) {
      if (!outcomes && this.cut) return;
      await this.keep(fault, trial, outcomes?.[index] ?? (await this.runs.one(fault, trial, false)));
    }
  }

  private async tryProse(): Promise<void> {
    const { goals } = this.means;
    const isAskedFor = this.request.className !== undefined;
    const isNew = (fault: Fault, need: Need): boolean => goals.serves(fault, need, false);
    const batches = await proseBatches(this.ownUndos('prose'), goals.open('prose'), isAskedFor, isNew);
    for (const batch of batches) await this.tryBatch(batch);

    // Challenges alone make no class ready, and a class of code was not declared for its prose.
    const isWorth = (need: Need): boolean => isAskedFor || !need.isMixed || need.trials === 0 || batches.length > 0;
    for (const mayRepeat of [false, true]) {
      for (const need of goals.open('prose').filter(isWorth)) {
        const own: Fault[][] = [];
        let wanted = Math.max(mayRepeat ? 0 : need.challenges, need.renewals);
        for (const fault of this.madeUp('prose')) {
          if (wanted === 0) break;
          if (goals.serves(fault, need, mayRepeat) && addToBatch(own, fault)) wanted--;
        }
        for (const batch of own) await this.tryBatch(batch, mayRepeat);
      }
    }
  }

  async run(): Promise<void> {
    await this.tryCode();
    if (!this.cut) await this.tryProse();
  }
}

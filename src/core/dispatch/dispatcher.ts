import { sealed } from '../../util/canonical.js';
import { groupBy, sortedBy, sumOf } from '../../util/collections.js';
import { suiteOf } from '../plan/part.js';
import { isSufficient, type Plan, type PlannedCheck } from '../plan/plan.js';
import {
  DISPATCH_SCHEMA,
  type Command,
  type Dispatch,
  type DispatchedCheck,
  type Home,
  type Job,
  type Mode,
  type Stage,
  type SuiteSetup,
  type TouchedClass,
  type WorkflowJob,
} from './dispatch.js';
import { MAX_ROWS } from './limits.js';
import { isDivisible, needsFileList, usesPlaceholder, writesReport } from './placeholders.js';
import { combinationsOf, expandMatrix, splitEvenly, weigh, worthwhileShards, type Weighed } from './shards.js';

export interface DispatchRequest {
  plan: Plan;
  suites: Record<string, SuiteSetup>;
  stage: Stage;
  /** A plan that is not sufficient is dispatched in full whatever this says. */
  mode: Mode;
  why: string;
  classes?: TouchedClass[];
  escaped?: string[];
  isFinal?: boolean;
  /** The suites that skip nothing, whatever the mode. */
  untried?: string[];
  /** The checks for which a pass on retry is green. */
  forgiven?: string[];
  /** By check id. */
  homes?: ReadonlyMap<string, Home>;
  /** Recorded seconds, by check id. */
  durations?: ReadonlyMap<string, number>;
}

interface SuiteWork {
  suite: string;
  setup: SuiteSetup;
  work: Weighed<DispatchedCheck>[];
  shards: number;
  /** The suite's other checks. */
  rest: DispatchedCheck[];
  retries: Job['retries'];
}

/** Whether its runner is told from inside which test files to leave out. */
function isSteered(setup: SuiteSetup): boolean {
  const isOwn = setup.isOwnCommand === true || (setup.job !== undefined && setup.run !== undefined);
  return isOwn && setup.files !== undefined && !isDivisible(setup);
}

/** Whether a targeted run can leave out some of its checks. In a job, that takes a step of Alibi's. */
function runsInPart(setup: SuiteSetup): boolean {
  const { legs } = setup;
  return legs === undefined ? isDivisible(setup) || isSteered(setup) : legs && legs.isDivided;
}

function workOf(request: DispatchRequest, mode: Mode): SuiteWork[] {
  const { plan, homes, durations = new Map<string, number>() } = request;
  const bySuite = (checks: PlannedCheck[]): Map<string, PlannedCheck[]> =>
    groupBy(
      sortedBy(checks, ({ id }) => id),
      ({ suite }) => suite,
    );
  const all = bySuite([...plan.selected, ...plan.skipped]);
  const unspared = plan.skipped.filter(({ suite }) => request.untried?.includes(suite));
  const wanted = mode === 'full' ? all : bySuite([...plan.selected, ...unspared]);

  return sortedBy(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
    // Nothing is known of a suite with no checks, so nothing excuses it.
    if (!wanted.has(suite) && all.has(suite)) return [];
    const checks = new Set((runsInPart(setup) ? wanted : all).get(suite));
    const dispatched = ({ id, path }: PlannedCheck): DispatchedCheck => ({ id, path, ...homes?.get(id) });
    const work = weigh([...checks].map(dispatched), durations);
    const rest = (all.get(suite) ?? []).filter((check) => !checks.has(check)).map(dispatched);
    const most = plan.catalogComplete && isDivisible(setup) ? (setup.shards ?? 1) : 1;
    const forgiven = (request.forgiven ?? []).filter((id) => suiteOf(id) === suite).sort();
    const retries = setup.retries ? { times: setup.retries, forgiven } : undefined;
    return [{ suite, setup, work, shards: worthwhileShards(work, most), rest, retries }];
  });
}

/** Takes shards from the most divided suites until the rows fit in a matrix. */
function fitRows(suites: readonly SuiteWork[]): void {
  let rows = sumOf(suites, ({ setup, shards }) => shards * combinationsOf(setup.matrix));
  while (rows > MAX_ROWS) {
    const widest = suites.reduce((best, suite) => (suite.shards > best.shards ? suite : best));
    if (widest.shards === 1) throw new RangeError(`The suites need ${rows} matrix rows, and at most ${MAX_ROWS} fit.`);
    widest.shards--;
    rows -= combinationsOf(widest.setup.matrix);
  }
}

/** A runner that is given no files runs tests that the catalog lacks. The recorder sees to those that it leaves out. */
function runsWhole({ setup, work, shards, rest }: SuiteWork, mode: Mode, { catalogComplete }: Plan): boolean {
  if (isSteered(setup)) return rest.length === 0;
  if (!isDivisible(setup) || work.length === 0) return true;
  if (mode !== 'full' || shards > 1) return false;
  // Left to itself, the tool would take every package of the build.
  if (setup.only && usesPlaceholder(setup.run ?? '', 'packages')) return setup.full !== undefined;
  return !needsFileList(setup) || setup.full !== undefined || writesReport(setup) || !catalogComplete;
}

function commandOf(setup: SuiteSetup, whole: boolean, retries: Job['retries']): Command {
  const { run = '', full, junit, cwd, env } = setup;
  const footprints = setup.footprints === false ? false : undefined;
  return { run, full, junit, timeoutMinutes: setup['timeout-minutes'], cwd, env, whole, footprints, retries };
}

function workflowJobOf({ suite, setup, work, rest, retries }: SuiteWork, job: string, whole: boolean): WorkflowJob {
  const isDivided = runsInPart(setup);
  return {
    suite,
    job,
    checks: work.map(({ item }) => item),
    command: setup.run === undefined ? undefined : commandOf(setup, whole, retries),
    legs: setup.legs || (isDivided ? { steps: 1, isDivided, isGuarded: false, hasTwins: false } : undefined),
    leaveOut: isDivided ? rest : undefined,
  };
}

function jobsOf({ suite, setup, work, shards, rest, retries }: SuiteWork, whole: boolean): Job[] {
  const hasOthers = !whole && usesPlaceholder(setup.run ?? '', 'packages');
  const rows = expandMatrix(setup.matrix).flatMap((values) =>
    splitEvenly(work, shards).map((checks, index) => ({ values, checks, shard: index + 1 })),
  );
  return rows.map(({ values, checks, shard }, index) => {
    const shownValues = Object.values(values).join(', ');
    return {
      // A suite's name holds no dot, so no id can be another suite's.
      id: rows.length > 1 ? `${suite}.${index + 1}` : suite,
      name: [suite, shards > 1 && `${shard}/${shards}`, shownValues && `(${shownValues})`].filter(Boolean).join(' '),
      suite,
      ...commandOf(setup, whole, retries),
      values,
      checks,
      leaveOut: isSteered(setup) ? rest : undefined,
      others: hasOthers ? [...rest, ...work.flatMap(({ item }) => (checks.includes(item) ? [] : item))] : undefined,
    };
  });
}

/** Packs the checks that must run into jobs: select first, then shard. Pure, like the planner. */
export function createDispatch(request: DispatchRequest): Dispatch {
  const { plan, stage, why } = request;
  const mode = isSufficient(plan.state) ? request.mode : 'full';
  const suites = workOf(request, mode);
  const commands = suites.filter(({ setup }) => setup.job === undefined);
  fitRows(commands);
  const running = new Set(suites.map(({ suite }) => suite));
  const isNeeded = (suite: string): boolean => {
    const { neededBy = [] } = request.suites[suite] ?? {};
    return neededBy === true || neededBy.some((other) => running.has(other));
  };
  const withOrder = (isFree: boolean): string[] | undefined => {
    const names = suites.flatMap(({ suite, setup }) => (setup['failures-first'] === isFree ? suite : []));
    return names.length > 0 ? names : undefined;
  };
  const body: Omit<Dispatch, 'id'> = {
    schema: DISPATCH_SCHEMA,
    planId: plan.id,
    commit: plan.change.head,
    stage,
    mode,
    why,
    classes: request.classes ?? [],
    escaped: request.escaped?.length ? request.escaped : undefined,
    ownOrder: withOrder(false),
    anyOrder: withOrder(true),
    isFinal: request.isFinal || undefined,
    suites: Object.fromEntries(
      Object.keys(request.suites)
        .sort()
        .map((suite) => [suite, running.has(suite) || isNeeded(suite)]),
    ),
    jobs: commands.flatMap((suite) => jobsOf(suite, runsWhole(suite, mode, plan))),
    workflowJobs: suites.flatMap((suite) =>
      suite.setup.job === undefined ? [] : workflowJobOf(suite, suite.setup.job, runsWhole(suite, mode, plan)),
    ),
  };
  return sealed(body);
}

/** A full dispatch with no shards, which each job can make again from its own checkout. */
export function createUnshardedDispatch(request: Omit<DispatchRequest, 'mode'>): Dispatch {
  const suites = Object.fromEntries(
    Object.entries(request.suites).map(([name, setup]) => [name, { ...setup, shards: 1 }]),
  );
  return createDispatch({ ...request, suites, mode: 'full' });
}

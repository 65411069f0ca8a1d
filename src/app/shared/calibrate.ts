// Breaks files on purpose, one at a time, to see whether the plans would catch what then fails.
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { drawFaults, type Fault } from '../../calibrate/faults/index.js';
import { Sandbox, withoutGitVariables } from '../../calibrate/sandbox.js';
import type { CalibrationSettings } from '../../config/calibration.js';
import type { Config } from '../../config/config.js';
import { sortedUnique } from '../../core/collections.js';
import { UserError } from '../../core/errors.js';
import { matcher, type PathTest } from '../../core/glob.js';
import type { RunRecord } from '../../core/ledger/record.js';
import { faultUnit } from '../../core/ledger/scopes.js';
import type { State } from '../../core/ledger/state.js';
import { jobFaults } from '../../core/shadow/gate.js';
import { isMiss, type Observation } from '../../core/shadow/observation.js';
import { daysBetween } from '../../core/time.js';
import { classesOf } from '../../core/trust/classes.js';
import type { Occasion } from '../../core/trust/standing.js';
import { listOf, suggest } from '../../core/words.js';
import { runsTests } from '../../evidence/catalog.js';
import { isTestFile } from '../../evidence/test-side.js';
import { requireCommit } from '../../git/base.js';
import { GitBlobs } from '../../git/blobs.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { Tree } from '../../git/tree.js';
import { catchingSignals } from '../../record/process.js';
import type { Calibration, FaultResult } from '../../render/calibration.js';
import { repairFor } from '../../render/repair.js';
import { now } from '../../store/ledger-store.js';
import { planTrial, runTrial, skipsSomething, trialRecord, type Bench, type Trial } from './calibration-trial.js';
import { setupOf } from './upkeep.js';

/** A fault that was tried under today's setup is tried again only after so long, to keep its class from going stale. */
const FRESH_DAYS = 14;
/** When so many faults that must break a selected check break nothing at all, the checks do not see the copy. */
const MOST_UNSEEN = 5;

export interface CalibrationRequest extends CalibrationSettings {
  cwd: string;
  config: Config;
  /** The ledger's, for what was tried before. */
  state: State;
  occasion: Pick<Occasion, 'repository' | 'ref'>;
  /** The file descriptor for the baseline's output. */
  stdout: number;
  announce: (message: string) => void;
  onResult: (result: FaultResult) => void;
  /** Called after each trial, so that a stop loses none. */
  keep: (record: RunRecord) => Promise<unknown>;
}

/** What a front decides. The use case supplies the rest. */
export type CalibrationChoices = Omit<CalibrationRequest, 'cwd' | 'config' | 'state' | 'occasion' | 'keep'>;

/** A fault in a test selects that test, and so shows nothing. */
function candidates({ config, className }: CalibrationRequest, tree: Tree, { planned }: Trial): string[] {
  const declared = classesOf(config.trust);
  const classes = declared.filter(({ id, risk }) => (className === undefined ? risk !== 'critical' : id === className));
  if (className !== undefined && classes.length === 0)
    throw new UserError(
      `There is no class "${className}". ${suggest(
        className,
        declared.map(({ id }) => id),
      )}`,
    );
  const tests = new Set(planned.input.catalog.checks.filter(runsTests).map(({ path }) => path));
  const isWanted = (path: string): boolean => declared.length === 0 || classes.some(({ holds }) => holds(path));
  return tree.paths.filter((path) => tree.isFile(path) && isWanted(path) && !tests.has(path) && !isTestFile(path));
}

/** This shard's faults: first those never tried, then those whose trial is old or was under another setup. */
function* dueFaults({ state, shard, config }: CalibrationRequest, drawn: Iterable<Fault>): Generator<Fault> {
  const setup = setupOf(config);
  const again: Fault[] = [];
  for (const fault of drawn) {
    if (Number.parseInt(fault.id.slice(0, 8), 16) % shard.total !== shard.index) continue;
    const earlier = state.injected.get(faultUnit(fault.id));
    if (!earlier) yield fault;
    else if (earlier.setup !== setup || daysBetween(earlier.ts, now()) > FRESH_DAYS) again.push(fault);
  }
  yield* again;
}

/** Inert files that break nothing are evidence for a class of prose, and not for the code that they lie beside. */
function proseTest({ config }: CalibrationRequest, tree: Tree, { planned }: Trial): PathTest {
  const isInert = matcher(planned.input.policy.inert);
  const code = classesOf(config.trust).filter(({ holds }) => {
    const files = tree.paths.filter(holds);
    return files.filter(isInert).length * 2 <= files.length;
  });
  return (path) => isInert(path) && !code.some(({ holds }) => holds(path));
}

function resultOf(fault: Fault, { planned: { plan } }: Trial, observation: Observation): FaultResult {
  const { id, path, kind, line } = fault;
  const failures = observation.failures.filter(({ relevance }) => relevance.relevant);
  const missed = sortedUnique(failures.filter(isMiss).flatMap(({ checks }) => checks));
  // A linter or a compiler may object to the fault's text, which shows nothing of what the tests load.
  const tests = new Set([...plan.selected, ...plan.skipped].filter(runsTests).map((check) => check.id));
  const brokeTest = failures.some(({ checks }) => checks.length === 0 || checks.some((check) => tests.has(check)));
  const verdict = failures.some(isMiss)
    ? 'missed'
    : !observation.trial
      ? 'incomplete'
      : brokeTest
        ? 'caught'
        : 'harmless';
  const repairs = sortedUnique(missed.map((check) => repairFor(plan, check)));
  return {
    id,
    path,
    kind,
    line,
    verdict,
    failed: sortedUnique(failures.flatMap(({ checks }) => checks)),
    missed,
    repairs,
  };
}

/** Returns how many minutes it took. */
async function requireGreen(bench: Bench, baseline: Trial, stdout: number): Promise<number> {
  const jobs = baseline.dispatch.workflowJobs.map(({ suite }) => suite);
  if (jobs.length > 0)
    throw new UserError(
      `Calibration runs every check, and cannot run the workflow's jobs ${listOf(jobs)}. Give those suites a \`run\`.`,
    );
  const [gap] = baseline.planned.plan.widenings;
  if (gap)
    throw new UserError(`Every plan is full, so there is nothing to calibrate. ${gap.detail} ${gap.fix ?? ''}`.trim());
  const start = performance.now();
  const observation = await runTrial(bench, baseline, stdout);
  const faults = [
    ...jobFaults(observation),
    ...(observation.notRun.length > 0 ? [`${listOf(observation.notRun)} did not run.`] : []),
  ];
  if (faults.length > 0)
    throw new UserError(
      `Calibration needs every check to pass with no fault, in a copy of the checkout. ${faults.join(' ')}`,
    );
  return (performance.now() - start) / 60_000;
}

async function tryFaults(
  request: CalibrationRequest,
  bench: Bench,
  start: number,
  quiet: number,
): Promise<Calibration> {
  const { sandbox, base, stop } = bench;
  const git = await sandbox.git();
  const tree = await Tree.read(git, new GitBlobs(git), base);
  const baseline = await planTrial(bench);
  const paths = candidates(request, tree, baseline);
  request.announce('Running every check with no fault');
  const minutes = await requireGreen(bench, baseline, request.stdout);

  const isProse = proseTest(request, tree, baseline);
  const results: FaultResult[] = [];
  const unskippable = new Set<string>();
  const end = (ending: Calibration['ending']): Calibration => ({ results, unskippable: [...unskippable], ending });
  const occasion: Occasion = { ...request.occasion, kind: 'local', onDefault: false };
  let unseen = 0;
  for (const fault of dueFaults(request, drawFaults(tree, paths, request.seed))) {
    if (stop.aborted) return end('interrupted');
    if (results.length >= request.faults) return end('done');
    if ((performance.now() - start) / 60_000 + minutes > (request.budgetMinutes ?? Infinity)) return end('out-of-time');
    if (unskippable.has(fault.path)) continue;
    await sandbox.restore();
    sandbox.inject(fault);
    const trial = await planTrial(bench);
    if (!skipsSomething(trial)) {
      // A deletion may widen a plan that an edit would not.
      if (fault.kind !== 'deletion') unskippable.add(fault.path);
      continue;
    }
    // A fault may make a check wait for ever. Reruns need their time too.
    const observation = await runTrial(bench, trial, quiet, Math.max(2, minutes * 8));
    if (stop.aborted) return end('interrupted');
    const result = resultOf(fault, trial, observation);
    results.push(result);
    request.onResult(result);
    const isLoaded =
      (fault.kind === 'throw-at-load' || fault.kind === 'deletion') &&
      trial.planned.plan.selected.some((check) => check.chain && runsTests(check));
    if (isLoaded && ++unseen === MOST_UNSEEN && results.every(({ verdict }) => verdict === 'harmless')) {
      throw new UserError(
        'No fault broke any test, so the tests seem not to load these files from the copy. If they test a build or an installed copy, make that part of their command.',
      );
    }
    const counts = result.verdict !== 'harmless' || isProse(fault.path);
    await request.keep(trialRecord(fault, counts, trial, observation, occasion));
  }
  return end(results.length >= request.faults ? 'done' : 'no-more-faults');
}

export async function calibrate(request: CalibrationRequest): Promise<Calibration> {
  const start = performance.now();
  const git = await Git.open(request.cwd);
  await requireCommit(new History(git), 'HEAD');
  const inCopy = async (stop: AbortSignal): Promise<Calibration> => {
    const sandbox = new Sandbox(git.root);
    const quiet = openSync(devNull, 'w');
    try {
      request.announce('Copying the checkout');
      const base = await sandbox.fill();
      return await tryFaults(request, { sandbox, base, config: request.config, stop }, start, quiet);
    } finally {
      closeSync(quiet);
      sandbox.dispose();
    }
  };
  return withoutGitVariables(git, () => catchingSignals(inCopy));
}

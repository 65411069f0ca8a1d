// Breaks files on purpose, one at a time, to see whether the plans would catch what then fails.
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { drawFaults, loadFaults } from './faults.js';
import { Sandbox, withoutGitVariables } from './sandbox/index.js';
import { UserError } from '../../util/errors.js';
import { jobErrors } from '../../core/compare/gate.js';
import type { Trigger } from '../../core/trust/snapshot.js';
import { listOf } from '../../util/words.js';
import { runsTests } from '../../core/plan/check-types.js';
import { requireCommit } from '../../git/base.js';
import { GitBlobs } from '../../git/blobs.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { Tree } from '../../git/tree.js';
import { catchingSignals } from '../../run/process.js';
import { THIS_MACHINE } from '../passes/offer.js';
import { PassRecorder } from '../passes/recorder.js';
import { pathKinds } from '../plan/path-kinds.js';
import type { Calibration, FaultResult } from './render.js';
import { candidates, dueFaults } from './candidates.js';
import type { CalibrationRequest } from './request.js';
import { planTrial, runTrial, skipsSomething, trialRecord, type Bench, type Trial } from './trial.js';
import { resultOf } from './verdict.js';

/** When so many faults that must break a selected check break nothing at all, the checks do not see the copy. */
const MOST_UNSEEN = 5;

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
  const errors = jobErrors(observation).map(({ message }) => message);
  if (errors.length > 0)
    throw new UserError(
      `Calibration needs every check to pass with no fault, in a copy of the checkout. ${errors.join(' ')}`,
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

  const kindOf = pathKinds(request.config);
  const results: FaultResult[] = [];
  const unskippable = new Set<string>();
  const end = (ending: Calibration['ending']): Calibration => ({ results, unskippable: [...unskippable], ending });
  const trigger: Trigger = { ...request.trigger, kind: 'local', onDefault: false };
  let unseen = 0;
  for (const fault of dueFaults(request, drawFaults(await loadFaults(), tree, paths, request.seed))) {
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
    // That prose can be ruined and break nothing is what its plans claim.
    const counts = result.verdict !== 'harmless' || kindOf(fault.path) === 'prose';
    await request.keep(trialRecord(fault, counts, trial, observation, trigger));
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
      const recorder = new PassRecorder(await sandbox.git(), THIS_MACHINE);
      return await tryFaults(request, { sandbox, base, config: request.config, stop, recorder }, start, quiet);
    } finally {
      closeSync(quiet);
      sandbox.dispose();
    }
  };
  return withoutGitVariables(git, () => catchingSignals(inCopy));
}

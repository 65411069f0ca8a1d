// Which suites can be calibrated here: those that pass with no fault, and fail when all of the product is broken.
import type { ResultBody } from '../../core/compare/reported.js';
import type { Job } from '../../core/dispatch/dispatch.js';
import { runsTests } from '../../core/plan/check-types.js';
import { idsOf } from '../../util/collections.js';
import { UserError } from '../../util/errors.js';
import { listOf, suggest } from '../../util/words.js';
import type { Edit } from './faults.js';
import { jobsFor } from './parts.js';
import type { CalibrationRequest } from './request.js';
import type { Bench, Trial } from './trial.js';
import type { Workshop } from './workshop.js';

/** A command may not find a few of its suite's files, such as those for another system. */
const MOST_UNFOUND = 0.1;

export interface Baseline {
  /** The suites that trials run. */
  suites: Set<string>;
  /** Those of them that run whole or not at all, since a part would not show all that can fail, or fails by itself. */
  whole: Set<string>;
  /** Their checks that the command does not run here. */
  unfound: Set<string>;
  /** All other suites. */
  untried: string[];
  /** Why those that were asked for are among them, in sentences. */
  notes: string[];
  minutes: number;
}

/** The jobs that were asked for and have a command. */
export function jobsToRun({ suites }: Pick<CalibrationRequest, 'suites'>, { planned, dispatch }: Trial): Job[] {
  const known = Object.keys(planned.suites);
  const unknown = suites?.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UserError(`There is no suite "${unknown}". ${suggest(unknown, known)}`);
  const [gap] = planned.plan.widenings;
  if (gap)
    throw new UserError(`Every plan is full, so there is nothing to calibrate. ${gap.detail} ${gap.fix ?? ''}`.trim());
  const jobs = dispatch.jobs.filter(({ suite, checks }) => checks.length > 0 && (suites?.includes(suite) ?? true));
  if (jobs.length === 0)
    throw new UserError(
      `Calibration has no command for ${listOf(suites ?? known) || 'any check'}. Give a suite a \`run\`.`,
    );
  return jobs;
}

const unfoundIn = ({ checks }: ResultBody): string[] => idsOf(checks.filter(({ status }) => status === 'not-run'));

function whyUnfit({ suite, checks }: Job, body: ResultBody): string | undefined {
  const [failed, unfound] = [idsOf(body.checks.filter(({ status }) => status === 'failed')), unfoundIn(body)];
  if (body.state !== 'complete') return `The suite ${suite} did not run to its end.`;
  if (body.verdict === 'failed')
    return `The suite ${suite} failed${failed.length > 0 ? `, in ${listOf(failed)}` : ''}.`;
  return unfound.length > checks.length * MOST_UNFOUND
    ? `The command of ${suite} did not run ${listOf(unfound)}.`
    : undefined;
}

/** The suites of tests that pass though every source file throws. In a trial they would pass too, and prove nothing. */
async function blindAmong(jobs: Job[], trial: Trial, workshop: Workshop, ruin: readonly Edit[]): Promise<string[]> {
  const { selected, skipped } = trial.planned.plan;
  const tested = new Set([...selected, ...skipped].filter(runsTests).map(({ suite }) => suite));
  const suspects = ruin.length > 0 ? jobs.filter(({ suite }) => tested.has(suite)) : [];
  if (suspects.length === 0) return [];
  await workshop.put(ruin);
  if (!(await workshop.build())) return [];
  const blind: string[] = [];
  for (const job of suspects) {
    // One check mostly settles it.
    const [one = job] = jobsFor(trial, new Set(idsOf(job.checks.slice(0, 1))), new Set());
    const { checks } = await workshop.run(one);
    if (checks.some(({ failures }) => failures)) continue;
    if ((await workshop.run(job)).verdict === 'passed') blind.push(job.suite);
  }
  return blind;
}

export async function runBaseline(
  request: CalibrationRequest,
  { bench, workshop, trial, ruin }: { bench: Bench; workshop: Workshop; trial: Trial; ruin: readonly Edit[] },
): Promise<Baseline> {
  const { stdout, announce } = request;
  const [whole, unfound] = [new Set<string>(), new Set<string>()];
  const notes: string[] = [];
  const fit: Job[] = [];
  announce('Running every check with no fault');
  const start = performance.now();
  if (!(await workshop.build(stdout))) throw new UserError('The build fails with no fault, in a copy of the checkout.');
  for (const job of jobsToRun(request, trial)) {
    const run = async (): Promise<ResultBody> =>
      (await bench.recorder.watch(job, (tracing) => workshop.run(job, { ...tracing, stdout }))).body;
    let body = await run();
    if (body.verdict === 'failed') {
      announce(`Running ${job.suite} again, in case it is flaky`);
      body = await run();
    }
    const why = whyUnfit(job, body);
    if (why !== undefined) notes.push(why);
    else fit.push(job);
    if (why === undefined) for (const id of unfoundIn(body)) unfound.add(id);
    if (body.uncatalogued?.length) whole.add(job.suite);
    if (body.steering?.problem !== undefined) bench.unsteered.add(job.suite);
  }
  const minutes = (performance.now() - start) / 60_000;
  if (fit.length === 0 && !bench.stop.aborted)
    throw new UserError(
      `Calibration needs every check to pass with no fault, in a copy of the checkout. ${notes.join(' ')}`,
    );
  // Reruns need their time too.
  workshop.timeoutMinutes = Math.max(2, minutes * 8);

  announce('Breaking every source file, to see that the tests load the copy');
  const blind = await blindAmong(fit, trial, workshop, ruin);
  const stale = `The tests of ${listOf(blind)} pass with every source file broken, so they seem not to load these files from the copy. If they test a build or an installed copy, give calibration the \`build\` command that makes it.`;
  if (blind.length > 0 && blind.length === fit.length) throw new UserError(stale);
  if (blind.length > 0) notes.push(stale);
  if (unfound.size > 0) notes.push(`No command ran ${listOf([...unfound])} here, so no trial did.`);
  const commandless = trial.dispatch.workflowJobs
    .map(({ suite }) => suite)
    .filter((suite) => request.suites?.includes(suite) ?? true);
  if (commandless.length > 0) notes.push(`There is no \`run\` for ${listOf(commandless)}.`);

  const suites = new Set(fit.map(({ suite }) => suite).filter((suite) => !blind.includes(suite)));
  const untried = Object.keys(trial.planned.suites).filter((suite) => !suites.has(suite));
  return { suites, whole, unfound, untried: untried.sort(), notes, minutes };
}

// Runs checks by name, as to reproduce a failure. It is no trial, so nothing is recorded.
import { isPass } from '../../core/compare/result.js';
import type { DispatchedCheck, Job } from '../../core/dispatch/dispatch.js';
import { isDivisible } from '../../core/dispatch/placeholders.js';
import { inspectCheckout } from '../../git/checkout.js';
import { catchingSignals } from '../../run/process.js';
import { idsOf } from '../../util/collections.js';
import { UserError } from '../../util/errors.js';
import { suggest } from '../../util/words.js';
import { withSubject } from '../plan/checkout.js';
import { dispatchOf, onOneMachine } from '../plan/dispatch.js';
import { planSubject } from '../plan/subject.js';
import { runJob } from './job.js';
import type { RunOptions } from './local.js';

const namesOf = (suite: string, { id, path }: DispatchedCheck): string[] => [suite, id, ...(path ? [path] : [])];

function narrowed(job: Job, names: ReadonlySet<string>): Job | undefined {
  if (names.has(job.suite)) return job;
  const isNamed = (check: DispatchedCheck): boolean => namesOf(job.suite, check).some((name) => names.has(name));
  const checks = job.checks.filter(isNamed);
  const others = job.checks.filter((check) => !isNamed(check));
  if (checks.length === 0) return undefined;
  if (job.leaveOut) return { ...job, checks, leaveOut: others, whole: others.length === 0 };
  return isDivisible(job) ? { ...job, checks, others, whole: false } : job;
}

/** Each name is a suite, a check, or a check's path from the root. Returns whether all passed. */
export async function runNamed(options: Omit<RunOptions, 'mode'>, given: readonly string[]): Promise<boolean> {
  const planned = onOneMachine(await withSubject(options, planSubject, []));
  const { jobs, workflowJobs } = dispatchOf(planned, { stage: 'observe', mode: 'full', why: '' }, new Map());
  const all = [...jobs, ...workflowJobs];
  const names = new Set(given.map((name) => name.replace(/^\.\//, '')));
  const known = new Set(
    all.flatMap(({ suite, checks }) => [suite, ...checks.flatMap((check) => namesOf(suite, check))]),
  );
  const runnable = new Set(
    jobs.flatMap(({ suite, checks }) => [suite, ...checks.flatMap((check) => namesOf(suite, check))]),
  );
  for (const name of names) {
    const choices = all.flatMap(({ suite, checks }) => [suite, ...idsOf(checks)]);
    if (!known.has(name)) throw new UserError(`No check or suite is named "${name}". ${suggest(name, choices)}`);
    if (!runnable.has(name))
      throw new UserError(`${name} is a job of the workflow, and cannot run here. Give its suite a \`run\` for that.`);
  }

  const checkout = await inspectCheckout(options.cwd ?? process.cwd());
  const wanted = jobs.flatMap((job) => narrowed(job, names) ?? []);
  return catchingSignals(async (stop) => {
    let passed = true;
    for (const [index, job] of wanted.entries()) {
      if (stop.aborted) return false;
      options.onStart(job, index + 1, wanted.length);
      const mode = jobs.includes(job) ? 'full' : 'targeted';
      const body = await runJob({ ...options, job, checkout, stop, mode });
      options.onEnd(job, body);
      passed &&= isPass(body);
    }
    return passed;
  });
}

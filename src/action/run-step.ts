// Runs a job as the action's step, whether it is a row of Alibi's matrix or a leg of the user's own.
import * as core from '@actions/core';
import type { Tracing } from '../app/passes/recorder.js';
import type { Keeping } from '../app/passes/workflow-job.js';
import { runJob, type JobRequest } from '../app/run/job.js';
import { parseMinutes } from '../config/minutes.js';
import { isPass } from '../core/compare/result.js';
import { describeEnding, jobNotes } from '../render/results.js';
import type { FailedTest } from '../run/junit/index.js';
import { catchingSignals } from '../run/process.js';
import { annotateFailures } from './annotations.js';
import { forgetInputs, forgetRunnerToken } from './context.js';
import { handOver, keepPasses } from './handover.js';
import { fail, info, warn } from './log.js';

export function timeoutInput(): number | undefined {
  return parseMinutes(core.getInput('timeout-minutes') || undefined, 'The input `timeout-minutes`');
}

export async function runStep(
  request: Pick<JobRequest, 'job' | 'checkout' | 'planned' | 'mode' | 'timeoutMinutes' | 'isLeg'>,
  keeping: Keeping | undefined,
): Promise<void> {
  const { job, planned } = request;
  if (planned) handOver({ destination: planned.destination });
  const tracing: Tracing | undefined = keeping && {
    trace: job.footprints !== false,
    onPassed: (passed, body) => keepPasses(keeping, body, passed),
  };
  const failed: (readonly FailedTest[])[] = [];
  const onFailed = (tests: readonly FailedTest[]): void => void failed.push(tests);
  forgetInputs();
  forgetRunnerToken();
  const result = await catchingSignals((stop) =>
    runJob({ ...request, stdout: 1, stop, announce: info, onFailed, ...tracing }),
  );
  if (planned) handOver({ destination: planned.destination, keeping, hasFailed: !isPass(result) });
  annotateFailures(failed.flat());
  for (const note of jobNotes(result)) warn(note);
  if (!isPass(result)) fail(`${job.name} ${describeEnding(result)}.`);
}

// Lines that Alibi prints into a job's log, which outlasts a failed upload and "Re-run all jobs".
import type { Binding } from './result.js';

/** Says that a job passed and ran every check, though its result could not be uploaded. */
export function passReceipt({ job, dispatchId, commit, attempt }: Binding): string {
  return `alibi-passed: ${job} ${dispatchId} ${commit} ${attempt}`;
}

export function passesIn(log: string): Omit<Binding, 'planId'>[] {
  return [...log.matchAll(/alibi-passed: (\S+) (\w+) (\w+) (\d+)\r?$/gm)].map(
    ([, job = '', dispatchId = '', commit = '', attempt]) => ({ job, dispatchId, commit, attempt: Number(attempt) }),
  );
}

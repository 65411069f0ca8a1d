import { groupBy, sortedUnique } from '../core/collections.js';
import type { Dispatch, Job, MatrixValue } from '../core/dispatch/dispatch.js';
import type { Plan } from '../core/plan/plan.js';

/** A job's outputs may take 1 MB as UTF-16, and one that reaches a step as an input or variable, 128 KiB. */
const LONGEST_LIST = 60_000;

export interface Row extends Record<string, MatrixValue | undefined> {
  id: string;
  name: string;
  suite: string;
  /** The artifact that holds the plan and the job's list of checks. */
  artifact?: string;
  /** In its place when the plan could not be uploaded: the whole job, as JSON. */
  job?: string;
}

/** JSON that a runner cannot take for a command when it echoes an output into the log. */
function outputJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('##[', '#\\u0023[');
}

function rowOf(job: Job, artifact: string | undefined): Row {
  const { id, name, suite, values } = job;
  return { ...values, id, name, suite, ...(artifact === undefined ? { job: JSON.stringify(job) } : { artifact }) };
}

/** Whether an output is a matrix whose rows are self-contained. */
export function holdsOwnJobs(output: string): boolean {
  return output.includes('"job":"{');
}

/** Check ids, or whole suites when those would not fit: selected suites grow, skipped ones shrink. */
function predictions({ selected, skipped }: Plan): { selected: string; skipped: string } {
  const exact = {
    selected: outputJson(selected.map(({ id }) => id)),
    skipped: outputJson(skipped.map(({ id }) => id)),
  };
  if (exact.selected.length <= LONGEST_LIST && exact.skipped.length <= LONGEST_LIST) return exact;
  const needed = sortedUnique(selected.map(({ suite }) => suite));
  const spared = sortedUnique(skipped.map(({ suite }) => suite)).filter((suite) => !needed.includes(suite));
  return {
    selected: exact.selected.length <= LONGEST_LIST ? exact.selected : outputJson(needed),
    skipped: outputJson(spared),
  };
}

/** The outputs of the `plan` command. `artifact` is absent when the upload failed. */
export function planOutputs(
  plan: Plan,
  dispatch: Dispatch,
  artifact: string | undefined,
  planPath: string,
): Record<string, string> {
  const rows = dispatch.jobs.map((job) => rowOf(job, artifact));
  const bySuite = groupBy(rows, ({ suite }) => suite);
  return {
    matrix: outputJson({ include: rows }),
    matrices: outputJson(
      Object.fromEntries(Object.keys(dispatch.suites).map((suite) => [suite, { include: bySuite.get(suite) ?? [] }])),
    ),
    any: String(rows.length > 0),
    run: outputJson(dispatch.suites),
    ...predictions(plan),
    state: plan.state,
    stage: dispatch.stage,
    mode: dispatch.mode,
    'plan-id': plan.id,
    'plan-path': planPath,
  };
}

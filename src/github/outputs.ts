import { groupBy, sortedUnique } from '../util/collections.js';
import type { Dispatch, Job, MatrixValue } from '../core/dispatch/dispatch.js';
import type { Plan } from '../core/plan/plan.js';

const LONGEST_LIST = 60_000;
/** All outputs may reach `report` in its one input `needs`, and Linux starts no process with a variable over 128 KiB. */
const MOST_BYTES = 120_000;

/** In a row's `job`: there is no stored plan, and the job finds its checks in its own checkout. */
export const UNPLANNED = 'unplanned';

export interface Row extends Record<string, MatrixValue | undefined> {
  id: string;
  name: string;
  suite: string;
  /** The artifact that holds the plan and the job's list of checks. */
  artifact?: string;
  /** In its place when the plan could not be uploaded: see `UNPLANNED`. */
  job?: typeof UNPLANNED;
}

/** JSON that a runner cannot take for a command when it echoes an output into the log. */
function outputJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('##[', '#\\u0023[');
}

function rowOf(job: Job, artifact: string | undefined): Row {
  const { id, name, suite, values } = job;
  return { ...values, id, name, suite, ...(artifact === undefined ? { job: UNPLANNED } : { artifact }) };
}

/** Whether an output is a matrix whose rows name no stored plan. */
export function isUnplanned(output: string): boolean {
  return output.includes(`"job":"${UNPLANNED}"`);
}

const bytesInNeeds = (outputs: Record<string, string>): number => Buffer.byteLength(JSON.stringify(outputs));

/** Check ids, or whole suites when those would not fit: selected suites grow, skipped ones shrink. */
function predictions({ selected, skipped }: Plan, room: number): { selected: string; skipped: string } {
  const exact = {
    selected: outputJson(selected.map(({ id }) => id)),
    skipped: outputJson(skipped.map(({ id }) => id)),
  };
  const fits = (lists: Record<string, string>): boolean =>
    Object.values(lists).every(({ length }) => length <= LONGEST_LIST) && bytesInNeeds(lists) <= room;
  if (fits(exact)) return exact;
  const needed = sortedUnique(selected.map(({ suite }) => suite));
  const spared = outputJson(sortedUnique(skipped.map(({ suite }) => suite)).filter((suite) => !needed.includes(suite)));
  const partly = { selected: exact.selected, skipped: spared };
  return fits(partly) ? partly : { selected: outputJson(needed), skipped: spared };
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
  const outputs = {
    matrix: outputJson({ include: rows }),
    matrices: outputJson(
      Object.fromEntries(Object.keys(dispatch.suites).map((suite) => [suite, { include: bySuite.get(suite) ?? [] }])),
    ),
    any: String(rows.length > 0),
    run: outputJson(dispatch.suites),
    state: plan.state,
    stage: dispatch.stage,
    mode: dispatch.mode,
    'plan-id': plan.id,
    'plan-path': planPath,
  };
  return { ...outputs, ...predictions(plan, MOST_BYTES - bytesInNeeds(outputs)) };
}

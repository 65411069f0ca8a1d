// The jobs that dorny/paths-filter guards.
import { unique } from '../../util/collections.js';
import type { CheckType } from '../../core/plan/input.js';
import { listOf } from '../../util/words.js';
import type { Tree } from '../../git/tree.js';
import { guardOf, isDelivery, type Guard } from './guards.js';
import { Outputs } from './outputs.js';
import { stepsOf, type Workflow } from '../workflows/read.js';

export interface Filtered {
  outputs: Outputs;
  /** By job: its guard, or why the plan cannot take that over. */
  guards: Map<Workflow, Map<string, Guard | string>>;
  /** What cannot be read or carried over. */
  warnings: string[];
}

const TYPES_BY_NAME: [RegExp, CheckType][] = [
  [/e2e|end-to-end|playwright|cypress/, 'e2e'],
  [/integration/, 'integration'],
  [/test|unit|spec\b/, 'unit'],
  [/lint|format|fmt|clippy/, 'lint'],
  [/type-?check|types|tsc|mypy/, 'typecheck'],
  [/build|compile/, 'build'],
  [/\bdocs?\b/, 'docs'],
  [/migrat/, 'migration'],
  [/security|audit|codeql/, 'security'],
];

export function typeOfJob(id: string): CheckType {
  const name = id.toLowerCase().replaceAll('_', '-');
  return TYPES_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'other';
}

function guardsIn(outputs: Outputs, workflow: Workflow, warnings: string[]): Map<string, Guard | string> {
  const guards = new Map<string, Guard | string>();
  for (const [id, job] of workflow.jobs) {
    for (const found of stepsOf(job).map((step) => outputs.at(step)))
      if (typeof found === 'string')
        warnings.push(`The filter step of ${id} in ${workflow.path} is not read: ${found}.`);
    const guard = guardOf(outputs, { workflow, job });
    const cause = guard && isDelivery(id, job) ? 'it seems to deploy or publish' : guard;
    if (typeof cause === 'string') warnings.push(`The job ${id} in ${workflow.path} stays as it is: ${cause}.`);
    if (cause) guards.set(id, cause);
  }
  return guards;
}

function unusedFilters({ outputs, guards }: Filtered, { jobs }: Workflow): string[] {
  const all = [...guards.values()].flatMap((byJob) => [...byJob.values()]);
  const used = new Set(all.flatMap((guard) => (typeof guard === 'string' ? [] : guard.filters)));
  return [...jobs.values()]
    .flatMap(stepsOf)
    .map((step) => outputs.at(step))
    .flatMap((filters) => (typeof filters === 'object' ? [...filters.values()] : []))
    .flatMap((filter) => (used.has(filter) ? [] : filter.name));
}

export function filteredJobs(tree: Tree, workflows: readonly Workflow[]): Filtered {
  const outputs = new Outputs(tree, workflows);
  const warnings: string[] = [];
  const guards = new Map(workflows.map((workflow) => [workflow, guardsIn(outputs, workflow, warnings)]));
  for (const workflow of workflows) {
    const unused = unusedFilters({ outputs, guards, warnings }, workflow);
    if (unused.length > 0) warnings.push(`In ${workflow.path}, no job that can be a suite asks for ${listOf(unused)}.`);
  }
  return { outputs, guards, warnings: unique(warnings) };
}

// The commands of the repository's CI that no suite stands for.
import { text } from '../../../config/workflows/read.js';
import type { Ci, Step } from '../ci/index.js';
import { isOnly } from '../wiring/steps.js';
import type { Candidate, Reasons } from './candidates.js';

/** It runs as it did before. */
export interface Uncovered {
  workflow: string;
  job: string;
  /** Its script, or the action that it uses. */
  command: string;
  why: string;
}

/** Steps that only set up, or pass on what the tests leave, are a part of the commands that they serve. */
export function uncoveredIn(
  ci: Ci,
  chosen: readonly Candidate[],
  reasons: Reasons,
  isFiltered: (job: Ci['jobs'][number]) => boolean,
): Uncovered[] {
  const wrapped = new Map(
    chosen.flatMap(({ suites }) => suites.flatMap(({ steps }) => steps.map((found) => [found.step, found]))),
  );
  return ci.jobs.flatMap((job) => {
    const { workflow, id, home } = job;
    const own = chosen.filter((each) => each.workflow === workflow && each.id === id);
    if (own.some((each) => !each.job) || job.steps.some(({ isAlibi }) => isAlibi)) return [];
    const entry = (command: unknown, why: string): Uncovered => ({
      workflow: workflow.path,
      job: home.id,
      command: text(command).trim(),
      why,
    });
    if (home.fields['uses'] !== undefined)
      return entry(home.fields['uses'], 'it calls a workflow that is not in this repository');
    const whyNot = (step: Step): string => {
      if (job.delivers) return 'its job deploys or publishes';
      const isMovable = own.length === 0 && isFiltered(job);
      return (
        reasons.get(step) ?? `no test runner that Alibi knows${isMovable ? '; `--all` moves its path filter in' : ''}`
      );
    };
    return job.steps.flatMap((step) => {
      const found = wrapped.get(step);
      if (!found)
        return isOnly(step.roles, 'coverage', 'report')
          ? []
          : entry(step.fields['run'] ?? step.fields['uses'], whyNot(step));
      const parts = [[found.parts.before, found.rolesBefore] as const, [found.parts.after, found.rolesAfter] as const];
      return parts.flatMap(([part, roles]) => (isOnly(roles, 'coverage') ? [] : entry(part, whyNot(step))));
    });
  });
}

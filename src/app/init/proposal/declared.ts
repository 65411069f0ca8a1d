// Fits the candidates to the suites that the config has already, from an earlier `init` or by hand.
import type { Suite } from '../../../config/config.js';
import { text } from '../../../config/workflows/read.js';
import { valueAt } from '../../../util/formats/tables.js';
import { nameOf } from '../../../util/paths.js';
import type { Ci } from '../ci/index.js';
import type { Candidate, PlannedSuite } from './candidates.js';

/** What the job's steps of Alibi's are given for this input. */
function inputsIn({ jobs }: Ci, { workflow, id }: Candidate, input: string): string[] {
  return jobs
    .filter((job) => job.workflow === workflow && job.id === id)
    .flatMap(({ steps }) => steps.filter(({ isAlibi }) => isAlibi))
    .map(({ fields }) => text(valueAt(fields, 'with', input)));
}

export function declaredFor(declared: Record<string, Suite>, { workflow, id }: Candidate): [string, Suite][] {
  return Object.entries(declared).filter(
    ([, suite]) => suite.job === id && [undefined, nameOf(workflow.path)].includes(suite.workflow),
  );
}

/** The plan decides whether it starts, or its owner has tied its steps to a suite in another way. */
export function isSettled(ci: Ci, candidate: Candidate): boolean {
  const condition = text(candidate.workflow.jobs.get(candidate.id)?.['if']);
  return /\.outputs\.run\b/.test(condition) || inputsIn(ci, candidate, 'command').some((command) => command !== 'run');
}

/** Names each suite that the config has. A command may have been edited there, so one that is left over fits too. */
export function nameAsDeclared(ci: Ci, declared: Record<string, Suite>, candidates: readonly Candidate[]): void {
  for (const candidate of candidates) {
    const planned = candidates
      .filter(({ workflow, id }) => workflow === candidate.workflow && id === candidate.id)
      .flatMap(({ suites }) => suites);
    const wired = inputsIn(ci, candidate, 'suite');
    const free = (): [string, Suite][] =>
      declaredFor(declared, candidate).filter(
        ([name]) => !wired.includes(name) && !planned.some((own) => own.name === name),
      );
    const unnamed = (): PlannedSuite[] => planned.filter(({ name }) => name === '');
    for (const own of unnamed())
      own.name = free().find(([, { run, cwd }]) => run === own.suite.run && cwd === own.suite.cwd)?.[0] ?? '';
    const [[only, another], [left, more]] = [unnamed(), free()];
    if (only && left && !another && !more) only.name = left[0];
  }
}

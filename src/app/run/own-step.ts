// What a step learns of itself from the workflow in its checkout. An action is told neither its job's `defaults`, nor
// whether it may fail, nor which parts of its input an expression gave.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filled } from '../../config/workflows/expressions.js';
import { writtenCommand } from '../../config/workflows/legs.js';
import { text, type Fields } from '../../config/workflows/read.js';
import { continuesOnError, suiteStepsOf, type SuiteStep } from '../../config/workflows/suite-steps.js';
import type { Leg } from '../../core/compare/result.js';
import { canonicalJson } from '../../util/canonical.js';
import { attempt } from '../../util/errors.js';
import { tableAt, valueAt } from '../../util/formats/tables.js';
import { isRepositoryPath } from '../../util/paths.js';

export const textInFolder = (root: string, path: string): string | undefined =>
  isRepositoryPath(path) ? attempt(() => readFileSync(join(root, path), 'utf8')) : undefined;

/** A step as the runner describes it. */
export interface StepPlace {
  workflow: string | undefined;
  job: string;
  /** Its id, or a name that the runner makes up. */
  step: string;
  command: string;
  suite: string;
  run: string;
  matrix: Fields;
}

export interface OwnStep {
  /** The input `run`, with nothing in it that came from outside of the workflow's text. */
  written?: string;
  shell?: string;
  folder?: string;
  mayFail?: Leg['mayFail'];
  legs?: number;
}

function bestOf(steps: readonly SuiteStep[], place: StepPlace): SuiteStep | undefined {
  const signs = [
    ({ step }: SuiteStep) => step['id'] === place.step,
    ({ contexts }: SuiteStep) => canonicalJson(contexts['matrix'] ?? null) === canonicalJson(place.matrix),
    (step: SuiteStep) => writtenCommand(step).trim() === place.run.trim(),
  ];
  return signs.reduce((left, fits) => (left.some(fits) ? left.filter(fits) : left), steps)[0];
}

export function readOwnStep(root: string, place: StepPlace): OwnStep {
  const { steps } = suiteStepsOf((path) => textInFolder(root, path), place.workflow ?? '');
  const own = bestOf(
    steps.filter(
      ({ command, suite = place.suite, jobs }) =>
        command === place.command && suite === place.suite && jobs.at(-1)?.id === place.job,
    ),
    place,
  );
  const job = own?.jobs.at(-1);
  if (!own || !job) return {};
  // Which call of a reusable workflow this is cannot be seen.
  const isAmbiguous =
    own.jobs.length > 1 &&
    steps.some(
      ({ step, contexts }) =>
        step === own.step &&
        canonicalJson(contexts['inputs'] ?? null) !== canonicalJson(own.contexts['inputs'] ?? null),
    );
  const contexts = { ...own.contexts, matrix: place.matrix, ...(isAmbiguous && { inputs: undefined }) };
  const defaultOf = (key: string): string | undefined => {
    const written = valueAt(job.fields, 'defaults', 'run', key) ?? tableAt(job.data, 'defaults', 'run')[key];
    return written === undefined || own.actions.length > 0 ? undefined : filled(text(written), contexts);
  };
  const ofJob = continuesOnError(job.fields, contexts);
  // A later step may fail the job for a step that it let pass.
  const ofSteps = [own.step, ...own.actions.map(({ fields }) => fields)].map((step) =>
    continuesOnError(step, contexts),
  );
  return {
    written: writtenCommand(own),
    shell: defaultOf('shell'),
    folder: defaultOf('working-directory'),
    mayFail: ofJob ? 'surely' : [ofJob, ...ofSteps].some((may) => may !== false) ? 'perhaps' : undefined,
    legs: own.legs,
  };
}

// What a step learns of itself from the workflow's text. An action is told neither its job's `defaults`, nor whether it
// may fail, nor which parts of its input an expression gave.
import { filled } from '../../config/workflows/expressions.js';
import { isOfJob, isOwed, isSwitch, writtenCommand } from '../../config/workflows/legs.js';
import { text, type Fields } from '../../config/workflows/read.js';
import { continuesOnError, type SuiteStep, type SuiteSteps } from '../../config/workflows/suite-steps.js';
import type { Leg } from '../../core/compare/result.js';
import { canonicalJson } from '../../util/canonical.js';
import { tableAt, valueAt } from '../../util/formats/tables.js';

/** A step as the runner describes it. */
export interface StepPlace {
  job: string;
  /** Its id, or a name that the runner makes up. */
  step: string;
  command: string;
  suite: string;
  run: string;
  matrix: Fields;
}

/** Empty where the text does not show the step. */
export interface OwnStep extends Pick<Leg, 'mayFail' | 'owed'> {
  /** The input `run`, with nothing in it that came from outside of the workflow's text. */
  written?: string;
  shell?: string;
  folder?: string;
  legs?: number;
  isSwitch?: boolean;
  /** It stands in another job than the suite's. */
  isGuest?: boolean;
}

/** The steps that fit the place best. There are several where nothing tells them apart. */
function candidatesFor(place: StepPlace, steps: readonly SuiteStep[]): SuiteStep[] {
  const ofJob = steps.filter(
    ({ command, suite = place.suite, jobs }) =>
      command === place.command && suite === place.suite && jobs.at(-1)?.id === place.job,
  );
  const signs = [
    // The runner makes up a name that begins so for a step with no id.
    ({ step }: SuiteStep) => (place.step.startsWith('__') ? step['id'] === undefined : step['id'] === place.step),
    ({ contexts }: SuiteStep) => canonicalJson(contexts['matrix'] ?? null) === canonicalJson(place.matrix),
    (step: SuiteStep) => writtenCommand(step).trim() === place.run.trim(),
  ];
  return signs.reduce((left, fits) => (left.some(fits) ? left.filter(fits) : left), ofJob);
}

/** A `files` step whose suite is run by other steps stands for those that its output `any` switches off. */
function owedFor(own: SuiteStep, steps: readonly SuiteStep[]): number {
  if (!isSwitch(own, steps)) return Number(isOwed(own));
  const output = `steps.${text(own.step['id'])}.outputs.any`;
  const isSwitchedOff = ({ command, suite, step, actions, leg }: SuiteStep): boolean =>
    command !== 'files' &&
    suite === own.suite &&
    leg === own.leg &&
    [step, ...actions.map(({ fields }) => fields)].some((part) => text(part['if']).includes(output));
  return steps.filter((other) => isSwitchedOff(other) && isOwed(other)).length;
}

export function readOwnStep({ steps }: SuiteSteps, place: StepPlace, suiteJob?: string): OwnStep {
  const candidates = candidatesFor(place, steps);
  const [own] = candidates;
  const job = own?.jobs.at(-1);
  if (!own || !job) return {};
  // Which call of a reusable workflow this is cannot be seen.
  const inputs = new Set(candidates.map(({ contexts }) => canonicalJson(contexts['inputs'] ?? null)));
  const contexts = { ...own.contexts, matrix: place.matrix, ...(inputs.size > 1 && { inputs: undefined }) };
  const defaultOf = (key: string): string | undefined => {
    const written = valueAt(job.fields, 'defaults', 'run', key) ?? tableAt(job.data, 'defaults', 'run')[key];
    return written === undefined || own.actions.length > 0 ? undefined : filled(text(written), contexts);
  };
  const ofJob = continuesOnError(job.fields, contexts);
  // A later step may fail the job for a step that it let pass.
  const ofSteps = candidates
    .flatMap(({ step, actions }) => [step, ...actions.map(({ fields }) => fields)])
    .map((step) => continuesOnError(step, contexts));
  const isGuest = suiteJob !== undefined && !candidates.some((candidate) => isOfJob(suiteJob, candidate));
  const owed = isGuest ? 0 : Math.max(...candidates.map((candidate) => owedFor(candidate, steps)));
  return {
    written: writtenCommand(own),
    shell: defaultOf('shell'),
    folder: defaultOf('working-directory'),
    mayFail: ofJob ? 'surely' : [ofJob, ...ofSteps].some((may) => may !== false) ? 'perhaps' : undefined,
    owed: owed === 1 ? undefined : owed,
    legs: own.legs,
    isGuest,
    isSwitch: candidates.every((candidate) => isSwitch(candidate, steps)),
  };
}

// Puts Alibi's step in the place of a test command, and guards the steps that use what the tests leave.
import { text, type Fields } from '../../../config/workflows/read.js';
import { unlessSkipped } from '../../../config/workflows/run-output.js';
import { tableAt } from '../../../util/formats/tables.js';
import type { Job, Step } from '../ci/index.js';
import { analysesCode, type Role } from '../ci/roles.js';
import type { PlannedSuite } from '../proposal/candidates.js';
import { joined } from '../proposal/conditions.js';
import type { TestStep } from '../proposal/test-step.js';
import { Inline } from '../yaml/write.js';
import type { Draft } from './draft.js';

export interface StepContext {
  draft: Draft;
  action: string;
  /** The expression for one of the plan's outputs, which the plan then hands on. */
  output: (name: 'run' | 'mode') => string;
}

export function mustRunAny({ output }: StepContext, suites: readonly string[]): string {
  return joined(
    '||',
    suites.map((name) => unlessSkipped(output('run'), name)),
  );
}

export const isOnly = (roles: ReadonlySet<Role>, ...wanted: Role[]): boolean =>
  [...roles].every((role) => role === 'set-up' || wanted.includes(role));

export const isCoverage = (roles: ReadonlySet<Role>): boolean => roles.has('coverage') && isOnly(roles, 'coverage');

export function guardStep(
  draft: Draft,
  { file, place, fields }: Pick<Step, 'file' | 'place' | 'fields'>,
  condition: string,
): void {
  const guarded = joined('&&', [fields['if'], condition]);
  if (guarded !== joined('&&', [fields['if']])) draft.condition(file, place, fields['if'], guarded);
}

/** For steps that are limited to full runs. */
export function analysisNotes(id: string, steps: readonly Step[]): string[] {
  return steps
    .filter(({ fields }) => analysesCode(fields))
    .map(
      ({ fields }) =>
        `${text(fields['uses'])} in the job ${id} now runs only after a full run, since it reads coverage. If it must judge every pull request, take \`mode\` out of the \`if\`s that hold it back.`,
    );
}

/** Lines that move out of the step keep its settings. */
function stepFor(fields: Fields, run: string, condition?: string): Fields {
  const { name: _name, id: _id, run: _run, if: own, ...settings } = fields;
  return { if: condition ? `\${{ ${joined('&&', [own, condition])} }}` : own, run, ...settings };
}

function wrap(
  { draft, action }: StepContext,
  name: string,
  found: TestStep,
  id: string | undefined,
  isFull: () => string,
): void {
  const { step, parts, always } = found;
  const { place, fields } = step;
  const [file, list, at] = [draft.file(step.file), place.slice(0, -1), Number(place.at(-1))];
  const moved = ['working-directory', 'shell'].filter((key) => fields[key] !== undefined);
  const inputs = {
    command: 'run',
    suite: name,
    always: always || undefined,
    ...Object.fromEntries(moved.map((key) => [key, fields[key]])),
    run: parts.own === fields['run'] ? file.verbatim([...place, 'run']) : parts.own,
  };
  if (parts.after)
    file.insert(list, stepFor(fields, parts.after, isCoverage(found.rolesAfter) ? isFull() : undefined), at + 1);
  file.replace(place, 'run', {
    id: fields['id'] === undefined ? id : undefined,
    uses: action,
    with: new Inline(inputs),
  });
  for (const key of moved) file.remove(place, key);
  if (parts.before) file.insert(list, stepFor(fields, parts.before), at);
}

/**
 * Edits from the last step up, since an added step moves those after it. `alwaysRuns`: the job starts even when none
 * of its suites must run.
 */
export function wireSteps(
  context: StepContext,
  job: Job,
  suites: readonly PlannedSuite[],
  alwaysRuns: boolean,
): string[] {
  const wrapped = suites.flatMap(({ name, steps }) => steps.map((found) => ({ name, found })));
  const first = job.steps.findIndex((step) => wrapped.some(({ found }) => found.step === step));
  const ids = new Map<Step, string>();
  const notes: string[] = [];

  /** A called file cannot see the plan's job, and asks the step. */
  const modeFor = (step: Step): string | undefined => {
    if (step.file === job.workflow.path) return `${context.output('mode')} != 'targeted'`;
    const earlier = wrapped.filter(
      ({ found }) => found.step.file === step.file && job.steps.indexOf(found.step) <= job.steps.indexOf(step),
    );
    for (const { name, found } of earlier)
      ids.set(
        found.step,
        text(found.step.fields['id']) ||
          `${name}-${found.step.place.at(-1) === earlier[0]?.found.step.place.at(-1) ? 'run' : found.step.place.at(-1)}`,
      );
    return earlier.length === 0
      ? undefined
      : joined(
          '&&',
          earlier.map(({ found }) => `steps.${ids.get(found.step)}.outputs.mode != 'targeted'`),
        );
  };
  const guardedCalls = new Set<number>();
  for (const step of job.steps.slice(first).reverse()) {
    const own = wrapped.find(({ found }) => found.step === step);
    if (own) {
      const isFull = isCoverage(own.found.rolesAfter) ? modeFor(step) : undefined;
      wrap(context, own.name, own.found, ids.get(step), () => isFull ?? '');
      continue;
    }
    const isCalled =
      step.file !== job.home.workflow.path && !wrapped.some(({ found }) => found.step.file === step.file);
    const siblings = job.steps.filter(({ index }) => index === step.index);
    // An action of the repository's own is guarded where it is called, since other jobs may call it too.
    const place = ['jobs', job.home.id, 'steps', step.index];
    const fields = tableAt([job.home.fields['steps']].flat()[step.index]);
    const target = isCalled ? { ...step, file: job.home.workflow.path, place, fields } : step;
    const isAlone = !isCalled || siblings.every(({ roles }) => isOnly(roles, 'coverage', 'report'));
    const mode = isCoverage(step.roles) && isAlone ? modeFor(target) : undefined;
    if (mode !== undefined && !(isCalled && guardedCalls.has(step.index))) guardStep(context.draft, target, mode);
    else if (step.roles.has('coverage') && mode === undefined)
      notes.push(
        `A step of ${job.home.id} reads coverage and does more. Part them, and run the coverage only if the plan's \`mode\` is full.`,
      );
    else if (
      step.roles.has('report') &&
      alwaysRuns &&
      step.file === job.workflow.path &&
      failsWithoutFiles(step.fields)
    )
      guardStep(
        context.draft,
        step,
        mustRunAny(
          context,
          suites.map(({ name }) => name),
        ),
      );
    if (mode === undefined) continue;
    guardedCalls.add(step.index);
    notes.push(...analysisNotes(job.home.id, [step]));
  }
  return notes;
}

function failsWithoutFiles({ uses, with: inputs }: Fields): boolean {
  return !text(uses).includes('upload-artifact') || tableAt(inputs)['if-no-files-found'] === 'error';
}

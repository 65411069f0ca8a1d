// The edits that let the plan, and no longer the filters, decide which of a workflow's jobs run.
import { escapeRegExp } from '../../util/text.js';
import type { Guard } from './guards.js';
import type { Outputs } from './outputs.js';
import {
  findKey,
  isFilterStep,
  isSetupStep,
  needsOf,
  stepsOf,
  text,
  type Fields,
  type Workflow,
} from '../workflows/read.js';

export interface JobEdit {
  id: string;
  needs: string[];
  condition: string;
  /** The steps that lose their `if`, by name. */
  freedSteps: string[];
  /** It has a filter step of its own, which nothing asks any more. */
  dropsFilterStep: boolean;
  /** Some of its steps still ask a filter. */
  keepsStepFilters: boolean;
}

export interface Wiring {
  workflow: string;
  planJob: string;
  reportJob: string;
  /** The jobs that the gate waits for, beside the plan. */
  gated: string[];
  edits: JobEdit[];
  /** Jobs that only ran filters, and that nothing needs any more. */
  spareJobs: string[];
}

function stepName({ name, run, uses }: Fields): string {
  return text(name) || (text(run).trim().split('\n')[0] ?? '') || text(uses);
}

function onlyFilters(job: Fields = {}): boolean {
  return stepsOf(job).some(isFilterStep) && stepsOf(job).every(isSetupStep);
}

export function wiringOf(
  outputs: Outputs,
  workflow: Workflow,
  guards: ReadonlyMap<string, Guard>,
  suites: readonly string[],
): Wiring {
  const { jobs } = workflow;
  const freeId = (id: string): string => (findKey(jobs.keys(), id) ? freeId(`alibi-${id}`) : id);
  const planJob = freeId('plan');
  const edits = [...guards].map(([id, guard]): JobEdit => {
    const job = jobs.get(id) ?? {};
    const condition = guard.condition(`fromJSON(needs.${planJob}.outputs.run).${id}`);
    const steps = stepsOf(job).map((step) => (guard.steps.includes(step) ? { ...step, if: undefined } : step));
    const remaining = JSON.stringify({ ...job, if: condition, steps });
    const isSpare = (need: string): boolean =>
      onlyFilters(jobs.get(need)) &&
      ['if', 'needs'].every((key) => jobs.get(need)?.[key] === undefined) &&
      !new RegExp(`needs(\\.|\\[ ?')${escapeRegExp(need)}(?![\\w-])`, 'i').test(remaining);
    const stillAsks = outputs.outputsIn({ workflow, job }, remaining).length > 0;
    return {
      id,
      needs: [planJob, ...needsOf(job).filter((need) => !isSpare(need))],
      condition,
      freedSteps: guard.steps.map(stepName),
      dropsFilterStep: steps.some(isFilterStep) && !stillAsks,
      keepsStepFilters: outputs.outputsIn({ workflow, job }, JSON.stringify(steps)).length > 0,
    };
  });
  const needed = [...jobs].flatMap(([id, job]) => edits.find((edit) => edit.id === id)?.needs ?? needsOf(job));
  const wasNeeded = [...jobs.values()].flatMap(needsOf);
  return {
    workflow: workflow.path,
    planJob,
    reportJob: freeId('report'),
    gated: [...jobs.keys()].filter((id) => suites.includes(id)),
    edits,
    spareJobs: [...jobs.keys()].filter(
      (id) => onlyFilters(jobs.get(id)) && wasNeeded.includes(id) && !needed.includes(id),
    ),
  };
}

import { tableAt } from '../../util/formats/tables.js';
import { stepsOf, text, type Fields, type Workflow } from './read.js';

const actionOf = ({ uses }: Fields): string => text(uses).replace(/@.*/, '').toLowerCase();

/** A fork or a local copy may have any name, so one is also known by the inputs that only Alibi takes. */
function isTelling(step: Fields): boolean {
  const { command, needs } = tableAt(step['with']);
  return (
    /\/alibi(-ci|-action)?\/?$/.test(actionOf(step)) ||
    step['id'] === 'alibi' ||
    (command === 'report' && needs !== undefined)
  );
}

/** Tells the steps that use Alibi's action, under any name that these workflows give it. */
export function alibiSteps(workflows: readonly Workflow[]): (step: Fields) => boolean {
  const steps = workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(stepsOf));
  const actions = new Set(steps.filter(isTelling).map(actionOf).filter(Boolean));
  return (step) => actions.has(actionOf(step)) || isTelling(step);
}

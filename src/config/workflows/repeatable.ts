// What a workflow's own text says about whether one run of a job stands for another.
import { tableAt } from '../../util/formats/tables.js';
import { alibiSteps } from './alibi-steps.js';
import { findKey, needsOf, stepsOf, text, type Fields, type Workflow } from './read.js';

/** What differs from one event to the next, and is not only a name or a number. */
const BY_EVENT =
  /\bgithub\.(event_name|ref|ref_name|ref_type|head_ref|base_ref|actor)\b|\bgithub\.event\.(?!(pull_request\.)?number\b)/i;
/** What may differ between two runs of one event. */
const BY_RUN = /\b(needs|inputs|vars)\.|\bgithub\.event\.(action|inputs|pull_request\.(draft|labels|title|body))\b/i;
const MOVES_HEAD = /\bgit (checkout|switch|merge|pull|rebase|reset)\b|\bgh pr checkout\b/;

function expressionsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([name, inner]) => expressionsIn(inner, name));
  return key === 'if' ? [text(value)] : (text(value).match(/\$\{\{.*?\}\}/gs) ?? []);
}

const commandOf = (step: Fields): string => text(tableAt(step['with'])['command']);

/** Whether the event chooses the machine or the variables of the jobs that run Alibi's matrix. */
export function runsByEvent(workflow: Workflow): boolean {
  const isAlibi = alibiSteps([workflow]);
  const settings = [...workflow.jobs.values()].flatMap((job) => {
    const steps = stepsOf(job).filter((step) => isAlibi(step) && ['run', 'record'].includes(commandOf(step)));
    const variables = [workflow.data?.['env'], job['env'], ...steps.map(({ env }) => env)];
    if (steps.length === 0) return [];
    return [
      ...expressionsIn([job['runs-on'], job['container']]),
      // A variable that only holds a branch's name chooses nothing.
      ...expressionsIn(variables).filter((expression) => /[=!]=|&&|\(|event_name/.test(expression)),
    ];
  });
  return settings.some((expression) => BY_EVENT.test(expression));
}

/** Caches and uploads decide nothing, and often go by the branch. */
const isAside = ({ uses }: Fields): boolean => /cache|upload|codecov|coveralls/i.test(text(uses));

/**
 * The commands and actions of a job, if its success shows that all of them passed on the event's own commit, and no
 * other job is left waiting when it is skipped.
 */
export function provenBy(workflow: Workflow, id: string): string[] | undefined {
  const name = findKey(workflow.jobs.keys(), id) ?? '';
  const job = workflow.jobs.get(name);
  if (!job || job['uses'] !== undefined) return undefined;
  const isAlibi = alibiSteps([workflow]);
  const isGate = (other: Fields): boolean =>
    stepsOf(other).some((step) => isAlibi(step) && commandOf(step) === 'report');
  const isNeeded = [...workflow.jobs.values()].some((other) => !isGate(other) && findKey(needsOf(other), name));
  const steps = stepsOf(job).filter((step) => !isAside(step));
  const { if: _guard, concurrency: _group, name: _name, ...settings } = job;
  const varies = expressionsIn([workflow.data?.['env'], { ...settings, steps }]).some(
    (expression) => BY_EVENT.test(expression) || BY_RUN.test(expression),
  );
  const mayHide = [job, ...steps].some((part) => !['', 'false'].includes(text(part['continue-on-error'])));
  const isElsewhere = steps.some(({ uses, run, with: given }) => {
    const { ref, repository } = tableAt(given);
    return /checkout/i.test(text(uses)) ? (ref ?? repository) !== undefined : MOVES_HEAD.test(text(run));
  });
  // Such steps decide by the difference from the base whether later ones run.
  const goesByDiff = steps.some(({ uses }) => /paths-filter|changed-files|skip-duplicate/i.test(text(uses)));
  if (isNeeded || varies || mayHide || isElsewhere || goesByDiff) return undefined;
  return steps.flatMap(({ run, uses }) => text(run ?? uses).split('\n'));
}

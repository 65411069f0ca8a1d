// What a workflow's own text says about whether one run of a job stands for another.
import { tableAt } from '../../util/formats/tables.js';
import { alibiSteps } from './alibi-steps.js';
import { findKey, needsOf, stepsOf, text, type Fields, type Workflow } from './read.js';
import type { SuiteStep } from './suite-steps.js';

/** What differs from one event to the next, and is not only a name or a number. */
const BY_EVENT =
  /\bgithub\.(event_name|ref|ref_name|ref_type|head_ref|base_ref|actor)\b|\bgithub\.event\.(?!(pull_request\.)?number\b)/i;
/** What may differ between two runs of one event. */
const BY_RUN = /\b(needs|inputs|vars)\.|\bgithub\.event\.(action|inputs|pull_request\.(draft|labels|title|body))\b/i;
const BY_PULL = /\bgithub\.event\.(action|label|pull_request\.(draft|labels|title|body))\b/i;
const MOVES_HEAD = /\bgit (checkout|switch|merge|pull|rebase|reset)\b|\bgh pr checkout\b/;

function expressionsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([name, inner]) => expressionsIn(inner, name));
  return key === 'if' ? [text(value)] : (text(value).match(/\$\{\{.*?\}\}/gs) ?? []);
}

const commandOf = (step: Fields): string => text(tableAt(step['with'])['command']);

interface Settings {
  choices: string[];
  values: string[];
}

/** The expressions that choose the machine, the tools and the variables of the jobs in which Alibi runs checks. */
function settingsIn(workflow: Workflow): Settings {
  const isAlibi = alibiSteps([workflow]);
  const isRun = (step: Fields): boolean => isAlibi(step) && ['run', 'record', 'files'].includes(commandOf(step));
  const setsUp = (step: Fields): boolean =>
    /GITHUB_(ENV|PATH)/.test(text(step['run'])) || (/\bsetup-|toolchain/.test(text(step['uses'])) && !isAside(step));
  const jobs = [...workflow.jobs.values()].filter((job) => stepsOf(job).some(isRun));
  const steps = jobs.flatMap(stepsOf);
  const setups = steps.filter(setsUp);
  const versionsOf = (step: Fields): unknown[] =>
    Object.entries(tableAt(step['with'])).flatMap(([name, value]) => (/version|toolchain/.test(name) ? [value] : []));
  return {
    choices: expressionsIn([
      jobs.map((job) => [job['runs-on'], job['container']]),
      setups.map((step) => ({ if: step['if'] })),
    ]),
    values: expressionsIn([
      jobs.map((job) => [workflow.data?.['env'], job['env']]),
      steps.filter(isRun).map(({ env }) => env),
      setups.map((step) => [step['run'], versionsOf(step)]),
    ]),
  };
}

/** Those that decide which legs go through a step in a suite's own job, and what it runs there. */
function settingsOfLeg({ step, jobs, actions }: SuiteStep): Settings {
  const callers = [...jobs, ...actions].map(({ fields }) => fields);
  return {
    choices: expressionsIn([
      callers.map(({ strategy }) => strategy),
      [...callers.slice(1), step].map((part) => ({ if: part['if'] })),
      step['with'],
    ]),
    values: expressionsIn(callers.map((caller) => caller['with'])),
  };
}

/** The workflows that one calls, and the steps in suites' own jobs. */
interface Within {
  called: readonly Workflow[];
  steps: readonly SuiteStep[];
}

const NOTHING: Within = { called: [], steps: [] };

function settingsOf(workflow: Workflow, { called, steps }: Within): Settings {
  const all = [...[workflow, ...called].map(settingsIn), ...steps.map(settingsOfLeg)];
  return { choices: all.flatMap(({ choices }) => choices), values: all.flatMap(({ values }) => values) };
}

/** What a job works out as it runs, but for what Alibi tells it. */
const COMPUTED = /\bvars\.|\b(needs|steps)\.(?![\w-]+\.outputs\.(mode|run|any|files|files-path)\b(?!-))/i;

/** Whether the next run has the same legs, with the same command. One that was added would have no pass. */
export function hasSteadyLegs(step: SuiteStep): boolean {
  const { choices, values } = settingsOfLeg(step);
  return ![...choices, ...values].some((expression) => COMPUTED.test(expression));
}

/** A variable that only holds a name chooses nothing. */
const decisionsIn = ({ choices, values }: Settings): string[] => [
  ...choices,
  ...values.filter((expression) => /[=!]=|&&|\(|event_name/.test(expression)),
];

/** Whether the event chooses how those jobs run. */
export function runsByEvent(workflow: Workflow, within = NOTHING): boolean {
  return decisionsIn(settingsOf(workflow, within)).some((expression) => BY_EVENT.test(expression));
}

/** Whether they may run otherwise in the next run of the same event, as by a label or a manual run's inputs. */
export function runsByRun(workflow: Workflow, event: string, within = NOTHING): boolean {
  const settings = settingsOf(workflow, within);
  if (event === 'workflow_dispatch')
    return [...settings.choices, ...settings.values].some((expression) => /\binputs\b/.test(expression));
  return event.startsWith('pull_request') && decisionsIn(settings).some((expression) => BY_PULL.test(expression));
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

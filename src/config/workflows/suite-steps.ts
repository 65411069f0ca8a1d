// The steps of Alibi's that name a suite, as a run goes through them: leg by leg, into local workflows and actions.
import { MAX_ROWS } from '../../core/dispatch/limits.js';
import { remembered } from '../../util/collections.js';
import { tableAt } from '../../util/formats/tables.js';
import { filled, holds, type Contexts } from './expressions.js';
import { legsOf } from './matrix.js';
import { mappingIn, stepsOf, text, type Fields } from './read.js';

/** GitHub's own limit on nested workflows. */
const MOST_DEPTH = 10;
const MOST_LEGS = 16 * MAX_ROWS;
const COMMANDS = new Set(['run', 'files', 'record']);
const SYSTEMS = { ubuntu: 'Linux', windows: 'Windows', macos: 'macOS' };
/** A run in which nothing fails. */
const STATUS = { 'success()': true, 'always()': true, 'failure()': false, 'cancelled()': false };

/** A job, or a step that uses a composite action. */
export interface Frame {
  path: string;
  /** The whole file. */
  data: Fields;
  id: string;
  fields: Fields;
}

/** One step in one leg. */
export interface SuiteStep {
  command: string;
  /** Undefined where an expression names it. */
  suite: string | undefined;
  step: Fields;
  /** From the job of the first workflow to the one that holds the step. */
  jobs: Frame[];
  /** The steps through which it is reached, each with the file of its action. */
  actions: Frame[];
  contexts: Contexts;
  /** The same for all steps of one leg. */
  leg: number;
  /** How many legs its job has, as far as the text shows. */
  legs: number;
  /** A job that succeeds has gone through it. */
  isCertain: boolean;
}

export interface SuiteSteps {
  steps: SuiteStep[];
  /** The first workflow's own, by id. Empty where it cannot be read. */
  jobs: Map<string, Fields>;
  /** The files that were read, by path. */
  texts: Map<string, string>;
}

type Way = Pick<SuiteStep, 'jobs' | 'actions' | 'contexts' | 'leg' | 'legs' | 'isCertain'>;

/** Whether `continue-on-error` holds. Undefined where that depends on what is not given. */
export function continuesOnError(part: Fields, contexts: Contexts): boolean | undefined {
  return holds(text(part['continue-on-error']) || 'false', contexts);
}

function inputsOf(declared: Fields, caller: Fields, contexts: Contexts): Fields {
  const defaults = Object.entries(declared).map(([name, input]) => [name, tableAt(input)['default']] as const);
  const given = Object.entries(tableAt(caller['with'])).map(([name, value]) => {
    const known = typeof value === 'string' ? filled(value, contexts) : value;
    // Filled in, a boolean has become text, which compares otherwise.
    return [name, known !== value && /^(true|false)?$/.test(text(known)) ? value : known] as const;
  });
  return Object.fromEntries([...defaults, ...given]);
}

function systemOf(job: Fields, contexts: Contexts): Contexts {
  const label = filled(text(job['runs-on']), contexts);
  const system = Object.entries(SYSTEMS).find(([name]) => label.startsWith(`${name}-`));
  return system ? { 'runner.os': system[1] } : {};
}

/** `read` gives a file's text, or undefined. */
export function suiteStepsOf(read: (path: string) => string | undefined, workflow: string): SuiteSteps {
  const found: SuiteStep[] = [];
  const texts = new Map<string, string>();
  const open = remembered((path) => {
    const source = read(path);
    if (source === undefined) return undefined;
    texts.set(path, source);
    return mappingIn(source).value;
  });
  const localPath = ({ uses }: Fields): string | undefined => /^\.\/(.*?)\/?$/.exec(text(uses))?.[1];
  let room = MOST_LEGS;

  function walkSteps(steps: readonly Fields[], way: Way): void {
    const contexts = { ...way.contexts };
    for (const step of steps) {
      const here = { ...way, isCertain: way.isCertain && holds(step['if'], contexts) === true };
      const { command, suite } = tableAt(step['with']);
      const folder = localPath(step);
      if (step['uses'] !== undefined && COMMANDS.has(text(command)) && suite !== undefined) {
        const name = filled(text(suite), contexts);
        found.push({ ...here, step, command: text(command), suite: name.includes('${{') ? undefined : name });
        // Where it says false, it leaves the result of the step that is skipped.
        if (command === 'files') contexts[`steps.${text(step['id'])}.outputs.any`] = 'true';
      } else if (folder !== undefined && way.actions.length < MOST_DEPTH && room-- > 0) {
        const path = ['yml', 'yaml'].map((ending) => `${folder && `${folder}/`}action.${ending}`).find(open);
        const data = path === undefined ? undefined : open(path);
        if (path === undefined || !data) continue;
        walkSteps(stepsOf(tableAt(data, 'runs')), {
          ...here,
          actions: [...way.actions, { path, data, id: text(step['id']), fields: step }],
          contexts: { ...way.contexts, inputs: inputsOf(tableAt(data, 'inputs'), step, contexts) },
        });
      }
    }
  }

  function walkJob(frame: Frame, outer: Way): void {
    const { fields: job } = frame;
    const jobs = [...outer.jobs, frame];
    // The first job's own `if` is the guard, which holds whenever the suite must run.
    const starts = outer.isCertain && (jobs.length === 1 || holds(job['if'], outer.contexts) === true);
    const legs = legsOf(job) ?? [undefined];
    for (const matrix of legs) {
      if (room-- <= 0) return;
      const contexts = { ...outer.contexts, matrix };
      Object.assign(contexts, systemOf(job, contexts));
      const isCertain = starts && continuesOnError(job, contexts) === false;
      const way = { jobs, actions: [], contexts, leg: room, legs: legs.length, isCertain };
      if (job['uses'] === undefined) {
        walkSteps(stepsOf(job), way);
        continue;
      }
      const path = localPath(job);
      const data = path === undefined || jobs.length >= MOST_DEPTH ? undefined : open(path);
      if (path === undefined || !data) return;
      const inputs = inputsOf(tableAt(data, 'on', 'workflow_call', 'inputs'), job, contexts);
      walkJobs(path, data, { ...way, contexts: { ...STATUS, inputs } });
    }
  }

  function walkJobs(path: string, data: Fields, way: Way): void {
    for (const [id, job] of Object.entries(tableAt(data, 'jobs')))
      walkJob({ path, data, id, fields: tableAt(job) }, way);
  }

  walkJobs(workflow, open(workflow) ?? {}, {
    jobs: [],
    actions: [],
    contexts: STATUS,
    leg: 0,
    legs: 1,
    isCertain: true,
  });
  const jobs = Object.entries(tableAt(open(workflow), 'jobs')).map(([id, job]) => [id, tableAt(job)] as const);
  return { steps: found, jobs: new Map(jobs), texts };
}

/** For files that take time to get. Each round finds those that the last one's name. */
export async function loadSuiteSteps(
  workflow: string,
  load: (path: string) => Promise<string | undefined>,
): Promise<SuiteSteps> {
  const texts = new Map<string, string | undefined>();
  for (;;) {
    const wanted: string[] = [];
    const found = suiteStepsOf((path) => (texts.has(path) ? texts.get(path) : void wanted.push(path)), workflow);
    if (wanted.length === 0) return found;
    for (const path of wanted) texts.set(path, await load(path));
  }
}

// The jobs of a tree's workflows, with the local actions and workflows that they call written out.
import { alibiSteps } from '../../config/workflows/alibi-steps.js';
import {
  eventsOf,
  mappingIn,
  needsOf,
  readWorkflows,
  stepsOf,
  text,
  type Fields,
  type Workflow,
} from '../../config/workflows/read.js';
import type { Tree } from '../../git/tree.js';
import { memoizedBy } from '../../util/collections.js';
import { stringsAt, tableAt, valueAt } from '../../util/formats/tables.js';
import { inFolder } from '../../util/paths.js';
import { placeFrom } from '../files/folders.js';

export interface Step {
  /** Its shell text. For a local JavaScript action, the line that runs it. */
  line: string;
  folder: string;
  /** What its `uses` says. */
  action: string;
  /** The values of its `with` that it may run or read. */
  inputs: string[];
  /** For a step of Alibi's action or command line. */
  alibiCommand?: string;
  /** For a step of Alibi's action, with what its callers give filled in. */
  alibiInputs?: Record<string, string>;
  /** The file that holds it, or that uses the action which does. */
  workflow: string;
  /** Its `if`, and those of the steps and called jobs around it. */
  conditions: string[];
}

/** Where a step stands. */
interface Place extends Pick<Step, 'workflow' | 'conditions'> {
  /** The default `working-directory`. */
  folder?: unknown;
  /** The folder of the composite action that holds it. */
  action?: string;
  /** What the caller gives, by names in lower case. */
  inputs?: Map<string, string>;
}

export interface Job {
  id: string;
  needs: string[];
  steps: Step[];
  /** The workflows and the folders of the actions that it calls, at any depth. */
  calls: string[];
}

export interface WorkflowJobs {
  path: string;
  events: string[];
  /** Whether a pull request may start it. */
  isForChanges: boolean;
  /** Absent when the file cannot be read. */
  jobs?: Job[];
}

const ALIBI_LINE = /(?:^|[\s/])alibi(?:-ci)? +(plan|run|calibrate)\b/;

const localPath = (uses: unknown): string | undefined =>
  text(uses).startsWith('./') ? placeFrom('', uses) : undefined;

const withInputs = (written: string, inputs: Place['inputs']): string =>
  written.replace(/\$\{\{ *inputs\.([\w-]+) *\}\}/g, (whole, name: string) => inputs?.get(name.toLowerCase()) ?? whole);

function inputsOf(declared: Fields, caller: Fields, given: (value: unknown) => string): Map<string, string> {
  return new Map([
    ...Object.keys(declared).map((name) => [name.toLowerCase(), text(valueAt(declared, name, 'default'))] as const),
    ...Object.entries(tableAt(caller['with'])).map(([name, value]) => [name.toLowerCase(), given(value)] as const),
  ]);
}

/** An action that compares names with the diff runs none of them. It reads only a file that holds its patterns. */
function usedInputs(action: string, inputs: readonly (readonly [string, string])[]): string[] {
  if (!/^[\w-]+\/(paths-filter|changed-files)@/i.test(action)) return inputs.map(([, value]) => value);
  const [, folder = ''] = inputs.find(([name]) => name === 'working-directory') ?? [];
  return inputs.flatMap(([name, value]) => {
    if (name === 'filters') return /[\n:]/.test(value.trim()) ? [] : `./${folder}/${value.trim()}`;
    return name.includes('from_source_file') ? value : [];
  });
}

/** A push that is limited to tags or named branches is likely a release. */
function isStartedBy(workflow: Workflow, event: string): boolean {
  const filters = eventsOf(workflow).get(event);
  return filters !== undefined && (event !== 'push' || (!filters['tags'] && !filters['branches']));
}

export const actionFilesIn = (tree: Tree, folder: string): string[] =>
  ['action.yml', 'action.yaml'].map((name) => inFolder(folder, name)).filter((path) => tree.isFile(path));

export const workflowsOf = memoizedBy((tree: Tree): WorkflowJobs[] => {
  const workflows = readWorkflows(tree);
  const isAlibi = alibiSteps(workflows);

  function addStep(job: Job, step: Fields, place: Place): void {
    const given = (value: unknown): string => withInputs(text(value), place.inputs);
    const inputs = Object.entries(tableAt(step['with'])).map(([name, value]) => [name, given(value)] as const);
    const own = isAlibi(step) ? Object.fromEntries(inputs) : undefined;
    // Alibi's step stands in for a `run:` step, and takes its keys as inputs.
    const { run, 'working-directory': directory = place.folder } = own ?? step;
    const line = given(run)
      .replace(/\$\{\{ *github\.action_path *\}\}|\$\{?GITHUB_ACTION_PATH\}?/g, `./${place.action ?? ''}`)
      .replace(/\$\{\{ *github\.workspace *\}\}|\$\{?GITHUB_WORKSPACE\}?/g, '.');
    const conditions = [...place.conditions, text(step['if'])].filter(Boolean);
    job.steps.push({
      line,
      folder: placeFrom('', given(directory)) ?? '',
      action: text(step['uses']),
      inputs: usedInputs(text(step['uses']), inputs),
      alibiCommand: own ? own['command'] || 'plan' : ALIBI_LINE.exec(line)?.[1],
      alibiInputs: own,
      workflow: place.workflow,
      conditions,
    });
    const folder = own ? undefined : localPath(step['uses']);
    if (folder === undefined || job.calls.includes(folder)) return;
    job.calls.push(folder);
    for (const path of actionFilesIn(tree, folder)) {
      const action = mappingIn(tree.text(path)).value;
      const runs = tableAt(action, 'runs');
      const scripts = ['pre', 'main', 'post'].flatMap((key) => stringsAt(runs, key));
      const inside = { workflow: place.workflow, conditions, inputs: inputsOf(tableAt(action, 'inputs'), step, given) };
      for (const script of scripts) addStep(job, { run: `node ${script}` }, { ...inside, folder });
      for (const inner of stepsOf(runs)) addStep(job, inner, { ...inside, action: folder });
    }
  }

  function addJob(job: Job, fields: Fields, { path, data }: Workflow, caller?: Place): Job {
    const [own, shared] = [fields, data].map((scope) => valueAt(scope, 'defaults', 'run', 'working-directory'));
    // Where the job's own condition fails, GitHub shows it as skipped. That of a called job leaves no such sign.
    const conditions = caller ? [...caller.conditions, text(fields['if'])] : [];
    const place = { workflow: path, conditions, inputs: caller?.inputs };
    for (const step of stepsOf(fields)) addStep(job, step, { ...place, folder: own ?? shared });
    if (fields['uses'] !== undefined)
      addStep(job, { uses: text(fields['uses']).replace(/^\.\//, ''), with: fields['with'] }, place);
    const called = workflows.find((other) => other.path === localPath(fields['uses']));
    if (!called || job.calls.includes(called.path)) return job;
    job.calls.push(called.path);
    const declared = tableAt(eventsOf(called).get('workflow_call'), 'inputs');
    const inputs = inputsOf(declared, fields, (value) => withInputs(text(value), place.inputs));
    for (const inner of called.jobs.values()) addJob(job, inner, called, { ...place, inputs });
    return job;
  }

  return workflows.map((workflow) => ({
    path: workflow.path,
    events: [...eventsOf(workflow).keys()],
    isForChanges: ['pull_request', 'merge_group', 'workflow_call', 'push'].some((event) =>
      isStartedBy(workflow, event),
    ),
    jobs:
      workflow.data &&
      [...workflow.jobs].map(([id, job]) => addJob({ id, needs: needsOf(job), steps: [], calls: [] }, job, workflow)),
  }));
});

/** Calibration and the bot run in workflows of their own, which decide nothing for a change. */
export const usesAlibi = ({ jobs = [] }: WorkflowJobs): boolean =>
  jobs.some(({ steps }) => steps.some(({ alibiCommand = 'bot' }) => !['bot', 'calibrate'].includes(alibiCommand)));

/** Whether it is Alibi's step for the command of a suite that is a job. An expression may name any suite. */
export function standsFor({ alibiCommand = '', alibiInputs }: Step, suite: string): boolean {
  const named = alibiInputs?.['suite'] ?? '';
  return ['run', 'files'].includes(alibiCommand) && (named === suite || named.includes('${{'));
}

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
  /** The values of its `with`. */
  inputs: string[];
  /** For a step of Alibi's action or command line. */
  alibiCommand?: string;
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
  /** Whether a pull request may start it. */
  isForChanges: boolean;
  /** Absent when the file cannot be read. */
  jobs?: Job[];
}

const ALIBI_LINE = /(?:^|[\s/])alibi(?:-ci)? +(plan|run|calibrate)\b/;

const localPath = (uses: unknown): string | undefined =>
  text(uses).startsWith('./') ? placeFrom('', uses) : undefined;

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

  function addStep(job: Job, step: Fields, defaultFolder: unknown, actionFolder = ''): void {
    const line = text(step['run']).replace(
      /\$\{\{ *github\.action_path *\}\}|\$\{?GITHUB_ACTION_PATH\}?/g,
      `./${actionFolder}`,
    );
    const inputs = tableAt(step['with']);
    job.steps.push({
      line: line.replace(/\$\{\{ *github\.workspace *\}\}|\$\{?GITHUB_WORKSPACE\}?/g, '.'),
      folder: placeFrom('', step['working-directory'] ?? defaultFolder) ?? '',
      action: text(step['uses']),
      inputs: Object.values(inputs).map(text),
      alibiCommand: isAlibi(step) ? text(inputs['command']) || 'plan' : ALIBI_LINE.exec(line)?.[1],
    });
    const folder = isAlibi(step) ? undefined : localPath(step['uses']);
    if (folder === undefined || job.calls.includes(folder)) return;
    job.calls.push(folder);
    for (const path of actionFilesIn(tree, folder)) {
      const runs = tableAt(mappingIn(tree.text(path)).value, 'runs');
      const scripts = ['pre', 'main', 'post'].flatMap((key) => stringsAt(runs, key));
      for (const script of scripts) addStep(job, { run: `node ${script}` }, folder);
      for (const inner of stepsOf(runs)) addStep(job, inner, '', folder);
    }
  }

  function addJob(job: Job, fields: Fields, workflow: Fields | undefined): Job {
    const [own, shared] = [fields, workflow].map((scope) => valueAt(scope, 'defaults', 'run', 'working-directory'));
    for (const step of stepsOf(fields)) addStep(job, step, own ?? shared);
    if (fields['uses'] !== undefined)
      addStep(job, { uses: text(fields['uses']).replace(/^\.\//, ''), with: fields['with'] }, '');
    const called = workflows.find(({ path }) => path === localPath(fields['uses']) && !job.calls.includes(path));
    if (!called) return job;
    job.calls.push(called.path);
    for (const inner of called.jobs.values()) addJob(job, inner, called.data);
    return job;
  }

  return workflows.map(({ path, data, jobs }) => ({
    path,
    isForChanges: ['pull_request', 'merge_group', 'workflow_call', 'push'].some((event) =>
      isStartedBy({ path, data, jobs }, event),
    ),
    jobs:
      data &&
      [...jobs].map(([id, fields]) => addJob({ id, needs: needsOf(fields), steps: [], calls: [] }, fields, data)),
  }));
});

export const usesAlibi = ({ jobs = [] }: WorkflowJobs): boolean =>
  jobs.some(({ steps }) => steps.some(({ alibiCommand }) => alibiCommand !== undefined));

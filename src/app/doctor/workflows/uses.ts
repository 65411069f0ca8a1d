// Where workflows use Alibi.
import { alibiSteps } from '../../../config/workflows/alibi-steps.js';
import {
  eventsOf,
  needsOf,
  readWorkflows,
  stepsOf,
  text,
  type Fields,
  type Workflow,
} from '../../../config/workflows/read.js';
import { workflowsOf, type WorkflowJobs } from '../../../evidence/workflows/jobs.js';
import type { Tree } from '../../../git/tree.js';
import { tableAt } from '../../../util/formats/tables.js';
import { isRecord, unique } from '../../../util/collections.js';
import type { Finding } from '../finding.js';
import { yamlOf } from '../entry.js';

/** The commands that run or record checks. */
export const CHECKING = ['run', 'files', 'record'];

export interface Use {
  jobId: string;
  job: Fields;
  /** What its `uses` says. */
  action: string;
  stepId: string;
  command: string;
  inputs: Fields;
}

export interface AlibiWorkflow extends Workflow {
  /** Its own steps. */
  uses: Use[];
  /** Those too that its jobs reach through local workflows and actions, each under the job of this file. */
  reached: Use[];
  /** The same file with those written out. */
  whole: WorkflowJobs;
  /** Each event that starts it, with its filters. */
  events: Map<string, Fields>;
}

function useOf(jobId: string, job: Fields, action: string, inputs: Fields, stepId = ''): Use {
  return { jobId, job, action, stepId, command: text(inputs['command']) || 'plan', inputs };
}

export function withUses(tree: Tree): AlibiWorkflow[] {
  const workflows = readWorkflows(tree);
  const isAlibi = alibiSteps(workflows);
  return workflows.flatMap((workflow) => {
    const whole = workflowsOf(tree).find(({ path }) => path === workflow.path);
    const uses = [...workflow.jobs].flatMap(([id, job]) =>
      stepsOf(job)
        .filter(isAlibi)
        .map((step) => useOf(id, job, text(step['uses']), tableAt(step['with']), text(step['id']))),
    );
    const reached = (whole?.jobs ?? []).flatMap(({ id, steps }) =>
      steps.flatMap(({ action, alibiInputs }) =>
        alibiInputs ? useOf(id, workflow.jobs.get(id) ?? {}, action, alibiInputs) : [],
      ),
    );
    return whole ? { ...workflow, events: eventsOf(workflow), uses, reached, whole } : [];
  });
}

export function reachedIn({ reached }: AlibiWorkflow, ...commands: string[]): Use[] {
  return reached.filter(({ command }) => commands.includes(command));
}

export const jobsWith = (workflow: AlibiWorkflow, ...commands: string[]): string[] =>
  unique(reachedIn(workflow, ...commands).map(({ jobId }) => jobId));

export function waitsFor({ jobs }: Workflow, id: string, other: string): boolean {
  const awaited = new Set([id]);
  for (const current of awaited) for (const need of needsOf(jobs.get(current) ?? {})) awaited.add(need);
  return awaited.has(other);
}

export function usesOf({ uses }: AlibiWorkflow, ...commands: string[]): Use[] {
  return uses.filter(({ command }) => commands.includes(command));
}

/** The outputs of `plan` that a value reads through `needs`, under whatever names its job hands them on. */
export function outputsRead(workflow: AlibiWorkflow, value: unknown): string[] {
  const written = (JSON.stringify(value) ?? '').toLowerCase().replace(/\[ ?'([\w-]+)' ?\]/g, '.$1');
  return [...written.matchAll(/\bneeds\.([\w-]+)\.outputs\.([\w-]+)/g)].flatMap(([, jobId, name]) =>
    usesOf(workflow, 'plan')
      .filter((use) => use.jobId.toLowerCase() === jobId)
      .flatMap(({ job }) => Object.entries(tableAt(job['outputs'])))
      .filter(([output]) => output.toLowerCase() === name)
      .flatMap(([, source]) => /\.outputs\.([\w-]+)/.exec(text(source))?.[1] ?? []),
  );
}

export function finding({ path }: Workflow, code: string, title: string, advice: string, entry?: object): Finding {
  return {
    code,
    severity: 'fault',
    area: 'workflow',
    title: `${path}: ${title}`,
    paths: [path],
    fix: { advice, ...(entry && { file: path, entry: yamlOf(entry) }) },
  };
}

export function inJob(id: string, fields: object): object {
  return { jobs: { [id]: fields } };
}

/** `on` as a word or a list has no room for filters, so the entry spells it out. */
export function addedEvents({ data, events }: AlibiWorkflow, added: object): object {
  const others = isRecord(data?.['on']) ? [] : [...events];
  return { on: { ...Object.fromEntries(others), ...added } };
}

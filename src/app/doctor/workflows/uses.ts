// Where workflows use Alibi.
import { alibiSteps } from '../../../config/workflows/alibi-steps.js';
import { eventsOf, stepsOf, text, type Fields, type Workflow } from '../../../config/workflows/read.js';
import { tableAt } from '../../../util/formats/tables.js';
import { isRecord } from '../../../util/collections.js';
import type { Finding } from '../finding.js';
import { yamlOf } from '../entry.js';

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
  uses: Use[];
  /** Each event that starts it, with its filters. */
  events: Map<string, Fields>;
}

export function withUses(workflows: readonly Workflow[]): AlibiWorkflow[] {
  const isAlibi = alibiSteps(workflows);
  return workflows.map((workflow) => ({
    ...workflow,
    events: eventsOf(workflow),
    uses: [...workflow.jobs].flatMap(([jobId, job]) =>
      stepsOf(job)
        .filter(isAlibi)
        .map((step) => {
          const inputs = tableAt(step['with']);
          return {
            jobId,
            job,
            action: text(step['uses']),
            stepId: text(step['id']),
            command: text(inputs['command']) || 'plan',
            inputs,
          };
        }),
    ),
  }));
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

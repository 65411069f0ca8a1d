import { isRecord } from '../../util/collections.js';
import { tableAt } from '../../util/formats/tables.js';
import type { Parsed } from '../../util/formats/parsed.js';
import { messageOf } from '../../util/errors.js';
import { parseYaml } from '../../util/formats/yaml.js';
import type { Tree } from '../../git/tree.js';
import { MAX_WORKFLOW_BYTES } from '../limits.js';

export type Fields = Record<string, unknown>;

export interface Workflow {
  path: string;
  /** Undefined when it is not valid YAML. */
  data: Fields | undefined;
  /** Why there is no `data`. */
  error?: string;
  jobs: Map<string, Fields>;
}

export function text(value: unknown): string {
  return ['string', 'boolean', 'number'].includes(typeof value) ? String(value) : '';
}

/** Ids and names of outputs are not case-sensitive in expressions. */
export function findKey(keys: Iterable<string>, name: string): string | undefined {
  return [...keys].find((key) => key.toLowerCase() === name.toLowerCase());
}

/** The mapping that a workflow or a list of filters holds, or why it cannot be read. */
export function mappingIn(source: string): Parsed<Fields> {
  if (source.length > MAX_WORKFLOW_BYTES) return { error: `it is larger than ${MAX_WORKFLOW_BYTES / 2 ** 20} MiB` };
  try {
    const data = parseYaml(source);
    return isRecord(data) ? { value: data } : { error: 'it holds no mapping' };
  } catch (error) {
    // The rest of the parser's message quotes the file.
    return { error: messageOf(error).replace(/\n.*/s, '') };
  }
}

/** Each event that starts it, with its filters. */
export function eventsOf({ data }: Workflow): Map<string, Fields> {
  const on = data?.['on'];
  if (typeof on === 'string' || Array.isArray(on)) return new Map([on].flat().map((name) => [text(name), {}]));
  return new Map(Object.entries(tableAt(on)).map(([name, filters]) => [name, tableAt(filters)]));
}

export function stepsOf({ steps }: Fields): Fields[] {
  return Array.isArray(steps) ? steps.map((each) => tableAt(each)) : [];
}

export function needsOf({ needs }: Fields): string[] {
  return [needs].flat().map(text).filter(Boolean);
}

export function isFilterStep({ uses }: Fields): boolean {
  return /^dorny\/paths-filter@/i.test(text(uses));
}

/** A step that only prepares the runner. */
export function isSetupStep(step: Fields): boolean {
  return isFilterStep(step) || /checkout|setup|cache|toolchain|harden-runner/.test(text(step['uses']));
}

export function workflowIn(path: string, source: string): Workflow {
  const { value: data, error } = mappingIn(source);
  const jobs = Object.entries(tableAt(data, 'jobs')).map(([id, job]) => [id, tableAt(job)] as const);
  return { path, data, error, jobs: new Map(jobs) };
}

export function readWorkflows(tree: Tree): Workflow[] {
  return tree
    .filesIn('.github/workflows')
    .filter((path) => /\.ya?ml$/.test(path) && tree.isFile(path))
    .map((path) => workflowIn(path, tree.text(path)));
}

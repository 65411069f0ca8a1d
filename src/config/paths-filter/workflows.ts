import { load } from 'js-yaml';
import { isRecord } from '../../core/collections.js';
import type { Tree } from '../../git/tree.js';

export type Fields = Record<string, unknown>;

export interface Workflow {
  path: string;
  /** Undefined when it is not valid YAML. */
  data: Fields | undefined;
  jobs: Map<string, Fields>;
}

export function table(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

export function text(value: unknown): string {
  return ['string', 'boolean', 'number'].includes(typeof value) ? String(value) : '';
}

/** Ids and names of outputs are not case-sensitive in expressions. */
export function findKey(keys: Iterable<string>, name: string): string | undefined {
  return [...keys].find((key) => key.toLowerCase() === name.toLowerCase());
}

export function parseYaml(source: string): Fields | undefined {
  try {
    const data = load(source);
    return isRecord(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function stepsOf({ steps }: Fields): Fields[] {
  return Array.isArray(steps) ? steps.map(table) : [];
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

export function readWorkflows(tree: Tree): Workflow[] {
  return tree
    .filesIn('.github/workflows')
    .filter((path) => /\.ya?ml$/.test(path) && tree.isFile(path))
    .map((path) => {
      const data = parseYaml(tree.text(path));
      return { path, data, jobs: new Map(Object.entries(table(data?.['jobs'])).map(([id, job]) => [id, table(job)])) };
    });
}

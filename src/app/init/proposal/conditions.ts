// What the conditions of a workflow's jobs mean for a job that the plan decides on.
import { parseCondition, rewritten, valueOf, type Condition } from '../../../config/paths-filter/conditions.js';
import { healthyValue } from '../../../config/paths-filter/guards.js';
import type { Outputs } from '../../../config/paths-filter/outputs.js';
import { holds } from '../../../config/workflows/expressions.js';
import { findKey, needsOf, text, type Fields, type Workflow } from '../../../config/workflows/read.js';
import { unique } from '../../../util/collections.js';

const partsOf = (condition: Condition): Condition[] =>
  condition.kind === '&&' ? condition.parts.flatMap(partsOf) : [condition];

export function joined(operator: '&&' | '||', conditions: readonly unknown[]): string {
  const parts = conditions.map(text).filter(Boolean).map(parseCondition);
  return rewritten({ kind: operator, parts }, (term) => term);
}

/** Without such a call, GitHub skips a job as soon as one that it needs is skipped. */
export const outlivesNeeds = (job: Fields = {}): boolean => /\b(always|cancelled|failure)\(/i.test(text(job['if']));

/** The job and those that must have run for it to start. */
export function chainOf({ jobs }: Workflow, id: string): string[] {
  const chain = new Set([id]);
  for (const current of chain)
    if (!outlivesNeeds(jobs.get(current)))
      for (const need of needsOf(jobs.get(current) ?? {})) chain.add(findKey(jobs.keys(), need) ?? need);
  return [...chain];
}

/** The jobs that need it, at any distance. */
export function dependentsOf({ jobs }: Workflow, id: string): string[] {
  const found = new Set([id]);
  for (const current of found) for (const [other, job] of jobs) if (findKey(needsOf(job), current)) found.add(other);
  return [...found].slice(1);
}

/** The parts of a job's own condition that may be false although nothing failed and its filters match. */
export function obstaclesOf(outputs: Outputs, workflow: Workflow, job: Fields): string[] {
  const termValue = (term: string): boolean | undefined => {
    const says = outputs.meaningOf({ workflow, job }, term)?.says;
    return says === undefined ? healthyValue(term) : says === 'other' ? undefined : says === 'matches';
  };
  return partsOf(parseCondition(text(job['if']) || 'true'))
    .filter((part) => valueOf(part, termValue) !== true)
    .map((part) => rewritten(part, (term) => term));
}

export const neededBy = (conditions: readonly string[]): string[] =>
  unique(conditions.flatMap((condition) => [...condition.matchAll(/\bneeds\.([\w-]+)/gi)].map(([, id = '']) => id)));

export function excludesEvent(conditions: readonly string[], event: string): boolean {
  const contexts = {
    'github.event_name': event,
    ...(event === 'pull_request' && { 'github.ref': 'refs/pull/1/merge' }),
  };
  return conditions.some((condition) => holds(condition, contexts) === false);
}

/** It reads the results of all that it needs, whatever their ids. */
export const readsAllResults = (job: Fields): boolean =>
  /needs\.\*\.result|toJSON\(\s*needs\s*\)/i.test(JSON.stringify(job));

/** It runs after a skipped job, and takes the skip for no failure. */
export function toleratesSkips(job: Fields): boolean {
  return (
    outlivesNeeds(job) &&
    !/toJSON\(\s*needs\s*\)|\bsuccess\b(?!\()|skipped|outputs\.|download-artifact/i.test(
      JSON.stringify([job['if'], job['env'], job['with'], job['steps']]).replace(/"name":"[^"]*"|echo [^\\]*/g, ''),
    ) &&
    /needs\.\*\.result/.test(JSON.stringify(job))
  );
}

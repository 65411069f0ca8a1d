// Turns the jobs that dorny/paths-filter guards into `job:` suites.
import { unique } from '../../util/collections.js';
import type { CheckType } from '../../core/plan/input.js';
import { listOf } from '../../util/words.js';
import type { Tree } from '../../git/tree.js';
import type { Suite } from '../config.js';
import type { Filter } from './filters.js';
import { guardOf, isDelivery, type Guard } from './guards.js';
import { inputsOf } from './inputs.js';
import { Outputs } from './outputs.js';
import { wiringOf, type Wiring } from './wiring.js';
import {
  isFilterStep,
  isSetupStep,
  needsOf,
  readWorkflows,
  stepsOf,
  text,
  type Fields,
  type Workflow,
} from '../workflows/read.js';

export interface MoveIn {
  suites: Record<string, Suite>;
  /** Jobs that always run and may hold tests, as suites with no inputs. */
  unguarded: Record<string, Suite>;
  /** The edits that the workflow needs, given the suites that the config has. */
  wiring(suites: readonly string[]): Wiring;
}

const TEST_TYPES: readonly CheckType[] = ['unit', 'integration', 'e2e'];
const TYPES_BY_NAME: [RegExp, CheckType][] = [
  [/e2e|end-to-end|playwright|cypress/, 'e2e'],
  [/integration/, 'integration'],
  [/test|unit|spec\b/, 'unit'],
  [/lint|format|fmt|clippy/, 'lint'],
  [/type-?check|types|tsc|mypy/, 'typecheck'],
  [/build|compile/, 'build'],
  [/\bdocs?\b/, 'docs'],
  [/migrat/, 'migration'],
  [/security|audit|codeql/, 'security'],
];

function typeOf(id: string): CheckType {
  const name = id.toLowerCase().replaceAll('_', '-');
  return TYPES_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'other';
}

/** The job and those that must have run for it to start. */
function chainOf({ jobs }: Workflow, id: string): string[] {
  const chain = new Set([id]);
  for (const current of chain) {
    const job = jobs.get(current) ?? {};
    if (!/always\(|cancelled\(|failure\(/i.test(text(job['if']))) for (const need of needsOf(job)) chain.add(need);
  }
  return [...chain];
}

function guardsIn(outputs: Outputs, workflow: Workflow, warnings: string[]): Map<string, Guard> {
  const guards = new Map<string, Guard>();
  for (const [id, job] of workflow.jobs) {
    for (const found of stepsOf(job).map((step) => outputs.at(step)))
      if (typeof found === 'string')
        warnings.push(`The filter step of ${id} in ${workflow.path} is not read: ${found}.`);
    const guard = guardOf(outputs, { workflow, job });
    const cause =
      guard && isDelivery(id, job) ? 'it seems to deploy or publish, and in shadow mode every suite runs' : guard;
    if (typeof cause === 'string') warnings.push(`The job ${id} in ${workflow.path} stays as it is: ${cause}.`);
    else if (cause) guards.set(id, cause);
  }
  return guards;
}

function suitesOf(
  tree: Tree,
  workflow: Workflow,
  guards: Map<string, Guard>,
  warnings: string[],
): Record<string, Suite> {
  // A job whose need is skipped is skipped too, so a need must run whenever those after it do.
  const chains = new Map([...guards.keys()].map((id) => [id, new Set(chainOf(workflow, id))]));
  const filtersFor = (id: string): Filter[] =>
    unique([id, ...guards.keys()].flatMap((other) => (chains.get(other)?.has(id) && guards.get(other)?.filters) || []));
  const suites = [...guards].map(([id, { obstacles }]): [string, Suite] => {
    const needs = chainOf(workflow, id).filter(
      (need) => !guards.has(need) && text(workflow.jobs.get(need)?.['if']) !== '',
    );
    const causes = [...obstacles.map((term) => `\`${term}\``), ...needs.map((need) => `the condition of ${need}`)];
    if (causes.length > 0)
      warnings.push(
        `The job ${id} also depends on ${listOf(causes)}. The gate fails when a suite that must run is skipped, so drop that condition, or put it on the gate too.`,
      );
    return [
      id,
      { type: typeOf(id), inputs: inputsOf(tree, filtersFor(id), (warning) => warnings.push(warning)), job: id },
    ];
  });
  return Object.fromEntries(suites);
}

function unguardedOf(workflow: Workflow): Record<string, Suite> {
  const isPlain = (id: string): boolean => text(workflow.jobs.get(id)?.['if']) === '';
  const mayTest = ([id, job]: [string, Fields]): boolean =>
    [...TEST_TYPES, 'other'].includes(typeOf(id)) &&
    !isDelivery(id, job) &&
    (job['uses'] !== undefined
      ? typeOf(id) !== 'other'
      : !stepsOf(job).every(isSetupStep) && !stepsOf(job).some(isFilterStep));
  const jobs = [...workflow.jobs].filter((entry) => mayTest(entry) && chainOf(workflow, entry[0]).every(isPlain));
  return Object.fromEntries(jobs.map(([id]) => [id, { type: typeOf(id), job: id }]));
}

interface Guarded {
  workflow: Workflow;
  guards: Map<string, Guard>;
}

/** The workflow for pull requests, then the one whose guarded jobs hold tests, then the one with the most. */
function byMerit(one: Guarded, other: Guarded): number {
  const merits = ({ workflow, guards }: Guarded): number[] => [
    Number(JSON.stringify(workflow.data?.['on'] ?? '').includes('"pull_request"')),
    Number([...guards.keys()].some((id) => TEST_TYPES.includes(typeOf(id)))),
    guards.size,
  ];
  const theirs = merits(other);
  return (
    merits(one)
      .map((merit, index) => (theirs[index] ?? 0) - merit)
      .find(Boolean) ?? 0
  );
}

function unusedFilters(outputs: Outputs, { jobs }: Workflow, guarded: readonly Guarded[]): string[] {
  const used = new Set(guarded.flatMap(({ guards }) => [...guards.values()].flatMap(({ filters }) => filters)));
  return [...jobs.values()]
    .flatMap(stepsOf)
    .map((step) => outputs.at(step))
    .flatMap((filters) => (typeof filters === 'object' ? [...filters.values()] : []))
    .flatMap((filter) => (used.has(filter) ? [] : filter.name));
}

/** `warnings` say what is not carried over, or not exactly. */
export function moveIn(tree: Tree): { moved?: MoveIn; warnings: string[] } {
  const workflows = readWorkflows(tree);
  const filtering = workflows.filter(({ path }) => /dorny\/paths-filter/i.test(tree.text(path)));
  if (filtering.length === 0) return { warnings: [] };
  const outputs = new Outputs(tree, workflows);
  const warnings = filtering.flatMap(({ path, error }) =>
    error === undefined ? [] : `${path} is not valid YAML, so its filters are not read: ${error}.`,
  );
  const guarded = workflows.map((workflow) => ({ workflow, guards: guardsIn(outputs, workflow, warnings) }));
  for (const workflow of workflows) {
    const unused = unusedFilters(outputs, workflow, guarded);
    if (unused.length > 0) warnings.push(`In ${workflow.path}, no job that can be a suite asks for ${listOf(unused)}.`);
  }
  // One plan dispatches every suite, and a job can wait only for jobs of its own workflow.
  const [chosen, ...others] = guarded.filter(({ guards }) => guards.size > 0).sort(byMerit);
  if (!chosen) return { warnings };
  const { workflow, guards } = chosen;
  for (const other of others) {
    warnings.push(
      `${other.workflow.path} stays as it is, since all suites must be jobs of one workflow. Move ${listOf([...other.guards.keys()])} into ${workflow.path} to plan them too.`,
    );
  }
  const suites = suitesOf(tree, workflow, guards, warnings);
  const unguarded = Object.entries(unguardedOf(workflow)).filter(([id]) => !guards.has(id));
  const wiring = (names: readonly string[]): Wiring => wiringOf(outputs, workflow, guards, names);
  return { moved: { suites, unguarded: Object.fromEntries(unguarded), wiring }, warnings: unique(warnings) };
}

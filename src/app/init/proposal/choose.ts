// Which of the candidates the proposal takes, and what their suites are called.
import { inputsOf } from '../../../config/paths-filter/inputs.js';
import { typeOfJob, type Filtered } from '../../../config/paths-filter/move-in.js';
import { text, type Workflow } from '../../../config/workflows/read.js';
import type { Tree } from '../../../git/tree.js';
import { groupBy, sumOf, unique } from '../../../util/collections.js';
import { nameOf, withoutExtension } from '../../../util/paths.js';
import type { Ci } from '../ci/index.js';
import { conditionsOf, workflowObstacle, type Candidate, type PlannedSuite } from './candidates.js';
import { chainOf, joined } from './conditions.js';

/** A job with less than this share of the largest one's tests is not worth its lines of the diff. */
const WORTHWHILE = 0.3;
/** Nor is one with less than this share of the repository's. */
const LEAST_SHARE = 0.05;

export type Leave = (candidate: Candidate, why: string) => void;

export const stays = ({ id, workflow }: Pick<Candidate, 'id' | 'workflow'>, why: string): string =>
  `The job ${id} in ${workflow.path} stays as it is: ${why}.`;

/** Jobs behind filters, as suites whose `inputs` are those filters. */
export function wholeJobs(
  tree: Tree,
  ci: Ci,
  filtered: Filtered,
  workflow: Workflow,
  warn: (text: string) => void,
): Candidate[] {
  const guards = [...(filtered.guards.get(workflow) ?? [])].flatMap(([id, guard]) =>
    typeof guard === 'string' ? [] : { id, guard },
  );
  return guards.flatMap(({ id, guard }): Candidate[] => {
    const jobs = ci.jobs.filter((job) => job.workflow === workflow && job.id === id);
    const obstacle = jobs.some((job) => job.delivers)
      ? 'it seems to deploy or publish'
      : workflowObstacle(ci, filtered, workflow, id);
    if (obstacle !== undefined) {
      warn(stays({ id, workflow }, obstacle));
      return [];
    }
    // A job whose need is skipped is skipped too, so a need must run whenever those after it do.
    const later = guards.filter((other) => chainOf(workflow, other.id).includes(id));
    const inputs = inputsOf(
      tree,
      unique([guard, ...later.map((other) => other.guard)].flatMap(({ filters }) => filters)),
      warn,
    );
    const suites = [{ name: '', suite: { type: typeOfJob(id), inputs }, steps: [] }];
    return [{ workflow, id, guard, suites, conditions: conditionsOf(filtered, workflow, id) }];
  });
}

/** The candidates with only the suites that `isKept` takes. `leave` gets each with its others. */
export function narrowed(
  candidates: readonly Candidate[],
  isKept: (suite: PlannedSuite, candidate: Candidate) => boolean,
  leave: (candidate: Candidate) => void,
): Candidate[] {
  return candidates.flatMap((candidate) => {
    const suites = candidate.suites.filter((suite) => isKept(suite, candidate));
    const others = candidate.suites.filter((suite) => !suites.includes(suite));
    if (others.length > 0) leave({ ...candidate, suites: others });
    return suites.length > 0 ? { ...candidate, suites } : [];
  });
}

const weightOf = ({ suites }: Candidate): number =>
  sumOf(
    suites.flatMap(({ steps }) => steps),
    ({ weight }) => weight,
  );

/** Jobs behind filters are always taken, since their owners want them skipped. */
export function worthwhile(candidates: readonly Candidate[], testFiles: number, leave: Leave): Candidate[] {
  const isDivisible = ({ steps }: PlannedSuite): boolean => steps.some(({ whyWhole }) => whyWhole === undefined);
  const hasDivisible = candidates.some(({ suites }) => suites.some(isDivisible));
  const divisible = narrowed(
    candidates,
    (suite, { guard }) => isDivisible(suite) || !hasDivisible || guard !== undefined,
    (left) => leave(left, 'it could only be skipped whole; `--all` takes it too'),
  );
  const least = Math.max(WORTHWHILE * Math.max(...divisible.map(weightOf)), LEAST_SHARE * testFiles);
  return narrowed(
    divisible,
    (_, candidate) => weightOf(candidate) >= least || candidate.guard !== undefined,
    (left) => leave(left, 'it is a small share of all test runs; `--all` takes it too'),
  );
}

/** One plan serves a workflow, so its jobs must all start under the same conditions. */
export function underOnePlan(candidates: readonly Candidate[], leave: Leave): Candidate[] {
  return [...groupBy(candidates, ({ workflow }) => workflow).values()].flatMap((own) => {
    const merit = (group: Candidate[]): number => sumOf(group, (candidate) => weightOf(candidate) + 1);
    const [best = [], ...others] = [...groupBy(own, ({ conditions }) => conditions.join('\n')).values()].sort(
      (a, b) => merit(b) - merit(a),
    );
    for (const candidate of others.flat()) {
      const own = joined('&&', candidate.conditions);
      const differs = own ? `it runs only if \`${own}\`` : `it has no condition, and ${best[0]?.id} has one`;
      leave(candidate, `${differs}. The jobs of one plan must start together, or the gate would fail`);
    }
    return best;
  });
}

const slug = (words: string): string =>
  words
    .toLowerCase()
    .replace(/\$\{\{.*?\}\}/g, '')
    .split(/[^a-z\d]+/)
    .filter((word) => word !== '' && !/^(run|npm|pnpm|yarn|bun|npx|exec|uv|python|m|the|with|by|packages)$/.test(word))
    .slice(0, 4)
    .join('-');

/** The job's id where that is free, and else with what tells the suite from its namesakes. */
export function nameSuites(candidates: readonly Candidate[], taken: readonly string[]): void {
  const all = candidates
    .flatMap((candidate) => candidate.suites.map((suite) => ({ candidate, suite })))
    .filter(({ suite }) => suite.name === '');
  const choicesOf = ({ workflow, id, job, suites }: Candidate, { steps: [first], suite }: PlannedSuite): string[] => {
    const base = job?.home.id ?? id;
    const fields = first?.step.fields ?? {};
    const withBase = (words: string): string =>
      unique([
        ...base.split('-'),
        ...slug(words)
          .split('-')
          .filter((word) => !(/^tests?$/.test(word) && base.includes('test'))),
      ])
        .filter(Boolean)
        .join('-');
    const own =
      suites.length === 1
        ? [base]
        : [text(fields['name']), suite.cwd ?? '', first?.starts[0]?.runner ?? '', suite.run ?? ''].map(withBase);
    const file = slug(withoutExtension(nameOf(workflow.path)));
    return [
      ...own,
      ...own.map((name) => unique(`${file}-${name}`.split('-')).join('-')),
      ...own.map((name) => `${id}-${name}`),
    ].filter((name) => /^[A-Za-z_][\w-]*$/.test(name));
  };
  const choices = all.map(({ candidate, suite }) => choicesOf(candidate, suite));
  const used = new Set(taken.map((name) => name.toLowerCase()));
  for (const [at, { candidate, suite }] of all.entries()) {
    const own = choices[at] ?? [];
    const free = own.filter((name) => !used.has(name.toLowerCase()));
    const isTelling = (name: string): boolean => choices.every((other) => other === own || !other.includes(name));
    suite.name =
      free.find(isTelling) ?? free[0] ?? `${own[0] ?? 'tests'}-step-${(suite.steps[0]?.step.index ?? at) + 1}`;
    while (used.has(suite.name.toLowerCase())) suite.name = `${candidate.id}-${suite.name}`;
    used.add(suite.name.toLowerCase());
  }
}

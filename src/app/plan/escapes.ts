// Which of a run's selected checks the changes that it holds had skipped before they were merged.
import { failingIn } from '../../core/ledger/failures.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import { plannedTogether, seenBy } from '../../core/ledger/views.js';
import { auditedUntil, escapesOf, type Escape, type Step } from '../../core/trust/merged.js';
import type { Trigger } from '../../core/trust/snapshot.js';
import { differencesByCommit } from '../../git/diff.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { unique } from '../../util/collections.js';
import type { Planned } from './subject.js';
import type { WorkflowRun } from '../ledger/workflow.js';

const MOST_STEPS = 200;

/** By commit, the number that GitHub put into the subject of a merge or a squash. */
async function pullNumbers(git: Git, commits: readonly string[]): Promise<Map<string, number>> {
  if (commits.length === 0) return new Map();
  const log = ['log', '--no-walk', '--no-show-signature', '--format=%H %s', '--stdin'];
  const subjects = await git.text(log, { input: `${commits.join('\n')}\n` });
  const found = subjects.matchAll(/^(\w+) (?:Merge pull request #(\d+) |.*\(#(\d+)\)$)/gm);
  return new Map([...found].map(([, commit = '', merged, squashed]) => [commit, Number(merged ?? squashed)]));
}

async function stepsBetween({ folder, remote }: WorkflowRun, start: string, head: string): Promise<Step[] | undefined> {
  const git = await Git.open(folder);
  const pairs = await new History(git, remote).firstParents(start, head, MOST_STEPS);
  if (!pairs) return undefined;
  const changes = await differencesByCommit(git, pairs);
  const pulls = await pullNumbers(
    git,
    pairs.map(([commit]) => commit),
  );
  return pairs.map(([commit, parent]) => ({
    commit,
    parent,
    pull: pulls.get(commit),
    paths: changes.get(commit)?.map(({ path }) => path) ?? [],
  }));
}

export async function findEscapes(
  run: WorkflowRun,
  ledger: Ledger,
  { onDefault, kind, baseScope }: Trigger,
  { plan }: Planned,
): Promise<Escape[]> {
  if (!onDefault && kind !== 'merge-group') return [];
  // What fails on the branch already was judged when it began to.
  const failing = new Set(failingIn(ledger.state, baseScope));
  const checks = plan.selected.filter(({ id }) => !failing.has(id));
  const escapes: Escape[] = [];
  // Other workflows may have planned some of these suites, and each ran or skipped by itself.
  for (const suites of plannedTogether(ledger.state, unique(checks.map(({ suite }) => suite)))) {
    const { state } = seenBy(ledger, suites);
    if (state.targeted.size === 0) continue;
    const selected = checks.filter(({ suite }) => suites.includes(suite)).map(({ id }) => id);
    const start = (onDefault ? auditedUntil(state, selected) : undefined) ?? plan.change.base;
    const steps = start === null ? undefined : await stepsBetween(run, start, plan.change.head).catch(() => undefined);
    escapes.push(...escapesOf(state, steps, selected).filter((escape) => escape.checks.length > 0));
  }
  return escapes;
}

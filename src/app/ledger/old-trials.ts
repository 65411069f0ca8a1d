// Trials of version 1 do not say whether they changed code or prose. Their commits do.
import { LEDGER_TOPIC, ownEntry, type RunData } from '../../core/ledger/event.js';
import type { State } from '../../core/ledger/state.js';
import { classesOf } from '../../core/trust/classes.js';
import { talliesOf, tallyId } from '../../core/trust/tallies.js';
import { sortedUnique } from '../../util/collections.js';
import { plural } from '../../util/words.js';
import { differences } from '../../git/diff.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { withSubject } from '../plan/checkout.js';
import { traceChange } from '../plan/path-kinds.js';
import { planSubject } from '../plan/subject.js';
import type { Pending, ReplanContext } from './replan-context.js';

/** An update may have to fetch each commit, and every job waits for it. */
const MOST_MILLISECONDS = 15_000;

/** None for a commit that is gone, and for a working tree. */
async function pathsOf({ commit, injected }: RunData, git: Git, obtain: ReplanContext['obtain']): Promise<string[]> {
  if (injected !== undefined) return [injected.replace(/^\S+ in |:\d+$/g, '')];
  if (!/^\w+$/.test(commit) || (await obtain(commit)) === undefined) return [];
  const [parent] = await new History(git).parentsOf(commit);
  if (parent === undefined || (await obtain(parent)) === undefined) return [];
  return (await differences(git, [parent], commit)).map(({ path }) => path);
}

/** The newest first. What there is no time for stays due. */
export async function tallyOldTrials({ untallied }: State, { cwd, config, obtain }: ReplanContext): Promise<Pending> {
  if (untallied.length === 0) return () => [];
  const [git, start] = [await Git.open(cwd), performance.now()];
  const changes = new Map<string, string[]>();
  for (const run of untallied.toReversed()) {
    if (!changes.has(run.commit)) changes.set(run.commit, await pathsOf(run, git, obtain));
    if (performance.now() - start > MOST_MILLISECONDS) break;
  }
  // Today's graph stands for those of the old commits, each of which would take a plan.
  const { input } = await withSubject(
    { cwd },
    (subject) => planSubject({ ...subject, config, workspace: undefined }),
    sortedUnique([...changes.values()].flat()),
  );
  const classes = classesOf(config.trust);
  const commits: Record<string, string[]> = {};
  for (const [commit, changed] of changes) {
    const change = { ...input.change, paths: changed.map((path) => ({ path, status: 'modified' as const })) };
    commits[commit] = talliesOf(classes, changed, traceChange(config, { ...input, change }).kindOf)
      .filter(({ paths }) => paths.length > 0)
      .map(({ trustClass, subject }) => tallyId(trustClass.definition, subject));
  }
  const action = `Sorted the trials of ${plural(Object.keys(commits).length, 'commit')} into code and prose.`;
  return (ts) => [ownEntry({ ts, topic: LEDGER_TOPIC, phase: 'note', action, data: { kind: 'tallies', commits } })];
}

// Whether the workflows and the config let the guard hold. The ledger shows whether it really runs.
import { guardStanding } from '../../../core/trust/guards.js';
import { withDefaults } from '../../../core/trust/settings.js';
import { GUARD_EVENTS, uncoveredBy } from '../../../evidence/workflows/planners.js';
import { clip } from '../../../util/words.js';
import { configEntry } from '../entry.js';
import type { Finding } from '../finding.js';
import type { Run, Setting } from './runs.js';
import { addedEvents, finding } from './uses.js';

const LONGEST_STEP = 60;

const isQueued = ({ alike }: Run): boolean => alike.some(({ events }) => events.has(GUARD_EVENTS['merge-queue']));
const isForPulls = ({ workflow }: Run): boolean => workflow.events.has('pull_request');

export function* unusedQueue({ context, runs, guard }: Setting): Generator<Finding> {
  const { trust } = context.config;
  const gating = runs.filter(isForPulls);
  if (guard || gating.length === 0 || !gating.every(isQueued)) return;
  if (!withDefaults(trust)['always-full'].includes('merge-group')) return;
  yield {
    code: 'no-guard',
    severity: 'advice',
    area: 'readiness',
    title: 'Behind a merge queue, pull requests could skip before their classes are ready',
    fix: {
      advice: 'Name the queue as the guard. It counts only while the ledger shows it running in full.',
      confirm: 'The default branch has a merge queue, and each gate is a required check of it.',
      ...configEntry(context, { trust: { guard: 'merge-queue' } }),
    },
  };
}

export function* guardFindings(run: Run, setting: Setting): Generator<Finding> {
  const { context, guard, tree, planners, suites } = setting;
  const { workflow } = run;
  if (!guard) return;
  const standing = guardStanding(context.config.trust, {});
  if (standing?.lapse === 'may-skip') {
    const advice = 'Add that kind of run to the list, or remove `trust.guard`.';
    yield {
      code: 'idle-guard',
      severity: 'fault',
      area: 'config',
      title: standing.detail.slice(0, -1),
      fix: { advice },
    };
  }
  if (guard === 'merge-queue' && isForPulls(run) && !isQueued(run)) {
    const advice = 'Start it there too, and make its gate a required check of the queue.';
    const entry = addedEvents(workflow, { merge_group: {} });
    yield finding(workflow, 'idle-guard', 'the merge queue does not start it, so it has no guard', advice, entry);
  }
  for (const [name, { action, line }] of uncoveredBy(guard, tree, planners, suites)) {
    if (!run.suites.includes(name)) continue;
    const step = clip(line.trim().split('\n')[0] || action, LONGEST_STEP);
    const title = `the guard allows no skip of ${name}, since its runs leave out \`${step}\``;
    const advice = `Let that step run on \`${GUARD_EVENTS[guard]}\` too, or move it to a job of its own.`;
    yield { ...finding(run.gating, 'unguarded-step', title, advice), severity: 'advice' };
  }
}

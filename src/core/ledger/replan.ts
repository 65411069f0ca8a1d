// A miss is repaired when its change, planned under today's config, selects the check.
import type { Plan } from '../plan/plan.js';
import { daysBetween } from '../../util/time.js';
import { ownEntry, type Entry } from './event.js';
import type { Miss, State } from './state.js';

/** For so long, a repair is tried again whenever the setup changes. */
const WATCHED_DAYS = 90;

/** The misses that were last planned under another setup, open ones first. */
export function dueForReplan({ misses }: State, setup: string, now: string): Miss[] {
  const due = [...misses.values()].filter((miss) => miss.setup !== setup);
  const watched = due.filter(({ fate, entry }) => fate === 'repaired' && daysBetween(entry.ts, now) < WATCHED_DAYS);
  return [...due.filter(({ fate }) => fate === 'open'), ...watched];
}

/** What a miss's change, planned anew, does with the missed checks. A fallback to a full run is `neither`. */
function replanVerdict({ data }: Miss, plan: Plan): 'selected' | 'skipped' | 'neither' {
  const isMissed = ({ id, path }: { id: string; path?: string }): boolean =>
    data.checks.includes(id) || data.uncatalogued.includes(path ?? '');
  if (plan.skipped.some(isMissed)) return 'skipped';
  const isRuledFull = plan.rules.some(({ id, full, invalidate }) => (full || invalidate) && !id.startsWith('alibi:'));
  const needed = plan.selected.filter(
    ({ reasons }) => isRuledFull || reasons.some(({ code }) => ['changed', 'reached', 'required'].includes(code)),
  );
  const [ids, paths] = [new Set(needed.map(({ id }) => id)), new Set(needed.map(({ path }) => path))];
  const isWhole = data.checks.every((id) => ids.has(id)) && data.uncatalogued.every((path) => paths.has(path));
  return isWhole && needed.some(isMissed) ? 'selected' : 'neither';
}

/** Repairs a miss, opens it again when its repair was undone, or notes that this setup changed nothing. */
export function replanEntry(miss: Miss, plan: Plan | undefined, setup: string, ts: string): Entry {
  const { topic, action, ref } = miss.entry;
  const verdict = plan && replanVerdict(miss, plan);
  if (verdict === 'skipped' && miss.fate === 'repaired')
    return ownEntry({
      ts,
      topic,
      phase: 'fail',
      action: `Repair undone. ${action}`,
      ref,
      data: { ...miss.data, setup },
    });
  const replan = { ts, topic, data: { kind: 'replan', setup } } as const;
  return verdict === 'selected'
    ? ownEntry({ ...replan, phase: 'done', action: "Repaired: under today's config its change selects it." })
    : ownEntry({
        ...replan,
        phase: 'step',
        status: 'wip',
        action: "Replanned: today's config was not shown to select it.",
      });
}

// The only ways in which Alibi's own topics close.
import { UserError } from '../errors.js';
import type { Plan } from '../plan/plan.js';
import { daysBetween, shifted } from '../time.js';
import { clip, LONGEST_DIAGNOSTIC } from '../words.js';
import { entryOf, ownEntry, type Entry } from './event.js';
import type { Miss, State } from './state.js';

/** For a miss that was found before its base's own run had ended. */
function excusalByBase({ failedAt }: State, { ts, topic, data }: Entry): Entry[] {
  if (data?.kind !== 'miss' || data.base === null || data.base === data.commit || data.uncatalogued.length > 0)
    return [];
  const failed = failedAt.get(data.base) ?? [];
  if (data.checks.length === 0 || !data.checks.every((id) => failed.includes(id))) return [];
  const action = "Excused: the base's own run failed it too.";
  return [ownEntry({ ts: shifted(ts, 1), topic, phase: 'done', action, data: { kind: 'closing', how: 'base' } })];
}

/** For checks that a later run passed, and misses that other runs excuse. */
export function settlements(state: State): Entry[] {
  return [...state.open.values()].flatMap(({ last, settledBy }) => {
    if (!settledBy) return excusalByBase(state, last);
    const { topic, data } = last;
    const { entry, run } = settledBy;
    const checks = data?.kind === 'check' ? data.checks : undefined;
    const [how, action] = !checks
      ? (['flaky', 'Excused as flaky: it passed on a re-run of the same commit.'] as const)
      : checks.length > 0 && checks.every((id) => run.gone.includes(id))
        ? (['retired', 'Retired: the check no longer exists.'] as const)
        : checks.every((id) => run.passed.includes(id))
          ? (['passed', 'It passed.'] as const)
          : (['passed', 'It passed in a full run, or no longer exists.'] as const);
    return [ownEntry({ ts: entry.ts, topic, phase: 'done', action, ref: entry.ref, data: { kind: 'closing', how } })];
  });
}

export function openScopes({ open }: State): Set<string> {
  return new Set([...open.values()].flatMap(({ last: { data } }) => (data?.kind === 'check' ? [data.scope] : [])));
}

/** For the failed checks of pull requests and branches that are no more. */
export function retirements({ open }: State, ended: readonly string[], ts: string): Entry[] {
  return [...open.values()].flatMap(({ last: { topic, data } }) => {
    if (data?.kind !== 'check' || !ended.includes(data.scope)) return [];
    const action = `Retired: ${data.scope} is closed or deleted.`;
    return [ownEntry({ ts, topic, phase: 'done', action, data: { kind: 'closing', how: 'retired' } })];
  });
}

/** The open misses and errors. */
export function dismissable({ open }: State): Entry[] {
  return [...open.values()]
    .map(({ last }) => last)
    .filter(({ data }) => data?.kind === 'miss' || data?.kind === 'error');
}

/** An id is a whole topic, or its last part. */
export function isNamedBy(id: string, { topic }: Entry): boolean {
  return topic === id || topic.endsWith(`/${id}`);
}

export interface Dismissal {
  id: string;
  actor: string;
  reason: string;
  ref?: string;
}

export function dismissalEntry(state: State, { id, actor, reason, ref }: Dismissal, ts: string): Entry {
  const failure = dismissable(state).find((entry) => isNamedBy(id, entry));
  if (!failure) {
    throw new UserError(
      state.open.has(id)
        ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.`
        : `No open miss or error has the id ${id}. \`alibi status\` lists them.`,
    );
  }
  const data = { kind: 'closing', how: 'dismissed' } as const;
  return entryOf({
    ts,
    actor,
    topic: failure.topic,
    phase: 'done',
    action: clip(`Dismissed: ${reason}`, LONGEST_DIAGNOSTIC),
    ref,
    data,
  });
}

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
  const data = { kind: 'replan', setup } as const;
  return verdict === 'selected'
    ? ownEntry({ ts, topic, phase: 'done', action: "Repaired: under today's config its change selects it.", data })
    : ownEntry({
        ts,
        topic,
        phase: 'step',
        status: 'wip',
        action: "Replanned: today's config was not shown to select it.",
        data,
      });
}

// Which topics are open, as events and runs open and close them.
import { ensure, memoizedBy } from '../../util/collections.js';
import { suiteOf } from '../plan/part.js';
import { checkTopic, isFailing, type Entry, type RunData } from './event.js';
import type { OpenTopic } from './state.js';

const setOf = memoizedBy((ids: readonly string[]) => new Set(ids));

/** Whether a run shows that the checks fail no more. A skip shows nothing. With no checks, all must have passed. */
export function clears({ passed, gone, unpassed, verified }: RunData, checks: readonly string[]): boolean {
  if (checks.length === 0) return verified && unpassed !== undefined;
  return checks.every((id) => setOf(passed).has(id) || setOf(gone).has(id) || (unpassed && !setOf(unpassed).has(id)));
}

/** Only a full re-run shows a miss to be flaky. Fewer checks, another workflow or another config may pass anyway. */
function settles(entry: Entry, run: RunData, { ts, ref, topic, data }: Entry): boolean {
  if (ts >= entry.ts) return false;
  if (data?.kind === 'check') {
    const suite = suiteOf(topic.slice(checkTopic(data.scope, '').length));
    return !run.elsewhere?.includes(suite) && clears(run, data.checks);
  }
  if (data?.kind !== 'miss' || run.outcome === 'TARGETED') return false;
  return ref === entry.ref && data.setup === run.setup && clears({ ...run, gone: [] }, data.checks);
}

export class Topics {
  /** By where a run may settle them: a check's scope, or a miss's commit. */
  private readonly waiting = new Map<string, Set<OpenTopic>>();

  constructor(private readonly open: Map<string, OpenTopic>) {}

  apply(entry: Entry): void {
    const { data } = entry;
    if (data?.kind === 'checks') {
      for (const id of data.checks) {
        const own = { topic: checkTopic(data.scope, id), action: `${id} failed.` };
        this.begin({ ...entry, ...own, data: { ...data, kind: 'check', checks: [id] } }, true);
      }
    } else if (isFailing(entry)) this.begin(entry, false);
    else if (data?.kind === 'closing' && data.scope !== undefined)
      for (const { last } of this.waiting.get(data.scope) ?? []) this.close(last.topic);
    else if (entry.phase === 'done' || entry.status === 'ok') this.close(entry.topic);
    if (data?.kind === 'run') for (const place of [data.scope, data.commit]) this.settle(place, entry, data);
  }

  private waitingWith({ data }: Entry): Set<OpenTopic> | undefined {
    const place = data?.kind === 'check' ? data.scope : data?.kind === 'miss' ? data.commit : undefined;
    return place === undefined ? undefined : ensure(this.waiting, place, () => new Set());
  }

  private begin(entry: Entry, isBulk: boolean): void {
    const earlier = this.open.get(entry.topic);
    this.close(entry.topic);
    const topic = { first: earlier && !earlier.settledBy ? earlier.first : entry, last: entry, isBulk };
    this.open.set(entry.topic, topic);
    this.waitingWith(entry)?.add(topic);
  }

  private close(name: string): void {
    const topic = this.open.get(name);
    if (!topic) return;
    this.open.delete(name);
    this.waitingWith(topic.last)?.delete(topic);
  }

  private settle(place: string | undefined, entry: Entry, run: RunData): void {
    const topics = this.waiting.get(place ?? '');
    for (const topic of topics ?? []) {
      if (!settles(entry, run, topic.last)) continue;
      if (topic.isBulk) this.close(topic.last.topic);
      topic.settledBy = { entry, run };
      topics?.delete(topic);
    }
  }
}

// The ledger's own commands. With a state folder given, they need no repository.
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { z } from 'zod';
import { attempt, UserError } from '../../util/errors.js';
import { dismissalEntry } from '../../core/ledger/closings.js';
import { entryOf, isReserved, PHASES, STATUSES, type Entry, type LedgerEvent } from '../../core/ledger/event.js';
import { withEntries, type Ledger } from '../../core/ledger/ledger.js';
import { validate } from '../../util/formats/validation.js';
import { FolderLedger } from '../../store/folder-ledger.js';
import { stateFolder } from './state-folder.js';
import { openFailuresOf, type OpenFailure } from '../../core/ledger/failures.js';
import { summaryOf, type Summary } from '../../core/ledger/summary.js';

const line = (most: number): z.ZodString =>
  z
    .string()
    .max(most)
    .regex(/\S/, 'must not be blank.')
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'must be one line, with no control characters.');

export const appendSchema = z.object({
  actor: line(100),
  topic: line(200).refine((topic) => !isReserved(topic.trim()), "is reserved for Alibi's own events. Choose another."),
  phase: z.enum(PHASES),
  status: z.enum(STATUSES).optional(),
  action: line(1000),
  artifact: line(500).optional(),
  ref: line(500).optional(),
});

const dismissSchema = z.object({ actor: line(100), reason: line(200) });

function checked<T>(schema: z.ZodType<T>, words: object): T {
  const result = validate(schema, words);
  if (!result.error) return result.value;
  throw new UserError(`--${result.error.path.join()}: ${result.error.message.replace('this key', 'this option')}`);
}

async function storeAt(state: string | undefined): Promise<FolderLedger> {
  return new FolderLedger(await stateFolder({ state }));
}

async function appendOne(
  state: string | undefined,
  make: (ledger: Ledger, ts: string) => Entry,
): Promise<LedgerEvent | undefined> {
  let id: string | undefined;
  const { journal } = await (
    await storeAt(state)
  ).update((ledger, ts) => {
    const entry = make(ledger, ts);
    id = entry.id;
    return withEntries(ledger, [entry]);
  });
  return journal.events.findLast((event) => event.id === id);
}

export function appendEvent(state: string | undefined, words: object): Promise<LedgerEvent | undefined> {
  const draft = checked(appendSchema, words);
  return appendOne(state, (_, ts) => entryOf({ ...draft, ts }));
}

export function dismissFailure(state: string | undefined, id: string, words: object): Promise<LedgerEvent | undefined> {
  // A container may run under an id that has no account.
  const given = checked(dismissSchema, { actor: attempt(() => userInfo().username), ...words });
  return appendOne(state, (ledger, ts) => dismissalEntry(ledger.state, { id, ...given }, ts));
}

export async function readLedger(state: string | undefined): Promise<Ledger> {
  return (await storeAt(state)).read();
}

/** Oldest first. A topic that ends in a slash stands for all under it. */
export function eventsUnder({ journal }: Ledger, wanted: string | undefined): LedgerEvent[] {
  return journal.events.filter(
    ({ topic }) => wanted === undefined || topic === wanted || (wanted.endsWith('/') && topic.startsWith(wanted)),
  );
}

/** Of the topics that are not Alibi's own, newest first. */
export function latestOfTopics({ journal }: Ledger): LedgerEvent[] {
  const latest = new Map(journal.events.filter(({ topic }) => !isReserved(topic)).map((event) => [event.topic, event]));
  return [...latest.values()].sort((a, b) => b.seq - a.seq);
}

/** A mistyped folder must not pass for a sound ledger. */
export function verifyLedger(state: string | undefined): Promise<Ledger> {
  if (state !== undefined && !existsSync(state)) throw new UserError(`${state} does not exist. Check --state.`);
  return readLedger(state);
}

export async function resetLedger(state: string | undefined): Promise<Ledger> {
  return (await storeAt(state)).reset();
}

export function overviewOf({ journal, state }: Ledger): { summary: Summary; openFailures: OpenFailure[] } {
  return { summary: summaryOf(journal, state), openFailures: openFailuresOf(state) };
}

// The journal: JSON Lines, each holding the digest of the line before it.
import { canonicalJson, sha256 } from '../../util/canonical.js';
import { isRecord } from '../../util/collections.js';
import { parseStored, shapedAs } from '../stored/json.js';
import { MAX_LEDGER_LINE_LENGTH, MAX_LEDGER_LINES } from '../stored/limits.js';
import { isIntact } from '../stored/reader.js';
import { eventSchema, LEDGER_SCHEMA, LEDGER_SCHEMAS, type Entry, type LedgerEvent } from './event.js';
import { attempt } from '../../util/errors.js';

/** The sound part of a journal. */
export interface Journal {
  text: string;
  events: LedgerEvent[];
  /** The digest of the last line. */
  tail: string;
}

export interface Damage {
  /** `torn`: only an unfinished last line. `newer`: a later release wrote the line. The last two are limits. */
  kind: 'torn' | 'broken' | 'newer' | 'long-line' | 'too-many-lines';
  line: number;
  /** The text from that line on. */
  rest: string;
}

export const EMPTY_JOURNAL: Journal = { text: '', events: [], tail: '0'.repeat(64) };

/** The chain's fields come first, so that the id can be checked on the rest of the line as it stands. */
function lineStart(id: string, seq: number, prev: string): string {
  return `{"id":"${id}","seq":${seq},"prev":"${prev}",`;
}

/** A line of this length cannot cost much however it nests, and every reader parses every line. */
const SHORT_LINE = 4096;

function valueOf(line: string): unknown {
  if (line.length > SHORT_LINE) return line.length > MAX_LEDGER_LINE_LENGTH ? undefined : parseStored(line).value;
  return attempt((): unknown => JSON.parse(line));
}

function eventOf(line: string): LedgerEvent | undefined {
  const value = valueOf(line);
  // Stopping at the first error takes Zod's slower path, and a short line has few faults to list.
  return line.length > SHORT_LINE ? shapedAs(eventSchema, value) : eventSchema.safeParse(value).data;
}

/** Whether a document names a later version of `schema`. */
export function isNewer(value: unknown, schema: string): boolean {
  const [family, version] = schema.split('/');
  const [otherFamily, other] = isRecord(value) && typeof value['schema'] === 'string' ? value['schema'].split('/') : [];
  return otherFamily === family && Number(other) > Number(version);
}

function hasTooManyLines(text: string): boolean {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0 && lines <= MAX_LEDGER_LINES; at = text.indexOf('\n', at + 1)) lines++;
  return lines > MAX_LEDGER_LINES;
}

function damageTo(line: string, isFinished: boolean): Damage['kind'] {
  if (line.length > MAX_LEDGER_LINE_LENGTH) return 'long-line';
  if (isNewer(valueOf(line), LEDGER_SCHEMA)) return 'newer';
  return isFinished ? 'broken' : 'torn';
}

/** Reads as far as the chain holds. Any text has an answer. */
export function readJournal(text: string): { journal: Journal; damage?: Damage } {
  if (hasTooManyLines(text)) return { journal: EMPTY_JOURNAL, damage: { kind: 'too-many-lines', line: 1, rest: '' } };
  const events: LedgerEvent[] = [];
  let { tail } = EMPTY_JOURNAL;
  for (let at = 0; at < text.length;) {
    const end = text.indexOf('\n', at);
    const line = text.slice(at, end < 0 ? undefined : end);
    const event = eventOf(line);
    const start = lineStart(event?.id ?? '', events.length + 1, tail);
    if (end < 0 || !event || !line.startsWith(start) || sha256(`{${line.slice(start.length)}`) !== event.id) {
      const damage: Damage = { kind: damageTo(line, end >= 0), line: events.length + 1, rest: text.slice(at) };
      return { journal: { text: text.slice(0, at), events, tail }, damage };
    }
    events.push(event);
    tail = sha256(line);
    at = end + 1;
  }
  return { journal: { text, events, tail } };
}

export function unchained(event: Entry & { seq?: number; prev?: string }): Entry {
  const { seq: _seq, prev: _prev, ...entry } = event;
  return entry;
}

/** The events in damaged text that still match their own ids. */
export function salvage(text: string): Entry[] {
  return text.split('\n').flatMap((line) => {
    const event = LEDGER_SCHEMAS.some((schema) => line.includes(schema)) ? eventOf(line) : undefined;
    return event && isIntact(unchained(event)) ? [event] : [];
  });
}

/** Chains those of `entries` that the journal lacks. */
export function extend(journal: Journal, entries: readonly Entry[]): Journal {
  const known = new Set(journal.events.map(({ id }) => id));
  const events = [...journal.events];
  const lines = [journal.text];
  let { tail } = journal;
  for (const entry of entries) {
    if (known.has(entry.id)) continue;
    known.add(entry.id);
    const { id, ...content } = unchained(entry);
    const seq = events.length + 1;
    const line = lineStart(id, seq, tail) + canonicalJson(content).slice(1);
    events.push({ id, seq, prev: tail, ...content });
    lines.push(`${line}\n`);
    tail = sha256(line);
  }
  return { text: lines.join(''), events, tail };
}

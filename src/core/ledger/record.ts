// What one run hands to the ledger. It holds no test's name, output or message.
import { z } from 'zod';
import { canonicalJson, identityOf } from '../../util/canonical.js';
import { unique } from '../../util/collections.js';
import { documentReader } from '../stored/reader.js';
import { listOf, plural } from '../../util/words.js';
import { checkTopic, errorEntry, missSchema, missTopic, ownEntry, runSchema, timeSchema, type Entry } from './event.js';
import { instructionPatterns } from './quarantine.js';

export const RECORD_SCHEMA = 'alibi.record/2';
export const RECORD_FILE = 'record.json';

/** More failed checks than this share their events, so that no run adds many lines to the journal. */
const MOST_OWN_EVENTS = 50;
const CHECKS_IN_AN_EVENT = 10_000;

const recordSchema = z.strictObject({
  schema: z.enum(['alibi.record/1', RECORD_SCHEMA]),
  id: z.string(),
  ts: timeSchema,
  ref: z.string().optional(),
  observation: z.string(),
  run: runSchema,
  /** Each is one check, or those of a suite among which a failure lies. */
  failures: z.array(z.strictObject({ suite: z.string(), checks: z.array(z.string()) })),
  /** Checks that were failing before, and did not pass here. */
  stillFailing: z.array(z.string()),
  miss: missSchema.optional(),
  problem: z.string().optional(),
  /** Its plan had a ledger, so an update that finds none has lost one. */
  hadLedger: z.boolean().optional(),
  /** Seconds for one job to run each check. */
  durations: z.record(z.string(), z.number().min(0)),
});

export type RunRecord = z.infer<typeof recordSchema>;

export const readRecord = documentReader(recordSchema);

/** Several records as one artifact's files. */
export function recordFiles(records: readonly RunRecord[]): Record<string, string> {
  return Object.fromEntries(records.map((record, index) => [`record-${index + 1}.json`, canonicalJson(record)]));
}

export function isBlocker({ miss, problem }: RunRecord): boolean {
  return miss !== undefined || problem !== undefined;
}

function checkEntry(
  { ts, ref, run }: RunRecord,
  scope: string,
  { suite, checks }: RunRecord['failures'][number],
): Entry {
  const [only] = checks.length === 1 ? checks : [];
  const subject =
    checks.length === 0
      ? `A test of ${suite} that the catalog lacks`
      : `One of ${plural(checks.length, 'check')} of ${suite}`;
  return ownEntry({
    ts,
    ref,
    topic: checkTopic(scope, only ?? `${suite}#${identityOf(checks).slice(0, 8)}`),
    phase: 'fail',
    action: `${only ?? subject} failed.`,
    data: { kind: 'check', scope, commit: run.commit, checks },
  });
}

/** One event for many checks, each of which failed by name. */
export function bulkEntry(
  { ts, ref }: Pick<Entry, 'ts' | 'ref'>,
  scope: string,
  commit: string,
  checks: string[],
): Entry {
  const action = `${plural(checks.length, 'check')} failed.`;
  const data = { kind: 'checks', scope, commit, checks } as const;
  return ownEntry({ ts, ref, topic: checkTopic(scope, '*'), phase: 'fail', action, data });
}

function failureEntries(record: RunRecord, scope: string): Entry[] {
  const { failures, run } = record;
  if (failures.length <= MOST_OWN_EVENTS) return failures.map((failure) => checkEntry(record, scope, failure));
  // A name that must be quarantined keeps its own event, which can carry the mark.
  const isPlain = ({ checks }: { checks: string[] }): boolean =>
    checks.length === 1 && instructionPatterns(checks.join()).length === 0;
  const named = unique(failures.filter(isPlain).flatMap(({ checks }) => checks));
  return [
    ...failures.filter((failure) => !isPlain(failure)).map((failure) => checkEntry(record, scope, failure)),
    ...Array.from({ length: Math.ceil(named.length / CHECKS_IN_AN_EVENT) }, (_, part) =>
      bulkEntry(record, scope, run.commit, named.slice(part * CHECKS_IN_AN_EVENT, (part + 1) * CHECKS_IN_AN_EVENT)),
    ),
  ];
}

/** A record's events. They depend on nothing else, so every update makes the same. */
export function entriesOf(record: RunRecord): Entry[] {
  const { ts, ref, observation, run, miss, problem } = record;
  const { scope } = run;
  const missed = listOf(unique([...(miss?.checks ?? []), ...(miss?.uncatalogued ?? [])])) || 'A test';
  return [
    ownEntry({
      ts,
      ref,
      artifact: observation,
      topic: 'alibi/runs',
      phase: 'note',
      action: `${run.injected ?? run.unit}: ${run.outcome}`,
      data: run,
    }),
    ...(scope === undefined ? [] : failureEntries(record, scope)),
    miss &&
      ownEntry({
        ts,
        ref,
        topic: missTopic(miss, ref),
        phase: 'fail',
        action: `${missed} failed, though ${miss.parent === undefined ? 'the plan' : 'a merged change'} skipped it.${run.injected === undefined ? '' : ` Injected: ${run.injected}.`}`,
        data: miss,
      }),
    problem === undefined ? undefined : errorEntry(ts, observation, problem, { ref }),
  ].filter((entry) => entry !== undefined);
}

// What one run hands to the ledger. It holds no test's name, output or message.
import { z } from 'zod';
import { identityOf } from '../canonical.js';
import { unique } from '../collections.js';
import { documentReader } from '../stored/reader.js';
import { listOf, plural } from '../words.js';
import { errorEntry, missSchema, missTopic, ownEntry, runSchema, timeSchema, type Entry } from './event.js';

export const RECORD_SCHEMA = 'alibi.record/1';
export const RECORD_FILE = 'record.json';

const recordSchema = z.strictObject({
  schema: z.literal(RECORD_SCHEMA),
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
  /** Seconds for one job to run each check. */
  durations: z.record(z.string(), z.number().min(0)),
});

export type RunRecord = z.infer<typeof recordSchema>;

export const readRecord = documentReader(recordSchema);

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
    topic: `alibi/check/${scope}/${only ?? `${suite}#${identityOf(checks).slice(0, 8)}`}`,
    phase: 'fail',
    action: `${only ?? subject} failed.`,
    data: { kind: 'check', scope, commit: run.commit, checks },
  });
}

/** A record's events. They depend on nothing else, so every fold makes the same. */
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
    ...(scope === undefined ? [] : record.failures.map((failure) => checkEntry(record, scope, failure))),
    miss &&
      ownEntry({
        ts,
        ref,
        topic: missTopic(miss, ref),
        phase: 'fail',
        action: `${missed} failed, though the plan skipped it.${run.injected === undefined ? '' : ` Injected: ${run.injected}.`}`,
        data: miss,
      }),
    problem === undefined ? undefined : errorEntry(ts, observation, problem, { ref }),
  ].filter((entry) => entry !== undefined);
}

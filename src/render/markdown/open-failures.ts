// The ledger's open failures, as Markdown.
import type { OpenFailure } from '../../core/ledger/failures.js';
import type { RunRecord } from '../../core/ledger/record.js';
import { clears } from '../../core/ledger/topics.js';
import type { Observation } from '../../core/compare/observation.js';
import type { TrustSnapshot } from '../../core/trust/snapshot.js';
import { code, sentence } from '../escape.js';
import { blocks, collapsed, linked, table } from './blocks.js';
import { count, describeTime, shownAction, shownPlace } from '../phrases.js';
import { openFailures } from '../results.js';

const MOST_ROWS = 10;

export interface FailureSources {
  snapshot?: TrustSnapshot | undefined;
  observation?: Observation;
  record?: RunRecord | undefined;
}

function rowOf(failure: OpenFailure): string[] {
  const { kind, id, checks = [], where, since, ref, topic } = failure;
  const [only] = checks.length === 1 && !failure.quarantine ? checks : [];
  const when = linked(`since ${describeTime(since)}`, ref);
  const note = {
    check: 'Failed check',
    miss: `Selection miss ${code(id ?? '')}`,
    error: `Error ${code(id ?? '')}`,
    other: failure.quarantine ? '' : code(topic),
  };
  return [
    only === undefined ? sentence(shownAction(failure)) : code(only),
    note[kind],
    where === undefined ? when : `${code(shownPlace(where))}, ${when}`,
  ];
}

function tableOf(failures: readonly OpenFailure[], most: number, total: number): string {
  const rows = failures.slice(0, most).map(rowOf);
  return blocks([
    rows.length > 0 && table(['What', 'Kind', 'Where and since when'], rows),
    total > rows.length && `and ${count(total - rows.length)} more`,
  ]);
}

export function ledgerFailureSection(failures: readonly OpenFailure[], most: number): string {
  const { length } = failures;
  return length === 0 ? '' : blocks([`**Open failures (${count(length)})**`, tableOf(failures, most, length)]);
}

/** Those that this run neither shows itself nor clears. They are folded, since they are seldom the author's. */
export function earlierFailureSection({ snapshot, observation, record }: FailureSources, most: number): string {
  const own = new Set((observation ? openFailures(observation) : []).map(({ checks }) => String(checks)));
  const isHere = ({ kind, where }: OpenFailure): boolean => kind === 'check' && where === snapshot?.occasion.scope;
  const isCleared = (open: OpenFailure): boolean =>
    record !== undefined &&
    (isHere(open) || (open.kind === 'miss' && open.commit === record.run.commit)) &&
    clears(record.run, open.checks ?? []);
  const others = (snapshot?.open ?? []).filter(
    (open) => !isCleared(open) && !(isHere(open) && own.has(String(open.checks))),
  );
  const total = others.length + (snapshot?.moreOpen ?? 0);
  return collapsed(
    `Open failures (${count(total)}) from earlier runs`,
    tableOf(others, Math.min(most, MOST_ROWS), total),
  );
}

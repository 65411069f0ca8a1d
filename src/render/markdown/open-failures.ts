// The newest open failures, as Markdown: this run's, then the ledger's.
import type { OpenFailure } from '../../core/ledger/failures.js';
import type { RunRecord } from '../../core/ledger/record.js';
import { clears } from '../../core/ledger/topics.js';
import type { Failure, Observation } from '../../core/compare/observation.js';
import type { TrustSnapshot } from '../../core/trust/snapshot.js';
import { code, sentence } from '../escape.js';
import { blocks, table } from './blocks.js';
import { describeTime, shownAction, shownPlace } from '../phrases.js';
import { failureSubject, openFailures, planVerdict } from '../results.js';

export const SHOWN_FAILURES = 5;

export interface FailureSources {
  snapshot?: TrustSnapshot;
  observation?: Observation;
  record?: RunRecord;
}

export function subjectOf(failure: Failure): string {
  return failure.checks.length === 1 ? code(failureSubject(failure)) : sentence(failureSubject(failure));
}

/** A link from the ledger is data, and is shown only in the form that Alibi gives its own. */
function linked(text: string, ref: string | undefined): string {
  return /^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+$/.test(ref ?? '') ? `[${text}](${ref})` : text;
}

function ledgerRow(failure: OpenFailure): string[] {
  const { kind, id, checks = [], where, since, ref, topic } = failure;
  const [only] = checks.length === 1 && !failure.quarantine ? checks : [];
  const when = linked(`since ${describeTime(since)}`, ref);
  const note = {
    check: '',
    miss: `Selection miss ${code(id ?? '')}`,
    error: `Error ${code(id ?? '')}`,
    other: failure.quarantine ? '' : code(topic),
  };
  return [
    only === undefined ? sentence(shownAction(failure)) : code(only),
    '',
    where === undefined ? when : `${code(shownPlace(where))}, ${when}`,
    note[kind],
  ];
}

function sectionOf(rows: readonly string[][], total: number): string {
  if (total === 0) return '';
  return blocks([
    `**Open failures (${total})**`,
    table(['Check', 'Failed tests', 'Where and since when', 'Plan'], rows),
    total > rows.length && `and ${total - rows.length} more`,
  ]);
}

export function ledgerFailureSection(failures: readonly OpenFailure[], most: number): string {
  return sectionOf(failures.slice(0, most).map(ledgerRow), failures.length);
}

export function failureSection({ snapshot, observation, record }: FailureSources, runLink?: string): string {
  const own = observation ? openFailures(observation) : [];
  const isHere = ({ kind, where }: OpenFailure): boolean => kind === 'check' && where === snapshot?.occasion.scope;
  const isSame = (failure: Failure, open: OpenFailure): boolean =>
    isHere(open) && String(open.checks) === String(failure.checks);
  const isCleared = (open: OpenFailure): boolean =>
    record !== undefined &&
    (isHere(open) || (open.kind === 'miss' && open.commit === record.run.commit)) &&
    clears(record.run, open.checks ?? []);
  const others = (snapshot?.open ?? []).filter(
    (open) => !isCleared(open) && !own.some((failure) => isSame(failure, open)),
  );
  const names = new Map(observation?.jobs.map(({ id, name }) => [id, name]));
  const ownRow = (failure: Failure): string[] => {
    const since = snapshot?.open.find((open) => isSame(failure, open))?.since;
    return [
      subjectOf(failure),
      (failure.tests ?? []).slice(0, 2).map(code).join('<br>'),
      [
        code(names.get(failure.job) ?? failure.job),
        linked('this run', runLink),
        since && `since ${describeTime(since)}`,
      ]
        .filter(Boolean)
        .join(', '),
      planVerdict(failure).replace(/^./, (first) => first.toUpperCase()),
    ];
  };
  const rows = [...own.slice(0, SHOWN_FAILURES).map(ownRow), ...others.slice(0, SHOWN_FAILURES).map(ledgerRow)].slice(
    0,
    SHOWN_FAILURES,
  );
  return sectionOf(rows, own.length + others.length + (snapshot?.moreOpen ?? 0));
}

// The readiness of the classes that a change touches, as Markdown.
import { groupBy } from '../../util/collections.js';
import type { RunRecord } from '../../core/ledger/record.js';
import type { Observation } from '../../core/compare/observation.js';
import type { Readiness } from '../../core/trust/readiness.js';
import { code, sentence } from '../escape.js';
import { blocks, bullets, collapsed, table } from './blocks.js';
import { describeTally } from '../phrases.js';

const MOST_CLASSES = 20;

/** A finished run, and what it hands to the ledger. */
interface Run {
  observation: Observation;
  record?: RunRecord;
}

const nameOf = ({ id, subject }: Readiness): string => `${code(id)}${subject === 'prose' ? ', prose' : ''}`;

function trialNote({ observation, record }: Run): string {
  const { outcome, mode, stage, trial, complete, context, spared } = observation;
  const challenges = Object.values(record?.run.tallies ?? {});
  if (stage === 'observe') return 'no trial, since the stage is `observe`';
  if (!record) return 'no trial, since it is not recorded';
  if (outcome === 'SELECTION_MISS') return 'a miss';
  if (trial && record.run.classes.length > 0 && challenges.length === 0)
    return 'no trial, which takes a change to prose, or to product code whose plan skips a test';
  if (trial) return `a clean trial${challenges.includes(true) ? ', with a real failure caught' : ''}`;
  if (mode === 'targeted') return 'no trial, since checks were skipped';
  if (context.lostAttempts) return 'no trial, since an earlier attempt or a result cannot be read';
  return `no trial, since ${complete && spared.checks === 0 ? 'nothing could be skipped' : 'the evidence is incomplete'}`;
}

/** A row for each class, then what would clear each reason. */
export function readinessTable(classes: readonly Readiness[], most: number, isDemoted = false): string {
  const verdict = ({ risk, ready }: Readiness): string =>
    risk === 'critical'
      ? 'Always runs in full'
      : !ready
        ? 'Not ready'
        : isDemoted
          ? 'Not ready, after this run'
          : 'Ready';
  const shown = classes.slice(0, most > 0 ? MOST_CLASSES : 3);
  const rows = shown.map((row) => [
    `${nameOf(row)} (${row.risk} risk)`,
    verdict(row),
    describeTally(row.all),
    describeTally(row.challenged),
  ]);
  const reasons = shown.flatMap((row) =>
    row.risk === 'critical' ? [] : row.reasons.map((reason) => ({ name: nameOf(row), ...reason })),
  );
  return blocks([
    table(['Class', 'Readiness', 'All trials', 'Challenged trials'], rows),
    bullets(reasons, most * 2, ({ name, code: reason, detail }) => `${name}, ${code(reason)}: ${sentence(detail)}`),
  ]);
}

/** With a run, it also says what that run adds. `why` is the dispatch's. */
export function readinessSection(classes: readonly Readiness[], why: string, most: number, run?: Run): string {
  const observation = run?.observation;
  const isDemoted =
    observation?.stage !== 'observe' && ['SELECTION_MISS', 'ERROR'].includes(observation?.outcome ?? '');
  const byClass = [...groupBy(classes, ({ id }) => id).values()];
  const skippers = isDemoted
    ? 0
    : byClass.filter((rows) => rows.every(({ ready, risk }) => ready && risk !== 'critical')).length;
  const label =
    skippers === 0
      ? 'not ready'
      : skippers === byClass.length
        ? 'ready'
        : `${skippers} of ${byClass.length} classes ready`;
  return collapsed(
    `Readiness to skip: ${label}`,
    blocks([
      classes.length > 0
        ? readinessTable(classes, most, isDemoted)
        : 'This change touches no class. Only a class under `trust.classes` can earn the right to skip.',
      [sentence(why), run && `This run, which is not counted above, is ${trialNote(run)}.`].filter(Boolean).join(' '),
    ]),
  );
}

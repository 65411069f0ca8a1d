// The readiness of the classes that a change touches, as Markdown.
import type { Observation } from '../../core/shadow/observation.js';
import type { Readiness } from '../../core/trust/readiness.js';
import { code, sentence } from '../escape.js';
import { blocks, bullets, folded, table } from './blocks.js';
import { describeTally } from '../phrases.js';

const MOST_CLASSES = 20;

function trialNote({ outcome, mode, stage, trial, complete, failures, context, spared }: Observation): string {
  if (stage === 'observe') return 'no trial, since the stage is `observe`';
  if (outcome === 'SELECTION_MISS') return 'a miss';
  if (trial)
    return `a clean trial${failures.some(({ relevance }) => relevance.relevant) ? ', with a real failure caught' : ''}`;
  if (mode === 'targeted') return 'no trial, since checks were skipped';
  if (context.lostAttempts) return 'no trial, since an earlier attempt cannot be read';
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
    `${code(row.id)} (${row.risk} risk)`,
    verdict(row),
    describeTally(row.all),
    describeTally(row.challenged),
  ]);
  const reasons = shown.flatMap(({ id, reasons: own, risk }) =>
    risk === 'critical' ? [] : own.map((reason) => ({ id, ...reason })),
  );
  return blocks([
    table(['Class', 'Readiness', 'All trials', 'Challenged trials'], rows),
    bullets(reasons, most * 2, ({ id, code: reason, detail }) => `${code(id)}, ${code(reason)}: ${sentence(detail)}`),
  ]);
}

/** With an observation, it also says what that run adds. `why` is the dispatch's. */
export function readinessSection(
  classes: readonly Readiness[],
  why: string,
  most: number,
  observation?: Observation,
): string {
  const isDemoted =
    observation?.stage !== 'observe' && ['SELECTION_MISS', 'ERROR'].includes(observation?.outcome ?? '');
  const skippers = isDemoted ? 0 : classes.filter(({ ready, risk }) => ready && risk !== 'critical').length;
  const label =
    skippers === 0
      ? 'not ready'
      : skippers === classes.length
        ? 'ready'
        : `${skippers} of ${classes.length} classes ready`;
  return folded(
    `Readiness to skip: ${label}`,
    blocks([
      classes.length > 0
        ? readinessTable(classes, most, isDemoted)
        : 'This change touches no class. Only a class under `trust.classes` can earn the right to skip.',
      [sentence(why), observation && `This run, which is not counted above, is ${trialNote(observation)}.`]
        .filter(Boolean)
        .join(' '),
    ]),
  );
}

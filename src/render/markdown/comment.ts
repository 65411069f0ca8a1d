// The pull request's comment. Its first two lines must be enough for a busy reviewer.
import type { GateError } from '../../core/compare/gate.js';
import { missTopic, shortIdOf } from '../../core/ledger/event.js';
import type { RunRecord } from '../../core/ledger/record.js';
import { isMiss, type Failure } from '../../core/compare/observation.js';
import type { Untested } from '../../core/passes/untested.js';
import type { TrustSnapshot } from '../../core/trust/snapshot.js';
import { code, sentence } from '../escape.js';
import { blocks, bullets, fitting, collapsed } from './blocks.js';
import { planSections, untestedSection } from './plan-sections.js';
import { failureSection, SHOWN_FAILURES, subjectOf } from './open-failures.js';
import { shortId } from '../phrases.js';
import { readinessSection } from './readiness.js';
import { repairFor } from '../repair.js';
import { runHeadline, runVerdict, unexplained } from '../results.js';
import type { RunEvidence } from '../../core/ledger/finished-run.js';

export interface Links {
  run?: string;
  evidence?: string;
}

interface Evidence extends Omit<RunEvidence, 'snapshot'> {
  snapshot?: TrustSnapshot;
  record?: RunRecord;
  untested?: readonly Untested[];
}

export interface CommentData {
  /** Why the gate fails; none when it passes. */
  errors: readonly GateError[];
  evidence?: Evidence;
  links?: Links;
}

function missSection({ plan, dispatch, observation, record, snapshot }: Evidence, most: number): string {
  const misses = observation.failures.filter(isMiss);
  if (misses.length === 0) return '';
  const line = (failure: Failure): string => {
    const [check] = failure.checks;
    if (failure.checks.some((id) => dispatch.escaped?.includes(id)))
      return `${subjectOf(failure)} failed, and a change that this run holds may have skipped it before it was merged.`;
    const repair =
      check === undefined ? "add it to its suite's `files`" : `add ${code(repairFor(plan, check))} to the config`;
    return `${subjectOf(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
  };
  const id = record?.miss && shortIdOf(missTopic(record.miss, record.ref));
  const dismissal =
    snapshot?.occasion.kind === 'local' ? `alibi ledger dismiss ${id} --reason TEXT` : `/alibi dismiss ${id} REASON`;
  const text = blocks([
    bullets(misses, Math.min(most, SHOWN_FAILURES), line),
    id &&
      `Its classes run in full until this is closed. If the check is flaky, re-run the failed jobs. If the miss should not count: ${code(dismissal)}`,
  ]);
  return `> [!WARNING]\n${text.replace(/^/gm, '> ')}`;
}

/** What failed checks do not already explain. */
function errorSection({ errors, evidence }: CommentData, most: number): string {
  const { problems = [], notRun = [], uncatalogued = [] } = evidence?.observation ?? {};
  const lines = [
    ...unexplained(errors, evidence?.observation).map(sentence),
    ...(problems.length > 0 ? problems : [evidence?.record?.problem ?? []].flat()).map(sentence),
    ...(evidence?.plan.widenings ?? [])
      .filter(({ effect }) => effect === 'insufficient')
      .map(({ detail }) => sentence(detail)),
    ...notRun.map((id) => `${code(id)} was dispatched, and no report shows that it ran.`),
    ...uncatalogued.map((path) => `${code(path)} ran, and no suite lists it.`),
  ];
  return bullets(lines, Math.min(most, SHOWN_FAILURES * 2), (line) => line);
}

function footer({ plan, dispatch, observation }: Evidence, links: Links): string {
  const parts = [
    `commit ${code(shortId(dispatch.commit.replace(/^.*:/, '')))}`,
    `plan ${code(shortId(plan.id))}`,
    code(observation.outcome),
    links.evidence && `[evidence](${links.evidence})`,
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

export function renderComment(data: CommentData, limit: number): string {
  const { errors, evidence, links = {} } = data;
  const passed = errors.length === 0;
  return fitting(limit, [25, 10, 3], (most) => {
    if (!evidence) {
      const verdict = passed
        ? 'Every needed job passed. The plan could not be read, so this run is no evidence for it.'
        : 'This change was not shown to pass its checks.';
      return `${blocks([`### Alibi: ${passed ? 'passed' : 'not verified'}`, verdict, errorSection(data, most)])}\n`;
    }
    const { plan, dispatch, observation, snapshot } = evidence;
    const sections = [
      `### Alibi: ${runHeadline(plan, observation, passed)}\n${runVerdict(observation, snapshot?.savedSeconds)}`,
      missSection(evidence, most),
      errorSection(data, most),
      failureSection(evidence, links.run),
      untestedSection(evidence.untested, most),
      collapsed('Flaky: passed when the runner retried', bullets(observation.flaky, most, code)),
      readinessSection(snapshot?.readiness ?? [], dispatch.why, most, evidence),
      ...planSections(plan, most),
      footer(evidence, links),
    ];
    return `${blocks(sections)}\n`;
  });
}

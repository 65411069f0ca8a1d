// The pull request's comment. Its first two lines must be enough for a busy reviewer.
import type { Dispatch } from '../core/dispatch/dispatch.js';
import type { Plan } from '../core/plan/plan.js';
import { isMiss, type Failure, type Observation } from '../core/shadow/observation.js';
import { code, sentence } from './escape.js';
import { blocks, bullets, fitting, folded, planSections, table } from './markdown.js';
import { shortId } from './phrases.js';
import { failureSubject, openFailures, planVerdict, runHeadline, runVerdict } from './results.js';

export interface Links {
  run?: string;
  evidence?: string;
}

interface Evidence {
  plan: Plan;
  dispatch: Dispatch;
  observation: Observation;
}

export interface CommentData {
  /** Why the gate fails; none when it passes. */
  faults: readonly string[];
  evidence?: Evidence;
  links?: Links;
}

const SHOWN_FAILURES = 5;

function subject(failure: Failure): string {
  return failure.checks.length === 1 ? code(failureSubject(failure)) : sentence(failureSubject(failure));
}

function missSection({ plan, observation }: Evidence, most: number): string {
  const misses = observation.failures.filter(isMiss);
  if (misses.length === 0) return '';
  const changed = plan.change.paths
    .slice(0, 3)
    .map(({ path }) => JSON.stringify(path))
    .join(', ');
  const line = (failure: Failure): string => {
    const check = failure.checks.length === 1 ? plan.skipped.find(({ id }) => id === failure.checks[0]) : undefined;
    const isFile =
      check?.path !== undefined &&
      check.id.endsWith(`:${check.path}`) &&
      check.completeness !== 'UNKNOWN' &&
      check.providers.some((id) => id !== 'config');
    const repair = isFile
      ? `add ${code(`{ in: ${JSON.stringify(check.path)}, reaches: [${changed}], why: ... }`)} under \`boundaries\``
      : "add what it uses to its suite's `inputs` or `files`";
    return `${subject(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
  };
  return `> [!WARNING]\n${bullets(misses, Math.min(most, SHOWN_FAILURES), line).replace(/^/gm, '> ')}`;
}

function failureSection({ observation }: Evidence, links: Links): string {
  const failures = openFailures(observation);
  if (failures.length === 0) return '';
  const names = new Map(observation.jobs.map(({ id, name }) => [id, name]));
  const rows = failures
    .slice(0, SHOWN_FAILURES)
    .map((failure) => [
      subject(failure),
      (failure.tests ?? []).slice(0, 2).map(code).join('<br>'),
      `${code(names.get(failure.job) ?? failure.job)}, ${links.run === undefined ? 'this run' : `[this run](${links.run})`}`,
      planVerdict(failure).replace(/^./, (first) => first.toUpperCase()),
    ]);
  const rest = failures.length - rows.length;
  return blocks([
    `**Open failures (${failures.length})**`,
    table(['Check', 'Failed tests', 'Where and since when', 'Plan'], rows),
    rest > 0 && `and ${rest} more`,
  ]);
}

/** What failed checks do not already explain. */
function troubleSection({ faults, evidence }: CommentData, most: number): string {
  const { problems = [], notRun = [], uncatalogued = [], failures = [] } = evidence?.observation ?? {};
  const lines = [
    ...faults.filter((fault) => failures.length === 0 || !fault.endsWith(' failed.')).map(sentence),
    ...problems.map(sentence),
    ...(evidence?.plan.widenings ?? [])
      .filter(({ effect }) => effect === 'insufficient')
      .map(({ detail }) => sentence(detail)),
    ...notRun.map((id) => `${code(id)} was dispatched, and no report shows that it ran.`),
    ...uncatalogued.map((path) => `${code(path)} ran, and no suite lists it.`),
  ];
  return bullets(lines, Math.min(most, SHOWN_FAILURES * 2), (line) => line);
}

function trialNote({ outcome, trial, complete, failures, context, spared }: Observation): string {
  if (outcome === 'SELECTION_MISS') return 'A miss';
  if (trial)
    return failures.some(({ relevance }) => relevance.relevant)
      ? 'A clean trial, with a real failure caught'
      : 'A clean trial';
  const cause = context.lostAttempts
    ? 'an earlier attempt cannot be read'
    : complete && spared.checks === 0
      ? 'nothing could be skipped'
      : 'the evidence is incomplete';
  return `No trial: ${cause}`;
}

function readinessSection({ dispatch, observation }: Evidence): string {
  const status = (risk: string): string =>
    risk === 'critical' ? 'Never: it always runs in full' : 'Not ready: no history of runs is kept';
  const rows = dispatch.classes
    .slice(0, 20)
    .map(({ id, risk }) => [`${code(id)} (${risk} risk)`, status(risk), trialNote(observation)]);
  const unclassed = [
    'Paths in no class',
    'Never: only a class under `trust.classes` can be trusted',
    trialNote(observation),
  ];
  return folded(
    'Readiness to skip: not ready',
    table(['Class', 'Ready', 'This run'], rows.length > 0 ? rows : [unclassed]),
  );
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
  const { faults, evidence, links = {} } = data;
  const passed = faults.length === 0;
  return fitting(limit, [25, 10, 3], (most) => {
    if (!evidence) {
      const verdict = passed
        ? 'Every needed job passed. The plan could not be read, so this run is no evidence for it.'
        : 'This change was not shown to pass its checks.';
      return `${blocks([`### Alibi: ${passed ? 'passed' : 'not verified'}`, verdict, troubleSection(data, most)])}\n`;
    }
    const { plan, observation } = evidence;
    const sections = [
      `### Alibi: ${runHeadline(plan, observation, passed)}\n${runVerdict(observation)}`,
      missSection(evidence, most),
      troubleSection(data, most),
      failureSection(evidence, links),
      folded('Flaky: passed when the runner retried', bullets(observation.flaky, most, code)),
      readinessSection(evidence),
      ...planSections(plan, most),
      footer(evidence, links),
    ];
    return `${blocks(sections)}\n`;
  });
}

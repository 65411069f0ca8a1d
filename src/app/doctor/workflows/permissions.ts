import { text } from '../../../config/workflows/read.js';
import { isStarted } from '../../../evidence/workflows/planners.js';
import { tableAt } from '../../../util/formats/tables.js';
import { groupBy } from '../../../util/collections.js';
import type { Finding } from '../finding.js';
import { listOf } from '../../../util/words.js';
import { finding, inJob, type AlibiWorkflow, type Use } from './uses.js';

type Permissions = Record<string, string>;

const NEEDED: Record<string, Permissions> = {
  plan: { contents: 'read', actions: 'read', 'pull-requests': 'read' },
  report: { actions: 'read', 'pull-requests': 'write' },
  bot: { actions: 'write', 'pull-requests': 'write' },
  calibrate: { actions: 'read' },
};

/** All that a workflow can count on when it declares none. */
const BY_DEFAULT: Permissions = { contents: 'read', packages: 'read' };

function neededBy({ command, inputs, job }: Use, { events }: AlibiWorkflow): [string, string][] {
  const hasOwnToken = inputs['token'] !== undefined && !/\bgithub[._]token\b/i.test(text(inputs['token']));
  const comments =
    text(inputs['comment']) !== 'false' &&
    [...events.keys()].some((name) => /^(pull_request|workflow_call)/.test(name));
  if (hasOwnToken || !Object.hasOwn(NEEDED, command)) return [];
  if (command === 'report' && !comments) return [['actions', 'read']];
  // Only a command re-runs a workflow. A job that only comments for forks just reads their artifacts.
  const takesCommands = events.has('issue_comment') && !/workflow_run/.test(text(job['if']));
  if (command === 'bot' && !takesCommands) return Object.entries({ ...NEEDED['bot'], actions: 'read' });
  return Object.entries(NEEDED[command] ?? {});
}

function levelOf(granted: unknown, scope: string): string {
  return typeof granted === 'string' ? granted.replace(/-all$/, '') : text(tableAt(granted)[scope]);
}

export function* permissionFindings(workflow: AlibiWorkflow): Generator<Finding> {
  for (const [id, uses] of groupBy(workflow.reached, ({ jobId }) => jobId)) {
    const own = workflow.jobs.get(id)?.['permissions'];
    const declared = own ?? workflow.data?.['permissions'];
    // A called workflow has its caller's, which are checked there.
    if (declared === undefined && !isStarted(workflow.whole)) continue;
    const granted = declared ?? BY_DEFAULT;
    const needed = uses
      .flatMap((use) => neededBy(use, workflow))
      .sort(([, a], [, b]) => Number(a === 'write') - Number(b === 'write'));
    const missing = Object.fromEntries(
      needed.filter(([scope, level]) => ![level, 'write'].includes(levelOf(granted, scope))),
    );
    const names = Object.entries(missing).map(([scope, level]) => `\`${scope}: ${level}\``);
    if (names.length === 0) continue;
    // A job's permissions replace the workflow's, so the entry keeps those.
    const kept = granted === 'read-all' ? { contents: 'read', ...Object.fromEntries(needed) } : tableAt(granted);
    const advice =
      declared === undefined
        ? "With none declared, it depends on the repository's default, which may be read-only."
        : 'Grant that to the job.';
    const found = finding(
      workflow,
      'missing-permission',
      `the job ${id} lacks the permission ${listOf(names)}`,
      advice,
      inJob(id, { permissions: { ...kept, ...missing } }),
    );
    // A gate that cannot read its run's jobs is only stricter.
    const isOptional = uses.every(({ command }) => command === 'report') && !('pull-requests' in missing);
    yield isOptional ? { ...found, severity: 'advice' } : found;
  }
}

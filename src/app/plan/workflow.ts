// The action's `plan`, from the ledger to the uploaded dispatch.
import { canonicalJson } from '../../util/canonical.js';
import type { Dispatch } from '../../core/dispatch/dispatch.js';
import { ConfigError, messageOf } from '../../util/errors.js';
import { bundleFiles } from '../../core/compare/files.js';
import { seenBy } from '../../core/ledger/views.js';
import { functionsFile } from '../../core/passes/functions-file.js';
import { NO_FUNCTIONS, untestedIn, type Untested } from '../../core/passes/untested.js';
import type { ModeChoice } from '../../core/trust/mode.js';
import { SNAPSHOT_FILE, type TrustSnapshot } from '../../core/trust/snapshot.js';
import { FULL_LABEL, hasFullLabel } from '../../github/pulls.js';
import { planArtifact } from '../../store/artifact-names.js';
import { uploadArtifact } from '../../store/artifacts.js';
import { RUN_DAYS } from '../../store/retention.js';
import { dispatchOf, dispatchWithoutArtifact, judge, withSaving } from './dispatch.js';
import type { Planned } from './subject.js';
import type { Board } from '../../render/board/board.js';
import { publishBoard } from '../board/workflow.js';
import { carryBlockers } from '../ledger/carry-blockers.js';
import { findEscapes } from './escapes.js';
import { finishUpdate } from '../ledger/finish-update.js';
import { openWorkflowLedger, type WorkflowLedger, type WorkflowRun } from '../ledger/workflow.js';
import { WorkflowPasses } from '../passes/workflow-plan.js';
import { planEvent } from './event.js';
import { guardFacts } from './guard.js';
import { withLegs } from './legs.js';
import { withShare } from './share.js';

export interface PlanRequest extends WorkflowRun {
  /** Overrides the event's base. */
  base?: string;
  full: boolean;
  /** Plan without earlier passes. */
  fresh: boolean;
}

export interface PlannedRun extends Planned {
  dispatch: Dispatch;
  snapshot: TrustSnapshot;
  untested?: Untested[];
  /** Absent when the upload failed. */
  artifact?: string;
  /** Present in a run that updates the ledger. */
  board?: Board;
}

async function whyForced(
  { full, attempt, event, warn }: PlanRequest,
  { api }: WorkflowLedger,
): Promise<string | undefined> {
  const pull = event.payload.pull_request;
  if (full) return 'the input `full` asks for it';
  // The earlier attempt's plan is gone, and it may have run more.
  if (attempt > 1) return 'this is a re-run of all jobs';
  if (!pull) return undefined;
  try {
    const isLabelled = pull.labels?.some(({ name }) => name.toLowerCase() === FULL_LABEL);
    return isLabelled || (await hasFullLabel(api, pull.number)) ? `the label ${FULL_LABEL} asks for it` : undefined;
  } catch (error) {
    warn(
      `The labels could not be read (${messageOf(error)}). This job needs \`permissions: { pull-requests: read }\`.`,
    );
    return 'the labels could not be read';
  }
}

/** A scheduled or manual run is full. Compared with the last full one, it audits every targeted push between them. */
function verifiedBases({ ledger, trigger, share }: WorkflowLedger): string[] {
  const { state, problems } = seenBy(ledger, share.suites);
  const { commit, isBehind } = state.inFull;
  if (problems.length > 0 || !trigger.baseScope) return [];
  // A guard that has never been green must still hold every change since its last run, to blame the right one.
  const guarded = share.guard === 'default-branch' ? state.guarded[share.guard].keys() : [];
  return trigger.kind === 'push'
    ? [...guarded, ...state.verified]
    : trigger.onDefault && isBehind && commit !== undefined
      ? [commit]
      : [];
}

export async function planRun(request: PlanRequest): Promise<PlannedRun> {
  const { warn } = request;
  if (request.attempt > 1) await carryBlockers(request);
  const opened = await openWorkflowLedger(request, true);
  const { trigger, failing, wasCutShort, share } = opened;
  if (share.errors.length > 0) throw new ConfigError(share.errors.join(' '));
  const passes = WorkflowPasses.of(request, opened);
  const whole = await planEvent({
    ...request,
    failing,
    verified: verifiedBases(opened),
    openPasses: passes && ((git, head, tree) => passes.open(git, head, tree, request.fresh)),
  });
  const planned = await withLegs(withShare(whole, share), { ...request, workflow: opened.workflow });
  const updated = await finishUpdate(request, opened, planned);
  const ledger = seenBy(updated, Object.keys(planned.suites));
  for (const { code, detail } of ledger.problems) if (code !== 'no-ledger') warn(`${detail} Everything runs.`);

  const escapes = await findEscapes(request, opened.ledger, trigger, planned);
  const isUnreadable = opened.ledger.problems.some(({ code }) => code !== 'no-ledger');
  const commit = planned.plan.change.head;
  const guard = await guardFacts(request, opened, ledger.state, planned);
  const { workflow, elsewhere } = share;
  const situation = { ledger, trigger, failing, escapes, isUnreadable, wasCutShort, commit };
  const judged = judge(planned, { ...situation, guard, workflow, elsewhere, planSeconds: Math.ceil(process.uptime()) });
  const forced = judged.choice.mode === 'targeted' ? await whyForced(request, opened) : undefined;
  const choice: ModeChoice = forced
    ? { ...judged.choice, mode: 'full', why: `Everything runs, since ${forced}.` }
    : judged.choice;
  const dispatch = dispatchOf(planned, choice, ledger.durations, escapes);
  const snapshot = withSaving(judged.snapshot, planned, dispatch, ledger.durations);
  const artifact = planArtifact(request.attempt);
  const changed = (await planned.changedFunctions?.()) ?? NO_FUNCTIONS;
  const board = opened.store && (await publishBoard(request, opened, updated));
  try {
    const files = {
      ...bundleFiles(planned.plan, dispatch),
      ...functionsFile(changed),
      ...planned.forLegs,
      [SNAPSHOT_FILE]: canonicalJson(snapshot),
    };
    await uploadArtifact(artifact, { ...files, ...(await passes?.handOn(planned, dispatch)) }, RUN_DAYS);
    return { ...planned, dispatch, snapshot, artifact, board, untested: untestedIn(changed) };
  } catch (error) {
    warn(`The plan could not be uploaded, so every suite runs whole: ${messageOf(error)}`);
    return { ...planned, dispatch: dispatchWithoutArtifact(planned, choice), snapshot: judged.snapshot, board };
  }
}

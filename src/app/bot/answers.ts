// The answer to each command. The checkout is the default branch's; nothing of the pull request's is run.
import { unique } from '../../util/collections.js';
import { messageOf, UserError } from '../../util/errors.js';
import { dismissable, isNamedBy } from '../../core/ledger/closings.js';
import { shortIdOf } from '../../core/ledger/event.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import type { Plan } from '../../core/plan/plan.js';
import { isRefusal, type Api } from '../../github/client.js';
import type { BotCommand } from '../../github/commands.js';
import type { WorkflowEvent } from '../../github/event.js';
import { pullHead, runsAt, type PullRun } from '../../github/workflow-runs.js';
import * as replies from '../../render/markdown/replies.js';
import { readForChange } from '../../store/artifact-ledger/reading.js';
import { ofKind } from '../../store/artifact-names.js';
import { ArtifactClient } from '../../store/artifact-client.js';
import { checksNamed, explain } from '../plan/explain.js';
import { statusWithGuard } from '../status/index.js';
import { configAndPaths } from '../plan/checkout.js';
import { shareIn, type Share } from '../plan/share.js';
import { sourcesFor } from '../ledger/workflow.js';
import { askForFullRun } from './full-run.js';
import { plannedIn, unlessInvalid } from './run-evidence.js';

const MOST_WORKFLOWS = 20;

export interface Conversation {
  api: Api;
  event: WorkflowEvent;
  folder: string;
  /** The pull request or issue. */
  number: number;
  isPullRequest: boolean;
  /** The file of the workflow that plans, and updates the ledger. */
  ledgerWorkflow: string | undefined;
}

type Answer = { markdown: string; isRefusal?: boolean };

function artifactClientOf({ api, event }: Conversation): ArtifactClient {
  return new ArtifactClient(api, event.payload.repository?.id ?? 0);
}

/** The head's newest run of each workflow that plans. Where only one does and it is not named, of any that has a plan. */
async function plannedRuns(conversation: Conversation, { keepers }: Share): Promise<PullRun[]> {
  const { api, number, ledgerWorkflow, isPullRequest } = conversation;
  const head = isPullRequest ? await pullHead(api, number) : undefined;
  const runs = head ? await runsAt(api, head) : [];
  const named = unique([...keepers, ledgerWorkflow]).flatMap((file) => runs.find(({ path }) => path === file) ?? []);
  if (named.length > 0) return named;
  for (const run of runs.slice(0, MOST_WORKFLOWS))
    if (ofKind(await artifactClientOf(conversation).ofRun(run.id), 'plan').length > 0) return [run];
  return [];
}

async function ledgerOf(conversation: Conversation): Promise<Ledger> {
  const { api, event, folder, ledgerWorkflow } = conversation;
  const share = await shareIn(folder);
  const workflow = ledgerWorkflow ?? share.keepers[0] ?? (await plannedRuns(conversation, share))[0]?.path;
  const sources = sourcesFor(api, event, workflow, share.keepers);
  if (!sources) throw new UserError('The bot does not know where the ledger is. Give it the input `ledger-workflow`.');
  return (await readForChange(sources, {})).ledger;
}

async function explanation(conversation: Conversation, target: string): Promise<Answer> {
  const client = artifactClientOf(conversation);
  const plans: Plan[] = [];
  for (const run of await plannedRuns(conversation, await shareIn(conversation.folder))) {
    const planned = await unlessInvalid(plannedIn(client, await client.ofRun(run.id)));
    if (planned) plans.push(planned.plan);
  }
  // Each workflow has its part of the same plan.
  const plan = plans[0] && {
    ...plans[0],
    selected: plans.flatMap(({ selected }) => selected),
    skipped: plans.flatMap(({ skipped }) => skipped),
  };
  const checks = plan && checksNamed(plan, target, target);
  if (checks && checks.selected.length + checks.skipped.length > 0) return { markdown: replies.checksReply(checks) };
  if (plan?.change.paths.some(({ path }) => path === target))
    return { markdown: replies.changedPathReply(target, plan) };
  const found = await explain(target, { cwd: conversation.folder, base: 'HEAD', head: 'HEAD', cache: false });
  if (found.about === 'path') return { markdown: replies.reachReply(found.path, found.plan) };
  throw new UserError(
    `${target} is a check, and there is no plan here that holds it. Ask on a pull request, once it is planned.`,
  );
}

async function dismissal(conversation: Conversation, id: string): Promise<Answer> {
  const { state, problems } = await ledgerOf(conversation);
  const open = dismissable(state);
  const failure = open.find((entry) => isNamedBy(id, entry));
  // The comment itself is the dismissal: a ledger update reads it, and checks its author again.
  if (failure) return { markdown: replies.dismissedReply(shortIdOf(failure.topic)) };
  const known = open.map(({ topic }) => shortIdOf(topic));
  return { markdown: replies.notDismissedReply(id, known, problems), isRefusal: true };
}

async function attempt(conversation: Conversation, command: BotCommand): Promise<Answer> {
  const { api, number, folder, isPullRequest } = conversation;
  switch (command.name) {
    case 'help':
      return { markdown: replies.helpReply() };
    case 'unknown':
      return { markdown: replies.helpReply(command.word), isRefusal: true };
    case 'explain':
      return explanation(conversation, command.target);
    case 'dismiss':
      return dismissal(conversation, command.id);
    case 'status':
      return {
        markdown: replies.statusReply(
          await statusWithGuard(await ledgerOf(conversation), await configAndPaths({ cwd: folder }), folder),
        ),
      };
    case 'full': {
      if (!isPullRequest || !(await pullHead(api, number)))
        throw new UserError('Only an open pull request can be run in full.');
      const findRuns = async (): Promise<PullRun[]> => plannedRuns(conversation, await shareIn(folder));
      return {
        markdown: replies.fullRunReply(await askForFullRun(api, artifactClientOf(conversation), number, findRuns)),
      };
    }
  }
}

/** Never throws: an error is an answer too. */
export function answer(conversation: Conversation, command: BotCommand): Promise<Answer> {
  return attempt(conversation, command).catch((error: unknown) => ({
    markdown: replies.errorReply(messageOf(error), isRefusal(error)),
    isRefusal: true,
  }));
}

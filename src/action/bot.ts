import { context } from '@actions/github';
import { commentForFork } from '../app/bot/fork-comment.js';
import { handleComment } from '../app/bot/handle-comment.js';
import { messageOf, UserError } from '../util/errors.js';
import { isRefusal } from '../github/client.js';
import { readEvent } from '../github/event.js';
import { access, checkoutFolder, ledgerWorkflow, runsLink } from './context.js';
import { info, warn } from './log.js';

export async function botCommand(): Promise<void> {
  const event = readEvent(context);
  if (event.name !== 'workflow_run' && event.name !== 'issue_comment')
    throw new UserError(
      'The command `bot` answers the events workflow_run and issue_comment. Give it a workflow of its own.',
    );
  try {
    info(
      event.name === 'workflow_run'
        ? await commentForFork(event, access(), runsLink())
        : await handleComment({
            event,
            access: access(),
            folder: checkoutFolder(),
            ledgerWorkflow: ledgerWorkflow(),
            warn,
          }),
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new UserError(
      `GitHub refused the bot (${messageOf(error)}). Give its job the permissions that \`alibi init\` writes.`,
    );
  }
}

// From a comment to a reply: who may ask, and how they learn that they were heard.
import { messageOf } from '../../util/errors.js';
import { Api, type Access } from '../../github/client.js';
import { parseCommand } from '../../github/commands.js';
import { canWrite } from '../../github/pulls.js';
import { NEEDS_WRITE_REPLY } from '../../render/markdown/replies.js';
import { answer, type Conversation } from './answers.js';

/** Enough to stop and restart the runs of five workflows. */
const CALLS_FOR_A_COMMAND = 120;

export interface CommentContext extends Pick<Conversation, 'event' | 'folder' | 'ledgerWorkflow'> {
  access: Access;
  warn: (message: string) => void;
}

/** Returns what it did, for the log. */
export async function handleComment({ event, access, warn, ...rest }: CommentContext): Promise<string> {
  const { action, comment, issue } = event.payload;
  const command = comment && parseCommand(comment.body);
  if (action !== 'created' || !comment || !issue || !command || comment.user.type !== 'User')
    return 'Nothing to do: this is no new command from a person.';
  const api = new Api(access, { calls: CALLS_FOR_A_COMMAND, waitSeconds: 60 });
  const react = (content: 'eyes' | '+1' | 'confused'): Promise<unknown> =>
    api.rest.reactions
      .createForIssueComment({ ...api.repo, comment_id: comment.id, content })
      .catch((error: unknown) => warn(`The reaction could not be added: ${messageOf(error)}`));
  // The reply has a budget of its own, so that a command which spent its calls can still say so.
  const reply = (body: string): Promise<unknown> =>
    new Api(access, { calls: 2, waitSeconds: 60 }).rest.issues.createComment({
      ...api.repo,
      issue_number: issue.number,
      body,
      request: { retries: 0 },
    });

  // The payload's `author_association` misses private members, and says nothing of permission.
  if (!(await canWrite(api, comment.user.login))) {
    await react('confused');
    await reply(NEEDS_WRITE_REPLY);
    return 'Refused: its author has no write permission.';
  }
  await react('eyes');
  const conversation = { ...rest, api, event, number: issue.number, isPullRequest: issue.pull_request !== undefined };
  const { markdown, isRefusal } = await answer(conversation, command);
  await reply(markdown);
  await react(isRefusal ? 'confused' : '+1');
  return `Answered: ${command.name}.`;
}

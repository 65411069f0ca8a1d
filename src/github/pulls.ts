// What people have said and done on pull requests.
import { unlessMissing, type Api } from './client.js';
import { parseCommand } from './commands.js';

export const FULL_LABEL = 'alibi:full';

const PAGE = 100;
const MOST_PAGES = 10;
/** The two times of a comment that was never edited may lie this far apart. */
const UNEDITED_MS = 1000;

/** Asked anew, since a re-run keeps the payload that it first had. */
export async function hasFullLabel({ rest, repo }: Api, number: number): Promise<boolean> {
  const pull = await unlessMissing(rest.pulls.get({ ...repo, pull_number: number }));
  return pull?.labels.some(({ name }) => name.toLowerCase() === FULL_LABEL) ?? false;
}

/** The branch of the pull request that an entry of the queue is for, as its ref names it. */
export async function queuedBranch({ rest, repo }: Api, ref: string): Promise<string | undefined> {
  const number = Number(/\/pr-(\d+)-\w+$/.exec(ref)?.[1]);
  return number ? (await unlessMissing(rest.pulls.get({ ...repo, pull_number: number })))?.head.ref : undefined;
}

/** Those of `numbers` that are closed; none when there are too many open ones to tell. */
export async function closedAmong({ rest, repo }: Api, numbers: readonly number[]): Promise<number[]> {
  const unseen = new Set(numbers);
  for (let page = 1; page <= MOST_PAGES && unseen.size > 0; page++) {
    const { data } = await rest.pulls.list({ ...repo, state: 'open', per_page: PAGE, page });
    for (const { number } of data) unseen.delete(number);
    if (data.length < PAGE) return [...unseen];
  }
  return [];
}

export interface DismissalComment {
  id: string;
  reason: string;
  actor: string;
  ref: string;
  written: string;
}

/** The latest comments that ask for a dismissal. An edited one counts for nothing: others can edit it too. */
export async function dismissalComments({ rest, repo }: Api, since: string): Promise<DismissalComment[]> {
  const found: DismissalComment[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const request = { ...repo, since: since.replace(/\.\d+/, ''), per_page: PAGE, page };
    const { data } = await rest.issues.listCommentsForRepo({ ...request, sort: 'created', direction: 'desc' });
    for (const { body, user, html_url: ref, created_at: written, updated_at: edited } of data) {
      const command = parseCommand(body ?? '');
      const isUnedited = Date.parse(edited) - Date.parse(written) <= UNEDITED_MS;
      if (command?.name === 'dismiss' && user?.type === 'User' && isUnedited)
        found.push({ id: command.id, reason: command.reason, actor: user.login, ref, written });
    }
    if (data.length < PAGE) break;
  }
  return found;
}

export async function canWrite({ rest, repo }: Api, username: string): Promise<boolean> {
  const answer = await unlessMissing(rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
  return answer?.permission === 'admin' || answer?.permission === 'write';
}

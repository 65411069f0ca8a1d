// The payloads of the bot's two events, with the fields that GitHub's webhook reference gives them.
import { event } from './action.js';
import { describeRun } from './fake-rest.js';

export function workflowRunEvent({ github, main }, id, overrides = {}) {
  const run = { name: 'Alibi', ...describeRun([id, github.runs.get(id)]), ...overrides };
  return event('workflow_run', 'refs/heads/main', main, {
    action: 'completed',
    workflow: { path: run.path },
    workflow_run: run,
  });
}

/** The comment is on GitHub too, as it is by the time its event arrives. */
export function commentEvent(
  { github, main },
  number,
  body,
  { login = 'writer', type = 'User', action = 'created', onIssue } = {},
) {
  const [user, time] = [{ login, type }, new Date().toISOString().replace(/\.\d+/, '')];
  const comment = {
    id: 500 + github.comments.length,
    body,
    user,
    author_association: 'MEMBER',
    created_at: time,
    updated_at: time,
  };
  github.comments.push({ ...comment, issue: number });
  const pull_request = onIssue ? undefined : { url: `${github.url}/repos/acme/shop/pulls/${number}`, merged_at: null };
  return event('issue_comment', 'refs/heads/main', main, {
    action,
    comment,
    issue: { number, state: 'open', pull_request },
    sender: user,
  });
}

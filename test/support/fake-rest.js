// The REST calls of the fake GitHub. Each answer is [status, data, headers].
import { runRoutes } from './fake-runs.js';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const WORKFLOW = '.github/workflows/ci.yml';

const LONGEST_COMMENT = 65_536;
const NOT_FOUND = [404, { message: 'Not Found' }];

function page(items, url, wrap = (part) => part) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const number = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', number + 1);
  const headers = items.length > number * size ? { link: `<${next}>; rel="next"` } : {};
  return [200, wrap(items.slice((number - 1) * size, number * size)), headers];
}

const now = () => new Date().toISOString().replace(/\.\d+/, '');

/** `since` is about the last edit. The order is by id, and `direction` counts only with `sort`. */
function listComments(comments, url, { sort, direction } = {}) {
  const since = Date.parse(url.searchParams.get('since'));
  const listed = comments.filter(({ updated_at: edited }) => !(Date.parse(edited) < since));
  if (!sort) return page(listed, url);
  listed.sort((a, b) => Date.parse(a[`${sort}_at`]) - Date.parse(b[`${sort}_at`]));
  return page(direction === 'desc' ? listed.reverse() : listed, url);
}

/** An expired artifact is not listed, though the field remains. */
function listArtifacts(github, url, isWanted) {
  const named = github.order(github.artifacts.filter((artifact) => !artifact.expired && isWanted(artifact)));
  const describe = ({ id, name, zip, digest, created, run }) => {
    const { branch, sha, fork } = github.runs.get(run);
    const workflow_run = {
      id: run,
      repository_id: 1,
      head_repository_id: fork ? 2 : 1,
      head_branch: branch,
      head_sha: sha,
    };
    return { id, name, size_in_bytes: zip.length, digest, expired: false, created_at: created, workflow_run };
  };
  return page(named, url, (part) => ({ total_count: named.length, artifacts: part.map(describe) }));
}

function compare({ repo }, base, head) {
  try {
    const shared = repo.git('merge-base', base, head);
    return [
      200,
      { status: base === head ? 'identical' : shared === base ? 'ahead' : shared === head ? 'behind' : 'diverged' },
    ];
  } catch {
    return NOT_FOUND;
  }
}

function describePull([number, { labels = [], closed, sha, branch, fork }]) {
  const head = { sha, ref: branch, label: `${fork ? 'fork' : 'acme'}:${branch}`, repo: { id: fork ? 2 : 1 } };
  return { number, state: closed ? 'closed' : 'open', head, labels: labels.map((name) => ({ name })) };
}

function listPulls(github, url) {
  const { state = 'open', head, direction = 'desc' } = Object.fromEntries(url.searchParams);
  const pulls = [...github.pulls]
    .map(describePull)
    .filter((pull) => ['all', pull.state].includes(state) && pull.head.label === (head ?? pull.head.label))
    .sort((a, b) => a.number - b.number);
  return page(direction === 'desc' ? pulls.reverse() : pulls, url);
}

export function describeRun([id, run]) {
  const { event, branch, sha, fork, path = WORKFLOW, conclusion = null, attempt = 1, updated = now() } = run;
  const [owner, repositoryId] = fork ? ['fork', 2] : ['acme', 1];
  return {
    id,
    event,
    path,
    conclusion,
    status: conclusion === null ? 'in_progress' : 'completed',
    run_attempt: attempt,
    created_at: new Date(id * 1000).toISOString(),
    run_started_at: run.started,
    updated_at: updated,
    html_url: `https://github.com/acme/shop/actions/runs/${id}`,
    head_branch: branch,
    head_sha: sha,
    pull_requests: [],
    repository: { id: 1 },
    head_repository: { id: repositoryId, full_name: `${owner}/shop`, owner: { login: owner } },
  };
}

/** It stops a moment after it is asked to. */
function cancel(run) {
  if (run.conclusion) return [409, { message: 'Cannot cancel a workflow run that is completed.' }];
  setTimeout(() => (run.conclusion = 'cancelled'), 1500);
  return [202, {}];
}

function rerun(github, id) {
  const run = github.runs.get(id);
  if (!run.conclusion) return [403, { message: 'This workflow is already running' }];
  Object.assign(run, { conclusion: null, attempt: (run.attempt ?? 1) + 1 });
  github.artifacts = github.artifacts.filter((artifact) => artifact.run !== id);
  return [201, {}];
}

const ROUTES = {
  ...runRoutes(page, describeRun),
  'GET /actions/artifacts': ({ github, url }) =>
    listArtifacts(github, url, ({ name }) => name === url.searchParams.get('name')),
  'GET /actions/runs/(\\d+)/artifacts': ({ github, url }, id) =>
    listArtifacts(github, url, ({ run }) => run === Number(id)),
  'GET /actions/artifacts/(\\d+)/zip': ({ github }, id) => {
    const artifact = github.artifacts.find((stored) => stored.id === Number(id));
    if (!artifact) return NOT_FOUND;
    return artifact.expired
      ? [410, { message: 'Gone' }]
      : [302, undefined, { location: `${github.url}/blobs/run/${id}.zip` }];
  },
  'GET /actions/runs/(\\d+)': ({ github }, id) =>
    github.runs.has(Number(id)) ? [200, describeRun([Number(id), github.runs.get(Number(id))])] : NOT_FOUND,
  'GET /actions/runs': ({ github, url }) => {
    const isWanted = (run) => ['head_sha', 'event'].every((key) => run[key] === url.searchParams.get(key));
    return page([...github.runs].map(describeRun).filter(isWanted), url, (part) => ({ workflow_runs: part }));
  },
  'POST /actions/runs/(\\d+)/cancel': ({ github }, id) => cancel(github.runs.get(Number(id))),
  'POST /actions/runs/(\\d+)/rerun': ({ github }, id) => rerun(github, Number(id)),
  'POST /issues/(\\d+)/labels': ({ github, labels }, number) => [
    200,
    (github.pulls.get(Number(number)).labels = labels),
  ],
  'POST /issues/comments/(\\d+)/reactions': ({ github, content }) => [201, { id: github.reactions.push(content) }],
  'GET /branches/(.+)': ({ github }, name) => [
    200,
    { commit: { sha: github.repo.git('rev-parse', `refs/heads/${name}`) } },
  ],
  'GET /compare/(\\w+)\\.\\.\\.(\\w+)': ({ github }, base, head) => compare(github, base, head),
  'GET /collaborators/(.+)/permission': ({ github }, login) => [
    200,
    { permission: github.permissions[login] ?? 'read' },
  ],
  'GET /pulls': ({ github, url }) => listPulls(github, url),
  'GET /pulls/(\\d+)': ({ github }, number) => [
    200,
    describePull([Number(number), github.pulls.get(Number(number)) ?? {}]),
  ],
  'GET /issues/comments': ({ github, url }) => listComments(github.comments, url, Object.fromEntries(url.searchParams)),
  'GET /issues/(\\d+)/comments': ({ github, url }, number) =>
    listComments(
      github.comments.filter(({ issue = 7 }) => issue === Number(number)),
      url,
    ),
  'POST /issues/(\\d+)/comments': ({ github, body }, number) => {
    const times = { created_at: now(), updated_at: now() };
    github.comments.push({
      id: github.comments.length + 1,
      issue: Number(number),
      user: BOT,
      body,
      edits: 0,
      ...times,
    });
    return [201, github.comments.at(-1)];
  },
  'PATCH /issues/comments/(\\d+)': ({ github, body }, id) => {
    const comment = github.comments.find((stored) => stored.id === Number(id));
    return comment ? [200, Object.assign(comment, { body, edits: comment.edits + 1, updated_at: now() })] : NOT_FOUND;
  },
};

export function answerRest(github, line, url, sent) {
  if (line === 'GET /user') return [403, { message: 'Resource not accessible by integration' }];
  if (sent.body?.length > LONGEST_COMMENT) return [422, { message: 'Body is too long' }];
  for (const [route, answer] of Object.entries(ROUTES)) {
    const match = new RegExp(`^${route}$`).exec(line.replace('/repos/acme/shop', ''));
    if (match) return answer({ ...sent, github, url }, ...match.slice(1));
  }
  return NOT_FOUND;
}

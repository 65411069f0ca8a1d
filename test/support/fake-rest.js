// The REST calls of the fake GitHub. Each answer is [status, data, headers].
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

function listArtifacts(github, url) {
  const named = github.order(github.artifacts.filter(({ name }) => name === url.searchParams.get('name')));
  const describe = ({ id, name, zip, digest, created, expired = false, run }) => {
    const { branch, sha, fork } = github.runs.get(run);
    const workflow_run = {
      id: run,
      repository_id: 1,
      head_repository_id: fork ? 2 : 1,
      head_branch: branch,
      head_sha: sha,
    };
    return { id, name, size_in_bytes: zip.length, digest, expired, created_at: created, workflow_run };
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

const describePull = ([number, { labels = [] }]) => ({ number, labels: labels.map((name) => ({ name })) });

const ROUTES = {
  'GET /actions/artifacts': ({ github, url }) => listArtifacts(github, url),
  'GET /actions/artifacts/(\\d+)/zip': ({ github }, id) => {
    const artifact = github.artifacts.find((stored) => stored.id === Number(id));
    if (!artifact) return NOT_FOUND;
    return artifact.expired
      ? [410, { message: 'Gone' }]
      : [302, undefined, { location: `${github.url}/blobs/run/${id}.zip` }];
  },
  'GET /actions/runs/(\\d+)': ({ github }, id) => {
    if (!github.runs.has(Number(id))) return NOT_FOUND;
    const { event, branch, sha, fork, path = WORKFLOW } = github.runs.get(Number(id));
    return [
      200,
      { event, path, head_branch: branch, head_sha: sha, repository: { id: 1 }, head_repository: { id: fork ? 2 : 1 } },
    ];
  },
  'GET /branches/(.+)': ({ github }, name) => [
    200,
    { commit: { sha: github.repo.git('rev-parse', `refs/heads/${name}`) } },
  ],
  'GET /compare/(\\w+)\\.\\.\\.(\\w+)': ({ github }, base, head) => compare(github, base, head),
  'GET /collaborators/(.+)/permission': ({ github }, login) => [
    200,
    { permission: github.permissions[login] ?? 'read' },
  ],
  'GET /pulls': ({ github, url }) => page([...github.pulls].filter(([, { closed }]) => !closed).map(describePull), url),
  'GET /pulls/(\\d+)': ({ github }, number) => [
    200,
    describePull([Number(number), github.pulls.get(Number(number)) ?? {}]),
  ],
  'GET /issues/comments': ({ github, url }) => page(github.comments.toReversed(), url),
  'GET /issues/(\\d+)/comments': ({ github, url }, number) =>
    page(
      github.comments.filter(({ issue = 7 }) => issue === Number(number)),
      url,
    ),
  'POST /issues/(\\d+)/comments': ({ github, body }, number) => {
    github.comments.push({ id: github.comments.length + 1, issue: Number(number), user: BOT, body, edits: 0 });
    return [201, github.comments.at(-1)];
  },
  'PATCH /issues/comments/(\\d+)': ({ github, body }, id) => {
    const comment = github.comments.find((stored) => stored.id === Number(id));
    return comment ? [200, Object.assign(comment, { body, edits: comment.edits + 1 })] : NOT_FOUND;
  },
};

export function answerRest(github, line, url, { body }) {
  if (line === 'GET /user') return [403, { message: 'Resource not accessible by integration' }];
  if (body?.length > LONGEST_COMMENT) return [422, { message: 'Body is too long' }];
  for (const [route, answer] of Object.entries(ROUTES)) {
    const match = new RegExp(`^${route}$`).exec(line.replace('/repos/acme/shop', ''));
    if (match) return answer({ github, url, body }, ...match.slice(1));
  }
  return NOT_FOUND;
}

// The fake GitHub's answers about a workflow's runs, their jobs and logs, and the commits that they ran on.
const NOT_FOUND = [404, { message: 'Not Found' }];

function listJobs(github, url, run, page) {
  const all = github.jobs.filter((job) => job.run === Number(run));
  const isLatest = (job) => all.every(({ name, attempt }) => name !== job.name || attempt <= job.attempt);
  const jobs = (url.searchParams.get('filter') === 'all' ? all : all.filter(isLatest)).map((job) => ({
    id: job.id,
    name: job.name,
    run_attempt: job.attempt,
    conclusion: job.conclusion,
    completed_at: job.ended,
  }));
  return page(jobs, url, (part) => ({ total_count: jobs.length, jobs: part }));
}

/** The runner puts the time before each line. */
function jobLog(github, id) {
  const { log, ended } = github.jobs.find((job) => job.id === Number(id)) ?? {};
  if (log === undefined) return [410, { message: 'Gone' }];
  return [200, Buffer.from(log.replace(/^/gm, `${ended} `)), { 'content-type': 'text/plain' }];
}

function orNotFound(answer) {
  try {
    return answer();
  } catch {
    return NOT_FOUND;
  }
}

function listCommits({ repo }, url, page) {
  const { sha, since, until } = Object.fromEntries(url.searchParams);
  const commits = repo
    .git('log', '--format=%H %ct %P', sha)
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([, time]) => !(time * 1000 < Date.parse(since)) && !(time * 1000 > Date.parse(until)));
  return page(
    commits.map(([id, , ...parents]) => ({
      sha: id,
      parents: parents.filter(Boolean).map((parent) => ({ sha: parent })),
    })),
    url,
  );
}

export const runRoutes = (page, describeRun) => ({
  'GET /actions/runs/(\\d+)/jobs': ({ github, url }, id) => listJobs(github, url, id, page),
  'GET /actions/jobs/(\\d+)/logs': ({ github }, id) => jobLog(github, id),
  'GET /actions/workflows/([^/]+)/runs': ({ github, url }, file) => {
    const { status, branch } = Object.fromEntries(url.searchParams);
    const runs = [...github.runs]
      .map(describeRun)
      .filter((run) => run.path.endsWith(`/${file}`) && run.head_branch === (branch ?? run.head_branch))
      .filter((run) => [undefined, run.status, run.conclusion].includes(status));
    return page(runs.reverse(), url, (part) => ({ total_count: runs.length, workflow_runs: part }));
  },
  'GET /commits': ({ github, url }) => orNotFound(() => listCommits(github, url, page)),
  'GET /git/commits/(\\w+)': ({ github }, id) =>
    orNotFound(() => [200, { committer: { date: github.repo.git('log', '-1', '--format=%cI', id) } }]),
  'GET ': () => [200, { id: 1, default_branch: 'main' }],
  'GET /git/trees/(\\w+)': ({ github }, id) => {
    const lines = github.repo.git('ls-tree', '-r', '-t', id).split('\n');
    const tree = lines.map((line) => /^(?<mode>\d+) (?<type>\w+) (?<sha>\w+)\t(?<path>.*)/.exec(line).groups);
    return [200, { tree, truncated: false }];
  },
  'GET /git/blobs/(\\w+)': ({ github }, id) => [
    200,
    { encoding: 'base64', content: Buffer.from(github.repo.git('cat-file', 'blob', id)).toString('base64') },
  ],
  'GET /contents/(.+)': ({ github, url }, path) =>
    orNotFound(() => {
      const text = github.repo.git('show', `${url.searchParams.get('ref')}:${decodeURIComponent(path)}`);
      return [200, { type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') }];
    }),
});

// The fake GitHub must refuse what the real one refuses, or the tests that use it prove too much.
import { expect, test } from 'vitest';
import { startGitHub } from './action.js';
import { FULL_TOKEN } from './fake-github.js';

function call(github, line, token = FULL_TOKEN) {
  const [method, path] = line.split(' ');
  const headers = { authorization: `token ${token}` };
  return fetch(`${github.url}/repos/acme/shop${path}`, { method, headers, redirect: 'manual' });
}

test('an expired artifact is not listed, and its download is gone', async () => {
  const github = await startGitHub();
  github.runs.set(1, {});
  const [kept, expired] = [false, true].map((expired) => github.store({ name: 'a', files: {}, run: 1, expired }));
  for (const path of ['/actions/artifacts?name=a', '/actions/runs/1/artifacts']) {
    const listed = await (await call(github, `GET ${path}`)).json();
    expect(listed).toMatchObject({ total_count: 1, artifacts: [{ id: kept.id }] });
  }
  expect((await call(github, `GET /actions/artifacts/${expired.id}/zip`)).status).toBe(410);
});

test.each([
  ['GET /actions/artifacts', { contents: 'write' }, { actions: 'read' }, 200],
  ['POST /actions/runs/1/rerun', 'read-all', { actions: 'write' }, 201],
  ['POST /issues/7/comments', { issues: 'write', 'pull-requests': 'read' }, { 'pull-requests': 'write' }, 201],
  ['GET /pulls', {}, { 'pull-requests': 'write' }, 200],
])('%s is refused to %j, and allowed to %j', async (line, lacking, enough, status) => {
  const github = await startGitHub();
  github.runs.set(1, { conclusion: 'success' });
  const statuses = [];
  for (const token of ['unknown', github.token(lacking), github.token(enough)])
    statuses.push((await call(github, line, token)).status);
  expect(statuses).toEqual([401, 403, status]);
});

test.each([
  ['', [1, 2, 3]],
  ['direction=desc', [1, 2, 3]],
  ['sort=created&direction=desc', [3, 2, 1]],
  ['sort=updated&direction=asc', [2, 3, 1]],
  ['since=2026-01-03T00:00:00Z', [1, 3]],
])('comments, asked for with "%s", are %j', async (query, ids) => {
  const github = await startGitHub();
  const day = (number) => `2026-01-0${number}T00:00:00Z`;
  github.comments = [1, 2, 3].map((id) => ({ id, created_at: day(id), updated_at: day(id === 1 ? 4 : id) }));
  const listed = await (await call(github, `GET /issues/comments?${query}`)).json();
  expect(listed.map(({ id }) => id)).toEqual(ids);
});

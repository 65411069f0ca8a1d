import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { executable, Repo } from '../support/repo.js';

const SCRIPT = fileURLToPath(new URL('../../scripts/release.js', import.meta.url));

function project() {
  const [remote, repo] = [new Repo(), Repo.with()];
  remote.git('init', '-q', '--bare');
  repo.git('remote', 'add', 'origin', remote.root);
  const run = () => spawnSync(process.execPath, [SCRIPT], { cwd: repo.root, encoding: 'utf8' });
  return {
    remote,
    repo,
    run,
    release: (version) => ({ commit: repo.commit({ 'package.json': { version } }), ...run() }),
    tags: () => {
      const lines = remote.git('tag', '--format=%(refname:short) %(objectname)').split('\n');
      return Object.fromEntries(lines.filter(Boolean).map((line) => line.split(' ')));
    },
  };
}

test('each release gets its tag, and v1 follows until version 2', () => {
  const { release, tags } = project();
  const first = release('0.1.0');
  expect(first).toMatchObject({ status: 0, stdout: `v0.1.0 and v1 are at ${first.commit}.\n` });
  const [second, third] = [release('1.0.0').commit, release('2.0.0').commit];
  expect(tags()).toEqual({ 'v0.1.0': first.commit, 'v1.0.0': second, v1: second, 'v2.0.0': third, v2: third });
});

test.each(['1.9.1', '1.11.0-rc.1'])('after 1.10.0, %s is tagged and leaves v1 alone', (version) => {
  const { release, tags } = project();
  const [newest, other] = [release('1.10.0').commit, release(version).commit];
  expect(tags()).toEqual({ 'v1.10.0': newest, v1: newest, [`v${version}`]: other });
});

test('a version is released from one commit only, however often', () => {
  const { repo, run, release, tags } = project();
  const commit = repo.commit({ 'package.json': { version: '1.0.0' } });
  repo.git('tag', '-a', '-m', 'By hand', 'v1.0.0');
  repo.git('push', '-q', 'origin', 'v1.0.0');
  expect([run().status, run().status, tags().v1]).toEqual([0, 0, commit]);
  expect(release('1.0.0')).toMatchObject({ status: 1, stderr: expect.stringContaining('Raise the version') });
  expect(release('next')).toMatchObject({ status: 1, stderr: expect.stringContaining('must look like 1.2.3') });
  expect(tags().v1).toBe(commit);
});

test('where one tag is refused, neither is pushed', () => {
  const { remote, release, tags } = project();
  remote.write({ 'hooks/update': executable('#!/bin/sh\ntest "$1" != refs/tags/v1\n') });
  expect([release('1.0.0').status, tags()]).toEqual([1, {}]);
});

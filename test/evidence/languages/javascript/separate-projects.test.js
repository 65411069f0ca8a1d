import { describe, expect, test } from 'vitest';
import { planned, repoWith } from '../../../support/changes.js';
import { manifest, spec } from '../../../support/projects.js';
import { A, reaches, reachesNone } from './cases.js';

describe.each(['pnpm-workspace.yaml', '.npmrc', '.yarnrc.yml'])('%s of a nested project', (name) => {
  const path = `demo/${name}`;
  const demo = {
    'package.json': manifest({ scripts: { test: 'vitest run', lint: 'eslint .' } }),
    'demo/package.json': '{ "name": "sample" }',
    'demo/main.ts': '',
    [path]: 'a: 1\n',
  };
  const edit = { [path]: 'a: 2\n' };
  reachesNone('reaches no test outside of it', demo, edit);
  reachesNone('nor does its deletion', demo, { [path]: null });
  reaches('reaches a test that imports its code', { ...demo, [A]: spec("import '../demo/main';") }, edit);

  test.each([
    ['has tests', { 'demo/package.json': manifest({ name: 'sample' }), 'demo/a.test.ts': spec() }],
    ['is a member of the workspace', { 'package.json': manifest({ workspaces: ['demo'] }) }],
    ['is a dependency', { 'package.json': manifest({ dependencies: { sample: 'file:demo' } }) }],
  ])('makes the plan full if it %s', async (_, files) => {
    const { plan } = await planned(repoWith({ [A]: spec(), ...demo, ...files }), edit);
    expect(plan.widenings).not.toEqual([]);
  });
});

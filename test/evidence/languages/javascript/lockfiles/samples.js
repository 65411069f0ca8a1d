// The projects that fixtures/lockfiles were made from, with a test for each dependency.
import { readFileSync } from 'node:fs';
import { spec } from '../../../../support/projects.js';

const A = { trunk: '^1.0.0', aka: 'npm:twig@^1.0.0', driver: '^1.0.0', 'driver-pool': '^1.0.0' };
const B = { trunk: '^2.0.0', host: '^1.0.0', '@kit/host-addon': '^1.0.0' };
const ROOT = { name: 'demo', scripts: { test: 'vitest run' }, devDependencies: { vitest: '^4.0.0' } };
const NAMES = { npm: 'package-lock.json', pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock', bun: 'bun.lock' };

const tests = (folder, imports) =>
  Object.fromEntries(
    Object.entries(imports).map(([name, from]) => [`${folder}${name}.test.ts`, spec(from && `import '${from}';`)]),
  );
const IN_A = { trunk: 'trunk', aka: 'aka/deep', pool: 'driver-pool', other: '' };
const IN_B = { addon: '@kit/host-addon' };

export function sample(name) {
  const text = readFileSync(new URL(`../../../../../fixtures/lockfiles/${name}`, import.meta.url), 'utf8');
  const path = NAMES[name.split('-')[0]];
  const a = /^(npm|yarn-classic)/.test(name) ? '*' : 'workspace:*';
  const files = /^npm-1|single/.test(name)
    ? { 'package.json': { ...ROOT, dependencies: { ...B, ...A } }, ...tests('', { ...IN_A, ...IN_B }) }
    : {
        'package.json': { ...ROOT, workspaces: ['packages/*'] },
        'packages/a/package.json': { name: 'a', version: '1.0.0', dependencies: A },
        'packages/b/package.json': { name: 'b', version: '1.0.0', dependencies: { ...B, a } },
        ...tests('packages/a/', IN_A),
        ...tests('packages/b/', { ...IN_B, newer: 'trunk' }),
      };
  return { path, text, files: { ...files, [path]: text }, edit: (from, to) => ({ [path]: text.replaceAll(from, to) }) };
}

import { readFileSync } from 'node:fs';
import { planLocally } from '../../../src/app/plan/local.js';
import { Repo } from '../../support/repo.js';

export const FILE = 'out/found';
export const sample = (name) => readFileSync(new URL(`../../../fixtures/findings/${name}`, import.meta.url), 'utf8');

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const member = (name) => ({
  [`packages/${name}/package.json`]: { name: `@shop/${name}` },
  ...empty(`packages/${name}/index.js`, `packages/${name}/${name}.test.js`),
});

/** The files that the samples name, with nothing that ties a test to its subject. */
const FILES = {
  'package.json': { name: 'mono', workspaces: ['packages/*'] },
  ...Object.assign({}, ...['core', 'ui', 'web', 'docs'].map(member)),
  'packages/web/project.json': { name: 'storefront' },
  ...empty('README.md', 'src/a.js', 'src/b.js', 'src/idle.js', 'test/a.test.js', 'test/b.test.js'),
  ...empty('shop/price.py', 'shop/tax.py', 'tests/test_price.py', 'tests/test_tax.py'),
  ...empty(
    'app/BUILD.bazel',
    'app/cart.test.js',
    'app/inner/BUILD',
    'app/inner/x.test.js',
    'lib/BUILD',
    'lib/price.js',
  ),
};
const CHECKS = {
  unit: { type: 'unit', files: ['**/*.test.js'], run: 'node --test {files}' },
  py: { type: 'unit', files: ['tests/test_*.py'], inputs: ['tests/marker'], run: 'pytest {files}' },
  style: { type: 'lint', inputs: ['shop/*.py'], run: 'true' },
};

export function project(entry, { files, checks, config } = {}) {
  const findings = entry && [entry].flat().map((each) => ({ file: FILE, ...each }));
  return Repo.with({
    ...FILES,
    'tests/marker': '',
    '.github/alibi.yml': { version: 1, checks: { ...CHECKS, ...checks }, findings, ...config },
    ...files,
  });
}

/** Edits `change`, has the tool write `content`, and plans the working tree. */
export async function planWith(repo, content, change = 'src/idle.js', options = {}) {
  repo.git('reset', '-q', '--hard');
  repo.write(typeof change === 'string' ? { [change]: 'edited = 1\n' } : change).write({ [FILE]: content });
  const planned = await planLocally({ cwd: repo.root, base: 'main', ...options });
  const { widenings, selected } = planned.plan;
  const outcome = widenings.length > 0 ? widenings.map(({ code }) => code) : selected.map(({ id, path }) => path ?? id);
  return { ...planned, outcome, reasons: selected.map(({ reasons }) => reasons[0].detail) };
}

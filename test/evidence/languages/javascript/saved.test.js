// Manifests, configs and lockfiles as people save them: the clean file's result, or a message that names the cause.
import { describe, expect, test } from 'vitest';
import { parseClassic } from '../../../../src/evidence/languages/javascript/lockfiles/yarn-classic.js';
import { sample } from './lockfiles/samples.js';
import { outcome, planChange } from './lockfiles/support.js';
import { repoWith } from '../../../support/changes.js';
import { manifest, spec } from '../../../support/projects.js';
import { A, reaches, reachesAll } from './cases.js';

const onWindows = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const conflicted = (text) => `# ours\n<<<<<<< HEAD\n${text}\n=======\n${text}\n>>>>>>> other\n`;
const details = ({ widenings }) => widenings.map(({ detail }) => detail).join('\n');

describe('workspaces', () => {
  const members = { 'libs/kit/package.json': { name: 'kit' }, 'libs/kit/index.js': '' };
  // In a folder of examples, only a member of the workspace is checked.
  const example = { 'examples/kit/package.json': { name: 'kit', scripts: { build: 'tsc' } } };

  test.each([
    ['one string', { 'package.json': manifest({ workspaces: 'examples/*' }) }],
    ['backslashes', { 'package.json': manifest({ workspaces: { packages: ['.\\examples\\*\\'] } }) }],
    [
      'a repeated key',
      {
        'package.json': JSON.stringify(manifest({ workspaces: [] })).replace(
          /}$/,
          ', /* last */ "workspaces": ["/examples/*"], }',
        ),
      },
    ],
    [
      'anchors, in UTF-16',
      { 'pnpm-workspace.yaml': onWindows('---\nall: &all\n  - ./examples/* # ours\npackages: *all\n---\n') },
    ],
  ])('are read with %s', async (_, files) => {
    const repo = repoWith({ 'package.json': manifest(), 'a.test.js': '', ...example, ...files });
    expect(await outcome(repo, { 'examples/kit/index.js': '' })).toEqual(['build:examples/kit']);
  });

  test.each([
    ['package.json', conflicted('{}'), 'it has a merge conflict at line 2'],
    ['libs/kit/package.json', "{ name: 'kit' }", 'it is not valid JSON'],
    ['libs/kit/package.json', '[]', 'it holds no keys'],
    ['pnpm-workspace.yaml', 'packages: [a]\npackages: [b]\n', 'duplicated mapping key (2:1)'],
    ['pnpm-workspace.yaml', 'packages: [a]\n---\npackages: [b]\n', 'it holds more than one document'],
  ])('%s that cannot be read runs everything, though it is not what changed: %#', async (path, text, cause) => {
    const repo = repoWith({ 'package.json': manifest({ workspaces: ['libs/*'] }), ...members, [path]: text });
    const plan = await planChange(repo, { 'README.md': '' });
    expect(details(plan)).toContain(`${path} cannot be read: ${cause}.`);
    expect(plan.skipped).toEqual([]);
  });

  const usesKit = { ...members, [A]: spec("import 'alias';") };
  const linked = manifest({ dependencies: { alias: 'file:.\\libs\\kit' } });
  reaches('a link with backslashes', { ...usesKit, 'package.json': linked }, 'libs/kit/index.js');
  reaches('a template is no manifest', { 'new/package.json': '{ {{name}} }', [A]: spec() }, A);
});

describe('tsconfig', () => {
  const files = { [A]: spec("import 'vitest/a';"), 'src/a.ts': '' };
  const paths = (folder) => ({ compilerOptions: { paths: { 'vitest/*': [`${folder}/*`] } } });
  reaches(
    'with comments, backslashes and one string for a list',
    {
      ...files,
      'tsconfig.json': onWindows('// ours\n{ "extends": ".\\\\shared\\\\base", }\n'),
      'shared/base.json': { compilerOptions: { paths: { 'vitest/*': '..\\src\\*' } } },
    },
    'src/a.ts',
  );
  reaches(
    'of two that extend the same base, the later one holds',
    {
      ...files,
      'tsconfig.json': { extends: ['./one.json', './two.json'] },
      'one.json': { extends: './base.json', ...paths('elsewhere') },
      'two.json': { extends: './base.json' },
      'base.json': paths('src'),
    },
    'src/a.ts',
  );

  test('one that cannot be read runs the tests that it governs, and no others', async () => {
    const repo = repoWith({
      'package.json': manifest(),
      'test/tsconfig.json': conflicted(JSON.stringify(paths('../src'))),
      'other.test.ts': spec(),
      ...files,
    });
    const { selected } = await planChange(repo, { 'src/a.ts': '1' });
    expect(selected.map(({ path }) => path)).toEqual([A]);
    expect(selected[0].reasons[0].detail).toContain('cannot be read (it has a merge conflict at line 2)');
  });
});

describe('runners', () => {
  const config = onWindows("export default { test: { setupFiles: '.\\\\test\\\\setup.ts' } };\n");
  const setup = { 'test/setup.ts': "import '../src/clock';", 'src/clock.ts': '' };
  reachesAll('a setup file with backslashes', { 'vitest.config.ts': config, ...setup }, 'src/clock.ts');
  const scripts = { test: 'node test\\setup.ts && vitest run' };
  reachesAll('a script with backslashes', { 'package.json': manifest({ scripts }), ...setup }, 'src/clock.ts');
});

describe('lockfiles', () => {
  const twice = (text) => `${text}\n${text}`;
  test.each([
    ['npm-3.json', conflicted, 'it has a merge conflict at line 2'],
    [
      'npm-3.json',
      (text) => text.replace('"lockfileVersion": 3', '"lockfileVersion": 5'),
      'its format, 5, is not known',
    ],
    [
      'npm-3.json',
      (text) => text.replace('"packages": {', '$& "node_modules/stray": {},'),
      'no dependency leads to stray',
    ],
    ['pnpm-9.yaml', twice, 'duplicated mapping key'],
    ['pnpm-9.yaml', (text) => text.replace('Peers: true', 'Peers: false'), 'its format or settings changed'],
    ['yarn-berry.lock', (text) => `${text}---\n${text}`, 'it holds more than one document'],
    ['yarn-classic.lock', (text) => `  version "1"\n${text}`, 'line 1 is not valid'],
    ['bun-text.lock', (text) => text.slice(0, -9), 'it is not valid JSON'],
  ])('%s says why it is not traced: %#', async (name, damage, cause) => {
    const { files, path, text } = sample(name);
    const plan = await planChange(repoWith(files), { [path]: damage(text) });
    expect(details(plan)).toContain(`The change to ${path} cannot be traced: ${cause}`);
  });

  test.each([
    ['npm-3.json', (text) => `// ours\n${text}`],
    ['pnpm-9.yaml', (text) => `---\n${text.replace('settings:', 'settings: &all # ours').replaceAll('\n\n', '\n')}`],
    ['yarn-classic.lock', (text) => twice(text).replaceAll(':\n', ': # ours\n')],
  ])('%s is still traced once edited by hand', async (name, save) => {
    const { files, path, text } = sample(name);
    expect(await outcome(repoWith(files), { [path]: save(text.replaceAll('1.1.0', '1.1.1')) })).toEqual(['trunk']);
  });

  test("Yarn's own syntax takes quotes, lists of keys and comments", () => {
    const text = '"@a/b@^1", c@>=2:\n  version "1.0" # why\n  resolved "x#y:"\n  dependencies:\n    "d e" "\\""\n';
    expect(parseClassic(text)).toEqual({
      '@a/b@^1, c@>=2': { version: '1.0', resolved: 'x#y:', dependencies: { 'd e': '"' } },
    });
  });
});

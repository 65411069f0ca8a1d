import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBun } from '../../../../../src/evidence/languages/javascript/lockfiles/bun.js';
import { readNpm } from '../../../../../src/evidence/languages/javascript/lockfiles/npm.js';
import { readPnpm } from '../../../../../src/evidence/languages/javascript/lockfiles/pnpm.js';
import { readYarn } from '../../../../../src/evidence/languages/javascript/lockfiles/yarn.js';
import { Installs } from '../../../../../src/evidence/languages/javascript/dependencies/installs.js';
import { repoWith } from '../../../../support/changes.js';
import { manifest, spec } from '../../../../support/projects.js';
import { sample } from './samples.js';
import { FULL, npmLock, outcome, planChange, project } from './support.js';

const WORKSPACES = [
  'npm-2.json',
  'npm-3.json',
  'pnpm-5.yaml',
  'pnpm-6.yaml',
  'pnpm-9.yaml',
  'yarn-classic.lock',
  'yarn-berry.lock',
  'bun-text.lock',
];
const SINGLE = ['npm-1.json', 'pnpm-5-single.yaml', 'pnpm-6-single.yaml'];

describe.each([...WORKSPACES, ...SINGLE])('%s', (name) => {
  const { files, path, text, edit } = sample(name);
  const isWorkspace = WORKSPACES.includes(name);

  test('a bump reaches the importers of what brings it', async () => {
    const repo = repoWith(files);
    expect(await outcome(repo, edit('1.1.0', '1.1.1')), 'indirect').toEqual(['trunk']);
    expect(await outcome(repo, edit('1.5.0', '1.5.1')), 'alias').toEqual(['aka']);
    expect(await outcome(repo, edit('1.3.0', '1.3.1')), 'peer').toEqual(['addon']);
    expect(await outcome(repo, edit('1.7.0', '1.7.1')), 'optional peer').toEqual(['pool']);
    expect(await outcome(repo, edit('1.6.0', '1.6.1')), "the runner's").toHaveLength(isWorkspace ? 6 : 5);
    expect(await outcome(repo, edit('2.1.0', '2.1.1')), "another importer's").toEqual(isWorkspace ? ['newer'] : []);
  });

  test('how the file is saved changes nothing, and damage widens', async () => {
    const repo = repoWith(files);
    const saved = `\uFEFF${text.replaceAll('1.1.0', '1.1.1').replaceAll('\n', '\r\n')}`;
    expect(await outcome(repo, { [path]: Buffer.from(saved, 'utf16le') })).toEqual(['trunk']);
    expect(await outcome(repo, { [path]: `${text}\n` })).toEqual([]);
    expect(await outcome(repo, { [path]: `<<<<<<< HEAD\n${text}=======\n>>>>>>> other\n` })).toEqual(FULL);
    expect(await outcome(repo, { [path]: null })).toEqual(FULL);
  });
});

test.each(['npm-3.json', 'pnpm-9.yaml', 'yarn-classic.lock', 'yarn-berry.lock'])(
  '%s: a package that is only hoisted reaches its importer',
  async (name) => {
    const { files, edit } = sample(name);
    const repo = repoWith({ ...files, 'packages/a/stray.test.ts': spec("import 'leaf';") });
    expect(await outcome(repo, edit('1.1.0', '1.1.1'))).toEqual(['stray', 'trunk']);
    expect(await outcome(repo, edit('1.5.0', '1.5.1'))).toEqual(['aka']);
  },
);

test('the reason names the package that moved', async () => {
  const { files, edit } = sample('pnpm-9.yaml');
  const { selected } = await planChange(repoWith(files), edit('1.1.0', '1.1.1'));
  expect(selected[0].reasons[0].detail).toBe(
    'pnpm-lock.yaml → trunk (through leaf 1.1.0 to 1.1.1) → packages/a/trunk.test.ts:2',
  );
});

test('a shrinkwrap file is read, and a checksum counts where an address does not', async () => {
  const { files, text } = sample('npm-3.json');
  const repo = repoWith({ ...files, 'package-lock.json': null, 'npm-shrinkwrap.json': text });
  const { integrity } = JSON.parse(text).packages['node_modules/aka'];
  expect(await outcome(repo, { 'npm-shrinkwrap.json': text.replace(integrity, 'sha512-other') })).toEqual(['aka']);
  expect(await outcome(repo, { 'npm-shrinkwrap.json': text.replaceAll('//registry.', '//mirror.') })).toEqual([]);
});

test.each([
  ['npm-3.json', '"lockfileVersion": 3', '"lockfileVersion": 5'],
  ['npm-3.json', '"node_modules/spy": {', '"node_modules/unasked": { "version": "1.0.0" }, "node_modules/spy": {'],
  ['pnpm-9.yaml', "'9.0'", "'10.0'"],
  ['pnpm-9.yaml', 'autoInstallPeers: true', 'autoInstallPeers: false'],
  ['pnpm-9.yaml', 'leaf: 1.1.0', 'leaf: 1.9.9'],
  ['pnpm-9-patched.yaml', 'specifier: 1.6.0', 'specifier: ^1.6.0'],
  ['yarn-berry.lock', 'cacheKey: 10c0', 'cacheKey: 11c0'],
])('%s widens when %s becomes %s', async (name, from, to) => {
  const { files, edit } = sample(name);
  expect(await outcome(repoWith(files), edit(from, to))).toEqual(FULL);
});

test('a new member of an npm workspace reaches only its own tests', async () => {
  const { files, text } = sample('npm-3.json');
  const lock = JSON.parse(text);
  Object.assign(lock.packages, { 'node_modules/c': { resolved: 'packages/c', link: true }, 'packages/c': {} });
  const member = { 'packages/c/package.json': { name: 'c' }, 'packages/c/c.test.ts': spec() };
  expect(await outcome(repoWith(files), { 'package-lock.json': lock, ...member })).toEqual(['c']);
});

describe('catalogs and patches', () => {
  const settings = (range, more = '') =>
    `packages: [packages/*]\ncatalog: { host: ${range} }\npatchedDependencies: { leaf@2.1.0: patches/leaf.patch }\n${more}`;

  test('pnpm', async () => {
    const { files, edit } = sample('pnpm-9-patched.yaml');
    const repo = repoWith({ ...files, 'pnpm-workspace.yaml': settings('^1.0.0'), 'patches/leaf.patch': '1' });
    const bump = edit('1.3.0', '1.3.1');
    expect(await outcome(repo, { ...bump, 'pnpm-workspace.yaml': settings('^1.3.1') })).toEqual(['addon']);
    expect(await outcome(repo, { ...edit('06347428', 'ffffffff'), 'patches/leaf.patch': '2' })).toEqual(['newer']);
    expect(await outcome(repo, { ...bump, 'patches/leaf.patch': '2' })).toEqual(FULL);
    expect(await outcome(repo, { 'pnpm-workspace.yaml': settings('^1.3.1') })).toEqual(FULL);
    expect(await outcome(repo, { ...bump, 'pnpm-workspace.yaml': settings('^1.3.1', 'hoist: false') })).toEqual(FULL);
  });

  test('yarn', async () => {
    const { files, edit } = sample('yarn-berry-patched.lock');
    const resolutions = { 'leaf@npm:^2.0.0': 'patch:leaf@npm%3A2.1.0#~/patches/leaf.patch' };
    const repo = repoWith({
      ...files,
      'package.json': { ...files['package.json'], resolutions },
      'patches/leaf.patch': '1',
    });
    const change = { ...edit('hash=acb8c8', 'hash=ffffff'), 'patches/leaf.patch': '2' };
    expect(await outcome(repo, change)).toEqual(['newer', 'trunk']);
  });
});

test('yarn classic takes a framework to be the peer of any package', async () => {
  const lock = (version) => `react@*:\n  version "${version}"\n\nwidgets@*:\n  version "1.0.0"\n`;
  const repo = repoWith({
    'package.json': { scripts: { test: 'node --test' }, dependencies: { react: '*', widgets: '*' } },
    'yarn.lock': lock('18.0.0'),
    'a.test.js': "import 'widgets';",
    'other.test.js': '',
  });
  expect(await outcome(repo, { 'yarn.lock': lock('19.0.0') })).toEqual(['a']);
});

test.each([
  ['npm-3.json', readNpm],
  ['pnpm-9.yaml', readPnpm],
  ['yarn-berry.lock', readYarn],
  ['bun-text.lock', readBun],
])('%s: a file that is cut short is never taken for the same tree', (name, reader) => {
  const { text } = sample(name);
  const read = (written) => {
    const installs = new Installs(reader({ text: written, folder: '', manifests: () => [] }));
    return JSON.stringify([installs.lockfile.settings, installs.orphans(), installs.digest()]);
  };
  const seemsUnchanged = (length) => {
    try {
      return read(text.slice(0, length)) === read(text);
    } catch {
      return false;
    }
  };
  expect(seemsUnchanged(text.length)).toBe(true);
  fc.assert(
    fc.property(fc.nat(text.trimEnd().length - 1), (length) => !seemsUnchanged(length)),
    { seed: 5, numRuns: 150 },
  );
});

describe("npm's format 4", () => {
  const PATCH = 'patches/kit@1.0.0.patch';
  const made = project(
    { kit: '1.0.0' },
    { 'test/a.test.ts': spec("import 'kit';"), [PATCH]: 'one' },
    { patchedDependencies: { 'kit@1.0.0': PATCH } },
  );
  const locked = (integrity, root) => {
    const { packages } = npmLock(made.root, { ...made.installed, kit: { patched: { path: PATCH, integrity } } });
    return { 'package-lock.json': { lockfileVersion: 4, packages: { ...packages, '': { ...packages[''], ...root } } } };
  };
  const after = (change) => outcome(repoWith({ ...made.files, ...locked('one') }), change);

  test("a patch reaches its package's importers, where the lockfile shows it", async () => {
    expect(await after({ ...locked('two'), [PATCH]: 'two' })).toEqual(['a']);
    expect(await after({ [PATCH]: 'two' })).toEqual(FULL);
  });

  test('repairs to manifests may bear on any package', async () => {
    expect(await after(locked('one', { packageExtensionsHash: 'new' }))).toEqual(FULL);
  });
});

test("Bun's format 3 has nested overrides", async () => {
  const root = manifest({ devDependencies: { vitest: '*', kit: '*' } });
  const locked = (leaf) => ({
    'bun.lock': JSON.stringify({
      lockfileVersion: 3,
      workspaces: { '': { name: 'demo', devDependencies: root.devDependencies } },
      overrides: { kit: { leaf } },
      packages: {
        vitest: ['vitest@4.0.0', '', {}, 'a'],
        kit: ['kit@1.0.0', '', { dependencies: { leaf: '*' } }, 'b'],
        leaf: [`leaf@${leaf}`, '', {}, leaf],
      },
    }),
  });
  const tests = { 'test/a.test.ts': spec("import 'kit';"), 'test/b.test.ts': spec() };
  expect(await outcome(repoWith({ 'package.json': root, ...tests, ...locked('1.0.0') }), locked('2.0.0'))).toEqual([
    'a',
  ]);
});

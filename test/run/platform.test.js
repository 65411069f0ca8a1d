// What differs between systems. CI runs this folder on Windows and macOS too, so nothing here may need sh.
import { mkdirSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ScratchFile } from '../../src/git/scratch-file.js';
import { planRepository } from '../../src/index.js';
import { launchOf } from '../../src/run/command.js';
import { lacksProgram } from '../../src/run/missing-program.js';
import { alibi } from '../support/cli.js';
import { ids, spec, twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';
import { CHANGES, shop } from '../support/shop.js';

function run(repo, env) {
  const { status, stdout, stderr } = alibi(repo.root, ['run', '--base', 'HEAD', '--json'], { env });
  return { status, stderr, ...JSON.parse(stdout || '{}') };
}

test("node:test loads Alibi's reporter from a folder whose path is no URL", () => {
  const folder = join(scratch(), 'a #1');
  mkdirSync(folder);
  const ran = run(shop().write(CHANGES.breaking), { TMPDIR: folder, TEMP: folder, RUNNER_TEMP: folder });
  expect(ran, ran.stderr).toMatchObject({
    status: 1,
    outcome: 'NO_SELECTION_MISS',
    failures: [{ checks: ['unit:test/search.test.js'] }],
  });
});

test.each(['--test-reporter=', '--test-reporter ', '--test-reporter="'])('cmd.exe gets a URL after %s', (flag) => {
  const values = { files: [], junit: '', reporters: scratch(), package: '', path: '' };
  const { args, env } = launchOf(`node --require {reporters}/a ${flag}{reporters}/b`, values, 'win32');
  const given = [...args.at(-1).matchAll(/%(\w+)%/g)].map(([, name]) => env[name]);
  expect(given).toEqual([values.reporters, expect.stringMatching(/^file:\/\/\//)]);
});

test('a program that is not there fails the run, and no test', () => {
  const checks = { unit: { type: 'unit', files: ['test/*.test.js'], run: 'alibi-no-such-program {files}' } };
  const ran = run(shop({ '.github/alibi.yml': { version: 1, checks } }).write(CHANGES.harmless));
  expect(ran.status).not.toBe(0);
  expect(ran, ran.stderr).toMatchObject({ failures: [], trial: false });
});

test.each([
  ['pytest -q', true],
  ['pytest -k "a|b" 2>&1 && tool', true],
  ['.\\mvnw test', true],
  ['"my tools\\absent" x', true],
  ['tool test', false],
  ['"my tools\\tool" x', false],
  ['.\\gradlew test', false],
  ['gradlew.bat test', false],
  ['tool && pytest', false],
  ['pytest || tool', false],
  ['cd web && pytest', false],
  ['%PYTHON% -m pytest', false],
])('for cmd.exe, %s lacks its program: %s', (script, expected) => {
  const { root } = new Repo().write({ 'my tools/tool.cmd': '', 'gradlew.bat': '', 'pytest/conftest.py': '' });
  expect(lacksProgram(script, root, { Path: `${join(root, 'none')};"${join(root, 'my tools')}"` })).toBe(expected);
});

test('reading a scratch file leaves its writer where it was', () => {
  const file = ScratchFile.with('abc');
  // Windows moves the position for any read.
  readSync(file.reader, Buffer.alloc(1), 0, 1, null);
  writeSync(file.writer, 'def');
  expect(file.read(Buffer.alloc(9), 0).toString()).toBe('abcdef');
  file.close();
});

test("git's output is whole when it is read while git writes it", async () => {
  const padding = `// ${'-'.repeat(20_000)}\n`;
  const chain = Array.from({ length: 400 }, (_, at) => [`lib/m${at}.js`, `${padding}import './m${at + 1}.js';`]);
  const files = { ...Object.fromEntries(chain), 'lib/m400.js': '', 'test/c.test.ts': spec("import '../lib/m0.js';") };
  const repo = Repo.with({ ...twoTests, ...files });
  repo.commit({ 'lib/m400.js': 'edited();\n' });
  const { plan } = await planRepository({ cwd: repo.root, base: 'HEAD~1', head: 'HEAD', cache: false });
  expect([plan.state, ids(plan.selected)]).toEqual(['SUFFICIENT_TARGETED', ['unit:test/c.test.ts']]);
});

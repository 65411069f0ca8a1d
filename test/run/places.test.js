import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../../src/app/calibrate/sandbox/index.js';
import { readReportGlobs } from '../../src/github/inputs.js';
import { argumentStyle } from '../../src/run/file-arguments.js';
import { findReports } from '../../src/run/report-files.js';
import { checksAt, folderWith, passing, readXml, statuses, suite } from './junit/support.js';
import { link, Repo } from '../support/repo.js';

test.each([
  ['reports/a.xml\r\n\r\n./reports/b.xml\r\n'],
  ['/reports/*.xml'],
  ['reports\\*.xml'],
  ['reports/a.xml, reports/b.xml'],
  ['# ours\n- "reports/a.xml"\n- \'reports/b.xml\' # and this'],
  ['ROOT/checkout/reports/*.xml'],
  ['**/reports/'],
])('the input junit: %j finds both reports', (input) => {
  const root = folderWith({ 'checkout/reports/a.xml': '', 'checkout/reports/b.xml': '', 'checkout/c.xml': '' });
  const folder = join(root, 'checkout');
  expect(findReports(folder, readReportGlobs(input.replace('ROOT', root), folder))).toEqual(
    ['a.xml', 'b.xml'].map((name) => join(folder, 'reports', name)),
  );
});

test('the runner behind a script is found in a package.json with a byte order mark', () => {
  const root = folderWith({ 'package.json': '\ufeff{ "scripts": { "test": "jest" } }' });
  expect(argumentStyle('npm test -- {files}', root, root).flags).toEqual(['--runTestsByPath']);
});

test("a report's names are not looked up through links that leave the checkout, or that loop", async () => {
  const outside = folderWith({ 'java/shop/CartTest.java': '' });
  const root = folderWith({ 'a/src/x': '', 'b/src/test/java/shop/TaxTest.java': '' });
  symlinkSync(outside, join(root, 'a/src/test'));
  for (const name of ['one', 'two']) symlinkSync('.', join(root, 'b/src/test/java', name));
  const xml = suite('s', passing('classname="shop.CartTest"'), passing('classname="shop.TaxTest"'));
  expect(statuses(await readXml(xml, checksAt('a', 'b'), { root }))).toEqual({ b: 'passed' });
});

test('no fault is written through a link that leaves the copy', async () => {
  const outside = folderWith({ 'a.js': 'sound' });
  const sandbox = new Sandbox(Repo.with({ lib: link(outside) }).root);
  onTestFinished(() => sandbox.dispose());
  await sandbox.fill();
  expect(() => sandbox.inject([{ path: 'lib/a.js', content: () => 'broken' }])).toThrow('leads out of the copy');
  expect(readFileSync(join(outside, 'a.js'), 'utf8')).toBe('sound');
});

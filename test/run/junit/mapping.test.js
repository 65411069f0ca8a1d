import { realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checksAt, failing, folderWith, passing, readXml, statuses, suite, suites, unit } from './support.js';

describe('paths', () => {
  it.each([
    ['/repo', '/repo/web/a b.test.js'],
    ['/repo/', 'file:///repo/web/a%20b.test.js'],
    ['D:\\a\\repo', 'd:\\a\\repo\\web\\a b.test.js'],
    ['/repo', './a b.test.js'],
    ['/repo', '../web/a b.test.js'],
    ['/repo', 'web/a b.test.js'],
  ])('under %s, finds %s', async (root, file) => {
    const report = await readXml(suite('s', passing(`file="${file}"`)), checksAt('web/a b.test.js'), {
      root,
      cwd: 'web',
    });
    expect(statuses(report)).toEqual({ 'web/a b.test.js': 'passed' });
  });

  it('sees through a link to the root', async () => {
    const real = realpathSync(folderWith());
    const root = join(folderWith(), 'link');
    symlinkSync(real, root, 'junction');
    const report = await readXml(suite('s', passing(`file="${real}/a.test.js"`)), checksAt('a.test.js'), { root });
    expect(statuses(report)).toEqual({ 'a.test.js': 'passed' });
  });

  it('maps nothing outside the repository', async () => {
    const xml = suite('s', failing('file="/repository/a.test.js"'), failing('file="../b.test.js"'));
    const report = await readXml(xml, checksAt('a.test.js'), { root: '/repo' });
    expect(report).toMatchObject({ checks: new Map(), strayFailures: 2, strayFiles: [] });
  });

  it('gives a file to the nearest folder check', async () => {
    const xml = suite(
      's',
      passing('file="a/x.test.js"'),
      failing('file="a/b/x.test.js"'),
      passing('classname="c.test_x"'),
    );
    const files = { 'a/x.test.js': '', 'a/b/x.test.js': '', 'c/test_x.py': '' };
    expect(statuses(await readXml(xml, checksAt('a', 'a/b', '.'), { files }))).toEqual({
      a: 'passed',
      'a/b': 'failed',
      '.': 'passed',
    });
  });

  it('gives nameless cases to a job of one package', async () => {
    const xml = suite('cart', passing('classname="cart holds"'));
    expect(statuses(await readXml(xml, checksAt('cart'), { files: { 'cart/x.js': '' } }))).toEqual({ cart: 'passed' });
  });

  it('finds a stray file from the folder that its neighbours start from', async () => {
    const files = { 'e2e/a.spec.ts': '', 'e2e/new.spec.ts': '' };
    const report = await readXml(suites(unit('new.spec.ts'), unit('a.spec.ts')), checksAt('e2e/a.spec.ts'), { files });
    expect(report.strayFiles).toEqual(['e2e/new.spec.ts']);
  });
});

describe('names that could mean several checks', () => {
  const twins = checksAt('a/src/x.test.js', 'b/src/x.test.js');

  it('passes neither', async () => {
    expect(statuses(await readXml(unit('src/x.test.js'), twins))).toEqual({});
  });

  it('withholds a pass that an ambiguous failure may belong to', async () => {
    const report = await readXml(suites(unit('a/src/x.test.js'), unit('src/x.test.js', failing)), twins);
    expect(report).toMatchObject({ checks: new Map(), strayFailures: 1, strayFiles: [] });
  });

  it("prefers the path from the command's folder", async () => {
    expect(statuses(await readXml(unit('src/x.test.js'), twins, { cwd: 'b' }))).toEqual({
      'b/src/x.test.js': 'passed',
    });
  });

  it('does not lend a check the pass of another file that ends like it', async () => {
    const report = await readXml(unit('x.test.js'), checksAt('src/x.test.js'), { files: { 'x.test.js': '' } });
    expect(report).toMatchObject({ checks: new Map(), strayFiles: ['x.test.js'] });
  });

  it('passes neither of two modules with one class', async () => {
    const files = { 'a/src/test/java/x/ATest.java': '', 'b/src/test/java/x/ATest.java': '' };
    expect(statuses(await readXml(unit('x.ATest'), checksAt('a', 'b'), { files }))).toEqual({});
  });
});

describe('dotted names', () => {
  it.each([
    ['tests.test_a.TestA.TestInner', 'api/tests/test_a.py'],
    ['v1.2.test_a', 'v1.2/test_a.py'],
    ['com.shop.CartTest$Empty', 'src/test/kotlin/com/shop/CartTest.kt'],
    ['com.shop.CartTest(jdk17)', 'src/test/java/com/shop/CartTest.java'],
  ])('maps %s to %s', async (classname, path) => {
    expect(statuses(await readXml(suite('s', passing(`classname="${classname}"`)), checksAt(path)))).toEqual({
      [path]: 'passed',
    });
  });

  it('does not take a Python package for the module of that name', async () => {
    expect(statuses(await readXml(suite('s', passing('classname="tests.test_b"')), checksAt('app/tests.py')))).toEqual(
      {},
    );
  });

  it('gives an inherited pytest test to the module that ran it', async () => {
    const xml = suite('pytest', failing('classname="test_b.TestB" file="test_a.py"'));
    expect(statuses(await readXml(xml, checksAt('test_a.py', 'test_b.py')))).toEqual({ 'test_b.py': 'failed' });
  });
});

describe('outcomes', () => {
  const outcome = async (xml) => (await readXml(xml, [{ id: 'all' }])).checks.get('all');

  it.each([
    suite('s', '<testcase name="a"><failure/></testcase><testcase name="a"/>'),
    suite('s', '<testcase><skipped/><error/></testcase>'),
    suite('s', '<testcase><failure/><skipped/></testcase>'),
    suite('s', '<testcase><rerunFailure/></testcase>'),
    suite('s', '<testcase><failure/><flakyFailure/></testcase>'),
    suite('s', '<testcase status="failed"/>'),
    suite('s', '<testcase/><error/>'),
    '<testsuite errors="1"><testcase/></testsuite>',
  ])('fails %s', async (xml) => {
    expect(await outcome(xml)).toMatchObject({ status: 'failed', failures: 1 });
  });

  it.each([
    ['1,234.5', 1234.5],
    ['0,125', 0.125],
    ['-1', undefined],
    ['', undefined],
    ['soon', undefined],
  ])('reads the time "%s"', async (time, seconds) => {
    expect((await outcome(suite('s', passing(`time="${time}"`)))).seconds).toBe(seconds);
  });

  it('keeps five names of 240 characters', async () => {
    const { failures, failedTests } = await outcome(
      suite('s', `<testcase name="${'😀'.repeat(200)}"><failure/></testcase>`.repeat(7)),
    );
    expect(failures).toBe(7);
    expect(failedTests).toEqual(Array(5).fill(`${'😀'.repeat(119)}…`));
  });
});

it('maps 200,000 cases to 10,000 checks', async () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `p${index}/src/index.test.js`);
  const xml = suites(names.map((name) => suite(name, passing(`classname="${name}" time="0.5"`).repeat(20))).join(''));
  const report = await readXml(xml, checksAt(...names.slice(30).map((name) => `packages/${name}`)));
  expect(report.checks.size).toBe(9970);
  expect(report.checks.get('packages/p9999/src/index.test.js')).toMatchObject({
    status: 'passed',
    tests: 20,
    seconds: 10,
  });
  expect(report.strayFiles).toHaveLength(20);
});

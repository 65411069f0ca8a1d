import { expect, test } from 'vitest';
import { MESSAGE_ROOM } from '../../../src/run/junit/limits.js';
import { checksAt, folderWith, readXml, suite } from './support.js';

const failed = (attributes, body) => `<testcase name="breaks" ${attributes}>${body}</testcase>`;

test.each([
  [
    'a frame of V8',
    'test/a b.js',
    'Error: no\n    at help (ROOT/src/x.js:9:1)\n    at Object.it (ROOT/test/a b.js:4:7)',
    4,
  ],
  ['a frame with no function', 'test/a.js', 'Error: no\n    at file://ROOT/test/a.js:5:7', 5],
  ["Vitest's frame", 'test/a.js', 'Error: no\n ❯ Module.add test/a.js:6:7', 6],
  ["pytest's line", 'tests/test_a.py', '>   assert 1 == 2\ntests/test_a.py:7: AssertionError', 7],
  ['a traceback', 'tests/test_a.py', 'Traceback:\n  File "ROOT/tests/test_a.py", line 8, in test_a', 8],
  ['no frame in the file', 'test/a.js', 'Error: no\n    at ROOT/src/x.js:9:1', undefined],
])('the line comes from %s', async (_, file, message, line) => {
  const root = folderWith({ [file]: '', 'src/x.js': '' });
  const xml = suite('s', failed(`file="${file}"`, `<failure>${message.replaceAll('ROOT', root)}</failure>`));
  const [found] = (await readXml(xml, checksAt(file), { root })).failed;
  expect([found.file, found.line]).toEqual([file, line]);
});

test.each([
  ['pkg/a_test.go', '=== RUN TestA\n    a_test.go:12: got 1'],
  ['pkg/src/lib.rs', "thread 'a' panicked at pkg/src/lib.rs:12:5:\nno"],
  [
    'pkg/src/test/java/com/x/ATest.java',
    'AssertionError\n\tat org.junit.Assert.fail(Assert.java:3)\n\tat com.x.ATest$In.a(ATest.java:12)',
  ],
])('a failure in a package is placed in %s', async (file, message) => {
  const xml = suite('pkg', failed('classname="pkg"', `<failure><![CDATA[${message}]]></failure>`));
  const report = await readXml(xml, [{ id: 'pkg', path: 'pkg', package: 'pkg' }], { files: { [file]: '' } });
  expect(report.failed).toMatchObject([{ check: 'pkg', message, file, line: 12 }]);
});

test.each(
  [
    ['<failure message="no &amp; never"/>', 'no & never'],
    ['<failure message="no">Error: no\n  at x</failure>', 'Error: no\n  at x'],
    ['<error message="no">def test():</error><system-out>output</system-out>', 'no\n\ndef test():'],
    ['<failure message="first"/><rerunFailure message="second"/>', 'first'],
    [`<failure>${'x'.repeat(MESSAGE_ROOM + 1)}</failure>`, ''],
  ].map((row, index) => [index, ...row]),
)('message %i is whole or absent, and never the output', async (_, body, message) => {
  const report = await readXml(suite('s', failed('', body), '<testcase name="holds"/>'), [{ id: 'all' }]);
  expect(report).toMatchObject({ state: 'read', failed: [{ name: 'breaks', message }] });
});

test("each check's first failure comes before any check's second", async () => {
  const cases = ['a.js', 'a.js', 'a.js', 'b.js'].map((file) => failed(`file="${file}"`, '<failure/>'));
  const report = await readXml(suite('s', ...cases), checksAt('a.js', 'b.js'));
  expect(report.failed.map(({ check }) => check)).toEqual(['a.js', 'b.js', 'a.js', 'a.js']);
});

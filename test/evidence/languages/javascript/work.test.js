// The analysis is bounded by counts of its work, so each limit falls at the same place on every machine.
import { expect, test } from 'vitest';
import { mayBacktrackTooFar } from '../../../../src/evidence/languages/javascript/syntax/backtracking.js';
import { parseScript } from '../../../../src/evidence/languages/javascript/syntax/parse.js';
import { planned, repoWith } from '../../../support/changes.js';
import { MemoryRepo } from '../../../support/memory-repo.js';
import { manifest, spec } from '../../../support/projects.js';
import { filesIn, read } from '../../../support/manual.js';

const range = (length, make) => Array.from({ length }, (_, index) => make(index)).join('\n');
/** Functions of which each calls the one before it twice. */
const fanOut = (levels, first) =>
  `const f0 = ${first};${range(levels, (n) => `const f${n + 1} = (x) => (x ? f${n}(x) : f${n}(x + ''));`)}`;

async function selectedBy(files, change) {
  const repo = repoWith({ 'package.json': manifest(), 'other.test.js': spec(), 'data/a.txt': '', ...files });
  const { plan } = await planned(repo, change);
  expect(plan.widenings).toEqual([]);
  return Object.fromEntries(plan.selected.map(({ path, reasons }) => [path, reasons[0].detail]));
}

test('no evidence reads a clock', () => {
  const clock = /\b(performance\.now|hrtime|cpuUsage|setTimeout|new Date)\b|^[^'`]*Date\.now|'node:vm'/m;
  expect(filesIn('src/evidence', '.ts').filter((path) => clock.test(read(path)))).toEqual([]);
});

test.each([
  ['casts', 'ts', '<T>(a = ', ')'],
  ['calls with type arguments', 'ts', 'async <T>(a = ', ')'],
])('the parser gives up on %s that it must read again at each level', (_, dialect, open, close) => {
  const nested = (depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;
  expect(parseScript(nested(3), dialect).program).toMatchObject({ start: 0, end: nested(3).length });
  expect(() => parseScript(nested(40), dialect)).toThrow('it is too intricate');
});

test.each([
  [/\\/g, false],
  [/\.[cm]?[jt]sx?$/, false],
  [/^(\.\.\/)+/, false],
  [/^(.*)\/(?:src|lib)\/(.*?)$/, false],
  [/[(+*]+[|)]*/, false],
  [/(a+)+$/, true],
  [/(a|aa)*$/, true],
  [/(?:a?){40}a{40}/, true],
  [/.*.*.*.*.*x/, true],
  [new RegExp('(a|a)'.repeat(40)), true],
])('whether %s may backtrack too far on a path: %s', (pattern, may) => {
  expect(mayBacktrackTooFar(pattern, 'a'.repeat(60))).toBe(may);
});

test('a path is still followed past a regular expression that is not run', async () => {
  const name = `data/${'a'.repeat(60)}.txt`;
  const source = spec(
    "import { readFileSync } from 'node:fs';",
    `readFileSync(\`\${__dirname}/${name}\`.replace(/(a+)+$/, ''));`,
  );
  expect(Object.keys(await selectedBy({ 'a.test.js': source, [name]: '' }, { [name]: 'new' }))).toEqual(['a.test.js']);
});

test('an expression that takes too many steps makes its file a boundary', async () => {
  const source = (levels) => spec(`import 'node:fs';${fanOut(levels, '() => 1')}`, `use(f${levels}());`);
  const files = { 'few.test.js': source(4), 'many.test.js': source(16), 'lib.js': '' };
  expect(await selectedBy(files, { 'lib.js': 'change();' })).toEqual({
    'many.test.js': expect.stringContaining('it is too intricate'),
  });
});

test('the value that a matcher looks at is not worked out, and the reads in it still count', async () => {
  const source = spec(
    `import { expect } from 'vitest'; import { readFileSync } from 'node:fs';${fanOut(16, '() => 1')}`,
    'expect(f16()).not.toBe(2); expect(readFileSync(`${__dirname}/data/a.txt`)).toEqual(1);',
  );
  const files = { 'a.test.js': source, 'lib.js': '' };
  expect(await selectedBy(files, { 'lib.js': 'change();' })).toEqual({});
  expect(Object.keys(await selectedBy(files, { 'data/a.txt': 'new' }))).toEqual(['a.test.js']);
});

test('a file is read once for a head and its base', async () => {
  const { head, base } = await new MemoryRepo({ 'same.js': '', 'edited.js': '' }).comparison({ 'edited.js': 'new' });
  const seen = [];
  const scan = (path, bytes) => seen.push(`${path} ${bytes}`);
  for (const tree of [head, base()]) for (const path of ['same.js', 'edited.js']) tree.derive(path, scan);
  expect(seen).toEqual(['same.js ', 'edited.js new', 'edited.js ']);
});

test("a path that a long call of another file's function returns still reaches its caller", async () => {
  const files = {
    'paths.js': `${fanOut(7, '() => `${__dirname}/data/a.txt`')} export const find = (x) => f7(x);`,
    'a.test.js': spec("import 'node:fs'; import { find } from './paths.js';", 'use(find());'),
  };
  expect(Object.keys(await selectedBy(files, { 'data/a.txt': 'new' }))).toEqual(['a.test.js']);
});

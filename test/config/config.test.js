import { expect, test } from 'vitest';
import { matcher } from '../../src/util/glob/index.js';
import { parseConfig } from '../../src/index.js';

const suite = (lines) =>
  `version: 1\nchecks:\n  unit:\n    type: unit\n${lines.map((line) => `    ${line}\n`).join('')}`;
const CLEAN = suite(['files: ["test/**"]', 'run: vitest {files}']);

test.each([
  [suite(['run: x', 'file: [a]']), ':6: checks.unit.file: unknown key. Did you mean "files"?'],
  [
    CLEAN.replace('type: unit', 'type: intergration'),
    ':4: checks.unit.type: unknown value "intergration". Did you mean "integration"?',
  ],
  [CLEAN.replace('    type: unit\n', ''), ':3: checks.unit.type: this key is required.'],
  [suite(['run: x', 'files: "a"']), ':6: checks.unit.files: expected a list, found "a".'],
  [suite(['run: x', 'shards: 0']), ':6: checks.unit.shards: must be at least 1.'],
  [suite(['run: x', 'shards: "4"']), ':6: checks.unit.shards: expected a number, found "4".'],
  [suite(['run: x', 'shards: 2']), ':6: checks.unit.shards: every shard would run the same command.'],
  [suite(['files: [a]', 'run: x {file}']), ':6: checks.unit.run: unknown placeholder {file}. Did you mean {files}?'],
  [suite(['run: x {files}']), ':5: checks.unit.run: uses {files}, but the suite has no `files`.'],
  [
    suite(['files: [a]', `run: sh -c 'node --test {files}'`]),
    ':6: checks.unit.run: has {files} inside a quoted string',
  ],
  [suite(['files: [a]']), ':3: checks.unit: says nothing to run.'],
  [suite(['job: a', 'shards: 2']), ':6: checks.unit.shards: cannot go with `job`'],
  [suite(['job: a', 'cwd: api']), ':6: checks.unit.cwd: belongs to a command'],
  [suite(['run: x', 'matrix: { name: [a] }']), ':6: checks.unit.matrix.name: is reserved'],
  [suite(['run: x', 'inputs:', '  - a', '  - ../b']), ':8: checks.unit.inputs[1]: holds "..".'],
  [suite(['run: x', 'inputs: [src\\lib]']), ':6: checks.unit.inputs[0]: uses "\\" between folders.'],
  [suite(['run: x', 'inputs:', '  - **/*.ts']), ':7: **/*.ts names no anchor. Put a value that begins with "*"'],
  [suite(['run: x', 'run: y']), ':6: the key "run" is written twice.'],
  ['version: 2\n', ':1: version: expected 1, found 2.'],
  ['# nothing\n', ':1: the file is empty.'],
  [
    'version: 1\ncomponents:\n  api: { paths: [a], needs: [bd] }\n  db: { paths: [b] }\n',
    ':3: components.api.needs[0]: unknown component "bd".',
  ],
  ['version: 1\npolicy:\n  rules:\n    - { id: a, when: {} }\n', ':4: policy.rules[0]: does nothing.'],
  [
    '{\n  "version": 1,\n  "trust": { "stage": "shadwo" }\n}',
    ':3: trust.stage: unknown value "shadwo". Did you mean "shadow"?',
  ],
])('a fault is named with its line and key: %#', (text, message) => {
  expect(() => parseConfig(text, 'alibi.yml')).toThrow(`alibi.yml${message}`);
});

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  [
    'JSON with comments and trailing commas',
    '// Ours\n{ "version": 1, /* one */ "checks": { "unit": {\n"type": "unit", "files": ["test/**",], "run": "vitest {files}" // all\n} }, }',
  ],
  ['a leading ./', CLEAN.replace('"test', '"./test')],
  ['JSON with tabs', JSON.stringify(parseConfig(CLEAN, 'a'), null, '\t')],
  [
    'a merge key',
    'version: 1\nchecks:\n  unit:\n    <<: { type: unit, files: ["test/**"] }\n    run: vitest {files}\n',
  ],
])('%s reads like the clean file', (_, content) => {
  expect(parseConfig(content, 'a')).toEqual({
    version: 1,
    checks: { unit: { type: 'unit', files: ['test/**'], run: 'vitest {files}' } },
  });
});

const inputs = (text) => parseConfig(suite(['run: x', `inputs: [${text}]`]), 'alibi.yml').checks.unit.inputs;

test.each([
  ['/src/', 'src'],
  ['././src//a/./b.ts', 'src/a/b.ts'],
  ['"."', '**'],
  ['"packages/*/"', 'packages/*/**'],
  ['"**/fixtures/"', '**/fixtures/**'],
  ['"src/**/"', 'src/**'],
  ['"docs/Hello, world/**"', 'docs/Hello, world/**'],
  ['"**/Hello, world/*.md"', '**/Hello, world/*.md'],
  [String.raw`'app/\[id\]/**'`, String.raw`app/\[id\]/**`],
])('the glob %s is %s', (written, glob) => {
  expect(inputs(written)).toEqual([glob]);
});

test.each([
  [String.raw`"src\test"`, 'uses "\\" between folders'],
  [String.raw`"src\__tests__"`, 'uses "\\" between folders'],
  [String.raw`"src\new"`, 'holds a line break'],
  [String.raw`"src\lib"`, 'Write "/" between folders'],
  [String.raw`'src\*'`, 'uses "\\" between folders'],
  [String.raw`'src\'`, 'uses "\\" between folders'],
  [String.raw`'docs\été.md'`, 'uses "\\" between folders'],
  ['"C:/work/src"', 'must lie in the checkout'],
  ['"~/src"', 'must lie in the checkout'],
  ['“src/**”', 'curly quotes'],
  ['"src/**, lib/**"', 'a space after a comma'],
  ['"*.{ts, js}"', 'a space after a comma'],
  ['"v{1..10}/**"', 'a range of single characters'],
  ['"*.[z-a]"', 'brackets or a range that are not valid'],
])('the glob %s is refused', (written, message) => {
  expect(() => inputs(written)).toThrow(message);
});

test.each([
  [
    'Latin-1',
    Buffer.from(CLEAN.replace('test/', 'été/'), 'latin1'),
    ':5: checks.unit.files[0]: holds a character that',
  ],
  ['Latin-1 in a variable', Buffer.from(`${CLEAN}    env: { A: é }`, 'latin1'), 'env.A: holds a character that'],
  ['Latin-1 in a matrix', Buffer.from(`${CLEAN}    matrix: { a: [é] }`, 'latin1'), 'a[0]: holds a character that'],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), ':1: the file holds NUL characters. Save it as UTF-8.'],
  ['tabs', CLEAN.replaceAll('  ', '\t'), ':3: Tabs are not allowed as indentation. Indent with spaces.'],
  ['a no-break space', CLEAN.replace(': 1', ':\u00a01'), 'The line holds a no-break or zero-width space'],
  ['a code fence', `\`\`\`yaml\n${CLEAN}\`\`\``, 'Remove the ``` lines.'],
  ['a repeated key in JSON', '{"version": 1,\n"version": 1}', ':2: the key "version" is written twice.'],
  ['a key that objects drop', CLEAN.replace('unit:', '__proto__:'), ':3: "__proto__" cannot be a key.'],
  ['a fault after a comment', '// note\n{\n/* a\nb */ "version": 2 }', ':4: version: expected 1'],
])('%s is refused with its cause', (_, content, message) => {
  expect(() => parseConfig(content, 'a')).toThrow(message);
});

test('a backslash before a dot may escape it, or part folders', () => {
  const matches = matcher(inputs(String.raw`'package\.json', 'config\.env'`));
  const paths = ['package.json', 'config/.env', 'config/.env/local', 'package-json', 'config/other', 'a/package.json'];
  expect(paths.filter(matches)).toEqual(paths.slice(0, 3));
});

test('a version in a matrix keeps its last zero', () => {
  const { checks } = parseConfig(suite(['run: x', 'timeout-minutes: 1.50', 'matrix: { py: [3.9, 3.10, 20] }']), 'a');
  expect(checks.unit).toMatchObject({ 'timeout-minutes': 1.5, matrix: { py: [3.9, '3.10', 20] } });
});

test('one anchor serves every suite', () => {
  const others = Array.from({ length: 200 }, (_, index) => `  s${index}: { <<: *first, <<: { tags: [t] } }\n`);
  const { checks } = parseConfig(`version: 1\nchecks:\n  s: &first { type: lint, run: x }\n${others.join('')}`, 'a');
  expect(checks.s199).toEqual({ type: 'lint', run: 'x', tags: ['t'] });
});

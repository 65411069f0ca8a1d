// The quick scanner against the full parser.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanFile } from '../../../../src/evidence/languages/javascript/scan/scan.js';
import { importsOf } from '../../../../src/evidence/languages/javascript/syntax/imports.js';
import { parseModule } from '../../../../src/evidence/languages/javascript/syntax/module.js';
import { PROJECT } from '../../../support/cli.js';
import { campaign, CAMPAIGN_TIMEOUT } from '../../../support/fuzz.js';
import { compare } from './oracle.js';
import { mutated, program } from './programs.js';

const listed = ({ imports }) => imports.map(({ line, kind, specifier }) => `${line} ${kind} ${specifier}`).sort();

function oracle(name, bytes) {
  const { file, parents, dialect } = parseModule(name, bytes);
  return listed(importsOf(file, parents.keys(), dialect));
}

const IMPORTS = [
  "import a from './a';",
  "import * as b from './b'",
  "import './c'",
  "import d, { e as f, type G } from './d';",
  "import type H from './h';",
  "import type from './type';",
  "import type, { i } from './i';",
  "import { type J, type K as L } from './j';",
  "import { type as m } from './m';",
  "import {} from './empty';",
  "import { 'n-n' as n } from './n';",
  "import from from './from';",
  "import o from './o.json' with { type: 'json' };",
  "import p = require('./p');",
  "import/* x */q/* y */from// z\n'./q';",
  "export * from './r';",
  "export * as s from './s';",
  "export { t, default as u } from './t';",
  "export type { V } from './v';",
  "export type * from './w';",
  "export { type X } from './x';",
  "await import('./y');",
  "require('./z');",
  "type Whole = typeof import('./whole');",
  "type Part = import('./part').Part<number>;",
  "vi.mock('./mocked');",
  "declare module './augmented' { interface A {} }",
  "f(`${require('./inside')}`);",
  "f(...require('./spread'));",
  "/// <reference path='globals.d.ts' />",
];
const DECOYS = [
  "// import a from './no'",
  "/* require('./no')\n*/",
  `f("import './no'");`,
  "f(`\nimport './no' ${`require('./no')`} \\` $`);",
  "f(/import '.\\/no[/`]/);",
  "if (x) /'/.test(y);",
  "f(a / b, c / d, '/');",
  "f(a++ / 2, '/');",
  "f(a! / 2, '/');",
  "f(a.if(b) / 2, '/');",
  "f(a.import('./no'), { import: 1, export: 2 });",
  'f(a < b, c << d, e > f);',
  'f(x => /`/);',
  'export { local };',
  "export const z = { from: './no' };",
  "f(<p title='a\"\n' {...x}>don't import './no' // {require('./in-jsx')} `</p>);",
  "f(<><a.b c={<i>'</i>} d-e /></>);",
  "f(<List<User | a.B<C[]>> title='a'>don't {require('./typed-jsx')}</List>);",
  'const id = <T,>(x: T) => x;',
  'let g: <T>(x: T) => T;',
  'interface I { <T>(x: T): T }',
  "f<string>('a');",
  "f('a\\\nb');",
];

test.each([...IMPORTS, ...DECOYS])('is sure of %j, and right', (line) => {
  const bytes = Buffer.from(`\n${line}\nimport './last';`);
  const scan = scanFile('a.tsx', bytes);
  expect(scan.unreadable).toBeUndefined();
  expect(listed(scan)).toEqual(oracle('a.tsx', bytes));
});

test.each([
  "{}\n/'/.test(x); import './a'; // '",
  "let a: T\n/'/.test(x); import './a' // '",
  "import é from './a'",
  "import './\\u0061'",
  "// x\u2028import './a'",
  "export a from './a'",
  "export default from './a'",
  "export a, { b } from './a'",
  "let a: T\r/'/.test(x); import './a' // '",
  "a\n--> /*\nrequire('./a') // */",
  'const a = `',
  '('.repeat(10) + '`${'.repeat(20_000),
])('leaves case %# to the full parser', (text) => {
  expect(scanFile('a.ts', Buffer.from(text))).toMatchObject({ needsParse: true, unreadable: expect.any(String) });
});

test('any mix of imports and decoys is read as the parser reads it', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...IMPORTS, ...DECOYS]), fc.constantFrom('\n', '\r\n'), (lines, newline) => {
      const bytes = Buffer.from(`\uFEFF${lines.join(newline)}`);
      expect(listed(scanFile('a.tsx', bytes))).toEqual(oracle('a.tsx', bytes));
    }),
    { seed: 7, numRuns: 200 },
  );
});

test.each([
  ['a.ts', "vi.mock?.('./a')"],
  ['a.ts', "typeof import('./a').then(run)"],
  ['a.js', "typeof import('./a')"],
  ['a.ts', "of!/ require('./a') / 2"],
  ['a.js', "a\n++/'/.b; import './a' // '"],
  ['a.ts', "a ! / require('./a') / 2"],
  ['a.js', "class A extends /`/ {}\nimport './a' // `"],
  ['a.js', "a = 1.\nimport './a'"],
  ['a.js', "a1.\nmock('./a')"],
  ['a.ts', "a as void / require('./a') / 2"],
  ['a.ts', "a as B<C> / require('./a') / 2"],
  ['a.cjs', "var yield; yield / require('./a') / 2"],
  ['a.cjs', "var await; function f() { await / require('./a') / 2 }"],
  ['a.js', "/** {import('./a').A} */"],
])('%s does not lose the module of %s', (name, text) => {
  const { verdict, lost } = compare(name, text);
  expect([verdict === 'invalid', lost]).toEqual([false, []]);
});

test('random programs, whole and damaged, lose no import', { timeout: CAMPAIGN_TIMEOUT }, () => {
  const { seed: scale, numRuns } = campaign(600);
  const results = Array.from({ length: numRuns }, (_, index) => {
    const seed = (scale - 1) * numRuns + index;
    const { name, text } = program(seed);
    return [text, mutated(text, seed)].map((form) => ({ form, ...compare(name, form) }));
  }).flat();
  expect(results.filter(({ lost }) => lost.length > 0).map(({ form }) => form)).toEqual([]);
  expect(results.filter(({ verdict }) => verdict === 'sure').length).toBeGreaterThan(250 * scale);
});

test('real files are read as the parser reads them', () => {
  const folders = [
    'src',
    'test',
    'node_modules/zod/src/v4/classic',
    'node_modules/yaml/dist',
    'node_modules/mocha/lib',
  ];
  const files = folders.flatMap((folder) =>
    readdirSync(join(PROJECT, folder), { recursive: true }).map((name) => join(PROJECT, folder, name)),
  );
  const scans = files
    .filter((path) => ['.js', '.ts'].includes(extname(path)) && !path.endsWith('.d.ts'))
    .map((path) => ({ path, bytes: readFileSync(path) }));
  const sure = scans.filter(({ path, bytes }) => scanFile(path, bytes).unreadable === undefined);
  // `import('x').lower` needs a parser to tell from code, and counting it as code only selects more.
  const loosely = (lines) => lines.map((line) => line.replace(' types ', ' code ')).sort();
  for (const { path, bytes } of sure)
    expect([path, loosely(listed(scanFile(path, bytes)))]).toEqual([path, loosely(oracle(path, bytes))]);
  expect(sure.length).toBeGreaterThan(Math.max(300, scans.length * 0.95));
});

// Two versions of one file: `comments`, `types`, or nothing when its code may differ.
import { expect, test } from 'vitest';
import { compareVersions, MAX_COMPARED_BYTES, MAX_COMPARED_FILES } from '../../../src/evidence/edits/compare.js';
import { LANGUAGES } from '../../../src/evidence/languages/all.js';
import { MemoryRepo } from '../../support/memory-repo.js';

const editsOf = async (files, change) => compareVersions(await new MemoryRepo(files).comparison(change));

/** The sketch may only save work, so the answer is asked without it too. */
async function kindOf(path, before, after) {
  const compared = async () => (await editsOf({ [path]: before }, { [path]: after })).get(path)?.kind;
  const { edits } = await LANGUAGES.find(({ extensions }) => extensions.some((end) => path.endsWith(end))).loadEdits();
  const [{ sketch }, kind] = [edits, await compared()];
  edits.sketch = () => '';
  expect(await compared().finally(() => (edits.sketch = sketch))).toBe(kind);
  return kind;
}

function table(path, kind, pairs) {
  test.each(pairs)(`${path}, ${kind ?? 'code'}: %j to %j`, async (before, after) => {
    expect(await kindOf(path, before, after)).toBe(kind);
    expect(await kindOf(path, after, before)).toBe(kind);
  });
}

table('a.ts', 'comments', [
  ['a();', '// Why.\na(); /* And more. */'],
  ['function f(a) {}', '/**\n * Adds.\n * @param a - see {@link b}\n * @deprecated\n */\nfunction f(a) {}'],
  ['a();', '// eslint-disable-next-line @typescript-eslint/no-x, @stylistic\n// @ts-expect-error\na();'],
  ['a();', '// TODO: mend\n// https://example.com/a\na();'],
  ['f("a", [1, 2]);', "f(\r\n  'a',\r\n  [1, 2,],\r\n)"],
  ['const f = a => (a + 0x10);;', 'const f = (a) => a + 16'],
  ['const a = /*#__PURE__*/ f();', '// Shared.\nconst a =\n  /*#__PURE__*/ f();'],
  ['@D() class A { constructor(@I() a: B) {} }', '// A.\n@D() class A { constructor(@I() a: B) {} }'],
]);

table('a.ts', 'types', [
  ['function f(a) {}', 'function f<T>(this: A, a?: T): asserts a {}'],
  ['const a = b.c;', 'const a: A = (b! as B).c as C satisfies D;'],
  ['export const a = f();', 'export interface I {}\nexport type T = 1;\nexport const a = f<T>();'],
  ["import { a } from 'a';", "import type B from 'b';\nimport { a, type A } from 'a';\nexport type * from 'c';"],
  [
    'class A { a = 1; f() {} }',
    'class A<T> implements I { private readonly a: T = 1; f(): void; f() {} [k: string]: 1 }',
  ],
  ['export function f() {}', 'export function f(a: 1): void;\nexport function f() {}'],
  ['export {};', 'export {};\nnamespace N { export type T = 1 }\ndeclare global { interface Window {} }'],
]);

table('a.ts', undefined, [
  ['a(1);', 'a(2);'],
  ['function f() { return a; }', 'function f() { return\na; }'],
  ['function f() { return /* A. */ a; }', 'function f() { return /* A.\n */ a; }'],
  ['a;\n(b);', 'a\n(b);'],
  ['a = `x y`;', 'a = `x  y`;'],
  ['a = "// x";', 'a = "// y";'],
  ['a = /x/g;', 'a = /x/;'],
  ['a = [1, , 2];', 'a = [1, 2];'],
  ['a = 1e999;', 'a = null;'],
  ['a?.b!.c;', '(a?.b)!.c;'],
  ['a = b;', 'a = <B>b;'],
  ['a();', 'a(); module M {}'],
  ['a?.b.c;', 'a?.b?.c;'],
  ['if (a); else b();', 'if (a) b();'],
  ["'use strict'; a();", "('use strict'); a();"],
  ['enum E { A }', 'enum E { B, A }'],
  ['export declare const enum E { A = 1 }', 'export declare const enum E { A = 2 }'],
  ['declare namespace N { const enum E { A } }', 'declare namespace N { const enum E { B } }'],
  ['namespace N { export type T = 1 }', 'namespace N { export const t = 1 }'],
  ['class A { constructor(a) {} }', 'class A { constructor(private a) {} }'],
  ['class A extends B { a: T }', 'class A extends B { declare a: T }'],
  ['class A {}', 'class A { a?: T }'],
  ['class A { @D() a: string }', 'class A { @D() a: number }'],
  ['type T = string; class A { @D() a: T }', 'type T = number; class A { @D() a: T }'],
  ["import { A } from 'a';", "import type { A } from 'a';"],
  ["import { type A } from 'a';", "import type { A } from 'a';"],
  ["import { type A } from 'a';", "import {} from 'a';"],
  ["import 'a';", "import {} from 'a';"],
  ["export { A } from 'a';", "export type { A } from 'a';"],
  ["export * from 'a';", "export type * from 'a';"],
  ['interface A {}\nexport default A;', 'interface B {}\nexport default A;'],
  ['a();', 'a(); export type T = 1;'],
  ['a();', 'a(); )'],
  ['let a; let a;', '// Twice.\nlet a; let a;'],
  ['a();', '#!/usr/bin/env node\na();'],
  ['/*#__PURE__*/ a(); b();', 'a(); /*#__PURE__*/ b();'],
  ['a = `{ b }`;', 'a = /* GraphQL */ `{ b }`;'],
  ...[
    '/** @jsx h */',
    '/** About it.\n * @jsxRuntime classic */',
    '/** @openapi\n * /a: */',
    '/* @__NO_SIDE_EFFECTS__ */',
    '/* webpackIgnore: true */',
    '/* istanbul ignore next */',
    '/* v8 ignore start */',
    '/* node:coverage disable */',
    '//# sourceMappingURL=a.map',
    '/// <reference path="b.ts" />',
    '/*! A licence. */',
    '// #if DEBUG',
    '/* develblock:start */',
    '// IFDEBUG',
    '// preval',
  ].map((comment) => ['a();', `${comment}\na();`]),
]);

table('a.tsx', 'comments', [['<a b="c"><b />x y</a>', '<a\n  b="c"\n>\n  {/* Why. */}\n  <b />\n  x y\n</a>']]);
table('a.jsx', undefined, [
  ['<a><b /> <b /></a>', '<a><b />\n<b /></a>'],
  ['<a>x y</a>', '<a>x  y</a>'],
  ['<a>x</a>', '<a>x // y</a>'],
  ['<a>x\n</a>', '<a>x\n&#32;</a>'],
  ['function f(a) {}', 'function f(a: number) {}'],
]);
table('a.d.ts', undefined, [['type A = 1;', 'type A = 2;']]);
table('a.vue', undefined, [['<script>a()</script>', '<script>a() // Why.\n</script>']]);

table('a.py', 'comments', [
  ['a = 1\n', '# Why.\n\na=1  # noqa: E1\n'],
  ['a = f(b)\n', 'a = f(b)  # type: ignore[arg-type]\n'],
  ['if a:\n  b("c", d)\ne\n', "if a:\r\n    b(\r\n        'c',  # Why.\r\n        d,\r\n    )\r\n# Then.\r\ne"],
  ['a = b + c\n', 'a = b + \\\n  c\n'],
]);
table('a.py', undefined, [
  ['def f():\n  """A."""\n', 'def f():\n  """B."""\n'],
  ['def f(a: int): ...\n', 'def f(a: str): ...\n'],
  ['if a:\n  b\n  c\n', 'if a:\n  b\nc\n'],
  ['if a:\n  b\n  c\n', 'if a:\n  b\n c\n'],
  ['if a:\n        b\n        c\n', 'if a:\n        b\n\tc\n'],
  ['a\n', ' a\n'],
  ['a = (b)\n', 'a = (b,)\n'],
  ['a = "b"\n', 'a = b"b"\n'],
  ['a = "# b"\n', 'a = "# c"\n'],
  ['a = f"{b=}"\n', 'a = f"{b = }"\n'],
  ['a = f"{b:3}"\n', 'a = f"{b:4}"\n'],
  ['a = .5\n', 'a = . 5\n'],
  ['a = 1\n', 'a = 1 \\\n'],
  ['a = "é"\n', '# coding: latin-1\na = "é"\n'],
  ['# coding: ascii\na\n', '# coding: ascii\n# Café.\na\n'],
  ['a\n', '#!/usr/bin/python\na\n'],
  ['a\n', 'a  # pragma: no cover\n'],
  ['a = []\n', 'a = []  # type: List[int]\n'],
  ['# /// script\n#   "a",\n# ///\n', '# /// script\n#   "b",\n# ///\n'],
  ['a\n', Buffer.from('# \xff\na\n', 'latin1')],
]);

const go = (pairs) => pairs.map((pair) => pair.map((body) => `package a\n${body}\n`));
table('a.go', 'comments', go([['func F() {\n\ta(1)\n}', '\n// F does it.\nfunc F() {\n\n  a( 1 ) /* Once. */\n}']]));
table('a.go', undefined, [
  ['package a\n', '//go:build linux\n\npackage a\n'],
  ['// +build linux\n\npackage a\n', '// +build linux\npackage a\n'],
  ['//go:build linux\n\npackage a\n', '/* A. */ //go:build linux\n\npackage a\n'],
  ...go([
    ['var a string', '//go:embed a.txt\nvar a string'],
    ['var a = 1', '//line b.go:3\nvar a = 1'],
    ['// int a = 1;\nimport "C"', '// int a = 2;\nimport "C"'],
    ['func F() { return a }', 'func F() { return\na }'],
    ['func F() { a++ }', 'func F() { a+ + }'],
    ["var a = 'b'", "var a = 'c'"],
    ['var a = `// b`', 'var a = `// c`'],
    ['var a = 1', 'var a = 1 /* open'],
  ]),
]);
table('a_test.go', undefined, go([['func Example() {\n// Output:\n// A\n}', 'func Example() {\n// Output:\n// B\n}']]));

test('a new mode is no edit of comments', async () => {
  expect((await editsOf({ 'a.js': 'a();' }, { 'a.js': { [Symbol.for('executable')]: '// Why.\na();' } })).size).toBe(0);
});

test('a large change is compared only so far', async () => {
  const files = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.js`, text]));
  expect((await editsOf(files(MAX_COMPARED_FILES + 1, ''), files(MAX_COMPARED_FILES + 1, '\n'))).size).toBe(0);
  expect((await editsOf(files(3, ''), files(3, ' '.repeat(MAX_COMPARED_BYTES / 2)))).size).toBe(2);
});

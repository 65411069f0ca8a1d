// Which tests an edit of a script touches. Test `a` uses what is edited, and `b` only loads the same file.
import { describe, expect, test } from 'vitest';
import { MAX_OUTLINED_BYTES } from '../../../../src/evidence/footprints/touches/scene.js';
import { touchedBy } from '../../../support/touches.js';

const [NONE, A, ALL] = ['', 'a', 'a b'];

const KINDS = {
  esm: {
    lib: 'lib.ts',
    other: 'export function other() { /* in b */ return 0; }',
    testOf: (name, names, code) => `import ${names} from './lib';\ntest(() => { /* in ${name} */ ${code} });\n`,
  },
  cjs: {
    lib: 'lib.js',
    other: 'module.exports.other = function () { /* in b */ return 0; };',
    testOf: (name, names, code) => `const ${names} = require('./lib');\ntest(() => { /* in ${name} */ ${code} });\n`,
  },
};

function touches(kind, text, [from, to], { uses = '{ f }', runs = 'f()', files, change, ...more } = {}) {
  const { lib, other, testOf } = { ...KINDS[kind], ...more };
  const all = {
    [lib]: `${text}\n${other}\n`,
    'a.test.js': testOf('a', uses, runs),
    'b.test.js': testOf('b', '{ other }', 'other()'),
    ...files,
  };
  const path = more.edits ?? lib;
  expect(all[path]).toContain(from);
  return touchedBy(all, { [path]: all[path].replace(from, () => to), ...change }, more);
}

function table(kind, cases, shared) {
  test.each(cases)('%s', async (_, expected, text, edit, more) => {
    expect(Object.keys(await touches(kind, text, edit, { ...shared, ...more })).join(' ')).toBe(expected);
  });
}

const F = 'export function f(x) { /* in a */ return 1; }';
const IDLE = `${F}\nexport function idle() { return 2; }`;
const uses = (name, code = `${name};`) => ({ uses: `{ ${name} }`, runs: code });
const reading = (expression) => `export const f = () => { /* in a */ return ${expression}; };`;

describe('reasons', () => {
  test.each([
    ['export class Option { parse() { /* in a */ return 1; } }', ['1', '2'], 'ran `Option.parse`, which changed', 1],
    [`\nconst RATE = 1;\n${reading('RATE')}`, ['1', '2'], 'ran `f`, which uses `RATE`, which changed', 2],
    [`${F}\nsetUp(1);`, ['Up(1', 'Up(2'], 'loaded the file, whose top level changed', 2],
    ["on('a b', () => { /* in a */ 1; });", ['1', '2'], 'ran `on(…)`, which changed', 1],
    [F, [F, ''], 'ran `f`, which was removed', undefined],
  ])('%s', async (text, edit, detail, line) => {
    expect((await touches('esm', text, edit, { uses: '* as lib', runs: '' })).a).toEqual({
      path: 'lib.ts',
      detail,
      line,
    });
  });
});

describe('functions', () => {
  const NESTED = 'export function f() { /* in a b */ return () => { /* in a */ return 1; }; }';
  table('esm', [
    ['a body', A, F, ['1', '2']],
    ['a body that nothing enters', NONE, IDLE, ['2', '3']],
    ['comments, layout and types', NONE, F, ['f(x) {', 'f(\n  x: number, // Any.\n): number {']],
    ['functions that change places', NONE, IDLE, [IDLE, IDLE.split('\n').reverse().join('\n')]],
    ['a new function', NONE, F, [F, `export const g = () => 1;\n${F}`]],
    ['the innermost function', A, NESTED, ['1', '2']],
    ["a closure's arity", ALL, NESTED, ['return ()', 'return (x)']],
    ['a curried function', A, 'export const f = (x) => (y) => (/* in a */ x + y);', ['+', '-']],
    ['a default value', A, 'export function f(x = 1) { /* in a */ }', ['1', '2']],
    ['a getter', A, 'export const f = { get x() { /* in a */ return 1; } };', ['1', '2']],
    ['a default export', A, 'export default () => { /* in a */ return 1; };', ['1', '2'], { uses: 'f' }],
    ['a callback of a step', A, "on('x', () => { /* in a */ return 1; });", ['1', '2']],
    ['one in a namespace', A, 'export namespace f { export const g = () => { /* in a */ return 1; }; }', ['1', '2']],
    ['the arity of one that is not called', A, IDLE, ['idle()', 'idle(x)'], uses('idle', 'idle.length')],
    ['one that becomes async', A, IDLE, ['function idle', 'async function idle'], uses('idle')],
    ['a comment that a tool obeys', A, F, ['return', '/* istanbul ignore next */ return']],
    ['a pragma in a body', ALL, IDLE, ['return 2', '/** @jsx h */ return 2']],
    ['a fault of syntax', ALL, IDLE, ['2', '2 +']],
    ['a pattern that does not compile', ALL, IDLE, ['2', '/(/']],
    ['an import that a compiler resolves', ALL, IDLE, ['2', "import('./missing')"]],
    ['a mock that a compiler hoists', ALL, IDLE, ['return 2', "vi.mock('x')"]],
    ['a first enum', ALL, IDLE, ['return 2', 'enum E { A }']],
  ]);
});

describe('declarations', () => {
  const TABLE = `const T = { x: 1, y: 2 };\n`;
  const ENUM = `enum E { X, Y, Z }\n`;
  table('esm', [
    ['a value made from another', A, 'const M = 60;\nexport const H = M * 60;', ['60', '61'], uses('H')],
    ['a local of the same name', NONE, 'const x = 1;\nexport const f = (x) => { /* in a */ return x; };', ['1', '2']],
    [
      'a local of another block',
      A,
      `const x = 1;\nexport function f() { /* in a */ { let x; } return x; }`,
      ['1', '2'],
    ],
    ['a new name that hides a global', A, reading('parseInt(1)'), ['export', 'function parseInt() {}\nexport']],
    ['an entry that is read', A, TABLE + reading('T.x'), ['1', '3']],
    ['an entry that is not', NONE, TABLE + reading('T.x'), ['2', '3']],
    ['an entry that is computed', A, TABLE + reading('T[key]'), ['2', '3']],
    ['a new entry that is asked for', A, TABLE + reading("T.hasOwnProperty('z')"), ['2', '2, z: 3']],
    ['the order of entries', A, TABLE + reading('Object.keys(T)'), ['x: 1, y: 2', 'y: 2, x: 1']],
    [
      'an entry that a method reads',
      A,
      'export const o = { x: 1, m() { return this.x; } };',
      ['1', '2'],
      uses('o', 'o.m()'),
    ],
    ['a member of an enum that moves', A, ENUM + reading('E.Z'), ['Y, ', '']],
    ['a member after it', NONE, ENUM + reading('E.Y'), ['Z', 'Z, W']],
    ['a name in eval', A, `const x = 1;\n${reading("eval('x')")}`, ['1', '2']],
    ['a component in JSX', A, `const Box = 'p';\n${reading('<Box />')}`, ["'p'", "'b'"], { lib: 'lib.tsx' }],
    ['a pattern from parts', A, `const P = 'a';\nconst R = new RegExp(P + '$');\n${reading('R')}`, ["'a'", "'b'"]],
    [
      'parts that make no pattern',
      ALL,
      `const P = 'a';\nconst R = new RegExp(P + '$');\n${reading('R')}`,
      ["'a'", "'('"],
    ],
    ['a value that a step uses', ALL, `const x = 1;\nsetUp(x);\n${F}`, ['1', '2']],
    [
      'a use before the declaration',
      ALL,
      `const x = 1;\nconst y = x;\n${F}`,
      ['const x = 1;\nconst y = x;', 'const y = x;\nconst x = 1;'],
    ],
    [
      'a var that is read too early',
      A,
      `var x = 1;\nvar y = x;\n${reading('y')}`,
      ['var x = 1;\nvar y = x;', 'var y = x;\nvar x = 1;'],
    ],
    ['a removed name that a value needs', ALL, `const x = 1;\nconst y = [x];\n${F}`, ['const x = 1;', '']],
    ['a member of what is now null', ALL, `const x = {};\nconst y = x.z;\n${F}`, ['{}', 'null']],
    [
      'a declaration that moves past a step',
      A,
      `const x = 1;\nsetUp();\n${reading('x')}`,
      ['const x = 1;\nsetUp();', 'setUp();\nconst x = 1;'],
    ],
    ['steps that change places', ALL, `one();\ntwo();\n${F}`, ['one();\ntwo();', 'two();\none();']],
    [
      'a listing of the exports',
      A,
      F,
      [F, `${F}\nexport const y = 1;`],
      { uses: '* as lib', runs: 'Object.keys(lib)' },
    ],
    [
      'another member of the namespace',
      NONE,
      F,
      [F, `${F}\nexport const y = 1;`],
      { uses: '* as lib', runs: 'lib.f()' },
    ],
    ['an import by a computed name', A, `export const y = 1;`, ['1', '2'], { uses: '{ other }', runs: 'import(name)' }],
    [
      'an import in a function',
      A,
      `export const y = 1;`,
      ['1', '2'],
      { uses: '{ other }', runs: "import('./lib').then((m) => m.y)" },
    ],
  ]);
});

describe('classes', () => {
  const CLASS = 'export class C { n = 1; idle(x) {} }\nexport class D extends C {}';
  const made = uses('C', 'new C()');
  table('esm', [
    ['a field', A, CLASS, ['1', '2'], made],
    ['a new method', A, CLASS, ['idle', 'flush() {} idle'], made],
    ["a parent's field", A, CLASS, ['1', '2'], uses('D', 'new D()')],
    ["an heir's field", NONE, CLASS, ['C {}', 'C { n = 2; }'], made],
    ['another parent', A, CLASS, ['extends C', 'extends Map'], uses('D', 'new D()')],
    ['a method that nothing asks for', NONE, CLASS, ['idle(x) {}', ''], made],
    ['a method that is named', A, CLASS, ['idle(x) {}', ''], uses('C', "vi.spyOn(new C(), 'idle')")],
    ['methods that are listed', A, CLASS, ['idle(x) {}', ''], uses('C', 'Object.getOwnPropertyNames(C.prototype)')],
    ['a method under an outside parent', A, 'export class C extends Map { idle() {} }', ['idle() {}', ''], made],
    [
      'a static field',
      A,
      'export class C { static n = 1; static m() { return this.n; } }',
      ['1', '2'],
      uses('C', 'C.m()'),
    ],
    ['a static block', ALL, 'export class C { static { setUp(1); } }', ['1', '2'], made],
    ['a static field with an effect', ALL, 'export class C { static n = setUp(1); }', ['1', '2'], made],
    ["a decorator's argument", ALL, 'export class C {\n  @route(1)\n  m() {}\n}', ['1', '2'], made],
    ["a decorated method's type", ALL, 'export class C {\n  @route()\n  m(x: A) {}\n}', ['x: A', 'x: B'], made],
    [
      "a decorated method's body",
      A,
      'export class C {\n  @route()\n  m() { /* in a */ return 1; }\n}',
      ['1', '2'],
      made,
    ],
  ]);
});

describe('modules', () => {
  const DEEP = 'export const x = 1;\nexport const z = [];\nexport default 5;\n';
  const deep = (more) => ({
    edits: 'deep.ts',
    ...more,
    files: { 'deep.ts': DEEP, 'inert.ts': DEEP, 'loud.ts': 'setUp();\nexport const x = 1;', ...more?.files },
  });
  const here = deep({ edits: undefined });
  const IMPORTS = `import { x } from './deep';\n${reading('x')}`;
  table('esm', [
    ['a renamed re-export', A, "export { x as y } from './deep';", ['1', '2'], deep(uses('y'))],
    ['a star', A, "export * from './deep';", ['1', '2'], deep(uses('x'))],
    ['a star, for another name', NONE, "export * from './deep';", ['1', '2'], deep(uses('z'))],
    ['a namespace', A, "export * as ns from './deep';", ['1', '2'], deep(uses('ns', 'ns.x'))],
    ['a default', A, `import d from './deep';\n${reading('d')}`, ['5', '6'], deep()],
    [
      "a value made at another's load",
      A,
      "import { x } from './deep';\nexport const y = x + 1;",
      ['1', '2'],
      deep(uses('y')),
    ],
    ["another's step", ALL, `${IMPORTS}\nsetUp(x);`, ['1', '2'], deep()],
    ['a removed export that is imported', ALL, IMPORTS, ['export const x', 'const x'], deep()],
    [
      'the same through a star',
      ALL,
      IMPORTS.replace('deep', 'all'),
      ['export const x', 'const x'],
      deep({ files: { 'all.ts': "export * from './deep';" } }),
    ],
    [
      'an export that goes with its import',
      A,
      IMPORTS,
      ['export const x', 'const x'],
      deep({ change: { 'lib.ts': `import './deep';\n${reading('1')}\n${KINDS.esm.other}` } }),
    ],
    [
      'a list that another spreads',
      A,
      "import { z } from './deep';\nexport const y = [...z];",
      ['[]', '[1]'],
      deep(uses('y')),
    ],
    [
      'what can no longer be spread',
      ALL,
      "import { z } from './deep';\nexport const y = [...z];",
      ['[]', '1'],
      deep(uses('y')),
    ],
    [
      'a removed export with the name of a method',
      ALL,
      "import { bind } from './deep';",
      ['bind', 'tie'],
      deep({ files: { 'deep.ts': 'export const bind = 1;' } }),
    ],
    ['an import by require', ALL, `import deep = require('./deep');\n${F}`, ['1', '2'], deep()],
    [
      'a default that is an assigned export',
      A,
      `import d from './deep';\n${reading('d.n')}`,
      ['1', '2'],
      deep({ files: { 'deep.ts': "import 'fs';\nexport = { n: 1 };" } }),
    ],
    [
      'an import of a file that a test mocks',
      A,
      F,
      [F, `import './inert';\n${F}`],
      { ...here, runs: "vi.doMock('./inert', fail)" },
    ],
    ...[
      ['one of two stars that goes', "export * from './deep';", ''],
      ['a star that makes a name ambiguous', '\n', "\nexport * from './inert';"],
    ].map(([name, ...edit]) => [
      name,
      ALL,
      IMPORTS.replace('deep', 'all'),
      edit,
      deep({
        edits: 'all.ts',
        files: { 'all.ts': "export * from './deep';\nexport * from './y';", 'y.ts': 'export const y = 1;' },
      }),
    ]),
    ['a first require', ALL, F, [F, `const fs = require('fs');\n${F}`]],
    ['a first write to exports', ALL, F, [F, `exports.n = 1;\n${F}`]],
    ...[
      [
        'a name that is read, and a mock may lack',
        A,
        '{ x, z } from "./deep"; const all = { z }; //',
        "vi.mock('./deep', make)",
      ],
      ['the same, only imported', NONE, '{ x, z }', "vi.mock('./deep', make)"],
      ['the same where mocks are linked', A, '{ x, z }', "mock.module('./deep', {})"],
    ].map(([name, expected, to, runs]) => [name, expected, IMPORTS, ['{ x }', to], { ...here, runs }]),
    ...[
      ['an import that Node follows', NONE, './n.js', 'export const n = 1;'],
      ['one without its extension', ALL, './n', 'export const n = 1;'],
      ['one of CommonJS in a package of modules', ALL, './n.js', 'exports.n = 1;'],
    ].map(([name, expected, source, text]) => [
      name,
      expected,
      F,
      [F, `import { n } from '${source}';\n${F}`],
      { lib: 'lib.js', files: { 'package.json': '{ "type": "module" }', 'n.js': text } },
    ]),
    ...[
      ['a name of CommonJS that an import no longer finds', ALL, '{ v: 1, x }'],
      ['one that it still finds', NONE, '{ x, v: 1 }'],
    ].map(([name, expected, to]) => [
      name,
      expected,
      IMPORTS.replace('deep', 'c.cjs'),
      ['{ x }', to],
      { edits: 'c.cjs', files: { 'c.cjs': 'const x = 1;\nmodule.exports = { x };' } },
    ]),
    ...["const req = createRequire(url); req('./deep').x", "['./deep'].map(require)[0].x"].map((runs) => [
      runs,
      A,
      `import './deep';\n${F}`,
      ['1', '2'],
      deep({ runs }),
    ]),
    [
      'an import that has a file read the environment earlier',
      A,
      F,
      [F, `import './mode';\n${F}`],
      {
        files: { 'mode.ts': 'export const MODE = process.env.MODE;' },
        runs: "process.env.MODE = 'x'; import('./mode')",
      },
    ],
    ...[
      ['a new re-export of a type', ALL, "export { T } from './t';"],
      ['the same in two steps', ALL, "import { T } from './t'; export { T };"],
      ['a new import of one', NONE, "import { T } from './t';"],
      ['the same where Node strips types', ALL, "import { T } from './t.ts';"],
    ].map(([name, expected, line]) => [
      name,
      expected,
      F,
      [F, `${line}\n${F}`],
      { files: { 't.ts': 'export type T = 1;' } },
    ]),
    ["an enum's name for a number", A, 'export enum E { X, Y }', ['Y', 'Z'], uses('E', 'E[1]')],
    ['a new name in an import', NONE, IMPORTS, ['{ x }', '{ x, z }'], here],
    ['a name that the module lacks', ALL, IMPORTS, ['{ x }', '{ x, w }'], here],
    ['an import of a file with no effect', A, IMPORTS, ['deep', 'inert'], here],
    ['an import of a file with an effect', ALL, IMPORTS, ['deep', 'loud'], here],
    ['the first use of an import as a value', ALL, `import { x } from './loud';\n${IDLE}`, ['2', 'x'], here],
    ['the removal of an import with no effect', NONE, `import './inert.ts';\n${F}`, ["import './inert.ts';", ''], here],
    ['the removal of one with an effect', ALL, `import './loud.ts';\n${F}`, ["import './loud.ts';", ''], here],
    ['an import of an outside package', ALL, F, [F, `import 'left-pad';\n${F}`]],
    ["an import of Node's", NONE, F, [F, `import { join } from 'path';\n${F}`]],
    ['a name that an older Node lacks', ALL, F, [F, `import { styleText } from 'node:util';\n${F}`]],
    [
      'a name needed early in a circle',
      ALL,
      IMPORTS,
      ['export const f', 'const y = [x];\nexport const f'],
      deep({ edits: undefined, files: { 'deep.ts': `import './lib';\n${DEEP}` } }),
    ],
    ['a file that only a runner loads', ALL, F, ['1', '2'], deep({ loads: ['deep.ts'] })],
    [
      'a component that imports the name',
      ALL,
      `import './c.vue';\n${F}`,
      ['1', '2'],
      deep({ files: { 'c.vue': "<script>import { x } from './deep';</script>" } }),
    ],
    [
      'a component',
      ALL,
      `import './c.vue';\n${F}`,
      ['1', '2'],
      { edits: 'c.vue', files: { 'c.vue': '<script>const f = () => 1;</script>' } },
    ],
  ]);
});

describe('CommonJS', () => {
  const BODY = 'function () { /* in a */ return 1; }';
  const APP = `var app = exports = module.exports = {};\napp.n = 1;\napp.f = function () { /* in a */ return 5; };`;
  const PROTO = `function C() {}\nC.prototype.f = ${BODY};\nC.prototype.n = 5;\nexports.C = C;`;
  table('cjs', [
    ['exports.x', A, `exports.f = ${BODY};`, ['1', '2']],
    ['a method of module.exports', A, 'module.exports = { f() { /* in a */ return 1; } };', ['1', '2']],
    ["a function's own member", A, 'exports.f = function g() { /* in a */ g.n; };\nexports.f.n = 1;', ['1', '2']],
    [
      'a variable of the environment that is read before a require',
      A,
      "require('./env'); const N = process.env.N;\nexports.f = () => { /* in a */ N; };",
      ["require('./env'); const N = process.env.N;", "const N = process.env.N; require('./env');"],
      { files: { 'env.js': "process.env.N = '1';" } },
    ],
    ['a listed name', A, 'const n = 1;\nmodule.exports = { n };', ['1', '2'], uses('n')],
    ['a new listed name', NONE, `const f = ${BODY};\nmodule.exports = { f };`, ['{ f }', '{ f, n: 1 }']],
    [
      'an export that the file reads',
      A,
      'exports.n = 1;\nexports.f = () => { /* in a */ return exports.n; };',
      ['1', '2'],
    ],
    [
      'the same through this',
      ALL,
      'exports.n = 1;\nexports.f = function () { /* in a */ return this.n; };',
      ['1', '2'],
    ],
    [
      'the same through a copy of this',
      ALL,
      'exports.n = 1;\nexports.f = function () { /* in a */ const { n } = this; };',
      ['1', '2'],
    ],
    [
      'a function that loses its prototype',
      ALL,
      'const C = function () {};\nC.prototype.n = 1;',
      ['function ()', '() =>'],
    ],
    [
      'a member of a var that is read too early',
      ALL,
      'var x = process.argv;\nvar y = x.z;',
      ['var x = process.argv;\nvar y = x.z;', 'var y = x.z;\nvar x = process.argv;'],
    ],
    ['a name that the wrapper has', ALL, 'const n = 1;', ['n =', '__dirname =']],
    ['a member under another name', A, APP, ['1', '2'], uses('n')],
    ['a member that nothing names', NONE, APP, ['1', '2']],
    ['a method of a prototype', A, PROTO, ['1', '2'], uses('C', 'new C().f()')],
    ['a value of a prototype', A, PROTO, ['5', '6'], uses('C', 'C.call(o)')],
    [
      'an object with a parent',
      A,
      'var res = Object.create(Map.prototype);\nres.n = 1;\nexports.res = res;',
      ['1', '2'],
      uses('res', 'res.get()'),
    ],
    [
      "a new method of a prototype's parent",
      A,
      'function B() {}\nfunction C() {}\nC.prototype = Object.create(B.prototype);\nC.prototype.constructor = C;\nexports.C = C;',
      ['function C', 'B.prototype.m = function () {};\nfunction C'],
      uses('C', 'new C()'),
    ],
    ['a write to what another made', ALL, `const fs = require('fs');\nfs.n = 1;`, ['1', '2']],
    ['a write to a built-in', ALL, 'Array.prototype.n = 1;', ['1', '2']],
    [
      'exports that are no longer the module',
      ALL,
      'module.exports = { n: 1 };',
      ['module.', ''],
      { ...uses('n'), other: '' },
    ],
    ['a require in a function', A, 'exports.n = 1;', ['1', '2'], { uses: '{ other }', runs: "require('./lib').n" }],
    [
      'a default import',
      A,
      'exports.n = 1;',
      ['1', '2'],
      { files: { 'a.test.js': "import lib from './lib';\ntest(() => { /* in a */ lib.n; });" } },
    ],
    ['strict mode', ALL, `exports.f = ${BODY};`, ['exports', "'use strict';\nexports"]],
    ['a type in a script', ALL, 'function idle(x) {}', ['(x)', '(x: number)']],
    ['another spelling of a module', NONE, "var path = require('path');", ["'path'", "'node:path'"]],
  ]);
});

describe('where tests share modules', () => {
  // Test `b` finds what `a` left.
  const BUILD = 'function build() { /* in a */ return 1; }\n';
  const other = (body) => `${BUILD}exports.other = function () { /* in a b */ ${body} };`;
  const method = (body, more = '') =>
    `${BUILD}class C { ${more} get(k) { /* in a b */ ${body} } }\nexports.c = new C();`;
  const EDIT = ['return 1', 'return 2'];
  const getting = { testOf: (name) => KINDS.cjs.testOf(name, '{ c }', 'c.get()') };
  const cases = [
    ['no store', A, other('return x && build();'), EDIT],
    ['a store of something else', A, `let n;\n${other('n ??= 5;')}\nexports.f = () => { /* in a */ build(); };`, EDIT],
    ['a variable', ALL, `let kept;\n${other('return (kept ??= build());')}`, EDIT],
    ['a map', ALL, `const m = new Map();\n${other('if (!m.has(1)) m.set(1, build()); return m.get(1);')}`, EDIT],
    [
      'a setter',
      ALL,
      `const m = {};\nfunction put(v) { /* in a */ m.v = v; }\n${other('if (!m.v) put(build());')}`,
      EDIT,
    ],
    ['a store that a callee fills', ALL, `const m = {};\n${other('if (!m.v) lib.fill(m, build);')}`, EDIT],
    ...[
      "if (this.state === 'new') { this.v = build(); this.state = 'ready'; }",
      'if (this.isDirty) { this.v = build(); this.isDirty = false; }',
      'switch (this.step) { case 0: this.v = build(); this.step = 1; }',
      'while (this.all.length <= k) this.all.push(build());',
      'for (let i = this.all.length; i <= k; i++) this.all[i] = build();',
    ].map((body) => [body, ALL, method(body), EDIT, getting]),
    [
      'a callback that keeps',
      ALL,
      `let v;\n${other('return v ?? start(build).then((x) => { /* in a */ v = x; });')}`,
      EDIT,
    ],
    ['a store with its own words', ALL, `const s = open();\n${other('if (!s.read(1)) s.write(1, build());')}`, EDIT],
    [
      'a function that replaces itself',
      ALL,
      `let g = () => { /* in a */ const v = build(); g = () => v; };\n${other('return g();')}`,
      EDIT,
    ],
    [
      'a getter that does',
      ALL,
      `const q = { get g() { /* in a */ delete this.g; return (this.g = build()); } };\n${other('return q.g;')}`,
      EDIT,
    ],
    ['arguments that are handed on', A, other('if (arguments.length) build(arguments);'), EDIT],
    ['a flag', ALL, `let done;\n${other('if (done) return; done = true; lib.add(build());')}`, EDIT],
    ['an outside memoizer', ALL, `${BUILD}exports.other = memoize(build);`, EDIT],
    ['the same around a callback', ALL, `${BUILD}exports.other = memoize(() => { /* in a */ return build(); });`, EDIT],
    [
      'the same in a factory',
      ALL,
      `${BUILD}function make() { /* in a b */ return memoize(build); }\nexports.other = make();`,
      EDIT,
    ],
    [
      'a closure',
      ALL,
      `${BUILD}exports.other = (() => { /* in a b */ let v; return () => { /* in a b */ return (v ||= build()); }; })();`,
      EDIT,
    ],
    [
      'a table of makers',
      ALL,
      `const makers = { x: build }, made = {};\n${other('return (made[k] ??= makers[k]());')}`,
      EDIT,
    ],
    [
      'a registry',
      ALL,
      `const all = new Map(), made = {};\nall.set('x', build);\n${other('return (made[k] ??= all.get(k)());')}`,
      EDIT,
    ],
    ['a member', ALL, method('if (!this.v) this.v = build(); return this.v;'), EDIT, getting],
    [
      'a member that another method sets',
      ALL,
      method('if (!this.v) this.load();', 'load() { /* in a */ this.v = build(); }'),
      EDIT,
      getting,
    ],
    [
      'a cache of an instance',
      ALL,
      method('const { m } = this; let v = m[k]; if (v) return v; m[k] = build();'),
      EDIT,
      getting,
    ],
    [
      'a getter behind a store',
      ALL,
      `${BUILD}const o = {};\nObject.defineProperty(o, 'n', { get() { /* in a */ return build(); } });\nlet v;\nexports.other = (p) => { /* in a b */ return (v ??= p.n); };`,
      EDIT,
    ],
    [
      'a closure that each test makes',
      A,
      `${BUILD}exports.other = () => { /* in a c */ let v; return () => { /* in a c */ return (v ||= build()); }; };`,
      EDIT,
      { files: { 'c.test.js': KINDS.cjs.testOf('c', '{ other }', 'other()()') } },
    ],
    ['a member that is always set', A, method('if (k) this.v = build();'), EDIT, getting],
    [
      'a constant behind a store',
      ALL,
      `const N = 1;\nlet kept;\n${other('return (kept ??= build());').replace('return 1', 'return N')}`,
      ['1', '2'],
    ],
    [
      'the same with modules of their own',
      A,
      `let kept;\n${other('return (kept ??= build());')}`,
      EDIT,
      { sharesModules: false },
    ],
  ];
  table('cjs', cases, { sharesModules: true, other: '', uses: '{ other }', runs: 'other()' });
});

test('a file that is too large goes by file', async () => {
  const large = `${IDLE}\n// ${'x '.repeat(MAX_OUTLINED_BYTES / 3)}`;
  expect((await touches('esm', large, ['2', '3'])).b).toEqual({
    path: 'lib.ts',
    detail: 'loaded the file, which changed',
  });
});

describe('code that looks at the source', () => {
  const COMMENT = [F, `// One.\n${F}`];
  const STACK = `${F}\nexport function where() {\n  /* in WHO */\n  return new Error().stack.split('\\n');\n}`;
  table('esm', [
    ['where it ran', A, STACK.replace('WHO', 'a'), COMMENT],
    ['where it did not', NONE, STACK.replace('WHO', 'c'), COMMENT],
    ['a line in an assertion', A, F, COMMENT, { runs: "expect(trace).toContain('lib.ts:1')" }],
    ['a line in a snapshot', ALL, F, COMMENT, { files: { 'x.snap': 'at lib.ts:1:5' }, read: ['x.snap'] }],
  ]);
});

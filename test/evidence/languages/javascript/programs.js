// Random programs for the quick scanner, from a grammar of all that could mislead it. Most of them parse.

/** A seeded source of choices. */
export function chooser(seed) {
  let state = seed;
  const below = (count) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** A rule lists its forms, in rows where they are many. In a form, `§name` is a rule, `¶` a new specifier, a space a gap that may hold a line's end, and `·` one that may not. */
const SCRIPT = {
  name: ['a', 'b', '$', '_x', 'of', 'from', 'type', 'as', 'async', 'get', 'required', 'exports', 'imported', 'let_'],
  oddName: ['é', '𐊧', String.raw`\u0061`, String.raw`a\u{62}`, 'await', 'yield', 'declare', 'module', 'satisfies'],
  word: ['import', 'require', 'export', 'return', 'typeof', 'if', 'in', 'of', 'case', 'default', 'class', 'while', 'a'],
  trap: ['/', '//', '/*', '*/', '${', '}', '{', '<a>', '</a>', '<!--', '-->', '(', ')', '[', 'é', '\\\\', 'import x'],
  string: ["'§trap\"`§trap'", '"§trap\'`"', "'\\''", '"\\""', "'a\\\nb'", "'a\\\r\nb'", "''", '"require(\'./no\')"'],
  regexp: [
    "/'/",
    '/"/g',
    '/`/',
    '/[/]/',
    "/[\\]/']/",
    '/\\//',
    '/\\\\/',
    '/=/',
    '/ "/',
    '/[/*]/',
    '/{/',
    '/\\(/',
    '/<a>/',
    '/[[a]]/v',
  ],
  number: ['1', '1.', '.5', '1e3', '0x1f', '1n', '1_0', '1..a', '1.e+2'],
  template: ['`\'"//`', '`\\`\\${$`', '`${§expression}`', "`/*\n${ §expression }'${§load}}`", '`$${`${§simple}`}`'],
  load: [
    ['require ( ¶ )', 'import ( ¶ )', 'import ( ¶ , { with: {} } )', 'require ( ¶ , )', 'vi . mock ( ¶ )'],
    ['jest.requireActual ( ¶ )', 'import ( ¶ ) . then ( §arrow )', 'require ( ¶ ) . §word', 'vi.mock ( ¶ , §arrow )'],
  ],
  oddLoad: [
    ['require ?. ( ¶ )', '( require ) ( ¶ )', 'require ( ( ¶ ) )', 'new require ( ¶ )', String.raw`requir\u0065(¶)`],
    ['import.defer ( ¶ )', 'import.source ( ¶ )', 'vi ?. mock ( ¶ )', 'import ( ( ¶ ) )', 'vi.mock ?. ( ¶ )'],
  ],
  arrow: ['§name·=> §simple', '( §name = §expression )·=> { §statements }', 'async ( )·=> §simple'],
  simple: [
    ['§name', '§name', '§number', '§string', '§regexp', '§template', '§load', '§load', 'this', '( §expression )'],
    ['§name . §word', '§name ?. §word', '§name . §word ( §expression )', '[ §expression , ...§simple ]'],
    ['§name [ §expression ]', '§name §template', 'new §name ( §expression )', 'import . meta . a', '§rare'],
  ],
  rare: ['§oddName', '§oddLoad', '§name', '§name', '§name', '§name'],
  operator: [
    '/',
    '/',
    '/',
    '<',
    '>',
    '<<',
    '>>',
    '<=',
    '+',
    '-',
    '*',
    '**',
    '%',
    '&&',
    '==',
    ' in ',
    ' instanceof ',
    ',',
  ],
  expression: [
    ['§simple', '§simple', '§simple §operator §simple', '§simple / §simple / §simple', '§name /= §expression'],
    ['§name·++ §operator §simple', '§name·-- > §simple', '§simple ? §simple : §expression', '§arrow', '! §simple'],
    ['typeof §simple', 'void §simple', '- §simple', '++ §regexp . a', '§name = §object', '§name = §object / §simple'],
    [
      '§name = function ( ) { §statements } / §simple',
      '§name = class { §members } / §simple',
      '§name < §simple > §simple',
    ],
  ],
  object: ['{ }', '{ §word : §simple , ...§simple }', '{ §word ( ) { §statements } }', '{ [ §simple ] : §simple }'],
  member: [
    '§word ( ) { §statements }',
    '§word = §simple ;',
    'static { §statements }',
    '#§word = §name . #§word / §simple ;',
  ],
  members: ['', '§member', '§member §member'],
  import: [
    [
      'import ¶',
      'import §name from ¶',
      'import * as §name from ¶',
      'import { } from ¶',
      'import §name , * as b from ¶',
    ],
    [
      'import { §name , §word as b , } from ¶',
      'import §name , { "\'" as b } from ¶',
      "import a from ¶·with { type: 'json' }",
    ],
    ['export * from ¶', 'export * as §word from ¶', 'export * as "a" from ¶', 'export { §word as §word } from ¶'],
    ['export { } from ¶', 'export { a }', 'export default §expression', 'export const §name = §expression'],
    ['export §name from ¶', 'import defer * as a from ¶', 'import source a from ¶', 'export default from ¶'],
  ],
  end: [';', ';', ';', '\n', '\n', ';\n', "·// §trap'\n", '/*\n*/'],
  statement: [
    ['§expression·§end', '§expression·§end', 'const §name = §expression·§end', 'let §name·§end', '{ §statements }'],
    ['if ( §expression ) §statement', 'if ( §name ) §statement else §statement', 'while ( §simple ) §statement'],
    [
      'for ( const a of §simple ) §statement',
      'for ( §name in §simple ) §statement',
      'for await ( a of §simple ) §statement',
    ],
    [
      'do §statement while ( §name ) §statement',
      'function §name ( ) { §statements return·§expression }',
      'a : §statement',
    ],
    ['function * a ( ) { yield·§simple }', 'async function a ( ) { await §simple }', 'class a { §members }'],
    ['switch ( §name ) { case §simple : §statement default : §statement }', 'try { } catch { §statements }'],
    [
      'throw·§expression·§end',
      'a : for ( ; ; ) { break·a·§end §statement }',
      'debugger·§end',
      '§regexp . a ( §load )·§end',
    ],
    ['class a extends §simple { }', '@§name class a { }', 'with ( §name ) §statement', 'for ( ; ; ) continue·§end'],
  ],
  statements: ['', '§statement', '§statement §statement'],
  top: ['§statement', '§statement', '§import·§end', '§import·§end'],
};

const JSX = {
  simple: ['§element', '§element'],
  tag: ['a', 'A.b', 'a-b', 'a:b', 'T'],
  text: ["don't", '"', '`', '//', '/*', ' import a ', '\n', '(', ')', '&lt;', "require('./no')", '\\', 'é', '(a) = '],
  child: ['§text', '§text§child', '{ §expression }', "{/* ' */}", '§element', '{ ...§name }', ''],
  attribute: [
    '',
    'a',
    "a='\"\\'",
    'a="\'\n>"',
    'a = { §expression }',
    '{ ...§simple }',
    'a=<b/>',
    'extends',
    'import="a"',
  ],
  element: ['< §tag §attribute / >', '<a §attribute §attribute >§child§child</ a >', '<>§child</>', '<T>§child</T>'],
};

const TYPES = {
  type: [
    ['§name', 'void', '§string', 'A·< §type >', 'A·< B·< §type >>', '§name·[ ]', '[ §type , §type ]', '§type | §type'],
    [
      '( a : §type ) => §type',
      '< T >( a : T ) => §type',
      'new < T >( ) => §type',
      '{ §word ? : §type ; < T >( ) : T }',
    ],
    ['typeof import ( ¶ )', 'import ( ¶ ) . A', 'import ( ¶ ) . a·< §type >', "`'${ §type }`", 'keyof §name'],
    ['A·extends B ? §type : §type', '{ [ K in §name ] : §type }', 'A·<< T >( ) => §type >'],
  ],
  simple: [
    '§name·!',
    '§name·< §type > ( §expression )',
    '§name·< §type > §template',
    '( §simple·as §type )',
    '§typedLoad',
  ],
  typedLoad: ['require·< A > ( ¶ )', 'vi.importActual·< §type > ( ¶ )', 'jest.mock·< §type > ( ¶ )', '§load', '§load'],
  expression: [
    '§name·! / §simple',
    '§simple·as §type / §simple',
    '§simple·satisfies §type',
    '§name·as const / §simple',
  ],
  arrow: [
    '< T , >( a : §type )·=> §simple',
    '< T extends §type >( ) : §type·=> §simple',
    '< const T , >( )·=> §simple',
  ],
  member: ['§word ? : §type ;', 'private §word·< T >( ) : §type { }', '§word·! : §type ;'],
  statement: [
    ['type·A = §type·§end', 'let a : §type·§end', 'let a : §type = §expression·§end', 'interface·A { §word : §type }'],
    [
      'enum A { a = §simple }',
      'function a·< T = §type >( b : §type ) : §type { §statements }',
      'namespace·a { §statements }',
    ],
    ['declare·function a ( ) : §type·§end', 'class A·< T > extends B·< §type > { §members }'],
  ],
  import: [
    [
      'import type §name from ¶',
      'import type { §name } from ¶',
      'import type * as a from ¶',
      'import { type §name } from ¶',
    ],
    [
      'import { type as as } from ¶',
      'import { type a , §name } from ¶',
      'import { type as as as } from ¶',
      'import a = b . c',
    ],
    [
      'import §name = require ( ¶ )',
      'import type §name = require ( ¶ )',
      'export import a = require ( ¶ )',
      'export = §simple',
    ],
    [
      'export type { a } from ¶',
      'export type * from ¶',
      'export type * as a from ¶',
      'export { type a , type b as c } from ¶',
    ],
    ['declare·module·¶ { §import }', 'export type·A = §type', 'export as namespace a'],
  ],
};

const CASTS = {
  simple: ['( < §type > §simple )'],
  expression: ['< §type > §simple'],
  arrow: ['< T >( a : T )·=> §simple'],
};
/** Comments that only a script has, and not a module. */
const HTML_COMMENTS = { end: ["<!-- §trap'`\n", "\n--> §trap'`\n"], top: [] };

function grammarOf(...parts) {
  const rules = {};
  for (const [name, forms] of parts.flatMap(Object.entries)) rules[name] = [...(rules[name] ?? []), ...forms.flat()];
  return rules;
}

const GRAMMARS = [
  ['a.js', grammarOf(SCRIPT, JSX)],
  ['a.cjs', { ...grammarOf(SCRIPT, HTML_COMMENTS), top: ['§statement'] }],
  ['a.ts', grammarOf(SCRIPT, TYPES, CASTS)],
  ['a.tsx', grammarOf(SCRIPT, TYPES, JSX)],
];
const NARROW_GAPS = [...Array(20).fill(' '), ...Array(20).fill(''), '\t', "/*'*/", '/***/'];
const GAPS = [...NARROW_GAPS, '\n', '\n', '\r\n', '// "`\n', '/* \n */'];
const ODD_GAPS = ['\r', '\u2028', '\u00a0', '\uFEFF', '\f', '\v', '\u2003', '// a\r', '// a\u2029'];
const STARTS = ['', '', '', '', '\uFEFF', "#!/usr/bin/env node '\n"];
const DEEPEST = 7;

/** A file's name and text. Equal seeds give equal programs. */
export function program(seed) {
  const { below, pick } = chooser(seed);
  const [name, rules] = pick(GRAMMARS);
  const isOdd = below(8) === 0;
  let specifiers = 0;
  const specifier = () => {
    const [quote, path] = [pick(["'", '"']), isOdd ? pick(['./é', '.\\/', '\\x2e/', './\\u0061', './a b']) : './m'];
    return `${quote}${path}${specifiers++}${quote}`;
  };
  const expand = (rule, depth) => {
    const leaves = depth > DEEPEST ? rules[rule].filter((form) => !/§(?!name|word|trap|string|regexp)/.test(form)) : [];
    const fallback = depth > 2 * DEEPEST ? rules[rule].slice(0, 1) : rules[rule];
    const form = pick(leaves.length > 0 ? leaves : fallback);
    if (/^(regexp|text)$/.test(rule)) return form;
    return form.replace(/§(\w+)|¶/g, (_, inner) => (inner ? expand(inner, depth + 1) : specifier()));
  };
  const marked = Array.from({ length: 1 + below(3) }, () => expand('top', 0)).join('');
  const text = `${marked}\n;require(${specifier()})`.replace(/[ ·]+/g, (gap, at, all) => {
    const chosen = isOdd && below(10) === 0 ? pick(ODD_GAPS) : pick(gap.includes('·') ? NARROW_GAPS : GAPS);
    const [before, after] = [all[at - 1] ?? '', all[at + gap.length] ?? ''];
    const wouldJoin = /^[\w$\\\u0080-\uffff}]{2}$|^\/|\+\+|--/.test(before + (chosen[0] ?? after));
    return wouldJoin ? ` ${chosen}` : chosen;
  });
  return { name, text: pick(STARTS) + text };
}

const SPLINTERS = [
  '/',
  "'",
  '"',
  '`',
  '${',
  '}',
  '{',
  '(',
  ')',
  '<',
  '>',
  '\n',
  '//',
  '/*',
  '*/',
  '\\',
  '!',
  '++',
  ';',
];
const INSERTS = [...SPLINTERS, "\nrequire('./put');\n", " /'/ ", ' / 2 ', "<a>'</a>", "import('./put')", '<T>'];

/** `text` after a few small edits. Few of the results parse, and those are odd in ways that nobody thought of. */
export function mutated(text, seed) {
  const { below, pick } = chooser(seed);
  let result = text;
  for (let edits = 1 + below(2); edits > 0; edits--) {
    const start = below(result.length + 1);
    const at = start + Math.max(result.slice(start, start + 40).search(/\W/), 0);
    const copied = result.substr(below(result.length + 1), below(30));
    result =
      result.slice(0, at) + pick(['', pick(INSERTS), pick(INSERTS), copied]) + result.slice(at + pick([0, 0, 1, 3]));
  }
  return result;
}

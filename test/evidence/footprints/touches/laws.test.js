// Random programs are really run before and after a random edit. A test whose result differs must be touched.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaign, CAMPAIGN_TIMEOUT } from '../../../support/fuzz.js';
import { footprintOf, markAt, touchesIn } from '../../../support/touches.js';

const NAMES = ['p', 'q', 'r', 's', 't', 'u'];
/** Becomes a call that reports where it stands. */
const IN = 'in$()';

/** Each declares `x`, from an expression and a number, and says how it is used. */
const FORMS = [
  [(x, e, n) => `const ${x} = ${n} + ${e};`, (x) => x],
  [(x, e, n) => `var ${x} = [${n}, ${e}];`, (x) => `${x}.join()`],
  [(x, e, n) => `const ${x} = { a: ${n}, b: ${e} };`, (x) => `${x}.a`, (x) => `${x}.b`, (x) => `JSON.stringify(${x})`],
  [
    (x, e, n) => `function ${x}(${n % 2 ? 'v' : ''}) { ${IN}; return ${n} + ${e}; }`,
    (x) => `${x}()`,
    (x) => `${x}.length`,
  ],
  [(x, e, n) => `const ${x} = () => (${IN}, () => (${IN}, ${n} + ${e}));`, (x) => `${x}()()`, (x) => `typeof ${x}()`],
  [(x, e, n) => `const ${x} = { a: ${n}, m() { ${IN}; return this.a + ${e}; } };`, (x) => `${x}.m()`, (x) => `${x}.a`],
  [
    (x, e, n) => `var ${x} = {};\n${x}.k${n % 2} = ${n};\n${x}.m = function () { ${IN}; return ${e}; };`,
    (x) => `${x}.k1`,
    (x) => `${x}.m()`,
    (x) => `Object.keys(${x}).join()`,
  ],
  [
    (x, e, n) => `class ${x} { a = ${n}; m${n % 2}() { ${IN}; return ${e}; } }`,
    (x) => `new ${x}().a`,
    (x) => `new ${x}().m1?.()`,
    (x) => `typeof new ${x}().m0`,
  ],
  [
    (x, e, n) => `function ${x}() { ${IN}; }\n${x}.prototype.m${n % 2} = function () { ${IN}; return ${e}; };`,
    (x) => `new ${x}().m1?.()`,
    (x) => `('m0' in new ${x}())`,
  ],
  [
    (x, e, n) =>
      `let ${x}Kept;\nfunction ${x}Make() { ${IN}; return ${n} + ${e}; }\nconst ${x} = () => (${IN}, ${x}Kept ??= ${x}Make());`,
    (x) => `${x}()`,
  ],
  [(x, e, n) => `const ${x} = memoize(() => (${IN}, ${n} + ${e}));`, (x) => `${x}()`],
  [
    (x, e, n) =>
      `const ${x} = { get() { ${IN}; if (!this.v) this.v = this.make(); return this.v; }, make() { ${IN}; return ${n} + ${e}; } };`,
    (x) => `${x}.get()`,
  ],
];

const item = fc.record({ form: fc.nat(FORMS.length - 1), n: fc.nat(3), of: fc.nat(6), how: fc.nat(5), via: fc.nat(2) });
const program = fc.record({
  items: fc.tuple(...NAMES.map(() => item)),
  tests: fc.array(fc.record({ of: fc.nat(5), how: fc.nat(5), via: fc.nat(2) }), { minLength: 4, maxLength: 4 }),
  isShared: fc.boolean(),
});
const edit = fc.record({
  at: fc.nat(5),
  field: fc.constantFrom('n', 'n', 'of', 'form', 'isGone', 'isLast'),
  to: fc.nat(11),
});

/** The first three names are in one file, and the others in a second that requires it. */
function filesOf({ items, tests }, original = items) {
  const use = ({ of, how }, name) => {
    const [, ...ways] = FORMS[original[of].form];
    return ways[how % ways.length](name);
  };
  const statement = (each, index) => {
    const isOwn = each.of >= 3 === index >= 3;
    const name = NAMES[each.of];
    const reached = isOwn || each.via === 0 ? name : each.via === 1 ? `low.${name}` : `(require('./low').${name})`;
    return FORMS[each.form][0](NAMES[index], each.of < index ? use(each, reached) : "''", each.n);
  };
  const part = (from) => {
    const own = [from, from + 1, from + 2].filter((index) => !items[index].isGone);
    const ordered = own.sort((a, b) => (items[a].isLast ? 1 : 0) - (items[b].isLast ? 1 : 0));
    return {
      text: ordered.map((index) => statement(items[index], index)).join('\n'),
      names: ordered.map((index) => NAMES[index]),
    };
  };
  const [low, high] = [part(0), part(3)];
  const testOf = (each) => {
    const name = NAMES[each.of];
    const [head, reached] = [
      [`const { ${name}: x } = require('./high');`, 'x'],
      ["const lib = require('./high');", `lib.${name}`],
      ["const lib = require('./high');", `lib['${name}'.trim()]`],
    ][each.via];
    return `${head}\ntest(() => (${IN}, ${use(each, reached)}));`;
  };
  const exported = [
    ...high.names.map((name) => `exports.${name} = ${name};`),
    'exports.p = p;',
    'exports.q = low.q;',
    'exports.r = r;',
  ];
  return {
    'low.js': `${low.text}\nmodule.exports = { ${low.names.join(', ')} };`,
    'high.js': `const low = require('./low');\nconst { p, q, r } = low;\n${high.text}\n${exported.join('\n')}`,
    ...Object.fromEntries(tests.map((each, index) => [`${index}.test.js`, testOf(each)])),
  };
}

function memoize(compute) {
  let value;
  return () => (value ??= compute());
}

/** By test, its result and its footprint. What a module ran at load belongs to all who require it. */
function run(files, isShared) {
  let modules = new Map();
  let entered = [];
  let body;
  const load = (path) => {
    if (!modules.has(path)) {
      const [outer, module] = [entered, { exports: {}, entered: [[path]] }];
      const code = files[path].replaceAll(IN, (_, offset) => `in$(${offset})`);
      const given = {
        module,
        exports: module.exports,
        memoize,
        require: (name) => load(`${name.slice(2)}.js`),
        test: (callback) => (body = callback),
        in$: (offset) => void entered.push([path, markAt(files[path], offset)]),
      };
      entered = module.entered;
      // oxlint-disable-next-line typescript/no-implied-eval
      new Function(...Object.keys(given), code)(...Object.values(given));
      modules.set(path, module);
      entered = outer;
    }
    entered.push(...modules.get(path).entered);
    return modules.get(path).exports;
  };
  const runTest = (path) => {
    entered = [];
    if (!isShared) modules = new Map();
    try {
      load(path);
      const result = String(body());
      const loaded = new Map(entered.map(([file]) => [file, []]));
      for (const [file, mark] of entered) if (mark) loaded.get(file).push(mark);
      // The tracer sees a function that is turned into text.
      return result.includes('in$') ? {} : { result, footprint: footprintOf(loaded, { sharesModules: isShared }) };
    } catch {
      return {};
    }
  };
  return new Map(Object.keys(files).flatMap((path) => (path.includes('.test.') ? [[path, runTest(path)]] : [])));
}

test(
  'no test is skipped whose result an edit changes',
  async () => {
    const counts = { changed: 0, skipped: 0 };
    const holds = async ({ items, tests, isShared }, { at, field, to }) => {
      const value = { n: to, of: to % 7, form: to }[field] ?? true;
      const before = filesOf({ items, tests });
      const after = filesOf({ items: items.with(at, { ...items[at], [field]: value }), tests }, items);
      const change = Object.fromEntries(Object.entries(after).filter(([path, text]) => text !== before[path]));
      const [first, second] = [run(before, isShared), run(after, isShared)];
      if (Object.keys(change).length === 0 || [...first.values()].some(({ footprint }) => !footprint)) return;
      const footprints = new Map([...first].map(([path, { footprint }]) => [path, footprint]));
      const touches = await touchesIn(before, change, () => footprints);
      const differing = [...first.keys()].filter((path) => first.get(path).result !== second.get(path).result);
      expect(
        differing.filter((path) => !touches.has(path)),
        JSON.stringify({ before, change }, undefined, 1),
      ).toEqual([]);
      counts.changed += differing.length;
      counts.skipped += first.size - touches.size;
    };
    await fc.assert(fc.asyncProperty(fc.noBias(program), fc.noBias(edit), holds), campaign(120));
    expect(Math.min(counts.changed, counts.skipped)).toBeGreaterThan(30);
  },
  CAMPAIGN_TIMEOUT,
);

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeSource } from '../../../../src/evidence/languages/python/syntax/decode.js';
import { parseModule } from '../../../../src/evidence/languages/python/syntax/parse.js';
import { A, selects } from './cases.js';

test.each([
  ['x = f"{y["import no"]!r:{w}} }}"; import a', ['a']],
  ["x = r'\\''; import a", ['a']],
  ['x = """\\"""\nimport no\n"""\nimport a', ['a']],
  ['if f(lambda: 1): import a, b.c as d', ['a', 'b.c']],
  ['match x:\n\tcase [1]: from ...a import b', ['...a']],
  ['def f():\n  yield from x\n  raise E from y\nfrom.import a', ['.']],
])('the imports of %j', (source, expected) => {
  const { imports, broken } = parseModule('a.py', source);
  expect([imports.map(({ module }) => module), broken]).toEqual([expected, undefined]);
});

test('an encoding that is not known leaves the file unread', () => {
  const declaring = (name, text = '') =>
    decodeSource(Buffer.from(`#!python\n# -*- coding: ${name} -*-\n${text}`, 'latin1'));
  for (const name of ['rot13', 'cp437', 'iso-2022-kr', 'constructor'])
    expect(declaring(name)).toEqual({ error: 'declares an encoding that is not known' });
  for (const name of ['latin-1', 'Latin_1', 'latin-1-unix', 'iso8859_15', 'cp1252'])
    expect(declaring(name, '\xe9').value).toMatch(/é$/);
  for (const name of ['utf8', 'utf_8', 'utf-8-sig']) expect(declaring(name, '\xc3\xa9').value).toMatch(/é$/);
});

test('an import is found, whatever follows it', () => {
  const pieces =
    "f\" \" ''' { } ( ) [ ] : , = := . * \\ # \n \t lambda for in if else def class with as import from yield x 1 + @".split(
      ' ',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), fc.constantFrom('', ' '), (rest, gap) => {
      expect(parseModule('a.py', `import a\n${rest.join(gap)}`).imports[0].module).toBe('a');
    }),
    { seed: 1, numRuns: 3000 },
  );
});

const chain = (line) => Array.from({ length: 2000 }, (_, at) => line(at)).join('\n');
for (const [name, source] of Object.entries({
  brackets: '('.repeat(50_000),
  attributes: `x${'.y()'.repeat(50_000)}`,
  names: `${chain((at) => `x${at + 1} = x${at} + x${at}`)}\nopen(x2000)`,
  lists: `x0 = [a]\n${chain((at) => `x${at + 1} = [x${at}, *x${at}] + x${at}`)}\nopen(x2000)`,
}))
  selects(`endless ${name} are a boundary, and no crash`, { [A]: source }, 'README.md', [A]);

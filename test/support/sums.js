// A project of two functions with a test for each, which node:test really runs.
export const [ADD, SUB] = ['test/add.test.js', 'test/sub.test.js'];

export const LIB = 'export function add(a, b) {\n  return a + b;\n}\nexport function sub(a, b) {\n  return a - b;\n}\n';

export const spec = (name, value) =>
  `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { ${name} } from '../src/lib.js';\n` +
  `test('works', () => assert.equal(${name}(3, 1), ${value}));\n`;

export const SUMS = {
  'package.json': { name: 'demo', type: 'module', scripts: { test: 'node --test' } },
  'src/lib.js': LIB,
  [ADD]: spec('add', 4),
  [SUB]: spec('sub', 2),
};

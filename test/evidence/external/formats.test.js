import { describe, expect, test } from 'vitest';
import { READERS } from '../../../src/evidence/external/formats/index.js';
import { FILE, planWith, project, sample } from './support.js';

const [CORE, UI, WEB] = ['core', 'ui', 'web'].map((name) => `packages/${name}/${name}.test.js`);
const [A, PRICE, TAX] = ['test/a.test.js', 'tests/test_price.py', 'tests/test_tax.py'];
const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');

test.each([
  ['nx-affected', 'nx-affected.json', 'Nx', [CORE, UI, WEB]],
  ['nx-affected', 'nx-affected.txt', 'Nx', [CORE, UI, WEB]],
  ['nx-affected', 'nx-tasks.json', 'Nx', [CORE, UI, WEB]],
  ['turbo-affected', 'turbo-ls.json', 'Turborepo', [CORE, UI, WEB]],
  ['turbo-affected', 'turbo-dry-affected.json', 'Turborepo', [CORE, UI, WEB]],
  ['turbo-affected', 'turbo-query-affected.json', 'Turborepo', [CORE, UI, WEB]],
  ['turbo-affected', 'turbo-query-packages.json', 'Turborepo', [CORE, UI, WEB]],
  ['jest', 'jest.txt', 'Jest', [CORE]],
  ['jest', 'jest.json', 'Jest', [CORE]],
  ['vitest', 'vitest.txt', 'Vitest', [A]],
  ['vitest', 'vitest.json', 'Vitest', [A]],
  ['vitest', 'vitest-files.txt', 'Vitest', [A]],
  ['vitest', 'vitest-projects.txt', 'Vitest', [A]],
  ['testmon', 'testmon.txt', 'testmon', [PRICE]],
  ['testmon', 'testmon-qq.txt', 'testmon', [PRICE]],
  ['testmon', 'testmon-error.txt', 'testmon', [PRICE, TAX]],
  ['testmon', 'testmon-none.txt', 'testmon', []],
  ['bazel', 'bazel-label.txt', 'Bazel', ['app/cart.test.js']],
  ['bazel', 'bazel-label_kind.txt', 'Bazel', ['app/cart.test.js']],
])('%s adds the checks that %s lists, however it was saved', async (format, name, tool, expected) => {
  const repo = project({ format });
  const text = sample(name).replace(/"sha": "\w+"/, `"sha": "${repo.git('rev-parse', 'HEAD')}"`);
  for (const content of [text, utf16(text), `\n> mono@1.0.0 affected\n> tool\n\n${text}`]) {
    const { outcome, reasons } = await planWith(repo, content);
    expect(outcome).toEqual(expected);
    for (const reason of reasons)
      expect(reason).toMatch(new RegExp(`^src/idle.js → this change → ${tool} lists .+ in ${FILE}$`));
  }
});

test.each([
  ['nx-graph', 'nx-graph.json', 'storefront (according to Nx'],
  ['turbo-graph', 'turbo-dry.json', '@shop/web (according to Turborepo'],
  ['turbo-graph', 'turbo-query-graph.json', '@shop/web (according to Turborepo'],
])('%s makes projects depend on each other, from %s', async (format, name, label) => {
  const repo = project({ format });
  const text = sample(name).replace(/"sha": "\w+"/, `"sha": "${repo.git('rev-parse', 'HEAD')}"`);
  const { outcome, reasons } = await planWith(repo, text, 'packages/core/index.js');
  expect(outcome).toEqual([UI, WEB]);
  expect(reasons[1]).toBe(`packages/core/index.js → ${label} in ${FILE})`);
  expect((await planWith(repo, text, 'packages/ui/index.js')).outcome).toEqual([WEB]);
  for (const bystander of ['packages/docs/index.js', 'src/idle.js', 'packages/core/README.md'])
    expect((await planWith(repo, text, bystander)).outcome).toEqual([]);
});

test.each([
  ['lcov', 'c8.info', 'LCOV', 'src/a.js', [A]],
  ['lcov', 'c8.info', 'LCOV', 'src/b.js', ['test/b.test.js']],
  ['coverage.py', 'coverage-pytest.json', 'coverage.py', 'shop/price.py', [PRICE, 'style']],
  ['coverage.py', 'coverage-functions.json', 'coverage.py', 'shop/tax.py', [TAX, 'style']],
])('%s makes a test depend on what it ran, from %s', async (format, name, tool, change, expected) => {
  const repo = project({ format });
  for (const edit of [change, { [change]: null }]) {
    const { outcome, reasons } = await planWith(repo, sample(name), edit);
    expect(outcome).toEqual(expected);
    expect(reasons[0]).toContain(`(according to ${tool} in ${FILE})`);
  }
  expect((await planWith(repo, sample(name))).outcome).toEqual([]);
});

describe('names', () => {
  const record = (name, file, hits = 1) => `TN:${name}\nSF:${file}\nDA:1,${hits}\nend_of_record\n`;
  test.each([
    ['from Windows', { format: 'jest' }, 'D:\\a\\shop\\test\\a.test.js\r\n', [A]],
    ['as a URL', { format: 'jest' }, 'file:///my%20shop/test/a.test.js', [A]],
    ['with colours and a dot', { format: 'vitest' }, '\u001b[2m./test/a.test.js\u001b[22m:3:1 > works', [A]],
    ['from the folder that the tool ran in', { format: 'vitest', cwd: './packages/ui/' }, 'ui.test.js', [UI]],
    ['from a folder that the entry does not give', { format: 'vitest' }, 'ui/ui.test.js', [UI]],
    ['none', { format: 'jest' }, '', []],
    [
      'of the root project',
      { format: 'nx-affected', suites: ['unit'] },
      ['mono'],
      ['app/cart.test.js', 'app/inner/x.test.js', A, 'test/b.test.js'],
    ],
    ['of cquery', { format: 'bazel' }, '@@//app/inner:x (9f3c2e1)\n@other//app:y (null)\n', ['app/inner/x.test.js']],
    ['that lcov made a word of', { format: 'lcov' }, record('test_a_test_js', '/ci/src/idle.js'), [A]],
    [
      'of a file that was loaded and not run',
      { format: 'lcov' },
      record(A, 'src/idle.js', 0) + record(A, 'src/a.js'),
      [],
    ],
    [
      'in an installed package',
      { format: 'lcov' },
      record(A, '/ci/node_modules/x/src/idle.js') + record(A, 'src/a.js'),
      [],
    ],
    [
      'after a static context',
      { format: 'coverage.py' },
      { files: { 'src/idle.js': { contexts: { 1: ['linux|tests.test_tax.test_it'] } } } },
      [TAX],
    ],
  ])('%s', async (_, entry, content, expected) => {
    expect((await planWith(project(entry), content)).outcome).toEqual(expected);
  });
});

test.each([
  ['nx-affected', sample('nx-graph.json'), 'is not what `nx show projects --affected --json` writes'],
  ['nx-graph', sample('nx-affected.json'), 'is not what `nx graph --file` writes'],
  ['nx-graph', sample('nx-graph.json').slice(0, 500), 'is not valid JSON'],
  ['nx-affected', '', '--affected --json'],
  ['turbo-affected', '', 'is not what `turbo ls'],
  ['turbo-graph', sample('turbo-ls.json'), 'is not what `turbo run'],
  ['jest', '[{}]', 'is not what `jest --listTests` writes'],
  ['testmon', sample('testmon-tree.txt'), '--collect-only -q'],
  ['testmon', '', '--collect-only -q'],
  ['bazel', 'ERROR: no such package', 'is not what `bazel query` writes'],
  ['lcov', 'TN:\nSF:a.js\nDA:1,1\nend_of_record\n', 'names no test'],
  ['lcov', sample('c8.info').slice(0, -20), 'cut short'],
  ['lcov', '', 'holds no LCOV record'],
  ['coverage.py', sample('coverage-plain.json'), '--show-contexts'],
  ['coverage.py', 'SQLite format 3\0', '--show-contexts'],
])('%s refuses what it cannot use (%#)', (format, text, message) => {
  expect(() => READERS[format](text)).toThrow(message);
});

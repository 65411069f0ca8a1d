import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './cli.js';
import { Repo } from './repo.js';

/** A dependency that no import shows: this test reads the cart by names that it puts together. */
const HIDDEN_DEPENDENCY = `import assert from 'node:assert/strict';
import { test } from 'node:test';

const disk = process[['getBuiltin', 'Module'].join('')]('fs');
test('reads the cart', () => assert.match(disk.readFileSync(['src', 'cart.js'].join('/'), 'utf8'), /export const total/));
`;

export const CHANGES = {
  harmless: {
    'src/search.js': 'export const search = (names, word) => names.filter((name) => name.indexOf(word) >= 0);\n',
  },
  breaking: { 'src/search.js': 'export const search = () => [];\n' },
  hidden: {
    'src/cart.js':
      "import { format } from './money.js';\n\nexport function total(items) {\n  return format(items[0].cents + items[1].cents);\n}\n",
  },
};

/** The sample project as a repository, with `files` added. */
export function shop(files = {}) {
  const repo = Repo.with();
  cpSync(join(PROJECT, 'fixtures/shop'), repo.root, { recursive: true });
  repo.commit({ 'test/hidden.test.js': HIDDEN_DEPENDENCY, ...files });
  return repo;
}

/** Commits `change` to the branch `feature`, and leaves the pull request's merge checked out. */
export function openPullRequest(repo, change) {
  repo.git('checkout', '-q', '-B', 'feature', 'main');
  const head = repo.commit(change);
  return { head, sha: repo.mergeForPullRequest('feature') };
}

const testOf = (name, result) => `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ${name} } from '../src/sums.js';

test('${name}', () => assert.equal(${name}(2, 3), ${result}));
`;

export const sums = ({ add = 'a + b', times = 'a * b' } = {}) => ({
  'src/sums.js': `export function add(a, b) {\n  return ${add};\n}\n\nexport function times(a, b) {\n  return ${times};\n}\n`,
});

/** In place of the shop's tests, two that import one file and each run one of its functions. */
export const SUMS = {
  ...Object.fromEntries(
    ['cart', 'money', 'search', 'shipping', 'hidden'].map((name) => [`test/${name}.test.js`, null]),
  ),
  ...sums(),
  'test/add.test.js': testOf('add', 5),
  'test/times.test.js': testOf('times', 6),
};

/** For each test of a stored plan, by its name: `runs`, or the reason that it is skipped. */
export function fatesIn({ selected, skipped }) {
  const nameOf = ({ id }) => id.replace(/^.*\/|\.test\.js$/g, '');
  return Object.fromEntries([
    ...selected.map((check) => [nameOf(check), 'runs']),
    ...skipped.map((check) => [nameOf(check), check.reasons[0].code]),
  ]);
}

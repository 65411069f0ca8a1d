import { describe } from 'vitest';
import { spec } from '../../support/projects.js';
import { A, CODE, PY, PYTHON, selects, uses } from './cases.js';

const NAMES = "import '../src/names';";
const OTHER = 'test/other.test.ts';
const prices = { 'src/prices.ts': CODE };
const importsPrices = (up, head = '') => `${head}\nimport '${up}src/prices';\n`;

describe('a test that imports no product code', () => {
  const app = { ...prices, 'site/home.ts': importsPrices('../') };
  selects(
    'depends on its package through any outside one',
    { ...uses(['harness']), ...app, [A]: spec("import 'harness';") },
    { 'site/home.ts': [A], 'src/prices.ts': [A] },
  );
  selects(
    'or through one that its setup file uses',
    {
      ...uses(['harness']),
      ...app,
      'vitest.config.ts': "export default { test: { setupFiles: ['./start.ts'] } };\n",
      'start.ts': "import 'harness';\n",
      [A]: spec(),
    },
    { 'src/prices.ts': [A] },
  );
  selects(
    'and not through helpers for assertions',
    { ...uses(['chai', 'lodash']), ...app, [A]: spec("import 'chai';\nimport 'lodash';") },
    { 'site/home.ts': [], 'src/prices.ts': [] },
  );
  selects(
    'leaves other packages alone',
    {
      ...uses(['harness'], { workspaces: ['one', 'two'] }),
      'one/package.json': { name: 'one' },
      'one/index.ts': CODE,
      'one/a.test.ts': spec("import 'harness';"),
      'two/package.json': { name: 'two' },
      'two/index.ts': CODE,
      'two/a.test.ts': spec("import './index';"),
    },
    { 'one/index.ts': ['one/a.test.ts'], 'two/index.ts': ['two/a.test.ts'] },
  );
  selects(
    'in Python',
    { 'flows/daily.py': 'import shop.prices\n', [PY]: 'from scheduler import Bag\n' },
    { 'flows/daily.py': [PY], 'shop/prices.py': [PY] },
    PYTHON,
  );
});

describe('a package that starts the application', () => {
  const page = { ...prices, 'pages/home.tsx': importsPrices('../') };
  for (const head of ["import next from 'next';", "import '@nuxt/test-utils/e2e';", "import 'egg-mock/bootstrap';"])
    selects(
      head,
      { ...uses(['next', '@nuxt/test-utils', 'egg-mock']), ...page, [A]: spec(`${head}\n${NAMES}`) },
      { 'pages/home.tsx': [A], 'src/prices.ts': [A] },
    );
  selects(
    "in another file's root hook under mocha",
    {
      'package.json': { scripts: { test: 'mocha' }, devDependencies: { mocha: '11', sails: '1' } },
      'api/models/User.js': "require('../../src/prices');",
      'src/prices.js': '',
      'test/a.js': "it('works', () => User.find());",
      'test/lifecycle.js': "before((done) => require('sails').lift({}, done));",
    },
    { 'src/prices.js': ['test/a.js', 'test/lifecycle.js'] },
    {},
  );
  selects(
    "Next's types and components start nothing",
    { ...uses(['next']), ...page, [A]: spec(`import { Metadata } from 'next';\nimport 'next/link';\n${NAMES}`) },
    { 'pages/home.tsx': [], 'src/prices.ts': [] },
  );
  selects(
    'in Python',
    { 'flows/daily.py': 'import shop.prices\n', [PY]: 'from airflow.models import DagBag\nimport shop.names\n' },
    { 'shop/prices.py': [PY] },
    PYTHON,
  );
});

describe('what is named after a package', () => {
  const user = (name, extra) => ({
    ...uses([name], extra),
    ...prices,
    'src/a.ts': `import '${name}';\n`,
    [A]: spec("import '../src/a';"),
  });
  const reached = { 'src/prices.ts': [A], 'src/other.ts': [OTHER] };
  selects('a folder', { ...user('config'), 'config/test.js': importsPrices('../') }, reached);
  selects('a script', { ...user('knex'), 'knexfile.js': importsPrices('./') }, reached);
  selects(
    'the paths in its settings',
    {
      ...user('sequelize'),
      '.sequelizerc': "module.exports = { history: path.resolve('src', 'steps') };\n",
      'src/steps/one.js': importsPrices('../../'),
    },
    reached,
  );
  selects(
    'built paths under its key in the manifest',
    { ...user('@kit/core', { kit: { actions: './dist/verbs' } }), 'src/verbs/go.ts': importsPrices('../../') },
    reached,
  );
  selects(
    'a module in its table of pyproject.toml',
    {
      'pyproject.toml': `${PYTHON['pyproject.toml']}[tool.kit]\nentry = "shop.prices"\n`,
      [PY]: 'import kit\nimport shop.names\n',
    },
    { 'shop/prices.py': [PY], 'other.py': ['tests/test_other.py'] },
    PYTHON,
  );
});

describe('code that nothing imports', () => {
  const user = (body = '') => ({
    ...uses(['kit', '@kit/testing'], { exports: './dist/extra/index.js' }),
    ...prices,
    'src/a.ts': `import kit from 'kit';\n${body}\n`,
    [A]: spec("import '../src/a';"),
  });
  selects(
    'reaches the users of outside packages, unless it is an entry point, a script or a story',
    {
      ...user(),
      'src/odd.ts': importsPrices('../'),
      'src/extra/index.ts': CODE,
      'scripts/release.ts': CODE,
      'src/a.stories.ts': CODE,
    },
    {
      'src/odd.ts': [A],
      'src/prices.ts': [],
      'src/extra/index.ts': [],
      'scripts/release.ts': [],
      'src/a.stories.ts': [],
    },
  );
  selects(
    'counts in a scanned folder even with a test of its own',
    { ...user(), 'src/commands/go.ts': CODE, 'test/go.test.ts': spec("import '../src/commands/go';") },
    { 'src/commands/go.ts': [A, 'test/go.test.ts'] },
  );
  for (const [folder, call] of [
    ['migrations', 'kit.migrate.latest();'],
    ['seeds', 'kit.seed.run();'],
    ['services', 'kit.loadServices();'],
  ])
    selects(
      `brings its imports to ${call}`,
      { ...user(call), [`db/${folder}/one.ts`]: importsPrices('../../') },
      { 'src/prices.ts': [A], 'src/other.ts': [OTHER] },
    );
  selects(
    'and to a test that is handed the connection',
    {
      ...user(),
      'migrations/one.ts': importsPrices('../'),
      [A]: spec("import { db } from '../src/a';", 'db.migrate.up()'),
    },
    { 'src/prices.ts': [A] },
  );
  selects(
    "and to a test that uses its framework's helper",
    {
      ...user(),
      'src/jobs/one.ts': importsPrices('../../', "import 'kit';"),
      [A]: spec(`import '@kit/testing';\n${NAMES}`),
    },
    { 'src/prices.ts': [A], 'src/other.ts': [OTHER] },
  );
  selects(
    'in Python',
    {
      'shop/worker.py': 'from celery import Celery\nCelery().autodiscover_tasks(lambda: apps())\n',
      'shop/tasks.py': 'import shop.prices\n',
      [PY]: 'import shop.worker\n',
    },
    { 'shop/tasks.py': [PY], 'shop/prices.py': [PY], 'other.py': ['tests/test_other.py'] },
    PYTHON,
  );
});

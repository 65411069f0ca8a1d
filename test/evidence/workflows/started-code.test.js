import { describe } from 'vitest';
import { manifest, spec } from '../../support/projects.js';
import { A, CODE, PY, PYTHON, selects } from '../conventions/cases.js';

const RUN = { uses: 'acme/alibi@v1', with: { command: 'run' } };
const step = (run) => ({ '.github/workflows/ci.yml': JSON.stringify({ jobs: { checks: { steps: [{ run }, RUN] } } }) });

describe('Python code that a step starts without its path', () => {
  const USES = 'import shop.prices\n';
  const ALL = [PY, 'tests/test_other.py'];
  for (const [run, files] of Object.entries({
    'gunicorn "shop.web:create()" &': { 'shop/web.py': USES },
    'celery -A shop.worker worker --detach': { 'shop/worker.py': USES },
    'python -c "from shop import fill; fill.main()"': { 'shop/fill.py': USES },
    'poetry run fill': {
      'shop/fill.py': USES,
      'pyproject.toml': `${PYTHON['pyproject.toml']}[project.scripts]\nfill = "shop.fill:main"\n`,
    },
    'flask fill': { 'shop/web.py': USES, '.flaskenv': 'FLASK_APP=shop/web.py\n' },
    'invoke fill': { 'tasks.py': USES },
    'alembic upgrade head': { 'alembic.ini': '[alembic]\nscript_location = db\n', 'db/versions/one.py': USES },
    'python manage.py fill': { 'manage.py': '', 'shop/management/commands/fill.py': USES },
  }))
    selects(run, { ...step(run), ...files, [PY]: '' }, { 'shop/prices.py': ALL, 'other.py': [ALL[1]] }, PYTHON);
});

describe('JavaScript that a step starts without its path', () => {
  const USES = "import '../src/names';\n";
  const ALL = [A, 'test/other.test.ts'];
  const scripts = { test: 'vitest run', fill: 'node ci/fill.js' };
  const start = { 'package.json': manifest({ scripts }), 'ci/fill.js': USES, [A]: spec('') };
  for (const [run, files] of Object.entries({
    'npx dotenv -e .env.ci -- npm run fill': {},
    'bash -c "npm run fill"': {},
    'for file in ci/*.js; do node "$file"; done': {},
    "find ci -name '*.js' | xargs -n1 node": {},
    [`node -e "require('./ci/fill')"`]: {},
    'npx prisma db seed': { 'package.json': manifest({ prisma: { seed: 'node ci/fill.js' } }) },
    'yarn knex migrate:latest': { 'migrations/one.js': USES },
  }))
    selects(run, { ...start, ...step(run), ...files }, { 'src/names.ts': ALL, 'src/other.ts': [ALL[1]] });

  const backfill = (run) => ({
    ...start,
    ...step(run),
    'package.json': manifest({ scripts: { test: 'vitest run', build: 'tsc' } }),
    'tsconfig.json': { compilerOptions: { rootDir: 'src', outDir: 'dist' } },
    'migrations/one.js': "if (process.env.LIVE) require('../dist/names.js');",
  });
  selects("a migration's use of built code", backfill('npm run build && npx knex migrate:up'), {
    'src/names.ts': ['build', ...ALL],
  });
  selects('unless nothing is built', backfill('npx knex migrate:up'), { 'src/names.ts': ['build'] });

  const orm = (run) => ({
    ...start,
    ...step(run),
    '.ormrc': "module.exports = { models: 'db/models' };",
    'db/models/row.js': CODE,
  });
  selects('a tool that builds tables from models', orm('npx orm push'), { 'db/models/row.js': ALL });
  selects('unless it only migrates', orm('npx orm db:migrate'), { 'db/models/row.js': [] });

  for (const run of [
    'npx eslint .',
    'npx vitest run --project ci',
    'for file in src/*.ts; do wc -l "$file"; done',
    'echo npm run fill',
  ])
    selects(
      `${run} starts none`,
      { ...start, ...step(run), 'eslint.config.js': "export default ['src/names.ts'];", 'src/names.ts': CODE },
      { 'src/names.ts': [] },
    );
});

import type { Descriptor } from '../descriptor.js';

/** Python, with pytest, unittest and Django's runner. */
export const python: Descriptor = {
  id: 'python',
  version: '4',
  rank: 2,
  extensions: ['.py', '.pyi'],
  programs: {
    interpreters: ['python[\\d.]*w?', 'pypy[\\d.]*', 'py'],
    packageTools: [
      '(alibi_)?(pytest|unittest)(\\.py)?',
      '(python[\\d.]*|py)(\\.exe)? -m build',
      ...'tox nox uv poetry pdm hatch mypy pyright ruff pylint flake8'.split(' '),
    ],
    otherTools: [
      'pip[\\dx.]*',
      'py\\.test',
      'mpi(run|exec)',
      ...'uvx pipenv conda coverage black sphinx-build mkdocs jupyter ipython torchrun'.split(' '),
      ...'django-admin flask uvicorn gunicorn celery alembic'.split(' '),
    ],
  },
  manifests: ['pyproject.toml', 'setup.cfg', 'setup.py'],
  testNames: ['test_*.py', '*_test.py'],
  testHelperNames: ['conftest.py'],
  comparedFiles: ['pyproject.toml', 'uv.lock', 'poetry.lock'],
  isUsedIn: ({ paths }) => paths.some((path) => path.endsWith('.py')),
  load: () => import(/* webpackChunkName: 'python' */ './index.js'),
  loadFaults: () => import(/* webpackChunkName: 'faults' */ './faults.js'),
  loadEdits: () => import(/* webpackChunkName: 'python' */ './edits.js'),
};

import { expect, test } from 'vitest';
import { planRepository } from '../../src/index.js';
import { Repo } from '../support/repo.js';

export const A = 'tests/test_a.py';
export const OTHER = 'tests/test_other.py';

export const pyproject = (project = '', pytest = '') =>
  `[project]\nname = "demo"\nversion = "1"\n${project}\n[tool.pytest.ini_options]\npythonpath = ["src"]\n${pytest}\n`;

const START = {
  'pyproject.toml': pyproject(),
  'README.md': '# Demo\n',
  'src/other.py': '',
  'src/pkg/__init__.py': '',
  [A]: '',
  [OTHER]: 'import other\n',
};

/** The tests that a change selects. A full plan is told apart, so that giving up cannot pass for understanding. */
export async function selection(repo, change) {
  const base = repo.git('rev-parse', 'HEAD');
  const head = repo.commit(typeof change === 'string' ? { [change]: '# edited\n' } : change);
  const { plan } = await planRepository({ cwd: repo.root, base, head });
  repo.git('reset', '-q', '--hard', base);
  return plan.widenings.length > 0
    ? plan.widenings.map(({ code }) => code)
    : plan.selected.map(({ path, id }) => path ?? id);
}

export const project = (files) => Repo.with({ ...START, ...files });

/** `change`, a path to edit or files to write, gives `expected`. */
export function selects(name, files, change, expected) {
  test(name, async () => {
    expect(await selection(project(files), change)).toEqual(expected);
  });
}

/** `change` reaches the one test, and a change to a bystander does not. */
export function reaches(name, files, change, reached = A) {
  test(name, async () => {
    const repo = project(files);
    expect(await selection(repo, change)).toEqual([reached]);
    expect(await selection(repo, 'src/other.py')).toEqual([OTHER]);
  });
}

export const reachesAll = (name, files, change) => selects(name, files, change, [A, OTHER]);
export const reachesNone = (name, files, change) => selects(name, files, change, []);

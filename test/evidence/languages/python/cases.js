import { expect, test } from 'vitest';
import { planned, repoWith } from '../../../support/changes.js';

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
  const { plan } = await planned(repo, typeof change === 'string' ? { [change]: 'EDITED = 1\n' } : change);
  return plan.widenings.length > 0
    ? plan.widenings.map(({ code }) => code)
    : plan.selected.map(({ path, id }) => path ?? id);
}

export const project = (files) => repoWith({ ...START, ...files });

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

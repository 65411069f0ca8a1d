import { expect, test } from 'vitest';
import { planned, repoWith } from '../../../support/changes.js';
import { manifest, spec } from '../../../support/projects.js';

export const A = 'test/a.test.ts';
const OTHER = 'test/other.test.ts';
const START = {
  'package.json': manifest(),
  'README.md': '# Demo\n',
  'src/other.ts': '',
  [OTHER]: spec("import '../src/other';"),
};

/** The tests that a change selects. A full plan is told apart, so that giving up cannot pass for understanding. */
async function selection(repo, change) {
  const { plan } = await planned(repo, change);
  if (plan.widenings.length > 0) return plan.widenings.map(({ code }) => code);
  return plan.selected.filter(({ type }) => ['unit', 'e2e'].includes(type)).map(({ path }) => path);
}

const edit = (change) =>
  typeof change === 'string' ? { [change]: /\.[cm]?[jt]sx?$/.test(change) ? 'edited();\n' : '/* edited */\n' } : change;

/** `change`, a path to edit or files to write, gives `expected`. */
export function selects(name, files, change, expected) {
  test(name, async () => {
    expect(await selection(repoWith({ ...START, ...files }), edit(change))).toEqual(expected);
  });
}

/** `change` reaches the one test, and a change to a bystander does not. */
export function reaches(name, files, change, reached = A) {
  test(name, async () => {
    const repo = repoWith({ ...START, ...files });
    expect(await selection(repo, edit(change))).toEqual([reached]);
    expect(await selection(repo, edit('src/other.ts'))).toEqual([OTHER]);
  });
}

export const reachesAll = (name, files, change) => selects(name, { [A]: spec(), ...files }, change, [A, OTHER]);
export const reachesNone = (name, files, change) => selects(name, files, change, []);
/** The test runs even for a change of prose. */
export const isOpen = (name, files) => selects(name, files, 'README.md', [A]);

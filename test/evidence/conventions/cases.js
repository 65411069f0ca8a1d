import { expect, test } from 'vitest';
import { planned, repoWith } from '../../support/changes.js';
import { manifest, spec } from '../../support/projects.js';

export const A = 'test/a.test.ts';
export const CODE = 'export const value = 1;\n';

export const uses = (names, extra) => ({
  'package.json': manifest({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])), ...extra }),
});

const START = {
  'package.json': manifest(),
  'src/other.ts': CODE,
  'src/names.ts': CODE,
  'test/other.test.ts': spec("import '../src/other';"),
};

/** An edit of each path selects the checks that are given for it, in a plan that is not full. */
export function selects(name, files, expected, start = START) {
  test(name, async () => {
    const repo = repoWith({ ...start, ...files });
    for (const [path, checks] of Object.entries(expected)) {
      const addition = { py: 'EDITED = 1', go: 'var Edited = 1', java: 'class Edited {}' }[path.split('.').at(-1)];
      const { plan } = await planned(repo, { [path]: `${files[path] ?? start[path]}\n${addition ?? 'edited();'}\n` });
      expect({ path, widenings: plan.widenings, checks: plan.selected.map((check) => check.path ?? check.id) }).toEqual(
        { path, widenings: [], checks },
      );
    }
  });
}

export const PY = 'tests/test_a.py';
export const PYTHON = {
  'pyproject.toml': '[project]\nname = "demo"\nversion = "1"\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
  'other.py': '',
  'shop/__init__.py': '',
  'shop/names.py': '',
  'shop/prices.py': '',
  'tests/test_other.py': 'import other\n',
};

export const manifest = (extra = {}) => ({
  name: 'demo',
  type: 'module',
  scripts: { test: 'vitest run' },
  devDependencies: { vitest: '^4.0.0' },
  ...extra,
});

export const spec = (head = '', body = '') =>
  `import { test } from 'vitest';\n${head}\ntest('works', async () => { ${body} });\n`;

/** Two modules, each with its test. */
export const twoTests = {
  'package.json': manifest(),
  'README.md': '# Demo\n',
  'src/a.ts': 'export const a = 1;\n',
  'src/b.ts': 'export const b = 1;\n',
  'test/a.test.ts': spec("import '../src/a';"),
  'test/b.test.ts': spec("import '../src/b';"),
};

export const ids = (checks) => checks.map(({ id }) => id);
export const changedPaths = (plan) => plan.change.paths.map(({ path }) => path);

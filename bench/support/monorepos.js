// npm workspaces of 100 files a package, in three shapes. The last two commits each edit one module.
import { posix } from 'node:path';
import { below, components, functions, range, repositoryOf, reseed, some } from './generation.js';

const [MODULES, TESTS] = [73, 25];

/** Of module `m`, in a package with these `needs`: the modules beside it and the packages that it imports. */
const scattered = (m, needs) => ({
  modules: some(2, m),
  packages: needs.length > 0 && below(6) === 0 ? [needs[below(needs.length)]] : [],
});

const plain = {
  extension: 'ts',
  body: functions,
  needs: (p) => some(2, p),
  imports: scattered,
  exported: () => some(8, MODULES),
};

export const SHAPES = {
  plain,
  jsx: { ...plain, extension: 'tsx', body: components },
  // One chain runs through every module of every package, and each of them also imports the first package.
  deep: {
    ...plain,
    needs: (p) => (p === 0 ? [] : [...new Set([0, p - 1])]),
    imports: (m, needs) =>
      m === 0 ? { modules: [], packages: needs } : { modules: [m - 1], packages: needs.slice(0, 1) },
    exported: () => [MODULES - 1],
  },
};

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** Returns the repository, and the test files that its last commit reaches. */
export function monorepo({ extension, body, needs: needsOf, imports, exported }, packages) {
  reseed();
  const files = new Map();
  const importers = new Map();
  const moduleAt = (p, m) => `packages/p${p}/src/m${m}.${extension}`;
  const entryOf = (p) => `packages/p${p}/src/index.ts`;
  function add(path, targets, text) {
    const specifierOf = (target) =>
      target.endsWith('/index.ts')
        ? `@shop/${target.split('/')[1]}`
        : posix
            .relative(posix.dirname(path), target)
            .replace(/^(?!\.)/, './')
            .replace(/\.tsx?$/, '');
    files.set(
      path,
      targets.map((target, n) => `export * as part${n} from '${specifierOf(target)}';\n`).join('') + text,
    );
    for (const target of targets) (importers.get(target) ?? importers.set(target, []).get(target)).push(path);
  }

  const root = { name: 'shop', private: true, workspaces: ['packages/*'] };
  const locked = { '': root };
  for (const p of range(packages)) {
    const needs = needsOf(p);
    const manifest = {
      name: `@shop/p${p}`,
      version: '1.0.0',
      dependencies: Object.fromEntries(needs.map((q) => [`@shop/p${q}`, '*'])),
    };
    files.set(
      `packages/p${p}/package.json`,
      json({ ...manifest, main: 'src/index.ts', scripts: { test: 'vitest run' } }),
    );
    locked[`packages/p${p}`] = manifest;
    locked[`node_modules/${manifest.name}`] = { resolved: `packages/p${p}`, link: true };
    for (const m of range(MODULES)) {
      const used = imports(m, needs);
      add(moduleAt(p, m), [...used.modules.map((n) => moduleAt(p, n)), ...used.packages.map(entryOf)], body(m));
    }
    add(
      entryOf(p),
      exported().map((m) => moduleAt(p, m)),
      '',
    );
    for (const t of range(TESTS))
      add(
        `packages/p${p}/test/t${t}.test.ts`,
        [moduleAt(p, below(MODULES))],
        `import { test } from 'vitest';\n\ntest('loads ${t}', () => {});\n`,
      );
  }
  files.set('package.json', json({ ...root, packageManager: 'npm@10.0.0', scripts: { test: 'vitest run' } }));
  files.set('package-lock.json', json({ name: root.name, lockfileVersion: 3, packages: locked }));
  files.set('turbo.json', json({ tasks: { test: {} } }));
  files.set('nx.json', json({ analytics: false, pluginsConfig: { '@nx/js': { analyzeSourceFiles: true } } }));
  files.set('.gitignore', 'node_modules\n.nx\n.turbo\n');

  const edited = [moduleAt(packages >> 1, 2), moduleAt(Math.floor(packages / 10), 1)];
  const reached = new Set(edited.slice(1));
  for (const path of reached) for (const importer of importers.get(path) ?? []) reached.add(importer);
  return {
    repo: repositoryOf([
      [...files],
      ...edited.map((path) => [[path, `${files.get(path)}if (!Date.now()) throw new Error('Edited.');\n`]]),
    ]),
    files: files.size,
    changed: edited[1],
    affected: [...reached].filter((path) => path.endsWith('.test.ts')).sort(),
  };
}

// What a backtest costs, against one cold plan of the same repository.
import { expect, test } from 'vitest';
import { CLI } from '../test/support/cli.js';
import { below, functions, lines, repositoryOf, some } from './support/generation.js';
import { median, timed } from './support/timing.js';

const COMMITS = 200;
const PLANS_EACH_SIDE = 3;
const [PACKAGES, MODULES, TESTS] = [10, 74, 24];

const LANGUAGES = {
  TypeScript: {
    root: { 'package.json': JSON.stringify({ workspaces: ['packages/*'], scripts: { test: 'vitest run' } }) },
    package: (p) => ({
      [`packages/p${p}/package.json`]: JSON.stringify({ name: `p${p}`, main: 'src/index.ts' }),
      [`packages/p${p}/src/index.ts`]: "export * from './m0';\nexport * from './m5';\n",
    }),
    module: (p, m) => [
      `packages/p${p}/src/m${m}.ts`,
      some(2, m)
        .map((n) => `import './m${n}';\n`)
        .join('') +
        (p > 0 && below(6) === 0 ? `import 'p${below(p)}';\n` : '') +
        functions(m),
    ],
    test: (p, t) => [
      `packages/p${p}/test/t${t}.test.ts`,
      `import { test } from 'vitest';\nimport '../src/m${below(MODULES)}';\ntest('loads', () => {});\n`,
    ],
  },
  Python: {
    root: { 'pyproject.toml': '[project]\nname = "bench"\n\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n' },
    package: (p) => ({ [`p${p}/__init__.py`]: '', [`p${p}/api.py`]: 'from . import m0, m5\n' }),
    module: (p, m) => [
      `p${p}/m${m}.py`,
      some(2, m)
        .map((n) => `from . import m${n}\n`)
        .join('') +
        (p > 0 && below(6) === 0 ? `import p${below(p)}.api\n` : '') +
        lines(
          4 + below(8),
          (n) => `

def owed_${n}(lines, most=${below(500)}):
    """Adds up what order ${below(9999)} owes, leaving out the lines that were refunded."""
    due = [line for line in lines if line.cents > 0 and not line.sku.startswith("refund")]
    if len(due) > most:
        raise ValueError(f"an order has at most {most} lines")
    return sum(line.cents for line in due)
`,
        ),
    ],
    test: (p, t) => [`tests/test_p${p}_${t}.py`, `import p${p}.m${below(MODULES)}\n\n\ndef test_loads():\n    pass\n`],
  },
};

/** Each later commit rewrites up to five modules, imports included. One in ten also adds a test, or deletes one. */
function history(language) {
  const first = { ...language.root };
  for (let p = 0; p < PACKAGES; p++) {
    Object.assign(first, language.package(p));
    const files = [
      ...Array.from({ length: MODULES }, (_, m) => language.module(p, m)),
      ...Array.from({ length: TESTS }, (_, t) => language.test(p, t)),
    ];
    Object.assign(first, Object.fromEntries(files));
  }
  const later = Array.from({ length: COMMITS }, (_, n) => [
    ...Array.from({ length: 1 + below(5) }, () => language.module(below(PACKAGES), below(MODULES))),
    ...(n % 20 === 0 ? [language.test(below(PACKAGES), TESTS + n)] : []),
    ...(n % 20 === 10 ? [[language.test(below(PACKAGES), below(TESTS))[0]]] : []),
  ]);
  return repositoryOf([Object.entries(first), ...later]);
}

/** The shell's `times` counts the processor time of every thread, and of git. */
function alibi(repo, ...args) {
  const command = ['sh', '-c', '"$@"; times >&2', 'sh', process.execPath, CLI, ...args];
  const { seconds: wall, stdout, stderr } = timed(repo.root, command);
  const cpu = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0);
  return { wall, cpu, output: JSON.parse(stdout) };
}

test.each(Object.keys(LANGUAGES))(`${COMMITS} commits of %s, against one cold plan`, (name) => {
  const repo = history(LANGUAGES[name]);
  const coldPlans = () =>
    Array.from({ length: PLANS_EACH_SIDE }, () =>
      alibi(repo, 'plan', '--no-cache', '--base', 'HEAD~', '--head', 'HEAD', '--json'),
    );
  // Before and after, since the machine's load may change meanwhile.
  const earlier = coldPlans();
  const backtest = alibi(repo, 'backtest', '--last', String(COMMITS), '--json');
  const plans = [...earlier, ...coldPlans()];
  expect(backtest.output.totals).toMatchObject({ commits: COMMITS, full: 0 });
  expect(backtest.output.commits[0].types.unit.skipped).toBe(plans[0].output.skipped.length);
  const files = repo.git('ls-files').split('\n').length;
  for (const clock of ['wall', 'cpu']) {
    const one = median(plans.map((plan) => plan[clock]));
    const all = backtest[clock];
    const figures = `${all.toFixed(2)} s against ${one.toFixed(2)} s, ${(all / one).toFixed(1)} times (limit 20)`;
    console.log(`${name}, ${files} files, ${clock} time: ${figures}`);
  }
});

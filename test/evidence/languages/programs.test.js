// A test in any language that starts another language's tool runs when that language's code changes.
import { expect, test } from 'vitest';
import { repoWith } from '../../support/changes.js';
import { crate, goFile, goMod, goTest, planOf } from './compiled/cases.js';

const LANGUAGES = {
  javascript: {
    tools: ['vitest', 'jest', 'npx', 'playwright'],
    source: 'web/a.js',
    files: (program) => ({
      'web/package.json':
        '{ "name": "web", "scripts": { "test": "vitest run" }, "devDependencies": { "vitest": "4" } }',
      'web/a.js': '',
      'web/a.test.js': `import { spawnSync } from 'node:child_process';\nspawnSync('${program}', ['-q']);\n`,
    }),
  },
  python: {
    tools: ['pytest', 'uv', 'tox', 'django-admin'],
    source: 'service/a.py',
    files: (program) => ({
      'service/pyproject.toml': '[project]\nname = "service"\n[tool.pytest.ini_options]\n',
      'service/a.py': '',
      'service/test_a.py': `import subprocess\n\ndef test_a():\n    subprocess.run(["${program}", "-q"])\n`,
    }),
  },
  go: {
    tools: ['go', 'gotestsum', 'ginkgo'],
    source: 'gate/a.go',
    files: (program) => ({
      'gate/go.mod': goMod(),
      'gate/a.go': goFile('a'),
      'gate/a_test.go': goTest('a', ['os/exec'], `exec.Command("${program}", "-q").Run()`),
    }),
  },
  rust: {
    tools: ['cargo', 'maturin'],
    source: 'engine/src/lib.rs',
    files: (program) => ({
      'engine/Cargo.toml': crate('engine'),
      'engine/src/lib.rs': '',
      'engine/tests/a.rs': `#[test]\nfn a() { std::process::Command::new("${program}").arg("-q").status(); }\n`,
    }),
  },
  jvm: {
    tools: ['mvn', 'gradle', 'java'],
    source: 'shop/src/main/java/A.java',
    files: (program) => ({
      'shop/pom.xml': '<project><groupId>g</groupId><artifactId>shop</artifactId><version>1</version></project>',
      'shop/src/main/java/A.java': 'class A {}',
      'shop/src/test/java/ATest.java': `class ATest { void a() { new ProcessBuilder("${program}", "-q").start(); } }`,
    }),
  },
};

const names = Object.keys(LANGUAGES);
const pairs = names.flatMap((starter) => names.filter((name) => name !== starter).map((other) => [starter, other]));

test.each(pairs)('a %s test that starts a tool of %s', async (starter, other) => {
  const { tools, source, files } = LANGUAGES[other];
  const [folder] = LANGUAGES[starter].source.split('/');
  const outcomeOf = async (program) => {
    const repo = repoWith({ ...files('whoami'), ...LANGUAGES[starter].files(program) });
    const { widenings, selected, skipped } = await planOf(repo, source);
    const holds = (checks) => checks.some(({ id, path }) => (path ?? id).includes(folder));
    return widenings.length > 0 ? 'full' : holds(selected) ? 'selected' : holds(skipped) ? 'skipped' : 'absent';
  };
  for (const tool of tools) expect(await outcomeOf(tool), tool).toBe('selected');
  expect(await outcomeOf('whoami')).toBe('skipped');
});

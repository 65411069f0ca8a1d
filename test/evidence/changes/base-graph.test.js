import { expect, test } from 'vitest';
import { planned, repoWith } from '../../support/changes.js';
import { ids } from '../../support/projects.js';
import { crate, goMod, goTest } from '../languages/compiled/cases.js';

const pom = (name, rest = '') =>
  `<project><groupId>g</groupId><artifactId>${name}</artifactId><version>1</version>${rest}</project>`;
const javaTest = (name) => ({ [`${name}/src/test/java/ATest.java`]: 'class ATest {}' });
const tool = (command) => ({ name: 'tool', bin: { [command]: 'cli.js' } });
const scripts = (command) => `[project]\nname = "tool"\nversion = "1"\n[project.scripts]\n${command} = "tool:main"\n`;
const binary = (name) => crate('tool', `[[bin]]\nname = "${name}"\npath = "src/main.rs"\n`);

test.each([
  [
    'a Maven artifact',
    {
      'pom.xml': pom('all', '<modules><module>lib</module><module>user</module><module>other</module></modules>'),
      'lib/pom.xml': pom('lib'),
      'user/pom.xml': pom(
        'user',
        '<dependencies><dependency><groupId>g</groupId><artifactId>lib</artifactId></dependency></dependencies>',
      ),
      'other/pom.xml': pom('other'),
      ...javaTest('lib'),
      ...javaTest('user'),
      ...javaTest('other'),
    },
    { 'lib/pom.xml': pom('renamed') },
  ],
  [
    "a package's command",
    {
      'package.json': { workspaces: ['tool', 'user', 'other'], scripts: { test: 'node --test' } },
      'tool/package.json': tool('greet'),
      'tool/cli.js': '',
      'tool/a.test.js': "require('./cli.js');",
      'user/package.json': { name: 'user', dependencies: { tool: '*' } },
      'user/a.test.js': "require('child_process').execFileSync('greet');",
      'other/package.json': { name: 'other' },
      'other/a.test.js': '',
    },
    { 'tool/package.json': tool('hello') },
  ],
  [
    'a Python script',
    {
      'pyproject.toml': '[tool.pytest.ini_options]\n[tool.uv.workspace]\nmembers = ["tool"]\n',
      'tool/pyproject.toml': scripts('greet'),
      'tool/tool.py': '',
      'tool/test_tool.py': 'import tool\ndef test_a(): pass',
      'tests/test_user.py': 'import subprocess\ndef test_a(): subprocess.run(["greet"])',
      'tests/test_other.py': 'def test_a(): pass',
    },
    { 'tool/pyproject.toml': scripts('hello') },
  ],
  [
    "a crate's program",
    {
      'Cargo.toml': '[workspace]\nmembers = ["tool", "user", "other"]\n',
      'tool/Cargo.toml': binary('greet'),
      'tool/src/main.rs': 'fn main() {}',
      'user/Cargo.toml': crate('user'),
      'user/src/lib.rs': '',
      'user/tests/t.rs': '#[test] fn t() { std::process::Command::new("greet").status(); }',
      'other/Cargo.toml': crate('other'),
      'other/src/lib.rs': '#[test] fn t() {}',
    },
    { 'tool/Cargo.toml': binary('hello') },
  ],
  [
    'a Go command',
    {
      'go.mod': goMod(),
      'cmd/greet/main.go': 'package main\nfunc main() {}\n',
      'user/a_test.go': 'package user\nimport "os/exec"\nvar _ = exec.Command("greet")\n',
      'other/a_test.go': goTest('other'),
    },
    { 'cmd/greet/main.go': 'package greet\n' },
  ],
])('the users of %s are reached when it loses its name', async (_, files, change) => {
  const { plan } = await planned(repoWith(files), change);
  expect(ids(plan.selected).join()).toContain('user');
  expect(ids(plan.skipped).join()).toContain('other');
});

test('a deletion beside it does not explain a file that no longer parses', async () => {
  const files = { 'pytest.ini': '[pytest]', 'test_a.py': 'def test_a(): pass', 'gen.py': '', 'notes.md': '' };
  const { plan } = await planned(repoWith(files), { 'gen.py': 'def (:', 'notes.md': null });
  expect(plan.widenings).toMatchObject([{ code: 'unaccounted-path', path: 'gen.py' }]);
});

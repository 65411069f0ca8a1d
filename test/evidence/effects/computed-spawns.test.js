import { describe } from 'vitest';
import { casesFrom, crate, goFile, goMod, goTest } from '../languages/compiled/cases.js';
import { A, selects } from '../languages/javascript/cases.js';
import { manifest, spec } from '../../support/projects.js';

describe('Go code that starts what it is given', () => {
  const check = casesFrom({
    'go.mod': goMod(),
    'run/run.go': goFile(
      'run',
      ['os/exec'],
      'func Run(name string, args ...string) { exec.Command(name, args...).Run() }',
    ),
    'run/run_test.go': goTest('run'),
    'cmd/tool/main.go': goFile('main', ['/lib', '/run']),
    'lib/lib.go': goFile('lib'),
    'user/user.go': goFile('user', ['/run']),
  });
  const user = (body) => ({ 'user/user_test.go': goTest('user', ['/run', 'os'], body) });
  const apart = ['lib/lib.go', ['cmd/tool', 'lib']];
  const reached = ['lib/lib.go', ['cmd/tool', 'lib', 'user']];
  const workflow = (step) => ({ '.github/workflows/ci.yml': `jobs:\n  test:\n    steps:\n      - ${step}\n` });
  const ownName = { 'run/name.go': goFile('run', [], 'const Name = "tool"') };

  check('an outside program', user('run.Run("less", "-R")'), apart);
  check('a sentence', user('t.Log("make sure that the pager closes")'), apart);
  check('a tool of a language that is not here', user('t.Log("next")'), apart);
  check('the test binary', user('run.Run(os.Args[0], "-test.run=TestHelper")'), apart);
  check(
    'a line for the shell',
    { 'user/sh.go': goFile('user', ['os/exec'], 'func F(l string) { exec.Command("sh", "-c", l) }') },
    apart,
  );
  check("a program's name in its own code", ownName, apart);
  const job = { ...workflow('run: ./hack/ci.sh'), 'hack/ci.sh': 'go test ./...\n' };
  const onPulls = { '.github/workflows/ci.yml': `on: pull_request\n${job['.github/workflows/ci.yml']}` };
  check('the script that runs the tests', { ...job, ...onPulls }, apart);
  check(
    'a vendored module',
    {
      'go.mod': `${goMod()}\nrequire other.org/dep v1.0.0\n`,
      'vendor/modules.txt': '# other.org/dep v1.0.0\nother.org/dep\n',
      'vendor/other.org/dep/dep.go': goFile('dep', [], 'const Keyword = "make"'),
      'user/dep.go': goFile('user', ['other.org/dep']),
    },
    apart,
  );

  const helper = (body, start = 'start') => ({
    'run/run.go': goFile(
      'run',
      ['os', 'os/exec', 'path/filepath'],
      `func ${start}(dir, name string) {\nexec.Command(name).Run()\n}\nfunc Run(given string) {\n${body}\n}`,
    ),
    ...user('t.Log("make")'),
  });
  const own = 'self, err := os.Executable()\nself, err = filepath.EvalSymlinks(self)\n';
  check('a helper that is given outside programs', helper('start(given, "git")\nstart("", "less")'), apart);
  check('a helper that is given the running program', helper(`${own}start("", self)`), apart);
  for (const [name, body] of Object.entries({
    'a parameter of an exported function': 'start("", "git")\nstart("", given)',
    'a default for one': 'if given == "" {\ngiven = "git"\n}\nstart("", given)',
    'a variable that is assigned again': `${own}self = given\nstart("", self)`,
    'a variable that is assigned with a field': `${own}self, a.b = find()\nstart("", self)`,
    'a variable that is set through a pointer': `${own}fill(&self)\nstart("", self)`,
    'a variable of a loop': `${own}for _, self := range all {\nstart("", self)\n}`,
    "a function literal's parameter": `${own}each(func(self string) { start("", self) })`,
    'a variable of the package': 'chosen = "git"\nstart("", chosen)',
    'anything, as a value': 'start("", "git")\neach(start)',
  }))
    check(`a helper that is given ${name}`, helper(body), reached);
  check('an exported helper', helper('Start("", "git")', 'Start'), reached);
  check(
    'a helper that another file calls',
    { ...helper('start("", "git")'), 'run/more.go': goFile('run', [], 'func More(n string) { start("", n) }') },
    reached,
  );
  check(
    'a package with no tests, which is only compiled',
    { 'user/make.go': goFile('user', [], 'const T = "make"') },
    apart,
  );
  const goals = (test) => ({
    ...ownName,
    ...user(''),
    Makefile: `test:${test}\n\tgo test ./...\ninstall:\n\tgo install ./...\n`,
  });
  const installed = ['lib/lib.go', ['cmd/tool', 'lib', 'run', 'user']];
  check('an install goal that nothing asks for', goals(''), apart);
  check('an install goal that the tests need', goals(' install'), installed);
  check('an install goal that CI asks for', { ...goals(''), ...workflow('run: make -j2 install test') }, installed);
  check('the toolchain', user('run.Run("go", "generate")'), reached);
  check('a task runner in a line', user('run.Run("sh", "-c", "cd .. && make e2e")'), reached);
  check("the repository's program", user('t.Setenv("EDITOR", "tool --wait")'), reached);
  check('a built program', user('run.Run("../bin/tool")'), reached);
  check('a built program of another name', user('run.Run("../dist/server")'), reached);
  check('the same, in parts', user('run.Run(filepath.Join("..", "out", "server"))'), reached);
  check('a folder of commands, in parts', user('run.Run(filepath.Join(root, "bin", "server"))'), reached);
  check("another folder's output, in parts", user('run.Run(filepath.Join(home, "out", "server"))'), apart);
  check("the system's program", user('run.Run("/usr/bin/vim")\nrun.Run("/bin/ls")'), apart);
  check("the system's program, in parts", user('run.Run(filepath.Join(root, "usr", "bin", "ssh"))'), apart);
  check('a report among the output', user('t.Log("out/report.json")'), apart);
  const made = (recipe, body) => ({ ...user(body), Makefile: `test:\n\t${recipe}\n` });
  check('a name that the build gives', made('go build -o srv ./cmd/tool', 'run.Run("../srv")'), reached);
  const handed = 'go test ./user \\\n\t\t-subject $(CURDIR)/build/srv';
  check('a flag of the test command', made(handed, 'run.Run(*flag.String("subject", "", ""))'), reached);
  check('a flag that the test does not read', made(handed, 'run.Run("less")'), apart);
  check('a subcommand', { ...user('run.Run("git", "foo")'), 'bin/git-foo': 'tool\n' }, reached);
  check('a folder of built programs on the PATH', user('t.Setenv("PATH", "../bin")'), reached);
  check(
    'a script that the test writes',
    user('os.WriteFile(p, []byte("#!/bin/sh\\nexec tool \\"$@\\"\\n"), 0o755)'),
    reached,
  );
  check('a tracked script', { ...user('run.Run("../hack/x.sh")'), 'hack/x.sh': 'go run ../cmd/tool\n' }, reached);
  check('a data file', { ...user(''), 'user/testdata/hooks.yml': 'command: tool check\n' }, reached);
  check(
    'a variable that CI sets',
    { ...user('run.Run(os.Getenv("SUBJECT"))'), ...workflow('run: SUBJECT=$PWD/out/tool go test ./...') },
    reached,
  );
  check(
    'a name in product code, once CI installs the program',
    { ...ownName, ...user(''), ...workflow('run: go install ./cmd/... && go test ./...') },
    ['lib/lib.go', ['cmd/tool', 'lib', 'run', 'user']],
  );
  check(
    "a suite's variable",
    {
      ...user(''),
      '.github/alibi.yml':
        'version: 1\nchecks:\n  go: { type: unit, each: package, run: go test ., env: { pager: bin/tool } }\n',
    },
    ['lib/lib.go', ['cmd/tool', 'lib', 'run', 'user']],
  );
});

describe('JavaScript that starts what it is given', () => {
  const files = (call) => ({
    'src/run.ts':
      "import { spawnSync } from 'node:child_process';\nexport const run = (name, args) => spawnSync(name, args);\n",
    'src/lonely.ts': '',
    [A]: spec(`import { run } from '../src/run';\n${call}`),
  });
  selects('an outside program', files("run('vim', []);"), 'src/lonely.ts', []);
  selects('its own interpreter', files('run(process.execPath, [entry()]);'), 'src/lonely.ts', [A]);
  selects(
    "a dependency's command",
    { ...files("run('knex', ['seed:run']);"), 'package.json': manifest({ dependencies: { knex: '3' } }) },
    'src/lonely.ts',
    [A],
  );
  const withBin = (call) => ({ ...files(call), 'package.json': manifest({ bin: { tool: 'src/lonely.ts' } }) });
  selects("a manifest's command", withBin('run(pkg.bin.tool);'), 'src/lonely.ts', [A]);
  selects('the same, taken apart', withBin('const { bin } = pkg;\nrun(bin.tool);'), 'src/lonely.ts', [A]);
  selects("another command than the manifest's", withBin("run('vim');"), 'src/lonely.ts', []);
  selects('a package manager', files("run('npm', ['start']);"), 'src/lonely.ts', [A]);
  selects(
    'a script with no shebang',
    { ...files("run('scripts/start');"), 'scripts/start': 'node src/lonely\n' },
    'src/lonely.ts',
    [A],
  );
  selects(
    'a computed name in a fixed folder',
    {
      ...files(''),
      'src/run.ts':
        "import { spawnSync } from 'node:child_process';\nexport const run = (name) => spawnSync(`./bin/${name}`);\n",
    },
    'src/lonely.ts',
    [A],
  );
});

describe('Python that starts what it is given', () => {
  const check = casesFrom({
    'pyproject.toml':
      '[project]\nname = "demo"\ndependencies = ["pytest", "dbt"]\n[project.scripts]\ngreet = "lonely:main"\n[tool.pytest.ini_options]\n',
    'runner.py': 'import subprocess\n\ndef run(words):\n    subprocess.run(words)\n',
    'lonely.py': 'def main(): pass\n',
  });
  const test = (words) => ({
    'tests/test_a.py': `import sys\nfrom runner import run\n\ndef test_a():\n    run(${words})\n`,
  });
  const edit = { 'lonely.py': 'def main(): return 1\n' };
  check('an outside program', test('["less"]'), [edit, []]);
  check("a dependency's command", test('["dbt", "run"]'), [edit, ['tests/test_a.py']]);
  const git = (command) => ({
    'bin/git-foo': '#!/usr/bin/env python\nimport lonely\n',
    'tests/test_a.py': `import subprocess\n\ndef test_a():\n    subprocess.run(${command})\n`,
    'tests/test_b.py': 'import lonely\n',
  });
  check("git's subcommand", git('["git", "-C", ".", "foo"]'), [edit, ['tests/test_a.py', 'tests/test_b.py']]);
  check('the same in a line', git('"git foo", shell=True'), [edit, ['tests/test_a.py', 'tests/test_b.py']]);
  check("git's own command", git('["git", "status"]'), [edit, ['tests/test_b.py']]);
  check('an installed command', test('["greet"]'), [edit, ['tests/test_a.py']]);
  check('its own interpreter', test('[sys.executable, "-m", name()]'), [edit, ['tests/test_a.py']]);
});

describe('Rust that starts what it is given', () => {
  const check = casesFrom({
    'Cargo.toml': '[workspace]\nmembers = ["a", "b"]\n',
    'a/Cargo.toml': crate('a'),
    'b/Cargo.toml': crate('b'),
    'b/src/main.rs': 'fn main() {}\n',
  });
  const starts = (name) => ({
    'a/src/lib.rs': `pub fn f() { std::process::Command::new(std::env::var("${name}").unwrap()).status(); }\n`,
  });
  const edit = { 'b/src/main.rs': 'fn main() { panic!() }\n' };
  check("the user's editor", starts('EDITOR'), [edit, ['b']]);
  check('the toolchain', starts('CARGO'), [edit, ['a', 'b']]);
});

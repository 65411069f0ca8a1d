import { describe } from 'vitest';
import { link } from '../../../support/repo.js';
import { casesFrom, FULL, goFile, goMod, goTest } from '../compiled/cases.js';

const OTHER = 'other/other.go';
const selects = casesFrom({
  'go.mod': goMod(),
  'README.md': '# Demo\n',
  'a/a.go': goFile('a'),
  'b/b.go': goFile('b', ['/a']),
  [OTHER]: goFile('other'),
});
const BYSTANDER = [OTHER, ['other']];

describe('packages', () => {
  selects('an import', {}, ['a/a.go', ['a', 'b']], ['b/b.go', ['b']], ['README.md', []]);
  selects('the root package does not own those below it', { 'root.go': goFile('demo') }, ['root.go', ['.']], BYSTANDER);
  selects(
    "a test's imports reach no importer",
    { 'a/a_test.go': goTest('a', ['/other']), 'c/c_test.go': goTest('c_test', ['/b']) },
    [OTHER, ['a', 'other']],
    ['a/a_test.go', ['a']],
    ['a/a.go', ['a', 'b', 'c']],
  );
  selects(
    'build tags are a union',
    { 'a/a_windows.go': `//go:build windows && special\n\n${goFile('a', ['/other'])}` },
    [OTHER, ['a', 'b', 'other']],
  );
  selects(
    'a generator is no part of its package',
    { 'a/gen.go': `//go:build ignore\n\n${goFile('main', ['/other'])}` },
    BYSTANDER,
    ['a/gen.go', ['a']],
    [{ 'a/a.go': `//go:build ignore\n\n${goFile('a')}`, 'a/new_test.go': goTest('a') }, ['a', 'b']],
  );
  selects('a deleted package', {}, [{ 'a/a.go': null }, ['b']]);
  selects('a moved file', { 'a/x.go': goFile('a') }, [
    { 'a/x.go': null, 'other/x.go': goFile('other') },
    ['a', 'b', 'other'],
  ]);
  selects('a folder that ./... passes over', { '_x/x.go': goFile('x'), 'a/a.go': goFile('a', ['/_x']) }, [
    '_x/x.go',
    ['a', 'b'],
  ]);
  selects('a linked file', { 'a/same.go': link('../_shared/same.go'), '_shared/same.go': goFile('a', ['/other']) }, [
    OTHER,
    ['a', 'b', 'other'],
  ]);
  selects('an untracked package may be made from anything', { 'b/b.go': goFile('b', ['/generated']) }, [
    OTHER,
    ['b', 'other'],
  ]);
  selects('a file of no package', { Makefile: 'all:\n' }, ['Makefile', FULL]);
  selects(
    'files saved on Windows',
    {
      'go.mod': `\ufeff${goMod()}`.replaceAll('\n', '\r\n'),
      'b/b.go': `\ufeff${goFile('b', ['/a'])}`.replaceAll('\n', '\r\n'),
    },
    ['a/a.go', ['a', 'b']],
    BYSTANDER,
  );
});

describe('files', () => {
  const embeds = (patterns) => goFile('a', ['embed'], `//go:embed ${patterns}\nvar files embed.FS`);
  selects(
    'embedded',
    {
      'a/a.go': embeds('pages "two words.md" all:kept *.sql'),
      'a/pages/x/y.html': '',
      'a/pages/_draft.md': '',
      'a/two words.md': '',
      'a/kept/.x': '',
      'a/1.sql': '',
    },
    ['a/pages/x/y.html', ['a', 'b']],
    ['a/two words.md', ['a', 'b']],
    ['a/kept/.x', ['a', 'b']],
    [{ 'a/2.sql': '' }, ['a', 'b']],
    ['a/pages/_draft.md', []],
    [{ 'a/1.sql': null, 'a/a.go': embeds('pages') }, ['a', 'b']],
    BYSTANDER,
  );
  selects(
    'code that a test reads',
    {
      'a/a_test.go': goTest('a', ['os'], 'check("examples")\nos.ReadDir(dir)'),
      'a/examples/x/x.go': goFile('x'),
      'a/fixtures/p/go.mod': goMod('p'),
      'a/fixtures/p/p.go': goFile('p'),
    },
    ['a/examples/x/x.go', ['a', 'a/examples/x']],
    ['a/fixtures/p/p.go', ['a']],
    BYSTANDER,
  );
  selects('embedded by a test', { 'a/a_test.go': embeds('in.txt'), 'a/in.txt': '' }, ['a/in.txt', ['a']]);
  selects('embedded build output', { 'a/a.go': embeds('dist') }, [OTHER, ['a', 'b', 'other']]);
  selects(
    'testdata',
    {
      'a/a_test.go': goTest('a'),
      'a/testdata/in.md': '',
      'a/testdata/p/p.go': goFile('p', ['/c']),
      'c/c.go': goFile('c'),
    },
    ['a/testdata/in.md', ['a']],
    ['a/testdata/p/p.go', ['a']],
    ['c/c.go', ['a', 'c']],
  );
  selects(
    'C and assembly',
    {
      'a/a.go': 'package a\n\n// #cgo CFLAGS: -I${SRCDIR}/../include\n// #include <one.h>\nimport "C"\n',
      'a/sum_amd64.s': '',
      'include/one.h': '#include "deep/two.h"\n',
      'include/deep/two.h': '',
    },
    ['a/sum_amd64.s', ['a', 'b']],
    ['include/deep/two.h', ['a', 'b']],
    BYSTANDER,
  );
});

describe('boundaries', () => {
  const IMPORTS = ['os', 'os/exec', 'path/filepath', 'runtime', 'fmt', 'plugin'];
  const testing = (body) => ({
    'c/c_test.go': goTest('c', IMPORTS, body),
    'docs/x.md': '',
    'cmd/tool/main.go': goFile('main', ['/a']),
  });
  for (const body of [
    'os.ReadFile("../docs/x.md")',
    'os.ReadFile(filepath.Join("..", "docs", name))',
    'root := ".."\nos.Open(filepath.Join(root, "docs", "x.md"))',
    'filepath.Glob("../docs/*.md")',
    'load("../docs/" + name)',
    'load(fmt.Sprintf("../docs/%s.md", name))',
    'load("file://../docs")',
    '_, file, _, _ := runtime.Caller(0)\nos.Open(filepath.Join(filepath.Dir(filepath.Dir(file)), "docs"))',
  ])
    selects(body, testing(body), ['docs/x.md', ['c']], BYSTANDER);
  for (const body of [
    'exec.Command("go", "run", "../cmd/tool", name)',
    'exec.CommandContext(ctx, "go", "build", "-o", out, "example.test/demo/cmd/tool")',
    'exec.Command("tool")',
    'exec.Command("sh", "-c", "tool --check")',
    'build("example.test/demo/cmd/tool")',
  ])
    selects(body, testing(body), ['a/a.go', ['a', 'b', 'c', 'cmd/tool']], BYSTANDER);
  for (const body of [
    'exec.Command("git", "status")',
    'exec.Command(os.Args[0], "-test.run=X")',
    'git, _ := exec.LookPath("git")\nexec.Command(git)',
    'exec.Command("sh", "-c", "exit 3")',
    'os.ReadFile(filepath.Join(t.TempDir(), "..", "docs"))',
    'if name == ".." {}',
    'file, _ := os.CreateTemp("", "x")\nos.ReadFile(file.Name())',
    'exec.Command("python3", "-c", "print(1)")',
    'exec.Command("node", "--version")',
  ])
    selects(`narrowed: ${body}`, testing(body), ['docs/x.md', []], BYSTANDER);
  for (const body of [
    'exec.Command(os.Getenv("TOOL"))',
    'exec.Command("make", "all")',
    'exec.Command("go", "run", target)',
    'exec.Command("sh", "-c", "go run ./cmd/tool")',
    'exec.Command("../bin/app")',
    'os.ReadFile(os.Getenv("INPUT"))',
    'os.ReadFile(where())',
    'exec.Command("python3", "-m", "tool")',
    'exec.Command("node", "--test")',
    'exec.Command("sh", "-c", "python -m tool")',
    'exec.Command("uv", "run", "check")',
    'plugin.Open("x.so")',
    'dir, _ := os.Getwd()\nfor !found(dir) { dir = filepath.Dir(dir) }',
  ])
    selects(`open: ${body}`, testing(body), ['README.md', ['c']]);

  selects(
    'a package under another name',
    { 'c/c_test.go': 'package c\n\nimport run "os/exec"\n\nfunc f() { run.Command(name) }\n' },
    ['README.md', ['c']],
  );
  selects(
    "a helper's path starts from the test that calls it",
    {
      'help/help.go': goFile('help', ['os'], 'func F() { os.ReadFile("../../x.md") }'),
      'c/d/d_test.go': goTest('d', ['/help']),
      'x.md': '',
    },
    ['x.md', ['c/d']],
    BYSTANDER,
  );
  selects(
    'so does a path that product code reads',
    {
      'a/a.go': goFile('a', ['os'], 'func F() { os.ReadFile("notes.md") }'),
      'b/b_test.go': goTest('b'),
      'b/notes.md': '',
    },
    ['b/notes.md', ['b']],
    BYSTANDER,
  );
  selects(
    'a path from the root that a helper finds',
    {
      'help/help.go': goFile('help', IMPORTS, 'func Root() { dir, _ := os.Getwd()\nfor { dir = filepath.Dir(dir) } }'),
      'c/c_test.go': goTest('c', ['/help', 'path/filepath'], 'load(filepath.Join(help.Root(), "docs", "x.md"))'),
      'docs/x.md': '',
    },
    ['docs/x.md', ['c']],
    BYSTANDER,
  );
  selects(
    'product code that starts a computed program',
    { 'a/a.go': goFile('a', ['os/exec'], 'func F(name string) { exec.Command(name) }') },
    [OTHER, ['other']],
    ['README.md', []],
  );
  selects(
    'prose that a test expects',
    { 'a/a_test.go': goTest('a'), 'a/golden/x.md': '', 'a/notes/x.md': '' },
    ['a/golden/x.md', ['a']],
    ['a/notes/x.md', []],
  );
  selects(
    'a script of a language that has no project',
    { 'a/app.js': '', 'a/gen.py': '' },
    ['a/app.js', FULL],
    ['a/gen.py', FULL],
  );
  selects(
    'product code that reads a computed path',
    {
      'a/a.go': goFile('a', ['os'], 'func F(name string) { os.ReadFile(name) }'),
      'a/notes.md': '',
      'a/a_test.go': goTest('a'),
      'b/b_test.go': goTest('b'),
    },
    ['a/notes.md', ['a', 'b']],
    BYSTANDER,
  );
});

describe('modules', () => {
  const lib = { 'lib/go.mod': goMod('lib'), 'lib/lib.go': goFile('lib'), 'a/a.go': goFile('a', ['example.test/lib']) };
  const REQUIRE = 'require example.test/lib v1.0.0\n';
  selects(
    'replace',
    { ...lib, 'go.mod': goMod('demo', `${REQUIRE}replace (\n\texample.test/lib => ./lib // here\n)\n`) },
    ['lib/lib.go', ['a', 'b', 'lib']],
  );
  selects(
    'a go.mod that comes or goes',
    { 'c/go.mod': goMod('c'), 'c/c.go': goFile('c') },
    [{ 'a/go.mod': goMod('a') }, FULL],
    [{ 'c/go.mod': null }, FULL],
  );
  selects(
    'a module in testdata',
    { 'a/a_test.go': goTest('a'), 'a/testdata/old/go.mod': goMod('old') },
    [{ 'a/testdata/new/go.mod': goMod('new') }, ['a']],
    [{ 'a/testdata/old/go.mod': 'require (' }, ['a']],
  );
  selects('a published sibling', { ...lib, 'go.mod': goMod('demo', REQUIRE) }, ['lib/lib.go', ['lib']]);
  selects(
    'go.work',
    { ...lib, 'go.mod': goMod('demo', REQUIRE), 'go.work': 'go 1.19\nuse (\n.\n"./lib"\n)\n' },
    ['lib/lib.go', ['a', 'b', 'lib']],
    [{ 'go.work': 'go 1.20\nuse .\nuse ./lib\n' }, ['a', 'b', 'lib', 'other']],
  );

  const requiring = ({ one = 'v1.0.0', deep = 'v1.0.0', sum = '' } = {}) => ({
    'go.mod': goMod(
      'demo',
      `require (\n\tone.test/one ${one}\n\ttwo.test/two v1.0.0\n\tdeep.test/deep ${deep} // indirect\n)\n`,
    ),
    'go.sum': `one.test/one ${one} h1:a=\none.test/one ${one}/go.mod h1:b=\ndeep.test/deep ${deep} h1:c=\n${sum}`,
  });
  const users = { 'a/a.go': goFile('a', ['one.test/one/sub']), 'c/c_test.go': goTest('c', ['two.test/two']) };
  selects(
    'a fork in a folder, which outside modules use too',
    {
      ...users,
      'go.mod': `${requiring()['go.mod']}replace deep.test/deep => ./third_party/deep\n`,
      'third_party/deep/go.mod': 'module deep.test/deep\n',
      'third_party/deep/deep.go': goFile('deep'),
    },
    ['third_party/deep/deep.go', ['a', 'b', 'c', 'third_party/deep']],
  );
  selects(
    'a bump',
    { ...requiring(), ...users },
    [requiring({ one: 'v1.1.0' }), ['a', 'b', 'c']],
    [requiring({ deep: 'v1.1.0' }), ['a', 'b', 'c']],
    [requiring({ one: 'v1.1.0', sum: 'one.test/one v0.9.0/go.mod h1:d=\n' }), ['a', 'b', 'c']],
    [{ 'go.sum': requiring()['go.sum'].replace('h1:a', 'h1:z') }, ['a', 'b', 'c']],
    [{ 'go.mod': `${requiring()['go.mod']}replace two.test/two => fork.test/two v1.0.1\n` }, ['a', 'b', 'c']],
    [{ 'go.mod': `// A comment.\n${requiring()['go.mod']}retract v0.1.0\n` }, []],
    [{ 'go.mod': requiring()['go.mod'].replace('1.19', '1.20') }, ['a', 'b', 'c', 'other']],
    [{ 'go.mod': requiring()['go.mod'].replace(/\)\n$/, '') }, FULL],
    [{ 'go.mod': requiring()['go.mod'].replace('demo', 'renamed') }, FULL],
  );
  selects(
    'vendored code is traced',
    {
      ...requiring(),
      ...users,
      'vendor/modules.txt': '# one.test/one v1.0.0\n',
      'vendor/one.test/one/sub/sub.go': goFile('sub', ['deep.test/deep']),
      'vendor/two.test/two/two.go': goFile('two'),
      'vendor/deep.test/deep/deep.go': goFile('deep'),
    },
    ['vendor/deep.test/deep/deep.go', ['a', 'b']],
    [requiring({ deep: 'v1.1.0' }), ['a', 'b']],
  );
});

import { describe, expect, test } from 'vitest';
import { repoWith } from '../../support/changes.js';
import { manifest, spec } from '../../support/projects.js';
import { crate, goFile, goMod, goTest, planOf } from '../languages/compiled/cases.js';

/** A linter accounts for every input, so that only an edge can select `user`, and nothing selects `bystander`. */
function casesOf(start, suite, user, bystander) {
  const config = `version: 1\nchecks:\n  unit: { type: unit, ${suite} }\n  lint: { type: lint, inputs: ["shared/**"], run: "true" }\n`;
  return (name, files, input, isSelected = true) =>
    test(name, async () => {
      const repo = repoWith({ '.github/alibi.yml': config, [input]: '\n', ...start, ...files });
      const { widenings, selected } = await planOf(repo, input);
      const paths = selected.map(({ path }) => path);
      expect([widenings, paths.includes(user), paths.includes(bystander)]).toEqual([[], isSelected, false]);
    });
}

describe('JavaScript', () => {
  const check = casesOf(
    {
      'package.json': manifest({ workspaces: ['client', 'web', 'other', 'shared'] }),
      'shared/package.json': '{ "name": "shared" }',
      'web/package.json': '{ "name": "web" }',
      'web/a.test.ts': spec("import 'client';"),
      'other/package.json': '{ "name": "other" }',
      'other/b.test.ts': spec(),
    },
    'files: ["**/*.test.ts"], run: "vitest run {files}"',
    'web/a.test.ts',
    'other/b.test.ts',
  );
  const client = (build, files) => ({
    'client/package.json': JSON.stringify({ name: 'client', main: 'dist/index.js', scripts: { build } }),
    ...files,
  });
  check(
    'a config beside the script',
    client('graphql-codegen', { 'client/codegen.yml': 'schema: ../shared/**/*.graphql\n' }),
    'shared/a/b.graphql',
  );
  check(
    'a config in code',
    client('orval', { 'client/orval.config.ts': "export default { input: '../shared/pets.yaml' };\n" }),
    'shared/pets.yaml',
  );
  check(
    'a schema in code',
    client('graphql-codegen', { 'client/codegen.yml': 'schema: ../shared/src/**/*.ts\n' }),
    'shared/src/types.ts',
  );
  check('a folder in the command', client('protoc -I../shared --ts_out=dist pets.proto'), 'shared/pets.proto');
  check('a tool that finds its files', client('buf generate'), 'shared/v1/pets.proto');
  check(
    'a shell script',
    client('sh gen.sh', { 'client/gen.sh': 'gen "$ROOT/shared/tokens"\n' }),
    'shared/tokens/colors.json',
  );
  check(
    'a compiler alone',
    client('tsc', { 'client/codegen.yml': 'schema: ../shared/a.graphql\n' }),
    'shared/a.graphql',
    false,
  );
  check(
    "Prisma's client",
    client('tsc', { 'client/src/index.ts': "export * from '@prisma/client';\n" }),
    'shared/db/schema.prisma',
  );
});

describe('Go', () => {
  const check = casesOf(
    {
      'go.mod': goMod(),
      'db/db.go': goFile('db'),
      'db/db_test.go': goTest('db'),
      'other/other_test.go': goTest('other'),
    },
    'each: package, run: go test .',
    'db',
    'other',
  );
  const directive = (line, files) => ({
    'db/doc.go': `package db\n\n//go:generate ${line}\n`,
    'db/.gitignore': 'out.go\n',
    ...files,
  });
  const importing = (name, text, more) => ({ [`db/${name}`]: text, 'shared/u/u.go': goFile('u'), ...more });
  const U = '"example.test/demo/shared/u"';
  check('a template', importing('v.templ', `package db\nimport (\n"fmt"\nx ${U}\n)\ntempl V() {}`), 'shared/u/u.go');
  check('a template with tags', importing('v.qtpl', `It's {% import "fmt" %}\n{% import ${U} %}`), 'shared/u/u.go');
  check(
    'a template whose output is tracked',
    importing('v.templ', `import ${U}`, { 'db/v_templ.go': goFile('db') }),
    'shared/u/u.go',
    false,
  );
  check('a directive', directive('enumgen ../shared/colors.txt'), 'shared/colors.txt');
  check(
    "a directive's config",
    directive('gen -c ../tools/gen.yaml', { 'tools/gen.yaml': 'from: ../shared/colors.txt\n' }),
    'shared/colors.txt',
  );
  check(
    "the repository's generator",
    directive('go run ../shared/gen', { 'shared/gen/main.go': goFile('main') }),
    'shared/gen/main.go',
  );
  check(
    'a mocked package',
    directive('mockgen example.test/demo/shared/store Store', { 'shared/store/s.go': goFile('store') }),
    'shared/store/s.go',
  );
  check('ignored output with no directive', { '.gitignore': '/db/*.sql.go\n' }, 'shared/queries/pets.sql');
  check(
    'a recipe',
    { '.gitignore': '/db/colors.go\n', Makefile: 'db/colors.go:\n\tenums shared/colors.txt > db/colors.go\n' },
    'shared/colors.txt',
  );
  check(
    'committed output',
    directive('enumgen ../shared/colors.txt', { 'db/.gitignore': '' }),
    'shared/colors.txt',
    false,
  );
  check(
    'committed output that CI makes afresh',
    directive('enumgen ../shared/colors.txt', {
      'db/.gitignore': '',
      '.github/workflows/ci.yml': 'steps:\n  - run: go generate ./...\n',
    }),
    'shared/colors.txt',
  );
});

describe('Python', () => {
  const project = '[project]\nname = "sdk"\n';
  const check = casesOf(
    {
      'sdk/pyproject.toml': project,
      'sdk/pets/__init__.py': '',
      'sdk/tests/test_a.py': 'import pets\n',
      'other/pyproject.toml': '[project]\nname = "other"\n',
      'other/test_b.py': '',
      'shared/pyproject.toml': '[project]\nname = "shared"\n',
    },
    'files: ["**/test_*.py"], run: "pytest {files}"',
    'sdk/tests/test_a.py',
    'other/test_b.py',
  );
  check(
    'a build hook',
    { 'sdk/hatch_build.py': 'source = ROOT.parent / "shared" / "pets.proto"\n' },
    'shared/pets.proto',
  );
  check('a setup script', { 'sdk/setup.py': 'compile_all("../shared/tables")\n' }, 'shared/tables/a.csv');
  check(
    "a backend's table",
    {
      'sdk/pyproject.toml': `${project}[tool.hatch.build.targets.wheel.force-include]\n"../shared/a.csv" = "pets/a.csv"\n`,
    },
    'shared/a.csv',
  );
  check('ignored output', { 'sdk/.gitignore': '*_pb2.py\n' }, 'shared/pets.proto');
  check('ignored settings', { 'sdk/.gitignore': 'local_settings.py\n' }, 'shared/pets.proto', false);
});

describe('Maven', () => {
  const pom = (name, rest = '') => `<project><groupId>g</groupId><artifactId>${name}</artifactId>${rest}</project>`;
  const check = casesOf(
    {
      'pom.xml': pom(
        'root',
        '<packaging>pom</packaging><modules><module>a</module><module>b</module><module>shared</module></modules>',
      ),
      ...Object.fromEntries(
        ['a', 'b', 'shared'].flatMap((name) => [
          [`${name}/pom.xml`, pom(name)],
          [`${name}/src/main/java/A.java`, 'class A {}'],
        ]),
      ),
    },
    'each: package, run: mvn test',
    'a',
    'b',
  );
  check(
    "a plugin's config",
    { 'a/generator.yaml': 'inputSpec: ../shared/src/main/resources/pets.yaml\n' },
    'shared/src/main/resources/pets.yaml',
  );
  check(
    'a path from a property',
    { 'a/pom.xml': pom('a', '<build><x>${specs}/openapi.yaml</x></build>') },
    'shared/src/main/resources/openapi.yaml',
  );
  check(
    'a test that steps up from its folder',
    {
      'a/src/test/java/T.java':
        'class T { Path p = Paths.get("").toAbsolutePath().getParent().resolve("shared/samples"); }',
    },
    'shared/samples/a.txt',
  );
});

describe('Cargo', () => {
  const check = casesOf(
    {
      'Cargo.toml': '[workspace]\nmembers = ["a", "b"]\n',
      'a/Cargo.toml': crate('a'),
      'a/src/lib.rs': '',
      'b/Cargo.toml': crate('b'),
      'b/src/lib.rs': '',
    },
    'each: package, run: cargo test',
    'a',
    'b',
  );
  check("a macro's config", { 'a/askama.toml': '[general]\ndirs = ["../shared/views"]\n' }, 'shared/views/a.html');
  check(
    'a header that C includes',
    { 'a/build.rs': 'fn main() {}', 'a/c/x.c': '#include "../../shared/x.h"\n' },
    'shared/x.h',
  );
  check(
    "a library's path from its dependent's folder",
    {
      'Cargo.toml': '[workspace]\nmembers = ["a", "b", "tools/kit"]\n',
      'a/Cargo.toml': crate('a', '[dev-dependencies]\nkit = { path = "../tools/kit" }\n'),
      'tools/kit/Cargo.toml': crate('kit'),
      'tools/kit/src/lib.rs': 'pub fn f() { std::fs::read("../shared/a.bin"); }',
    },
    'shared/a.bin',
  );
});

import { describe } from 'vitest';
import { casesFrom, FULL } from '../compiled/cases.js';

const main = (module) => `${module}/src/main/java/Main.java`;
const tests = (module) => `${module}/src/test/java/MainTest.java`;
const ALL = ['a', 'b', 'other'];
const SOURCES = {
  'README.md': '',
  ...Object.fromEntries(
    ALL.flatMap((name) => [
      [main(name), ''],
      [tests(name), ''],
    ]),
  ),
};
const BYSTANDER = [main('other'), ['other']];

describe('Maven', () => {
  const ids = (name) => `<groupId>test.example</groupId><artifactId>${name}</artifactId>`;
  const root = (rest = '', modules = ALL) =>
    `<?xml version="1.0"?>\n<project>${ids('root')}<packaging>pom</packaging><modules>${modules.map((name) => `<module>${name}</module>`).join('')}</modules>${rest}</project>`;
  const pom = (name, rest = '') =>
    `<project><parent>${ids('root')}</parent><artifactId>${name}</artifactId>${rest}</project>`;
  const needs = (name, rest = '') =>
    `<dependencies><dependency><groupId>\${project.groupId}</groupId><artifactId>${name}</artifactId>${rest}</dependency></dependencies>`;
  const selects = casesFrom({
    ...SOURCES,
    'pom.xml': root(),
    'a/pom.xml': pom('a'),
    'b/pom.xml': pom('b', needs('a')),
    'other/pom.xml': pom('other'),
  });

  selects(
    'modules',
    { '.mvn/jvm.config': '' },
    [main('a'), ['a', 'b']],
    [{ 'a/src/main/resources/x.md': '' }, ['a', 'b']],
    [tests('a'), ['a']],
    ['.mvn/jvm.config', ALL],
    ['README.md', []],
    BYSTANDER,
  );
  selects(
    'edits of a POM',
    {},
    [{ 'pom.xml': root('<properties><x>1</x></properties>') }, ALL],
    [{ 'pom.xml': root('<!-- note --><description>S&oslash;k</description>') }, []],
    [{ 'b/pom.xml': pom('b') }, ['b']],
    [{ 'a/pom.xml': '<project>' }, ['.']],
  );
  selects('test scope', { 'a/pom.xml': pom('a', needs('other', '<scope>test</scope>')) }, [
    main('other'),
    ['a', 'other'],
  ]);
  selects('a test jar', { 'b/pom.xml': pom('b', needs('a', '<type>test-jar</type>')) }, [tests('a'), ['a', 'b']]);
  selects('an inherited dependency', { 'pom.xml': root(needs('other', '<scope>test</scope>')) }, [main('other'), ALL]);
  selects(
    'a managed version is no use',
    { 'pom.xml': root(`<dependencyManagement>${needs('other')}</dependencyManagement>`) },
    BYSTANDER,
  );
  selects(
    'a name in a property',
    { 'pom.xml': root('<properties><n>other</n></properties>'), 'b/pom.xml': pom('b', needs('${n}')) },
    [main('other'), ['b', 'other']],
    [main('a'), ['a']],
  );
  selects('a name that cannot be read', { 'b/pom.xml': pom('b', needs('${given}')) }, [main('other'), ['b', 'other']]);
  selects('a plugin', { 'a/pom.xml': pom('a', `<build><plugins><plugin>${ids('other')}</plugin></plugins></build>`) }, [
    main('other'),
    ALL,
  ]);
  selects(
    'paths outside of the module',
    {
      'a/pom.xml': pom(
        'a',
        '<build><resources><resource><directory>${project.basedir}/../shared</directory></resource></resources></build>',
      ),
      'shared/x.md': '',
      [tests('other')]: 'Path.of("..", "README.md");',
    },
    ['shared/x.md', ['a', 'b']],
    ['README.md', ['other']],
  );
  selects(
    'a module of a profile',
    {
      'pom.xml': root('<profiles><profile><modules><module>b</module></modules></profile></profiles>', ['a', 'other']),
    },
    [main('a'), ['a', 'maven-optional']],
    BYSTANDER,
  );
});

describe('Gradle', () => {
  const selects = casesFrom({
    ...SOURCES,
    'settings.gradle': "rootProject.name = 'demo'\ninclude 'a', ':b',\n  'other' // 'gone'\n",
    'a/build.gradle': '',
    'b/build.gradle': "dependencies { implementation project(':a') }",
    'other/build.gradle': '',
  });
  selects(
    'projects',
    { 'gradle/libs.versions.toml': '', 'buildSrc/src/main/java/P.java': '' },
    [main('a'), ['a', 'b']],
    [tests('a'), ['a']],
    ['b/build.gradle', ['b']],
    ...['settings.gradle', 'gradle/libs.versions.toml', 'buildSrc/src/main/java/P.java'].map((path) => [path, ALL]),
    [{ 'lombok.config': '' }, FULL],
    BYSTANDER,
  );
  for (const line of [
    'api(project(":other"))',
    'api(projects.other)',
    "api project(path: ':other')",
    'api(project(":other")) { isTransitive = false }',
    'api(project(":$name"))',
  ])
    selects(
      line,
      { 'a/build.gradle': `dependencies {\n  ${line}\n}` },
      [main('other'), ALL],
      [tests('other'), ['other']],
    );
  selects('for tests', { 'a/build.gradle': 'dependencies { testImplementation(testFixtures(project(":other"))) }' }, [
    main('other'),
    ['a', 'other'],
  ]);
  selects(
    "another's tests",
    { 'b/build.gradle': "dependencies { testImplementation project(':a').sourceSets.test.output }" },
    [tests('a'), ['a', 'b']],
  );
  selects(
    'from the root, for all',
    { 'build.gradle': "subprojects {\n dependencies { testImplementation project(':other') }\n}" },
    [main('other'), ALL],
    [main('b'), ['b']],
  );
  selects('from the root, for one', { 'build.gradle': "project(':b') {\n dependencies { api project(':other') }\n}" }, [
    main('other'),
    ['b', 'other'],
  ]);
  selects(
    'through a convention plugin',
    {
      'buildSrc/src/main/kotlin/demo.checked.gradle.kts': 'dependencies { api(project(":other")) }',
      'b/build.gradle': 'plugins { id("demo.checked") }',
    },
    [main('other'), ['b', 'other']],
  );
  selects(
    'a moved and renamed project',
    {
      'settings.gradle': null,
      'settings.gradle.kts':
        'include(":the-core", "b", "other")\nproject(":the-core").projectDir = file("a")\nproject(":the-core").name = "my-core"',
      'b/build.gradle': 'dependencies { api(projects.myCore) }',
    },
    [main('a'), ['a', 'b']],
    BYSTANDER,
  );
  selects(
    'a conditional project',
    { 'settings.gradle': "include 'a', 'other'\nif (x) {\n  include 'b'\n}" },
    [main('a'), ['a', 'gradle-optional']],
    BYSTANDER,
  );
  selects(
    'computed projects are one check',
    { 'settings.gradle': 'rootDir.eachDir { include it.name }' },
    [main('a'), ['.']],
    [tests('other'), ['.']],
  );
  selects('sources in the root', { 'src/main/java/Root.java': '' }, ['src/main/java/Root.java', ['.']], BYSTANDER);
});

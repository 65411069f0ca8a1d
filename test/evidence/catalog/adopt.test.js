// A project's own test command, as a suite that skips by package.
import { describe, expect, test } from 'vitest';
import { adoptCommand } from '../../../src/evidence/catalog/adopt.js';
import { discoveredSuites } from '../../../src/evidence/catalog/surveys.js';
import { planned, repoWith } from '../../support/changes.js';
import { surveysOf } from '../../support/surveys.js';
import { crate, goFile, goMod, goTest } from '../languages/compiled/cases.js';

/** Each of `adopted` is a command, its suite's `run`, the folders of its checks, and where it starts. */
function cases(files, { adopted, refused, others }) {
  const adopt = async (run, cwd = '') => adoptCommand(await surveysOf(files), { run, cwd });

  test.each(adopted)('%s', async (command, run, folders, cwd) => {
    const { suite } = await adopt(command, cwd);
    expect(suite.run).toBe(run);
    // A workflow's expressions stay in its step.
    const checks = { own: { ...suite, run: run.replace(/\$\{\{.*?\}\}/g, 'x') } };
    const repo = repoWith({ ...files, '.github/alibi.yml': { version: 1, checks } });
    const { plan } = await planned(repo, { 'README.md': 'edited' });
    expect([...plan.selected, ...plan.skipped].map(({ path }) => path).sort()).toEqual(folders);
    expect(plan.widenings).toEqual([]);
  });
  test.each(refused)('not %s', async (command, why) => expect((await adopt(command)).why).toContain(why));
  test.each(others)('%s runs no tests', async (command) => expect(await adopt(command)).toBeUndefined());
}

describe('Go', () => {
  const ALL = ['a', 'a/inner', 'b'];
  const files = { 'go.mod': goMod(), 'apart/go.mod': goMod('apart') };
  for (const folder of [...ALL, 'apart/c'])
    Object.assign(files, { [`${folder}/x.go`]: goFile('x'), [`${folder}/x_test.go`]: goTest('x') });
  cases(files, {
    adopted: [
      ['go test -race ./...', 'go test -race {packages}', ALL],
      [
        'CGO_ENABLED=0 go test -run "A B" ./a/... -count 1',
        'CGO_ENABLED=0 go test -run "A B" {packages} -count 1',
        ['a', 'a/inner'],
      ],
      ['go test example.test/demo/a ./b -args ./x', 'go test {packages} -args ./x', ['a', 'b']],
      [
        'go test -tags=${{ matrix.tags }} ./... | tee log',
        'go test -tags=${{ matrix.tags }} {packages} | tee log',
        ALL,
      ],
      ['go test -v', 'go test {packages} -v', ['a'], 'a'],
      ['go test ./...', 'go test {packages}', ['a', 'a/inner'], 'a'],
      ['go test ./...', 'go test {packages}', ['apart/c'], 'apart'],
      ['gotestsum --format dots', 'gotestsum --format dots -- {packages}', ALL],
      [
        'go tool gotestsum --packages="./a ./b" -- -race',
        'go tool gotestsum --packages {packages} -- -race',
        ['a', 'b'],
      ],
    ],
    refused: [
      ['go test $(go list ./... | grep -v b)', 'computes its arguments'],
      ['go vet ./... && go test ./...', 'more than one'],
      ['go test ${{ matrix.packages }}', 'only known when it runs'],
      ['go test -fuzz=F ./a', '-fuzz'],
      ['go test all', 'not a folder'],
      ['go test ./... ./apart/...', 'not a folder'],
    ],
    others: ['go vet ./...', 'echo go test', 'npm test'],
  });
});

describe('Cargo', () => {
  const ALL = ['.', 'a', 'tool'];
  const files = {
    'Cargo.toml': crate('top', '[workspace]\nmembers = ["a", "tool"]'),
    'src/lib.rs': '',
    'a/Cargo.toml': crate('a'),
    'a/src/lib.rs': '',
    'a/tests/it.rs': '',
    'tool/Cargo.toml': crate('tool'),
    'tool/src/main.rs': '',
  };
  cases(files, {
    adopted: [
      ['cargo test --workspace --all-features', 'cargo test --all-features {packages}', ALL],
      ['cargo +nightly test --all -- --ignored', 'cargo +nightly test {packages} -- --ignored', ALL],
      ['cargo test', 'cargo test {packages}', ['.']],
      ['cargo test', 'cargo test {packages}', ['a'], 'a'],
      ['cargo nextest run -p a --package=tool', 'cargo nextest run {packages}', ['a', 'tool']],
      ['cargo test --workspace --exclude a', 'cargo test --workspace --exclude a {packages}', ['.', 'tool']],
    ],
    refused: [
      ['cargo test --workspace --doc', 'no such target'],
      ['cargo test --workspace --test it', 'no such target'],
      ['cargo test -p ${{ matrix.crate }}', 'only known when it runs'],
      ['cargo test -p serde', 'not one member'],
      ['cargo test --manifest-path a/Cargo.toml', '--manifest-path'],
    ],
    others: ['cargo clippy --tests', 'cargo build'],
  });
});

const JAVA = { 'a/src/test/java/ATest.java': '', 'b/src/test/java/BTest.java': '' };

describe('Maven', () => {
  const pom = (name, rest = '') => `<project><groupId>g</groupId><artifactId>${name}</artifactId>${rest}</project>`;
  const root = pom('root', '<packaging>pom</packaging><modules><module>a</module><module>b</module></modules>');
  cases(
    { ...JAVA, 'pom.xml': root, 'a/pom.xml': pom('a'), 'b/pom.xml': pom('b') },
    {
      adopted: [
        ['./mvnw -B verify -Pci', './mvnw -B verify -Pci {packages}', ['a', 'b']],
        ['mvn -B package --file pom.xml', 'mvn -B package {packages}', ['a', 'b']],
      ],
      refused: [
        ['mvn verify -pl a', '-pl'],
        ['mvn verify sonar:sonar', 'needs the whole build'],
        ['mvn deploy', 'needs the whole build'],
      ],
      others: ['mvn install -DskipTests', 'mvn javadoc:javadoc'],
    },
  );
});

test("neither of two builds in one folder is given the other's modules", async () => {
  const surveys = await surveysOf({
    ...JAVA,
    'pom.xml':
      '<project><artifactId>root</artifactId><packaging>pom</packaging><modules><module>a</module></modules></project>',
    'a/pom.xml': '<project><artifactId>a</artifactId></project>',
    'settings.gradle': "include 'a', 'b'\n",
  });
  expect(discoveredSuites(surveys)).toMatchObject({ maven: { only: ['a'] }, gradle: { only: ['b'] } });
  for (const run of ['mvn verify', 'gradle test'])
    expect(adoptCommand(surveys, { run, cwd: '' }).why).toContain('both build');
});

describe('Gradle', () => {
  cases(
    { ...JAVA, 'settings.gradle': "include 'a', 'b'\n", 'a/build.gradle': '', 'b/build.gradle': '' },
    {
      adopted: [['./gradlew test --scan', './gradlew test --scan {packages}', ['a', 'b']]],
      refused: [
        ['./gradlew integrationTest', 'tasks of every project'],
        ['./gradlew test --tests ATest', '--tests'],
        ['./gradlew build publish', 'needs the whole build'],
      ],
      others: ['./gradlew build -x test', './gradlew assemble'],
    },
  );
});

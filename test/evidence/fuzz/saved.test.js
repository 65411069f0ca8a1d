// Manifests and lockfiles as editors and shells save them give the clean file's plan.
import { describe, expect, test } from 'vitest';
import { crate, goFile, goMod, planOf } from '../languages/compiled/cases.js';
import { declared } from '../schemas/support.js';
import { repoWith } from '../../support/changes.js';

const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const SAVED = {
  clean: (text) => text,
  'a BOM and CRLF': windows,
  'UTF-16': (text) => Buffer.from(windows(text), 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(windows(text), 'utf16le').swap16(),
};
const LOCKS = (version) => `[[package]]\nname = "dep"\nversion = "${version}"\n`;
const pom = (name, rest) =>
  `<?xml version="1.0"?>\n<!-- a -->\n<project>\n<artifactId>${name}</artifactId>\n${rest}\n</project>\n`;
const PYTHON = { 'checks/check_a.py': 'import dep', 'checks/check_b.py': '', 'test_no.py': 'import dep' };
const PYTEST = 'testpaths = ./checks/\n; a comment\npython_files =\n  check_*.py\n';
const JAVA = Object.fromEntries(['a', 'b', 'c'].map((name) => [`libs/${name}/src/main/java/A.java`, '']));
const JAVA_EDIT = { 'libs/a/src/main/java/A.java': '// edited' };
const SCHEMA = (root) => ({ ...declared({ api: root, other: 'other.json' }), 'other.json': '{}' });

/** Other files, the files to save each way, an edit that is saved the same way, and what it selects. */
const PROJECTS = {
  'pytest.ini and requirements': [
    PYTHON,
    { 'pytest.ini': `[pytest] # a\n${PYTEST}`, 'requirements.txt': '# from C:\\\ndep==1  # a\n' },
    { 'requirements.txt': '# from C:\\\ndep==2  # a\n' },
    ['checks/check_a.py'],
  ],
  'tox.ini and poetry.lock': [
    PYTHON,
    { 'tox.ini': `[pytest]\n${PYTEST}[testenv:a[b]]\ntestpaths = no\n`, 'poetry.lock': LOCKS(1) },
    { 'poetry.lock': LOCKS(2) },
    ['checks/check_a.py'],
  ],
  'setup.cfg and pdm.lock': [
    PYTHON,
    { 'setup.cfg': `[tool:pytest]\n${PYTEST}`, 'pdm.lock': `[metadata]\nlock_version = "4.5"\n${LOCKS(1)}` },
    { 'pdm.lock': `[metadata]\nlock_version = "4.5"\n${LOCKS(2)}` },
    ['checks/check_a.py'],
  ],
  'pyproject.toml and uv.lock': [
    PYTHON,
    {
      'pyproject.toml': `tool.a.seed = 9223372036854775807\n[tool.pytest.ini_options]\ntestpaths = ['.\\checks']\npython_files = "check_*.py"\n`,
      'uv.lock': `version = 1\n${LOCKS(1)}`,
    },
    { 'uv.lock': `version = 1\n${LOCKS(2)}` },
    ['checks/check_a.py'],
  ],
  'go.work, go.mod and go.sum': [
    { 'm/a/a.go': goFile('a', ['example.test/dep']), 'm/b/b.go': goFile('b') },
    {
      'go.work': 'use (\n\t".\\m" // a\n)\n',
      'm/go.mod': goMod('m', 'require example.test/dep v1.0.0\n'),
      'm/go.sum': 'example.test/dep v1.0.0 h1:a\n',
    },
    { 'm/go.sum': 'example.test/dep v1.0.0 h1:b\n' },
    ['m/a'],
  ],
  'Cargo.toml': [
    { 'libs/a/src/lib.rs': '', 'libs/b/src/lib.rs': '', 'libs/c/src/lib.rs': '' },
    {
      'Cargo.toml': `workspace.members = ['.\\libs\\*\\']\n`,
      'libs/a/Cargo.toml': crate('a').replace('package', 'project'),
      'libs/b/Cargo.toml': crate('b', `[dependencies]\na.path = '..\\a'\n`),
      'libs/c/Cargo.toml': crate('c'),
    },
    { 'libs/a/src/lib.rs': '// edited' },
    ['libs/a', 'libs/b'],
  ],
  'pom.xml': [
    JAVA,
    {
      'pom.xml': pom(
        'root',
        '<name>&copy;</name><packaging>pom</packaging><modules><module>./libs/a/</module><module>libs\\b</module><module>\n libs/c/pom.xml\n</module></modules>',
      ),
      'libs/a/pom.xml': pom('a', ''),
      'libs/b/pom.xml': pom(
        'b',
        '<dependencies><dependency><artifactId><![CDATA[a]]></artifactId></dependency></dependencies>',
      ),
      'libs/c/pom.xml': pom('c', ''),
    },
    JAVA_EDIT,
    ['libs/a', 'libs/b'],
  ],
  Gradle: [
    JAVA,
    {
      'settings.gradle': "// a\ninclude 'libs:a', 'libs:c',\n  'b'\nproject(':b').projectDir = file('libs\\\\b')\n",
      'libs/b/build.gradle.kts': '// a\ndependencies {\n  api(project(":libs:a"))\n}\n',
    },
    JAVA_EDIT,
    ['libs/a', 'libs/b'],
  ],
  buf: [
    { ...SCHEMA('one/api.proto'), 'two/pet.proto': '', 'old/pet.proto': '' },
    {
      'buf.work.yaml': 'directories:\n  - &a ./one/\n  - .\\two\n---\n',
      'one/api.proto': '// a\nimport "pet.proto";\n',
    },
    { 'two/pet.proto': '// edited' },
    ['api'],
  ],
  OpenAPI: [
    { ...SCHEMA('api.yaml'), 'parts/pet.json': '{}' },
    { 'api.yaml': "x-a: &a\n  $ref: '.\\parts\\pet.json'\npaths:\n  <<: *a\n" },
    { 'parts/pet.json': '{ "a": 1 }' },
    ['api'],
  ],
  'OpenAPI with tags of its own': [
    { ...SCHEMA('api.yaml'), 'pet.json': '{}' },
    { 'api.yaml': 'a: !Sub b\nx-path: &pet pet.json\npaths:\n  $ref: *pet\n' },
    { 'pet.json': '{ "a": 1 }' },
    ['api'],
  ],
};

describe.each(Object.entries(PROJECTS))('%s', (_, [others, files, edit, expected]) => {
  test.each(Object.entries(SAVED))('%s', async (_name, save) => {
    const saved = (all) => Object.fromEntries(Object.entries(all).map(([path, text]) => [path, save(text)]));
    const { widenings, selected } = await planOf(repoWith(Object.assign(saved(files), others)), saved(edit));
    expect([widenings, selected.map(({ id, path }) => path ?? id)]).toEqual([[], expected]);
  });
});

test.each([
  ['pyproject.toml is not valid TOML', 'a.py', { 'pyproject.toml': '[project', 'test_a.py': 'def test_a(): pass' }],
  ['go.mod cannot be read at line 4', 'a/a.go', { 'go.mod': goMod('m', 'require ('.repeat(2)), 'b/b.go': goFile('b') }],
  ['go.work cannot be read at line 1', 'a/a.go', { 'go.mod': goMod(), 'go.work': '<<<<<<< a', 'b/b.go': goFile('b') }],
])('though another file changed, the plan says: %s', async (cause, edited, files) => {
  const { skipped, widenings } = await planOf(repoWith({ ...files, [edited]: '' }), edited);
  expect([skipped, JSON.stringify(widenings)]).toEqual([[], expect.stringContaining(cause)]);
});

test('a pom.xml is read in the encoding that it declares', async () => {
  const latin1 = (text) => Buffer.from(text.replace('?>', ' encoding="ISO-8859-1"?>'), 'latin1');
  const repo = repoWith({
    'pom.xml': latin1(pom('root', '<packaging>pom</packaging><modules><module>é</module><module>b</module></modules>')),
    'é/pom.xml': pom('a', ''),
    'b/pom.xml': pom('b', ''),
    'b/src/main/java/A.java': '',
  });
  const { selected } = await planOf(repo, { 'é/src/main/java/A.java': '' });
  expect(selected.map(({ path }) => path)).toEqual(['é']);
});

test('go.work and go.mod with the line ends of old Macs', async () => {
  const [others, files, edit, expected] = PROJECTS['go.work, go.mod and go.sum'];
  const saved = ['go.work', 'm/go.mod'].map((path) => ({ [path]: files[path].replaceAll('\n', '\r') }));
  const { selected } = await planOf(repoWith(Object.assign({}, others, files, ...saved)), edit);
  expect(selected.map(({ id }) => id)).toEqual(expected.map((path) => `go:${path}`));
});

test.each([
  ['uv.lock is not valid TOML, at line 2.', 'pyproject.toml and uv.lock', { 'uv.lock': 'version = 1\n<<<<<<< ours' }],
  ['uv.lock is of a format that is not known.', 'pyproject.toml and uv.lock', { 'uv.lock': 'version = 2' }],
  [
    'pytest.ini, which is not a valid INI file, at line 2.',
    'pytest.ini and requirements',
    { 'pytest.ini': '[pytest]\nno key' },
  ],
  ['m/go.mod cannot be read at line 4.', 'go.work, go.mod and go.sum', { 'm/go.mod': goMod('m', 'require (a v1)') }],
  ['m/go.mod cannot be read at line 4.', 'go.work, go.mod and go.sum', { 'm/go.mod': goMod('m', '<<<<<<< ours') }],
  ['libs/c/Cargo.toml is not valid TOML, at line 1.', 'Cargo.toml', { 'libs/c/Cargo.toml': '[package' }],
  [
    'libs/c/Cargo.toml holds a character that is not UTF-8.',
    'Cargo.toml',
    { 'libs/c/Cargo.toml': Buffer.from(`${crate('c')}# é`, 'latin1') },
  ],
  [
    'libs/c/pom.xml declares an encoding that is not known',
    'pom.xml',
    { 'libs/c/pom.xml': pom('c', '').replace('?>', ' encoding="x-none"?>') },
  ],
  ['libs/c/pom.xml is not well-formed XML, at line 2', 'pom.xml', { 'libs/c/pom.xml': '<project>\n</a>' }],
  [
    'pom.xml lists the module ../far, which is not in the repository',
    'pom.xml',
    { 'pom.xml': pom('root', '<modules><module>../far</module></modules>') },
  ],
])('the plan says: %s', async (cause, project, edit) => {
  const files = Object.assign({}, ...PROJECTS[project].slice(0, 2));
  expect(JSON.stringify(await planOf(repoWith(files), edit))).toContain(cause);
});

import { describe } from 'vitest';
import { A, OTHER, pyproject, reaches, reachesAll, reachesNone, selects } from './cases.js';

const NEEDS = {
  requests: ['urllib3'],
  urllib3: [],
  pyyaml: [],
  ruff: [],
  'odd-driver': [],
  pytest: ['pluggy'],
  pluggy: [],
  'pytest-mock': ['pytest'],
};
const DIRECT = ['requests', 'pyyaml', 'ruff', 'odd-driver', 'pytest', 'pytest-mock'];
const usersOf = (name) => Object.keys(NEEDS).filter((user) => NEEDS[user].includes(name));
const each = (bumped, write) =>
  Object.entries(NEEDS)
    .map(([name, needs]) => write(name, name === bumped ? '2' : '1', needs))
    .join('\n');
const links = (names) => `dependencies = [${names.map((name) => `{ name = "${name}" }`).join()}]`;

const FORMATS = {
  'uv.lock': (bumped) =>
    `version = 1\n[[package]]\nname = "demo"\nversion = "${bumped === 'demo' ? 2 : 1}"\nsource = { editable = "." }\n${links(DIRECT)}\n` +
    each(
      bumped,
      (name, version, needs) =>
        `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { registry = "https://registry.example.invalid" }\n${links(needs)}`,
    ),
  'poetry.lock': (bumped) =>
    each(
      bumped,
      (name, version, needs) =>
        `[[package]]\nname = "${name}"\nversion = "${version}"\n[package.dependencies]\n${needs.map((need) => `${need} = "*"\n`).join('')}`,
    ) + `\n[metadata]\nlock-version = "2.1"\ncontent-hash = "${bumped}"`,
  'requirements.txt': (bumped) =>
    `# ${bumped}\n${each(bumped, (name, version) => `${name}==${version} \\\n    --hash=sha256:${version}\n    # via\n${[...usersOf(name), ...(DIRECT.includes(name) ? ['-r requirements.in'] : [])].map((user) => `    #   ${user}\n`).join('')}`)}`,
};
const USERS = { [A]: 'import pkg.m', 'src/pkg/m.py': 'import requests', [OTHER]: 'import other, yaml' };

describe.each(Object.entries(FORMATS))('%s', (path, lock) => {
  const files = { ...USERS, [path]: lock() };
  reaches('a bump reaches its importers', files, { [path]: lock('requests') });
  reaches('and those of what needs it', files, { [path]: lock('urllib3') });
  selects('a distribution with another name than its module', files, { [path]: lock('pyyaml') }, [OTHER]);
  reachesAll('a distribution that nothing imports', files, { [path]: lock('odd-driver') });
  reachesAll('a plugin of pytest', files, { [path]: lock('pytest-mock') });
  reachesAll('what pytest needs', files, { [path]: lock('pluggy') });
  reachesNone('a linter', files, { [path]: lock('ruff') });
  reachesNone('no distribution', files, { [path]: lock('demo') });
  reachesAll('a deleted file', files, { [path]: null });
});

const UV = { ...USERS, 'uv.lock': FORMATS['uv.lock']() };
selects('a lockfile that does not parse', UV, { 'uv.lock': '<<<<<<< ours' }, ['unaccounted-path']);
selects(
  'an import that no distribution explains',
  { ...UV, [OTHER]: 'import mystery' },
  { 'uv.lock': FORMATS['uv.lock']('urllib3') },
  [A, OTHER],
);
selects(
  "a declared linter's own bump",
  {
    ...UV,
    '.github/alibi.yml':
      'version: 1\nchecks:\n  lint: { type: lint, inputs: [src], run: ruff check }\n  unit: { type: unit, files: ["tests/*.py"], run: "pytest {files}" }',
  },
  { 'uv.lock': FORMATS['uv.lock']('ruff') },
  ['lint'],
);

const asks = (version) => ({ 'pyproject.toml': pyproject(`dependencies = ["requests>=${version}", "pyyaml"]`) });
const VERSION = { 'pyproject.toml': pyproject().replace('"1"', '"2"') };
reaches('a requirement, under a lockfile', { ...UV, ...asks(1) }, asks(2));
reachesAll('a requirement with no tree may be under any library', { ...USERS, ...asks(1) }, asks(2));
reaches('but not under the standard library', { ...USERS, [OTHER]: 'import other, os, pytest', ...asks(1) }, asks(2));
reachesNone('a version', {}, VERSION);
reaches('a version that code reads', { [A]: 'from importlib import metadata\nmetadata.version("demo")' }, VERSION);
reachesNone("a linter's settings", {}, { 'pyproject.toml': `${pyproject()}[tool.ruff]\nline-length = 99` });
reachesAll("pytest's settings", {}, { 'pyproject.toml': pyproject('', 'xfail_strict = true') });
reachesAll('a field that is not known', {}, { 'pyproject.toml': `${pyproject()}[tool.odd]\nx = 1` });
reaches(
  'the file that a version is built from',
  {
    'pyproject.toml': `${pyproject()}[tool.hatch.version]\npath = "src/pkg/about.py"`,
    'src/pkg/about.py': '',
    [A]: 'from importlib import metadata\nmetadata.version("demo")',
  },
  'src/pkg/about.py',
);
reachesNone(
  'a linter, where code may ask about any distribution',
  { ...UV, [A]: 'import importlib.metadata as m\nm.version(name)' },
  { 'uv.lock': FORMATS['uv.lock']('ruff') },
);
reachesAll('a build hook', {}, 'hatch_build.py');

const setup = (fields) => ({ 'setup.py': `from setuptools import setup\nsetup(\n    name="demo",\n    ${fields},\n)` });
const ASKS_VERSION = { [A]: 'import click, pkg\nclick.version_option(package_name="demo")', ...setup('version="1"') };
reaches("a setup script's version", ASKS_VERSION, setup("version='2'"));
reachesAll('any other edit of a setup script', ASKS_VERSION, setup('version="2", packages=[]'));

const until = (date, bumped) => ({ 'uv.lock': `${FORMATS['uv.lock'](bumped)}\n[options]\nexclude-newer = "${date}"` });
reaches("a bump that comes with uv's options", { ...UV, ...until('2025-01-01') }, until('2025-02-01', 'urllib3'));

const unnumbered = (bumped) => ({ 'poetry.lock': FORMATS['poetry.lock'](bumped).replace(/lock-version.*/, '') });
reaches("Poetry's first format", { ...USERS, ...unnumbered() }, unnumbered('urllib3'));

const compiled = (...names) => ({ 'requirements.txt': names.map((name) => `${name}  # via -r all.in\n`).join('') });
reaches(
  'a distribution that goes with its last import',
  { ...USERS, ...compiled('requests==1', 'pyyaml==1') },
  { ...compiled('pyyaml==1'), 'src/pkg/m.py': '' },
);
reaches('a tool that code imports', { [A]: 'import blib2to3, pkg', ...compiled('black==1') }, compiled('black==2'));

describe('a closed boundary', () => {
  const closed = (source) => ({
    ...UV,
    [OTHER]: source,
    '.github/alibi.yml': `version: 1\nboundaries:\n  - { in: ${OTHER}, reaches: [], why: only outside code }`,
  });
  const bump = (name) => ({ 'uv.lock': FORMATS['uv.lock'](name) });
  reachesAll('may still load any library', closed('__import__(name)'), bump('urllib3'));
  reachesNone('but no linter', closed('__import__(name)'), bump('ruff'));
  selects('unless it starts a program', closed('import os\nos.system(command)'), bump('ruff'), [OTHER]);
});

describe('product code that may load anything', () => {
  const files = { ...UV, 'src/pkg/loader.py': '__import__(name)', [OTHER]: 'import pkg.loader' };
  reachesAll('is reached by any library', files, { 'uv.lock': FORMATS['uv.lock']('urllib3') });
  reachesNone('and by no linter', files, { 'uv.lock': FORMATS['uv.lock']('ruff') });
});

reachesAll(
  'a dropped distribution that nothing imported',
  { ...USERS, ...compiled('requests==1', 'pyyaml==1', 'odd-driver==1') },
  compiled('requests==1', 'pyyaml==1'),
);
reachesAll('a lockfile that is added', USERS, { 'uv.lock': FORMATS['uv.lock']() });

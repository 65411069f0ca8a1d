// What code gets by where a file is linked, how it is packaged, or what is on the PATH.
import { describe } from 'vitest';
import { executable, link } from '../../../support/repo.js';
import { A, pyproject, reaches, reachesNone, selects } from './cases.js';

const M = 'src/pkg/m.py';

describe('a module behind a symbolic link runs as if it lay there', () => {
  const linked = (source, more) => ({
    [A]: 'import pkg.linked',
    'src/pkg/linked.py': link('../../shared/real.py'),
    'shared/real.py': source,
    [M]: '',
    ...more,
  });
  reaches('a relative import', linked('from . import m'), M);
  reaches('a computed one', linked('import importlib\nimportlib.import_module(".m", __package__)'), M);
  reaches('the package around the link', linked(''), 'src/pkg/__init__.py');
  reaches(
    'a file beside the link',
    linked('from pathlib import Path\n(Path(__file__).parent / "notes.md").read_text()', { 'src/pkg/notes.md': '' }),
    'src/pkg/notes.md',
  );
  reaches(
    'a target of any name',
    linked('', { 'src/pkg/linked.py': link('real'), 'src/pkg/real': 'from . import m' }),
    M,
  );
  reachesNone('and no more', linked(''), M);

  const inFolder = {
    [A]: 'import pkg.sub.real',
    'src/pkg/sub': link('../../shared'),
    'shared/__init__.py': '',
    [M]: '',
  };
  reaches('an import from above a linked folder', { ...inFolder, 'shared/real.py': 'from .. import m' }, M);
  reaches('the package above a linked folder', { ...inFolder, 'shared/real.py': '' }, 'src/pkg/__init__.py');
});

describe("a project's metadata", () => {
  const asks = (call) => ({ [A]: `import importlib.metadata as m\nm.${call}`, 'docs/about.md': '', [M]: '' });
  const [DESCRIPTION, VERSION] = [asks('metadata("demo").get_payload()'), asks('version("demo")')];
  const setup = (keywords) => ({ 'setup.py': `from setuptools import setup\nsetup(${keywords})` });
  for (const [name, files] of Object.entries({
    'project.readme': { 'pyproject.toml': pyproject('readme = { file = "./docs/about.md" }') },
    Poetry: { 'pyproject.toml': pyproject('[tool.poetry]\nreadme = ["README.md", "docs/about.md"]') },
    'setup.cfg': { 'setup.cfg': '[metadata]\nlong_description = file: README.md, docs/about.md' },
    'setup.py': setup('long_description=read("docs", "about.md")'),
  })) {
    reaches(`holds the README, by ${name}`, { ...DESCRIPTION, ...files }, 'docs/about.md');
    reachesNone(`its version does not, by ${name}`, { ...VERSION, ...files }, 'docs/about.md');
  }
  reaches('holds a licence that nothing names', { ...asks('distribution("demo")'), LICENSE: '' }, 'LICENSE');
  reachesNone(
    'one short field of it',
    asks('metadata("demo")["Version"], m.distribution("demo").version'),
    'README.md',
  );
  reachesNone("another project's", asks('metadata("requests")'), 'README.md');
  reaches('a version from setup.cfg', { ...VERSION, 'setup.cfg': '[metadata]\nversion = attr: pkg.m.VERSION' }, M);
  reaches('a version from setup.py', { ...VERSION, ...setup('version=find("src/pkg/m.py")') }, M);
});

describe('a script on the PATH may run anything', () => {
  const RUNS = 'python -m pkg.m\n';
  const starts = { [A]: 'import subprocess\nsubprocess.run("greet", shell=True)', [M]: '' };
  for (const [name, files] of Object.entries({
    'with no shebang': { 'bin/greet': executable(RUNS) },
    'with no mode': { 'bin/greet': RUNS },
    'on Windows': { 'bin/greet.cmd': RUNS },
    'behind a link': { 'bin/greet': link('real.sh'), 'bin/real.sh': RUNS },
  }))
    selects(name, { ...starts, ...files }, M, [A]);
  reachesNone('a program that is not tracked', starts, M);
});

describe("a project that takes in another's settings", () => {
  const member = (name) => ({
    [`${name}/pyproject.toml`]: `[project]\nname = "${name}"`,
    [`${name}/test_it.py`]: 'def test_it(): pass',
  });
  const files = { ...member('a'), ...member('b'), 'a/requirements.txt': 'pytest-mock==1' };
  const BOTH = ['a/test_it.py', 'b/test_it.py'];
  const bump = { 'a/requirements.txt': 'pytest-mock==2' };
  selects(
    'by -r',
    { ...files, 'b/requirements.txt': '-r base.txt', 'b/base.txt': '-c ../a/requirements.txt # pins' },
    bump,
    BOTH,
  );
  selects('by a link', { ...files, 'b/requirements.txt': link('../a/requirements.txt') }, bump, BOTH);
  selects('and one that does not', files, bump, ['a/test_it.py']);
});

for (const line of [
  'try: import pkg.m',
  'from  pkg  import (a, # (b)\n m)',
  'import os, \\\n pkg.m',
  'import os; from . import m',
])
  reaches(
    `Cython: ${line}`,
    { [A]: 'import pkg.fast', 'src/pkg/fast.pyx': `cdef int f() except? -1: pass\n${line}\n`, [M]: '' },
    M,
  );

import { executable, link } from '../../../support/repo.js';
import { A, OTHER, pyproject, reaches, reachesAll, reachesNone, selects } from './cases.js';

const M = 'src/pkg/m.py';
const through = (name, source, files = {}) => reaches(name, { [A]: source, [M]: '', ...files }, M);

through('a dotted import', 'import pkg.m as m');
through('a module out of a package', 'from pkg import (\n  m,\n)');
through('a relative import in a function', 'import pkg.sub.a', { 'src/pkg/sub/a.py': 'def f():\n  from .. import m' });
through('a star import of what __all__ lists', 'from pkg import *', { 'src/pkg/__init__.py': '__all__ = ["m"]' });
through('a module used as an attribute of its package', 'import pkg\npkg.m.run()');
through('a patch target', 'from unittest import mock\nmock.patch("pkg.m.send")');
through('a patch target that is put together', 'from unittest.mock import patch\nP = "pkg"\npatch(f"{P}.m.send")');
through('a name in settings', 'import pkg.s', { 'src/pkg/s.py': 'HANDLER = "pkg.m:run"' });
through('a helper beside the test', 'import helper', { 'tests/helper.py': 'import pkg.m' });
through('a package in place of its module', 'import pkg.n', { 'src/pkg/n/__init__.py': 'import pkg.m' });
through('a linked package', 'import alias.m', { 'src/alias': link('pkg') });
through('UTF-8 with a mark, and CRLF', '\ufeffimport os\r\nimport \\\r\n pkg.m\r\n');
through('a declared encoding', Buffer.from('# coding: shift_jis\nx = "\x95\x5c"; import pkg.m\n', 'latin1'));
through('a console script', 'import subprocess\nsubprocess.run(["demo"])', {
  'pyproject.toml': pyproject('scripts = { demo = "pkg.m:main" }'),
});
through('a script with no extension', 'import os\nos.system("bin/tool")', {
  'bin/tool': executable('#!/usr/bin/env python3\nimport pkg.m'),
});
reaches("a parent's __init__", { [A]: 'import pkg.sub.m', 'src/pkg/sub/m.py': '' }, 'src/pkg/__init__.py');
reaches('a deleted module', { [A]: 'from pkg import m', [M]: '' }, { [M]: null });
reaches('a new module that hides a standard one', { [A]: 'import json' }, 'src/json.py');
reaches(
  'a folder put on sys.path',
  {
    [A]: 'import sys, os\nsys.path.insert(0, os.path.dirname(__file__) + "/../lib")\nimport t',
    'lib/__init__.py': '',
    'lib/t.py': '',
  },
  'lib/t.py',
);
reaches(
  'a namespace that goes on in another project',
  {
    [A]: 'from acme import b',
    'src/acme/a.py': '',
    'b/pyproject.toml': '[project]\nname = "b"',
    'b/src/acme/b.py': '',
  },
  'b/src/acme/b.py',
);
reaches(
  'a package under another name',
  {
    [A]: 'import real.m',
    'lib/m.py': '',
    'pyproject.toml': `${pyproject()}[tool.setuptools.package-dir]\nreal = "lib"`,
  },
  'lib/m.py',
);
reaches(
  "an extension module's header",
  { [A]: 'from pkg import _fast', 'src/pkg/_fast.c': '', 'include/x.h': '' },
  'include/x.h',
);
reaches(
  "a generated module's schema",
  { [A]: 'from pkg import user_pb2', 'proto/user.proto': '' },
  { 'proto/user.proto': 'syntax = "proto3";' },
);
reachesNone('a stub', { [A]: 'import pkg.m', [M]: '', 'src/pkg/m.pyi': '' }, 'src/pkg/m.pyi');
reachesNone('an import for types', { [A]: 'import typing as t\nif t.TYPE_CHECKING:\n  import pkg.m', [M]: '' }, M);
through('the other branch of an import for types', 'if TYPE_CHECKING:\n  pass\nelse:\n  import pkg.m');
reachesNone('an import in a comment or a docstring', { [A]: '"""\nimport pkg.m\n"""\n# import pkg.m', [M]: '' }, M);

const INNER = 'tests/inner/test_b.py';
reaches('a conftest covers its folder', { [INNER]: '', 'tests/inner/conftest.py': 'import pkg.m', [M]: '' }, M, INNER);
selects(
  "a conftest's session hook covers all",
  { [INNER]: '' },
  { 'tests/inner/conftest.py': 'def pytest_collection_modifyitems(items): ...' },
  [INNER, A, OTHER],
);
reachesAll('pytest_plugins', { 'conftest.py': 'pytest_plugins = ["pkg.m"]', [M]: '' }, M);
reachesAll('a plugin in addopts', { 'pyproject.toml': pyproject('', 'addopts = "-p pkg.m"'), [M]: '' }, M);
reachesAll('a plugin by entry point', { 'pyproject.toml': pyproject('entry-points.pytest11.x = "pkg.m"'), [M]: '' }, M);
reachesAll(
  'a warning class in the config',
  { 'pyproject.toml': pyproject('', 'filterwarnings = ["ignore::pkg.m.Old"]'), [M]: '' },
  M,
);
selects(
  'a doctest runs its examples, and its importers do not',
  {
    'pyproject.toml': pyproject('', 'addopts = "--doctest-modules"'),
    [A]: 'import pkg.d',
    'src/pkg/d.py': '"""\n>>> import pkg.m\n"""',
    [M]: '',
  },
  M,
  ['src/pkg/d.py', M],
);

const DJANGO = {
  'site/settings/base.py': 'INSTALLED_APPS = ["pkg"]',
  'site/settings/ci.py': 'from .base import *',
  'src/pkg/templates/a.html': '',
  'src/pkg/migrations/0001.py': '',
};
reachesAll("a Django app's template", DJANGO, 'src/pkg/templates/a.html');
reachesAll("a Django app's migration", DJANGO, 'src/pkg/migrations/0001.py');
reachesAll('settings that the environment may name', DJANGO, 'site/settings/ci.py');
reaches(
  'an Alembic revision',
  { [A]: 'from alembic import command\nimport pkg', 'db/env.py': '', 'db/versions/1.py': '' },
  'db/versions/1.py',
);
selects(
  'a template that nothing names explains nothing',
  { 'src/pkg/templates/app.py': '' },
  'src/pkg/templates/app.py',
  ['unaccounted-path'],
);

reaches(
  'a folder that becomes a package, whose modules were imported by their bare names',
  { [A]: 'import helper', 'tools/helper.py': '' },
  { 'tools/__init__.py': '' },
);

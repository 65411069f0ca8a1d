// Code and data that are reached through another program, a library or a file.
import { describe, expect, test } from 'vitest';
import { A, project, pyproject, reaches, reachesNone, selection, selects } from './cases.js';

const M = 'src/pkg/m.py';
const INIT = 'src/pkg/__init__.py';
const HEAD = 'import subprocess, sys, pytest\n';
const inProduct = (source, files) => ({ [A]: 'import pkg', [INIT]: source, ...files });

describe('a test reaches a module', () => {
  for (const source of [
    'subprocess.run(["valgrind", "-q", sys.executable, "-m", "pkg.m"])',
    'subprocess.run(["grep", "-r", "TODO", "src/pkg"])',
    'server.run(f"pkg.{name}:app")',
    '(folder / "made.py").write_text("import os\\nfrom pkg import (\\n    m,\\n)")',
    'pytestmark = pytest.mark.filterwarnings("ignore::pkg.m.Old")',
    'import timeit\ntimeit.timeit("m.f()", setup="from pkg import m")',
  ])
    reaches(source, { [A]: HEAD + source, [M]: '' }, M);
});

describe('product code reaches a module', () => {
  for (const source of [
    'config.include(".m")',
    'app.config.from_pyfile("m.py")',
    'app.autodiscover_tasks(["pkg"], related_name="m")',
    'from pyramid.config import Configurator\nConfigurator().scan()',
    'import importlib\nimportlib.import_module(f".{name}", __spec__.parent)',
  ])
    reaches(source, inProduct(source, { [M]: '' }), M);
  reaches('by one word', inProduct('app.config.from_object("config")', { 'config.py': '' }), 'config.py');
  reachesNone('but not by a file ending', inProduct('name.endswith(".txt")', { [M]: '' }), M);
  reachesNone('nor by its own examples', inProduct('import doctest\ndoctest.testmod()', { [M]: '' }), M);
});

describe('what cannot be followed is open', () => {
  for (const source of [
    'subprocess.run(["./run.sh"])',
    'subprocess.run(["tool.sh"])',
    'from plumbum import local',
    'import doctest, json\ndoctest.testmod(json)',
    'import doctest\ndoctest.DocTestSuite()',
    'loader.loadTestsFromName(name)',
    'console.runsource(source)',
    'pytest.main(flags)',
  ])
    selects(source, { [A]: HEAD + source, [M]: '', 'run.sh': 'true', 'bin/tool.sh': '#!/bin/sh' }, M, [A]);
});

describe('entry points', () => {
  const declares = (table, source) => ({
    'pyproject.toml': pyproject(`[project.${table}]\nmy-tool = "pkg.m:main"`),
    [A]: source,
    [M]: '',
  });
  reaches('that a library loads', declares('entry-points."pygments.lexers"', 'import pygments.lexers, pkg'), M);
  reachesNone('that another library loads', declares('entry-points."pygments.lexers"', 'import yaml'), M);
  reaches('that a fixture starts', declares('scripts', 'def test(script_runner): script_runner.run(["my-tool"])'), M);
  reaches(
    'of a distribution',
    declares('scripts', 'from importlib import metadata\nmetadata.distribution("demo").entry_points'),
    M,
  );
});

describe('a settings file', () => {
  for (const [path, text, source] of [
    ['tests/app.yaml', 'model:\n  _target_: pkg.m.Model', 'build("tests/app.yaml")'],
    ['app.json', '{"hook":"pkg.m:run"}', 'open("app.json")'],
    ['log.ini', '[handler_a]\nclass=pkg.m.Handler', 'import logging.config\nlogging.config.fileConfig("log.ini")'],
  ])
    reaches(`leads to the module that it names: ${path}`, { [A]: source, [path]: text, [M]: '' }, M);
  reachesNone('that nothing reads leads nowhere', { 'app.yaml': 'a: pkg.m', [M]: '' }, M);
});

describe('prose that product code loads', () => {
  for (const [path, source] of [
    ['src/pkg/d/a.md', 'from importlib import resources\nresources.read_text("pkg", "d", "a.md", encoding="utf-8")'],
    ['src/pkg/d/a.md', 'import pkgutil\npkgutil.get_data(package="pkg.d", resource="a.md")'],
    ['src/assets/a.md', 'from importlib.resources import files\n(files("assets") / "a.md").read_text()'],
    ['mails/a.md', 'import jinja2\njinja2.FileSystemLoader(["mails"])'],
    ['src/pkg/a.md', 'import jinja2, os\njinja2.FileSystemLoader(os.path.dirname(__file__))'],
  ])
    reaches(source, inProduct(source, { [path]: '' }), path);
  reaches(
    'a listing of resources',
    inProduct('from importlib import resources\nresources.contents("pkg")'),
    'src/pkg/new.md',
  );
});

describe('a Python file as data', () => {
  const SAMPLE = 'tests/data/sample.py';
  for (const source of [
    `open("${SAMPLE}")`,
    `import pathlib\npathlib.Path(__file__).with_name("data").joinpath("sample.py").read_text()`,
  ])
    reaches(`is read without its imports: ${source}`, { [A]: source, [SAMPLE]: 'import other' }, SAMPLE);
  for (const source of [`open("${SAMPLE}")\nlaunch("${SAMPLE}")`, `import shutil\nshutil.copy("${SAMPLE}", target)`])
    reaches(`may be run once it is handed on: ${source}`, { [A]: source, [SAMPLE]: 'import pkg.m', [M]: '' }, M);
});

test('projects under one config keep their own helpers', async () => {
  const member = (name) => ({
    [`${name}/pyproject.toml`]: `[project]\nname = "${name}"`,
    [`${name}/tests/__init__.py`]: '',
    [`${name}/tests/util.py`]: '',
    [`${name}/tests/test_it.py`]: 'from tests import util',
  });
  const repo = project({ ...member('one'), ...member('two') });
  expect(await selection(repo, 'two/tests/util.py')).toEqual(['two/tests/test_it.py']);
});

import { expect, test } from 'vitest';
import { planned } from '../../../support/changes.js';
import { A, project, pyproject, reaches, reachesNone, selects } from './cases.js';

const M = 'src/pkg/m.py';
const DATA = 'tests/data/a.json';
const HEAD = 'import os, sys, subprocess, importlib, pytest; from pathlib import Path; HERE = Path(__file__).parent\n';

test.each([
  ['child-interpreter', 'subprocess.run([sys.executable, "-"], input=code)'],
  ['child-interpreter', 'from subprocess import Popen as P; P([sys.executable, "-c", f"import {name}"])'],
  ['child-interpreter', 'os.system("python -m pytest")'],
  ['child-interpreter', 'import runner; runner.start([sys.executable, *args])'],
  ['subprocess', 'run = subprocess.run; run(command)'],
  ['subprocess', 'subprocess.call("make all", shell=True)'],
  ['subprocess', 'functools.partial(subprocess.run, check=True)'],
  ['dynamic-import', 'getattr(importlib, "import_module")(name)'],
  ['dynamic-import', '__import__(name)'],
  ['eval', 'exec(source)'],
  ['runtime-load', 'importlib.util.spec_from_file_location("x", path)'],
  ['file-read', 'open(path).read()'],
  ['file-read', 'find().read_text()'],
  ['file-read', 'result.path.open()'],
  ['folder', 'lint(HERE.parent)'],
  ['unparsed', 'x = "never closed'],
])('an open %s: %s', async (kind, source) => {
  const { plan, input } = await planned(project({ [A]: HEAD + source }), { 'README.md': 'Edited' });
  expect(input.graph.boundaries).toMatchObject([{ path: A, line: 2, kind, state: 'open' }]);
  expect(plan.selected.map(({ path }) => path)).toEqual([A]);
});

for (const source of [
  'subprocess.run([sys.executable, "-W", "error", "-c", "import pkg.m"])',
  'command = [sys.executable]\ncommand += ["x"]\nsubprocess.run([sys.executable, "-m", "pkg.m"])',
  'subprocess.run([sys.executable, HERE.parent / "src/pkg/m.py"])',
  'importlib.import_module(f"pkg.{name}")',
  'importlib.import_module(".m", "pkg")',
  'import pkgutil, pkg\npkgutil.iter_modules(pkg.__path__)',
  'exec((HERE / "../src/pkg/m.py").read_text())',
  '@pytest.mark.parametrize("name", ["pkg" + ".m"])\ndef test(name): importlib.import_module(name)',
])
  reaches(`narrowed to a module: ${source}`, { [A]: HEAD + source, [M]: '' }, M);

for (const source of [
  '(HERE / "data" / "a.json").read_text()',
  'open(os.path.join(os.path.dirname(__file__), "data", name))',
  'load("tests/data")',
  'for path in HERE.glob("data/*.json"): path.read_text()',
  'def read(path): return open(path)\nread(HERE / "data/a.json")',
  '@pytest.fixture\ndef folder(): return HERE / "data"\ndef test(folder): open(folder / name)',
  'CONFIG = {"path": HERE / "data" / "a.json"}\nrun(CONFIG)',
  'main([f"--config={HERE / "data" / "a.json"}"])',
  'main("{p}".format(p=HERE / "data" / "a.json"))',
  'load(f"{base}/data/a.json")',
  'def test(monkeypatch): monkeypatch.setattr(app, "FILE", HERE / "data" / "a.json")',
  'class T:\n  def setUp(self): self.folder = HERE / "data"\n  def test(self): open(self.folder / name)',
])
  reaches(`narrowed to data: ${source}`, { [A]: HEAD + source, [DATA]: '' }, DATA);

for (const source of [
  'def test(tmp_path): (tmp_path / name).read_text()',
  'import tempfile\nwith tempfile.TemporaryDirectory() as d: open(os.path.join(d, name))',
  'open(path, "w")',
  'subprocess.run(["git", "init", folder])',
  'def f(open): open(path)',
  'model.eval()',
])
  reachesNone(`no boundary: ${source}`, { [A]: HEAD + source }, 'README.md');

selects(
  'a file beside the one that is read',
  {
    [A]: `${HEAD}D = HERE / "data"\nopen(D / "a.json")`,
    [DATA]: '',
    'tests/data/b.json': '',
    'tests/test_b.py': 'f("data/b.json")',
  },
  'tests/data/b.json',
  ['tests/test_b.py'],
);
reaches(
  'a sample that is not Python',
  { [A]: 'render("tests/t")', 'tests/t/{{x}}/a.py': '{% "' },
  'tests/t/{{x}}/a.py',
);
reaches('a snapshot', { 'tests/__snapshots__/test_a.ambr': '' }, 'tests/__snapshots__/test_a.ambr');
reaches(
  'package data',
  {
    [A]: 'import pkg.m',
    [M]: 'from importlib.resources import files\nfiles(__package__).joinpath("w.txt").read_text()',
    'src/pkg/w.txt': '',
  },
  'src/pkg/w.txt',
);
reaches(
  "Flask's templates",
  { [A]: 'import pkg.m', [M]: 'from flask import Flask\nFlask(__name__)', 'src/pkg/templates/a.html': '' },
  'src/pkg/templates/a.html',
);
reaches(
  'entry points of a group',
  {
    'pyproject.toml': pyproject('entry-points.demo.x = "pkg.m:X"'),
    [A]: 'from importlib.metadata import entry_points\nentry_points(group="demo")',
    [M]: '',
  },
  M,
);
selects(
  'a computed import in product code reaches product files',
  { [A]: 'import pkg.load', 'src/pkg/load.py': 'def f(n): __import__(n)', [M]: '' },
  M,
  [A],
);
reachesNone('and not prose', { [A]: 'import pkg.m', [M]: 'def f(n): __import__(n)' }, 'README.md');

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaign, CAMPAIGN_TIMEOUT } from '../../support/fuzz.js';
import { expectGraphLaws } from '../../support/graph-laws.js';
import { MemoryRepo } from '../../support/memory-repo.js';

const manifest = (extra) => ({ name: 'web', scripts: { test: 'node --test' }, dependencies: { pad: '1' }, ...extra });
const npmLock = (version) => ({
  lockfileVersion: 3,
  packages: { '': { dependencies: { pad: '1' } }, 'node_modules/pad': { version } },
});
const uvLock = (version) => `version = 1\n[[package]]\nname = "attrs"\nversion = "${version}"\n`;
const goMod = (version) => `module example.test/m\ngo 1.22\nrequire example.org/x v${version}\n`;
const cargoLock = (version) =>
  `version = 4\n[[package]]\nname = "c"\nversion = "0.1.0"\ndependencies = ["log"]\n[[package]]\nname = "log"\nversion = "${version}"\nsource = "registry+x"\n`;

/** The versions that each path may have. Null is no file. */
const VERSIONS = {
  'web/package.json': [manifest(), manifest({ description: 'x' }), manifest({ type: 'module' })],
  'web/package-lock.json': [npmLock('1.0.0'), npmLock('1.0.1')],
  'web/a.js': ["require('pad');", "require('./b');", '', null],
  'web/b.js': ['', "require('./a');", null],
  'web/b/index.js': [null, ''],
  'web/data/1.json': ['1', '2', null],
  'web/a.test.js': ["require('./a');", "require('./b');"],
  'web/list.test.js': ["require('fs').readdirSync(__dirname + '/data');", "require('./data/1.json');"],
  'py/pyproject.toml': ['[project]\nname = "p"\nversion = "1"\ndependencies = ["attrs"]\n[tool.pytest.ini_options]\n'],
  'py/uv.lock': [uvLock('1'), uvLock('2')],
  'py/a.py': ['import attrs', 'import b', null],
  'py/b.py': ['', 'x = 1', null],
  'py/test_a.py': ['import a\ndef test_a(): pass'],
  'py/test_b.py': ['import b\ndef test_b(): pass'],
  'py/conftest.py': [null, '', 'import b'],
  'go/go.mod': [goMod('1.0.0'), goMod('1.0.1')],
  'go/a/a.go': ['package a\nimport _ "example.org/x"', 'package a\nimport _ "example.test/m/b"'],
  'go/a/a_test.go': ['package a'],
  'go/b/b.go': ['package b', 'package b\nvar X = 1'],
  'go/b/more.go': [null, 'package b'],
  'go/b/b_test.go': ['package b'],
  'rs/Cargo.toml': ['[package]\nname = "c"\nversion = "0.1.0"\n[dependencies]\nlog = "0"\n'],
  'rs/Cargo.lock': [cargoLock('0.1.0'), cargoLock('0.1.1')],
  'rs/src/lib.rs': ['', 'mod m;'],
  'rs/src/m.rs': ['', 'fn f() {}', null],
};
const anyVersions = Object.fromEntries(Object.entries(VERSIONS).map(([path, all]) => [path, fc.constantFrom(...all)]));
const changes = fc
  .subarray(Object.keys(VERSIONS), { minLength: 1, maxLength: 3 })
  .chain((paths) => fc.record(Object.fromEntries(paths.map((path) => [path, anyVersions[path]]))));

test(
  "a tree's graph is the same for any base, and a check that a change reaches gets another digest",
  async () => {
    const totals = { reached: 0, kept: 0 };
    await fc.assert(
      fc.asyncProperty(fc.record(anyVersions), changes, async (files, change) => {
        const { reached, kept } = await expectGraphLaws(new MemoryRepo(files), change);
        totals.reached += reached;
        totals.kept += kept;
      }),
      campaign(100),
    );
    expect(totals.reached).toBeGreaterThan(20);
    expect(totals.kept).toBeGreaterThan(totals.reached);
  },
  CAMPAIGN_TIMEOUT,
);

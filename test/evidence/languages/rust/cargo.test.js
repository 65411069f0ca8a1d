import { describe, expect, test } from 'vitest';
import { satisfies } from '../../../../src/evidence/languages/rust/manifest-parts.js';
import { casesFrom, crate, FULL } from '../compiled/cases.js';

const workspace = (rest = '') => `[workspace]\nmembers = ["*"]\nexclude = ["apart"]\n${rest}`;
const NEEDS_A = '[dependencies]\na = { path = "../a" }\n';
const selects = casesFrom({
  'Cargo.toml': workspace(),
  'README.md': '# Demo\n',
  'a/Cargo.toml': crate('a'),
  'a/src/lib.rs': '',
  'b/Cargo.toml': crate('b', NEEDS_A),
  'b/src/lib.rs': '',
  'other/Cargo.toml': crate('other'),
  'other/src/lib.rs': '',
});
const [A, OTHER] = ['a/src/lib.rs', 'other/src/lib.rs'];
const BYSTANDER = [OTHER, ['other']];
const ALL = ['a', 'b', 'other'];

describe('dependencies', () => {
  for (const written of [
    '[build-dependencies]\nother = { path = "../other" }',
    "[target.'cfg(windows)'.dependencies.other]\npath = './../other/'",
    '[dependencies]\nrenamed = { package = "other", path = "../other", optional = true }',
    '[dependencies]\nother.workspace = true',
  ]) {
    const files = {
      'Cargo.toml': workspace('[workspace.dependencies]\nother = { path = "other" }'),
      'a/Cargo.toml': crate('a', written),
    };
    selects(written, files, [OTHER, ALL], [A, ['a', 'b']]);
  }
  selects(
    'a dev-dependency reaches no dependent',
    { 'a/Cargo.toml': crate('a', '[dev-dependencies]\nother = { path = "../other" }') },
    [OTHER, ['a', 'other']],
  );
  selects(
    'a patch',
    {
      'Cargo.toml': workspace('[patch.crates-io]\nother = { path = "other" }'),
      'b/Cargo.toml': crate('b', '[dependencies]\nother = "0.1"'),
    },
    [OTHER, ['b', 'other']],
    [A, ['a']],
  );
  selects(
    'an excluded crate stands alone',
    { 'apart/Cargo.toml': crate('apart', NEEDS_A), 'apart/src/lib.rs': '' },
    [A, ['a', 'apart', 'b']],
    [{ 'Cargo.toml': workspace('[profile.dev]\nopt-level = 1') }, ['a', 'apart', 'b', 'other']],
  );
  selects(
    'a crate in the root',
    { 'Cargo.toml': crate('root', workspace()), 'src/main.rs': '' },
    ['src/main.rs', ['.']],
    BYSTANDER,
  );
  selects('a member that is not there', {}, [{ 'Cargo.toml': workspace().replace('"*"', '"*", "gone"') }, FULL]);
  selects('a deleted crate', {}, [{ a: null }, ['b']]);
  selects(
    'settings',
    { '.cargo/config.toml': '', 'a/rust-toolchain': 'stable' },
    ['.cargo/config.toml', ALL],
    ['a/rust-toolchain', ['a', 'b']],
  );
  selects('a broken manifest', {}, [{ 'a/Cargo.toml': '[package' }, FULL], [{ 'Cargo.toml': '[workspace' }, FULL]);
  selects('a manifest saved on Windows', { 'b/Cargo.toml': `\ufeff${crate('b', NEEDS_A)}`.replaceAll('\n', '\r\n') }, [
    A,
    ['a', 'b'],
  ]);
});

describe('files', () => {
  selects(
    'what dependents do not build',
    {
      [A]: '#[cfg(test)]\nmod checks;\nmod real;',
      'a/src/checks.rs': '',
      'a/src/real.rs': '',
      'a/src/main.rs': '',
      'a/tests/it.rs': '',
      'a/examples/x.rs': '',
      'a/tests/data/x.md': '',
    },
    ...['src/checks.rs', 'src/main.rs', 'tests/it.rs', 'examples/x.rs', 'tests/data/x.md'].map((path) => [
      `a/${path}`,
      ['a'],
    ]),
    ['a/src/real.rs', ['a', 'b']],
    [{ 'a/src/declared_by_a_macro.rs': '' }, ['a', 'b']],
  );
  for (const code of [
    'const X: &str = include_str!("../../shared/x.md");',
    'static X: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/x.md"));',
    'macro_rules! m { ($n:expr) => { include_str!(concat!("../../shared/", $n)) } }',
    '#[derive(Embed)]\n#[folder = "../shared"]\nstruct Files;',
    'fn f<\'a>(c: &\'a char) { let _ = \'"\'; /* /* */ " */ include_str!(r#"../../shared/x.md"#); }',
  ])
    selects(code, { [A]: code, 'shared/x.md': '' }, ['shared/x.md', ['a', 'b']], BYSTANDER);
  selects(
    'a module by its path',
    {
      [A]: '#[cfg_attr(unix, path = "../../shared/mod.rs")]\nmod shared;',
      'shared/mod.rs': 'mod deep;',
      'shared/deep.rs': '',
    },
    ['shared/deep.rs', ['a', 'b']],
    BYSTANDER,
  );
  selects(
    'a README as documentation',
    { [A]: '#![doc = include_str!("../../README.md")]', 'a/README.md': '' },
    ['README.md', ['a']],
    ['a/README.md', []],
    [{ 'README.md': null }, ['a', 'b']],
  );
  selects(
    'a build script',
    {
      'a/build.rs': 'fn main() { println!("cargo:rerun-if-changed=x"); compile(&["../proto/x.txt", "native/x.c"]); }',
      'proto/x.txt': '',
      'a/native/x.c': '',
    },
    ['a/build.rs', ['a', 'b']],
    ['proto/x.txt', ['a', 'b']],
    ['a/native/x.c', ['a', 'b']],
    BYSTANDER,
  );
  selects(
    "a fixture's crate is data",
    {
      'a/tests/fixtures/p/Cargo.toml': crate('p', '[workspace]'),
      'a/tests/fixtures/p/src/lib.rs': '',
      'a/tests/fixtures/bad/Cargo.toml': '[',
    },
    ['a/tests/fixtures/p/src/lib.rs', ['a']],
    ['a/tests/fixtures/bad/Cargo.toml', ['a']],
  );
});

describe('boundaries', () => {
  const places = (body) => [
    { 'a/tests/it.rs': `use std::process::Command;\n#[test]\nfn it() { ${body} }` },
    { [A]: `#[cfg(test)]\nmod tests { use std::process::Command;\n#[test]\nfn it() { ${body} } }` },
  ];
  const inTests = (body, ...changes) =>
    places(body).forEach((files) =>
      selects(
        `${Object.keys(files)[0]}: ${body}`,
        { ...files, 'shared/x.md': '', 'other/src/main.rs': '' },
        ...changes,
      ),
    );
  inTests('fs::read_to_string("../shared/x.md");', ['shared/x.md', ['a']], BYSTANDER);
  inTests(
    'let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(); load(root.join("shared").join(name));',
    ['shared/x.md', ['a']],
    BYSTANDER,
  );
  inTests(
    'Command::new(env!("CARGO")).args(["run", "-p", "other"]).status();',
    [OTHER, ['a', 'other']],
    ['README.md', []],
  );
  inTests('Command::cargo_bin("other");', ['other/src/main.rs', ['a', 'other']], ['README.md', []]);
  inTests('Command::new(env!("CARGO_BIN_EXE_a")).status(); Command::new("git").status();', BYSTANDER);
  inTests('use std::process::Command as Child; Child::new(tool);', ['README.md', ['a']]);
  selects('a command that comes by a glob import', { 'a/tests/it.rs': 'fn f() { Command::new(tool).output(); }' }, [
    'README.md',
    ['a'],
  ]);
  selects("an argument parser's command", { 'a/tests/it.rs': 'fn f() { Command::new(name).get_matches(); }' }, [
    'README.md',
    [],
  ]);
  inTests('Command::new(tool).status();', ['README.md', ['a']]);
  inTests('let mut dir = PathBuf::from(env!("CARGO_MANIFEST_DIR")); dir.pop();', ['README.md', ['a']]);
});

describe('edits of a manifest', () => {
  selects(
    'by field',
    {},
    [{ 'a/Cargo.toml': crate('a', 'description = "New" # and a comment', '0.2.0') }, []],
    [{ 'a/Cargo.toml': crate('a', '[features]\nx = []') }, ['a', 'b']],
    [{ 'a/Cargo.toml': crate('a', '[dev-dependencies]\nx = "1"') }, ['a']],
    [{ 'Cargo.toml': workspace('[workspace.dependencies]\nunused = "1"') }, []],
  );
  selects('a version that the code sees', { [A]: 'const V: &str = env!("CARGO_PKG_VERSION");' }, [
    { 'a/Cargo.toml': crate('a', '', '0.1.1') },
    ['a', 'b'],
  ]);
  selects(
    'a version that a dependent refuses',
    { 'b/Cargo.toml': crate('b', '[dependencies]\na = { path = "../a", version = "0.1" }') },
    [{ 'a/Cargo.toml': crate('a', '', '0.1.1') }, []],
    [{ 'a/Cargo.toml': crate('a', '', '0.2.0') }, ['b']],
  );
  selects(
    'what a member inherits',
    {
      'Cargo.toml': workspace('[workspace.dependencies]\nx = "1"'),
      'b/Cargo.toml': crate('b', '[dependencies]\nx = { workspace = true }'),
    },
    [{ 'Cargo.toml': workspace('[workspace.dependencies]\nx = "2"') }, ['b']],
  );
  test.each([
    ['1.4.0', '1.2', true],
    ['2.0.0', '1.2', false],
    ['1.1.0', '^1.2', false],
    ['0.0.4', '0.0.3', false],
    ['1.3.0', '~1.2', false],
    ['1.2.4', '=1.2.3', false],
    ['3.0.0', '*', true],
    ['1.3.0-rc.1', '1.2', false],
    ['1.3.0', '>=1, <1.2', false],
  ])('%s meets %s: %s', (version, requirement, expected) => expect(satisfies(version, requirement)).toBe(expected));
});

describe('features, which one command unifies over its crates', () => {
  const needs = (name, line) => ({ [`${name}/Cargo.toml`]: crate(name, `[dependencies]\n${line}`) });
  selects(
    'of a member',
    { 'a/Cargo.toml': crate('a', '[features]\nx = []') },
    [needs('other', 'a = { path = "../a", features = ["x"] }'), ALL],
    [needs('other', 'a = { path = "../a" }'), ['other']],
  );
  selects('of an outside package', { ...needs('b', 'x = "1"'), ...needs('other', 'x = "1"') }, [
    needs('other', 'x = { version = "1", features = ["y"] }'),
    ['b', 'other'],
  ]);
});

describe('Cargo.lock', () => {
  const entry = (name, version, needs, isOutside) =>
    `[[package]]\nname = "${name}"\nversion = "${version}"\ndependencies = ${JSON.stringify(needs)}\n${isOutside ? `source = "registry+https://registry.example.invalid/"\nchecksum = "${isOutside}"\n` : ''}`;
  const lock = ({ deep = '1.0.0', dev = 'c', own = '0.1.0' } = {}) => ({
    'Cargo.lock': [
      'version = 3\n',
      entry('a', own, ['dev', 'top']),
      entry('b', '0.1.0', ['a']),
      entry('other', '0.1.0', ['deep 2.0.0']),
      entry('top', '1.0.0', [`deep ${deep}`], 'a'),
      entry('deep', deep, [], 'b'),
      entry('deep', '2.0.0', [], 'd'),
      entry('dev', '1.0.0', [], dev),
    ].join('\n'),
  });
  const manifest = (version) =>
    crate('a', '[dependencies]\nrenamed = { package = "top", version = "1" }\n[dev-dependencies]\ndev = "1"', version);
  selects(
    'is compared as a tree',
    { ...lock(), 'a/Cargo.toml': manifest(), 'other/Cargo.toml': crate('other', '[dependencies]\ndeep = "2"') },
    [lock({ deep: '1.0.1' }), ['a', 'b']],
    [lock({ dev: 'e' }), ['a']],
    [{ ...lock({ own: '0.2.0' }), 'a/Cargo.toml': manifest('0.2.0') }, []],
    [{ 'Cargo.lock': '<<<<<<< ours' }, FULL],
    [{ 'Cargo.lock': null }, FULL],
  );
});

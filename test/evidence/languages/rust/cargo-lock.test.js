import { expect, test } from 'vitest';
import { repoWith } from '../../../support/changes.js';
import { casesFrom, crate, planOf } from '../compiled/cases.js';

const REGISTRY = 'registry+https://registry.example.invalid/';
const entry = (name, version, needs = [], source) =>
  `[[package]]\nname = "${name}"\nversion = "${version}"\ndependencies = ${JSON.stringify(needs)}\n${source ? `source = "${source}"\n` : ''}`;
const member = (name, ...needs) => entry(name, '0.1.0', needs);
const lock = (...entries) => ({ 'Cargo.lock': `version = 4\n${entries.join('')}` });
const dep = (version, source = REGISTRY) => entry('dep', version, [], source);
const NEEDS = '[dependencies]\ndep = "1"';
const START = {
  'Cargo.toml': '[workspace]\nmembers = ["a", "b"]\nexclude = ["old"]',
  'a/Cargo.toml': crate('a', NEEDS),
  'a/src/lib.rs': '',
  'b/Cargo.toml': crate('b'),
  'b/src/lib.rs': '',
  ...lock(member('a', 'dep'), member('b'), dep('1.0.0')),
};
const selects = casesFrom(START);
const bump = (name, files, rest, expected) =>
  selects(name, { ...files, ...lock(...rest, dep('1.0.0')) }, [lock(...rest, dep('1.0.1')), expected]);

bump('a bump', {}, [member('a', 'dep'), member('b')], ['a']);
bump('a member that the file lacks', { 'b/Cargo.toml': crate('b', NEEDS) }, [member('a', 'dep')], ['a', 'b']);
bump(
  'a dependency that its entry lacks',
  { 'b/Cargo.toml': crate('b', NEEDS) },
  [member('a', 'dep'), member('b')],
  ['a', 'b'],
);
bump(
  'one that is yet to be resolved',
  { 'b/Cargo.toml': crate('b', '[dependencies]\nnew = "1"') },
  [member('a', 'dep'), member('b')],
  ['a', 'b'],
);
bump("another crate with a member's name", {}, [member('a', 'dep'), entry('a', '0.0.1'), member('b')], ['a']);

const fromGit = (commit) =>
  lock(member('a', 'dep'), member('b'), dep('1.0.0', `git+https://git.example.invalid/dep#${commit}`));
selects('another commit of a git source', fromGit('aa'), [fromGit('bb'), ['a']]);
selects(
  'a version on which the manifest and the file disagree',
  {},
  [{ 'b/Cargo.toml': crate('b', '', '0.2.0') }, ['b']],
  [lock(member('a', 'dep'), entry('b', '0.2.0'), dep('1.0.0')), ['b']],
);
selects('another order', {}, [lock(dep('1.0.0'), member('b'), member('a', 'dep')), []]);

test.each([
  ['In the head, Cargo.lock is not valid TOML, at line 2.', lock('<<<<<<< ours\n')],
  ['In the head, Cargo.lock lists dep twice.', lock(member('a', 'dep'), member('b'), dep('1.0.0'), dep('1.0.0'))],
  ['In the head, Cargo.lock is of a format later than 4.', { 'Cargo.lock': `version = 5\n${member('a')}` }],
])('%s', async (detail, change) => {
  expect((await planOf(repoWith(START), change)).widenings).toMatchObject([{ path: 'Cargo.lock', detail }]);
});

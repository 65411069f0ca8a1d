import { expect, test } from 'vitest';
import { planned, repoWith } from '../../../support/changes.js';

export const FULL = 'full';

/** A blank line would be no edit of these languages' code. */
const codeFor = (path) =>
  /\.(go|[cm]?[jt]sx?)$/.test(path) ? 'var edited = 1' : path.endsWith('.py') ? 'EDITED = 1' : ' ';

/** `change` is a path to add a line to, or files to write. */
export async function planOf(repo, change) {
  const { plan } = await planned(
    repo,
    typeof change === 'string' ? { [change]: `${repo.text(change).trim()}\n${codeFor(change)}\n` } : change,
  );
  return plan;
}

/** A test in which each change selects exactly the checks that follow it. A full plan is told apart. */
export function casesFrom(start) {
  return (name, files, ...changes) =>
    test(name, async () => {
      const repo = repoWith({ ...start, ...files });
      for (const [change, expected] of changes) {
        const { widenings, selected } = await planOf(repo, change);
        const found = widenings.length > 0 ? FULL : selected.map(({ id, path }) => path ?? id).sort();
        expect(found, JSON.stringify([change, widenings, selected.map(({ reasons }) => reasons)])).toEqual(expected);
      }
    });
}

export const goMod = (name = 'demo', rest = '') => `module example.test/${name}\n\ngo 1.19\n${rest}`;

/** An import that has no dot is of the standard library, and one that begins with a slash of the demo module. */
export function goFile(name, imports = [], body = '') {
  const lines = imports.map((path) => `\t"${path.replace(/^\//, 'example.test/demo/')}"\n`);
  return `package ${name}\n\nimport (\n${lines.join('')})\n\n${body}\n`;
}

export const goTest = (name, imports = [], body = '') =>
  goFile(name, ['testing', ...imports], `func TestIt(t *testing.T) {\n${body}\n}`);

export const crate = (name, rest = '', version = '0.1.0') =>
  `[package]\nname = "${name}"\nversion = "${version}"\nedition = "2021"\n${rest}`;

import { planned } from '../../../../support/changes.js';
import { manifest, spec } from '../../../../support/projects.js';

export const planChange = async (repo, change) => (await planned(repo, change)).plan;

/** Tests by their file's stem and other checks by id, or else the causes of a full plan. */
export async function outcome(repo, change) {
  const plan = await planChange(repo, change);
  if (plan.widenings.length > 0) return plan.widenings.map(({ code }) => code);
  return plan.selected.map(({ id }) => id.replace(/^unit:.*?([^/]+)\.test\.\w+$/, '$1')).sort();
}

export const FULL = ['unaccounted-path'];

/** An npm lockfile for `root`. A package is its version, or its entry. */
export function npmLock(root, packages) {
  const entries = Object.entries(packages).map(([name, entry]) => [
    `node_modules/${name}`,
    typeof entry === 'string' ? { version: entry } : { version: '1.0.0', ...entry },
  ]);
  const { dependencies, devDependencies } = root;
  return { lockfileVersion: 3, packages: { '': { dependencies, devDependencies }, ...Object.fromEntries(entries) } };
}

/** A project whose development dependencies are `packages`, with a bystander test, and a way to bump one of them. */
export function project(packages, files = {}, fields = {}) {
  const all = { vitest: { bin: { vitest: 'cli.js' } }, ...packages };
  const installed = Object.fromEntries(Object.entries(all).filter(([, entry]) => entry));
  const declared = Object.keys(installed).filter((name) => !installed[name].indirect);
  const root = manifest({ devDependencies: Object.fromEntries(declared.map((name) => [name, '*'])), ...fields });
  const bumped = (name) => ({ ...(typeof installed[name] === 'string' ? {} : installed[name]), version: '9.0.0' });
  return {
    root,
    installed,
    files: {
      'package.json': root,
      'package-lock.json': npmLock(root, installed),
      'test/other.test.ts': spec(),
      ...files,
    },
    bump: (name) => ({ 'package-lock.json': npmLock(root, { ...installed, [name]: bumped(name) }) }),
  };
}

export const config = (checks, rest = {}) => ({ '.github/alibi.json': { version: 1, checks, ...rest } });
export const UNIT = { type: 'unit', files: ['test/*.test.*'], run: 'npx vitest run {files}' };

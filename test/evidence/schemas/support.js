import { expect, test } from 'vitest';
import { planned, repoWith } from '../../support/changes.js';

/** Suites of one check each, by their inputs. */
export const declared = (inputs, rest = {}) => ({
  '.github/alibi.yml': {
    version: 1,
    checks: Object.fromEntries(
      Object.entries(inputs).map(([name, globs]) => [name, { type: 'schema', inputs: [globs].flat(), run: 'true' }]),
    ),
    ...rest,
  },
});

export async function planOf(repo, change) {
  const { plan } = await planned(repo, typeof change === 'string' ? { [change]: '{ "edited": true }\n' } : change);
  return plan;
}

/** The checks that a change selects, or else what made the plan full. */
export async function outcome(repo, change) {
  const { widenings, selected } = await planOf(repo, change);
  return widenings.length > 0 ? widenings.map(({ code, path }) => `${code} ${path}`) : selected.map(({ id }) => id);
}

const withRoot = (files, more = {}) =>
  repoWith({ ...declared({ api: Object.keys(files)[0], other: 'other.json', ...more }), 'other.json': {}, ...files });

/** A check declares the first of `files`. A change to `target` selects it, as does its deletion; a bystander's does not. */
export function follows(name, files, target) {
  test(name, async () => {
    const repo = withRoot({ ...files, [target]: files[target] ?? '{}\n' });
    expect(await outcome(repo, target)).toEqual(['api']);
    expect(await outcome(repo, { [target]: null })).toEqual(['api']);
    expect(await outcome(repo, 'other.json')).toEqual(['other']);
  });
}

/** `target` may be meant: its change adds the check, and is not accounted for by that. */
export function suspects(name, files, target) {
  test(name, async () => {
    const all = { ...files, [target]: files[target] ?? '{}\n' };
    expect(await outcome(withRoot(all), target)).toEqual([`unaccounted-path ${target}`]);
    expect(await outcome(withRoot(all, { own: target }), target)).toEqual(['api', 'own']);
  });
}

export function ignores(name, files, target) {
  test(name, async () => {
    const repo = withRoot({ ...files, [target]: files[target] ?? '{}\n' }, { own: target });
    expect(await outcome(repo, target)).toEqual(['own']);
  });
}

// What must hold of any change to any repository in memory.
import { expect } from 'vitest';
import { ids } from './projects.js';

async function dependenciesOf(evidence) {
  const all = await evidence.dependencies();
  return new Map(all.map(({ check, digest, files, parts }) => [check, { digest, files: files(), parts: parts() }]));
}

/** Returns how many checks the change reached, and how many digests it left as they were. */
export async function expectGraphLaws(repo, change) {
  const evidence = await repo.evidence(change);
  const [before, after] = [await repo.evidence({}), await repo.after(change).evidence({})];
  const [old, now] = [await dependenciesOf(before), await dependenciesOf(after)];

  // A change that loses checks or edits the config has a catalog or policy of its own.
  const isOwnCatalog = evidence.plan.widenings.some(
    ({ code, detail }) => /^(lost|suite)-/.test(code) || detail.includes('alibi:ci'),
  );
  if (!isOwnCatalog) expect(await dependenciesOf(evidence), 'the graph of a tree, for any base').toEqual(now);

  const isUnaccounted = evidence.plan.widenings.some(({ code }) => code === 'unaccounted-path');
  const reached = evidence.plan.selected.filter(
    ({ id, chain }) => (chain || isUnaccounted) && old.get(id)?.digest && now.get(id)?.digest,
  );
  const unmoved = reached.filter(({ id }) => old.get(id).digest === now.get(id).digest);
  expect(
    unmoved.map(({ id, reasons }) => `${id}: ${reasons[0].detail}`),
    'reached, with the same digest',
  ).toEqual([]);
  const whole = await repo.evidence(change, undefined, { includeDeferred: true });
  expect(ids(whole.plan.selected), 'the selection with no facts deferred').toEqual(ids(evidence.plan.selected));
  return {
    reached: reached.length,
    kept: [...now].filter(([id, { digest }]) => old.get(id)?.digest === digest).length,
  };
}

// What must hold of any change to any repository in memory.
import { expect } from 'vitest';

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

  const reached = evidence.plan.selected.filter(({ id, chain }) => chain && old.has(id) && now.has(id));
  const unmoved = reached.filter(({ id }) => old.get(id).digest === now.get(id).digest);
  expect(
    unmoved.map(({ id, reasons }) => `${id}: ${reasons[0].detail}`),
    'reached, with the same digest',
  ).toEqual([]);
  return {
    reached: reached.length,
    kept: [...now].filter(([id, { digest }]) => old.get(id)?.digest === digest).length,
  };
}

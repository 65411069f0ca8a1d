// Passes with footprints that are written out, and plans in memory that use them.
import { dispatchOf } from '../../src/app/plan/dispatch.js';
import { planSubject } from '../../src/app/plan/subject.js';
import { keyOf } from '../../src/core/passes/passes.js';
import { identityOf } from '../../src/util/canonical.js';
import { minute } from './records.js';

export const PASSED_AT = '1a2b3c4'.padEnd(40, '0');

/** `loaded` is a list of files in which no function ran, or gives each file's marks. */
export const footprint = ({ loaded = [], ...rest } = {}) => ({
  loaded: new Map(Array.isArray(loaded) ? loaded.map((path) => [path, []]) : Object.entries(loaded)),
  read: [],
  listed: [],
  probed: [],
  packages: [],
  unseen: [],
  sharesModules: false,
  ...rest,
});

export const planWith = async (repo, change, passes, known = {}, subject = {}) =>
  planSubject({
    comparison: await repo.comparison(change),
    base: { commits: ['a'.repeat(40)], why: 'the base' },
    head: 'b'.repeat(40),
    passes: passes && {
      id: '',
      open: async () => ({ passes, machine: '', hasLegs: true, obtain: async (ids) => new Set(ids), ...known }),
    },
    ...subject,
  });

/** Every job of a `MemoryRepo` passes. `seen` has a footprint's fields by test file, which need not list itself. */
export async function passesOn(repo, seen = {}, { ts = minute(0), commit = PASSED_AT } = {}) {
  const { head } = await repo.comparison({});
  const files = new Map(head.paths.map((path) => [path, head.entry(path)]));
  const tree = { digest: identityOf([...files]), files };
  const { jobs } = dispatchOf(await planWith(repo, {}), { stage: 'shadow', mode: 'full', why: '' }, new Map());
  const passOf = (path) => {
    if (!seen[path]) return {};
    const made = footprint(seen[path]);
    return { footprint: { ...made, loaded: new Map([[path, []], ...made.loaded]) } };
  };
  return {
    jobs: jobs.map((job) => ({
      ts,
      commit,
      key: keyOf(job, ''),
      tree,
      passes: new Map(job.checks.map(({ id, path }) => [id, passOf(path)])),
    })),
    failures: new Map(),
  };
}

/** By path or else by id: the code of a skip, or "runs". */
export const fates = ({ plan }) =>
  Object.fromEntries([
    ...plan.selected.map(({ id, path = id }) => [path, 'runs']),
    ...plan.skipped.map(({ id, path = id, reasons }) => [path, reasons[0].code]),
  ]);

// A test that leaves a suite's `files` need not look like one by its new path.
import type { Config } from '../../config/config.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Comparison } from '../../git/comparison.js';
import type { Tree } from '../../git/tree.js';
import { matcher, negate } from '../../util/glob/index.js';
import { nameOf } from '../../util/paths.js';
import type { Catalog } from '../catalog/catalog.js';
import { unownedTests } from '../catalog/unowned.js';
import type { Gap } from '../graph/kinds.js';

/** The added files that no suite runs, with the name or the content of a deleted test file of a declared suite. */
export function movedTests(
  { differences, before, head }: Comparison,
  { checks = {} }: Config,
  { entries }: Catalog,
): Gap[] {
  const suites = Object.values(checks)
    .filter(runsTests)
    .map(({ files = [], exclude = [] }) => matcher([...files, ...negate(exclude)]));
  const pathsThatAre = (wanted: string): string[] =>
    differences.filter(({ status }) => status === wanted).map(({ path }) => path);
  const marksOf = (path: string, tree: Tree): string[] => [`name ${nameOf(path)}`, `blob ${tree.entry(path)?.id}`];
  const gone = pathsThatAre('deleted').filter((path) => suites.some((holds) => holds(path)));
  const marks = new Set(gone.flatMap((path) => marksOf(path, before)));
  const moved = pathsThatAre('added').filter((path) => marksOf(path, head).some((mark) => marks.has(mark)));
  return moved.length > 0 ? unownedTests(moved, Object.values(checks), entries) : [];
}

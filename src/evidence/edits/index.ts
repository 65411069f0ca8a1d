// Edits of only comments, layout or erased types, and the checks that cannot tell them from no edit.
import type { ChangedPath, PlannerInput } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import type { Facts } from '../graph/facts.js';
import { compareVersions, type Edit } from './compare.js';
import { checksThatOnlyRun } from './readers.js';

export type Edits = ReadonlyMap<string, Edit>;

/** A test's own file selects it whatever the edit, so it is not compared. */
export async function findEdits(comparison: Comparison, graph: Facts): Promise<Edits> {
  const checks = [...graph.checks.values()];
  if (!checks.some(({ onlyRuns }) => onlyRuns)) return new Map();
  const own = new Set(checks.flatMap(({ uses }) => uses.flatMap(({ to, kind }) => (kind === 'is' ? to : []))));
  const matters = (path: string): boolean => !(own.has(path) && graph.testSide.get(path));
  // A partial clone may be unable to fetch the base's files, and the plan can do without them.
  return compareVersions(comparison, matters).catch(() => new Map());
}

export function withEdits(paths: ChangedPath[], edits: Edits): ChangedPath[] {
  return paths.map((changed) => {
    const edit = edits.get(changed.path)?.kind;
    return edit ? { ...changed, edit } : changed;
  });
}

/** Marks the checks that the edits do not reach. The graph must be final, since any edge may be a reader's. */
export async function withOnlyRunning(
  input: PlannerInput,
  edits: Edits,
  graph: Facts,
  { head: tree }: Comparison,
): Promise<PlannerInput> {
  if (edits.size === 0) return input;
  const { catalog, assessments } = input;
  const ids = await checksThatOnlyRun(catalog.checks, assessments, { graph, tree, edits });
  const checks = catalog.checks.map((check) => (ids.has(check.id) ? { ...check, onlyRuns: true } : check));
  return { ...input, catalog: { ...catalog, checks } };
}

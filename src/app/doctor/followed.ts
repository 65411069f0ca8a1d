// The boundaries that footprints have closed. Declaring one would add a risk, and save nothing.
import type { ReverseGraph } from '../../core/graph/reverse.js';
import type { Footprint } from '../../core/passes/footprint.js';
import type { PlannerInput } from '../../core/plan/input.js';
import { ensure } from '../../util/collections.js';

/** Whether a check's footprint shows what happens at the boundaries of a file. */
export type IsFollowed = (check: string, path: string) => boolean;

/** The input's passes are those that would hold if the newest footprints had been recorded on today's tree. */
export function followedTest(
  { graph, catalog, assessments, passes }: PlannerInput,
  known: ReverseGraph,
  footprintOf: (check: string, suite: string) => Footprint | undefined,
): IsFollowed {
  const held = new Set(passes?.held.map(({ check }) => check));
  const open = new Set(assessments.flatMap(({ check, status }) => (status === 'OPAQUE_BOUNDARY' ? check : [])));
  const inBrowser = new Set(graph.boundaries.flatMap(({ kind, path }) => (kind === 'browser' ? path : [])));
  const checks = new Map(catalog.checks.map((check) => [check.id, check]));
  const reaches = new Map<string, ReturnType<ReverseGraph['reach']>>();
  return (check, path) => {
    const { suite = '', path: file = '' } = checks.get(check) ?? {};
    const footprint = footprintOf(check, suite);
    if (!footprint || footprint.unseen.length > 0 || inBrowser.has(path)) return false;
    if (open.has(check)) return held.has(check);
    // What only its runner uses, such as a global setup, is not traced.
    return footprint.loaded.has(path) || ensure(reaches, path, () => known.reach([path])).has(file);
  };
}

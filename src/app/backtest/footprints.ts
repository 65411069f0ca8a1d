// What the newest footprints would have made of a past commit.
import { ReverseGraph } from '../../core/graph/reverse.js';
import type { PlannerInput } from '../../core/plan/input.js';
import { decide, type Decision } from '../../core/plan/planner.js';
import { StandIns } from '../../evidence/footprints/functions/stand-ins.js';
import type { Git } from '../../git/git.js';
import { ensure } from '../../util/collections.js';
import { stateFolderOf } from '../ledger/state-folder.js';
import { passesHere } from '../passes/offer.js';
import type { PlanOptions } from '../plan/options.js';

export async function standInsHere(git: Git, options: PlanOptions): Promise<StandIns | undefined> {
  const known = await passesHere(git, stateFolderOf(git, options))?.open();
  const standIns = known && new StandIns(known);
  return standIns?.newest.size ? standIns : undefined;
}

/** A footprint says nothing of a file that was gone when it was recorded, so the static plan decides for its users. */
export function estimatedPlan(input: PlannerInput, { newest }: StandIns): Decision | undefined {
  if (!input.passes) return undefined;
  const graph = new ReverseGraph(input.graph.nodes);
  const changed = input.change.paths.map(({ path }) => path);
  const checks = new Map(input.catalog.checks.map((check) => [check.id, check]));
  const reaches = new Map<object, ReturnType<ReverseGraph['reach']>>();
  const held = input.passes.held.filter(({ check: id }) => {
    const [check, tree] = [checks.get(id), newest.get(id)?.job.tree];
    if (!check || !tree) return false;
    const reach = ensure(reaches, tree, () =>
      graph.reach(
        changed.filter((path) => !tree.files.has(path)),
        'runtime',
      ),
    );
    return !graph.chainTo(check, reach);
  });
  return decide({ ...input, passes: { ...input.passes, held } }, graph);
}

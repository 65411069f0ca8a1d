// Product code that starts a program which it is given, such as a pager, runs the repository's code only under a
// test that also uses something which names a way to that code.
import { ensure } from '../../util/collections.js';
import { placeOf } from '../../util/words.js';
import { ForwardGraph } from '../../core/graph/forward.js';
import { ReverseGraph, type Reach } from '../../core/graph/reverse.js';
import type { Boundary, Edge, Phase } from '../../core/plan/input.js';
import { checkOf } from '../graph/checks.js';
import type { Facts } from '../graph/facts.js';
import type { GraphContext } from '../graph/supplement.js';
import { ASSUMED_EDGE, productFiles } from './boundaries.js';
import { programNamers } from './program-names.js';

export async function linkComputedSpawns(
  context: GraphContext,
  spawns: readonly Boundary[],
  inert: readonly string[],
): Promise<Facts> {
  const { facts, catalog } = context;
  // What is only assumed to be reached names nothing.
  const isAssumed = ({ kind }: Edge): boolean => kind === ASSUMED_EDGE;
  const nodes = [...facts.known.nodes.values()].map((node) =>
    node.uses.some(isAssumed) ? { ...node, uses: node.uses.filter((edge) => !isAssumed(edge)) } : node,
  );
  const graph = new ReverseGraph(nodes);
  const finder = (paths: readonly string[]) => {
    const reaches = new Map<Phase | undefined, Reach>();
    return (check: ReturnType<typeof checkOf>): string | undefined =>
      graph.chainTo(
        check,
        ensure(reaches, check.phase, () => graph.reach(paths, check.phase)),
      )?.[0]?.node;
  };
  const spawnOf = finder(spawns.map(({ path }) => path));
  const exposed = catalog.entries.flatMap((entry) => {
    const check = checkOf(entry, facts.known);
    const path = check.phase === 'static' ? undefined : spawnOf(check);
    return path === undefined ? [] : [{ check, suite: entry.suite, path }];
  });
  if (exposed.length === 0) return facts;

  const used = new ForwardGraph(nodes, context.tree.paths).dependenciesOf({
    uses: exposed.flatMap(({ check }) => check.uses),
  });
  const namers = await programNamers(context, used);
  const namerOf = finder(namers.files);
  for (const { check, suite, path } of exposed) {
    // The scripts that prepare a job are other processes, so they name programs only for their own spawns.
    const part = (isSetUp: boolean): typeof check => ({
      ...check,
      uses: check.uses.filter(({ kind }) => (kind === 'is set up by') === isSetUp),
    });
    const namer = namers.isSuite(suite)
      ? `the suite ${check.suite}`
      : namerOf(spawnOf(part(true)) === undefined ? part(false) : check);
    if (namer === undefined) continue;
    const label = `a program that ${namer} names and ${placeOf(path, spawns.find((each) => each.path === path)?.line)} may start`;
    const to = facts.group(`started/${path}/${namer}`, label, (id) =>
      facts.depend(id, { to: productFiles(context, inert), kind: ASSUMED_EDGE }, { passive: true }),
    );
    facts.use(check, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
  }
  return facts;
}

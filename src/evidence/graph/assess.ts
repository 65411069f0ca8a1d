import { ensure, groupBy, unique } from '../../util/collections.js';
import { holdsIn } from '../../core/graph/reverse.js';
import type { Assessment, Completeness, Phase } from '../../core/plan/input.js';
import type { Tree } from '../../git/tree.js';
import type { SettledBoundary } from '../effects/boundaries.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Catalog, CatalogEntry } from '../catalog/catalog.js';
import { filesMatching } from '../files/matching.js';
import { CONFIG_PROVIDER } from '../declared/index.js';
import type { Facts } from './facts.js';

/** How many boundaries of each sort an assessment cites. One example states an assumption. */
export const CITED: Record<SettledBoundary['sort'], number> = { open: 3, declared: 3, code: 1, data: 1 };

type Nearest = Map<string, SettledBoundary[]>;

/** For each node, the nearest few of `boundaries` in the code that it runs. The cap keeps this linear. */
function spread(boundaries: readonly SettledBoundary[], dependents: Map<string, string[]>): Nearest {
  const nearest: Nearest = new Map();
  const queue = boundaries.map((settled): [string, SettledBoundary] => [settled.boundary.path, settled]);
  for (const [id, settled] of queue) {
    const known = ensure(nearest, id, () => []);
    if (known.length >= CITED[settled.sort] || known.includes(settled)) continue;
    known.push(settled);
    for (const dependent of dependents.get(id) ?? []) queue.push([dependent, settled]);
  }
  return nearest;
}

function statusOf({ providers }: CatalogEntry, cited: readonly SettledBoundary[]): Completeness {
  if (providers.size === 0) return 'UNKNOWN';
  if (cited.some(({ sort }) => sort === 'open')) return 'OPAQUE_BOUNDARY';
  return cited.length > 0 || providers.has(CONFIG_PROVIDER.id)
    ? 'COMPLETE_WITH_DECLARED_BOUNDARIES'
    : 'COMPLETE_FOR_CHECK';
}

/** Says of each check whether all of its dependencies are known. */
export function assess(
  facts: Facts,
  catalog: Catalog,
  boundaries: readonly SettledBoundary[],
  tree: Tree,
): Assessment[] {
  const byPhase = new Map<Phase | undefined, Nearest[]>();
  const spreadIn = (phase: Phase | undefined): Nearest[] => {
    const relevant = boundaries.filter((settled) => holdsIn(settled, phase));
    if (relevant.length === 0) return [];
    const dependents = facts.activeDependents((edge) => holdsIn(edge, phase));
    return [...groupBy(relevant, ({ sort }) => sort).values()].map((alike) => spread(alike, dependents));
  };

  const startsOf = ({ check, unit }: CatalogEntry): string[] => [
    ...check.uses.filter((edge) => holdsIn(edge, check.phase) && facts.isActive(edge)).map(({ to }) => to),
    ...(unit && runsTests(check) ? filesMatching(tree, unit.paths) : []),
  ];

  return catalog.entries.map((entry) => {
    const { check } = entry;
    const spreads = ensure(byPhase, check.phase, () => spreadIn(check.phase));
    const starts = spreads.length === 0 ? [] : startsOf(entry);
    const cited = spreads.flatMap((nearest) =>
      unique(starts.flatMap((id) => nearest.get(id) ?? [])).filter(({ sort }, index) => index < CITED[sort]),
    );
    return {
      check: check.id,
      status: statusOf(entry, cited),
      providers: [...entry.providers],
      boundaries: cited.map(({ boundary }) => boundary.id),
    };
  });
}

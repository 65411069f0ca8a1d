// Whether all of a check's dependencies are known: by who marks it complete, and the boundaries in the code that it runs.
import { append, ensure, groupBy, unique } from '../../util/collections.js';
import type { Assessment, Boundary, Check, Completeness, Edge, GraphNode, Phase } from '../plan/input.js';
import { holdsIn } from './reverse.js';

/** The provider of what the config declares. */
export const CONFIG_PROVIDER = { id: 'config', version: '1' };

export interface ResolvedBoundary {
  boundary: Boundary;
  /** Boundaries of one sort rest on the same assumption. */
  sort: 'open' | 'declared' | 'code' | 'data' | 'program';
  phase?: Phase;
}

export interface Assessed {
  check: Check;
  providers: readonly string[];
  /** Files that it runs though no edge leads there: those of the package that it stands for. */
  runs: () => readonly string[];
}

/** How many boundaries of each sort an assessment cites. One example states an assumption. */
export const CITED: Record<ResolvedBoundary['sort'], number> = { open: 3, declared: 3, code: 1, data: 1, program: 1 };

type Nearest = Map<string, ResolvedBoundary[]>;

/** For each node, the nearest few of `boundaries` in the code that it runs. The cap keeps this linear. */
function spread(boundaries: readonly ResolvedBoundary[], dependents: Map<string, string[]>): Nearest {
  const nearest: Nearest = new Map();
  const queue = boundaries.map((resolved): [string, ResolvedBoundary] => [resolved.boundary.path, resolved]);
  for (const [id, resolved] of queue) {
    const known = ensure(nearest, id, () => []);
    if (known.length >= CITED[resolved.sort] || known.includes(resolved)) continue;
    known.push(resolved);
    for (const dependent of dependents.get(id) ?? []) queue.push([dependent, resolved]);
  }
  return nearest;
}

function statusOf(providers: readonly string[], cited: readonly ResolvedBoundary[]): Completeness {
  if (providers.length === 0) return 'UNKNOWN';
  if (cited.some(({ sort }) => sort === 'open')) return 'OPAQUE_BOUNDARY';
  return cited.length > 0 || providers.includes(CONFIG_PROVIDER.id)
    ? 'COMPLETE_WITH_DECLARED_BOUNDARIES'
    : 'COMPLETE_FOR_CHECK';
}

/** `passive` are the edges whose target does not run. */
export function assess(
  checks: readonly Assessed[],
  { nodes, passive }: { nodes: readonly GraphNode[]; passive: ReadonlySet<Edge> },
  boundaries: readonly ResolvedBoundary[],
): Assessment[] {
  const runsIn = (edge: Edge, phase: Phase | undefined): boolean =>
    holdsIn(edge, phase) && !edge.direct && !passive.has(edge);
  const byPhase = new Map<Phase | undefined, Nearest[]>();
  const spreadIn = (phase: Phase | undefined): Nearest[] => {
    const relevant = boundaries.filter((resolved) => holdsIn(resolved, phase));
    if (relevant.length === 0) return [];
    const dependents = new Map<string, string[]>();
    for (const { id, uses } of nodes) for (const edge of uses) if (runsIn(edge, phase)) append(dependents, edge.to, id);
    return [...groupBy(relevant, ({ sort }) => sort).values()].map((alike) => spread(alike, dependents));
  };

  return checks.map(({ check: { id, phase, uses }, providers, runs }) => {
    const spreads = ensure(byPhase, phase, () => spreadIn(phase));
    const starts =
      spreads.length === 0 ? [] : [...uses.filter((edge) => runsIn(edge, phase)).map(({ to }) => to), ...runs()];
    const cited = spreads.flatMap((nearest) =>
      unique(starts.flatMap((node) => nearest.get(node) ?? [])).filter(({ sort }, index) => index < CITED[sort]),
    );
    const status = statusOf(providers, cited);
    return { check: id, status, providers: [...providers], boundaries: cited.map(({ boundary }) => boundary.id) };
  });
}

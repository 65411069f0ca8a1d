import { append, groupBy, sortedUnique, unique } from '../../util/collections.js';
import type { Proposal } from './gains.js';
import type { Boundary } from '../../core/plan/input.js';
import { listOf, placeOf, plural } from '../../util/words.js';
import { CITED } from '../../core/graph/completeness.js';
import { ASSUMED_EDGE } from '../../evidence/effects/boundaries.js';
import { configEntry, globOf } from './entry.js';
import { checksReached, costOf, type DoctorContext, type RecentChange } from './context.js';
import { reachGuesser } from './reach.js';

function byFile({ input }: DoctorContext, state: Boundary['state']): Map<string, Boundary[]> {
  const boundaries = input.graph.boundaries.filter((boundary) => boundary.state === state);
  return groupBy(
    boundaries.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    ({ path }) => path,
  );
}

function detailsOf(boundaries: readonly Boundary[]): string[] {
  return boundaries.map(({ path, line, detail }) => `${placeOf(path, line)} ${detail}`);
}

const loaders = (paths: readonly string[]): string => `${listOf(paths, 2)} ${paths.length === 1 ? 'loads' : 'load'}`;

interface Holder {
  path: string;
  boundaries: Boundary[];
  forced: string[];
  /** The recent changes for which it selects them. */
  changes: RecentChange[];
  reaches: string[];
}

/** Files that force the same checks make one finding, since closing only some of them would spare nothing. */
function findingsOf(
  context: DoctorContext,
  holders: readonly Holder[],
  code: string,
  titleOf: (files: readonly string[], checks: readonly string[]) => string,
): Proposal[] {
  return [...groupBy(holders, ({ forced }) => forced.join('\0')).values()].map((alike) => {
    const forced = alike[0]?.forced ?? [];
    const paths = alike.map(({ path }) => path);
    const boundaries = alike.map(({ path, reaches }) => ({
      in: globOf(path),
      reaches,
      why: 'say why it reaches no more',
    }));
    return {
      code,
      severity: 'advice',
      area: 'cost',
      title: titleOf(paths, forced),
      paths,
      details: alike.flatMap((holder) => detailsOf(holder.boundaries)),
      cost: costOf(forced, unique(alike.flatMap(({ changes }) => changes))),
      proposes: { boundaries },
      fix: {
        advice: `${paths.length > 1 ? 'They select the same checks, so take their entries together. Say what each' : 'Say what it'} can reach. The narrower \`reaches\` is, the more is skipped.`,
        confirm:
          '`reaches` is a guess. Read those lines, and list all that they can load, read or run: an edit of anything else will no longer select these checks.',
        ...configEntry(context, { boundaries }),
      },
    };
  });
}

/** Each selects its checks in every plan. */
export function openBoundaries(context: DoctorContext): Proposal[] {
  const { input, known, recent } = context;
  const files = byFile(context, 'open');
  const fileOf = new Map([...files.values()].flat().map(({ id, path }) => [id, path]));
  const citers = new Map<string, string[]>();
  const crowded = new Set<string>();
  for (const { check, boundaries = [] } of input.assessments) {
    const cited = boundaries.flatMap((id) => fileOf.get(id) ?? []);
    for (const path of cited) append(citers, path, check);
    if (cited.length >= CITED.open) crowded.add(check);
  }
  // An assessment cites only its nearest few, so a check that cites that many may have others.
  const unsure = input.catalog.checks.filter(({ id }) => crowded.has(id));
  const changes = recent.filter(({ paths }) => paths.length > 0);
  const guessFor = reachGuesser(context);
  const holders = [...files].flatMap(([path, boundaries]): Holder[] => {
    const forced = sortedUnique([...(citers.get(path) ?? []), ...checksReached(known, unsure, [path])]).filter(
      (id) => !context.isFollowed(id, path),
    );
    return forced.length === 0 ? [] : [{ path, boundaries, forced, changes, reaches: guessFor(path, boundaries) }];
  });
  const titleOf = (paths: readonly string[], checks: readonly string[]): string =>
    `${checks.length === 1 ? `${checks[0]} always runs` : `${plural(checks.length, 'check')} always run`}, because Alibi cannot tell what ${loaders(paths)}`;
  return findingsOf(context, holders, 'open-boundary', titleOf);
}

/** Each selects its checks whenever something in its assumed reach changes. Only those that history has paid for are told. */
export function assumedBoundaries(context: DoctorContext): Proposal[] {
  const { input, graph, known, recent } = context;
  const files = byFile(context, 'assumed');
  const extentsOf = new Map(
    input.graph.nodes
      .filter(({ id }) => files.has(id))
      .map(({ id, uses }) => [id, uses.filter(({ kind }) => kind === ASSUMED_EDGE).map(({ to }) => to)]),
  );
  const extents = sortedUnique([...extentsOf.values()].flat());
  const touches = recent.map((change) => {
    const reach = graph.reach(extents.length > 0 ? change.paths : []);
    return { change, extents: new Set(extents.filter((id) => reach.has(id))) };
  });
  const guessFor = reachGuesser(context);
  const runners = input.catalog.checks.filter(({ phase }) => phase !== 'static');
  const holders = [...files].flatMap(([path, boundaries]): Holder[] => {
    const forced = [...checksReached(known, runners, [path])].filter((id) => !context.isFollowed(id, path));
    const changes = touches
      .filter((touch) => extentsOf.get(path)?.some((id) => touch.extents.has(id)))
      .map(({ change }) => change);
    if (costOf(forced, changes).runs === 0) return [];
    return [{ path, boundaries, forced, changes, reaches: guessFor(path, boundaries) }];
  });
  const titleOf = (paths: readonly string[], checks: readonly string[]): string =>
    `Up to ${plural(checks.length, 'check')} ${checks.length === 1 ? 'runs' : 'run'} for unrelated changes, because Alibi must guess what ${loaders(paths)}`;
  return findingsOf(context, holders, 'assumed-boundary', titleOf);
}

// Whether all that a change may do to a test is of a kind that its footprint would show.
import { ReverseGraph } from '../../core/graph/reverse.js';
import { formsOf } from '../../core/passes/absent.js';
import type { Footprint } from '../../core/passes/footprint.js';
import { isFileNode } from '../../core/plan/input.js';
import { once } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { folderOf, nameOf } from '../../util/paths.js';
import type { Catalog } from '../catalog/catalog.js';
import { FINDINGS_PROVIDER } from '../external/findings.js';
import { isTestFile } from '../files/test-side.js';
import type { BoundaryKind, Edge } from '../graph/kinds.js';
import { BlindSpots, TRACED_SOURCE, type Scene } from './blind-spots.js';
import type { Replanned } from './known.js';
import type { ChangedPlaces, UsedPlaces } from './uses.js';

/** A tracer sees what these loaded, and may not see what they failed to find. */
const SEEKS_CODE: readonly BoundaryKind[] = ['dynamic-import', 'runtime-load', 'unresolved-import', 'plugin-discovery'];

interface Given {
  since: Replanned;
  reverse: ReverseGraph;
  catalog: Catalog;
  places: ChangedPlaces;
  used: UsedPlaces;
}

/** Tools read hidden files, manifests and the files beside those in ways that no tracer sees. */
export function accountingTest({ since: { graph }, catalog, places, used }: Given): (path: string) => boolean {
  const roots = new Set(['', ...catalog.packages.map(({ folder }) => folder)]);
  return (path) => {
    const isSettings = nameOf(path).startsWith('.') || (graph.analyzed.has(path) && !TRACED_SOURCE.test(path));
    const difference = places.files.get(path);
    if (!difference || isSettings || graph.nodes.get(path)?.doubt !== undefined) return false;
    if (difference.status !== 'added') return used.loaded.has(path) || used.read.has(path);
    const isSought = (entry: string): boolean =>
      formsOf(entry).some((form) => used.probed.has(form)) ||
      (used.listed.has(folderOf(entry)) && !roots.has(folderOf(entry)));
    return places.entriesMovedBy(difference).some(isSought);
  };
}

/** The names of the outside packages that the change reaches, as far as any file imports them. */
function changedPackages({ graph }: Replanned, carries: Scene['carries']): Set<string> {
  const isChanged = (edge: Edge, line?: number): boolean =>
    edge.line === line && edge.kind === 'imports' && !isFileNode(edge.to) && carries(edge);
  return new Set(
    graph.outsideImports
      .filter(({ path, line }) => graph.nodes.get(path)?.uses.some((edge) => isChanged(edge, line)))
      .map(({ module }) => module.split('/', module.startsWith('@') ? 2 : 1).join('/')),
  );
}

/** The loaded files at whose boundaries a footprint cannot answer for this change. */
function unfollowedFiles({ graph, input }: Replanned): string[] {
  const addsCode = input.change.paths.some(
    ({ path, status }) => status === 'added' && TRACED_SOURCE.test(path) && !isTestFile(path),
  );
  const isUnfollowed = (kind: BoundaryKind): boolean => kind === 'browser' || (addsCode && SEEKS_CODE.includes(kind));
  return graph.boundaries.filter(({ kind }) => isUnfollowed(kind)).map(({ path }) => path);
}

/** Both leave the edits of loaded files, and the paths that a footprint names, to others. */
interface BlindSpotTest {
  /** Nothing changed that the loaded files use unseen. */
  sparesLoaded: (footprint: Footprint) => boolean;
  /** Nor did anything else that the graph has for the check. */
  sparesCheck: (check: string, footprint: Footprint) => boolean;
}

export function blindSpotTest(given: Given): BlindSpotTest {
  const { since, reverse, places, used } = given;
  const { graph, input, comparison } = since;
  const { head } = comparison;
  const paths = [...places.files.keys()];
  const isAccountedFor = accountingTest(given);
  // Another tool's findings are linked only where the graph shows nothing, so an import may hide one.
  const isInert = matcher(input.policy.inert);
  const hidesFinding =
    input.providers.some(({ id }) => id === FINDINGS_PROVIDER.id) &&
    !paths.every((path) => isAccountedFor(path) || isInert(path));

  const carrying = (starts: readonly string[], over = reverse): Scene['carries'] => {
    const reach = over.reach(starts, 'runtime');
    return ({ to, direct }) => (direct ? reach.get(to)?.distance === 0 : reach.has(to));
  };
  const scene = { graph, head, loaded: used.loaded, isAccountedFor };
  const carries = carrying(paths);
  const changes = new BlindSpots({ ...scene, carries, changed: places.files });
  // An open boundary in code that no tracer sees, such as a global setup, stays open.
  const openings = once(() => {
    const runs = (edge: Edge): boolean => !edge.direct && !graph.passive.has(edge);
    const running = new ReverseGraph(
      [...graph.nodes.values()].map(({ id, uses }) => ({ id, uses: uses.filter(runs) })),
    );
    const open = input.graph.boundaries.filter(({ state }) => state === 'open').map(({ path }) => path);
    const leadsThere = carrying(open, running);
    return new BlindSpots({ ...scene, carries: (edge) => runs(edge) && leadsThere(edge), changed: new Map() });
  });
  const isOpen = new Set(input.assessments.flatMap(({ check, status }) => (status === 'OPAQUE_BOUNDARY' ? check : [])));
  const unfollowed = unfollowedFiles(since);
  const packages = paths.every((path) => TRACED_SOURCE.test(path)) ? new Set() : changedPackages(since, carries);
  // A compiler may put the values of a `const enum` in place, and never load its file.
  const enums = paths
    .filter((path) => /\.[cm]?tsx?$/.test(path) && head.isFile(path) && /\bconst\s+enum\b/.test(head.text(path)))
    .map((path) => ({ path, leadsThere: carrying([path]) }));
  // A probe may have asked for a size.
  const isData = (path: string): boolean => places.files.has(path) && !graph.analyzed.has(path);

  const isHeldBy =
    ({ loaded, read }: Footprint) =>
    (path: string): boolean =>
      loaded.has(path) || read.includes(path);
  const isClear = (spots: BlindSpots, footprint: Footprint): boolean => {
    const isHeld = isHeldBy(footprint);
    for (const path of footprint.loaded.keys()) if (!spots.ofFile(path).every(isHeld)) return false;
    return true;
  };
  return {
    sparesLoaded: (footprint) =>
      !footprint.packages.some((name) => packages.has(name)) &&
      !footprint.probed.some((path) => isData(path) && !footprint.loaded.has(path)) &&
      isClear(changes, footprint),
    sparesCheck(check, footprint) {
      const { uses = [], onlyRuns, onlyLaunches } = graph.checks.get(check) ?? {};
      const { loaded, unseen } = footprint;
      // A type checker, a linter or a build in the same command sees more than what runs.
      if (!(onlyRuns || onlyLaunches) || unseen.length > 0) return false;
      if (hidesFinding || unfollowed.some((path) => loaded.has(path))) return false;
      if (enums.some(({ path, leadsThere }) => !loaded.has(path) && uses.some(leadsThere))) return false;
      const isHeld = isHeldBy(footprint);
      if (!changes.ofCheck(check).every(isHeld)) return false;
      return !isOpen.has(check) || (isClear(openings(), footprint) && openings().ofCheck(check).every(isHeld));
    },
  };
}

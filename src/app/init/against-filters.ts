// Holds a new config to the path filters that it follows: a plan runs more than they did only for a reason that is told.
import { DEFAULT_INERT, type Config, type Suite } from '../../config/config.js';
import { matchedByAny } from '../../config/paths-filter/inputs.js';
import { isListed } from '../../config/workflows/filter-patterns.js';
import { eventsOf } from '../../config/workflows/read.js';
import { ForwardGraph } from '../../core/graph/forward.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import { isFileNode, type PlannerInput } from '../../core/plan/input.js';
import { decide } from '../../core/plan/planner.js';
import type { Tree } from '../../git/tree.js';
import { groupBy, unique } from '../../util/collections.js';
import { escapeGlob, globIn, matcher, type PathTest } from '../../util/glob/index.js';
import { extensionOf, foldersUpFrom } from '../../util/paths.js';
import { listOf, plural } from '../../util/words.js';
import { isCompared } from '../doctor/context.js';
import { setsUpChecks } from '../doctor/unaccounted.js';

import { subjectEvidence, type Subject } from '../plan/subject.js';
import type { Candidate } from './proposal/candidates.js';
import { foldersWithout } from './proposal/globs.js';

export interface Compared {
  /** Paths for which no filter ran a job, and of which Alibi sees no use. */
  inert: string[];
  /** By suite: what its filters match, and Alibi cannot tie to single checks. */
  inputs: Map<string, string[]>;
  notes: string[];
}

const MOST_PLACES = 6;
const MOST_SAMPLES = 9;

/** Whether a change of the path started the job. Undefined where every change did. */
function filterOf({ workflow, guard }: Candidate): PathTest | undefined {
  const { paths, 'paths-ignore': ignored } = eventsOf(workflow).get('pull_request') ?? {};
  if (!guard && paths === undefined && ignored === undefined) return undefined;
  const isMatched = guard ? matchedByAny(guard.filters) : () => true;
  return (path) => isMatched(path) && (paths === undefined || isListed(paths, path)) && !isListed(ignored ?? [], path);
}

/** Data by its kind under its top folder, so that tomorrow's files count too; code by name, since imports tie the rest. */
function inputGlobs(tree: Tree, paths: readonly string[], isUnaccounted: PathTest): string[] {
  const isOwn = new Map<string, boolean>();
  return unique(
    paths.map((path) => {
      const globs = foldersUpFrom(path)
        .slice(1, -1)
        .reverse()
        .map((folder) => globIn(folder, `**/*${escapeGlob(extensionOf(path))}`));
      const fits = (glob: string): boolean => {
        if (!isOwn.has(glob)) isOwn.set(glob, tree.paths.filter(matcher([glob])).every(isUnaccounted));
        return isOwn.get(glob) === true;
      };
      return (extensionOf(path) === '' ? undefined : globs.find(fits)) ?? escapeGlob(path);
    }),
  );
}

/** What the suite depends on outside of its filters, each place with one way there. */
function lacked(input: PlannerInput, tree: Tree, name: string, isMatched: PathTest): string[] {
  const checks = input.catalog.checks.filter(({ suite }) => suite === name);
  const used = new ForwardGraph(input.graph.nodes, tree.paths).dependenciesOf({
    uses: checks.flatMap(({ uses }) => uses),
  });
  const outside = [...used].filter((id) => isFileNode(id) && tree.has(id) && !isMatched(id));
  const matched = tree.paths.filter(isMatched);
  const graph = new ReverseGraph(input.graph.nodes);
  const chainsTo = (path: string) => {
    const reach = graph.reach([path]);
    return checks.map((check) => graph.chainTo(check, reach)).filter((chain) => chain !== undefined);
  };
  const places = [...groupBy(outside, (path) => foldersWithout([path], []).join())].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const shown = places.slice(0, MOST_PLACES).map(([place, paths]) => {
    // A few files may reach every check while most reach one, so a typical file speaks for the place.
    const step = Math.ceil(paths.length / MOST_SAMPLES);
    const samples = paths.filter((_, at) => at % step === 0).map(chainsTo);
    const chains = samples.toSorted((a, b) => a.length - b.length)[Math.floor(samples.length / 2)] ?? [];
    const [first, second] = chains.toSorted((a, b) => a.length - b.length)[0] ?? [];
    const way =
      second && `${second.label ?? second.node} ${second.kind ?? 'uses'} ${paths.length === 1 ? 'it' : first?.node}`;
    const what = paths.length === 1 ? paths[0] : `${plural(paths.length, 'file')} of ${place}`;
    const share =
      chains.length > 0 && chains.length < checks.length && `for ${chains.length} of ${plural(checks.length, 'check')}`;
    const remark = [share, way].filter(Boolean).join(': ');
    return remark ? `${what} (${remark})` : `${what}`;
  });
  const rest = places.slice(MOST_PLACES).flatMap(([, paths]) => paths);
  const all = [...shown, ...foldersWithout(rest, matched)];
  return all.length === 0
    ? []
    : [`The filters of ${name} lacked what its checks depend on: ${listOf(all, 4 * MOST_PLACES)}.`];
}

export async function againstFilters(
  subject: Subject,
  config: Config,
  chosen: readonly Candidate[],
): Promise<Compared> {
  const tree = subject.comparison.head;
  const suites = chosen.flatMap((candidate) =>
    candidate.suites.map(({ name }) => ({
      name,
      isMatched: filterOf(candidate),
      isMoved: candidate.guard !== undefined,
    })),
  );
  if (!suites.some(({ isMatched }) => isMatched)) return { inert: [], inputs: new Map(), notes: [] };
  const { input } = await subjectEvidence({ ...subject, config, workspace: undefined }, { includeDeferred: true });
  const planOf = (paths: readonly string[]): ReturnType<typeof decide> =>
    decide({ ...input, change: { ...input.change, paths: paths.map((path) => ({ path, status: 'modified' })) } });
  const unaccounted = planOf(tree.paths).widenings.flatMap(({ code, path }) =>
    code === 'unaccounted-path' && path !== undefined && !isCompared(path) ? path : [],
  );
  const startedBy = (path: string): string[] =>
    suites.filter(({ isMatched }) => isMatched?.(path) ?? true).map(({ name }) => name);
  // A file at the root that tools read by its name may bear on any check, whatever the filters said.
  const isSetting = (path: string): boolean => !path.includes('/') && setsUpChecks(path) && path !== 'Dockerfile';
  const settings = unaccounted.filter((path) => isSetting(path) && startedBy(path).length < suites.length);
  const rest = unaccounted.filter((path) => !isSetting(path));
  const kept = tree.paths.filter((path) => startedBy(path).length > 0);
  const inert = foldersWithout(
    rest.filter((path) => startedBy(path).length === 0),
    kept,
  );
  const isUnaccounted = new Set(rest);
  const inputs = suites.map(({ name }): [string, string[]] => {
    const own = rest.filter((path) => startedBy(path).includes(name) && startedBy(path).length < suites.length);
    return [name, inputGlobs(tree, own, (path) => isUnaccounted.has(path))];
  });

  const moved = suites.filter(({ isMoved }) => isMoved);
  const always = groupBy(planOf([]).selected, ({ suite }) => suite);
  const notes = moved.flatMap(({ name, isMatched = () => true }) => {
    const forced = (always.get(name) ?? []).map(({ id, path }) => path ?? id);
    const why = `Alibi cannot tell all that ${listOf(forced)} ${forced.length === 1 ? 'uses' : 'use'}, so ${name} starts for any change until a footprint shows it. \`alibi doctor\` has the entry that settles this.`;
    return [...lacked(input, tree, name, isMatched), ...(forced.length > 0 ? [why] : [])];
  });
  if (moved.length > 0 && settings.length > 0)
    notes.push(
      `The filters lacked ${listOf(settings, 4 * MOST_PLACES)}, which tools read by name. An edit there runs everything, unless you add it to \`policy.inert\`.`,
    );
  return {
    inert: inert.filter((glob) => !DEFAULT_INERT.includes(glob)),
    inputs: new Map(inputs.filter(([, globs]) => globs.length > 0)),
    notes,
  };
}

export function withInputs(suites: Record<string, Suite>, { inputs }: Compared): Record<string, Suite> {
  const entries = Object.entries(suites).map(([name, suite]): [string, Suite] => {
    const added = suite.files || suite.each ? inputs.get(name) : undefined;
    const { job, workflow, run, cwd, env, ...what } = suite;
    return [name, added ? { ...what, inputs: added, job, workflow, run, cwd, env } : suite];
  });
  return Object.fromEntries(entries);
}

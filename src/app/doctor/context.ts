// What every part of the doctor looks at: today's evidence, and the paths that recent commits changed.
import { CI_PATHS, CONFIG_PATHS, withFootprints, type Config, type Suite } from '../../config/config.js';
import { ensure, once, unique } from '../../util/collections.js';
import type { Cost } from './finding.js';
import { matcher } from '../../util/glob/index.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import type { Check, Gap, Phase, PlannerInput } from '../../core/plan/input.js';
import { decide } from '../../core/plan/planner.js';
import { ASSUMED_EDGE } from '../../evidence/effects/boundaries.js';
import { UNCLAIMED } from '../../evidence/effects/unclaimed-data.js';
import { defaultBranch } from '../../git/branches.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { pastCommits } from '../../git/past.js';
import type { Tree } from '../../git/tree.js';
import { NO_PASSES, type Passes } from '../../core/passes/passes.js';
import { StandIns } from '../../evidence/footprints/functions/stand-ins.js';
import { stateFolderOf } from '../ledger/state-folder.js';
import { passesHere } from '../passes/offer.js';
import { followedTest, type IsFollowed } from './followed.js';
import type { PlanOptions } from '../plan/options.js';
import { subjectEvidence, type Subject } from '../plan/subject.js';
import { nameOf } from '../../util/paths.js';
import { codeOwners } from '../../evidence/declared/owners.js';
import { fileNames } from '../../evidence/languages/all.js';
import { PROVIDERS } from '../../evidence/registry.js';
import { remembering, replanner, withEntries, type Entry, type Replanned } from './replay.js';

const RECENT_COMMITS = 100;
/** Providers compare two versions of these, so only a real edit shows what it reaches. */
const COMPARED = fileNames('comparedFiles');
export const isCompared = (path: string): boolean => COMPARED.includes(nameOf(path));

export interface RecentChange {
  paths: string[];
  /** The ids of the checks that it would reach today, assumptions aside. */
  reached: () => ReadonlySet<string>;
}

export interface DoctorContext {
  tree: Tree;
  config: Config;
  configFile: string;
  suites: Record<string, Suite>;
  /** The suites that `init` would write. */
  discovered: Record<string, Suite>;
  input: PlannerInput;
  graph: ReverseGraph;
  /** The graph without what boundaries are only assumed to reach. */
  known: ReverseGraph;
  /** What would widen the plan if every file were edited. */
  gaps: Gap[];
  /** With the paths that are still there. One that edits CI, a manifest or a lockfile has none: today's graph cannot judge it. */
  recent: RecentChange[];
  /** What gains are measured on: `recent`, or where that has no paths, edits of single files. */
  replayed: { paths: string[] }[];
  replannerWith: (entries: readonly Entry[]) => Promise<(paths: string[]) => Replanned>;
  defaultBranch: string | undefined;
  /** Those of the state folder. */
  passes: Passes;
  isFollowed: IsFollowed;
}

export function checksReached(graph: ReverseGraph, checks: readonly Check[], paths: readonly string[]): Set<string> {
  const reaches = new Map<Phase | undefined, ReturnType<ReverseGraph['reach']>>();
  const isReached = (check: Check): boolean =>
    graph.chainTo(
      check,
      ensure(reaches, check.phase, () => graph.reach(paths, check.phase)),
    ) !== undefined;
  return new Set(checks.filter(isReached).map(({ id }) => id));
}

/** What it costs to run `forced` in each of `changes`. */
export function costOf(forced: readonly string[], changes: readonly RecentChange[]): Cost {
  const needless = changes.map(({ reached }) => forced.filter((id) => !reached().has(id)).length);
  return {
    runs: needless.reduce((total, runs) => total + runs, 0),
    commits: needless.filter(Boolean).length,
    checks: forced.length,
  };
}

export function costOfFullRuns({ input, recent }: DoctorContext, isFull: (change: RecentChange) => boolean): Cost {
  const all = input.catalog.checks.map(({ id }) => id);
  return costOf(
    all,
    recent.filter((change) => change.paths.length > 0 && isFull(change)),
  );
}

export function unaccountedIn({ gaps }: DoctorContext): string[] {
  return gaps.flatMap(({ code, path }) =>
    code === 'unaccounted-path' && path !== undefined && !isCompared(path) ? path : [],
  );
}

/** Evenly spread over the tree. */
function supposedEdits({ paths }: Tree): { paths: string[] }[] {
  const step = Math.ceil(paths.length / RECENT_COMMITS);
  return paths.filter((path, index) => index % step === 0 && !isCompared(path)).map((path) => ({ paths: [path] }));
}

async function recentChanges(
  git: Git,
  tree: Tree,
  known: ReverseGraph,
  checks: readonly Check[],
): Promise<RecentChange[]> {
  const head = await new History(git).commitAt('HEAD');
  const commits = head === undefined ? [] : await pastCommits(git, head, RECENT_COMMITS);
  const definesCi = matcher(CI_PATHS);
  return commits
    .filter(({ parent }) => parent !== undefined)
    .map(({ differences }) => differences.map(({ path }) => path))
    .map((paths) =>
      paths.some((path) => definesCi(path) || isCompared(path)) ? [] : paths.filter((path) => tree.has(path)),
    )
    .map((paths) => ({ paths, reached: once(() => checksReached(known, checks, paths)) }));
}

export async function examine(subject: Subject, options: PlanOptions): Promise<DoctorContext> {
  const git = await Git.open(options.cwd ?? process.cwd());
  const tree = subject.comparison.head;
  const whole = { includeDeferred: true, providers: PROVIDERS.map(remembering) };
  const stored = await passesHere(git, stateFolderOf(git, options))?.open();
  const standIns = stored && new StandIns(stored);
  const passes = standIns && { id: '', open: () => standIns.on(tree, subject.head) };
  const { config, suites, discovered, input: informed } = await subjectEvidence({ ...subject, passes }, whole);
  const input = { ...informed, passes: undefined };
  const ownersOf = input.policy.rules.some(({ when }) => when.owners) ? codeOwners(tree).ownersOf : undefined;
  const inputWith = async (entries: readonly Entry[]): Promise<PlannerInput> =>
    entries.length === 0
      ? input
      : (await subjectEvidence({ ...subject, config: withEntries(config, entries) }, whole)).input;
  const paths = tree.paths.map((path) => ({ path, status: 'modified' as const }));
  const known = new ReverseGraph(
    input.graph.nodes.map((node) => ({ ...node, uses: node.uses.filter(({ kind }) => kind !== ASSUMED_EDGE) })),
  );
  const checks = input.catalog.checks.map((check) => ({
    ...check,
    uses: check.uses.filter(({ to }) => !to.startsWith(UNCLAIMED)),
  }));
  const recent = await recentChanges(git, tree, known, checks);
  const replayed = recent.some((change) => change.paths.length > 0) ? recent : supposedEdits(tree);
  const edited = unique(replayed.flatMap((change) => change.paths));
  return {
    tree,
    config,
    configFile: options.config ?? CONFIG_PATHS.find((path) => tree.has(path)) ?? CONFIG_PATHS[0],
    suites,
    discovered: discovered(),
    input,
    graph: new ReverseGraph(input.graph.nodes),
    known,
    gaps: decide({ ...input, change: { ...input.change, paths } }).widenings,
    recent,
    replayed,
    replannerWith: async (entries) => replanner(await inputWith(entries), edited, ownersOf),
    defaultBranch: await defaultBranch(git),
    passes: stored?.passes ?? NO_PASSES,
    isFollowed: followedTest(informed, known, (id, suite) =>
      suites[suite] && withFootprints(config, suites[suite]).footprints !== false
        ? standIns?.newest.get(id)?.footprint
        : undefined,
    ),
  };
}

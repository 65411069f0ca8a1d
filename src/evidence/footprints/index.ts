// Which passes hold at the head, and which checks were seen to use what the change touches.
import type { Config } from '../../config/config.js';
import type { HeldPass, PlannerInput, SeenUse } from '../../core/plan/input.js';
import { yieldToPasses } from '../../core/plan/widenings.js';
import type { Comparison } from '../../git/comparison.js';
import type { Difference } from '../../git/diff.js';
import { sumOf } from '../../util/collections.js';
import { progress } from '../../util/progress.js';
import type { Catalog } from '../catalog/catalog.js';
import { needsBaseGraph } from '../changes/base-graph.js';
import { PROVIDERS } from '../registry.js';
import { candidatesOf, type Candidate, type CheckCandidates } from './candidates.js';
import type { KnownPasses, Replanned } from './known.js';
import { comparisonSince, isSameChange } from './since.js';
import { decided, judgeOnTree, type Decided, type Verdict } from './tree-passes.js';
import { TreeQueue } from './tree-queue.js';
import { ChangedPlaces } from './uses.js';

/** These bound the time that a plan takes. Each tree is a change to work out, and some need a graph of their own. */
const MOST_TREES = 6;
const MOST_GRAPHS = 1;

export interface PassRequest {
  known: KnownPasses;
  config: Config;
  catalog: Catalog;
  /** The change that is being planned. */
  change: Replanned;
  replan: (comparison: Comparison) => Promise<Replanned>;
}

type Verdicts = ReadonlyMap<Candidate, Verdict>;

async function verdictsOf(request: PassRequest, own: Decided, wanted: readonly CheckCandidates[]): Promise<Verdicts> {
  const { known, catalog, change, replan } = request;
  const { comparison } = change;
  const queue = new TreeQueue(wanted, comparison);
  let [treesLeft, graphsLeft] = [MOST_TREES, MOST_GRAPHS];
  const decidedSince = async (differences: readonly Difference[]): Promise<Decided | undefined> => {
    if (isSameChange(differences, comparison)) return own;
    if (treesLeft === 0) return undefined;
    const since = await comparisonSince(differences, comparison, known);
    if ((await needsBaseGraph(since, PROVIDERS)) && graphsLeft-- <= 0) return undefined;
    treesLeft--;
    return decided(await replan(since));
  };
  for (let next = queue.take(); next; next = queue.take()) {
    const { digest, differences, due } = next;
    // The content of a file that is gone may be lost.
    const since = await decidedSince(differences).catch(() => undefined);
    const jobs = known.passes.jobs.filter(({ tree }) => tree.digest === digest);
    const found = since ? await judgeOnTree(since, catalog, jobs, due) : [];
    found.forEach((verdict, index) => due[index] && queue.verdicts.set(due[index], verdict));
  }
  return queue.verdicts;
}

/** A check is skipped only if every leg has a pass that holds. The reason names one that needed its footprint. */
function heldPass({ legs }: CheckCandidates, verdicts: Verdicts): HeldPass | undefined {
  const holding = legs.flatMap((leg) => leg.find((candidate) => verdicts.get(candidate)?.code) ?? []);
  const shown = holding.find((candidate) => verdicts.get(candidate)?.code === 'footprint-unchanged') ?? holding[0];
  const code = shown && verdicts.get(shown)?.code;
  if (!shown || !code || holding.length < legs.length) return undefined;
  const { check, job } = shown;
  const footprint = shown.footprint();
  const counts = footprint?.unseen.length === 0 && {
    functions: sumOf([...footprint.loaded.values()], (marks) => marks?.length ?? 0),
    files: footprint.loaded.size + footprint.read.filter((path) => !footprint.loaded.has(path)).length,
  };
  return { check, code, commit: job.commit, isEdited: job.isEdited, footprint: counts || undefined };
}

/** Finds a changed file in any footprint of a check, however old. */
function useFinder({ comparison, input }: Replanned): (candidates: CheckCandidates) => SeenUse | undefined {
  const places = new ChangedPlaces(comparison);
  const sameCode = new Set(input.change.paths.flatMap(({ path, edit }) => (edit ? path : [])));
  return ({ legs }) => {
    for (const { check, footprint } of places.files.size > 0 ? legs.flat() : []) {
      const seen = footprint();
      const touch = seen && (places.touchOf(seen) ?? places.loadOf(seen, ({ path }) => !sameCode.has(path)));
      if (touch) return { check, ...touch };
    }
    return undefined;
  };
}

export async function judgePasses(request: PassRequest): Promise<PlannerInput['passes']> {
  const { known, config, catalog, change } = request;
  const all = await candidatesOf(known, config, catalog, change.comparison.head);
  if (all.length === 0) return undefined;
  progress('Comparing with earlier passes');
  const own = decided(change);
  if (!yieldToPasses(change.input, own.plan.widenings, own.plan.rules)) return undefined;

  // A check that the graph already skips needs no pass, unless its footprints show what imports hide.
  const selected = new Map(own.plan.selected.map((check) => [check.id, check]));
  const useOf = useFinder(change);
  const wanted = all.filter((each) => selected.has(each.entry.check.id) || useOf(each));
  const verdicts = await verdictsOf(request, own, wanted);

  const changed = new Set(change.input.change.paths.map(({ path }) => path));
  const [held, touched]: [HeldPass[], SeenUse[]] = [[], []];
  for (const each of wanted) {
    const check = each.entry.check.id;
    const pass = heldPass(each, verdicts);
    if (pass) held.push(pass);
    const touch = each.legs
      .flatMap((leg) => leg.flatMap((candidate) => verdicts.get(candidate)?.touch ?? []))
      .find(({ path }) => changed.has(path));
    // A chain of imports says more than that a file was loaded.
    const use = touch ? { check, ...touch } : selected.get(check)?.chain ? undefined : useOf(each);
    if (use && !pass) touched.push(use);
  }
  return { held, touched };
}

// The functions that a change adds or edits, with what earlier footprints say of who runs them.
import { ReverseGraph } from '../../../core/graph/reverse.js';
import type { PassedJob } from '../../../core/passes/passes.js';
import { answersFor, NO_FUNCTIONS, type ChangedFile, type ChangedFunctions } from '../../../core/passes/untested.js';
import { runsTests } from '../../../core/plan/check-types.js';
import { changedCode, type PlannerInput } from '../../../core/plan/input.js';
import type { Comparison } from '../../../git/comparison.js';
import { append, ensure, groupBy, idsOf } from '../../../util/collections.js';
import { clip } from '../../../util/words.js';
import type { Routine } from '../../edits/outline.js';
import { isProductSource } from '../../files/product-source.js';
import { TRACED_SOURCE } from '../blind-spots.js';
import type { KnownPasses } from '../known.js';
import { changedFunctions, type FunctionChange } from '../touches/functions.js';
import { isNameless, shownName } from './lookup.js';
import { outlineIn, TracedVersions, type Sighting } from './sightings.js';

/** These bound the time, and the size of the artifact. */
const MOST_FILES = 50;
const MOST_FUNCTIONS = 200;
const MOST_BYTES = 2_000_000;
const LONGEST_NAME = 120;

type Change = FunctionChange & { after: Routine };

/** Callbacks are told apart by their order, so one that only moved would seem to differ. */
async function changesIn({ head, before }: Comparison, path: string): Promise<Change[]> {
  const [later, earlier] = [await outlineIn(head, path), await outlineIn(before, path, head)];
  if (!later || (!earlier && before.has(path))) return [];
  const codeOf = ({ name, digest }: Routine): string => `${name} ${digest}`;
  const known = new Set(earlier?.routines.map(codeOf));
  const changes: FunctionChange[] = earlier
    ? changedFunctions(earlier, later)
    : later.routines.map((after) => ({ after }));
  return changes
    .flatMap(({ before: old, after }) => (after?.mark && !known.has(codeOf(after)) ? { before: old, after } : []))
    .sort((a, b) => a.after.line - b.after.line)
    .slice(0, MOST_FUNCTIONS);
}

/** The jobs that speak for a check, and whether what they saw holds in the head. */
interface History {
  jobs: PassedJob[];
  holds: boolean;
}

function historiesOf({ passes }: PlannerInput, { head }: Comparison, known?: KnownPasses): Map<string, History> {
  const jobsOf = new Map<string, PassedJob[]>();
  for (const job of known?.passes.jobs ?? []) for (const check of job.passes.keys()) append(jobsOf, check, job);
  const held = new Map(passes?.held.map(({ check, commit }) => [check, commit]));
  const historyOf = (check: string, jobs: PassedJob[]): History => {
    const onHead = known?.hasLegs ? [] : jobs.filter(({ tree }) => tree.digest === head.digest);
    if (onHead.length > 0) return { jobs: onHead, holds: true };
    const newest = [...groupBy(jobs, ({ key }) => key).values()].map(([job]) => job);
    // Of several legs, the plan names the pass of only one.
    const isTold = (job: PassedJob): boolean =>
      newest.includes(job) || job.commit === held.get(check) || (held.has(check) && newest.length > 1);
    return { jobs: jobs.filter(isTold), holds: held.has(check) };
  };
  return new Map([...jobsOf].map(([check, jobs]) => [check, historyOf(check, jobs)]));
}

class Inquiry {
  readonly checks = new Map<string, number>();
  private readonly graph: ReverseGraph;
  private readonly histories: Map<string, History>;
  private readonly versions: TracedVersions;
  private readonly unbounded: Set<string>;

  constructor(
    private readonly input: PlannerInput,
    private readonly comparison: Comparison,
    known?: KnownPasses,
  ) {
    this.graph = new ReverseGraph(input.graph.nodes);
    this.histories = historiesOf(input, comparison, known);
    this.versions = new TracedVersions(comparison.head, known?.obtain ?? (() => Promise.resolve(new Set())));
    this.unbounded = new Set(idsOf(input.catalog.checks));
    for (const { check, status } of input.assessments) if (status.startsWith('COMPLETE')) this.unbounded.delete(check);
  }

  /** Whether the function is in the version that ran, so that its absence from the marks means something. */
  private async had(job: PassedJob, path: string, { before }: Change): Promise<boolean> {
    const { routines = [] } = (await this.versions.outline(job, path)) ?? {};
    return routines.some((then) => then.key === before?.key && (!isNameless(then) || then.digest === before.digest));
  }

  async about(path: string, changes: readonly Change[]): Promise<ChangedFile> {
    const { graph, input, comparison } = this;
    const reach = graph.reach([path], 'runtime');
    const open: number[] = [];
    const [runNow, runBefore, earlierJobs] = [new Set<string>(), new Set<string>(), new Set<PassedJob>()];
    let [isReached, isLoaded, isPastKnown] = [false, false, true];
    for (const check of input.catalog.checks.filter(runsTests)) {
      const { jobs = [], holds } = this.histories.get(check.id) ?? {};
      const sightings = jobs.flatMap((job): Sighting | [] => {
        const footprint = job.passes.get(check.id)?.footprint;
        return footprint ? { job, footprint } : [];
      });
      const loads = sightings.some(({ footprint }) => footprint.loaded.has(path));
      const reaches = !graph.accountsFor(path) || graph.chainTo(check, reach) !== undefined;
      if (!loads && !reaches && !this.unbounded.has(check.id)) continue;
      isReached ||= reaches;
      isLoaded ||= loads;
      let isWhole = jobs.length > 0 && sightings.length === jobs.length;
      for (const sighting of sightings) {
        const entered = await this.versions.entered(sighting, path);
        isWhole &&= entered !== undefined && answersFor(sighting.footprint, path);
        for (const key of entered ?? []) (holds ? runNow : runBefore).add(key);
      }
      if (holds && isWhole) continue;
      open.push(ensure(this.checks, check.id, () => this.checks.size));
      isPastKnown &&= isWhole;
      for (const job of jobs) earlierJobs.add(job);
    }

    const left = changes.filter(({ after }) => !runNow.has(after.key));
    const functions: ChangedFile['functions'] = [];
    for (const change of left) {
      const { after } = change;
      let wasUnrun = isPastKnown && !runBefore.has(after.key);
      for (const job of earlierJobs) wasUnrun &&= await this.had(job, path, change);
      const within = left.findIndex((other) => other.after === after.parent);
      const name = clip(shownName(after), LONGEST_NAME);
      functions.push({
        name,
        line: after.line,
        mark: after.mark ?? [],
        within: within < 0 ? undefined : within,
        wasUnrun,
      });
    }
    return { path, id: comparison.head.entry(path)?.id ?? '', open, isUnloaded: isReached && !isLoaded, functions };
  }
}

export async function findChangedFunctions(
  input: PlannerInput,
  comparison: Comparison,
  known: KnownPasses | undefined,
): Promise<ChangedFunctions> {
  const { graph, catalog, change } = input;
  const { head, before } = comparison;
  // A test that no suite lists may run anything.
  if (!graph.complete || !catalog.complete || change.base === null || !catalog.checks.some(runsTests))
    return NO_FUNCTIONS;
  const isSource = (path: string): boolean => TRACED_SOURCE.test(path) && isProductSource(path) && head.isFile(path);
  const sources = changedCode(change).filter(isSource).slice(0, MOST_FILES);
  const large = await head.largerThan(MOST_BYTES / 2, sources);
  const paths = sources.filter((path) => !large.includes(path));
  if (paths.length === 0) return NO_FUNCTIONS;
  await Promise.all([head.load(paths), before.load(paths, undefined, () => undefined)]);

  const inquiry = new Inquiry(input, comparison, known);
  const files: ChangedFile[] = [];
  let left = MOST_BYTES;
  for (const path of paths) {
    if ((left -= head.bytes(path).length) < 0) break;
    const changes = await changesIn(comparison, path);
    const file = changes.length > 0 ? await inquiry.about(path, changes) : undefined;
    if (file?.functions.length) files.push(file);
  }
  return { checks: [...inquiry.checks.keys()], files };
}

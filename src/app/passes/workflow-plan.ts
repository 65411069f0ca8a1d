// The passes that a workflow's `plan` may use, and where those of its own run go.
import { isSwitch, stepsOfSuite, writtenCommand } from '../../config/workflows/legs.js';
import { loadSuiteSteps, type SuiteStep, type SuiteSteps } from '../../config/workflows/suite-steps.js';
import { hasSteadyLegs, provenBy, runsByEvent, runsByRun } from '../../config/workflows/repeatable.js';
import { readWorkflows, type Workflow } from '../../config/workflows/read.js';
import type { Files } from '../../core/compare/files.js';
import type { Dispatch } from '../../core/dispatch/dispatch.js';
import { writePasses } from '../../core/passes/document.js';
import { PASSES_FILE } from '../../core/passes/files.js';
import { keyOf, mergePasses, NO_PASSES, type PassedJob, type Passes } from '../../core/passes/passes.js';
import { onLatestSystems } from '../../core/passes/systems.js';
import type { KnownPasses } from '../../evidence/footprints/known.js';
import { areLasting } from '../../evidence/footprints/lasting.js';
import { compare } from '../../git/comparison.js';
import { committedTree } from '../../git/files-here.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { obtainBlobs } from '../../git/obtain.js';
import type { Tree } from '../../git/tree.js';
import { CALLS_FOR_PASSES, isRefusal } from '../../github/client.js';
import { triggerOf } from '../../github/trigger.js';
import type { Sources } from '../../store/artifact-ledger/sources.js';
import { ownerOf, PENDING_ARTIFACT } from '../../store/artifact-names.js';
import { Line } from '../../store/artifact-passes.js';
import { uploadArtifact } from '../../store/artifacts.js';
import { now } from '../../store/clock.js';
import { JOB_PASSES_DAYS } from '../../store/retention.js';
import { canonicalJson } from '../../util/canonical.js';
import { sortedUnique, unique } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import { VERSION } from '../../version.js';
import { sourcesFor, type WorkflowLedger, type WorkflowRun } from '../ledger/workflow.js';
import type { Planned } from '../plan/subject.js';
import { ROUTE_FILE, type Route } from './route.js';

/** For the labels, which are read after the plan is made. */
const CALLS_KEPT = 1;

interface Setting {
  git: Git;
  /** The files of the event's own commit, whose workflow is the one that runs. */
  tree: Tree;
  workflow: Workflow | undefined;
  found: SuiteSteps;
  machine: string;
}

const stepsIn = (tree: Tree, workflow: string): Promise<SuiteSteps> =>
  loadSuiteSteps(workflow, async (path) =>
    tree.isFile(path) ? tree.load([path]).then(() => tree.text(path)) : undefined,
  );

/** The keys of the suites whose legs keep passes. Steps that Alibi does not start must show by their success what ran. */
async function legKeys(
  { tree, workflow, found, machine }: Setting,
  { suites }: Planned,
): Promise<Record<string, string>> {
  const keys: [string, string][] = [];
  for (const [suite, { job, legs, run = '', full, cwd, env }] of Object.entries(suites)) {
    if (job === undefined || !legs) continue;
    const steps = stepsOfSuite(found, suite, job);
    // Nothing says in which runs another job starts.
    if (found.steps.some((step) => step.suite === suite && !steps.includes(step))) continue;
    const isOwnWork = (step: SuiteStep): boolean => step.command !== 'run' && !isSwitch(step, steps);
    const commands = steps.some(isOwnWork)
      ? workflow && provenBy(workflow, job)
      : unique(steps.flatMap((step) => writtenCommand(step).split('\n')));
    if (commands && steps.every(hasSteadyLegs) && (await areLasting(commands, cwd ?? '', tree)))
      keys.push([suite, keyOf({ suite, run, full, cwd, env, values: {} }, machine)]);
  }
  return Object.fromEntries(keys);
}

export class WorkflowPasses {
  private setting: Setting | undefined;

  private constructor(
    private readonly run: WorkflowRun,
    private readonly sources: Sources,
    private readonly trunk: Line,
    /** The line that this run adds to. A fork's has none. */
    private readonly own: Line | undefined,
  ) {}

  /** Undefined for a run that no passes flow to. */
  static of(run: WorkflowRun, { api, sources: ledgers, workflow }: WorkflowLedger): WorkflowPasses | undefined {
    const { event, runId } = run;
    const sources = ledgers?.place.workflow === workflow ? ledgers : sourcesFor(api, event, workflow);
    if (!sources) return undefined;
    const { kind, onDefault, baseScope } = triggerOf(event, sources.place.repository, run.link);
    const pull = event.payload.pull_request;
    const trunk = new Line(sources, runId);
    if (onDefault || (kind === 'merge-group' && baseScope)) return new WorkflowPasses(run, sources, trunk, trunk);
    if (!pull || kind === 'other') return undefined;
    const own = kind === 'fork' ? undefined : new Line(sources, runId, { number: pull.number, branch: pull.head.ref });
    return new WorkflowPasses(run, sources, trunk, own);
  }

  /** All or nothing: a store that is not read may hold the failure that voids another's pass. */
  private async read(): Promise<Passes> {
    const { trunk, own = trunk } = this;
    const lines = [...new Set([own, trunk])];
    await this.sources.api.withCalls(CALLS_FOR_PASSES, CALLS_KEPT, async () => {
      for (const line of lines) await line.readLatest();
      for (const line of lines) await line.readOthers(line === this.own);
      await own.readUnmerged().catch(() => undefined);
    });
    const stores = lines.flatMap((line) => line.stores.map(({ passes }) => passes));
    return mergePasses(stores, now());
  }

  private async settingIn(git: Git, head: string, headTree: Tree): Promise<Setting> {
    const { event, remote } = this.run;
    const commit = head === event.sha ? head : await new History(git, remote).obtain(event.sha);
    if (commit === undefined) throw new Error("the event's own commit cannot be had");
    const tree = commit === head ? headTree : (await compare(git, [], commit)).head;
    const path = this.sources.place.workflow;
    await tree.load(tree.filesIn('.github/workflows'));
    const all = readWorkflows(tree);
    const workflow = all.find((other) => other.path === path);
    const found = await stepsIn(tree, path);
    const holders = sortedUnique(
      found.steps.flatMap(({ jobs, actions }) => [...jobs, ...actions].map((frame) => frame.path)),
    );
    const paths = unique([path, ...holders]);
    const within = { called: all.filter((other) => holders.includes(other.path)), steps: found.steps };
    const kind = workflow && runsByEvent(workflow, within) ? event.name : '';
    const occasion = workflow && runsByRun(workflow, event.name, within) ? this.run.runId : kind;
    const texts = paths.flatMap((other) => [other, tree.entry(other)?.id]);
    return { git, tree, workflow, found, machine: [VERSION, 'github', ...texts, occasion].join(' ') };
  }

  /** Never throws. A `fresh` plan does without them, and its run still carries them on. */
  async open(git: Git, head: string, tree: Tree, fresh: boolean): Promise<KnownPasses | undefined> {
    try {
      const { machine } = (this.setting = await this.settingIn(git, head, tree));
      const passes = onLatestSystems(await this.read());
      if (fresh || passes.jobs.length === 0) return undefined;
      return { passes, machine, hasLegs: true, obtain: (ids) => obtainBlobs(git, ids) };
    } catch (error) {
      // The ledger has already warned of a missing permission.
      if (!fresh && !isRefusal(error)) this.run.warn(`The plan does without earlier passes: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** The passes that `job:` suites will have if they succeed. `report` has no checkout to make them from. */
  private async pending(setting: Setting, { suites }: Planned, dispatch: Dispatch): Promise<Passes | undefined> {
    const { git, tree, workflow, machine } = setting;
    const { commit, workflowJobs } = dispatch;
    const jobs: Omit<PassedJob, 'tree'>[] = [];
    for (const { suite, job, checks, legs } of commit === this.run.event.sha ? workflowJobs : []) {
      const commands = workflow && !legs && provenBy(workflow, job);
      const { run = '', full, cwd, env } = suites[suite] ?? {};
      if (!commands || !(await areLasting(commands, cwd ?? '', tree))) continue;
      const key = keyOf({ suite, run, full, cwd, env, values: {} }, machine);
      jobs.push({ ts: now(), commit, key, passes: new Map(checks.map(({ id }) => [id, {}])) });
    }
    const listing = jobs.length > 0 ? await committedTree(git, commit) : undefined;
    return listing && { ...NO_PASSES, jobs: jobs.map((job) => ({ ...job, tree: listing })) };
  }

  /** What to add to the plan's artifact. Never throws. */
  async handOn(planned: Planned, dispatch: Dispatch): Promise<Files> {
    const { setting, own, trunk, run, sources } = this;
    const { repository, repositoryId, defaultBranch } = sources.place;
    // A run of the default branch may check out a pull request.
    if (!setting || !own || (own === trunk && dispatch.commit !== run.event.sha)) return {};
    try {
      const pending = run.attempt === 1 && (await this.pending(setting, planned, dispatch));
      const text = pending && writePasses(pending, ownerOf(repository, run.runId));
      if (text) await uploadArtifact(PENDING_ARTIFACT, { [PASSES_FILE]: text }, JOB_PASSES_DAYS);
    } catch (error) {
      run.warn(`The \`job:\` suites of this run leave no passes: ${messageOf(error)}`);
    }
    const today = now().slice(0, 10);
    const hasTodays = trunk.listed.some(({ branch, created }) => branch === defaultBranch && created >= today);
    const route: Route = {
      machine: setting.machine,
      legs: await legKeys(setting, planned).catch(() => undefined),
      repositoryId,
      repository,
      runId: run.runId,
      artifact: own.name,
      isDaysFirst: own === trunk && run.event.name !== 'merge_group' && !hasTodays,
      carried: own.stores.map(({ artifact }) => artifact),
    };
    return { [ROUTE_FILE]: canonicalJson(route) };
  }
}

// Which workflows plan, and for which suites.
import type { Suite } from '../../config/config.js';
import { holds, type Contexts } from '../../config/workflows/expressions.js';
import type { Guard } from '../../core/trust/settings.js';
import type { Tree } from '../../git/tree.js';
import { unique } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { standsFor, workflowsOf, type Job, type Step, type WorkflowJobs } from './jobs.js';

export const GUARD_EVENTS: Record<Guard, string> = { 'merge-queue': 'merge_group', 'default-branch': 'push' };

const stepsIn = ({ jobs = [] }: WorkflowJobs): Step[] => jobs.flatMap(({ steps }) => steps);
export const isStarted = ({ events }: WorkflowJobs): boolean => events.some((event) => event !== 'workflow_call');

/** Another repository's workflow cannot be read, and may plan. */
export const callsRemote = ({ action }: Step): boolean => /\/\.github\/workflows\/.*@/.test(action);

/** The files that hold a step of the action's `plan` in a run of `workflow`: its own, or those that it calls. */
export function planFilesOf(workflow: WorkflowJobs): string[] {
  const plans = stepsIn(workflow).filter(({ action, alibiCommand }) => action !== '' && alibiCommand === 'plan');
  return unique(plans.map((step) => step.workflow));
}

/** A suite names the workflow that is started, or one that it calls. */
export function isPlannedBy(workflow: WorkflowJobs, { workflow: named }: Suite): boolean {
  const files = [workflow.path, ...stepsIn(workflow).map((step) => step.workflow)];
  return named === undefined || files.some((path) => nameOf(path) === nameOf(named));
}

export const isSplit = (suites: Record<string, Suite>): boolean =>
  Object.values(suites).some(({ workflow }) => workflow !== undefined);

/** A workflow that no suite names plans them all, so that no slip can leave a run with nothing to do. */
export function suitesPlannedBy(workflow: WorkflowJobs | undefined, suites: Record<string, Suite>): string[] {
  const named = Object.entries(suites).filter(([, suite]) => workflow && isPlannedBy(workflow, suite));
  return named.length > 0 ? named.map(([name]) => name) : Object.keys(suites);
}

/** Those that keep one ledger with `own`. The callers of one reusable workflow plan the same suites. */
export function keepersWith(
  own: WorkflowJobs | undefined,
  planners: readonly WorkflowJobs[],
  suites: Record<string, Suite>,
): WorkflowJobs[] {
  const files = own ? planFilesOf(own) : [];
  const sharing = planners.filter((other) => planFilesOf(other).some((path) => files.includes(path)));
  return isSplit(suites) ? [...planners] : sharing.length > 1 ? sharing : [];
}

/** The workflows that an event starts, and that plan. The run of `own` is known to. */
export function plannersIn(tree: Tree, suites: Record<string, Suite>, own?: string): WorkflowJobs[] {
  const all = workflowsOf(tree);
  const isNamed = (workflow: WorkflowJobs): boolean =>
    Object.values(suites).some((suite) => suite.workflow !== undefined && isPlannedBy(workflow, suite));
  const plans = (workflow: WorkflowJobs): boolean =>
    isStarted(workflow) &&
    (planFilesOf(workflow).length > 0 || (stepsIn(workflow).some(callsRemote) && isNamed(workflow)));
  const found = all.filter((workflow) => workflow.path === own || plans(workflow));
  const isListed = own === undefined || found.some(({ path }) => path === own);
  return isListed ? found : [...found, { path: own, events: [], isForChanges: true }];
}

/** Why no run plans a suite, or undefined where one does. */
export function whyUnplanned(tree: Tree, planners: readonly WorkflowJobs[], suite: Suite): string | undefined {
  if (suite.workflow === undefined || planners.some((planner) => isPlannedBy(planner, suite))) return undefined;
  const name = nameOf(suite.workflow);
  const named = workflowsOf(tree).find(({ path }) => nameOf(path) === name);
  if (!named) return `.github/workflows has no ${name}`;
  if (!named.jobs) return `${name} is not valid YAML`;
  return isStarted(named) ? `${name} has no step that plans` : `no workflow that plans calls ${name}`;
}

/** These prepare the runner, or tell of what the other steps found. */
const ASIDE = /checkout|setup|cache|toolchain|harden-runner|upload|codecov|coveralls|comment|github-script/i;

/** A step that a pull request runs and the guard does not. Of Alibi's own, another for the same suite may take its place. */
function stepOnlyForPulls({ steps }: Job, suite: string, event: string): Step | undefined {
  const ofGuard = {
    'github.event_name': event,
    'github.event.pull_request': null,
    'github.head_ref': '',
    'github.base_ref': '',
  };
  const ofPull = { 'github.event_name': 'pull_request' };
  const isOff = ({ conditions }: Step, contexts: Contexts): boolean =>
    conditions.some((condition) => holds(condition, contexts) === false);
  const own = steps.filter((step) => standsFor(step, suite));
  if (own.some((step) => isOff(step, ofPull) && !isOff(step, ofGuard))) return undefined;
  const checking = own.length > 0 ? own : steps.filter(({ action }) => !ASIDE.test(action));
  return checking.find((step) => isOff(step, ofGuard) && !isOff(step, ofPull));
}

/** The `job:` suites whose job succeeds in the guard's runs without a step that it has for pull requests. */
export function uncoveredBy(
  guard: Guard,
  tree: Tree,
  planners: readonly WorkflowJobs[],
  suites: Record<string, Suite>,
): Map<string, Step> {
  const event = GUARD_EVENTS[guard];
  const files = planners.filter(({ events }) => events.includes(event)).flatMap(planFilesOf);
  const guarding = workflowsOf(tree).filter(({ path }) => files.includes(path));
  return new Map(
    Object.entries(suites).flatMap(([name, suite]) => {
      const named = guarding.filter((workflow) => isPlannedBy(workflow, suite));
      const jobs = (named.length > 0 ? named : guarding).flatMap((workflow) => workflow.jobs ?? []);
      const steps = jobs.filter(({ id }) => id === suite.job).map((job) => stepOnlyForPulls(job, name, event));
      return steps[0] && !steps.includes(undefined) ? [[name, steps[0]] as const] : [];
    }),
  );
}

// The workflows that an event starts and that plan, each with the files that it calls and the suites that are its own.
import type { Suite } from '../../../config/config.js';
import type { Guard } from '../../../core/trust/settings.js';
import type { WorkflowJobs } from '../../../evidence/workflows/jobs.js';
import { keepersWith, plannersIn, suitesPlannedBy } from '../../../evidence/workflows/planners.js';
import type { Tree } from '../../../git/tree.js';
import type { DoctorContext } from '../context.js';
import { withUses, type AlibiWorkflow } from './uses.js';

export interface Run {
  workflow: AlibiWorkflow;
  /** It, and the workflows that it calls. */
  files: AlibiWorkflow[];
  /** The file of its gate, whose jobs the suites name. With no gate, its own. */
  gating: AlibiWorkflow;
  suites: string[];
  /** The workflows that share a ledger with it. Empty where it is alone. */
  keepers: AlibiWorkflow[];
  /** It, and those of them that plan all of its suites too. */
  alike: AlibiWorkflow[];
}

export interface Setting {
  context: DoctorContext;
  tree: Tree;
  workflows: AlibiWorkflow[];
  planners: WorkflowJobs[];
  runs: Run[];
  suites: Record<string, Suite>;
  branch: string | undefined;
  guard: Guard | undefined;
}

export function settingOf(context: DoctorContext): Setting {
  const { tree, suites, config, defaultBranch } = context;
  const workflows = withUses(tree);
  const planners = plannersIn(tree, suites);
  const among = (some: readonly WorkflowJobs[]): AlibiWorkflow[] =>
    workflows.filter(({ whole }) => some.includes(whole));
  const runs = among(planners).map((workflow): Run => {
    const steps = (workflow.whole.jobs ?? []).flatMap((job) => job.steps);
    const gate = steps.find(({ alibiCommand }) => alibiCommand === 'report');
    const own = suitesPlannedBy(workflow.whole, suites);
    const keepers = among(keepersWith(workflow.whole, planners, suites));
    const plansAll = ({ whole }: AlibiWorkflow): boolean =>
      own.every((name) => suitesPlannedBy(whole, suites).includes(name));
    return {
      workflow,
      files: workflows.filter((other) => other === workflow || steps.some((step) => step.workflow === other.path)),
      gating: workflows.find(({ path }) => path === gate?.workflow) ?? workflow,
      suites: own,
      keepers,
      alike: keepers.length > 0 ? keepers.filter(plansAll) : [workflow],
    };
  });
  return { context, tree, workflows, planners, runs, suites, branch: defaultBranch, guard: config.trust?.guard };
}

import { readWorkflows } from '../../../config/workflows/read.js';
import type { Finding } from '../finding.js';
import type { DoctorContext } from '../context.js';
import { botTriggerFindings } from './bot-trigger.js';
import { gateFindings } from './gate.js';
import { matrixFindings } from './matrix.js';
import { permissionFindings } from './permissions.js';
import { sourceFindings } from './source.js';
import { triggerFindings } from './triggers.js';
import { finding, usesOf, withUses } from './uses.js';

const NO_WORKFLOW: Finding = {
  code: 'no-workflow',
  severity: 'advice',
  area: 'workflow',
  title: 'No workflow plans with Alibi',
  fix: { advice: '`alibi init` writes one, or says how to edit yours.' },
};

export function workflowFindings({ tree, suites, defaultBranch }: DoctorContext): Finding[] {
  const workflows = withUses(readWorkflows(tree));
  const planning = workflows.filter((workflow) => usesOf(workflow, 'plan').length > 0);
  const unreadable = workflows
    .filter(({ path, data }) => !data && /alibi/i.test(path + tree.text(path)))
    .map((workflow) => finding(workflow, 'unreadable-workflow', 'it is not valid YAML', 'Correct its syntax.'));
  const suiteJobs = Object.values(suites).flatMap(({ job }) => job ?? []);
  const absentJobs = planning
    .filter((workflow) => usesOf(workflow, 'report').length > 0)
    .flatMap((workflow) =>
      suiteJobs
        .filter((id) => !workflow.jobs.has(id))
        .map((id) =>
          finding(workflow, 'unknown-job', `it has no job ${id}, which a suite names`, "Correct the suite's `job`."),
        ),
    );
  return [
    ...(planning.length + unreadable.length === 0 ? [NO_WORKFLOW] : unreadable),
    ...absentJobs,
    ...workflows.flatMap((workflow) => {
      const ownJobs = planning.includes(workflow) ? suiteJobs : [];
      return [
        ...sourceFindings(workflow),
        ...gateFindings(workflow, ownJobs),
        ...matrixFindings(workflow, ownJobs),
        ...permissionFindings(workflow),
        ...botTriggerFindings(workflow, workflows),
      ];
    }),
    ...triggerFindings(workflows, defaultBranch),
  ];
}

import type { Finding } from '../finding.js';
import type { DoctorContext } from '../context.js';
import { botTriggerFindings } from './bot-trigger.js';
import { gateFindings } from './gate.js';
import { guardFindings, unusedQueue } from './guard.js';
import { matrixFindings } from './matrix.js';
import { permissionFindings } from './permissions.js';
import { settingOf } from './runs.js';
import { repeatedSteps, sharedGateNames, unplannedSuites } from './several.js';
import { sourceFindings } from './source.js';
import { suiteFindings } from './suites.js';
import { triggerFindings } from './triggers.js';
import { finding, jobsWith } from './uses.js';

const NO_WORKFLOW: Finding = {
  code: 'no-workflow',
  severity: 'advice',
  area: 'workflow',
  title: 'No workflow plans with Alibi',
  fix: { advice: '`alibi init` writes one, or says how to edit yours.' },
};

export function workflowFindings(context: DoctorContext): Finding[] {
  const setting = settingOf(context);
  const { workflows, runs, tree, suites } = setting;
  const unreadable = workflows
    .filter(({ path, data }) => !data && /alibi/i.test(path + tree.text(path)))
    .map((workflow) => finding(workflow, 'unreadable-workflow', 'it is not valid YAML', 'Correct its syntax.'));
  const isUnused = unreadable.length === 0 && workflows.every((workflow) => jobsWith(workflow, 'plan').length === 0);
  const findings = [
    ...(isUnused ? [NO_WORKFLOW] : unreadable),
    ...unplannedSuites(setting),
    ...runs.flatMap((run) => [...suiteFindings(run, suites)]),
    ...workflows.flatMap((workflow) => {
      const gated = runs.filter(({ gating }) => gating === workflow).flatMap((run) => run.suites);
      const jobs = gated.flatMap((name) => suites[name]?.job ?? []);
      return [
        ...sourceFindings(workflow),
        ...gateFindings(workflow, jobs),
        ...matrixFindings(workflow, jobs),
        ...permissionFindings(workflow),
        ...botTriggerFindings(workflow, workflows),
      ];
    }),
    ...sharedGateNames(runs),
    ...unusedQueue(setting),
    ...runs.flatMap((run) => [...repeatedSteps(run), ...triggerFindings(run, setting), ...guardFindings(run, setting)]),
  ];
  // The callers of one file each find its faults.
  return [...new Map(findings.map((found) => [found.title, found])).values()];
}

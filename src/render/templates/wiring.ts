import { stringify } from 'yaml';
import type { JobEdit, Wiring } from '../../config/paths-filter/wiring.js';
import { listOf } from '../../util/words.js';
import { plainText } from '../escape.js';
import { planJob, reportJob } from './jobs.js';

function newJobs({ planJob: planId, reportJob: reportId, gated }: Wiring, action: string): string {
  return [
    `Add these two jobs, and make ${reportId} the required check:`,
    planJob(planId, action, ['run']),
    reportJob(reportId, action, planId, gated),
  ].join('\n\n');
}

function newGuard({ id, needs, condition }: JobEdit): string {
  return `  ${id}:\n    needs: [${needs.join(', ')}]\n    ${stringify({ if: condition }, { lineWidth: 0 }).trim()}`;
}

function stepEdits({ id, freedSteps, dropsFilterStep, keepsStepFilters }: JobEdit): string[] {
  const names = listOf(
    freedSteps.map((name) => `"${name}"`),
    freedSteps.length,
  );
  return [
    freedSteps.length > 0 && `In ${id}, remove the \`if\` of ${names}.`,
    dropsFilterStep && `In ${id}, delete the paths-filter step.`,
    keepsStepFilters &&
      `Some steps of ${id} still ask a filter. Remove their \`if\` where they should run whenever the job does.`,
  ].filter((edit) => edit !== false);
}

/** What to edit by hand, as numbered steps. */
export function wiringText(wiring: Wiring, action: string): string {
  const steps = [
    newJobs(wiring, action),
    `Give these jobs this \`needs\` and \`if\`, in place of their own:\n\n${wiring.edits.map(newGuard).join('\n\n')}`,
    ...wiring.edits.flatMap(stepEdits),
    ...wiring.spareJobs.map((id) => `Delete the job ${id}, which nothing needs any more.`),
  ];
  const text = `Now edit ${wiring.workflow}.\n\n${steps.map((step, index) => `${index + 1}. ${step}`).join('\n\n')}\n`;
  return text.split('\n').map(plainText).join('\n');
}

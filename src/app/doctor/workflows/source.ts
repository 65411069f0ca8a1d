// Whether a runner can get the action that a step names.
import { stepsOf, text } from '../../../config/workflows/read.js';
import type { Finding } from '../finding.js';
import { UNSET_ACTION } from '../../../render/templates/jobs.js';
import { finding, type AlibiWorkflow, type Use } from './uses.js';

/** Any earlier step may be the one that brings the files. */
function lacksCheckout({ action, job }: Use): boolean {
  return action.startsWith('./') && text(stepsOf(job)[0]?.['uses']) === action;
}

export function* sourceFindings(workflow: AlibiWorkflow): Generator<Finding> {
  if (workflow.uses.some(({ action }) => action === UNSET_ACTION)) {
    const advice = 'Replace it with your own copy of the action, such as YOU/alibi@COMMIT, before you push.';
    yield { ...finding(workflow, 'unset-action', `${UNSET_ACTION} is only a placeholder`, advice), severity: 'advice' };
  }
  for (const { jobId, action } of workflow.uses.filter(lacksCheckout)) {
    const advice = 'Put actions/checkout before it, and give the job `contents: read`.';
    yield finding(workflow, 'no-checkout', `the job ${jobId} uses ${action} before any checkout`, advice);
  }
}

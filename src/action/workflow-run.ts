import { context } from '@actions/github';
import type { WorkflowRun } from '../app/ledger/workflow.js';
import { readEvent } from '../github/event.js';
import { access, checkoutFolder, ledgerWorkflow, runAttempt, runLink, workflowFile } from './context.js';
import { info, warn } from './log.js';

export function workflowRun(): WorkflowRun {
  return {
    folder: checkoutFolder(),
    event: readEvent(context),
    access: access(),
    remote: { onFetch: (what) => info(`Fetching ${what}`) },
    link: runLink(),
    attempt: runAttempt(),
    runId: context.runId,
    workflow: workflowFile(),
    ledgerWorkflow: ledgerWorkflow(),
    warn,
  };
}

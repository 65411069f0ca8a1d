import * as core from '@actions/core';
import { context } from '@actions/github';
import type { WorkflowRun } from '../app/workflow/open-ledger.js';
import { readEvent } from '../github/event.js';
import { access, checkoutFolder, ledgerWorkflow, runAttempt, runLink, workflowFile } from './context.js';
import { info, warn } from './log.js';

/** For a checkout that did not keep its credentials. */
function tokenConfig(token: string): Record<string, string> | undefined {
  if (token === '') return undefined;
  const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
  core.setSecret(credential);
  return { [`http.${context.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}

export function workflowRun(): WorkflowRun {
  return {
    folder: checkoutFolder(),
    event: readEvent(context),
    access: access(),
    remote: { fallbackConfig: tokenConfig(core.getInput('token')), onFetch: (what) => info(`Fetching ${what}`) },
    link: runLink(),
    attempt: runAttempt(),
    runId: context.runId,
    workflow: workflowFile(),
    ledgerWorkflow: ledgerWorkflow(),
    warn,
  };
}

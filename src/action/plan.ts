import * as core from '@actions/core';
import { context } from '@actions/github';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import picocolors from 'picocolors';
import { planRun } from '../app/plan-run.js';
import { canonicalJson } from '../core/canonical.js';
import { PLAN_FILE } from '../core/shadow/files.js';
import { readEvent } from '../github/event.js';
import { planOutputs } from '../github/outputs.js';
import { plainText } from '../render/escape.js';
import { renderPlanSummary } from '../render/plan-summary.js';
import { renderPlan } from '../render/terminal.js';
import { scratchFolder } from '../store/artifacts.js';
import { access, checkoutFolder, isSwitchedOn, ledgerWorkflow, runAttempt, runLink, workflowFile } from './context.js';
import { info, warn, writeSummary } from './log.js';

/** For a checkout that did not keep its credentials. */
function tokenConfig(token: string): Record<string, string> | undefined {
  if (token === '') return undefined;
  const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
  core.setSecret(credential);
  return { [`http.${context.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}

export async function planCommand(): Promise<void> {
  const { plan, base, warnings, dispatch, standing, artifact } = await planRun({
    folder: checkoutFolder(),
    event: readEvent(context),
    attempt: runAttempt(),
    base: core.getInput('base') || undefined,
    full: isSwitchedOn('full'),
    access: access(),
    remote: { fallbackConfig: tokenConfig(core.getInput('token')), onFetch: (what) => info(`Fetching ${what}`) },
    link: runLink(),
    workflow: workflowFile(),
    ledgerWorkflow: ledgerWorkflow(),
    runId: context.runId,
    warn,
  });
  for (const warning of warnings) warn(warning);
  info(renderPlan(plan, { colors: picocolors.createColors(!process.env['NO_COLOR']), since: base.why }));
  info(plainText(dispatch.why));

  const planPath = join(scratchFolder(), PLAN_FILE);
  writeFileSync(planPath, canonicalJson(plan));
  for (const [name, value] of Object.entries(planOutputs(plan, dispatch, artifact, planPath)))
    core.setOutput(name, value);
  writeSummary(renderPlanSummary(plan, dispatch, standing));
}

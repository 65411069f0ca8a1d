import * as core from '@actions/core';
import { context } from '@actions/github';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import picocolors from 'picocolors';
import { dispatchForWorkflow, dispatchWithoutArtifact } from '../app/dispatch.js';
import { planEvent } from '../app/plan-event.js';
import { canonicalJson } from '../core/canonical.js';
import { messageOf } from '../core/errors.js';
import { bundleFiles, PLAN_FILE } from '../core/shadow/files.js';
import { readEvent } from '../github/event.js';
import { planOutputs } from '../github/outputs.js';
import { renderPlanSummary } from '../render/markdown.js';
import { renderPlan } from '../render/terminal.js';
import { planArtifact, scratchFolder, uploadArtifact } from '../store/artifacts.js';
import { checkoutFolder, runAttempt } from './context.js';
import { info, warn, writeSummary } from './log.js';

/** For a checkout that did not keep its credentials. */
function tokenConfig(token: string): Record<string, string> | undefined {
  if (token === '') return undefined;
  const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
  core.setSecret(credential);
  return { [`http.${context.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}

export async function planCommand(): Promise<void> {
  const planned = await planEvent({
    folder: checkoutFolder(),
    event: readEvent(context),
    base: core.getInput('base') || undefined,
    remote: { fallbackConfig: tokenConfig(core.getInput('token')), onFetch: (what) => info(`Fetching ${what}`) },
    warn,
  });
  const { plan, base, warnings } = planned;
  for (const warning of warnings) warn(warning);
  info(renderPlan(plan, { colors: picocolors.createColors(!process.env['NO_COLOR']), since: base.why }));

  const planPath = join(scratchFolder(), PLAN_FILE);
  writeFileSync(planPath, canonicalJson(plan));
  let dispatch = dispatchForWorkflow(planned);
  let artifact: string | undefined = planArtifact(runAttempt());
  try {
    await uploadArtifact(artifact, bundleFiles(plan, dispatch));
  } catch (error) {
    warn(`The plan could not be uploaded, so every suite runs whole: ${messageOf(error)}`);
    dispatch = dispatchWithoutArtifact(planned);
    artifact = undefined;
  }
  for (const [name, value] of Object.entries(planOutputs(plan, dispatch, artifact, planPath)))
    core.setOutput(name, value);
  writeSummary(renderPlanSummary(plan, dispatch));
}

import * as core from '@actions/core';
import { context } from '@actions/github';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import picocolors from 'picocolors';
import { dispatchPlanned } from '../app/dispatch.js';
import { planEvent } from '../app/plan-event.js';
import { canonicalJson } from '../core/canonical.js';
import { messageOf } from '../core/errors.js';
import { readEvent } from '../github/event.js';
import { planOutputs } from '../github/outputs.js';
import { renderPlanSummary } from '../render/markdown.js';
import { renderPlan } from '../render/terminal.js';
import { scratchFolder, uploadArtifact } from '../store/artifacts.js';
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
    folder: resolve(process.env['GITHUB_WORKSPACE'] ?? '.', core.getInput('path')),
    event: readEvent(context),
    base: core.getInput('base') || undefined,
    remote: { fallbackConfig: tokenConfig(core.getInput('token')), onFetch: (what) => info(`Fetching ${what}`) },
    warn,
  });
  const { plan, base, warnings } = planned;
  for (const warning of warnings) warn(warning);
  info(renderPlan(plan, { colors: picocolors.createColors(!process.env['NO_COLOR']), since: base.why }));

  const planJson = canonicalJson(plan);
  const planPath = join(scratchFolder(), 'plan.json');
  writeFileSync(planPath, planJson);
  let dispatch = dispatchPlanned(planned);
  let artifact: string | undefined = `alibi-plan-${process.env['GITHUB_RUN_ATTEMPT'] ?? 1}`;
  try {
    await uploadArtifact(artifact, { 'plan.json': planJson, 'dispatch.json': canonicalJson(dispatch) });
  } catch (error) {
    warn(`The plan could not be uploaded, so every suite runs whole: ${messageOf(error)}`);
    dispatch = dispatchPlanned(planned, true);
    artifact = undefined;
  }
  for (const [name, value] of Object.entries(planOutputs(plan, dispatch, artifact, planPath)))
    core.setOutput(name, value);
  writeSummary(renderPlanSummary(plan, dispatch));
}

import * as core from '@actions/core';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { planRun } from '../app/plan/workflow.js';
import { canonicalJson } from '../util/canonical.js';
import { PLAN_FILE } from '../core/compare/files.js';
import { planOutputs } from '../github/outputs.js';
import { boardMarkdown } from '../render/board/markdown.js';
import { plainText } from '../render/escape.js';
import { renderPlanSummary } from '../render/markdown/plan-summary.js';
import { renderPlan } from '../render/terminal/plan.js';
import { scratchFolder } from '../store/folder.js';
import { isSwitchedOn } from './context.js';
import { colors, info, warn, writeSummary } from './log.js';
import { workflowRun } from './workflow-run.js';

export async function planCommand(): Promise<void> {
  const { plan, base, warnings, dispatch, snapshot, artifact, untested, board } = await planRun({
    ...workflowRun(),
    base: core.getInput('base') || undefined,
    full: isSwitchedOn('full'),
    fresh: isSwitchedOn('fresh'),
  });
  for (const warning of warnings) warn(warning);
  info(renderPlan(plan, { colors, since: base.why }, untested));
  info(plainText(dispatch.why));

  const planPath = join(scratchFolder(), PLAN_FILE);
  writeFileSync(planPath, canonicalJson(plan));
  for (const [name, value] of Object.entries(planOutputs(plan, dispatch, artifact, planPath)))
    core.setOutput(name, value);
  writeSummary(renderPlanSummary(plan, dispatch, snapshot, untested));
  if (board) writeSummary(`\n${boardMarkdown(board)}`);
}

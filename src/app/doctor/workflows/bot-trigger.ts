// Whether the bot hears that a workflow has ended.
import { text } from '../../../config/workflows/read.js';
import type { Finding } from '../finding.js';
import { literalFilter } from '../../../render/escape.js';
import { finding, usesOf, type AlibiWorkflow } from './uses.js';

export function* botTriggerFindings(bot: AlibiWorkflow, workflows: readonly AlibiWorkflow[]): Generator<Finding> {
  if (usesOf(bot, 'bot').length === 0) return;
  const names = workflows.map(({ data, path }) => text(data?.['name']) || path);
  for (const pattern of [bot.events.get('workflow_run')?.['workflows']].flat().map(text)) {
    if (!names.includes(pattern) || literalFilter(pattern) === pattern) continue;
    const advice = `Write it as ${JSON.stringify(literalFilter(pattern))} in \`on.workflow_run.workflows\`.`;
    yield finding(bot, 'bot-trigger', `GitHub reads the name ${pattern} as a pattern`, advice);
  }
}

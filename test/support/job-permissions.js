// The permissions that the generated and documented workflows give to the job of each command.
import { parse } from 'yaml';
import { botWorkflowTemplate } from '../../src/render/templates/bot-workflow.js';
import { UNSET_ACTION as action } from '../../src/render/templates/jobs.js';
import { workflowTemplate } from '../../src/render/templates/workflow.js';
import { workflowsIn } from './manual.js';

function ofJob(text, id) {
  const { jobs, permissions } = parse(text);
  return jobs[id].permissions ?? permissions;
}

export function permissionsFor(command, event) {
  if (command === 'calibrate') return ofJob(workflowsIn('docs/calibrate.md')[0], 'calibrate');
  if (command === 'bot') {
    const text = botWorkflowTemplate({ action, name: 'CI', file: 'ci.yml' });
    return ofJob(text, event === 'workflow_run' ? 'fork-comment' : 'command');
  }
  const job = { run: 'checks', files: 'checks', record: 'checks', report: 'report' }[command] ?? 'plan';
  return ofJob(workflowTemplate({ action, branch: 'main', setup: [] }), job);
}

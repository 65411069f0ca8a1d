// Setting Alibi up with a workflow of its own, from the project's manifests.
import { CONFIG_PATHS, type Config } from '../../config/config.js';
import { eventsOf, type Workflow } from '../../config/workflows/read.js';
import { discoveredSuites, discoveryGaps, type Surveys } from '../../evidence/catalog/surveys.js';
import { botWorkflowTemplate } from '../../render/templates/bot-workflow.js';
import { configTemplate } from '../../render/templates/config.js';
import { DAILY_PATH, dailyWorkflowTemplate } from '../../render/templates/daily-workflow.js';
import { workflowTemplate } from '../../render/templates/workflow.js';
import { nameOf } from '../../util/paths.js';
import { withYaml } from './files.js';
import { BOT_PATH, plannerOf, type Setup } from './setup.js';

export const WORKFLOW_PATH = '.github/workflows/alibi.yml';

export interface NewWorkflowRequest {
  surveys: Surveys;
  action: string;
  branch: string;
  config: Config | undefined;
  /** The workflow that an earlier `init` wrote, under whatever name it has now. */
  present: Workflow | undefined;
}

export function withNewWorkflow({ surveys, action, branch, config, present }: NewWorkflowRequest): Setup {
  const suites = config?.checks ?? discoveredSuites(surveys);
  const warnings = config?.checks ? [] : discoveryGaps(surveys).map(({ detail }) => detail);
  const setup = surveys.done.flatMap(({ survey }) => survey.setupSteps(suites));
  const planner = present ? plannerOf(present) : { name: 'Alibi', file: nameOf(WORKFLOW_PATH) };
  const events = present && eventsOf(present);
  const awaitsDailyRun = !events || (events.has('workflow_dispatch') && !events.has('schedule'));
  const files = [
    { names: CONFIG_PATHS, text: configTemplate(suites, warnings) },
    { names: present ? [present.path] : withYaml(WORKFLOW_PATH), text: workflowTemplate({ action, branch, setup }) },
    { names: withYaml(BOT_PATH), text: botWorkflowTemplate({ action, ...planner }) },
    ...(awaitsDailyRun ? [{ names: withYaml(DAILY_PATH), text: dailyWorkflowTemplate(planner.file) }] : []),
  ];
  return { files, suites, warnings, edits: [], uncovered: [], filterNotes: [], notes: [] };
}

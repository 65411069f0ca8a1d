import { literalFilter } from '../escape.js';
import { bareStart } from './jobs.js';

/** The workflow that plans. */
export interface PlanningWorkflow {
  name: string;
  file: string;
}

interface BotOptions extends PlanningWorkflow {
  action: string;
  /** Of the other workflows that plan. */
  otherNames?: readonly string[];
}

export function botWorkflowTemplate({ action, name, file, otherNames = [] }: BotOptions): string {
  return `# These jobs can write, so they must never check out or run a pull request's code.
name: Alibi bot
on:
  workflow_run:
    workflows: [${[name, ...otherNames].map((each) => JSON.stringify(literalFilter(each))).join(', ')}]
    types: [completed]
  issue_comment:
    types: [created]
permissions: {}
jobs:
  fork-comment:
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_repository.id != github.event.repository.id
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
${bareStart(action)}
      - uses: ${action}
        with:
          command: bot

  command:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/alibi')
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      issues: write # only to create the label alibi:full
      pull-requests: write
    steps:
      - uses: actions/checkout@v7 # the default branch
        with:
          persist-credentials: false
      - uses: ${action}
        with:
          command: bot
          ledger-workflow: ${JSON.stringify(file)}
`;
}

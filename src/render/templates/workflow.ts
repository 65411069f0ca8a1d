import { stringify } from 'yaml';
import type { SetupStep } from '../../config/setup-step.js';
import { literalFilter } from '../escape.js';
import { planJob, reportJob } from './jobs.js';

export interface WorkflowOptions {
  action: string;
  branch: string;
  setup: readonly SetupStep[];
}

export function workflowTemplate({ action, branch, setup }: WorkflowOptions): string {
  const steps =
    setup.length > 0 ? stringify(setup, { lineWidth: 0 }) : '# Install your toolchain and dependencies here.\n';
  return `name: Alibi
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(literalFilter(branch))}]
  workflow_dispatch: # alibi-daily.yml starts this, to update the ledger and run everything
permissions:
  contents: read
jobs:
${planJob('plan', action, ['matrix', 'any'])}

  checks:
    name: \${{ matrix.name }}
    needs: plan
    if: needs.plan.outputs.any == 'true'
    runs-on: \${{ matrix.os || 'ubuntu-latest' }}
    strategy:
      fail-fast: false
      matrix: \${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v7
${steps.replace(/^(?=.)/gm, '      ')}      - uses: ${action}
        with:
          command: run

  # Make this job the one required check.
${reportJob('report', action, 'plan', ['checks'])}
`;
}

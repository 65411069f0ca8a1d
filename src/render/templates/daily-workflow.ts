export const DAILY_PATH = '.github/workflows/alibi-daily.yml';

/**
 * Starts the workflow in `file` by a dispatch, so that the run and its artifacts are that workflow's own. A called
 * workflow would leave them under this one's name, where no ledger looks.
 */
export function dailyWorkflowTemplate(file: string, crons: readonly string[] = ['17 3 * * *']): string {
  return `# Starts a run that updates the ledger and runs everything. The schedule stands apart from the required check,
# since GitHub disables a scheduled workflow when a public repository has been idle for 60 days.
name: Alibi daily
on:
  schedule:
${crons.map((cron) => `    - cron: ${JSON.stringify(cron)}`).join('\n')}
permissions: {}
jobs:
  start:
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run "$WORKFLOW" --repo "$GITHUB_REPOSITORY" --ref "$GITHUB_REF"
        env:
          GH_TOKEN: \${{ github.token }}
          WORKFLOW: ${JSON.stringify(file)}
`;
}

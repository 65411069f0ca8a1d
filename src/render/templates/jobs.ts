// The two jobs that every workflow with Alibi has, indented to stand under `jobs`.

/** Stands in a workflow until its owner names their own copy of the action. */
export const UNSET_ACTION = 'OWNER/alibi@v1';

/** A job's last permissions and first steps, where it needs no files. An action in the repository must still be checked out. */
export function bareStart(action: string): string {
  return action.startsWith('./')
    ? `      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false`
    : '    steps:';
}

export function planJob(id: string, action: string, outputs: readonly string[]): string {
  return `  ${id}:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: read
    outputs:
${outputs.map((name) => `      ${name}: \${{ steps.alibi.outputs.${name} }}`).join('\n')}
    steps:
      - uses: actions/checkout@v7
      - id: alibi
        uses: ${action}`;
}

export function reportJob(id: string, action: string, planId: string, gated: readonly string[]): string {
  return `  ${id}:
    needs: [${[planId, ...gated].join(', ')}]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
${bareStart(action)}
      - uses: ${action}
        with:
          command: report
          needs: \${{ toJSON(needs) }}${planId === 'plan' ? '' : `\n          plan-job: ${planId}`}`;
}

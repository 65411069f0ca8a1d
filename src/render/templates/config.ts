import { stringify } from 'yaml';
import { DEFAULT_INERT, type Suite } from '../../config/config.js';
import type { Trust } from '../../core/trust/settings.js';
import { plainText } from '../escape.js';

const NO_SUITES = `# No suite was found. Declare yours:
# checks:
#   unit:
#     type: unit
#     files: ["**/*.test.ts"]
#     run: npx --no-install vitest run {files}
`;

const GUARD_COMMENTS = {
  'merge-queue': 'The merge queue runs in full, so pull requests may skip before their class is ready.',
  'default-branch': 'As with path filters, pull requests skip at once, and a wrong skip shows on the default branch.',
};

export interface ConfigSettings extends Pick<Trust, 'stage' | 'guard'> {
  /** Beside the defaults. */
  inert?: readonly string[];
}

function stageLines({ stage = 'shadow', guard }: ConfigSettings): string {
  const comment =
    stage === 'shadow'
      ? 'In shadow mode everything still runs, and is compared with the plan.'
      : 'A ceiling: everything runs until evidence or a guard allows a skip. With `shadow`, nothing ever skips.';
  return `  # ${comment}\n  stage: ${stage}${guard ? `\n  # ${GUARD_COMMENTS[guard]}\n  guard: ${guard}` : ''}`;
}

export function configTemplate(
  suites: Record<string, Suite>,
  warnings: readonly string[],
  { inert = [], ...trust }: ConfigSettings = {},
): string {
  const listed = (globs: readonly string[]): string[] => globs.map((glob) => `    - ${JSON.stringify(glob)}`);
  const filtered = inert.length > 0 ? ['    # Your path filters ran no tests for these.', ...listed(inert)] : [];
  const checks = `# A suite with \`files\` has a check for each file, reached through imports. One with \`each\` has a
# check for each package. Any other is one check, which depends on its \`inputs\`.
${warnings.map((warning) => `# Check this by hand: ${plainText(warning)}\n`).join('')}${stringify({ checks: suites }, { lineWidth: 0, aliasDuplicateObjects: false })}`;

  return `# Alibi's config. Try an edit with: alibi plan --config .github/alibi.yml
version: 1

${Object.keys(suites).length > 0 ? checks : NO_SUITES}
# Where code reaches files in a way that imports do not show, say what it can reach.
# boundaries:
#   - { in: test/cli.test.ts, reaches: ["bin/**"], why: only spawns our own CLI }

policy:
  # A changed file that nothing accounts for runs everything. Add those that affect no check to this list.
  inert:
${[...listed(DEFAULT_INERT), ...filtered].join('\n')}
  # rules:
  #   - { id: migrations, when: { paths: ["db/**"] }, full: true }

trust:
${stageLines(trust)}
  # Each class of change earns the right to skip on its own, and starts again when its paths change.
  classes:
    all: { paths: ["**"] }
    # release: { paths: ["deploy/**"], risk: critical } # never skips
`;
}

import { stringify } from 'yaml';
import type { Suite } from '../../config/config.js';
import { plainText } from '../escape.js';

const NO_SUITES = `# No suite was found. Declare yours:
# checks:
#   unit:
#     type: unit
#     files: ["**/*.test.ts"]
#     run: npx vitest run {files}
`;

export function configTemplate(suites: Record<string, Suite>, doubts: readonly string[]): string {
  const checks = `# A suite with \`files\` has a check for each file, reached through imports. One with \`each\` has a
# check for each package. Any other is one check, which depends on its \`inputs\`.
${doubts.map((doubt) => `# Check this by hand: ${plainText(doubt)}\n`).join('')}${stringify({ checks: suites }, { lineWidth: 0, aliasDuplicateObjects: false })}`;

  return `# Alibi's config. Try an edit with: alibi plan --config .github/alibi.yml
version: 1

${Object.keys(suites).length > 0 ? checks : NO_SUITES}
# Where code reaches files in a way that imports do not show, say what it can reach.
# boundaries:
#   - { in: test/cli.test.ts, reaches: ["bin/**"], why: only spawns our own CLI }

# A changed file that nothing accounts for runs everything. List those that affect no check as inert.
# policy:
#   inert: ["**/*.md", LICENSE, ".vscode/**"]
#   rules:
#     - { id: migrations, when: { paths: ["db/**"] }, full: true }

# In shadow mode everything still runs, and the plan is a prediction.
trust:
  stage: shadow
`;
}

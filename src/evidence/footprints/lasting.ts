// Some checks answer for more than a tree: today's advisories, the commits, or the difference from another branch.
import type { Suite } from '../../config/config.js';
import type { Tree } from '../../git/tree.js';
import { Workspace } from '../languages/javascript/resolve/workspace.js';
import { expandLine } from '../languages/javascript/runners/scripts.js';

const BEYOND_THE_TREE = new RegExp(
  [
    /\b((?<!--no-)audit(?!=false)|govulncheck|snyk|trivy|grype|osv-scanner|safety|outdated|lychee|linkcheck|link-check|deny)\b/,
    /\b(commitlint|gitlint|commitizen|cz|changeset|towncrier|semantic-release|danger|gitleaks|breaking|semver-checks)\b/,
    /\bgit (log|describe|rev-list|merge-base|fetch|tag|show)\b|\bgit diff\b.*(\.\.|HEAD[~^]|\b(main|master)\b)/,
    /\baffected\b|--(since|changed\w*|onlyChanged|from-ref|new-from-rev|against)\b|\borigin\/|\bGITHUB_(BASE_REF|SHA|EVENT)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Whether commands that passed in `cwd` would pass again on an equal tree. */
export async function areLasting(commands: readonly string[], cwd: string, tree: Tree): Promise<boolean> {
  const scripted = commands.filter((command) => /\b(npm|pnpm|yarn|bun)\b/.test(command));
  const manifest = scripted.length > 0 ? (await Workspace.of(tree)).nearest(cwd) : undefined;
  const scripts = manifest ? scripted.flatMap((line) => expandLine(line, manifest)) : [];
  return ![...commands, ...scripts.map(({ words }) => words.join(' '))].some((text) => BEYOND_THE_TREE.test(text));
}

/** Whether a check of the suite, having passed, would pass again on an equal tree. */
export async function hasLastingPasses(name: string, suite: Suite, tree: Tree): Promise<boolean> {
  const { type, run = '', full = '', job = '', cwd = '' } = suite;
  if (type === 'security' || type === 'release') return false;
  // The name of a suite of test files says what they test, and not what its command does.
  return areLasting([suite.files ? '' : name, job, run, full], cwd, tree);
}

// Tests that the catalog would leave unrun.
import type { Config, Suite } from '../../config/config.js';
import { matcher, negatedGlobs, positiveGlobs } from '../../util/glob/index.js';
import type { Tree } from '../../git/tree.js';
import { ecosystemOfSource } from './ecosystems.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Gap } from '../graph/kinds.js';
import type { CatalogEntry, Package } from './catalog.js';
import { ecosystemsInUse } from './languages.js';

/** The test files of the ecosystems that the config means to test. */
export function expectedTests(
  testFiles: readonly string[],
  config: Config,
  tree: Tree,
  packages: readonly Package[],
): string[] {
  // Inputs do not count: a browser test may list a server's code, and not run that server's own tests.
  const testSuites = Object.entries(config.checks ?? {})
    .filter(([, suite]) => runsTests(suite))
    .map(([name, suite]): [string, Suite] => [name, { ...suite, inputs: undefined }]);
  const tested = ecosystemsInUse(
    { ...config, checks: config.checks && Object.fromEntries(testSuites) },
    tree,
    packages,
  );
  return testFiles.filter((path) => tested.has(ecosystemOfSource(path) ?? 'javascript'));
}

/** Test-like files that no suite runs, and that none leaves out on purpose. */
export function unownedTests(
  testFiles: readonly string[],
  suites: readonly Suite[],
  entries: readonly CatalogEntry[],
): Gap[] {
  const owned = new Set(
    entries.filter(({ check }) => runsTests(check) || check.type === 'typecheck').map(({ file }) => file),
  );
  const testSuites = suites.filter(runsTests);
  const claims = [
    ...testSuites.map(({ exclude = [] }) => exclude),
    ...testSuites.map(({ files = [] }) => negatedGlobs(files)),
    // A suite that is one check runs the tests among its inputs; with no inputs it always runs.
    ...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ['**'] }) => inputs),
    entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => positiveGlobs(unit?.paths ?? [])),
  ].map(matcher);
  return testFiles
    .filter((path) => !owned.has(path) && !claims.some((claim) => claim(path)))
    .map((path) => ({
      code: 'unowned-test',
      path,
      detail: `${path} looks like a test, and no suite runs it.`,
      fix: "Add it to a suite's `files` or `exclude`.",
    }));
}

// Checks come from the head, so a change that hides them from discovery would pass with nothing run.
import type { Config, Suite } from '../../config/config.js';
import { matcher } from '../../util/glob/index.js';
import { groupBy, once, unique } from '../../util/collections.js';
import { folderOf, inFolder, isWithin, nameOf } from '../../util/paths.js';
import type { CheckType } from '../../core/plan/input.js';
import { listOf } from '../../util/words.js';
import type { Comparison } from '../../git/comparison.js';
import type { Difference } from '../../git/diff.js';
import type { Tree } from '../../git/tree.js';
import { runsTests } from '../../core/plan/check-types.js';
import { unitsOf } from '../catalog/units.js';
import { ecosystemOfSource, ecosystemOfSuite, ecosystemsOfCommand } from '../catalog/ecosystems.js';
import { filesMatching, filesOfSuite } from '../files/matching.js';
import { packageFinder, packageGlobs } from '../catalog/packages.js';
import type { Provider, Survey } from '../provider.js';
import { addSuite } from '../catalog/names.js';
import type { Surveys } from '../catalog/surveys.js';
import { isTestSide } from '../files/test-side.js';
import type { Gap } from '../graph/kinds.js';
import { fileNames } from '../languages/all.js';

const MANIFESTS = fileNames('packageMarkers');
/** Manifests and runners' configs, some of which are code. */
const SETTINGS =
  /\.(json|toml|ini|cfg|xml|ya?ml|mod|work|gradle|kts)$|config|^\.\w+rc\b|^(setup|conftest|manage)\.py$|workspace/;

/** What one suite tests in one package. */
interface Tested {
  suite: string;
  type: CheckType;
  folder: string;
  /** Its test files, or else the globs of what its one check covers. */
  files?: string[];
  globs?: string[];
  /** It is a package whose provider tells it from the packages inside it. */
  isTraced?: boolean;
  isWholeBuild?: boolean;
}

const mayHideChecks = ({ path, status }: Difference): boolean => status === 'deleted' || SETTINGS.test(nameOf(path));

/** Of declared suites, only those of `each: package` take their checks from a survey. */
function suitesFrom(id: string, { checks }: Config, { done }: Surveys): Record<string, Suite> {
  if (!checks) return done.find(({ provider }) => provider.id === id)?.survey.suites ?? {};
  const packages = done.flatMap(({ survey }) => survey.packages);
  const isOwn = (suite: Suite): boolean =>
    (suite.ecosystem ?? ecosystemsOfCommand(suite)[0] ?? ecosystemOfSuite(suite, packages)) === id;
  return Object.fromEntries(Object.entries(checks).filter(([, suite]) => suite.each === 'package' && isOwn(suite)));
}

function testedBy(suites: Record<string, Suite>, tree: Tree, { packages }: Survey, config: Config): Tested[] {
  const packageOf = packageFinder(packages);
  return Object.entries(suites).flatMap(([name, suite]): Tested[] => {
    if (!runsTests(suite)) return [];
    const own = { suite: name, type: suite.type };
    if (suite.files)
      return [...groupBy(filesOfSuite(tree, suite), packageOf)].map(([folder, files]) => ({ ...own, folder, files }));
    if (!suite.each) return [{ ...own, folder: suite.cwd ?? '', globs: packageGlobs(suite.cwd ?? '') }];
    return unitsOf(suite, config, packages).map(({ paths, package: found }) => ({
      ...own,
      folder: found?.folder ?? '',
      globs: paths,
      isTraced: found?.sources !== undefined,
      isWholeBuild: found?.isWholeBuild,
    }));
  });
}

/** Where the files are now: at their paths, or moved with their content, their name or their folder of tests. */
function whereNow(files: readonly string[], { head, before, differences }: Comparison): string[] {
  const gone = files.filter((path) => !head.has(path));
  const marksOf = (path: string, tree: Tree): string[] => [
    `name ${nameOf(path)}`,
    `blob ${tree.entry(path)?.id}`,
    ...(isTestSide(`${folderOf(path)}/`) ? [`folder ${folderOf(path)}`] : []),
  ];
  const marks = new Set(gone.flatMap((path) => marksOf(path, before)));
  const moved = differences
    .filter(({ path, status }) => status === 'added' && ecosystemOfSource(path) !== undefined)
    .map(({ path }) => path)
    .filter((path) => marksOf(path, head).some((mark) => marks.has(mark)));
  return [...files.filter((path) => head.has(path)), ...moved];
}

/** The files that a package's check covered, and that the change leaves in place. */
function remainsOf({ globs = [], isTraced }: Tested, comparison: Comparison, testFiles: ReadonlySet<string>): string[] {
  // An edit may take a source out of the build on purpose, as a build constraint does, and examples may leave it.
  const isProduct = (path: string): boolean => !comparison.before.has(path) && !/(^|\/)_?examples?\//.test(path);
  const isKept = (path: string): boolean => testFiles.has(path) || (isTraced === true && isProduct(path));
  return filesMatching(comparison.base(), globs).filter((path) => comparison.head.has(path) && isKept(path));
}

function lostGap({ suite, folder }: Tested, remains: readonly string[], { differences }: Comparison): Gap {
  const causes = differences
    .filter(({ path }) => SETTINGS.test(nameOf(path)) && isWithin(folderOf(path), folder))
    .map(({ path, status }) => `${path} is ${status}`);
  const left =
    remains.length > 0 ? `Nothing runs ${listOf(remains)}.` : 'Its runner is still set up, and finds no test.';
  return {
    code: 'lost-suite',
    detail: `After this change the suite ${suite} checks nothing in ${folder || 'the root folder'}${causes.length > 0 ? `: ${listOf(causes)}` : ''}. ${left}`,
    fix: 'Restore it, or remove the tests together with their runner, or say what runs under `checks`.',
  };
}

function lostSince(earlier: Tested[], now: Tested[], before: Survey, survey: Survey, comparison: Comparison): Gap[] {
  const owned = new Set(now.flatMap(({ files = [] }) => files));
  const wholes = now.flatMap((tested) =>
    tested.globs ? { ...tested, covers: once(() => matcher(tested.globs ?? [])) } : [],
  );
  const kept = new Set(now.map(({ suite, folder, files }) => `${suite} ${folder} ${files === undefined}`));
  const testFiles = new Set(before.testFiles);
  return earlier.flatMap((tested) => {
    const { suite, folder, files, isTraced } = tested;
    if (!files && kept.has(`${suite} ${folder} true`)) return [];
    const remains = files ? whereNow(files, comparison) : remainsOf(tested, comparison, testFiles);
    // A package whose manifest is gone or broken is not built by the one around it.
    const isOrphan = isTraced && MANIFESTS.some((name) => comparison.before.has(inFolder(folder, name)));
    const mayStandIn = (other: Tested): boolean =>
      (!isOrphan || other.folder === folder || other.isWholeBuild === true) &&
      (other.type !== 'e2e' || tested.type === 'e2e');
    const isRun = (path: string): boolean =>
      owned.has(path) || wholes.some((other) => mayStandIn(other) && other.covers()(path));
    const isLost =
      remains.length > 0
        ? !remains.some(isRun)
        : survey.hasRunner?.(folder) === true && !now.some((other) => isWithin(folder, other.folder));
    return isLost ? [lostGap(tested, remains, comparison)] : [];
  });
}

/** Why checks that should run cannot be found. A package that goes with its tests, or with its runner, is no loss. */
export async function lostChecks(
  comparison: Comparison,
  config: Config,
  providers: readonly Provider[],
  surveys: Surveys,
  baseSurveys: () => Promise<Surveys>,
): Promise<Gap[]> {
  const gaps: Gap[] = [];
  for (const provider of providers) {
    const { id } = provider;
    const suites = suitesFrom(id, config, surveys);
    if (config.checks && Object.keys(suites).length === 0) continue;
    const survey = surveys.done.find((done) => done.provider === provider)?.survey;
    const broken = survey?.brokenManifests ?? [];
    if (!survey) gaps.push(...surveys.failures);
    gaps.push(...broken.map((file): Gap => ({ code: 'unreadable-manifest', ...file })));
    if (!survey || broken.length > 0 || !comparison.differences.some(mayHideChecks)) continue;

    const before = (await baseSurveys()).done.find((done) => done.provider === provider)?.survey;
    if (!before) continue;
    const earlier = testedBy(config.checks ? suites : before.suites, comparison.base(), before, config);
    gaps.push(...lostSince(earlier, testedBy(suites, comparison.head, survey, config), before, survey, comparison));
  }
  return unique(gaps);
}

/** Adds a suite that says why checks are lost, and fails. Its command holds nothing that either shell would interpret. */
export function withFailingSuite(suites: Record<string, Suite>, lost: readonly Gap[]): Record<string, Suite> {
  if (lost.length === 0) return suites;
  const lines = lost.slice(0, 5).map(({ detail, fix = '' }) =>
    `${detail} ${fix}`
      .replace(/[^\w .,:/@+-]/g, '')
      .slice(0, 600)
      .trim(),
  );
  const all = { ...suites };
  addSuite(all, 'lost-checks', {
    type: 'build',
    run: [...lines.map((line) => `echo "${line}"`), 'exit 1'].join(' && '),
  });
  return all;
}

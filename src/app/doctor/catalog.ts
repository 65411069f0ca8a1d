// What the catalog of checks lacks.
import { groupBy } from '../../util/collections.js';
import type { Finding, Fix } from './finding.js';
import { foldersUpFrom, folderOf, isWithin } from '../../util/paths.js';
import type { Gap } from '../../core/plan/input.js';
import { plural } from '../../util/words.js';
import { runsTests } from '../../core/plan/check-types.js';
import { ecosystemOfSource } from '../../evidence/catalog/ecosystems.js';
import { globOf, filesEntry } from './entry.js';
import type { DoctorContext } from './context.js';

/** Other parts of the doctor speak of these. */
const TOLD_ELSEWHERE = ['unaccounted-path', 'rule-full', 'rule-invalidates', 'unowned-test'];

/** The suite that runs the nearest test file of the same language. */
function likelyOwner({ input, suites }: DoctorContext, path: string): string | undefined {
  const peers = input.catalog.checks.filter(
    (check) =>
      runsTests(check) && suites[check.suite]?.files && ecosystemOfSource(check.path ?? '') === ecosystemOfSource(path),
  );
  for (const folder of foldersUpFrom(folderOf(path))) {
    const peer = peers.find((check) => isWithin(folder, check.path ?? ''));
    if (peer) return peer.suite;
  }
  return undefined;
}

function adoption(context: DoctorContext, suite: string | undefined, paths: readonly string[]): Fix {
  if (suite === undefined)
    return { advice: "Declare a suite that runs them, or add them to a test suite's `exclude`." };
  return {
    advice: `Give them to the suite ${suite}, or put them under its \`exclude\` if CI is not meant to run them.`,
    confirm: `The command of ${suite} can run them, and its runner's own config does not leave them out.`,
    ...filesEntry(context, suite, paths.map(globOf)),
  };
}

function gapFinding({ code, detail, path, fix }: Gap): Finding {
  return {
    code,
    // It widens only the plans that affect the component. The others widen every plan.
    severity: code === 'uncovered-component' ? 'advice' : 'fault',
    area: 'config',
    title: detail,
    paths: path === undefined ? undefined : [path],
    fix: { advice: fix ?? 'Correct what it names. Until then, plans are full.' },
  };
}

export function catalogFindings(context: DoctorContext): Finding[] {
  const { gaps } = context;
  const orphans = gaps.flatMap(({ code, path }) => (code === 'unowned-test' && path !== undefined ? path : []));
  const unowned = [...groupBy(orphans, (path) => likelyOwner(context, path))].map(([suite, paths]): Finding => ({
    code: 'unowned-test',
    severity: 'fault',
    area: 'config',
    title: `No suite runs ${plural(paths.length, 'test file')}, so every plan is full`,
    paths,
    details: paths,
    fix: adoption(context, suite, paths),
  }));
  return [...unowned, ...gaps.filter(({ code }) => !TOLD_ELSEWHERE.includes(code)).map(gapFinding)];
}

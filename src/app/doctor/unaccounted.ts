// Files whose edit makes the plan full, in groups that one entry would account for.
import { DEFAULT_INERT } from '../../config/config.js';
import { groupBy, unique } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import { unreadLanguageOf } from '../../util/unread-languages.js';
import { isFileNode } from '../../core/plan/input.js';
import { plural } from '../../util/words.js';
import { runsTests } from '../../core/plan/check-types.js';
import { configEntry, folderGlob, freeName } from './entry.js';
import { costOfFullRuns, unaccountedIn, type DoctorContext } from './context.js';
import type { Proposal } from './gains.js';
import { harmlessGlobs, harmlessPlace, harmlessTest } from './harmless.js';

type Remedy = Pick<Proposal, 'fix' | 'proposes'>;

/** What decides which packages or toolchain the checks get matters beyond its folder. */
const ENVIRONMENT =
  /(^|\/)(\.(nvmrc|npmrc|yarnrc(\.yml)?|tool-versions|\w+-version)|(requirements|constraints)[^/]*\.(txt|in)|rust-toolchain(\.toml)?|Gemfile|Pipfile|[^/]*[.-]lock(b|file|\.\w+)?)$/;
/** So does what a tool reads by its name alone, since no code shows which checks run that tool. */
const TOOL_SETTINGS =
  /(^|\/)(\.[\w-]+rc(\.\w+)?|[^/]+\.config\.\w+|\.env(\.[\w.]+)?|[jt]sconfig[^/]*\.json|(tox|pytest|mypy)\.ini|setup\.cfg|(GNUm|M)akefile|Dockerfile)$/;

export const setsUpChecks = (path: string): boolean => ENVIRONMENT.test(path) || TOOL_SETTINGS.test(path);

/** The folders that hold code which some test runs. The root holds everything, and so says nothing. */
function testedFolders({ input }: DoctorContext): Set<string> {
  const nodes = new Map(input.graph.nodes.map((node) => [node.id, node]));
  const used = new Set(input.catalog.checks.filter(runsTests).flatMap(({ uses }) => uses.map(({ to }) => to)));
  const folders = new Set<string>();
  for (const id of used) {
    const node = nodes.get(id);
    if (!node || !isFileNode(id) || node.accounts === false) continue;
    for (const folder of foldersUpFrom(folderOf(id)).slice(0, -1)) folders.add(folder);
    for (const { to } of node.uses) used.add(to);
  }
  return folders;
}

const AS_INPUT: Remedy = {
  fix: {
    advice:
      'It may be code or input, so add it to the `inputs` of each suite that uses it. If all do, a full run is right.',
  },
};

function asComponent(context: DoctorContext, folder: string): Remedy {
  const proposes = { components: { [freeName(folder, context.config.components)]: { paths: [folderGlob(folder)] } } };
  const fix = {
    advice: `Code beside such a file may read it. As a component, the code in ${folder} depends on it.`,
    confirm: `No check uses such a file other than through the code in ${folder}. If one does, add the file to its suite's \`inputs\`.`,
    ...configEntry(context, proposes),
  };
  return { fix, proposes };
}

function asInert(context: DoctorContext, globs: readonly string[]): Remedy {
  const defaults = context.config.policy?.inert ? [] : DEFAULT_INERT;
  const proposes = { policy: { inert: [...defaults, ...globs] } };
  const fix = {
    advice: `This is prose or pictures. If no check uses it, it is inert${defaults.length > 0 ? '; the list replaces the default, so the entry repeats that' : ''}.`,
    confirm: 'No check, and no tool that one runs, reads what this adds. An edit there would then run next to nothing.',
    ...configEntry(context, proposes),
  };
  return { fix, proposes };
}

function findingOf(context: DoctorContext, paths: string[], where: string, remedy: Remedy, isGuess = false): Proposal {
  const own = new Set(paths);
  const effect = isGuess
    ? 'selects checks that may read it'
    : 'runs everything, because Alibi cannot tell what uses it';
  return {
    code: isGuess ? 'guessed-read' : 'unaccounted-path',
    severity: 'advice',
    area: 'cost',
    title: `An edit of ${paths.length === 1 ? paths[0] : `any of ${plural(paths.length, 'file')} ${where}`} ${effect}`,
    paths,
    details: paths.length === 1 ? undefined : paths,
    cost: costOfFullRuns(context, (change) => change.paths.some((path) => own.has(path))),
    ...remedy,
  };
}

export function unaccountedPaths(context: DoctorContext): Proposal[] {
  const { tree, recent, input, suites } = context;
  if (input.catalog.checks.length === 0) return [];
  const all = new Set(unaccountedIn(context).filter((path) => !unreadLanguageOf(path)));
  const edited = new Set(recent.flatMap(({ paths }) => paths));
  const tested = testedFolders(context);
  const isHarmless = harmlessTest(context, tested);
  const isInert = matcher(input.policy.inert);
  // A new component would become a check of a suite that has one for each.
  const takesComponents = !Object.values(suites).some(({ each, only }) => each === 'component' && !only);
  // A component would account for unread code too, and tie it to the wrong checks.
  const holdsUnread = new Set(unique(tree.paths.filter(unreadLanguageOf).map(folderOf)).flatMap(foldersUpFrom));
  const componentFor = (path: string): string | undefined => {
    const folder = foldersUpFrom(folderOf(path)).find((above) => tested.has(above));
    return takesComponents && !setsUpChecks(path) && !holdsUnread.has(folder ?? '') ? folder : undefined;
  };
  // Those that nobody has edited lately are not worth a finding each.
  const byPlace = (paths: string[], placeOf: (path: string) => string): [string, string[]][] => {
    const touched = new Set(paths.filter((path) => edited.has(path)).map(placeOf));
    return [
      ...groupBy(paths, (path) => (touched.has(placeOf(path)) ? `in ${placeOf(path)}` : 'that are seldom edited')),
    ];
  };

  const others = groupBy(
    [...all].filter((path) => !isHarmless(path)),
    componentFor,
  );
  const besideCode = [...others].flatMap(([folder, paths]) =>
    folder === undefined ? [] : findingOf(context, paths, `in ${folder}`, asComponent(context, folder)),
  );
  const inputs = byPlace(others.get(undefined) ?? [], (path) => path.replace(/\/.*/s, '')).map(([where, paths]) =>
    findingOf(context, paths, where, AS_INPUT),
  );
  // A file that is accounted for may still select checks on a guess, which being inert ends.
  const harmless = tree.paths.filter(
    (path) => isHarmless(path) && !isInert(path) && (all.has(path) || edited.has(path)),
  );
  const placeOf = harmlessPlace(context, isHarmless);
  const inert = byPlace(harmless, placeOf).map(([where, paths]) => {
    const isGuess = !paths.some((path) => all.has(path));
    return findingOf(context, paths, where, asInert(context, harmlessGlobs(paths, placeOf)), isGuess);
  });
  return [...besideCode, ...inputs, ...inert];
}

// Files whose edit makes the plan full, in groups that one entry would account for.
import { DEFAULT_INERT } from '../../config/config.js';
import { groupBy, unique } from '../../util/collections.js';
import type { Finding, Fix } from './finding.js';
import { matcher, negatedGlobs } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom, nameOf } from '../../util/paths.js';
import { isFileNode } from '../../core/plan/input.js';
import { plural } from '../../util/words.js';
import { runsTests } from '../../core/plan/check-types.js';
import { configEntry, folderGlob, freeName, globOf } from './entry.js';
import { costOfFullRuns, type Examination } from './examination.js';
import { fileNames } from '../../evidence/languages/all.js';

/** Providers compare two versions of these, so only a real edit shows whether it is accounted for. */
const COMPARED = fileNames('comparedFiles');
/** What decides which packages or toolchain the checks get is never inert. */
const ENVIRONMENT =
  /(^|\/)(\.(nvmrc|npmrc|yarnrc(\.yml)?|tool-versions|\w+-version)|(requirements|constraints)[^/]*\.(txt|in)|rust-toolchain(\.toml)?|Gemfile|Pipfile|[^/]*[.-]lock(b|file|\.\w+)?)$/;
/** Nor is what a tool reads by its name alone, since no code shows which checks run that tool. */
const TOOL_SETTINGS =
  /(^|\/)(\.[\w-]+rc(\.\w+)?|[^/]+\.config\.\w+|\.env(\.[\w.]+)?|[jt]sconfig[^/]*\.json|(tox|pytest|mypy)\.ini|setup\.cfg|(GNUm|M)akefile|Dockerfile)$/;

const setsUpChecks = (path: string): boolean => ENVIRONMENT.test(path) || TOOL_SETTINGS.test(path);

/** The folders that hold code which some test runs. The root holds everything, and so says nothing. */
function testedFolders({ input }: Examination): Set<string> {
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

/** Finds the highest folder above a file in which nothing is accounted for, or else the file. */
function widestPlace({ tree, input }: Examination, unaccounted: ReadonlySet<string>): (path: string) => string {
  const isInert = matcher(input.policy.inert);
  const accounted = tree.paths.filter((path) => !unaccounted.has(path) && !isInert(path));
  const mixed = new Set(['', ...unique(accounted.map(folderOf)).flatMap(foldersUpFrom)]);
  return (path) => foldersUpFrom(folderOf(path)).findLast((folder) => !mixed.has(folder)) ?? path;
}

const AS_INPUT: Fix = {
  advice: 'Add such a file to the `inputs` of each suite that uses it. If all do, a full run is right.',
};

function asComponent(examination: Examination, folder: string): Fix {
  const name = freeName(folder, examination.config.components);
  return {
    advice: `Code beside such a file may read it. As a component, the code in ${folder} depends on it.`,
    confirm: `No check uses such a file other than through the code in ${folder}. If one does, add the file to its suite's \`inputs\`.`,
    ...configEntry(examination, { components: { [name]: { paths: [folderGlob(folder)] } } }),
  };
}

function asInert(examination: Examination, places: readonly string[]): Fix {
  const { tree, config } = examination;
  const globs = places.map((place) => (tree.has(place) ? globOf(place) : folderGlob(place)));
  const defaults = config.policy?.inert ? [] : DEFAULT_INERT;
  return {
    advice: `If a check uses such a file, add it to that suite's \`inputs\`. If none does, it is inert${defaults.length > 0 ? '; the list replaces the default, so the entry repeats that' : ''}.`,
    confirm:
      'No check, and no tool that one runs, reads what this adds or is set up by it. An edit there would then run next to nothing.',
    ...configEntry(examination, { policy: { inert: [...defaults, ...globs] } }),
  };
}

function findingOf(examination: Examination, paths: string[], where: string, fix: Fix): Finding {
  const own = new Set(paths);
  return {
    code: 'unaccounted-path',
    severity: 'advice',
    area: 'cost',
    title: `An edit of ${paths.length === 1 ? paths[0] : `any of ${plural(paths.length, 'file')} ${where}`} runs everything, since nothing accounts for it`,
    paths,
    details: paths.length === 1 ? undefined : paths,
    cost: costOfFullRuns(examination, (change) => change.paths.some((path) => own.has(path))),
    fix,
  };
}

export function unaccountedPaths(examination: Examination): Finding[] {
  const { gaps, recent, input, suites } = examination;
  const all = new Set(
    gaps.flatMap(({ code, path }) =>
      code === 'unaccounted-path' && path !== undefined && !COMPARED.includes(nameOf(path)) ? path : [],
    ),
  );
  const tested = testedFolders(examination);
  const neverInert = matcher(negatedGlobs(input.policy.inert));
  // A new component would become a check of a suite that has one for each.
  const takesComponents = !Object.values(suites).some(({ each, only }) => each === 'component' && !only);
  const placeOf = widestPlace(examination, new Set([...all].filter((path) => !setsUpChecks(path))));
  const touched = new Set(recent.flatMap(({ paths }) => paths.filter((path) => all.has(path)).map(placeOf)));
  const testedAbove = (path: string): string | undefined =>
    foldersUpFrom(folderOf(path)).find((folder) => tested.has(folder));

  const sorts = groupBy(all, (path) => {
    if (setsUpChecks(path)) return 'input';
    if (testedAbove(path) === undefined) return neverInert(path) ? 'input' : 'remote';
    return takesComponents ? 'beside-code' : 'input';
  });
  const besideCode = [...groupBy(sorts.get('beside-code') ?? [], (path) => testedAbove(path) ?? '')].map(
    ([folder, paths]) => findingOf(examination, paths, `in ${folder}`, asComponent(examination, folder)),
  );
  // Those that nobody has edited lately are not worth a finding each.
  const byPlace = (sort: 'input' | 'remote', fixOf: (paths: string[]) => Fix): Finding[] =>
    [...groupBy(sorts.get(sort) ?? [], (path) => (touched.has(placeOf(path)) ? placeOf(path) : ''))].map(
      ([place, paths]) => findingOf(examination, paths, place ? `in ${place}` : 'that are seldom edited', fixOf(paths)),
    );
  return [
    ...besideCode,
    ...byPlace('input', () => AS_INPUT),
    ...byPlace('remote', (paths) => asInert(examination, unique(paths.map(placeOf)))),
  ];
}

import { append, groupBy, sortedUnique } from '../../core/collections.js';
import type { Finding, Fix } from '../../core/doctor/finding.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, relativePath } from '../../core/paths.js';
import { isFileNode, type Boundary } from '../../core/plan/input.js';
import { placeOf, plural } from '../../core/words.js';
import { ASSUMED_EDGE } from '../../evidence/boundaries.js';
import { CITED } from '../../evidence/assess.js';
import { isTestSide } from '../../evidence/test-side.js';
import { configEntry, folderGlob, globOf } from './entry.js';
import { checksReached, costOf, type Examination } from './examination.js';

function byFile({ input }: Examination, state: Boundary['state']): Map<string, Boundary[]> {
  const boundaries = input.graph.boundaries.filter((boundary) => boundary.state === state);
  return groupBy(boundaries.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), ({ path }) => path);
}

function detailsOf(boundaries: readonly Boundary[]): string[] {
  return boundaries.map(({ path, line, detail }) => `${placeOf(path, line)} ${detail}`);
}

/** A first guess at a test's reach: the folders of product code in the nearest package that has any. */
function productFolders({ input, tree }: Examination, path: string): string[] {
  const packages = new Set(input.graph.components.map(({ id }) => id));
  const code = input.graph.nodes
    .filter(({ id, accounts, uses }) => isFileNode(id) && accounts !== false && uses.length > 0 && tree.has(id))
    .map(({ id }) => id)
    .filter((file) => !isTestSide(file));
  for (const root of foldersUpFrom(folderOf(path)).filter((folder) => folder === '' || packages.has(`./${folder}`))) {
    const tops = code
      .filter((file) => isWithin(root, file))
      .map((file) => relativePath(root, file).split('/')[0] ?? '')
      .filter((top) => !top.startsWith('.'))
      .map((top) => inFolder(root, top));
    const folders = sortedUnique(tops.filter((top) => tree.isFolder(top)));
    if (folders.length > 0) return folders.map(folderGlob);
  }
  return ['**'];
}

function closing(examination: Examination, path: string, reaches: string[]): Fix {
  return {
    advice: 'Say what it can reach. The narrower `reaches` is, the more is skipped.',
    confirm: '`reaches` is a guess. Read those lines, and list all that they can load, read or run: an edit of anything else will no longer select these checks.',
    ...configEntry(examination, { boundaries: [{ in: globOf(path), reaches, why: 'say why it reaches no more' }] }),
  };
}

/** Each selects its checks in every plan. */
export function openBoundaries(examination: Examination): Finding[] {
  const { input, known, recent } = examination;
  const files = byFile(examination, 'open');
  const fileOf = new Map([...files.values()].flat().map(({ id, path }) => [id, path]));
  const citers = new Map<string, string[]>();
  const crowded = new Set<string>();
  for (const { check, boundaries = [] } of input.assessments) {
    const cited = boundaries.flatMap((id) => fileOf.get(id) ?? []);
    for (const path of cited) append(citers, path, check);
    if (cited.length >= CITED.open) crowded.add(check);
  }
  // An assessment cites only its nearest few, so a check that cites that many may have others.
  const unsure = input.catalog.checks.filter(({ id }) => crowded.has(id));
  const changes = recent.filter(({ paths }) => paths.length > 0);
  return [...files].flatMap(([path, boundaries]): Finding[] => {
    const forced = sortedUnique([...(citers.get(path) ?? []), ...checksReached(known, unsure, [path])]);
    if (forced.length === 0) return [];
    return [
      {
        code: 'open-boundary',
        severity: 'advice',
        area: 'cost',
        title: `An open boundary in ${path} selects ${plural(forced.length, 'check')} in every plan`,
        paths: [path],
        details: detailsOf(boundaries),
        cost: costOf(forced, changes),
        fix: closing(examination, path, productFolders(examination, path)),
      },
    ];
  });
}

/** Each selects its checks whenever something in its assumed reach changes. Only those that history has paid for are told. */
export function assumedBoundaries(examination: Examination): Finding[] {
  const { input, graph, recent } = examination;
  const files = byFile(examination, 'assumed');
  const extentsOf = new Map(
    input.graph.nodes
      .filter(({ id }) => files.has(id))
      .map(({ id, uses }) => [id, uses.filter(({ kind }) => kind === ASSUMED_EDGE).map(({ to }) => to)]),
  );
  const extents = sortedUnique([...extentsOf.values()].flat());
  const touches = recent.map((change) => {
    const reach = graph.reach(extents.length > 0 ? change.paths : []);
    return { change, extents: new Set(extents.filter((id) => reach.has(id))) };
  });
  const runners = input.catalog.checks.filter(({ phase }) => phase !== 'static');
  return [...files].flatMap(([path, boundaries]): Finding[] => {
    const forced = [...checksReached(examination.known, runners, [path])];
    const paying = touches.filter((touch) => extentsOf.get(path)?.some((id) => touch.extents.has(id)));
    const cost = costOf(forced, paying.map(({ change }) => change));
    if (cost.runs === 0) return [];
    return [
      {
        code: 'assumed-boundary',
        severity: 'advice',
        area: 'cost',
        title: `A boundary in ${path} ties ${plural(forced.length, 'check')} to all that it is assumed to reach`,
        paths: [path],
        details: detailsOf(boundaries),
        cost,
        fix: closing(examination, path, [folderGlob(folderOf(path))]),
      },
    ];
  });
}

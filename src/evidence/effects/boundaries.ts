// Settles the boundaries that providers could not narrow: declared, open, or given an assumed reach.
import { groupBy, sortedBy } from '../../util/collections.js';
import { escapeGlob, negate, positiveGlobs } from '../../util/glob/index.js';
import { ANY } from '../../util/path-text.js';
import { folderOf, inFolder, isWithin, relativePath } from '../../util/paths.js';
import type { ResolvedBoundary } from '../../core/graph/completeness.js';
import { listOf, placeOf } from '../../util/words.js';
import { filesMatching } from '../files/matching.js';
import { packageFinder } from '../catalog/packages.js';
import { dataTest } from './data-files.js';
import { declaredGlobNodes, type Declarations } from '../declared/index.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import type { FoundBoundary } from '../graph/facts.js';
import { isTestSide, TEST_SIDE_GLOBS } from '../files/test-side.js';

/** The kind of the edge from a boundary to its assumed reach. */
export const ASSUMED_EDGE = 'may reach';

export function productFiles({ facts, tree, isInert }: Declarations, inert: readonly string[]): string {
  return facts.group('product', 'any product file', (id) => {
    const traced = [...facts.known.traced].sort().map(escapeGlob);
    const globs = ['**', ...negate([...TEST_SIDE_GLOBS, ...positiveGlobs(inert), ...traced])];
    facts.depend(
      id,
      { to: facts.globNode('product/all', 'the product files', globs, { guess: true }), kind: 'includes' },
      { passive: true },
    );
    // Globs cannot put back what a `!` entry takes out of the inert paths.
    const restored = filesMatching(tree, positiveGlobs(inert)).filter((path) => !isInert(path) && !isTestSide(path));
    for (const to of restored) facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
  });
}

function dataFiles({ facts, tree, packages, isInert }: Declarations, reader: string): string {
  const ecosystem = ecosystemOfSource(reader);
  const rootOf = packageFinder(packages, ecosystem);
  const root = rootOf(reader);
  const [top = ''] = relativePath(root, folderOf(reader)).split('/');
  const sourceFolder = inFolder(root, top);
  const isBesideSource = (path: string): boolean =>
    top === '' ? folderOf(path) === root : isWithin(sourceFolder, path);
  return facts.group(`data/${ecosystem}/${sourceFolder}`, `the data files of ${root || 'the root package'}`, (id) => {
    const mayBeData = dataTest(facts, packages, ecosystem);
    for (const to of tree.filesUnder(root)) {
      const isCode = facts.isAnalyzed(to) && !mayBeData(to, isBesideSource(to) ? sourceFolder : root);
      const isData = !isCode && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to));
      if (isData && rootOf(to) === root) facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    }
  });
}

function assume(declarations: Declarations, found: FoundBoundary, inert: readonly string[]): string {
  const { path, line, phase, reach, node = path } = found;
  const to = reach === 'code' ? productFiles(declarations, inert) : dataFiles(declarations, path);
  declarations.facts.depend(node, { to, kind: ASSUMED_EDGE, line, phase }, { passive: true });
  const extent = reach === 'code' ? 'product files' : "its package's data files";
  return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}

function applyEntries({ facts, config, tree }: Declarations): ResolvedBoundary[] {
  return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
    const globNodes = declaredGlobNodes(facts, `boundary/${index}`, reaches);
    return filesMatching(tree, [glob]).map((path): ResolvedBoundary => {
      for (const to of globNodes)
        facts.depend(path, { to, kind: 'is declared to reach', phase: 'runtime' }, { passive: true });
      const detail = `is declared to reach ${listOf(reaches) || 'nothing more'}: ${why}`;
      return {
        sort: 'declared',
        boundary: { id: `${path} declared ${index + 1}`, path, kind: 'declared', state: 'declared', detail },
      };
    });
  });
}

export function resolveBoundaries(declarations: Declarations, inert: readonly string[]): ResolvedBoundary[] {
  const { facts } = declarations;
  const declared = applyEntries(declarations);
  const closed = new Set(declared.map(({ boundary }) => boundary.path));
  const byId = groupBy(
    facts.known.boundaries.filter(({ path }) => !closed.has(path)),
    ({ path, line, kind }) => `${placeOf(path, line)} ${kind}`,
  );
  const found = sortedBy(byId, ([id]) => id).flatMap(([id, alike]): ResolvedBoundary[] => {
    const ofCode = alike.filter(({ reach }) => reach === 'code');
    const widest =
      ofCode.find(({ program, node }) => program !== ANY && !node) ??
      ofCode.find(({ program }) => program !== ANY) ??
      ofCode[0] ??
      alike.find(({ assumes }) => !assumes) ??
      alike[0];
    if (!widest) return [];
    const { path, line, kind, phase } = widest;
    if (widest.assumes) {
      const detail = `${widest.detail}; assumed to ${widest.assumes}`;
      return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
    }
    if (facts.isTestSide(path))
      return [{ sort: 'open', phase, boundary: { id, path, line, kind, state: 'open', detail: widest.detail } }];
    if (widest.program === ANY) {
      const detail = `${widest.detail}; assumed to be an outside program, unless the test or what it uses names one of the repository's`;
      return [{ sort: 'program', phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
    }
    const detail = assume(declarations, widest, inert);
    return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
  });
  return [...declared, ...found];
}

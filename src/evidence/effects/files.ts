// Links the files that are at a place.
import type { Tree } from '../../git/tree.js';
import { ensure, memoizedBy, memoizedByKey, once } from '../../util/collections.js';
import { ANY, ANY_NAME, isExact, showText } from '../../util/path-text.js';
import { inFolder, withoutExtension } from '../../util/paths.js';
import { isFixture, isTestFile } from '../files/test-side.js';
import type { FactsBuilder } from '../graph/builder.js';
import { addEdge, addFolderEdge, linkOf, type LanguageRules, type Origin, type Use } from './origin.js';
import { fixedFolderOf, isFolderAt, isWholeProject, patternSource, simplified } from './places.js';

/** The fixed folder of each node that `matchingFiles` made. */
export const patternFolders = memoizedBy<FactsBuilder, Map<string, string>>(() => new Map());

const isRun = (use: Use): boolean => use === 'load' || use === 'run';

/** Whether only the file's own bytes matter, and not what it imports. */
function isOnlyRead(rules: LanguageRules, path: string, use: Use): boolean {
  return use === 'read' && rules.tracksContents === true && rules.isSource(path);
}

/** False when `place` is no tracked file. */
export function linkTrackedFile(
  origin: Origin,
  place: string,
  use: Use,
  guess = false,
  link = linkOf(origin, use),
): boolean {
  const { rules, node } = origin;
  const { path, links } = rules.tree.follow(place);
  if (!rules.tree.has(path)) return false;
  for (const to of links) rules.facts.depend(node, { to, ...link, direct: true }, { guess: true });
  const direct = link.direct ?? (isOnlyRead(rules, path, use) || undefined);
  rules.facts.depend(node, { to: path, ...link, direct }, { guess, passive: !isRun(use) });
  return true;
}

/** The same, by the language's rules where it has any. */
export function linkFile(origin: Origin, place: string, use: Use, guess = false): boolean {
  return origin.rules.linkFile?.(origin, place, use, guess) ?? linkTrackedFile(origin, place, use, guess);
}

function expressionOf(rules: LanguageRules, pattern: string, use: Use): RegExp {
  if (use === 'read') return new RegExp(`^${patternSource(pattern)}$`, 's');
  // A module may be named without its extension, and a folder holds its files.
  const sources = rules.sourcePatterns?.(pattern)?.map(patternSource) ?? [`${patternSource(pattern)}(\\.\\w+|/.*)?`];
  return new RegExp(`^(${sources.join('|')})$`, 's');
}

/** One serves all the folders that a relative pattern is tried from. */
const expressions = memoizedBy<LanguageRules, Map<string, RegExp>>(() => new Map());

/** Most paths lack the pattern's longest word, which is much quicker to see. */
function patternTest(rules: LanguageRules, pattern: string, use: Use): (path: string) => boolean {
  const folder = fixedFolderOf(pattern);
  const words = withoutExtension(simplified(pattern).slice(folder.length)).match(/[\w-]+/g);
  const longest = words?.reduce((a, b) => (b.length > a.length ? b : a)) ?? '';
  const start = folder && `${folder}/`;
  const rest = pattern.slice(start.length);
  const expression = once(() => ensure(expressions(rules), `${use} ${rest}`, () => expressionOf(rules, rest, use)));
  return (path) => path.includes(longest) && path.startsWith(start) && expression().test(path.slice(start.length));
}

/** All that is under a folder, and the links and submodules among it. Many patterns start in the same folder. */
const contentsOf = memoizedByKey((tree: Tree, folder: string) => {
  const paths = tree.filesUnder(folder);
  return { paths, detours: new Set(paths.filter((path) => !tree.isFile(path))) };
});

/** Files that a pattern matches, and that are known not to be meant. */
export interface Exception {
  /** It tells the node apart from that for the whole pattern. */
  name: string;
  has: (path: string) => boolean;
}

/** A node for the files that a pattern matches, or undefined when its folder is not tracked. */
export function matchingFiles(
  rules: LanguageRules,
  pattern: string,
  use: Use,
  guess: boolean,
  runsTests = isRun(use),
  except?: Exception,
): string | undefined {
  const { facts, tree } = rules;
  const written = fixedFolderOf(pattern);
  const { path: folder, links } = tree.follow(written);
  if (!tree.isFolder(folder) && !tree.has(folder)) return undefined;
  const label = use === 'data' ? `the data in ${written}` : showText(pattern);
  const name = showText(pattern.replaceAll(ANY_NAME, '?')) + (except ? ` without ${except.name}` : '');
  return facts.group(
    `${rules.id}-${use}${guess ? '-guess' : ''}${isRun(use) && !runsTests ? '-product' : ''}/${name}`,
    label,
    (id) => {
      patternFolders(facts).set(id, written);
      const placed = folder + pattern.slice(written.length);
      const test = patternTest(rules, placed, use);
      const isExcluded = (path: string): boolean =>
        use === 'data' ? rules.isSource(path) : isRun(use) && guess && path.endsWith('.md') && !pattern.endsWith('.md');
      // What lies behind a link or in a submodule may match, if the pattern's known start leads there.
      const [start = ''] = placed.split(/[\uE000\uE005]/, 1);
      const { paths, detours } = contentsOf(tree, folder);
      const fits = (path: string): boolean =>
        (test(path) || (detours.size > 0 && detours.has(path) && path.startsWith(start))) &&
        !rules.isInstalled?.(path) &&
        !except?.has(path) &&
        !isExcluded(path);
      for (const to of [...links, ...(tree.has(folder) ? [folder] : paths.filter(fits))]) {
        // A test that lists its own folder sees the other tests' bytes, but does not run them.
        const isTest = isTestFile(to) && rules.isSource(to) && !isFixture(to);
        // A link to a file is matched by its own name, though an edit may turn it from a folder's.
        const isOtherFile =
          to !== folder && !tree.isFile(to) && !links.includes(to) && !test(to) && tree.isFile(tree.follow(to).path);
        const direct =
          isOtherFile || isOnlyRead(rules, to, use) || (isTest && !runsTests && !isTestFile(pattern)) || undefined;
        const traits = { guess: guess || !tree.isFile(to), passive: !isRun(use) || isTest };
        facts.depend(id, { to, kind: 'includes', direct }, traits);
      }
    },
  );
}

/** Links whatever a pattern matches, however wide it is. */
export function linkMatches(origin: Origin, pattern: string, use: Use, guess: boolean, except?: Exception): void {
  const { rules } = origin;
  const folder = fixedFolderOf(pattern);
  // Where no file is left out, a folder needs no list of them.
  if (
    !rules.isInstalled &&
    !except &&
    use === 'name' &&
    pattern === inFolder(folder, ANY) &&
    rules.tree.isFolder(folder)
  )
    return addFolderEdge(origin, folder, use, guess);
  // Product code that loads a folder passes over the tests in it.
  const files = matchingFiles(rules, pattern, use, guess, isRun(use) && origin.isTest && !origin.skipsTests, except);
  if (files !== undefined) addEdge(origin, files, use);
  rules.linkGenerated?.(origin, pattern, use);
}

/** False when the pattern says too little to narrow anything. */
export function linkPattern(origin: Origin, pattern: string, use: Use, guess = false): boolean {
  const folder = fixedFolderOf(pattern);
  const isWide = isWholeProject(origin, folder);
  const saysNothing = !/[^\uE000\uE005/]/.test(pattern.slice(folder.length));
  // Code at a path with no known start may have been generated, and load anything.
  if (isWide && (saysNothing || (isRun(use) && pattern.startsWith(ANY)))) return false;
  linkMatches(origin, pattern, use, guess || isWide);
  return true;
}

/** The pattern for what a place stands for, unless that is one file: a folder stands for all that it holds. */
export function patternAt({ rules }: Origin, place: string): string | undefined {
  if (!isExact(place)) return place;
  return isFolderAt(rules.tree, place) ? inFolder(place, ANY) : undefined;
}

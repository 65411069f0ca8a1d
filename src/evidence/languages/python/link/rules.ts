// What is Python's own about effects: dotted names, the folders that tests start in, and entry points.
import { memoizedBy, unique } from '../../../../util/collections.js';
import { ELSEWHERE, isExact } from '../../../../util/path-text.js';
import { folderOf, inFolder, isWithin } from '../../../../util/paths.js';
import { programName } from '../../../../util/shell/commands.js';
import { linkPattern, linkTrackedFile } from '../../../effects/files.js';
import { addBoundary, linkOf, type LanguageRules, type Origin, type Use } from '../../../effects/origin.js';
import { isFolderAt } from '../../../effects/places.js';
import type { Link } from '../../../graph/kinds.js';
import { distributionName } from '../dependencies/names.js';
import { isInstalled, isSource } from '../files.js';
import { linkEntryPoint } from './frameworks.js';
import { linkImported, modulePatterns } from './imports.js';
import type { Linker, User } from './linker.js';

const userOf = ({ node, path }: Origin): User => ({ id: node, path });

function linkImport(linker: Linker, origin: Origin, text: string): void {
  const [name, user, link] = [text.replace(':', '.'), userOf(origin), linkOf(origin, 'load')];
  if (isExact(name)) return linkImported(linker, user, name, link);
  const found = modulePatterns(linker, user, name);
  if (!found) return addBoundary(origin, 'dynamic-import', 'code', 'imports a computed name');
  linkImported(linker, user, found.parent, link);
  for (const pattern of found.patterns) linkPattern(origin, pattern, 'load', true);
}

function linkProgram(linker: Linker, origin: Origin, program: string): boolean {
  const name = programName(program);
  if (!isExact(name) || program.startsWith(ELSEWHERE)) return false;
  const scripts = linker.projects.all.flatMap(({ entryPoints, folder }) =>
    entryPoints
      .filter((entry) => entry.name === name && entry.group.endsWith('_scripts'))
      .map(({ target }) => ({ target, folder })),
  );
  for (const { target, folder } of scripts) linkEntryPoint(linker, origin.node, folder, target, linkOf(origin, 'load'));
  if (scripts.length === 0)
    linker.outside.push({ user: userOf(origin), link: linkOf(origin, 'run'), kind: 'string', name });
  return scripts.length > 0;
}

export const rulesOf = memoizedBy((linker: Linker): LanguageRules => {
  const { facts, tree, projects, runners, sources } = linker;
  return {
    id: 'py',
    facts,
    tree,
    tracksContents: true,
    isSource: (path) => isSource(path) || sources.has(path),
    isInstalled,
    workingFolders(path) {
      const folders = [...runners, ...projects.above(folderOf(path))].map(({ folder }) => folder);
      // Product code runs under the tests of any project.
      return unique([...folders.filter((folder) => !facts.isTestSide(path) || isWithin(folder, path)), '']);
    },
    projectOf: (path) => projects.homeOf(path),
    linkImport: (origin, name) => linkImport(linker, origin, name),
    linkScript(origin, place) {
      const script = isFolderAt(tree, place) ? inFolder(place, '__main__.py') : place;
      return linkTrackedFile(origin, script, 'run') && sources.has(tree.follow(script).path);
    },
    linkProgram: (origin, program) => linkProgram(linker, origin, program),
    installsProgram: (name) => projects.all.some(({ requires }) => requires.includes(distributionName(name))),
  };
});

export function originOf(linker: Linker, { id, path }: User): Origin {
  return { rules: rulesOf(linker), path, node: id, isTest: linker.facts.isTestSide(path), phase: 'runtime' };
}

/** For a file that settings name. False when `place` is no tracked file. */
export function linkFile(linker: Linker, user: User, place: string, use: Use, link: Link, guess: boolean): boolean {
  return linkTrackedFile(originOf(linker, user), place, use, guess, link);
}

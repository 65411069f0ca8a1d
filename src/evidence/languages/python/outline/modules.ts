// Between the names of modules and their files. What `sys.path` holds is not known, so any folder may be a root.
import type { Tree } from '../../../../git/tree.js';
import { memoizedByKey } from '../../../../util/collections.js';
import { folderOf, inFolder } from '../../../../util/paths.js';
import type { Importer, NamePath } from '../../../edits/outline.js';
import type { Facts } from '../../../graph/facts.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';

const partsOf = (path: string): string[] =>
  path
    .replace(/(^|\/)__init__\.py$|\.py$/, '')
    .split('/')
    .filter(Boolean);

export const isStandard = (source: string): boolean => STANDARD_LIBRARY.has(source.split('.', 1)[0] ?? '');

/** The parts of a module's name. Those of a relative one begin at the repository's root. */
function namesOf({ path, source }: Importer): string[] {
  const dots = /^\.*/.exec(source)?.[0].length ?? 0;
  const folders = dots > 0 ? path.split('/').slice(0, -dots) : [];
  return [...folders, ...source.split('.').filter(Boolean)];
}

/** Where `file` may lie in the module that is mentioned. */
function placeOf(importer: Importer, file: string): NamePath | undefined {
  // Most modules that are mentioned are others.
  if (!file.includes(importer.source.slice(importer.source.lastIndexOf('.') + 1))) return undefined;
  const [names, parts] = [namesOf(importer), partsOf(file)];
  const startsAt = (start: number): boolean => names.every((name, at) => parts[start + at] === name);
  // Of `app/app/x.py`, the inner folder is the package.
  for (let start = importer.source.startsWith('.') ? 0 : parts.length - names.length; start >= 0; start--)
    if (startsAt(start)) return parts.slice(start + names.length);
  return undefined;
}

/** The parts of the path of the topmost package around a file, or else of the file. */
const topOf = memoizedByKey((tree: Tree, file: string): string[] => {
  const parts = partsOf(file);
  while (parts.length > 1 && tree.has(`${parts.slice(0, -1).join('/')}/__init__.py`)) parts.pop();
  return parts;
});

const importsFrom = memoizedByKey((graph: Facts, [path = '', top = '']: readonly string[]): boolean => {
  const isInside = (file: string): boolean => file === `${top}.py` || file.startsWith(`${top}/`);
  return graph.nodes.get(path)?.uses.some(({ to, kind }) => kind === 'imports' && isInside(to)) ?? false;
});

const isNamedIn = memoizedByKey((tree: Tree, [path = '', name = '']: readonly string[]): boolean =>
  ['from', 'import'].some((keyword) =>
    new RegExp(`^ *${keyword} ([\\w.]+\\.)?${name.replace(/\W/g, '.')}\\b`, 'm').test(tree.text(path)),
  ),
);

/** The same as `placeOf`. A package that is imported and never named has another name, from a manifest or a link. */
export function locate(importer: Importer, file: string, graph: Facts, tree: Tree): NamePath | undefined {
  const { path, source } = importer;
  const place = placeOf(importer, file);
  if (place ?? (source.startsWith('.') || isStandard(source))) return place;
  const top = topOf(tree, file);
  const name = top.at(-1) ?? '';
  if (!importsFrom(graph, [path, top.join('/')]) || !tree.isFile(path)) return undefined;
  return isNamedIn(tree, [path, name]) ? undefined : placeOf({ path, source: source.replace(/^[^.]*/, name) }, file);
}

/** The files that a module may be. */
export function filesOf(importer: Importer, tree: Tree): string[] {
  const last = namesOf(importer).at(-1) ?? '';
  const depth = importer.source.split('.').length;
  const isImportable = (file: string): boolean =>
    importer.source.startsWith('.') || !tree.has(inFolder(partsOf(file).slice(0, -depth).join('/'), '__init__.py'));
  return [...tree.named(`${last}.py`), ...tree.named('__init__.py')].filter(
    (file) => partsOf(file).at(-1) === last && placeOf(importer, file)?.length === 0 && isImportable(file),
  );
}

/** Whether importing `member` from this file only looks up a name of a module that has finished loading. */
export function isPlainLookup(importer: string, file: string, member: string, tree: Tree): boolean {
  if (!/(^|\/)__init__\.py$/.test(file)) return true;
  const folder = folderOf(file);
  const isSubmodule = tree.has(inFolder(folder, `${member}.py`)) || tree.isFolder(inFolder(folder, member));
  return !isSubmodule && !importer.startsWith(inFolder(folder, ''));
}

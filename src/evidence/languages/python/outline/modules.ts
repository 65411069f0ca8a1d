// Between the names of modules and their files. What `sys.path` holds is not known, so any folder may be a root.
import type { Tree } from '../../../../git/tree.js';
import { folderOf, inFolder } from '../../../../util/paths.js';
import type { Importer, NamePath } from '../../../edits/outline.js';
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
export function placeOf(importer: Importer, file: string): NamePath | undefined {
  // Most modules that are mentioned are others.
  if (!file.includes(importer.source.slice(importer.source.lastIndexOf('.') + 1))) return undefined;
  const [names, parts] = [namesOf(importer), partsOf(file)];
  const startsAt = (start: number): boolean => names.every((name, at) => parts[start + at] === name);
  // Of `app/app/x.py`, the inner folder is the package.
  for (let start = importer.source.startsWith('.') ? 0 : parts.length - names.length; start >= 0; start--)
    if (startsAt(start)) return parts.slice(start + names.length);
  return undefined;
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

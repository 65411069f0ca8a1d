// Some runners choose files by regular expression, and a suite takes globs.
import { ensure, unique } from '../../../../util/collections.js';
import { escapeGlob, fixedPartOf, globIn, matcher, positiveGlobs } from '../../../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder, nameOf } from '../../../../util/paths.js';
import { escapeRegExp } from '../../../../util/text.js';
import type { Tree } from '../../../../git/tree.js';
import { filesMatching } from '../../../files/matching.js';
import { ROOT } from '../../../../util/path-text.js';
import { regExpOf } from '../syntax/values.js';

export function compilePatterns(sources: readonly string[], root: string): RegExp[] {
  return sources
    .flatMap((source) =>
      regExpOf(source.replaceAll('<rootDir>', root ? `/${escapeRegExp(root)}` : '').replaceAll(ROOT, ''), ''),
    )
    .flatMap((value) => (value.kind === 'regexp' ? [value.pattern] : []));
}

/** Runners test a pattern against the absolute path, which ends in "/" and the repository's path. */
export function matchesAny(patterns: readonly RegExp[], path: string): boolean {
  return patterns.some((pattern) => `/${path}`.search(pattern) >= 0);
}

/** Globs that match exactly `files`, as general as the tree allows, so that they cover tomorrow's tests too. */
export function globsFor(tree: Tree, root: string, files: readonly string[]): string[] {
  const wanted = new Set(files);
  const fits = new Map<string, boolean>();
  const fitting = (glob: string): boolean =>
    ensure(fits, glob, () => filesMatching(tree, [glob]).every((path) => wanted.has(path)));
  return unique(
    files.map((file) => {
      const ending = escapeGlob(/[.-](test|spec|e2e)\b.*$|\.[^.]*$/.exec(nameOf(file))?.[0] ?? '');
      const folders = foldersUpFrom(folderOf(file))
        .filter((folder) => folder.length >= root.length)
        .reverse();
      return folders.map((folder) => globIn(folder, `**/*${ending}`)).find(fitting) ?? escapeGlob(file);
    }),
  );
}

/** Globs for those of `files` that the patterns leave out: a whole folder where the pattern matches the folder. */
export function ignoredGlobs(files: readonly string[], patterns: readonly RegExp[]): string[] {
  return unique(
    files
      .filter((file) => matchesAny(patterns, file))
      .map((file) => {
        const covering = patterns.filter(({ source }) => !/\$|\(\?!/.test(source));
        const folder = foldersUpFrom(folderOf(file)).findLast(
          (above) => above !== '' && matchesAny(covering, `${above}/`),
        );
        return folder === undefined ? escapeGlob(file) : globIn(folder, '**');
      }),
  );
}

/** The files and folders that the globs name themselves, without all that lies under such a folder. */
export function placesMatching(tree: Tree, globs: readonly string[]): string[] {
  const hasChild = matcher(globs.map((glob) => inFolder(glob, '?')));
  const places = new Set(positiveGlobs(globs).map(fixedPartOf));
  for (const place of places) for (const child of tree.children(place)) places.add(child);
  return [...places].filter((place) => (tree.has(place) || tree.isFolder(place)) && hasChild(inFolder(place, '_')));
}

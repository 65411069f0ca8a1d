// The only files that the doctor offers as inert: those that their names show to be for people.
import { groupBy, sortedUnique, unique } from '../../util/collections.js';
import { matcher, negatedGlobs } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder } from '../../util/paths.js';
import { unreadLanguageOf } from '../../util/unread-languages.js';
import { isTestSide } from '../../evidence/files/test-side.js';
import { globOf } from './entry.js';
import type { DoctorContext } from './context.js';

const PROSE_OR_PICTURE =
  /\.(md|markdown|rst|adoc|asciidoc|rdoc|textile|pdf|png|jpe?g|gif|webp|avif|svg|ico|bmp|mp4|webm|mov|psd|sketch|drawio)$/i;
const NOTICE =
  /(^|\/)((README|LICEN[CS]E|COPYING|CONTRIBUT(ING|ORS)|MAINTAINERS|CREDITS|THANKS|HISTORY|NEWS|TODO)(\.txt)?|CODEOWNERS|CITATION\.cff|\.mailmap)$/;
/** Where a framework or a build takes such files as input, with no import. */
const SHIPPED =
  /(^|\/)(app|src|lib|public|static|assets|res|resources|templates|views|content|patches|\w*snapshots?)\//i;
const DOCS = /^(docs?|documentation|\.github)\//;

/** `tested` are the folders with code that tests run. Beside such code, or code that Alibi cannot read, any file may be input. */
export function harmlessTest({ tree, input }: DoctorContext, tested: ReadonlySet<string>): (path: string) => boolean {
  const unread = new Set(tree.paths.filter(unreadLanguageOf).map(folderOf));
  const neverInert = matcher(negatedGlobs(input.policy.inert));
  const isNearCode = (path: string): boolean =>
    foldersUpFrom(folderOf(path)).some((folder) => folder !== '' && (tested.has(folder) || unread.has(folder)));
  return (path) =>
    (PROSE_OR_PICTURE.test(path) || NOTICE.test(path)) &&
    (DOCS.test(path) || !SHIPPED.test(path)) &&
    !(isTestSide(path) || neverInert(path) || isNearCode(path));
}

const extensionOf = (path: string): string | undefined => PROSE_OR_PICTURE.exec(path)?.[1];

/** Finds the highest folder above a harmless file in which all prose and pictures are harmless, or else the file. */
export function harmlessPlace(
  { tree }: DoctorContext,
  isHarmless: (path: string) => boolean,
): (path: string) => string {
  const others = tree.paths.filter((path) => extensionOf(path) !== undefined && !isHarmless(path));
  const mixed = new Set(['', ...unique(others.map(folderOf)).flatMap(foldersUpFrom)]);
  return (path) => (extensionOf(path) && foldersUpFrom(folderOf(path)).findLast((above) => !mixed.has(above))) || path;
}

/** Never a whole folder, which may come to hold code. */
export function harmlessGlobs(paths: readonly string[], placeOf: (path: string) => string): string[] {
  return [...groupBy(paths, placeOf)].map(([place, own]) => {
    if (place === own[0]) return globOf(place);
    const extensions = sortedUnique(own.flatMap((path) => extensionOf(path) ?? []));
    return inFolder(globOf(place), `**/*.${extensions.length > 1 ? `{${extensions.join(',')}}` : extensions.join('')}`);
  });
}

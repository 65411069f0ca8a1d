// Strings that name modules. Code that is handed such a string may load them out of sight.
import { inFolder, isWithin } from '../../../../util/paths.js';
import { withPlaceholders } from '../../../../util/path-patterns.js';
import { ANY, isExact } from '../../../../util/path-text.js';
import { linkDataNames } from '../../../effects/data-names.js';
import { linkMatches, matchingFiles, type Exception } from '../../../effects/files.js';
import { linkString, takesPath } from '../../../effects/names.js';
import type { Origin } from '../../../effects/origin.js';
import type { Link } from '../../../graph/kinds.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { inModule } from '../syntax/tree.js';
import { linkModule, modulePatterns } from './imports.js';
import type { Linker, User } from './linker.js';
import { rulesOf } from './rules.js';

const DOTTED_NAME = /^\.{0,3}[\p{L}_][\p{L}\d_]*(\.[\p{L}\d_\uE000]+)*(:[\p{L}\d_.\uE000]+(\(\))?)?$/u;
const IMPORT = /(?:^|;|>>>)[ \t]*(?:from ([\w.]{1,200}) )?import (\([\w\s,]{0,2000}|[\w., ]{1,500})/gm;
const LONGEST = 500;

/** In product code, one word is too weak a sign, unless it stands among settings. */
export function linkModuleMention(linker: Linker, user: User, written: string, link: Link, takesWords: boolean): void {
  const text = withPlaceholders(written).replace(/\.\*+$/, `.${ANY}`);
  if (text.length > LONGEST || !DOTTED_NAME.test(text) || !(takesWords || /[.:]/.test(text))) return;
  const name = text.replace(/:.*/, '');
  if (!isExact(name)) {
    const patterns = name.startsWith('.') ? [] : (modulePatterns(linker, user, name)?.patterns ?? []);
    for (const to of patterns.flatMap((pattern) => matchingFiles(rulesOf(linker), pattern, 'load', true) ?? []))
      linker.facts.depend(user.id, { to, ...link });
  } else if (name.startsWith('.')) {
    // Most such strings are file endings.
    const parts = name.split('.').filter(Boolean).length;
    if (linker.modules.find(user.path, name).some(({ rest }) => rest.length < parts))
      linkModule(linker, user, name, link, { guess: true });
  } else linkNamed(linker, user, name, link);
}

/** A test may write such code to a file, or hand it to a library, that runs it. */
export function linkQuotedImports(linker: Linker, user: User, text: string, link: Link): void {
  if (!text.includes('import ')) return;
  for (const [, from, listed = ''] of text.matchAll(IMPORT)) {
    if (from?.startsWith('.')) continue;
    for (const name of listed.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []))
      linkNamed(linker, user, from === undefined ? name : inModule(from, name), link);
  }
}

/** Settings name the files, classes and functions that whoever reads them will load. */
export function linkSettingsFiles(linker: Linker): Promise<void> {
  return linkDataNames(rulesOf(linker), linker.sources.keys(), (origin, { text, line, key }) => {
    const name = text.replace(/^.*(:\/\/|\/\w+:)/, '');
    const user = { id: origin.node, path: origin.path };
    linkModuleMention(linker, user, name, { kind: 'names', line, phase: 'runtime' }, takesPath(key));
    linkPackageMention(linker, origin, name, takesPath(key));
    linkString(origin, text);
  });
}

/** A library that is given a package may load all that is in it. One word does not stand for the code's own package. */
export function linkPackageMention(
  { modules, tree }: Linker,
  origin: Origin,
  name: string,
  takesWords: boolean,
  exceptIn?: (folder: string) => Exception,
): void {
  const isWord = !name.includes('.');
  if (name.length > LONGEST || !/^\w+(\.\w+)*$/.test(name) || (isWord && !takesWords)) return;
  for (const { stem, rest } of modules.find(origin.path, name)) {
    if (rest.length === 0 && tree.isFolder(stem) && !(isWord && isWithin(stem, origin.path)))
      linkMatches(origin, inFolder(stem, ANY), 'name', true, exceptIn?.(stem));
  }
}

function linkNamed(linker: Linker, user: User, name: string, link: Link): void {
  linkModule(linker, user, name, link, { guess: true });
  if (!STANDARD_LIBRARY.has(name.split('.', 1)[0] ?? '')) linker.outside.push({ user, link, name, kind: 'string' });
}

// Strings that name modules. Code that is handed such a string may load them out of sight.
import { unique } from '../../../../util/collections.js';
import { nameOf } from '../../../../util/paths.js';
import { isExact } from '../../../../util/path-text.js';
import { matchingFiles } from '../../../effects/files.js';
import type { Link } from '../../../graph/kinds.js';
import { MANIFESTS } from '../project/manifest.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { inModule } from '../syntax/tree.js';
import { linkModule, modulePatterns } from './imports.js';
import type { Linker, User } from './linker.js';
import { rulesOf } from './rules.js';

const DOTTED_NAME = /^\.{0,3}[\p{L}_][\p{L}\d_]*(\.[\p{L}\d_\uE000]+)*(:[\p{L}\d_.\uE000]+(\(\))?)?$/u;
const IMPORT = /(?:^|;|>>>)[ \t]*(?:from ([\w.]{1,200}) )?import (\([\w\s,]{0,2000}|[\w., ]{1,500})/gm;
const SETTINGS = /\.(ya?ml|json|toml|ini|cfg|conf)$/;
const LONGEST = 500;
const LARGEST_SETTINGS = 100_000;

/** In product code, one word is too weak a sign, unless it stands among settings. */
export function linkModuleMention(linker: Linker, user: User, text: string, link: Link, takesWords: boolean): void {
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

/** Settings name the classes and functions that whoever reads them will load. */
export async function linkSettingsFiles(linker: Linker): Promise<void> {
  const { tree } = linker;
  const { nodes } = linker.facts;
  // Those that code reads or hands on, and not those that a wide pattern happens to include.
  const used = [...nodes.values()].flatMap(({ uses }) =>
    uses.filter(({ to, kind }) => kind !== 'includes' || nodes.get(to)?.accounts).map(({ to }) => to),
  );
  const candidates = unique(used).filter(
    (path) => SETTINGS.test(path) && !MANIFESTS.includes(nameOf(path)) && tree.isFile(path),
  );
  if (candidates.length === 0) return;
  const large = new Set(await tree.largerThan(LARGEST_SETTINGS, candidates));
  const paths = candidates.filter((path) => !large.has(path));
  await tree.load(paths);
  for (const path of paths) {
    const words = unique(tree.text(path).split(/[^\w.:/-]+/)).map((word) => word.replace(/^.*(:\/\/|\/\w+:)/, ''));
    for (const word of words.filter((each) => /^\w+[.:]\w/.test(each)))
      linkModuleMention(linker, { id: path, path }, word, { kind: 'names', phase: 'runtime' }, false);
  }
}

function linkNamed(linker: Linker, user: User, name: string, link: Link): void {
  linkModule(linker, user, name, link, { guess: true });
  if (!STANDARD_LIBRARY.has(name.split('.', 1)[0] ?? '')) linker.outside.push({ user, link, name, kind: 'string' });
}

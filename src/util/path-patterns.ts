// The path texts that a glob stands for, and those that a string written for some library may stand for.
import { unique } from './collections.js';
import { ANY, ANY_NAME } from './path-text.js';

const MOST_ALTERNATIVES = 32;
const CHOICE = /(?<!\$)\{([^{}]*,[^{}]*)\}|@?\(([^()]*\|[^()]*)\)(?<![*+?!]\([^()]*\))/;
const WILDCARD = /[*+?!@]\([^()]*\)|\[[^\]/]+\]|\{[^{}]*\}|[*?]/g;

/** Expands `{a,b}` and `@(a|b)`. Past the limit, a choice is any text. */
function alternativesOf(glob: string, room = MOST_ALTERNATIVES): string[] {
  const found = CHOICE.exec(glob);
  if (!found) return [glob];
  const [whole, braced, bracketed = ''] = found;
  const listed = braced?.split(',') ?? bracketed.split('|');
  const options = listed.length > room ? [ANY] : listed;
  const [before, after] = [glob.slice(0, found.index), glob.slice(found.index + whole.length)];
  return options.flatMap((option) => alternativesOf(before + option + after, room / options.length));
}

/** They match all that the glob does, and a little more. */
export function globTexts(glob: string): string[] {
  if (!/[*?[{(]/.test(glob)) return [glob];
  // Escapes and classes of characters differ from one library to the next.
  const odd = glob.length > 500 ? 0 : glob.search(/\\[^\w/]|\[\[:|\([^)]*\(/);
  if (odd >= 0) return [glob.slice(0, glob.lastIndexOf('/', Math.min(odd, glob.search(/[*?[{(]/))) + 1) + ANY];
  const texts = alternativesOf(glob).map((each) =>
    each
      .replace(/\*{2,}(?!\()/g, ANY)
      .replace(WILDCARD, (wildcard) => (wildcard.includes('/') ? ANY : ANY_NAME))
      .replace(/[\uE000\uE005]{2,}/g, (run) => (run.includes(ANY) ? ANY : ANY_NAME)),
  );
  return unique(texts);
}

const PLACEHOLDER = new RegExp(
  [
    /\{\{[^{}/]*\}\}|[$#%]\{[^{}]*\}|\$\(\w+\)|\{[^{},/]*\}|<[\w:]+>|\[\w+(:\w+)?\]|\$\w+|@[\w.]+@/,
    /%(\(\w+\)|\d\$)?\d*[sdvif]|%[A-Z_]+%|(?<=^|\/):[a-z]\w*/,
    // The folders and files that tools name in this way are real.
    /__(?!tests?_|mocks_|\w*fixtures_|snapshots_|generated_|init_|main_)[a-z]+__(?=.*\.\w+$)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const WITH_DEFAULT = /\$\{[\w.]+:-?([^{}]+)\}/g;
const FILE_SCHEME = /^(\w+:)*(file|filesystem|classpath\*?|glob|dir|path|sqlite[\w+]*):(\/{2,3})?/;
const OTHER_SCHEME = /^[a-z][\w+-]+:(\/\/(?=\.\.?\/))?(?=[\w.].*\/)/;

export function withPlaceholders(written: string): string {
  return written.replace(PLACEHOLDER, ANY);
}

/** The path behind a flag or a scheme, without the query, member or test that is wanted of it. */
export function barePath(written: string): string {
  const value = written.replace(/^--?[\w.-]+=/, '');
  const path = value.replace(FILE_SCHEME.test(value) ? FILE_SCHEME : OTHER_SCHEME, '');
  return path.includes('/') ? path.replace(/(?<=\w)(\?\w+=.*|#[\w/]*|::?[\w.]+)$/, '') : path;
}

/** A string itself, then what it means if it has a scheme, placeholders or wildcards. */
export function readingsOf(written: string): string[] {
  if (!/[*?[{(<$%@:=#]|__/.test(written) || written.length > 500 || written.startsWith('!')) return [written];
  const paths = unique([written, written.replace(WITH_DEFAULT, '$1')].map(barePath));
  // An unknown start is likely one of the folders that the path is tried from.
  const filled = paths.map((path) => withPlaceholders(path).replace(/^\uE000+\//, ''));
  return unique([written, ...paths, ...filled.flatMap(globTexts)]).filter((text) => text !== '');
}

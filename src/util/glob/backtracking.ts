// Estimates how far picomatch's regular expression for a glob can backtrack. It reads the expression and not the glob,
// because picomatch hands on some syntax as it is written. What it does not know counts as unbounded.
import { groupBy } from '../collections.js';

/** The places at which a wildcard can end in a long name, and `**` in a deep path. */
const NAME_LENGTH = 100;
const PATH_DEPTH = 20;
/** Unlike a wildcard's, these ways can all be open on any path, so they have a lower limit of their own. */
export const MAX_GLOB_CHOICES = 100;

const CLASS = /\(\?:\\\[([^\]\\]*)\\\]\|\[\1\]\)|\\.|\[(?:\\.|[^\]\\])*\]/gs;
const INNERMOST_GROUP = /\((?:\?[:=!])?([^()]*)\)([*+?]?)\??/g;

/** What is left is structure: `.` is any class, and a character that was escaped has a private stand-in. */
function outlineOf(source: string): string {
  return source.replace(CLASS, (token) => {
    if (token === '\\/') return '/';
    if (token === '\\.') return '\0';
    return token.startsWith('\\') ? String.fromCharCode(0xe100 + token.charCodeAt(1)) : '.';
  });
}

const NO_DOTS = [
  String.raw`(?!\.{0,1}(?:\/|$))`,
  String.raw`(?!\.{1,2}(?:\/|$))`,
  String.raw`(?!(?:^|\/)\.{1,2}(?:\/|$))`,
  '(?=.)',
].map(outlineOf);
const ANY_TEXT = '(?:(?:.)*?)';
/** `**` as a whole segment. At the end of a glob it matches at the first try. */
const FOLDERS = [`(?:^|/|${ANY_TEXT}/)`, `(?:/${ANY_TEXT}/|/|$)`, `(?:${ANY_TEXT}/)?`];
const REST = [`(?:/${ANY_TEXT}|$))$`, `/${ANY_TEXT})$`];

/** Whether some run of these words can be cut into them in two ways: the Sardinas-Patterson test. */
function isAmbiguous(words: readonly string[]): boolean {
  const after = (start: string, text: string): string[] => (text.startsWith(start) ? [text.slice(start.length)] : []);
  const rests = new Set(
    words.flatMap((word, at) => words.flatMap((other, to) => (at === to ? [] : after(word, other)))),
  );
  for (const rest of rests)
    for (const word of words) for (const next of [...after(rest, word), ...after(word, rest)]) rests.add(next);
  return rests.has('');
}

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const highest = (counts: number[]): number => counts.reduce((most, count) => Math.max(most, count), 0);
const isPlain = (word: string): boolean => !/[.*+?^$]/.test(word);

/** Plain words match at the same place only where one begins the other. */
function choicesAmong(words: readonly string[]): number {
  if (!words.every(isPlain)) return words.length;
  const same = groupBy(words, (word) => word);
  const startsOf = (word: string): string[] =>
    Array.from({ length: word.length + 1 }, (_, end) => same.get(word.slice(0, end)) ?? []).flat();
  return highest([...same.keys()].map((word) => startsOf(word).length));
}

/** The ways in which the expression can try to match a hard path; `Infinity` if they can grow exponentially. */
export function backtrackingOf(source: string): number {
  let outline = NO_DOTS.reduce((text, guard) => text.replaceAll(guard, ''), outlineOf(source));
  for (const rest of REST) if (outline.endsWith(rest)) outline = `${outline.slice(0, -rest.length)})$`;
  let folders = 0;
  for (const form of FOLDERS) outline = outline.replaceAll(form, () => (folders++, '/'));
  if (/\{|\(\?</.test(outline)) return Infinity;
  // From here on `*` is a wildcard within a name, `+` any other repeat, and `?` the place of a group.
  outline = outline.replace(/^\^\(\?:(.*?)(\/\?)?\)\$$/s, '$1').replace(/(?<!\))\*\?/g, '*');
  let choices = 2 ** countOf(outline, /(?<!\(|\)[*+?])\?/g);
  const summarize = (group: string, body: string, repeat: string, at: number, whole: string): string => {
    const words = body.split('|');
    if (repeat === '*' || repeat === '+') {
      const isUnambiguous = words.every(isPlain) ? !isAmbiguous(words) : !/[*+?|]/.test(body);
      if (!isUnambiguous || body === '') choices = Infinity;
      // As in `+(spec|test).js`, a dot or the name's end settles where words without a dot end.
      return /^[\w|-]+$/.test(body) && ['\0', '/', undefined].includes(whole[at + group.length]) ? '.?' : '.+';
    }
    choices *= choicesAmong(words);
    const wildcards = highest(words.map((word) => countOf(word, /[*+]/g)));
    return `.?${(/[+/]/.test(body) ? '.+' : '.*').repeat(wildcards)}.`;
  };
  for (let before = ''; before !== outline;) [before, outline] = [outline, outline.replace(INNERMOST_GROUP, summarize)];
  if (choices > MAX_GLOB_CHOICES || /[()]/.test(outline)) return Infinity;
  // The end of a name settles one of its wildcards.
  const open = countOf(outline, /[*+]/g) - outline.split('/').filter((name) => name.includes('*')).length;
  return choices * NAME_LENGTH ** open * PATH_DEPTH ** folders;
}

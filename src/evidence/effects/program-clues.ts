// What one file's text says of the programs that its code may start.
import { unique } from '../../util/collections.js';
import { decodeText } from '../../util/text.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';

export interface Clues {
  /** The first words of the strings that may be commands, and the variables that it reads. */
  words: string[];
  subcommands: string[];
  /** It names both the `PATH` and a folder of built programs. */
  setsPath: boolean;
  usesOwnTool: boolean;
  usesOwnCommands: boolean;
}

const IMPORTED = /\b(from|import|require|mock)\s*\(?\s*["'][^"'\n]*["']|^\s*(\/\/|\/?\*|# ).*/gm;
const STRING = /"(?:[^"\\\n]|\\.){1,400}"|'(?:[^'\\\n]|\\.){1,400}'|`[^`]{1,2000}`/g;
const VALUE = /(?:[:=]|^\s*-|^exec)[ \t]+([^\s"'].{0,200})/gm;
/** How code comes to its own interpreter or package manager with no name. */
const OWN_TOOL =
  /\b(process\.(execPath|argv0|argv\[0\])|npm_(node_)?execpath|sys\.executable|java\.home|CARGO_BIN_EXE)/;
const OWN_OUTPUT = /(\.\/|["'])(\.?bin|build|dist|target)["':/]/;
/** Such as `pkg.bin.tool`, or `bin` taken from a manifest. */
const OWN_COMMANDS = /[\w)\]]\??\.bin\s*[.[),;?\n]|\[["']bin["']\]|[{,]\s*bin\s*[,:}][^\n]*(=|from)|console_scripts/;
/** The start of a path that is given in parts. It looks behind after a word, and not at every character. */
const PARTS =
  /(["'](?:bin(?<!(?:usr|local)["']\s*[,/]\s*.bin)|(?:build|dist|out|target)(?<=\.\.["']\s*[,/]\s*["']\w+)))["']\s*[,/]\s*["']/g;
/** `git foo` may start `git-foo`. */
const SUBCOMMAND = /["'`](\w+)(?: |["'],\s*\[?["'])([\w-]+)/g;

export const wordsIn = (text: string): string[] => text.split(/[^\w./-]+/).filter(Boolean);

/** The first word of each command that a string may be. A sentence such as "make sure that it is" is none. */
function commandsIn(text: string): string[] {
  if (!/[\s&;|#]/.test(text)) return [text];
  if (text.startsWith('#!')) return wordsIn(text.replaceAll('\\n', ' '));
  return text.split(/&&|[;|]/).flatMap((part) => {
    const words = part
      .trim()
      .replace(/^((\w+=\S*|exec|env|(ba)?sh -c) +["']?)+/, '')
      .split(' ');
    return words.length <= 3 || words.some((word) => /^-|[./]\w/.test(word)) ? words.slice(0, 1) : [];
  });
}

export function cluesIn(path: string, bytes: Buffer): Clues {
  const text = decodeText(bytes).replace(IMPORTED, '').replace(PARTS, '$1/');
  const quoted = (text.match(STRING) ?? []).map((string) => string.slice(1, -1));
  const values = ecosystemOfSource(path) ? [] : [...text.matchAll(VALUE)].map(([, value = '']) => value);
  const strings = unique(quoted.concat(values));
  const read = [...text.matchAll(/\benv\.([A-Z][A-Z\d_]+)/g)].map(([, name = '']) => name);
  return {
    words: unique([...strings.flatMap(commandsIn), ...read]),
    subcommands: unique([...text.matchAll(SUBCOMMAND)].map((match) => `${match[1]}-${match[2]}`)),
    setsPath: /["'.]PATH\b/.test(text) && OWN_OUTPUT.test(text),
    usesOwnTool: OWN_TOOL.test(text),
    usesOwnCommands: /bin\b|console_scripts/.test(text) && OWN_COMMANDS.test(text),
  };
}

// The words of a data file that may name something. One loose reading serves JSON, YAML, TOML, INI, properties,
// .env and XML, and templates of them, which no parser would take.
import { decodeText } from '../text.js';

export interface DataWord {
  text: string;
  line: number;
  /** The nearest key or tag before it. */
  key: string;
}

const BRACKETED = /\{\{[ \w.-]{1,80}\}\}|\{[^{}\s"']{0,200}\}|\([\w|.]{1,80}\)|\[[\w:]{1,20}\](?=[\w./])/;
const WORD = new RegExp(String.raw`(?:${BRACKETED.source}|[^\s"'\`,;=<>[\]{}()\\]){1,300}`);
const TOKEN = new RegExp(String.raw`(?<=^|\s)#.*|(${WORD.source})(["']?[ \t]{0,80}[:=>])?|\n`, 'g');

/** Each word that holds a dot or a slash, once, and the bare ones whose key `takesWord` accepts. */
export function dataWords(bytes: Buffer, takesWord: (key: string) => boolean): DataWord[] {
  const words = new Map<string, DataWord>();
  let [line, key, isWanted] = [1, '', false];
  const content = decodeText(bytes);
  for (const { 0: token, 1: word, 2: sign, index } of content.matchAll(TOKEN)) {
    if (token === '\n') line++;
    if (word === undefined) continue;
    const isKey = sign !== undefined || word.endsWith(':');
    const text = word.endsWith(':') ? word.slice(0, -1) : word;
    const end = index + word.length;
    const isInSentence = (): boolean =>
      /\p{L} $/u.test(content.slice(Math.max(0, index - 3), index)) || /^ \p{L}/u.test(content.slice(end, end + 2));
    const counts = /[./]|\w:\w/.test(text) || (isWanted && !isKey && !isInSentence());
    if (counts && /[a-z]/i.test(text) && !/^https?:/.test(text) && !words.has(`${key} ${text}`))
      words.set(`${key} ${text}`, { text, line, key });
    if (isKey) [key, isWanted] = [text, takesWord(text) && (word !== text || token.endsWith('=') || !isInSentence())];
  }
  return [...words.values()];
}

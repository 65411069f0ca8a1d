import { lineCounter } from '../../../util/text.js';

export interface ProtoImport {
  path: string;
  line: number;
}

/** The start of a comment or a string, a word, or a sign. */
const TOKEN = /\/[/*]|\w+|\S/g;
const MODIFIERS = ['public', 'weak', 'option'];
const ESCAPE = /\\(?:[xX]([\da-fA-F]{1,2})|([0-7]{1,3})|u([\da-fA-F]{4})|(.))/g;

/** Numeric escapes give bytes, which together spell UTF-8. */
function unescaped(text: string): string {
  if (!text.includes('\\')) return text;
  const bytesOf = (part: string): string => Buffer.from(part).toString('latin1');
  const bytes = bytesOf(text).replace(ESCAPE, (_, hex?: string, octal?: string, unicode?: string, other?: string) => {
    if (unicode !== undefined) return bytesOf(String.fromCharCode(parseInt(unicode, 16)));
    return other ?? String.fromCharCode(hex === undefined ? parseInt(octal ?? '', 8) : parseInt(hex, 16));
  });
  return Buffer.from(bytes, 'latin1').toString();
}

function endOfString(text: string, start: number, quote: string): number {
  let end = start;
  while (end < text.length && text[end] !== quote && text[end] !== '\n') end += text[end] === '\\' ? 2 : 1;
  return end;
}

/** Every import, wherever it stands. Strings that follow one another are one path. */
export function scanProto(text: string): ProtoImport[] {
  const imports: ProtoImport[] = [];
  const lineAt = lineCounter(text);
  const tokens = new RegExp(TOKEN);
  let open: ProtoImport | undefined;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token] = match;
    const start = tokens.lastIndex;
    if (token === '//' || token === '/*') {
      const closer = token === '//' ? '\n' : '*/';
      const end = text.indexOf(closer, start);
      if (end < 0) break;
      tokens.lastIndex = end + closer.length;
    } else if (token === '"' || token === "'") {
      const end = endOfString(text, start, token);
      if (open) open.path += unescaped(text.slice(start, end));
      tokens.lastIndex = end + 1;
    } else if (token === 'import') imports.push((open = { path: '', line: lineAt(match.index) }));
    else if (!MODIFIERS.includes(token)) open = undefined;
  }
  return imports.filter(({ path }) => path !== '');
}

import { decodeText } from '../../../../util/text.js';
import { declaredEncoding } from '../../../../util/formats/encoding.js';
import type { Parsed } from '../../../../util/formats/parsed.js';

/** PEP 263: a comment on the first line, or on the second after a blank line or another comment. */
const DECLARATION = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** Python's names for encodings that the WHATWG standard knows by another. */
const LABELS = new Map(
  Object.entries({
    'latin-1': 'latin1',
    cp932: 'shift_jis',
    cp936: 'gbk',
    cp949: 'euc-kr',
    cp950: 'big5',
    'mac-roman': 'macintosh',
  }),
);

/** The source, with `\n` line ends. */
export function decodeSource(bytes: Buffer): Parsed<string> {
  const [, declared = 'utf-8'] = DECLARATION.exec(bytes.toString('latin1', 0, 1024)) ?? [];
  // Python takes `_` for `-`, and passes over a suffix such as `-sig`, or Emacs's `-unix`.
  const name = declared
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/^(utf-8|latin-1|iso-8859-1)-.*/, '$1');
  const { value: encoding, error } = declaredEncoding(LABELS.get(name) ?? name);
  return error === undefined ? { value: decodeText(bytes, encoding).replace(/\r\n?/g, '\n') } : { error };
}

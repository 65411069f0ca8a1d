import { decodeText } from '../../../../util/text.js';

/** PEP 263: a comment on the first line, or on the second after a blank line or another comment. */
const DECLARATION = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** Python's names for encodings that the platform knows by another. */
const LABELS: Record<string, string> = {
  cp932: 'shift_jis',
  shiftjis: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
  eucjp: 'euc-jp',
  euckr: 'euc-kr',
  macroman: 'macintosh',
  iso2022jp: 'iso-2022-jp',
};

function decodeAs(bytes: Buffer, encoding: string): string | undefined {
  const bare = encoding.replace(/[-_]/g, '');
  if (bare.startsWith('utf8')) return decodeText(bytes);
  for (const label of [LABELS[bare] ?? encoding, encoding.replaceAll('_', '-'), bare]) {
    try {
      return new TextDecoder(label).decode(bytes);
    } catch {
      // The next spelling may be known.
    }
  }
  // DOS code pages agree with ASCII, which is all that the syntax needs.
  return /^cp(437|7\d\d|8[56]\d)$/.test(bare) ? bytes.toString('latin1') : undefined;
}

/** The source, with `\n` line ends. Undefined when it declares an encoding that cannot be read. */
export function decodeSource(bytes: Buffer): string | undefined {
  const declared = DECLARATION.exec(bytes.toString('latin1', 0, 1024))?.[1]?.toLowerCase();
  return (declared === undefined ? decodeText(bytes) : decodeAs(bytes, declared))?.replace(/\r\n?/g, '\n');
}

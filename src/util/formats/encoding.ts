// Encodings that a file declares. Importing this gives `decodeText` the tables of the multi-byte ones, which take
// some milliseconds to load and which most plans never need.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Parsed } from './parsed.js';

const XML_DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;

/** `decodeText` for bytes that come in chunks, of which `first` is the first. */
export function streamDecoder(first: Uint8Array, encoding: string): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(first) ?? encoding);
}

/** The encoding that a label in a file names. To be read at all, the label was in ASCII, so the file is not UTF-16. */
export function declaredEncoding(label = 'utf-8'): Parsed<string> {
  const encoding = normalizeEncoding(label);
  // The standard reads the whole of a text in `replacement` as one character.
  if (!encoding || encoding === 'replacement') return { error: 'declares an encoding that is not known' };
  return { value: encoding.startsWith('utf-16') ? 'utf-8' : encoding };
}

/** By the XML declaration. A byte order mark hides that, and wins. */
export function xmlEncoding(start: Buffer): Parsed<string> {
  return declaredEncoding(XML_DECLARATION.exec(start.toString('latin1', 0, 200))?.[1]);
}

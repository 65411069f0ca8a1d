import { streamDecoder, xmlEncoding } from '../../util/formats/encoding.js';
import { Damage } from './parse.js';

const NOT_XML = /[^\t\n\r\u0020-\ufffd]+/g;
const CHARACTER_REFERENCE = /&#(x[\da-fA-F]+|\d+);/g;
const UNFINISHED_REFERENCE = /&[#\w]*$/;
const LONGEST_REFERENCE = 32;
const REPLACEMENT = '\ufffd';

function decoderFor(first: Buffer): ReturnType<typeof streamDecoder> {
  if (first.subarray(0, 2).includes(0)) throw new Damage('begins with NUL, as UTF-16 with no byte order mark does');
  const { value: encoding, error } = xmlEncoding(first);
  if (error !== undefined) throw new Damage(error);
  return streamDecoder(first, encoding);
}

function isXmlCharacter(code: number): boolean {
  if (code < 0x20) return code === 0x09 || code === 0x0a || code === 0x0d;
  return code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}

/** Runners copy terminal escapes and NULs from test output into reports, raw or as references. XML allows neither. */
function asXml(text: string): string {
  return text
    .replace(NOT_XML, REPLACEMENT)
    .replace(CHARACTER_REFERENCE, (reference, digits: string) =>
      isXmlCharacter(Number(`0${digits}`)) ? reference : REPLACEMENT,
    );
}

/** A report's text, piece by piece, so that a large one is never in memory whole. No piece is empty. */
export async function* xmlPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let hasBegun = false;
  let held = '';
  for await (const chunk of chunks) {
    const decoded = held + (decoder ??= decoderFor(chunk)).decode(chunk, { stream: true });
    const text: string = hasBegun ? decoded : decoded.trimStart();
    hasBegun ||= text !== '';
    held = UNFINISHED_REFERENCE.exec(text.slice(-LONGEST_REFERENCE))?.[0] ?? '';
    if (text.length > held.length) yield asXml(text.slice(0, text.length - held.length));
  }
  if (held !== '') yield held;
}

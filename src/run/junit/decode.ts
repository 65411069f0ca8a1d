import { encodingOf } from '../../util/text.js';

const DECLARED_ENCODING = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;
const NOT_XML = /[^\t\n\r\u0020-\ufffd]+/g;
const CHARACTER_REFERENCE = /&#(x[\da-fA-F]+|\d+);/g;
const UNFINISHED_REFERENCE = /&[#\w]*$/;
const LONGEST_REFERENCE = 32;
const REPLACEMENT = '\ufffd';

function decoderFor(start: Buffer): InstanceType<typeof TextDecoder> {
  if (start[0] === 0x3c && start[1] === 0) return new TextDecoder('utf-16le');
  if (start[0] === 0 && start[1] === 0x3c) return new TextDecoder('utf-16be');
  // A byte order mark keeps this from matching, and so wins. A declaration that reads as ASCII is not in UTF-16.
  const declared = DECLARED_ENCODING.exec(start.toString('latin1', 0, 200))?.[1];
  try {
    if (declared !== undefined && !/^utf-?(8|16)/i.test(declared)) return new TextDecoder(declared);
  } catch {
    // The markup is ASCII, like the declaration, so at worst a name is garbled and maps to nothing.
  }
  return new TextDecoder(encodingOf(start));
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
  let decoder: InstanceType<typeof TextDecoder> | undefined;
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

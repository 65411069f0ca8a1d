import { decodeText } from '../../core/text.js';

const DECLARED_ENCODING = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;
const NOT_XML = /[^\t\n\r\u0020-\ufffd]+/g;
const CHARACTER_REFERENCE = /&#(x[\da-fA-F]+|\d+);/g;
const REPLACEMENT = '\ufffd';

function decode(bytes: Buffer): string {
  if (bytes[0] === 0x3c && bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0 && bytes[1] === 0x3c) return new TextDecoder('utf-16be').decode(bytes);
  // A byte order mark keeps this from matching, and so wins. A declaration that reads as ASCII is not in UTF-16.
  const declared = DECLARED_ENCODING.exec(bytes.toString('latin1', 0, 200))?.[1];
  if (declared === undefined || /^utf-?(8|16)/i.test(declared)) return decodeText(bytes);
  try {
    return new TextDecoder(declared).decode(bytes);
  } catch {
    // The markup is ASCII, like the declaration, so at worst a name is garbled and maps to nothing.
    return decodeText(bytes);
  }
}

function isXmlCharacter(code: number): boolean {
  if (code < 0x20) return code === 0x09 || code === 0x0a || code === 0x0d;
  return code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}

/** Runners copy terminal escapes and NULs from test output into reports, raw or as references. XML allows neither. */
export function xmlText(bytes: Buffer): string {
  return decode(bytes)
    .trimStart()
    .replace(NOT_XML, REPLACEMENT)
    .replace(CHARACTER_REFERENCE, (reference, digits: string) =>
      isXmlCharacter(Number(`0${digits}`)) ? reference : REPLACEMENT,
    );
}

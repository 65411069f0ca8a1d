import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * The one way from a file's bytes to its text, by the WHATWG Encoding standard: a byte order mark decides and is
 * dropped, or else `encoding` does, as `declaredEncoding` gives it. Bytes that are not valid become U+FFFD.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}

/** The 1-based line at each offset. Quick when offsets are asked for in rising order. */
export function lineCounter(text: { indexOf(value: string, from: number): number }): (offset: number) => number {
  let line = 1;
  let lineStart = 0;
  return (offset) => {
    if (offset < lineStart) [line, lineStart] = [1, 0];
    for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
      line++;
      lineStart = end + 1;
    }
    return line;
  };
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

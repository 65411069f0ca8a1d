import { plural } from '../words.js';

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const isOpening = (code: number): boolean => code === 0x5b || code === 0x7b;
const isClosing = (code: number): boolean => code === 0x5d || code === 0x7d;

/** The limit that the text exceeds, found before parsing, which spends some hundred bytes on each bracket. */
export function jsonExcess(text: string, maxDepth: number, maxValues = Infinity): string | undefined {
  let [depth, values, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    else if (isClosing(code)) depth--;
    else if (isOpening(code) && ++depth > maxDepth) return `nests more than ${maxDepth} deep`;
    else if (code === COMMA || isOpening(code)) values++;
  }
  return values > maxValues ? `holds more than ${plural(maxValues, 'value')}` : undefined;
}

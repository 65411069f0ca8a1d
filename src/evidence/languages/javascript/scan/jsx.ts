import {
  CLOSE_BRACE,
  DOUBLE_QUOTE,
  END,
  EQUALS,
  GREATER,
  IS_WORD,
  LESS,
  NEWLINE,
  OPEN_BRACE,
  QUOTE,
  SLASH,
  type Cursor,
} from './cursor.js';

const NAME_PUNCTUATION = new Set(Buffer.from('.:-'));
const TYPE_PUNCTUATION = new Set(Buffer.from('.,|&[]'));

function readName(cursor: Cursor): string {
  cursor.skipTrivia();
  const start = cursor.at;
  while (IS_WORD[cursor.peek()] || NAME_PUNCTUATION.has(cursor.peek())) cursor.at++;
  return cursor.bytes.toString('latin1', start, cursor.at);
}

function expect(cursor: Cursor, byte: number): boolean {
  const found = cursor.skipTrivia() === byte;
  cursor.at++;
  return found;
}

/** As in `<List<User | Team> />`. A type that may hold a string or an import is left to the full parser. */
function skipTypeArguments(cursor: Cursor): boolean {
  let depth = 0;
  do {
    const byte = cursor.skipTrivia();
    if (byte === LESS) depth++;
    else if (byte === GREATER) depth--;
    else if (!IS_WORD[byte] && !TYPE_PUNCTUATION.has(byte)) return false;
    cursor.at++;
  } while (depth > 0);
  return true;
}

/** An attribute's string may span lines and has no escapes. */
function skipAttributeString(cursor: Cursor): boolean {
  const quote = cursor.peek();
  for (cursor.at++; cursor.peek() !== quote; cursor.at++) {
    if (cursor.peek() === END) return false;
    if (cursor.peek() === NEWLINE) cursor.line++;
  }
  cursor.at++;
  return true;
}

function skipChildren(cursor: Cursor, name: string, scanBraces: () => void): boolean {
  for (;;) {
    const byte = cursor.peek();
    // JSX text cannot hold these, which is how a generic function type gives itself away.
    if (byte === END || byte === GREATER || byte === CLOSE_BRACE) return false;
    if (byte === OPEN_BRACE) scanBraces();
    else if (byte !== LESS) {
      if (byte === NEWLINE) cursor.line++;
      cursor.at++;
    } else if (cursor.peek(1) === SLASH) {
      cursor.at += 2;
      return readName(cursor) === name && expect(cursor, GREATER);
    } else if (!skipElement(cursor, scanBraces)) return false;
  }
}

/** Moves past the JSX element that starts here, scanning the code in its braces. False when it is not one. */
export function skipElement(cursor: Cursor, scanBraces: () => void): boolean {
  cursor.at++;
  const name = readName(cursor);
  if (name !== '' && cursor.peek() === LESS && !skipTypeArguments(cursor)) return false;
  for (;;) {
    const byte = cursor.skipTrivia();
    if (byte === OPEN_BRACE) scanBraces();
    else if (byte === SLASH || byte === GREATER) {
      cursor.at++;
      return byte === SLASH ? expect(cursor, GREATER) : skipChildren(cursor, name, scanBraces);
    } else if (readName(cursor) === '') return false;
    else if (cursor.skipTrivia() === EQUALS) {
      cursor.at++;
      const value = cursor.skipTrivia();
      if (value !== OPEN_BRACE && !((value === QUOTE || value === DOUBLE_QUOTE) && skipAttributeString(cursor)))
        return false;
    }
  }
}

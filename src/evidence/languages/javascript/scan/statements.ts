// Reads what follows the words `import`, `export`, `require` and `declare`.
import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_PAREN,
  COMMA,
  DOT,
  DOUBLE_QUOTE,
  ScanError,
  EQUALS,
  IS_WORD,
  OPEN_BRACE,
  OPEN_PAREN,
  QUOTE,
  STAR,
  type Cursor,
} from './cursor.js';
import type { Import } from './scan-result.js';

const [TYPE, FROM] = [Buffer.from('type'), Buffer.from('from')];
const PROMISE_MEMBERS = ['then', 'catch', 'finally'];
const SPACE = 32;
const MOST_PARTS = 8;

/** Moves past `{ a, type B as C }`. Returns whether every name is a type, or undefined when it is no such list. */
function readNames(cursor: Cursor): boolean | undefined {
  let names = 0;
  let types = 0;
  cursor.at++;
  for (let words = 0, isType = false; ;) {
    const byte = cursor.skipTrivia();
    if (byte === COMMA || byte === CLOSE_BRACE) {
      cursor.at++;
      if (words > 0) names++;
      // `type as x` renames a value that is called "type".
      if (words > 0 && isType && words % 2 === 0) types++;
      if (byte === CLOSE_BRACE) return names > 0 && names === types;
      words = 0;
    } else {
      if (words++ === 0) isType = cursor.isAt(TYPE);
      if (cursor.skipWord() === 0 && cursor.readString() === undefined) return undefined;
    }
  }
}

/** Records the module of a call like `require('x')`, and leaves the cursor where it was. False for any other call. */
export function readCall(cursor: Cursor, kind: Import['kind']): boolean {
  const { line } = cursor;
  let specifier: string | undefined;
  cursor.attempt(() => {
    if (cursor.skipTrivia() !== OPEN_PAREN) return false;
    cursor.at++;
    const text = cursor.readString();
    const next = cursor.skipTrivia();
    if (next === CLOSE_PAREN || next === COMMA) specifier = text;
    return false;
  });
  if (specifier !== undefined) cursor.addImport(specifier, kind, line);
  return specifier !== undefined;
}

function readMeta(cursor: Cursor): void {
  cursor.attempt(() => {
    cursor.at++;
    const isMeta = cursor.readWord() === 'meta' && cursor.skipTrivia() === DOT;
    cursor.at++;
    if (!isMeta || !['env', 'hot', 'vitest', 'main'].includes(cursor.readWord())) cursor.result.needsParse = true;
    return false;
  });
}

/** The parts of a clause are its words, commas, stars and lists. */
function readImportClause(cursor: Cursor, line: number): boolean {
  cursor.skipTrivia();
  let isType = cursor.isAt(TYPE);
  let onlyTypeNames = false;
  for (let parts = 0; parts <= MOST_PARTS; parts++) {
    const specifier = cursor.readString();
    if (specifier !== undefined) {
      const kind = isType && parts > 2 ? 'types' : onlyTypeNames && parts === 2 ? 'inline-types' : 'code';
      cursor.addImport(specifier, kind, line);
      return true;
    }
    const byte = cursor.peek();
    if (byte === EQUALS && parts > 0) return false;
    if (byte === OPEN_BRACE) {
      const types = readNames(cursor);
      if (types === undefined) break;
      onlyTypeNames = types;
    } else if (byte === COMMA || byte === STAR) {
      if (byte === COMMA && parts === 1) isType = false;
      cursor.at++;
    } else if (cursor.skipWord() === 0) {
      if (parts === 0 && byte < 128) return false;
      break;
    }
  }
  throw new ScanError('an unusual import');
}

/** The name after a dot that comes next, or the empty string. */
function peekMember(cursor: Cursor): string {
  let member = '';
  cursor.attempt(() => {
    if (cursor.skipTrivia() !== DOT) return false;
    cursor.at++;
    member = cursor.readWord();
    return false;
  });
  return member;
}

/** Moves past the call in `typeof import('x')` or `import('x').Name`. No promise has such a member, so it is a type. */
function readImportType(cursor: Cursor, afterTypeof: boolean): boolean {
  const { line } = cursor;
  return cursor.attempt(() => {
    cursor.at++;
    const specifier = cursor.readString();
    if (specifier === undefined || cursor.skipTrivia() !== CLOSE_PAREN) return false;
    cursor.at++;
    const member = peekMember(cursor);
    const isType = afterTypeof ? !PROMISE_MEMBERS.includes(member) : /^[A-Z]/.test(member);
    if (isType) cursor.addImport(specifier, 'types', line);
    return isType;
  });
}

/** True when a whole declaration was read, up to its module's name. */
export function readImport(cursor: Cursor, afterTypeof: boolean): boolean {
  const { line } = cursor;
  const next = cursor.skipTrivia();
  if (next === DOT) readMeta(cursor);
  else if (next !== OPEN_PAREN) return cursor.attempt(() => readImportClause(cursor, line));
  else if ((cursor.isJavaScript || !readImportType(cursor, afterTypeof)) && !readCall(cursor, 'code'))
    cursor.result.needsParse = true;
  return false;
}

/** Most exports begin with two words, of which the first is not `type` and the second is not `from`. */
function isPlainDeclaration(cursor: Cursor): boolean {
  cursor.skipTrivia();
  const start = cursor.at;
  const isPlain =
    !cursor.isAt(TYPE) &&
    cursor.skipWord() > 0 &&
    cursor.bytes[cursor.at++] === SPACE &&
    IS_WORD[cursor.peek()] === 1 &&
    !cursor.isAt(FROM);
  cursor.at = start;
  return isPlain;
}

function isAtFromClause(cursor: Cursor): boolean {
  return cursor.isAt(FROM) && cursor.readWord() !== '' && [QUOTE, DOUBLE_QUOTE].includes(cursor.skipTrivia());
}

/** True when a re-export was read, up to its module's name. */
export function readExport(cursor: Cursor): boolean {
  const { line } = cursor;
  if (isPlainDeclaration(cursor)) return false;
  return cursor.attempt(() => {
    const word = cursor.readWord();
    const byte = cursor.skipTrivia();
    // Babel can read `export a from './a'`, and `export a, { b } from './a'`.
    if (byte === COMMA || byte >= 128 || byte === BACKSLASH || isAtFromClause(cursor))
      throw new ScanError('an unusual export');
    if ((word !== '' && word !== 'type') || (byte !== STAR && byte !== OPEN_BRACE)) return false;
    if (byte === STAR) cursor.at++;
    const onlyTypeNames = byte === OPEN_BRACE && readNames(cursor);
    if (onlyTypeNames === undefined) throw new ScanError('an unusual export');
    let next = cursor.readWord();
    if (byte === STAR && next === 'as' && (cursor.readWord() || cursor.readString())) next = cursor.readWord();
    const specifier = next === 'from' ? cursor.readString() : undefined;
    if (specifier === undefined && byte === STAR) throw new ScanError('an unusual export');
    if (specifier === undefined) return false;
    cursor.addImport(specifier, word === 'type' ? 'types' : onlyTypeNames ? 'inline-types' : 'code', line);
    return true;
  });
}

/** `declare global` and `declare module` add types that need no import. The latter's name is that of a module. */
export function readDeclare(cursor: Cursor): void {
  const { line } = cursor;
  cursor.attempt(() => {
    const word = cursor.readWord();
    if (word === 'global' || word === 'module') cursor.result.declares = true;
    const specifier = word === 'module' ? cursor.readString() : undefined;
    if (specifier !== undefined) cursor.addImport(specifier, 'types', line);
    return specifier !== undefined;
  });
}

// What is wrong with the config's YAML, before its values mean anything.
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Document,
  type Node,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { plural } from '../util/words.js';
import { MAX_CONFIG_ALIASES, MAX_CONFIG_DEPTH, MAX_CONFIG_EXPANSION, MAX_CONFIG_TOKENS } from './limits.js';

/** Something wrong at an offset of the file. */
export class LocatedError extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

const QUOTE_HINT = 'Put a value that begins with "*", "!", "@" or "{" in quotes.';
const TOO_DEEP = `it nests more than ${MAX_CONFIG_DEPTH} deep. No key of the config needs that.`;
const HINTS: Partial<Record<YAMLError['code'], string>> = {
  TAG_RESOLVE_FAILED: QUOTE_HINT,
  BAD_SCALAR_START: QUOTE_HINT,
  UNEXPECTED_TOKEN: QUOTE_HINT,
  BAD_DQ_ESCAPE: 'Write "/" between folders, on Windows too. To keep a "\\", use single quotes.',
  TAB_AS_INDENT: 'Indent with spaces.',
};

function errorAt(node: Node, message: string): LocatedError {
  return new LocatedError(node.range?.[0] ?? 0, message);
}

/** Before the parser holds them all. */
export function assertFewTokens(text: string): void {
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    // The lexer also gives white space, and control characters of its own.
    if (/[^\s\p{Cc}]/u.test(token) && ++tokens > MAX_CONFIG_TOKENS)
      throw new LocatedError(0, `the file has over ${plural(MAX_CONFIG_TOKENS, 'token')}. Use globs for long lists.`);
  }
}

/** The parser's own check takes quadratic time, and does not name the key. */
function assertKeys({ items }: YAMLMap): void {
  const seen = new Set<string>();
  for (const { key } of items) {
    if (!isScalar(key) || typeof key.value === 'symbol') continue;
    const name = String(key.value);
    if (seen.has(name)) throw errorAt(key, `the key "${name}" is written twice. Keep one.`);
    // No object can hold it, so its entry would vanish.
    if (name === '__proto__') throw errorAt(key, '"__proto__" cannot be a key. Choose another name.');
    seen.add(name);
  }
}

/** Sizes each node as it would be with its aliases written out, in one pass. */
function assertNodes(root: unknown): void {
  /** An anchor that is still open has no size yet, and an alias to it would never end. */
  const anchors = new Map<string, number>();
  let aliases = 0;

  function ownSize(node: Node, depth: number): number {
    if (isAlias(node)) {
      if (++aliases > MAX_CONFIG_ALIASES)
        throw errorAt(node, `it has more than ${MAX_CONFIG_ALIASES} aliases. Use fewer.`);
      const size = anchors.get(node.source);
      // An unquoted glob reads as an alias, which the parser lets pass.
      if (size === undefined) throw errorAt(node, `*${node.source} names no anchor. ${QUOTE_HINT}`);
      return size;
    }
    if (isMap(node)) assertKeys(node);
    const children = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
    const own = 1 + (isScalar(node) ? (node.source?.length ?? 0) : 0);
    return children.reduce((total: number, child) => total + sizeOf(child, depth + 1), own);
  }

  function sizeOf(node: unknown, depth: number): number {
    if (!isNode(node)) return 0;
    if (depth > MAX_CONFIG_DEPTH) throw errorAt(node, TOO_DEEP);
    if (node.anchor) anchors.set(node.anchor, Infinity);
    const size = ownSize(node, depth);
    if (size > MAX_CONFIG_EXPANSION) throw errorAt(node, 'its aliases expand too far, or without end. Use fewer.');
    if (node.anchor) anchors.set(node.anchor, size);
    return size;
  }

  sizeOf(root, 0);
}

function parserError({ code, message, pos: [offset] }: YAMLError): LocatedError {
  if (code === 'RESOURCE_EXHAUSTION') return new LocatedError(offset, TOO_DEEP);
  const cause = code === 'MULTIPLE_DOCS' ? 'a second YAML document starts here' : message;
  return new LocatedError(offset, `${cause}. ${HINTS[code] ?? 'Fix the syntax there.'}`);
}

/** Throws a `LocatedError` unless the document is valid and within the limits. */
export function assertSyntax(document: Document): void {
  const [error] = [...document.errors, ...document.warnings];
  // What the parser makes of lines that are indented with tabs has errors of its own.
  if (error?.code !== 'TAB_AS_INDENT') assertNodes(document.contents);
  if (error) throw parserError(error);
}

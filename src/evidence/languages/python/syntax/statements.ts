// A file as nested statements of tokens, without its layout. It is what two versions are compared by.
import { isAscii } from 'node:buffer';
import { mayBeObeyed } from '../../../edits/comments.js';
import type { SyntaxNode } from '../../../edits/syntax.js';
import { decodeSource } from './decode.js';
import { indexOf, linesOf, split, type Token } from './tokens.js';

export interface Statement {
  line: number;
  /** Of a compound statement, its header without the colon. */
  tokens: Token[];
  block?: Statement[];
}

export interface Source {
  statements: Statement[];
  /** The comments that tools may obey, each with the statement that it stands in or before. */
  directives: { text: string; at?: Statement }[];
}

const OTHER_ENCODING = /coding[:=](?![ \t]*utf-?8)/i;
const INTERPRETER_COMMENT = /^!|coding[:=]/;
const CLAUSE_IN_PROSE = /^ *(else|try|except|finally): \S+ \w+ /;
const COMPOUND = new Set('if elif else while for try except finally with def class async'.split(' '));

/** The first word of a statement, after `async`. */
export function keywordOf({ tokens }: Statement): string {
  return tokens[tokens[0]?.text === 'async' ? 1 : 0]?.text ?? '';
}

/** The tokens after a statement's keyword. */
export function afterKeyword({ tokens }: Statement): Token[] {
  return tokens.slice(tokens[0]?.text === 'async' ? 2 : 1);
}

function simpleStatements(tokens: readonly Token[]): Statement[] {
  const pieces = split(tokens, ';');
  if (pieces.length > 1 && pieces.at(-1)?.length === 0) pieces.pop();
  return pieces.map((piece) => ({ line: piece[0]?.line ?? 1, tokens: piece }));
}

/** The statements of one logical line. A block that begins on the next line is left empty. */
function statementsIn(tokens: readonly Token[], parent: Statement): Statement[] {
  const keyword = tokens[0]?.text ?? '';
  const isCompound = COMPOUND.has(keyword) || keywordOf(parent) === 'match' || tokens.at(-1)?.text === ':';
  if (!isCompound || indexOf(tokens, ':') < 0) return simpleStatements(tokens);
  const [header = []] = split(tokens, ':');
  const rest = tokens.slice(header.length + 1);
  return [{ line: tokens[0]?.line ?? 1, tokens: header, block: rest.length > 0 ? simpleStatements(rest) : [] }];
}

/** Undefined, or a `SourceError`, for a file whose layout cannot be told from its meaning. */
export function readSource(bytes: Buffer): Source | undefined {
  const { value: text } = decodeSource(bytes);
  if (text === undefined) return undefined;
  // Python refuses bytes that a declared encoding lacks, even in a comment.
  if (!isAscii(bytes) && OTHER_ENCODING.test(text.split('\n', 2).join('\n'))) return undefined;
  // A script's dependencies are a block of comments.
  const keepsAll = /^# \/\/\/ \w/m.test(text);
  const source: Source = { statements: [], directives: [] };
  let last: Statement = { line: 1, tokens: [], block: source.statements };
  const open = [{ indent: 0, parent: last }];
  const comments: { text: string; isObeyed: boolean }[] = [];
  const onComment = (body: string, line: number): void => {
    if (line <= 2 && INTERPRETER_COMMENT.test(body)) source.directives.push({ text: `line ${line} ${body}` });
    else comments.push({ text: body.trim(), isObeyed: keepsAll || (mayBeObeyed(body) && !CLAUSE_IN_PROSE.test(body)) });
  };
  const keepComments = (at?: Statement, isField = false): void => {
    for (const comment of comments.splice(0))
      if (isField || comment.isObeyed) source.directives.push({ text: comment.text, at });
  };
  let isDoubtful = false;
  for (const { indent, tokens } of linesOf(text, onComment, () => (isDoubtful = true))) {
    if (indent > (open.at(-1)?.indent ?? 0)) {
      if (last.block?.length !== 0 || last.tokens.length === 0) return undefined;
      open.push({ indent, parent: last });
    }
    while (indent < (open.at(-1)?.indent ?? 0)) open.pop();
    const level = open.at(-1);
    if (level?.indent !== indent) return undefined;
    for (last of statementsIn(tokens, level.parent)) level.parent.block?.push(last);
    // Libraries make help text and schemas of the comments above and beside a class's fields.
    keepComments(last, keywordOf(level.parent) === 'class' && tokens[1]?.text === ':');
  }
  keepComments();
  return isDoubtful ? undefined : source;
}

function leafOf(token: Token): SyntaxNode | string {
  if (token.type === 'group') return { type: token.text, line: token.line, children: itemsOf(token.tokens) };
  if (token.type !== 'string') return token.text;
  // The choice of quotes is layout. Escapes and the fields of an f-string are compared as they are written.
  const [, prefix, content] = /^([rbu]*)["']([^"'\\]*)["']$/i.exec(token.written) ?? [];
  return content === undefined ? token.written : `${prefix}"${content}"`;
}

/** A last comma means nothing where another has already made a list. */
function itemsOf(tokens: readonly Token[]): SyntaxNode['children'] {
  const texts = tokens.map(({ text }) => text);
  const isSpare =
    texts.at(-1) === ',' &&
    texts.at(-2) !== ',' &&
    texts.slice(0, -1).includes(',') &&
    !texts.some((text) => text === 'lambda' || text === 'for');
  return syntaxOf(isSpare ? tokens.slice(0, -1) : tokens);
}

/** Tokens in the form that is compared. */
export function syntaxOf(tokens: readonly Token[]): SyntaxNode['children'] {
  return tokens.map(leafOf);
}

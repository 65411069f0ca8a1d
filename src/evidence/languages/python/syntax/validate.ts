// Whether Python would compile a file. An error anywhere, even in a function that never runs, fails every import of it.
import { afterKeyword, keywordOf, type Statement } from './statements.js';
import { indexOf, split, type Token } from './tokens.js';
import {
  checkArguments,
  checkExpression,
  checkList,
  checkNamed,
  checkParameters,
  checkTargets,
  isName,
  itemsIn,
  need,
  type Context,
} from './validate-expressions.js';

interface Place extends Context {
  inLoop: boolean;
}

export const AUGMENTED = /^([-+*/%&|^@]|\*\*|\/\/|<<|>>)=$/;
/** The clauses that must come next, and those that each may follow. */
const NEXT = new Map(Object.entries({ try: /^(except|finally)$/, '@': /^(@|def|class)$/ }));
const PREVIOUS = new Map(
  Object.entries({
    elif: /^(if|elif)$/,
    else: /^(if|elif|for|while|(bare )?except)$/,
    except: /^(try|except)$/,
    finally: /^(try|(bare )?except|except else)$/,
  }),
);
const MODULE = String.raw`n(\.n)*`;
const IMPORT = new RegExp(
  String.raw`^(import${MODULE}(asn)?(,${MODULE}(asn)?)*|from(\.*${MODULE}|\.+)import(\*|n(asn)?(,n(asn)?)*|\(n(asn)?(,n(asn)?)*,?\)))$`,
);

/** Tokens as text in which every name is `n`. */
function shapeOf(tokens: readonly Token[]): string {
  const shape = (token: Token): string => (isName(token) ? 'n' : token.text || '"');
  return tokens
    .map((token) => (token.type === 'group' ? `${token.text}${shapeOf(token.tokens)})` : shape(token)))
    .join('');
}

function checkAssignment(tokens: readonly Token[], place: Place): void {
  const operator = tokens.find(({ text }) => AUGMENTED.test(text))?.text;
  const pieces = split(tokens, operator ?? '=');
  const [target = [], annotation, ...more] = split(pieces[0] ?? [], ':');
  if (annotation ?? operator) {
    need(pieces.length <= 2 && more.length === 0 && indexOf(target, ',') < 0 && !(annotation && operator), place);
    need(target.length > 1 || isName(target[0]), place);
    checkTargets(target, place);
    if (annotation) checkExpression(annotation, place);
    if (pieces[1]) checkList(pieces[1], place);
    return;
  }
  checkList(pieces.pop() ?? [], place);
  for (const piece of pieces) checkTargets(piece, place);
}

function checkSimple({ tokens }: Statement, place: Place): void {
  const [keyword, rest] = [tokens[0]?.text ?? '', tokens.slice(1)];
  if (/^(pass|break|continue)$/.test(keyword)) need(rest.length === 0 && (keyword === 'pass' || place.inLoop), place);
  else if (keyword === 'import' || keyword === 'from') {
    need(IMPORT.test(shapeOf(tokens)), place);
    need(!place.function || (tokens.at(-1)?.text !== '*' && rest[0]?.text !== '__future__'), place);
  } else if (keyword === 'global' || keyword === 'nonlocal') need(/^n(,n)*$/.test(shapeOf(rest)), place);
  else if (keyword === 'del') checkTargets(rest, place);
  else if (keyword === '@') checkNamed(rest, place);
  else if (keyword === 'return') {
    need(place.function && rest[0]?.text !== 'yield', place);
    if (rest.length > 0) checkList(rest, place);
  } else if (keyword === 'raise' || keyword === 'assert') {
    const parts = keyword === 'raise' && rest.length === 0 ? [] : split(rest, keyword === 'raise' ? 'from' : ',');
    need(parts.length <= 2, place);
    for (const part of parts) checkExpression(part, place);
    const [only] = rest;
    if (keyword === 'assert' && rest.length === 1 && only?.type === 'group' && indexOf(only.tokens, ',') > 0)
      place.doubts.add('an assertion of a tuple');
  } else if (keyword === 'type' && isName(rest[0]) && indexOf(rest, '=') > 0) {
    place.doubts.add('type parameters');
    checkExpression(rest.slice(indexOf(rest, '=') + 1), place);
  } else checkAssignment(tokens, place);
}

function checkDefinition(keyword: string, [name, ...tokens]: readonly Token[], place: Place): void {
  need(isName(name), place);
  if (tokens[0]?.text === '[') place.doubts.add(`type parameters ${shapeOf(tokens.splice(0, 1))}`);
  const [group, arrow, ...result] = tokens;
  if (keyword === 'class' && !group) return;
  need(group?.type === 'group' && group.text === '(' && (!arrow || (keyword === 'def' && arrow.text === '->')), place);
  (keyword === 'def' ? checkParameters : checkArguments)(group.tokens, place);
  if (arrow) checkExpression(result, place);
}

function checkWith(tokens: readonly Token[], place: Place): void {
  const [only] = tokens;
  const isBracketed = tokens.length === 1 && only?.type === 'group' && indexOf(only.tokens, 'as') > 0;
  for (const item of isBracketed ? itemsIn(only.tokens) : split(tokens, ',')) {
    const [value = [], target, ...more] = split(item, 'as');
    need(more.length === 0, place);
    checkExpression(value, place);
    if (target) checkTargets(target, place);
  }
}

function checkHeader(statement: Statement, place: Place): void {
  const [keyword, tokens] = [keywordOf(statement), afterKeyword(statement)];
  if (statement.tokens[0]?.text === 'async')
    need(keyword === 'def' || (place.function === 'async' && /^(for|with)$/.test(keyword)), place);
  if (keyword === 'def' || keyword === 'class') checkDefinition(keyword, tokens, place);
  else if (/^(if|elif|while)$/.test(keyword)) checkNamed(tokens, place);
  else if (keyword === 'with') checkWith(tokens, place);
  else if (keyword === 'for') {
    const at = Math.max(indexOf(tokens, 'in'), 0);
    checkTargets(tokens.slice(0, at), place);
    checkList(tokens.slice(at + 1), place);
  } else if (keyword === 'except' && tokens.length > 0) {
    if (tokens[0]?.text === '*') place.doubts.add(`except${tokens.shift()?.text}`);
    const isNamed = tokens.at(-2)?.text === 'as' && isName(tokens.at(-1));
    checkExpression(isNamed ? tokens.slice(0, -2) : tokens, place);
  } else if (keyword === 'match') {
    checkList(tokens, place, checkNamed);
    // Patterns have rules of their own, and are left to Python.
    const patterns = statement.block?.map((each) => `${keywordOf(each)} ${shapeOf(each.tokens)}`);
    place.doubts.add(`match ${patterns?.join(' ')}`);
  } else need(keyword === 'case' || (/^(else|try|except|finally)$/.test(keyword) && tokens.length === 0), place);
}

function placeIn(statement: Statement, place: Place): Place {
  const keyword = keywordOf(statement);
  if (keyword === 'class') return { ...place, function: undefined, inLoop: false };
  if (keyword !== 'def') return { ...place, inLoop: place.inLoop || keyword === 'for' || keyword === 'while' };
  return { ...place, function: statement.tokens[0]?.text === 'async' ? 'async' : 'plain', inLoop: false };
}

function checkBlock(statements: readonly Statement[], outer: Place, isMatch = false): void {
  let previous = '';
  for (const statement of statements) {
    const [place, keyword] = [{ ...outer, line: statement.line }, keywordOf(statement)];
    need((NEXT.get(previous)?.test(keyword) ?? true) && (PREVIOUS.get(keyword)?.test(previous) ?? true), place);
    if (statement.block) {
      need(statement.block.length > 0 && isMatch === (keyword === 'case'), place);
      checkHeader(statement, place);
      checkBlock(statement.block, placeIn(statement, place), keyword === 'match');
    } else checkSimple(statement, place);
    if (keyword === 'else' && previous.endsWith('except')) previous = 'except else';
    else previous = keyword === 'except' && statement.tokens.length === 1 ? 'bare except' : keyword;
  }
  need(!NEXT.get(previous), outer);
}

/**
 * Throws a `SourceError` for what does not compile. Returns the forms that may not, depending on the version of Python
 * and on whether warnings are errors.
 */
export function validate(statements: readonly Statement[]): Set<string> {
  const doubts = new Set<string>();
  checkBlock(statements, { line: 1, inLoop: false, doubts });
  return doubts;
}

// Python's grammar of expressions, as a test. It refuses a few rare forms that Python allows.
import { indexOf, SourceError, split, type Token } from './tokens.js';

export interface Context {
  line: number;
  function?: 'plain' | 'async';
  /** Collects the forms that only some versions of Python compile without an error or a warning. */
  doubts: Set<string>;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  `and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);
const CONSTANT = /^(None|True|False|__debug__)$/;
const RESERVED = new Set([...KEYWORDS, 'None', 'True', 'False', '__debug__']);
const IDENTIFIER = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;
const BINARY = /^([-+*/%&|^@<>]|\*\*|\/\/|<<|>>|[<>=!]=|in|is|and|or)$/;
const NUMBER =
  /^(0x(_?[\da-f])+|0o(_?[0-7])+|0b(_?[01])+|0(_?0)*|[1-9](_?\d)*|(?=.*[.ej])(\d(_?\d)*)?(\.(\d(_?\d)*)?)?(e[-+]?\d(_?\d)*)?j?)$/i;
const TEXT_ESCAPE = /\\([\n\\'"abfnrtv0-7]|x[\da-fA-F]{2}|u[\da-fA-F]{4})/g;

export function need(condition: unknown, { line }: Context): asserts condition {
  if (!condition) throw new SourceError(line);
}

export function isName(token: Token | undefined): boolean {
  return token?.type === 'word' && !RESERVED.has(token.text);
}

/** The items between commas. The last comma is optional. */
export function itemsIn(tokens: readonly Token[]): Token[][] {
  const items = split(tokens, ',');
  return items.at(-1)?.length === 0 ? items.slice(0, -1) : items;
}

function checkString(token: Token & { type: 'string' }, context: Context): void {
  const { written, parts } = token;
  const [, prefix = '', quote = ''] = /^(\w*)("""|'''|"|')/.exec(written.toLowerCase()) ?? [];
  const content = written.slice(prefix.length + quote.length, -quote.length);
  const hasOddEscape = !prefix.includes('r') && content.replace(TEXT_ESCAPE, '').includes('\\');
  const isOddBytes = prefix.includes('b') && /[^\0-\x7f]|\\u/.test(content);
  const hasOddField = /[ft]/.test(prefix) && /\{[^{}]*[\\#\n][^{}]*\}/.test(content);
  const reusesQuote = /[ft]/.test(prefix) && content.replace(/\\./g, '').includes(quote);
  if (hasOddEscape || isOddBytes || hasOddField || reusesQuote || prefix.includes('t')) context.doubts.add(written);
  if (prefix.includes('f') && content.split('{').length !== content.split('}').length) context.doubts.add(written);
  for (const part of parts) if (typeof part !== 'string') checkField(part, context);
}

function checkField(tokens: readonly Token[], context: Context): void {
  let [value = []] = split(tokens, ':');
  if (value.at(-2)?.text === '!' && /^[rsa]$/.test(value.at(-1)?.text ?? '')) value = value.slice(0, -2);
  checkList(value.at(-1)?.text === '=' ? value.slice(0, -1) : value, context);
}

/** Checks an atom with its attributes, calls and subscripts, and returns where they end. */
function primaryEnd(tokens: readonly Token[], start: number, context: Context): number {
  const first = tokens[start];
  let at = start + 1;
  need(first, context);
  if (first.type === 'string') {
    const isBytes = (written: string): boolean => /^r?b/i.test(written);
    for (let token = tokens[(at = start)]; token?.type === 'string'; token = tokens[++at]) {
      need(isBytes(token.written) === isBytes(first.written), context);
      checkString(token, context);
    }
  } else if (first.type === 'group') checkDisplay(first, context);
  else if (first.type === 'number') need(NUMBER.test(first.text), context);
  else
    need((isName(first) && IDENTIFIER.test(first.text)) || CONSTANT.test(first.text) || first.text === '...', context);
  if (!isName(first) && tokens[at]?.text === '(') context.doubts.add('a call of a literal');
  for (let token = tokens[at]; token; token = tokens[++at]) {
    if (token.text === '.') need(isName(tokens[++at]), context);
    else if (token.type !== 'group' || token.text === '{') break;
    else if (token.text === '(') checkArguments(token.tokens, context);
    else checkSubscript(token.tokens, context);
  }
  return at;
}

function checkOperation(tokens: readonly Token[], context: Context): void {
  for (let at = 0, operator = 'or'; ;) {
    if (operator === 'and' || operator === 'or') while (tokens[at]?.text === 'not') at++;
    if (operator === 'is' && tokens[at]?.type !== 'word') context.doubts.add('`is` with a literal');
    while (/^[-+~]$/.test(tokens[at]?.text ?? '')) at++;
    if (tokens[at]?.text === 'await') need(context.function === 'async' && ++at, context);
    const isLiteral = tokens[at]?.type === 'string' || tokens[at]?.type === 'number';
    at = primaryEnd(tokens, at, context);
    if (isLiteral && tokens[at]?.text === 'is') context.doubts.add('`is` with a literal');
    if (at >= tokens.length) return;
    if (/^(not in|is not)$/.test(`${tokens[at]?.text} ${tokens[at + 1]?.text}`))
      operator = tokens[at++]?.text === 'is' ? 'is' : 'in';
    else operator = tokens[at]?.text ?? '';
    need(BINARY.test(operator), context);
    at++;
  }
}

export function checkExpression(tokens: readonly Token[], context: Context): void {
  if (tokens[0]?.text === 'lambda') {
    const [parameters = []] = split(tokens.slice(1), ':');
    checkParameters(parameters, context);
    return checkExpression(tokens.slice(parameters.length + 2), { ...context, function: 'plain' });
  }
  const [test, otherwise] = [indexOf(tokens, 'if'), indexOf(tokens, 'else')];
  if (test < 0) return checkOperation(tokens, context);
  need(otherwise > test, context);
  checkOperation(tokens.slice(0, test), context);
  checkOperation(tokens.slice(test + 1, otherwise), context);
  checkExpression(tokens.slice(otherwise + 1), context);
}

/** An expression that may be given a name with `:=`. */
export function checkNamed(tokens: readonly Token[], context: Context): void {
  checkExpression(isName(tokens[0]) && tokens[1]?.text === ':=' ? tokens.slice(2) : tokens, context);
}

function checkItems(tokens: readonly Token[], context: Context, check: typeof checkNamed): void {
  for (const item of itemsIn(tokens)) {
    if (item[0]?.text === '*') checkOperation(item.slice(1), context);
    else check(item, context);
  }
}

/** One expression, or several that make a tuple. */
export function checkList(tokens: readonly Token[], context: Context, check = checkExpression): void {
  if (tokens[0]?.text === 'yield') {
    need(context.function, context);
    if (tokens[1]?.text !== 'from') return checkItems(tokens.slice(1), context, checkExpression);
    need(context.function === 'plain', context);
    return checkExpression(tokens.slice(2), context);
  }
  need(tokens.length > 0 && (tokens[0]?.text !== '*' || indexOf(tokens, ',') > 0), context);
  checkItems(tokens, context, check);
}

export function checkTargets(tokens: readonly Token[], context: Context): void {
  const items = itemsIn(tokens);
  const stars = items.filter(([first]) => first?.text === '*').length;
  need(items.length > 0 && stars <= Number(indexOf(tokens, ',') > 0), context);
  for (const item of items.map((each) => (each[0]?.text === '*' ? each.slice(1) : each))) {
    const [first, last] = [item[0], item.at(-1)];
    if (item.length > 1)
      need(primaryEnd(item, 0, context) === item.length && (last?.text === '[' || last?.type === 'word'), context);
    else if (first?.type === 'group' && first.text !== '{') checkTargets(first.tokens, context);
    else need(isName(first), context);
  }
}

function checkComprehension(tokens: readonly Token[], context: Context, isPair: boolean): void {
  need(context.function === 'async' || indexOf(tokens, 'async') < 0, context);
  const words = tokens.filter(({ text }, at) => text !== 'async' || tokens[at + 1]?.text !== 'for');
  const [element = [], ...clauses] = split(words, 'for');
  const parts = split(element, ':');
  need(parts.length === 1 || (isPair && parts.length === 2), context);
  for (const part of parts) checkNamed(part, context);
  for (const [loop = [], ...tests] of clauses.map((clause) => split(clause, 'if'))) {
    const at = Math.max(indexOf(loop, 'in'), 0);
    checkTargets(loop.slice(0, at), context);
    for (const value of [loop.slice(at + 1), ...tests]) checkOperation(value, context);
  }
}

function checkDisplay({ text, tokens }: Token & { type: 'group' }, context: Context): void {
  if (indexOf(tokens, 'for') >= 0) return checkComprehension(tokens, context, text === '{');
  if (text === '(' && tokens.length > 0) return checkList(tokens, context, checkNamed);
  const items = itemsIn(tokens);
  const isDictionary = text === '{' && items.some((item) => item[0]?.text === '**' || split(item, ':').length > 1);
  if (!isDictionary) return checkItems(tokens, context, checkNamed);
  for (const item of items) {
    const parts = item[0]?.text === '**' ? [item.slice(1)] : split(item, ':');
    need(parts.length === (item[0]?.text === '**' ? 1 : 2), context);
    for (const part of parts) checkExpression(part, context);
  }
}

function checkSubscript(tokens: readonly Token[], context: Context): void {
  need(tokens.length > 0, context);
  for (const item of itemsIn(tokens)) {
    const isStarred = item[0]?.text === '*';
    if (isStarred) context.doubts.add('a star in a subscript');
    const bounds = split(isStarred ? item.slice(1) : item, ':');
    need(bounds.length <= 3, context);
    for (const bound of bounds) if (bound.length > 0 || bounds.length === 1) checkNamed(bound, context);
  }
}

export function checkArguments(tokens: readonly Token[], context: Context): void {
  if (indexOf(tokens, 'for') >= 0) return checkComprehension(tokens, context, false);
  const keywords = new Set<string>();
  for (const item of itemsIn(tokens)) {
    const first = item[0]?.text ?? '';
    if (item[1]?.text === '=') {
      need(isName(item[0]) && !keywords.has(first), context);
      keywords.add(first);
      checkExpression(item.slice(2), context);
    } else if (first === '*' || first === '**') {
      need(first === '**' || !keywords.has('**'), context);
      if (first === '**') keywords.add(first);
      checkExpression(item.slice(1), context);
    } else {
      need(keywords.size === 0, context);
      checkNamed(item, context);
    }
  }
}

export function checkParameters(tokens: readonly Token[], context: Context): void {
  const names = new Set<string>();
  // One letter for each parameter: plain, with a default, the slash, a bare star, a starred name, two stars.
  let order = '';
  for (const item of itemsIn(tokens)) {
    const [declaration = [], ...fallback] = split(item, '=');
    const [words = [], ...annotation] = split(declaration, ':');
    const [first, name] = [words[0]?.text ?? '', words.at(-1)];
    if (item.length === 1 && (first === '/' || first === '*')) order += first;
    else {
      const isStarred = first === '*' || first === '**';
      need(name && isName(name) && !names.has(name.text) && words.length === (isStarred ? 2 : 1), context);
      need(annotation.length <= 1 && fallback.length <= Number(!isStarred), context);
      names.add(name.text);
      for (const value of [...annotation, ...fallback]) checkExpression(value, context);
      if (isStarred) order += first === '*' ? 'v' : 'k';
      else order += fallback.length > 0 ? 'd' : 'p';
    }
  }
  need(/^(?!\/)(p*\/p*d*|p*d*(\/d*)?)(\*[pd]+|v[pd]*)?k?$/.test(order), context);
}

// Parses by splitting tokens at their weakest operator. What has no bearing on dependencies becomes `other`, which
// keeps its parts and has no known value.
import { assign, bind, noteMutation } from './bindings.js';
import { indexOf, SourceError, split, type Token } from './tokens.js';
import { newScope, type Call, type Expression, type Scope, type Statement } from './tree.js';

const KEYWORDS = new Set(
  'and as assert async await del else except for from if in is lambda not or raise return while with yield'.split(' '),
);

/** Counting each bracket, operator, attribute and call, since every later walk of the tree is recursive. */
export const MAX_EXPRESSION_DEPTH = 1000;

function isOperator({ type, text }: Token): boolean {
  return type === 'mark' ? text !== '.' && text !== '...' : type === 'word' && KEYWORDS.has(text);
}

export class ExpressionParser {
  private depth = 0;

  /** Conditions and the like, which are evaluated but give no value, go to `statements`. */
  constructor(private readonly statements: Statement[]) {}

  parse(tokens: readonly Token[], scope: Scope): Expression {
    const line = tokens[0]?.line ?? 1;
    const isCompound = tokens.some(isOperator);
    const levels = isCompound ? 2 : tokens.reduce((count, { type }) => count + Number(type !== 'string'), 1);
    this.depth += levels;
    if (this.depth > MAX_EXPRESSION_DEPTH) throw new SourceError(line, 'has an expression that nests too deep');
    const node = isCompound ? this.compound(tokens, scope, line) : this.chain(tokens, scope, line);
    this.depth -= levels;
    return node;
  }

  evaluate(tokens: readonly Token[], scope: Scope): Expression {
    const value = this.parse(tokens, scope);
    this.statements.push({ value });
    return value;
  }

  /** What is assigned to may call something too, as `f().x` does. */
  target(tokens: readonly Token[], scope: Scope): Expression {
    const target = this.parse(tokens, scope);
    const isNames =
      target.type === 'name' || (target.type === 'list' && target.items.every(({ type }) => type === 'name'));
    if (!isNames) this.statements.push({ value: { type: 'other', parts: [target], line: target.line } });
    return target;
  }

  /** `targets in values`, of a loop or a comprehension. */
  loop(tokens: readonly Token[], scope: Scope): void {
    const at = indexOf(tokens, 'in');
    const of = this.evaluate(tokens.slice(at + 1), scope);
    assign(this.target(tokens.slice(0, Math.max(at, 0)), scope), { type: 'element', of, line: of.line }, true);
  }

  private all(pieces: readonly Token[][], scope: Scope): Expression[] {
    return pieces.filter((piece) => piece.length > 0).map((piece) => this.parse(piece, scope));
  }

  private compound(tokens: readonly Token[], scope: Scope, line: number): Expression {
    const first = tokens[0]?.text;
    if (first === 'yield') return this.yielded(tokens.slice(1), scope, line);
    const items = split(tokens, ',');
    if (items.length > 1) return { type: 'list', items: this.all(items, scope), line };
    if (first === 'lambda') return this.lambda(tokens, scope, line);
    if (first === '*' || first === '**') return { type: 'spread', of: this.parse(tokens.slice(1), scope), line };
    if (tokens[1]?.text === ':=') {
      const value = this.parse(tokens.slice(2), scope);
      assign(this.parse(tokens.slice(0, 1), scope), value, true);
      return value;
    }
    const branches = split(tokens, 'else').map((branch) => split(branch, 'if'));
    const options = branches.length > 1 ? branches.map(([option = []]) => option) : split(tokens, 'or', 'and');
    if (options.length > 1) {
      if (branches.length > 1)
        for (const test of branches.flatMap((branch) => branch.slice(1))) this.evaluate(test, scope);
      return { type: 'choice', options: this.all(options, scope), line };
    }
    if (first === 'await') return this.parse(tokens.slice(1), scope);
    return this.operation(tokens, scope, line);
  }

  private operation(tokens: readonly Token[], scope: Scope, line: number): Expression {
    const [first, second] = tokens;
    if (first?.text === '-' && second?.type === 'number' && tokens.length === 2)
      return { type: 'number', value: -Number(second.text), line };
    const operators = tokens.filter(isOperator).map(({ text }) => text);
    const operands: Token[][] = [[]];
    for (const token of tokens) {
      if (isOperator(token)) operands.push([]);
      else operands.at(-1)?.push(token);
    }
    if (
      !operators.every((text) => text === '+' || text === '/' || text === '%') ||
      operands.some(({ length }) => !length)
    )
      return { type: 'other', parts: this.all(operands, scope), line };
    return operators.includes('+')
      ? {
          type: 'operation',
          operands: this.all(split(tokens, '+'), scope),
          operators: operators.filter((text) => text === '+'),
          line,
        }
      : { type: 'operation', operands: this.all(operands, scope), operators, line };
  }

  private yielded(tokens: readonly Token[], scope: Scope, line: number): Expression {
    const isFrom = tokens[0]?.text === 'from';
    const value = this.parse(tokens.slice(isFrom ? 1 : 0), scope);
    if (scope.function) {
      scope.function.yields = true;
      scope.function.results.push(isFrom ? { type: 'element', of: value, line } : value);
    }
    return { type: 'other', parts: [value], line };
  }

  private lambda(tokens: readonly Token[], scope: Scope, line: number): Expression {
    const [header = [], ...body] = split(tokens.slice(1), ':');
    const inner = newScope(scope.path, scope);
    const parameters = split(header, ',').map((parameter) => split(parameter, '='));
    for (const [name = []] of parameters) bind(inner, name.at(-1)?.text ?? '', { type: 'unknown' });
    const fallbacks = parameters.flatMap((parameter) => parameter.slice(1));
    return { type: 'other', parts: [...this.all(fallbacks, scope), ...this.all(body, inner)], line };
  }

  /** An atom, with the attributes, calls and subscripts that follow it. */
  private chain(tokens: readonly Token[], scope: Scope, line: number): Expression {
    const [first] = tokens;
    if (!first) return { type: 'other', parts: [], line };
    let at = 1;
    if (first.type === 'string') while (tokens[at]?.type === 'string') at++;
    let node = first.type === 'string' ? this.string(tokens.slice(0, at), scope, line) : this.atom(first, scope);
    for (let token = tokens[at]; token; token = tokens[++at]) {
      if (token.text === '.') node = { type: 'attribute', of: node, name: tokens[++at]?.text ?? '', line: token.line };
      else if (token.type !== 'group' || token.text === '{')
        return { type: 'other', parts: [node, this.parse(tokens.slice(at), scope)], line };
      else if (token.text === '(') node = this.call(node, token.tokens, scope);
      else node = { type: 'element', of: node, index: this.parse(token.tokens, scope), line };
    }
    return node;
  }

  private string(tokens: readonly Token[], scope: Scope, line: number): Expression {
    const parts: (string | Expression)[] = [];
    for (const part of tokens.flatMap((token) => (token.type === 'string' ? token.parts : []))) {
      const last = parts.at(-1);
      if (typeof part !== 'string') parts.push(this.parse(part, scope));
      else if (typeof last === 'string') parts[parts.length - 1] = last + part;
      else parts.push(part);
    }
    return { type: 'string', parts, line };
  }

  private atom(token: Token, scope: Scope): Expression {
    const { line, text } = token;
    if (token.type === 'word') return { type: 'name', name: text, scope, line };
    if (token.type === 'number') return { type: 'number', value: Number(text), line };
    if (token.type !== 'group') return { type: 'other', parts: [], line };
    if (indexOf(token.tokens, 'for') >= 0) return this.comprehension(token.tokens, scope, line);
    if (text === '(' && token.tokens.length > 0) return this.parse(token.tokens, scope);
    const items = split(token.tokens, ',').filter(({ length }) => length > 0);
    const pairs = text === '{' ? items.map((item) => split(item, ':')) : [];
    if (text !== '{' || (items.length > 0 && pairs.every(({ length }) => length === 1)))
      return { type: 'list', items: this.all(items, scope), line };
    const keys = pairs.map(([key = []]) => this.parse(key, scope));
    return { type: 'dict', keys, values: pairs.map(([, value = []]) => this.parse(value, scope)), line };
  }

  private comprehension(tokens: readonly Token[], scope: Scope, line: number): Expression {
    const inner = newScope(scope.path, scope);
    const [element = [], ...clauses] = split(
      tokens.filter(({ text }) => text !== 'async'),
      'for',
    );
    for (const [loop = [], ...tests] of clauses.map((clause) => split(clause, 'if'))) {
      this.loop(loop, inner);
      for (const test of tests) this.evaluate(test, inner);
    }
    const parts = this.all(split(element, ':'), inner);
    return parts.length > 1
      ? { type: 'dict', keys: parts.slice(0, 1), values: parts.slice(1), line }
      : { type: 'list', items: [{ type: 'spread', of: { type: 'list', items: parts, line }, line }], line };
  }

  private call(callee: Expression, tokens: readonly Token[], scope: Scope): Call {
    const { line } = callee;
    const call: Call = { type: 'call', callee, args: [], keywords: new Map(), path: scope.path, line };
    if (indexOf(tokens, 'for') >= 0) call.args.push(this.comprehension(tokens, scope, line));
    else {
      for (const piece of split(tokens, ',')) {
        const [first, second] = piece;
        if (first?.text === '**') call.keywords.set(`**${call.keywords.size}`, this.parse(piece.slice(1), scope));
        else if (first && second?.text === '=') call.keywords.set(first.text, this.parse(piece.slice(2), scope));
        else if (first) call.args.push(this.parse(piece, scope));
      }
    }
    noteMutation(call);
    return call;
  }
}

import { addTo, assign, bind } from './bindings.js';
import { ExpressionParser } from './expressions.js';
import { indexOf, linesOf, SourceError, split, type Line, type Token } from './tokens.js';
import {
  newScope,
  type ClassDefinition,
  type Expression,
  type FunctionDefinition,
  type Module,
  type Scope,
} from './tree.js';

/** What holds for the statements of an indented block. */
interface Block {
  indent: number;
  scope: Scope;
  typesOnly: boolean;
  repeats: boolean;
}

const COMPOUND = new Set('if elif else while for try except finally with def class'.split(' '));
const AUGMENTED = /^([-+*/%&|^@]|\*\*|\/\/|<<|>>)=$/;

const textOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join('');

function groupIn(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => (token.type === 'group' && token.text === '(' ? [token.tokens] : []))[0] ?? [];
}

/** A plain string that stands alone. */
function isDocumentation(tokens: readonly Token[]): boolean {
  return tokens.every((token) => token.type === 'string' && token.parts.length === 1);
}

class Parser {
  private readonly expressions: ExpressionParser;
  private readonly blocks: Block[] = [];
  private decorators: Expression[] = [];

  constructor(private readonly module: Module) {
    this.expressions = new ExpressionParser(module.statements);
  }

  line({ indent, tokens: all }: Line): void {
    while ((this.blocks.at(-1)?.indent ?? -1) >= indent) this.blocks.pop();
    const outer = this.blocks.at(-1) ?? { indent, scope: this.module.scope, typesOnly: false, repeats: false };
    const tokens = all[0]?.text === 'async' ? all.slice(1) : all;
    const keyword = tokens[0]?.text ?? '';
    const isSoft = keyword === 'match' || keyword === 'case';
    const [header = [], ...rest] = COMPOUND.has(keyword) || isSoft ? split(tokens, ':') : [];
    // `match` and `case` are names too: `match = x[1:]`, `case: int`.
    const opens = rest.length > 0 && (!isSoft || (header.length > 1 && indexOf(header, '=') < 0));
    const block = opens ? { ...outer, indent } : outer;
    if (opens) {
      this.header(keyword, header.slice(1), block);
      this.blocks.push(block);
    }
    for (const statement of split(opens ? tokens.slice(header.length + 1) : tokens, ';'))
      if (statement.length > 0) this.statement(statement, block);
  }

  private header(keyword: string, tokens: readonly Token[], block: Block): void {
    const { scope } = block;
    if (keyword === 'for' || keyword === 'while') block.repeats = true;
    // The bounds of type parameters.
    if (/^(def|class)$/.test(keyword) && tokens[1]?.text === '[') this.annotation(tokens.slice(1, 2), scope);
    if (keyword === 'def') block.scope = this.function(tokens, scope);
    else if (keyword === 'class') block.scope = this.class(tokens, scope);
    else if (keyword === 'for') this.expressions.loop(tokens, scope);
    else if (keyword === 'with') {
      const items = tokens.length === 1 && tokens[0]?.text === '(' ? groupIn(tokens) : tokens;
      for (const [value = [], target] of split(items, ',').map((item) => split(item, 'as'))) {
        const entered = this.expressions.evaluate(value, scope);
        if (target) assign(this.expressions.target(target, scope), entered, block.repeats);
      }
    } else {
      if (keyword === 'case') this.captures(split(tokens, 'if')[0] ?? [], scope);
      if (keyword.endsWith('if') && this.isTypeChecking(tokens)) block.typesOnly = true;
      this.expressions.evaluate(tokens, scope);
    }
  }

  private captures(pattern: readonly Token[], scope: Scope): void {
    for (const [at, token] of pattern.entries()) {
      if (token.type === 'group') this.captures(token.tokens, scope);
      else if (token.type === 'word' && pattern[at - 1]?.text !== '.' && !/^[.(=]$/.test(pattern[at + 1]?.text ?? ''))
        bind(scope, token.text, { type: 'unknown' });
    }
  }

  private isTypeChecking(tokens: readonly Token[]): boolean {
    const isName = tokens.length === 1 || (tokens.length === 3 && tokens[1]?.text === '.');
    if (!isName || tokens.at(-1)?.text !== 'TYPE_CHECKING') return false;
    return (this.module.scope.bindings.get('TYPE_CHECKING') ?? []).every(
      (binding) => binding.type !== 'value' || (binding.value.type === 'name' && binding.value.name === 'False'),
    );
  }

  /** Only one with brackets can call anything. */
  private annotation(tokens: readonly Token[] | undefined, scope: Scope): void {
    if (tokens?.some(({ type }) => type === 'group')) this.expressions.evaluate(tokens, scope);
  }

  private function(tokens: readonly Token[], owner: Scope): Scope {
    const name = tokens[0]?.text ?? '';
    const decorators = this.decorators.splice(0);
    const definition: FunctionDefinition = { name, owner, decorators, parameters: [], results: [], yields: false };
    const body = { ...newScope(owner.path, owner), function: definition };
    for (const piece of split(groupIn(tokens), ',')) {
      const [declaration = [], fallback] = split(piece, '=');
      const [names = [], annotation] = split(declaration, ':');
      const last = names.at(-1);
      this.annotation(annotation, owner);
      if (last?.type !== 'word') continue;
      const index = definition.parameters.length;
      bind(body, last.text, names.length > 1 ? { type: 'unknown' } : { type: 'parameter', of: definition, index });
      definition.parameters.push({ name: last.text, fallback: fallback && this.expressions.evaluate(fallback, owner) });
    }
    const arrow = indexOf(tokens, '->');
    if (arrow >= 0) this.annotation(tokens.slice(arrow + 1), owner);
    bind(owner, name, { type: 'function', definition });
    return body;
  }

  private class(tokens: readonly Token[], owner: Scope): Scope {
    const name = tokens[0]?.text ?? '';
    const body = newScope(owner.path, owner);
    const bases = split(groupIn(tokens), ',')
      .filter(({ length }) => length > 0)
      .map((base) => this.expressions.evaluate(base, owner));
    const definition: ClassDefinition = { name, body, bases, decorators: this.decorators.splice(0) };
    body.class = definition;
    this.module.classes.push(definition);
    bind(owner, name, { type: 'class', definition });
    return body;
  }

  private statement(tokens: readonly Token[], block: Block): void {
    const { scope } = block;
    const keyword = tokens[0]?.text;
    const rest = tokens.slice(1);
    if (keyword === 'lazy' && /^(import|from)$/.test(rest[0]?.text ?? '')) this.statement(rest, block);
    else if (keyword === 'import' || keyword === 'from') this.import(tokens, block);
    else if (keyword === '@') this.decorators.push(this.expressions.evaluate(rest, scope));
    else if (keyword === 'return') {
      const value = this.expressions.evaluate(rest, scope);
      if (rest.length > 0) scope.function?.results.push(value);
    } else if (keyword === 'global' || keyword === 'nonlocal') {
      const home = keyword === 'global' ? this.module.scope : (scope.parent ?? scope);
      for (const { text } of rest) (scope.shared ??= new Map()).set(text, home);
    } else if (!isDocumentation(tokens)) this.assignment(tokens, block);
  }

  private assignment(tokens: readonly Token[], { scope, repeats }: Block): void {
    const operator = tokens.find(({ type, text }) => type === 'mark' && AUGMENTED.test(text))?.text;
    const pieces = split(tokens, operator ?? '=');
    const value = this.expressions.parse(pieces.pop() ?? [], scope);
    const targets = pieces.map((piece) => {
      const [target = [], annotation] = split(piece, ':');
      this.annotation(annotation, scope);
      return this.expressions.target(target, scope);
    });
    this.module.statements.push({ value, target: targets[0] });
    for (const target of targets) {
      if (operator === undefined) assign(target, value, repeats);
      else if (operator === '+=' || operator === '|=') addTo(target, value);
      else {
        const operators = [operator.slice(0, -1)];
        assign(target, { type: 'operation', operands: [target, value], operators, line: value.line }, repeats);
      }
    }
  }

  private import(tokens: readonly Token[], { scope, typesOnly }: Block): void {
    const line = tokens[0]?.line ?? 1;
    const at = indexOf(tokens, 'import');
    const listed = tokens[at + 1]?.text === '(' ? groupIn(tokens) : tokens.slice(at + 1);
    const names = split(listed, ',')
      .filter(({ length }) => length > 0)
      .map((item) => split(item, 'as').map(textOf));
    if (at < 0 || names.length === 0) throw new SourceError(line);
    const from = textOf(tokens.slice(1, at));
    if (at > 0) this.module.imports.push({ module: from, members: names.map(([name = '']) => name), line, typesOnly });
    for (const [name = '', alias] of names) {
      const [top = ''] = name.split('.');
      if (at === 0) {
        this.module.imports.push({ module: name, members: [], line, typesOnly });
        bind(scope, alias ?? top, { type: 'import', module: alias === undefined ? top : name });
      } else if (name === '*') this.module.scope.stars.push(from);
      else bind(scope, alias ?? name, { type: 'import', module: from, member: name });
    }
  }
}

function bindingsFrom(start: Scope | undefined): number {
  let count = 0;
  for (let scope = start; scope; scope = scope.parent)
    for (const { length } of scope.bindings.values()) count += length;
  return count;
}

/** Reads as far as the source is Python. `parent` holds the names that code in a string is run with. */
export function parseModule(path: string, source: string, parent?: Scope): Module {
  const module: Module = { scope: newScope(path, parent), imports: [], statements: [], classes: [] };
  const parser = new Parser(module);
  const outer = bindingsFrom(parent);
  try {
    for (const line of linesOf(source)) parser.line(line);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    module.broken = { line: error.line, detail: error.message };
  }
  if (bindingsFrom(parent) !== outer) for (let scope = parent; scope; scope = scope.parent) scope.isAltered = true;
  return module;
}

/** The code of the `>>>` examples in a text, each on the line where it stood. */
export function doctestSource(text: string): string {
  let inExample = false;
  const lines = text.split(/\r\n?|\n/).map((line) => {
    const [, prompt, code = ''] = /^\s*(?:[ru]?(?:"""|'''))?(>>>|\.\.\.)(?: (.*))?$/s.exec(line) ?? [];
    inExample = prompt === '>>>' || (inExample && prompt === '...');
    return inExample ? code : '';
  });
  return lines.join('\n');
}

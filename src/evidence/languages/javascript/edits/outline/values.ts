// Whether working out a value at load has no effect, and what it takes for that not to fail.
import type { Node } from '@babel/types';
import type { Use } from '../../../../edits/outline.js';
import { isCall, isFunction, isMember, type Call, type FunctionNode } from '../../syntax/parse.js';
import { isErased, withoutCasts } from '../types.js';
import { chainOf, isPlainRequire, loadedBy, memberName, ownKey } from './names.js';

export interface Value {
  /** Absent where it may be anything, even undefined. */
  shape?:
    | 'string'
    | 'scalar'
    | 'array'
    | 'collection'
    | 'object'
    | 'function'
    | 'constructor'
    | 'class'
    | 'module'
    | 'built-in';
  /** Of a constant string. */
  text?: string;
  /** The file made it, and may give it members. */
  isOwn?: boolean;
  /** Code that the file does not show may use its members. */
  inherits?: boolean;
}

/** What a value needs. Without `of`, that a global exists. */
export interface Need {
  what: string;
  of?: Use;
}

export interface Names {
  /** Undefined for a name that is not the file's, and null for one that may not be used yet. */
  valueOf(path: readonly string[]): Value | null | undefined;
}

const BUILT_IN = new Set(
  `Object Array Function String Number Boolean Symbol Math JSON Date RegExp Promise Reflect Map Set WeakMap WeakSet Error
  TypeError RangeError SyntaxError Uint8Array Infinity NaN globalThis console process parseInt parseFloat`.split(/\s+/),
);
/** Given anything, they fail for nothing but a symbol. */
const HARMLESS: [RegExp, Value['shape']][] = [
  [
    /^(Math\.(abs|ceil|floor|round|max|min|pow|sqrt|log\w*|sin|cos|tan)|Symbol(\.for)?|Number|Boolean|parse(Int|Float))$/,
    'scalar',
  ],
  [/^String$/, 'string'],
  [/^new (Type|Range|Syntax)?Error$/, 'object'],
];
const PURE_METHODS: Record<string, Value['shape']> = {
  'array.join': 'string',
  'array.concat': 'array',
  'array.slice': 'array',
  'string.split': 'array',
  'string.trim': 'string',
};
const ITERABLE: Value['shape'][] = ['string', 'array', 'collection'];

export function functionValue({ type, async }: FunctionNode): Value {
  return { shape: type.startsWith('Function') && !async ? 'constructor' : 'function', isOwn: true };
}

class Impure extends Error {}
const IMPURE = new Impure();
function refuse(): never {
  throw IMPURE;
}

export class Evaluation {
  readonly needs: Need[] = [];
  readonly loads: string[] = [];
  private isConditional = false;

  constructor(private readonly names: Names) {}

  /** Undefined if it may have an effect, or fail in a way that no need states. */
  attempt(node: Node): Value | undefined {
    try {
      return this.of(node);
    } catch (error) {
      if (error !== IMPURE) throw error;
      return undefined;
    }
  }

  private need(what: string, node?: Node): void {
    const of = node && chainOf(node);
    if (this.isConditional || (node && !of)) refuse();
    this.needs.push({ what, of });
  }

  private having(what: string, node: Node, fits: (shape: Value['shape']) => boolean): Value {
    const value = this.of(node);
    if (!fits(value.shape)) this.need(what, node);
    return value;
  }

  private sometimes(...nodes: Node[]): Value {
    const was = this.isConditional;
    this.isConditional = true;
    for (const node of nodes) this.of(node);
    this.isConditional = was;
    return {};
  }

  private name(name: string, node: Node): Value {
    const value = this.names.valueOf(chainOf(node)?.path ?? [name]);
    if (value !== undefined) return value ?? refuse();
    if (BUILT_IN.has(name)) return { shape: 'built-in' };
    if (name !== 'undefined') this.need(`the global ${name}`);
    return {};
  }

  private member(node: Extract<Node, { object: unknown; computed: unknown }>): Value {
    const chain = chainOf(node);
    const known = chain && chain.source === undefined ? this.names.valueOf(chain.path) : undefined;
    if (known) return known;
    const { shape } = this.having('members', node.object, (each) => each !== undefined || node.optional === true);
    if (node.computed) this.of(node.property);
    const isThere = (shape === 'built-in' || shape === 'class') && /^(prototype|env)$/.test(memberName(node) ?? '');
    return isThere ? { shape: 'built-in' } : {};
  }

  private pattern([source, flags]: Value[]): Value {
    try {
      RegExp(source?.text ?? refuse(), flags && (flags.text ?? refuse()));
      return { shape: 'object' };
    } catch {
      return refuse();
    }
  }

  private call(node: Call): Value {
    if (isPlainRequire(node) && !this.isConditional) {
      this.loads.push(loadedBy(node) ?? '');
      return { shape: 'module' };
    }
    const path = chainOf(node.callee)?.path ?? [];
    const isBuiltIn = BUILT_IN.has(path[0] ?? '') && this.names.valueOf(path.slice(0, 1)) === undefined;
    const name = isBuiltIn ? `${node.type === 'NewExpression' ? 'new ' : ''}${path.join('.')}` : '';
    const [first, ...others] = node.arguments.map(withoutCasts);
    if (/^new (Weak)?(Set|Map)$/.test(name) && others.length === 0) {
      const isPairs =
        first?.type === 'ArrayExpression' && first.elements.every((each) => each?.type === 'ArrayExpression');
      if (first && name !== 'new Set' && !(name === 'new Map' && isPairs)) refuse();
      if (first) this.having('items', first, (shape) => ITERABLE.includes(shape));
      return { shape: name.includes('Weak') ? 'object' : 'collection' };
    }
    if (first && others.length === 0) {
      if (name === 'Object.freeze' && /^(Object|Array)Expression$/.test(first.type))
        return { ...this.of(first), isOwn: false };
      if (/^Object\.(keys|values|entries)$/.test(name))
        return this.having('members', first, Boolean) && { shape: 'array' };
      const inherits = first.type !== 'NullLiteral';
      if (name === 'Object.create')
        return (
          this.having('a prototype', first, (shape) => !inherits || shape === 'object') && {
            shape: 'object',
            isOwn: true,
            inherits,
          }
        );
    }
    const values = node.arguments.map((each) => this.of(each));
    if (/^(new )?RegExp$/.test(name)) return this.pattern(values);
    const { callee } = node;
    const method =
      !isBuiltIn &&
      isMember(callee) &&
      node.type === 'CallExpression' &&
      `${this.of(callee.object).shape}.${memberName(callee)}`;
    return { shape: (method ? PURE_METHODS[method] : HARMLESS.find(([names]) => names.test(name))?.[1]) ?? refuse() };
  }

  private class(node: Extract<Node, { type: 'ClassExpression' | 'ClassDeclaration' }>): Value {
    const parent =
      node.superClass && this.having('a parent', node.superClass, (shape) => shape === 'class' || shape === 'built-in');
    for (const each of [node, ...node.body.body]) {
      const decorated = [each, ...('params' in each ? each.params : [])];
      if (each.type === 'StaticBlock' || decorated.some((one) => 'decorators' in one && one.decorators?.length))
        refuse();
      if (isErased(each)) continue;
      if ('computed' in each && each.computed) this.of(each.key);
      if ('static' in each && each.static && 'value' in each && each.value) this.of(each.value);
    }
    return { shape: 'class', isOwn: true, inherits: Boolean(parent && (!parent.isOwn || parent.inherits)) };
  }

  private joined(parts: readonly Value[]): Value {
    const isKnown = parts.every(({ text }) => text !== undefined);
    return { shape: 'string', text: isKnown ? parts.map(({ text }) => text).join('') : undefined };
  }

  of(given: Node): Value {
    const node = withoutCasts(given);
    if (isFunction(node)) return functionValue(node);
    if (isCall(node)) return this.call(node);
    if (isMember(node)) return this.member(node);
    switch (node.type) {
      case 'Identifier':
        return this.name(node.name, node);
      case 'StringLiteral':
        return { shape: 'string', text: node.value };
      case 'NumericLiteral':
      case 'BooleanLiteral':
      case 'BigIntLiteral':
        return { shape: 'scalar' };
      case 'NullLiteral':
        return {};
      case 'RegExpLiteral':
        return { shape: 'object' };
      case 'TemplateLiteral':
        return this.joined(
          node.quasis.flatMap(({ value }, index) => [
            { text: value.cooked },
            ...node.expressions.slice(index, index + 1).map((each) => this.of(each)),
          ]),
        );
      case 'UnaryExpression':
        if (node.operator === 'delete') refuse();
        if (
          node.operator !== 'typeof' ||
          node.argument.type !== 'Identifier' ||
          this.names.valueOf([node.argument.name]) === null
        )
          this.of(node.argument);
        return node.operator === 'void' ? {} : { shape: 'scalar' };
      case 'BinaryExpression': {
        if (/^in|\|>/.test(node.operator) || [node.left, node.right].some(({ type }) => type === 'BigIntLiteral'))
          refuse();
        const sides = [this.of(node.left), this.of(node.right)];
        return node.operator === '+' && sides.some(({ shape }) => shape === 'string')
          ? this.joined(sides)
          : { shape: 'scalar' };
      }
      case 'LogicalExpression':
        return this.of(node.left) && this.sometimes(node.right);
      case 'ConditionalExpression':
        return this.of(node.test) && this.sometimes(node.consequent, node.alternate);
      case 'ArrayExpression':
        for (const each of node.elements)
          if (each?.type === 'SpreadElement') this.having('items', each.argument, (shape) => ITERABLE.includes(shape));
          else if (each) this.of(each);
        return { shape: 'array' };
      case 'ObjectExpression':
        for (const each of node.properties) {
          if (each.type !== 'SpreadElement' && each.computed) this.of(each.key);
          this.of(each.type === 'SpreadElement' ? each.argument : each.type === 'ObjectProperty' ? each.value : each);
        }
        return {
          shape: 'object',
          isOwn: true,
          inherits: node.properties.some((each) => each.type === 'SpreadElement' || ownKey(each) === '__proto__'),
        };
      case 'ClassExpression':
      case 'ClassDeclaration':
        return this.class(node);
      default:
        return refuse();
    }
  }
}

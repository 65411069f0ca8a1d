// What evaluating an expression at load may do. Whatever is not known to be harmless counts as an effect.
import { indexOf, split, type Token } from '../syntax/tokens.js';
import { itemsIn, KEYWORDS } from '../syntax/validate-expressions.js';
import { ARITIES, GENERICS, NAMES, PURE_CALLS, surelyCompiles, TYPES } from './library.js';
import { chainAt, digestOf, inside, textOf } from './syntax.js';

export type Kind =
  | 'int'
  | 'float'
  | 'bool'
  | 'none'
  | 'text'
  | 'bytes'
  | 'list'
  | 'tuple'
  | 'set'
  | 'dict'
  | 'type'
  | 'function'
  | 'property'
  | 'unknown';

/** What a name holds at some point of the load. */
export interface Held {
  kind: Kind;
  /** Tells the name's bindings apart. */
  version: string;
  isSure: boolean;
}

export interface Names {
  lookUp(name: string): Held | undefined;
  origin(chain: readonly string[]): string;
}

const CONSTANTS = new Map<string, Kind>([
  ['None', 'none'],
  ['True', 'bool'],
  ['False', 'bool'],
  ['...', 'unknown'],
]);
const LOGICAL = /^(if|else|and|or|not|is|==|!=)$/;
const CLASS_NAME = /^_*[A-Z]\w*[a-z]/;
const UNHASHABLE = /^(list|set|dict)$/;

const isOperator = ({ type, text }: Token): boolean =>
  type === 'mark' ? text !== '.' && text !== '...' : type === 'word' && KEYWORDS.has(text);

export class Evaluation {
  hasEffect = false;
  /** What can only fail, such as a look-up. Each is known to pass where an earlier version passed with it. */
  readonly risks: string[] = [];
  /** The names of which more is asked than that they are bound. */
  readonly needs: string[][] = [];
  /** The bindings that were read, since a name may have several. */
  readonly versions: string[] = [];

  constructor(readonly names: Names) {}

  /** `isType` says that it is an annotation, or part of one. */
  kindOf(tokens: readonly Token[], isType = false): Kind {
    if (tokens.length === 0) return 'unknown';
    if (split(tokens, ',').length > 1) return this.collection('tuple', tokens, isType);
    if (tokens[0]?.text === 'lambda') {
      for (const parameter of itemsIn(split(tokens.slice(1), ':')[0] ?? []))
        this.kindOf(split(parameter, '=')[1] ?? []);
      return 'function';
    }
    return tokens.some(isOperator) ? this.operation(tokens, isType) : this.primary(tokens, isType);
  }

  private effect(): Kind {
    this.hasEffect = true;
    return 'unknown';
  }

  private operation(tokens: readonly Token[], isType: boolean): Kind {
    const operators = tokens.filter(isOperator).map(({ text }) => text);
    if (operators.includes('lambda')) return this.effect();
    const operands = split(tokens, ...operators).filter(({ length }) => length > 0);
    const kinds = operands.map((operand) => this.primary(operand, isType));
    const only = (allowed: RegExp): boolean => operators.every((operator) => allowed.test(operator));
    const all = (allowed: RegExp): boolean => kinds.every((kind) => allowed.test(kind));
    if (only(LOGICAL)) return 'unknown';
    if (all(/^(int|float)$/) && only(/^([-+*/%]|\/\/|\*\*|<<|[|&])$/)) {
      const isSure = tokens.every(({ text }, at) => {
        const next = tokens[at + 1]?.text ?? '';
        if (text === '**' || text === '<<') return /^\d\d?$/.test(next) && all(/int/);
        return /^(\/\/?|%)$/.test(text) ? Number(next.replaceAll('_', '')) > 0 : !/[|&]/.test(text) || all(/int/);
      });
      const isWhole = all(/int/) && !operators.includes('/');
      if (isSure && (isWhole || only(/^[^|&<]+$/))) return isWhole ? 'int' : 'float';
    }
    const [first = 'unknown'] = kinds;
    const isBinary = operands.length === operators.length + 1;
    const isUniform = isBinary && kinds.every((kind) => kind === first);
    if (isUniform && only(/^(text|bytes|list|tuple)$/.test(first) ? /^\+$/ : first === 'set' ? /^[-|&]$/ : /^$/))
      return first;
    if (kinds.join() === 'text,int' && operators.join() === '*') return first;
    const isClass = (operand: Token[], at: number): boolean =>
      kinds[at] === 'type' || CLASS_NAME.test(chainAt(operand).at(-1) ?? '');
    if (!isBinary || !only(/^\|$/) || !(isType || operands.some(isClass))) return this.effect();
    if (!all(/^(type|none)$/) || kinds.slice(0, 2).join() === 'none,none')
      this.risks.push(`${digestOf(tokens)} ${kinds.join()}`);
    return 'type';
  }

  private primary(tokens: readonly Token[], isType: boolean): Kind {
    const [first] = tokens;
    const chain = chainAt(tokens);
    if (chain.length === 0) {
      if (tokens.every(({ type }) => type === 'string')) return this.string(tokens);
      if (!first || tokens.length > 1) return this.effect();
      if (first.type === 'number')
        return /^0[xob]|^[\d_]+$/i.test(first.text) ? 'int' : /j/i.test(first.text) ? 'unknown' : 'float';
      return first.type === 'group' ? this.display(first, isType) : (CONSTANTS.get(first.text) ?? this.effect());
    }
    const [trailer, ...more] = tokens.slice(chain.length * 2 - 1);
    if (more.length > 0) return this.effect();
    if (trailer?.text === '(') return this.call(this.names.origin(chain), chain, inside(trailer));
    const kind = this.name(chain);
    if (!trailer) return kind;
    const origin = this.names.origin(chain);
    if (!isType && kind !== 'type' && !origin.startsWith('typing.')) return this.effect();
    const kinds = itemsIn(inside(trailer)).map((item) => this.kindOf(item, true));
    const arity = ARITIES.get(origin);
    const fits =
      (arity === 0 || arity === kinds.length) &&
      (origin === 'typing.Literal' || kinds.every((each) => /^(type|none)$/.test(each)));
    if (!GENERICS.has(origin) && !fits) this.risks.push(`${digestOf(tokens)} ${kinds.join()}`);
    return 'type';
  }

  name(chain: readonly string[]): Kind {
    const [root = ''] = chain;
    const [held, origin] = [this.names.lookUp(root), this.names.origin(chain)];
    if (held) this.versions.push(held.version);
    if (held ? !held.isSure : !NAMES.has(`builtins.${root}`)) this.risks.push(`${root} ${held?.version}`);
    if (chain.length > 1 && !NAMES.has(origin)) this.risks.push(`${chain.join('.')} ${origin} ${held?.kind}`);
    if (chain.length > 1 || (held?.kind === 'unknown' && origin !== '')) this.needs.push([...chain]);
    if (TYPES.has(origin)) return 'type';
    if (/^builtins\.__(name|file)__$/.test(origin)) return 'text';
    return (chain.length === 1 && held?.kind) || 'unknown';
  }

  private string(tokens: readonly Token[]): Kind {
    for (const token of tokens)
      for (const part of token.type === 'string' ? token.parts : [])
        if (typeof part !== 'string' && !/^(int|float|bool|none|text)$/.test(this.kindOf(part))) this.effect();
    return tokens[0]?.type === 'string' && /^r?b/i.test(tokens[0].written) ? 'bytes' : 'text';
  }

  private display({ text, tokens }: Token & { type: 'group' }, isType: boolean): Kind {
    if (indexOf(tokens, 'for') >= 0) return this.effect();
    if (text === '(') return tokens.length > 0 ? this.kindOf(tokens, isType) : 'tuple';
    if (text === '[') return this.collection('list', tokens, isType);
    const isSet = tokens.length > 0 && tokens[0]?.text !== '**' && split(tokens, ':').length === 1;
    return this.collection(isSet ? 'set' : 'dict', tokens, isType);
  }

  private collection(kind: Kind, tokens: readonly Token[], isType: boolean): Kind {
    for (const item of itemsIn(tokens)) {
      if (item[0]?.text === '*' || item[0]?.text === '**') {
        if (!(kind === 'dict' ? /^dict$/ : /^(list|tuple|set)$/).test(this.kindOf(item.slice(1)))) this.effect();
        continue;
      }
      const [key = 'unknown'] = (kind === 'dict' ? split(item, ':') : [item]).map((part) => this.kindOf(part, isType));
      if ((kind === 'dict' || kind === 'set') && UNHASHABLE.test(key)) this.effect();
    }
    return kind;
  }

  private call(origin: string, chain: readonly string[], tokens: readonly Token[]): Kind {
    if (!this.names.lookUp(chain[0] ?? '')?.isSure) this.name(chain.slice(0, 1));
    const items = itemsIn(tokens);
    if (origin === 're.compile') {
      const [pattern, flags = []] = items;
      const isPlain =
        items.length <= 2 && /^(re \. (I|IGNORECASE|M|MULTILINE|S|DOTALL)( \| |$))*$/.test(digestOf(flags));
      return isPlain && surelyCompiles(textOf(pattern) ?? '(') ? 'unknown' : this.effect();
    }
    if (origin === 'sys.platform.startswith' && textOf(tokens) !== undefined) return 'bool';
    if (origin === 'decimal.Decimal' && items.length === 1 && /^-?\d+(\.\d+)?$/.test(textOf(items[0]) ?? ''))
      return 'unknown';
    const kinds = items.map((item) =>
      item[1]?.text === '=' ? `${item[0]?.text}=${this.kindOf(item.slice(2))}` : this.kindOf(item),
    );
    if (!PURE_CALLS.some(([callee, takes]) => callee.test(origin) && takes.test(kinds.join(' ')))) return this.effect();
    // A bound in quotes is compiled at once.
    if (/bound=(?!type)/.test(kinds.join())) this.risks.push(digestOf(tokens));
    if (origin.startsWith('typing.')) return 'type';
    return (['list', 'tuple', 'set', 'dict'] as const).find((kind) => origin === `builtins.${kind}`) ?? 'unknown';
  }
}

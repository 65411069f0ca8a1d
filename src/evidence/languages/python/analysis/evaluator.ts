import { ELSEWHERE, isExact } from '../../../../util/path-text.js';
import { lastName, type Call, type Expression, type Of } from '../syntax/tree.js';
import { format, FUNCTIONS, joined, METHODS, table, type Arguments } from './library.js';
import { Names } from './names.js';
import {
  combine,
  concatenate,
  elementsOf,
  fromTexts,
  listOf,
  symbol,
  textsOf,
  union,
  UNKNOWN,
  type Value,
  type Values,
} from './values.js';

/** Of one module: each expression that is asked about, and each value that it may have. */
export const MAX_ANALYSIS_STEPS = 5_000_000;

/** What a module's `__spec__` repeats. */
const SPEC = table({ name: '__name__', parent: '__package__', origin: '__file__' });

/** Works out what expressions may be. */
export class Evaluator extends Names {
  private steps = 0;

  /** Throws a `RangeError` past `MAX_ANALYSIS_STEPS`. */
  valueOf(node: Expression): Values {
    const values =
      node.type === 'name' ? this.lookUp(node.name, node.scope) : this.remembered(node, () => this.compute(node));
    this.steps += 1 + values.length;
    if (this.steps > MAX_ANALYSIS_STEPS) throw new RangeError('too many steps');
    return values;
  }

  argumentsOf({ args, keywords }: Call): Arguments {
    return {
      args: args.map((node) => this.valueOf(node)),
      keyword: (name) => {
        const node = keywords.get(name);
        return node && this.valueOf(node);
      },
    };
  }

  private compute(node: Expression): Values {
    const all = (nodes: readonly Expression[]): Values => union(nodes.map((each) => this.valueOf(each)));
    switch (node.type) {
      case 'string': {
        const parts = node.parts.map((part) => (typeof part === 'string' ? fromTexts([part]) : this.valueOf(part)));
        return combine(parts, (left, right) => left + right);
      }
      case 'attribute':
        if (node.of.type === 'name' && node.of.name === '__spec__' && SPEC.has(node.name))
          return this.lookUp(SPEC.get(node.name) ?? '', node.of.scope);
        return union(this.valueOf(node.of).map((value) => this.attribute(value, node.name)));
      case 'element':
        return this.element(node);
      case 'call':
        return this.call(node);
      case 'operation':
        return this.operation(node);
      case 'list': {
        const spread = node.items.findIndex(({ type }) => type === 'spread');
        const [placed, rest] = spread < 0 ? [node.items, []] : [node.items.slice(0, spread), node.items.slice(spread)];
        const start: Values = [{ kind: 'list', items: placed.map((item) => this.valueOf(item)), more: [] }];
        return rest.reduce(
          (list, item) =>
            concatenate(
              list,
              item.type === 'spread' ? this.spread(item) : [{ kind: 'list', items: [this.valueOf(item)], more: [] }],
            ),
          start,
        );
      }
      case 'dict':
        return [{ kind: 'dict', keys: all(node.keys), values: all(node.values) }];
      case 'choice':
        return all(node.options);
      default:
        return UNKNOWN;
    }
  }

  private spread({ of }: Of<'spread'>): Values {
    const values = this.valueOf(of);
    // A comprehension is a spread of its element, of which there may be any number.
    return of.type === 'list' ? listOf(elementsOf(values)) : values;
  }

  private element({ of, index }: Of<'element'>): Values {
    const values = this.valueOf(of);
    if (!index) return elementsOf(values);
    const isSlice = index.type === 'other';
    return union(
      values.map((value) => {
        if (value.kind === 'dict') return value.values;
        if (value.kind !== 'list' || isSlice) return UNKNOWN;
        const isPlaced = index.type === 'number' && (index.value >= 0 || value.more.length === 0);
        return (isPlaced && value.items.at(index.value)) || elementsOf([value]);
      }),
    );
  }

  private operation({ operands, operators }: Of<'operation'>): Values {
    const [first = UNKNOWN, ...rest] = operands.map((operand) => this.valueOf(operand));
    return rest.reduce((left, right, at) => {
      if (operators[at] === '+') return concatenate(left, right);
      if (operators[at] === '/') return joined([left, right]);
      if (operators[at] !== '%') return UNKNOWN;
      const [only] = right;
      const args = only?.kind === 'list' && right.length === 1 ? only.items : [right];
      return union(textsOf(left).map((text) => format(text, /%(?:\(\w*\))?[-#0 +.\d]*[a-z%]/gi, '%s', args)));
    }, first);
  }

  private call(node: Call): Values {
    const { callee } = node;
    if (callee.type !== 'attribute') return union(this.valueOf(callee).map((value) => this.invoke(value, node)));
    return union(this.valueOf(callee.of).map((receiver) => this.method(receiver, callee.name, node)));
  }

  private method(receiver: Value, name: string, node: Call): Values {
    if (receiver.kind === 'content') return /^(read|decode|encode)$/.test(name) ? [receiver] : UNKNOWN;
    if (receiver.kind === 'list') return name === 'copy' ? [receiver] : UNKNOWN;
    if (receiver.kind === 'dict') {
      const { keys, values } = receiver;
      if (name === 'items') return listOf([{ kind: 'list', items: [keys, values], more: [] }]);
      if (name === 'keys' || name === 'values') return listOf(receiver[name]);
      return name === 'get' ? union([values, this.argumentsOf(node).args[1] ?? []]) : UNKNOWN;
    }
    // Click's test runner.
    if (name === 'isolated_filesystem') return fromTexts([ELSEWHERE]);
    if (name === 'enter_context' || name === 'enterContext') return this.argumentsOf(node).args[0] ?? UNKNOWN;
    const meaning =
      receiver.kind === 'text' || (receiver.kind === 'unknown' && name === 'joinpath') ? METHODS.get(name) : undefined;
    if (!meaning) return union(this.attribute(receiver, name).map((value) => this.invoke(value, node)));
    const call = this.argumentsOf(node);
    return meaning({ ...call, args: [[receiver], ...call.args] });
  }

  private invoke(value: Value, node: Call): Values {
    if (value.kind === 'class') return [value];
    if (value.kind === 'function') {
      const { definition } = value;
      const isManager = definition.decorators.some((decorator) => lastName(decorator).endsWith('contextmanager'));
      return definition.yields && !isManager ? listOf(this.resultOf(definition)) : this.resultOf(definition);
    }
    if (value.kind !== 'symbol') return UNKNOWN;
    const meaning = FUNCTIONS.get(value.name);
    return meaning ? meaning(this.argumentsOf(node)) : (this.reflected(value.name, node) ?? symbol(`${value.name}()`));
  }

  /** For the functions that reach modules and their files by name. */
  private reflected(name: string, node: Call): Values | undefined {
    if (!/^(getattr|__import__|importlib|pkg_resources|pytest\.importorskip|inspect\.get)/.test(name)) return undefined;
    const [subject, ...rest] = this.argumentsOf(node).args;
    const from = node.path;
    const exact = (values: Values | undefined, meaning: (text: string) => Values): Values =>
      union(textsOf(values).map((text) => (isExact(text) ? meaning(text) : UNKNOWN)));
    if (name === 'getattr')
      return union([
        exact(rest[0], (key) => union((subject ?? []).map((value) => this.attribute(value, key)))),
        rest[1] ?? [],
      ]);
    if (/^(__import__|importlib\.import_module|pytest\.importorskip)$/.test(name))
      return exact(subject, (text) => this.module(text, from));
    if (/^(importlib\.resources\.(files|path)|pkg_resources\.resource_filename)$/.test(name))
      return joined([this.foldersOf(subject, from), ...rest]);
    if (/^inspect\.get(source)?file$/.test(name))
      return union((subject ?? UNKNOWN).map((value) => this.attribute(value, '__file__')));
    return undefined;
  }
}

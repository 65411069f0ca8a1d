// Works out what expressions may be, without running anything. It ignores the order of statements and takes
// every branch, so the true value is among its answers; what it cannot follow is unknown.
import type { Identifier, Node, ObjectExpression } from '@babel/types';
import { unique } from '../../../core/collections.js';
import { folderOf } from '../../../core/paths.js';
import { ANY, isAnchored, isExact, isRelative, joinText, MODULE, rooted } from '../../path-text.js';
import type { Binding, Source, Write } from './bindings.js';
import { callFunctions, callMethod } from './library.js';
import { imported, member, withWrite } from './members.js';
import type { ParsedModule } from './module.js';
import { calledName, isCall, isFunction, isMember, keyName, type Call, type FunctionNode } from './parse.js';
import {
  ABSENT,
  bounded,
  combine,
  elementsOf,
  guarded,
  present,
  record,
  regExpOf,
  spreadInto,
  text,
  textsOf,
  UNKNOWN,
  type Values,
} from './values.js';

/** One call of a function: its arguments, and the call that it was defined in. */
interface Frame {
  of?: FunctionNode;
  args: Values[];
  outer?: Frame;
  /** The values of expressions, and of bindings: under the first source once an assignment has replaced that. */
  known: Map<Binding | Source | Node, Values>;
}

const DEEPEST = 60;
const MOST_WRITES = 40;
const MOST_STEPS = 20_000;
const ITERATORS = ['forEach', 'map', 'flatMap', 'filter', 'find', 'some', 'every'];

export class Evaluator {
  private readonly top: Frame = { args: [], known: new Map() };
  private depth = 0;
  private steps = 0;
  private resolving = 0;
  /** For the whole file, in proportion to its size. */
  private stepsLeft: number;

  constructor(
    readonly module: ParsedModule,
    readonly load: (specifier: string) => Values,
  ) {
    this.stepsLeft = MOST_STEPS * 10 + module.parents.size * 100;
  }

  evaluate(node: Node | null | undefined, frame = this.top): Values {
    if (!node) return ABSENT;
    const known = frame.known.get(node);
    if (known) return known;
    if (this.depth === 0) this.steps = 0;
    if (--this.stepsLeft < 0) throw new RangeError('it is too intricate to follow');
    if (this.depth > DEEPEST || ++this.steps > MOST_STEPS) return UNKNOWN;
    this.depth++;
    try {
      const values = bounded(unique(this.valuesOf(node, frame)));
      // A name's value is provisional while its own writes are worked out.
      if (this.resolving === 0) frame.known.set(node, values);
      return values;
    } finally {
      this.depth--;
    }
  }

  applyWrites(values: Values, writes: readonly Write[], frame = this.top): Values {
    // What is written to this often is a program's state, not a table of settings.
    if (writes.length > MOST_WRITES)
      return values.flatMap((value) => (value.kind === 'record' || value.kind === 'list' ? UNKNOWN : [value]));
    return writes.reduce(
      (written, { keys, node, pushed }) =>
        withWrite(
          written,
          keys,
          guarded(() => (node ? this.evaluate(node, frame) : UNKNOWN)),
          pushed,
        ),
      values,
    );
  }

  /** After a spread, the arguments' positions are not known. */
  argumentsOf({ arguments: nodes }: Call, frame = this.top): Values[] {
    const spread = nodes.findIndex(({ type }) => type === 'SpreadElement');
    const fixed = (spread < 0 ? nodes : nodes.slice(0, spread)).map((node) => this.evaluate(node, frame));
    return spread < 0 ? fixed : [...fixed, UNKNOWN, UNKNOWN, UNKNOWN];
  }

  private valuesOf(node: Node, frame: Frame): Values {
    const of = (inner: Node | null | undefined): Values => this.evaluate(inner, frame);
    if (isCall(node)) return this.call(node, frame);
    if (isFunction(node)) return [{ kind: 'function', call: (args) => this.invoke(node, args, frame) }];
    if (isMember(node))
      return this.keysOf(node.property, node.computed, frame).flatMap((key) => member(of(node.object), key));
    switch (node.type) {
      case 'StringLiteral':
        return [text(node.value)];
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return [{ kind: 'constant', value: node.value }];
      case 'NullLiteral':
        return ABSENT;
      case 'RegExpLiteral':
        return regExpOf(node.pattern, node.flags);
      case 'TemplateLiteral': {
        const parts = node.quasis.flatMap(({ value, tail }, index) => [
          [text(value.cooked ?? ANY)],
          ...(tail ? [] : [of(node.expressions[index])]),
        ]);
        return combine(parts, (texts) => texts.join(''));
      }
      case 'BinaryExpression':
        return node.operator === '+' ? combine([of(node.left), of(node.right)], (texts) => texts.join('')) : UNKNOWN;
      case 'AssignmentExpression':
        if (node.operator === '+=') return combine([of(node.left), of(node.right)], (texts) => texts.join(''));
        return ['=', '||=', '??=', '&&='].includes(node.operator) ? of(node.right) : UNKNOWN;
      case 'LogicalExpression':
        return [...(node.operator === '&&' ? ABSENT : present(of(node.left))), ...of(node.right)];
      case 'ConditionalExpression':
        return [...of(node.consequent), ...of(node.alternate)];
      case 'SequenceExpression':
        return of(node.expressions.at(-1));
      case 'AwaitExpression':
        return of(node.argument);
      case 'SpreadElement':
        return elementsOf(
          of(node.argument).map((value) =>
            value.kind === 'outside' && !value.args ? { kind: 'list', items: [[value]] } : value,
          ),
        );
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSNonNullExpression':
      case 'TSTypeAssertion':
      case 'TypeCastExpression':
        return of(node.expression);
      case 'ArrayExpression':
        return this.list(node.elements, frame);
      case 'ObjectExpression':
        return this.object(node, frame);
      case 'Identifier':
        return this.name(node, frame);
      case 'MetaProperty':
        return this.importMeta();
      case 'ImportExpression':
        return this.loaded(of(node.source));
      default:
        return UNKNOWN;
    }
  }

  private keysOf(key: Node, computed: boolean, frame: Frame): (string | undefined)[] {
    if (!computed) return [keyName(key)];
    const keys = textsOf(this.evaluate(key, frame));
    return keys.every(isExact) ? keys : [undefined];
  }

  private list(elements: readonly (Node | null)[], frame: Frame): Values {
    let loose = false;
    const items = elements.flatMap((element) => {
      const spread = element?.type === 'SpreadElement' ? this.evaluate(element.argument, frame) : undefined;
      const [only] = spread ?? [];
      if (spread?.length === 1 && only?.kind === 'list') {
        loose ||= only.loose === true;
        return only.items;
      }
      loose ||= spread !== undefined;
      return [[...this.evaluate(element, frame), ...(spread ? ABSENT : [])]];
    });
    return [{ kind: 'list', items, loose }];
  }

  private object({ properties }: ObjectExpression, frame: Frame): Values {
    const object = record([]);
    for (const property of properties) {
      if (property.type === 'SpreadElement') {
        spreadInto(object, this.evaluate(property.argument, frame), member);
        continue;
      }
      const field = guarded(() =>
        property.type === 'ObjectProperty'
          ? this.evaluate(property.value, frame)
          : property.kind === 'method'
            ? this.evaluate(property, frame)
            : UNKNOWN,
      );
      const [key, ...others] = this.keysOf(property.key, property.computed, frame);
      if (key !== undefined && others.length === 0) object.fields.set(key, field);
      else spreadInto(object, [record([], [], field)], member);
    }
    return [object];
  }

  private importMeta(): Values {
    const file = (): Values => [text(rooted(this.module.path))];
    const folder = (): Values => [text(rooted(folderOf(this.module.path)))];
    const fields = { url: file, filename: file, path: file, dirname: folder, dir: folder, env: () => UNKNOWN };
    return [record(Object.entries(fields), [{ kind: 'outside', name: 'global:import.meta' }])];
  }

  private loaded(specifiers: Values): Values {
    return textsOf(specifiers).flatMap((specifier) => (isExact(specifier) ? this.load(specifier) : UNKNOWN));
  }

  private call(node: Call, frame: Frame): Values {
    const { callee } = node;
    const args = this.argumentsOf(node, frame);
    const functions = this.evaluate(callee, frame);
    const name = functions.length === 1 && functions[0]?.kind === 'outside' ? functions[0].name : '';
    if (name === 'global:require' || /:(vi|jest)\.(import|require)Actual$|getBuiltinModule$/.test(name))
      return this.loaded(args[0] ?? UNKNOWN);
    if (name === 'global:RegExp')
      return textsOf(args[0] ?? UNKNOWN).flatMap((source) =>
        isExact(source) && args.length === 1 ? regExpOf(source, '') : UNKNOWN,
      );
    if (name === 'global:require.resolve' || name === 'global:import.meta.resolve') {
      const folder = rooted(folderOf(this.module.path));
      const place = ([path = ANY]: string[]): string =>
        isRelative(path) ? joinText([folder, path]) : isAnchored(path) || path.startsWith(ANY) ? path : MODULE + path;
      return combine(args.slice(0, 1), place);
    }
    if (!isMember(callee)) return callFunctions(functions, args);
    return present(this.evaluate(callee.object, frame)).flatMap((receiver) =>
      callMethod(receiver, calledName(node), args),
    );
  }

  private invoke(node: FunctionNode, args: Values[], outer: Frame): Values {
    const frame: Frame = { of: node, args, outer, known: new Map() };
    const results = this.module.bindings.returnsOf(node).flatMap((returned) => this.evaluate(returned, frame));
    return results.length > 0 ? results : ABSENT;
  }

  private name(node: Identifier, frame: Frame): Values {
    const binding = this.module.bindings.of(node);
    if (!binding) {
      if (node.name === '__dirname' || node.name === '__filename') return member(this.importMeta(), node.name.slice(2));
      return member([{ kind: 'outside', name: 'global:' }], node.name);
    }
    const home = binding.scope.type === 'Program' ? this.top : frame;
    const [first] = binding.sources;
    const replaced =
      first && !first.assignment && binding.sources.some(({ assignment }) => this.comesBefore(assignment, node));
    const key = replaced ? first : binding;
    const known = home.known.get(key);
    if (known) return known;
    // A value that is built from itself, as in a loop, is not known.
    home.known.set(key, UNKNOWN);
    const given = binding.sources
      .slice(replaced ? 1 : 0)
      .flatMap((source) => source.keys.reduce(source.from === 'import' ? imported : member, this.origin(source, home)));
    home.known.set(key, given);
    this.resolving++;
    const values = given.length > 0 ? this.applyWrites(given, binding.writes, home) : UNKNOWN;
    this.resolving--;
    home.known.set(key, values);
    return values;
  }

  /** Whether an assignment has surely run by the time that `use` does: it is an earlier statement of a block around it. */
  private comesBefore(assignment: Node | undefined, use: Node): boolean {
    const statement = assignment && this.module.parents.get(assignment);
    const block = statement?.type === 'ExpressionStatement' ? this.module.parents.get(statement) : undefined;
    const at = use.start ?? 0;
    return block?.type === 'BlockStatement' && (statement?.end ?? Infinity) <= at && at < (block.end ?? 0);
  }

  private origin(source: Source, frame: Frame): Values {
    switch (source.from) {
      case 'value':
        return this.evaluate(source.node, frame);
      case 'element':
        return elementsOf(this.evaluate(source.node, frame));
      case 'import':
        return this.load(source.specifier);
      case 'parameter':
        return this.parameter(source.of, source.index, frame);
      case 'unknown':
        return UNKNOWN;
    }
  }

  private parameter(owner: FunctionNode, index: number, frame: Frame): Values {
    for (let call: Frame | undefined = frame; call; call = call.outer)
      if (call.of === owner) return call.args[index] ?? ABSENT;
    const parent = this.module.parents.get(owner);
    if (index === 0 && isCall(parent) && isMember(parent.callee) && ITERATORS.includes(calledName(parent) ?? '')) {
      return elementsOf(this.evaluate(parent.callee.object, frame));
    }
    return this.module.bindings.callsOf(owner)?.flatMap((call) => this.argumentsOf(call)[index] ?? ABSENT) ?? UNKNOWN;
  }
}

// Works out what expressions may be, without running anything. It ignores the order of statements and takes
// every branch, so the true value is among its answers; what it cannot follow is unknown.
import type { Identifier, Node } from '@babel/types';
import { MAX_EXPRESSION_STEPS } from '../limits.js';
import type { Binding, Source, Write } from './bindings.js';
import { callFunctions, callMethod } from './library.js';
import { passedBesideGlob } from './listings.js';
import { keysOf, listValues, objectValues, templateValues } from './literals.js';
import { imported, member, withWrite } from './members.js';
import type { ParsedModule } from './module.js';
import { freeName, importMeta, loadEach, moduleCall, type Load } from './own-module.js';
import { calledName, isCall, isFunction, isMember, type Call, type FunctionNode } from './parse.js';
import {
  ABSENT,
  bounded,
  concatenate,
  distinct,
  elementsOf,
  gather,
  guarded,
  present,
  regExpOf,
  sizeOf,
  text,
  tooIntricate,
  UNKNOWN,
  type Values,
} from './values.js';

/** One call of a function: its arguments, and the call that it was defined in. */
interface Frame {
  of?: FunctionNode;
  args: Values[];
  outer?: Frame;
  /** The steps left, which it shares with the calls that it makes. */
  allowance?: { steps: number };
  /** The values of expressions, and of bindings: under the first source once an assignment has replaced that. */
  known: Map<Binding | Source | Node, Values>;
}

/** What other modules pass as one argument of an exported function. Undefined when that is not known. */
export type Callers = (name: string, index: number) => Values | undefined;

/** What the evaluators of a file and of the modules that it imports share. */
export interface Work {
  /**
   * For a call of a function whose callers are not all in sight, such as an exported one. Its result may be left
   * unknown, since the paths that go into it, and those that it returns, count as handed on.
   */
  readonly stepsPerCall: number;
  /** That of the frame being worked in. */
  allowance?: Frame['allowance'];
}

const DEEPEST = 60;
const MOST_WRITES = 40;
/** A text or list that doubles at each step would fill the memory within few steps. */
const MOST_BYTES_MADE = 2 ** 26;
const ITERATORS = ['forEach', 'map', 'flatMap', 'filter', 'find', 'some', 'every'];

export class Evaluator {
  private readonly top: Frame = { args: [], known: new Map() };
  private depth = 0;
  private steps = 0;
  private resolving = 0;
  /** For the whole file, in proportion to its size. */
  private stepsLeft: number;
  private roomLeft = MOST_BYTES_MADE;

  constructor(
    readonly module: ParsedModule,
    readonly load: Load,
    private readonly work: Work,
    private readonly callers?: Callers,
  ) {
    this.stepsLeft = MAX_EXPRESSION_STEPS * 10 + module.parents.size * 20;
  }

  evaluate(node: Node | null | undefined, frame = this.top): Values {
    if (!node) return ABSENT;
    const known = frame.known.get(node);
    if (known) return known;
    if (frame.allowance && --frame.allowance.steps < 0) return UNKNOWN;
    if (this.depth === 0) this.steps = 0;
    if (--this.stepsLeft < 0 || ++this.steps > MAX_EXPRESSION_STEPS) tooIntricate();
    if (this.depth > DEEPEST) return UNKNOWN;
    const { allowance } = this.work;
    this.work.allowance = frame.allowance;
    this.depth++;
    try {
      const values = bounded(distinct(this.valuesOf(node, frame)));
      if (node.type !== 'Identifier' && (this.roomLeft -= sizeOf(values)) < 0) tooIntricate();
      // A name's value is provisional while its own writes are worked out.
      if (this.resolving === 0) frame.known.set(node, values);
      return values;
    } finally {
      this.depth--;
      this.work.allowance = allowance;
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
    if (isMember(node)) return gather(keysOf(node.property, node.computed, of), (key) => member(of(node.object), key));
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
      case 'TemplateLiteral':
        return templateValues(node, of);
      case 'BinaryExpression':
        return node.operator === '+' ? concatenate([of(node.left), of(node.right)]) : UNKNOWN;
      case 'AssignmentExpression':
        if (node.operator === '+=') return concatenate([of(node.left), of(node.right)]);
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
          of(node.argument).map((value) => (value.kind === 'outside' ? { kind: 'list', items: [[value]] } : value)),
        );
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSNonNullExpression':
      case 'TSTypeAssertion':
      case 'TypeCastExpression':
        return of(node.expression);
      case 'ArrayExpression':
        return listValues(node, of);
      case 'ObjectExpression':
        return objectValues(node, of);
      case 'Identifier':
        return this.name(node, frame);
      case 'MetaProperty':
        return importMeta(this.module.path);
      case 'ImportExpression':
        return loadEach(this.load, of(node.source));
      default:
        return UNKNOWN;
    }
  }

  private call(node: Call, frame: Frame): Values {
    const { callee } = node;
    const of = (inner: Node | null | undefined): Values => this.evaluate(inner, frame);
    const called = of(isMember(callee) ? callee.object : callee);
    // Most calls are of something that is not known, whatever it is given.
    if (called.length === 1 && called[0]?.kind === 'unknown') return UNKNOWN;
    const args = this.argumentsOf(node, frame);
    const functions = isMember(callee)
      ? distinct(gather(keysOf(callee.property, callee.computed, of), (key) => member(called, key)))
      : called;
    const ofModule = moduleCall(this.module.path, this.load, functions, args);
    if (ofModule) return ofModule;
    if (!isMember(callee)) return callFunctions(functions, args);
    return gather(present(called), (receiver) => callMethod(receiver, calledName(node), args));
  }

  private invoke(node: FunctionNode, args: Values[], outer: Frame): Values {
    const { bindings } = this.module;
    const allowance = this.work.allowance ?? (bindings.callsOf(node) ? undefined : { steps: this.work.stepsPerCall });
    const frame: Frame = { of: node, args, outer, allowance, known: new Map() };
    const results = gather(bindings.returnsOf(node), (returned) => this.evaluate(returned, frame));
    return results.length > 0 ? results : ABSENT;
  }

  private name(node: Identifier, frame: Frame): Values {
    const binding = this.module.bindings.of(node);
    if (!binding) return freeName(this.module.path, node.name);
    const home = binding.scope.type === 'Program' ? this.top : frame;
    const [first] = binding.sources;
    const replaced =
      first && !first.assignment && binding.sources.some(({ assignment }) => this.comesBefore(assignment, node));
    const key = replaced ? first : binding;
    const known = home.known.get(key);
    if (known) return known;
    // A value that is built from itself, as in a loop, is not known.
    home.known.set(key, UNKNOWN);
    const given = gather(binding.sources.slice(replaced ? 1 : 0), (source) =>
      source.keys.reduce(source.from === 'import' ? imported : member, this.origin(source, home)),
    );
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
    if (
      index === 0 &&
      isCall(parent) &&
      isMember(parent.callee) &&
      calledName(parent) === 'then' &&
      parent.arguments[0] === owner
    ) {
      const found = this.evaluate(parent.callee.object, frame);
      if (found.every(({ kind }) => kind === 'list')) return found;
    }
    const options = parent?.type === 'ObjectProperty' ? this.module.parents.get(parent) : parent;
    const match = index === 0 && passedBesideGlob(options, (node) => this.evaluate(node, frame));
    if (match) return match;
    const uses = this.module.bindings.usesOf(owner);
    const others = uses?.exportedAs === undefined ? [] : this.callers?.(uses.exportedAs, index);
    if (!uses || !others || uses.calls.length + others.length === 0) return UNKNOWN;
    return [...others, ...gather(uses.calls, (call) => this.argumentsOf(call)[index] ?? ABSENT)];
  }
}

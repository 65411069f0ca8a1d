// Which declaration each name refers to, and every place that gives it a value.
import type { Identifier, Node } from '@babel/types';
import { append, ensure } from '../../../../util/collections.js';
import { calledName, FUNCTIONS, isCall, isFunction, isMember, keyName, type Call, type FunctionNode } from './parse.js';

/** Keys to follow from a value, as destructuring does. An undefined key may be any. */
export type Keys = (string | undefined)[];

export type Origin =
  | { from: 'value' | 'element'; node: Node }
  | { from: 'parameter'; of: FunctionNode; index: number }
  | { from: 'import'; specifier: string }
  | { from: 'unknown' };

export type Source = Origin & { keys: Keys; assignment?: Node };

/** A change to the object that a name holds. With no `node`, the new value is not known. */
export interface Write {
  keys: Keys;
  node?: Node;
  pushed: boolean;
}

export interface Binding {
  scope: Node;
  sources: Source[];
  writes: Write[];
  references: Identifier[];
  exported: boolean;
}

interface Uses {
  calls: Call[];
  exportedAs?: string;
}

const UNKNOWN_ORIGIN: Origin = { from: 'unknown' };
const BLOCKS = [
  'Program',
  'BlockStatement',
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
  'SwitchStatement',
  'CatchClause',
  'TSModuleBlock',
];
const DECLARING = new Set([
  ...FUNCTIONS,
  'VariableDeclaration',
  'ClassDeclaration',
  'TSEnumDeclaration',
  'CatchClause',
  'ImportDeclaration',
  'TSImportEqualsDeclaration',
  'ReturnStatement',
]);

function eachName(
  pattern: Node | null | undefined,
  origin: Origin,
  keys: Keys,
  found: (target: Node, source: Source) => void,
): void {
  if (!pattern) return;
  switch (pattern.type) {
    case 'AssignmentPattern':
      eachName(pattern.left, origin, keys, found);
      return eachName(pattern.left, { from: 'value', node: pattern.right }, [], found);
    case 'ObjectPattern':
      return pattern.properties.forEach((property) =>
        property.type === 'RestElement'
          ? eachName(property.argument, origin, keys, found)
          : eachName(property.value, origin, [...keys, keyName(property.key, property.computed)], found),
      );
    case 'ArrayPattern':
      return pattern.elements.forEach((element, index) => eachName(element, origin, [...keys, String(index)], found));
    case 'RestElement':
      return eachName(pattern.argument, UNKNOWN_ORIGIN, [], found);
    case 'TSParameterProperty':
      return eachName(pattern.parameter, origin, keys, found);
    default:
      return found(pattern, { ...origin, keys });
  }
}

/** Where a variable with no initial value gets one, if it is a loop's. */
function loopOrigin(parent: Node | undefined): Origin | undefined {
  if (parent?.type === 'ForOfStatement') return { from: 'element', node: parent.right };
  return parent?.type === 'ForInStatement' ? UNKNOWN_ORIGIN : undefined;
}

function importedKeys(specifier: Node): Keys {
  if (specifier.type === 'ImportSpecifier') return [keyName(specifier.imported)];
  return specifier.type === 'ImportDefaultSpecifier' ? ['default'] : [];
}

export class Bindings {
  /** Writes to `module.exports` and `exports`. */
  readonly commonJsWrites: Write[] = [];
  private readonly scopes = new Map<Node, Map<string, Binding>>();
  private readonly returned = new Map<Node, Node[]>();
  private readonly uses = new Map<Node, Uses | undefined>();
  private readonly resolved = new Map<Identifier, Binding | null>();
  /** Identifiers that declare a name or take a value, and so read none. */
  private readonly targets = new Set<Node>();

  constructor(private readonly parents: ReadonlyMap<Node, Node | undefined>) {
    parents.forEach((parent, node) => DECLARING.has(node.type) && this.noteDeclarations(node, parent));
    parents.forEach((_, node) => this.noteUses(node));
  }

  of(identifier: Identifier): Binding | undefined {
    const known = this.resolved.get(identifier);
    if (known !== undefined) return known ?? undefined;
    const binding = this.lookUp(identifier);
    this.resolved.set(identifier, binding ?? null);
    return binding;
  }

  private lookUp(identifier: Identifier): Binding | undefined {
    for (let scope: Node | undefined = identifier; scope; scope = this.parents.get(scope)) {
      const binding = this.scopes.get(scope)?.get(identifier.name);
      if (binding) return binding;
    }
    return undefined;
  }

  returnsOf(node: FunctionNode): Node[] {
    return node.body.type === 'BlockStatement' ? (this.returned.get(node) ?? []) : [node.body];
  }

  enclosing(node: Node, accept: (ancestor: Node) => boolean): Node | undefined {
    let ancestor = this.parents.get(node);
    while (ancestor && !accept(ancestor)) ancestor = this.parents.get(ancestor);
    return ancestor;
  }

  /** Every call of a function, when the file shows them all. */
  callsOf(node: Node | undefined): Call[] | undefined {
    const { calls, exportedAs } = this.usesOf(node) ?? {};
    return exportedAs === undefined && calls?.length ? calls : undefined;
  }

  /** For a function that the file only calls: those calls, and the name that it is exported by. */
  usesOf(node: Node | undefined): Uses | undefined {
    return node && ensure(this.uses, node, () => this.findUses(node));
  }

  private findUses(node: Node): Uses | undefined {
    const parent = this.parents.get(node);
    const name =
      node.type === 'FunctionDeclaration' ? node.id : parent?.type === 'VariableDeclarator' ? parent.id : undefined;
    if (name?.type !== 'Identifier' || parent?.type === 'ExportDefaultDeclaration') return undefined;
    const binding = this.of(name);
    const calls = (binding?.references ?? []).flatMap((reference) => {
      const call = this.parents.get(reference);
      return isCall(call) && call.callee === reference ? [call] : [];
    });
    if (calls.length !== binding?.references.length) return undefined;
    return { calls, exportedAs: binding.exported ? name.name : undefined };
  }

  isReference(node: Identifier): boolean {
    const parent = this.parents.get(node);
    if (!parent || this.targets.has(node)) return false;
    if (isMember(parent)) return parent.object === node || parent.computed;
    if (parent.type === 'ExportSpecifier') return parent.local === node;
    if ('key' in parent && parent.key === node) return 'computed' in parent && parent.computed === true;
    return (
      parent.type !== 'ImportSpecifier' &&
      (!parent.type.startsWith('TS') || ('expression' in parent && parent.expression === node))
    );
  }

  private declare(
    pattern: Node | null | undefined,
    scope: Node | undefined,
    origin?: Origin,
    keys: Keys = [],
    exported = false,
  ): void {
    eachName(pattern, origin ?? UNKNOWN_ORIGIN, keys, (target, source) => {
      if (target.type !== 'Identifier' || !scope) return;
      const names = ensure(this.scopes, scope, () => new Map<string, Binding>());
      const binding = ensure(names, target.name, () => ({ scope, sources: [], writes: [], references: [], exported }));
      if (origin) binding.sources.push(source);
      this.targets.add(target);
    });
  }

  private noteDeclarations(node: Node, parent: Node | undefined): void {
    const block = (): Node | undefined => this.enclosing(node, ({ type }) => BLOCKS.includes(type));
    const exported = parent?.type === 'ExportNamedDeclaration' || parent?.type === 'ExportDefaultDeclaration';
    if (isFunction(node))
      node.params.forEach((parameter, index) => this.declare(parameter, node, { from: 'parameter', of: node, index }));
    if (node.type === 'VariableDeclaration') {
      const scope =
        node.kind === 'var'
          ? this.enclosing(node, (ancestor) => isFunction(ancestor) || ancestor.type === 'Program')
          : block();
      // `declare const __dirname` only gives a type to the global.
      for (const { id, init } of node.declare ? [] : node.declarations) {
        this.declare(id, scope, init ? { from: 'value', node: init } : loopOrigin(parent), [], exported);
      }
    } else if (node.type === 'FunctionDeclaration')
      this.declare(node.id, block(), { from: 'value', node }, [], exported);
    else if (node.type === 'ClassDeclaration' || node.type === 'TSEnumDeclaration')
      this.declare(node.id, block(), UNKNOWN_ORIGIN);
    else if (node.type === 'CatchClause') this.declare(node.param, node, UNKNOWN_ORIGIN);
    else if (node.type === 'ImportDeclaration') {
      for (const name of node.specifiers)
        this.declare(name.local, block(), { from: 'import', specifier: node.source.value }, importedKeys(name));
    } else if (node.type === 'TSImportEqualsDeclaration' && node.moduleReference.type === 'TSExternalModuleReference') {
      this.declare(node.id, block(), { from: 'import', specifier: node.moduleReference.expression.value });
    } else if (node.type === 'ReturnStatement' && node.argument) {
      const owner = this.enclosing(node, isFunction);
      if (owner) append(this.returned, owner, node.argument);
    }
  }

  private noteUses(node: Node): void {
    const { type } = node;
    if (type === 'Identifier') {
      if (this.isReference(node)) this.of(node)?.references.push(node);
    } else if (type === 'AssignmentExpression') {
      // `a += b` has the value of the whole expression.
      this.assign(node.left, { from: 'value', node: node.operator === '=' ? node.right : node }, node);
    } else if (type === 'UpdateExpression') this.assign(node.argument, UNKNOWN_ORIGIN);
    else if ((type === 'ForOfStatement' || type === 'ForInStatement') && node.left.type !== 'VariableDeclaration') {
      this.assign(node.left, UNKNOWN_ORIGIN);
    } else if (type === 'UnaryExpression' && node.operator === 'delete')
      this.noteWrite(node.argument, undefined, false);
    else if (isCall(node) && isMember(node.callee)) {
      const method = calledName(node) ?? '';
      const [first, ...others] = node.arguments;
      if (method === 'assign' && first) for (const other of others) this.noteAssigned(first, other);
      if (!['push', 'unshift', 'splice'].includes(method)) return;
      for (const argument of node.arguments) this.noteWrite(node.callee.object, argument, true);
    }
  }

  private noteAssigned(target: Node, source: Node): void {
    const properties = source.type === 'ObjectExpression' ? source.properties : [source];
    for (const property of properties) {
      if (property.type === 'ObjectProperty')
        this.noteWrite(target, property.value, false, [keyName(property.key, property.computed)]);
      else this.noteWrite(target, undefined, false, [undefined]);
    }
  }

  private assign(pattern: Node, origin: Origin, assignment?: Node): void {
    eachName(pattern, origin, [], (target, source) => {
      if (target.type !== 'Identifier')
        return this.noteWrite(target, source.from === 'value' && target === pattern ? source.node : undefined, false);
      this.targets.add(target);
      return void this.of(target)?.sources.push({ ...source, assignment });
    });
  }

  private noteWrite(target: Node, node: Node | undefined, pushed: boolean, keys: Keys = []): void {
    if (isMember(target))
      return this.noteWrite(target.object, node, pushed, [keyName(target.property, target.computed), ...keys]);
    if (target.type === 'TSNonNullExpression' || target.type === 'TSAsExpression')
      return this.noteWrite(target.expression, node, pushed, keys);
    if (target.type !== 'Identifier') return;
    const binding = this.of(target);
    if (binding) binding.writes.push({ keys, node, pushed });
    else if (target.name === 'exports') this.commonJsWrites.push({ keys, node, pushed });
    else if (target.name === 'module' && keys[0] === 'exports')
      this.commonJsWrites.push({ keys: keys.slice(1), node, pushed });
  }
}

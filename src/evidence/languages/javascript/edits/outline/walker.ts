// Finds what each piece of code mentions, and the functions in it.
import type { Node } from '@babel/types';
import { ANY_MODULE, type NamePath, type Use } from '../../../../edits/outline.js';
import { calledName, isCall, isFunction, isMember, isNode, type Call, type FunctionNode } from '../../syntax/parse.js';
import { isErased, isTypeField, withoutCasts } from '../types.js';
import { RoutineDraft, type Digests, type Draft } from './drafts.js';
import { featureOf, isHoisted } from './features.js';
import { EXPORTS, loadedBy, memberName, namesIn, narrowest, ownKey, rootedPath, stringOf } from './names.js';
import { hoistedIn, namesOfBlock, scopeOf, within, type Scope } from './scopes.js';
import { Stores } from './stores.js';

/** How an expression's value is used. */
interface Manner extends Pick<Use, 'isCall'> {
  /** The members that are taken from it. */
  tail?: NamePath;
  /** The name that a function gets here. */
  hint?: string;
  /** The name of the function that it is an argument of. */
  givenTo?: string;
  isAwaited?: boolean;
}

const NOT_CHILDREN = new Set(['type', 'start', 'end', 'loc', 'extra', 'label', 'meta']);
const JSX_FACTORIES = ['React', 'h', 'Fragment', 'jsx', 'createElement'];
const LISTS = /^(getOwnProperty\w+|ownKeys|getPrototypeOf|hasOwn\w*|has)$/;
const OF_THE_LANGUAGE = /^(console|Object|Array|Math|JSON|Promise|Reflect|Number|String)$/;
const LONGEST_NAME = 60;

export class Walker {
  readonly routines: RoutineDraft[] = [];
  readonly stores = new Stores();
  readonly features = new Map<string, Node>();
  readonly hoisted: Node[] = [];
  /** Outside classes, the members that are taken from `this`. `''` is all of it. */
  readonly ofThis = new Set<string>();
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly digests: Digests,
    private readonly isTyped: boolean,
  ) {}

  /** Fills in a draft of code at the top level. */
  walk(code: Draft, nodes: readonly Node[], isInClass = false): void {
    for (const node of nodes) this.visit(node, { names: new Set(), code, isInClass }, {});
  }

  private use(root: string | undefined, source: string | undefined, { code }: Scope, manner: Manner): void {
    const written = [...(root === undefined ? [] : [root]), ...(manner.tail ?? [])];
    const whole = root === undefined ? written : rootedPath(written);
    const path = narrowest(whole, root === undefined ? 0 : 1);
    code.uses.push({ path, source, isCall: path === whole && manner.isCall });
  }

  private name(name: string, scope: Scope, manner: Manner): void {
    if (scopeOf(name, scope)) return;
    // As in `paths.map(require)`.
    if (name === 'require' && !manner.isCall && !manner.tail) this.use(undefined, ANY_MODULE, scope, {});
    if (name === 'eval') scope.code.uses.push({ path: [] });
    else this.use(name === 'module' && !manner.tail?.length ? EXPORTS : name, undefined, scope, manner);
  }

  private enter(node: FunctionNode, scope: Scope, { hint, givenTo }: Manner): void {
    const parent = scope.code;
    const id = 'id' in node ? node.id?.name : undefined;
    const own = hint ?? ownKey(node) ?? id;
    // At the top, a declaration has said what its function is called.
    const isWhole = !(parent instanceof RoutineDraft) && parent.label.name !== undefined && parent.parts.includes(node);
    const holder = parent.label.name ?? (givenTo ? `${givenTo}(…)` : undefined);
    const name = isWhole || own === undefined ? holder : [parent.label.name, own].filter(Boolean).join('.');
    const stem = `${parent.label.key}/${own ?? ''}`;
    const count = this.counts.get(stem) ?? 0;
    this.counts.set(stem, count + 1);
    const code = new RoutineDraft(this.digests, node, parent, { key: `${stem} ${count}`, name }, own);
    parent.inner.push(code);
    this.routines.push(code);
    const decorators = [node, ...node.params].flatMap((each) => ('decorators' in each && each.decorators) || []);
    for (const each of [...decorators, ...('key' in node && node.computed ? [node.key] : [])])
      this.visit(each, scope, {});
    if (decorators.length > 0 && own) code.keeps.push({ member: own });
    const isOfClass =
      node.type === 'FunctionDeclaration'
        ? /^[A-Z]/.test(id ?? '')
        : node.type.startsWith('Class') || (isWhole && stem.includes('\0prototype\0'));
    const isInClass = node.type === 'ArrowFunctionExpression' ? scope.isInClass : isOfClass;
    const outer = within(scope, node.params.flatMap(namesIn), { code, isInClass });
    if (!this.isTyped && (node.returnType || node.typeParameters)) this.features.set('types', node);
    for (const parameter of node.params) this.pattern(parameter, outer);
    this.visit(node.body, within(outer, hoistedIn(node.body)), {});
  }

  /** One that declares names, of which only defaults and keys are code. */
  private pattern(node: Node | null, scope: Scope): void {
    if (node?.type !== 'Identifier' || (node.typeAnnotation && !this.isTyped))
      this.visit(node, within(scope, namesIn(node)), {});
  }

  private call(node: Call, scope: Scope): void {
    const name = calledName(node) ?? '';
    if (isHoisted(node)) this.hoisted.push(node);
    if (LISTS.test(name) && isMember(node.callee) && /^(Object|Reflect)$/.test(namesIn(node.callee.object)[0] ?? ''))
      scope.code.computesMembers = true;
    this.visit(node.callee, scope, { isCall: node.type !== 'NewExpression' });
    node.arguments.forEach((argument, index) => {
      const before = stringOf(node.arguments[index - 1]);
      const hint = before !== undefined && /^[\w$]+$/.test(before) ? before : undefined;
      // Code names a getter by its property.
      const isDescriptor =
        name === 'defineProperty' && argument.type === 'ObjectExpression' && argument.properties.every(ownKey);
      const parts = isDescriptor
        ? argument.properties.map((each) => ('value' in each ? each.value : each))
        : [argument];
      for (const part of parts) this.visit(part, scope, { hint, givenTo: name });
    });
  }

  private member(
    node: Extract<Node, { object: unknown; computed: unknown }>,
    scope: Scope,
    manner: Manner,
    isWritten = false,
  ): void {
    const name = memberName(node);
    if (name !== undefined && !isWritten && !OF_THE_LANGUAGE.test(namesIn(node.object)[0] ?? ''))
      scope.code.members.add(name);
    if (name !== undefined)
      return this.visit(node.object, scope, { ...manner, hint: undefined, tail: [name, ...(manner.tail ?? [])] });
    // What is called at once is entered, and a number names no method.
    if (
      !manner.isCall &&
      !isWritten &&
      !/^(Numeric|Update)/.test(node.property.type) &&
      !/^[ijn]$|[iI]ndex|^idx/.test(namesIn(node.property)[0] ?? '')
    )
      scope.code.computesMembers = true;

    this.visit(node.property, scope, {});
    this.visit(node.object, scope, {});
  }

  private declarator({ id, init }: Extract<Node, { type: 'VariableDeclarator' }>, scope: Scope): void {
    this.pattern(id, scope);
    const keys = id.type === 'ObjectPattern' ? id.properties.map(ownKey) : [];
    const value = init && withoutCasts(init);
    const loaded = value?.type === 'AwaitExpression' ? value.argument : value;
    const isName =
      loaded &&
      (loaded.type === 'Identifier' ||
        (loadedBy(loaded) !== undefined &&
          (loaded.type === 'ImportExpression' || calledName(loaded as Call) === 'require')));
    if (!isName || keys.length === 0 || keys.includes(undefined))
      return this.visit(init, scope, { hint: namesIn(id)[0] });
    for (const key of keys) this.visit(init, scope, { tail: [key ?? ''] });
  }

  private visit(given: Node | null | undefined, outer: Scope, manner: Manner): void {
    if (!given) return;
    const node = withoutCasts(given);
    if (
      !this.isTyped &&
      (node !== given ||
        /^TS|Type|^Declare|^Interface/.test(node.type) ||
        ('typeAnnotation' in node && node.typeAnnotation))
    )
      this.features.set('types', node);
    if (isErased(node)) return;
    const feature = featureOf(node);
    if (feature) this.features.set(feature, node);
    const scope = within(outer, namesOfBlock(node));
    const { code } = scope;
    this.stores.note(node, scope);
    const source = loadedBy(node);
    const isPromise = node.type === 'ImportExpression' && !manner.isAwaited;
    const isExact = node.type === 'ImportExpression' || (isCall(node) && calledName(node) === 'require');
    if (source !== undefined) this.use(undefined, source, scope, isPromise || !isExact ? {} : manner);
    // Under another name, its calls are not known for loads.
    if (isCall(node) && calledName(node) === 'createRequire' && manner.hint !== 'require')
      this.use(undefined, ANY_MODULE, scope, {});
    if (isFunction(node)) return this.enter(node, scope, manner);
    if (isCall(node)) return this.call(node, scope);
    if (isMember(node)) return this.member(node, scope, manner);
    switch (node.type) {
      case 'Identifier':
        return this.name(node.name, scope, manner);
      case 'ThisExpression':
        if (!scope.isInClass) this.ofThis.add(manner.tail?.[0] ?? '');
        return;
      case 'StringLiteral':
        if (node.value.length < LONGEST_NAME) code.members.add(node.value);
        return;
      case 'AwaitExpression':
        return this.visit(
          node.argument,
          scope,
          node.argument.type === 'ImportExpression' ? { ...manner, isAwaited: true } : {},
        );
      case 'VariableDeclarator':
        return this.declarator(node, scope);
      case 'AssignmentExpression':
        if (isMember(node.left) && node.operator === '=') this.member(node.left, scope, {}, true);
        else this.visit(node.left, scope, {});
        return this.visit(node.right, scope, { hint: memberName(node.left) ?? namesIn(node.left)[0] });
      case 'BinaryExpression':
        if (node.operator === 'in' && stringOf(node.left) === undefined) code.computesMembers = true;
        // Comparing `module` with another tells nothing of its exports.
        for (const side of [node.left, node.right]) if (namesIn(side)[0] !== 'module') this.visit(side, scope, {});
        return;
      case 'TemplateLiteral':
        code.members.add(stringOf(node) ?? '');
        break;
      case 'JSXIdentifier':
        return /^[a-z]/.test(node.name) && !manner.tail ? undefined : this.name(node.name, scope, manner);
      case 'JSXMemberExpression':
        code.members.add(node.property.name);
        return this.visit(node.object, scope, { tail: [node.property.name, ...(manner.tail ?? [])] });
      case 'JSXAttribute':
        return this.visit(node.value, scope, {});
      case 'JSXElement':
      case 'JSXFragment':
        for (const factory of JSX_FACTORIES) this.name(factory, scope, {});
        break;
      case 'ForInStatement':
        code.computesMembers = true;
        break;
      case 'ObjectPattern':
        for (const property of node.properties) code.members.add(ownKey(property) ?? '');
        break;
      case 'MetaProperty':
      case 'PrivateName':
      case 'JSXClosingElement':
        return;
      default:
    }
    this.children(node, node.type === 'ClassBody' ? within(scope, [], { isInClass: true }) : scope);
  }

  private children(node: Node, scope: Scope): void {
    const key = ownKey(node);
    for (const field in node) {
      const value: unknown = node[field as keyof Node];
      if (typeof value !== 'object' || NOT_CHILDREN.has(field) || isTypeField(node, field)) continue;
      if (field === 'id' || (field === 'key' && key !== undefined)) continue;
      if (isNode(value)) this.visit(value, scope, { hint: key });
      else if (Array.isArray(value)) for (const item of value) if (isNode(item)) this.visit(item, scope, {});
    }
  }
}

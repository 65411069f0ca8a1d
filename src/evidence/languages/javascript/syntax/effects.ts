// Finds what a module does beyond importing: each call of a sink, and each path or sink that leaves its sight.
import type {
  ExportAllDeclaration,
  ExportNamedDeclaration,
  ImportExpression,
  Node,
  TaggedTemplateExpression,
} from '@babel/types';
import { folderOf } from '../../../../util/paths.js';
import { CWD, joinText, MODULE, resolveText, ROOT, rooted } from '../../../../util/path-text.js';
import { mayBePath } from '../scan/scan-result.js';
import type { Effect } from '../../../effects/effect.js';
import { isWord, takesPath } from '../../../effects/names.js';
import type { Evaluator } from './evaluator.js';
import { onlyComputes, TEXT_METHODS } from './library.js';
import { globsWithFolder, takesKey } from './listings.js';
import { member } from './members.js';
import { calledName, isCall, isFunction, isMember, keyName, lineOf, type Call } from './parse.js';
import { spawnEffects } from './processes.js';
import { reachOfModule, sinkNamed } from './sinks.js';
import { text as textValue, textsOf, UNKNOWN, type Values } from './values.js';

/** Calls that look at a value, or replace it with a double, and do not use it. */
const INSPECTORS =
  /^(expect|to[A-Z]\w*|assert|(not)?([dD]eep)?([sS]trict)?[eE]qual|spyOn|method|replaceProperty|mocked|stub|spy|log|warn|error|\w*Error|startsWith|endsWith|includes|indexOf|describe|it|test)$/;
const MAY_HOLD_PATH = new Set([
  'Identifier',
  'TemplateLiteral',
  'BinaryExpression',
  'ConditionalExpression',
  'LogicalExpression',
  'AwaitExpression',
  'TSAsExpression',
  'TSNonNullExpression',
  'TSSatisfiesExpression',
]);
/** What these do with a path is known. */
const KNOWN_MODULES = /^(global|fs|path|os|url|util|assert|test|vitest|@jest\/globals)(\/\w+)?:/;
const SHELL_TAGS = /^(zx|execa|bun):|^global:Bun\.\$/;
const ANCHORED_PART = new RegExp(`[${ROOT}${CWD}${MODULE}][^'"\`\\n${ROOT}${CWD}${MODULE}]*`, 'g');

/** As `expect(value).not.toBe`, which is no sink whatever the value. Working that out is most of a test's analysis. */
function isMatcher(callee: Node): boolean {
  if (!isMember(callee) || !/^to[A-Z]/.test(keyName(callee.property, callee.computed) ?? '')) return false;
  let subject: Node = callee.object;
  while (isMember(subject)) subject = subject.object;
  return isCall(subject) && keyName(isMember(subject.callee) ? subject.callee.object : subject.callee) === 'expect';
}

class EffectFinder {
  readonly effects: Effect[] = [];
  /** Arguments that a sink or a path function has accounted for. */
  readonly taken = new Set<Node>();

  constructor(private readonly evaluator: Evaluator) {}

  visit(node: Node, parent: Node | undefined): void {
    // Nodes come in so many shapes that each read of a field is slow.
    const { type } = node;
    const calls = isCall(node);
    if (calls) this.visitCall(node, parent);
    else if (type === 'ImportExpression') this.visitImport(node);
    else if (type === 'TaggedTemplateExpression') this.visitTagged(node);
    else if (type === 'ExportAllDeclaration' || type === 'ExportNamedDeclaration') this.visitExport(node);
    if (type === 'StringLiteral' && isWord(node.value) && this.mayBeFolder(node))
      this.effects.push({ kind: 'word', text: node.value, line: lineOf(node) });
    if (type === 'ArrayExpression' || type === 'ObjectExpression' || calls) this.visitGlobs(node);
    if (parent && (calls || isMember(node) || MAY_HOLD_PATH.has(type))) this.visitValue(node, parent);
  }

  private visitImport(node: ImportExpression): void {
    if (node.source.type === 'StringLiteral') return;
    for (const text of textsOf(this.evaluator.evaluate(node.source)))
      this.effects.push({ kind: 'import', text, line: lineOf(node) });
  }

  private visitTagged(node: TaggedTemplateExpression): void {
    if (this.outsideNames(node.tag).some((name) => SHELL_TAGS.test(name)))
      this.effects.push(...spawnEffects('shell', [this.evaluator.evaluate(node.quasi)], lineOf(node)));
  }

  private visitExport(node: ExportAllDeclaration | ExportNamedDeclaration): void {
    if (!node.source || node.exportKind === 'type') return;
    const loaded = this.evaluator.load(node.source.value);
    const specifiers = node.type === 'ExportAllDeclaration' ? [] : node.specifiers;
    const names = specifiers.flatMap((name) => (name.type === 'ExportSpecifier' ? [keyName(name.local)] : []));
    // A module that is passed on whole may hold paths.
    const whole = loaded.map((value) => (value.kind === 'module' ? textValue(ROOT) : value));
    this.handOn(names.length > 0 ? names.flatMap((name) => member(loaded, name)) : whole, 'export', lineOf(node));
  }

  private visitValue(node: Node, parent: Node): void {
    const how = this.escapeOf(node, parent);
    if (!how) return;
    const [values, line] = [this.evaluator.evaluate(node), lineOf(node)];
    this.handOn(values, how, line);
    if (node.type === 'Identifier') return;
    // A relative path that was put together, as by `join('test', 'fixtures')`, is no literal of the file.
    for (const text of textsOf(values))
      if (mayBePath(text) && /^[\w.][^\n]*\//.test(text)) this.effects.push({ kind: 'hint', text, line });
  }

  /** A glob beside a `cwd` option picks from that folder, which is then not handed on whole. */
  private visitGlobs(node: Node): void {
    const found = globsWithFolder(node);
    if (!found || this.taken.has(found.folder) || this.taken.has(node)) return;
    this.take([found.folder, ...found.globs]);
    for (const folder of textsOf(this.evaluator.evaluate(found.folder))) {
      for (const { value } of found.globs.filter((glob) => !glob.value.startsWith('!')))
        this.effects.push({ kind: 'name', text: resolveText([folder, value]), line: lineOf(node) });
    }
  }

  /** Whether a value goes to outside code, or under a name that says it is a path. */
  private mayBeFolder(node: Node, depth = 0): boolean {
    const { bindings, parents } = this.evaluator.module;
    const parent = parents.get(node);
    if (!parent || this.taken.has(node) || depth > 8) return false;
    if (isCall(parent)) {
      const isOutside = this.outsideNames(parent.callee).some((name) => !KNOWN_MODULES.test(name));
      return parent.callee !== node && (isOutside || takesPath(calledName(parent) ?? ''));
    }
    const goesOn = (next: Node): boolean => this.mayBeFolder(next, depth + 1);
    switch (parent.type) {
      case 'ObjectProperty':
      case 'ClassProperty':
        return parent.value === node && takesPath(keyName(parent.key) ?? '');
      case 'VariableDeclarator':
        return (
          parent.id.type === 'Identifier' &&
          (bindings.of(parent.id)?.exported
            ? takesPath(parent.id.name)
            : !!bindings.of(parent.id)?.references.some(goesOn))
        );
      case 'ArrayExpression':
      case 'LogicalExpression':
      case 'ConditionalExpression':
      case 'TSAsExpression':
        return goesOn(parent);
      default:
        return false;
    }
  }

  private outsideNames(node: Node): string[] {
    return this.evaluator
      .evaluate(node)
      .filter((value) => value.kind === 'outside')
      .map(({ name }) => name);
  }

  private take(nodes: readonly Node[]): void {
    for (const node of nodes) {
      this.taken.add(node);
      if (node.type === 'ArrayExpression') this.take(node.elements.filter((element) => element !== null));
      if (node.type !== 'ObjectExpression') continue;
      this.take(
        node.properties.flatMap((property) =>
          property.type === 'ObjectProperty' && keyName(property.key) === 'cwd' ? [property.value] : [],
        ),
      );
    }
  }

  private visitCall(node: Call, parent: Node | undefined): void {
    const line = lineOf(node);
    const { callee, arguments: nodes } = node;
    const method = calledName(node) ?? '';
    if (method === 'toMatchFileSnapshot') {
      const folder = rooted(folderOf(this.evaluator.module.path));
      const texts = textsOf(this.evaluator.evaluate(nodes[0]));
      this.effects.push(
        ...texts.map((text): Effect => ({
          kind: 'read',
          text: text.startsWith(ROOT) ? text : joinText([folder, text]),
          line,
        })),
      );
    }
    if (INSPECTORS.test(method) || this.isFollowed(callee)) this.take(nodes);
    const indirect =
      isMember(callee) && (method === 'call' || method === 'apply' || (callee.computed && method === ''));
    if (indirect) this.handOn(this.evaluator.evaluate(callee.object), 'name', line);

    for (const name of isMatcher(callee) ? [] : this.outsideNames(callee)) {
      if (onlyComputes(name)) this.take(nodes);
      if (name.endsWith('createRequire')) this.checkRequireBase(node);
      const sink = sinkNamed(name);
      // A literal `require('x')` or `vi.mock('x')` is already among the imports.
      const isPlainImport =
        nodes[0]?.type === 'StringLiteral' &&
        ((method === 'require' && !isMember(callee)) || /:(vi|jest)\./.test(name));
      if (!sink || isPlainImport) continue;
      this.take(nodes.slice(0, sink.takes));
      const args = this.evaluator.argumentsOf(node);
      const takesMember = (key: string): boolean => takesKey(this.evaluator.module.parents, key);
      const followedBy = isMember(parent) ? keyName(parent.property, parent.computed) : undefined;
      if (nodes[0]?.type !== 'ImportExpression')
        this.effects.push(...sink.effects({ args: args.length > 0 ? args : [UNKNOWN], line, followedBy, takesMember }));
    }
  }

  /** Calls of the result are resolved from this file, which is only right if that is where it starts. */
  private checkRequireBase(call: Call): void {
    const own = rooted(this.evaluator.module.path);
    if (textsOf(this.evaluator.evaluate(call.arguments[0])).every((base) => base === own)) return;
    this.effects.push({
      kind: 'opaque',
      boundary: 'dynamic-import',
      reach: 'code',
      detail: 'makes a require that starts from another folder',
      line: lineOf(call),
    });
  }

  /** A function of this file whose parameters are traced to its calls, so that its body shows what happens to them. */
  private isFollowed(callee: Node): boolean {
    const { bindings } = this.evaluator.module;
    const [source, ...others] = (callee.type === 'Identifier' ? bindings.of(callee)?.sources : undefined) ?? [];
    if (source?.from !== 'value' || others.length > 0 || !isFunction(source.node)) return false;
    return (
      bindings.callsOf(source.node) !== undefined && source.node.params.every(({ type }) => type !== 'RestElement')
    );
  }

  /** Whether a value goes from this position to where it is not followed. */
  private escapeOf(node: Node, parent: Node): 'name' | 'export' | undefined {
    const { bindings, parents } = this.evaluator.module;
    if (this.taken.has(node) || (node.type === 'Identifier' && !bindings.isReference(node))) return undefined;
    if (isCall(parent)) return parent.callee === node ? undefined : 'name';
    if (isMember(parent)) {
      const call = parents.get(parent);
      const method = isCall(call) && call.callee === parent && parent.object === node ? calledName(call) : undefined;
      const losesText = method !== undefined && !TEXT_METHODS.includes(method) && !INSPECTORS.test(method);
      return losesText && this.evaluator.evaluate(node).some(({ kind }) => kind === 'text') ? 'name' : undefined;
    }
    switch (parent.type) {
      case 'VariableDeclarator':
        return parents.get(parents.get(parent) ?? parent)?.type === 'ExportNamedDeclaration' ? 'export' : undefined;
      case 'ExportSpecifier':
      case 'ExportDefaultDeclaration':
      case 'TSExportAssignment':
        return 'export';
      case 'AssignmentExpression':
        return parent.right === node && isMember(parent.left) ? 'name' : undefined;
      case 'ReturnStatement':
      case 'ArrowFunctionExpression':
        return bindings.callsOf(isFunction(parent) ? parent : bindings.enclosing(parent, isFunction))
          ? undefined
          : 'name';
      case 'ObjectProperty':
      case 'ClassProperty':
      case 'ClassPrivateProperty':
      case 'ArrayExpression':
      case 'SpreadElement':
      case 'JSXExpressionContainer':
      case 'YieldExpression':
        return 'name';
      default:
        return undefined;
    }
  }

  private handOn(values: Values, kind: 'name' | 'export', line: number): void {
    for (const value of values) {
      if (value.kind === 'text')
        for (const [text] of value.text.matchAll(ANCHORED_PART)) this.effects.push({ kind, text, line });
      if (value.kind !== 'outside' || value.args) continue;
      const reach = reachOfModule(value.name) ?? sinkNamed(value.name)?.reach;
      const shown = value.name.replace(/^global:|:$/g, '').replace(':', '.');
      if (reach)
        this.effects.push({
          kind: 'opaque',
          boundary: reach === 'code' ? 'dynamic-import' : 'file-read',
          reach,
          detail: `hands ${shown} to other code`,
          line,
        });
    }
  }
}

export function effectsOf(evaluator: Evaluator): { effects: Effect[]; taken: ReadonlySet<Node> } {
  const finder = new EffectFinder(evaluator);
  evaluator.module.parents.forEach((parent, node) => finder.visit(node, parent));
  return finder;
}

/** The effects of the calls on some lines. */
export function effectsOn(evaluator: Evaluator, lines: ReadonlySet<number>): Effect[] {
  const finder = new EffectFinder(evaluator);
  for (const [node, parent] of evaluator.module.parents)
    if (
      (isCall(node) || node.type === 'ImportExpression' || node.type === 'TaggedTemplateExpression') &&
      lines.has(lineOf(node))
    )
      finder.visit(node, parent);
  return finder.effects;
}

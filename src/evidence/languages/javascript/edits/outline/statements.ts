// Sorts the statements of the top level into declarations and steps.
import type { Node } from '@babel/types';
import type { NamePath } from '../../../../edits/outline.js';
import { lineOf } from '../../syntax/parse.js';
import { withoutCasts } from '../types.js';
import { declareEnum, declareValue } from './members.js';
import { chainOf, declaredBy, EXPORTS, namesIn, ownKey, rootedPath } from './names.js';
import type { Namespace } from './namespace.js';
import { Evaluation } from './values.js';

const ASSIGNED = /(?<![\w$.])([\w$]+)\s*(?:[-+*/|&?]{0,2}=(?![=>])|\+\+|--)/g;
/** A write to one of these may fail, or do more than add a member. */
const SPECIAL = /^(__proto__|name|length|caller|arguments)$/;

export class Statements {
  /** The names that are given a value more than once, so that the first says nothing of them. */
  private readonly unsteady = new Set<string>();

  constructor(
    private readonly space: Namespace,
    text: string,
  ) {
    const seen = new Set<string>();
    for (const [, name = ''] of text.matchAll(ASSIGNED)) (seen.has(name) ? this.unsteady : seen).add(name);
  }

  /** Where a write goes, if all that it does is to give an object of the file's own a new member. */
  private targetOf(node: Node): NamePath | undefined {
    const { path, source } = chainOf(node) ?? {};
    if (!path || source !== undefined) return undefined;
    const owner = this.space.original(path.slice(0, -1));
    const name = path.at(-1) ?? '';
    const maker = owner.at(-1) === 'prototype' ? this.space.valueOf(owner.slice(0, -1)) : undefined;
    const holder =
      this.space.valueOf(owner) ?? (maker?.shape === 'constructor' || maker?.shape === 'class' ? maker : undefined);
    const isOwn =
      path.length === 1
        ? name === EXPORTS
        : holder?.isOwn && !(SPECIAL.test(name) && (holder.shape !== 'object' || name === '__proto__'));
    return isOwn && !this.space.isTaken([...owner, name]) ? [...owner, name] : undefined;
  }

  /** `a = b.c = value`, after any names that it declares. False if it is a step. */
  private assign(declared: readonly NamePath[], given: Node, words: string[]): boolean {
    const { space } = this;
    const targets = [...declared];
    const written = [...words];
    let node = withoutCasts(given);
    for (; node.type === 'AssignmentExpression' && node.operator === '='; node = withoutCasts(node.right)) {
      const target = this.targetOf(node.left);
      if (!target) return false;
      if (chainOf(node.left)?.path[0] === EXPORTS) space.ofCommonJs.add('exports');
      if (target.length > 1 || !targets.some(([root, next]) => root === EXPORTS && next === undefined))
        targets.push(target);
      // `exports` and `module.exports` share a path, and may differ.
      for (let part: Node = node.left; ; part = part.object) {
        written.push(namesIn(part)[0] ?? '.');
        if (part.type !== 'MemberExpression') break;
      }
    }
    const evaluation = new Evaluation(space);
    const value = evaluation.attempt(node);
    const [first, ...others] = targets;
    if (!value || !first || declared.some((path) => space.isTaken(path))) return false;
    space.commit(evaluation, lineOf(given));
    declareValue(space, first, node, value, written);
    for (const path of others) {
      space.declare(path, written, lineOf(given), { use: { path: first } }).shape = value.shape;
      space.bind(path, value, first);
    }
    return true;
  }

  /** `const { a, b: c } = d`. */
  private destructure(id: Node, init: Node, kind: string): boolean {
    const { space } = this;
    const [from, evaluation] = [chainOf(init), new Evaluation(space)];
    const value = from && evaluation.attempt(init);
    const properties = id.type === 'ObjectPattern' ? id.properties : [];
    const pairs = properties.flatMap((each) => {
      const key = ownKey(each);
      return key !== undefined && 'value' in each && each.value.type === 'Identifier'
        ? { key, name: each.value.name }
        : [];
    });
    if (
      !from ||
      !value ||
      pairs.length === 0 ||
      pairs.length < properties.length ||
      pairs.some(({ name }) => space.isTaken([name]))
    )
      return false;
    if (value.shape === undefined) evaluation.needs.push({ what: 'members', of: from });
    space.commit(evaluation, lineOf(id));
    for (const { key, name } of pairs) {
      space.declare([name], [kind], lineOf(id), { use: { ...from, path: [...from.path, key] } });
      space.bind([name], {});
    }
    return true;
  }

  private variables({ kind, declarations }: Extract<Node, { type: 'VariableDeclaration' }>): void {
    const { space } = this;
    for (const declarator of declarations) {
      const { id, init } = declarator;
      const paths = namesIn(id).map((name) => rootedPath([name]));
      const [path = []] = paths;
      const isSimple = id.type === 'Identifier' && !kind.endsWith('using');
      if (isSimple && !init && !space.isTaken(path)) {
        space.declare(path, [kind], lineOf(id));
        space.bind(path, {});
      } else if (
        !init ||
        !(isSimple ? this.assign(paths, init, [kind]) : !kind.endsWith('using') && this.destructure(id, init, kind))
      )
        space.step([kind, declarator], lineOf(id), paths);
      if (kind !== 'const')
        for (const each of paths)
          if (this.unsteady.has(each[0] ?? '') && !space.valueOf(each)?.isOwn) space.forget(each);
    }
  }

  /** `path` is where a value with no name of its own goes. */
  add(node: Node, path?: NamePath): void {
    const { space } = this;
    const names = declaredBy(node).map((name) => [name]);
    const paths = names.length > 0 || !path ? names : [path];
    if (node.type === 'VariableDeclaration') return this.variables(node);
    if (node.type === 'TSEnumDeclaration' && declareEnum(space, node)) return;
    const value = node.type === 'ExpressionStatement' ? withoutCasts(node.expression) : node;
    const isWrite = value.type === 'AssignmentExpression';
    if ((isWrite || paths.length > 0) && this.assign(paths, value, [])) return;
    const { path: written, source } = (isWrite && chainOf(value.left)) || {};
    // A module that is only loaded.
    const evaluation = new Evaluation(space);
    if (paths.length === 0 && chainOf(value)?.path.length === 0 && evaluation.attempt(value))
      return space.commit(evaluation, lineOf(node));
    space.step(
      [node, ...(path ?? [])],
      lineOf(node),
      written && source === undefined ? [...paths, space.original(written)] : paths,
    );
  }
}

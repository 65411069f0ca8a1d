// What the top level has bound so far, and the steps and declarations that it has come to.
import type { Node } from '@babel/types';
import { append } from '../../../../../util/collections.js';
import type { Declaration, NamePath, Step, Use } from '../../../../edits/outline.js';
import { Draft, type Digests, type Parts } from './drafts.js';
import { EXPORTS, keyOf, narrowest } from './names.js';
import { isInert } from './platform.js';
import type { Evaluation, Names, Value } from './values.js';
import type { Walker } from './walker.js';

export type StepDraft = Draft & Omit<Step, keyof Draft>;
export type DeclarationDraft = Draft & Omit<Declaration, keyof Draft>;

const GLOBAL_STATE = /^(process|env|global|globalThis|window|self)$/;

const beginsWith = (path: NamePath, start: NamePath): boolean => start.every((name, index) => path[index] === name);
const nodesIn = (parts: Parts): Node[] => parts.filter((part) => typeof part !== 'string');

export const displayName = (path: NamePath): string =>
  path.filter((name) => name !== EXPORTS && name !== 'prototype').join('.') || 'module.exports';

export class Namespace implements Names {
  readonly steps: StepDraft[] = [];
  readonly declarations: DeclarationDraft[] = [];
  /** The names of CommonJS that the top level uses, and an ES module lacks. */
  readonly ofCommonJs = new Set<string>();
  /** By the first name of their paths. */
  private readonly byRoot = new Map<string, NamePath[]>();
  private readonly values = new Map<string, Value | null>([[EXPORTS, { shape: 'object', isOwn: true }]]);
  /** Other paths of an object that the file made. */
  private readonly aliases = new Map<string, NamePath>();
  private readonly said = new Set<string>();
  private effects = 0;
  private exportsWritten = 0;

  constructor(
    private readonly digests: Digests,
    private readonly walker: Walker,
  ) {}

  /** The path by which the file first knew the object. */
  original(path: NamePath): NamePath {
    return path.reduce<NamePath>((start, name) => this.aliases.get(keyOf([...start, name])) ?? [...start, name], []);
  }

  valueOf(path: NamePath): Value | null | undefined {
    return this.values.get(keyOf(this.original(path)));
  }

  /** Null is for a name that may not be used yet. `same` is another path of its value. */
  bind(path: NamePath, value: Value | null, same?: NamePath): void {
    const original = same && value?.isOwn ? this.original(same) : undefined;
    this.aliases.delete(keyOf(path));
    this.values.set(keyOf(path), value);
    if (original && keyOf(original) !== keyOf(path)) this.aliases.set(keyOf(path), original);
  }

  /** After a step has written to the path. */
  forget(path: NamePath): void {
    for (const each of this.byRoot.get(path[0] ?? '') ?? [])
      if (beginsWith(each, path)) this.values.delete(keyOf(each));
    if (this.values.has(keyOf(path.slice(0, 1))) || path.length === 1) this.bind(path, {});
  }

  /** Whether the path, or a member of it, has been declared. */
  isTaken(path: NamePath): boolean {
    return this.byRoot.get(path[0] ?? '')?.some((each) => beginsWith(each, path)) === true;
  }

  /** A `var` or a member may be read before it is written, with no error. */
  private writesTo({ path, source }: Use, withMembers = true): number {
    const read = this.original(path);
    const overlaps = (each: NamePath): boolean => beginsWith(read, each) || (withMembers && beginsWith(each, read));
    return source === undefined ? (this.byRoot.get(read[0] ?? '') ?? []).filter(overlaps).length : 0;
  }

  /** Code that may have an effect. `binds` are the paths that it gives a value. */
  step(parts: Parts, line: number, binds: readonly NamePath[] = []): void {
    const name = binds.length === 1 && binds[0] ? displayName(binds[0]) : undefined;
    const step = new Draft(this.digests, parts, line, { key: `step ${this.effects++}`, name });
    this.walker.walk(step, nodesIn(parts));
    for (const path of binds) {
      step.keeps.push({ path: narrowest(path, 1) });
      this.forget(path);
    }
    this.steps.push(step);
  }

  /** A step that is only words. */
  note(words: string[], line: number, more: Pick<Step, 'loads' | 'matters' | 'isSetting'> = {}, use?: Use): StepDraft {
    const step = Object.assign(new Draft(this.digests, words, line, { key: '' }), more);
    if (use) step.uses.push({ ...use, path: narrowest(use.path, use.source === undefined ? 1 : 0) });
    if (!this.said.has(keyOf(words))) this.steps.push(step);
    this.said.add(keyOf(words));
    return step;
  }

  /** In a circle, a module that is required sees the exports that were written before. */
  commit({ loads, needs }: Evaluation, line: number): void {
    if (loads.length > 0) this.ofCommonJs.add('require');
    for (const source of loads)
      if (!isInert(source) && !this.steps.some((step) => step.loads === source))
        this.note(['require', source, String(this.exportsWritten)], line, { loads: source });
    for (const { what, of } of needs)
      this.note(
        [what, String(this.effects), String(of && this.writesTo(of, false)), of?.source ?? '', ...(of?.path ?? [])],
        line,
        { matters: 'added' },
        of,
      );
  }

  /** `use` makes it an alias. One that is hoisted has no place among the others. */
  declare(
    path: NamePath,
    parts: Parts,
    line: number,
    more: { use?: Use; isHoisted?: boolean; isInClass?: boolean } = {},
  ): DeclarationDraft {
    const { use, isHoisted, isInClass } = more;
    const all = [...parts, ...(use ? [use.source ?? '', ...use.path] : [])];
    const label = { key: keyOf(path), name: displayName(path) };
    const draft: DeclarationDraft = Object.assign(new Draft(this.digests, all, line, label), { path });
    this.walker.walk(draft, nodesIn(parts), isInClass);
    if (use) {
      // An import takes an export, whatever its name.
      const narrowed = narrowest(use.path, use.source === undefined || isHoisted ? 1 : 0);
      draft.uses.push({ ...use, path: narrowed });
      for (const name of use.path) draft.members.add(name);
      draft.isAlias = narrowed === use.path;
    }
    if (!isHoisted) all.push(String(this.effects), draft.uses.map((each) => this.writesTo(each)).join());
    draft.readsState = !isHoisted && draft.uses.some(({ path: [root = ''] }) => GLOBAL_STATE.test(root));
    // A module that was required before may have set it.
    if (draft.readsState) all.push(...this.steps.flatMap(({ loads }) => loads ?? []));
    if (!isHoisted && path[0] === EXPORTS) this.exportsWritten++;
    append(this.byRoot, path[0] ?? '', path);
    this.declarations.push(draft);
    return draft;
  }
}

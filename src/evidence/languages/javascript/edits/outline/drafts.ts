// The parts of an outline while it is made. Only an edited file needs digests, so they are worked out on demand.
import type { Comment, Node } from '@babel/types';
import type { Code, Routine, Store, Use } from '../../../../edits/outline.js';
import { isFunction, type FunctionNode } from '../../syntax/parse.js';
import type { Reduction } from '../version.js';

export type Parts = readonly (Node | string)[];

export class Draft implements Code {
  readonly uses: Use[] = [];
  readonly members = new Set<string>();
  readonly keeps: Store[] = [];
  computesMembers = false;
  /** The functions directly in it. */
  readonly inner: RoutineDraft[] = [];
  private known?: string;

  constructor(
    private readonly digests: Digests,
    readonly parts: Parts,
    readonly line: number,
    /** What the keys and names of its functions begin with. */
    readonly label: { key: string; name?: string },
  ) {}

  get digest(): string {
    return (this.known ??= this.digests.of(this));
  }
}

export class RoutineDraft extends Draft implements Routine {
  readonly key = this.label.key;
  readonly name = this.label.name ?? '(anonymous)';
  readonly lastLine?: number;
  readonly takesNothing: boolean;

  constructor(
    digests: Digests,
    readonly node: FunctionNode,
    readonly parent: Draft,
    label: Draft['label'],
    public calledAs?: string,
  ) {
    super(digests, [node], node.loc?.start.line ?? 1, label);
    this.lastLine = node.loc?.end.line;
    this.takesNothing = node.params.length === 0;
  }

  /** The spans of its own code, between the functions in it. */
  get mark(): number[] {
    const inner = this.inner.map(({ node }) => node).sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
    const ends = [this.node.loc?.start, ...inner.flatMap(({ loc }) => [loc?.start, loc?.end]), this.node.loc?.end];
    return ends.flatMap((from, at) => {
      const to = ends[at + 1];
      return at % 2 === 0 && from && to && from.index < to.index ? [from.line, from.column, to.line, to.column] : [];
    });
  }
}

/** All that shows of a function that is not called. */
function signatureOf(node: FunctionNode, isDecorated: boolean): (Node | string)[] {
  const params = node.params.filter((each) => each.type !== 'Identifier' || each.name !== 'this');
  const plain = params.map((each) => (each.type === 'TSParameterProperty' ? each.parameter : each));
  const optional = plain.findIndex(({ type }) => type === 'AssignmentPattern' || type === 'RestElement');
  const words = [node.async, node.generator, optional < 0 ? params.length : optional].map(String);
  if (!('key' in node)) return [...words, 'id' in node && node.id ? node.id.name : ''];
  const manner = [node.kind, node.computed, 'static' in node && node.static].map(String);
  // Beside a decorator, a compiler may write out the types as metadata.
  const decorated = isDecorated
    ? [...(node.decorators ?? []), ...params, ...(node.returnType ? [node.returnType] : [])]
    : [];
  return [...words, ...manner, node.key, ...decorated];
}

export const holds = ({ start, end }: Node, { start: at = 0 }: Comment): boolean =>
  (start ?? 0) <= at && at < (end ?? 0);

export class Digests {
  readonly directives: readonly Comment[];

  constructor(
    private readonly reduction: Reduction,
    readonly isDecorated: boolean,
  ) {
    this.directives = reduction.directives();
  }

  of(draft: Draft): string {
    const own = draft instanceof RoutineDraft ? draft.node : undefined;
    const inner = draft.inner.map(({ node }) => node);
    const cut = new Set<Node>(inner);
    const directives = this.directives.filter(
      (comment) => own && holds(own, comment) && !inner.some((node) => holds(node, comment)),
    );
    return this.reduction.digest(draft.parts, directives, (node) =>
      cut.has(node) && isFunction(node) ? signatureOf(node, this.isDecorated) : undefined,
    );
  }
}

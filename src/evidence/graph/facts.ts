import { append } from '../../util/collections.js';
import { assertGlobs } from '../../util/glob/index.js';
import { isFileNode, type Edge, type GraphNode, type Phase } from '../../core/plan/input.js';
import { isTestSide } from '../files/test-side.js';

export interface EdgeTraits {
  /** The edge may add checks, but is too weak to explain a change to its target. */
  guess?: boolean;
  /** The target is data here and does not run, so boundaries in it do not count. */
  passive?: boolean;
}

/** A boundary that its provider could not narrow. */
export interface FoundBoundary {
  path: string;
  line?: number;
  kind: string;
  /** What it may get at: any code, or data alone. */
  reach: 'code' | 'data';
  /** Completes a sentence that begins with the place: "imports a computed name". */
  detail: string;
  phase?: Phase;
  /** Its provider has linked its likely reach, on this assumption. It is not open, even in a test. */
  assumes?: string;
}

/** The graph while providers build it. */
export class Facts {
  readonly boundaries: FoundBoundary[] = [];
  /** Changed files whose provider has linked all code that they may affect, even code that may load anything. */
  readonly traced = new Set<string>();
  private readonly nodes = new Map<string, GraphNode>();
  private readonly passiveEdges = new Set<Edge>();
  private readonly parsed = new Set<string>();
  private readonly supportFiles = new Set<string>();
  private explains = true;

  private node(id: string): GraphNode {
    let node = this.nodes.get(id);
    if (!node) this.nodes.set(id, (node = { id, accounts: false, uses: [] }));
    return node;
  }

  /** All that `gather` says may add checks, and accounts for nothing. */
  async guessing(gather: () => Promise<void>): Promise<void> {
    this.explains = false;
    await gather().finally(() => (this.explains = true));
  }

  /** A provider knows this file's part: it is source, whose users would show, or a manifest that it understands. */
  understand(path: string): void {
    this.parsed.add(path);
    this.node(path).accounts ||= this.explains;
  }

  /** Says in a sentence why a provider cannot account for a changed file. */
  doubt(path: string, sentence: string): void {
    this.node(path).doubt = sentence;
  }

  isUnderstood(path: string): boolean {
    return this.parsed.has(path);
  }

  isAccounted(path: string): boolean {
    return this.nodes.get(path)?.accounts === true;
  }

  /** Makes sure of the edge's target, for an edge that a check holds. */
  target(edge: Edge, traits?: EdgeTraits): Edge {
    const target = this.node(edge.to);
    if (!target.accounts && !traits?.guess && isFileNode(edge.to)) target.accounts = this.explains;
    if (traits?.passive) this.passiveEdges.add(edge);
    return edge;
  }

  depend(from: string, edge: Edge, traits?: EdgeTraits): void {
    if (from === edge.to) return;
    const { uses } = this.node(from);
    const target = this.target(edge, traits);
    const last = uses.at(-1);
    const repeats =
      last?.to === edge.to &&
      last.kind === edge.kind &&
      last.phase === edge.phase &&
      last.direct === edge.direct &&
      this.isActive(last) === this.isActive(edge);
    if (!repeats) uses.push(target);
  }

  /** A node that is not a file. `fill` adds its edges, the first time that it is asked for. */
  group(name: string, label: string, fill?: (id: string) => void): string {
    const id = `//${name}`;
    if (!this.nodes.has(id)) {
      this.nodes.set(id, { id, label, uses: [] });
      fill?.(id);
    }
    return id;
  }

  /** A node that depends on every path that the globs match. */
  area(name: string, label: string, paths: string[], { guess }: EdgeTraits = {}): string {
    assertGlobs(paths);
    return this.group(name, label, (id) => Object.assign(this.node(id), { paths, accounts: !guess && this.explains }));
  }

  /** For test-side code that its name does not give away, such as a runner's setup file. */
  markTestSide(path: string): void {
    this.supportFiles.add(path);
  }

  /** For product code that is a check as well, such as a module with examples in its documentation. */
  unmarkTestSide(path: string): void {
    this.supportFiles.delete(path);
  }

  isTestSide(path: string): boolean {
    return this.supportFiles.has(path) || isTestSide(path);
  }

  /** For each node, the nodes that run or compile it. */
  activeDependents(holds: (edge: Edge) => boolean): Map<string, string[]> {
    const dependents = new Map<string, string[]>();
    for (const { id, uses } of this.nodes.values()) {
      for (const edge of uses) if (holds(edge) && this.isActive(edge)) append(dependents, edge.to, id);
    }
    return dependents;
  }

  isActive(edge: Edge): boolean {
    return !edge.direct && !this.passiveEdges.has(edge);
  }

  graphNodes(): GraphNode[] {
    return [...this.nodes.values()];
  }
}

import { append, ensure, once } from '../../util/collections.js';
import { indexByGlobs } from '../../util/glob/index.js';
import { isFileNode, type Check, type Edge, type GraphNode, type Phase } from '../plan/input.js';
import { holdsIn } from './reverse.js';

type Dependent = Pick<Check, 'uses' | 'phase'>;

/** A graph, to answer "what does this depend on?". It is the mirror of `ReverseGraph`. */
export class ForwardGraph {
  private readonly nodes: Map<string, GraphNode>;
  private readonly edges = new Map<Phase | undefined, Map<string, Edge[]>>();

  private readonly members = once(() => {
    const globNodes = [...this.nodes.values()].filter(({ paths }) => paths);
    const globNodesAt = indexByGlobs(globNodes, ({ paths }) => paths ?? []);
    const members = new Map<string, Edge[]>();
    for (const to of new Set([...this.files, ...[...this.nodes.keys()].filter(isFileNode)]))
      for (const { id } of globNodesAt(to)) append(members, id, { to, kind: 'includes' });
    return members;
  });

  /** `files` are all that the tree holds, since a glob node depends on files that are no nodes. */
  constructor(
    nodes: Iterable<GraphNode>,
    private readonly files: readonly string[],
  ) {
    this.nodes = new Map([...nodes].map((node) => [node.id, node]));
  }

  edgesFrom(id: string, phase: Phase | undefined): Edge[] {
    const known = ensure(this.edges, phase, () => new Map<string, Edge[]>());
    return ensure(known, id, () => {
      const { uses = [], paths } = this.nodes.get(id) ?? {};
      return uses.filter((edge) => holdsIn(edge, phase)).concat(paths ? (this.members().get(id) ?? []) : []);
    });
  }

  edgesOf({ uses, phase }: Dependent): Edge[] {
    return uses.filter((edge) => holdsIn(edge, phase));
  }

  /** The ids of the nodes whose change would reach the check. */
  dependenciesOf(check: Dependent): Set<string> {
    const [found, followed] = [new Set<string>(), new Set<string>()];
    const pending = [this.edgesOf(check)];
    for (const edges of pending) {
      for (const { to, direct } of edges) {
        found.add(to);
        if (direct || followed.has(to)) continue;
        followed.add(to);
        pending.push(this.edgesFrom(to, check.phase));
      }
    }
    return found;
  }
}

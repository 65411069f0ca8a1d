// Gives checks the edges that findings ask for. Each runs through a node whose label names the tool.
import { ensure } from '../../util/collections.js';
import { componentImpacts } from '../../core/plan/components.js';
import { ReverseGraph, type Reach } from '../../core/graph/reverse.js';
import { changedCode, type Check, type Phase } from '../../core/plan/input.js';
import type { Edge } from '../graph/kinds.js';
import type { Subject } from './subjects.js';
import type { FindingsContext } from './findings.js';

/** Such an edge accounts for no path, and carries no boundary. */
const WEAK = { guess: true, passive: true };

export class FindingLinker {
  private readonly graph: ReverseGraph;
  private readonly changed: string[];
  private readonly changedCode: Set<string>;
  private readonly reaches = new Map<Phase | undefined, Reach>();
  private readonly linked = new Set<string>();
  private readonly lacksCheck: boolean;

  constructor(private readonly context: FindingsContext) {
    const { input } = context;
    this.graph = new ReverseGraph(input.graph.nodes);
    this.changed = input.change.paths.map(({ path }) => path);
    this.changedCode = new Set(changedCode(input.change));
    this.lacksCheck = componentImpacts(input, this.graph, this.reachIn(undefined)).some(({ covered }) => !covered);
  }

  private reachIn(phase: Phase | undefined): Reach {
    return ensure(this.reaches, phase, () => this.graph.reach(this.changed, phase));
  }

  /** Of the files that the change reaches, the nearest to it. */
  nearest(paths: readonly string[], phase: Phase | undefined): string | undefined {
    const reach = this.reachIn(phase);
    const distanceOf = (path: string): number => reach.get(path)?.distance ?? 0;
    return paths
      .filter((path) => reach.has(path))
      .sort()
      .sort((a, b) => distanceOf(a) - distanceOf(b))[0];
  }

  private wholeChange(): string {
    const { facts, isInert } = this.context;
    const telling = this.changed.filter((path) => !isInert(path));
    return facts.group('findings/change', 'this change', (id) => {
      for (const to of telling.length > 0 ? telling : this.changed) facts.depend(id, { to, kind: 'includes' }, WEAK);
    });
  }

  private edgeFor({ causeIn }: Subject, phase: Phase | undefined): Edge | undefined {
    if (!causeIn) return { to: this.wholeChange(), kind: 'reruns for' };
    const to = causeIn(phase);
    return to === undefined ? undefined : { to, kind: 'depends on' };
  }

  link(check: Check, subject: Subject, label: string): void {
    // Everything runs for a component that has no check. An edge would pass for one, and so take checks away.
    if (this.lacksCheck) return;
    // A check that changed code reaches already keeps its own chain, which says more.
    const [start] = this.graph.chainTo(check, this.reachIn(check.phase)) ?? [];
    if (this.linked.has(check.id) || (start && this.changedCode.has(start.node))) return;
    const edge = this.edgeFor(subject, check.phase);
    if (!edge) return;
    const { facts } = this.context;
    const to = facts.group(`findings/${label}/${edge.to}`, label, (id) => facts.depend(id, edge, WEAK));
    facts.use(check, { to, kind: 'is added by' }, WEAK);
    this.linked.add(check.id);
  }
}

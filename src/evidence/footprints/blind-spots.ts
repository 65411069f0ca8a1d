// What a footprint cannot see stays as the graph has it. An edge counts unless it is of a kind that tracers follow.
import { holdsIn } from '../../core/graph/reverse.js';
import { isFileNode } from '../../core/plan/input.js';
import type { Tree } from '../../git/tree.js';
import { ensure, once, unique } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { folderOf } from '../../util/paths.js';
import { LOADED_CODE } from '../conventions/indirect-tests.js';
import { isTestSide } from '../files/test-side.js';
import type { Facts } from '../graph/facts.js';
import type { Edge, EdgeKind } from '../graph/kinds.js';

export interface Scene {
  graph: Facts;
  head: Tree;
  /** Whether something that is sought lies behind an edge. */
  carries: (edge: Edge) => boolean;
  changed: ReadonlyMap<string, { status: string }>;
  /** The files that any test on that tree loaded. */
  loaded: ReadonlySet<string>;
  /** Whether tests were seen to use a changed file, so that tracers evidently see who does. */
  isAccountedFor: (path: string) => boolean;
}

/** Files that a footprint must hold, to show that the tracer followed an edge to them. */
type Needs = readonly string[];
const NOTHING: Needs = [];
/** No footprint holds this. */
const UNSEEN: Needs = ['//unseen'];

export const TRACED_SOURCE = /\.([cm]?[jt]sx?|py|vue|svelte)$/;

const LOADS: readonly EdgeKind[] = [
  'imports',
  'loads',
  'runs',
  'mocks',
  'mocks with',
  'runs with',
  'may import',
  'may load',
  'may substitute',
  'quotes an import of',
];
const READS: readonly EdgeKind[] = ['reads', 'names', 'may read', 'compares with'];
/** A test's own code leaves little doubt that it uses what it names in these ways. */
const HANDS_ON: readonly EdgeKind[] = ['reads', 'names', 'runs', 'quotes an import of'];

/** What these files bring in is worked out by the compiler, in a process that is not traced. */
const MACRO = /[./]macro(\.js)?['"]|\btype\s*:\s*['"]macro['"]|[/@](preval|codegen)\b|\b(preval|codegen)[`.]/;
const GLOB_IMPORT = /\bimport\.meta\.glob|\brequire\.context\b/;

export class BlindSpots {
  private readonly known = new Map<string, Needs>();

  /** Where tracers evidently see product code load. Code elsewhere may run from a copy, or be inlined. */
  private readonly seenFolders = once(
    () => new Set([...this.scene.loaded].filter((path) => !isTestSide(path)).map(folderOf)),
  );
  private readonly preloaded = once(() => new Set([...this.scene.graph.preloads].map(({ to }) => to)));

  constructor(private readonly scene: Scene) {}

  private over(edges: readonly Edge[], needsOf: (edge: Edge) => Needs): Needs {
    const all = edges.filter((edge) => holdsIn(edge, 'runtime') && this.scene.carries(edge)).flatMap(needsOf);
    return all.length === 0 ? NOTHING : unique(all);
  }

  /** A glob node has an edge to each changed file that it matches. */
  private overNode(id: string, mode: string, needsOf: (edge: Edge) => Needs): Needs {
    const key = `${mode} ${id}`;
    return ensure(this.known, key, () => {
      // Groups may form a circle, in which nothing is known yet.
      this.known.set(key, UNSEEN);
      const { uses = [], paths } = this.scene.graph.nodes.get(id) ?? {};
      const members = paths ? [...this.scene.changed.keys()].filter(matcher(paths)) : [];
      return this.over([...uses, ...members.map((to): Edge => ({ to, kind: 'includes' }))], needsOf);
    });
  }

  /** An edge from traced code, or from a group that such an edge leads to. */
  private followed({ to }: Edge, kind: EdgeKind): Needs {
    const { changed, head, loaded, isAccountedFor } = this.scene;
    if (kind === 'lists' || kind === 'may reach') return NOTHING;
    const isLoad = LOADS.includes(kind) || (kind === 'belongs to' && isFileNode(to));
    if (!isLoad && !READS.includes(kind)) return UNSEEN;
    if (!isFileNode(to))
      return this.overNode(to, kind, (edge) => this.followed(edge, edge.kind === 'includes' ? kind : edge.kind));
    const status = changed.get(to)?.status;
    // A compiler may inline it, with all that it imports; a native library may read it.
    if (!TRACED_SOURCE.test(to)) return kind === 'imports' || (status && !isAccountedFor(to)) ? UNSEEN : NOTHING;
    // An import may resolve otherwise now. Python looks for a module only as it loads it, which a footprint shows.
    const isLoadSeen = status === 'deleted' && to.endsWith('.py') && loaded.has(to) && head.isFolder(folderOf(to));
    if (isLoad && !isLoadSeen && (status === 'added' || status === 'deleted')) return UNSEEN;
    const isSeen = kind !== 'imports' || loaded.has(to) || isTestSide(to) || this.seenFolders().has(folderOf(to));
    return isSeen ? NOTHING : UNSEEN;
  }

  /** For a file that was loaded. */
  ofFile(path: string): Needs {
    const { graph, head, loaded } = this.scene;
    const text = once(() => (head.isFile(path) && !path.endsWith('.py') ? head.text(path) : ''));
    const beside = ({ line }: Edge): Edge[] =>
      graph.nodes.get(path)?.uses.filter((edge) => edge.line === line && isFileNode(edge.to)) ?? [];
    const isMocked = ({ to }: Edge): boolean =>
      graph.nodes.get(path)?.uses.some((edge) => edge.to === to && edge.kind === 'mocks') === true;
    return this.overNode(path, 'file', (edge) => {
      const { to, kind } = edge;
      if (MACRO.test(text()) || (kind !== 'imports' && GLOB_IMPORT.test(text()))) return UNSEEN;
      // The sources ran in place of their build.
      if (to.startsWith('//js-build/'))
        return beside(edge).length > 0 && beside(edge).every((other) => loaded.has(other.to)) ? NOTHING : UNSEEN;
      // As `?raw` does, it takes a file's text through the compiler.
      if ((kind === 'imports' || kind === 'loads') && graph.passive.has(edge) && isFileNode(to)) return UNSEEN;
      const needs = this.followed(edge, kind === 'imports' && isMocked(edge) ? 'mocks' : kind);
      return HANDS_ON.includes(kind) && isFileNode(to) && isTestSide(path) ? [...needs, to] : needs;
    });
  }

  /** A runner's own process is not traced. Its setup files run in the test's, and so does all of pytest. */
  private ofRunner(id: string): Needs {
    return this.overNode(id, 'runner', (edge) => {
      const { to, kind } = edge;
      if (kind === 'shares') return this.ofRunner(to);
      if (kind === 'may substitute') return this.followed(edge, kind);
      const isPreload = id.startsWith('//py-launch/')
        ? kind === 'loads' || kind === 'may load' || kind === 'loads plugins from'
        : this.scene.graph.preloads.has(edge) || ((kind === 'runs' || kind === 'names') && this.preloaded().has(to));
      return isPreload && TRACED_SOURCE.test(to) && isFileNode(to) ? [to] : UNSEEN;
    });
  }

  ofCheck(id: string): Needs {
    return this.over(this.scene.graph.checks.get(id)?.uses ?? [], (edge) => {
      const { to, kind } = edge;
      if (kind === 'is' || to.startsWith('//py-examples/')) return this.ofFile(to);
      if (to.startsWith('//started/')) return NOTHING;
      if (to.startsWith(LOADED_CODE)) return this.followed(edge, 'may load');
      if (kind === 'may read') return this.followed(edge, kind);
      return kind === 'uses' && !isFileNode(to) ? this.ofRunner(to) : UNSEEN;
    });
  }
}

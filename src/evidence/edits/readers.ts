// Who may see an edit that leaves the code as it was: all but the checks that are shown to do nothing but load the file.
import { ForwardGraph } from '../../core/graph/forward.js';
import { holdsIn, ReverseGraph } from '../../core/graph/reverse.js';
import { isFileNode, type Assessment, type Check, type Phase } from '../../core/plan/input.js';
import type { Tree } from '../../git/tree.js';
import { groupBy, unique } from '../../util/collections.js';
import { nameOf, withoutExtension } from '../../util/paths.js';
import { escapeRegExp } from '../../util/text.js';
import type { Facts } from '../graph/facts.js';
import type { Edge, EdgeKind } from '../graph/kinds.js';
import type { Edit } from './compare.js';

/** Any other kind of edge may hand its target, and all that the target imports, to something that reads it. */
const LOADING: readonly EdgeKind[] = ['imports', 'mocks', 'mocks with', 'belongs to', 'runs with', 'shares'];
const CHECK_TO_CODE: readonly EdgeKind[] = ['is', 'uses', 'tests'];
const MEDIA = /\.(png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|mp[34]|webm|pdf|zip|gz|wasm)$/;

interface Scene {
  graph: Facts;
  tree: Tree;
  edits: ReadonlyMap<string, Edit>;
}

/** The nodes that may read an edited file, or one that leads to it. */
function readersAmong(reached: ReadonlyMap<string, unknown>, { graph, edits }: Scene, phase?: Phase): string[] {
  const languages = unique([...edits.values()].map(({ rules }) => rules));
  const onlyLoads = (from: string, edge: Edge): boolean =>
    !graph.passive.has(edge) &&
    // A runner loads its setup files. A file that loads by a pattern may be asking for their text.
    (LOADING.includes(edge.kind) ||
      (edge.kind === 'loads' && !isFileNode(from)) ||
      languages.some((rules) => rules.onlyLoads?.(from, edge)));
  return [...reached.keys()].filter((id) => {
    const { paths, uses = [] } = graph.nodes.get(id) ?? {};
    const carries = (edge: Edge): boolean => holdsIn(edge, phase) && (edge.direct ? edits : reached).has(edge.to);
    return paths !== undefined || uses.some((edge) => carries(edge) && !onlyLoads(id, edge));
  });
}

/** `a.ts:12` and `a.py", line 12`, as a snapshot or an assertion has them. A build may change the extension. */
export function linePattern(paths: readonly string[]): RegExp {
  const stems = unique(paths.map((path) => escapeRegExp(withoutExtension(nameOf(path)))));
  return new RegExp(`(?<![\\w-])(${stems.join('|')})\\\\{0,2}\\.\\w{2,3}(:\\d|\\\\?\\(\\d|\\\\?["'],\\s*"?line)`);
}

/** Those of the files that may look at loaded code without naming its file, or that hold its line numbers. */
async function inspectorsAmong(files: readonly string[], { tree, edits }: Scene): Promise<string[]> {
  const holdsLines = linePattern([...edits.keys()]);
  const tests = [...groupBy(edits, ([, { rules }]) => rules)].map(([rules, own]) =>
    rules.inspector({ paths: own.map(([path]) => path), hasTypes: own.some(([, { kind }]) => kind === 'types') }, tree),
  );
  const found: string[] = [];
  const examine = (path: string, bytes: Buffer): void => {
    const text = bytes.toString('latin1');
    if (holdsLines.test(text) || tests.some((inspects) => inspects(path, text))) found.push(path);
  };
  await tree.load(files, examine, (path) => found.push(path));
  return found;
}

/** The ids of the checks that depend on edited files, and only run them. */
export async function checksThatOnlyRun(
  checks: readonly Check[],
  assessments: readonly Assessment[],
  scene: Scene,
): Promise<Set<string>> {
  const { graph, tree, edits } = scene;
  // Behind a boundary, code may read the source of what is loaded. Its assumed reach leaves that to the imports.
  const clear = new Set(assessments.flatMap(({ check, boundaries }) => (boundaries?.length ? [] : check)));
  const candidates = checks.filter(({ id }) => clear.has(id) && graph.checks.get(id)?.onlyRuns);
  const found = new Set<string>();
  if (candidates.length === 0) return found;
  const reverse = new ReverseGraph([...graph.nodes.values()]);
  const forward = new ForwardGraph(graph.nodes.values(), tree.paths);
  for (const [phase, alike] of groupBy(candidates, (check) => check.phase)) {
    const without = (suspects: readonly string[], among: readonly Check[]): Check[] => {
      const reach = reverse.reach(suspects, phase);
      return among.filter((check) => !reverse.chainTo(check, reach));
    };
    const reached = reverse.reach(edits.keys(), phase);
    const isLoaded = (edge: Edge): boolean =>
      !reached.has(edge.to) || (CHECK_TO_CODE.includes(edge.kind) && !graph.passive.has(edge) && !edits.has(edge.to));
    const loaders = alike.filter(
      (check) => reverse.chainTo(check, reached) && graph.checks.get(check.id)?.uses.every(isLoaded),
    );
    const left = without(readersAmong(reached, scene, phase), loaders);
    const files = [...forward.dependenciesOf({ phase, uses: left.flatMap(({ uses }) => uses) })].filter(
      (id) => tree.isFile(id) && !MEDIA.test(id),
    );
    for (const { id } of without(await inspectorsAmong(files, scene), left)) found.add(id);
  }
  return found;
}

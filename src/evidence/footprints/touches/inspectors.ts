// Tests for which any edit of a file counts, since they may look at its text or its lines, or check its types.
import { holdsIn } from '../../../core/graph/reverse.js';
import { ensure, unique } from '../../../util/collections.js';
import type { Outline, Routine } from '../../edits/outline.js';
import { linePattern } from '../../edits/readers.js';
import type { EditRules, SameCode } from '../../edits/syntax.js';
import type { Edge } from '../../graph/kinds.js';
import type { Scene, Test } from './scene.js';
import type { Reach } from './spread.js';

/** Text that a test compares with: larger files are data of another kind. */
const MAX_READ_BYTES = 2 ** 20;

type Inspects = (path: string, text: string) => boolean;

/** The innermost function that has a line to itself. */
function routineAt(line: number, { routines }: Outline): Routine | undefined {
  const around = routines.filter((each) => each.line < line && line < (each.lastLine ?? 0));
  return around.sort((a, b) => b.line - a.line)[0];
}

/** Code that did not run inspected nothing. */
async function whoRanInspector(file: string, inspects: Inspects, scene: Scene): Promise<readonly Test[]> {
  const outline = await scene.outline(file);
  const lines = scene.textOf(file).split('\n');
  const routines =
    outline && lines.map((_, index) => index + 1).filter((line) => inspects(file, lines[line - 1] ?? ''));
  const codes = unique(routines?.map((line) => outline && routineAt(line, outline)) ?? []);
  if (codes.length === 0 || codes.includes(undefined)) return scene.loadersOf(file);
  return codes.flatMap((code) => (code ? scene.whoRan({ file, code }) : []));
}

/** The files that a test read, and those that its runner is set up by. */
function unloadedFiles(tests: readonly Test[], scene: Scene): Map<string, Test[]> {
  const { graph, head } = scene.request;
  const behind = new Map<string, string[]>();
  // Code that tests load is looked at for those that did.
  const isSettings = (id: string): boolean => scene.loadersOf(id).length === 0;
  const filesBehind = (start: Edge): string[] => {
    const [edges, followed] = [[start], new Set<string>()];
    for (const { to, direct } of edges) {
      if (direct || followed.has(to) || !isSettings(to)) continue;
      followed.add(to);
      for (const edge of graph.nodes.get(to)?.uses ?? []) if (holdsIn(edge, 'runtime')) edges.push(edge);
    }
    return unique(edges.map(({ to }) => to)).filter((id) => head.isFile(id) && isSettings(id));
  };
  const users = new Map<string, Test[]>();
  for (const test of tests) {
    const { uses = [] } = graph.checks.get(test.id) ?? {};
    const files = uses
      .filter((edge) => holdsIn(edge, 'runtime'))
      .flatMap((edge) => ensure(behind, `${edge.direct} ${edge.to}`, () => filesBehind(edge)));
    for (const file of new Set([...files, ...test.read])) ensure(users, file, () => []).push(test);
  }
  return users;
}

export async function whoInspects(
  edited: SameCode,
  rules: EditRules,
  tests: readonly Test[],
  scene: Scene,
): Promise<Reach[]> {
  if (tests.length === 0) return [];
  const { head } = scene.request;
  const [holdsLines, looks] = [linePattern(edited.paths), rules.inspector(edited, head)];
  const inspects: Inspects = (path, text) => holdsLines.test(text) || looks(path, text);
  const found: Reach[] = [];
  const open = new Set(tests);
  for (const file of await scene.files()) {
    if (!scene.loadersOf(file).some((test) => open.has(test)) || !inspects(file, scene.textOf(file))) continue;
    found.push({ file, tests: await whoRanInspector(file, inspects, scene) });
  }
  const users = unloadedFiles(tests, scene);
  const examine = (file: string, bytes: Buffer): void => {
    const isText = bytes.length < MAX_READ_BYTES && !bytes.includes(0);
    if (isText && inspects(file, bytes.toString('latin1'))) found.push({ file, tests: users.get(file) ?? [] });
  };
  await head.load([...users.keys()].filter((file) => head.isFile(file)).sort(), examine, () => undefined);
  return found;
}

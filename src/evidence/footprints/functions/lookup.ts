// The functions that a person may mean by `parse`, `Option.parse`, `src/core.py:412` or `src/core.py:Option.parse`.
import type { Tree } from '../../../git/tree.js';
import { groupBy, unique } from '../../../util/collections.js';
import { closest } from '../../../util/words.js';
import type { Routine } from '../../edits/outline.js';
import { isTestSide } from '../../files/test-side.js';
import { TRACED_SOURCE } from '../blind-spots.js';
import { isRoutine } from '../touches/scene.js';
import { outlineIn } from './sightings.js';

/** A larger file is built, not written. */
const LARGEST_FILE = 1_000_000;
/** What may be parsed only to find a near miss. */
const MOST_GUESSED_BYTES = 2_000_000;

/** The routines of one name in one file: overloads, or a getter and its setter, are one function to a reader. */
export interface NamedFunction {
  path: string;
  name: string;
  line: number;
  routines: Routine[];
}

/** A callback, which goes by the name of the function that holds it. */
export const isNameless = ({ name, parent }: Routine): boolean => isRoutine(parent) && parent.name === name;

export const shownName = (routine: Routine): string => `${routine.name}${isNameless(routine) ? '.(anonymous)' : ''}`;

async function functionsIn(tree: Tree, path: string): Promise<NamedFunction[]> {
  const routines = (await outlineIn(tree, path))?.routines.filter((routine) => !isNameless(routine)) ?? [];
  return [...groupBy(routines, ({ name }) => name)].map(([name, alike]) => {
    const line = (alike.find(({ mark }) => mark) ?? alike[0])?.line ?? 1;
    return { path, name, line, routines: alike };
  });
}

/** The innermost one. */
export async function functionAt(tree: Tree, path: string, line: number): Promise<NamedFunction | undefined> {
  // Python's functions have no closing line, so their outline gives the one after.
  const past = Number(path.endsWith('.py'));
  const holds = (routine: Routine): boolean =>
    Math.min(routine.line, routine.mark?.[0] ?? Infinity) <= line && line + past <= (routine.lastLine ?? routine.line);
  // Of those that begin on one line, the first is the outermost.
  const [routine] = (await outlineIn(tree, path))?.routines.filter(holds).sort((a, b) => b.line - a.line) ?? [];
  return routine && { path, name: shownName(routine), line: routine.line, routines: [routine] };
}

/** The product's first. */
export async function sourcesOf(tree: Tree): Promise<string[]> {
  const paths = tree.paths.filter((path) => TRACED_SOURCE.test(path) && tree.isFile(path));
  const large = new Set(await tree.largerThan(LARGEST_FILE, paths));
  return paths.filter((path) => !large.has(path)).sort((a, b) => Number(isTestSide(a)) - Number(isTestSide(b)));
}

/** `Router.prototype.use` is `Router.use`. */
const plain = (name: string): string => name.replace(/\(\)$/, '').replace(/\.prototype\./, '.');

/** Those whose name is `wanted`, or ends in it. */
export async function functionsNamed(tree: Tree, paths: readonly string[], wanted: string): Promise<NamedFunction[]> {
  const name = plain(wanted);
  const word = name.split('.').at(-1) ?? '';
  const mentioning = new Set<string>();
  await tree.scan(paths, (path, content) => content.includes(word) && mentioning.add(path));
  const found: NamedFunction[] = [];
  await tree.load([...mentioning]);
  for (const path of paths) if (mentioning.has(path)) found.push(...(await functionsIn(tree, path)));
  const ending = found.filter((each) => `.${plain(each.name)}`.endsWith(`.${name}`));
  // In one file, a whole name must be able to single its function out.
  const whole = ending.filter((each) => plain(each.name) === name);
  return whole.length > 0 && (paths.length === 1 || name !== word) ? whole : ending;
}

export async function nearestFunction(
  tree: Tree,
  paths: readonly string[],
  wanted: string,
): Promise<string | undefined> {
  const names: string[] = [];
  let left = MOST_GUESSED_BYTES;
  for (const path of paths) {
    if ((left -= tree.bytes(path).length) < 0) break;
    names.push(...(await functionsIn(tree, path)).map(({ name }) => name));
  }
  const parts = wanted.split('.').length;
  return closest(wanted, unique(names.map((name) => name.split('.').slice(-parts).join('.'))));
}

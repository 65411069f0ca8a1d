// The functions of one file: which it has, which a footprint entered, and which differ between two versions.
import { isUtf8 } from 'node:buffer';
import type { FunctionMark } from '../../../core/passes/footprint.js';
import type { Tree } from '../../../git/tree.js';
import { sha256 } from '../../../util/canonical.js';
import { ensure, memoizedBy } from '../../../util/collections.js';
import { extensionOf } from '../../../util/paths.js';
import type { Outline, Routine } from '../../edits/outline.js';
import type { EditRules } from '../../edits/syntax.js';
import { LANGUAGES } from '../../languages/all.js';

const loaded = new Map<string, EditRules | undefined>();

/** The rules of the file's language. */
export async function rulesFor(path: string): Promise<EditRules | undefined> {
  const extension = extensionOf(path);
  if (!loaded.has(extension)) {
    const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
    loaded.set(extension, (await language?.loadEdits?.())?.edits);
  }
  return loaded.get(extension);
}

/** Several steps of one plan read the same versions. */
const outlinesBeside = memoizedBy<Tree, Map<string, Promise<Outline | undefined>>>(() => new Map());

/** Undefined for what does not parse or is not understood. Its `routines` are the file's functions. */
export async function outlineOf(path: string, bytes: Buffer, head: Tree): Promise<Outline | undefined> {
  const rules = await rulesFor(path);
  if (!rules?.compares(path) || !isUtf8(bytes) || bytes.includes(0)) return undefined;
  try {
    const known = outlinesBeside(head);
    return await ensure(known, `${path} ${sha256(bytes)}`, async () => rules.outlines?.read(path, bytes, head));
  } catch {
    return undefined;
  }
}

/** The functions that a footprint's marks for the file show. Undefined where that cannot be told. */
export function functionsEntered(outline: Outline, marks: readonly FunctionMark[] | null): Routine[] | undefined {
  if (!marks) return undefined;
  const entered = new Set<Routine>();
  for (const mark of marks) {
    const routines = outline.entered(mark);
    if (!routines) return undefined;
    for (const routine of routines) entered.add(routine);
  }
  return [...entered];
}

/** A function's two versions. One is absent where it was added or removed. */
export interface FunctionChange {
  before?: Routine;
  after?: Routine;
}

/** The functions whose own code differs. An edit inside a nested function is that one's alone. */
export function changedFunctions(earlier: Outline, later: Outline): FunctionChange[] {
  const left = new Map(later.routines.map((routine) => [routine.key, routine]));
  const changes = earlier.routines.flatMap((before) => {
    const after = left.get(before.key);
    left.delete(before.key);
    return after?.digest === before.digest ? [] : { before, after };
  });
  return [...changes, ...[...left.values()].map((after) => ({ after }))];
}

// What differs between two outlines of a file, beside the code of functions.
import { groupBy, unique } from '../../../util/collections.js';
import type { Code, Declaration, NamePath, Outline, Step } from '../../edits/outline.js';

export const keyOf = (path: NamePath): string => path.join('\0');
const digestsOf = (list: readonly Code[]): Set<string> => new Set(list.map(({ digest }) => digest));

export interface StepChanges {
  /** Where the top level first differs in more than the imports that came or went. */
  differs?: { line?: number };
  addedLoads: Step[];
  removedLoads: Step[];
}

export function changedSteps(earlier: Outline, later: Outline): StepChanges {
  const [known, still] = [digestsOf(earlier.steps), digestsOf(later.steps)];
  const added = later.steps.filter(({ digest }) => !known.has(digest));
  const removed = earlier.steps.filter(({ digest }) => !still.has(digest));
  const ordered = ({ steps }: Outline, other: ReadonlySet<string>): Step[] =>
    steps.filter(({ matters, loads, digest }) => !matters && (loads === undefined || other.has(digest)));
  const [before, after] = [ordered(earlier, still), ordered(later, known)];
  const step =
    after.find(({ digest }, index) => digest !== before[index]?.digest) ??
    added.find(({ matters }) => matters === 'added');
  const hasLost = before.length > after.length || removed.some(({ matters }) => matters === 'removed');
  const isLoad = ({ loads, matters }: Step): boolean => loads !== undefined && !matters;
  return {
    differs: step ? { line: step.line } : hasLost ? {} : undefined,
    addedLoads: added.filter(isLoad),
    removedLoads: removed.filter(isLoad),
  };
}

/** All declarations of one path, in both versions. */
export interface NameChange {
  path: NamePath;
  before: Declaration[];
  after: Declaration[];
  /** Only its docstring differs. */
  isDoc: boolean;
}

/** What the declarations take from other modules at load: each import, or with `isRead`, each use of one. */
export function namesTaken({ declarations }: Outline, isRead: boolean): Set<string> {
  const imports = declarations.filter(({ isAlias, uses }) => isAlias && uses[0]?.source !== undefined);
  const origins = new Map(
    imports.map(({ path, uses: [use] }) => [keyOf(path), [use?.source ?? '', ...(use?.path ?? [])]]),
  );
  if (!isRead) return new Set([...origins.values()].map(keyOf));
  const uses = declarations.flatMap((each) => each.uses).filter(({ source }) => source === undefined);
  return new Set(
    uses.flatMap(({ path: [root = '', ...rest] }) => {
      const origin = origins.get(root);
      return origin ? keyOf([...origin, ...rest]) : [];
    }),
  );
}

export function changedNames(earlier: Outline, later: Outline): NameChange[] {
  const byPath = ({ declarations }: Outline) => groupBy(declarations, ({ path }) => keyOf(path));
  const [first, second] = [byPath(earlier), byPath(later)];
  return unique([...second.keys(), ...first.keys()]).flatMap((key) => {
    const [before, after] = [first.get(key) ?? [], second.get(key) ?? []];
    const agreeIn = (field: 'digest' | 'doc'): boolean =>
      before.length === after.length && before.every((each, index) => each[field] === after[index]?.[field]);
    const path = (after[0] ?? before[0])?.path ?? [];
    return agreeIn('digest') && agreeIn('doc') ? [] : { path, before, after, isDoc: agreeIn('digest') };
  });
}

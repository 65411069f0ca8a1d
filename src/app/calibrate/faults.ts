// The faults that can be put into a set of files, in a seeded order.
import { identityOf, sha256 } from '../../util/canonical.js';
import { ensure, sortedBy } from '../../util/collections.js';
import type { Subject } from '../../core/trust/tallies.js';
import type { Tree } from '../../git/tree.js';
import { LANGUAGES } from '../../evidence/languages/all.js';
import { MESSAGE, type Faults } from '../../evidence/languages/faults.js';

/** No parser of data accepts it, and it is still text. */
const GARBAGE = `}{ ][ <${MESSAGE}: "'\n`;

export interface Edit {
  path: string;
  /** What the file then holds. Undefined when it is deleted. */
  content: () => string | Buffer | undefined;
  /** For a file that is brought back. */
  isExecutable?: boolean;
}

export interface Fault {
  /** The same while its file or commit is, so that trying it again is no new trial. */
  id: string;
  kind: 'undo' | 'throw-at-load' | 'throw-in-function' | 'corrupt-data' | 'deletion';
  subject: Subject;
  /** The first of its files. */
  path: string;
  line?: number;
  edits: Edit[];
  /** The rest is for an undone commit. */
  commit?: string;
  title?: string;
  /** The units under which its change may have a trial of its own. */
  undoes?: string[];
  /** All files that the commit changed, tests too. */
  near?: string[];
}

export async function loadFaults(): Promise<Faults[]> {
  const modules = await Promise.all(LANGUAGES.flatMap((language) => language.loadFaults?.() ?? []));
  return modules.map(({ faults }) => faults);
}

function faultsIn(languages: readonly Faults[], tree: Tree, path: string): Fault[] {
  const language = languages.find(({ owns }) => owns(path));
  const functions = language?.functions(path, tree.text(path)) ?? [];
  const faults: (Pick<Fault, 'kind' | 'line'> & Pick<Edit, 'content'>)[] = [
    { kind: 'deletion', content: () => undefined },
    language
      ? { kind: 'throw-at-load', content: () => Buffer.concat([tree.bytes(path), Buffer.from(language.throwAtLoad)]) }
      : { kind: 'corrupt-data', content: () => GARBAGE },
    ...functions.map(({ line, broken }) => ({ kind: 'throw-in-function' as const, line, content: broken })),
  ];
  return faults.map(({ content, ...fault }, index) => ({
    ...fault,
    subject: 'code',
    path,
    edits: [{ path, content }],
    id: identityOf([path, tree.entry(path)?.id, index]).slice(0, 16),
  }));
}

/** Edits after which none of the source files can be loaded or compiled. */
export function ruinOf(languages: readonly Faults[], tree: Tree, paths: readonly string[]): Edit[] {
  return paths.map((path) => {
    const addition = languages.find(({ owns }) => owns(path))?.throwAtLoad ?? `\n${GARBAGE}`;
    return { path, content: () => Buffer.concat([tree.bytes(path), Buffer.from(addition)]) };
  });
}

/** One fault of each file before a second of any, so that a long file weighs no more than a short one at first. */
export function* drawFaults(
  languages: readonly Faults[],
  tree: Tree,
  paths: readonly string[],
  seed: string,
): Generator<Fault> {
  const shuffled = <T>(items: readonly T[], nameOf: (item: T) => string): T[] =>
    sortedBy(
      items.map((item) => ({ item, rank: sha256(`${seed} ${nameOf(item)}`) })),
      ({ rank }) => rank,
    ).map(({ item }) => item);
  const known = new Map<string, Fault[]>();
  let left = shuffled(paths, (path) => path);
  while (left.length > 0) {
    for (const path of left) {
      const fault = ensure(known, path, () => shuffled(faultsIn(languages, tree, path), ({ id }) => id)).pop();
      if (fault) yield fault;
    }
    left = left.filter((path) => known.get(path)?.length);
  }
}

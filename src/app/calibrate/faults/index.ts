// The faults that can be put into a set of files, in a seeded order.
import { identityOf, sha256 } from '../../../util/canonical.js';
import { ensure, sortedBy } from '../../../util/collections.js';
import type { Tree } from '../../../git/tree.js';
import { go } from './go.js';
import { javascript } from './javascript.js';
import { MESSAGE } from './language.js';
import { python } from './python.js';

const LANGUAGES = [javascript, python, go];

/** No parser of data accepts it, and it is still text. */
const GARBAGE = `}{ ][ <${MESSAGE}: "'\n`;

export interface Fault {
  /** The same while its file is, so that trying it again is no new trial. */
  id: string;
  path: string;
  kind: 'throw-at-load' | 'throw-in-function' | 'corrupt-data' | 'deletion';
  line?: number;
  /** What the file then holds. Undefined when it is deleted. */
  content: () => string | Buffer | undefined;
}

function faultsIn(tree: Tree, path: string): Fault[] {
  const language = LANGUAGES.find(({ owns }) => owns(path));
  const sites = language?.functions(path, tree.text(path)) ?? [];
  const faults: Omit<Fault, 'id' | 'path'>[] = [
    { kind: 'deletion', content: () => undefined },
    language
      ? { kind: 'throw-at-load', content: () => Buffer.concat([tree.bytes(path), Buffer.from(language.throwAtLoad)]) }
      : { kind: 'corrupt-data', content: () => GARBAGE },
    ...sites.map(({ line, broken }) => ({ kind: 'throw-in-function' as const, line, content: broken })),
  ];
  return faults.map((fault, index) => ({
    ...fault,
    path,
    id: identityOf([path, tree.entry(path)?.id, index]).slice(0, 16),
  }));
}

/** One fault of each file before a second of any, so that a long file weighs no more than a short one at first. */
export function* drawFaults(tree: Tree, paths: readonly string[], seed: string): Generator<Fault> {
  const shuffled = <T>(items: readonly T[], nameOf: (item: T) => string): T[] =>
    sortedBy(
      items.map((item) => ({ item, rank: sha256(`${seed} ${nameOf(item)}`) })),
      ({ rank }) => rank,
    ).map(({ item }) => item);
  const known = new Map<string, Fault[]>();
  let left = shuffled(paths, (path) => path);
  while (left.length > 0) {
    for (const path of left) {
      const fault = ensure(known, path, () => shuffled(faultsIn(tree, path), ({ id }) => id)).pop();
      if (fault) yield fault;
    }
    left = left.filter((path) => known.get(path)?.length);
  }
}

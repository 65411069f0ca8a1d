// The node for some installed packages, with all that they bring.
import { identityOf } from '../../../../util/canonical.js';
import { unique } from '../../../../util/collections.js';
import { listOf } from '../../../../util/words.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import { onlyIn, readInstalls, type Closure, type Dependency } from './installs.js';

const NAMED_CAUSES = 2;

/** "vite 7.0.0 to 7.0.1", or "vitest (through vite 7.0.0 to 7.0.1)". */
function describe(name: string, before: Closure['packages'] = [], after: Closure['packages'] = []): string {
  const sides = [onlyIn(before, after), onlyIn(after, before)];
  const names = unique(sides.flat().map((found) => found.name));
  const step = (changed: string): string => {
    const [from, to] = sides.map((side) => side.find((found) => found.name === changed)?.version);
    return `${changed} ${unique([from, to].filter(Boolean)).join(' to ')}`.trim();
  };
  if (names.includes(name)) return step(name);
  const shown = names.sort().map((changed, index) => (index < NAMED_CAUSES ? step(changed) : changed));
  return names.length === 0 ? name : `${name} (through ${listOf(shown, NAMED_CAUSES)})`;
}

/** A reason names the first of `dependencies` that differs. */
export function lockedPart(
  facts: FactsBuilder,
  lockfile: string,
  dependencies: readonly Dependency[],
  withTypes: boolean,
): string {
  const names = dependencies.map(({ folder, name }) => `${folder}:${name}`);
  const key = names.length > 2 ? `${names[0]},${identityOf(names)}` : names.join();
  return facts.part<Closure[]>(`js-installed${withTypes ? '-types' : ''}/${lockfile}/${key}`, () => ({
    isDecidedBy: (path) => path === lockfile,
    async valueIn(tree) {
      const { value } = await readInstalls(tree, lockfile);
      return value ? dependencies.map((dependency) => value.closureOf(dependency, withTypes)) : [];
    },
    hashed: (closures) => closures.map(({ digest }) => digest),
    // A lockfile that cannot be read is left to `untracedLockfile`.
    matters: (before, after) => before.length === after.length,
    shown: {
      label(before, after) {
        const first = after.findIndex(({ digest }, index) => digest !== before[index]?.digest);
        const at = Math.max(first, 0);
        return describe(dependencies[at]?.name ?? '', before[at]?.packages, after[at]?.packages);
      },
      edge: { kind: 'is locked by' },
    },
  }));
}

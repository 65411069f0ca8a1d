// Two versions of a lockfile, compared as resolved trees.
import { canonicalJson } from '../../../core/canonical.js';
import { ensure, unique } from '../../../core/collections.js';
import { listOf } from '../../../core/words.js';
import { lockedClosure, resolvedIdentity, type LockedTree } from '../../locked.js';
import type { Lockfile, OutsidePackage } from '../lockfiles/lockfile.js';

/** An installed package that is no longer the same, in itself or in what it brings. */
export interface Move {
  id: string;
  lockfile: string;
  name: string;
  label: string;
  /** Only type declarations differ, so no running code does. */
  typesOnly: boolean;
  /** The identities of the package itself, on both sides. */
  own: string[];
  /** The identities of all that it brings, on both sides. */
  brings: Set<string>;
  commands: OutsidePackage['commands'];
}

export interface DirectMove {
  /** The folder of the package that declares it. */
  folder: string;
  move: Move;
}

export function isTypesPackage(name: string): boolean {
  return name.startsWith('@types/');
}

/** Tools take `@types/node` as a peer, and would otherwise all move with it. */
function withoutTypes({ packages }: Lockfile): LockedTree {
  const isCode = (key: string): boolean => !isTypesPackage(packages.get(key)?.name ?? '');
  return new Map([...packages].map(([key, { identity, needs }]) => [key, { identity, needs: needs.filter(isCode) }]));
}

function packagesAt({ packages }: Lockfile, keys: Iterable<string>): OutsidePackage[] {
  return [...keys].flatMap((key) => packages.get(key) ?? []);
}

function onlyIn(these: readonly OutsidePackage[], others: readonly OutsidePackage[]): OutsidePackage[] {
  const known = new Set(others.map(({ identity }) => identity));
  return these.filter(({ identity }) => !known.has(identity));
}

/** "vite 7.0.0 to 7.0.1", or "vitest (through vite 7.0.0 to 7.0.1)". */
function describe(name: string, earlier: readonly OutsidePackage[], later: readonly OutsidePackage[]): string {
  const sides = [onlyIn(earlier, later), onlyIn(later, earlier)];
  const names = unique(sides.flat().map((found) => found.name));
  const step = (moved: string): string => {
    const [from, to] = sides.map((side) => side.find((found) => found.name === moved)?.version);
    return `${moved} ${unique([from, to].filter(Boolean)).join(' to ')}`.trim();
  };
  if (names.includes(name)) return step(name);
  return names.length === 0 ? name : `${name} (through ${listOf(names.sort().map(step), 2)})`;
}

export class LockfileChange {
  private readonly moves = new Map<string, Move | undefined>();
  private readonly code: [LockedTree, LockedTree];
  /** Every name that something is installed under, on either side. */
  readonly names: ReadonlySet<string>;
  readonly directMoves: readonly DirectMove[];

  private constructor(
    readonly path: string,
    private readonly base: Lockfile,
    readonly head: Lockfile,
  ) {
    this.code = [withoutTypes(base), withoutTypes(head)];
    const declared = [...base.importers, ...head.importers].flatMap(([folder, direct]) =>
      [...direct.keys()].map((name) => ({ folder, name })),
    );
    this.names = new Set([...declared, ...base.packages.values(), ...head.packages.values()].map(({ name }) => name));
    this.directMoves = declared.flatMap(({ folder, name }) => {
      const move = this.moveOf(folder, name);
      return move ? [{ folder, move }] : [];
    });
  }

  /** Undefined when the difference cannot be put down to particular dependencies. */
  static between(path: string, base: Lockfile, head: Lockfile): LockfileChange | undefined {
    if (canonicalJson(base.settings) !== canonicalJson(head.settings)) return undefined;
    const change = new LockfileChange(path, base, head);
    const [earlier, later] = [[...base.packages.values()], [...head.packages.values()]];
    const moves = unique(change.directMoves.map(({ move }) => move));
    const isBrought = ({ identity, isLink }: OutsidePackage): boolean =>
      isLink === true || moves.some(({ brings }) => brings.has(identity));
    return [...onlyIn(earlier, later), ...onlyIn(later, earlier)].every(isBrought) ? change : undefined;
  }

  installsFor(folder: string): boolean {
    return this.head.importers.has(folder) || this.base.importers.has(folder);
  }

  /** Whether some package of this name is no longer the same in itself. */
  rewrites(name: string): boolean {
    const [earlier = [], later = []] = [this.base, this.head].map(({ packages }) =>
      [...packages.values()].filter((found) => found.name === name),
    );
    return onlyIn(earlier, later).length + onlyIn(later, earlier).length > 0;
  }

  /** How what `name` loads from `folder` has changed, if it has. */
  moveOf(folder: string, name: string): Move | undefined {
    if (!this.names.has(name)) return undefined;
    const [before, after] = [this.base.locate(folder, name), this.head.locate(folder, name)];
    const id = `${this.path}/${name}/${before.join()}/${after.join()}`;
    return ensure(this.moves, id, () => {
      const differs = (base: LockedTree, head: LockedTree): boolean =>
        resolvedIdentity(base, before) !== resolvedIdentity(head, after);
      if (!differs(this.base.packages, this.head.packages)) return undefined;
      const own = [...packagesAt(this.base, before), ...packagesAt(this.head, after)];
      const earlier = packagesAt(this.base, lockedClosure(this.base.packages, before));
      const later = packagesAt(this.head, lockedClosure(this.head.packages, after));
      const isUnnamed = own.some(({ commands }) => commands === 'unnamed');
      return {
        id,
        lockfile: this.path,
        name,
        label: describe(name, earlier, later),
        typesOnly: isTypesPackage(name) || !differs(...this.code),
        own: own.map(({ identity }) => identity),
        brings: new Set([...earlier, ...later].map(({ identity }) => identity)),
        commands: isUnnamed ? 'unnamed' : own.flatMap(({ commands }) => commands),
      };
    });
  }
}

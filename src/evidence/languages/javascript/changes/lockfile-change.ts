// Two versions of a lockfile, compared as resolved trees.
import { canonicalJson } from '../../../../util/canonical.js';
import { ensure, once, unique } from '../../../../util/collections.js';
import { listOf } from '../../../../util/words.js';
import {
  lockedClosure,
  resolveAlike,
  unsettledKeys,
  type LockedPackage,
  type LockedTree,
} from '../../../changes/locked.js';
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
  /** The identities of those that it brings on one side only. */
  changed: string[];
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
  const types = new Set([...packages.keys()].filter((key) => isTypesPackage(packages.get(key)?.name ?? '')));
  const isCode = (key: string): boolean => !types.has(key);
  const tree = new Map<string, LockedPackage>(packages);
  for (const [key, { identity, needs }] of packages)
    if (!needs.every(isCode)) tree.set(key, { identity, needs: needs.filter(isCode) });
  return tree;
}

function packagesAt({ packages }: Lockfile, keys: Iterable<string>): OutsidePackage[] {
  return [...keys].flatMap((key) => packages.get(key) ?? []);
}

function identitiesOf(packages: readonly OutsidePackage[]): string[] {
  return packages.map(({ identity }) => identity);
}

/** The packages that went, and those that came. */
function differences(earlier: readonly OutsidePackage[], later: readonly OutsidePackage[]): OutsidePackage[][] {
  const onlyIn = (these: readonly OutsidePackage[], others: readonly OutsidePackage[]): OutsidePackage[] => {
    const known = new Set(identitiesOf(others));
    return these.filter(({ identity }) => !known.has(identity));
  };
  return [onlyIn(earlier, later), onlyIn(later, earlier)];
}

const NAMED_CAUSES = 2;

/** "vite 7.0.0 to 7.0.1", or "vitest (through vite 7.0.0 to 7.0.1)". `sides` are the packages that went and came. */
function describe(name: string, sides: readonly OutsidePackage[][]): string {
  const names = unique(sides.flat().map((found) => found.name));
  const step = (moved: string): string => {
    const [from, to] = sides.map((side) => side.find((found) => found.name === moved)?.version);
    return `${moved} ${unique([from, to].filter(Boolean)).join(' to ')}`.trim();
  };
  if (names.includes(name)) return step(name);
  const shown = names.sort().map((moved, index) => (index < NAMED_CAUSES ? step(moved) : moved));
  return names.length === 0 ? name : `${name} (through ${listOf(shown, NAMED_CAUSES)})`;
}

export class LockfileChange {
  private readonly moves = new Map<string, Move | undefined>();
  private readonly unsettled: ReadonlySet<string>;
  private readonly baseCode = once(() => withoutTypes(this.base));
  private readonly headCode = once(() => withoutTypes(this.head));
  /** The packages that only one side has. */
  private readonly replaced: readonly OutsidePackage[];
  /** Every name that something is installed under, on either side. */
  readonly names: ReadonlySet<string>;
  readonly directMoves: readonly DirectMove[];

  constructor(
    readonly path: string,
    private readonly base: Lockfile,
    readonly head: Lockfile,
  ) {
    const [earlier, later] = [[...base.packages.values()], [...head.packages.values()]];
    this.unsettled = unsettledKeys(base.packages, head.packages);
    this.replaced = differences(earlier, later).flat();
    const declared = unique([...base.importers.keys(), ...head.importers.keys()]).flatMap((folder) => {
      const names = [base, head].flatMap(({ importers }) => [...(importers.get(folder)?.keys() ?? [])]);
      return unique(names).map((name) => ({ folder, name }));
    });
    this.names = new Set([...declared, ...earlier, ...later].map(({ name }) => name));
    this.directMoves = declared.flatMap(({ folder, name }) => {
      const move = this.moveOf(folder, name);
      return move ? [{ folder, move }] : [];
    });
  }

  /** Why the difference cannot be put down to particular dependencies, if it cannot. */
  error(): string | undefined {
    if (canonicalJson(this.base.settings) !== canonicalJson(this.head.settings))
      return 'its format or settings changed';
    const moves = unique(this.directMoves.map(({ move }) => move));
    const strays = this.replaced.filter(
      ({ identity, isLink }) => !isLink && !moves.some(({ brings }) => brings.has(identity)),
    );
    const names = unique(strays.map(({ name }) => name));
    return names.length === 0 ? undefined : `no dependency leads to ${listOf(names)}`;
  }

  installsFor(folder: string): boolean {
    return this.head.importers.has(folder) || this.base.importers.has(folder);
  }

  /** Whether some package of this name is no longer the same in itself. */
  rewrites(name: string): boolean {
    return this.replaced.some((found) => found.name === name);
  }

  /** How what `name` loads from `folder` has changed, if it has. */
  moveOf(folder: string, name: string): Move | undefined {
    if (!this.names.has(name)) return undefined;
    const [before, after] = [this.base.locate(folder, name), this.head.locate(folder, name)];
    if (before.length === after.length && before.every((key, at) => key === after[at] && !this.unsettled.has(key)))
      return undefined;
    const id = `${this.path}/${name}/${before.join()}/${after.join()}`;
    return ensure(this.moves, id, () => this.compare(id, name, before, after));
  }

  private compare(id: string, name: string, before: readonly string[], after: readonly string[]): Move | undefined {
    const { base, head } = this;
    const earlier = packagesAt(base, lockedClosure(base.packages, before));
    const later = packagesAt(head, lockedClosure(head.packages, after));
    const sides = differences(earlier, later);
    const changed = sides.flat();
    // The same packages may still be joined in another way.
    if (changed.length === 0 && resolveAlike(base.packages, before, head.packages, after)) return undefined;
    const own = [...packagesAt(base, before), ...packagesAt(head, after)];
    const commands = own.map((found) => found.commands);
    return {
      id,
      lockfile: this.path,
      name,
      label: describe(name, sides),
      typesOnly: isTypesPackage(name) || resolveAlike(this.baseCode(), before, this.headCode(), after),
      own: identitiesOf(own),
      changed: identitiesOf(changed),
      brings: new Set(identitiesOf([...earlier, ...later])),
      commands: commands.includes('unnamed') ? 'unnamed' : commands.flat(),
    };
  }
}

// Nodes for the changes that cannot be put down to particular dependencies. Each makes the plan full.
import { canonicalJson, identityOf } from '../../../../util/canonical.js';
import { unique } from '../../../../util/collections.js';
import { folderOf, inFolder, joinPath } from '../../../../util/paths.js';
import { listOf } from '../../../../util/words.js';
import type { Tree } from '../../../../git/tree.js';
import { tableAt } from '../../../../util/formats/tables.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import type { Part } from '../../../graph/part.js';
import { readYaml, textOf } from '../json.js';
import { splitName, type OutsidePackage } from '../lockfiles/lockfile.js';
import { PNPM_SETTINGS } from '../resolve/manifest.js';
import { LOCKFILES, type Manifest } from '../resolve/workspace.js';
import { RESOLUTION_FIELDS } from './files.js';
import { onlyIn, readInstalls, type Closure, type Dependency } from './installs.js';

const NOT_SHOWN = 'no lockfile shows all that the edit does';

export function untracedPart<Value>(
  path: string,
  question: Pick<Part<Value>, 'valueIn' | 'hashed'>,
  causeOf: (before: Value, after: Value) => string | undefined,
): Part<Value> {
  const cause = (before: Value, after: Value): string =>
    causeOf(before, after) ?? 'there are no two versions to compare';
  return {
    ...question,
    isDecidedBy: (changed) => changed === path,
    matters: (before, after) => causeOf(before, after) !== undefined,
    shown: {
      label: (before, after) => `any installed package (${cause(before, after)})`,
      edge: { kind: 'belongs to', direct: true },
    },
    whyUnexplained: (before, after) => `The change to ${path} cannot be traced: ${cause(before, after)}.`,
  };
}

/** A declared dependency that nothing imports, runs or names. */
export interface Unused extends Dependency {
  /** The package that declares it depends on it. */
  isLinked: boolean;
}

interface Locked {
  error?: string;
  /** What bears on every package. With an error, that is the whole file. */
  settings: unknown;
  orphans: OutsidePackage[];
  unused: Closure[];
  used: Closure[];
}

const differing = (a: OutsidePackage[], b: OutsidePackage[]): OutsidePackage[] => [...onlyIn(a, b), ...onlyIn(b, a)];

/** One is spared when a changed dependency with a user brings it, as it does a peer, or brings all that differs in it. */
function changedUnused(unused: readonly Unused[], before: Locked, after: Locked): Unused[] {
  const changed = (side: 'used' | 'unused', index: number): Closure[] => {
    const pair = [before, after].flatMap((locked) => locked[side][index] ?? []);
    return pair[0]?.digest === pair[1]?.digest ? [] : pair;
  };
  const brought = unique(after.used.flatMap((_, index) => changed('used', index))).flatMap(({ packages }) => packages);
  const hasUser = new Set(brought.map(({ identity }) => identity));
  return unused.filter(({ isLinked }, index) => {
    const [earlier, later] = changed('unused', index);
    if (!earlier || !later || [...earlier.own, ...later.own].some((own) => hasUser.has(own))) return false;
    return !isLinked || differing(earlier.packages, later.packages).some(({ identity }) => !hasUser.has(identity));
  });
}

/** For a lockfile's settings, and the packages in it that have no user. */
export function untracedLockfile(facts: FactsBuilder, path: string, used: Dependency[], unused: Unused[]): string {
  const valueIn = async (tree: Tree): Promise<Locked | null> => {
    if (!tree.has(path)) return null;
    const { value, error } = await readInstalls(tree, path);
    if (!value) return { error, settings: tree.entry(path)?.id, orphans: [], unused: [], used: [] };
    const closuresOf = (list: Dependency[]): Closure[] => list.map((each) => value.closureOf(each, true));
    const { settings } = value.lockfile;
    return { settings, orphans: value.orphans(), unused: closuresOf(unused), used: closuresOf(used) };
  };
  const hashed = (locked: Locked | null): unknown =>
    locked && { ...locked, used: undefined, unused: locked.unused.map(({ digest }) => digest) };
  return facts.part(`js-untraced/${path}/${identityOf(unused)}`, () =>
    untracedPart(path, { valueIn, hashed }, (before, after) => {
      if (!before || !after) return before ? 'it was deleted' : 'it is new';
      if (after.error ?? before.error) return after.error ?? `in the base, ${before.error}`;
      if (canonicalJson(before.settings) !== canonicalJson(after.settings)) return 'its format or settings changed';
      const orphans = unique(differing(before.orphans, after.orphans).map(({ name }) => name));
      if (orphans.length > 0) return `no dependency leads to ${listOf(orphans)}`;
      const names = unique(changedUnused(unused, before, after).map(({ name }) => name));
      return names.length > 0 ? `nothing imports, runs or names ${listOf(names)}` : undefined;
    }),
  );
}

/** A file whose edit a lockfile shows in full when `locked` differs and `rest` does not. */
function untracedInput(
  facts: FactsBuilder,
  path: string,
  read: (tree: Tree) => Promise<{ locked: unknown; rest?: unknown }>,
): string {
  const valueIn = async (tree: Tree) => ({ blob: tree.entry(path)?.id, ...(await read(tree)) });
  return facts.part(`js-untraced/${path}`, () =>
    untracedPart(path, { valueIn, hashed: ({ blob }) => blob }, (before, after) => {
      const isSame = (key: 'locked' | 'rest'): boolean => JSON.stringify(before[key]) === JSON.stringify(after[key]);
      return isSame('rest') && !isSame('locked') ? undefined : NOT_SHOWN;
    }),
  );
}

const pnpmSettings = async (tree: Tree, path: string): Promise<unknown> =>
  tree.isFile(path) ? readYaml(tree, path) : undefined;

export function untracedPnpmSettings(facts: FactsBuilder, path: string): string {
  return untracedInput(facts, path, async (tree) => {
    const settings = await pnpmSettings(tree, path);
    const rest = Object.entries(tableAt(settings))
      .filter(([key]) => !RESOLUTION_FIELDS.includes(key) && key !== 'minimumReleaseAgeExclude')
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const locked = tree.entry(inFolder(folderOf(path), 'pnpm-lock.yaml'))?.id;
    return { locked, rest: settings === undefined ? undefined : rest };
  });
}

/** A node for each patch file of a project, by its path. A patch's checksum is part of its package's identity. */
export async function untracedPatches(
  facts: FactsBuilder,
  tree: Tree,
  { folder, fields = {} }: Manifest,
): Promise<[path: string, node: string][]> {
  const holders = [await pnpmSettings(tree, inFolder(folder, PNPM_SETTINGS)), fields['pnpm'], fields];
  const tables = [
    ...holders.map((holder) => tableAt(holder)['patchedDependencies']),
    ...['resolutions', 'dependencies', 'devDependencies'].map((field) => fields[field]),
  ];
  return tables
    .flatMap((table) => Object.entries(tableAt(table)))
    .flatMap(([key, value]): [string, string][] => {
      const written = /^(?:patch:.*#(?:~\/)?)?(.+\.(?:patch|diff))$/.exec(textOf(value))?.[1];
      const path = written === undefined ? undefined : joinPath(folder, written);
      if (path === undefined) return [];
      const read = async (other: Tree): Promise<{ locked: string[] }> => {
        const all = await Promise.all(
          Object.keys(LOCKFILES).map((name) => readInstalls(other, inFolder(folder, name))),
        );
        const packages = all.flatMap((installs) => [...(installs.value?.lockfile.packages.values() ?? [])]);
        const patched = packages.filter(({ name }) => name === splitName(key)[0]);
        return { locked: unique(patched.map(({ identity }) => identity)).sort() };
      };
      return [[path, untracedInput(facts, path, read)]];
    });
}

// What a go.mod or go.work says together with its checksums and vendor list, as plain data.
import { append, memoizedByKey, unique } from '../../../util/collections.js';
import type { Tree } from '../../../git/tree.js';
import { textBehind } from '../../files/linked-files.js';
import { parseModFile, type Requirement } from './mod-file.js';

interface Locked extends Partial<Requirement> {
  /** All that decides which code is built. */
  identity: string;
  /** Its lines in the checksum file. */
  sums: string[];
}

/** By module path. */
export type LockedModules = Record<string, Locked>;

export interface ManifestState {
  /** What bears on every package. */
  general: { module?: string; settings: string[]; uses: string[]; brokenAt?: number };
  modules: LockedModules;
}

function readState(tree: Tree, [manifest = '', sum = '', vendor = '']: readonly string[]): ManifestState {
  const linesOf = (path: string): string[] =>
    textBehind(tree, path)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  const [sums, vendored] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [path = '', ...rest] of linesOf(sum).map((line) => line.split(/\s+/))) append(sums, path, rest.join(' '));
  let section = '';
  for (const line of linesOf(vendor)) {
    section = /^# (\S+)/.exec(line)?.[1] ?? section;
    append(vendored, section, line);
  }
  const { module, settings, uses, brokenAt, requires, replaces } = parseModFile(textBehind(tree, manifest));
  const lockedOf = (path: string): Locked => {
    const version = requires.get(path)?.version;
    const replaced = replaces.filter((replacement) => replacement.path === path);
    // With no requirement to name the version, the checksums of content show which one is built.
    const isBuilt = (line: string): boolean =>
      version === undefined
        ? !line.includes('/go.mod ')
        : line.startsWith(`${version} `) || line.startsWith(`${version}/`);
    const own = sums.get(path) ?? [];
    const lines = [...own.filter(isBuilt), ...replaced.flatMap(({ target }) => sums.get(target) ?? [])];
    const texts = replaced.map(({ text }) => text).sort();
    const identity = [version ?? [], texts, unique(lines).sort(), vendored.get(path) ?? []].flat().join('\n');
    return { ...requires.get(path), identity, sums: own };
  };
  const paths = unique([...requires.keys(), ...replaces.map(({ path }) => path), ...sums.keys(), ...vendored.keys()]);
  return {
    general: { module, settings, uses: uses.toSorted(), brokenAt },
    // A line of go.sum may begin with any word, such as `constructor`.
    modules: Object.setPrototypeOf(
      Object.fromEntries(paths.map((path) => [path, lockedOf(path)])),
      null,
    ) as LockedModules,
  };
}

/** The paths are those of the manifest, its checksums and its vendor list. */
export const stateIn = memoizedByKey(readState);

/** Whether a module differs that other outside modules may use, as any may that is fetched. `isOwn`: its source is here. */
export function differInShared(old: LockedModules, now: LockedModules, isOwn: (path: string) => boolean): boolean {
  const isFetched = (path: string): boolean => !isOwn(path) || [old, now].some((modules) => modules[path]?.sums.length);
  const changed = unique([...Object.keys(old), ...Object.keys(now)]).filter(
    (path) => (old[path]?.identity ?? '') !== (now[path]?.identity ?? ''),
  );
  if (changed.length > 0) return changed.some(isFetched);
  // Tidying drops checksums together with a requirement. One that goes alone may still be needed.
  return Object.entries(old).some(([path, { sums }]) => sums.some((line) => !now[path]?.sums.includes(line)));
}

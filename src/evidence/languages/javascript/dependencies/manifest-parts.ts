// The nodes for groups of a package.json's fields.
import { canonicalJson } from '../../../../util/canonical.js';
import { unique } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { tableAt } from '../../../../util/formats/tables.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import type { Part } from '../../../graph/part.js';
import { DEPENDENCY_SORTS, type Manifest } from '../resolve/manifest.js';
import type { Layout } from '../resolve/resolver.js';
import { Workspace } from '../resolve/workspace.js';
import { isLockfile, isProjectFile, RESOLUTION_FIELDS } from './files.js';
import { importedFields } from './imported-fields.js';
import { mayBeUnlinked } from './ranges.js';

const DESCRIPTIVE =
  /^(version|description|keywords|author|contributors|maintainers|license|homepage|bugs|repository|funding)$/;
const VERSION_RANGE = /^(workspace:)?[\d\s*^~<>=][^:/@]*$/;

/** Fields as JSON, since the order of keys inside a value counts, as it does in `exports`. */
type Texts = Record<string, string>;

/** What a lockfile that installs for the package says of it. */
interface Locked {
  blob?: string;
  /** The digest of all declared dependencies. */
  resolved: string;
  /** By name: the packages that it loads, and the range that they were resolved from. */
  found: Record<string, string>;
  ranges: Record<string, string | undefined>;
}

interface Settings {
  /** An edit of these always reaches the whole package. */
  fixed: Texts | string | undefined;
  /** An edit of the others does unless a changed lockfile shows its effect. */
  version?: unknown;
  steering: Texts;
  dependencies: Record<string, { listed: string; range: string; isOwn: boolean }>;
  lockfiles: Record<string, Locked>;
}

function textsOf(table: unknown, isWanted: (key: string) => boolean, prefix = ''): Texts {
  const entries = Object.entries(tableAt(table)).filter(([key]) => isWanted(key));
  return Object.fromEntries(entries.map(([key, value]) => [prefix + key, JSON.stringify(value)]));
}

async function lockfilesOf(tree: Tree, folder: string): Promise<Record<string, Locked>> {
  // An ordinary plan loads no reader of lockfiles.
  const { readInstalls } = await import(/* webpackChunkName: 'dependencies' */ './installs.js');
  const lockfiles: Record<string, Locked> = {};
  for (const path of foldersUpFrom(folder).flatMap((above) => tree.filesIn(above).filter(isLockfile))) {
    const installs = (await readInstalls(tree, path)).value;
    const direct = installs?.lockfile.importers.get(folder);
    if (!installs || !direct) continue;
    const names = [...direct.keys(), ...[...installs.lockfile.packages.values()].map(({ name }) => name)];
    const found = (name: string): string =>
      installs
        .packagesAt(installs.keysOf({ folder, name }))
        .map(({ identity }) => identity)
        .join();
    lockfiles[path] = {
      blob: tree.entry(path)?.id,
      resolved: installs.digest(),
      found: Object.fromEntries(names.map((name) => [name, found(name)])),
      ranges: Object.fromEntries([...direct].map(([name, { range }]) => [name, range])),
    };
  }
  return lockfiles;
}

async function settingsIn(tree: Tree, path: string): Promise<Settings> {
  const workspace = await Workspace.of(tree);
  const manifest = workspace.at(folderOf(path));
  if (!manifest?.fields) return { fixed: tree.entry(path)?.id, steering: {}, dependencies: {}, lockfiles: {} };
  const { fields, folder } = manifest;
  const steers = (key: string): boolean => RESOLUTION_FIELDS.includes(key);
  const isFixed = (key: string): boolean =>
    !steers(key) && !DESCRIPTIVE.test(key) && ![...DEPENDENCY_SORTS, 'scripts', 'pnpm'].includes(key);
  const dependencyOf = (name: string, range = ''): Settings['dependencies'][string] => ({
    listed: JSON.stringify(DEPENDENCY_SORTS.map((sort) => tableAt(fields[sort])[name])),
    range,
    isOwn: workspace.packagesNamed(name, folder).length > 0,
  });
  return {
    fixed: { ...textsOf(fields, isFixed), ...textsOf(fields['pnpm'], (key) => !steers(key), 'pnpm.') },
    version: mayBeUnlinked(workspace, manifest) ? fields['version'] : undefined,
    steering: { ...textsOf(fields, steers), ...textsOf(fields['pnpm'], steers, 'pnpm.') },
    dependencies: Object.fromEntries(
      [...manifest.dependencies].map(([name, range]) => [name, dependencyOf(name, range)]),
    ),
    lockfiles: await lockfilesOf(tree, folder),
  };
}

/** Whether the edit may alter how the package's code is resolved, compiled or tested, beyond what a lockfile shows. */
function reachesPackage(before: Settings, after: Settings): boolean {
  const differs = (key: 'fixed' | 'steering' | 'version'): boolean =>
    canonicalJson(before[key]) !== canonicalJson(after[key]);
  const edited = unique([before, after].flatMap(({ dependencies }) => Object.keys(dependencies))).filter(
    (name) => before.dependencies[name]?.listed !== after.dependencies[name]?.listed,
  );
  const [[old, now] = []] = Object.entries(after.lockfiles)
    .map(([path, locked]) => [before.lockfiles[path], locked])
    .filter(([earlier, later]) => earlier && earlier.blob !== later?.blob);
  if (differs('fixed')) return true;
  if (!old || !now) return differs('version') || differs('steering') || edited.length > 0;
  const isShown = (name: string): boolean => {
    const [earlier, later] = [before.dependencies[name], after.dependencies[name]];
    // Of the repository's own packages a lockfile says little, so only a new version range is understood.
    const isOwn = earlier?.isOwn || later?.isOwn || /^(file|link|portal|workspace):/.test(earlier?.range ?? '');
    if (isOwn && ![earlier, later].every((side) => VERSION_RANGE.test(side?.range ?? ''))) return false;
    if ((old.found[name] ?? '') !== (now.found[name] ?? '')) return true;
    return earlier !== undefined && later !== undefined && now.ranges[name] === later.range;
  };
  return (differs('steering') && old.resolved === now.resolved) || !edited.every(isShown);
}

/** For a project's manifest, the node for all but its scripts and what describes it. For any other file, the file. */
export function settingsPart(facts: FactsBuilder, { workspace }: Layout, path: string): string {
  if (nameOf(path) !== 'package.json' || !isProjectFile(workspace, path)) return path;
  return facts.part<Settings>(`js-manifest/${path}`, () => ({
    file: path,
    isDecidedBy: (changed) => changed === path,
    valueIn: (tree) => settingsIn(tree, path),
    hashed: (settings) => ({ ...settings, lockfiles: undefined }),
    matters: reachesPackage,
  }));
}

/** Some of a table of a manifest. */
export function tablePart(
  path: string,
  tableOf: (manifest: Manifest) => unknown,
  keys?: readonly string[],
): Part<Texts> {
  return {
    isDecidedBy: (changed) => changed === path,
    async valueIn(tree) {
      const manifest = (await Workspace.of(tree)).at(folderOf(path));
      return textsOf(manifest && tableOf(manifest), (key) => keys?.includes(key) ?? true);
    },
  };
}

/** What stands for a file that `importer` imports. Of a manifest, it may take only some fields. */
export function importedParts(facts: FactsBuilder, layout: Layout, importer: string, path: string): string[] {
  const settings = settingsPart(facts, layout, path);
  const taken = settings === path ? undefined : importedFields(layout.tree.text(importer));
  if (!taken) return [path];
  return [
    settings,
    facts.part(`js-fields/${path}/${taken.join()}`, () => tablePart(path, ({ fields }) => fields, taken)),
  ];
}

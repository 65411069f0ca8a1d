// The crates of a tree, and the workspaces that they belong to.
import { memoizedBy } from '../../../util/collections.js';
import { escapeGlob, matcher } from '../../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { filesWithin, nearestIn, placeFrom } from '../../files/folders.js';
import { textBehind } from '../../files/linked-files.js';
import { stringsAt, valueAt, type Table } from '../../../util/formats/tables.js';
import { isFixture, isTestSide } from '../../files/test-side.js';
import { parseToml } from '../../../util/formats/toml.js';
import { dependenciesOf, packageFields, type Dependency, type Manifest } from './manifest.js';

export interface Crate extends Manifest {
  name: string;
  /** Its own manifest, when it stands alone. */
  workspace: Manifest;
  fields: Table;
  dependencies: Dependency[];
}

export const manifestPath = (folder: string): string => inFolder(folder, 'Cargo.toml');

/** Its README and licence, which may be the workspace's. */
export function describingFiles({ folder, table, fields, workspace }: Crate): string[] {
  return ['readme', 'license-file'].flatMap((key) => {
    const home = valueAt(table, 'package', key, 'workspace') === true ? workspace.folder : folder;
    const isImplied = key === 'readme' && typeof fields[key] !== 'string';
    const names = isImplied ? ['README.md', 'README.txt', 'README'] : stringsAt(fields, key);
    return names.flatMap((name) => placeFrom(home, name) ?? []);
  });
}

function listed({ folder, table }: Manifest, key: 'members' | 'exclude'): string[] {
  return stringsAt(table, 'workspace', key).flatMap((written) => placeFrom(folder, written) ?? []);
}

/** A member's glob names its very folder, and none below it. */
function isNamedMember(workspace: Manifest, folder: string): boolean {
  const patterns = stringsAt(workspace.table, 'workspace', 'members');
  const globs = patterns.flatMap((pattern) => placeFrom(escapeGlob(workspace.folder), pattern) ?? []);
  return matcher(globs.map((glob) => inFolder(glob, 'Cargo.toml')))(manifestPath(folder));
}

function isExcluded(workspace: Manifest, folder: string): boolean {
  const covers = (paths: string[]): boolean => paths.some((path) => isWithin(path, folder));
  return (
    covers(listed(workspace, 'exclude')) &&
    !covers(listed(workspace, 'members').filter((path) => path !== workspace.folder))
  );
}

export class Crates {
  readonly manifests = new Map<string, Manifest>();
  readonly all = new Map<string, Crate>();
  /** By its folder, what is wrong with a manifest that cannot be read. */
  readonly errors = new Map<string, string>();
  /** The crates that Cargo can test where they lie. */
  readonly testable = new Set<Crate>();

  private constructor(
    readonly tree: Tree,
    paths: readonly string[],
  ) {
    for (const path of paths) {
      const folder = folderOf(path);
      const { value: table, error } = parseToml(textBehind(tree, path));
      // `[project]` is an old name of `[package]`.
      const { project, ...rest } = table ?? {};
      if (table) this.manifests.set(folder, { folder, table: { package: project, ...rest } });
      else this.errors.set(folder, `${path} ${error}.`);
    }
    for (const manifest of this.manifests.values()) {
      const workspace = this.workspaceOf(manifest);
      const fields = packageFields(manifest, workspace);
      const [name] = stringsAt(fields, 'name');
      if (name !== undefined)
        this.all.set(manifest.folder, {
          ...manifest,
          name,
          workspace,
          fields,
          dependencies: dependenciesOf(manifest, workspace),
        });
    }
    for (const crate of this.all.values()) {
      const { folder, workspace } = crate;
      const isMember = workspace.folder === folder || isNamedMember(workspace, folder);
      if (isMember && !this.isSample(workspace.folder)) this.testable.add(crate);
    }
    // A path dependency inside the workspace is a member without being named.
    for (const { dependencies, workspace } of this.testable) {
      for (const { folder } of dependencies) {
        const needed = folder === undefined ? undefined : this.all.get(folder);
        if (needed?.workspace === workspace) this.testable.add(needed);
      }
    }
  }

  static readonly read = memoizedBy(async (tree: Tree): Promise<Crates> => {
    const isVendored = (path: string): boolean => tree.has(inFolder(folderOf(path), '.cargo-checksum.json'));
    const paths = tree.named('Cargo.toml').filter((path) => !isVendored(path) && !/(^|\/)node_modules\//.test(path));
    await tree.load(paths);
    return new Crates(tree, paths);
  });

  private workspaceOf(manifest: Manifest): Manifest {
    const { folder, table } = manifest;
    if (table['workspace'] !== undefined) return manifest;
    const named = placeFrom(folder, valueAt(table, 'package', 'workspace'));
    const candidates = (named === undefined ? foldersUpFrom(folder) : [named]).flatMap(
      (above) => this.manifests.get(above) ?? [],
    );
    return candidates.find((above) => above.table['workspace'] !== undefined && !isExcluded(above, folder)) ?? manifest;
  }

  /** A member that is named outright and is not in the tree, which Cargo refuses for the whole workspace. */
  missingMember(tree: Tree): string | undefined {
    const exists = (folder: string): boolean => tree.has(tree.follow(manifestPath(folder)).path);
    return [...this.manifests.values()]
      .filter(({ folder }) => exists(folder) && !this.isSample(folder))
      .flatMap((workspace) => listed(workspace, 'members'))
      .find((folder) => !/[*?[]/.test(folder) && !exists(folder));
  }

  named(name: string): Crate[] {
    return [...this.all.values()].filter((crate) => crate.name === name);
  }

  /** The crate that a folder lies in. */
  nearest(folder: string): Crate | undefined {
    return nearestIn(this.all, folder);
  }

  /** The files in a crate's folder, less those of the crates there that have a check and are not among its tests. */
  filesOf(tree: Tree, { folder }: Crate): string[] {
    return filesWithin(tree, folder, (inner) => {
      const crate = this.all.get(inner);
      return crate !== undefined && this.testable.has(crate) && !isTestSide(`${relativePath(folder, inner)}/`);
    });
  }

  /** A project that is input to another's tests, or a template with blanks. */
  isSample(folder: string): boolean {
    const outer = foldersUpFrom(folder)
      .slice(1)
      .find((above) => this.all.has(above));
    const [name = ''] = stringsAt(this.manifests.get(folder)?.table, 'package', 'name');
    return (
      isFixture(manifestPath(folder)) ||
      /[{$]/.test(name + folder) ||
      (outer !== undefined && isTestSide(relativePath(outer, manifestPath(folder))))
    );
  }

  /** Whether a workspace counts on the manifest in a folder, or nothing above it could explain it. */
  isNeeded(folder: string): boolean {
    const above = foldersUpFrom(folder)
      .slice(1)
      .flatMap((outer) => this.manifests.get(outer) ?? []);
    return (
      [...this.testable].some(({ dependencies }) => dependencies.some((dependency) => dependency.folder === folder)) ||
      above.some((workspace) => isNamedMember(workspace, folder) && !isExcluded(workspace, folder)) ||
      (above.length === 0 && !this.isSample(folder) && !/(^|\/)templates?(\/|$)/.test(folder))
    );
  }
}

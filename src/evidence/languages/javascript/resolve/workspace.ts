// The repository's package.json files, and how they relate.
import { append, ensure, memoizedBy, once, unique } from '../../../../util/collections.js';
import { matcher } from '../../../../util/glob/index.js';
import { foldersUpFrom, inFolder, joinPath, nameOf, relativePath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt, tableAt } from '../../../../util/formats/tables.js';
import { isFixture } from '../../../files/test-side.js';
import { pathsIn } from '../json.js';
import { memberGlobs, PNPM_SETTINGS, readManifests, type Manifest, type Unreadable } from './manifest.js';

export type { Manifest };

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

export const LOCKFILES: Record<string, PackageManager> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
};

export function isLocked(tree: Tree, folder: string): boolean {
  return Object.keys(LOCKFILES).some((name) => tree.has(inFolder(folder, name)));
}

const TOOLING = /config|preset|lint|prettier|tool|script|build/;

const PATH_RANGE = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?[/\\].*)$/;
const ALIAS_RANGE = /^(?:workspace|npm):(@?[^@]+)@/;

/** The commands that a package may bring, going by its name: `@babel/cli` brings `babel`. */
export function likelyCommands(name: string): string[] {
  return name.replace(/-cli$/, '').split(/[@/]/);
}

export class Workspace {
  private readonly byFolder = new Map<string, Manifest>();
  private readonly byName = new Map<string, Manifest[]>();
  private projectManifests?: readonly Manifest[];
  private readonly chains = new Map<string, readonly Manifest[]>();
  private readonly needs = new Map<Manifest, readonly Manifest[]>();
  private readonly outsideNames = new Set<string>();
  /** The names that some manifest gives to a path, or to another package. */
  private readonly redirected = new Set<string>();
  private readonly commands = once(() => {
    const names = [...this.outsideNames].filter((name) => !name.startsWith('@types/'));
    return new Set(names.flatMap(likelyCommands));
  });

  private readonly withBins = once(() => this.manifests.filter(({ fields }) => fields?.['bin'] !== undefined));

  private constructor(
    private readonly tree: Tree,
    readonly manifests: readonly Manifest[],
    /** Each workspace member's root. */
    readonly roots: ReadonlyMap<Manifest, Manifest>,
    /** Files that say which packages there are and what they are called, and that cannot be read. */
    readonly unreadable: readonly Unreadable[],
  ) {
    for (const manifest of manifests) {
      this.byFolder.set(manifest.folder, manifest);
      if (manifest.name !== undefined) append(this.byName, manifest.name, manifest);
      for (const [name, range] of manifest.dependencies) {
        this.outsideNames.add(name);
        if (PATH_RANGE.test(range) || ALIAS_RANGE.test(range)) this.redirected.add(name);
      }
    }
  }

  static readonly of = memoizedBy((tree: Tree) => Workspace.read(tree));

  private static async read(tree: Tree): Promise<Workspace> {
    const manifests = await readManifests(tree);
    const roots = new Map<Manifest, Manifest>();
    const unreadable: Unreadable[] = [];
    for (const root of manifests) {
      const members = await memberGlobs(tree, root);
      if (!isFixture(root.path)) unreadable.push(...members.unreadable);
      if (members.globs.length === 0) continue;
      const isMember = matcher(members.globs);
      for (const manifest of manifests) {
        if (manifest !== root && isMember(relativePath(root.folder, manifest.path))) roots.set(manifest, root);
      }
    }
    for (const manifest of manifests) {
      const { path, folder, error } = manifest;
      // Any other may be a template, which is not JSON until it is filled in.
      const isInstalledFrom = folder === '' || roots.has(manifest) || (isLocked(tree, folder) && !isFixture(path));
      if (error !== undefined && isInstalledFrom) unreadable.push({ path, error });
    }
    return new Workspace(tree, manifests, roots, unreadable);
  }

  at(folder: string): Manifest | undefined {
    return this.byFolder.get(folder);
  }

  nearest(folder: string): Manifest | undefined {
    return this.above(folder)[0];
  }

  /** The manifests at and above a folder, nearest first. */
  above(folder: string): readonly Manifest[] {
    return ensure(this.chains, folder, () =>
      foldersUpFrom(folder)
        .map((ancestor) => this.at(ancestor))
        .filter((manifest) => manifest !== undefined),
    );
  }

  /** Manifests that stand for a package, and not for a test's input or a mere `{ "type": "module" }`. */
  projects(): Manifest[] {
    this.projectManifests ??= this.manifests.filter((manifest) => {
      const isMarker =
        manifest.name === undefined && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
      return this.roots.has(manifest) || (!isFixture(manifest.path) && !isMarker);
    });
    return [...this.projectManifests];
  }

  /** The repository's own packages that `name` may mean, seen from `folder`. */
  packagesNamed(name: string, folder: string): Manifest[] {
    // A fixture that borrows a real package's name stands for it only among its fellow fixtures.
    const named = (this.byName.get(name) ?? []).filter(
      (manifest) => this.roots.has(manifest) || !isFixture(manifest.path) || isFixture(`${folder}/`),
    );
    if (!this.redirected.has(name)) return named;
    return unique([...this.above(folder).flatMap((manifest) => this.linkedAs(name, manifest)), ...named]);
  }

  /** The packages that a manifest's range for `name` points at, by a path or by another name. */
  private linkedAs(name: string, { folder, dependencies }: Manifest): Manifest[] {
    const range = dependencies.get(name) ?? '';
    const [path] = pathsIn(PATH_RANGE.exec(range)?.slice(1));
    const place = path === undefined ? undefined : joinPath(folder, path);
    const linked = place === undefined ? undefined : this.at(place);
    return linked ? [linked] : (this.byName.get(ALIAS_RANGE.exec(range)?.[1] ?? '') ?? []);
  }

  packagesMatching(pattern: RegExp): Manifest[] {
    return [...this.byName].flatMap(([name, manifests]) => (pattern.test(name) ? manifests : []));
  }

  /** Whether some manifest lists `name` as a dependency. Hoisting lets any package use it. */
  declares(name: string): boolean {
    return this.outsideNames.has(name);
  }

  /** Whether a dependency may bring a command of this name. */
  mayProvide(command: string): boolean {
    return this.commands().has(command);
  }

  /** The packages that it depends on, and the shared tooling that the manifests above it bring in for all. */
  needsOf(manifest: Manifest): readonly Manifest[] {
    return ensure(this.needs, manifest, () => {
      const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
      const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
      const needed = unique(names.flatMap((name) => this.packagesNamed(name, manifest.folder)));
      return needed.filter((other) => other !== manifest);
    });
  }

  /** The scripts behind a command that one of the repository's packages provides. */
  binsNamed(name: string): string[] {
    return this.withBins().flatMap(({ folder, fields, name: packageName }) => {
      const bin = fields?.['bin'];
      const target = typeof bin === 'string' && nameOf(packageName ?? '') === name ? bin : tableAt(bin)[name];
      return pathsIn(target).flatMap((path) => joinPath(folder, path) ?? []);
    });
  }

  managerAt(folder: string): PackageManager {
    for (const ancestor of foldersUpFrom(folder)) {
      const [declared] = stringsAt(this.at(ancestor)?.fields?.['packageManager']);
      const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
      const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has(inFolder(ancestor, name)))?.[1];
      const manager = named ?? locked ?? (this.tree.has(inFolder(ancestor, PNPM_SETTINGS)) ? 'pnpm' : undefined);
      if (manager) return manager;
    }
    return 'npm';
  }
}

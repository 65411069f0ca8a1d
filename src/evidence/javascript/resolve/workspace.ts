// The repository's package.json files, and how they relate.
import { append, ensure, isRecord, unique } from '../../../core/collections.js';
import { matcher } from '../../../core/glob.js';
import { folderOf, foldersUpFrom, inFolder, joinPath, nameOf, relativePath } from '../../../core/paths.js';
import type { Comparison } from '../../../git/comparison.js';
import type { Tree } from '../../../git/tree.js';
import { isFixture } from '../../test-side.js';
import { isInstalled } from '../files.js';
import { fieldsOf, readJson, readYaml, stringsIn } from '../json.js';

export interface Manifest {
  path: string;
  folder: string;
  name?: string;
  /** Undefined when the file is not valid JSON. */
  fields: Record<string, unknown> | undefined;
  scripts: Record<string, string>;
  /** Version ranges by name, from every sort of dependency. */
  dependencies: Map<string, string>;
}

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

export const LOCKFILES: Record<string, PackageManager> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
};

/** Where a name is under several, the last one's range holds. */
export const DEPENDENCY_SORTS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];

const TOOLING = /config|preset|lint|prettier|tool|script|build/;

function textFields(value: unknown): [string, string][] {
  return Object.entries(fieldsOf(value)).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}

function readManifest(tree: Tree, path: string): Manifest {
  const data = readJson(tree, path);
  const fields = isRecord(data) ? data : undefined;
  return {
    path,
    folder: folderOf(path),
    name: typeof fields?.['name'] === 'string' ? fields['name'] : undefined,
    fields,
    scripts: Object.fromEntries(textFields(fields?.['scripts'])),
    dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort]))),
  };
}

async function readManifests(tree: Tree): Promise<Manifest[]> {
  const paths = tree.named('package.json').filter((path) => tree.isFile(path) && !isInstalled(path));
  await tree.load(paths);
  return paths.map((path) => readManifest(tree, path));
}

async function memberGlobs(tree: Tree, { folder, fields }: Manifest): Promise<string[]> {
  const [pnpm, lerna] = [inFolder(folder, 'pnpm-workspace.yaml'), inFolder(folder, 'lerna.json')];
  const declared = fields?.['workspaces'];
  const lists = [
    Array.isArray(declared) ? declared : fieldsOf(declared)['packages'],
    tree.isFile(pnpm) ? fieldsOf(await readYaml(tree, pnpm))['packages'] : [],
    tree.isFile(lerna) ? fieldsOf(readJson(tree, lerna))['packages'] : [],
  ];
  return stringsIn(lists).map((glob) => `${glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, '')}/package.json`);
}

export class Workspace {
  private readonly byFolder = new Map<string, Manifest>();
  private readonly byName = new Map<string, Manifest[]>();
  private readonly nearestByFolder = new Map<string, Manifest | undefined>();
  private readonly outsideNames = new Set<string>();

  private constructor(
    private readonly tree: Tree,
    /** Those of the head. */
    readonly manifests: readonly Manifest[],
    /** Each workspace member's root. */
    readonly roots: ReadonlyMap<Manifest, Manifest>,
    earlier: readonly Manifest[],
  ) {
    for (const manifest of manifests) this.byFolder.set(manifest.folder, manifest);
    // A package that was renamed or deleted is still imported by its old name.
    const renamed = earlier.filter(({ folder, name }) => this.byFolder.get(folder)?.name !== name);
    for (const manifest of [...manifests, ...renamed]) {
      if (manifest.name !== undefined) append(this.byName, manifest.name, manifest);
      for (const name of manifest.dependencies.keys()) this.outsideNames.add(name);
    }
  }

  static async read({ head, before }: Pick<Comparison, 'head' | 'before'>): Promise<Workspace> {
    const [manifests, earlier] = await Promise.all([readManifests(head), readManifests(before)]);
    const roots = new Map<Manifest, Manifest>();
    for (const root of manifests) {
      const globs = await memberGlobs(head, root);
      const isMember = matcher(globs);
      for (const manifest of globs.length > 0 ? manifests : []) {
        if (manifest !== root && isMember(relativePath(root.folder, manifest.path))) roots.set(manifest, root);
      }
    }
    return new Workspace(head, manifests, roots, earlier);
  }

  at(folder: string): Manifest | undefined {
    return this.byFolder.get(folder);
  }

  nearest(folder: string): Manifest | undefined {
    return ensure(
      this.nearestByFolder,
      folder,
      () => this.at(folder) ?? (folder === '' ? undefined : this.nearest(folderOf(folder))),
    );
  }

  /** The manifests at and above a folder, nearest first. */
  above(folder: string): Manifest[] {
    return foldersUpFrom(folder).flatMap((ancestor) => this.at(ancestor) ?? []);
  }

  /** Manifests that stand for a package, and not for a test's input or a mere `{ "type": "module" }`. */
  projects(): Manifest[] {
    return this.manifests.filter((manifest) => {
      const isMarker =
        manifest.name === undefined && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
      return this.roots.has(manifest) || (!isFixture(manifest.path) && !isMarker);
    });
  }

  /** The repository's own packages that `name` may mean, seen from `folder`. */
  packagesNamed(name: string, folder: string): Manifest[] {
    const linked = this.above(folder).flatMap((manifest) => {
      const range = manifest.dependencies.get(name) ?? '';
      const path = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?\/.*)$/.exec(range);
      const target = path ? joinPath(manifest.folder, path[1] ?? path[2] ?? '') : undefined;
      const alias = /^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1];
      return (target === undefined ? undefined : this.at(target)) ?? this.byName.get(alias ?? '') ?? [];
    });
    // A fixture that borrows a real package's name stands for it only among its fellow fixtures.
    const named = (this.byName.get(name) ?? []).filter(
      (manifest) => this.roots.has(manifest) || !isFixture(manifest.path) || isFixture(`${folder}/`),
    );
    return unique([...linked, ...named]);
  }

  packagesMatching(pattern: RegExp): Manifest[] {
    return [...this.byName].flatMap(([name, manifests]) => (pattern.test(name) ? manifests : []));
  }

  /** Whether some manifest lists `name` as a dependency. Hoisting lets any package use it. */
  declares(name: string): boolean {
    return this.outsideNames.has(name);
  }

  /** Whether a dependency may bring a command of this name, as `@babel/cli` brings `babel`. */
  mayProvide(command: string): boolean {
    return [...this.outsideNames].some(
      (name) => !name.startsWith('@types/') && name.replace(/-cli$/, '').split(/[@/]/).includes(command),
    );
  }

  /** The packages that it depends on, and the shared tooling that the manifests above it bring in for all. */
  needsOf(manifest: Manifest): Manifest[] {
    const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
    const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
    return unique(names.flatMap((name) => this.packagesNamed(name, manifest.folder))).filter(
      (other) => other !== manifest,
    );
  }

  /** The scripts behind a command that one of the repository's packages provides. */
  binsNamed(name: string): string[] {
    return this.manifests.flatMap(({ folder, fields, name: packageName }) => {
      const bin = fields?.['bin'];
      const target =
        typeof bin === 'string' ? (nameOf(packageName ?? '') === name ? bin : undefined) : fieldsOf(bin)[name];
      return (typeof target === 'string' ? joinPath(folder, target) : undefined) ?? [];
    });
  }

  managerAt(folder: string): PackageManager {
    for (const ancestor of foldersUpFrom(folder)) {
      const [declared] = stringsIn(this.at(ancestor)?.fields?.['packageManager']);
      const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
      const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has(inFolder(ancestor, name)))?.[1];
      const manager =
        named ?? locked ?? (this.tree.has(inFolder(ancestor, 'pnpm-workspace.yaml')) ? 'pnpm' : undefined);
      if (manager) return manager;
    }
    return 'npm';
  }
}

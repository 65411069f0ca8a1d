// The modules of a tree, and where an import path leads from each.
import { append, ensure, memoizedByKey, unique } from '../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { nearestIn, placeFrom } from '../../files/folders.js';
import { textBehind } from '../../files/linked-files.js';
import { isFolderTarget, parseModFile, type ModFile } from './mod-file.js';

export interface Module {
  folder: string;
  file: ModFile;
}

export interface Resolution {
  /** Folders of the repository, vendored ones included. */
  folders: string[];
  /** The paths of the outside modules that may hold it. */
  outside: string[];
  /** It should be in the repository, and is not tracked. */
  isMissing: boolean;
}

export function isVendored(path: string): boolean {
  return /(^|\/)vendor\//.test(path);
}

function read(tree: Tree, name: string): Map<string, Module> {
  const paths = tree.named(name).filter((path) => !isVendored(path));
  return new Map(
    paths.map((path) => [folderOf(path), { folder: folderOf(path), file: parseModFile(textBehind(tree, path)) }]),
  );
}

export class Modules {
  readonly all: Map<string, Module>;
  readonly workspaces: Map<string, Module>;
  private readonly builders = new Map<Module, Module[]>();
  private readonly locals = new Map<Module, Map<string, string[]>>();

  constructor(private readonly tree: Tree) {
    this.all = read(tree, 'go.mod');
    this.workspaces = read(tree, 'go.work');
    for (const builder of [...this.all.values(), ...this.workspaces.values()]) {
      for (const [, folder] of this.offeredBy(builder)) {
        const module = this.all.get(folder);
        if (module) append(this.builders, module, builder);
      }
    }
  }

  static async read(tree: Tree): Promise<Modules> {
    await tree.load([...tree.named('go.mod'), ...tree.named('go.work')]);
    return new Modules(tree);
  }

  of(folder: string): Module | undefined {
    return nearestIn(this.all, folder);
  }

  workspaceAbove({ folder }: Module): Module | undefined {
    return nearestIn(this.workspaces, folder);
  }

  /** The module, and each module or workspace that builds it from its folder, under requirements of its own. */
  buildersOf(module: Module): Module[] {
    return unique([module, ...(this.builders.get(module) ?? [])]);
  }

  /** The modules that a go.mod or go.work takes from the repository. */
  membersOf(builder: Module): Module[] {
    return this.offeredBy(builder).flatMap(([, folder]) => this.all.get(folder) ?? []);
  }

  importPathOf(folder: string): string {
    const module = this.of(folder);
    return inFolder(module?.file.module ?? '', relativePath(module?.folder ?? '', folder));
  }

  /** Module paths, each with the folder that a go.mod or go.work gives it. */
  private offeredBy({ folder, file }: Module): [string, string][] {
    // A path that leaves the repository may come back in through the name of the checkout, to any module that fits.
    const placesOf = (written: string, fits: (module: Module) => boolean): string[] =>
      [placeFrom(folder, written) ?? [...this.all.values()].filter(fits).map((module) => module.folder)].flat();
    const used = file.uses
      .flatMap((written) => placesOf(written, (module) => module.folder !== '' && written.includes(module.folder)))
      .map((path): [string, string] => [this.all.get(path)?.file.module ?? '', path]);
    const replaced = file.replaces
      .filter(({ target }) => isFolderTarget(target))
      .flatMap(({ path, target }) =>
        placesOf(target, (module) => module.file.module === path).map((found): [string, string] => [path, found]),
      );
    return [[file.module ?? '', folder], ...used, ...replaced].filter(
      (pair): pair is [string, string] => pair[0] !== '',
    );
  }

  private localsOf(module: Module): Map<string, string[]> {
    return ensure(this.locals, module, () => {
      const locals = new Map<string, string[]>();
      for (const [path, folder] of this.buildersOf(module).flatMap((builder) => this.offeredBy(builder)))
        append(locals, path, folder);
      // A sibling that is not required can come only from a go.work that is not tracked.
      for (const { folder, file } of this.all.values()) {
        if (file.module && !locals.has(file.module) && !module.file.requires.has(file.module))
          append(locals, file.module, folder);
      }
      return locals;
    });
  }

  /** Most files of a module import the same few packages. */
  readonly resolve = memoizedByKey((module: Module, path: string) => this.search(module, path));

  private search(module: Module, path: string): Resolution {
    const locals = this.localsOf(module);
    const prefixes = foldersUpFrom(path).slice(0, -1);
    const expected = prefixes.flatMap((prefix) =>
      (locals.get(prefix) ?? []).map((folder) => inFolder(folder, relativePath(prefix, path))),
    );
    const vendored = this.buildersOf(module).map(({ folder }) => inFolder(folder, `vendor/${path}`));
    const isRequired = (prefix: string): boolean => module.file.requires.has(prefix);
    const outside = prefixes.filter(isRequired);
    // A required module inside this one's path is the published one, though its source lies here.
    const isPublished = (folder: string): boolean => {
      const name = this.of(folder)?.file.module ?? '';
      return this.of(folder) !== module && isRequired(name) && !locals.has(name) && outside.includes(name);
    };
    const exists = (folder: string): boolean => {
      const { path: real } = this.tree.follow(folder);
      return this.tree.has(real) || this.tree.filesIn(real).some((file) => file.endsWith('.go'));
    };
    const folders = unique([...expected.filter((folder) => !isPublished(folder)), ...vendored]).filter(exists);
    const isStandard = !path.split('/', 1)[0]?.includes('.');
    // Before Go 1.17, go.mod leaves out the modules that others require.
    const isUnlisted = expected.length === 0 && outside.length === 0 && !isStandard;
    return {
      folders,
      outside: isUnlisted ? [path] : outside,
      isMissing: folders.length === 0 && expected.length > 0 && outside.every((prefix) => locals.has(prefix)),
    };
  }
}

// From a module's name to its files. What `sys.path` will hold is not known, so every likely folder counts.
import { append, ensure, remembered, unique } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, joinPath, nameOf, relativePath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { aliasFinder } from '../../../files/linked-files.js';
import { isTestSide } from '../../../files/test-side.js';
import { isCython, isSample, isSource } from '../files.js';
import { renamedPackages } from './manifest.js';
import type { Projects } from './projects.js';
import { STANDARD_LIBRARY } from './standard-library.js';

/** How far a dotted name leads from one folder. */
export interface Match {
  /** The files of the last module on the way that has any. */
  files: string[];
  /** The path, with no extension, of the last module or package that is there. */
  stem: string;
  /** The parts of the name that are left over: attributes, or modules that a build makes. */
  rest: string[];
  /** Symbolic links on the way. */
  links: string[];
}

/** A module, package or folder, with those in it that have been looked for. */
interface Place extends Omit<Match, 'rest'> {
  isSubmodule: boolean;
  inner: Map<string, Place | undefined>;
}

const ENDINGS = ['.py', '/__init__.py', '.pyi', '/__init__.pyi', '.pyx'];

export class Modules {
  /** A module that is reached through a symbolic link runs as if it lay there. */
  readonly aliasesOf: (path: string) => string[];
  /** By name, the folders that hold a module or package of that name. */
  private readonly holders = new Map<string, string[]>();
  private readonly renamed = new Map<string, string[]>();
  /** By a project's folder, what its config or code puts on the search path. */
  private readonly added = new Map<string, Set<string>>();
  private readonly scripts = new Set<string>();
  private readonly declared: Set<string>;
  private readonly known = new Map<string, Map<string, Match[]>>();
  private readonly starts = new Map<string, Place>();
  private readonly packages = new Map<string, boolean>();
  private readonly near = new Map<string, Set<string>>();
  private readonly splitName = remembered((name) => ({
    dots: name.search(/[^.]|$/),
    parts: name.split('.').filter(Boolean),
  }));

  constructor(
    private readonly tree: Tree,
    private readonly projects: Projects,
  ) {
    this.aliasesOf = aliasFinder(this.tree);
    const stems = new Set<string>();
    const detours = this.tree.paths.filter((path) => !this.tree.isFile(path));
    for (const path of [...this.tree.paths.filter((each) => isSource(each) || isCython(each)), ...detours]) {
      for (let stem = path.replace(/\.py[ix]?$/, ''); stem !== '' && !stems.has(stem); stem = folderOf(stem)) {
        stems.add(stem);
        append(this.holders, nameOf(stem), folderOf(stem));
      }
    }
    for (const project of projects.all)
      for (const [name, folder] of renamedPackages(this.tree, project)) append(this.renamed, name, folder);
    this.declared = new Set(projects.all.flatMap(({ roots }) => roots));
  }

  /** Says that code in the project at `home` may import from `root`. */
  addRoot(home: string, root: string): void {
    const roots = ensure(this.added, home, () => new Set<string>());
    if (roots.has(root)) return;
    roots.add(root);
    this.declared.add(root);
    this.known.clear();
    this.near.clear();
  }

  /** Says that a file in a package may be run by its path. */
  addScript(path: string): void {
    this.scripts.add(path);
  }

  fileBehind(path: string): string {
    return this.tree.follow(path).path;
  }

  private isRoot(folder: string): boolean {
    return folder === '' || this.declared.has(folder);
  }

  isPackage(folder: string): boolean {
    return ensure(this.packages, folder, () => this.tree.has(inFolder(this.fileBehind(folder), '__init__.py')));
  }

  /** Whether no outside module can be meant. */
  isOwn(name: string, matches: readonly Match[]): boolean {
    return !STANDARD_LIBRARY.has(name.split('.', 1)[0] ?? '') && matches.some(({ files }) => files.length > 0);
  }

  /** The name that a file most likely has when it is imported. */
  nameOf(path: string): string {
    const folders = foldersUpFrom(folderOf(path));
    const root = folders.find((folder) => !this.isPackage(folder)) ?? '';
    return relativePath(root, path)
      .replace(/(\/__init__)?\.pyi?$/, '')
      .replaceAll('/', '.');
  }

  /** Where `name`, which may begin with dots, leads for code in the file `from`. Empty for an outside module. */
  find(from: string, name: string): Match[] {
    if (this.tree.symlinks.length === 0) return this.findAt(from, name);
    return unique(this.aliasesOf(from).flatMap((alias) => this.findAt(alias, name)));
  }

  private findAt(from: string, name: string): Match[] {
    const folder = folderOf(from);
    const { dots, parts } = this.splitName(name);
    if (dots === 0 && !this.holders.has(parts[0] ?? '') && this.renamed.size === 0) return [];
    const matches = ensure(
      ensure(this.known, folder, () => new Map<string, Match[]>()),
      name,
      () => {
        if (dots === 0) return this.absolute(folder, parts);
        const start = joinPath(folder, '../'.repeat(dots - 1));
        if (start === undefined) return [];
        // A namespace package may go on in another project.
        const isShared = !this.isPackage(start) && !this.isRoot(start);
        const root = foldersUpFrom(start).find((each) => this.isRoot(each)) ?? '';
        const others = isShared ? this.absolute(folder, [...relativePath(root, start).split('/'), ...parts]) : [];
        return [this.descend(this.fileBehind(start), parts), ...others];
      },
    );
    const isSibling = matches.length === 0 && this.scripts.has(from) && !STANDARD_LIBRARY.has(parts[0] ?? '');
    return isSibling && this.holders.get(parts[0] ?? '')?.includes(folder) ? [this.descend(folder, parts)] : matches;
  }

  /** A folder with no code in it is a package too, whose resources can be read. */
  dataPackages(name: string): string[] {
    return ['', ...this.declared]
      .map((root) => inFolder(root, name.replaceAll('.', '/')))
      .filter((folder) => this.tree.isFolder(folder));
  }

  private placeAt(stem: string, links: string[] = []): Place {
    const isSubmodule = this.tree.entry(stem)?.kind === 'submodule';
    const candidates = ENDINGS.map((ending) => (stem === '' ? ending.slice(1) : stem + ending));
    const files = isSubmodule ? [stem] : candidates.filter((path) => this.tree.has(path));
    return { stem, files, links, isSubmodule, inner: new Map() };
  }

  private step(from: Place, part: string): Place | undefined {
    return ensure(from.inner, part, () => {
      if (from.isSubmodule || !this.tree.isFolder(from.stem)) return undefined;
      const { path, links } = this.tree.follow(inFolder(from.stem, part));
      const place = this.placeAt(path, links);
      return place.files.length > 0 || this.tree.isFolder(path) ? place : undefined;
    });
  }

  private descend(start: string, parts: readonly string[]): Match {
    let place = ensure(this.starts, start, () => this.placeAt(start));
    let files = place.files.filter((path) => folderOf(path) === start);
    const links: string[] = [];
    let depth = 0;
    for (const part of parts) {
      const next = this.step(place, part);
      if (!next) break;
      place = next;
      if (next.files.length > 0) files = next.files;
      links.push(...next.links);
      depth++;
    }
    return { files, stem: place.stem, rest: parts.slice(depth), links };
  }

  private nearRoots(folder: string): Set<string> {
    return ensure(this.near, folder, () => {
      const projects = this.projects.above(folder).flatMap((project) => [...this.projects.closureOf(project)]);
      const folders = foldersUpFrom(folder);
      return new Set([
        '',
        ...folders.filter((each) => !this.isPackage(each)),
        ...projects.flatMap(({ roots }) => roots),
        ...folders.flatMap((each) => [...(this.added.get(each) ?? [])]),
      ]);
    });
  }

  /** Folders further off count only where they explain more of the name than nearer ones. */
  private absolute(folder: string, parts: readonly string[]): Match[] {
    const [top = ''] = parts;
    const holders = this.holders.get(top) ?? [];
    const near = this.nearRoots(folder);
    const isTest = isTestSide(`${folder}/`);
    const isLoose = (root: string): boolean => !this.isPackage(root) && (isTest || !isSample(`${root}/`));
    const tiers = STANDARD_LIBRARY.has(top)
      ? [holders.filter((root) => near.has(root))]
      : [
          holders.filter((root) => near.has(root)),
          holders.filter((root) => this.declared.has(root)),
          holders.filter(isLoose),
        ];
    const found = parts.flatMap((_, at) =>
      (this.renamed.get(parts.slice(0, at + 1).join('.')) ?? []).map((start) =>
        this.descend(start, parts.slice(at + 1)),
      ),
    );
    const shortfall = ({ files, rest }: Match): number => rest.length + (files.length > 0 ? 0 : 0.5);
    for (const [tier, roots] of tiers.entries()) {
      const best = Math.min(...found.map(shortfall));
      if (tier > 0 && best === 0) break;
      const matches = roots.map((root) => this.descend(root, parts));
      // A folder with no `__init__.py` gives way to a module of that name anywhere, the standard library's included.
      const real = matches.filter(({ files }) => files.length > 0 || (tier < 2 && !STANDARD_LIBRARY.has(top)));
      found.push(...real.filter((match) => tier === 0 || shortfall(match) < best));
    }
    if (found.length > 0 || STANDARD_LIBRARY.has(top))
      return found.filter(
        ({ files, rest }) => files.length > 0 || rest.length === Math.min(...found.map((match) => match.rest.length)),
      );
    return holders.filter(isLoose).map((root) => this.descend(root, parts));
  }
}

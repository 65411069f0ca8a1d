import { ensure, unique } from '../../../../util/collections.js';
import { folderOf, inFolder, isWithin, joinPath, relativePath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt, tableAt } from '../../../../util/formats/tables.js';
import { isDeclarationFile } from '../files.js';
import { CWD, isRelative, MODULE, ROOT } from '../../../../util/path-text.js';
import { rewrites, type Alias } from './aliases.js';
import { entryFields, type FileFinder } from './file-finder.js';
import { isPlatformModule } from './outside.js';
import { mapTargets, splitSpecifier } from './subpaths.js';
import type { TsConfigs } from './tsconfig.js';
import type { Manifest, Workspace } from './workspace.js';

export interface Resolution {
  status: 'found' | 'outside' | 'unresolved';
  files: readonly string[];
  /** Manifests that decide where the specifier leads. */
  manifests: readonly string[];
  /** Packages whose build output is meant. `sources` is empty when it is not known what it is made from. */
  builds: readonly { manifest: Manifest; sources: readonly string[]; path?: string }[];
  /** Those of `files` that a manifest gives as entries, and that an alias or a tsconfig path goes around. */
  bypassed?: readonly string[];
  /** The names that are looked for in node_modules, each with the folder that the search starts in. */
  installed: readonly { folder: string; name: string }[];
}

/** What resolution needs to know of the repository. */
export interface Layout {
  tree: Tree;
  workspace: Workspace;
  tsconfigs: TsConfigs;
  finder: FileFinder;
  isOutsidePackage: (specifier: string) => boolean;
}

const DEEPEST_REWRITE = 4;

/** Most lists of most resolutions stay empty, and a large repository keeps many thousands of them. */
const NONE: readonly never[] = [];

function emptyResolution(): Resolution {
  return { status: 'unresolved', files: NONE, manifests: NONE, builds: NONE, installed: NONE };
}

function joined<T>(list: readonly T[], more: readonly T[]): readonly T[] {
  return more.length === 0 ? list : list.length === 0 ? more : list.concat(more);
}

function settle(found: Resolution): Resolution {
  if (found.files.length > 1) found.files = unique(found.files);
  if (found.files.length + found.builds.length > 0) found.status = 'found';
  return found;
}

/** Finds every file that a specifier may mean to Node, TypeScript, a bundler or a test runner. */
export class Resolver {
  /** The aliases that some import has gone through. */
  readonly usedAliases = new Set<Alias>();
  private readonly known = new Map<string, Map<string, Resolution>>();
  private readonly byPath = new Map<string, Resolution>();
  /** A file's imports come one after another. */
  private last = { importer: '/', folder: '', known: new Map<string, Resolution>() };

  /** `extraEntries` are files that aliases which could not be read may put in a package's place. */
  constructor(
    readonly layout: Layout,
    private readonly aliases: readonly Alias[] = [],
    private readonly extraEntries: ReadonlyMap<Manifest, string[]> = new Map(),
  ) {}

  resolve(importer: string, specifier: string, style = false): Resolution {
    if (importer !== this.last.importer) {
      const folder = folderOf(importer);
      this.last = { importer, folder, known: ensure(this.known, folder, () => new Map<string, Resolution>()) };
    }
    const { folder, known } = this.last;
    const key = style ? `\0${specifier}` : specifier;
    let found = known.get(key);
    if (!found) known.set(key, (found = this.resolveIn(folder, specifier, style)));
    return found;
  }

  private resolveIn(folder: string, specifier: string, style: boolean): Resolution {
    const found = emptyResolution();
    // Bundlers allow `loader!./file?query`.
    const plain = /[?!#]/.test(specifier) ? specifier.replace(/^.*!/, '').replace(/(?<=.)[?#].*$/, '') : specifier;
    this.addForm(found, folder, plain, style);
    if (plain !== specifier) this.addForm(found, folder, specifier, style);
    return settle(found);
  }

  private addForm(found: Resolution, folder: string, form: string, style: boolean): void {
    if (style && !isRelative(form)) this.addPath(found, joinPath(folder, form), true);
    this.addSpecifier(found, folder, style ? form.replace(/^~(?=[\w@])/, '') : form, style, 0);
  }

  /** A module by its path from the root. */
  resolvePath(path: string): Resolution {
    return ensure(this.byPath, path, () => {
      const found = emptyResolution();
      this.addPath(found, path, false);
      return settle(found);
    });
  }

  /** The places that aliases and tsconfig map a bare specifier to, whether or not files are there. */
  mappedPaths(importer: string, specifier: string): string[] {
    const folder = folderOf(importer);
    const mapped = this.layout.tsconfigs.above(folder).flatMap((config) => config.candidates(specifier));
    const manifest = this.layout.workspace.nearest(folder);
    const imports = mapTargets(tableAt(manifest?.fields, 'imports'), specifier).flatMap(
      (target) => joinPath(manifest?.folder ?? '', target) ?? [],
    );
    const aliased = rewrites(this.aliases, folder, specifier, mapped.length > 0).flatMap(({ alias, text }) =>
      this.aliasPaths(alias, text, folder),
    );
    return [...mapped, ...imports, ...aliased];
  }

  private aliasPaths({ root }: Alias, text: string, folder: string): string[] {
    const starts = text.startsWith(ROOT) ? [''] : isRelative(text) ? [folder, root] : [root];
    return starts.flatMap((start) => joinPath(start, text.replace(ROOT, '').replace(CWD, '')) ?? []);
  }

  private addSpecifier(found: Resolution, folder: string, specifier: string, style: boolean, depth: number): void {
    const { tsconfigs, workspace } = this.layout;
    const relative = isRelative(specifier);
    const before = found.files.length;
    if (relative) this.addRelative(found, folder, specifier, style);
    else if (specifier.startsWith(ROOT)) this.addPath(found, joinPath('', specifier.slice(1)), style);
    else if (specifier.startsWith('/')) {
      for (const root of [...workspace.above(folder).map((manifest) => manifest.folder), '']) {
        for (const start of [root, inFolder(root, 'public')]) this.addPath(found, joinPath(start, specifier), style);
      }
    } else {
      for (const config of tsconfigs.above(folder))
        for (const path of config.candidates(specifier)) this.addPath(found, path, style);
    }

    if (depth === 0 && this.aliases.length > 0) {
      for (const { alias, text } of rewrites(this.aliases, folder, specifier, found.files.length > before)) {
        this.usedAliases.add(alias);
        for (const path of this.aliasPaths(alias, text, folder)) this.addPath(found, path, style);
        if (/^[\w@\uE004]/.test(text)) this.addSpecifier(found, folder, text.replace(MODULE, ''), style, depth + 1);
      }
    }
    if (specifier.startsWith('#')) this.addPrivate(found, folder, specifier, style, depth);
    else if (!relative) this.addPackage(found, folder, specifier, style);
  }

  private addRelative(found: Resolution, folder: string, specifier: string, style: boolean): void {
    const path = joinPath(folder, specifier);
    if (path === undefined) return;
    if (/(^|\/)node_modules\//.test(path) && !this.layout.tree.has(path)) {
      return this.addPackage(found, folder, path.replace(/^.*node_modules\//, ''), style);
    }
    // A trailing slash or dot means the folder, even beside a file of the same name.
    if (/(^|\/)\.{0,2}$/.test(specifier)) this.addPath(found, inFolder(path, 'index'), style);
    this.addPath(found, path, style);
    for (const { rootDirs } of this.layout.tsconfigs.above(folder)) {
      if (rootDirs.length === 0) continue;
      const home = rootDirs.find((root) => isWithin(root, path));
      if (home !== undefined)
        for (const root of rootDirs) this.addPath(found, inFolder(root, relativePath(home, path)), style);
    }
  }

  /** False when neither a file nor a source for it was found. */
  private addPath(found: Resolution, path: string | undefined, style: boolean, isEntry = false): boolean {
    if (path === undefined) return false;
    const { finder, workspace } = this.layout;
    const files = finder.find(path, style);
    found.files = joined(found.files, files);
    const manifest = workspace.at(path);
    if (manifest && !isEntry) this.addEntries(found, manifest, '', style);
    // Output that is committed may be built afresh before the tests, so its source counts as well.
    const mayBeOutput = files.length === 0 || /(^|\/)(dist|lib|build|out)\//.test(path);
    const output = mayBeOutput && !manifest ? finder.outputAt(path, isEntry) : undefined;
    if (!output || (!output.certain && !isEntry)) return files.length > 0;
    const sources = output.sources
      .flatMap((source) => finder.find(source, style))
      .filter((source) => !files.includes(source));
    const isBundle = files.length === 0 ? !isEntry : /(^|\/)dist\//.test(path);
    found.files = joined(found.files, sources);
    if (sources.length > 0 || isBundle) found.builds = [...found.builds, { manifest: output.manifest, sources, path }];
    return files.length + sources.length > 0;
  }

  private addPrivate(found: Resolution, folder: string, specifier: string, style: boolean, depth: number): void {
    const manifest = this.layout.workspace.nearest(folder);
    if (!manifest || depth > DEEPEST_REWRITE) return;
    for (const target of mapTargets(tableAt(manifest.fields, 'imports'), specifier)) {
      if (isRelative(target)) this.addPath(found, joinPath(manifest.folder, target), style);
      else this.addSpecifier(found, manifest.folder, target, style, depth + 1);
    }
  }

  private addPackage(found: Resolution, folder: string, specifier: string, style: boolean): void {
    const { name, subpath } = splitSpecifier(specifier);
    const manifests = this.layout.workspace.packagesNamed(name, folder);
    for (const manifest of manifests) this.addEntries(found, manifest, subpath, style);
    if (!specifier.startsWith('node:'))
      found.installed = joined(found.installed, [
        { folder, name: name || splitSpecifier(specifier.replace(/^.*node_modules\//, '')).name },
      ]);
    if (
      isPlatformModule(specifier) ||
      (manifests.length === 0 && found.files.length === 0 && this.layout.isOutsidePackage(specifier))
    )
      found.status = 'outside';
  }

  private addEntries(found: Resolution, manifest: Manifest, subpath: string, style: boolean): void {
    found.manifests = joined(found.manifests, [manifest.path]);
    found.files = joined(found.files, this.extraEntries.get(manifest) ?? NONE);
    const isMapped = found.files.some((file) => isWithin(manifest.folder, file) && !isDeclarationFile(file));
    const { builds, files } = found;
    const exports = manifest.fields?.['exports'];
    const hasSubpaths = Object.keys(tableAt(exports)).some((key) => key.startsWith('.'));
    const exported = mapTargets(hasSubpaths ? tableAt(exports) : { '.': exports }, subpath ? `./${subpath}` : '.');
    const declared = [...exported, ...(subpath ? [] : entryFields(manifest))];
    const hasCode = declared.some((target) => !isDeclarationFile(target));
    const targets = [...declared, ...(hasCode ? [] : [subpath || 'index'])];
    const missing = targets.filter(
      (target) => !this.addPath(found, joinPath(manifest.folder, target), style, true) && !isDeclarationFile(target),
    );
    // The `browser` map swaps files inside the package.
    const swaps = tableAt(manifest.fields, 'browser');
    for (const swap of stringsAt(swaps).filter(isRelative))
      this.addPath(found, joinPath(manifest.folder, swap), style, true);
    // An alias or a tsconfig path into the package says which source the missing output stands for.
    if (isMapped) Object.assign(found, { builds, bypassed: found.files.filter((file) => !files.includes(file)) });
    else if (missing.length > 0) found.builds = [...found.builds, { manifest, sources: NONE }];
  }
}

// What is JavaScript's own about effects: specifiers, implied extensions, build output and installed commands.
import { memoizedBy, memoizedByKey, unique } from '../../../../util/collections.js';
import {
  ANY,
  ANY_NAME,
  CWD,
  isAnchored,
  isExact,
  isRelative,
  loosened,
  MODULE,
  rooted,
} from '../../../../util/path-text.js';
import { folderOf, inFolder, relativePath } from '../../../../util/paths.js';
import { programName } from '../../../../util/shell/commands.js';
import type { Effect } from '../../../effects/effect.js';
import { linkMatches, linkPattern, matchingFiles } from '../../../effects/files.js';
import { linkEffect } from '../../../effects/index.js';
import { addBoundary, addEdge, linkOf, type LanguageRules, type Origin, type Use } from '../../../effects/origin.js';
import { fixedFolderOf, isFolderAt, placesOf } from '../../../effects/places.js';
import { addSpawnBoundary, linkRun } from '../../../effects/spawns.js';
import { isFixture } from '../../../files/test-side.js';
import { isInstalled, isScanned, isScript, SCRIPT_EXTENSIONS } from '../files.js';
import type { Layout } from '../resolve/resolver.js';
import { namePattern, splitSpecifier } from '../resolve/subpaths.js';
import { linkResolution, wholePackage, type Linker } from './linker.js';
import type { Source } from './sources.js';

/** `kit-${name}` or `@kit/${name}`. */
const COMPUTED_PACKAGE = /^(?!\.)(@\w[\w.-]*\/)?[\w.-]*\uE000/;

const withoutQuery = (text: string): string => text.replace(/\?.*$/s, '');
const installedAt = (place: string): string | undefined => /node_modules\/(?:\.bin\/)?(.+)$/.exec(place)?.[1];

const foldersOf = memoizedBy((manifests: readonly { folder: string }[]) =>
  unique([...manifests.map(({ folder }) => folder), '']),
);

/** Picks out paths that a file names without depending on them. */
export type IsHarmless = (place: string) => boolean;

class JavaScriptRules implements LanguageRules {
  readonly id = 'js';
  readonly facts;
  readonly tree;
  readonly isInstalled = isInstalled;
  private readonly layout: Layout;

  constructor(private readonly linker: Linker) {
    this.facts = linker.facts;
    this.layout = linker.resolver.layout;
    this.tree = this.layout.tree;
  }

  /** A path that `require.resolve` gave is its module. */
  link(origin: Origin, effect: Effect): void {
    if (effect.kind === 'opaque') return linkEffect(origin, effect);
    const { kind } = effect;
    // Only a path has folders to keep a name within.
    const isPath = kind !== 'spawn' && (kind === 'import' ? /^[./\uE001\uE002]/ : /^[^\uE004\uE005]/).test(effect.text);
    const text = isPath ? effect.text : loosened(effect.text);
    if (!text.startsWith(MODULE)) linkEffect(origin, { ...effect, text: kind === 'run' ? withoutQuery(text) : text });
    else if (kind === 'import' || kind === 'run' || kind === 'spawn') this.linkImport(origin, text.slice(1));
    else if (kind === 'read') this.linkModule(origin, text.slice(1), 'read');
    else if (kind !== 'list' && kind !== 'probe' && isExact(text)) this.linkModule(origin, text.slice(1), 'name');
  }

  isSource(path: string): boolean {
    return isScanned(path) || this.linker.sources.has(path);
  }

  workingFolders(path: string): string[] {
    const { workspace } = this.layout;
    // Product code runs under the tests of any package.
    return foldersOf(this.facts.isTestSide(path) ? workspace.above(folderOf(path)) : workspace.manifests);
  }

  readonly foldersWith = memoizedByKey((folders: readonly string[], name: string) =>
    folders.filter((folder) => this.layout.finder.mayLeadOn(inFolder(folder, name))),
  );

  projectOf(path: string): string {
    const manifests = this.layout.workspace.above(folderOf(path));
    return manifests.find(({ name, scripts }) => name !== undefined || Object.keys(scripts).length > 0)?.folder ?? '';
  }

  sourcePatterns(pattern: string): string[] | undefined {
    const stem = pattern.replace(/\.[cm]?jsx?$/, '');
    return stem === pattern ? undefined : SCRIPT_EXTENSIONS.map((extension) => stem + extension);
  }

  /** False when nothing was found. */
  private linkModule(origin: Origin, specifier: string, use: Use): boolean {
    const found = this.linker.resolver.resolve(origin.path, specifier);
    linkResolution(this.linker, origin.node, found, linkOf(origin, use), { passive: use === 'read' });
    return found.status !== 'unresolved';
  }

  /** False when what is known of the specifier does not narrow it. */
  private linkComputedImport(origin: Origin, text: string): boolean {
    if (isExact(text)) return this.linkModule(origin, text, 'load');
    if (text.startsWith('data:')) return false;
    if (text.startsWith(ANY)) {
      // With no known start, only a whole file name narrows it.
      const endsInName = /\/[^\uE000/][^\uE000]*$/.test(text);
      if (endsInName) linkMatches(origin, text, 'load', true);
      return endsInName;
    }
    const { name } = splitSpecifier(text);
    const packages = /^[./]/.test(text) ? [] : this.layout.workspace.packagesMatching(namePattern(name));
    for (const manifest of packages) addEdge(origin, wholePackage(this.linker, manifest), 'load');
    const places =
      text.startsWith('/') || isRelative(text)
        ? placesOf(origin, isRelative(text) ? `${rooted(folderOf(origin.path))}/${text}` : CWD + text)
        : this.linker.resolver.mappedPaths(origin.path, text);
    if (places.length > 0) return places.map((place) => linkPattern(origin, place, 'load')).every(Boolean);
    if (packages.length > 0 || /^(node|https?):/.test(text)) return true;
    return isExact(name) ? this.layout.isOutsidePackage(name) : COMPUTED_PACKAGE.test(name);
  }

  linkImport(origin: Origin, text: string): void {
    if (isAnchored(text) || text.startsWith('file:')) return linkRun(origin, withoutQuery(text));
    if (isExact(text)) {
      if (!this.linkModule(origin, text, 'load'))
        addBoundary(origin, 'unresolved-import', 'code', `imports "${text}", which resolves to nothing`);
    } else if (!this.linkComputedImport(origin, withoutQuery(text)))
      addBoundary(origin, 'dynamic-import', 'code', 'imports a computed name');
  }

  /** A path may be tracked, or be made by a build. */
  linkFile(origin: Origin, place: string, use: Use, guess: boolean): boolean {
    const { tree, linker } = this;
    if (isFolderAt(tree, place)) return false;
    const [real, found] = [tree.follow(place).path, linker.resolver.resolvePath(place)];
    // A plain read adds no extension, so `a.json` must not stand for `a`.
    const isPlainRead = use === 'read' && found.builds.length === 0;
    const files = isPlainRead ? found.files.filter((file) => file === real || !tree.isFile(file)) : found.files;
    const passive = use === 'read' || files.some(isFixture);
    linkResolution(linker, origin.node, { ...found, files }, linkOf(origin, use), { guess, passive });
    return files.length > 0;
  }

  linkScript(origin: Origin, place: string): boolean {
    return this.linkInstalled(origin, place) || this.linkModule(origin, rooted(place), 'load');
  }

  linkGenerated(origin: Origin, pattern: string, use: Use): void {
    const folder = fixedFolderOf(pattern);
    if ((use === 'load' && this.linkInstalled(origin, pattern)) || isFolderAt(this.tree, folder)) return;
    const output = this.layout.finder.outputAt(inFolder(folder, 'any'));
    if (!output?.certain) return;
    const sources = this.sourcesOf(pattern, use);
    for (const to of sources) addEdge(origin, to, use);
    if (sources.length === 0)
      addEdge(origin, wholePackage(this.linker, output.manifest), use, { passive: use !== 'load' });
  }

  /** A build that keeps the layout of its sources shows in a pattern whose fixed words fit some of them. */
  private sourcesOf(pattern: string, use: Use): string[] {
    const stem = pattern.replace(/\.([cm]?[jt\uE005]sx?|\uE005)$/, '');
    const output = this.layout.finder.outputAt(stem);
    if (!output || stem === pattern || !/\/.*\w\w/.test(relativePath(output.manifest.folder, stem))) return [];
    return output.sources
      .flatMap((source) => matchingFiles(this, `${source}.${ANY_NAME}`, use, true) ?? [])
      .filter((id) => this.facts.nodes.get(id)?.uses.some(({ to }) => isScript(to)));
  }

  /** False when the place is not in node_modules. */
  private linkInstalled(origin: Origin, place: string): boolean {
    const { name } = splitSpecifier(installedAt(place) ?? '');
    if (name !== '' && !this.linkBins(origin, name)) addSpawnBoundary(origin, name);
    return name !== '';
  }

  private linkBins(origin: Origin, name: string): boolean {
    // A command that lies in node_modules itself is not the repository's.
    const bins = this.layout.workspace.binsNamed(name).filter((bin) => installedAt(bin) === undefined);
    for (const bin of bins) linkRun(origin, rooted(bin));
    return bins.length > 0;
  }

  linkProgram(origin: Origin, program: string): boolean {
    const isName = isExact(program) && !isAnchored(program) && !/^[^/].*\//s.test(program);
    return isName && this.linkBins(origin, programName(program));
  }

  installsProgram(name: string): boolean {
    return this.layout.workspace.mayProvide(name);
  }
}

export const rulesOf = memoizedBy((linker: Linker) => new JavaScriptRules(linker));

export function originOf(linker: Linker, path: string, line: number): Origin {
  return { rules: rulesOf(linker), path, node: path, line, phase: 'runtime', isTest: linker.facts.isTestSide(path) };
}

export function linkEffects(linker: Linker, { path, effects }: Source, isHarmless: IsHarmless): void {
  // The branches of one expression often come to the same effect.
  const distinct = new Map(effects.map((effect) => [JSON.stringify(effect), effect]));
  for (const effect of distinct.values())
    rulesOf(linker).link({ ...originOf(linker, path, effect.line), isHarmless }, effect);
}

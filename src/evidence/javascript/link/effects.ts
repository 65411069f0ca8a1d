// Narrows each effect to the files that it can reach, or else reports it as a boundary.
import { folderOf, inFolder, joinPath } from '../../../core/paths.js';
import { escapeRegExp } from '../../../core/text.js';
import { fixedFolderOf, listingChanges } from '../../places.js';
import { isFixture } from '../../test-side.js';
import {
  ANY,
  CWD,
  ELSEWHERE,
  globText,
  isAnchored,
  isExact,
  isRelative,
  MODULE,
  normalizeText,
  resolveText,
  ROOT,
  rooted,
  showText,
} from '../../path-text.js';
import { splitSpecifier } from '../resolve/subpaths.js';
import { programName } from '../../shell.js';
import type { Effect } from '../syntax/effect.js';
import { linkResolution, wholePackage, type Link, type Linker } from './linker.js';
import { isWholeProject, matchingFiles, placesOf, type Use } from './places.js';

/** Programs that go on to run the repository's code, or to read it as a project. */
const LAUNCHERS =
  /^((ba|z|da)?sh|cmd|pwsh|powershell|npm|npx|pnpm|pnpx|yarn|corepack|bunx?|deno|make|just|python[\d.]*|ruby|perl|go|cargo|java|docker(-compose)?|sudo|xargs|timeout|tsc|vite|vitest|jest|mocha|eslint|prettier|webpack|rollup|next|turbo|nx|ng|playwright)$/;
const VERBS: Record<Use, string> = { load: 'loads', name: 'names', read: 'reads' };

/** The effects of one file. */
export class EffectLinker {
  private line = 1;

  /** `isHarmless` picks out paths that the file names without depending on them, as a config names its aliases. */
  constructor(
    private readonly linker: Linker,
    private readonly path: string,
    private readonly isHarmless: (place: string) => boolean,
  ) {}

  link(effect: Effect): void {
    this.line = effect.line;
    switch (effect.kind) {
      case 'opaque':
        return this.boundary(effect.boundary, effect.reach, effect.detail);
      case 'import':
        return this.import(effect.text);
      case 'program':
        return this.program(effect.text, effect.cwd);
      case 'run':
        return this.run(effect.text);
      case 'read':
        return this.read(effect.text);
      case 'probe':
        return this.probe(effect.text);
      default:
        return this.name(effect.text.includes('*') ? globText(effect.text) : effect.text, effect.kind);
    }
  }

  private edge(kind: string): Link {
    return { kind, line: this.line, phase: 'runtime' };
  }

  private boundary(kind: string, reach: 'code' | 'data', detail: string): void {
    this.linker.facts.boundaries.push({ path: this.path, line: this.line, kind, reach, detail, phase: 'runtime' });
  }

  private places(text: string): string[] {
    return placesOf(this.linker, this.path, normalizeText(text));
  }

  /** False when the pattern says too little to narrow anything. */
  private pattern(pattern: string, use: Use, weak = false): boolean {
    const { facts, resolver } = this.linker;
    const folder = fixedFolderOf(pattern);
    const isWide = isWholeProject(this.linker, this.path, folder);
    const known = pattern.slice(folder.length).replace(/[\uE000/]/g, '');
    // Anywhere at all, a load is only narrowed by a whole file name.
    if (isWide && (known === '' || (use === 'load' && pattern.startsWith(ANY) && !/\/[^\uE000]+$/.test(pattern))))
      return false;
    const to = matchingFiles(this.linker, pattern, use, weak || isWide);
    const output = to === undefined ? resolver.layout.finder.outputAt(inFolder(folder, 'any')) : undefined;
    if (to !== undefined) facts.depend(this.path, { to, ...this.edge(VERBS[use]) });
    else if (output?.certain)
      facts.depend(
        this.path,
        { to: wholePackage(this.linker, output.manifest), ...this.edge(VERBS[use]) },
        { passive: use !== 'load' },
      );
    return true;
  }

  /** False when nothing was found. */
  private module(specifier: string, use: Use): boolean {
    const found = this.linker.resolver.resolve(this.path, specifier);
    linkResolution(this.linker, this.path, found, this.edge(VERBS[use]), { passive: use === 'read' });
    return found.status !== 'unresolved';
  }

  private import(text: string): void {
    if (isAnchored(text) || text.startsWith('file:')) return this.run(text);
    if (isExact(text)) {
      if (!this.module(text, 'load'))
        this.boundary('unresolved-import', 'code', `imports "${text}", which resolves to nothing`);
    } else if (!this.computedImport(text.replace(/\?.*$/s, '')))
      this.boundary('dynamic-import', 'code', 'imports a computed name');
  }

  private computedImport(text: string): boolean {
    const { facts, resolver } = this.linker;
    if (isExact(text)) return this.module(text, 'load');
    if (text.startsWith(ANY) || text.startsWith('data:'))
      return this.pattern(text.startsWith(ANY) ? text : ANY, 'load');
    const places = isRelative(text)
      ? this.places(`${rooted(folderOf(this.path))}/${text}`)
      : text.startsWith('/')
        ? this.places(CWD + text)
        : resolver.mappedPaths(this.path, text);
    const { name } = splitSpecifier(text);
    const packages = /^[./]/.test(text)
      ? []
      : resolver.layout.workspace.packagesMatching(new RegExp(`^${escapeRegExp(name).replaceAll(ANY, '.*')}$`));
    for (const manifest of packages)
      facts.depend(this.path, { to: wholePackage(this.linker, manifest), ...this.edge('loads') });
    const isOutside =
      /^(node|https?):/.test(text) ||
      (isExact(name)
        ? resolver.layout.isOutsidePackage(name)
        : /^(@\w[\w.-]*\/)?[\w.-]*\uE000/.test(name) && !name.startsWith('.'));
    return (
      places.map((place) => this.pattern(place, 'load')).every(Boolean) &&
      (places.length + packages.length > 0 || isOutside)
    );
  }

  private run(text: string): void {
    if (text.startsWith(MODULE)) return this.import(text.slice(1));
    if (text.startsWith(ELSEWHERE)) return this.boundary('eval', 'code', 'runs code from a temporary folder');
    const places = this.places(text.replace(/\?.*$/s, ''));
    const installed = places.map((place) => /node_modules\/(.+)$/.exec(place)?.[1]).find((rest) => rest !== undefined);
    if (installed !== undefined)
      return this.command(installed.startsWith('.bin/') ? installed.slice(5) : splitSpecifier(installed).name, true);
    const outcomes = places.map((place) =>
      isExact(place) ? this.module(rooted(place), 'load') : this.pattern(place, 'load'),
    );
    const isNarrowed = isExact(text) ? outcomes.length === 0 || outcomes.includes(true) : outcomes.every(Boolean);
    if (!isNarrowed)
      this.boundary(
        'dynamic-import',
        'code',
        isExact(text) ? `runs ${showText(text)}, which is not in the repository` : 'loads code from a computed path',
      );
  }

  private program(text: string, cwd: string): void {
    if (!isExact(text)) return this.boundary('subprocess', 'code', 'starts a program whose name is computed');
    const isPath = isAnchored(text) || (text.includes('/') && !text.startsWith('/'));
    if (!isPath) return this.command(programName(text), false);
    const script = resolveText([cwd, text]);
    const { sources, resolver } = this.linker;
    const files = this.places(script).flatMap((place) => resolver.layout.finder.find(place));
    this.run(script);
    if (files.some((file) => resolver.layout.tree.isFile(file) && !sources.has(file))) {
      this.boundary('subprocess', 'code', `runs ${showText(text)}, which is not JavaScript`);
    }
  }

  private command(name: string, isInstalled: boolean): void {
    const { workspace } = this.linker.resolver.layout;
    const bins = workspace.binsNamed(name);
    for (const bin of bins) this.run(rooted(bin));
    if (bins.length === 0 && (isInstalled || LAUNCHERS.test(name) || workspace.mayProvide(name))) {
      this.boundary('subprocess', 'code', `runs ${name}, which may load any file`);
    }
  }

  private read(text: string): void {
    if (text.startsWith(MODULE)) return void this.module(text.slice(1), 'read');
    const outcomes = this.places(text).map((place) =>
      isExact(place) ? this.file(place, 'read') : this.pattern(place, 'read'),
    );
    if (!isExact(text) && outcomes.includes(false))
      this.boundary('file-read', 'data', 'reads a file at a computed path');
  }

  /** A path that may be tracked, or be made by a build. False when it is neither. */
  private file(place: string, use: Use, guess = false): boolean {
    const { tree } = this.linker.resolver.layout;
    const real = tree.follow(place).path;
    if (tree.isFolder(real)) return false;
    const found = this.linker.resolver.resolvePath(place);
    // A plain read adds no extension, so `a.json` must not stand for `a`.
    const files =
      use === 'read' && found.builds.length === 0
        ? found.files.filter((file) => file === real || !tree.isFile(file))
        : found.files;
    linkResolution(this.linker, this.path, { ...found, files }, this.edge(VERBS[use]), {
      guess,
      passive: use === 'read' || files.some(isFixture),
    });
    return found.status === 'found';
  }

  private probe(text: string): void {
    const { tree } = this.linker.resolver.layout;
    if (text.startsWith(MODULE)) return;
    for (const place of this.places(text)) {
      const folder = isExact(place) ? tree.follow(place).path : fixedFolderOf(place);
      if (isExact(place) && !tree.isFolder(folder)) this.file(place, 'read', true);
      // Wherever it looks, it can only see files come and go.
      const changes = listingChanges(this.linker.comparison, folder, !isExact(place));
      for (const to of changes)
        this.linker.facts.depend(this.path, { to, ...this.edge('lists'), direct: true }, { guess: true });
    }
  }

  private name(text: string, kind: 'name' | 'hint' | 'share'): void {
    const { facts, resolver } = this.linker;
    if (text.startsWith(MODULE)) {
      if (isExact(text)) this.module(text.slice(1), 'name');
      return;
    }
    const isTest = facts.isTestSide(this.path);
    const own = kind === 'hint' && !isAnchored(text) ? joinPath(folderOf(this.path), text) : undefined;
    for (const place of this.places(text)
      .concat(own ?? [])
      .filter((candidate) => !this.isHarmless(candidate))) {
      const guess = kind === 'hint' && !facts.isTestSide(`${place}/`);
      if (isExact(place) && !resolver.layout.tree.isFolder(resolver.layout.tree.follow(place).path)) {
        this.file(place, 'name', guess);
        continue;
      }
      // Product code takes the working folder to be its user's, not the repository.
      const folder = isExact(place) ? place : fixedFolderOf(place);
      if (!isTest && !text.startsWith(ROOT) && (folder === '' || resolver.layout.workspace.at(folder))) continue;
      const isNarrowed = this.pattern(isExact(place) ? inFolder(place, ANY) : place, 'name', guess);
      if (!isNarrowed && kind === 'name') this.boundary('folder', 'code', "hands the project's folder to other code");
    }
  }
}

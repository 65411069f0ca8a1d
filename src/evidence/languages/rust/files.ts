// Links a crate's files to the part of it that they are compiled into.
import { ensure } from '../../../util/collections.js';
import {
  extensionOf,
  folderOf,
  isWithin,
  joinPath,
  nameOf,
  relativePath,
  withoutExtension,
} from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { CompiledEffects, isPath } from '../compiled/effects.js';
import { ELSEWHERE } from '../../../util/path-text.js';
import { hasKnownStart, isKnown } from '../compiled/paths.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { listingOf } from '../../effects/listing.js';
import { placeFrom } from '../../files/folders.js';
import { isFixture } from '../../files/test-side.js';
import { describingFiles, type Crate, type Crates } from './crates.js';
import { buildScriptOf, libraryRootOf, PARTS, rootsOf, type CargoGraph, type Part } from './graph.js';
import { sourceAt, type Include, type ModuleItem, type Source } from './source.js';

export const FOR_TESTS = /^(tests|benches|examples)\//;

/** `cargo test` builds examples and benchmarks, and does not run them. */
function isOnlyBuilt({ folder }: Crate, path: string): boolean {
  return /^(benches|examples)\//.test(relativePath(folder, path));
}

/** What looks like a path in a build script is one. */
function asBuildInput(effect: Source['effects'][number]): Source['effects'][number] {
  if (effect.kind !== 'string') return effect;
  const text = effect.text.replace(/^cargo::?rerun-if-changed=/, '');
  return { ...effect, text, kind: /\w\.\w|\/\w/.test(text) ? 'name' : 'string' };
}

export interface CompiledFile {
  path: string;
  part: Part;
  source: Source;
}

export class CrateFiles {
  readonly effects: CompiledEffects;
  private readonly sources = new Map<string, Source>();

  constructor(
    private readonly facts: FactsBuilder,
    private readonly tree: Tree,
    private readonly crates: Crates,
    private readonly graph: CargoGraph,
  ) {
    this.effects = new CompiledEffects(facts, tree, graph);
  }

  private sourceOf(path: string): Source {
    return ensure(this.sources, path, () => sourceAt(this.tree, path));
  }

  /** A file's modules lie beside it if it is the root of a target, and else in a folder of its name. */
  private moduleFiles(path: string, { within, name, paths }: ModuleItem): string[] {
    const folders = nameOf(path) === 'mod.rs' ? [folderOf(path)] : [folderOf(path), withoutExtension(path)];
    return folders
      .flatMap((folder) =>
        [...paths, `${name}.rs`, `${name}/mod.rs`].map((file) => placeFrom(folder, [...within, file].join('/'))),
      )
      .flatMap((file) => (file === undefined ? [] : this.tree.follow(file).path))
      .filter((file) => this.tree.has(file));
  }

  /** A literal path starts from the including file, and one built on CARGO_MANIFEST_DIR from the crate. */
  private includedPlaces({ folder }: Crate, path: string, { text }: Include): string[] {
    const starts = text.startsWith('./') || !hasKnownStart(text) ? [folderOf(path), folder] : [folderOf(path)];
    const exact = starts.map((start) => joinPath(start, text) ?? '').filter((file) => this.tree.has(file));
    return exact.length > 0 ? exact : starts.flatMap((start) => this.effects.places.find(start, text));
  }

  private linkInclude(crate: Crate, path: string, node: string, include: Include): void {
    const { text, line, use } = include;
    if (text.startsWith(ELSEWHERE)) return;
    const places = this.includedPlaces(crate, path, include);
    for (const to of places) {
      if (!this.tree.has(to)) this.effects.places.depend(node, to, { line, explains: !isWithin(to, crate.folder) });
      else
        this.facts.depend(node, {
          to,
          kind: 'includes',
          line,
          direct: (use !== 'code' && to.endsWith('.rs')) || undefined,
        });
    }
    if (places.length > 0 || use === 'docs') return;
    const boundary = { path, line, kind: 'include' } as const;
    if (isKnown(text))
      this.facts.boundaries.push({ ...boundary, reach: 'code', detail: `includes ${text}, which is not tracked` });
    else if (!this.facts.isTestSide(path))
      this.facts.boundaries.push({ ...boundary, reach: 'data', detail: 'includes a computed path' });
  }

  linkSource(crate: Crate, { path, part, source }: CompiledFile): void {
    const { folder } = crate;
    const tests = (): string =>
      this.facts.group(`cargo-inline/${folder}/ ${path}`, `the tests in ${path}`, (to) =>
        this.facts.depend(this.graph.node(folder, 'tests'), { to, kind: 'includes' }),
      );
    const isTestFile = part === 'tests' && !isOnlyBuilt(crate, path);
    for (const include of source.includes) {
      // Documentation is run only by the crate's own tests. The library needs no more than that the file is there.
      this.linkInclude(crate, path, include.isTest || include.use === 'docs' ? tests() : path, include);
      if (include.use !== 'docs' || include.isTest) continue;
      for (const to of this.includedPlaces(crate, path, include))
        this.facts.depend(path, { to: listingOf(this.facts, to, false), kind: 'includes', line: include.line });
    }
    if (source.namesReadme) {
      const isForDocs =
        source.includes.some(({ text }) => !isKnown(text)) &&
        source.includes.every(({ text, use }) => isKnown(text) || use === 'docs');
      for (const to of describingFiles(crate).filter((file) => this.tree.has(file)))
        this.facts.depend(isForDocs ? tests() : path, { to, kind: 'includes' });
    }
    const takesPaths = source.includes.some(({ text }) => !hasKnownStart(text));
    const isBuildScript = buildScriptOf(this.tree, crate).includes(path);
    for (const effect of isBuildScript ? source.effects.map(asBuildInput) : source.effects) {
      const origin = {
        path,
        node: effect.isTest && !isTestFile ? tests() : path,
        cwd: folder,
        isTest: effect.isTest || isTestFile,
      };
      this.effects.link(origin, effect);
      if (takesPaths && isPath(effect))
        this.effects.link(
          { ...origin, cwd: folderOf(path) },
          effect.kind === 'read' ? { ...effect, kind: 'name' } : effect,
        );
    }
  }

  /** Each file goes to the first part that reaches it. */
  private compiledFiles(crate: Crate, own: readonly string[]): CompiledFile[] {
    const roots = rootsOf(this.tree, crate);
    const found = new Map<string, CompiledFile>();
    const walk = (part: Part, starts: readonly string[]): void => {
      const pending = new Set(starts);
      for (const path of pending) {
        if (found.has(path) || !this.tree.has(path)) continue;
        const source = this.sourceOf(path);
        found.set(path, { path, part, source });
        const reach = (isTest: boolean, files: string[]): void =>
          files.forEach((file) => (isTest && part !== 'tests' ? roots.tests.push(file) : pending.add(file)));
        for (const item of source.modules) reach(item.isTest, this.moduleFiles(path, item));
        for (const item of source.includes)
          if (item.use === 'code') reach(item.isTest, this.includedPlaces(crate, path, item));
      }
    };
    for (const part of PARTS) walk(part, roots[part]);
    // A macro may declare the modules that are left.
    const left = own.filter((path) => extensionOf(path) === '.rs' && !isFixture(relativePath(crate.folder, path)));
    const isForTests = (path: string): boolean => FOR_TESTS.test(relativePath(crate.folder, path));
    walk(
      'library',
      left.filter((path) => isWithin(folderOf(libraryRootOf(crate)), path) && !isForTests(path)),
    );
    walk('tests', [...roots.tests, ...left.filter(isForTests)]);
    return [...found.values()];
  }

  link(crate: Crate): CompiledFile[] {
    const { facts, graph } = this;
    const isInner = (path: string): boolean => this.crates.nearest(folderOf(path)) !== crate;
    const files = this.compiledFiles(
      crate,
      this.crates.filesOf(this.tree, crate).filter((path) => !isInner(path)),
    );
    for (const { path, part } of files) {
      const node = graph.node(crate.folder, part);
      const explains = this.crates.testable.has(crate) || !this.crates.isSample(crate.folder);
      facts.depend(node, { to: path, kind: 'includes' }, { guess: !explains });
      if (explains) facts.markAnalyzed(path);
      if (!isInner(path)) facts.depend(path, { to: node, kind: 'belongs to' });
      if (part === 'tests' && !isInner(path) && !isOnlyBuilt(crate, path)) facts.markTestSide(path);
    }
    return files;
  }
}

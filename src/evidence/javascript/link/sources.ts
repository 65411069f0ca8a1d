// Reads every source file: the quick scanner first, the full parser where that is not enough.
import { append } from '../../../core/collections.js';
import { extensionOf } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isDeclarationFile, isInstalled, isScanned } from '../files.js';
import { ROOT } from '../../path-text.js';
import type { Resolver } from '../resolve/resolver.js';
import type { ScanResult } from '../scan/scan-result.js';
import { scanFile } from '../scan/scan.js';
import type { Analysis } from '../syntax/analyzer.js';
import type { Effect } from '../syntax/effect.js';

export interface Source extends ScanResult {
  path: string;
  effects: Effect[];
}

/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
const LARGEST_PARSED = 1_000_000;

const EFFECT_MODULES =
  /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;
const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;

function importsAny({ imports }: ScanResult, modules: RegExp): boolean {
  return imports.some(
    ({ specifier, kind }) => kind === 'code' && !specifier.startsWith('.') && modules.test(specifier),
  );
}

function mayBeCommand(tree: Tree, path: string): boolean {
  return extensionOf(path) === '' && (tree.entry(path)?.kind === 'executable' || /(^|\/)bin\//.test(path));
}

async function scanAll(tree: Tree, paths: readonly string[]): Promise<Map<string, Source>> {
  const sources = new Map<string, Source>();
  const candidates = paths.filter(
    (path) => (isScanned(path) || mayBeCommand(tree, path)) && tree.isFile(path) && !isInstalled(path),
  );
  await tree.load(candidates, (path, bytes) => {
    if (!isScanned(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120))) return;
    const { imports, literals, needsParse, doubt, declares } = tree.derive(path, scanFile);
    sources.set(path, {
      path,
      imports,
      literals,
      needsParse,
      doubt,
      declares: declares ?? doubt !== undefined,
      effects: [],
    });
  });
  // Blobs that were read before arrive first, and the order must not depend on that.
  return new Map(candidates.flatMap((path) => sources.get(path) ?? []).map((source) => [source.path, source]));
}

function complete(source: Source, analysis: Analysis | { trouble: string }): void {
  if ('trouble' in analysis) {
    source.doubt = `could not be analyzed (${analysis.trouble.slice(0, 80)})`;
    return;
  }
  const { imports, literals, effects } = analysis;
  const fromMarkup = source.imports.filter(({ kind }) => kind === 'style' || kind === 'asset');
  Object.assign(source, { imports: [...imports, ...fromMarkup], literals, effects, doubt: undefined });
}

/** The sources at `paths`. Values that they import are looked up in the resolver's own tree. */
export async function readSources(
  tree: Tree,
  paths: readonly string[],
  resolver: Resolver,
): Promise<Map<string, Source>> {
  const sources = await scanAll(tree, paths);
  const hasEffects = (source: Source): boolean =>
    source.doubt !== undefined ||
    (!isDeclarationFile(source.path) && (source.needsParse || importsAny(source, EFFECT_MODULES)));
  const queue = new Set(
    [...sources.values()].filter((source) => hasEffects(source) || importsAny(source, PATH_MODULES)),
  );
  if (queue.size === 0) return sources;

  const { analyzeFile, Surroundings } = await import('../syntax/analyzer.js');
  const surroundings = new Surroundings(resolver.layout.tree, resolver, (path) => {
    const source = sources.get(path);
    return source !== undefined && tree.bytes(path).length <= LARGEST_PARSED && queue.has(source);
  });
  let importers: Map<string, Source[]> | undefined;
  for (const source of queue) {
    if (tree.bytes(source.path).length > LARGEST_PARSED) source.doubt = 'is too large to analyze';
    else complete(source, analyzeFile(tree, source.path, surroundings));
    if (!source.effects.some((effect) => effect.kind === 'share' && effect.text.startsWith(ROOT))) continue;
    // What becomes of an exported path shows only in the files that import it.
    importers ??= importersOf(sources, resolver);
    for (const importer of importers.get(source.path) ?? []) queue.add(importer);
  }
  return sources;
}

function importersOf(sources: ReadonlyMap<string, Source>, resolver: Resolver): Map<string, Source[]> {
  const importers = new Map<string, Source[]>();
  for (const source of sources.values()) {
    for (const { specifier, kind } of source.imports) {
      if (kind === 'code')
        for (const file of resolver.resolve(source.path, specifier).files) append(importers, file, source);
    }
  }
  return importers;
}

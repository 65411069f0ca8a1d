// Reads every source file: the quick scanner first, the full parser where that is not enough.
import type { Cache } from '../../../../util/cache.js';
import { append } from '../../../../util/collections.js';
import type { Tree } from '../../../../git/tree.js';
import { isDeclarationFile } from '../files.js';
import { ROOT } from '../../../../util/path-text.js';
import type { Resolver } from '../resolve/resolver.js';
import { targetFinder } from '../resolve/targets.js';
import type { Import } from '../scan/scan-result.js';
import type { Analysis } from '../syntax/analyzer.js';
import type { Effect } from '../../../effects/effect.js';
import { PATH_MODULES, SINK_MODULES } from '../syntax/sink-modules.js';
import { analyzerOf } from './analyses.js';
import type { Scan, Scans } from './scans.js';

export interface Source extends Scan {
  path: string;
  effects: Effect[];
}

function bringsEffects({ specifier, kind }: Import): boolean {
  return kind === 'code' && !specifier.startsWith('.') && SINK_MODULES.test(specifier);
}

function buildsPaths({ specifier, kind }: Import): boolean {
  return kind === 'code' && !specifier.startsWith('.') && PATH_MODULES.test(specifier);
}

function needsAnalysis({ path, imports, needsParse, unreadable }: Source): boolean {
  if (unreadable !== undefined || imports.some(buildsPaths)) return true;
  return (needsParse || imports.some(bringsEffects)) && !isDeclarationFile(path);
}

function sourceOf(path: string, { imports, literals, needsParse, unreadable, declares, isBundle }: Scan): Source {
  return {
    path,
    imports,
    literals,
    needsParse,
    unreadable,
    declares: declares ?? unreadable !== undefined,
    isBundle,
    effects: [],
  };
}

function complete(source: Source, analysis: Analysis | { error: string }): void {
  if ('error' in analysis) {
    source.unreadable = `could not be analyzed (${analysis.error.slice(0, 80)})`;
    return;
  }
  const { imports, literals, effects } = analysis;
  const fromMarkup = source.imports.filter(({ kind }) => kind === 'style' || kind === 'asset');
  Object.assign(source, { imports: [...imports, ...fromMarkup], literals, effects, unreadable: undefined });
}

/** Completes the scans of a tree's files. Values that they import are looked up in the resolver's own tree. */
export async function readSources(
  tree: Tree,
  scans: Scans,
  resolver: Resolver,
  cache?: Cache,
): Promise<Map<string, Source>> {
  const sources = new Map<string, Source>();
  scans.forEach((scan, path) => scan && sources.set(path, sourceOf(path, scan)));
  const queue = new Set([...sources.values()].filter(needsAnalysis));
  if (queue.size === 0) return sources;

  const follows = (path: string): boolean => {
    const source = sources.get(path);
    return source !== undefined && !source.isBundle && queue.has(source);
  };
  const analyze = analyzerOf(tree, resolver.layout.tree, targetFinder(resolver, follows), cache);
  let importers: Map<string, Source[]> | undefined;
  for (const source of queue) {
    if (source.isBundle) source.unreadable = 'is too large to analyze';
    else complete(source, await analyze(source.path));
    if (!source.effects.some((effect) => effect.kind === 'export' && effect.text.startsWith(ROOT))) continue;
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

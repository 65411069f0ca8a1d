// Reads every source file: the quick scanner first, the full parser where that is not enough.
import { folderOf, isWithin, nameOf } from '../../../../util/paths.js';
import { append, groupBy, once, unique } from '../../../../util/collections.js';
import type { Parsed } from '../../../../util/formats/parsed.js';
import { isDeclarationFile, isScript } from '../files.js';
import { ROOT } from '../../../../util/path-text.js';
import { progress } from '../../../../util/progress.js';
import type { Resolver } from '../resolve/resolver.js';
import { targetFinder } from '../resolve/targets.js';
import type { Analysis } from '../syntax/analyzer.js';
import type { Importer } from '../syntax/callers.js';
import type { Effect } from '../../../effects/effect.js';
import type { Snapshot } from '../../../provider.js';
import { PATH_MODULES, SINK_MODULES } from '../syntax/sink-modules.js';
import { analyzerOf } from './analyses.js';
import { scanWholeTree, type Scan } from './scans.js';

export interface Source extends Scan {
  path: string;
  effects: Effect[];
}

/** Stands for the target and the specifier of imports that the quick scanner may have missed. */
const UNSURE = '';

function needsAnalysis({ path, imports, needsParse, unreadable }: Source): boolean {
  const importsAny = (modules: RegExp): boolean =>
    imports.some(({ specifier, kind }) => kind === 'code' && modules.test(specifier));
  if (unreadable !== undefined || importsAny(PATH_MODULES)) return true;
  return (needsParse || importsAny(SINK_MODULES)) && !isDeclarationFile(path);
}

/** Only the full parser can tell where a word goes that is the name of a folder in its package's root. */
function folderWordTest({ layout: { tree, workspace } }: Resolver): (source: Source) => boolean {
  const roots = unique(['', ...workspace.manifests.map(({ folder }) => folder)]);
  const folders = roots.flatMap((root) => tree.children(root).filter((path) => tree.isFolder(path)));
  const byName = groupBy(folders, nameOf);
  return ({ path, literals, isBundle }) =>
    literals.some(({ text }) =>
      byName.get(text)?.some((folder) => isWithin(folderOf(folder), path) && !isWithin(folder, path)),
    ) &&
    !isBundle &&
    !isDeclarationFile(path) &&
    isScript(path);
}

/** Written out, since a spread that gains fields is many times slower. */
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

function complete(source: Source, { value: analysis, error }: Parsed<Analysis>): void {
  if (!analysis) {
    source.unreadable = `could not be analyzed (${error.slice(0, 80)})`;
    return;
  }
  const { imports, literals, effects } = analysis;
  const fromMarkup = source.imports.filter(({ kind }) => kind === 'style' || kind === 'asset');
  Object.assign(source, { imports: [...imports, ...fromMarkup], literals, effects, unreadable: undefined });
}

export async function readSources(snapshot: Snapshot, resolver: Resolver): Promise<Map<string, Source>> {
  const scans = await scanWholeTree(snapshot);
  const sources = new Map<string, Source>();
  scans.forEach((scan, path) => scan && sources.set(path, sourceOf(path, scan)));
  const namesFolder = folderWordTest(resolver);
  const queue = new Set([...sources.values()].filter((source) => needsAnalysis(source) || namesFolder(source)));
  if (queue.size === 0) return sources;

  const follows = (path: string): boolean => {
    const source = sources.get(path);
    return source !== undefined && !source.isBundle && queue.has(source);
  };
  const importers = once(() => importersOf(scans, resolver));
  const analyze = analyzerOf(snapshot, targetFinder(resolver, follows), (path) => [
    ...(importers().get(path) ?? []),
    ...(importers().get(UNSURE) ?? []),
  ]);
  let done = 0;
  for (const source of queue) {
    progress('Analyzing JavaScript', done++, queue.size);
    if (source.isBundle) source.unreadable = 'is too large to analyze';
    else complete(source, await analyze(source.path));
    if (!source.effects.some((effect) => effect.kind === 'export' && effect.text.startsWith(ROOT))) continue;
    // What becomes of an exported path shows only in the files that import it.
    for (const importer of (importers().get(source.path) ?? []).flatMap(([path]) => sources.get(path) ?? []))
      queue.add(importer);
  }
  return sources;
}

function importersOf(scans: ReadonlyMap<string, Scan | false>, resolver: Resolver): Map<string, Importer[]> {
  const importers = new Map<string, Importer[]>();
  for (const [path, scan] of scans) {
    // A component's template may call what its script imports.
    const blob = scan && isScript(path) && !scan.isBundle ? resolver.layout.tree.entry(path)?.id : undefined;
    if (scan && scan.unreadable !== undefined) append(importers, UNSURE, [path, blob, UNSURE]);
    for (const { specifier, kind } of scan ? scan.imports : []) {
      if (kind === 'code' || kind === 'mock')
        for (const file of resolver.resolve(path, specifier).files) append(importers, file, [path, blob, specifier]);
    }
  }
  return importers;
}

import { folderOf, isWithin, nameOf } from '../../../core/paths.js';
import type { Edge } from '../../../core/plan/input.js';
import type { Comparison } from '../../../git/comparison.js';
import type { EdgeTraits, Facts } from '../../facts.js';
import { isDeclarationFile, isInstalled, isScanned, isToolConfig } from '../files.js';
import type { Resolution, Resolver } from '../resolve/resolver.js';
import type { Manifest } from '../resolve/workspace.js';
import { expandScript } from '../runners/invocations.js';
import { placeText } from '../runners/settings.js';
import type { Command } from '../shell.js';
import type { Source } from './sources.js';

/** What every part of linking works with. */
export interface Linker {
  facts: Facts;
  comparison: Comparison;
  resolver: Resolver;
  sources: ReadonlyMap<string, Source>;
}

export type Link = Omit<Edge, 'to'>;

const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;

/** Gives a node the files that commands name, such as the script in `node scripts/build.js`. */
export function linkCommands(linker: Linker, id: string, commands: readonly Command[], folder: string): void {
  const { finder, tree } = linker.resolver.layout;
  for (const word of commands.flatMap(({ words, env }) => [
    ...words,
    ...Object.values(env).flatMap((value) => value.split(' ')),
  ])) {
    const path = placeText(word.replace(/^-[\w.-]*=/, ''), folder);
    if (path === undefined || tree.isFolder(path) || !/[./]/.test(word) || word.endsWith('.md')) continue;
    for (const to of finder.find(path))
      linker.facts.depend(id, { to, kind: 'runs' }, { guess: !isScanned(to), passive: true });
  }
}

/** What a package's build output depends on besides its sources. */
function buildSetup(linker: Linker, manifest: Manifest): string {
  const { facts, resolver } = linker;
  const { tree, workspace } = resolver.layout;
  return facts.group(`js-build/${manifest.folder}`, `the build of ${manifest.name ?? manifest.path}`, (id) => {
    for (const builder of workspace.above(manifest.folder)) {
      linkCommands(linker, id, expandScript('build', builder), builder.folder);
      const configs = tree
        .filesIn(builder.folder)
        .filter((path) => isToolConfig(path) && BUNDLER_CONFIG.test(nameOf(path)));
      for (const to of configs) facts.depend(id, { to, kind: 'is set up by' }, { passive: true });
    }
  });
}

/** Every product file of a package, for when it is not known which of them are meant. */
export function wholePackage({ facts, resolver }: Linker, manifest: Manifest): string {
  const { tree, workspace } = resolver.layout;
  return facts.group(`js-package/${manifest.folder}`, `the package ${manifest.name ?? manifest.path}`, (id) => {
    facts.depend(id, { to: manifest.path, kind: 'includes' }, { guess: true });
    for (const to of tree.filesUnder(manifest.folder)) {
      const inner = workspace.nearest(folderOf(to));
      const isOwn = inner === undefined || !workspace.roots.has(inner) || isWithin(inner.folder, manifest.folder);
      if (!isOwn || isInstalled(to) || to.endsWith('.md') || facts.isTestSide(to.slice(manifest.folder.length)))
        continue;
      facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: facts.isTestSide(to) || isToolConfig(to) });
    }
  });
}

export function linkResolution(linker: Linker, from: string, found: Resolution, link: Link, traits?: EdgeTraits): void {
  const { facts } = linker;
  const { kind, line, phase, direct } = link;
  for (const to of found.files)
    facts.depend(
      from,
      { to, kind, line, phase: isDeclarationFile(to) && phase !== 'runtime' ? 'static' : phase, direct },
      traits,
    );
  for (const to of found.manifests) facts.depend(from, { to, ...link }, { guess: true });
  for (const { manifest, whole } of found.builds) {
    facts.depend(from, { to: buildSetup(linker, manifest), ...link }, traits);
    if (whole) facts.depend(from, { to: wholePackage(linker, manifest), ...link }, traits);
  }
}

import { folderOf, isWithin } from '../../../../util/paths.js';
import type { EdgeTraits, FactsBuilder } from '../../../graph/builder.js';
import { settingsPart } from '../dependencies/manifest-parts.js';
import { isDeclarationFile, isInstalled, isScanned, isToolConfig } from '../files.js';
import type { Resolution, Resolver } from '../resolve/resolver.js';
import type { Manifest } from '../resolve/workspace.js';
import { commandsBehind } from '../runners/commands-behind.js';
import { expandScript } from '../runners/scripts.js';
import { placeText } from '../runners/settings.js';
import { commandsOf, type Command } from '../../../../util/shell/commands.js';
import type { Link } from '../../../graph/kinds.js';
import { linkGenerators } from './generators.js';
import { bundlerConfigs, bundlersElsewhere } from './bundlers.js';
import type { Source } from './sources.js';

/** What every part of linking works with. */
export interface Linker {
  facts: FactsBuilder;
  resolver: Resolver;
  sources: ReadonlyMap<string, Source>;
  /** The imports of installed packages, and the scripts that builds run. `dependencies/` links them on demand. */
  packageImports: { from: string; installed: Resolution['installed']; link: Link }[];
  builds: { from: string; manifest: Manifest; names: string[] }[];
  /** The uses of build output. `sources` is empty when it is not known what it is made from. */
  outputs: { from: string; build: string; sources: readonly string[]; link: Link; isWhole: boolean }[];
}

/** The files that these fields of a manifest name hang from the node `package.json#compilers`. */
export const COMPILER_FIELDS = ['babel', 'postcss', 'nyc'];

const BUILD_SCRIPTS = /^((post)?build(:.*)?|compile|bundle|prepare|prepack|generate|codegen)$/;

/**
 * Gives a node the files that commands name, such as the script in `node scripts/build.js`, and those that a
 * shell script among them names in turn. Returns the folders that they name.
 */
export function linkCommands(linker: Linker, id: string, commands: readonly Command[], folder: string): string[] {
  const { tree, workspace } = linker.resolver.layout;
  const wordsOf = (list: readonly Command[]): string[] =>
    list.flatMap(({ words, env }) => [...words, ...Object.values(env).flatMap((value) => value.split(' '))]);
  const words = new Set(wordsOf(commands));
  const folders: string[] = [];
  for (const word of words) {
    const path = placeText(word.replace(/^-[\w.-]*=/, ''), folder);
    if (path !== undefined && tree.isFolder(path)) folders.push(path);
    const isFile = path !== undefined && !tree.isFolder(path) && /[./]/.test(word) && !word.endsWith('.md');
    const named = isFile ? [path] : workspace.binsNamed(word);
    for (const to of named.flatMap((place) => linker.resolver.resolvePath(place).files)) {
      linker.facts.depend(id, { to, kind: 'runs' }, { guess: !isScanned(to), passive: true });
      if (!/\.(ba)?sh$/.test(to) || !tree.isFile(to)) continue;
      for (const inner of wordsOf(tree.text(to).split('\n').flatMap(commandsOf))) words.add(inner);
    }
  }
  return folders;
}

/** Makes a node depend on a file, or on that part of a manifest which matters to all of its package. */
export function linkSettings({ facts, resolver }: Linker, from: string, path: string, link: Link, guess = true): void {
  const to = settingsPart(facts, resolver.layout, path);
  facts.depend(from, { to, ...link }, { guess });
  const fields = to === path ? undefined : resolver.layout.workspace.at(folderOf(path))?.fields;
  if (COMPILER_FIELDS.some((field) => fields?.[field]))
    facts.depend(from, { to: `${path}#compilers`, ...link }, { guess });
}

/** What a package's build output depends on besides its sources. */
function buildSetup(linker: Linker, manifest: Manifest, output?: string): string {
  const { facts, resolver } = linker;
  const { tree, workspace } = resolver.layout;
  const others = output === undefined ? [] : bundlersElsewhere(tree, manifest, output);
  const key = [`js-build/${manifest.folder}`, ...others].join(' without ');
  return facts.group(key, `the build of ${manifest.name ?? manifest.path}`, (id) => {
    for (const builder of workspace.above(manifest.folder)) {
      const scripts = Object.keys(builder.scripts).filter((name) => BUILD_SCRIPTS.test(name));
      const written = scripts.flatMap((name) => expandScript(name, builder));
      const commands = commandsBehind(tree, workspace, written, builder.folder);
      linkCommands(linker, id, commands, builder.folder);
      linkGenerators(linker, id, commands, builder.folder);
      linker.builds.push({ from: id, manifest: builder, names: scripts });
      const configs = bundlerConfigs(tree, builder.folder).filter((path) => !others.includes(path));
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

/** Such as an `index.js` that picks one of two bundles. */
function forwardsToOutput({ sources, resolver }: Linker, path: string): boolean {
  const found = sources.get(path)?.imports.map(({ specifier }) => resolver.resolve(path, specifier)) ?? [];
  return found.length > 0 && found.every(({ builds, files }) => builds.length > 0 && files.length === 0);
}

export function linkResolution(linker: Linker, from: string, found: Resolution, link: Link, traits?: EdgeTraits): void {
  const { facts } = linker;
  const { kind, line, phase, direct } = link;
  const { tree } = linker.resolver.layout;
  for (const to of found.files) {
    // With no code beside it, a declaration file may still give constants that are compiled in.
    const isTypesOnly =
      found.files.length > 1 && isDeclarationFile(to) && phase === undefined && !found.files.every(isDeclarationFile);
    // Of a link on the way only its own target matters, not all that lies behind it.
    const isLink = tree.symlinks.length > 0 && tree.entry(to)?.kind === 'symlink';
    const isStub = found.bypassed?.includes(to) && forwardsToOutput(linker, to);
    facts.depend(
      from,
      { to, kind, line, phase: isTypesOnly ? 'static' : phase, direct: isLink || isStub || direct },
      traits,
    );
  }
  for (const to of found.manifests) linkSettings(linker, from, to, link);
  if (found.installed.length > 0) linker.packageImports.push({ from, installed: found.installed, link });
  for (const { manifest, sources, path } of found.builds) {
    const build = buildSetup(linker, manifest, path);
    facts.depend(from, { to: build, ...link }, traits);
    linker.outputs.push({
      from,
      build,
      sources,
      link,
      isWhole: path !== undefined && folderOf(path) === manifest.folder,
    });
    if (sources.length === 0) facts.depend(from, { to: wholePackage(linker, manifest), ...link }, traits);
  }
}

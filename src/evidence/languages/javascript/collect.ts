import { loosened } from '../../../util/path-text.js';
import { extensionOf, folderOf } from '../../../util/paths.js';
import { counter } from '../../../util/progress.js';
import type { Catalog, CatalogEntry } from '../../catalog/catalog.js';
import { FactsBuilder } from '../../graph/builder.js';
import type { Facts } from '../../graph/facts.js';
import type { Snapshot } from '../../provider.js';
import { providerFailure } from '../../catalog/surveys.js';
import { isFixture } from '../../files/test-side.js';
import { deferDependencies } from './dependencies/defer.js';
import { javascript } from './descriptor.js';
import { GRAPHQL_EXTENSIONS, isScript, isToolConfig, PAGE_EXTENSIONS, STYLE_EXTENSIONS } from './files.js';
import { describeUnreadable } from './resolve/manifest.js';
import type { Layout } from './resolve/resolver.js';
import { invocationsIn, throughMeters } from './runners/invocations.js';
import { expandLine } from './runners/scripts.js';
import { isDeclined, type Runners } from './runners/runners.js';
import { aliasedResolver } from './link/aliases.js';
import { babelAliases } from './link/babel-aliases.js';
import { linkGeneratedPackages, narrowBuilds } from './link/builds.js';
import { linkChecks, type CheckCommand } from './link/checks.js';
import { linkEffects } from './link/effects.js';
import { linkImports } from './link/imports.js';
import type { Linker } from './link/linker.js';
import { linkDataMentions, linkMentions } from './link/mentions.js';
import { harmlessPlaces, linkRunners, setupModules } from './link/runners.js';
import { folderSettings, importedConfigs } from './link/settings.js';
import { readSources, type Source } from './link/sources.js';
import { linkTemplates } from './link/templates.js';

export interface Surveyed {
  snapshot: Snapshot;
  layout: Layout;
  runners: Runners;
}

const LOADED_BY_NAME =
  /(^|\/)(migrations?|seed(er)?s|public|static|templates)\/|^(((apps|packages|services)\/[^/]+|server|backend)\/)?config\//;
const FOUND_BY_TOOLS = [...STYLE_EXTENSIONS, ...PAGE_EXTENSIONS, ...GRAPHQL_EXTENSIONS];

/** Whether having no importer shows that nothing uses the file. Tools reach styles, pages, fixtures and some folders by other ways. */
function isOnlyReachedByImport(path: string): boolean {
  return !FOUND_BY_TOOLS.includes(extensionOf(path)) && !isFixture(path) && !LOADED_BY_NAME.test(path);
}

async function commandsOf({ layout, runners }: Surveyed, catalog: Catalog): Promise<Map<CatalogEntry, CheckCommand>> {
  const known = new Map<string, CheckCommand>();
  const commands = new Map<CatalogEntry, CheckCommand>();
  for (const entry of catalog.entries) {
    const { run = '', env = {}, cwd = '' } = entry.suite;
    const folder = (entry.cwd ?? cwd).replace(/^\.$/, '');
    const key = `${entry.check.suite}/${folder}`;
    let command = known.get(key);
    if (!command) {
      const manifest = layout.workspace.nearest(folder);
      const expanded = throughMeters(layout.tree, expandLine(run.replaceAll('{files}', ''), manifest), manifest);
      command = { folder, commands: [...expanded, { env, words: [] }], runners: [] };
      for (const invocation of invocationsIn(layout.tree, expanded, folder)) {
        const runner = await runners.of(invocation);
        if (!isDeclined(runner)) command.runners.push(runner);
      }
      known.set(key, command);
    }
    commands.set(entry, command);
  }
  return commands;
}

export async function collect(surveyed: Surveyed, catalog: Catalog, given: Facts): Promise<Facts> {
  const { snapshot, layout } = surveyed;
  const facts = new FactsBuilder(given);
  const commands = await commandsOf(surveyed, catalog);
  const runners = surveyed.runners.all;
  const babel = await babelAliases(layout);
  const { resolver, stubs } = aliasedResolver(layout, runners, babel.aliases);
  for (const { projects } of runners) {
    for (const file of projects.flatMap((each) => setupModules(resolver, each)).flatMap(({ files }) => files))
      facts.markTestSide(file);
  }

  const sources = await readSources(snapshot, resolver);
  const linker: Linker = { facts, resolver, sources, packageImports: [], builds: [], outputs: [] };
  const harmless = new Map([...babel.places, ...harmlessPlaces(runners)]);
  const keepsInlineTypes = runners.some(({ invocation }) => invocation.tool.name !== 'vitest');
  const link = (source: Source, isForTool: boolean): void => {
    const isHarmless = (place: string): boolean =>
      harmless.get(source.path)?.has(loosened(place)) === true ||
      (source.path.startsWith(place) && place === folderOf(source.path) && isToolConfig(source.path));
    linkTemplates(linker, source);
    linkMentions(linker, source.path, source.literals, isHarmless, isForTool);
    linkEffects(linker, source, isHarmless);
  };

  for (const source of sources.values()) linkImports(linker, source, keepsInlineTypes);
  const ownConfigs = importedConfigs(linker);
  const byFolder = new Map<string, string | undefined>();
  const settingsAt = folderSettings(linker, byFolder);
  const count = counter('Linking JavaScript', sources.size);
  for (const source of sources.values()) {
    count();
    if (isOnlyReachedByImport(source.path)) facts.markAnalyzed(source.path);
    link(source, !isScript(source.path) || (isToolConfig(source.path) && !ownConfigs.has(source.path)));
    const settings = settingsAt(folderOf(source.path));
    if (settings !== undefined) facts.depend(source.path, { to: settings, kind: 'is configured by' });
  }
  for (const { folder } of layout.workspace.manifests) settingsAt(folder);
  await linkDataMentions(linker);

  const projects = linkRunners(linker, runners, stubs);
  linkChecks(linker, commands, projects);
  linkGeneratedPackages(linker);
  narrowBuilds(linker);
  deferDependencies({ ...linker, commands, projects, settings: byFolder });
  // With a package's name or place unknown, an import of it may have been taken for an outside one.
  if (layout.workspace.unreadable.length > 0)
    facts.gaps.push(providerFailure(javascript, layout.workspace.unreadable.map(describeUnreadable).join(' ')));
  return facts;
}

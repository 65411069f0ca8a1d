import { unique } from '../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, nameOf } from '../../../util/paths.js';
import { runsTests } from '../../../core/plan/check-types.js';
import type { Catalog } from '../../catalog/catalog.js';
import { FactsBuilder } from '../../graph/builder.js';
import type { Facts } from '../../graph/facts.js';
import { textBehind } from '../../files/linked-files.js';
import { ANY, isExact } from '../../../util/path-text.js';
import { counter } from '../../../util/progress.js';
import { isTestSide } from '../../files/test-side.js';
import { analyze } from './analysis/analyze.js';
import { Program } from './analysis/program.js';
import { isSample, isSource, isTestLike } from './files.js';
import { readDocument } from './project/documents.js';
import { Modules } from './project/modules.js';
import { doctestSource, parseModule } from './syntax/parse.js';
import type { Module } from './syntax/tree.js';
import { linkCheck, linkTest, mayUsePython } from './link/checks.js';
import { linkEffects } from './link/effects.js';
import { linkHostedPlugins, linkLibraries } from './link/frameworks.js';
import { linkImports, linkParent } from './link/imports.js';
import { addSearchPaths, launcher, pluginsOf } from './link/launch.js';
import type { Linker, User } from './link/linker.js';
import { linkSettingsFiles } from './link/mentions.js';
import { linkMetadataSources } from './link/metadata.js';
import { linkPickles } from './link/pickles.js';
import { originOf } from './link/rules.js';
import { linkSettings } from './link/settings.js';
import { readSources } from './link/sources.js';
import { placesOf } from '../../effects/places.js';
import { python } from './descriptor.js';

export type Surveyed = Pick<Linker, 'tree' | 'projects' | 'runners'>;

const LOADED_BY_NAME = /(^|\/)(migrations|versions|alembic|templates?|hooks|management\/commands)\//;

/** Whether having no importer shows that nothing uses the file. A template, a sample or a migration is reached in other ways. */
function isOnlyReachedByImport({ tree, modules, runners }: Linker, path: string, { broken }: Module): boolean {
  const folder = folderOf(path);
  if (broken || !isSource(path) || isSample(path) || nameOf(path) === 'setup.py') return false;
  if (LOADED_BY_NAME.test(path) && !(modules.isPackage(folder) && /(^|\/)(templates?|hooks)$/.test(folder)))
    return false;
  return (
    !isTestSide(path) ||
    nameOf(path) === 'conftest.py' ||
    tree.filesIn(folder).some(isTestLike) ||
    runners.some(({ tests }) => tests.some((test) => folderOf(test) === folder))
  );
}

function programOf({ sources, modules, facts }: Linker): Program {
  return new Program(sources, modules, (path) => facts.isTestSide(path));
}

/** What code puts on `sys.path` decides what its imports mean, so that is read first. */
function addCodedSearchPaths(linker: Linker): void {
  const { sources, modules, projects, tree } = linker;
  const program = programOf(linker);
  for (const [path, module] of sources) {
    const bytes = tree.bytes(path);
    const folder = folderOf(path);
    // A script has its own folder on the path.
    if (modules.isPackage(folder) && bytes.includes('__main__')) modules.addScript(path);
    if (!['sys.path', 'syspath_prepend', 'addsitedir', 'sys import'].some((text) => bytes.includes(text))) continue;
    for (const effect of analyze(program, module)) {
      if (effect.kind !== 'search-path') continue;
      if (!isExact(effect.text)) for (const root of foldersUpFrom(folder)) modules.addRoot(folder, root);
      else
        for (const root of placesOf(originOf(linker, { id: path, path }), effect.text))
          modules.addRoot(projects.homeOf(path), root);
    }
  }
}

function linkSource(linker: Linker, program: Program, user: User, module: Module): void {
  linkImports(linker, user, module.imports);
  linkLibraries(linker, user, module.imports);
  if (user.path.endsWith('.pyi')) return;
  linkEffects(linker, user, analyze(program, module));
  if (module.broken)
    linker.facts.boundaries.push({ path: user.path, kind: 'unparsed', reach: 'code', ...module.broken });
}

/** Examples run only in their own check, and not for those who import the module. */
function examplesNode(linker: Linker, program: Program, path: string): string {
  return linker.facts.group(`py-examples/${path}`, `the examples of ${path}`, (id) => {
    const text = textBehind(linker.tree, path);
    linkSource(linker, program, { id, path }, parseModule(path, doctestSource(text), linker.sources.get(path)?.scope));
  });
}

/** Code that cannot be followed may use whatever is installed. Only a process may be that of a tool. */
function addUnseenUses({ facts, sources, outside }: Linker): void {
  for (const { path, line, kind, reach, phase } of facts.boundaries) {
    if (reach !== 'code' || !sources.has(path)) continue;
    const use = kind === 'subprocess' || kind === 'child-interpreter' ? 'programs' : 'plugins';
    outside.push({ user: { id: path, path }, link: { kind: 'may use', line, phase }, kind: use, name: ANY });
  }
}

/** Which modules and programs a project has cannot be told without it, and pytest would not start. */
function assertManifests({ tree, projects, runners }: Surveyed): void {
  for (const { folder } of unique(runners.flatMap((runner) => projects.above(runner.folder)))) {
    const path = inFolder(folder, 'pyproject.toml');
    const { error } = readDocument(tree, path);
    if (error !== undefined) throw new Error(`${path} ${error}.`);
  }
}

export async function collect(surveyed: Surveyed, catalog: Catalog, given: Facts): Promise<Facts> {
  assertManifests(surveyed);
  const { tree, projects, runners } = surveyed;
  const sources = await readSources(tree);
  const facts = new FactsBuilder(given);
  const linker: Linker = { ...surveyed, facts, sources, modules: new Modules(tree, projects), outside: [] };
  const launchOf = launcher(linker);
  const launches = new Set(catalog.entries.map(launchOf));
  for (const launch of launches) addSearchPaths(linker, launch);

  const listed = catalog.entries.flatMap(({ file, check }) => (file !== undefined && runsTests(check) ? [file] : []));
  const withExamples = new Set([
    ...runners.flatMap(({ doctests }) => doctests),
    ...catalog.entries.flatMap((entry) =>
      entry.file !== undefined && /doctest/.test(entry.suite.run ?? '') ? [entry.file] : [],
    ),
  ]);
  for (const path of withExamples) if (sources.has(path) && !isTestLike(path)) facts.markTestSide(path, false);
  addCodedSearchPaths(linker);
  for (const launch of launches) {
    const plugins = pluginsOf(launch).flatMap((name) =>
      linker.modules.find(inFolder(launch.folder, 'conftest.py'), name),
    );
    for (const path of plugins.flatMap(({ files, rest }) => (rest.length === 0 ? files : []))) facts.markTestSide(path);
  }

  const program = programOf(linker);
  const count = counter('Analyzing Python', sources.size);
  for (const [path, module] of sources) {
    count();
    if (isOnlyReachedByImport(linker, path, module)) facts.markAnalyzed(path);
    linkParent(linker, path);
    linkSource(linker, program, { id: path, path }, module);
  }
  for (const link of tree.symlinks) linkParent(linker, link);
  const tests = new Map([...sources.keys()].filter(isTestLike).map((path) => [path, path]));
  for (const path of listed) {
    if (withExamples.has(path)) tests.set(path, examplesNode(linker, program, path));
    else if (sources.has(tree.follow(path).path)) tests.set(path, path);
  }
  linkMetadataSources(linker);
  linkHostedPlugins(linker);
  addUnseenUses(linker);
  await linkSettingsFiles(linker);
  await linkPickles(linker);

  const linked = catalog.entries.filter((entry) => linkCheck(linker, entry, launchOf(entry), tests));
  for (const entry of linked) facts.markComplete(entry.check, python.id);

  for (const [path, id] of tests) linkTest(linker, id, path);
  const otherChecks = catalog.entries
    .filter(
      (entry) => (!runsTests(entry.check) || !tests.has(entry.file ?? '')) && mayUsePython(entry, launchOf(entry)),
    )
    .map((entry) => ({ check: entry.check, folder: entry.unit?.package?.folder ?? launchOf(entry).folder }));
  await linkSettings(linker, { tests, otherChecks });
  return facts;
}

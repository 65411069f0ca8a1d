// What a runner's tests depend on besides their imports: its config, setup files and automatic mocks.
import { sha256 } from '../../../../util/canonical.js';
import { append, ensure } from '../../../../util/collections.js';
import { folderOf, inFolder, isWithin, nameOf, withoutExtension } from '../../../../util/paths.js';
import { listOf } from '../../../../util/words.js';
import { filesMatching } from '../../../files/matching.js';
import { readingsOf } from '../../../../util/path-patterns.js';
import { loosened, MODULE, rooted } from '../../../../util/path-text.js';
import type { EdgeKind } from '../../../graph/kinds.js';
import { isScript, isToolConfig } from '../files.js';
import type { Resolution, Resolver } from '../resolve/resolver.js';
import { splitSpecifier } from '../resolve/subpaths.js';
import { invocationKey } from '../runners/reader.js';
import type { Project, Runner } from '../runners/runner.js';
import { expandScript, INSTALL_SCRIPTS } from '../runners/scripts.js';
import { placeText, textsByKeys } from '../runners/settings.js';
import { targetFiles } from './aliases.js';
import { linkGenerators } from './generators.js';
import { linkInjected, linkNamed } from './runner-settings.js';
import { linkCommands, linkResolution, linkSettings, type Linker } from './linker.js';

/** A setup entry is a path from the project's root, or else a package. */
export function setupModules(resolver: Resolver, { root, setup }: Project): Resolution[] {
  return setup.map((text) => {
    const place = text.startsWith(MODULE) ? undefined : placeText(text, root);
    const asPath = place === undefined ? undefined : resolver.resolve('', rooted(place));
    return asPath?.status === 'found'
      ? asPath
      : resolver.resolve(inFolder(root, 'package.json'), text.replace(MODULE, ''));
  });
}

/** For each config file and its helpers, the places that it names without its tests depending on them. */
export function harmlessPlaces(runners: readonly Runner[]): Map<string, Set<string>> {
  const places = new Map<string, Set<string>>();
  for (const { invocation, projects, configs, helpers, listings } of runners) {
    const named = projects.flatMap(({ settings, root, setup }) => [
      root,
      // These are tied to their own project, not to the config that all projects share.
      ...setup.flatMap((text) => placeText(text, root) ?? []),
      ...textsByKeys(settings, invocation.tool.harmlessKeys).under.flatMap((text) =>
        [root, invocation.folder].flatMap((folder) => placeText(text, folder) ?? []),
      ),
    ]);
    for (const path of [...configs, ...helpers]) {
      const harmless = ensure(places, path, () => new Set<string>());
      for (const place of [...named, ...listings, ...listings.flatMap((glob) => readingsOf(glob).map(loosened))])
        harmless.add(place);
    }
  }
  return places;
}

/** The `__mocks__` files under `root`: all, or those that stand for a package and so apply unasked. */
export function automaticMocks({ resolver }: Linker, root: string, which: Project['automocks']): string[] {
  const { tree, finder, workspace } = resolver.layout;
  if (!which) return [];
  const isForPackage = (stem: string): boolean =>
    workspace.declares(splitSpecifier(stem.replace(/^.*__mocks__\//, '')).name) ||
    finder.find(stem.replace(/(^|\/)__mocks__\//, '$1')).length === 0;
  return tree.paths.filter(
    (path) =>
      path.includes('__mocks__/') &&
      isWithin(root, path) &&
      isScript(path) &&
      (which === 'all' || isForPackage(withoutExtension(path))),
  );
}

function linkProject(
  linker: Linker,
  id: string,
  runner: Runner,
  project: LinkedProject['project'],
  stubs: readonly string[],
): void {
  const { facts, resolver } = linker;
  const { layout } = resolver;
  const { folder } = runner.invocation;
  const use = (paths: readonly string[], kind: EdgeKind, guess = false): void =>
    paths.forEach((to) => facts.depend(id, { to, kind }, { guess }));
  // A module that is listed once more than among the preloads runs elsewhere too, as a global setup does.
  const preloads = [...(project.preloads ?? [])];
  setupModules(resolver, project).forEach((found, index) => {
    const at = preloads.indexOf(project.setup[index] ?? '');
    if (at >= 0) preloads.splice(at, 1);
    linkResolution(linker, id, found, { kind: 'loads' }, { preload: at >= 0 });
  });
  use(filesMatching(layout.tree, project.triggers ?? []), 'reruns for');
  use([...automaticMocks(linker, project.root, project.automocks), ...stubs], 'may substitute');
  // An alias that no import of the repository goes through is there for an installed package's imports.
  const unused = project.aliases
    .filter((alias) => !resolver.usedAliases.has(alias))
    .flatMap(({ target }) => (target === undefined ? [] : targetFiles(layout, target, project.root)));
  use(
    unused.filter((path) => facts.isTestSide(path) || /mock|stub|shim|fake|empty|noop/i.test(path)),
    'may substitute',
  );
  linkNamed(linker, id, project);
  linkInjected(linker, id, runner, project);

  if (project.unreadable.length === 0) return;
  const [path = inFolder(folder, 'package.json')] = runner.configs;
  facts.markTestSide(path);
  facts.depend(id, { to: path, kind: 'is set up by' }, { guess: true });
  facts.boundaries.push({
    path,
    kind: 'runner-config',
    reach: 'code',
    detail: `sets ${listOf(project.unreadable)} in a way that cannot be read without running it`,
  });
}

export interface LinkedProject {
  node: string;
  runner: Runner;
  project: Runner['projects'][number];
}

export interface LinkedProjects {
  all: LinkedProject[];
  byTest: Map<string, LinkedProject[]>;
}

/** Links every runner. Call it after all imports are linked. */
export function linkRunners(
  linker: Linker,
  runners: readonly Runner[],
  stubs: ReadonlyMap<Project, string[]>,
): LinkedProjects {
  const { facts, resolver } = linker;
  const { tree, workspace } = resolver.layout;
  const byTest = new Map<string, LinkedProject[]>();
  const all = runners.flatMap((runner) => {
    // The base's graph may join this one, so a node's name must mean the same runner in both.
    const name = `js-runner/${runner.invocation.tool.name}/${sha256(invocationKey(runner.invocation)).slice(0, 16)}`;
    const { tool, folder, before, args, env } = runner.invocation;
    const label = `the ${tool.name} setup${folder && ` in ${folder}`}`;
    const shared = facts.group(name, `the start of ${tool.name}`, (id) => {
      for (const to of runner.candidates.filter((path) => tree.has(path)))
        facts.depend(id, { to, kind: 'is set up by' });
      // A preset or an environment reads a config that is named after the runner, such as `jest-puppeteer.config.js`.
      const isForPlugin = (path: string): boolean =>
        nameOf(path).startsWith(`${tool.name}-`) &&
        isToolConfig(path) &&
        !runners.some(({ configs }) => configs.includes(path));
      for (const home of new Set([folder, ...runner.projects.map(({ root }) => root)]))
        for (const to of tree.filesIn(home).filter(isForPlugin)) facts.depend(id, { to, kind: 'is set up by' });
      const options = args.flags
        .filter(({ name }) => !/^--(spec|exclude|ignore)$/.test(name))
        .flatMap(({ words }) => words);
      linkCommands(linker, id, [...before, { env, words: options }], folder);
      linkGenerators(linker, id, before, folder);
      for (const manifest of workspace.above(folder)) {
        linkSettings(linker, id, manifest.path, { kind: 'is started by' });
        const commands = INSTALL_SCRIPTS.flatMap((name) => expandScript(name, manifest));
        linkCommands(linker, id, commands, manifest.folder);
        linkGenerators(linker, id, commands, manifest.folder);
      }
    });
    const roots = runner.projects.map(({ root }) => root);
    return runner.projects.map((project, position) => {
      const node = facts.group(`${name}/${project.root}/${position}`, label, (id) => {
        facts.depend(id, { to: shared, kind: 'shares' });
        // The config of another project's own folder does not reach this one.
        const isForeign = (path: string): boolean =>
          path !== runner.configs[0] && roots.includes(folderOf(path)) && !isWithin(folderOf(path), project.root);
        for (const to of runner.configs.filter((path) => !isForeign(path)))
          linkSettings(linker, id, to, { kind: 'is set up by' }, to.endsWith('package.json'));
        linkProject(linker, id, runner, project, stubs.get(project) ?? []);
      });
      const linked = { node, runner, project };
      for (const test of project.tests) append(byTest, test, linked);
      return linked;
    });
  });
  return { all, byTest };
}

import { canonicalJson } from '../../../../util/canonical.js';
import { once, unique } from '../../../../util/collections.js';
import { extensionOf, inFolder } from '../../../../util/paths.js';
import { filesOfSuite } from '../../../files/matching.js';
import { isInstalled, isScript } from '../files.js';
import { readJson, readYaml } from '../json.js';
import type { Resolver } from '../resolve/resolver.js';
import { splitSpecifier } from '../resolve/subpaths.js';
import { targetFinder } from '../resolve/targets.js';
import type { Surroundings } from '../syntax/analyzer.js';
import { fromData, UNKNOWN, type Values } from '../syntax/values.js';
import { namedBy } from './named.js';
import type { Invocation, ReadContext, Runner } from './runner.js';
import { placeText, textsByKeys } from './settings.js';
import { majorsOf } from './versions.js';

/** Flags that change which config a runner reads or which files it finds. */
const DECIDING_FLAGS =
  /^(-[cr]|--(config|root|rootDir|roots|dir|workspace|projects|testMatch|testRegex|spec|recursive|require|import|file|setupFiles.*|typecheck.*))$/;

/** Equal for two starts of a runner that find the same tests with the same setup. */
export function invocationKey({ tool, folder, args, env }: Invocation): string {
  const flags = args.flags
    .filter(({ name }) => DECIDING_FLAGS.test(name) || tool.decidingFlags?.test(name))
    .map(({ name, value = '' }) => `${name.replace(/^-c$/, '--config')}=${value.replace(/^\.\//, '')}`);
  return canonicalJson([tool.name, folder, flags.sort(), env, tool.filesFromArguments ? args.positionals : []]);
}

/** The configs of a workspace's packages share their helpers, which are parsed once. */
const parsedFor = new WeakMap<Resolver, Surroundings>();

/** A config file's value; unknown when it cannot be read. `consulted` gets the modules that it takes values from. */
export async function configValues(resolver: Resolver, path: string, consulted: Set<string>[] = []): Promise<Values> {
  const { tree } = resolver.layout;
  if (!tree.isFile(path)) return UNKNOWN;
  if (!isScript(path)) {
    const data = /^\.ya?ml$/.test(extensionOf(path)) ? await readYaml(tree, path) : readJson(tree, path);
    return data === undefined ? UNKNOWN : fromData(data);
  }
  const { Analyzer, Surroundings } = await import('../syntax/analyzer.js');
  const surroundings = parsedFor.get(resolver) ?? new Surroundings(tree);
  parsedFor.set(resolver, surroundings);
  const analyzer = new Analyzer(
    surroundings,
    targetFinder(resolver, () => true),
  );
  consulted.push(analyzer.consulted);
  return analyzer.defaultExport(path);
}

async function readWith(valuesOf: typeof configValues, resolver: Resolver, invocation: Invocation): Promise<Runner> {
  const configs: string[] = [];
  const candidates: string[] = [];
  const listings: string[] = [];
  const consulted: Set<string>[] = [];
  const { tree, workspace } = resolver.layout;
  const { tool, folder } = invocation;
  const range =
    workspace.above(folder).flatMap(({ dependencies }) => dependencies.get(tool.package ?? '') ?? [])[0] ?? '';

  const load = async (written: string): Promise<Values> => {
    const { path, links } = tree.follow(written);
    configs.push(...links, path);
    return valuesOf(resolver, path, consulted);
  };
  const context: ReadContext = {
    tree,
    invocation,
    load,
    manifest: workspace.nearest(folder),
    range,
    majors: once(() => majorsOf(tree, folder, tool.package ?? '', range)),
    choose(paths) {
      const at = paths.findIndex((path) => tree.has(path));
      candidates.push(...(at < 0 ? paths : paths.slice(0, at)));
      return paths[at];
    },
    locate: (start, specifier) =>
      resolver.resolve(inFolder(start, 'package.json'), specifier).files.filter((path) => tree.isFile(path)),
    isOwnPackage: (specifier) => workspace.packagesNamed(splitSpecifier(specifier).name, folder).length > 0,
    markListing(texts, start) {
      for (const text of texts) listings.push(placeText(text, start) ?? start);
    },
  };

  const projects: Runner['projects'] = [];
  for (const project of await tool.read(context)) {
    const tests = filesOfSuite(tree, project).filter((path) => !isInstalled(path));
    projects.push({ ...project, tests, named: await namedBy(tree, invocation, project) });
  }
  // Settings are worked out when they are first asked for, which must not be later than this.
  for (const { settings } of projects) textsByKeys(settings, []);
  return {
    invocation,
    projects,
    configs: unique(configs),
    candidates,
    listings,
    helpers: unique(consulted.flatMap((paths) => [...paths])),
  };
}

/** Reads a runner's config statically. Nothing of the repository is run. One that is past a limit is not known. */
export async function readRunner(resolver: Resolver, invocation: Invocation): Promise<Runner> {
  try {
    return await readWith(configValues, resolver, invocation);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return readWith(() => Promise.resolve(UNKNOWN), resolver, invocation);
  }
}

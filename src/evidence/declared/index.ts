// Dependencies that the config states, in place of code: inputs, packages and components.
import type { Config, Ecosystem, Suite } from '../../config/config.js';
import { ensure, groupBy, memoizedBy } from '../../util/collections.js';
import { globIn, isCatchAll, negate, negatedGlobs, positiveGlobs, type PathTest } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import { CONFIG_PROVIDER } from '../../core/graph/completeness.js';
import type { Component } from '../../core/plan/input.js';
import { listOf } from '../../util/words.js';
import type { Tree } from '../../git/tree.js';
import type { Catalog, CatalogEntry, Unit, Package } from '../catalog/catalog.js';
import { ecosystemsInUse } from '../catalog/languages.js';
import { filesMatching, filesNamedBy } from '../files/matching.js';
import { packageGlobs } from '../catalog/packages.js';
import { ecosystemOfSource, isTracedToCommands } from '../catalog/ecosystems.js';
import type { FactsBuilder } from '../graph/builder.js';

export interface Declarations {
  facts: FactsBuilder;
  config: Config;
  tree: Tree;
  packages: readonly Package[];
  isInert: PathTest;
}

/** Nodes for globs that the user wrote. A catch-all goes in one of its own, since it explains no change. */
export function declaredGlobNodes(facts: FactsBuilder, name: string, globs: readonly string[], folder = ''): string[] {
  const exclusions = negate(negatedGlobs(globs));
  return [false, true].flatMap((catchAll) => {
    const part = positiveGlobs(globs).filter((glob) => isCatchAll(glob, folder) === catchAll);
    return part.length === 0
      ? []
      : [
          facts.globNode(`${name}${catchAll ? '/any' : ''}`, listOf(part), [...part, ...exclusions], {
            guess: catchAll,
          }),
        ];
  });
}

/** The files that lie directly in the folders above a package, where shared tool settings live. */
function surroundings({ facts, tree, isInert }: Declarations, folder: string, { sources, ecosystem }: Package): string {
  return facts.group(`surroundings/${ecosystem}/${folder}`, `the files in ${folder || 'the root folder'}`, (id) => {
    // A provider that traces the package has already linked the code and manifests that matter to it.
    const isLinked = (path: string): boolean =>
      facts.isAnalyzed(path) && (sources !== undefined || isTracedToCommands(path));
    for (const to of tree.filesIn(folder))
      if (!isInert(to) && !isLinked(to)) facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
  });
}

const packagesByPlace = memoizedBy((packages: readonly Package[]) =>
  groupBy(packages, ({ ecosystem, folder }) => `${ecosystem}/${folder}`),
);

/** The node for a package's product files and all that it needs. A chain of packages may be too long for recursion. */
function packageDependency(
  { facts, packages, tree, isInert }: Declarations,
  start: string,
  ecosystem?: Ecosystem,
): string {
  const unlinked: { id: string; needs: readonly string[] }[] = [];
  const nodeOf = (folder: string): string => {
    const [found] = packagesByPlace(packages).get(`${ecosystem}/${folder}`) ?? [];
    return facts.group(`package/${ecosystem}/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
      for (const to of tree.filesUnder(folder)) {
        if (!(isInert(to) && folderOf(to) === folder) && !facts.isTestSide(to.slice(folder.length)))
          facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
      }
      unlinked.push({ id, needs: found?.needs ?? [] });
    });
  };
  const node = nodeOf(start);
  for (const { id, needs } of unlinked) for (const need of needs) facts.depend(id, { to: nodeOf(need), kind: 'needs' });
  return node;
}

function unitNodes(declarations: Declarations, { check, suite }: CatalogEntry, unit: Unit): string[] {
  const found = unit.package;
  const providers = declarations.facts.known.checks.get(check.id)?.providers;
  if (found?.sources && found.ecosystem && providers?.has(found.ecosystem)) return [];
  const globs = [...unit.paths, ...negate(suite.exclude ?? [])];
  const own = declarations.facts.globNode(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
  if (!found) return [own];
  return [
    own,
    ...foldersUpFrom(found.folder)
      .slice(found.sources ? 0 : 1)
      .map((folder) => surroundings(declarations, folder, found)),
    ...found.needs.map((folder) => packageDependency(declarations, folder, found.ecosystem)),
  ];
}

export function inputGlobs({ inputs = [], exclude = [], files }: Suite): string[] {
  return files ? inputs : [...inputs, ...negate(exclude)];
}

/** Gives each check its own file, its suite's inputs, and the package or component that it stands for. */
export function linkChecks(declarations: Declarations, catalog: Catalog): void {
  const { facts } = declarations;
  const inputsBySuite = new Map<Suite, string[]>();
  for (const entry of catalog.entries) {
    const { check, suite, file, unit } = entry;
    const inputs = ensure(inputsBySuite, suite, () =>
      declaredGlobNodes(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd),
    );
    const declared = [...inputs, ...(unit ? unitNodes(declarations, entry, unit) : [])];
    if (file !== undefined) facts.use(check, { to: file, kind: 'is' });
    for (const to of declared) facts.use(check, { to, kind: 'declares' }, { passive: true });
    if (declared.length > 0) facts.markComplete(check, CONFIG_PROVIDER.id);
  }
}

/** No import shows how a component's code in one language uses its code in another. */
function linkLanguages(facts: FactsBuilder, name: string, files: readonly string[]): void {
  const languages = [...groupBy(files, ecosystemOfSource)].filter(([ecosystem]) => ecosystem !== undefined);
  if (languages.length < 2) return;
  for (const [ecosystem, sources] of languages) {
    const code = facts.group(`component-code/${name}/${ecosystem}`, `the ${ecosystem} code of ${name}`);
    for (const to of sources)
      if (!facts.isTestSide(to)) facts.depend(code, { to, kind: 'includes' }, { guess: true, passive: true });
    for (const path of languages.flatMap(([other, paths]) => (other === ecosystem ? [] : paths)))
      facts.depend(path, { to: code, kind: 'may use' }, { passive: true });
  }
}

/**
 * Every file of a declared component depends on the components that it needs, and on those of its own
 * files whose users nothing shows: being a component path explains a change, so the change must reach them.
 */
export function linkComponents({ facts, config, tree, isInert }: Declarations): void {
  const components = Object.entries(config.components ?? {}).map(([name, { paths, needs = [] }]) => {
    const files = filesMatching(tree, paths).filter((path) => !isInert(path));
    return {
      name,
      needs,
      paths,
      files,
      opaque: files.filter((path) => facts.known.nodes.get(path)?.accounts !== true),
    };
  });
  const whole = (name: string): string => facts.group(`component/${name}`, `the component ${name}`);
  for (const { name, needs, paths, files, opaque } of components) {
    const named = new Set(filesNamedBy(tree, paths));
    const shared = facts.group(`component-needs/${name}`, `what ${name} needs`);
    for (const need of needs) facts.depend(shared, { to: whole(need), kind: 'needs' }, { passive: true });
    for (const to of opaque) facts.depend(shared, { to, kind: 'includes', direct: true }, { guess: !named.has(to) });
    linkLanguages(facts, name, files);
    for (const path of files) {
      facts.depend(path, { to: shared, kind: 'belongs to' });
      if (!facts.isTestSide(path)) facts.depend(whole(name), { to: path, kind: 'includes' }, { guess: true });
    }
  }
}

/** The declared components, and the packages. A package's files do not include those of packages inside it. */
export function componentsOf({ config, tree, packages }: Declarations): Component[] {
  const declared = Object.entries(config.components ?? {}).map(([id, { paths, risk }]) => ({
    id,
    paths,
    risk,
    declared: true,
  }));
  const used = ecosystemsInUse(config, tree, packages);
  const folders = new Set(
    packages.filter(({ ecosystem }) => !ecosystem || used.has(ecosystem)).map(({ folder }) => folder),
  );
  const globs = new Map([...folders].map((folder) => [folder, packageGlobs(folder)]));
  for (const folder of folders) {
    const parent = foldersUpFrom(folder)
      .slice(1)
      .find((above) => folders.has(above));
    if (parent !== undefined) globs.get(parent)?.push(`!${globIn(folder, '**')}`);
  }
  // A declared name cannot begin with a dot, so the two sorts of id never meet.
  return [...declared, ...[...globs].map(([folder, paths]) => ({ id: folder ? `./${folder}` : '.', paths }))];
}

import type { Tree } from '../../../git/tree.js';
import type { Catalog } from '../../catalog/catalog.js';
import { linkChecks, looseData } from '../compiled/checks.js';
import { linkForeignUsers } from '../compiled/foreign.js';
import { FactsBuilder } from '../../graph/builder.js';
import type { Facts } from '../../graph/facts.js';
import { asLibrary, linkManifestBuilds, linkPythonImports } from './bindings.js';
import { manifestPath, type Crate, type Crates } from './crates.js';
import { linkData } from './data.js';
import { DependencyLinker } from './dependencies.js';
import { linkUnifiedFeatures } from './features.js';
import { CrateFiles } from './files.js';
import { CargoGraph } from './graph.js';
import { linkLockfile } from './locked.js';
import { isManifest, linkManifests } from './manifest-parts.js';

const PLAIN_COMMAND = /^(\w+=\S* )*cargo (\+\S+ )?(test|nextest|build|check)\b[^;&|\n]*$/;

export async function collect(catalog: Catalog, given: Facts, tree: Tree, crates: Crates): Promise<Facts> {
  const facts = new FactsBuilder(given);
  for (const [folder, error] of crates.errors) {
    if (tree.has(manifestPath(folder)) && crates.isNeeded(folder)) throw new Error(error);
    facts.markUnexplained(manifestPath(folder), error);
  }
  const missing = crates.missingMember(tree);
  // The member may lie in a submodule, so only an edit of a manifest is blamed for its absence.
  if (missing !== undefined)
    facts.defer(
      'cargo',
      (changed) => changed.some(isManifest),
      () => Promise.reject(new Error(`${missing} is a member of a workspace, and has no manifest.`)),
    );
  await tree.load(tree.paths.filter((path) => path.endsWith('.rs') && !/(^|\/)vendor\//.test(path)));

  const graph = new CargoGraph(facts, tree, crates);
  const files = new CrateFiles(facts, tree, crates, graph);
  const dependencies = new DependencyLinker(facts, tree, crates, graph);
  const compiled = new Map([...crates.all.values()].map((crate) => [crate, files.link(crate)]));
  // Only now is it known which files are tests: a crate may compile one of another's.
  for (const [crate, all] of compiled) for (const file of all) files.linkSource(crate, file);
  for (const crate of crates.all.values()) dependencies.link(crate);
  for (const { folder, workspace } of crates.testable)
    for (const each of [folder, workspace.folder]) facts.markAnalyzed(manifestPath(each));
  for (const crate of crates.testable) linkLockfile(facts, tree, graph, crate);
  linkManifests(facts, tree, graph, compiled);
  linkUnifiedFeatures(facts, catalog);

  files.effects.finish([...crates.testable].map(({ folder }) => folder));
  await files.effects.places.linkData([...crates.all.values()].map(({ folder }) => folder));
  const isLooseData = looseData(facts, catalog, 'cargo');
  for (const [crate, all] of compiled) linkData({ facts, tree, crates, graph, isLooseData }, crate, all);
  const pathsOf = (crate: Crate): string[] => (compiled.get(crate) ?? []).map(({ path }) => path);
  for (const crate of crates.testable) linkPythonImports(facts, tree, crate, pathsOf(crate));
  linkManifestBuilds(facts, crates, graph);

  linkChecks(facts, catalog, tree, {
    ecosystem: 'cargo',
    plainCommand: PLAIN_COMMAND,
    testsOf: (folder) => graph.node(folder, 'tests'),
  });
  await linkForeignUsers(facts, catalog, tree, {
    ecosystem: 'cargo',
    libraries: [...crates.testable].flatMap((crate) =>
      asLibrary(tree, crate, pathsOf(crate), graph.node(crate.folder, 'library')),
    ),
    programs: graph.programs,
    launch: /\bcargo["', []{1,8}(run|build)\b|\btarget["', /]{1,8}(debug|release)\b/,
  });
  return facts;
}

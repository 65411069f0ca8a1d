import { nameOf } from '../../../util/paths.js';
import type { Comparison } from '../../../git/comparison.js';
import type { Catalog } from '../../catalog/catalog.js';
import { linkChecks, looseData } from '../compiled/checks.js';
import { linkForeignUsers } from '../compiled/foreign.js';
import { FactsBuilder } from '../../graph/builder.js';
import type { Facts } from '../../graph/facts.js';
import { asLibrary, linkManifestBuilds, linkPythonImports } from './bindings.js';
import { Crates, manifestPath, type Crate } from './crates.js';
import { linkData } from './data.js';
import { DependencyLinker } from './dependencies.js';
import { editOf } from './edits.js';
import { CrateFiles, type CompiledFile } from './files.js';
import { buildScriptOf, CargoGraph } from './graph.js';

const PLAIN_COMMAND = /^cargo (\+\S+ )?(test|nextest|build|check)\b[^;&|\n]*$/;

/** Makes each part of a crate depend on the edited manifests only if the edit concerns it. */
async function linkEdits(
  facts: FactsBuilder,
  { head, base, differences }: Comparison,
  graph: CargoGraph,
  compiled: ReadonlyMap<Crate, CompiledFile[]>,
): Promise<void> {
  const edited = differences.map(({ path }) => path).filter((path) => nameOf(path) === 'Cargo.toml');
  if (edited.length === 0) return;
  const [old, now] = [await Crates.read(base()), await Crates.read(head)];
  const lendsMacros = new Set(
    [...compiled]
      .filter(([, files]) => files.some(({ source }) => source.seesLabels && source.exportsMacros))
      .map(([{ folder }]) => folder),
  );
  for (const [crate, files] of compiled) {
    const { folder, dependencies } = crate;
    const edit = editOf(old, now, folder);
    const related = [old, now].flatMap(({ all }) => {
      const found = all.get(folder);
      return found ? [folder, found.workspace.folder] : [];
    });
    const own = edited.filter((path) => related.some((each) => manifestPath(each) === path));
    const dependOnEdit = (node: string): void => {
      // With its own manifests unchanged, the cause is a dependency whose version no longer fits.
      for (const to of own.length > 0 ? own : edited)
        facts.depend(node, { to, kind: 'is defined by' }, { guess: true });
    };
    if (edit.library) dependOnEdit(graph.node(folder, 'library'));
    if (edit.targets) dependOnEdit(graph.node(folder, 'programs'));
    if (edit.labels.length === 0) continue;
    for (const path of [
      ...buildScriptOf(head, crate),
      ...files.filter(({ source }) => source.seesLabels).map((file) => file.path),
    ])
      dependOnEdit(path);
    if (dependencies.some((dependency) => lendsMacros.has(dependency.folder ?? '/')))
      dependOnEdit(graph.node(folder, 'library'));
  }
}

export async function collect(catalog: Catalog, given: Facts, comparison: Comparison, crates: Crates): Promise<Facts> {
  const { head, differences } = comparison;
  const facts = new FactsBuilder(given);
  for (const [folder, fault] of crates.faults) {
    if (head.has(manifestPath(folder)) && crates.isNeeded(folder)) throw new Error(fault);
    facts.markUnexplained(manifestPath(folder), fault);
  }
  const missing = crates.missingMember(head);
  if (missing !== undefined && differences.some(({ path }) => nameOf(path) === 'Cargo.toml'))
    throw new Error(`${missing} is a member of a workspace, and has no manifest.`);
  await head.load(head.paths.filter((path) => /\.rs$|Cargo\.lock$/.test(path) && !/(^|\/)vendor\//.test(path)));

  const graph = new CargoGraph(facts, head, crates);
  const files = new CrateFiles(facts, head, crates, graph);
  const dependencies = new DependencyLinker(facts, comparison, crates, graph);
  const compiled = new Map([...crates.all.values()].map((crate) => [crate, files.link(crate)]));
  for (const crate of crates.all.values()) dependencies.link(crate);
  for (const { folder, workspace } of crates.testable)
    for (const each of [folder, workspace.folder]) facts.markAnalyzed(manifestPath(each));
  await linkEdits(facts, comparison, graph, compiled);

  files.clues.finish();
  const isLooseData = looseData(facts, catalog, 'cargo');
  for (const [crate, all] of compiled) linkData({ facts, tree: head, crates, graph, isLooseData }, crate, all);
  const pathsOf = (crate: Crate): string[] => (compiled.get(crate) ?? []).map(({ path }) => path);
  for (const crate of crates.testable) linkPythonImports(facts, head, crate, pathsOf(crate));
  linkManifestBuilds(facts, crates, graph);

  linkChecks(facts, catalog, head, {
    ecosystem: 'cargo',
    plainCommand: PLAIN_COMMAND,
    testsOf: (folder) => graph.node(folder, 'tests'),
  });
  await linkForeignUsers(facts, catalog, head, {
    ecosystem: 'cargo',
    libraries: [...crates.testable].flatMap((crate) =>
      asLibrary(head, crate, pathsOf(crate), graph.node(crate.folder, 'library')),
    ),
    programs: graph.programs,
    launch: /\bcargo["', []{1,8}(run|build)\b|\btarget["', /]{1,8}(debug|release)\b/,
  });
  return facts;
}

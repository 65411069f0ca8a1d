// The files of a crate that are not compiled, and that its code, macros or build script may read.
import { folderOf, inFolder, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { DataTest } from '../../effects/data-files.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { isFixture, isTestSide } from '../../files/test-side.js';
import type { Crate, Crates } from './crates.js';
import { FOR_TESTS, type CompiledFile } from './files.js';
import { buildScriptOf, type CargoGraph } from './graph.js';
import { isComputedRead } from '../compiled/effects.js';
import { isProse } from '../../files/prose.js';

/** Where procedural macros look by themselves. */
const READ_BY_MACROS =
  /^(src|templates|migrations|\.sqlx|locales|i18n|wit)\/|^(sqlx-data\.json|(askama|i18n|diesel|uniffi)\.toml)$/;

interface Surroundings {
  facts: FactsBuilder;
  tree: Tree;
  crates: Crates;
  graph: CargoGraph;
  isLooseData: DataTest;
}

/** Call it once all code is linked, which tells data from code. */
export function linkData(
  { facts, tree, crates, graph, isLooseData }: Surroundings,
  crate: Crate,
  files: readonly CompiledFile[],
): void {
  const isBuilt = buildScriptOf(tree, crate).length > 0;
  const readsFreely = files.some(({ part, source }) =>
    source.effects.some((effect) => isComputedRead(effect) && (effect.isTest || part === 'tests')),
  );
  for (const to of crates.filesOf(tree, crate)) {
    const relative = relativePath(crate.folder, to);
    const isLoose = isLooseData(to, relative.startsWith('src/') ? inFolder(crate.folder, 'src') : crate.folder);
    const isOthers = !isLoose && ![undefined, 'cargo'].includes(ecosystemOfSource(to)) && !isFixture(relative);
    const isForTests =
      FOR_TESTS.test(relative) ||
      (isTestSide(relative) && !isOthers) ||
      /\.snap$|^proptest-regressions\//.test(relative);
    const isCargos = /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(relative) && facts.isAnalyzed(to);
    // A build script may compile code that another provider knows.
    const isInput = isBuilt && !isCargos && !isProse(to);
    const mayBeRead = isLoose || isInput || (readsFreely && !isCargos) || (isForTests && !isCargos);
    if (!mayBeRead && !(isForTests && crates.nearest(folderOf(to)) !== crate)) continue;
    const isCompiledIn = !isForTests && !isProse(to) && (isBuilt || READ_BY_MACROS.test(relative));
    const node = graph.node(crate.folder, isCompiledIn ? 'library' : 'tests');
    facts.depend(node, { to, kind: 'may read' }, { guess: !isForTests, passive: true });
  }
  const config = inFolder(crate.workspace.folder, '.config/nextest.toml');
  if (tree.has(config)) facts.depend(graph.node(crate.folder, 'tests'), { to: config, kind: 'runs with' });
}

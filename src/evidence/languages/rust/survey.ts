import type { Suite } from '../../../config/config.js';
import { EACH_PACKAGE_FOLDER } from '../../../core/dispatch/placeholders.js';
import { globIn } from '../../../util/glob/index.js';
import { inFolder, isWithin } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { usesToolsOf } from '../compiled/checks.js';
import type { Survey } from '../../provider.js';
import { valueAt } from '../../../util/formats/tables.js';
import { collect } from './collect.js';
import { Crates, manifestPath, type Crate } from './crates.js';

function sourcesOf({ folder }: Crate, crates: Crates): string[] {
  const inner = [...crates.all.keys()].filter((other) => other !== folder && isWithin(folder, other));
  return [globIn(folder, '**/*.rs'), ...inner.map((other) => `!${globIn(other, '**')}`)];
}

export async function survey(tree: Tree): Promise<Survey> {
  const crates = await Crates.read(tree);
  const tested = [...crates.testable].filter(({ folder }) => tree.has(manifestPath(folder)));
  // In a workspace's root, `cargo test` runs the default members and not the crate that lies there.
  const needsName = tested.some(({ table }) => valueAt(table, 'workspace', 'default-members') !== undefined);
  const suite: Suite = {
    type: 'unit',
    each: 'package',
    run: `cargo test${needsName ? ' -p {package}' : ''}`,
    cwd: EACH_PACKAGE_FOLDER,
  };
  return {
    packages: tested.map((crate) => ({
      name: crate.name,
      folder: crate.folder,
      needs: [],
      listed: true,
      sources: sourcesOf(crate, crates),
    })),
    suites: tested.length > 0 ? { cargo: suite } : {},
    suiteGaps: [],
    brokenManifests: [...crates.errors]
      .filter(([folder]) => tree.has(manifestPath(folder)) && crates.isNeeded(folder))
      .map(([folder, detail]) => ({ path: manifestPath(folder), detail })),
    testFiles: tested.flatMap(({ folder }) =>
      tree.filesIn(inFolder(folder, 'tests')).filter((path) => path.endsWith('.rs')),
    ),
    // GitHub's runners have rustup, which installs what a toolchain file names.
    setupSteps: (suites) =>
      tested.length > 0 && usesToolsOf('cargo', suites)
        ? [{ run: 'rustup show active-toolchain || rustup toolchain install' }]
        : [],
    collect: (catalog, given) => collect(catalog, given, tree, crates),
  };
}

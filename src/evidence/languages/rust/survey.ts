import type { Suite } from '../../../config/config.js';
import type { SetupStep } from '../../../config/setup-step.js';
import { unique } from '../../../util/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../core/dispatch/placeholders.js';
import { globIn } from '../../../util/glob/index.js';
import { folderOf, inFolder, isWithin } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { usesToolsOf } from '../compiled/checks.js';
import type { Survey } from '../../provider.js';
import { nearestFile, pinnedVersion } from '../../files/tool-versions.js';
import { adopt } from './adopt.js';
import { collect } from './collect.js';
import { Crates, manifestPath, type Crate } from './crates.js';

function sourcesOf({ folder }: Crate, crates: Crates): string[] {
  const inner = [...crates.all.keys()].filter((other) => other !== folder && isWithin(folder, other));
  return [globIn(folder, '**/*.rs'), ...inner.map((other) => `!${globIn(other, '**')}`)];
}

/** GitHub's runners have rustup and a stable Rust. */
function setupSteps(tree: Tree, roots: readonly string[]): SetupStep[] {
  const files = roots.flatMap((root) => nearestFile(tree, root, 'rust-toolchain.toml', 'rust-toolchain') ?? []);
  const pinned = files.length > 0 ? undefined : pinnedVersion(tree, roots[0] ?? '', 'rust');
  if (pinned !== undefined) return [{ run: `rustup default ${pinned}` }];
  return unique(files.length > 0 ? files.map(folderOf) : roots.slice(0, 1).map(() => '')).map((folder) => ({
    run: 'rustup show active-toolchain || rustup toolchain install',
    'working-directory': folder || undefined,
  }));
}

export async function survey(tree: Tree): Promise<Survey> {
  const crates = await Crates.read(tree);
  const tested = [...crates.testable].filter(({ folder }) => tree.has(manifestPath(folder)));
  const roots = unique(tested.map(({ workspace }) => workspace.folder));
  const cwd = roots.every((root) => root === '') ? undefined : EACH_PACKAGE_FOLDER;
  const suite: Suite = { type: 'unit', each: 'package', run: 'cargo test {packages}', cwd };
  return {
    packages: tested.map((crate) => ({
      name: crate.name,
      folder: crate.folder,
      root: crate.workspace.folder,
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
    setupSteps: (suites) => (usesToolsOf('cargo', suites) ? setupSteps(tree, roots) : []),
    adopt: (command) => adopt(crates, command),
    collect: (catalog, given) => collect(catalog, given, tree, crates),
  };
}

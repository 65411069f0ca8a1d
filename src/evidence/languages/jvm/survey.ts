import type { Suite } from '../../../config/config.js';
import { globIn } from '../../../util/glob/index.js';
import { isWithin, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { usesToolsOf } from '../compiled/checks.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import { filesWithin } from '../../files/folders.js';
import type { Survey } from '../../provider.js';
import { addSuite } from '../../catalog/names.js';
import { adopt } from './adopt.js';
import type { Build, Module } from './build.js';
import { collect, isTestFile } from './collect.js';
import { gradleBuilds } from './gradle.js';
import { mavenBuilds } from './maven.js';
import { setupSteps } from './setup.js';
import { suitesOf } from './suites.js';

/** A build whose parts cannot be read is one module, which needs all that any of them does. */
function collapsed(build: Build): Build {
  const { folder, modules, unreadable } = build;
  if (!unreadable) return build;
  const whole: Module = {
    folder,
    name: modules[0]?.name ?? (folder || '.'),
    isOptional: false,
    isPackaged: true,
    needs: modules.flatMap(({ needs }) => needs),
    settings: [
      unreadable.path,
      ...modules.flatMap((module) => (isWithin(folder, module.folder) ? module.settings : [module.folder])),
    ],
    mentions: modules.flatMap(({ mentions }) => mentions),
  };
  return { ...build, modules: [whole] };
}

export async function survey(tree: Tree): Promise<Survey> {
  const builds = [...(await mavenBuilds(tree)), ...(await gradleBuilds(tree))].map(collapsed);
  const folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
  const sourcesOf = ({ folder }: Module): string[] =>
    filesWithin(tree, folder, (inner) => folders.has(inner) || /(^|\/)buildSrc$/.test(inner)).filter(
      (path) => ecosystemOfSource(path) === 'jvm' || /^src\/main\/.*\.gradle(\.kts)?$/.test(relativePath(folder, path)),
    );
  const hasWork = (build: Build, module: Module): boolean =>
    (module.isPackaged && module.settings.slice(0, 1).every((path) => tree.has(path))) ||
    sourcesOf(module).some(
      (path) => build.modules.length === 1 || relativePath(module.folder, path).startsWith('src/'),
    );

  // A folder that two builds share is checked by the first.
  const taken = new Set<string>();
  const checked = builds
    .map((build) => ({
      build,
      modules: build.modules.filter(
        (module) => hasWork(build, module) && !taken.has(module.folder) && taken.add(module.folder),
      ),
    }))
    .filter(({ modules }) => modules.length > 0);
  const suites: Record<string, Suite> = {};
  for (const { build, modules } of checked) {
    const others = checked.flatMap((each) => (each.build === build ? [] : each.build));
    for (const [name, suite] of suitesOf(tree, build, modules, others)) addSuite(suites, name, suite);
  }

  const modules = checked.flatMap((each) => each.modules.map((module) => ({ ...module, root: each.build.folder })));
  return {
    packages: modules.map(({ name, folder, root, isOptional }) => ({
      name,
      folder,
      root,
      needs: [],
      listed: !isOptional,
      isWholeBuild: builds.some((build) => build.unreadable !== undefined && build.folder === folder),
      sources: [globIn(folder, '**/*.{java,kt,scala,groovy}')],
    })),
    suites,
    suiteGaps: [],
    testFiles: modules
      .filter(({ isOptional }) => !isOptional)
      .flatMap((module) =>
        sourcesOf(module).filter((path) => isTestFile(module.folder, path) && /(Tests?|IT|Spec)\.\w+$/.test(path)),
      ),
    setupSteps: (wanted) =>
      usesToolsOf('jvm', wanted)
        ? setupSteps(
            tree,
            checked.map(({ build }) => build),
          )
        : [],
    adopt: (command) => adopt(tree, builds, command),
    collect: (catalog, given) => collect(catalog, given, tree, builds, taken),
  };
}

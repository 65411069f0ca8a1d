// Links what uses installed packages, scripts and manifests to those parts, and not to the whole files that hold them.
import { groupBy } from '../../../../util/collections.js';
import { folderOf, nameOf } from '../../../../util/paths.js';
import { isToolConfig } from '../files.js';
import { PNPM_SETTINGS } from '../resolve/manifest.js';
import { isLocked } from '../resolve/workspace.js';
import { coverFiles, isUncheckedProject, linkCommandUsers, linkUntraced } from './check-users.js';
import type { Linked, PackageContext } from './context.js';
import { INSTALL_SETTINGS, isProjectFile } from './files.js';
import { readInstalls } from './installs.js';
import { linkManifestUsers } from './manifest-users.js';
import { typesPackageOf } from './names.js';
import { Packages } from './packages.js';
import { linkRunnerUsers } from './runner-users.js';
import { linkSourceUsers } from './source-users.js';
import { linkSetupUsers, linkToolUsers } from './tool-users.js';
import { untracedLockfile, untracedPatches, untracedPnpmSettings } from './untraced.js';

function linkImporters({ packages, packageImports, sources }: PackageContext): void {
  for (const { from, installed, link } of packageImports) {
    for (const { folder, name } of installed) {
      const found = [name, typesPackageOf(name)].flatMap((each) => packages.named(folder, each));
      packages.link(from, found, link);
      if (sources.has(from) && !isToolConfig(from)) packages.setLibraries(found, true);
    }
  }
}

/** Who uses each package of one lockfile. */
export async function linkLockfile(linked: Linked, path: string): Promise<void> {
  const { facts, resolver, settings } = linked;
  const installs = (await readInstalls(resolver.layout.tree, path)).value;
  if (!installs) return linkUntraced(linked, path, untracedLockfile(facts, path, [], []));
  const packages = new Packages(facts, resolver.layout, path, installs);
  const context = { ...linked, packages };
  linkImporters(context);
  linkSourceUsers(context);
  linkToolUsers(context);
  linkRunnerUsers(context);
  await linkSetupUsers(context);
  linkCommandUsers(context);

  // Whatever uses a dependency out of sight is taken to lie in the package that declares it.
  const used = [...packages.used];
  const brought = installs.broughtBy(used);
  const unused = packages
    .unused()
    .map((dependency) => ({
      ...dependency,
      isLinked: settings.has(dependency.folder) && !installs.keysOf(dependency).some((key) => brought.has(key)),
    }));
  linkUntraced(linked, path, untracedLockfile(facts, path, used, unused));
  for (const [folder, dependencies] of groupBy(unused, (each) => each.folder)) {
    const linkedOnes = dependencies.filter(({ isLinked }) => isLinked);
    packages.guess(settings.get(folder), linkedOnes, { kind: 'may use' });
  }
}

/** Who uses the scripts, and who reads `files`: the projects' manifests, lockfiles and pnpm settings. */
export async function linkPackageFiles(linked: Linked, files: readonly string[]): Promise<void> {
  const { facts, resolver } = linked;
  const { tree, workspace } = resolver.layout;
  await linkManifestUsers(linked, files);
  coverFiles(linked, files);
  for (const path of INSTALL_SETTINGS.flatMap((name) => tree.named(name))) {
    if (!isProjectFile(workspace, path)) continue;
    if (isUncheckedProject(linked, folderOf(path))) {
      facts.markAnalyzed(path);
      linkUntraced(linked, path, path);
    } else if (nameOf(path) === PNPM_SETTINGS) linkUntraced(linked, path, untracedPnpmSettings(facts, path));
  }
  for (const manifest of workspace.projects().filter(({ folder }) => isLocked(tree, folder))) {
    for (const [path, node] of await untracedPatches(facts, tree, manifest)) {
      facts.markAnalyzed(path);
      linkUntraced(linked, manifest.path, node);
    }
  }
}

// Gradle's builds, and what each project needs of the others.
import { unique } from '../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';
import { textBehind } from '../../files/linked-files.js';
import { isSample, type Build, type Module } from './build.js';
import { GradleReferences } from './gradle-references.js';
import { readSettings, type Project } from './gradle-settings.js';
import { readScript, ROOT } from './script.js';

const SCRIPT = /\.gradle(\.kts)?$/;
const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_SCRIPT = /^build\.gradle(\.kts)?$/;
const BUILD_WIDE = ['gradle', 'buildSrc', 'gradlew', 'gradlew.bat', 'gradle.properties'];

async function buildAt(tree: Tree, folder: string, scripts: readonly string[]): Promise<Build> {
  const settingsFile = tree.filesIn(folder).find((path) => SETTINGS.test(nameOf(path)));
  const settings = readSettings(
    readScript(settingsFile ? textBehind(tree, settingsFile) : '', settingsFile ?? ''),
    folder,
  );
  const root: Project = { path: ':', folder, isOptional: false };
  const projects = [root, ...settings.projects];
  const scriptsOf = (project: Project): string[] => tree.filesIn(project.folder).filter((path) => SCRIPT.test(path));

  const buildScriptsOf = (project: Project): string[] =>
    scriptsOf(project).filter((path) => !SETTINGS.test(nameOf(path)));

  const logicFolders = [
    inFolder(folder, 'buildSrc'),
    ...settings.includedBuilds.filter((other) => !isWithin(other, folder)),
  ];
  const logic = logicFolders.flatMap((each) => tree.filesUnder(each)).filter((path) => /(^|\/)src\/main\//.test(path));
  const isProjects = (path: string): boolean => projects.some((project) => project.folder === folderOf(path));
  const others = scripts.filter((path) => isWithin(folder, path) && !isProjects(path) && !SETTINGS.test(nameOf(path)));
  const shared = unique([
    ...logic.filter((path) => SCRIPT.test(path)),
    ...others.filter((path) => !BUILD_SCRIPT.test(nameOf(path))),
    ...buildScriptsOf(root).filter((path) => !BUILD_SCRIPT.test(nameOf(path))),
  ]);
  const plugins = logic.filter((path) => ecosystemOfSource(path) === 'jvm' && !SCRIPT.test(path));
  await tree.load([...shared, ...plugins]);

  const references = new GradleReferences(tree, projects, shared);
  for (const project of projects) for (const path of buildScriptsOf(project)) references.add(path, project, [project]);
  // What may be applied in ways that do not show is taken to apply to every project.
  const aliases = tree
    .filesIn(inFolder(folder, 'gradle'))
    .filter((path) => path.endsWith('.toml'))
    .map((path) => textBehind(tree, path))
    .join();
  const isHidden = (path: string): boolean =>
    !references.applied.has(path) || aliases.includes(`"${nameOf(path).replace(SCRIPT, '')}`);
  for (const path of [...plugins, ...shared.filter(isHidden)]) references.add(path, root, projects);

  const modules = projects.map((project): Module => {
    const { needs, strings = [] } = references.found.get(project) ?? {};
    const lineage = projects.filter(({ path }) => path === ':' || `${project.path}:`.startsWith(`${path}:`));
    return {
      folder: project.folder,
      name: project.path,
      isOptional: project.isOptional,
      isPackaged: false,
      needs: [...(needs?.values() ?? [])],
      settings: [
        ...lineage.flatMap((each) => [...scriptsOf(each), inFolder(each.folder, 'gradle.properties')]),
        inFolder(project.folder, 'gradle.lockfile'),
        ...BUILD_WIDE.map((name) => inFolder(folder, name)),
        ...logicFolders,
        ...shared,
      ],
      mentions: [...strings].map((text) =>
        text.startsWith(ROOT)
          ? { text: text.replace(ROOT, '.'), folders: [folder] }
          : { text, folders: [project.folder, folder] },
      ),
    };
  });
  // A plugin of the settings may find the projects by itself.
  const isIncomplete =
    settings.projects.length === 0 &&
    others.some((path) => BUILD_SCRIPT.test(nameOf(path)) && !hasOwnSettings(tree, folder, path));
  const unreadable = {
    path: settingsFile ?? scriptsOf(root)[0] ?? '',
    detail: 'computes its projects, or cannot be read',
  };
  return { tool: 'gradle', folder, modules, unreadable: settings.isComputed || isIncomplete ? unreadable : undefined };
}

/** Whether a script lies in a build of its own, below `folder`. */
function hasOwnSettings(tree: Tree, folder: string, script: string): boolean {
  return foldersUpFrom(folderOf(script))
    .filter((above) => above !== folder && isWithin(folder, above))
    .some((above) => nameOf(above) === 'buildSrc' || tree.filesIn(above).some((path) => SETTINGS.test(nameOf(path))));
}

export async function gradleBuilds(tree: Tree): Promise<Build[]> {
  const scripts = tree.paths.filter((path) => SCRIPT.test(path) && !isSample(path));
  await tree.load(scripts);
  const foldersOf = (name: RegExp): string[] => unique(scripts.filter((path) => name.test(nameOf(path))).map(folderOf));
  const withSettings = foldersOf(SETTINGS);
  const alone = foldersOf(BUILD_SCRIPT).filter((folder) => !withSettings.some((above) => isWithin(above, folder)));
  const builds: Build[] = [];
  for (const folder of [...withSettings, ...alone])
    if (!/(^|\/)buildSrc(\/|$)/.test(folder)) builds.push(await buildAt(tree, folder, scripts));
  return builds;
}

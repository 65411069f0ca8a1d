// Maven's reactors, and what each module needs of the others.
import { folderOf, foldersUpFrom, inFolder } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { Build, Unreadable, Module } from './build.js';
import { Poms, withProfiles, type Pom } from './poms.js';
import { LABELS, select, textAt, type Element } from './xml.js';

const NO_PATHS = new Set([
  'parent',
  'modules',
  'subprojects',
  'exclusions',
  'excludes',
  'groupId',
  'artifactId',
  'version',
]);

function assembles({ project }: Pom): boolean {
  const has = (...names: string[]): boolean => withProfiles(project).some((part) => select(part, ...names).length > 0);
  return !has('modules') && has('dependencies', 'dependency') && has('build', 'plugins', 'plugin', 'executions');
}

function moduleOf(poms: Poms, pom: Pom, isOptional: boolean, root: string, aggregators: readonly string[]): Module {
  const lineage = poms.lineageOf(pom);
  const { folder } = pom;
  const module: Module = {
    folder,
    name: poms.artifactOf(pom),
    isOptional,
    // One that only assembles others, or tests them through a plugin, can fail when they change.
    isPackaged: textAt(pom.project, 'packaging') !== 'pom' || assembles(pom),
    needs: lineage.slice(1).map((parent) => ({ folder: parent.folder, isForTests: false, withTests: false })),
    settings: [
      ...lineage.map(({ path }) => path),
      ...aggregators,
      ...foldersUpFrom(root).flatMap((above) => ['.mvn', 'mvnw', 'mvnw.cmd'].map((name) => inFolder(above, name))),
    ],
    mentions: [],
  };
  const expand = (text: string): string => poms.expand(text, lineage, root);
  const need = (found: readonly Pom[], isForTests: boolean, withTests: boolean): void => {
    for (const other of found) module.needs.push({ folder: other.folder, isForTests, withTests });
  };

  if (poms.unreadableAbove(pom)) need([...poms.all.values()], false, true);

  function visit(element: Element, owner: Pom, section: string): void {
    const field = (name: string): string | undefined => select(element, name).map(({ text }) => expand(text))[0];
    const [artifact, scope] = [field('artifactId'), field('scope')];
    // Managing a version is no use of the module, but importing its list of versions is.
    if (artifact !== undefined && (section !== 'dependencyManagement' || scope === 'import'))
      need(
        poms.named(field('groupId'), artifact),
        scope === 'test',
        /test/.test(`${field('type')} ${field('classifier')}`),
      );
    for (const child of element.children)
      if (!NO_PATHS.has(child.name)) visit(child, owner, child.name === 'dependencyManagement' ? child.name : section);

    for (const text of [element.text, ...Object.values(element.attributes)].filter(Boolean).map(expand)) {
      const [group, name] = text.split(':');
      if (name !== undefined && /^[\w.-]+$/.test(name)) need(poms.named(group, name), false, /test/.test(text));
      // A property that holds only a folder above counts where it is used.
      if (section === 'properties' && !/\w/.test(text)) continue;
      for (const word of text.split(/[\s,=]+/))
        module.mentions.push({ text: word, folders: [folder, owner.folder, root] });
    }
  }
  for (const owner of lineage) {
    for (const part of withProfiles(owner.project).flatMap(({ children }) => children))
      if (!NO_PATHS.has(part.name) && !LABELS.has(part.name) && part.name !== 'profiles') visit(part, owner, part.name);
  }
  return module;
}

function reactorOf(poms: Poms, root: Pom): Build {
  const members = new Map([[root, { isOptional: false, aggregators: [] as string[] }]]);
  let unreadable: Unreadable | undefined;
  for (const [pom, { isOptional, aggregators }] of members) {
    for (const child of poms.modulesOf(pom)) {
      const entry = { isOptional: isOptional || child.isOptional, aggregators: [...aggregators, pom.path] };
      if (child.pom && !members.has(child.pom)) members.set(child.pom, entry);
      if (!entry.isOptional) unreadable ??= child.unreadable;
    }
    unreadable ??= poms.unreadableAbove(pom);
  }
  const modules = [...members].map(([pom, { isOptional, aggregators }]) =>
    moduleOf(poms, pom, isOptional, root.folder, aggregators),
  );
  return { tool: 'maven', folder: root.folder, modules, unreadable };
}

export async function mavenBuilds(tree: Tree): Promise<Build[]> {
  await tree.load(tree.named('pom.xml'));
  const poms = new Poms(tree);
  const members = new Set([...poms.all.values()].flatMap((pom) => poms.modulesOf(pom).map((child) => child.pom)));
  const builds = [...poms.all.values()].filter((pom) => !members.has(pom)).map((root) => reactorOf(poms, root));
  const isInBuild = (path: string): boolean =>
    builds.some(({ folder }) => foldersUpFrom(folderOf(path)).includes(folder));
  const broken = [...poms.errors].filter(([path]) => !isInBuild(path));
  return [
    ...builds,
    ...broken.map(([path, detail]): Build => ({
      tool: 'maven',
      folder: folderOf(path),
      modules: [],
      unreadable: { path, detail },
    })),
  ];
}

// Code that asks for a project's installed metadata depends on the files from which the build makes that.
import { folderOf, inFolder, nameOf } from '../../../../util/paths.js';
import { placeFrom } from '../../../files/folders.js';
import { textBehind } from '../../../files/linked-files.js';
import { isExact } from '../../../../util/path-text.js';
import { stringsAt, tableAt } from '../../../../util/formats/tables.js';
import { distributionName } from '../dependencies/names.js';
import { readDocument } from '../project/documents.js';
import type { Project } from '../project/manifest.js';
import { linkModule } from './imports.js';
import type { Linker } from './linker.js';
import { linkFile } from './rules.js';
import { isProse } from '../../../files/prose.js';
import type { Link } from '../../../graph/kinds.js';

/** The parts of pyproject.toml in which any string may be the path of such a file. */
const FILE_FIELDS = [
  'project/readme',
  'project/license',
  'project/license-files',
  'tool/flit/metadata',
  'tool/hatch/metadata',
  'tool/hatch/version',
  'tool/pdm/version',
  'tool/poetry/readme',
  'tool/setuptools/dynamic',
];
/** Backends take these without being told. */
const IMPLIED = /^(readme|licen[sc]e|copying|notice|authors)/i;

/** The files that `setup.py` names, in one string or as a folder and a name in it. */
function scriptedFiles({ tree }: Linker, folder: string): string[] {
  const strings = textBehind(tree, inFolder(folder, 'setup.py')).match(/(?<=["'])[\w./-]{1,200}(?=["'])/g) ?? [];
  const names = new Set(strings.flatMap((text) => text.split('/')));
  const isNamed = (path: string): boolean =>
    names.has(nameOf(path)) && (folderOf(path) === folder || names.has(nameOf(folderOf(path))));
  return [
    ...(names.size > 0 ? tree.filesUnder(folder) : []).filter(isNamed),
    ...strings.flatMap((text) => placeFrom(folder, text) ?? []),
  ];
}

function sourcesOf(linker: Linker, { folder, name, pyproject }: Project): { files: string[]; modules: string[] } {
  const { tree } = linker;
  const settings = stringsAt(readDocument(tree, inFolder(folder, 'setup.cfg')).value, 'metadata');
  const directed = (directive: string): string[] =>
    settings.flatMap((value) =>
      value.startsWith(directive)
        ? value
            .slice(directive.length)
            .split(/[\s,]+/)
            .filter(Boolean)
        : [],
    );
  const written = [...FILE_FIELDS.flatMap((field) => stringsAt(pyproject, ...field.split('/'))), ...directed('file:')];
  // Flit takes the version and the summary from the module itself.
  const isFlit = stringsAt(pyproject, 'build-system', 'build-backend').some((backend) => backend.startsWith('flit'));
  const [module = name.replaceAll('-', '_')] = stringsAt(pyproject, 'tool', 'flit', 'module', 'name');
  return {
    files: [...written.flatMap((path) => placeFrom(folder, path) ?? []), ...scriptedFiles(linker, folder)],
    modules: [
      ...Object.values(tableAt(pyproject, 'tool', 'setuptools', 'dynamic')).flatMap((field) =>
        stringsAt(field, 'attr'),
      ),
      ...directed('attr:'),
      ...(isFlit && stringsAt(pyproject, 'project', 'dynamic').length > 0 ? [module] : []),
    ],
  };
}

function metadataNode(linker: Linker, project: Project, withProse: boolean): string {
  const { folder, name } = project;
  const label = `the ${withProse ? 'description' : 'metadata'} of ${name}`;
  return linker.facts.group(`py-${withProse ? 'description' : 'metadata'}/${folder}`, label, (id) => {
    const user = { id, path: inFolder(folder, 'pyproject.toml') };
    const link: Link = { kind: 'is built from' };
    const { files, modules } = sourcesOf(linker, project);
    const implied = linker.tree.filesIn(folder).filter((path) => IMPLIED.test(nameOf(path)));
    const isBrief = (path: string): boolean => !isProse(path) && !implied.includes(path);
    for (const path of withProse ? [...files, ...implied] : files.filter(isBrief))
      linkFile(linker, user, path, 'read', { ...link, direct: true }, true);
    for (const module of modules) linkModule(linker, user, module, link);
  });
}

export function linkMetadataSources(linker: Linker): void {
  for (const { user, link, name, readsProse = false } of linker.outside.filter(({ kind }) => kind === 'metadata')) {
    const isMeant = (project: Project): boolean => !isExact(name) || distributionName(name) === project.name;
    for (const project of linker.projects.all.filter(isMeant))
      linker.facts.depend(user.id, { to: metadataNode(linker, project, readsProse), ...link });
  }
}

/** `to` stands for the metadata in a manifest. A name that no project has or asks for may be any one's. */
export function linkMetadataReaders({ facts, projects, outside }: Linker, manifest: string, to: string): void {
  const own = projects.at(folderOf(manifest))?.name;
  const isAnothers = (name: string): boolean =>
    name !== own && projects.all.some((project) => project.name === name || project.requires.includes(name));
  for (const { kind, name, user, link } of outside) {
    if (kind === 'metadata' && !(isExact(name) && isAnothers(distributionName(name))))
      facts.depend(user.id, { to, ...link });
  }
}

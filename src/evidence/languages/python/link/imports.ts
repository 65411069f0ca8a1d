import { unique } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, nameOf, withoutExtension } from '../../../../util/paths.js';
import type { EdgeTraits } from '../../../graph/builder.js';
import { ANY } from '../../../../util/path-text.js';
import type { Link } from '../../../graph/kinds.js';
import { distributionName } from '../dependencies/names.js';
import { isCython, isNative, isSample, isSource } from '../files.js';
import type { Project } from '../project/manifest.js';
import type { Match } from '../project/modules.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { inModule, type Import } from '../syntax/tree.js';
import type { Linker, User } from './linker.js';

const GENERATED_FROM_PROTO = /_(pb2(_grpc)?|grpc)$/;

/** The `__init__.py` of the nearest package above a path. */
function packageAbove({ tree }: Linker, path: string): string | undefined {
  return foldersUpFrom(folderOf(path))
    .map((folder) => inFolder(folder, '__init__.py'))
    .find((each) => each !== path && tree.has(each));
}

/** Which source goes into which extension module is the build's secret, so each depends on them all. */
function nativeSources({ facts, tree, projects }: Linker, project: Project): string {
  return facts.group(`py-native/${project.folder}`, `the extension modules of ${project.name}`, (id) => {
    const files = unique(project.buildFolders.flatMap((folder) => tree.filesUnder(folder))).filter(isNative);
    // A crate may need any other of the repository's.
    const hasRust = files.some((path) => path.endsWith('.rs'));
    const crates = hasRust ? tree.paths.filter((path) => /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(path)) : [];
    for (const to of unique([...files, ...crates])) {
      const isOwn = projects.above(folderOf(to))[0] === project && !isSample(to);
      facts.depend(id, { to, kind: 'is built from' }, { guess: !isOwn, passive: true });
    }
    for (const name of ['setup.py', 'build.py', 'pyproject.toml']) {
      const to = inFolder(project.folder, name);
      if (tree.has(to) && files.length > 0)
        facts.depend(id, { to, kind: 'is built by' }, { guess: true, passive: true });
    }
  });
}

function linkProto({ facts, tree }: Linker, { id }: User, module: string, link: Link): void {
  if (!GENERATED_FROM_PROTO.test(module)) return;
  const stem = module.replace(GENERATED_FROM_PROTO, '');
  const to = facts.group(`py-proto/${stem}`, `the source of ${module}`, (group) => {
    const protos = tree.paths.filter((path) => path.endsWith('.proto'));
    for (const path of protos.filter((each) => withoutExtension(nameOf(each)).replaceAll('-', '_') === stem))
      facts.depend(group, { to: path, kind: 'is generated from' }, { passive: true });
  });
  facts.depend(id, { to, ...link });
}

/** Whether the name that is left of a match may be a module which a build makes. */
function isBuilt({ sources, tree }: Linker, { files, stem, rest: [name] }: Match): boolean {
  if (name === undefined)
    return files.some(isCython) || (files.length > 0 && files.every((path) => path.endsWith('.pyi')));
  if (!tree.isFolder(stem)) return files.some(isCython) || !files.some((path) => path.endsWith('.py'));
  const scope = sources.get(inFolder(stem, '__init__.py'))?.scope;
  const bindings = scope?.bindings.get(name) ?? [];
  return (
    bindings.length === 0 ||
    bindings.some(
      (binding) =>
        binding.type === 'import' &&
        binding.member === name &&
        (binding.module === '.' || binding.module.endsWith(nameOf(stem))),
    )
  );
}

function builderOf({ projects, tree }: Linker, user: User, top: string): Project[] {
  const isNamed = ({ name, extensions }: Project): boolean =>
    name === distributionName(top) || extensions.some((module) => module.split('.', 1)[0] === top);
  const named = projects.all.filter(isNamed);
  const [own] = projects.above(folderOf(user.path));
  if (named.length > 0 || !own || own.requires.includes(distributionName(top))) return named;
  const isCompiled = ['Cargo.toml', 'CMakeLists.txt', 'meson.build'].some((name) =>
    tree.has(inFolder(own.folder, name)),
  );
  return isCompiled || own.extensions.length > 0 || top.startsWith('_') ? [...projects.closureOf(own)] : [];
}

/** Makes `user` depend on the files that a dotted name leads to. False when it is none of the repository's. */
export function linkModule(linker: Linker, user: User, name: string, link: Link, traits?: EdgeTraits): boolean {
  const { facts, modules, projects } = linker;
  const matches = modules.find(user.path, name);
  for (const match of matches) {
    for (const through of match.links) {
      facts.depend(user.id, { to: through, ...link, direct: true }, { guess: true });
      const to = packageAbove(linker, through);
      if (to !== undefined) facts.depend(user.id, { to, ...link }, traits);
    }
    for (const to of match.files) {
      const isStub = to.endsWith('.pyi') && match.files.some((path) => !path.endsWith('.pyi'));
      facts.depend(user.id, { to, ...link, ...(isStub && { phase: 'static' }) }, traits);
    }
    const [project] = projects.above(match.stem);
    if (project && isBuilt(linker, match)) facts.depend(user.id, { to: nativeSources(linker, project), ...link });
  }
  for (const part of name.split('.')) linkProto(linker, user, part, link);
  return matches.some(({ files }) => files.length > 0);
}

/** For a name that surely is imported, and so may be that of something installed or built. */
export function linkImported(linker: Linker, user: User, name: string, link: Link): void {
  const isFound = linkModule(linker, user, name, link);
  const [top = ''] = name.split('.', 1);
  if (top === '' || STANDARD_LIBRARY.has(top)) return;
  // An installed module of the same name may be the one that is meant.
  linker.outside.push({ user, link, name, kind: isFound ? 'string' : 'import' });
  if (isFound) return;
  if (link.phase !== 'static' && user.id === user.path)
    linker.facts.outsideImports.push({ path: user.path, line: link.line, module: name.replaceAll('.', '/') });
  for (const project of builderOf(linker, user, top))
    linker.facts.depend(user.id, { to: nativeSources(linker, project), ...link });
}

/** For a name with unknown parts: the modules of its fixed package that may fit. Undefined when it has no such package. */
export function modulePatterns(
  { modules }: Linker,
  user: User,
  name: string,
): { parent: string; patterns: string[] } | undefined {
  const known = name.slice(0, name.indexOf(ANY));
  const parent = known.slice(0, known.lastIndexOf('.') + 1);
  if (parent === '') return undefined;
  const patterns = modules
    .find(user.path, parent)
    .flatMap(({ stem, rest }) => (rest.length === 0 ? inFolder(stem, `${known.slice(parent.length)}${ANY}.py`) : []));
  return { parent: parent.replace(/(?<=[^.])\.$/, ''), patterns };
}

/** The modules directly in a package, which its `__all__` may have `import *` load. */
function linkStar(linker: Linker, user: User, module: string, link: Link): void {
  for (const { stem, rest } of linker.modules.find(user.path, module)) {
    const path = linker.modules.fileBehind(inFolder(stem, '__init__.py'));
    if (rest.length > 0 || !linker.sources.get(path)?.scope.bindings.has('__all__')) continue;
    const text = linker.tree.text(path);
    const isComputed = !/^__all__[^=\n]*= *[[(][\s"'\w,]*[\])]\s*$/m.test(text) || text.split('__all__').length > 2;
    for (const child of linker.tree.children(stem)) {
      const name = withoutExtension(nameOf(child));
      if (isComputed || text.includes(`"${name}"`) || text.includes(`'${name}'`))
        linkModule(linker, user, inModule(module, name), link);
    }
  }
}

export function linkImports(linker: Linker, user: User, imports: readonly Import[]): void {
  for (const { module, members, line, typesOnly } of imports) {
    const link: Link = { kind: 'imports', line, phase: typesOnly ? 'static' : undefined };
    if (members.length === 0 || members.includes('*')) linkImported(linker, user, module, link);
    for (const member of members) {
      if (member === '*') linkStar(linker, user, module, link);
      else linkImported(linker, user, inModule(module, member), link);
    }
  }
}

/** Importing a module runs the `__init__.py` of every package above it, each of which depends on the next. */
export function linkParent(linker: Linker, path: string): void {
  const to = packageAbove(linker, path);
  if (to !== undefined && (isSource(path) || isCython(path))) linker.facts.depend(path, { to, kind: 'belongs to' });
}

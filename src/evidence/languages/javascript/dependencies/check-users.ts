// A command is not read as code is, so it may use any installed package or script that is within its reach.
import { ensure, memoizedBy, unique } from '../../../../util/collections.js';
import { fixedPartOf, positiveGlobs } from '../../../../util/glob/index.js';
import { folderOf, isWithin } from '../../../../util/paths.js';
import type { CatalogEntry } from '../../../catalog/catalog.js';
import { ecosystemOfSource, ecosystemsOfCommand } from '../../../catalog/ecosystems.js';
import { programOf } from '../discover/programs.js';
import type { CheckCommand } from '../link/checks.js';
import type { Workspace } from '../resolve/workspace.js';
import { expandLine } from '../runners/scripts.js';
import type { Linked, PackageContext } from './context.js';

/** They start nothing, in any language. */
const PLAIN_PROGRAMS = new Set(['cd', 'echo', 'grep', 'test', 'true']);

/** It belongs to another language, and its command starts only that language's tools. */
function isForeign({ suite, file, unit }: CatalogEntry, { commands }: CheckCommand): boolean {
  const programs = commands.filter(({ words: [program = 'cd'] }) => !PLAIN_PROGRAMS.has(program));
  const ecosystems = programs.map(({ words }) => ecosystemsOfCommand({ type: suite.type, run: words.join(' ') }));
  if (programs.length > 0) return ecosystems.every((found) => found.length > 0 && !found.includes('javascript'));
  const own = file === undefined ? unit?.package?.ecosystem : ecosystemOfSource(file);
  return own !== undefined && own !== 'javascript';
}

/** The folders that a check works in. */
function homesOf({ suite, file, unit }: CatalogEntry, { folder }: CheckCommand): string[] {
  const globs = [...(unit?.paths ?? []), ...(suite.inputs ?? []), ...(file === undefined ? [] : (suite.files ?? []))];
  return unique([...positiveGlobs(globs).map(fixedPartOf), ...(suite.job === undefined && !unit ? [folder] : [])]);
}

/** Tells the packages above and inside `homes`, and those that they need. */
function nearTest(workspace: Workspace, homes: readonly string[]): (folder: string) => boolean {
  const near = new Set(
    workspace.manifests.filter(({ folder }) => homes.some((home) => isWithin(folder, home) || isWithin(home, folder))),
  );
  for (const manifest of near) for (const need of workspace.needsOf(manifest)) near.add(need);
  const folders = new Set(['', ...[...near].map(({ folder }) => folder)]);
  return (folder) => folders.has(folder);
}

const ownCommands = memoizedBy((commands: Linked['commands']) => [...commands].filter((pair) => !isForeign(...pair)));

interface CommandNode {
  id: string;
  entry: CatalogEntry;
  command: CheckCommand;
  homes: string[];
  isNear: (folder: string) => boolean;
}

/** Gives each check a node for its command, which the files of a suite share. `link` sees each node once. */
export function forEachCommand(
  { facts, commands, sources, resolver }: Linked,
  link: (node: CommandNode) => void,
): void {
  const seen = new Set<string>();
  for (const [entry, command] of ownCommands(commands)) {
    const { check, file, unit } = entry;
    const name = `js-tools/${unit ? check.id : `${check.suite}/${command.folder}/${sources.has(file ?? '')}`}`;
    const id = facts.group(name, `the command of ${check.suite}`);
    if (facts.checks.get(check.id)?.uses.some(({ to }) => to === id) !== true)
      facts.use(check, { to: id, kind: 'uses' }, { passive: true });
    if (seen.has(id)) continue;
    seen.add(id);
    const homes = homesOf(entry, command);
    link({ id, entry, command, homes, isNear: nearTest(resolver.layout.workspace, homes) });
  }
}

export function linkCommandUsers(context: PackageContext): void {
  const { packages, sources, resolver } = context;
  forEachCommand(context, ({ id, entry: { suite, file, unit }, command, homes, isNear }) => {
    const manifest = resolver.layout.workspace.nearest(command.folder);
    const commands = [...command.commands, ...expandLine(suite.full ?? '', manifest)];
    packages.linkCommands(id, command.folder, commands);
    packages.markUsed(packages.started(command.folder, commands.map(programOf)));
    // A known runner's needs are known, and a file's own are its imports.
    if (file !== undefined && command.runners.length > 0) return;
    const visible =
      unit && suite.job === undefined ? homes.flatMap((home) => packages.declared(home)) : packages.direct;
    const tools = visible.filter((each) => packages.hasCommands(each) || !packages.isLibrary(each));
    const isWhole = file === undefined || !sources.has(file);
    const declared = isWhole ? packages.direct.filter(({ folder }) => isNear(folder)) : [];
    packages.guess(id, [...tools, ...declared], { kind: 'may use' });
  });
}

/** Whether a folder is a project with an installation of its own, such as an example, in which no check runs. */
export function isUncheckedProject({ commands, resolver }: Linked, home: string): boolean {
  const { workspace } = resolver.layout;
  const own = workspace.at(home);
  if (home === '' || !own) return false;
  const isInside = ({ folder }: { folder: string }): boolean => isWithin(home, folder);
  const isShared = workspace.manifests.some((manifest) =>
    isInside(manifest) ? !isInside(workspace.roots.get(manifest) ?? own) : workspace.needsOf(manifest).some(isInside),
  );
  const runsInside = ([{ file = '', unit }, command]: [CatalogEntry, CheckCommand]): boolean =>
    [file, unit?.package?.folder ?? '', command.folder].some((place) => isWithin(home, place)) ||
    (file !== '' && command.commands.some(({ words }) => words.some((word) => word.includes(home))));
  return !isShared && ![...commands].some(runsInside);
}

/** `to` may alter all that is installed beside `path`. Should a glob of the config account for it, it still reaches that. */
export function linkUntraced(linked: Linked, path: string, to: string): void {
  const { facts, settings } = linked;
  const from = settings.get(folderOf(path));
  if (from !== undefined) facts.depend(from, { to, kind: 'may use' });
  forEachCommand(linked, ({ id, entry: { file }, command }) => {
    if (file === undefined || command.runners.length === 0 || isWithin(folderOf(path), file))
      facts.depend(id, { to, kind: 'may use' });
  });
}

/** A check covers the files above it even when no part that it uses has changed. */
export function coverFiles({ facts, commands }: Linked, files: readonly string[]): void {
  const nodeOf = (path: string): string =>
    facts.group(`js-compared/${path}`, `the other parts of ${path}`, (id) =>
      facts.depend(id, { to: path, kind: 'belongs to', direct: true }, { guess: true }),
    );
  const byFolder = new Map<string, string[]>();
  for (const [{ check, file, unit }, command] of ownCommands(commands)) {
    const home = file === undefined ? (unit?.package?.folder ?? command.folder) : folderOf(file);
    const nodes = ensure(byFolder, home, () => files.filter((path) => isWithin(folderOf(path), home)).map(nodeOf));
    // Being direct, the edge selects nothing.
    for (const to of nodes) facts.use(check, { to, kind: 'uses', direct: true });
  }
}

// A command is not read as code is, so it may use any installed package or script that is within its reach.
import { ensure, unique } from '../../../../util/collections.js';
import { fixedPartOf, positiveGlobs } from '../../../../util/glob/index.js';
import { folderOf, isWithin } from '../../../../util/paths.js';
import type { CheckType } from '../../../../core/plan/input.js';
import type { CatalogEntry } from '../../../catalog/catalog.js';
import { ecosystemOfSource, ecosystemsOfCommand } from '../../../catalog/ecosystems.js';
import { commandsOf } from '../../../../util/shell/commands.js';
import { programOf } from '../discover/programs.js';
import type { CheckCommand } from '../link/checks.js';
import type { Workspace } from '../resolve/workspace.js';
import { expandLine } from '../runners/scripts.js';
import type { ChangeContext } from './context.js';
import type { Move } from './lockfile-change.js';
import { hasCommands } from './names.js';

/** Checks of other types may pack, publish, audit or document the package, and so read all of its manifest. */
const CODE_CHECKS: readonly CheckType[] = ['lint', 'typecheck', 'unit', 'integration'];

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

function linkCommand(context: ChangeContext, id: string, entry: CatalogEntry, command: CheckCommand): void {
  const { facts, found, moves, scripts, libraries, resolver } = context;
  const { workspace } = resolver.layout;
  const { suite, file, unit } = entry;
  const homes = homesOf(entry, command);
  const isNear = nearTest(workspace, homes);
  const manifest = workspace.nearest(command.folder);
  const use = scripts.useOf(manifest, [], [suite.run ?? '', suite.full ?? ''].flatMap(commandsOf));
  if (suite.job === undefined) scripts.link(id, use, unit ? isNear : undefined);
  else scripts.linkAll(id, isNear);
  const read = (to: string): void => facts.depend(id, { to, kind: 'may read', direct: true }, { guess: true });
  const usesFields = [...use.called].some((name) => String(manifest?.scripts[name]).includes('npm_package_'));
  for (const [path, { after }] of found.edits)
    if (isNear(after.folder) && (usesFields || (file === undefined && !CODE_CHECKS.includes(suite.type)))) read(path);

  const commands = [...command.commands, ...expandLine(suite.full ?? '', manifest)];
  moves.linkCommands(id, command.folder, commands);
  moves.trace(moves.started(command.folder, commands.map(programOf)));
  // A known runner's needs are known, and a file's own are its imports.
  if (file !== undefined && command.runners.length > 0) return;
  // A job may install a project apart for its tools.
  const members = new Set([...workspace.roots.keys()].map(({ path }) => path));
  for (const path of found.rewritten)
    if (isNear(folderOf(path)) || (suite.job !== undefined && !members.has(path))) read(path);
  const isTool = (move: Move): boolean => hasCommands(move) || !libraries.has(move);
  const isWhole = file === undefined || !context.sources.has(file);
  const tools =
    unit && suite.job === undefined
      ? homes.flatMap((home) => moves.declared(home))
      : moves.direct.map(({ move }) => move);
  const declared = isWhole ? moves.direct.filter(({ folder }) => isNear(folder)).map(({ move }) => move) : [];
  moves.guess(id, [...tools.filter(isTool), ...declared], { kind: 'may use' });
}

/** `untraced` has a node for each changed file that may alter anything that is installed. */
export function linkCheckUsers(context: ChangeContext, untraced: ReadonlyMap<string, string>): void {
  const { facts, found } = context;
  const compared = [...found.edits.keys(), ...found.lockfiles.map(({ path }) => path), ...found.reflected.keys()];
  const byFolder = new Map<string, string[]>();
  for (const [entry, command] of context.commands) {
    if (isForeign(entry, command)) continue;
    const { check, file, unit } = entry;
    const name = `js-tools/${unit ? check.id : `${check.suite}/${command.folder}/${context.sources.has(file ?? '')}`}`;
    const tools = facts.group(name, `the command of ${check.suite}`, (id) => {
      linkCommand(context, id, entry, command);
      for (const [path, to] of untraced)
        if (file === undefined || command.runners.length === 0 || isWithin(folderOf(path), file))
          facts.depend(id, { to, kind: 'may use' });
    });
    facts.use(check, { to: tools, kind: 'uses' }, { passive: true });
    // The check covers these files even when no part that it uses has changed. Being direct, the edge selects nothing.
    const home = file === undefined ? (unit?.package?.folder ?? command.folder) : folderOf(file);
    const covered = ensure(byFolder, home, () => compared.filter((path) => isWithin(folderOf(path), home)));
    for (const path of covered) {
      const to = facts.group(`js-compared/${path}`, `the other parts of ${path}`, (id) =>
        facts.depend(id, { to: path, kind: 'is part of' }, { guess: true }),
      );
      facts.use(check, { to, kind: 'uses', direct: true });
    }
  }
}

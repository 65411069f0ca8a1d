// A project's own `cargo test` or `cargo nextest run`, as a suite.
import { escapeGlob, matcher } from '../../../util/glob/index.js';
import { stringsAt } from '../../../util/formats/tables.js';
import { ANY } from '../../../util/path-text.js';
import { nearestIn, placeFrom } from '../../files/folders.js';
import type { Adoption, OwnCommand } from '../../provider.js';
import { flagAmong, NOT_ONE_COMMAND, PACKAGES, readCommand, startsTool, takeFlag } from '../compiled/command.js';
import type { Crate, Crates } from './crates.js';
import { libraryRootOf } from './graph.js';

/** Cargo fails unless some crate that it is given has that target. */
const ONE_TARGET = ['--test', '--bin', '--example', '--bench'];
const UNFOLLOWED = ['--manifest-path', '-C', '--no-run', '--archive-file', '--partition'];

function isTest(args: string[]): boolean {
  const [verb, next] = args.filter((word) => /^\w/.test(word));
  return verb === 'test' || (verb === 'nextest' && (next === 'run' || next === 'r'));
}

/** What Cargo takes when the command names no crate. */
function defaultsAt(crates: Crates, members: readonly Crate[], cwd: string): readonly Crate[] {
  const manifest = nearestIn(crates.manifests, cwd);
  const globs = stringsAt(manifest?.table, 'workspace', 'default-members').flatMap(
    (pattern) => placeFrom(escapeGlob(manifest?.folder ?? ''), pattern) ?? [],
  );
  const isDefault = matcher(globs.map((glob) => `${glob || '.'}/Cargo.toml`.replace(/^\.\//, '')));
  if (globs.length > 0) return members.filter(({ folder }) => isDefault(`${folder}/Cargo.toml`.replace(/^\//, '')));
  const own = members.filter(({ folder }) => folder === manifest?.folder);
  return own.length > 0 ? own : members;
}

export function adopt(crates: Crates, { run, cwd }: OwnCommand): Adoption | undefined {
  if (!startsTool(run, /^cargo$/, isTest)) return undefined;
  const command = readCommand(run);
  if (command?.tool !== 'cargo') return NOT_ONE_COMMAND;
  const dashes = command.args.findIndex(({ value }) => value === '--');
  const flags = dashes < 0 ? command.args : command.args.slice(0, dashes);
  const flag = flagAmong(flags, ...UNFOLLOWED) ?? flags.find(({ value }) => /^-p[^=]/.test(value))?.value;
  if (flag !== undefined) return { why: `With ${flag}, Alibi cannot tell which tests it runs.` };
  const manifest = nearestIn(crates.manifests, cwd);
  const root = manifest && (crates.all.get(manifest.folder)?.workspace ?? manifest).folder;
  const members = [...crates.testable].filter(({ workspace }) => workspace.folder === root);
  if (members.length === 0) return { why: 'It does not start inside a Cargo workspace.' };

  const { values: named, rest } = takeFlag(flags, '-p', '--package');
  const excluded = takeFlag(flags, '--exclude').values;
  const unknown = [...named, ...excluded].find((name) => !members.some((crate) => crate.name === name));
  if (unknown?.includes(ANY)) return { why: 'Its crates are only known when it runs.' };
  if (unknown !== undefined) return { why: `It names ${unknown}, which is not one member of the workspace.` };
  const isWorkspace = flagAmong(flags, '--workspace', '--all') !== undefined;
  const given =
    named.length > 0 ? members.filter(({ name }) => named.includes(name)) : defaultsAt(crates, members, cwd);
  const tested = isWorkspace ? members.filter(({ name }) => !excluded.includes(name)) : given;
  const lacksLibrary = tested.some((crate) => !crates.tree.has(libraryRootOf(crate)));
  const narrowing = flagAmong(flags, ...ONE_TARGET, ...(lacksLibrary ? ['--lib', '--doc'] : []));
  if (narrowing !== undefined && tested.length > 1)
    return { why: `With ${narrowing}, Cargo fails when it is given only crates that have no such target.` };

  const kept = excluded.length > 0 ? rest : rest.filter((word) => !flagAmong([word], '--workspace', '--all'));
  const foldersOf = (some: readonly Crate[]): string[] => some.map(({ folder }) => folder || '.');
  const takenOut = foldersOf(members.filter((crate) => !tested.includes(crate))).map((folder) => `!${folder}`);
  const isOpen = cwd === root && (isWorkspace || (named.length === 0 && takenOut.length === 0));
  return {
    name: 'cargo',
    run: command.withArgs([...kept, PACKAGES, ...command.args.slice(flags.length)]),
    only: isOpen ? (takenOut.length > 0 ? ['**', ...takenOut] : undefined) : foldersOf(tested),
  };
}

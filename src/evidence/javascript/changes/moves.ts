// Ties whatever uses an installed package to its move, and keeps track of which moves have a user.
import { unique } from '../../../core/collections.js';
import { folderOf, inFolder, isWithin } from '../../../core/paths.js';
import type { Facts } from '../../facts.js';
import { isPlain, programOf } from '../discover/programs.js';
import type { Link } from '../link/linker.js';
import { LOCKFILES, type Workspace } from '../resolve/workspace.js';
import type { Layout } from '../resolve/resolver.js';
import { expandScript, isDelegation, MANAGERS } from '../runners/invocations.js';
import { programName, type Command } from '../../shell.js';
import type { DirectMove, LockfileChange, Move } from './lockfile-change.js';
import {
  asPlugin,
  hasCommands,
  isDistinctive,
  packageNamed,
  packagesBehind,
  provides,
  wordsIn,
  type Plugin,
} from './names.js';

/** They run at install time, and touch nothing that a check sees. */
const HOUSEKEEPING = /^(husky|simple-git-hooks|lefthook|only-allow|is-ci)$/;

export class Moves {
  /** The moves of the dependencies that some manifest declares. */
  readonly direct: readonly DirectMove[];
  readonly declaredNames: readonly string[];
  /** Those whose part is known: something imports, runs or names them. */
  readonly traced = new Set<Move>();
  private readonly plugins: Plugin[];
  private readonly workspace: Workspace;

  constructor(
    private readonly facts: Facts,
    private readonly layout: Layout,
    private readonly lockfiles: readonly LockfileChange[],
  ) {
    this.workspace = layout.workspace;
    this.direct = lockfiles.flatMap(({ directMoves }) => directMoves);
    this.declaredNames = unique(this.direct.map(({ move }) => move.name));
    this.plugins = this.declaredNames.flatMap((name) => asPlugin(name) ?? []);
  }

  /** The folder from which a lockfile's tree is searched for `name`, if it is searched at all. */
  private startOf(lockfile: LockfileChange, folder: string, name: string): string | undefined {
    const above = this.workspace.above(folder);
    const declarer = above.find(({ dependencies }) => dependencies.has(name));
    const home = folderOf(lockfile.path);
    if (!isWithin(home, folder) && !above.some((manifest) => lockfile.installsFor(manifest.folder)))
      // Code with no such dependency of its own may be bundled by any project.
      return declarer ? undefined : home;
    const installsItself = ({ folder: own }: { folder: string }): boolean =>
      !isWithin(own, home) &&
      !lockfile.installsFor(own) &&
      Object.keys(LOCKFILES).some((file) => this.layout.tree.has(inFolder(own, file)));
    return declarer && installsItself(declarer) ? undefined : folder;
  }

  /** How what `name` loads from `folder` has moved. */
  named(folder: string, name: string): Move[] {
    return this.lockfiles.flatMap((lockfile) => {
      const start = lockfile.names.has(name) ? this.startOf(lockfile, folder, name) : undefined;
      return (start === undefined ? undefined : lockfile.moveOf(start, name)) ?? [];
    });
  }

  /** The declared dependencies that pass `test`, as seen from `folder`. */
  matching(folder: string, test: (name: string) => boolean): Move[] {
    return this.declaredNames.filter(test).flatMap((name) => this.named(folder, name));
  }

  /** Those that the words name in full. */
  mentioned(folder: string, words: readonly string[]): Move[] {
    return unique(words.map(packageNamed))
      .filter((name) => isDistinctive(name) || this.declaredNames.includes(name))
      .flatMap((name) => this.named(folder, name));
  }

  /** The same for a tool's config, which may shorten the names of plugins. Some word must show the tool. */
  configured(folder: string, words: readonly string[]): Move[] {
    const shorts = new Set(words.flatMap((word) => [packageNamed(word), word.replace(/\/.*/s, '')]));
    const plugins = this.plugins
      .filter(({ host, short }) => shorts.has(short) && words.some((word) => word.includes(host)))
      .flatMap(({ name }) => this.named(folder, name));
    return [...this.mentioned(folder, words), ...plugins];
  }

  /** Those whose commands are among the words, and those that the words name. */
  started(folder: string, words: readonly string[]): Move[] {
    const programs = unique(words.map(programName));
    const providers = this.matching(folder, () => true).filter((move) => programs.some((word) => provides(move, word)));
    return [...providers, ...this.configured(folder, [...words, ...programs.flatMap(packagesBehind)])];
  }

  /** For a program that is not known to be any package's, or that may start others: each one that has commands. */
  behindUnknown(folder: string, commands: readonly Command[]): Move[] {
    const isKnown = (command: Command): boolean =>
      isPlain(command) ||
      packagesBehind(programOf(command)).some(
        (name) => this.workspace.declares(name) || this.workspace.mayProvide(name),
      );
    const isAnyUnknown = commands.some((command) => command.words.length > 0 && !isKnown(command));
    return isAnyUnknown ? this.matching(folder, () => true).filter(hasCommands) : [];
  }

  trace(moves: readonly Move[]): void {
    for (const move of moves) this.traced.add(move);
  }

  /** Adds edges without taking them for the moves' whole part. */
  guess(from: string, moves: readonly Move[], link: Link): void {
    for (const move of unique(moves)) {
      if (move.typesOnly && link.phase === 'runtime') continue;
      const to = this.facts.group(`js-installed/${move.id}`, move.label, (id) =>
        this.facts.depend(id, { to: move.lockfile, kind: 'is locked by' }, { guess: true, passive: true }),
      );
      // What a package brings is part of it, so the edge is never a direct one.
      this.facts.depend(from, { to, kind: link.kind, line: link.line, phase: move.typesOnly ? 'static' : link.phase });
    }
  }

  link(from: string, moves: readonly Move[], link: Link): void {
    this.trace(moves);
    this.guess(from, moves, link);
  }

  linkCommands(from: string, folder: string, all: readonly Command[], isNested = false): void {
    const relevant = all.filter((command) => !HOUSEKEEPING.test(programOf(command)));
    // `pnpm -r build` comes to the scripts of that name, wherever they are.
    const handedOn = relevant.filter(
      ({ words }) => !isNested && MANAGERS.includes(words[0] ?? '') && isDelegation(words),
    );
    const names = handedOn.flatMap((command) => command.words);
    for (const manifest of names.length > 0 ? this.workspace.roots.keys() : []) {
      const theirs = names
        .filter((name) => Object.hasOwn(manifest.scripts, name))
        .flatMap((name) => expandScript(name, manifest));
      this.linkCommands(from, manifest.folder, theirs, true);
      this.guess(from, this.started(manifest.folder, names), { kind: 'runs' });
    }
    const commands = relevant.filter((command) => !handedOn.includes(command));
    const words = commands.flatMap(({ words: own, env }) => [...own, ...Object.values(env)].flatMap(wordsIn));
    this.guess(from, [...this.started(folder, words), ...this.behindUnknown(folder, commands)], { kind: 'runs' });
  }

  /** The lockfile's moves that have no user, and are not brought by one that has, as a peer is. */
  untracedIn({ directMoves }: LockfileChange): Move[] {
    const users = [...this.traced];
    return unique(directMoves.map(({ move }) => move)).filter(
      (move) => !this.traced.has(move) && !users.some(({ brings }) => move.own.some((own) => brings.has(own))),
    );
  }
}

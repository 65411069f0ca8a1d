// Ties whatever uses an installed package to its move, and keeps track of which moves have a user.
import { ensure, unique } from '../../../../util/collections.js';
import { folderOf, isWithin } from '../../../../util/paths.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import { programName, type Command } from '../../../../util/shell/commands.js';
import { isPlain, programOf } from '../discover/programs.js';
import type { Link } from '../link/linker.js';
import type { Layout } from '../resolve/resolver.js';
import { isLocked, type Manifest, type Workspace } from '../resolve/workspace.js';
import { expandScript, isDelegation, MANAGERS } from '../runners/scripts.js';
import type { DirectMove, LockfileChange, Move } from './lockfile-change.js';
import {
  asPlugin,
  commandsBy,
  hasCommands,
  isDistinctive,
  packageNamed,
  packagesBehind,
  wordsIn,
  type Plugin,
} from './names.js';

/** They run at install time, and touch nothing that a check sees. */
const HOUSEKEEPING = /^(husky|simple-git-hooks|lefthook|yorkie|ghooks|only-allow|is-ci)$/;

export class Moves {
  /** The moves of the dependencies that some manifest declares. */
  readonly direct: readonly DirectMove[];
  private readonly declaredNames: ReadonlySet<string>;
  /** Those whose part is known: something imports, runs or names them. */
  private readonly traced = new Set<Move>();
  private readonly plugins: Plugin[];
  private readonly workspace: Workspace;
  private readonly byFolder = new Map<string, Map<string, Move[]>>();
  private readonly declaredByFolder = new Map<string, Move[]>();
  private readonly byHandedWords = new Map<string, Move[]>();

  constructor(
    private readonly facts: FactsBuilder,
    private readonly layout: Layout,
    private readonly lockfiles: readonly LockfileChange[],
  ) {
    this.workspace = layout.workspace;
    this.direct = lockfiles.flatMap(({ directMoves }) => directMoves);
    this.declaredNames = new Set(this.direct.map(({ move }) => move.name));
    this.plugins = [...this.declaredNames].flatMap((name) => asPlugin(name) ?? []);
  }

  /** The folder from which a lockfile's tree is searched for `name`, if it is searched at all. */
  private startOf(lockfile: LockfileChange, folder: string, name: string): string | undefined {
    const above = this.workspace.above(folder);
    const declarer = above.find(({ dependencies }) => dependencies.has(name));
    const home = folderOf(lockfile.path);
    if (!isWithin(home, folder) && !above.some((manifest) => lockfile.installsFor(manifest.folder)))
      // Code with no such dependency of its own may be bundled by any project.
      return declarer ? undefined : home;
    const installsItself = ({ folder: own }: Manifest): boolean =>
      !isWithin(own, home) && !lockfile.installsFor(own) && isLocked(this.layout.tree, own);
    return declarer && installsItself(declarer) ? undefined : folder;
  }

  /** How what `name` loads from `folder` has moved. */
  named(folder: string, name: string): Move[] {
    if (!this.lockfiles.some(({ names }) => names.has(name))) return [];
    const known = ensure(this.byFolder, folder, () => new Map<string, Move[]>());
    return ensure(known, name, () =>
      this.lockfiles.flatMap((lockfile) => {
        const start = this.startOf(lockfile, folder, name);
        return (start === undefined ? undefined : lockfile.moveOf(start, name)) ?? [];
      }),
    );
  }

  /** The declared dependencies, as seen from `folder`. */
  declared(folder: string): Move[] {
    return ensure(this.declaredByFolder, folder, () =>
      [...this.declaredNames].flatMap((name) => this.named(folder, name)),
    );
  }

  /** Those of them whose names match. */
  matching(folder: string, pattern: RegExp): Move[] {
    return this.declared(folder).filter(({ name }) => pattern.test(name));
  }

  /** Those that the words name in full. */
  mentioned(folder: string, words: readonly string[]): Move[] {
    return unique(words.map(packageNamed))
      .filter((name) => isDistinctive(name) || this.declaredNames.has(name))
      .flatMap((name) => this.named(folder, name));
  }

  /** The same for a tool's config, which may shorten the names of plugins. Some word must show the tool. */
  configured(folder: string, words: readonly string[]): Move[] {
    const isNamed = (short: string): boolean =>
      words.some((word) => word.includes(short) && [packageNamed(word), word.replace(/\/.*/s, '')].includes(short));
    const plugins = this.plugins
      .filter(({ host, short }) => words.some((word) => word.includes(host)) && isNamed(short))
      .flatMap(({ name }) => this.named(folder, name));
    return [...this.mentioned(folder, words), ...plugins];
  }

  /** Those whose commands are among the words, and those that the words name. */
  started(folder: string, words: readonly string[]): Move[] {
    if (this.lockfiles.length === 0) return [];
    const programs = new Set(words.map(programName));
    const providers = this.declared(folder).filter((move) => commandsBy(move).some((name) => programs.has(name)));
    return [...providers, ...this.configured(folder, [...words, ...[...programs].flatMap(packagesBehind)])];
  }

  /** For a program that is not known to be any package's, or that may start others: each one that has commands. */
  private behindUnknown(folder: string, commands: readonly Command[]): Move[] {
    const isKnown = (command: Command): boolean =>
      isPlain(command) ||
      packagesBehind(programOf(command)).some(
        (name) => this.workspace.declares(name) || this.workspace.mayProvide(name),
      );
    const isAnyUnknown = commands.some((command) => command.words.length > 0 && !isKnown(command));
    return isAnyUnknown ? this.declared(folder).filter(hasCommands) : [];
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

  /** Those that the commands may start. `pnpm -r build` comes to the scripts of that name, wherever they are. */
  private behind(folder: string, all: readonly Command[], followsDelegation: boolean): Move[] {
    const relevant = all.filter((command) => !HOUSEKEEPING.test(programOf(command)));
    const isHandedOn = ({ words }: Command): boolean =>
      followsDelegation && MANAGERS.includes(words[0] ?? '') && isDelegation(words);
    const commands = relevant.filter((command) => !isHandedOn(command));
    const words = commands.flatMap(({ words: own, env }) => [...own, ...Object.values(env)].flatMap(wordsIn));
    const handedOn = unique(relevant.filter(isHandedOn).flatMap((command) => command.words));
    return [...this.inMembers(handedOn), ...this.started(folder, words), ...this.behindUnknown(folder, commands)];
  }

  /** What handing on these words comes to in the workspace's members, as scripts or as programs. */
  private inMembers(words: readonly string[]): Move[] {
    if (words.length === 0) return [];
    return ensure(this.byHandedWords, words.join(' '), () =>
      unique(
        [...this.workspace.roots.keys()].flatMap((manifest) => {
          const scripts = words.filter((name) => Object.hasOwn(manifest.scripts, name));
          const commands = scripts.flatMap((name) => expandScript(name, manifest));
          return [...this.behind(manifest.folder, commands, false), ...this.started(manifest.folder, words)];
        }),
      ),
    );
  }

  linkCommands(from: string, folder: string, commands: readonly Command[]): void {
    if (this.lockfiles.length > 0) this.guess(from, this.behind(folder, commands, true), { kind: 'runs' });
  }

  /** The lockfile's moves that have no user, and are not brought by one that has, as a peer is. */
  unusedIn({ directMoves }: LockfileChange): DirectMove[] {
    return directMoves.filter(
      ({ move }) =>
        !this.traced.has(move) && !HOUSEKEEPING.test(move.name) && !move.own.some((own) => this.hasUser(own)),
    );
  }

  /** Whether a package is the same in itself, and differs only through others whose change has a user. */
  onlyFollows({ own, changed }: Move): boolean {
    return changed.every((identity) => !own.includes(identity) && this.hasUser(identity));
  }

  private hasUser(identity: string): boolean {
    return [...this.traced].some(({ brings }) => brings.has(identity));
  }
}

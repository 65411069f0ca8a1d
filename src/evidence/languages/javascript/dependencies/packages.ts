// Ties whatever uses an installed package to it, and keeps track of which packages have a user.
import { ensure, unique } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, isWithin } from '../../../../util/paths.js';
import { programName, type Command } from '../../../../util/shell/commands.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import type { Link } from '../../../graph/kinds.js';
import { isPlain, programOf } from '../discover/programs.js';
import type { Layout } from '../resolve/resolver.js';
import { isLocked, type Workspace } from '../resolve/workspace.js';
import { expandScript, isDelegation, MANAGERS } from '../runners/scripts.js';
import type { Dependency, Installs } from './installs.js';
import { lockedPart } from './locked-part.js';
import {
  asPlugin,
  isDistinctive,
  isTypesPackage,
  packageNamed,
  packagesBehind,
  wordsIn,
  type Plugin,
} from './names.js';

/** They run at install time, and touch nothing that a check sees. */
const HOUSEKEEPING = /^(husky|simple-git-hooks|lefthook|yorkie|ghooks|only-allow|is-ci)$/;

/** The packages of one lockfile. */
export class Packages {
  /** The dependencies that some manifest declares. */
  readonly direct: readonly Dependency[];
  /** Those whose job is known: something imports, runs or names them. */
  readonly used = new Set<Dependency>();
  /** Those that code imports, and that no tool's config names. */
  private readonly libraries = new Set<string>();
  private readonly names: readonly string[];
  private readonly plugins: Plugin[];
  private readonly workspace: Workspace;
  private readonly byFolder = new Map<string, Map<string, Dependency[]>>();
  private readonly byPattern = new Map<string, string[]>();
  private readonly byHandedWords = new Map<string, Dependency[]>();

  constructor(
    private readonly facts: FactsBuilder,
    private readonly layout: Layout,
    private readonly path: string,
    private readonly installs: Installs,
  ) {
    this.workspace = layout.workspace;
    this.direct = installs.declared.flatMap(({ folder, name }) => this.named(folder, name));
    this.names = [...installs.commands.keys()];
    this.plugins = this.names.flatMap((name) => asPlugin(name) ?? []);
  }

  /** The folder from which the lockfile's tree is searched for `name`, if it is searched at all. */
  private startOf(folder: string, name: string): string | undefined {
    const { importers } = this.installs.lockfile;
    const declarer = this.workspace.above(folder).find(({ dependencies }) => dependencies.has(name))?.folder;
    const home = folderOf(this.path);
    const start = foldersUpFrom(folder).find((above) => importers.has(above) || above === home);
    // Code with no such dependency of its own may be bundled by any project.
    if (start === undefined) return declarer === undefined ? home : undefined;
    const installsItself = (own: string): boolean =>
      !isWithin(own, home) && !importers.has(own) && isLocked(this.layout.tree, own);
    if (declarer !== undefined && installsItself(declarer)) return undefined;
    // The lockfile may come to install for a package that lies in between.
    const nearest = this.workspace.nearest(folder)?.folder ?? start;
    return isWithin(start, nearest) ? nearest : start;
  }

  /** What `name` loads from `folder`, whether or not it is installed now. */
  named(folder: string, name: string): Dependency[] {
    const known = ensure(this.byFolder, folder, () => new Map<string, Dependency[]>());
    return ensure(known, name, () => {
      const start = this.startOf(folder, name);
      if (start === folder) return [{ folder, name }];
      return start === undefined ? [] : this.named(start, name);
    });
  }

  /** The declared dependencies that pass `test`, as seen from `folder`. */
  declared(folder: string, test: (name: string) => boolean = () => true): Dependency[] {
    return this.names.filter(test).flatMap((name) => this.named(folder, name));
  }

  matching(folder: string, pattern: RegExp): Dependency[] {
    const names = ensure(this.byPattern, String(pattern), () => this.names.filter((name) => pattern.test(name)));
    return names.flatMap((name) => this.named(folder, name));
  }

  readonly hasCommands = ({ name }: Pick<Dependency, 'name'>): boolean =>
    (this.installs.commands.get(name)?.length ?? 0) > 0;

  /** Importers that resolve a name alike share what is known of it. */
  private keyOf(dependency: Dependency): string {
    return `${dependency.name} ${this.installs.keysOf(dependency).join()}`;
  }

  isLibrary(dependency: Dependency): boolean {
    return this.libraries.has(this.keyOf(dependency));
  }

  setLibraries(dependencies: readonly Dependency[], are: boolean): void {
    for (const dependency of dependencies) this.libraries[are ? 'add' : 'delete'](this.keyOf(dependency));
  }

  /** Those that the words name in full. */
  mentioned(folder: string, words: readonly string[]): Dependency[] {
    return unique(words.map(packageNamed))
      .filter((name) => isDistinctive(name) || this.installs.commands.has(name))
      .flatMap((name) => this.named(folder, name));
  }

  /** The same for a tool's config, which may shorten the names of plugins. Some word must show the tool. */
  configured(folder: string, words: readonly string[]): Dependency[] {
    const isNamed = (short: string): boolean =>
      words.some((word) => word.includes(short) && [packageNamed(word), word.replace(/\/.*/s, '')].includes(short));
    const plugins = this.plugins
      .filter(({ host, short }) => words.some((word) => word.includes(host)) && isNamed(short))
      .flatMap(({ name }) => this.named(folder, name));
    return [...this.mentioned(folder, words), ...plugins];
  }

  /** Those whose commands are among the words, and those that the words name. */
  started(folder: string, words: readonly string[]): Dependency[] {
    const programs = new Set(words.map(programName));
    const providers = this.declared(
      folder,
      (name) => this.installs.commands.get(name)?.some((each) => programs.has(each)) === true,
    );
    return [...providers, ...this.configured(folder, [...words, ...[...programs].flatMap(packagesBehind)])];
  }

  /** For a program that is not known to be any package's, or that may start others: each one that has commands. */
  private behindUnknown(folder: string, commands: readonly Command[]): Dependency[] {
    const isKnown = (command: Command): boolean =>
      isPlain(command) ||
      packagesBehind(programOf(command)).some(
        (name) => this.workspace.declares(name) || this.workspace.mayProvide(name),
      );
    const isAnyUnknown = commands.some((command) => command.words.length > 0 && !isKnown(command));
    return isAnyUnknown ? this.declared(folder, (name) => this.hasCommands({ name })) : [];
  }

  markUsed(dependencies: readonly Dependency[]): void {
    for (const dependency of dependencies) this.used.add(dependency);
  }

  /** Adds edges without taking them for all that the dependencies are used for. */
  guess(from: string | undefined, dependencies: readonly Dependency[], { kind, line, phase }: Link): void {
    if (from === undefined) return;
    const all = unique(dependencies);
    const code = all.filter(({ name }) => !isTypesPackage(name));
    // What a package brings is part of it, so the edge is never a direct one.
    if (phase !== 'runtime' && all.length > 0)
      this.facts.depend(from, { to: lockedPart(this.facts, this.path, all, true), kind, line, phase: 'static' });
    if (phase !== 'static' && code.length > 0)
      this.facts.depend(from, { to: lockedPart(this.facts, this.path, code, false), kind, line, phase });
  }

  link(from: string | undefined, dependencies: readonly Dependency[], link: Link): void {
    this.markUsed(dependencies);
    this.guess(from, dependencies, link);
  }

  /** Those that the commands may start. `pnpm -r build` comes to the scripts of that name, wherever they are. */
  private behind(folder: string, all: readonly Command[], followsDelegation: boolean): Dependency[] {
    const relevant = all.filter((command) => !HOUSEKEEPING.test(programOf(command)));
    const isHandedOn = ({ words }: Command): boolean =>
      followsDelegation && MANAGERS.includes(words[0] ?? '') && isDelegation(words);
    const commands = relevant.filter((command) => !isHandedOn(command));
    const words = commands.flatMap(({ words: own, env }) => [...own, ...Object.values(env)].flatMap(wordsIn));
    const handedOn = unique(relevant.filter(isHandedOn).flatMap((command) => command.words));
    return [...this.inMembers(handedOn), ...this.started(folder, words), ...this.behindUnknown(folder, commands)];
  }

  /** What handing on these words comes to in the workspace's members, as scripts or as programs. */
  private inMembers(words: readonly string[]): Dependency[] {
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

  linkCommands(from: string | undefined, folder: string, commands: readonly Command[]): void {
    this.guess(from, this.behind(folder, commands, true), { kind: 'runs' });
  }

  unused(): Dependency[] {
    return this.direct.filter((dependency) => !this.used.has(dependency) && !HOUSEKEEPING.test(dependency.name));
  }
}

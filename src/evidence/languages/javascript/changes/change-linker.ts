// Links a changed manifest or lockfile to what uses the parts that changed, and not to all that lies around it.
import { folderOf } from '../../../../util/paths.js';
import { listOf } from '../../../../util/words.js';
import { isToolConfig } from '../files.js';
import type { Link, Linker } from '../link/linker.js';
import type { Resolution } from '../resolve/resolver.js';
import type { Manifest } from '../resolve/workspace.js';
import { expandScript } from '../runners/scripts.js';
import { readChanges, type Changes } from './changes.js';
import { linkCheckUsers } from './check-users.js';
import type { ChangeContext, Linked } from './context.js';
import { importedFields } from './imported-fields.js';
import type { LockfileChange, Move } from './lockfile-change.js';
import { Moves } from './moves.js';
import { typesPackageOf, wordsIn } from './names.js';
import { linkRunnerUsers } from './runner-users.js';
import { ScriptEdits } from './scripts.js';
import { linkSetupUsers } from './setup-users.js';
import { linkReaders, linkSourceUsers } from './source-users.js';
import { linkToolUsers } from './tool-users.js';

export class ChangeLinker {
  readonly edits: Changes['edits'];
  private readonly moves: Moves;
  private readonly scripts: ScriptEdits;
  private readonly libraries = new Set<Move>();

  private constructor(
    private readonly linker: Linker,
    private readonly found: Changes,
  ) {
    this.edits = found.edits;
    this.moves = new Moves(linker.facts, linker.resolver.layout, found.lockfiles);
    this.scripts = new ScriptEdits(linker.facts, found.edits);
  }

  static async of(linker: Linker): Promise<ChangeLinker> {
    return new ChangeLinker(linker, await readChanges(linker.comparison, linker.resolver.layout.workspace));
  }

  linkImport(from: string, { installed }: Resolution, link: Link): void {
    for (const { folder, name } of this.moves.direct.length > 0 ? installed : []) {
      const found = [name, typesPackageOf(name)].flatMap((each) => this.moves.named(folder, each));
      this.moves.link(from, found, link);
      if (this.linker.sources.has(from) && !isToolConfig(from)) for (const move of found) this.libraries.add(move);
    }
  }

  /** Leaves out an imported manifest of which the file takes only fields that did not change. */
  withoutUntouched(importer: string, found: Resolution): Resolution {
    const isUntouched = (path: string): boolean => {
      const changed = this.edits.get(path)?.fields;
      const taken = changed && importedFields(this.linker.resolver.layout.tree.text(importer));
      return taken !== undefined && !taken.some((field) => changed?.includes(field));
    };
    return found.files.some(isUntouched)
      ? { ...found, files: found.files.filter((path) => !isUntouched(path)) }
      : found;
  }

  /** Makes a node depend on the scripts that pass `test`, and on the tools that they start. */
  linkScripts(from: string, manifest: Manifest, test: (name: string) => boolean): void {
    const names = Object.keys(this.scripts.withRemoved(manifest).scripts).filter(test);
    this.scripts.linkNamed(from, this.scripts.useOf(manifest, names));
    this.moves.linkCommands(
      from,
      manifest.folder,
      names.flatMap((name) => expandScript(name, manifest)),
    );
  }

  /** A dependency that went away together with its last use is named by the base's version of some changed file. */
  private traceRemoved(): void {
    const { before } = this.linker.comparison;
    const removed = this.moves.direct.filter(
      ({ folder, move }) => this.linker.resolver.layout.workspace.at(folder)?.dependencies.has(move.name) !== true,
    );
    if (removed.length === 0) return;
    const words = before.paths
      .filter((path) => this.linker.sources.has(path) && before.isFile(path))
      .flatMap((path) => wordsIn(before.text(path)));
    for (const { folder, move } of removed)
      if (this.moves.mentioned(folder, words).includes(move)) this.moves.trace([move]);
  }

  /** Call it once all imports, runners and checks are linked. */
  async finish(linked: Linked): Promise<void> {
    const { linker, found, moves, scripts, libraries } = this;
    const context: ChangeContext = { ...linker, ...linked, found, moves, scripts, libraries };
    if (moves.direct.length > 0) {
      linkSourceUsers(context);
      linkToolUsers(context);
      this.traceRemoved();
    }
    linkReaders(context);
    linkRunnerUsers(context);
    await linkSetupUsers(context);

    linkCheckUsers(context, this.account(linked));
  }

  /** Why a lockfile's change is not traced, if some dependency that moved has no user. */
  private traceUnused(lockfile: LockfileChange, { settingsAt }: Linked): string | undefined {
    const names = new Set<string>();
    for (const { folder, move } of this.moves.unusedIn(lockfile)) {
      // Whatever uses it out of sight is taken to lie in the package that declares it.
      const settings = this.moves.onlyFollows(move) ? settingsAt(folder) : undefined;
      if (settings === undefined) names.add(move.name);
      else this.moves.guess(settings, [move], { kind: 'may use' });
    }
    return names.size === 0 ? undefined : `nothing imports, runs or names ${listOf([...names])}`;
  }

  /** Accounts for the files whose change is traced. Returns a node for each of the others. */
  private account(linked: Linked): Map<string, string> {
    const { facts } = this.linker;
    const causes = new Map(this.found.untraced);
    for (const lockfile of this.found.lockfiles) {
      const cause = this.traceUnused(lockfile, linked);
      if (cause === undefined) facts.markAnalyzed(lockfile.path);
      else causes.set(lockfile.path, cause);
    }
    const explain = (path: string, cause: string): void =>
      facts.markUnexplained(path, `The change to ${path} cannot be traced: ${cause}.`);
    for (const [path, lockfile] of this.found.reflected) {
      if (causes.has(lockfile.path)) explain(path, `it goes with that of ${lockfile.path}`);
      else facts.markAnalyzed(path);
    }
    // With nothing to account for these the plan is full. Should a glob of the config do so, they still reach all code.
    const nodes = new Map<string, string>();
    for (const [path, cause] of causes) {
      explain(path, cause);
      const to = facts.group(`js-untraced/${path}`, `any installed package (${cause})`, (id) =>
        facts.depend(id, { to: path, kind: 'is part of', direct: true }, { guess: true }),
      );
      const settings = linked.settingsAt(folderOf(path));
      if (settings !== undefined) facts.depend(settings, { to, kind: 'may use' });
      nodes.set(path, to);
    }
    return nodes;
  }
}

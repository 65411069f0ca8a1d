// Ties packages to the parts of go.mod and go.work that they are built with.
import { ensure, unique } from '../../../util/collections.js';
import { foldersUpFrom, inFolder } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { isAmong } from '../../files/linked-files.js';
import { differInShared, stateIn, type LockedModules, type ManifestState } from './manifest-state.js';
import type { Module, Modules } from './modules.js';

type General = ManifestState['general'];

/** Completes a sentence that begins with the manifest's path. */
function whyUntraceable(old: General, now: General): string | undefined {
  if (now.brokenAt !== undefined) return `cannot be read at line ${now.brokenAt}`;
  if (old.brokenAt !== undefined) return `could not be read at line ${old.brokenAt} before this change`;
  return old.module === now.module ? undefined : 'adds, removes or renames a module, which may move any package';
}

export class Requirements {
  private readonly settings = new Map<Module, string>();
  /** For each module, the nodes of those that it imports from, by their paths. */
  private readonly imports = new Map<Module, Map<string, string>>();
  /** Those of them whose source is not in the repository. */
  private readonly outside = new Set<string>();

  constructor(
    private readonly facts: FactsBuilder,
    private readonly tree: Tree,
    private readonly modules: Modules,
  ) {}

  /** What every package of a module is built with. */
  settingsOf(module: Module): string {
    const { folder, file } = module;
    return ensure(this.settings, module, () =>
      this.facts.group(`go-settings/${folder}`, `the settings of ${file.module}`),
    );
  }

  /** A required module, as `module` gets it. `isTraced`: its source is in the repository. */
  requirement(module: Module, path: string, isTraced: boolean): string {
    const id = this.facts.group(`go-module/${module.folder}/ ${path}`, `the module ${path}`);
    ensure(this.imports, module, () => new Map<string, string>()).set(path, id);
    if (!isTraced) this.outside.add(id);
    return id;
  }

  /** A folder that stands in for someone else's module does so for the outside modules too. */
  linkForks(packagesOf: (fork: Module) => string[]): void {
    const { facts, modules } = this;
    const ownerOf = ({ file }: Module): string => (file.module ?? '').split('/', 2).join('/');
    for (const [module, imports] of this.imports) {
      const members = unique(modules.buildersOf(module).flatMap((builder) => modules.membersOf(builder)));
      const forks = members.filter(
        (member) =>
          ownerOf(member) !== ownerOf(module) &&
          /^[^/]+\./.test(ownerOf(member)) &&
          module.file.requires.has(member.file.module ?? ''),
      );
      for (const to of forks.flatMap(packagesOf))
        for (const id of imports.values()) if (this.outside.has(id)) facts.depend(id, { to, kind: 'may import' });
    }
  }

  /** Call it after the last import. */
  finish(): void {
    const { facts, tree, modules } = this;
    for (const owner of [...modules.all.values(), ...modules.workspaces.values()]) {
      const names = modules.all.get(owner.folder) === owner ? ['go.mod', 'go.sum'] : ['go.work', 'go.work.sum'];
      const paths = [...names, 'vendor/modules.txt'].map((name) => inFolder(owner.folder, name));
      // The tests that read a module in `testdata` explain its files, whatever those hold.
      const isData = /(^|\/)testdata(\/|$)/.test(owner.folder);
      if (!isData) for (const path of paths) if (tree.has(path)) facts.markAnalyzed(path);
      const isDecidedBy = isAmong(tree, paths);
      facts.defer(
        'go',
        (changed) => changed.some(isDecidedBy),
        (later) => {
          this.linkSettings(later, owner, paths, isData);
          this.linkModules(later, owner, paths);
        },
      );
    }
  }

  private linkSettings(facts: FactsBuilder, owner: Module, paths: readonly string[], isData: boolean): void {
    const to = facts.part<General>(`go-general/${paths[0]}`, () => ({
      isDecidedBy: isAmong(this.tree, paths),
      valueIn: (tree) => stateIn(tree, paths).general,
      isShared: !isData,
      whyUnexplained(old, now) {
        const why = isData ? undefined : whyUntraceable(old, now);
        return why && `${paths[0]} ${why}.`;
      },
    }));
    for (const [module, id] of this.settings)
      if (module === owner || this.modules.workspaceAbove(module) === owner)
        facts.depend(id, { to, kind: 'is configured by' });
  }

  private linkModules(facts: FactsBuilder, owner: Module, paths: readonly string[]): void {
    const { modules } = this;
    const isDecidedBy = isAmong(this.tree, paths);
    const locked = (path: string): string =>
      facts.part(`go-locked/${paths[0]}/ ${path}`, () => ({
        isDecidedBy,
        valueIn: (tree) => stateIn(tree, paths).modules[path]?.identity ?? '',
      }));
    const own = new Set([...modules.all.values()].map(({ file }) => file.module));
    // Nothing shows what outside modules import, so one that they may share reaches the users of them all.
    const shared = facts.part<LockedModules>(`go-shared/${paths[0]}`, () => ({
      isDecidedBy,
      valueIn: (tree) => stateIn(tree, paths).modules,
      matters: (old, now) => differInShared(old, now, (path) => own.has(path)),
    }));
    for (const [module, imports] of this.imports) {
      const deciders = unique(modules.buildersOf(module).flatMap((each) => [each, ...modules.membersOf(each)]));
      for (const [path, id] of deciders.includes(owner) ? imports : []) {
        // With no requirement, the module may be at any prefix of the import path.
        const candidates = module.file.requires.has(path) ? [path] : foldersUpFrom(path).slice(0, -1);
        for (const to of [...candidates.map(locked), ...(this.outside.has(id) ? [shared] : [])])
          facts.depend(id, { to, kind: 'is configured by' });
      }
    }
  }
}

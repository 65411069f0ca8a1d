// Compares go.mod, go.work, their checksums and vendor lists, and says whom a difference concerns.
import { append, ensure, unique } from '../../../util/collections.js';
import { inFolder, isWithin, nameOf } from '../../../util/paths.js';
import type { Comparison } from '../../../git/comparison.js';
import type { Tree } from '../../../git/tree.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { textBehind } from '../../files/linked-files.js';
import { parseModFile, type ModFile } from './mod-file.js';
import type { Module, Modules } from './modules.js';

interface Difference {
  /** The changed files that show it. */
  files: string[];
  /** The modules that resolve to something else. */
  modules: string[];
  /** Those of them that other outside modules may use too. */
  shared: string[];
  /** It bears on every package. */
  isGeneral: boolean;
  /** Why it cannot be traced. Completes a sentence that begins with the manifest's path. */
  fault?: string;
}

interface State {
  file: ModFile;
  /** By module path, its lines in the checksum file. */
  sums: Map<string, string[]>;
  /** By module path, its part of vendor/modules.txt. */
  vendored: Map<string, string[]>;
}

/** Libraries that a great part of all other modules import. */
const FOUNDATION = /^(golang\.org\/x|google\.golang\.org)\//;

function stateOf(tree: Tree, [manifest = '', sum = '', vendor = '']: readonly string[]): State {
  const linesOf = (path: string): string[] =>
    textBehind(tree, path)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  const [sums, vendored] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [path = '', ...rest] of linesOf(sum).map((line) => line.split(/\s+/))) append(sums, path, rest.join(' '));
  let section = '';
  for (const line of linesOf(vendor)) {
    section = /^# (\S+)/.exec(line)?.[1] ?? section;
    append(vendored, section, line);
  }
  return { file: parseModFile(textBehind(tree, manifest)), sums, vendored };
}

function identityOf({ file, sums, vendored }: State, path: string): string {
  const version = file.requires.get(path)?.version;
  const replaces = file.replaces.filter((replacement) => replacement.path === path);
  // With no requirement to name the version, the checksums of content show which one is built.
  const isBuilt = (line: string): boolean =>
    version === undefined
      ? !line.includes('/go.mod ')
      : line.startsWith(`${version} `) || line.startsWith(`${version}/`);
  const lines = [
    ...(sums.get(path) ?? []).filter(isBuilt),
    ...replaces.flatMap(({ target }) => sums.get(target) ?? []),
  ];
  return JSON.stringify([version, replaces.map(({ text }) => text).sort(), unique(lines).sort(), vendored.get(path)]);
}

function isShared(path: string, states: readonly State[]): boolean {
  const owner = /^[^/]+\/[^/]+\/(?!v\d+$)/.exec(path)?.[0];
  const versions = states.map(({ file }) => file.requires.get(path)?.version);
  return (
    FOUNDATION.test(path) ||
    versions.every((version) => version === undefined) ||
    states.some(
      ({ file, sums }) =>
        file.requires.get(path)?.isIndirect ||
        // go.sum has another version of it only if another module asks for that.
        sums.get(path)?.some((line) => !versions.includes(line.split(/[ /]/, 1)[0])) ||
        (owner !== undefined && [...file.requires.keys()].some((other) => other !== path && other.startsWith(owner))),
    )
  );
}

const MOVES_PACKAGES = 'adds, removes or renames a module, which may move any package';

function faultOf(old: ModFile, now: ModFile): string | undefined {
  if (now.brokenAt !== undefined) return `cannot be read at line ${now.brokenAt}`;
  if (old.brokenAt !== undefined) return `could not be read at line ${old.brokenAt} before this change`;
  return old.module === now.module ? undefined : MOVES_PACKAGES;
}

function differenceOf({ head, base, differences }: Comparison, paths: readonly string[]): Difference | undefined {
  const files = paths.filter((path) =>
    differences.some((difference) => difference.path === head.follow(path).path || difference.path === path),
  );
  if (files.length === 0) return undefined;
  const [old, now] = [stateOf(base(), paths), stateOf(head, paths)];
  const states = [old, now];
  const known = states.flatMap(({ file, sums, vendored }) => [
    ...file.requires.keys(),
    ...file.replaces.map(({ path }) => path),
    ...sums.keys(),
    ...vendored.keys(),
  ]);
  const modules = unique(known).filter((path) => identityOf(old, path) !== identityOf(now, path));
  // Tidying drops checksums together with a requirement. One that goes alone may still be needed.
  const lostSums = [...old.sums].filter(([path, lines]) => lines.some((line) => !now.sums.get(path)?.includes(line)));
  const unexplained = modules.length === 0 ? lostSums.map(([path]) => path) : [];
  const generalOf = ({ file }: State): string => JSON.stringify([file.module, file.settings, file.uses.toSorted()]);
  return {
    files,
    modules: [...modules, ...unexplained],
    shared: [...modules.filter((path) => isShared(path, states)), ...unexplained],
    isGeneral: generalOf(old) !== generalOf(now),
    fault: faultOf(old.file, now.file),
  };
}

export class Requirements {
  private readonly differences = new Map<Module, Difference>();
  private readonly relevant = new Map<Module, Difference[]>();
  private readonly imported = new Set<string>();
  private readonly outsideNodes = new Map<string, Module>();

  constructor(
    private readonly facts: FactsBuilder,
    comparison: Comparison,
    private readonly modules: Modules,
  ) {
    const groups = [
      { owners: modules.all, names: ['go.mod', 'go.sum'] },
      { owners: modules.workspaces, names: ['go.work', 'go.work.sum'] },
    ];
    for (const { path, status } of comparison.differences)
      if (status === 'deleted' && nameOf(path) === 'go.mod') facts.markUnexplained(path, `${path} ${MOVES_PACKAGES}.`);
    for (const { owners, names } of groups) {
      for (const owner of owners.values()) {
        const paths = [...names, 'vendor/modules.txt'].map((name) => inFolder(owner.folder, name));
        const difference = differenceOf(comparison, paths);
        if (difference) this.differences.set(owner, difference);
        for (const path of paths.filter((each) => comparison.head.has(each))) {
          if (difference?.fault) facts.markUnexplained(path, `${paths[0]} ${difference.fault}.`);
          else facts.markAnalyzed(path);
        }
      }
    }
  }

  /** The differences that can change which versions a module is built with. */
  private differencesFor(module: Module): Difference[] {
    const { modules } = this;
    return ensure(this.relevant, module, () =>
      unique(modules.buildersOf(module).flatMap((builder) => [builder, ...modules.membersOf(builder)])).flatMap(
        (owner) => this.differences.get(owner) ?? [],
      ),
    );
  }

  private dependOn(id: string, differences: readonly (Difference | undefined)[]): void {
    for (const to of differences.flatMap((difference) => difference?.files ?? []))
      this.facts.depend(id, { to, kind: 'is set by' }, { guess: true });
  }

  /** What every package of a module is built with. */
  settingsOf(module: Module): string {
    return this.facts.group(`go-settings/${module.folder}`, `the settings of ${module.file.module}`, (id) => {
      const owners = [module, this.modules.workspaceAbove(module)];
      const differences = owners.map((owner) => owner && this.differences.get(owner));
      this.dependOn(
        id,
        differences.filter((difference) => difference?.isGeneral || difference?.fault),
      );
    });
  }

  /** A required module, as `module` gets it. `isTraced`: its source is in the repository. */
  requirement(module: Module, path: string, isTraced: boolean): string {
    this.imported.add(path);
    const id = this.facts.group(`go-module/${module.folder}/ ${path}`, `the module ${path}`, (node) => {
      const concerns = (changed: string): boolean =>
        module.file.requires.has(path) ? changed === path : isWithin(changed, path);
      this.dependOn(
        node,
        this.differencesFor(module).filter(({ modules }) => modules.some(concerns)),
      );
    });
    if (!isTraced) this.outsideNodes.set(id, module);
    return id;
  }

  /** Nothing shows what outside modules import, so one that they may share reaches the users of them all. */
  linkShared(): void {
    const isLocal = (path: string): boolean => [...this.modules.all.values()].some(({ file }) => file.module === path);
    const spreading = new Set(
      [...this.differences.values()].filter(
        ({ modules, shared }) =>
          shared.length > 0 || modules.some((path) => !this.imported.has(path) && !isLocal(path)),
      ),
    );
    for (const [id, module] of this.outsideNodes)
      this.dependOn(
        id,
        this.differencesFor(module).filter((difference) => spreading.has(difference)),
      );
  }
}

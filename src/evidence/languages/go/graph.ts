// The nodes that stand for Go packages, and what an import or a call of `go` leads to.
import { append } from '../../../util/collections.js';
import { inFolder, isWithin, joinPath, nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { ELSEWHERE } from '../../../util/path-text.js';
import { isKnown } from '../compiled/paths.js';
import type { Toolchain } from '../compiled/effects.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { isVendored, type Modules } from './modules.js';
import type { GoPackage } from './packages.js';

const TAKES_VALUE = /^--?(o|tags|ldflags|gcflags|run|f|buildmode|mod|p|count|timeout|coverprofile|coverpkg)$/;
const TOUCHES_NO_PACKAGE = ['version', 'env', 'help'];
const BUILDS = ['run', 'build', 'install', 'list'];

export class GoGraph implements Toolchain {
  readonly program = 'go';
  /** By the name that `go build` gives them. */
  readonly programs = new Map<string, string[]>();

  constructor(
    private readonly facts: FactsBuilder,
    private readonly tree: Tree,
    private readonly modules: Modules,
    private readonly packages: ReadonlyMap<string, GoPackage>,
  ) {
    for (const { folder, files } of packages.values()) {
      if (isVendored(folder) || !files.some(({ role, header }) => role === 'product' && header.name === 'main'))
        continue;
      append(this.programs, nameOf(modules.importPathOf(folder).replace(/\/v\d+$/, '')), this.codeOf(folder));
    }
  }

  /** What an importer gets. */
  codeOf(folder: string): string {
    return this.facts.group(`go/${folder}`, folder ? `the package ${folder}` : 'the root package');
  }

  /** The code, with its tests and their data. */
  testsOf(folder: string): string {
    return this.facts.group(`go-tests/${folder}`, `the tests of ${folder || 'the root package'}`);
  }

  /** The nodes for an imported folder, which may lie behind a link or in a submodule. */
  nodesAt(folder: string): string[] {
    const { path, links } = this.tree.follow(folder);
    return [...links, this.tree.has(path) ? path : this.codeOf(path)];
  }

  /** The folders of the packages that an argument of `go` names. */
  foldersNamed(pattern: string, from: string): string[] {
    const stem = pattern.replace(/\/?\.\.\.$/, '');
    const module = this.modules.of(from);
    const roots = /^\.\.?(\/|$)/.test(stem)
      ? [joinPath(from, stem) ?? []].flat()
      : [...this.modules.all.values()].flatMap(({ folder, file: { module: name } }) =>
          module && name && isWithin(name, stem) ? [inFolder(folder, stem.slice(name.length + 1))] : [],
        );
    if (stem === pattern) return roots.filter((folder) => this.packages.has(folder));
    return [...this.packages.keys()].filter((folder) => roots.some((root) => isWithin(root, folder)));
  }

  targetsOf([verb = '', ...rest]: string[], folder: string): string[] | undefined {
    if (TOUCHES_NO_PACKAGE.includes(verb)) return [];
    if (![...BUILDS, 'test', 'vet'].includes(verb) || rest.includes('-C')) return undefined;
    const named = rest.filter((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(rest[index - 1] ?? ''));
    // What follows the package of `go run` is for the program.
    const patterns = verb === 'run' ? named.slice(0, 1) : named;
    const targets: string[] = [];
    for (const pattern of patterns.length > 0 ? patterns : ['.']) {
      if (pattern.includes('@') && isKnown(pattern)) continue;
      // A program that the test writes out may import anything.
      if (pattern.startsWith(ELSEWHERE) || !isKnown(pattern)) return undefined;
      const file = joinPath(folder, pattern) ?? '';
      const nodes = this.tree.has(file)
        ? [file]
        : this.foldersNamed(pattern, folder).map((found) =>
            BUILDS.includes(verb) ? this.codeOf(found) : this.testsOf(found),
          );
      if (nodes.length === 0) return undefined;
      targets.push(...nodes);
    }
    return targets;
  }
}

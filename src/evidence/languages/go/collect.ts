import { append } from '../../../util/collections.js';
import { folderOf, inFolder, nameOf, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { Catalog } from '../../catalog/catalog.js';
import { linkChecks, looseData } from '../compiled/checks.js';
import { CompiledEffects, dependsOnCallerCwd, isComputedRead, isPath } from '../compiled/effects.js';
import type { PathEffect } from '../../effects/effect.js';
import { linkForeignUsers, type Library } from '../compiled/foreign.js';
import type { DataTest } from '../../effects/data-files.js';
import { FactsBuilder } from '../../graph/builder.js';
import type { Facts } from '../../graph/facts.js';
import { filesWithin } from '../../files/folders.js';
import { textBehind } from '../../files/linked-files.js';
import { isFixture } from '../../files/test-side.js';
import { embeddedFiles } from './embeds.js';
import { GoGraph } from './graph.js';
import { isVendored, type Modules } from './modules.js';
import { linkNative, type NativePackage } from './native.js';
import { isPassedOver, type GoFile, type GoPackage } from './packages.js';
import { Requirements } from './requirements.js';
import { scanAt, type Scan } from './scan.js';
import { templatesOf } from './templates.js';

const PLAIN_COMMAND =
  /^(go list [^|]*\| grep [^|]*\|\| )?(\w+=\S* )*(go (test|vet|build)|(go tool )?gotestsum)\b[^;&|\n]*$/;

class GoLinker {
  readonly graph: GoGraph;
  /** Packages that are built for other languages to load. */
  readonly libraries: Library[] = [];
  readonly effects: CompiledEffects;
  private readonly requirements: Requirements;
  /** For each folder, the files that import it. */
  private readonly importers = new Map<string, GoFile[]>();
  /** Paths in importable code that start from the folder of whichever test runs it. */
  private readonly callerPaths = new Map<string, PathEffect[]>();
  /** Packages whose tests read by a computed name. */
  private readonly freeReaders = new Set<string>();

  constructor(
    private readonly facts: FactsBuilder,
    private readonly tree: Tree,
    private readonly modules: Modules,
    private readonly packages: ReadonlyMap<string, GoPackage>,
  ) {
    this.graph = new GoGraph(facts, this.tree, modules, packages);
    this.effects = new CompiledEffects(facts, this.tree, this.graph);
    this.requirements = new Requirements(facts, tree, modules);
  }

  private linkImports({ module }: GoPackage, file: GoFile): void {
    const { facts } = this;
    for (const { path: name, line } of file.header.imports) {
      const { folders, outside, isMissing } = this.modules.resolve(module, name);
      const nodes = [
        ...folders.flatMap((folder) => this.graph.nodesAt(folder)),
        ...outside.map((path) => this.requirements.requirement(module, path, folders.length > 0)),
      ];
      for (const to of nodes) facts.depend(file.path, { to, kind: 'imports', line });
      for (const folder of folders) append(this.importers, folder, file);
      if (isMissing && file.role !== 'script')
        facts.boundaries.push({
          path: file.path,
          line,
          kind: 'import',
          reach: 'code',
          detail: `imports ${name}, which is not tracked`,
        });
    }
  }

  private linkEmbeds({ path }: GoFile, { embeds }: Scan): void {
    for (const { pattern, line } of embeds) {
      const files = embeddedFiles(this.tree, folderOf(path), pattern);
      for (const to of files) {
        // Embedded Go is text, whose own imports are not built.
        this.facts.depend(
          path,
          { to, kind: 'embeds', line, direct: to.endsWith('.go') || undefined },
          { passive: true },
        );
      }
      if (files.every((file) => /^\.(git)?(keep|ignore)$/.test(nameOf(file))))
        this.facts.boundaries.push({
          path,
          line,
          kind: 'embed',
          reach: 'code',
          detail: `embeds ${pattern}, which is not tracked`,
        });
    }
  }

  private linkEffects({ folder, files }: GoPackage, { path, header, role }: GoFile, scan: Scan): void {
    const { facts } = this;
    const isShared = (name: string): boolean =>
      files.some((other) => other.path !== path && new RegExp(`\\b${name}\\b`).test(textBehind(this.tree, other.path)));
    const effects = scan.effects.flatMap((effect) =>
      effect.instead && !effect.instead.functions.some(isShared) ? effect.instead.effects : [effect],
    );
    if (header.imports.some((found) => found.path === 'testing')) facts.markTestSide(path);
    const origin = { path, node: path, cwd: folder, isTest: facts.isTestSide(path), isHelper: role !== 'test' };
    const readsFreely = role === 'test' && effects.some(isComputedRead);
    if (readsFreely) this.freeReaders.add(folder);
    for (const effect of effects) {
      // Where a test reads what it is handed, a lone word may be a folder of code too.
      const isFolder = readsFreely && effect.kind === 'string' && /^[\w-]+$/.test(effect.text);
      this.effects.link(origin, isFolder ? { ...effect, kind: 'name' } : effect);
      if (role === 'product' && dependsOnCallerCwd(effect, origin.isTest)) append(this.callerPaths, folder, effect);
      // Helpers that build or analyse a package take its import path.
      if (origin.isTest && isPath(effect) && /^\w.*\/\w/.test(effect.text)) {
        for (const named of this.graph.foldersNamed(effect.text, folder))
          facts.depend(path, { to: this.graph.codeOf(named), kind: 'names', line: effect.line }, { passive: true });
      }
    }
  }

  /** Gives the file's cgo preamble, if it has one. */
  private linkFile(found: GoPackage, file: GoFile): NativePackage['preambles'] {
    const { path, header, role } = file;
    const imports = (name: string): boolean => header.imports.some((each) => each.path === name);
    const isOwnCode = role !== 'script' && !isVendored(path);
    this.linkImports(found, file);
    if (!isOwnCode && !imports('embed') && !imports('C')) return [];
    const scan = scanAt(this.tree, path);
    this.linkEmbeds(file, scan);
    if (isOwnCode) this.linkEffects(found, file, scan);
    const exports = imports('syscall/js') || scan.exports;
    if (isOwnCode && exports && header.name === 'main') this.libraries.push({ node: this.graph.codeOf(found.folder) });
    return scan.preamble === undefined ? [] : [{ path, text: scan.preamble }];
  }

  linkPackage(found: GoPackage): void {
    const { facts, graph } = this;
    const { folder, module, files } = found;
    const [code, tests] = [graph.codeOf(folder), graph.testsOf(folder)];
    facts.depend(code, { to: this.requirements.settingsOf(module), kind: 'is built with' });
    facts.depend(tests, { to: code, kind: 'tests' });
    for (const { path, role } of files) {
      const owner = role === 'product' ? code : tests;
      const guess = isFixture(path) || role === 'script';
      facts.depend(owner, { to: path, kind: 'includes', direct: role === 'script' || undefined }, { guess });
      // A file is compiled with the rest of its package, which matters to a suite that names files.
      if (role !== 'script') facts.depend(path, { to: owner, kind: 'belongs to' });
      if (!isFixture(path) || !isPassedOver(found)) facts.markAnalyzed(path);
    }
    for (const template of isVendored(folder) ? [] : templatesOf(this.tree, found)) {
      facts.depend(code, { to: template.path, kind: 'is generated from' }, { guess: true, passive: true });
      this.linkImports(found, template);
    }
    const preambles = files.flatMap((file) => this.linkFile(found, file));
    linkNative(facts, this.tree, this.effects.places, { node: code, folder, preambles });
    const profile = inFolder(folder, 'default.pgo');
    if (this.tree.has(profile)) facts.depend(code, { to: profile, kind: 'is built with' });
  }

  /** Tests run in their package's folder, so its data is theirs. */
  private linkData({ folder, files }: GoPackage, isLooseData: DataTest): void {
    const { facts, tree } = this;
    const isApart = (inner: string): boolean => {
      const found = this.packages.get(inner);
      return (
        nameOf(inner) === 'vendor' ||
        (found !== undefined && !isPassedOver(found) && !isFixture(`${relativePath(folder, inner)}/`))
      );
    };
    const hasTests = files.some(({ role }) => role === 'test');
    for (const to of filesWithin(tree, folder, isApart)) {
      const isOwn = relativePath(folder, to).startsWith('testdata/');
      const mayBeRead =
        isLooseData(to, folder) ||
        isFixture(relativePath(folder, to)) ||
        (this.freeReaders.has(folder) && !/(\.go|go\.(mod|sum|work))$/.test(to));
      if (isOwn || (hasTests && mayBeRead))
        facts.depend(this.graph.testsOf(folder), { to, kind: 'may read' }, { guess: !isOwn, passive: true });
    }
  }

  private linkCallerPaths(): void {
    for (const [callee, effects] of this.callerPaths) {
      const compiled = new Set([callee]);
      const tested = new Set<string>();
      for (const folder of compiled) {
        for (const { path, role } of this.importers.get(folder) ?? []) {
          if (role === 'product') compiled.add(folderOf(path));
          tested.add(folderOf(path));
        }
      }
      for (const folder of tested) {
        if (!this.packages.get(folder)?.files.some(({ role }) => role === 'test')) continue;
        for (const { kind, text } of effects)
          this.effects.places.link(this.graph.testsOf(folder), folder, {
            text,
            isSure: kind !== 'string',
            explains: false,
          });
      }
    }
  }

  finish(isLooseData: DataTest): void {
    const { facts, tree } = this;
    this.effects.finish();
    this.linkCallerPaths();
    this.requirements.linkForks((fork) =>
      [...this.packages.values()]
        .filter(({ module }) => module === fork)
        .map(({ folder }) => this.graph.codeOf(folder)),
    );
    this.requirements.finish();
    for (const found of this.packages.values()) if (!isPassedOver(found)) this.linkData(found, isLooseData);
    // `go mod vendor` copies licences and notes beside the code.
    for (const { folder } of [...this.modules.all.values(), ...this.modules.workspaces.values()]) {
      if (tree.has(inFolder(folder, 'vendor/modules.txt')))
        for (const path of tree.filesUnder(inFolder(folder, 'vendor')))
          if (nameOf(path) !== 'modules.txt') facts.markAnalyzed(path);
    }
  }
}

export async function collect(
  catalog: Catalog,
  given: Facts,
  tree: Tree,
  modules: Modules,
  packages: ReadonlyMap<string, GoPackage>,
): Promise<Facts> {
  const facts = new FactsBuilder(given);
  const linker = new GoLinker(facts, tree, modules, packages);
  for (const found of packages.values()) linker.linkPackage(found);
  linker.finish(looseData(facts, catalog, 'go'));
  await linker.effects.places.linkData([...packages.values()].map(({ folder }) => folder));

  const { graph, libraries } = linker;
  linkChecks(facts, catalog, tree, {
    ecosystem: 'go',
    plainCommand: PLAIN_COMMAND,
    testsOf: (folder) => graph.testsOf(folder),
  });
  for (const { check, suite, unit } of catalog.entries) {
    const { run = '' } = suite;
    if (unit?.package?.ecosystem !== 'go' || !PLAIN_COMMAND.test(run) || !/\b(go test|gotestsum)\b/.test(run)) continue;
    facts.markOnlyRunning(check);
    // A package with no tests is only compiled.
    const isUntested = packages.get(unit.package.folder)?.files.every(({ role }) => role !== 'test');
    if (isUntested && !run.includes('...')) facts.setPhase(check, 'static');
  }
  const launch = /\bgo["', []{1,8}(run|build|install)\b/;
  await linkForeignUsers(facts, catalog, tree, { ecosystem: 'go', libraries, programs: graph.programs, launch });
  return facts;
}

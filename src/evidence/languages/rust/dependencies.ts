// Links crates to each other and to Cargo's settings.
import { foldersUpFrom, inFolder, isWithin } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { Places } from '../compiled/places.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { placeFrom } from '../../files/folders.js';
import { textBehind } from '../../files/linked-files.js';
import { tableAt, valueAt } from '../../../util/formats/tables.js';
import { parseToml } from '../../../util/formats/toml.js';
import type { Crate, Crates } from './crates.js';
import type { CargoGraph } from './graph.js';
import { lockfileOf } from './locked.js';
import { patchesOf, type Manifest } from './manifest.js';

const CONFIGS = ['.cargo/config.toml', '.cargo/config'];
const TOOLCHAINS = ['rust-toolchain.toml', 'rust-toolchain'];

export class DependencyLinker {
  private readonly places: Places;

  constructor(
    private readonly facts: FactsBuilder,
    private readonly tree: Tree,
    private readonly crates: Crates,
    private readonly graph: CargoGraph,
  ) {
    this.places = new Places(facts, this.tree);
  }

  link(crate: Crate): void {
    const { facts, graph } = this;
    const nodeFor = (isForTests: boolean): string => graph.node(crate.folder, isForTests ? 'tests' : 'library');
    facts.depend(nodeFor(true), { to: graph.node(crate.folder, 'programs'), kind: 'tests' });
    facts.depend(graph.node(crate.folder, 'programs'), { to: nodeFor(false), kind: 'uses' });
    for (const { name, folder, isForTests, fields } of crate.dependencies) {
      if (fields['path'] === undefined) continue;
      for (const place of folder === undefined ? this.beyondRepository(name) : [folder])
        this.need(nodeFor(isForTests), place, fields['artifact'] !== undefined);
    }

    const patches = [crate.workspace, ...this.linkSettings(crate)]
      .flatMap(patchesOf)
      .flatMap(({ name, folder }) => folder ?? this.crates.named(name).map((found) => found.folder));
    for (const isForTests of [false, true]) {
      for (const folder of patches)
        if (folder !== crate.folder && this.mayUse(crate, folder, isForTests)) this.need(nodeFor(isForTests), folder);
    }
  }

  /** A path that leaves the repository may come back in through the name of the checkout. A crate out there may need any here. */
  private beyondRepository(name: string): string[] {
    const named = this.crates.named(name);
    return (named.length > 0 ? named : [...this.crates.testable]).map(({ folder }) => folder);
  }

  private need(node: string, folder: string, withPrograms = false): void {
    const { path, links } = this.tree.follow(folder);
    for (const to of links) this.facts.depend(node, { to, kind: 'needs', direct: true });
    const isCrate = this.crates.all.has(path);
    if (isCrate)
      this.facts.depend(node, { to: this.graph.node(path, withPrograms ? 'programs' : 'library'), kind: 'needs' });
    // A submodule, or a copy of an outside crate.
    else this.places.depend(node, path, { explains: path !== '' });
  }

  /** Without a lockfile, any outside package may bring in the one that is patched. */
  private mayUse(crate: Crate, patch: string, isForTests: boolean): boolean {
    const name = this.crates.all.get(patch)?.name;
    const listed = crate.dependencies.filter((dependency) => dependency.isForTests === isForTests);
    if (name === undefined || listed.some((dependency) => dependency.name === name)) return true;
    const lockfile = lockfileOf(this.crates, crate.workspace.folder).value;
    if (lockfile?.covers(crate)) return lockfile.namesUsedBy(crate, isForTests).has(name);
    // Cargo allows no cycle, so a library is never below a crate that is built on it.
    const isAbove = this.crates.all
      .get(patch)
      ?.dependencies.some((each) => each.name === crate.name && !each.isForTests && !each.fields['optional']);
    return (isForTests || !isAbove) && listed.some(({ folder }) => folder === undefined);
  }

  /** Gives the configs that apply to the crate. */
  private linkSettings({ folder }: Crate): Manifest[] {
    const { facts, tree } = this;
    const node = this.graph.node(folder, 'library');
    const above = (names: readonly string[]): { folder: string; path: string }[] =>
      foldersUpFrom(folder)
        .flatMap((outer) => names.map((name) => ({ folder: outer, path: inFolder(outer, name) })))
        .filter(({ path }) => tree.has(path));
    for (const { path } of above([...CONFIGS, ...TOOLCHAINS])) facts.depend(node, { to: path, kind: 'is built with' });
    return above(CONFIGS).map(({ folder: outer, path }) => {
      const text = textBehind(tree, path);
      const table = parseToml(text).value ?? {};
      const vendored = Object.values(tableAt(table, 'source')).map((source) => valueAt(source, 'directory'));
      // A runner, linker script or target file is named somewhere in a string.
      const named = text
        .split(/[\s"',=]+|-T/)
        .flatMap((word) => placeFrom(outer, word) ?? [])
        .filter((to) => tree.has(to));
      for (const place of [...vendored.flatMap((written) => placeFrom(outer, written) ?? []), ...named])
        if (!isWithin(place, folder)) this.places.depend(node, place, { explains: false });
      return { folder: outer, table };
    });
  }
}

// The nodes that stand for crates, the files that their targets start from, and what a call of `cargo` leads to.
import { append } from '../../../util/collections.js';
import { extensionOf, folderOf, inFolder, nameOf, withoutExtension } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isKnown } from '../compiled/paths.js';
import type { Toolchain } from '../compiled/effects.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { placeFrom } from '../../files/folders.js';
import { stringsAt, tablesAt, valueAt } from '../../../util/formats/tables.js';
import type { Crate, Crates } from './crates.js';

/** What dependents build; that with the crate's programs; and those with its tests, examples and benchmarks. */
export const PARTS = ['library', 'programs', 'tests'] as const;
export type Part = (typeof PARTS)[number];

const TARGET_FOLDERS = { bin: 'src/bin', test: 'tests', example: 'examples', bench: 'benches' };

function targetsOf(
  tree: Tree,
  { folder, table }: Crate,
  kind: keyof typeof TARGET_FOLDERS,
): { name: string; path: string }[] {
  const declared = tablesAt(table, kind).flatMap(({ name, path }) => {
    const place = placeFrom(folder, path);
    return place === undefined ? [] : [{ name: stringsAt(name)[0] ?? '', path: place }];
  });
  const found = tree
    .children(inFolder(folder, TARGET_FOLDERS[kind]))
    .map((child) => ({
      name: nameOf(withoutExtension(child)),
      path: extensionOf(child) === '.rs' ? child : `${child}/main.rs`,
    }));
  return [...declared, ...found].filter(({ path }) => tree.has(path));
}

function programsOf(tree: Tree, crate: Crate): { name: string; path: string }[] {
  const path = inFolder(crate.folder, 'src/main.rs');
  const names = [crate.name, ...tablesAt(crate.table, 'bin').flatMap((bin) => stringsAt(bin, 'name'))];
  return [...targetsOf(tree, crate, 'bin'), ...(tree.has(path) ? names.map((name) => ({ name, path })) : [])];
}

export function buildScriptOf(tree: Tree, { folder, fields }: Crate): string[] {
  const named =
    fields['build'] === false ? [] : stringsAt(fields['build'] === true ? 'build.rs' : (fields['build'] ?? 'build.rs'));
  return named.flatMap((path) => placeFrom(folder, path) ?? []).filter((path) => tree.has(path));
}

export function libraryRootOf({ folder, table }: Crate): string {
  return placeFrom(folder, valueAt(table, 'lib', 'path')) ?? inFolder(folder, 'src/lib.rs');
}

export function rootsOf(tree: Tree, crate: Crate): Record<Part, string[]> {
  return {
    library: [libraryRootOf(crate), ...buildScriptOf(tree, crate)],
    programs: programsOf(tree, crate).map(({ path }) => path),
    tests: (['test', 'example', 'bench'] as const)
      .flatMap((kind) => targetsOf(tree, crate, kind))
      .map(({ path }) => path),
  };
}

export class CargoGraph implements Toolchain {
  readonly program = 'cargo';
  readonly programs = new Map<string, string[]>();

  constructor(
    private readonly facts: FactsBuilder,
    tree: Tree,
    private readonly crates: Crates,
  ) {
    for (const crate of crates.testable)
      for (const { name } of programsOf(tree, crate)) append(this.programs, name, this.node(crate.folder, 'programs'));
  }

  node(folder: string, part: Part): string {
    const name = this.crates.all.get(folder)?.name ?? folder;
    return this.facts.group(
      `cargo-${part}/${folder}`,
      part === 'library' ? `the crate ${name}` : `the ${part} of ${name}`,
    );
  }

  targetsOf([verb = '', ...rest]: string[], folder: string): string[] | undefined {
    if (/^(-V|--version|version)$/.test(verb)) return [];
    const args = (rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest).flatMap((word) => word.split('='));
    const crate = this.crates.all.get(folder);
    const isWide = args.some((word) => !isKnown(word) || word === '--workspace' || word === '--all');
    if (!/^(run|build|check|test)$/.test(verb) || isWide) return undefined;
    const values = (flag: RegExp): string[] => args.filter((_, index) => flag.test(args[index - 1] ?? ''));
    const part = verb === 'test' || args.includes('--example') ? 'tests' : 'programs';
    const named = [
      ...values(/^(-p|--package)$/).map((name) => this.crates.named(name)[0]),
      ...values(/^--manifest-path$/).map((path) => this.crates.all.get(folderOf(placeFrom(folder, path) ?? '/-'))),
    ];
    if (named.includes(undefined)) return undefined;
    return [
      ...[...named, crate].flatMap((each) => (each ? this.node(each.folder, part) : [])),
      ...values(/^--bin$/).flatMap((name) => this.programs.get(name) ?? []),
    ];
  }
}

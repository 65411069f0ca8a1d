// What a code generator may read: the files that its command names, and those that its configs and scripts name.
import type { Tree } from '../../git/tree.js';
import { memoizedBy } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom, isWithin, joinPath, nameOf } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { isProse } from '../files/prose.js';
import { isTestSide } from '../files/test-side.js';
import type { FactsBuilder } from '../graph/builder.js';
import { fileNames } from '../languages/all.js';

export interface Generator {
  folder: string;
  /** Its command lines. It also finds the configs in its folder. */
  command?: string;
  /** Files that set it up among other things, so that only the schemas and the outside files that they name count. */
  configs?: readonly string[];
}

const SCHEMA_LANGUAGE = /\.(proto|graphqls?|gql|prisma|sql|avsc|avdl|thrift|xsd|wsdl|fbs|capnp|g4|tsp|smithy|wit|cue)$/;
const DESCRIPTION = /(api|oas|swagger|schema|spec|contract).*\.(json|ya?ml)$/i;
const CONFIG = /\.(ya?ml|toml|json|xml)$|(^|[./-])(config|codegen)\.[cm]?[jt]s$|\.\w+rc$/;
/** They list much of the repository, and generate nothing. */
const NO_GENERATOR =
  /^\.?([jt]sconfig|turbo|nx|project|deno|jsr|knip|biome|(es|ox)lint|prettier|vitest|jest|playwright|golangci|goreleaser|renovate|codecov|mkdocs|(docker-)?compose|pre-commit|release)\b/;
const FOLLOWED = /\.(ya?ml|toml|json|xml|(ba)?sh|mk|h|hpp)$|(^|\/)Makefile$/;
/** Tools that find all files of their language by themselves. */
const FINDERS = new Map([
  ['buf', '.proto'],
  ['prisma', '.prisma'],
]);
const LONGEST_CONFIG = 2 ** 16;
const DEEPEST = 3;

const isManifest = matcher([...fileNames('manifests'), ...fileNames('comparedFiles')].map((name) => `**/${name}`));
const isData = (path: string): boolean => !ecosystemOfSource(path) && !isProse(path) && !isManifest(path);
const isSchema = (path: string): boolean => (SCHEMA_LANGUAGE.test(path) || DESCRIPTION.test(path)) && isData(path);

export const schemasIn = memoizedBy((tree: Tree) => tree.paths.filter((path) => isSchema(path) && !isTestSide(path)));

/** A variable at the start of a path is taken for one of the folders that are tried. */
function wordsIn(text: string): Set<string> {
  const plain = text.replace(/\$\{?\(?[\w.]+\)?\}?\//g, ' ').replace(/(^|\s)-I/g, ' ');
  return new Set(plain.split(/[\s"'`,;:=()<>|[\]]+/).filter((word) => /^[\w.*@][^\\]{0,300}$/.test(word)));
}

class Search {
  readonly found = new Set<string>();
  private readonly followed = new Set<string>();

  constructor(
    private readonly tree: Tree,
    private readonly home: string,
  ) {}

  /** `isSure`: all that the text names is for the generator. */
  read(text: string, folder: string, isSure: boolean, depth = 0): void {
    for (const word of wordsIn(text)) {
      const bases = new Set([folder, this.home, ...(/^\w.*\//.test(word) ? [''] : [])]);
      const places = [...bases].flatMap((base) => joinPath(base, word.replace(/[^/]*[*{].*/, '')) ?? []);
      const files = places.map((place) => this.tree.follow(place).path).filter((place) => this.tree.has(place));
      // Code may join the name to its folder.
      const named = files.length > 0 ? files : this.tree.named(nameOf(word)).filter(isSchema);
      for (const file of named) this.addFile(file, isSure, depth);
      for (const place of places) if (this.tree.isFolder(place)) this.addFolder(place, word, isSure, depth);
    }
  }

  follow(path: string, isSure: boolean, depth: number): void {
    if (depth > DEEPEST || this.followed.has(path) || !this.tree.isFile(path)) return;
    this.followed.add(path);
    const text = this.tree.text(path);
    if (text.length > LONGEST_CONFIG) return;
    const before = this.found.size;
    this.read(text, folderOf(path), isSure, depth + 1);
    if (this.found.size > before && !isManifest(path)) this.found.add(path);
  }

  private addFile(path: string, isSure: boolean, depth: number): void {
    if (isProse(path) || isManifest(path)) return;
    if (isSure || isSchema(path) || !isWithin(this.home, path)) this.found.add(path);
    const isScript = /\.(ba)?sh$/.test(path);
    if (FOLLOWED.test(path) || (isSure && ecosystemOfSource(path))) this.follow(path, isSure && isScript, depth);
  }

  private addFolder(folder: string, word: string, isSure: boolean, depth: number): void {
    const isApart = !isWithin(folder, this.home) && !isWithin(this.home, folder);
    const isBelow = !isWithin(folder, this.home);
    // Many words come to a folder above, such as every `*` of a comment, and only its schemas count.
    if (!isApart && !(isSure && isBelow)) {
      for (const path of schemasIn(this.tree)) if (isWithin(folder, path)) this.found.add(path);
      return;
    }
    for (const path of this.tree.filesUnder(folder)) {
      if (isTestSide(path)) continue;
      if (!ecosystemOfSource(path)) {
        if (isSchema(path) || ((isSure || word.includes('/')) && isData(path))) this.found.add(path);
      } else if (isApart && /\*.*\.[\w{]/.test(word) && (word.includes('{') || path.endsWith(word.replace(/.*\*/, ''))))
        this.found.add(path);
      // A package that is run, or described.
      else if (isSure && word.startsWith('.') && folderOf(path) === folder) this.addFile(path, true, depth);
    }
  }
}

/** The configs in a folder, and those above it that have the name of a word in the command. */
export function configsAt(tree: Tree, folder: string, command = ''): string[] {
  const words = new Set(command.split(/\W+/));
  const isConfig = (path: string): boolean =>
    CONFIG.test(path) && !NO_GENERATOR.test(nameOf(path)) && !isManifest(path);
  return foldersUpFrom(folder).flatMap((above) =>
    tree
      .filesIn(above)
      .filter((path) => isConfig(path) && (above === folder || words.has(/\w+/.exec(nameOf(path))?.[0] ?? '.'))),
  );
}

export function inputsOf(tree: Tree, { folder, command, configs = [] }: Generator): string[] {
  const search = new Search(tree, folder);
  if (command !== undefined) search.read(command, folder, true);
  for (const path of [...configs, ...(command === undefined ? [] : configsAt(tree, folder, command))])
    search.follow(path, false, 0);
  const endings = (command ?? '').split(/\W+/).flatMap((word) => FINDERS.get(word) ?? []);
  for (const ending of new Set(endings))
    for (const path of schemasIn(tree)) if (path.endsWith(ending)) search.found.add(path);
  return [...search.found];
}

/** A guess: it adds checks, and accounts for nothing. */
export function linkInputs(facts: FactsBuilder, node: string, inputs: readonly string[]): void {
  for (const to of new Set(inputs)) {
    // A page or a style sheet is read as text, without what it imports.
    const direct = (!ecosystemOfSource(to) && !isSchema(to)) || undefined;
    facts.depend(node, { to, kind: 'is generated from', direct }, { guess: true, passive: true });
  }
}

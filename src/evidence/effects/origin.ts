// Where an effect happens, and what its language tells the narrower.
import type { Phase } from '../../core/plan/input.js';
import type { Tree } from '../../git/tree.js';
import { globIn } from '../../util/glob/index.js';
import type { EdgeTraits, FactsBuilder } from '../graph/builder.js';
import type { FoundBoundary } from '../graph/facts.js';
import type { Edge, Link } from '../graph/kinds.js';

/** How a file is used: imported, started, handed on, read as bytes, or read if it is no source. */
export type Use = 'load' | 'run' | 'name' | 'read' | 'data';

/** What is a language's own. Each optional member has a default that suits a language without the feature. */
export interface LanguageRules {
  /** Keeps its nodes apart from other languages'. */
  id: string;
  facts: FactsBuilder;
  tree: Tree;
  /** Whether the graph has the file's imports and effects. */
  isSource(path: string): boolean;
  /** Installed packages that were committed, which no pattern matches. */
  isInstalled?(path: string): boolean;
  /** The folders that the process may have been started in when a file runs. */
  workingFolders?(path: string): string[];
  /** Those of the working folders in which a path that begins with `name` may mean a file, tracked or built. */
  foldersWith?(folders: readonly string[], name: string): readonly string[];
  /** The folder of the project that holds a file. A pattern for all of it narrows nothing. */
  projectOf?(path: string): string;
  /** The names that source files have, where a pattern gives those of their compiled forms. */
  sourcePatterns?(pattern: string): string[] | undefined;
  /** Its evaluator reports code that is read and then run, so a plain read does not reach a file's imports. */
  tracksContents?: boolean;
  /** A shell script or line is read, and is no boundary if it stays clear of the repository's other files. */
  readsShell?: boolean;
  linkImport?(origin: Origin, name: string): void;
  /** False when nothing is there. */
  linkFile?(origin: Origin, place: string, use: Use, guess: boolean): boolean;
  /** False when no code of the language is there. */
  linkScript?(origin: Origin, place: string): boolean;
  /** Links what a build or an installation puts where a pattern points. */
  linkGenerated?(origin: Origin, pattern: string, use: Use): void;
  /** True when the program is the repository's own or its toolchain's, and all that it runs is linked. */
  linkProgram?(origin: Origin, program: string, args?: string[]): boolean;
  /** Whether one of the repository's dependencies may bring a program. */
  installsProgram?(name: string): boolean;
}

export interface Origin {
  rules: LanguageRules;
  /** The file that holds the code. */
  path: string;
  /** What depends on all that the effect reaches: the file, or a node for a part of it. */
  node: string;
  isTest: boolean;
  /** It is a word of a data file, which may add checks and explains no change. */
  isData?: boolean;
  /** Its pattern leaves out the files of tests. */
  skipsTests?: boolean;
  line?: number;
  phase?: Phase;
  /** The working folder, where only one is possible. */
  cwd?: string;
  /** Picks out paths that the file names without depending on them, as a config names its aliases. */
  isHarmless?(place: string): boolean;
}

const VERBS: Record<Use, Edge['kind']> = { load: 'loads', run: 'runs', name: 'names', read: 'reads', data: 'names' };

export function linkOf({ line, phase }: Origin, use: Use): Link {
  return { kind: VERBS[use], line, phase };
}

export function addEdge(origin: Origin, to: string, use: Use, traits?: EdgeTraits): void {
  origin.rules.facts.depend(origin.node, { to, ...linkOf(origin, use) }, traits);
}

/** Links all that a folder holds, without listing it. */
export function addFolderEdge(origin: Origin, folder: string, use: Use, guess: boolean): void {
  const name = `named${guess ? '-guess' : ''}/${folder}`;
  const globNode = origin.rules.facts.globNode(name, folder || 'any file', [globIn(folder, '**')], { guess });
  addEdge(origin, globNode, use, { passive: true });
}

export function addBoundary(
  origin: Origin,
  kind: FoundBoundary['kind'],
  reach: FoundBoundary['reach'],
  detail: string,
  { assumes, program }: Pick<FoundBoundary, 'assumes' | 'program'> = {},
): void {
  const { rules, path, line, isTest } = origin;
  const phase = kind === 'unparsed' ? undefined : 'runtime';
  // Tests inside a product file cannot be an open boundary without opening all that uses the file.
  if (!isTest || rules.facts.isTestSide(path))
    rules.facts.boundaries.push({ path, line, kind, reach, detail, phase, assumes, program });
  else if (!assumes) addFolderEdge({ ...origin, phase: undefined }, '', 'name', true);
}

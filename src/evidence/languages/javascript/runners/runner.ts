import type { CheckType } from '../../../../core/plan/input.js';
import type { Tree } from '../../../../git/tree.js';
import type { Command } from '../../../../util/shell/commands.js';
import type { Alias } from '../resolve/aliases.js';
import type { Manifest } from '../resolve/workspace.js';
import type { Values } from '../syntax/values.js';
import type { Arguments, Grammar } from './arguments.js';

/** One start of a test runner, from a package script or a suite's command. */
export interface Invocation {
  tool: Tool;
  folder: string;
  /** The words up to and including the runner's program, less wrappers such as `npx`. */
  launcher: string[];
  /** The words of a program that measures the runner's coverage, such as `c8 --100`. */
  meter?: string[];
  args: Arguments;
  env: Record<string, string>;
  script?: string;
  /** The commands that run ahead of it, in its script or that script's `pre` script. */
  before: Command[];
}

/** A set of test files that share their setup. Globs and texts are relative to the repository's root. */
export interface Project {
  root: string;
  files: string[];
  exclude: string[];
  /** Files that only a type checker runs. */
  typeFiles?: string[];
  /** Modules that load for every test: specifiers, or paths from `root`. */
  setup: string[];
  /** Those of them that run in each test's own process, where a tracer sees them. */
  preloads?: string[];
  /** Globs of other files that every test depends on. */
  triggers?: string[];
  /** The evaluated config, for the other paths that it names. */
  settings: Values;
  /** Keys that may load code for every test, and whose values are not known. */
  unreadable: string[];
  /** True when the list of test files could not be read. */
  unlisted: boolean;
  /** Its settings also match another runner's tests, so it must not be started without a filter. */
  matchesForeignTests?: boolean;
  aliases: Alias[];
  /** What it adds to an import's path, such as `.browser.ts`. */
  endings?: string[];
  /** The modules that compiled JSX imports. */
  jsxRuntimes?: string[];
  /** Targets of aliases whose names are not known. */
  strayTargets: string[];
  /** Some of its settings come from an installed package that is not known. */
  hasPreset?: boolean;
  /** A type error fails a test. */
  checksTypes?: boolean;
  /** Which `__mocks__` files apply with no call asking for them. */
  automocks?: 'packages' | 'all';
}

export interface ReadContext {
  tree: Tree;
  invocation: Invocation;
  manifest: Manifest | undefined;
  /** The version range that the nearest manifests ask of the runner's package. */
  range: string;
  /** The major versions that the runner may have. None when they are not known. */
  majors(): Promise<number[]>;
  /** The first of `paths` that exists. The runner then depends on them all, since each could take over. */
  choose(paths: readonly string[]): string | undefined;
  /** A config file's value; unknown when it cannot be read. */
  load(path: string): Promise<Values>;
  /** The repository's files that a specifier means. */
  locate(folder: string, specifier: string): string[];
  /** Whether a bare specifier leads into one of the repository's packages. */
  isOwnPackage: (specifier: string) => boolean;
  /** Says that a config names these only to list its projects or tests. */
  markListing(texts: readonly string[], folder: string): void;
}

/** What Alibi knows of one test runner. */
export interface Tool extends Grammar {
  name: string;
  package?: string;
  type: CheckType;
  /** Files that show the runner to be in use where no script starts it. */
  configNames: readonly string[];
  /** Flags that a discovered command leaves out: watching, reporting, and choosing among tests. */
  droppedFlags: RegExp;
  /** Its own flags that change which files it finds or loads, beside those that runners have in common. */
  decidingFlags?: RegExp;
  /** Config keys whose paths tests do not depend on. */
  harmlessKeys: readonly string[];
  /** Its command line, and not its config, says which files are tests. */
  filesFromArguments?: boolean;
  /** Where the runner's own arguments start in a command, if the command starts it. */
  argumentsStart(words: readonly string[]): number | undefined;
  /** No project means that it cannot be run file by file, so its command counts as an unknown program's. */
  read(context: ReadContext): Promise<Project[]>;
  /** The config key of its thresholds on coverage, and the flag that keeps it from measuring. */
  coverage?: { thresholds: string; off: string };
  /** A filter is a part of a path from its folder, and not a regular expression. */
  filtersByText?: boolean;
  /** The flag by which it takes names as paths, and not as filters. */
  exactFilesFlag?: string;
  /** Flags that keep it to the files that it is given, and that a whole run must not have. */
  targetedFlags?: readonly string[];
  /** Variables that it needs to write a report. */
  reportEnv?: Record<string, string>;
  /** Its subcommand, and the flags that make it take exact files and write a report. */
  commandWords(projects: readonly Project[]): string[];
}

/** What a project's settings name beside its setup. */
export interface Named {
  /** Paths of modules and other files, as an import would write them. */
  places: string[];
  /** The files in the folders, and of the globs. */
  files: string[];
}

export interface Runner {
  invocation: Invocation;
  projects: (Project & { tests: string[]; named: Named })[];
  /** The config files that were read. */
  configs: string[];
  /** The modules that those took values from. */
  helpers: string[];
  /** Config files that would count if they existed. */
  candidates: string[];
  /** The paths and globs by which its configs list projects and tests. */
  listings: string[];
}

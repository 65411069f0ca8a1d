import type { Tree } from '../../git/tree.js';
import type { EditRules } from '../edits/syntax.js';
import type { Provider } from '../provider.js';
import type { Faults } from './faults.js';

/** A language's programs that may run the repository's code. Each entry is a regular expression for a whole name. */
export interface Programs {
  /** They run the script that their arguments name. */
  interpreters: string[];
  /**
   * They work on the language's packages, so a suite whose command starts one belongs to the language. After a space,
   * an entry gives the arguments for which that holds: `go run ./check` could be about any language.
   */
  packageTools: string[];
  /** All others that find the repository's files by themselves. */
  otherTools: string[];
}

/** What the rest of Alibi knows of a language without loading its code. */
export interface Descriptor extends Pick<Provider, 'id' | 'version'> {
  /** The lowest claims a suite or a file that several languages could. A language without one comes last. */
  rank?: number;
  /** Of its source files. */
  extensions: string[];
  programs: Programs;
  /**
   * Names of the files that say what other files mean: manifests and lockfiles. An edit of one may take an edge from a
   * file that it leaves alone, so the plan follows the base's edges too.
   */
  manifests: string[];
  /** Names of test files, beside the `*.test.*` of all languages. A `*` is any part of a name. */
  testNames?: string[];
  /** Names of files that belong to tests, and hold none. */
  testHelperNames?: string[];
  /** Names of manifests that make their folder a package, whatever they hold. */
  packageMarkers?: string[];
  /** Names of files whose two versions its provider compares. */
  comparedFiles?: string[];
  /** Those of them for which it tells each check's command whether a change concerns it. */
  tracedToCommands?: string[];
  /** Without it, the language's code is not loaded. */
  isUsedIn(tree: Tree): boolean;
  load(): Promise<{ provider: LanguageProvider }>;
  /** How `alibi calibrate` breaks its source. Without them, its files are only deleted or overwritten. */
  loadFaults?(): Promise<{ faults: Faults }>;
  /** How two versions of its source are compared. Without them, any edit changes the whole file. */
  loadEdits?(): Promise<{ edits: EditRules }>;
}

export type LanguageProvider = Omit<Provider, 'id' | 'version'>;

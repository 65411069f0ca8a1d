import type { FoundBoundary } from '../graph/facts.js';

/**
 * Something that code does beyond its import statements, in any language. Each `text` is a path text
 * (`util/path-text.ts`), with its unknown parts marked. What is seen at run time is an effect with none.
 */
export type Effect = { line: number } & (
  | {
      /**
       * - `import`: loads a module by its name.
       * - `run`: runs a script by its path.
       * - `read`: reads a file.
       * - `copy`: reads a file, or all of a folder.
       * - `list`: lists a folder, or may do so.
       * - `probe`: only asks whether something exists.
       * - `name`: hands a path to other code, which may do anything with it.
       * - `export`: lets other modules import a path.
       * - `keep`: puts a path in a variable, perhaps only to build others from it.
       * - `hint`: builds a string that may be a path.
       * - `word`: hands a bare word to code that may take it for a folder.
       * - `string`: holds any other string.
       */
      kind:
        'import' | 'run' | 'read' | 'copy' | 'list' | 'probe' | 'name' | 'export' | 'keep' | 'hint' | 'word' | 'string';
      text: string;
      /** The pattern leaves out the files of tests. */
      skipsTests?: boolean;
    }
  /**
   * Starts the program `text`. An evaluator that reports its arguments as effects of their own leaves out `args`.
   * `tool` is the command that a package manager is told to start.
   */
  | { kind: 'spawn'; text: string; args?: string[]; cwd?: string; tool?: string }
  /** Does something that no path can narrow. */
  | { kind: 'opaque'; boundary: FoundBoundary['kind']; reach: FoundBoundary['reach']; detail: string }
);

export type PathEffect = Exclude<Effect, { kind: 'spawn' | 'opaque' }>;
export type Spawn = Extract<Effect, { kind: 'spawn' }>;

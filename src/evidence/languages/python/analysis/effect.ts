/** Something that code does beyond its import statements. Each `text` is a path text, with its unknown parts marked. */
export type Effect = { line: number } & (
  | {
      /**
       * - `import`: loads a module by a dotted name, which may go on into the module.
       * - `main`: runs a module as `python -m` does.
       * - `run`: runs a Python file by its path.
       * - `program`: starts a program that is not Python.
       * - `read`: reads a file.
       * - `copy`: reads a file, or all of a folder.
       * - `probe`: lists a folder, or asks whether something exists.
       * - `name`: hands a path to other code, which may do anything with it.
       * - `keep`: puts a path in a variable.
       * - `string`: holds a string, which may be a path or a module's name.
       * - `setting`: holds a string among settings, where even one word may be a module's name.
       * - `search-path`: lets modules be imported from a folder.
       * - `plugins`: loads the entry points of a group.
       * - `metadata`: asks about an installed distribution.
       * - `description`: the same, and may read its README or licence.
       * - `app`: installs a Django app.
       */
      kind:
        | 'import'
        | 'main'
        | 'run'
        | 'program'
        | 'read'
        | 'copy'
        | 'probe'
        | 'name'
        | 'keep'
        | 'string'
        | 'setting'
        | 'search-path'
        | 'plugins'
        | 'metadata'
        | 'description'
        | 'app';
      text: string;
    }
  | { kind: 'opaque'; boundary: string; reach: 'code' | 'data'; detail: string }
);

export type TextEffect = Extract<Effect, { text: string }>;

/** Takes the effects of one call. */
export interface Reporter {
  report(kind: TextEffect['kind'], texts: readonly string[]): void;
  /** A boundary that may reach any code. */
  opaque(boundary: string, detail: string): void;
  /** Python source that is run. False when it is not all known. */
  code(source: string): boolean;
}

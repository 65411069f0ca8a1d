/** Something that code does beyond importing. Each `text` is a path text, with its unknown parts marked. */
export type Effect = { line: number } & (
  | {
      /**
       * - `import`: loads a module by a specifier, relative to the file.
       * - `run`: runs a script by its path.
       * - `read`: reads a file.
       * - `probe`: lists a folder, or asks whether something exists.
       * - `name`: hands a path to other code, which may do anything with it.
       * - `hint`: like `name`, for a string that may not be a path at all.
       * - `share`: exports a path.
       */
      kind: 'import' | 'run' | 'read' | 'probe' | 'name' | 'hint' | 'share';
      text: string;
    }
  /** Starts a program that is not a JavaScript runtime. */
  | { kind: 'program'; text: string; cwd: string }
  | { kind: 'opaque'; boundary: string; reach: 'code' | 'data'; detail: string }
);

export type PathEffect = Extract<Effect, { text: string }>;

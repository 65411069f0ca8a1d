// A command as data. `program.ts` hands it to commander.
export interface Flag {
  /** The word that stands for its value in the help. Absent for a switch. */
  value?: string;
  /** What it means when given with no value. */
  bare?: string;
  short?: string;
  help: string;
}

export interface Parsed {
  text(name: string): string | undefined;
  has(name: string): boolean;
  positionals: string[];
}

export interface Command {
  name: string;
  /** Its operands; one in brackets is optional. */
  operands?: string;
  summary: string;
  flags: Record<string, Flag>;
  examples: [string, string][];
  /** Returns the exit status. */
  run(parsed: Parsed): Promise<number>;
}

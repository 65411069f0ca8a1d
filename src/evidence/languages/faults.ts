/** A function that can be made to throw. */
export interface BreakableFunction {
  line: number;
  /** The file's text with the throw in it. */
  broken: () => string;
}

/** How source files of one language are broken. Each fault leaves the syntax valid, so only running the code shows it. */
export interface Faults {
  owns: (path: string) => boolean;
  /** Put at the end of a file, it throws when the file is loaded. */
  throwAtLoad: string;
  functions(path: string, text: string): BreakableFunction[];
}

export const MESSAGE = 'fault injected by alibi calibrate';

export function inserted(text: string, at: number, addition: string): string {
  return text.slice(0, at) + addition + text.slice(at);
}

/** A place where a function can be made to throw. */
export interface FunctionSite {
  line: number;
  /** The file's text with the throw in it. */
  broken: () => string;
}

/** How source files of one language are broken. Each fault leaves the syntax valid, so only running the code shows it. */
export interface Language {
  owns: (path: string) => boolean;
  /** Put at the end of a file, it throws when the file is loaded. */
  throwAtLoad: string;
  functions(path: string, text: string): FunctionSite[];
}

export const MESSAGE = 'fault injected by alibi calibrate';

export function inserted(text: string, at: number, addition: string): string {
  return text.slice(0, at) + addition + text.slice(at);
}

/** Finds the lines of offsets that are given in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  let [line, next] = [1, text.indexOf('\n')];
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

export interface Import {
  specifier: string;
  line: number;
  /**
   * - `types`: always erased.
   * - `inline-types`: `import { type A }`, which some compilers keep as a bare import.
   * - `mock`: named to a test runner's mocking API.
   * - `implied`: a compiler may add it, if it exists.
   * - `style`, `asset`: from a style sheet or markup, where a bare name may be a relative path.
   */
  kind: 'code' | 'types' | 'inline-types' | 'mock' | 'implied' | 'style' | 'asset';
}

/** A string that may name a file. */
export interface Literal {
  text: string;
  line: number;
  /** The full parser followed it into a call that it understands. */
  traced?: boolean;
}

/** What one file's text says. It depends on the bytes and the extension alone. */
export interface ScanResult {
  imports: Import[];
  literals: Literal[];
  /** The file may do more than import, or the quick scanner was unsure of it: it needs the full parser. */
  needsParse: boolean;
  /** It holds `declare`, and so may add types that need no import. */
  declares?: boolean;
  /** Set when the imports may be incomplete. */
  unreadable?: string;
}

export function emptyScan(): ScanResult {
  return { imports: [], literals: [], needsParse: false };
}

export const LONGEST_PATH = 240;

/** Loose on purpose: a string only counts if a file of that name exists. */
export function mayBePath(text: string): boolean {
  if (text.length < 2 || text.length > LONGEST_PATH) return false;
  // With a folder in it, it may be a glob, a template, a flag or a URL.
  return (
    !/[\n<>{}|"=;]|:\/\/|^\s|\s$/.test(text) || /^(?!https?:|data:)[^\s"/]+\/([^\s"]|(?<=\{) | (?=\}))*$/.test(text)
  );
}

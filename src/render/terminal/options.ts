export type Palette = Record<'bold' | 'dim' | 'green' | 'yellow' | 'red' | 'cyan', (text: string) => string>;

export interface TerminalOptions {
  colors: Palette;
  /** List every check, however many. */
  all?: boolean;
  /** How the base was chosen. */
  since?: string;
}

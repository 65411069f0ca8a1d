import picocolors from 'picocolors';
import { plainText } from '../render/escape.js';
import type { Palette } from '../render/terminal/options.js';

export function paletteFor(stream: NodeJS.WriteStream): Palette {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR === undefined ? stream.isTTY && TERM !== 'dumb' : FORCE_COLOR !== '0';
  return picocolors.createColors(!NO_COLOR && Boolean(isWanted));
}

/** Progress and hints go to standard error, which leaves standard output to the data. */
export function note(message: string): void {
  process.stderr.write(`${paletteFor(process.stderr).dim(plainText(message))}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

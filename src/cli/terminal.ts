import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import picocolors from 'picocolors';
import { plainText } from '../render/escape.js';
import type { Palette } from '../render/terminal/options.js';
import type { ProgressView } from '../util/progress.js';
import { messageOf, UserError } from '../util/errors.js';

const CLEAR_LINE = '\r\u001B[K';

export function paletteFor(stream: NodeJS.WriteStream): Palette {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR === undefined ? stream.isTTY && TERM !== 'dumb' : FORCE_COLOR !== '0';
  return picocolors.createColors(!NO_COLOR && Boolean(isWanted));
}

/** A line that is rewritten in place. Only a terminal has one. */
export function progressLine(stream: NodeJS.WriteStream): Required<ProgressView> | undefined {
  if (!stream.isTTY || process.env['TERM'] === 'dumb') return undefined;
  return {
    interval: 100,
    now: () => performance.now(),
    show: (text) => void stream.write(CLEAR_LINE + text),
    clear: () => void stream.write(CLEAR_LINE),
  };
}

/** Progress and hints go to standard error, which leaves standard output to the data. */
export function note(message: string): void {
  progressLine(process.stderr)?.clear();
  process.stderr.write(`${paletteFor(process.stderr).dim(plainText(message))}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function writePage(file: string, page: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, page);
  } catch (error) {
    throw new UserError(`The page ${file} cannot be written (${messageOf(error)}). Choose another path.`);
  }
  note(`Wrote ${file}`);
}

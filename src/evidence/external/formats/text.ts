import { MAX_FINDING_LINES } from '../../../config/findings.js';
import { isRecord } from '../../../util/collections.js';
import { excessIn } from '../../../core/stored/json.js';
import { plural } from '../../../util/words.js';
import { UnreadableFinding } from '../finding.js';

// oxlint-disable-next-line no-control-regex
const COLOR = /\u001b\[[\d;]*m/g;
/** What npm, pnpm and yarn print around a script's own output. */
const BANNER = /^(> |\$ |yarn run v\d|Done in \d)/;

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_FINDING_LINES + 1);
  if (lines.length > MAX_FINDING_LINES) throw new UnreadableFinding(`has over ${plural(MAX_FINDING_LINES, 'line')}`);
  return lines.map((line) => line.replace(COLOR, '').trim()).filter((line) => line !== '' && !BANNER.test(line));
}

/** The JSON that the text holds; undefined when it is a list of lines. */
export function jsonIn(text: string): unknown {
  const body = /^\s*[{[]/.test(text) ? text : linesOf(text).join('\n');
  // Vitest begins a line with its project's name in brackets.
  if (!/^\s*(\{|\[\s*(["{\]]|$))/.test(body)) return undefined;
  const excess = excessIn(body);
  if (excess !== undefined) throw new UnreadableFinding(excess);
  try {
    return JSON.parse(body);
  } catch {
    throw new UnreadableFinding('is not valid JSON');
  }
}

/** Checks the shape of what `command` writes. Anything else is refused whole, so that no entry is lost. */
export class Shape {
  constructor(private readonly command: string) {}

  refuse(): never {
    throw new UnreadableFinding(`is not what \`${this.command}\` writes`);
  }

  text(value: unknown): string {
    return typeof value === 'string' ? value : this.refuse();
  }

  list(value: unknown): unknown[] {
    return Array.isArray(value) ? value : this.refuse();
  }

  entries(value: unknown): [string, unknown][] {
    return isRecord(value) ? Object.entries(value) : this.refuse();
  }
}

export function optionalText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

// New YAML, in the manner of the file that it goes into.
import { parse, stringify } from 'yaml';
import { isRecord } from '../../../util/collections.js';

export interface Style {
  /** How far a mapping stands in from its key. */
  indent: number;
  /** The same for a list. It may be 0. */
  listIndent: number;
  quote: '"' | "'";
}

/** A collection that is written on one line, where that fits. */
export class Inline {
  constructor(readonly value: unknown) {}
}

/** A value as its author wrote it, from after the colon, with its later lines indented as for a key at the margin. */
export class Verbatim {
  constructor(
    readonly value: unknown,
    readonly source: string,
  ) {}
}

const WIDTH = 120;

/** What a parser reads from the text that `value` is written as. */
export function dataOf(value: unknown): unknown {
  if (value instanceof Inline || value instanceof Verbatim) return dataOf(value.value);
  if (Array.isArray(value)) return value.map(dataOf);
  return isRecord(value) ? Object.fromEntries(entriesOf(value).map(([key, inner]) => [key, dataOf(inner)])) : value;
}

const entriesOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, inner]) => inner !== undefined);

function quoted(text: string, { quote }: Style): string {
  const isSingle = /^[^\p{Cc}']*$/u.test(text) && (quote === "'" || /["\\]/.test(text));
  return isSingle ? `'${text}'` : JSON.stringify(text);
}

function scalarText(value: unknown, style: Style, isInFlow: boolean): string {
  if (typeof value !== 'string') return JSON.stringify(value);
  const isPlain = stringify(value, { lineWidth: 0, version: '1.1' }) === `${value}\n` && !value.includes('\n');
  return isPlain && !(isInFlow && /[,[\]{}]/.test(value)) ? value : quoted(value, style);
}

export function flowText(value: unknown, style: Style): string {
  if (value instanceof Verbatim && /^ (["'].*["']|\*\S+|&.*)$/.test(value.source) && readsInFlow(value))
    return value.source.trim();
  if (value instanceof Inline || value instanceof Verbatim) return flowText(value.value, style);
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, style)).join(', ')}]`;
  if (!isRecord(value)) return scalarText(value, style, true);
  return entriesOf(value).length === 0 ? '{}' : `{ ${flowPairs(value, style)} }`;
}

function readsInFlow({ source, value }: Verbatim): boolean {
  try {
    return source.startsWith(' *') || (parse(`[${source}]`) as unknown[])[0] === value;
  } catch {
    return false;
  }
}

export function flowPairs(pairs: object, style: Style): string {
  return entriesOf(pairs)
    .map(([key, value]) => `${key}: ${flowText(value, style)}`)
    .join(', ');
}

const shifted = (text: string, by: number): string => text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(by)}`);

/** One line would hide how its author laid it out, or need escapes. */
function needsLines(value: unknown): boolean {
  if (value instanceof Verbatim) return value.source.includes('\n') || value.source.startsWith(' &');
  if (typeof value === 'string') return value.includes('\n') || (value.includes("'") && /["\\]/.test(value));
  return typeof value === 'object' && value !== null && Object.values(value).some(needsLines);
}

/** What follows the colon of a key that stands at `column`. */
export function valueText(value: unknown, style: Style, column: number, keyLength = 0): string {
  if (value instanceof Verbatim) return shifted(value.source, column);
  if (value instanceof Inline) {
    const line = ` ${flowText(value, style)}`;
    const fits = column + keyLength + 1 + line.length <= WIDTH && !needsLines(value.value);
    return fits ? line : valueText(value.value, style, column);
  }
  if (value === null) return '';
  if (typeof value === 'string' && /^\S[^]*\n/.test(value) && !/[^\P{Cc}\n\t]|\n\n$/u.test(value))
    return shifted(` |${value.endsWith('\n') ? '' : '-'}\n${value.replace(/\n$/, '')}`, column + style.indent);
  if (typeof value !== 'object') return ` ${scalarText(value, style, false)}`;
  if (entriesOf(value).length === 0) return ` ${flowText(value, style)}`;
  const inner = column + (Array.isArray(value) ? style.listIndent : style.indent);
  const start = `\n${' '.repeat(inner)}`;
  if (!Array.isArray(value)) return start + blockPairs(value, style, inner);
  return value.map((item) => start + blockItem(item, style, inner)).join('');
}

/** The first starts where the text is put, which is at `column`. */
export function blockPairs(pairs: object, style: Style, column: number): string {
  return entriesOf(pairs)
    .map(([key, value]) => `${key}:${valueText(value, style, column, key.length)}`)
    .join(`\n${' '.repeat(column)}`);
}

export function blockItem(item: unknown, style: Style, column: number): string {
  const isMapping = isRecord(item) && !(item instanceof Inline || item instanceof Verbatim);
  return isMapping ? `- ${blockPairs(item, style, column + 2)}` : `-${valueText(item, style, column)}`;
}

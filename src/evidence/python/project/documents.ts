// TOML and INI files, as plain data.
import { parse } from 'smol-toml';
import { isRecord } from '../../../core/collections.js';
import type { Tree } from '../../../git/tree.js';

export type Table = Record<string, unknown>;

/** A value goes on over the lines that are indented further than its key. */
function parseIni(text: string): Table | undefined {
  const sections = new Map<string, Map<string, string>>();
  let section: Map<string, string> | undefined;
  let last: { key: string; indent: number } | undefined;
  for (const line of text.split(/\r\n?|\n/)) {
    const content = line.trim();
    if (/^([#;]|$)/.test(content)) continue;
    const indent = line.length - line.trimStart().length;
    const name = /^\[([^\]]+)\]\s*([#;].*)?$/.exec(content)?.[1];
    const separator = content.search(/[=:]/);
    if (last && indent > last.indent) section?.set(last.key, `${section.get(last.key)}\n${content}`);
    else if (name !== undefined) {
      section = sections.get(name) ?? new Map<string, string>();
      sections.set(name, section);
      last = undefined;
    } else if (section && separator > 0) {
      last = { key: content.slice(0, separator).trim(), indent };
      section.set(last.key, content.slice(separator + 1).trim());
    } else return undefined;
  }
  return Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)]));
}

/** Undefined when the file is not there, or not valid. */
export function readDocument(tree: Tree, path: string): Table | undefined {
  const real = tree.follow(path).path;
  if (!tree.isFile(real)) return undefined;
  if (/\.(ini|cfg)$/.test(path)) return parseIni(tree.text(real));
  try {
    return parse(tree.text(real));
  } catch {
    return undefined;
  }
}

export function valueAt(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}

export function tableAt(data: unknown, ...keys: string[]): Table {
  const value = valueAt(data, ...keys);
  return isRecord(value) ? value : {};
}

export function tablesAt(data: unknown, ...keys: string[]): Table[] {
  return [valueAt(data, ...keys)].flat().filter(isRecord);
}

/** Every string in the value, however deep. */
export function stringsAt(data: unknown, ...keys: string[]): string[] {
  const value = valueAt(data, ...keys);
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}

export function linesAt(data: unknown, ...keys: string[]): string[] {
  return stringsAt(data, ...keys)
    .flatMap((text) => text.split('\n'))
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Splits as `shlex.split` does. */
export function shellWords(text: string): string[] {
  return (text.match(/(?:[^\s'"\\]|\\.|'[^']*'|"(?:\\.|[^"\\])*")+/gs) ?? []).map((word) =>
    word.replace(/\\(.)|'([^']*)'|"((?:\\.|[^"\\])*)"/gs, '$1$2$3'),
  );
}

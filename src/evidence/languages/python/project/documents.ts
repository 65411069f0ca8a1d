// TOML and INI files, as plain data.
import { ensure } from '../../../../util/collections.js';
import type { Parsed } from '../../../../util/formats/parsed.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt, type Table } from '../../../../util/formats/tables.js';
import { parseToml } from '../../../../util/formats/toml.js';

/** A value goes on over the lines that are indented further than its key. */
export function parseIni(text: string): Parsed<Table> {
  const sections = new Map<string, Map<string, string>>();
  let section: Map<string, string> | undefined;
  let last: { key: string; indent: number } | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const content = line.trim();
    if (/^([#;]|$)/.test(content)) continue;
    const indent = line.length - line.trimStart().length;
    // A name may hold brackets, and a comment may follow it.
    const name = /^\[([^#;]+)\]/.exec(content)?.[1];
    const separator = content.search(/[=:]/);
    if (last && indent > last.indent) section?.set(last.key, `${section.get(last.key)}\n${content}`);
    else if (name !== undefined) {
      section = ensure(sections, name, () => new Map<string, string>());
      last = undefined;
    } else if (section && separator > 0) {
      last = { key: content.slice(0, separator).trim(), indent };
      section.set(last.key, content.slice(separator + 1).trim());
    } else return { error: `is not a valid INI file, at line ${index + 1}` };
  }
  return { value: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])) };
}

/** With neither a table nor an error when the file is not there. */
export function readDocument(tree: Tree, path: string): Parsed<Table | undefined> {
  const real = tree.follow(path).path;
  if (!tree.isFile(real)) return { value: undefined };
  return (/\.(ini|cfg)$/.test(path) ? parseIni : parseToml)(tree.text(real));
}

export function linesAt(data: unknown, ...keys: string[]): string[] {
  return stringsAt(data, ...keys)
    .flatMap((text) => text.split('\n'))
    .map((line) => line.trim())
    .filter(Boolean);
}

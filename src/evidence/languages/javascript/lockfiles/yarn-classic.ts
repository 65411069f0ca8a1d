// Yarn 1's own syntax: indented tables of words, which may be quoted.
import type { Table } from '../../../../util/formats/tables.js';

/** A quote that is never closed takes the rest of its line, and fails there. */
const WORD = /"[^"\\]*(?:\\.?[^"\\]*)*"?|#.*|[^\s",:][^\s,]*|:/gs;
/** An entry, its dependencies, and room for what a later version may add. */
const DEEPEST = 10;

function newTable(): Table {
  return Object.create(null) as Table;
}

/** A line is a key and its value, or keys and a colon, which open a table. */
function readLine(line: string): { key: string; value?: string } | undefined {
  const tokens = (line.match(WORD) ?? []).filter((token) => !token.startsWith('#'));
  const last = tokens.pop() ?? '';
  const opens = last.endsWith(':') && !last.startsWith('"');
  const written = [...tokens, opens ? last.slice(0, -1) : last].filter((token) => token !== '' && token !== ':');
  try {
    const words = written.map((word) => (word.startsWith('"') ? String(JSON.parse(word)) : word));
    if (opens) return { key: words.join(', ') };
    return words.length === 2 ? { key: words[0]?.replace(/:$/, '') ?? '', value: words[1] } : undefined;
  } catch {
    return undefined;
  }
}

/** The same shape as the YAML of later versions: entries under their descriptors, joined by commas. */
export function parseClassic(text: string): Table {
  const root = newTable();
  const open = [root];
  for (const [index, written] of text.split('\n').entries()) {
    const line = written.trim();
    if (line === '' || line.startsWith('#')) continue;
    const depth = (written.length - written.trimStart().length) / 2;
    const table = depth <= DEEPEST ? open[depth] : undefined;
    const read = readLine(line);
    if (!table || !read || (depth === 0 && read.value !== undefined)) throw new Error(`line ${index + 1} is not valid`);
    open.length = depth + 1;
    // Of a repeated key the last holds, as it does for Yarn, and it takes the later place.
    delete table[read.key];
    table[read.key] = read.value ?? (open[depth + 1] = newTable());
  }
  return root;
}

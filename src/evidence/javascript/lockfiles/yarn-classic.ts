// Yarn 1's own syntax: indented tables of words, which may be quoted.

const WORD = /"(?:[^"\\]|\\.)*"|[^\s",][^\s,]*/g;

function wordsOf(line: string): string[] {
  return (line.match(WORD) ?? []).map((word) => (word.startsWith('"') ? String(JSON.parse(word)) : word));
}

/** The same shape as the YAML of later versions: entries under their descriptors, joined by commas. */
export function parseClassic(text: string): Record<string, unknown> {
  const newTable = (): Record<string, unknown> => Object.create(null) as Record<string, unknown>;
  const root = newTable();
  const open = [root];
  for (const [index, written] of text.split('\n').entries()) {
    const line = written.trim();
    if (line === '' || line.startsWith('#')) continue;
    const depth = (written.length - written.trimStart().length) / 2;
    const table = open[depth];
    const opens = line.endsWith(':');
    const words = wordsOf(opens ? line.slice(0, -1) : line);
    if (!table || (!opens && (depth === 0 || words.length !== 2))) throw new Error(`line ${index + 1} is not valid`);
    const inner = opens ? newTable() : undefined;
    table[opens ? words.join(', ') : (words[0] ?? '')] = inner ?? words[1];
    open.length = depth + 1;
    if (inner) open.push(inner);
  }
  return root;
}

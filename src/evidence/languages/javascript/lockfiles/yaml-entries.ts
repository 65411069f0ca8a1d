// The YAML of pnpm and Yarn, whose entries are parted by empty lines. Two versions of a lockfile share nearly all
// of their entries, so each is parsed alone and only once.
import { isRecord } from '../../../../util/collections.js';
import type { Table } from '../../../../util/formats/tables.js';
import { parseYaml, parseYamlDocuments } from '../../../../util/formats/yaml.js';

const AS_TEXT = { textOnly: true };
const BETWEEN_ENTRIES = /\n\n(?=(?: {2})?\S)/;
/** A table in braces counts as indented, since no key may follow it. */
const FIRST_KEY = /^([ \t{]*)[^\s#]/m;
/** With an anchor, or the edge of a document, an entry's meaning is not its own. */
const TIES_ENTRIES = /(?:^|[\s[{,])&\S|^(?:---|\.\.\.|%)/m;

/** Those of the file that was read last, by their text. */
let lastEntries = new Map<string, unknown>();

function addKeys(table: Table, entry: unknown): void {
  if (!isRecord(entry)) throw new Error('an entry is no table');
  for (const key of Object.keys(entry)) {
    if (key in table) throw new Error('a key is repeated');
    table[key] = entry[key];
  }
}

/** Throws when the file is not laid out as its tool writes it. */
function parseByEntry(text: string): Table {
  const entries = new Map<string, unknown>();
  const root = Object.create(null) as Table;
  let section: Table | undefined;
  for (const written of text.split(BETWEEN_ENTRIES)) {
    const entry = lastEntries.get(written) ?? parseYaml(written, AS_TEXT) ?? {};
    entries.set(written, entry);
    const indent = FIRST_KEY.exec(written)?.[1] ?? '';
    if (indent !== '') {
      if (!section || indent !== '  ') throw new Error('an entry is in no section');
      addKeys(section, entry);
      continue;
    }
    addKeys(root, entry);
    const heading = /^(\w+):$/.exec(written)?.[1];
    section = heading === undefined ? undefined : (root[heading] = Object.create(null) as Table);
  }
  lastEntries = entries;
  return root;
}

/** The file's documents, with every scalar as text. Nobody may change them. */
export function parseLockedYaml(text: string): unknown[] {
  try {
    if (!TIES_ENTRIES.test(text)) return [parseByEntry(text.replaceAll('\r\n', '\n'))];
  } catch {
    // Read whole, the file gives its true meaning, or an error with the right line.
  }
  return parseYamlDocuments(text, AS_TEXT);
}

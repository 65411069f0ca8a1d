export interface Entry {
  kind: 'file' | 'executable' | 'symlink' | 'submodule';
  id: string;
}

const KINDS = new Map<string, Entry['kind']>([
  ['100755', 'executable'],
  ['120000', 'symlink'],
  ['160000', 'submodule'],
]);

export function entryOf(mode: string, id: string): Entry {
  return { kind: KINDS.get(mode) ?? 'file', id };
}

export function isFile(entry: Entry | undefined): entry is Entry {
  return entry?.kind === 'file' || entry?.kind === 'executable';
}

/** From `git ls-tree -r -z`, whose records are `mode type id<tab>path`. */
export function entriesOf(listing: Buffer, known?: ReadonlyMap<string, Entry>): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const text = listing.toString('latin1');
  for (let start = 0; start < text.length;) {
    const tab = text.indexOf('\t', start);
    const end = text.indexOf('\0', tab);
    // A slice of the listing would keep all of it in memory, and compares several times slower than a flat string.
    const id = listing.toString('latin1', text.indexOf(' ', start + '100644 '.length) + 1, tab);
    const [path, entry] = [listing.toString('utf8', tab + 1, end), entryOf(text.slice(start, start + 6), id)];
    const same = known?.get(path);
    entries.set(path, same?.id === id && same.kind === entry.kind ? same : entry);
    start = end + 1;
  }
  return entries;
}

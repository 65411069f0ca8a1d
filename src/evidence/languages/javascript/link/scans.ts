// The quick scan of every source file, from the cache where it has the blob.
import type { Cache } from '../../../../util/cache.js';
import { memoizedBy } from '../../../../util/collections.js';
import { extensionOf } from '../../../../util/paths.js';
import { isFile, type Entry } from '../../../../git/entries.js';
import type { Tree } from '../../../../git/tree.js';
import type { Snapshot } from '../../../provider.js';
import { isInstalled, isScanned } from '../files.js';
import { MAX_PARSED_BYTES } from '../limits.js';
import { emptyScan, type ScanResult } from '../scan/scan-result.js';
import { scanFile } from '../scan/scan.js';

export interface Scan extends ScanResult {
  /** It is too large for the full parser. */
  isBundle?: true;
}

/** By path. False for a command in another language. */
export type Scans = ReadonlyMap<string, Scan | false>;

const TYPICAL_BYTES = 4000;

const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
const UNREAD: Scan = { ...emptyScan(), doubt: 'is too large to read', isBundle: true };

function mayBeCommand(path: string, { kind }: Entry): boolean {
  return extensionOf(path) === '' && (kind === 'executable' || /(^|\/)bin\//.test(path));
}

const keyOf = (path: string, { id }: Entry): string => id + extensionOf(path);

/** Of the path, only the extension counts. */
function scanOf(path: string, bytes: Buffer): Scan | false {
  if (!isScanned(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120))) return false;
  const scan = scanFile(path, bytes);
  return bytes.length > MAX_PARSED_BYTES ? { ...scan, isBundle: true } : scan;
}

/** In the order of `paths`, whichever were cached. */
export async function scanAll(tree: Tree, paths: readonly string[], cache?: Cache): Promise<Scans> {
  const table = cache?.table<Scan | false>('javascript-scans');
  const scans = new Map<string, Scan | false>();
  const [cached, unknown]: [string[], string[]] = [[], []];
  paths.forEach((path) => {
    const entry = tree.entry(path);
    if (!isFile(entry) || !(isScanned(path) || mayBeCommand(path, entry)) || isInstalled(path)) return;
    const scan = table?.isEmpty === false ? table.get(keyOf(path, entry)) : undefined;
    scans.set(path, scan ?? false);
    (scan === undefined ? unknown : cached).push(path);
  });
  tree.passOver(cached);
  const onFile = (path: string, bytes: Buffer, entry: Entry): void => {
    const scan = tree.deriveFrom(bytes, path, scanOf);
    scans.set(path, scan);
    table?.set(keyOf(path, entry), scan, Math.ceil(bytes.length / TYPICAL_BYTES));
  };
  await tree.load(unknown, onFile, (path) => scans.set(path, isScanned(path) && UNREAD));
  return scans;
}

export const scanWholeTree = memoizedBy(({ tree, cache }: Snapshot) => scanAll(tree, tree.paths, cache));

// The quick scan of every source file, from the cache where it has the blob.
import type { Cache } from '../../../core/cache.js';
import { memoizedBy } from '../../../core/collections.js';
import { extensionOf } from '../../../core/paths.js';
import type { Comparison } from '../../../git/comparison.js';
import type { Tree } from '../../../git/tree.js';
import { isInstalled, isScanned } from '../files.js';
import { emptyScan, type ScanResult } from '../scan/scan-result.js';
import { scanFile } from '../scan/scan.js';

export interface Scan extends ScanResult {
  /** It is too large for the full parser. */
  isBundle?: true;
}

/** By path. False for a command in another language. */
export type Scans = ReadonlyMap<string, Scan | false>;

/** The full parser reads about a megabyte a second, and a file larger than this is a bundle. */
export const LARGEST_PARSED = 1_000_000;
const TYPICAL_BYTES = 4000;

const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
const UNREAD: Scan = { ...emptyScan(), doubt: 'is too large to read', isBundle: true };

function mayBeCommand(tree: Tree, path: string): boolean {
  return extensionOf(path) === '' && (tree.entry(path)?.kind === 'executable' || /(^|\/)bin\//.test(path));
}

/** Of the path, only the extension counts. */
function scanOf(path: string, bytes: Buffer): Scan | false {
  if (!isScanned(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120))) return false;
  const scan = scanFile(path, bytes);
  return bytes.length > LARGEST_PARSED ? { ...scan, isBundle: true } : scan;
}

/** In the order of `paths`, whichever were cached. */
export async function scanAll(tree: Tree, paths: readonly string[], cache?: Cache): Promise<Scans> {
  const table = cache?.table<Scan | false>('javascript-scans');
  const keyOf = (path: string): string => `${tree.entry(path)?.id}${extensionOf(path)}`;
  const scans = new Map<string, Scan | false>();
  const [cached, unknown]: [string[], string[]] = [[], []];
  for (const path of paths) {
    if (!(isScanned(path) || mayBeCommand(tree, path)) || !tree.isFile(path) || isInstalled(path)) continue;
    const scan = table?.get(keyOf(path));
    scans.set(path, scan ?? false);
    (scan === undefined ? unknown : cached).push(path);
  }
  tree.passOver(cached);
  const onFile = (path: string, bytes: Buffer): void => {
    const scan = tree.derive(path, scanOf);
    scans.set(path, scan);
    table?.set(keyOf(path), scan, Math.ceil(bytes.length / TYPICAL_BYTES));
  };
  await tree.load(unknown, onFile, (path) => scans.set(path, isScanned(path) && UNREAD));
  return scans;
}

export const scanWholeTree = memoizedBy(({ both, cache }: Comparison) => scanAll(both, both.paths, cache));

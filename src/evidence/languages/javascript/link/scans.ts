// The quick scan of every source file.
import { memoizedBy, unique } from '../../../../util/collections.js';
import { extensionOf, folderOf, nameOf } from '../../../../util/paths.js';
import { isFile, type Entry } from '../../../../git/entries.js';
import { isFixture } from '../../../files/test-side.js';
import type { Snapshot } from '../../../provider.js';
import { isInstalled, isScanned } from '../files.js';
import { MAX_PARSED_BYTES } from '../limits.js';
import { emptyScan, type ScanResult } from '../scan/scan-result.js';
import { scanFile } from '../scan/scan.js';

export interface Scan extends ScanResult {
  /** It is too large for the full parser. */
  isBundle?: true;
}

const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
/** Linking reads many of these beside a manifest, and each would cost a process of its own. */
const SETTINGS = /^(?!.*(lock|shrinkwrap)).*(\.(json|ya?ml|toml)|^\.(\w+rc|\w+-versions?))$/;
const UNREAD: Scan = { ...emptyScan(), unreadable: 'is too large to read', isBundle: true };

function mayBeCommand(path: string, { kind }: Entry): boolean {
  return extensionOf(path) === '' && (kind === 'executable' || /(^|\/)bin\//.test(path));
}

/** Of the path, only the extension counts. */
function scanOf(path: string, bytes: Buffer): Scan | false {
  if (!isScanned(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120))) return false;
  const scan = scanFile(path, bytes);
  return bytes.length > MAX_PARSED_BYTES ? { ...scan, isBundle: true } : scan;
}

/** By path, in the tree's order. False for a command in another language. */
export const scanWholeTree = memoizedBy(async ({ tree }: Snapshot): Promise<ReadonlyMap<string, Scan | false>> => {
  const scans = new Map<string, Scan | false>();
  tree.paths.forEach((path) => {
    const entry = tree.entry(path);
    if (isFile(entry) && (isScanned(path) || mayBeCommand(path, entry)) && !isInstalled(path)) scans.set(path, false);
  });
  const settings = unique(['', ...tree.named('package.json').map(folderOf)])
    .flatMap((folder) => tree.filesIn(folder))
    .filter((path) => SETTINGS.test(nameOf(path)) && !scans.has(path) && !isInstalled(path) && !isFixture(path));
  await tree.load(
    [...scans.keys(), ...settings],
    (path, bytes) => scans.has(path) && scans.set(path, tree.deriveFrom(bytes, path, scanOf)),
    (path) => scans.has(path) && scans.set(path, isScanned(path) && UNREAD),
  );
  return scans;
});

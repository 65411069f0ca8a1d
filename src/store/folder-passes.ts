// The passes of a state folder.
import { PASSES_FILE } from '../core/passes/files.js';
import { readPasses, writePasses } from '../core/passes/document.js';
import { mergePasses, NO_PASSES, type Passes } from '../core/passes/passes.js';
import { now } from './clock.js';
import { makePrivateFolder, writeFiles } from './folder.js';
import { withLock } from './lock.js';
import { passesText } from './passes-text.js';

/** Merges `added` into the stored ones. Those that are damaged, or are not `isOwn`, are replaced. */
export async function addPasses(
  folder: string,
  added: Passes,
  repository: string,
  isOwn: (stored: string) => boolean,
): Promise<void> {
  makePrivateFolder(folder);
  await withLock(folder, (confirm) => {
    const time = now();
    const { value } = readPasses(passesText(folder) ?? '', time);
    const stored = value && isOwn(value.repository) ? value.passes : NO_PASSES;
    const text = writePasses(mergePasses([stored, added], time), repository);
    confirm();
    writeFiles(folder, { [PASSES_FILE]: text });
  });
}

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_PASSES_BYTES, PASSES_FILE } from '../core/passes/files.js';
import { attempt } from '../util/errors.js';

/** Undefined where the folder has no such file, or one that is too large. It is replaced whole, so this needs no lock. */
export function passesText(folder: string): string | undefined {
  const path = join(folder, PASSES_FILE);
  const stats = attempt(() => statSync(path));
  return stats?.isFile() && stats.size <= MAX_PASSES_BYTES ? attempt(() => readFileSync(path, 'utf8')) : undefined;
}

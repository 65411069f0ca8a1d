import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../core/collections.js';
import { fixedPartOf, matcher, positiveGlobs } from '../core/glob.js';
import { inFolder } from '../core/paths.js';

/** The files under `folder` that the globs match, and that were written at or after `since`: an old report proves nothing. */
export function findReports(folder: string, globs: readonly string[], since = 0): string[] {
  const matches = matcher(globs);
  const pending = new Set(
    unique(positiveGlobs(globs).map(fixedPartOf)).filter((path) => existsSync(join(folder, path))),
  );
  const found: string[] = [];
  for (const path of pending) {
    const stats = statSync(join(folder, path), { throwIfNoEntry: false });
    if (stats?.isFile() && matches(path) && stats.mtimeMs >= since) found.push(join(folder, path));
    for (const item of stats?.isDirectory() ? readdirSync(join(folder, path), { withFileTypes: true }) : []) {
      if (!item.isSymbolicLink() && item.name !== 'node_modules' && item.name !== '.git')
        pending.add(inFolder(path, item.name));
    }
  }
  return found.sort();
}

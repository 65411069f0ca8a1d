import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fixedPartOf, matcher, positiveGlobs } from '../core/glob.js';
import { inFolder } from '../core/paths.js';

/** The files under `folder` that the globs match, and that were written at or after `since`: an old report proves nothing. */
export function findReports(folder: string, globs: readonly string[], since = 0): string[] {
  const matches = matcher(globs);
  const pending = new Set(positiveGlobs(globs).map(fixedPartOf));
  const found: string[] = [];
  for (const path of pending) {
    try {
      const stats = statSync(join(folder, path));
      if (stats.isFile() && matches(path) && stats.mtimeMs >= since) found.push(join(folder, path));
      for (const item of stats.isDirectory() ? readdirSync(join(folder, path), { withFileTypes: true }) : []) {
        if (!item.isSymbolicLink() && item.name !== 'node_modules' && item.name !== '.git')
          pending.add(inFolder(path, item.name));
      }
    } catch {
      // What is missing or closed to us holds no report. Its checks then show as not run.
    }
  }
  return found.sort();
}

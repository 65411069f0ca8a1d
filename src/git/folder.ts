import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../util/errors.js';
import { inFolder } from '../util/paths.js';
import { LARGEST_BLOB } from './batch.js';
import type { Blobs } from './blobs.js';
import type { Comparison } from './comparison.js';
import type { Entry } from './entries.js';
import { Tree } from './tree.js';

function isSparse(root: string): boolean {
  return ['config', 'config.worktree']
    .map((name) => join(root, '.git', name))
    .some((file) => existsSync(file) && /^\s*sparseCheckout\s*=\s*true/im.test(readFileSync(file, 'utf8')));
}

/** A plain folder, compared with nothing. It lets the suites be found where git cannot be used. */
export function compareFolder(root: string): Comparison {
  // The suites of the missing part would not be run, and nothing would say so.
  if (isSparse(root)) throw new UserError('A sparse checkout holds only some of the files.');
  const entries = new Map<string, Entry>();
  const folders = [''];
  for (const folder of folders) {
    for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = inFolder(folder, item.name);
      if (item.isFile()) entries.set(path, { kind: 'file', id: path });
      else if (item.isDirectory() && item.name !== '.git' && item.name !== 'node_modules') folders.push(path);
    }
  }
  const sizeOf = (path: string): number => statSync(join(root, path)).size;
  const get: Blobs['get'] = (path) => (sizeOf(path) > LARGEST_BLOB ? undefined : readFileSync(join(root, path)));
  const load: Blobs['load'] = (paths, onBlob) =>
    Promise.resolve(paths.forEach((path, index) => onBlob?.(index, get(path))));
  const blobs: Blobs = { get, load, scan: load, sizes: (paths) => Promise.resolve(paths.map(sizeOf)) };
  const head = new Tree(entries, blobs);
  return { head, both: head, before: head.of(new Map()), base: () => head, differences: [] };
}

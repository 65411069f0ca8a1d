// Symbolic links can lead a path that looks harmless out of its folder.
import { readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { inFolder } from '../util/paths.js';
import { attempt } from '../util/errors.js';

/** Whether `path`, from `root`, really lies outside it or in git's own folder. What does not exist lies nowhere. */
export function leavesCheckout(root: string, path: string): boolean {
  const inner = attempt(() => relative(realpathSync(root), realpathSync(join(root, path)))) ?? '';
  const segments = inner.toLowerCase().split(sep);
  return isAbsolute(inner) || segments[0] === '..' || segments.includes('.git');
}

/** The files below a folder, relative to it. It follows no link, and leaves out installed packages. */
export function filesUnder(folder: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const current of folders) {
    // What is missing or closed to us holds nothing.
    for (const item of attempt(() => readdirSync(join(folder, current), { withFileTypes: true })) ?? []) {
      if (item.isFile()) files.push(inFolder(current, item.name));
      if (item.isDirectory() && item.name !== 'node_modules' && item.name !== '.git')
        folders.push(inFolder(current, item.name));
    }
  }
  return files;
}

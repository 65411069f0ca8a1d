// The files that `init` reads and writes, as they are saved in the checkout.
import { isUtf8 } from 'node:buffer';
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FileEdit, ReadFile } from './wiring/draft.js';

/** It is written under its first name, unless it is there under any. */
export interface NewFile {
  names: readonly string[];
  text: string;
}

export const withYaml = (path: string): string[] => [path, path.replace(/yml$/, 'yaml')];

/** Not from git, which may hold other line endings. A link may lead out of the checkout. */
export function readerIn(root: string): ReadFile {
  return (path) => {
    if (!lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile()) return undefined;
    const bytes = readFileSync(join(root, path));
    return isUtf8(bytes) ? bytes.toString() : undefined;
  };
}

export function writeNew(root: string, files: readonly NewFile[]): { written: string[]; kept: string[] } {
  const [written, kept]: [string[], string[]] = [[], []];
  for (const { names, text } of files) {
    const existing = names.find((name) => lstatSync(join(root, name), { throwIfNoEntry: false }));
    const [path] = names;
    if (existing !== undefined) kept.push(existing);
    else if (path !== undefined) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text, { flag: 'wx' });
      written.push(path);
    }
  }
  return { written, kept };
}

export function applyEdits(root: string, edits: readonly FileEdit[]): void {
  for (const { path, after } of edits) writeFileSync(join(root, path), after);
}

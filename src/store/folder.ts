import {
  chmodSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/errors.js';
import type { Files } from '../core/shadow/files.js';

const LARGEST_FILE = 256 * 2 ** 20;
const UNFINISHED = '.unfinished';

/** A folder that already holds files is the user's, and keeps its mode. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (readdirSync(folder).length === 0 && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 0o700);
}

/** Each file appears whole or not at all, and only its owner can read it. */
export function writeFiles(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [name, content] of Object.entries(files)) {
    const draft = join(folder, name + UNFINISHED);
    const descriptor = openSync(draft, 'w', 0o600);
    try {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, join(folder, name));
  }
}

export function readFiles(folder: string): Files {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((item) => item.isFile() && item.name.endsWith('.json'))
    .map(({ name }) => name);
  return Object.fromEntries(
    names.sort().map((name) => {
      if (statSync(join(folder, name)).size > LARGEST_FILE)
        throw new UserError(`${name} is over 256 MiB, which no evidence is.`);
      return [name, readFileSync(join(folder, name), 'utf8')];
    }),
  );
}

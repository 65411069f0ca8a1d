import {
  chmodSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../util/errors.js';
import type { Files } from '../core/compare/files.js';
import { MAX_STORED_BYTES, MAX_STORED_FILES, MIB } from '../core/stored/limits.js';
import { plural } from '../util/words.js';

const UNFINISHED = '.unfinished';

export function scratchFolder(): string {
  const parent = process.env['RUNNER_TEMP'] || tmpdir();
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, 'alibi-'));
}

/** A folder that already holds files is the user's, and keeps its mode. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (readdirSync(folder).length === 0 && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 0o700);
}

/** Each file appears whole or not at all, and only its owner can read it. */
export function writeFiles(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [name, content] of Object.entries(files)) {
    if (/[/\\]/.test(name)) throw new UserError(`${name} is no name for a file in ${folder}.`);
    const draft = join(folder, name + UNFINISHED);
    // A folder that was unpacked from elsewhere may hold a link of this name.
    rmSync(draft, { force: true });
    const descriptor = openSync(draft, 'wx', 0o600);
    try {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, join(folder, name));
  }
}

/** The JSON files at the top of a folder. Links are not followed. */
export function readFiles(folder: string): Files {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((item) => item.isFile() && item.name.endsWith('.json'))
    .map(({ name }) => name);
  const refusal = (excess: string): Error =>
    new UserError(`${folder} holds ${excess}, which no evidence does. Name the folder of one run.`);
  if (names.length > MAX_STORED_FILES) throw refusal(`more than ${plural(MAX_STORED_FILES, 'JSON file')}`);
  if (names.reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0) > MAX_STORED_BYTES)
    throw refusal(`over ${MAX_STORED_BYTES / MIB} MiB of JSON`);
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

// An artifact's bytes, unpacked in memory. No name in it ever becomes a path, so none can lead out of a folder.
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { InvalidEvidenceError } from '../util/errors.js';
import type { Files } from '../core/compare/files.js';
import { MAX_STORED_BYTES, MAX_STORED_FILES, MIB } from '../core/stored/limits.js';
import { plural } from '../util/words.js';

/** The files at the top of `zip` whose names match. `label` names the artifact in a refusal. */
export function unpack(zip: Uint8Array, label: string, names: RegExp, mostBytes = MAX_STORED_BYTES): Files {
  const refuse = (why: string): never => {
    throw new InvalidEvidenceError(`${label} ${why}.`);
  };
  const isWanted = ({ name }: UnzipFileInfo): boolean => !/[/\\]/.test(name) && names.test(name);
  let [entries, bytes] = [0, 0];
  const measure = (entry: UnzipFileInfo): false => {
    if (++entries > MAX_STORED_FILES) refuse(`holds more than ${plural(MAX_STORED_FILES, 'file')}`);
    // No more than the stated size is ever kept of an entry.
    if (isWanted(entry)) bytes += Math.max(entry.size, entry.originalSize);
    return bytes > mostBytes && refuse(`unpacks to over ${mostBytes / MIB} MiB`);
  };
  try {
    unzipSync(zip, { filter: measure });
    const files = Object.entries(unzipSync(zip, { filter: isWanted }));
    return Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content).toString()]));
  } catch (error) {
    if (error instanceof InvalidEvidenceError) throw error;
    return refuse('cannot be unpacked');
  }
}

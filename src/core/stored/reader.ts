// A stored document is its canonical bytes and carries their digest, so any edit shows.
import type { z } from 'zod';
import { canonicalJson, sealed } from '../../util/canonical.js';
import { InvalidEvidenceError } from '../../util/errors.js';
import { formatKeyPath, validate } from '../../util/formats/validation.js';
import { clip, LONGEST_DIAGNOSTIC } from '../../util/words.js';
import { parseStored, STOP_AT_FIRST_ERROR } from './json.js';

export function isIntact(document: { id: string }): boolean {
  return sealed(document).id === document.id;
}

function refuse(message: string): never {
  throw new InvalidEvidenceError(clip(message, LONGEST_DIAGNOSTIC));
}

export function documentReader<T extends { id: string }>(schema: z.ZodType<T>): (content: string, name: string) => T {
  return (content, name) => {
    const { value, error } = parseStored(content);
    if (error !== undefined) refuse(`${name} ${error}.`);
    const parsed = validate(schema, value, STOP_AT_FIRST_ERROR);
    if (parsed.error) {
      const { path, message } = parsed.error;
      refuse([name, formatKeyPath(path), message].filter(Boolean).join(': '));
    }
    if (!isIntact(parsed.value)) refuse(`${name} was altered after it was written.`);
    if (canonicalJson(parsed.value) !== content)
      refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
    return parsed.value;
  };
}

// Passes as one file, for a state folder or an artifact.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { z } from 'zod';
import { canonicalJson, sealed } from '../../util/canonical.js';
import { attempt, InvalidEvidenceError, messageOf } from '../../util/errors.js';
import type { Parsed } from '../../util/formats/parsed.js';
import { parseStored, shapedAs } from '../stored/json.js';
import { MIB } from '../stored/limits.js';
import { documentReader } from '../stored/reader.js';
import { MAX_PASSES_BYTES, PASSES_FILE } from './files.js';
import { pack } from './pack.js';
import { packedSchema } from './packed.js';
import { mergePasses, type Passes } from './passes.js';
import { unpack } from './unpack.js';

export const PASSES_SCHEMA = 'alibi.passes/1';

const MAX_UNPACKED_BYTES = 64 * MIB;
/** The higher qualities take ten times as long, for a tenth less. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 } };

const readDocument = documentReader(
  z.strictObject({ schema: z.literal(PASSES_SCHEMA), id: z.string(), repository: z.string(), packed: z.string() }),
);

/** The text of the file. Where that would be too large to be read again, the older jobs are left out. */
export function writePasses(passes: Passes, repository: string): string {
  const tables = JSON.stringify(pack(passes));
  // No value takes less than two characters, so only a long text can have too many.
  const fits = tables.length <= MAX_UNPACKED_BYTES && (tables.length < 16 * MIB || !parseStored(tables).error);
  const packed = fits ? brotliCompressSync(tables, COMPRESSION).toString('base64') : '';
  const text = canonicalJson(sealed({ schema: PASSES_SCHEMA, repository, packed }));
  if ((fits && text.length <= MAX_PASSES_BYTES) || passes.jobs.length === 0) return text;
  return writePasses({ ...passes, jobs: passes.jobs.slice(0, passes.jobs.length >> 1) }, repository);
}

function parse(text: string, now: string): { passes: Passes; repository: string } {
  const refusal = (why: string): Error => new InvalidEvidenceError(`${PASSES_FILE} ${why}.`);
  if (text.length > MAX_PASSES_BYTES) throw refusal(`is over ${MAX_PASSES_BYTES / MIB} MiB`);
  const { repository, packed } = readDocument(text, PASSES_FILE);
  const bytes = attempt(() =>
    brotliDecompressSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES }),
  );
  const tables = bytes && shapedAs(packedSchema, parseStored(bytes.toString()).value);
  const passes = tables && attempt(() => unpack(tables));
  if (!passes) throw refusal('cannot be unpacked');
  return { passes: mergePasses([passes], now), repository };
}

/** What has not expired, or a sentence that says why nothing can be read. Whose it may be is for the caller to say. */
export function readPasses(text: string, now: string): Parsed<{ passes: Passes; repository: string }> {
  try {
    return { value: parse(text, now) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

// Evidence as one line of a job's log, which outlasts a failed upload and "Re-run all jobs".
import { gunzipSync, gzipSync } from 'node:zlib';
import { canonicalJson } from '../util/canonical.js';
import { MAX_ARTIFACT_BYTES } from '../core/stored/limits.js';
import { attempt } from '../util/errors.js';

type Kind = 'result' | 'blocker';

export function logLine(kind: Kind, value: object | null): string {
  return `alibi-${kind}: ${gzipSync(canonicalJson(value)).toString('base64url')}`;
}

/** What `read` makes of each such line. One that is damaged, as by the masking of a secret, gives undefined. */
export function readLines<T>(log: string, kind: Kind, read: (content: string) => T): (T | undefined)[] {
  // The runner puts the time before each line.
  return [...log.matchAll(new RegExp(`^\\S+ alibi-${kind}: (\\S+)\\r?$`, 'gm'))].map(([, text = '']) =>
    attempt(() => read(gunzipSync(Buffer.from(text, 'base64url'), { maxOutputLength: MAX_ARTIFACT_BYTES }).toString())),
  );
}

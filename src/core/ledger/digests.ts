// Lists of names as short digests in one string, which keeps a run's event small.
import { sha256 } from '../../util/canonical.js';

const DIGEST_LENGTH = 8;

export const digestOf = (name: string): string => sha256(name).slice(0, DIGEST_LENGTH);
export const pack = (names: readonly string[]): string => names.map(digestOf).sort().join('');
export const unpack = (digests = ''): Set<string> => new Set(digests.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')));

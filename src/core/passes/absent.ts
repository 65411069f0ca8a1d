// A test may look for a path that is any text, such as a secret that might be a file's name. So of a path that the tree
// lacks, a store keeps only a digest. It is short, since a collision only selects more.
import { sha256 } from '../../util/canonical.js';

const PREFIX = '?';

export const digestOfPath = (path: string): string => PREFIX + sha256(path).slice(0, 8);

export const isDigest = (path: string): boolean => /^\?[0-9a-f]{8}$/.test(path);

/** The ways in which a footprint may name a path that it looked for. */
export const formsOf = (path: string): string[] => [path, digestOfPath(path)];

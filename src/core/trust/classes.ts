import { identityOf } from '../../util/canonical.js';
import { sortedUnique } from '../../util/collections.js';
import type { TouchedClass } from '../dispatch/dispatch.js';
import { matcher, type PathTest } from '../../util/glob/index.js';
import type { Change } from '../plan/input.js';
import type { Trust } from './settings.js';

export interface TrustClass extends TouchedClass {
  /** Its name and the digest of its paths. Evidence belongs to this, so other paths start again. */
  definition: string;
  holds: PathTest;
}

export function classesOf(trust: Trust | undefined): TrustClass[] {
  return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = 'normal' }]) => ({
    id,
    risk,
    definition: `${id}@${identityOf(sortedUnique(paths)).slice(0, 12)}`,
    holds: matcher(paths),
  }));
}

export function touchedBy({ paths }: Change, trust: Trust | undefined): TrustClass[] {
  return classesOf(trust).filter(({ holds }) => paths.some(({ path }) => holds(path)));
}

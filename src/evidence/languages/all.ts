import type { Descriptor } from './descriptor.js';
import * as registered from './index.js';

const rankOf = ({ rank = Number.MAX_SAFE_INTEGER }: Descriptor): number => rank;

export const LANGUAGES: readonly Descriptor[] = Object.values(registered).sort((a, b) => rankOf(a) - rankOf(b));

/** The names by which a config means them. */
export const ECOSYSTEMS = LANGUAGES.map(({ id }) => id);

type NameList = 'manifests' | 'testNames' | 'testHelperNames' | 'packageMarkers' | 'comparedFiles' | 'tracedToCommands';

/** One list of file names, over all languages. */
export function fileNames(list: NameList): string[] {
  return LANGUAGES.flatMap((language) => language[list] ?? []);
}

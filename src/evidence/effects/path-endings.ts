import { ensure, groupBy, once } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';

export interface Ending {
  /** The paths that share the most trailing segments with what was written. */
  paths: string[];
  segments: number;
}

/** Finds files by the end of their path, for a name that was written from an unknown folder. */
export function endingFinder(paths: readonly string[]): (written: string) => Ending {
  const byName = once(() => groupBy(paths, nameOf));
  const byEnding = new Map<string, Map<string | undefined, string[]>>();
  return (written) => {
    const [name = '', ...folders] = written.split('/').reverse();
    let found = byName().get(name) ?? [];
    let [ending, segments] = [name, Math.min(found.length, 1)];
    for (const folder of segments === 0 ? [] : folders) {
      const [candidates, depth] = [found, segments + 1];
      const longer = ensure(byEnding, ending, () => groupBy(candidates, (path) => path.split('/').at(-depth))).get(
        folder,
      );
      if (!longer) break;
      [found, ending, segments] = [longer, `${folder}/${ending}`, depth];
    }
    return { paths: found, segments };
  };
}

/** Leaves out a match by the file's name alone, unless that is all of the path. */
export function unambiguousPaths({ paths, segments }: Ending): string[] {
  return segments > 1 ? paths : paths.filter((path) => !path.includes('/'));
}

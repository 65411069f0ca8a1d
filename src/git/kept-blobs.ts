// Versions of files that were never committed, in a folder of git objects. A pass on an edited tree needs them to tell
// which functions a later edit touches.
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '../util/errors.js';
import type { Git } from './git.js';

const placeOf = (id: string): string => join(id.slice(0, 2), id.slice(2));

export class KeptBlobs {
  private readonly folder: string;

  constructor(stateFolder: string) {
    this.folder = join(stateFolder, 'objects');
  }

  /** Never fetch with it: git would leave out of the repository what it finds here. */
  shownTo(git: Git): Git {
    return existsSync(this.folder) ? git.withObjects(this.folder) : git;
  }

  /** Takes those of `ids` that lie loose in the folder `objects`. One that is lost only makes a plan larger. */
  take(objects: string, ids: readonly string[]): void {
    const loose = new Set(readdirSync(objects, { recursive: true, encoding: 'utf8' }));
    for (const place of ids.map(placeOf).filter((each) => loose.has(each)))
      attempt(() => {
        const [target, draft] = [join(this.folder, place), join(this.folder, `${process.pid}`)];
        mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
        copyFileSync(join(objects, place), draft);
        renameSync(draft, target);
      });
  }

  /** Removes those that were last taken before `time`. */
  prune(time: string): void {
    for (const place of attempt(() => readdirSync(this.folder, { recursive: true, encoding: 'utf8' })) ?? [])
      attempt(() => {
        const stats = statSync(join(this.folder, place));
        if (stats.isFile() && stats.mtime < new Date(time)) rmSync(join(this.folder, place));
      });
  }
}

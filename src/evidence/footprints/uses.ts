// What a change does to the paths that tests were seen to use, taking each file as a whole.
import { formsOf } from '../../core/passes/absent.js';
import type { Footprint } from '../../core/passes/footprint.js';
import type { Comparison } from '../../git/comparison.js';
import type { Difference } from '../../git/diff.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import type { Touch } from './touch.js';

const WHAT_HAPPENED = { added: 'is new', modified: 'changed', deleted: 'is gone' } as const;

export class ChangedPlaces {
  readonly files: ReadonlyMap<string, Difference>;
  /** The files and folders that came, went or became another kind of thing, each with the changed files behind that. */
  private readonly entries = new Map<string, Difference>();
  /** The folders that hold those. */
  private readonly listings = new Map<string, Difference>();

  constructor(private readonly comparison: Comparison) {
    this.files = new Map(comparison.differences.map((difference) => [difference.path, difference]));
    for (const difference of comparison.differences) {
      for (const entry of this.entriesMovedBy(difference)) {
        for (const form of formsOf(entry)) this.entries.set(form, difference);
        this.listings.set(folderOf(entry), difference);
      }
    }
  }

  /** The file, and the folders that come or go with it. */
  entriesMovedBy({ path, before }: Difference): string[] {
    const { head, base } = this.comparison;
    if (before && before.kind === head.entry(path)?.kind) return [];
    const isMoved = (folder: string): boolean => folder !== '' && head.isFolder(folder) !== base().isFolder(folder);
    return [path, ...foldersUpFrom(folderOf(path)).filter(isMoved)];
  }

  /** Apart from the files that it loaded. */
  touchOf({ read, listed, probed }: Footprint): Touch | undefined {
    const first = (paths: readonly string[], among: ReadonlyMap<string, Difference>): Difference | undefined => {
      const found = paths.find((path) => among.has(path));
      return found === undefined ? undefined : among.get(found);
    };
    const file = first(read, this.files);
    if (file) return { path: file.path, detail: `read a file that ${WHAT_HAPPENED[file.status]}` };
    const sought = first(probed, this.entries);
    if (sought) return { path: sought.path, detail: `looked for a path that ${WHAT_HAPPENED[sought.status]}` };
    const entry = first(listed, this.listings);
    return entry && { path: entry.path, detail: `listed a folder in which a file ${WHAT_HAPPENED[entry.status]}` };
  }

  /** By file. `matters` leaves out edits that are known to be harmless. */
  loadOf({ loaded }: Footprint, matters: (difference: Difference) => boolean): Touch | undefined {
    for (const path of this.files.size < loaded.size ? this.files.keys() : loaded.keys()) {
      const file = loaded.has(path) ? this.files.get(path) : undefined;
      if (file && matters(file)) return { path, detail: `loaded a file that ${WHAT_HAPPENED[file.status]}` };
    }
    return undefined;
  }
}

/** All that any of the footprints of one tree holds. */
export class UsedPlaces {
  readonly loaded = new Set<string>();
  readonly read = new Set<string>();
  readonly listed = new Set<string>();
  readonly probed = new Set<string>();

  constructor(footprints: Iterable<Footprint>) {
    for (const footprint of footprints) {
      for (const path of footprint.loaded.keys()) this.loaded.add(path);
      for (const use of ['read', 'listed', 'probed'] as const) for (const path of footprint[use]) this[use].add(path);
    }
  }
}

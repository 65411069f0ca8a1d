// Which functions each check was last seen to run. A mark is a place in the version that ran, so it is read there.
import { isWitness, type Footprint, type FunctionMark } from '../../../core/passes/footprint.js';
import type { PassedJob, Passes } from '../../../core/passes/passes.js';
import type { Tree } from '../../../git/tree.js';
import { append, ensure } from '../../../util/collections.js';
import type { Outline } from '../../edits/outline.js';
import type { KnownPasses } from '../known.js';
import { functionsEntered, outlineOf } from '../touches/functions.js';

export interface Sighting {
  job: PassedJob;
  footprint: Footprint;
}

/** By check id, the newest first. */
export function sightingsIn({ jobs }: Passes): Map<string, Sighting[]> {
  const found = new Map<string, Sighting[]>();
  for (const job of jobs)
    for (const [check, { footprint }] of job.passes)
      if (footprint && !isWitness(check)) append(found, check, { job, footprint });
  return found;
}

/** Undefined for what is no file, cannot be read, or is not understood. */
export async function outlineIn(tree: Tree, path: string, head = tree): Promise<Outline | undefined> {
  try {
    return tree.isFile(path) ? await outlineOf(path, tree.bytes(path), head) : undefined;
  } catch {
    return undefined;
  }
}

/** The outlines of files as they were when they ran. */
export class TracedVersions {
  private readonly outlines = new Map<string, Promise<Outline | undefined>>();
  /** Footprints that were read from a store share their lists of marks. */
  private readonly keys = new Map<readonly FunctionMark[], ReadonlySet<string> | undefined>();

  constructor(
    private readonly head: Tree,
    private readonly obtain: KnownPasses['obtain'],
  ) {}

  outline({ tree }: PassedJob, path: string): Promise<Outline | undefined> {
    const { head } = this;
    const entry = tree.files.get(path);
    return ensure(this.outlines, `${entry?.id} ${path}`, async () => {
      const isThere = entry && (entry.id === head.entry(path)?.id || (await this.obtain([entry.id])).has(entry.id));
      return isThere ? outlineIn(head.of(new Map([[path, entry]])), path, head) : undefined;
    });
  }

  /** The keys of the file's functions that were entered. Undefined where that cannot be told. */
  async entered({ job, footprint }: Sighting, path: string): Promise<ReadonlySet<string> | undefined> {
    const marks = footprint.loaded.get(path);
    if (marks === null) return undefined;
    if (!marks?.length) return new Set();
    const outline = await this.outline(job, path);
    return ensure(this.keys, marks, () => {
      const routines = outline && functionsEntered(outline, marks);
      return routines && new Set(routines.map(({ key }) => key));
    });
  }
}

// The newest footprints, as if they had been recorded on another tree. That makes an estimate, and never a skip.
import type { FunctionMark } from '../../../core/passes/footprint.js';
import type { Pass, PassedJob } from '../../../core/passes/passes.js';
import type { Tree } from '../../../git/tree.js';
import type { Outline } from '../../edits/outline.js';
import type { KnownPasses } from '../known.js';
import { outlineIn, sightingsIn, TracedVersions, type Sighting } from './sightings.js';

type Marks = readonly FunctionMark[] | null;

/** A file in the tree that was last asked about. */
interface Version {
  id: string;
  outline: Outline | undefined;
  /** By the marks of the version that ran. */
  moved: Map<Marks, Marks>;
}

export class StandIns {
  /** By check id. */
  readonly newest: ReadonlyMap<string, Sighting>;
  private readonly versions = new Map<string, Version>();
  private traced?: TracedVersions;

  constructor(private readonly known: KnownPasses) {
    this.newest = new Map(
      [...sightingsIn(known.passes)].flatMap(([check, [first]]) => (first ? [[check, first] as const] : [])),
    );
  }

  /** Marks are positions, so functions are matched by their keys. One that did not exist then counts as entered. */
  private async marksIn(tree: Tree, path: string, sighting: Sighting): Promise<Marks> {
    const [id = '', marks = null] = [tree.entry(path)?.id, sighting.footprint.loaded.get(path)];
    if (marks === null || id === sighting.job.tree.files.get(path)?.id) return marks;
    let version = this.versions.get(path);
    if (version?.id !== id)
      this.versions.set(path, (version = { id, outline: await outlineIn(tree, path), moved: new Map() }));
    const { outline, moved } = version;
    if (!moved.has(marks)) {
      const traced = (this.traced ??= new TracedVersions(tree, this.known.obtain));
      const [then, entered] = [await traced.outline(sighting.job, path), await traced.entered(sighting, path)];
      const keys = new Set(then?.routines.map(({ key }) => key));
      const routines = outline?.routines.filter(({ key }) => entered?.has(key) || !keys.has(key));
      moved.set(
        marks,
        then && entered && routines ? routines.flatMap(({ mark }) => (mark?.length ? [mark] : [])) : null,
      );
    }
    return moved.get(marks) ?? null;
  }

  async on(tree: Tree, commit: string): Promise<KnownPasses> {
    const passes = new Map<string, Pass>();
    for (const [check, sighting] of this.newest) {
      const loaded = new Map<string, Marks>();
      for (const path of sighting.footprint.loaded.keys())
        if (tree.isFile(path)) loaded.set(path, await this.marksIn(tree, path, sighting));
      passes.set(check, { footprint: { ...sighting.footprint, loaded } });
    }
    const files = new Map(
      tree.paths.flatMap((path) => [tree.entry(path) ?? []].flat().map((entry) => [path, entry] as const)),
    );
    const job: PassedJob = {
      ts: this.known.passes.jobs[0]?.ts ?? '',
      commit,
      key: '',
      tree: { digest: commit, files },
      passes,
    };
    return { ...this.known, passes: { jobs: [job], failures: new Map() }, hasLegs: false, standsIn: true };
  }
}

// From passes to tables of small numbers, in which what repeats compresses well.
import { ensure, sortedBy, sortedUnique, unique } from '../../util/collections.js';
import { foldersUpFrom } from '../../util/paths.js';
import { digestOfPath, isDigest } from './absent.js';
import type { Footprint, FunctionMark } from './footprint.js';
import { UNSEEN, WHY_NOT } from './lacks.js';
import { writeNumbers } from './numbers.js';
import { FIRST_SET, NEXT_SET, UNTOLD, type Packed, type PackedFootprint } from './packed.js';
import { FILE_KINDS, type PassedJob, type PassedTree, type Passes } from './passes.js';

type PlaceOf = (item: string) => number;

function placesIn(items: readonly string[]): PlaceOf {
  const places = new Map(items.map((item, place) => [item, place]));
  return (item) => places.get(item) ?? -1;
}

const stepsOf = (places: readonly number[]): string =>
  writeNumbers(places.map((place, at) => place - (places[at - 1] ?? 0)));
const ascending = (places: readonly number[]): number[] => places.toSorted((a, b) => a - b);
const byPosition = (a: FunctionMark, b: FunctionMark): number =>
  a.reduce((order, value, at) => order || value - (b[at] ?? 0), 0) || a.length - b.length;

/** One version of a loaded file, with the functions that any test ran in it. */
class Source {
  place = 0;
  private readonly marks = new Map<string, { mark: FunctionMark; bit: number }>();
  /** Footprints that were read from a store share their lists. */
  private readonly lists = new Map<readonly FunctionMark[], { bit: number }[]>();
  private readonly sets = new Map<string, number>();

  constructor(readonly path: string) {}

  add(list: readonly FunctionMark[]): void {
    ensure(this.lists, list, () => list.map((mark) => ensure(this.marks, mark.join(), () => ({ mark, bit: 0 }))));
  }

  /** Call it once all lists are added. */
  packMarks(): number[] {
    let line = 0;
    const step = (value: number, at: number): number => (at % 2 === 0 ? -line + (line = value) : value);
    return [...this.marks.values()]
      .sort((a, b) => byPosition(a.mark, b.mark))
      .flatMap((known, bit) => [Object.assign(known, { bit }).mark.length, ...known.mark.map(step)]);
  }

  codeOf(list: readonly FunctionMark[]): number {
    const bits = Buffer.alloc(Math.ceil(this.marks.size / 8));
    for (const { bit } of this.lists.get(list) ?? []) bits[bit >> 3] = (bits[bit >> 3] ?? 0) | (1 << (bit & 7));
    const set = bits.toString('hex');
    const known = this.sets.get(set);
    if (known === undefined) this.sets.set(set, this.sets.size);
    return known === undefined ? NEXT_SET : FIRST_SET + known;
  }

  packSets(): string[] {
    return [...this.sets.keys()];
  }
}

function packTrees(trees: readonly PassedTree[], pathAt: PlaceOf): Packed['trees'] {
  return trees.map(({ digest, files }, at) => {
    const earlier = trees[at - 1]?.files;
    const changed = sortedBy(files, ([path]) => path).filter(
      ([path, { kind, id }]) => earlier?.get(path)?.id !== id || earlier.get(path)?.kind !== kind,
    );
    return {
      digest,
      removed: stepsOf(ascending([...(earlier?.keys() ?? [])].filter((path) => !files.has(path)).map(pathAt))),
      changed: stepsOf(changed.map(([path]) => pathAt(path))),
      kinds: writeNumbers(changed.map(([, { kind }]) => FILE_KINDS.indexOf(kind))),
      ids: changed.map(([, { id }]) => id).join(''),
    };
  });
}

export function pack({ jobs, failures }: Passes): Packed {
  const trees = [...new Map(jobs.map(({ tree }) => [tree.digest, tree])).values()];
  const footprintsOf = ({ passes }: PassedJob): Footprint[] =>
    [...passes.values()].flatMap(({ footprint }) => footprint ?? []);
  const footprints = jobs.flatMap(footprintsOf);

  const versions = new Map<string, Source>();
  const byTree = new Map<PassedTree, Map<string, Source>>();
  const sourcesIn = (tree: PassedTree): ((path: string) => Source) => {
    const known = ensure(byTree, tree, () => new Map<string, Source>());
    return (path) =>
      ensure(known, path, () => ensure(versions, `${path}\0${tree.files.get(path)?.id}`, () => new Source(path)));
  };
  for (const job of jobs) {
    const sourceOf = sourcesIn(job.tree);
    for (const { loaded } of footprintsOf(job)) loaded.forEach((list, path) => sourceOf(path).add(list ?? []));
  }
  const sources = sortedBy(versions, ([name]) => name).map(([, source], place) => Object.assign(source, { place }));
  const marks = sources.map((source) => source.packMarks());

  const tracked = new Set(trees.flatMap(({ files }) => [...files.keys()]));
  const shown = new Map([...tracked].flatMap(foldersUpFrom).map((path) => [path, path]));
  const shownAs = (path: string): string =>
    path === '' || tracked.has(path) || isDigest(path) ? path : ensure(shown, path, () => digestOfPath(path));
  const paths = sortedUnique([
    ...tracked,
    ...sources.map(({ path }) => path),
    ...footprints.flatMap(({ read, listed, probed }) => [...read, ...listed, ...probed.map(shownAs)]),
  ]);
  const names = sortedUnique([
    ...failures.keys(),
    ...jobs.flatMap(({ passes }) => [...passes.keys()]),
    ...footprints.flatMap(({ packages }) => packages),
  ]);
  const [pathAt, nameAt, treeAt] = [placesIn(paths), placesIn(names), placesIn(trees.map(({ digest }) => digest))];
  const stepsThrough = (items: readonly string[], placeOf = pathAt): string =>
    stepsOf(ascending(unique(items).map(placeOf)));

  const packFootprint = (footprint: Footprint, sourceOf: (path: string) => Source): PackedFootprint => {
    const loaded = [...footprint.loaded]
      .map(([path, list]) => ({ source: sourceOf(path), list }))
      .sort((a, b) => a.source.place - b.source.place);
    return {
      loaded: stepsOf(loaded.map(({ source }) => source.place)),
      sets: writeNumbers(loaded.map(({ source, list }) => (list === null ? UNTOLD : source.codeOf(list)))),
      read: stepsThrough(footprint.read),
      listed: stepsThrough(footprint.listed),
      probed: stepsThrough(footprint.probed.map(shownAs)),
      packages: stepsThrough(footprint.packages, nameAt),
      isPartial: footprint.unseen.length > 0,
      unseen: footprint.unseen.length > 0 ? sortedUnique(footprint.unseen.map(UNSEEN.codeOf)) : undefined,
      sharesModules: footprint.sharesModules,
    };
  };
  const packedJobs = jobs.map(({ ts, commit, isEdited, hasFailed, key, tree, passes, legs }) => ({
    ts,
    commit,
    isEdited,
    hasFailed,
    key,
    tree: treeAt(tree.digest),
    passes: [...passes].map(([check, { footprint, whyNot }]) => ({
      check: nameAt(check),
      footprint: footprint && packFootprint(footprint, sourcesIn(tree)),
      legs: legs?.get(check),
      whyNot: whyNot && WHY_NOT.codeOf(whyNot),
    })),
  }));
  return {
    paths,
    names,
    trees: packTrees(trees, pathAt),
    sources: sources.map((source, at) => ({
      path: pathAt(source.path),
      marks: writeNumbers(marks[at] ?? []),
      sets: source.packSets(),
    })),
    jobs: packedJobs,
    failures: sortedBy(failures, ([check]) => check).map(([check, ts]) => [nameAt(check), ts]),
  };
}

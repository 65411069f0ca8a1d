// From a store's tables back to passes. Every reference is checked at once, and a footprint is built when it is used.
import { ensure, once } from '../../util/collections.js';
import type { Footprint, FunctionMark } from './footprint.js';
import { UNSEEN, WHY_NOT } from './lacks.js';
import { readNumbers } from './numbers.js';
import { FIRST_SET, NEXT_SET, UNTOLD, type Packed, type PackedFootprint } from './packed.js';
import { FILE_KINDS, type Pass, type PassedTree, type Passes } from './passes.js';

function refuse(): never {
  throw new RangeError('A number stands for no entry of its table.');
}

const at = <T>(table: readonly T[], place: number): T => table[place] ?? refuse();

function through<T>(table: readonly T[], steps: string): T[] {
  let place = 0;
  return readNumbers(steps).map((step) => at(table, (place += step)));
}

function unpackTrees({ trees, paths }: Packed): PassedTree[] {
  let earlier: () => PassedTree['files'] = () => new Map();
  return trees.map(({ digest, removed, changed, kinds, ids }) => {
    const [before, gone, come] = [earlier, through(paths, removed), through(paths, changed)];
    const [codes, length] = [readNumbers(kinds), ids.length / come.length];
    if (come.length > 0 && length !== 40 && length !== 64) refuse();
    const entries = come.map((path, order) => {
      const entry = { kind: at(FILE_KINDS, at(codes, order)), id: ids.slice(order * length, (order + 1) * length) };
      return [path, entry] as const;
    });
    const files = once(() => {
      const all = new Map(before());
      for (const path of gone) all.delete(path);
      for (const [path, entry] of entries) all.set(path, entry);
      return all;
    });
    earlier = files;
    return {
      digest,
      get files() {
        return files();
      },
    };
  });
}

function unpackMarks(numbers: readonly number[]): FunctionMark[] {
  const marks: FunctionMark[] = [];
  let line = 0;
  for (let start = 0; start < numbers.length;) {
    const end = start + 1 + Math.max(0, numbers[start] ?? 0);
    marks.push(numbers.slice(start + 1, end).map((value, order) => (order % 2 === 0 ? (line += value) : value)));
    start = end;
  }
  return marks;
}

function unpackSource({ path, marks, sets }: Packed['sources'][number], paths: readonly string[]) {
  const all = once(() => unpackMarks(readNumbers(marks)));
  const lists = new Map<number, FunctionMark[]>();
  let next = 0;
  return {
    path: at(paths, path),
    /** The place of a set, or -1. Footprints must ask in their order. */
    placeOf(code: number): number {
      if (code === UNTOLD) return -1;
      const place = code === NEXT_SET ? next++ : code - FIRST_SET;
      at(sets, place);
      return place;
    },
    listAt: (place: number): FunctionMark[] =>
      ensure(lists, place, () => {
        const bits = Buffer.from(at(sets, place), 'hex');
        return all().filter((_, bit) => ((bits[bit >> 3] ?? 0) >> (bit & 7)) & 1);
      }),
  };
}

export function unpack(packed: Packed): Passes {
  const { paths, names } = packed;
  const trees = unpackTrees(packed);
  const sources = packed.sources.map((source) => unpackSource(source, paths));

  const passWith = (given: PackedFootprint): Pass => {
    const loaded = through(sources, given.loaded);
    const codes = readNumbers(given.sets);
    const places = loaded.map((source, order) => source.placeOf(at(codes, order)));
    const rest = {
      read: through(paths, given.read),
      listed: through(paths, given.listed),
      probed: through(paths, given.probed),
      packages: through(names, given.packages),
      unseen: given.isPartial ? (given.unseen?.length ? given.unseen : ['']).map(UNSEEN.wordsOf) : [],
      sharesModules: given.sharesModules,
    };
    const footprint = once((): Footprint => {
      const lists = new Map<string, FunctionMark[] | null>();
      loaded.forEach(({ path, listAt }, order) => {
        const place = at(places, order);
        lists.set(path, place < 0 ? null : listAt(place));
      });
      return { loaded: lists, ...rest };
    });
    return {
      get footprint() {
        return footprint();
      },
    };
  };
  return {
    jobs: packed.jobs.map(({ tree, passes, ...job }) => ({
      ...job,
      tree: at(trees, tree),
      ...(passes.some(({ legs }) => legs) && {
        legs: new Map(passes.flatMap(({ check, legs }) => (legs ? [[at(names, check), legs] as const] : []))),
      }),
      passes: new Map(
        passes.map(({ check, footprint, whyNot }) => [
          at(names, check),
          footprint ? passWith(footprint) : whyNot ? { whyNot: WHY_NOT.wordsOf(whyNot) } : {},
        ]),
      ),
    })),
    failures: new Map(packed.failures.map(([check, ts]) => [at(names, check), ts])),
  };
}

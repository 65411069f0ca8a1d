// From the scopes that a test reaches to its footprint.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { FunctionMark, Traced } from '../../core/passes/footprint.js';
import type { Git } from '../../git/git.js';
import { ensure, sortedBy, sortedUnique } from '../../util/collections.js';
import { attempt } from '../../util/errors.js';
import { foldersUpFrom } from '../../util/paths.js';
import { clip, listOf, LONGEST_DIAGNOSTIC } from '../../util/words.js';
import { Places, type Place } from './places.js';
import { ScopeIndex } from './reach.js';
import type { Scope } from './record.js';
import { programsBeside, readScopes } from './scopes.js';
import { ignoredAmong, type Tracked } from './tracked.js';

const MOST_UNSEEN = 10;

/** What an untracked path is on disk once the job has run. */
type Leftover = 'file' | 'folder' | 'absent' | 'absent-and-ignored';

interface Checkout {
  places: Places;
  tracked: Tracked;
  leftovers: ReadonlyMap<string, Leftover>;
}

function compareMarks(a: FunctionMark, b: FunctionMark): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find((difference) => difference !== 0) ?? a.length - b.length;
}

class Joiner {
  private readonly loaded = new Map<string, Map<string, FunctionMark> | null>();
  private readonly read = new Set<string>();
  private readonly listed = new Set<string>();
  private readonly probed = new Set<string>();
  private readonly packages = new Set<string>();
  private readonly untracked = new Set<string>();
  private readonly written: ReadonlySet<string>;

  constructor(
    private readonly checkout: Checkout,
    private readonly lines: readonly Scope[],
  ) {
    const made = lines.flatMap(({ written = [] }) => written.map((path) => checkout.places.of(path)));
    this.written = new Set(made.filter(({ kind }) => kind === 'untracked').map(({ path }) => path));
    for (const { loaded = {}, read = [], listed = [], probed = [], packages = [] } of lines) {
      for (const [path, marks] of Object.entries(loaded)) this.load(path, marks);
      for (const path of read) this.use(this.visit(path));
      for (const path of listed) this.list(this.visit(path));
      for (const path of probed) this.probe(this.visit(path));
      for (const name of packages) this.packages.add(name);
    }
  }

  /** Notes the links on the way. What the test made itself is no input. */
  private visit(absolute: string): Place {
    const place = this.checkout.places.of(absolute);
    for (const link of place.links) this.read.add(link);
    const isOwn = place.kind === 'untracked' && foldersUpFrom(place.path).some((each) => this.written.has(each));
    return isOwn ? { ...place, kind: 'none' } : place;
  }

  private load(absolute: string, marks: readonly FunctionMark[] | null): void {
    const place = this.visit(absolute);
    if (place.kind !== 'file') return this.use(place);
    if (marks === null) return void this.loaded.set(place.path, null);
    const known = ensure(this.loaded, place.path, () => new Map<string, FunctionMark>());
    for (const mark of marks) known?.set(mark.join(), mark);
  }

  private use({ kind, path }: Place): void {
    if (kind === 'file' || kind === 'submodule') this.read.add(path);
    if (kind === 'folder') this.probed.add(path);
    if (kind === 'package') this.packages.add(path);
    if (kind === 'untracked') this.untracked.add(path);
  }

  private list(place: Place): void {
    const { kind, path } = place;
    if (kind === 'folder') this.listed.add(path);
    else if (kind === 'untracked' && this.checkout.leftovers.get(path) === 'folder') this.untracked.add(path);
    else this.probe(place);
  }

  private probe({ kind, path }: Place): void {
    const leftover = kind === 'untracked' ? this.checkout.leftovers.get(path) : undefined;
    if (kind === 'submodule') this.read.add(path);
    // Whether a built file is there depends on what built it.
    else if (leftover === 'file') this.untracked.add(path);
    else if (kind === 'file' || kind === 'folder' || leftover === 'absent') this.probed.add(path);
  }

  traced(test: string, unfollowed: readonly string[]): Traced {
    if (!this.loaded.has(test) && !this.read.has(test)) return { whyNot: 'its record lacks its own file' };
    const packages = sortedUnique(this.packages);
    const copies = packages.filter((name) => this.checkout.tracked.ownPackages.has(name));
    const unseen = [
      ...unfollowed,
      ...this.lines.flatMap((line) => line.unseen ?? []),
      ...(this.untracked.size > 0 ? [`used ${listOf(sortedUnique(this.untracked))}, which git does not track`] : []),
      ...(copies.length > 0 ? [`loaded an installed copy of ${listOf(copies)}`] : []),
    ];
    const loaded = sortedBy(this.loaded, ([path]) => path);
    return {
      footprint: {
        loaded: new Map(loaded.map(([path, marks]) => [path, marks && [...marks.values()].sort(compareMarks)])),
        read: sortedUnique(this.read),
        listed: sortedUnique(this.listed),
        probed: sortedUnique(this.probed),
        packages,
        unseen: sortedUnique(unseen.map((text) => clip(text, LONGEST_DIAGNOSTIC))).slice(0, MOST_UNSEEN),
        sharesModules: this.lines.some((line) => line.sharesModules),
      },
    };
  }
}

async function leftoversOf(git: Git, places: Places, lines: readonly Scope[]): Promise<Map<string, Leftover>> {
  const sought = lines.flatMap(({ probed = [], listed = [] }) => [...probed, ...listed].map((path) => places.of(path)));
  const paths = sortedUnique(sought.filter(({ kind }) => kind === 'untracked').map(({ path }) => path));
  const ignored = await ignoredAmong(git, paths);
  return new Map(
    paths.map((path): [string, Leftover] => {
      const stats = attempt(() => statSync(join(git.root, path)));
      // In a linked worktree, .git is a file.
      if (stats) return [path, stats.isDirectory() || path === '.git' ? 'folder' : 'file'];
      return [path, ignored.has(path) ? 'absent-and-ignored' : 'absent'];
    }),
  );
}

export interface Joined {
  /** The test files that tracers saw run. */
  tests: readonly string[];
  tracedOf: (test: string) => Traced;
}

/** Reads the trace folder of one command. */
export async function joinTrace(folder: string, git: Git, tracked: Tracked): Promise<Joined> {
  const result = readScopes(folder);
  if ('whyNot' in result) return { tests: [], tracedOf: () => result };
  const places = new Places(git.root, tracked);
  const index = new ScopeIndex(result.scopes, (path) => places.of(path).path);
  const checkout = { places, tracked, leftovers: await leftoversOf(git, places, [...result.scopes.values()].flat()) };
  const programs = programsBeside(folder);
  const beside = programs.length > 0 ? [`ran beside ${listOf(programs)}`] : [];
  const tracedOf = (path: string): Traced => {
    const test = places.of(path).path;
    const reach = index.reachOf(test);
    if ('whyNot' in reach) return { whyNot: clip(reach.whyNot, LONGEST_DIAGNOSTIC) };
    return new Joiner(checkout, reach.lines).traced(test, [...reach.unseen, ...beside]);
  };
  return { tests: index.tests, tracedOf };
}

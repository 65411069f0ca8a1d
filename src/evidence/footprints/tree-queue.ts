// The order in which the trees that passed are compared with the head. A plan has time for few of them.
import type { PassedTree } from '../../core/passes/passes.js';
import type { Comparison } from '../../git/comparison.js';
import type { Difference } from '../../git/diff.js';
import { ensure, groupBy } from '../../util/collections.js';
import type { Candidate, CheckCandidates } from './candidates.js';
import { differencesSince } from './since.js';
import type { Verdict } from './tree-passes.js';

const MOST_TRIES = 2;

const digestOf = ({ job }: Candidate): string => job.tree.digest;
const isSameIn = ({ job: a }: Candidate, { job: b }: Candidate, path: string): boolean =>
  a.tree.files.get(path)?.id === b.tree.files.get(path)?.id;

export class TreeQueue {
  /** The caller adds those of each tree that it takes. */
  readonly verdicts = new Map<Candidate, Verdict>();
  private readonly taken = new Set<string>();
  private readonly changes = new Map<string, Map<string, Difference>>();
  /** For each leg of each check, the passes that may hold, nearest to the head first. */
  private readonly legs: Candidate[][];

  constructor(
    wanted: readonly CheckCandidates[],
    private readonly change: Comparison,
  ) {
    const distanceOf = ({ job }: Candidate): number => this.since(job.tree).size;
    this.legs = wanted.flatMap(({ entry: { file = '' }, legs }) =>
      legs.map((leg) =>
        leg
          .filter(({ mayHold, job }) => !this.since(job.tree).has(file) && mayHold())
          .sort((a, b) => distanceOf(a) - distanceOf(b)),
      ),
    );
  }

  private since(tree: PassedTree): Map<string, Difference> {
    const byPath = (): Map<string, Difference> =>
      new Map(differencesSince(tree, this.change).map((difference) => [difference.path, difference]));
    return ensure(this.changes, tree.digest, byPath);
  }

  /** A pass that failed for an edit is not tried again where the file was the same. */
  private worthTrying(leg: readonly Candidate[]): Candidate[] {
    const tried = leg.filter((candidate) => this.verdicts.has(candidate));
    if (tried.some((candidate) => this.verdicts.get(candidate)?.code)) return [];
    const isDoomed = (candidate: Candidate): boolean =>
      tried.some((other) => {
        const cause = this.verdicts.get(other)?.cause;
        return cause !== undefined && isSameIn(candidate, other, cause);
      });
    const last = tried[MOST_TRIES - 1];
    return leg
      .slice(0, last && leg.indexOf(last))
      .filter((candidate) => !this.taken.has(digestOf(candidate)) && !isDoomed(candidate));
  }

  /** The tree that is the best hope of most checks, with all passes there that are worth trying. */
  take(): { digest: string; differences: Difference[]; due: Candidate[] } | undefined {
    const open = this.legs.map((leg) => this.worthTrying(leg));
    const hopes = groupBy(
      open.flatMap((leg) => leg.slice(0, 1)),
      digestOf,
    );
    const best = [...hopes.values()].sort((a, b) => b.length - a.length)[0]?.[0]?.job.tree;
    if (!best) return undefined;
    const { digest } = best;
    this.taken.add(digest);
    const due = open.flat().filter((candidate) => digestOf(candidate) === digest);
    return { digest, differences: [...this.since(best).values()], due };
  }
}

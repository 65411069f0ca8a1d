// A run's share of the suites, where several workflows plan. It is known before the ledger is read.
import { EMPTY_CONFIG, type Config } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { withoutSuites } from '../../core/plan/part.js';
import type { Guard } from '../../core/trust/settings.js';
import { isPlannedBy, planFilesOf, plannersIn, uncoveredBy, whyUnplanned } from '../../evidence/workflows/planners.js';
import { compare } from '../../git/comparison.js';
import { compareFolder } from '../../git/folder.js';
import { Git } from '../../git/git.js';
import type { Tree } from '../../git/tree.js';
import { sortedUnique } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import type { Planned } from './subject.js';

export interface Share {
  /** The suites that the run plans. */
  suites: string[];
  /** Present where it leaves some to other workflows: the file that its own suites name, and those others. */
  workflow?: string;
  elsewhere?: string[];
  /** The workflows that keep one ledger together. */
  keepers: string[];
  /** Why suites would never run. */
  errors: string[];
  guard?: Guard;
  uncovered?: string[];
}

/** A workflow that no suite names plans them all, so that no slip can leave a run with nothing to do. */
export function shareOf(tree: Tree, { checks = {}, trust }: Config, own: string | undefined): Share {
  const suites = Object.entries(checks);
  const planners = plannersIn(tree, checks, own);
  const planner = planners.find(({ path }) => path === own);
  const isSplit = suites.some(([, { workflow }]) => workflow !== undefined);
  const named = suites.filter(([, suite]) => planner && isPlannedBy(planner, suite));
  const mine = named.length > 0 ? named : suites;
  const elsewhere = suites.filter((suite) => !mine.includes(suite)).map(([name]) => name);
  // The callers of one reusable workflow plan the same suites.
  const called = planner ? planFilesOf(planner).filter((path) => path !== own) : [];
  const keepers = planners.filter((other) => isSplit || planFilesOf(other).some((path) => called.includes(path)));
  return {
    suites: mine.map(([name]) => name),
    ...(elsewhere.length > 0 && { workflow: nameOf(mine[0]?.[1].workflow ?? ''), elsewhere: sortedUnique(elsewhere) }),
    keepers: keepers.map(({ path }) => path),
    errors: suites.flatMap(([name, suite]) => {
      const why = whyUnplanned(tree, planners, suite);
      return why === undefined ? [] : `The suite ${name} would never run, since ${why}. Correct its \`workflow\`.`;
    }),
    guard: trust?.guard,
    uncovered: trust?.guard && [...uncoveredBy(trust.guard, tree, planners, checks).keys()],
  };
}

/** `own` is the file of a run that plans. Where the checkout cannot be read, that run plans every suite. */
export async function shareIn(folder: string, own?: string): Promise<Share> {
  try {
    const { head } = await Git.open(folder)
      .then((git) => compare(git, [], 'HEAD'))
      .catch(() => compareFolder(folder));
    await head.load(head.filesIn('.github/workflows'));
    return shareOf(head, (await loadConfig(head)) ?? EMPTY_CONFIG, own);
  } catch {
    // The plan meets the same error, and tells of it.
    return { suites: [], keepers: [], errors: [] };
  }
}

/** Its input stays that of all suites. */
export function withShare(planned: Planned, { elsewhere }: Share): Planned {
  if (!elsewhere) return planned;
  const suites = Object.entries(planned.suites).filter(([name]) => !elsewhere.includes(name));
  return { ...planned, plan: withoutSuites(planned.plan, elsewhere), suites: Object.fromEntries(suites) };
}

// The passes that each check has, by leg.
import { withFootprints, type Config } from '../../config/config.js';
import { expandMatrix } from '../../core/dispatch/shards.js';
import type { Footprint } from '../../core/passes/footprint.js';
import { UNSEEN } from '../../core/passes/lacks.js';
import { keyOf, keyOfLeg, stands, type Pass, type PassedJob } from '../../core/passes/passes.js';
import type { Tree } from '../../git/tree.js';
import { groupBy, unique } from '../../util/collections.js';
import type { Catalog, CatalogEntry } from '../catalog/catalog.js';
import type { KnownPasses } from './known.js';
import { hasLastingPasses } from './lasting.js';

export interface Candidate {
  check: string;
  job: PassedJob;
  /** Absent too where the config turns footprints off. */
  footprint: () => Footprint | undefined;
  /** False for one that is only a record of what the check used. */
  mayHold: () => boolean;
}

export interface CheckCandidates {
  entry: CatalogEntry;
  /** The newest first in each. */
  legs: Candidate[][];
}

function usedBuild(pass: Pass | undefined): boolean {
  return pass?.footprint?.unseen.some((what) => ['untracked', 'copy'].includes(UNSEEN.codeOf(what))) === true;
}

/**
 * The passes of a check in a suite's own job, by leg. Its legs are those of the latest run of which every leg that ran
 * it left a pass, since shards move. With no such run, one leg stays empty, so that the others only show what it used.
 */
function byOwnLegs(jobs: readonly PassedJob[], check: string): PassedJob[][] {
  const byKey = groupBy(jobs, ({ key }) => key);
  const counted = jobs.filter(({ legs }) => legs?.has(check));
  const latest = [...groupBy(counted, ({ ts }) => ts).values()].find((run) =>
    run.every(({ legs }) => legs?.get(check) === run.length),
  );
  if (!latest) return [[...jobs], []];
  return unique(latest.map(({ key }) => key)).map((key) =>
    (byKey.get(key) ?? []).filter(({ legs }) => legs?.has(check)),
  );
}

export async function candidatesOf(
  { passes, machine, hasLegs, standsIn, mayBeStale }: KnownPasses,
  config: Config,
  { entries }: Catalog,
  head: Tree,
): Promise<CheckCandidates[]> {
  const byKey = groupBy(passes.jobs, ({ key }) => key);
  const found: CheckCandidates[] = [];
  for (const [suite, alike] of groupBy(entries, (entry) => entry.suite)) {
    const name = alike[0]?.check.suite ?? '';
    const { run = '', full, cwd, env, matrix, footprints = true } = withFootprints(config, suite);
    const jobsByLeg = expandMatrix(hasLegs ? matrix : undefined).map((values) =>
      standsIn ? passes.jobs : (byKey.get(keyOf({ suite: name, run, full, cwd, env, values }, machine)) ?? []),
    );
    const prefix = keyOfLeg(keyOf({ suite: name, run, full, cwd, env, values: {} }, machine));
    const ofOwnLegs = passes.jobs.filter(({ key }) => key.startsWith(prefix));
    if (ofOwnLegs.length === 0 && jobsByLeg.every((jobs) => jobs.length === 0)) continue;
    const isLasting = await hasLastingPasses(name, suite, head);
    for (const entry of alike) {
      const check = entry.check.id;
      const candidateIn = (job: PassedJob): Candidate => ({
        check,
        job,
        footprint: () => (footprints ? job.passes.get(check)?.footprint : undefined),
        mayHold: () => isLasting && stands(passes, job, check) && !(mayBeStale && usedBuild(job.passes.get(check))),
      });
      const withCheck = (jobs: readonly PassedJob[]): PassedJob[] => jobs.filter((job) => job.passes.has(check));
      const byLeg = ofOwnLegs.length > 0 ? byOwnLegs(withCheck(ofOwnLegs), check) : jobsByLeg.map(withCheck);
      const legs = byLeg.map((jobs) => jobs.map(candidateIn));
      found.push({ entry, legs });
    }
  }
  return found;
}

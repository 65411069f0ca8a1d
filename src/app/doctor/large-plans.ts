// What makes plans large, where no entry is on offer for it.
import { causeKey, largeSelection, type Cause } from '../../core/plan/causes.js';
import { plural } from '../../util/words.js';
import { describeCause, REMEDIES } from '../../render/causes.js';
import { largeCausesOf, rankLargeCauses } from '../backtest/large-plans.js';
import { largeCauseCount } from '../backtest/render/phrases.js';
import type { DoctorContext } from './context.js';
import type { Finding } from './finding.js';

const MOST_COMMITS = 20;
const MOST_CAUSES = 3;
const SEEN_PAST: readonly Cause['kind'][] = [
  'assumed',
  'open-boundary',
  'declared',
  'pattern',
  'index',
  'shared',
  'setup',
];

export async function largePlans(
  { recent, replannerWith, isFollowed }: DoctorContext,
  told: readonly Finding[],
): Promise<Finding[]> {
  const replan = await replannerWith([]);
  const changes = recent.filter(({ paths }) => paths.length > 0).slice(0, MOST_COMMITS);
  const causes = changes.flatMap(({ paths }) => {
    const { input, plan } = replan(paths);
    // Where footprints see past a place, it selects nothing.
    const seenPast = new Set(
      largeSelection(plan)
        ?.causes.filter(
          ({ kind, place, checks }) =>
            SEEN_PAST.includes(kind) &&
            checks.filter(({ id }) => isFollowed(id, place?.node ?? '')).length > checks.length / 2,
        )
        .map(causeKey),
    );
    return largeCausesOf(input, plan)?.filter((cause) => !seenPast.has(causeKey(cause))) ?? [];
  });
  const hasEntry = new Set(told.flatMap(({ gain, paths = [] }) => (gain ? paths : [])));
  return rankLargeCauses(causes)
    .filter(({ kind, place }) => place && !['direct', 'settings'].includes(kind) && !hasEntry.has(place.node))
    .slice(0, MOST_CAUSES)
    .map((cause) => ({
      code: 'large-plans',
      severity: 'advice',
      area: 'cost',
      title: `Many checks are selected ${describeCause(cause)}`,
      details: [`In a sample of ${plural(changes.length, 'recent commit')}: ${largeCauseCount(cause)}`],
      cost: { runs: cause.checks, commits: cause.commits, checks: Math.ceil(cause.checks / cause.commits) },
      fix: { advice: REMEDIES[cause.kind] },
    }));
}

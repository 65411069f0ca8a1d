// What makes plans large, where no entry is on offer for it.
import { plural } from '../../util/words.js';
import { describeCause, REMEDIES } from '../../render/causes.js';
import { largeCausesOf, rankLargeCauses } from '../backtest/large-plans.js';
import { largeCauseCount } from '../backtest/render/phrases.js';
import type { DoctorContext } from './context.js';
import type { Finding } from './finding.js';

const MOST_COMMITS = 20;
const MOST_CAUSES = 3;

export async function largePlans(
  { recent, replannerWith }: DoctorContext,
  told: readonly Finding[],
): Promise<Finding[]> {
  const replan = await replannerWith([]);
  const changes = recent.filter(({ paths }) => paths.length > 0).slice(0, MOST_COMMITS);
  const causes = changes.flatMap(({ paths }) => {
    const { input, plan } = replan(paths);
    return largeCausesOf(input, plan) ?? [];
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

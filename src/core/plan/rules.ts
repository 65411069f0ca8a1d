import { sortedUnique } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { listOf } from '../../util/words.js';
import type { ChangedPath, Component, Rule } from './input.js';
import type { MatchedRule } from './plan.js';

export function matchRules(
  rules: readonly Rule[],
  changed: readonly ChangedPath[],
  affected: readonly Component[],
): MatchedRule[] {
  const paths = changed.map(({ path }) => path);
  const components = affected.map(({ id }) => id);
  const risks = sortedUnique([...changed, ...affected].flatMap(({ risk }) => risk ?? []));
  const owners = sortedUnique(changed.flatMap((path) => path.owners ?? []));

  return rules.flatMap(({ id, when, require, full, invalidate }) => {
    const wantedOwners = when.owners?.map((owner) => owner.toLowerCase());
    const dimensions = [
      { says: 'the change touches', hits: when.paths && paths.filter(matcher(when.paths)) },
      { says: 'the change affects', hits: when.components?.filter((name) => components.includes(name)) },
      { says: 'the change carries the risk', hits: when.risk?.filter((risk) => risks.includes(risk)) },
      {
        says: 'changed files belong to',
        hits: wantedOwners && owners.filter((owner) => wantedOwners.includes(owner.toLowerCase())),
      },
    ].flatMap(({ says, hits }) => (hits ? [{ says, hits }] : []));
    if (dimensions.some(({ hits }) => hits.length === 0)) return [];
    const detail = dimensions.map(({ says, hits }) => `${says} ${listOf(hits)}`).join(', and ');
    return [{ id, detail: detail || 'it applies to every change', require, full, invalidate }];
  });
}

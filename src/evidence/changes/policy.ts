// The rules by which a change is judged, and what they ask about its paths.
import { CI_PATHS, DEFAULT_INERT, type Config } from '../../config/config.js';
import type { ChangedPath, Policy, Rule } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import { codeOwners } from '../declared/owners.js';
import type { Gap } from '../graph/kinds.js';

export interface AppliedPolicy {
  policy: Policy;
  paths: ChangedPath[];
  gaps: Gap[];
  warnings: string[];
}

/** What defines the checks is never judged by them. */
const CI_RULE: Rule = { id: 'alibi:ci-definition', when: { paths: CI_PATHS }, full: true };

export function applyPolicy(config: Config, { base, differences }: Comparison): AppliedPolicy {
  const rules = [...(config.policy?.rules ?? []), CI_RULE];
  // From the base, so that a change cannot disown the files that it touches.
  const owners = rules.some(({ when }) => when.owners) ? codeOwners(base(), rules) : undefined;
  return {
    policy: { inert: config.policy?.inert ?? DEFAULT_INERT, rules },
    paths: differences.map(({ path, status }) => ({ path, status, owners: owners?.ownersOf(path) })),
    gaps: owners?.gaps ?? [],
    warnings: owners?.warnings ?? [],
  };
}

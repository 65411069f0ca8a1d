// The rules by which a change is judged, and what they ask about its paths.
import { CI_PATHS, inertGlobs, type Config, type Suite } from '../../config/config.js';
import type { ChangedPath, Policy, Rule } from '../../core/plan/input.js';
import { CI_RULE } from '../../core/plan/widenings.js';
import type { Comparison } from '../../git/comparison.js';
import { escapeGlob, matcher, negate } from '../../util/glob/index.js';
import { codeOwners } from '../declared/owners.js';
import type { Gap } from '../graph/kinds.js';

export interface AppliedPolicy {
  policy: Policy;
  paths: ChangedPath[];
  gaps: Gap[];
  warnings: string[];
}

/** The changed workflows and actions that bear on no check, in the base or in the head. */
async function unrelatedChanges(
  { base, head, differences }: Comparison,
  suites: Record<string, Suite>,
): Promise<string[]> {
  let paths = differences.map(({ path }) => path).filter(matcher(CI_PATHS));
  if (paths.length === 0) return [];
  const { unrelatedCiFiles } = await import(/* webpackChunkName: 'workflows' */ '../workflows/unrelated.js');
  for (const tree of [base(), head]) {
    const isUnrelated = await unrelatedCiFiles(tree, suites);
    paths = paths.filter((path) => !tree.has(path) || isUnrelated(path));
  }
  return paths;
}

export async function applyPolicy(
  config: Config,
  suites: Record<string, Suite>,
  comparison: Comparison,
): Promise<AppliedPolicy> {
  const { base, differences } = comparison;
  const unrelated = await unrelatedChanges(comparison, suites).catch(() => []);
  // What defines the checks is never judged by them.
  const ci: Rule = { id: CI_RULE, when: { paths: [...CI_PATHS, ...negate(unrelated.map(escapeGlob))] }, full: true };
  const rules = [...(config.policy?.rules ?? []), ci];
  // From the base, so that a change cannot disown the files that it touches.
  const owners = rules.some(({ when }) => when.owners) ? codeOwners(base(), rules) : undefined;
  return {
    policy: { inert: inertGlobs(config), rules },
    paths: differences.map(({ path, status }) => ({ path, status, owners: owners?.ownersOf(path) })),
    gaps: owners?.gaps ?? [],
    warnings: owners?.warnings ?? [],
  };
}

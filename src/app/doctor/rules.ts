import { ensure, once, sortedUnique } from '../../util/collections.js';
import type { Proposal } from './gains.js';
import { componentImpacts } from '../../core/plan/components.js';
import type { Component, Rule } from '../../core/plan/input.js';
import { matchRules } from '../../core/plan/rules.js';
import { runsTests } from '../../core/plan/check-types.js';
import { codeOwners } from '../../evidence/declared/owners.js';
import { configEntry } from './entry.js';
import { costOfFullRuns, type DoctorContext, type RecentChange } from './context.js';

function ruleMatcher({ input, graph, tree }: DoctorContext): (rule: Rule, change: RecentChange) => boolean {
  const ownersOf = once(() => codeOwners(tree).ownersOf);
  const affected = new Map<RecentChange, Component[]>();
  const affectedBy = (change: RecentChange): Component[] =>
    ensure(affected, change, () =>
      componentImpacts(input, graph, graph.reach(change.paths)).map(({ component }) => component),
    );
  return (rule, change) => {
    const { owners, components, risk } = rule.when;
    const changed = change.paths.map((path) => ({
      path,
      status: 'modified' as const,
      owners: owners && ownersOf()(path),
    }));
    return matchRules([rule], changed, components || risk ? affectedBy(change) : []).length > 0;
  };
}

/** The config's own rules that run everything. */
export function fullRules(context: DoctorContext): Proposal[] {
  const { config, input } = context;
  const matches = ruleMatcher(context);
  const { checks } = input.catalog;
  const tests = checks.some(runsTests) ? checks.filter(runsTests) : checks;
  return (config.policy?.rules ?? [])
    .filter(({ full, invalidate }) => full || invalidate)
    .map((rule) => {
      const { id, when } = rule;
      const require = sortedUnique([...(rule.require ?? []), ...tests.map(({ suite }) => suite)]);
      const advice = 'If that is more than it needs, narrow its `when`';
      // A rule that invalidates says that no check is enough, which no list of checks can stand in for.
      const proposes =
        rule.invalidate || require.length === 0 ? undefined : { policy: { rules: [{ id, when, require }] } };
      return {
        code: 'rule-full',
        severity: 'advice',
        area: 'cost',
        title: `The rule ${id} runs everything`,
        cost: costOfFullRuns(context, (change) => matches(rule, change)),
        proposes,
        otherwise: `${advice}.`,
        fix: !proposes
          ? { advice: `${advice}.` }
          : {
              advice: `${advice}, or replace it with one that requires only the suites that matter.`,
              confirm:
                'These suites, with the checks that the change reaches, cover the risk that the rule was written for.',
              ...configEntry(context, proposes),
            },
      };
    });
}

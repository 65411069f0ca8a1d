// When the workflow that plans is started.
import { text, type Fields } from '../../../../config/paths-filter/workflows.js';
import { isRecord } from '../../../../core/collections.js';
import type { Finding } from '../../../../core/doctor/finding.js';
import { nameOf } from '../../../../core/paths.js';
import { escapeRegExp } from '../../../../core/text.js';
import { finding, usesOf, type AlibiWorkflow } from './uses.js';

const DAILY = [{ cron: '17 3 * * *' }];

/** By GitHub's filter patterns, in which the last match decides. */
function isListed(patterns: unknown, branch: string): boolean {
  const last = [patterns]
    .flat()
    .map(text)
    .findLast((pattern) => {
      const source = pattern.replace(/^!/, '').replace(/\*+|\[[\w-]+\][?+]?|\\?[^*][?+]?/g, (part) => {
        if (part.startsWith('*')) return part.length > 1 ? '.*' : '[^/]*';
        const [, atom = '', repeat = ''] = /^\\?(.+?)([?+]?)$/s.exec(part) ?? [];
        return (atom.length > 1 ? atom : escapeRegExp(atom)) + repeat;
      });
      try {
        return new RegExp(`^${source}$`).test(branch);
      } catch {
        // A range that runs backward matches nothing.
        return false;
      }
    });
  return last !== undefined && !last.startsWith('!');
}

function startsOn(push: Fields | undefined, branch: string | undefined): boolean {
  if (!push) return false;
  const { branches, 'branches-ignore': ignored, tags, 'tags-ignore': ignoredTags } = push;
  if (branches !== undefined) return branch === undefined || isListed(branches, branch);
  if (ignored !== undefined) return branch === undefined || !isListed(ignored, branch);
  return tags === undefined && ignoredTags === undefined;
}

function* pathFilters(workflow: AlibiWorkflow): Generator<Finding> {
  for (const [event, filters] of workflow.events) {
    const key = ['paths', 'paths-ignore'].find((name) => filters[name] !== undefined);
    if (key === undefined) continue;
    const advice = `Remove \`on.${event}.${key}\`, and list what affects no check under \`policy.inert\`. A change that is filtered out gets no plan, and its required check never reports.`;
    yield finding(workflow, 'paths-filter', `\`${key}\` keeps it from running on some changes`, advice);
  }
}

function* folds(keeper: AlibiWorkflow, branch: string | undefined): Generator<Finding> {
  const { events } = keeper;
  if (events.has('workflow_call')) return;
  const isPushed = startsOn(events.get('push'), branch);
  // `on` as a word or a list has no room for filters, so the entry spells it out.
  const others = Object.fromEntries(
    [...events].filter(([, filters]) => Object.keys(filters).length === 0).map(([name]) => [name, {}]),
  );
  const isSpeltOut = isRecord(keeper.data?.['on']);
  const entry = (added: object): object => ({ on: { ...(!isSpeltOut && others), ...added } });
  if (!isPushed) {
    const advice = 'Only runs of the default branch fold the ledger and verify a base, so start it there.';
    const canAdd = events.get('push')?.['branches-ignore'] === undefined;
    const added = canAdd ? entry({ push: { branches: [branch ?? 'main'] } }) : undefined;
    const found = finding(
      keeper,
      'no-default-branch-run',
      `it does not run on pushes to ${branch ?? 'the default branch'}`,
      advice,
      added,
    );
    yield { ...found, severity: events.has('schedule') ? 'advice' : 'fault' };
  }
  if (!events.has('schedule')) {
    const advice = 'The ledger is an artifact, and expires in a quiet spell unless a daily run folds it.';
    yield {
      ...finding(keeper, 'no-schedule', 'it has no schedule', advice, entry({ schedule: DAILY })),
      severity: 'advice',
    };
  }
}

export function* triggerFindings(workflows: readonly AlibiWorkflow[], branch: string | undefined): Generator<Finding> {
  const keepers = new Set<AlibiWorkflow>();
  for (const workflow of workflows) {
    const [planner] = usesOf(workflow, 'plan');
    if (!planner) continue;
    yield* pathFilters(workflow);
    const named = text(planner.inputs['ledger-workflow']);
    if (named.includes('${{')) continue;
    const keeper = named ? workflows.find(({ path }) => nameOf(path) === nameOf(named)) : workflow;
    if (keeper && (usesOf(keeper, 'plan').length > 0 || [...keeper.jobs.values()].some((job) => job['uses'])))
      keepers.add(keeper);
    else {
      const title = `\`ledger-workflow\` names ${named}, which is no workflow that plans`;
      yield finding(
        workflow,
        'no-ledger-workflow',
        title,
        'Name the file of the one that runs `plan` on the default branch.',
      );
    }
  }
  for (const keeper of keepers) yield* folds(keeper, branch);
}

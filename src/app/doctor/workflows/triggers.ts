// When the workflow that plans is started.
import { text, type Fields } from '../../../config/workflows/read.js';
import type { Finding } from '../finding.js';
import { nameOf } from '../../../util/paths.js';
import { escapeGlob } from '../../../util/glob/index.js';
import { compileGlob } from '../../../util/glob/pattern.js';
import { literalFilter } from '../../../render/escape.js';
import { missingSchedule, runsOnSchedule, sharedSchedule } from './schedule.js';
import { addedEvents, finding, usesOf, type AlibiWorkflow } from './uses.js';

/** In GitHub's filter patterns, `?` and `+` repeat what they follow, and `**` matches slashes anywhere. */
function globOf(pattern: string): string {
  return pattern.replace(/\*+|(\[[\w-]+\]|\\?[^*])([?+]?)/gs, (stars, atom?: string, repeat?: string) => {
    if (atom === undefined) return stars === '*' ? '*' : '{*,*/**/*}';
    const glob = atom.length > 1 ? atom : escapeGlob(atom);
    return repeat ? `${repeat}(${glob})` : glob;
  });
}

/** By GitHub's filter patterns, in which the last match decides. */
function isListed(patterns: unknown, branch: string): boolean {
  const last = [patterns]
    .flat()
    .map(text)
    .findLast((pattern) => {
      try {
        return compileGlob(globOf(pattern.replace(/^!/, '')))(branch);
      } catch {
        // A pattern that is broken or too complex is taken to match nothing.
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

function* ledgerUpdates(
  keeper: AlibiWorkflow,
  workflows: readonly AlibiWorkflow[],
  branch: string | undefined,
): Generator<Finding> {
  const { events } = keeper;
  if (events.has('workflow_call')) return;
  if (!startsOn(events.get('push'), branch)) {
    const advice = 'Only runs of the default branch update the ledger and verify a base, so start it there.';
    const canAdd = events.get('push')?.['branches-ignore'] === undefined;
    const added = canAdd ? addedEvents(keeper, { push: { branches: [literalFilter(branch ?? 'main')] } }) : undefined;
    const found = finding(
      keeper,
      'no-default-branch-run',
      `it does not run on pushes to ${branch ?? 'the default branch'}`,
      advice,
      added,
    );
    yield { ...found, severity: runsOnSchedule(keeper, workflows) ? 'advice' : 'fault' };
  }
  yield* missingSchedule(keeper, workflows);
}

export function* triggerFindings(workflows: readonly AlibiWorkflow[], branch: string | undefined): Generator<Finding> {
  const keepers = new Set<AlibiWorkflow>();
  for (const workflow of workflows) {
    const [planner] = usesOf(workflow, 'plan');
    if (!planner) continue;
    yield* pathFilters(workflow);
    yield* sharedSchedule(workflow, workflows);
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
  for (const keeper of keepers) yield* ledgerUpdates(keeper, workflows, branch);
}

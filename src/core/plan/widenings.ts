import { matcher } from '../../util/glob/index.js';
import { unreadLanguageOf } from '../../util/unread-languages.js';
import type { Impact } from './components.js';
import type { ReverseGraph } from '../graph/reverse.js';
import type { Gap, PlannerInput } from './input.js';
import type { MatchedRule, Widening } from './plan.js';

/** The rule that runs everything when what defines the checks changes. */
export const CI_RULE = 'alibi:ci-definition';

function gapsOf(part: { complete: boolean; gaps?: Gap[] }, unnamed: Gap): Gap[] {
  return part.complete ? [] : (part.gaps ?? [unnamed]);
}

function unaccounted(path: string, doubt: string | undefined): Gap {
  const gap = { code: 'unaccounted-path', path };
  if (doubt !== undefined) return { ...gap, detail: doubt };
  const language = unreadLanguageOf(path);
  if (language !== undefined) {
    const detail = `Alibi does not read ${language}, so it cannot tell what depends on ${path}.`;
    return { ...gap, detail, fix: `List the ${language} code under the \`inputs\` of the checks that use it.` };
  }
  return {
    ...gap,
    detail: `Nothing shows what depends on ${path}.`,
    fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
  };
}

function unknownImpact({ change, graph, policy }: PlannerInput, reverse: ReverseGraph): Gap[] {
  const isInert = matcher(policy.inert);
  const gaps = gapsOf(graph, { code: 'graph-incomplete', detail: 'The dependency graph is incomplete.' });
  const baseless = change.base === null && !gaps.some(({ code }) => code === 'no-base');
  return [
    ...(baseless ? [{ code: 'no-base', detail: 'There is no base to compare with.' }] : []),
    ...gaps,
    ...change.paths
      .filter(({ path }) => !reverse.accountsFor(path) && !isInert(path))
      .map(({ path }) => unaccounted(path, reverse.whyUnexplained(path))),
  ];
}

function missingChecks({ catalog }: PlannerInput, impacts: readonly Impact[], rules: readonly MatchedRule[]): Gap[] {
  const tags = new Set(catalog.checks.flatMap((check) => check.tags ?? []));
  return [
    ...gapsOf(catalog, { code: 'catalog-incomplete', detail: 'The catalog of checks is incomplete.' }),
    ...impacts
      .filter(({ covered }) => !covered)
      .map(({ component }) => ({
        code: 'uncovered-component',
        detail: `The component ${component.id} is affected, and no check covers it.`,
        fix: 'Add a check whose `inputs` include its files, or list them under `policy.inert`.',
      })),
    ...rules.flatMap((rule) =>
      (rule.require ?? [])
        .filter((tag) => !tags.has(tag))
        .map((tag) => ({
          code: 'missing-tag',
          detail: `The rule ${rule.id} requires the tag ${tag}, and no check has it.`,
          fix: `Add \`tags: [${tag}]\` to a check.`,
        })),
    ),
  ];
}

/**
 * Whether all causes for running everything lie in changed files that may act on any check. A pass that holds was made
 * with those files as they are now, so it still counts.
 */
export function yieldToPasses(
  { graph }: PlannerInput,
  widenings: readonly Widening[],
  rules: readonly MatchedRule[],
): boolean {
  return (
    graph.complete &&
    rules.every(({ id, full }) => !full || id === CI_RULE) &&
    widenings.every(({ code }) => code === 'unaccounted-path' || code === 'rule-full')
  );
}

/** Every cause for running everything, those that make even that insufficient first. */
export function findWidenings(
  input: PlannerInput,
  reverse: ReverseGraph,
  impacts: readonly Impact[],
  rules: readonly MatchedRule[],
): Widening[] {
  const insufficient = [
    ...missingChecks(input, impacts, rules),
    ...rules
      .filter(({ invalidate }) => invalidate)
      .map(({ id, detail }) => ({
        code: 'rule-invalidates',
        detail: `The rule ${id} says that no check is enough: ${detail}.`,
      })),
  ];
  const full = [
    ...rules
      .filter((rule) => rule.full)
      .map(({ id, detail }) => ({ code: 'rule-full', detail: `The rule ${id} asks for a full run: ${detail}.` })),
    ...unknownImpact(input, reverse),
  ];
  return [
    ...insufficient.map((gap): Widening => ({ ...gap, effect: 'insufficient' })),
    ...full.map((gap): Widening => ({ ...gap, effect: 'full' })),
  ];
}

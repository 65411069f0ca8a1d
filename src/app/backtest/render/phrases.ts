// What the terminal and the page both say.
import type { LargeCauseTotal } from '../large-plans.js';
import type { Estimate } from '../outcome.js';
import type { Backtest, CauseTotal, Describe, Group, Totals } from '../totals.js';
import { listOf, plural } from '../../../util/words.js';
import { describeCause as describeRoute } from '../../../render/causes.js';
import { count, duration, shortId } from '../../../render/phrases.js';

const CI_RULE = 'alibi:ci-definition';

const CAUSES: Record<string, { title: string; fix?: string }> = {
  'unaccounted-path': {
    title: 'Alibi cannot tell what uses a changed file',
    fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if you are sure that none does. A lockfile is never inert: it shows here when its change cannot be traced.',
  },
  'unowned-test': { title: 'No suite runs a test' },
  'uncovered-component': { title: 'No check covers an affected component' },
  'missing-tag': { title: 'A rule requires a tag that no check has' },
  'no-checks': { title: 'No checks were found' },
  'unknown-package': { title: 'A suite lists a package that was not there' },
  'unreadable-runner-config': { title: "A runner's config cannot be read" },
  'unreadable-manifest': { title: 'A manifest cannot be read' },
  'provider-failed': { title: 'Evidence could not be gathered', fix: 'Correct what the message names.' },
  'no-base': { title: 'The first commit has no parent', fix: 'None is needed.' },
};

export const describeCause: Describe = ({ code, rule, language, fix }) => {
  if (language !== undefined) {
    return {
      title: `Alibi does not read ${language}, so it cannot tell what depends on a changed file`,
      fix: `Declare the suites that test the ${language} code, with that code as their \`inputs\`. Each then runs whole, or not at all.`,
    };
  }
  if (rule === CI_RULE)
    return { title: 'A workflow or the config changed', fix: 'None is needed. Such a change always runs everything.' };
  if (rule !== undefined) {
    return {
      title: `The rule ${rule} runs everything`,
      fix: 'Narrow its `when`, or have it `require` only the checks that matter.',
    };
  }
  const known = CAUSES[code];
  return {
    title: known?.title ?? code,
    fix: known?.fix ?? fix ?? '`alibi plan --head COMMIT --base COMMIT~` tells more.',
  };
};

/** Rounded down, so that no saving looks better than it is. */
export function share(part: number, whole = 1): string {
  return `${whole === 0 ? 0 : Math.floor((100 * part) / whole + 1e-9)}%`;
}

export function dayOf({ date }: { date: string }): string {
  return date.slice(0, 10);
}

export function period({ commits }: Backtest): string {
  const [newest, oldest] = [commits[0], commits.at(-1)];
  if (!newest || !oldest) return '';
  return dayOf(oldest) === dayOf(newest) ? `on ${dayOf(newest)}` : `from ${dayOf(oldest)} to ${dayOf(newest)}`;
}

export function fullPlans({ full, commits }: Totals): string {
  return `${count(full)} of ${plural(commits, 'plan')} ${full === 1 ? 'was' : 'were'} full`;
}

/** The figure to judge by. Commits to prose and settings skip nearly everything, and flatter the overall share. */
export function sourceVerdict({ source, commits }: Totals): string {
  const [first] = source.types;
  if (source.commits === 0) return 'No commit touches product source, so these figures say little.';
  const touching = `${count(source.commits)} of ${plural(commits, 'commit')} ${source.commits === 1 ? 'touches' : 'touch'} product source.`;
  if (!first) return `${touching} No checks were found.`;
  return `${touching} The median one skips ${share(first.medianShare)} of the ${first.type} checks, and the mean is ${share(first.meanShare)}.`;
}

/** It follows `sourceVerdict`. */
export function footprintVerdict({ footprintEstimate: estimate }: Totals): string {
  if (!estimate)
    return 'That is without footprints. For JavaScript and Python tests, `alibi trace` would add an estimate with them.';
  const [first] = estimate.source.types;
  return first
    ? `With footprints, the median is an estimated ${share(first.medianShare)}, and the mean ${share(first.meanShare)}.`
    : 'The estimate with footprints is for all commits.';
}

/** The title and figures of the estimate, and what it rests on. */
export function footprintPart({
  footprintEstimate: estimate,
}: Totals): { title: string; group: Group; basis: string } | undefined {
  if (!estimate) return undefined;
  const { source, footprints, tracedAt } = estimate;
  const hasSource = source.types.length > 0;
  return {
    title: `Estimate with footprints, in ${hasSource ? 'commits that touch product source' : 'all commits'}`,
    group: hasSource ? source : estimate,
    basis: `${plural(footprints, 'footprint')} from ${listOf(tracedAt.map(shortId))} ${footprints === 1 ? 'stands' : 'stand'} in for each commit's own, and the tests may have run other code then. All other figures do without footprints.`,
  };
}

/** For a language that made plans full. */
export function unreadNotes({ causes }: Totals): string[] {
  return causes.flatMap(({ language, commits }) =>
    language === undefined ? [] : `Alibi does not read ${language}, so ${plural(commits, 'commit')} ran everything.`,
  );
}

export function largePlans({ large, commits }: Totals): string {
  return `${count(large)} of ${plural(commits, 'plan')} ${large === 1 ? 'was' : 'were'} not full, yet selected over half of the checks`;
}

export function largeCauseTitle(cause: LargeCauseTotal): string {
  return `Selected ${describeRoute(cause)}`;
}

export function largeCauseCount({ commits, checks, alone, next }: LargeCauseTotal): string {
  const runs = `${plural(checks, 'check run')} in ${plural(commits, 'commit')}`;
  if (alone === checks) return `${runs}, with no other cause.`;
  const others = `Without it, ${alone === 0 ? 'all' : count(checks - alone)} would still be selected`;
  return `${runs}. ${others}${next ? `, chiefly ${describeRoute(next)}` : ''}.`;
}

export function causeCount({ commits, alone }: CauseTotal): string {
  return `${plural(commits, 'commit')}${alone === commits ? '' : `, ${count(alone)} with no other cause`}`;
}

export function timeSaved(estimate: Estimate | undefined): string {
  if (!estimate) return 'No time is estimated, since the ledger has no durations. One `alibi run` records them.';
  const { savedSeconds, totalSeconds, timedChecks, untimedChecks } = estimate;
  const cover =
    untimedChecks === 0
      ? ''
      : ` ${count(untimedChecks)} of ${plural(timedChecks + untimedChecks, 'check run')} have none, and count as no time.`;
  return `Estimated time saved: ${duration(savedSeconds)} of ${duration(totalSeconds)}, by the ledger's recorded durations.${cover}`;
}

export function unclassedNote({ classes, unclassed }: Totals): string | undefined {
  if (classes.length === 0)
    return 'No class is declared, and only a class under `trust.classes` can earn the right to skip.';
  return unclassed === 0
    ? undefined
    : `${plural(unclassed, 'commit')} had a path in no class, and would have run in full.`;
}

export const CAVEAT = 'These are plans, and no check was run. `alibi calibrate` shows whether they catch faults.';

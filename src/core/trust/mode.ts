// From readiness to the stage that a change has reached, and whether it may skip.
import { sha256 } from '../../util/canonical.js';
import { unique } from '../../util/collections.js';
import type { Mode, Stage } from '../dispatch/dispatch.js';
import { isSufficient, type Plan } from '../plan/plan.js';
import { listOf, percent } from '../../util/words.js';
import { ceilingOver, type Terms } from './ceiling.js';
import { classesOf } from './classes.js';
import { allowanceOf, blockersOf, promiseOf, type GuardStanding } from './guards.js';
import type { Readiness } from './readiness.js';
import { withDefaults, type Trust } from './settings.js';
import type { TrustSnapshot } from './snapshot.js';

export interface ModeChoice {
  stage: Stage;
  mode: Mode;
  why: string;
  /** The suites that a targeted run still runs whole. */
  untried?: string[];
  /** The checks for which a pass on retry is green. */
  forgiven?: string[];
  /** The run is of the default branch, or of the merge queue. */
  isFinal?: boolean;
}

/** Marked as names, since a class may be called `all`. */
const named = (classes: readonly string[]): string => listOf(classes.map((id) => `\`${id}\``));

/** What a guard that is set has to say of classes that may not skip. */
function whyUnguarded(lacking: readonly Readiness[], guard: GuardStanding | undefined): string {
  if (!guard?.holds) return guard ? `. ${guard.detail.slice(0, -1)}` : '';
  return `, and no guard makes up for ${listOf(unique(lacking.flatMap(blockersOf).map(({ code }) => code)))}`;
}

function whyShadow({ change }: Plan, { readiness, guard }: TrustSnapshot, terms: Terms): string | undefined {
  const classes = classesOf(terms.trust);
  const unclassed = change.paths.map(({ path }) => path).filter((path) => !classes.some(({ holds }) => holds(path)));
  const lacking = readiness.filter((tally) => allowanceOf(tally, guard) === undefined);
  const unready = unique(lacking.map(({ id }) => id));
  const what = (lacking.every(({ subject }) => subject === 'prose') ? ' for prose' : '') + whyUnguarded(lacking, guard);
  if (unclassed.length > 0) return `no class holds ${listOf(unclassed)}`;
  if (readiness.length === 0) return 'the change touches no class';
  const ceiling = readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== undefined);
  if (ceiling !== undefined || unready.length === 0) return ceiling;
  return unready.length > 1
    ? `the classes ${named(unready)} are not ready${what}`
    : `the class ${named(unready)} is not ready${what}`;
}

/** The same for every push to a pull request, so that pushing again escapes no audit. */
export function isAudited(repository: string, unit: number | string, rate: number): boolean {
  return Number.parseInt(sha256(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}

function whyFull(
  plan: Plan,
  { occasion: trigger, commit, baseVerified, isUnfinished }: TrustSnapshot,
  trust: Trust | undefined,
): string | undefined {
  const { 'always-full': alwaysFull, 'audit-rate': rate } = withDefaults(trust);
  const { kind, repository, pullRequest, baseScope } = trigger;
  if (!isSufficient(plan.state)) return 'the plan needs everything';
  if (isUnfinished) return 'the last full run here did not finish, or left no record';
  if (kind === 'local') return undefined;
  if (kind === 'other') return 'this event never skips';
  if (alwaysFull.some((listed) => listed === kind)) return `\`trust.always-full\` lists ${kind}`;
  if (kind === 'push' && baseScope !== undefined && !baseVerified) return 'the base is not known to have passed';
  return isAudited(repository, pullRequest ?? commit, rate)
    ? `this is among the ${percent(rate)} that are audited`
    : undefined;
}

function whyTargeted({ readiness, guard }: TrustSnapshot): string {
  const [proven, guarded] = [true, false].map((isProven) =>
    named(unique(readiness.filter(({ allowedBy }) => (allowedBy === 'evidence') === isProven).map(({ id }) => id))),
  );
  if (!guard || !guarded) return `the evidence for ${proven} allows it`;
  return proven
    ? `the evidence for ${proven} allows it, and for ${guarded} ${promiseOf(guard.name)}`
    : promiseOf(guard.name);
}

export function chooseMode(plan: Plan, snapshot: TrustSnapshot, terms: Terms): ModeChoice {
  const { stage } = withDefaults(terms.trust);
  if (stage === 'observe' || stage === 'shadow') {
    const name = stage === 'observe' ? 'Observing' : 'Shadow mode';
    return { stage, mode: 'full', why: `${name}: everything runs, and the plan is a prediction.` };
  }
  const untrusted = whyShadow(plan, snapshot, terms);
  if (untrusted !== undefined) return { stage: 'shadow', mode: 'full', why: `Everything runs, since ${untrusted}.` };
  const full = whyFull(plan, snapshot, terms.trust);
  if (full !== undefined) return { stage, mode: 'full', why: `Everything runs, since ${full}.` };
  return { stage, mode: 'targeted', why: `Only the selected checks run: ${whyTargeted(snapshot)}.` };
}

// What keeps changes in full runs, however good their plans are.
import { groupBy, sortedUnique } from '../../util/collections.js';
import type { Finding } from './finding.js';
import { matcher } from '../../util/glob/index.js';
import { foldersUpFrom, folderOf } from '../../util/paths.js';
import { classesOf } from '../../core/trust/classes.js';
import { withDefaults, type Trust } from '../../core/trust/settings.js';
import { plural } from '../../util/words.js';
import { CI_PATHS } from '../../config/config.js';
import type { Status } from '../../render/terminal/status.js';
import { configEntry, folderGlob, freeName, globOf } from './entry.js';
import type { DoctorContext } from './context.js';

const CRITICAL =
  'Nothing in them is so critical that it should never skip. Give such paths a class of `risk: critical` too.';

const advice = (finding: Omit<Finding, 'severity' | 'area'>): Finding => ({
  severity: 'advice',
  area: 'readiness',
  ...finding,
});

function discoveredSuites(context: DoctorContext): Finding[] {
  const { config, suites } = context;
  if (config.checks || Object.keys(suites).length === 0) return [];
  return [
    advice({
      code: 'discovered-suites',
      title: 'The suites are discovered, and only declared ones may skip',
      fix: {
        advice: 'Declare them. With no config yet, `alibi init` writes this.',
        confirm: 'These are all the checks that your CI runs.',
        ...configEntry(context, { checks: suites }),
      },
    }),
  ];
}

function noClasses(context: DoctorContext): Finding {
  return advice({
    code: 'no-classes',
    title: 'No class is declared, so no run counts toward skipping',
    fix: {
      advice: 'Start with one class: each needs trials of its own, so few are ready sooner than many.',
      confirm: CRITICAL,
      ...configEntry(context, { trust: { classes: { all: { paths: ['**'] } } } }),
    },
  });
}

function unclassedPaths(context: DoctorContext, trust: Trust): Finding[] {
  const { tree, recent } = context;
  const classes = classesOf(trust);
  const definesCi = matcher(CI_PATHS);
  const isClassed = (path: string): boolean => classes.some(({ holds }) => holds(path));
  const paths = tree.paths.filter((path) => !isClassed(path) && !definesCi(path));
  if (paths.length === 0) return [];
  // A class that overlapped the others would hold their changes back until it was ready too.
  const taken = new Set(['', ...tree.paths.filter(isClassed).flatMap((path) => foldersUpFrom(folderOf(path)))]);
  const globs = paths.map((path) => {
    const folder = foldersUpFrom(folderOf(path)).findLast((above) => !taken.has(above));
    return folder === undefined ? globOf(path) : folderGlob(folder);
  });
  const touching = recent.filter((change) => !change.paths.every(isClassed)).length;
  return [
    advice({
      code: 'unclassed-paths',
      title: `No class holds ${plural(paths.length, 'file')}, so a change with one never skips: ${touching} of the last ${plural(recent.length, 'commit')}`,
      paths,
      details: paths,
      fix: {
        advice: 'Give them a class. Adding them to one that you have would start its evidence again.',
        confirm: CRITICAL,
        ...configEntry(context, {
          trust: { classes: { [freeName('other', trust.classes)]: { paths: sortedUnique(globs) } } },
        }),
      },
    }),
  ];
}

const namesOf = (classes: Status['classes']): string =>
  classes.map(({ id, workflow }) => (workflow ? `${id} in ${workflow}` : id)).join(', ');

function unreadyClasses({ classes, guard }: Status): Finding[] {
  const unready = classes.filter(({ ready, risk, allowedBy }) => !ready && !allowedBy && risk !== 'critical');
  const alike = groupBy(unready, ({ reasons }) => JSON.stringify(reasons));
  return [...alike.values()].map((group) =>
    advice({
      code: 'not-ready',
      title: `Not ready: ${namesOf(group)}`,
      details: [
        ...(group[0]?.reasons ?? []).map(({ code, detail }) => `${code}: ${detail}`),
        ...(guard && !guard.holds ? [guard.detail] : []),
      ],
      fix: {
        advice:
          "Full runs of real changes are trials, and `alibi calibrate` makes more from past commits. For a workflow's ledger, unpack the artifact alibi-ledger and pass --state.",
      },
    }),
  );
}

function lowStage(context: DoctorContext, { classes }: Status, trust: Trust): Finding[] {
  const { stage } = withDefaults(trust);
  const held = classes.filter(
    ({ ready, risk }) =>
      (ready || trust.guard) && risk !== 'critical' && (stage !== 'trusted-bounded' || risk !== 'low'),
  );
  if (stage === 'trusted-policy' || (stage !== 'observe' && held.length === 0)) return [];
  const next =
    stage === 'observe' ? 'shadow' : held.every(({ risk }) => risk === 'low') ? 'trusted-bounded' : 'trusted-policy';
  return [
    advice({
      code: 'low-stage',
      title:
        stage === 'observe'
          ? 'At the stage observe no run is a trial'
          : `The stage ${stage} keeps ${trust.guard ? 'guarded' : 'ready'} classes in full runs: ${namesOf(held)}`,
      fix: {
        advice: 'Raise the ceiling.',
        confirm: stage === 'observe' ? undefined : 'You want checks to be really skipped.',
        ...configEntry(context, { trust: { stage: next } }),
      },
    }),
  ];
}

export function readinessAdvice(context: DoctorContext, status: Status): Finding[] {
  const { trust = {} } = context.config;
  return [
    ...discoveredSuites(context),
    ...(status.classes.length === 0 ? [noClasses(context)] : unclassedPaths(context, trust)),
    ...unreadyClasses(status),
    ...lowStage(context, status, trust),
  ];
}

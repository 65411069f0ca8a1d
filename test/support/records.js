// Records of runs, and ledgers made of them, for histories too long to really run.
import { pathKinds } from '../../src/app/plan/path-kinds.js';
import { canonicalJson, sealed } from '../../src/util/canonical.js';
import { emptyLedger, withEntries } from '../../src/core/ledger/ledger.js';
import { entriesOf } from '../../src/core/ledger/record.js';
import { classesOf } from '../../src/core/trust/classes.js';
import { readiness } from '../../src/core/trust/readiness.js';
import { tallyId } from '../../src/core/trust/tallies.js';

export const TRUST = { stage: 'trusted-policy', classes: { app: { paths: ['src/**', 'test/**'] } } };
export const [APP] = classesOf(TRUST);
export const START = Date.parse('2030-01-01T00:00:00Z');
export const minute = (count) => new Date(START + count * 60_000).toISOString();

/** A clean trial of pull request `n`. `missed` and `failed` are checks; the rest overrides fields of the run. */
export function record(n, options = {}) {
  const { missed, failed = missed, ts = minute(n), problem, durations = {}, ...rest } = options;
  const { challenged = failed !== undefined, subject = 'code', hadLedger, ...overrides } = rest;
  const tallies = (overrides.classes ?? [APP.definition]).map((definition) => tallyId(definition, subject));
  const run = {
    kind: 'run',
    repository: 'github:1',
    unit: `pull/${n}`,
    scope: `pull/${n}`,
    onDefault: false,
    commit: `commit-${n}`,
    classes: [APP.definition],
    setup: 'setup',
    outcome: problem ? 'ERROR' : missed ? 'SELECTION_MISS' : 'NO_SELECTION_MISS',
    trial: !problem,
    tallies: Object.fromEntries(tallies.map((tally) => [tally, challenged])),
    excused: false,
    cancelled: false,
    verified: !failed && !problem,
    passed: [],
    gone: [],
    unpassed: failed ?? [],
    ...overrides,
  };
  const { unit, commit, classes, setup } = run;
  return sealed({
    schema: 'alibi.record/2',
    ts,
    observation: `observation-${n}`,
    run,
    failures: (failed ?? []).map((check) => ({ suite: 'unit', checks: [check] })),
    stillFailing: [],
    miss: missed && {
      kind: 'miss',
      unit,
      commit,
      classes,
      tallies,
      setup,
      base: 'base',
      checks: missed,
      uncatalogued: [],
      paths: ['src/a.js'],
    },
    problem,
    hadLedger,
    durations,
  });
}

export const records = (from, count, overrides) => Array.from({ length: count }, (_, n) => record(from + n, overrides));

/** Just enough to be ready: 59 clean trials, 10 of them challenged. */
export const enough = (overrides) => [
  ...records(1, 49, overrides),
  ...records(50, 10, { challenged: true, ...overrides }),
];

export const recordFiles = (made) => ({ 'record.json': canonicalJson(made) });

export const ledgerOf = (made, entries = []) => withEntries(emptyLedger(), [...made.flatMap(entriesOf), ...entries]);

export const readinessOf = (ledger, today = {}, trustClass = APP, subject = 'code') =>
  readiness(ledger, trustClass, subject, { trust: TRUST, setup: 'setup', now: minute(10_000), ...today });

export const reasonsOf = (...args) => readinessOf(...args).reasons.map(({ code }) => code);

export const kindOf = pathKinds({});

// The shapes of a run's stored evidence.
import { z } from 'zod';
import { DISPATCH_SCHEMA, RISKS, STAGES, type Dispatch, type Job } from '../dispatch/dispatch.js';
import { boundarySchema, changeSchema, gapSchema, providersSchema } from '../plan/input-schema.js';
import { CHECK_TYPES, COMPLETENESS, PASS_CODES } from '../plan/input.js';
import { PLAN_SCHEMA, type Plan } from '../plan/plan.js';
import { documentReader } from '../stored/reader.js';
import { OBSERVATION_SCHEMA, type RunContext } from './observation.js';
import { RESULT_SCHEMA, type JobResult } from './result.js';

const text = z.string();
const texts = z.array(text);
const digest = z.string().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 digest.');
const count = z.int().min(0);
const seconds = z.number().min(0);
const verdict = z.enum(['passed', 'failed']);
const reasons = <T extends string>(...codes: [T, ...T[]]) =>
  z.array(z.strictObject({ code: z.enum(codes), detail: text })).min(1);
const plannedCheck = {
  id: text,
  suite: text,
  type: z.enum(CHECK_TYPES),
  path: text.optional(),
  completeness: z.enum(COMPLETENESS),
  boundaries: texts.optional(),
};

const plan: z.ZodType<Plan> = z.strictObject({
  schema: z.literal(PLAN_SCHEMA),
  id: digest,
  state: z.enum(['SUFFICIENT_TARGETED', 'SUFFICIENT_BROADENED', 'FULL_VERIFICATION_REQUIRED', 'INSUFFICIENT_EVIDENCE']),
  plannerVersion: text,
  identities: z.strictObject({ change: digest, input: digest, catalog: digest, policy: digest, providers: digest }),
  change: changeSchema,
  providers: providersSchema,
  catalogComplete: z.boolean(),
  components: z.array(z.strictObject({ id: text, changed: z.boolean() })),
  rules: z.array(
    z.strictObject({
      id: text,
      detail: text,
      require: texts.optional(),
      full: z.boolean().optional(),
      invalidate: z.boolean().optional(),
    }),
  ),
  widenings: z.array(gapSchema.extend({ effect: z.enum(['full', 'insufficient']) })),
  counts: z.partialRecord(
    z.enum(CHECK_TYPES),
    z.strictObject({
      available: count,
      selected: count,
      skipped: count,
      addedAsFailing: count,
      addedForSafety: count,
      addedByPolicy: count,
      addedByWidening: count,
    }),
  ),
  selected: z.array(
    z.strictObject({
      ...plannedCheck,
      reasons: reasons('changed', 'reached', 'failing', 'open-boundary', 'incomplete', 'required', 'full-run'),
      chain: z
        .array(
          z.strictObject({
            node: text,
            label: text.optional(),
            kind: text.optional(),
            line: count.optional(),
            omitted: count.optional(),
          }),
        )
        .optional(),
      seen: z.strictObject({ path: text, line: count.optional(), detail: text }).optional(),
    }),
  ),
  skipped: z.array(
    z.strictObject({
      ...plannedCheck,
      reasons: reasons('no-change', 'not-reached', 'same-code', 'assumption', 'declared-boundary', ...PASS_CODES),
      providers: texts,
      passedAt: text.optional(),
    }),
  ),
  boundaries: z.array(boundarySchema),
});

const jobId = z.string().regex(/^\w[\w.-]*$/, 'must be the id of a job.');
/** Windows takes a backslash for a slash, and elsewhere it may be part of a name. */
const LEADS_OUT = /^(\/|\\\\|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
const place = text.refine((path) => !LEADS_OUT.test(path), { error: 'must stay inside the repository.', abort: true });
const checks = z.array(
  z.strictObject({
    id: text,
    path: place.optional(),
    package: text.optional(),
    depth: count.optional(),
    cwd: place.optional(),
  }),
);

const command = {
  run: text,
  full: text.optional(),
  junit: z.array(place).optional(),
  timeoutMinutes: seconds.optional(),
  cwd: place.optional(),
  env: z.record(text, text).optional(),
  whole: z.boolean(),
  footprints: z.literal(false).optional(),
  retries: z.strictObject({ times: count, forgiven: texts }).optional(),
};

const jobSchema: z.ZodType<Job> = z.strictObject({
  id: jobId,
  name: text,
  suite: text,
  ...command,
  values: z.record(text, z.union([text, z.number(), z.boolean()])),
  checks,
  leaveOut: checks.optional(),
  others: checks.optional(),
});

const dispatch: z.ZodType<Dispatch> = z.strictObject({
  schema: z.literal(DISPATCH_SCHEMA),
  id: digest,
  planId: digest,
  commit: text,
  stage: z.enum(STAGES),
  mode: z.enum(['full', 'targeted']),
  why: text,
  classes: z.array(z.strictObject({ id: text, risk: z.enum(RISKS) })),
  escaped: texts.optional(),
  ownOrder: texts.optional(),
  anyOrder: texts.optional(),
  isFinal: z.literal(true).optional(),
  suites: z.record(text, z.boolean()),
  jobs: z.array(jobSchema),
  workflowJobs: z.array(
    z.strictObject({
      suite: jobId,
      job: text,
      checks,
      command: z.strictObject(command).optional(),
      legs: z
        .strictObject({
          steps: z.number().min(0),
          isDivided: z.boolean(),
          isGuarded: z.boolean(),
          hasTwins: z.boolean(),
        })
        .optional(),
      leaveOut: checks.optional(),
    }),
  ),
});

const result: z.ZodType<JobResult> = z.strictObject({
  schema: z.literal(RESULT_SCHEMA),
  id: digest,
  planId: digest,
  dispatchId: digest,
  commit: text,
  job: jobId,
  attempt: z.int().min(1),
  state: z.enum(['running', 'complete', 'incomplete']),
  interruption: z.enum(['signal', 'timeout', 'could-not-start', 'no-checks', 'cancelled', 'skipped']).optional(),
  verdict: verdict.optional(),
  source: z.enum(['run', 'record', 'needs']),
  leg: z
    .strictObject({
      id: text,
      key: text,
      name: text,
      total: z.int().min(1),
      jobId: count.optional(),
      mayFail: z.enum(['surely', 'perhaps']).optional(),
      isAlways: z.boolean().optional(),
      findsTests: z.boolean().optional(),
      owed: count.optional(),
    })
    .optional(),
  seconds: seconds.optional(),
  checks: z.array(
    z.strictObject({
      id: text,
      status: z.enum(['passed', 'failed', 'skipped', 'not-run', 'unknown']),
      flaky: z.boolean().optional(),
      retry: verdict.optional(),
      seconds: seconds.optional(),
      tests: count.optional(),
      failures: count.optional(),
      failedTests: texts.optional(),
    }),
  ),
  groups: z.array(z.strictObject({ checks: texts, retry: verdict.optional() })),
  uncatalogued: texts.optional(),
  empty: texts.optional(),
  reportProblem: text.optional(),
  steering: z.strictObject({ leftOut: texts, notFound: texts, problem: text.optional() }).optional(),
  dirtyBefore: texts.optional(),
  dirtyAfter: texts.optional(),
});

// An observation is checked by making it again, for which only its context is needed.
const observation: z.ZodType<{ id: string; context: RunContext }> = z.looseObject({
  schema: z.literal(OBSERVATION_SCHEMA),
  id: digest,
  context: z.strictObject({
    planAttempt: z.int().min(1),
    lostAttempts: z.boolean(),
    failingOnBase: texts,
    unreadable: texts,
    succeeded: texts.optional(),
  }),
});

export const readPlan = documentReader(plan);
export const readDispatch = documentReader(dispatch);
export const readResult = documentReader(result);
export const readObservation = documentReader(observation);

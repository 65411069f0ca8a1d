import { z } from 'zod';
import { latestOfTopics, readLedger } from '../../app/ledger/commands.js';
import { configAndPaths } from '../../app/plan/checkout.js';
import { standingUnder } from '../../app/status/index.js';
import { openFailureSchema } from '../../core/ledger/failures.js';
import { flakyCheckSchema } from '../../core/ledger/figures.js';
import { withDefaults } from '../../core/trust/settings.js';
import { SUBJECTS } from '../../core/trust/tallies.js';
import type { ClassStatus } from '../../render/terminal/status.js';
import { answer, entry } from '../answer.js';
import { firstOf, nextCursor, PAGE_ARGUMENTS, pageOf } from '../pages.js';
import { READS_ONLY, tool } from '../tool.js';
import { event, shownEvent } from './ledger.js';

const failure = entry(openFailureSchema.shape);

const trustClass = entry({
  id: z.string(),
  subject: z.enum(SUBJECTS).optional(),
  risk: z.string(),
  ready: z.boolean().describe('Its own evidence is enough to skip in CI.'),
  allowedBy: z.string().optional().describe('What lets it skip: its evidence, or a guard.'),
  workflow: z.string().optional(),
  ceiling: z.string().optional().describe('Why the config keeps it in full runs, however ready it is.'),
  trials: z.int(),
  lacking: z.array(z.string()),
});

function rowsOf({ ceiling, workflow, prose, ...code }: ClassStatus): z.input<typeof trustClass>[] {
  return [code, ...(prose ? [prose] : [])].map(({ id, subject, risk, ready, allowedBy, all, reasons }) => ({
    id,
    subject,
    risk,
    ready,
    allowedBy,
    ceiling,
    workflow,
    trials: all.trials,
    lacking: reasons.map(({ detail }) => detail),
  }));
}

export const status = tool({
  name: 'status',
  title: 'What is failing, and what is trusted',
  description:
    "Lists this checkout's open failures, newest first. Then come the flaky tests, each topic's latest event, the stage of trust, and how ready each class of change is to skip checks in CI.",
  input: z.strictObject(PAGE_ARGUMENTS),
  output: answer({
    openFailures: z.array(failure).describe('They fill the first pages.'),
    flaky: z
      .array(entry(flakyCheckSchema.shape))
      .describe('Checks that both failed and passed on equal inputs, in `flakes` of `runs`.'),
    topics: z.array(event).describe('The latest event of each topic that was appended to.'),
    stage: z.string(),
    classes: z.array(trustClass),
    counts: z
      .object({ openFailures: z.int(), flaky: z.int(), topics: z.int(), classes: z.int() })
      .describe('Over all pages.'),
    nextCursor,
    warnings: z.array(z.string()),
  }),
  annotations: READS_ONLY,
  queue: 'plans',
  async answer(request, { options }) {
    const warnings: string[] = [];
    const here = await configAndPaths(options);
    const { status: found } = await standingUnder(here, options, (warning) => warnings.push(warning));
    const { openFailures, flaky, classes, problems } = found;
    const ledger = await readLedger(options.state);
    const [topics, rows] = [latestOfTopics(ledger), classes.flatMap(rowsOf)];
    const all = [
      ...openFailures.map((each) => ({ failure: { ...each, checks: each.checks && firstOf(each.checks) } })),
      ...flaky.map((each) => ({ flaky: each })),
      ...topics.map((each) => ({ topic: shownEvent(each) })),
      ...rows.map((row) => ({ row })),
    ];
    const page = pageOf(all, ledger.journal.tail, request, (each) => each);
    return {
      openFailures: page.entries.flatMap((each) => ('failure' in each ? each.failure : [])),
      flaky: page.entries.flatMap((each) => ('flaky' in each ? each.flaky : [])),
      topics: page.entries.flatMap((each) => ('topic' in each ? each.topic : [])),
      stage: withDefaults(here.config.trust).stage,
      classes: page.entries.flatMap((each) => ('row' in each ? each.row : [])),
      counts: { openFailures: openFailures.length, flaky: flaky.length, topics: topics.length, classes: rows.length },
      nextCursor: page.nextCursor,
      warnings: firstOf([...problems.flatMap(({ code, detail }) => (code === 'no-ledger' ? [] : detail)), ...warnings]),
    };
  },
});

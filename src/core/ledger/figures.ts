// The shapes of what the ledger counts for people. No judgement of trust rests on it.
import { z } from 'zod';

const amount = z.number().min(0);

/** A changed file, and the checks that it selected. */
const burdenSchema = z.strictObject({ path: z.string(), runs: amount, checks: amount, seconds: amount });

/** In seconds. docs/board.md says how each is found. */
const timesSchema = z.strictObject({
  ran: amount,
  skipped: amount,
  /** In a full run: what its plan would have skipped. */
  skippable: amount,
  planning: amount,
  tracing: amount,
  audits: amount,
});

export const costSchema = timesSchema.partial().extend({
  /** Some of what ran or was skipped has no time. */
  isPartial: z.boolean().optional(),
  /** The attempt that made its plan, if not the first. */
  plan: amount.optional(),
  files: z.array(burdenSchema).optional(),
});

export const weekSchema = timesSchema.extend({
  /** The date of its Monday, in UTC. */
  start: z.string(),
  runs: amount,
  /** The runs whose times are not all known. */
  partial: amount,
  files: z.array(burdenSchema),
});

export const flakyCheckSchema = z.strictObject({
  check: z.string(),
  /** The runs in which it both failed and passed, and all in which it ran from the first of those on. */
  flakes: amount,
  runs: amount,
  /** The times of the latest flakes, newest first. */
  dates: z.array(z.string()),
  /** That of the latest on the default branch. */
  onDefault: z.string().optional(),
});

export const TIMES = timesSchema.keyof().options;

export type Times = z.infer<typeof timesSchema>;
export type Burden = z.infer<typeof burdenSchema>;
export type Cost = z.infer<typeof costSchema>;
export type Week = z.infer<typeof weekSchema>;
export type FlakyCheck = z.infer<typeof flakyCheckSchema>;

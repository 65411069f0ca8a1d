import { z } from 'zod';

const repository = z.object({ id: z.number().optional(), default_branch: z.string().optional() });
const side = z.object({ sha: z.string(), ref: z.string(), repo: repository.nullish() });
const labels = z.array(z.object({ name: z.string() })).optional();
const workflowRun = z.object({
  id: z.number(),
  run_attempt: z.number(),
  event: z.string(),
  path: z.string().optional(),
  conclusion: z.string().nullable(),
  head_sha: z.string(),
  head_branch: z.string(),
  head_repository: z.object({ id: z.number(), owner: z.object({ login: z.string() }) }),
});
const comment = z.object({ id: z.number(), body: z.string(), user: z.object({ login: z.string(), type: z.string() }) });

// Only the fields that Alibi needs. A part of another shape counts as absent, which leads to a full run.
const payloadSchema = z.object({
  repository: repository.optional().catch(undefined),
  pull_request: z.object({ number: z.number(), head: side, base: side, labels }).optional().catch(undefined),
  merge_group: z.object({ base_ref: z.string(), base_sha: z.string().optional() }).optional().catch(undefined),
  action: z.string().optional().catch(undefined),
  workflow_run: workflowRun.optional().catch(undefined),
  issue: z
    .object({ number: z.number(), pull_request: z.object({}).optional() })
    .optional()
    .catch(undefined),
  comment: comment.optional().catch(undefined),
  before: z.string().optional().catch(undefined),
});

export interface WorkflowEvent {
  name: string;
  ref: string;
  sha: string;
  payload: z.infer<typeof payloadSchema>;
}

export function readEvent(context: {
  eventName?: string;
  ref?: string;
  sha?: string;
  payload: unknown;
}): WorkflowEvent {
  const { eventName = '', ref = '', sha = '' } = context;
  return { name: eventName, ref, sha: sha || 'unknown', payload: payloadSchema.catch({}).parse(context.payload) };
}

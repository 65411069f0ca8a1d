// What `plan` tells the other jobs of its run about passes. It travels in the plan's artifact.
import { z } from 'zod';
import type { Files } from '../../core/compare/files.js';
import { parseStored, shapedAs } from '../../core/stored/json.js';

export const ROUTE_FILE = 'route.json';

const routeSchema = z.strictObject({
  /** As `keyOf` takes it. */
  machine: z.string(),
  /** For each suite whose legs keep passes, what their keys begin with. */
  legs: z.record(z.string(), z.string()).optional(),
  repositoryId: z.number(),
  repository: z.string(),
  runId: z.number(),
  /** The name of the run's merged store. */
  artifact: z.string(),
  /** The default branch has no store of today. */
  isDaysFirst: z.boolean(),
  /** The earlier stores that `plan` believed, and that `report` carries on. */
  carried: z.array(
    z.strictObject({
      id: z.number(),
      name: z.string(),
      runId: z.number(),
      branch: z.string().optional(),
      commit: z.string().optional(),
      created: z.string(),
      size: z.number(),
      digest: z.string().optional(),
    }),
  ),
});

export type Route = z.infer<typeof routeSchema>;

/** Undefined for a run whose passes go nowhere. */
export function routeIn(files: Files): Route | undefined {
  return shapedAs(routeSchema, parseStored(files[ROUTE_FILE] ?? '').value);
}

// The changed functions, on their way from the job that planned to the one that reports, which has no checkout.
import { z } from 'zod';
import { parseStored, shapedAs } from '../stored/json.js';
import { NO_FUNCTIONS, type ChangedFunctions } from './untested.js';

export const FUNCTIONS_FILE = 'functions.json';
const FUNCTIONS_SCHEMA = 'alibi.functions/1';

const index = z.int().min(0);
const changedFunction = z.strictObject({
  name: z.string(),
  line: index,
  mark: z.array(index),
  within: index.optional(),
  wasUnrun: z.boolean().optional(),
});
const schema = z.strictObject({
  schema: z.literal(FUNCTIONS_SCHEMA),
  checks: z.array(z.string()),
  files: z.array(
    z.strictObject({
      path: z.string(),
      id: z.string(),
      open: z.array(index),
      isUnloaded: z.boolean().optional(),
      functions: z.array(changedFunction),
    }),
  ),
});

/** No file where there is nothing to say. */
export function functionsFile(changed: ChangedFunctions): Record<string, string> {
  return changed.files.length === 0
    ? {}
    : { [FUNCTIONS_FILE]: JSON.stringify({ schema: FUNCTIONS_SCHEMA, ...changed }) };
}

/** They only inform, so a file that cannot be read holds none. */
export function functionsIn(files: Readonly<Record<string, string | undefined>>): ChangedFunctions {
  const text = files[FUNCTIONS_FILE];
  return (text !== undefined && shapedAs(schema, parseStored(text).value)) || NO_FUNCTIONS;
}

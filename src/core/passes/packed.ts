// The shape of a store's packed part. Numbers stand for entries of its tables.
import { z } from 'zod';
import { isRepositoryPath } from '../../util/paths.js';
import { timeSchema } from '../ledger/event.js';

/** As `writeNumbers` gives them, none longer than seven digits. */
const numbers = z.string().refine((text) => !/[^A-Za-z0-9+/]|[g-z0-9+/]{7}/.test(text));
const index = z.int().min(0);
/** A code of lacks.ts. */
const lack = z.string().max(32);
const objectId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);

const footprint = z.strictObject({
  /** Steps through `sources`. */
  loaded: numbers,
  /** For each loaded source: `UNTOLD`, `NEXT_SET`, or `FIRST_SET` plus the place of one of its sets. */
  sets: numbers,
  /** These three are steps through `paths`. */
  read: numbers,
  listed: numbers,
  probed: numbers,
  packages: numbers,
  isPartial: z.boolean(),
  unseen: z.array(lack).max(32).optional(),
  sharesModules: z.boolean(),
});

export const packedSchema = z.strictObject({
  paths: z.array(z.string().refine((path) => path === '' || isRepositoryPath(path))),
  /** Checks and packages. */
  names: z.array(z.string()),
  /** Each as it differs from the one before. `ids` has one for each of `changed`, all of one length. */
  trees: z.array(
    z.strictObject({
      digest: z.string(),
      removed: numbers,
      changed: numbers,
      kinds: numbers,
      ids: z.string().regex(/^[0-9a-f]*$/),
    }),
  ),
  /** A version of a loaded file. */
  sources: z.array(
    z.strictObject({
      path: index,
      /** The marks of its functions that ran, each led by its length. A line is a step from the line before. */
      marks: numbers,
      /** The sets of those functions that some test ran, with a bit for each, in hexadecimal. */
      sets: z.array(z.string()),
    }),
  ),
  jobs: z.array(
    z.strictObject({
      ts: timeSchema,
      commit: objectId,
      isEdited: z.boolean().optional(),
      hasFailed: z.boolean().optional(),
      key: z.string(),
      tree: index,
      passes: z.array(
        z.strictObject({
          check: index,
          footprint: footprint.optional(),
          whyNot: lack.optional(),
          legs: index.optional(),
        }),
      ),
    }),
  ),
  failures: z.array(z.tuple([index, timeSchema])),
});

export type Packed = z.infer<typeof packedSchema>;
export type PackedFootprint = z.infer<typeof footprint>;

/** The functions that ran could not be told. */
export const UNTOLD = 0;
/** The first of the source's sets that no earlier footprint has. */
export const NEXT_SET = 1;
export const FIRST_SET = 2;

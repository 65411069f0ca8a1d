import { z } from 'zod';
import { InvalidInputError } from '../../util/errors.js';
import { isRepositoryPath } from '../../util/paths.js';
import { formatKeyPath, validate } from '../../util/formats/validation.js';
import {
  CHECK_TYPES,
  COMPLETENESS,
  EDIT_KINDS,
  INPUT_SCHEMA,
  isFileNode,
  PASS_CODES,
  type PlannerInput,
} from './input.js';

const PATH_FORM = 'must be a path from the repository root, with "/" and no "." or ".." parts.';

const word = z.string().min(1);
const words = z.array(word);
const line = z.int().min(1);
const path = z.string().refine(isRepositoryPath, PATH_FORM);
const globs = z.array(z.string().refine((glob) => isRepositoryPath(glob.replace(/^!/, '')), PATH_FORM));
const phase = z.enum(['static', 'runtime']);
const uses = z.array(
  z.strictObject({
    to: word,
    kind: word,
    line: line.optional(),
    phase: phase.optional(),
    direct: z.boolean().optional(),
  }),
);
export const gapSchema = z.strictObject({ code: word, detail: word, path: word.optional(), fix: word.optional() });
const gaps = z.array(gapSchema);

const changedPath = z.strictObject({
  path,
  status: z.enum(['added', 'modified', 'deleted']),
  edit: z.enum(EDIT_KINDS).optional(),
  regions: z
    .array(
      z.strictObject({ start: line, end: line }).refine(({ start, end }) => start <= end, 'ends before it starts.'),
    )
    .optional(),
  risk: words.optional(),
  owners: words.optional(),
});

export const changeSchema = z.strictObject({ base: word.nullable(), head: word, paths: z.array(changedPath) });
export const providersSchema = z.array(z.strictObject({ id: word, version: word }));

const node = z.strictObject({
  id: word.refine((id) => !isFileNode(id) || isRepositoryPath(id), `must begin with "//", or else ${PATH_FORM}`),
  label: word.optional(),
  paths: globs.optional(),
  accounts: z.boolean().optional(),
  doubt: word.optional(),
  uses,
});

export const boundarySchema = z.strictObject({
  id: word,
  path,
  line: line.optional(),
  kind: word,
  state: z.enum(['open', 'assumed', 'declared']),
  detail: word,
});

const check = z.strictObject({
  id: word,
  suite: word,
  type: z.enum(CHECK_TYPES),
  path: z
    .string()
    .refine((value) => value === '.' || isRepositoryPath(value), PATH_FORM)
    .optional(),
  tags: words.optional(),
  phase: phase.optional(),
  onlyRuns: z.boolean().optional(),
  uses,
});

const rule = z.strictObject({
  id: word,
  when: z.strictObject({
    paths: globs.min(1).optional(),
    components: words.min(1).optional(),
    risk: words.min(1).optional(),
    owners: words.min(1).optional(),
  }),
  require: words.optional(),
  full: z.boolean().optional(),
  invalidate: z.boolean().optional(),
});

const count = z.int().min(0);
const passes = z.strictObject({
  held: z.array(
    z.strictObject({
      check: word,
      code: z.enum(PASS_CODES),
      commit: word,
      isEdited: z.boolean().optional(),
      footprint: z.strictObject({ functions: count, files: count }).optional(),
    }),
  ),
  touched: z.array(z.strictObject({ check: word, path, line: line.optional(), detail: word })),
});

const inputSchema: z.ZodType<PlannerInput> = z.strictObject({
  schema: z.literal(INPUT_SCHEMA),
  change: changeSchema,
  providers: providersSchema,
  graph: z.strictObject({
    complete: z.boolean(),
    gaps: gaps.optional(),
    nodes: z.array(node),
    components: z.array(
      z.strictObject({ id: word, paths: globs, risk: words.optional(), declared: z.boolean().optional() }),
    ),
    boundaries: z.array(boundarySchema),
  }),
  catalog: z.strictObject({ complete: z.boolean(), gaps: gaps.optional(), checks: z.array(check) }),
  assessments: z.array(
    z.strictObject({ check: word, status: z.enum(COMPLETENESS), providers: words, boundaries: words.optional() }),
  ),
  policy: z.strictObject({ inert: globs, rules: z.array(rule) }),
  failing: words,
  passes: passes.optional(),
});

/** Checks the shape of an input that was made elsewhere. The planner itself checks its references. */
export function parsePlannerInput(value: unknown): PlannerInput {
  const result = validate(inputSchema, value);
  if (!result.error) return result.value;
  throw new InvalidInputError(`${formatKeyPath(result.error.path) || 'input'}: ${result.error.message}`);
}

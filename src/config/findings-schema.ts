import { z } from 'zod';
import { tidyGlob } from '../core/glob.js';
import { FINDING_FORMATS, type FindingFormat, type FindingSource } from './findings.js';

const formats = Object.keys(FINDING_FORMATS).filter((key): key is FindingFormat => key in FINDING_FORMATS);

const place = z
  .string()
  .min(1)
  .refine((text) => !text.includes('\\'), 'uses "\\" between folders. Write "/", on Windows too.')
  .refine(
    (text) => !/^([/~$]|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(text),
    'must lie in the checkout. Write the path from the repository root.',
  )
  .refine((text) => !text.includes('*'), 'cannot be a glob. Give each file an entry, or join them into one.')
  .refine((text) => text === text.trim(), 'begins or ends with a space. Remove it.')
  .overwrite(tidyGlob);

export const findingSchema: z.ZodType<FindingSource> = z.strictObject({
  format: z.enum(formats).describe('The tool, and which of its outputs the file holds.'),
  file: place.describe('The file that an earlier step wrote, from the repository root.'),
  cwd: place.optional().describe('The folder that the tool ran in, where its relative paths start.'),
  suites: z.array(z.string().min(1)).min(1).optional().describe('The only suites that it may add checks of.'),
  optional: z.boolean().optional().describe('Only warns when the file is missing. By default everything then runs.'),
});

import { z } from 'zod';
import { tidyPath } from '../util/glob/index.js';
import { FINDING_FORMATS, type FindingFormat, type FindingSource } from './findings.js';
import { BACKSLASH, OUTSIDE, writtenPath } from './values.js';

const formats = Object.keys(FINDING_FORMATS).filter((key): key is FindingFormat => key in FINDING_FORMATS);

const place = writtenPath
  .refine((text) => !/^[/$]/.test(text), OUTSIDE)
  .refine((text) => !text.includes('\\'), BACKSLASH)
  .refine((text) => !text.includes('*'), 'cannot be a glob. Give each file an entry, or join them into one.')
  .overwrite(tidyPath);

export const findingSchema: z.ZodType<FindingSource> = z.strictObject({
  format: z.enum(formats).describe('The tool, and which of its outputs the file holds.'),
  file: place.describe('The file that an earlier step wrote, from the repository root.'),
  cwd: place.optional().describe('The folder that the tool ran in, where its relative paths start.'),
  suites: z.array(z.string().min(1)).min(1).optional().describe('The only suites that it may add checks of.'),
  optional: z.boolean().optional().describe('Only warns when the file is missing. By default everything then runs.'),
});

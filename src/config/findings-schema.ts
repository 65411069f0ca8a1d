import { z } from 'zod';
import type { FindingSource } from './findings.js';

export const findingSchema: z.ZodType<FindingSource> = z.strictObject({ file: z.string() });

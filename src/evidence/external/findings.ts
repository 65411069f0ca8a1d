import type { FindingSource } from '../../config/findings.js';
import type { PlannerInput } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import type { GraphContext } from '../graph/supplement.js';

/** One entry of the config's `findings`, as the checkout has it. With neither content nor error, it is missing. */
export interface FindingFile {
  source: FindingSource;
  content?: Uint8Array;
  /** Why it could not be read. Like `stale`, it completes a sentence that begins with the file. */
  error?: string;
  stale?: string;
}

export interface Findings {
  files: FindingFile[];
  /** Those that a tool may have recorded as the current one. */
  commits: string[];
  /** The checkout's absolute path, in each spelling. */
  roots: string[];
}

export interface FindingsContext extends GraphContext {
  comparison: Comparison;
  /** The planner's input before any finding. */
  input: PlannerInput;
}

/** What other tools found. It selects more checks, and can take none away. */
export const FINDINGS_PROVIDER = { id: 'findings', version: '2' };

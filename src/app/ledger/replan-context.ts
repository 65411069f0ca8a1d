import type { Config } from '../../config/config.js';
import type { Entry } from '../../core/ledger/event.js';

/** Events that wait for the time at which they are stored. */
export type Pending = (ts: string) => Entry[];

export interface ReplanContext {
  cwd: string;
  config: Config;
  /** Finds a commit, or fetches it where that is allowed. */
  obtain: (commit: string) => Promise<string | undefined>;
  warn: (message: string) => void;
}

import type { CalibrationSettings } from './options.js';
import type { Config } from '../../config/config.js';
import type { RunRecord } from '../../core/ledger/record.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import type { Trigger } from '../../core/trust/snapshot.js';
import type { FaultResult } from './render.js';

export interface CalibrationRequest extends CalibrationSettings {
  cwd: string;
  config: Config;
  /** For what the classes lack, and what was tried before. */
  ledger: Ledger;
  trigger: Pick<Trigger, 'repository' | 'ref'>;
  /** The file descriptor for the baseline's output. */
  stdout: number;
  announce: (message: string) => void;
  onResult: (result: FaultResult) => void;
  /** Called after each trial, so that a stop loses none. */
  keep: (record: RunRecord) => Promise<unknown>;
}

/** What a front decides. The use case supplies the rest. */
export type CalibrationChoices = Omit<CalibrationRequest, 'cwd' | 'config' | 'ledger' | 'trigger' | 'keep'>;

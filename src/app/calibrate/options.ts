// The choices for a calibration, as a flag or an input spells them.
import { UserError } from '../../util/errors.js';
import { parseMinutes } from '../../config/minutes.js';

export interface CalibrationSettings {
  className?: string;
  suites?: string[];
  /** A command that makes what the tests load, after each fault is put in. */
  build?: string;
  /** At most so many. */
  faults?: number;
  seed: string;
  shard: { index: number; total: number };
  budgetMinutes?: number;
}

export type WrittenCalibration = Partial<
  Record<'class' | 'suite' | 'build' | 'faults' | 'seed' | 'shard' | 'budgetMinutes', string>
>;

/** `nameOf` gives a choice's name as the user wrote it. */
export function parseCalibration(written: WrittenCalibration, nameOf: (key: string) => string): CalibrationSettings {
  const { class: className, suite, build, faults, seed = '1', shard = '1/1', budgetMinutes } = written;
  if (faults !== undefined && !/^[1-9]\d{0,3}$/.test(faults))
    throw new UserError(`${nameOf('faults')} must be a whole number from 1 to 9999.`);
  const [, number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(shard)?.map(Number) ?? [];
  if (number < 1 || number > total) throw new UserError(`${nameOf('shard')} must be like 2/4, for the second of four.`);
  return {
    className,
    suites: suite?.match(/[^\s,]+/g) ?? undefined,
    build,
    faults: faults === undefined ? undefined : Number(faults),
    seed,
    shard: { index: number - 1, total },
    budgetMinutes: parseMinutes(budgetMinutes, nameOf('budget-minutes')),
  };
}

import { isRecord } from './collections.js';

/** An error that the user can fix. Its message names the cause and the fix, and is shown with no stack. */
export class UserError extends Error {
  override name = 'UserError';
}

/** A config that cannot be used. Unlike other errors in planning, it fails the action's step. */
export class ConfigError extends UserError {
  override name = 'ConfigError';
}

/** A planner input that has no plan. */
export class InvalidInputError extends UserError {
  override name = 'InvalidInputError';
  readonly state = 'INVALID_INPUT';
}

/** Evidence that is not what it claims to be. */
export class InvalidEvidenceError extends UserError {
  override name = 'InvalidEvidenceError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return isRecord(error) && typeof error['code'] === 'string' ? error['code'] : undefined;
}

/** Undefined when `action` throws, for a caller to whom the cause makes no difference. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Undefined when `work` fails with an error of that class. Any other is thrown. */
export function unlessThrown<T>(kind: new (...args: never[]) => Error, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof kind) return undefined;
    throw error;
  });
}

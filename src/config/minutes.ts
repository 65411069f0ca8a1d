import { UserError } from '../util/errors.js';

/** Five days, the longest that any runner keeps a job. */
export const LONGEST_TIMEOUT_MINUTES = 7200;

export function parseMinutes(text: string | undefined, what: string): number | undefined {
  if (text === undefined) return undefined;
  if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT_MINUTES) return Number(text);
  throw new UserError(
    `${what} must be a number of minutes above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, not "${text}".`,
  );
}

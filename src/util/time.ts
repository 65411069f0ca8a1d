/* oxlint-disable no-restricted-globals -- These convert a given time, and never read the clock. */

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A time some milliseconds later, in the one spelling that sorts as text: 2030-01-31T12:00:00.000Z. */
export function shifted(time: string, milliseconds: number): string {
  return new Date(Date.parse(time) + milliseconds).toISOString();
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}

/** The date on which its week begins, in UTC. */
export function mondayOf(time: string): string {
  return shifted(time, -((new Date(time).getUTCDay() + 6) % 7) * DAY).slice(0, 10);
}

/** Seconds as they are stored. */
export function toMillisecond(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}

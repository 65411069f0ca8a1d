import type { CheckType } from './input.js';

/** Checks of these types read code and do not run it. */
export const STATIC_TYPES: readonly CheckType[] = ['lint', 'typecheck'];
const NOT_TESTS: readonly CheckType[] = [...STATIC_TYPES, 'build', 'compiler', 'docs', 'release'];

export function runsTests({ type }: { type: CheckType }): boolean {
  return !NOT_TESTS.includes(type);
}

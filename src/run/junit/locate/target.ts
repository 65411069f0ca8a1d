import type { PlacedCheck } from './checkout.js';

/** Where a case belongs. Several checks mean that its name is ambiguous; none, that it belongs to no given check. */
export interface Target {
  checks: readonly PlacedCheck[];
  /** The test file that is no check, where the case names one. */
  stray?: string;
  /** `stray` is as the report spells it, since the folder that it starts from is not known yet. */
  isUnanchored?: boolean;
}

/** `a/b/c`, `b/c` and `c`. */
export function endingsOf(path: string): string[] {
  const segments = path.split('/');
  return segments.map((_, index) => segments.slice(index).join('/'));
}

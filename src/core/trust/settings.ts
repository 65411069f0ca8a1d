import type { Stage, TouchedClass } from '../dispatch/dispatch.js';

export const RUN_KINDS = ['push', 'merge-group', 'fork'] as const;

/** Full runs that may stand behind pull requests. */
export const GUARDS = ['merge-queue', 'default-branch'] as const;
export type Guard = (typeof GUARDS)[number];

/** How many of a class's latest trials count. */
export const WINDOW = 200;

/** The config's `trust`. */
export interface Trust {
  stage?: Stage;
  classes?: Record<string, { paths: string[]; risk?: TouchedClass['risk'] }>;
  'max-miss-rate'?: number;
  'min-challenged'?: number;
  'audit-rate'?: number;
  'always-full'?: (typeof RUN_KINDS)[number][];
  guard?: Guard;
}

export function withDefaults(trust: Trust = {}): Required<Omit<Trust, 'guard'>> {
  return {
    stage: trust.stage ?? 'shadow',
    classes: trust.classes ?? {},
    'max-miss-rate': trust['max-miss-rate'] ?? 0.05,
    'min-challenged': trust['min-challenged'] ?? 10,
    'audit-rate': trust['audit-rate'] ?? 0.1,
    'always-full': trust['always-full'] ?? [...RUN_KINDS],
  };
}

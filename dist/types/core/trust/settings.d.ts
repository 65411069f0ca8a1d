import type { Stage, TouchedClass } from '../dispatch/dispatch.js';
export declare const RUN_KINDS: readonly ['push', 'merge-group', 'fork'];
/** Full runs that may stand behind pull requests. */
export declare const GUARDS: readonly ['merge-queue', 'default-branch'];
export type Guard = (typeof GUARDS)[number];
/** How many of a class's latest trials count. */
export declare const WINDOW = 200;
/** The config's `trust`. */
export interface Trust {
    stage?: Stage;
    classes?: Record<string, {
        paths: string[];
        risk?: TouchedClass['risk'];
    }>;
    'max-miss-rate'?: number;
    'min-challenged'?: number;
    'audit-rate'?: number;
    'always-full'?: (typeof RUN_KINDS)[number][];
    guard?: Guard;
}
export declare function withDefaults(trust?: Trust): Required<Omit<Trust, 'guard'>>;

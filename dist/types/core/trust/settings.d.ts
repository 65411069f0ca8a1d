import type { Stage, TouchedClass } from '../dispatch/dispatch.js';
export declare const RUN_KINDS: readonly ['push', 'merge-group', 'fork'];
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
}
export declare function withDefaults(trust?: Trust): Required<Trust>;

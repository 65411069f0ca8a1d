import type { Stage, SuiteSetup } from '../core/dispatch/dispatch.js';
import type { CheckType, Rule } from '../core/plan/input.js';
export declare const CONFIG_PATHS: readonly ['.github/alibi.yml', '.github/alibi.yaml', '.github/alibi.json'];
export interface Suite extends SuiteSetup {
    type: CheckType;
    files?: string[];
    each?: 'package' | 'component';
    only?: string[];
    inputs?: string[];
    exclude?: string[];
    tags?: string[];
}
export interface DeclaredComponent {
    paths: string[];
    needs?: string[];
    risk?: string[];
}
export interface DeclaredBoundary {
    in: string;
    reaches: string[];
    why: string;
}
export interface Trust {
    stage?: Stage;
    classes?: Record<string, {
        paths: string[];
        risk?: 'low' | 'normal' | 'critical';
    }>;
}
export interface Config {
    version: 1;
    /** Absent when the suites are to be discovered. */
    checks?: Record<string, Suite>;
    components?: Record<string, DeclaredComponent>;
    boundaries?: DeclaredBoundary[];
    policy?: {
        inert?: string[];
        rules?: Rule[];
    };
    trust?: Trust;
}
export declare const EMPTY_CONFIG: Config;
export declare const DEFAULT_INERT: string[];

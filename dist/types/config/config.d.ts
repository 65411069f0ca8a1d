import type { SuiteSetup } from '../core/dispatch/dispatch.js';
import type { CheckType, Rule } from '../core/plan/input.js';
import type { Trust } from '../core/trust/settings.js';
import type { FindingSource } from './findings.js';
export declare const CONFIG_PATHS: readonly ['.github/alibi.yml', '.github/alibi.yaml', '.github/alibi.json'];
/** The id of a language's descriptor. */
export type Ecosystem = string;
export interface Suite extends SuiteSetup {
    type: CheckType;
    files?: string[];
    each?: 'package' | 'component';
    ecosystem?: Ecosystem;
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
export interface Config {
    version: 1;
    /** Absent when the suites are to be discovered. */
    checks?: Record<string, Suite>;
    components?: Record<string, DeclaredComponent>;
    boundaries?: DeclaredBoundary[];
    findings?: FindingSource[];
    /** The default of each suite's `footprints`. */
    footprints?: boolean;
    policy?: {
        inert?: string[];
        rules?: Rule[];
    };
    trust?: Trust;
}
export declare const EMPTY_CONFIG: Config;
/** The suite as it runs. */
export declare function withFootprints({ footprints }: Config, suite: Suite): Suite;
export declare const PROSE_GLOBS: string[];
/** Linters, formatters and builds obey these. Tests do not. */
export declare const TOOL_SETTINGS: string[];
export declare const DEFAULT_INERT: string[];
/** What may define the checks. */
export declare const CI_PATHS: string[];
/** Workflows are always among them, since a rule runs everything for those that bear on the checks. */
export declare function inertGlobs({ policy }: Config): string[];

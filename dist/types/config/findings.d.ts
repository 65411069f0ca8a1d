/** A `list` says what one change needs. A `graph` describes one checkout. `coverage` comes from an earlier run. */
export declare const FINDING_FORMATS: {
    readonly 'nx-affected': {
        readonly tool: 'Nx';
        readonly sort: 'list';
    };
    readonly 'nx-graph': {
        readonly tool: 'Nx';
        readonly sort: 'graph';
    };
    readonly 'turbo-affected': {
        readonly tool: 'Turborepo';
        readonly sort: 'list';
    };
    readonly 'turbo-graph': {
        readonly tool: 'Turborepo';
        readonly sort: 'graph';
    };
    readonly jest: {
        readonly tool: 'Jest';
        readonly sort: 'list';
    };
    readonly vitest: {
        readonly tool: 'Vitest';
        readonly sort: 'list';
    };
    readonly testmon: {
        readonly tool: 'testmon';
        readonly sort: 'list';
    };
    readonly bazel: {
        readonly tool: 'Bazel';
        readonly sort: 'list';
    };
    readonly lcov: {
        readonly tool: 'LCOV';
        readonly sort: 'coverage';
    };
    readonly 'coverage.py': {
        readonly tool: 'coverage.py';
        readonly sort: 'coverage';
    };
};
export type FindingFormat = keyof typeof FINDING_FORMATS;
export declare const MAX_FINDING_BYTES: number;
/** Of a file that lists one name a line. */
export declare const MAX_FINDING_LINES = 2000000;
/** A file that another tool wrote into the checkout. */
export interface FindingSource {
    format: FindingFormat;
    file: string;
    /** The folder that the tool ran in. */
    cwd?: string;
    /** The only suites that it may add checks of. */
    suites?: string[];
    /** Its absence is a warning, and not a cause to run everything. */
    optional?: boolean;
}

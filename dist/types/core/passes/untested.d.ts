import type { Dispatch } from '../dispatch/dispatch.js';
import type { Footprint, FunctionMark } from './footprint.js';
import type { PassedJob } from './passes.js';
export interface ChangedFunction {
    name: string;
    line: number;
    /** Its place in the head. */
    mark: FunctionMark;
    /** The position, in its list, of the changed function that holds it. */
    within?: number;
    /** Each test that is still open has an earlier footprint, and did not run it there. */
    wasUnrun?: boolean;
}
export interface ChangedFile {
    path: string;
    /** Its blob in the head. */
    id: string;
    /** Positions in `checks`: the tests that could reach it, and have no footprint that holds in the head. */
    open: number[];
    /** Tests reach it, and none has been seen to load it. Until one is, it may run where no tracer sees it. */
    isUnloaded?: boolean;
    /** Those that no test with a pass that holds runs. */
    functions: ChangedFunction[];
}
export interface ChangedFunctions {
    checks: string[];
    files: ChangedFile[];
}
export declare const NO_FUNCTIONS: ChangedFunctions;
export interface Untested {
    path: string;
    name: string;
    line: number;
    /** False where that is known only of the code before the change. */
    isCertain: boolean;
}
/** What has run on the head. */
export interface HeadRun {
    dispatch: Pick<Dispatch, 'jobs'>;
    jobs: readonly PassedJob[];
}
/** Whether its marks show all that a test ran of a file. One that read it, or a build, may have run a copy. */
export declare function answersFor({ unseen, read, loaded }: Footprint, path: string): boolean;
export declare function untestedIn({ checks, files }: ChangedFunctions, run?: HeadRun): Untested[];

import type { Job } from '../dispatch/dispatch.js';
import type { Footprint } from './footprint.js';
/** Tools and services outside of the tree drift, and footprints go stale within a few commits anyway. */
export declare const PASS_DAYS = 7;
export declare const FILE_KINDS: readonly ['file', 'executable', 'symlink', 'submodule'];
/** All files of a tree, so that it can be compared with a head in a clone that lacks its commit. */
export interface PassedTree {
    digest: string;
    files: ReadonlyMap<string, {
        kind: (typeof FILE_KINDS)[number];
        id: string;
    }>;
}
export interface Pass {
    readonly footprint?: Footprint | undefined;
    /** Why a test that was traced has none. */
    readonly whyNot?: string;
}
/** The passes of one job. They stay together, since one test's footprint may explain what another shares with it. */
export interface PassedJob {
    ts: string;
    commit: string;
    /** The tree had edits that the commit lacks. */
    isEdited?: boolean;
    /** Some other check failed, so the rest of the command may not have run. */
    hasFailed?: boolean;
    /** See `keyOf`. */
    key: string;
    tree: PassedTree;
    /** By check id. */
    passes: ReadonlyMap<string, Pass>;
    /** In a leg of a suite's own job: how many legs of its run may have each check. They all have the same `ts`. */
    legs?: ReadonlyMap<string, number>;
}
export interface Passes {
    /** The newest first. */
    jobs: readonly PassedJob[];
    /** When each check last failed. That voids its passes until then, in whichever store they are. */
    failures: ReadonlyMap<string, string>;
}
export declare const NO_PASSES: Passes;
/** How a job runs its checks. `machine` stands for all else that must be equal, such as the platform and Alibi's version. */
export declare function keyOf({ suite, run, full, cwd, env, values }: Pick<Job, 'suite' | 'run' | 'full' | 'cwd' | 'env' | 'values'>, machine: string): string;
/** A plan cannot know which legs a suite's own job has, and finds them by their suite's key. */
export declare const keyOfLeg: (suite: string, leg?: string) => string;
export declare function stands({ failures }: Passes, { ts }: PassedJob, check: string): boolean;
/** All that is still of use in any of the stores. Their order does not matter, nor does merging one twice. */
export declare function mergePasses(stores: readonly Passes[], now: string): Passes;

/**
 * Where a function lies in the version of its file that ran. A language's tracer writes it, and its outline reads it.
 *
 * - JavaScript: spans of the original source that hold the function's own code, without that of nested functions. Each is
 *   four numbers: the line (from 1) and column (from 0, in UTF-16 units) of its start, and those of its end.
 * - Python: one number, the code object's first line, which is that of its first decorator.
 */
export type FunctionMark = readonly number[];
export interface Footprint {
    /**
     * The source files that were loaded, each with the functions that were entered, at load or later. Null where those
     * could not be told, so that any edit counts.
     */
    loaded: ReadonlyMap<string, readonly FunctionMark[] | null>;
    /** Files that were read as data or text, and not only to be loaded. */
    read: readonly string[];
    /** Folders whose entries were listed. The root is ''. */
    listed: readonly string[];
    /** Paths that were looked for, whether they were there or not. */
    probed: readonly string[];
    /** Outside packages that were loaded, by the name that imports them. */
    packages: readonly string[];
    /** What could not be followed, each completing "it …". The static graph has the last word on such a test. */
    unseen: readonly string[];
    /** Other test files ran with the same loaded modules, so a value that one of them computed may have been kept. */
    sharesModules: boolean;
}
/** A test's footprint, or why it has none. */
export type Traced = {
    footprint: Footprint;
} | {
    whyNot: string;
};
/**
 * A test file that has no pass may have computed a value that others got through their shared modules. So its footprint
 * is kept beside theirs, under an id that no check has.
 */
export declare const witnessId: (path: string) => string;
export declare const isWitness: (id: string) => boolean;

export declare const INPUT_SCHEMA = "alibi.input/1";
export declare const CHECK_TYPES: readonly ['unit', 'integration', 'e2e', 'lint', 'typecheck', 'build', 'compiler', 'schema', 'migration', 'api-contract', 'security', 'snapshot', 'visual', 'smoke', 'release', 'docs', 'test-infrastructure', 'other'];
export type CheckType = (typeof CHECK_TYPES)[number];
export declare const COMPLETENESS: readonly ['COMPLETE_FOR_CHECK', 'COMPLETE_WITH_DECLARED_BOUNDARIES', 'INCOMPLETE', 'OPAQUE_BOUNDARY', 'UNKNOWN'];
export type Completeness = (typeof COMPLETENESS)[number];
/** When a dependency matters: only to tools that read the code, or only when the code runs. */
export type Phase = 'static' | 'runtime';
/** Edits that leave the code as it was: of comments and layout, or of erased types as well. */
export declare const EDIT_KINDS: readonly ['comments', 'types'];
export type EditKind = (typeof EDIT_KINDS)[number];
export interface ChangedPath {
    path: string;
    status: 'added' | 'modified' | 'deleted';
    /** Absent when any of the file may have changed. */
    edit?: EditKind;
    regions?: {
        start: number;
        end: number;
    }[];
    risk?: string[];
    owners?: string[];
}
export interface Change {
    /** Null when there is nothing to compare with; `paths` then says nothing, and everything runs. */
    base: string | null;
    head: string;
    paths: ChangedPath[];
}
export interface Edge {
    /** The id of the node that is depended on. */
    to: string;
    /** A verb for reasons: "imports", "reads". */
    kind: string;
    line?: number;
    /** Absent when the edge holds in both phases. */
    phase?: Phase;
    /** Only a change to the target itself counts, not one to what the target depends on. */
    direct?: boolean;
}
export interface GraphNode {
    /** A file's path, or, for anything else, a name that begins with `//`. */
    id: string;
    label?: string;
    /** Makes the node a glob node: it depends on every path that these globs match. */
    paths?: string[];
    /** False when the node is a guess, which may add checks but does not explain a changed path. */
    accounts?: boolean;
    /** For a file that nothing accounts for: a sentence that says why its provider could not. */
    doubt?: string;
    uses: Edge[];
}
/** A named lack of knowledge, and what would supply it. */
export interface Gap {
    code: string;
    detail: string;
    path?: string;
    fix?: string;
}
export interface Component {
    id: string;
    paths: string[];
    risk?: string[];
    /** The user named it, so it needs a check even when only its dependencies changed. */
    declared?: boolean;
}
export interface Check {
    id: string;
    suite: string;
    type: CheckType;
    path?: string;
    tags?: string[];
    /** The only phase whose edges reach this check. Absent when all do. */
    phase?: Phase;
    /** It runs the files that have an `edit`, and sees nothing else of them, so those do not reach it. */
    onlyRuns?: boolean;
    uses: Edge[];
}
/** A place where code depends on something that its imports do not show. */
export interface Boundary {
    id: string;
    path: string;
    line?: number;
    kind: string;
    /** Open: it may reach anything. Assumed and declared: its reach is in the graph, on Alibi's or the user's word. */
    state: 'open' | 'assumed' | 'declared';
    detail: string;
}
export interface Assessment {
    check: string;
    status: Completeness;
    /** Ids of the providers that the assessment rests on. */
    providers: string[];
    /** Ids of the nearest boundaries of each sort. */
    boundaries?: string[];
}
export interface Rule {
    id: string;
    /** Every dimension that is given must match, by any one of its values. */
    when: {
        paths?: string[];
        components?: string[];
        risk?: string[];
        owners?: string[];
    };
    require?: string[];
    full?: boolean;
    invalidate?: boolean;
}
export interface Policy {
    inert: string[];
    rules: Rule[];
}
export declare const PASS_CODES: readonly ['passed-before', 'footprint-unchanged'];
/** A check passed on some tree, in every leg of its matrix, and nothing that it used there differs in the head. */
export interface HeldPass {
    check: string;
    /** `footprint-unchanged` where only its footprint shows that. */
    code: (typeof PASS_CODES)[number];
    commit: string;
    /** The tree had edits that the commit lacks. */
    isEdited?: boolean;
    /** What it was seen to use. Without this, the pass does not answer for an open boundary. */
    footprint?: {
        functions: number;
        files: number;
    };
}
/** A check was seen to use a changed path. */
export interface SeenUse {
    check: string;
    path: string;
    line?: number;
    /** Such as "ran `Option.parse`, which changed". */
    detail: string;
}
export interface PlannerInput {
    schema: typeof INPUT_SCHEMA;
    change: Change;
    providers: {
        id: string;
        version: string;
    }[];
    graph: {
        complete: boolean;
        gaps?: Gap[];
        nodes: GraphNode[];
        components: Component[];
        boundaries: Boundary[];
    };
    catalog: {
        complete: boolean;
        gaps?: Gap[];
        checks: Check[];
    };
    assessments: Assessment[];
    policy: Policy;
    /** Ids of the checks that are failing now. */
    failing: string[];
    /** What earlier runs show. Each list has a check at most once. */
    passes?: {
        held: HeldPass[];
        touched: SeenUse[];
    };
}
/** The changed paths that reach even a check that only runs them. */
export declare function changedCode({ paths }: Change): string[];
export declare function isFileNode(id: string): boolean;

export interface PlanOptions {
    /** Any folder of the checkout. Default: the current one. */
    cwd?: string;
    /** A revision. The change is what `head` adds since their merge base. Default: the default branch. */
    base?: string;
    /** A revision. Default: the working tree, with its untracked files. */
    head?: string;
    /** Compare with `base` itself, and not with the merge base. */
    exact?: boolean;
    /** The path of a config file to use as if it were already merged. */
    config?: string;
    /** The folder of the ledger, whose failing checks are selected. Default: `alibi` in the git folder. */
    state?: string;
    /** Whether to keep what was read from each file in `state`, for the next plan. Default: true. */
    cache?: boolean;
    /** Plan without the passes in `state`. */
    fresh?: boolean;
    /** Called before each fetch into a shallow checkout. */
    onFetch?: (description: string) => void;
}

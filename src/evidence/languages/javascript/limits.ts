// Past one of these a file is not read: what it would have told is unknown, and the checks that it bears on run.

/** package.json, tsconfig, pnpm-workspace.yaml, and the data files that a runner's config is or imports. */
export const MAX_CONFIG_BYTES = 4 * 2 ** 20;
export const MAX_LOCKFILE_BYTES = 32 * 2 ** 20;
/** Arrays and objects inside one another. */
export const MAX_JSON_DEPTH = 200;
/** The files that one tsconfig extends, directly or not. */
export const MAX_EXTENDED_FILES = 100;
/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
export const MAX_PARSED_BYTES = 1_000_000;
/** Levels of a syntax tree. Each term of a sum and each link of a chain of calls is one. */
export const MAX_SYNTAX_DEPTH = 1000;
/** For each character of a file. The full parser tries one reading after another, and may never end otherwise. */
export const MAX_PARSER_STEPS = 20;
/** The parts that are evaluated to learn one expression's value. */
export const MAX_EXPRESSION_STEPS = 20_000;
/** The same for one call of a function that other files may call too. Past this, its result is not known. */
export const MAX_CALL_STEPS = 300;
/** The ways in which a file's regular expression may try to match one text. Past this, its result is not known. */
export const MAX_REGEXP_BACKTRACKING = 20_000_000;
/** Calls of a package's scripts that are written out for one command line. */
export const MAX_SCRIPT_CALLS = 1000;

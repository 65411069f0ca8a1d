/** An error that the user can fix. Its message names the cause and the fix, and is shown with no stack. */
export declare class UserError extends Error {
    name: string;
}
/** A config that cannot be used. Unlike other errors in planning, it fails the action's step. */
export declare class ConfigError extends UserError {
    name: string;
}
/** A planner input that has no plan. */
export declare class InvalidInputError extends UserError {
    name: string;
    readonly state = "INVALID_INPUT";
}
/** Evidence that is not what it claims to be. */
export declare class InvalidEvidenceError extends UserError {
    name: string;
}
export declare function messageOf(error: unknown): string;
/** The code of a system error, such as ENOENT. */
export declare function errorCode(error: unknown): string | undefined;
/** Undefined when `action` throws, for a caller to whom the cause makes no difference. */
export declare function attempt<T>(action: () => T): T | undefined;
/** Undefined when `work` fails with an error of that class. Any other is thrown. */
export declare function unlessThrown<T>(kind: new (...args: never[]) => Error, work: Promise<T>): Promise<T | undefined>;

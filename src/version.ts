export const VERSION = '0.1.0';

/** A digest of all the code, which bundling fills in. Without one, nothing is cached. */
export const BUILD: string | undefined = undefined;

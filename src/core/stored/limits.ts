// Limits on what Alibi stored and reads back.

export const MIB = 2 ** 20;

export const MAX_ARTIFACT_BYTES = 64 * MIB;
/** Of the files of one artifact or folder together, and of each of a ledger's. */
export const MAX_STORED_BYTES = 256 * MIB;
/** A run of 256 jobs that was tried 50 times has 12,800 results. */
export const MAX_STORED_FILES = 20_000;

/** Alibi's own documents go 6 deep. */
export const MAX_STORED_DEPTH = 32;
/** A value can take twenty times more memory than text. */
export const MAX_STORED_VALUES = 10_000_000;

export const MAX_LEDGER_LINES = 500_000;
/** In characters. One event may list every check of a suite. */
export const MAX_LEDGER_LINE_LENGTH = 16 * MIB;

/** The most rows that a workflow's matrix may have. */
export const MAX_ROWS = 256;

/** The fields that Alibi sets in each matrix row, beside the user's own values. */
export const ROW_FIELDS = ['id', 'name', 'suite', 'artifact', 'job'] as const;

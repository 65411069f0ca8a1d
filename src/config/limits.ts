export const MAX_CONFIG_BYTES = 2 ** 20;
/** Keys, values and marks. The parser needs up to a kilobyte for each. */
export const MAX_CONFIG_TOKENS = 100_000;
export const MAX_CONFIG_DEPTH = 20;
export const MAX_CONFIG_ALIASES = 5000;
/** The config once its aliases are written out, counting each value and character. */
export const MAX_CONFIG_EXPANSION = 2_000_000;
/** Of one command, name or reason. */
export const MAX_CONFIG_TEXT = 32_768;

/** Of a workflow, or a file of filters for dorny/paths-filter. */
export const MAX_WORKFLOW_BYTES = 2 ** 20;

import type { Config } from './config.js';
/** Reads a config in YAML or JSON. `file` is the name that errors give. */
export declare function parseConfig(content: string | Uint8Array, file: string): Config;

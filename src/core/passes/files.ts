import { MIB } from '../stored/limits.js';

export const PASSES_FILE = 'passes.json';
export const MAX_PASSES_BYTES = 16 * MIB;

/** A `list` says what one change needs. A `graph` describes one checkout. `coverage` comes from an earlier run. */
export const FINDING_FORMATS = {
  'nx-affected': { tool: 'Nx', sort: 'list' },
  'nx-graph': { tool: 'Nx', sort: 'graph' },
  'turbo-affected': { tool: 'Turborepo', sort: 'list' },
  'turbo-graph': { tool: 'Turborepo', sort: 'graph' },
  jest: { tool: 'Jest', sort: 'list' },
  vitest: { tool: 'Vitest', sort: 'list' },
  testmon: { tool: 'testmon', sort: 'list' },
  bazel: { tool: 'Bazel', sort: 'list' },
  lcov: { tool: 'LCOV', sort: 'coverage' },
  'coverage.py': { tool: 'coverage.py', sort: 'coverage' },
} as const;
export type FindingFormat = keyof typeof FINDING_FORMATS;

export const MAX_FINDING_BYTES = 128 * 2 ** 20;
/** Of a file that lists one name a line. */
export const MAX_FINDING_LINES = 2_000_000;

/** A file that another tool wrote into the checkout. */
export interface FindingSource {
  format: FindingFormat;
  file: string;
  /** The folder that the tool ran in. */
  cwd?: string;
  /** The only suites that it may add checks of. */
  suites?: string[];
  /** Its absence is a warning, and not a cause to run everything. */
  optional?: boolean;
}

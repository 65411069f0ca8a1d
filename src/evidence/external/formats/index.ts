import type { FindingFormat } from '../../../config/findings.js';
import type { Finding } from '../finding.js';
import { coveragePy, lcov } from './coverage.js';
import { bazelList, jestList, testmonList, vitestList } from './lists.js';
import { nxAffected, nxGraph } from './nx.js';
import { turboAffected, turboGraph } from './turbo.js';

/** Each throws `UnreadableFinding` for text that is not its tool's. */
export const READERS: Record<FindingFormat, (text: string) => Finding> = {
  'nx-affected': nxAffected,
  'nx-graph': nxGraph,
  'turbo-affected': turboAffected,
  'turbo-graph': turboGraph,
  jest: jestList,
  vitest: vitestList,
  testmon: testmonList,
  bazel: bazelList,
  lcov,
  'coverage.py': coveragePy,
};

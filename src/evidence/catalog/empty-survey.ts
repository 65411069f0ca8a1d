import { Graph } from '../graph/graph.js';
import type { Survey } from '../provider.js';

/** What a provider finds in a repository that has nothing of its ecosystem. */
export const EMPTY_SURVEY: Survey = {
  packages: [],
  suites: {},
  suiteGaps: [],
  testFiles: [],
  setupSteps: () => [],
  collect: async () => new Graph(),
};

import type { Provider } from '../provider.js';

export const go: Provider = {
  id: 'go',
  version: '1',
  survey: async () => ({
    packages: [],
    suites: {},
    suiteGaps: [],
    testFiles: [],
    setupSteps: () => [],
    collect: async () => {},
  }),
};

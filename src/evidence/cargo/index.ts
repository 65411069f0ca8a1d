import type { Provider } from '../provider.js';

export const cargo: Provider = {
  id: 'cargo',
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

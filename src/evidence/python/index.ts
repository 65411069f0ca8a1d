import type { Provider } from '../provider.js';

export const python: Provider = {
  id: 'python',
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

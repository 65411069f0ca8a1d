import type { Provider } from '../provider.js';

export const schemas: Provider = {
  id: 'schemas',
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

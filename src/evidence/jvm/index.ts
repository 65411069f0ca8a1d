import type { Provider } from '../provider.js';

export const jvm: Provider = {
  id: 'jvm',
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

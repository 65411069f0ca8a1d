import type { Provider, Survey } from '../provider.js';

const ID = 'python';

const NOTHING: Survey = {
  packages: [],
  suites: {},
  suiteGaps: [],
  testFiles: [],
  setupSteps: () => [],
  collect: async () => {},
};

/** Python, with pytest, unittest and Django's runner. */
export const python: Provider = {
  id: ID,
  version: '1',

  async survey(comparison) {
    if (!comparison.both.paths.some((path) => path.endsWith('.py'))) return NOTHING;
    const { survey } = await import('./survey.js');
    return survey(ID, comparison);
  },
};

import { EMPTY_SURVEY } from '../../catalog/empty-survey.js';
import type { Provider } from '../../provider.js';

const ID = 'python';

/** Python, with pytest, unittest and Django's runner. */
export const python: Provider = {
  id: ID,
  version: '2',

  async survey({ comparison }) {
    if (!comparison.head.paths.some((path) => path.endsWith('.py'))) return EMPTY_SURVEY;
    const { survey } = await import('./survey.js');
    return survey(ID, comparison);
  },
};

import { EMPTY_SURVEY } from '../../catalog/empty-survey.js';
import type { Provider } from '../../provider.js';

export const go: Provider = {
  id: 'go',
  version: '2',
  survey: async ({ comparison }) =>
    comparison.head.named('go.mod').length === 0 ? EMPTY_SURVEY : (await import('./survey.js')).survey(comparison),
};

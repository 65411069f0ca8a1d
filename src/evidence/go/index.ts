import { NOTHING_FOUND } from '../compiled/checks.js';
import type { Provider } from '../provider.js';

export const go: Provider = {
  id: 'go',
  version: '1',
  survey: async (comparison) =>
    comparison.both.named('go.mod').length === 0 ? NOTHING_FOUND : (await import('./survey.js')).survey(comparison),
};

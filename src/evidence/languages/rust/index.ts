import { EMPTY_SURVEY } from '../../catalog/empty-survey.js';
import type { Provider } from '../../provider.js';

export const cargo: Provider = {
  id: 'cargo',
  version: '2',
  survey: async ({ comparison }) =>
    comparison.head.named('Cargo.toml').length === 0 ? EMPTY_SURVEY : (await import('./survey.js')).survey(comparison),
};

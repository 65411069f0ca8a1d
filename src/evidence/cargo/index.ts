import { NOTHING_FOUND } from '../compiled/checks.js';
import type { Provider } from '../provider.js';

export const cargo: Provider = {
  id: 'cargo',
  version: '1',
  survey: async (comparison) =>
    comparison.both.named('Cargo.toml').length === 0 ? NOTHING_FOUND : (await import('./survey.js')).survey(comparison),
};

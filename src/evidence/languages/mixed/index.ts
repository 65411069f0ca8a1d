import type { Supplement } from '../../graph/supplement.js';

/** How the checks of one language come to use the files of another. */
export const mixed: Supplement = {
  id: 'mixed',
  version: '1',
  async extend(gathered) {
    if (gathered.catalog.checked.size > 1) await (await import('./link.js')).linkLanguages(gathered);
    return { gaps: [] };
  },
};

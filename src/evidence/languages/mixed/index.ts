import type { Supplement } from '../../graph/supplement.js';
import { linkManifestImports } from './manifest-imports.js';

/** How the checks of one language come to use the files of another. */
export const mixed: Supplement = {
  id: 'mixed',
  version: '1',
  async collect(gathered) {
    if (gathered.catalog.checked.size > 1) await (await import('./link.js')).linkLanguages(gathered);
    if (gathered.catalog.ecosystems.size > 1) linkManifestImports(gathered);
    return gathered.facts;
  },
};

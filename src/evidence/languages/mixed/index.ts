import type { Supplement } from '../../graph/supplement.js';
import { linkManifestImports } from './manifest-imports.js';

/** How the checks of one language come to use the files of another. */
export const mixed: Supplement = {
  id: 'mixed',
  version: '1',
  async collect(context) {
    if (context.catalog.checked.size > 1)
      await (await import(/* webpackChunkName: 'programs' */ './link.js')).linkLanguages(context);
    if (context.catalog.ecosystems.size > 1) linkManifestImports(context);
    return context.facts;
  },
};

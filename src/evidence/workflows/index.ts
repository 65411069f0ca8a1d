import type { Supplement } from '../graph/supplement.js';

/** What runs ahead of the checks, in their workflow or behind their command. */
export const workflows: Supplement = {
  id: 'workflows',
  version: '1',
  async collect(context) {
    await (await import(/* webpackChunkName: 'workflows' */ './link.js')).linkSetUp(context);
    return context.facts;
  },
};

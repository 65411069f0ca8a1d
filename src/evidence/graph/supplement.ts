import type { Catalog } from '../catalog/catalog.js';
import type { Declarations } from '../declared/index.js';
import type { Provider } from '../provider.js';
import type { Facts } from './facts.js';

/** The evidence once every provider and the config have had their say. `facts.known` is the graph so far. */
export interface GraphContext extends Declarations {
  catalog: Catalog;
}

/** Evidence that builds on a tree's graph. It brings no suite, and marks no check complete. */
export interface Supplement extends Pick<Provider, 'resolutionInputs'> {
  id: string;
  /** Raise it when the same tree could give other facts. */
  version: string;
  collect(context: GraphContext): Promise<Facts>;
}

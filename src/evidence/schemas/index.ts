import { once } from '../../util/collections.js';
import { linkGenerated } from '../generated/index.js';
import type { Supplement } from '../graph/supplement.js';
import { mayBeReferredTo } from './documents/search.js';
import { isDocument, isLinkOrSubmodule, isProto, mayBeSchema, mayReachProtos } from './files.js';
import { linkReferences } from './link.js';

const ID = 'schemas';

/** OpenAPI, AsyncAPI, JSON Schema, protobuf and generated code. A plan reads the schemas only when its change could reach one. */
export const schemas: Supplement = {
  id: ID,
  version: '3',

  async collect(context) {
    const { facts, tree } = context;
    const documents = once(async () =>
      (await import(/* webpackChunkName: 'schemas' */ './documents/references.js')).readReferences(tree),
    );
    facts.defer(
      ID,
      (changed) =>
        changed.some((path) => mayBeSchema(path) || isLinkOrSubmodule(tree, path)) || mayBeReferredTo(tree, changed),
      async (later) => linkReferences(later, context, await documents()),
    );
    if (tree.paths.some(isProto))
      facts.defer(
        ID,
        (changed) => mayReachProtos(tree, changed),
        async (later) => {
          const imports = await (
            await import(/* webpackChunkName: 'schemas' */ './proto/imports.js')
          ).readImports(tree);
          // An AsyncAPI description may take in a proto file, and so all that it imports.
          const above = (await mayBeReferredTo(tree, tree.paths.filter(isProto))) ? await documents() : [];
          linkReferences(later, context, imports.concat(above));
        },
      );
    await linkGenerated(facts, context);
    return facts;
  },

  /** A file that changes its identifier is still referred to by the old one. */
  async resolutionInputs(tree, paths) {
    const documents = paths.filter(isDocument);
    return documents.length > 0
      ? (await import(/* webpackChunkName: 'schemas' */ './documents/references.js')).idsIn(tree, documents)
      : undefined;
  },
};

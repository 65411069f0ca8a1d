import { memoizedBy } from '../../util/collections.js';
import type { Comparison } from '../../git/comparison.js';
import type { ChangeStep } from '../changes/step.js';
import { mayBeReferredTo } from './documents/search.js';
import { isBufConfig, isProto, mayBeSchema } from './files.js';
import { linkReferences } from './link.js';
import { linksToSchemas, type Reference } from './reference.js';

/** A link or a submodule may stand for a file of any sort. */
function changesDetour({ differences, head, before }: Comparison): boolean {
  return differences.some(({ path }) => [head, before].some((tree) => tree.has(path) && !tree.isFile(path)));
}

async function protoReferences(comparison: Comparison): Promise<Reference[]> {
  const matters =
    changesDetour(comparison) || comparison.differences.some(({ path }) => isProto(path) || isBufConfig(path));
  if (!matters || !comparison.both.paths.some(isProto)) return [];
  const { readImports } = await import('./proto/imports.js');
  return readImports(comparison);
}

const mayReachDocument = memoizedBy(async (comparison: Comparison): Promise<boolean> => {
  const changed = comparison.differences.map(({ path }) => path);
  return changed.some(mayBeSchema) || changesDetour(comparison) || mayBeReferredTo(comparison.both, changed);
});

async function documentReferences(comparison: Comparison): Promise<Reference[]> {
  if (!(await mayReachDocument(comparison))) return [];
  const { readReferences } = await import('./documents/references.js');
  return readReferences(comparison);
}

/** OpenAPI, AsyncAPI, JSON Schema and protobuf. It reads them only when the change could reach one. */
export const schemas: ChangeStep = {
  id: 'schemas',
  version: '2',
  readAhead: mayReachDocument,
  async extend(context) {
    const { comparison } = context;
    const references = [...(await protoReferences(comparison)), ...(await documentReferences(comparison))];
    return { gaps: linkReferences(context, references.concat(linksToSchemas(comparison.both, references))) };
  },
};

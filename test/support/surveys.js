import { surveyAll } from '../../src/evidence/catalog/surveys.js';
import { PROVIDERS } from '../../src/evidence/registry.js';
import { MemoryRepo } from './memory-repo.js';

/** What the providers find in the manifests of some files. */
export async function surveysOf(files) {
  const { head } = await new MemoryRepo(files).comparison({});
  return surveyAll(PROVIDERS, { tree: head });
}

import { EMPTY_SURVEY } from './catalog/empty-survey.js';
import { conventions } from './conventions/index.js';
import { toolSettings } from './effects/tool-settings.js';
import { unclaimedData } from './effects/unclaimed-data.js';
import type { Supplement } from './graph/supplement.js';
import type { Tree } from '../git/tree.js';
import { LANGUAGES } from './languages/all.js';
import type { Descriptor, LanguageProvider } from './languages/descriptor.js';
import { mixed } from './languages/mixed/index.js';
import type { Provider } from './provider.js';
import { schemas } from './schemas/index.js';
import { workflows } from './workflows/index.js';

/** A language's code loads only for a tree that uses it. */
function lazyProvider(language: Descriptor): Provider {
  const load = async (tree: Tree): Promise<LanguageProvider | undefined> =>
    language.isUsedIn(tree) ? (await language.load()).provider : undefined;
  return {
    id: language.id,
    version: language.version,
    readAhead: async (snapshot) => (await load(snapshot.tree))?.readAhead?.(snapshot),
    survey: async (snapshot) => (await load(snapshot.tree))?.survey(snapshot) ?? EMPTY_SURVEY,
    resolutionInputs: async (tree, paths) => (await load(tree))?.resolutionInputs?.(tree, paths),
  };
}

export const PROVIDERS: readonly Provider[] = LANGUAGES.map(lazyProvider);

/** They run in this order, after the providers. */
export const SUPPLEMENTS: readonly Supplement[] = [mixed, schemas, workflows, toolSettings, unclaimedData, conventions];

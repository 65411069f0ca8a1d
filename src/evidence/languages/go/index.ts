import type { LanguageProvider } from '../descriptor.js';
import { resolutionInputs } from './packages.js';
import { survey } from './survey.js';

export const provider: LanguageProvider = {
  survey: ({ tree }) => survey(tree),
  resolutionInputs: async (tree, paths) => resolutionInputs(tree, paths),
};

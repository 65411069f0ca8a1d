import type { LanguageProvider } from '../descriptor.js';
import { scriptsAmong } from './packages.js';
import { survey } from './survey.js';

export const provider: LanguageProvider = {
  survey: ({ tree }) => survey(tree),
  rolesOf: async (tree, paths) => scriptsAmong(tree, paths),
};

import type { LanguageProvider } from '../descriptor.js';
import { rolesOf } from './roles.js';
import { survey } from './survey.js';

export const provider: LanguageProvider = {
  survey: ({ tree }) => survey(tree),
  rolesOf: async (tree, paths) => rolesOf(tree, paths),
};

import type { LanguageProvider } from '../descriptor.js';
import { survey } from './survey.js';

export const provider: LanguageProvider = { survey: ({ tree }) => survey(tree) };

import type { LanguageProvider } from '../descriptor.js';
import { scanWholeTree } from './link/scans.js';
import { survey } from './survey.js';

export const provider: LanguageProvider = {
  readAhead: (snapshot) => (snapshot.tree.has('package.json') ? scanWholeTree(snapshot) : undefined),
  survey,
};

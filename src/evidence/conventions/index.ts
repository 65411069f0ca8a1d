import type { Supplement } from '../graph/supplement.js';
import { linkIndirectTests } from './indirect-tests.js';
import { linkLoaders } from './loaders.js';
import { linkOwnedFiles } from './owned-files.js';
import { projectOf } from './project.js';

/** Code that tests run with no import: an outside package loads it, or it answers as a server. All edges are guesses. */
export const conventions: Supplement = {
  id: 'conventions',
  version: '1',
  async collect(context) {
    const project = projectOf(context);
    await linkIndirectTests(project);
    linkLoaders(project, linkOwnedFiles(project));
    return context.facts;
  },
};

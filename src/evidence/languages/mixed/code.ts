import type { Ecosystem } from '../../../config/config.js';
import type { Declarations } from '../../declared/index.js';
import { ecosystemOfSource } from '../../catalog/ecosystems.js';

/** The node for a language's product code in a folder, and so for all that it uses. */
export function codeIn({ facts, tree }: Declarations, ecosystem: Ecosystem, folder = ''): string {
  return facts.group(`code/${ecosystem}/${folder}`, `the ${ecosystem} code${folder && ` of ${folder}`}`, (id) => {
    for (const to of tree.filesUnder(folder))
      if (ecosystemOfSource(to) === ecosystem && !facts.isTestSide(to))
        facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
  });
}

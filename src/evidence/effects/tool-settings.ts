// `.gitignore` and the like are inert, and yet tools obey them.
import { TOOL_SETTINGS } from '../../config/config.js';
import { runsTests } from '../../core/plan/check-types.js';
import { matcher } from '../../util/glob/index.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import type { Supplement } from '../graph/supplement.js';

/** Libraries take an option of that name. */
const OPTION = /\b(git_?ignore|editorconfig)\s*[:=]\s*true\b/i;

export const toolSettings: Supplement = {
  id: 'tool-settings',
  version: '1',
  async collect({ facts, catalog, tree }) {
    const to = facts.globNode('tool-settings', 'the settings that tools obey', TOOL_SETTINGS, { guess: true });
    for (const { check } of catalog.entries)
      if (!runsTests(check)) facts.use(check, { to, kind: 'may read' }, { passive: true });
    const mattersTo = (changed: readonly string[]): boolean => changed.some(matcher(TOOL_SETTINGS));
    facts.defer(this.id, mattersTo, (later) =>
      tree.load(
        tree.paths.filter((path) => ecosystemOfSource(path) && facts.isAnalyzed(path)),
        (path, content) =>
          OPTION.test(content.toString('latin1')) && later.depend(path, { to, kind: 'may read' }, { passive: true }),
        () => {},
      ),
    );
    return facts;
  },
};

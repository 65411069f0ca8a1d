import { escapeGlob } from '../util/glob/index.js';
import type { Plan } from '../core/plan/plan.js';

export const MOST_PATHS = 3;

/** A path as a glob that matches it alone. */
const quoted = (path: string): string => JSON.stringify(escapeGlob(path));

/** The config under which a plan's change selects a check that it skipped, as YAML to merge into one's own. */
export function repairFor({ skipped, change }: Plan, id: string): string {
  const check = skipped.find((candidate) => candidate.id === id);
  const paths = `[${change.paths
    .slice(0, MOST_PATHS)
    .map(({ path }) => quoted(path))
    .join(', ')}]`;
  // A boundary needs a file to stand in, and holds only for checks that run it.
  const isRunFile = /\.\w+$/.test(check?.path ?? '') && check?.type !== 'lint' && check?.type !== 'typecheck';
  const file = isRunFile && check?.providers.some((provider) => provider !== 'config') ? check.path : undefined;
  return file === undefined
    ? `checks: { ${check?.suite ?? id}: { inputs: ${paths} } }`
    : `boundaries: [{ in: ${quoted(file)}, reaches: ${paths}, why: it failed when that changed }]`;
}

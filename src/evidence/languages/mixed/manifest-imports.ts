import type { GraphContext } from '../../graph/supplement.js';
import { builtFrom } from '../compiled/foreign.js';

/** An import of another language's manifest stands for what is built from it. */
export function linkManifestImports({ facts }: GraphContext): void {
  const { nodes } = facts.known;
  const prefix = `//${builtFrom('')}`;
  if (![...nodes.keys()].some((id) => id.startsWith(prefix))) return;
  for (const { id, uses } of nodes.values()) {
    for (const edge of uses.filter(({ kind }) => kind === 'imports'))
      for (const { to, kind } of nodes.get(prefix + edge.to)?.uses ?? [])
        facts.depend(id, { ...edge, to, kind }, { passive: true });
  }
}

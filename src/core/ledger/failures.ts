// Open failures, as people and plans need them.
import { z } from 'zod';
import { sortedUnique } from '../../util/collections.js';
import { shortIdOf } from './event.js';
import type { State } from './state.js';

export const openFailureSchema = z.strictObject({
  topic: z.string(),
  kind: z.enum(['check', 'miss', 'error', 'other']),
  /** For a miss or an error: what to dismiss it by. */
  id: z.string().optional(),
  action: z.string(),
  /** When it first failed, with no pass since; and where it last did. */
  since: z.string(),
  ref: z.string().optional(),
  /** A pull request, branch or commit, such as `pull/7`. */
  where: z.string().optional(),
  commit: z.string().optional(),
  checks: z.array(z.string()).optional(),
  quarantine: z.array(z.string()).optional(),
});

export type OpenFailure = z.infer<typeof openFailureSchema>;

/** Newest first. */
export function openFailuresOf({ open }: State): OpenFailure[] {
  return [...open.values()].reverse().map(({ first, last: { topic, action, ref, quarantine, data } }) => {
    const shared = { topic, action, since: first.ts, ref, quarantine };
    const id = shortIdOf(topic);
    if (data?.kind === 'check')
      return { ...shared, kind: 'check', where: data.scope, commit: data.commit, checks: data.checks };
    if (data?.kind === 'miss')
      return { ...shared, kind: 'miss', id, where: data.unit, commit: data.commit, checks: data.checks };
    return data?.kind === 'error' ? { ...shared, kind: 'error', id } : { ...shared, kind: 'other' };
  });
}

/** The checks that are failing in a scope, but for those that began to fail at the commit `unless`. */
export function failingIn({ open }: State, scope: string | undefined, unless?: string): string[] {
  return sortedUnique(
    [...open.values()].flatMap(({ first: { data } }) =>
      data?.kind === 'check' && data.scope === scope && data.commit !== unless ? data.checks : [],
    ),
  );
}

// A name can exist once in each attempt, and ids tell nothing of order, so names carry the attempt.
export const planArtifact = (attempt: number): string => `alibi-plan-${attempt}`;
export const resultArtifact = (job: string, attempt: number): string => `alibi-result-${job}-${attempt}`;
export const observationArtifact = (attempt: number): string => `alibi-observation-${attempt}`;
export const trialsArtifact = (shard: number, attempt: number): string => `alibi-trials-${shard + 1}-${attempt}`;

// Other runs find these through a listing, which filters by whole names only.
export const LEDGER_ARTIFACT = 'alibi-ledger';
export const RECORD_ARTIFACT = 'alibi-record';
export const BLOCKER_ARTIFACT = 'alibi-blocker';
/** Marks a run that holds trials. */
export const CALIBRATION_ARTIFACT = 'alibi-calibration';

export function attemptOf({ name }: { name: string }): number {
  return Number(name.slice(name.lastIndexOf('-') + 1));
}

/** Those of one kind, oldest first. */
export function ofKind<T extends { name: string }>(
  artifacts: readonly T[],
  kind: 'plan' | 'result' | 'observation' | 'trials',
): T[] {
  const pattern = new RegExp(`^alibi-${kind}${kind === 'result' || kind === 'trials' ? '-.+' : ''}-\\d+$`);
  return artifacts.filter(({ name }) => pattern.test(name)).sort((a, b) => attemptOf(a) - attemptOf(b));
}

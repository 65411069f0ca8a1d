import { sha256 } from '../util/canonical.js';

// A name can exist once in each attempt, and ids tell nothing of order, so names carry the attempt.
export const planArtifact = (attempt: number): string => `alibi-plan-${attempt}`;
export const resultArtifact = (job: string, attempt: number): string => `alibi-result-${job}-${attempt}`;
export const observationArtifact = (attempt: number): string => `alibi-observation-${attempt}`;

/** Jobs that calibrate different classes or suites number their shards alike, so those choices are part of the name. */
export function trialsArtifact(shard: number, attempt: number, choices: (string | string[] | undefined)[]): string {
  const part = choices.some(Boolean) ? `${sha256(JSON.stringify(choices)).slice(0, 8)}-` : '';
  return `alibi-trials-${part}${shard + 1}-${attempt}`;
}

// Other runs find these through a listing, which filters by whole names only.
export const LEDGER_ARTIFACT = 'alibi-ledger';
export const RECORD_ARTIFACT = 'alibi-record';
export const BLOCKER_ARTIFACT = 'alibi-blocker';
export const BOARD_ARTIFACT = 'alibi-board';
/** Marks a run that holds trials. */
export const CALIBRATION_ARTIFACT = 'alibi-calibration';

/** A name for each workflow and pull request keeps every listing short. It is no evidence of where a store is from. */
export const passesArtifact = (workflow: string, pull?: number): string =>
  `alibi-passes-${sha256(workflow).slice(0, 8)}-${pull === undefined ? 'default' : `pull-${pull}`}`;
export const jobsPassesArtifact = (merged: string, job: string): string => `${merged}-of-${job}`;
export const isJobsPasses = (name: string, merged: string): boolean => name.startsWith(jobsPassesArtifact(merged, ''));
/** A store names the run that wrote it, so that a copy in another run is refused. */
export const ownerOf = (repository: string, runId: number): string => `${repository}/runs/${runId}`;
/** The passes that `job:` suites will have if they succeed. */
export const PENDING_ARTIFACT = 'alibi-passes-pending';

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

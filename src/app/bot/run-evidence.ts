// Another run's evidence. A fork may have made it, so it is capped in size, validated, and only ever shown.
import { InvalidEvidenceError, unlessThrown } from '../../util/errors.js';
import { readPlanned, required } from '../../core/compare/bundle.js';
import type { Files } from '../../core/compare/files.js';
import { functionsIn } from '../../core/passes/functions-file.js';
import type { ChangedFunctions } from '../../core/passes/untested.js';
import { readSnapshot, SNAPSHOT_FILE } from '../../core/trust/snapshot.js';
import { ofKind } from '../../store/artifact-names.js';
import type { ArtifactClient, ArtifactInfo } from '../../store/artifact-client.js';
import type { RunEvidence } from '../../core/ledger/finished-run.js';

const CAPS = { packed: 8 * 2 ** 20, unpacked: 32 * 2 ** 20 };

/** Undefined for evidence that is gone, too large or not valid. */
export function unlessInvalid<T>(reading: Promise<T>): Promise<T | undefined> {
  return unlessThrown(InvalidEvidenceError, reading);
}

export async function newestOf(
  client: ArtifactClient,
  artifacts: readonly ArtifactInfo[],
  kind: 'plan' | 'observation',
): Promise<{ id: number; files: Files } | undefined> {
  const artifact = ofKind(artifacts, kind).at(-1);
  return artifact && { id: artifact.id, files: await client.download(artifact, /^[\w.-]+\.json$/, CAPS) };
}

export async function plannedIn(
  client: ArtifactClient,
  artifacts: readonly ArtifactInfo[],
): Promise<(Omit<RunEvidence, 'observation'> & { changed: ChangedFunctions }) | undefined> {
  const { files } = (await newestOf(client, artifacts, 'plan')) ?? {};
  return (
    files && {
      ...readPlanned(files),
      snapshot: readSnapshot(required(files, SNAPSHOT_FILE), SNAPSHOT_FILE),
      changed: functionsIn(files),
    }
  );
}

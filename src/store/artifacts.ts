// The artifacts of the current workflow run. Reaching them takes no REST call.
import type { ArtifactClient } from '@actions/artifact';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../util/errors.js';
import type { Files } from '../core/compare/files.js';
import { MAX_ARTIFACT_BYTES, MIB } from '../core/stored/limits.js';
import { unpack } from './zip.js';
import { scratchFolder, writeFiles } from './folder.js';
import { repositoryRetentionDays } from './retention.js';

export interface Artifact {
  id: number;
  name: string;
  size: number;
  digest?: string;
}

/** The client is twice the size of all else, so it loads only when it is used. */
async function client(): Promise<ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

/** Returns the artifact's id. */
export async function uploadArtifact(name: string, files: Files, retentionDays?: number): Promise<number | undefined> {
  const folder = scratchFolder();
  writeFiles(folder, files);
  const paths = Object.keys(files).map((file) => join(folder, file));
  // The client warns of a period that is longer than the repository's.
  const days = retentionDays && Math.min(retentionDays, repositoryRetentionDays());
  return (await (await client()).uploadArtifact(name, paths, folder, { retentionDays: days })).id;
}

/** Whether an upload failed since the run holds that name. The client gives the status only in its message. */
export function isTaken(error: unknown): boolean {
  return messageOf(error).includes('(409)');
}

export async function deleteArtifact(name: string): Promise<void> {
  await (await client()).deleteArtifact(name);
}

/** For a name that an earlier attempt may hold. That it can be used again is known of GitHub, and not promised. */
export async function replaceArtifact(name: string, files: Files, retentionDays?: number): Promise<void> {
  try {
    await uploadArtifact(name, files, retentionDays);
  } catch (error) {
    if (!isTaken(error)) throw error;
    await deleteArtifact(name);
    await uploadArtifact(name, files, retentionDays);
  }
}

export async function listArtifacts(): Promise<Artifact[]> {
  return (await (await client()).listArtifacts()).artifacts;
}

export async function downloadArtifact({ id, name, size, digest }: Artifact): Promise<Files> {
  if (size > MAX_ARTIFACT_BYTES)
    throw new UserError(`${name} is over ${MAX_ARTIFACT_BYTES / MIB} MiB, which no evidence is.`);
  const path = scratchFolder();
  try {
    // The client would unpack any amount, to the paths that the archive names.
    const options = { path, expectedHash: digest, skipDecompress: true };
    const { digestMismatch } = await (await client()).downloadArtifact(id, options);
    if (digestMismatch) throw new UserError(`${name} does not match its digest.`);
    const [zip = ''] = readdirSync(path);
    return unpack(readFileSync(join(path, zip)), name, /\.json$/);
  } finally {
    rmSync(path, { recursive: true, force: true });
  }
}

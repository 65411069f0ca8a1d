import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function scratchFolder(): string {
  const parent = process.env['RUNNER_TEMP'] || tmpdir();
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, 'alibi-'));
}

/** The artifact client is twice the size of all else, so it loads only when it is used. */
export async function artifactClient(): Promise<import('@actions/artifact').ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

/** Uploads `files`, by name, as one artifact of this run. Returns its id. */
export async function uploadArtifact(
  name: string,
  files: Record<string, string | Uint8Array>,
): Promise<number | undefined> {
  const folder = scratchFolder();
  for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
  const paths = Object.keys(files).map((file) => join(folder, file));
  return (await (await artifactClient()).uploadArtifact(name, paths, folder)).id;
}

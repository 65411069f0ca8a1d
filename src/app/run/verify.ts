import { existsSync, statSync } from 'node:fs';
import { UserError } from '../../util/errors.js';
import { verifyBundle } from '../../core/compare/bundle.js';
import { readFiles } from '../../store/folder.js';
import { lastRunFolder } from '../ledger/state-folder.js';

/** Checks a folder of evidence; by default, that of the last run here. */
export async function verifyEvidence(
  bundle: string | undefined,
  state: string | undefined,
): Promise<ReturnType<typeof verifyBundle>> {
  const folder = bundle ?? (await lastRunFolder({ state }));
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new UserError(
      bundle === undefined
        ? 'No run is recorded here. Make one with `alibi run`.'
        : `${bundle} is not a folder. Name one that holds plan.json; unpack an artifact first.`,
    );
  }
  return verifyBundle(readFiles(folder));
}

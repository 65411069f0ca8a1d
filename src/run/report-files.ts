import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sortedUnique } from '../util/collections.js';
import { fixedPartOf, matcher, positiveGlobs } from '../util/glob/index.js';
import { inFolder } from '../util/paths.js';
import { filesUnder, leavesCheckout } from './confinement.js';
import { readReports, unreadableReport, type Place, type Report, type ReportableCheck } from './junit/index.js';
import { attempt } from '../util/errors.js';

function placesOf(globs: readonly string[]): string[] {
  return sortedUnique(positiveGlobs(globs).map(fixedPartOf));
}

function isWrittenSince(file: string, since: number): boolean {
  // The checks of one that cannot be looked at show as not run.
  const stats = attempt(() => statSync(file));
  return stats !== undefined && stats.isFile() && stats.mtimeMs >= since;
}

/** The files under `folder` that the globs match, and that were written at or after `since`: an old report proves nothing. */
export function findReports(folder: string, globs: readonly string[], since = 0): string[] {
  const paths = placesOf(globs).flatMap((place) => [
    place,
    ...filesUnder(join(folder, place)).map((path) => inFolder(place, path)),
  ]);
  return sortedUnique(paths.filter(matcher(globs)))
    .map((path) => join(folder, path))
    .filter((file) => isWrittenSince(file, since));
}

/** Reads the reports that a suite's `junit` names. They must lie in the checkout. */
export async function readDeclaredReports(
  globs: readonly string[],
  checks: readonly ReportableCheck[],
  place: Place,
  since: number,
): Promise<Report> {
  const outside = placesOf(globs).find((path) => leavesCheckout(place.root, inFolder(place.cwd, path)));
  if (outside !== undefined) return unreadableReport(`${outside} leads out of the checkout, so no report is read.`);
  return readReports(findReports(join(place.root, place.cwd), globs, since), checks, place);
}

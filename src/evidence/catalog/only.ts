// A suite's `only`: folders, `folder/**` for all below one, and either after `!` to take it out.
import { isWithin } from '../../util/paths.js';

const TREE = /(^|\/)\*\*$/;

/** The entries that each name one folder to keep. */
export function namedIn(only: readonly string[]): string[] {
  return only.filter((entry) => !TREE.test(entry) && !entry.startsWith('!'));
}

function covers(entry: string, folder: string): boolean {
  return TREE.test(entry) ? isWithin(entry.replace(TREE, ''), folder) : entry === (folder || '.');
}

/** `isUsual`: the suite would have the package if it had no `only`. One that is not must be named outright. */
export function isKeptBy(only: readonly string[], folder: string, isUsual: boolean): boolean {
  if (only.includes(folder || '.')) return true;
  const isTakenOut = only.some((entry) => entry.startsWith('!') && covers(entry.slice(1), folder));
  return isUsual && !isTakenOut && only.some((entry) => covers(entry, folder));
}

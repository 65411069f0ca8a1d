// Reads the files that other tools left in the checkout. Providers see git trees alone, so this falls to the use case.
import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FINDING_FORMATS, MAX_FINDING_BYTES, type FindingSource } from '../../config/findings.js';
import { once } from '../../util/collections.js';
import { attempt, errorCode } from '../../util/errors.js';
import type { FindingFile, Findings } from '../../evidence/external/findings.js';
import { withoutAdded, type Comparison } from '../../git/comparison.js';
import { leavesCheckout } from '../../run/confinement.js';

/** The files on disk, beside the trees that are compared. */
export interface Workspace {
  root: string;
  /** The commit that is checked out, and the event's, which tools in a workflow take for it. */
  commits: string[];
  /** How the head of the comparison stands to these files. */
  head: 'same' | 'other' | 'supposed';
  /** Files of the head that git does not track. */
  untracked?: readonly string[];
}

type Read = Omit<FindingFile, 'source'> & { writtenAt?: number };

function readInside(root: string, file: string): Read {
  try {
    if (leavesCheckout(root, file)) return { error: 'lies outside the checkout' };
    const stats = statSync(join(root, file));
    // Opening a named pipe would wait for ever.
    if (!stats.isFile()) return { error: 'is not a file' };
    if (stats.size > MAX_FINDING_BYTES) return { error: `is larger than ${MAX_FINDING_BYTES / 2 ** 20} MiB` };
    return { content: readFileSync(join(root, file)), writtenAt: stats.mtimeMs };
  } catch (error) {
    const code = errorCode(error);
    return code === 'ENOENT' || code === 'ENOTDIR' ? {} : { error: `cannot be opened (${String(code)})` };
  }
}

function lastEdit(root: string, { differences }: Comparison): { path: string; at: number } {
  let last = { path: '', at: 0 };
  for (const { path, status } of differences) {
    // A sparse checkout lacks some files.
    const at = status === 'deleted' ? 0 : (attempt(() => lstatSync(join(root, path)).mtimeMs) ?? 0);
    if (at > last.at) last = { path, at };
  }
  return last;
}

/** Also gives the comparison without those files, which are no part of the change. */
export function readFindings(
  sources: readonly FindingSource[] | undefined,
  given: Comparison,
  workspace: Workspace | undefined,
): { comparison: Comparison; findings?: Findings } {
  if (!sources?.length || !workspace) return { comparison: given };
  const { root, commits, head, untracked = [] } = workspace;
  const comparison = withoutAdded(
    given,
    untracked.filter((path) => sources.some(({ file }) => file === path)),
  );
  const edit = once(() => lastEdit(root, comparison));
  const staleness = ({ format, file }: FindingSource, writtenAt: number): string | undefined => {
    if (FINDING_FORMATS[format].sort === 'coverage' || head === 'supposed') return undefined;
    if (head === 'other') return 'describes the checkout, and another commit is being planned';
    if (comparison.head.has(file)) return 'is committed, so it was not written for this change';
    return writtenAt < edit().at ? `was written before ${edit().path} last changed` : undefined;
  };
  const files = sources
    // A list speaks of the real change, and says nothing of a supposed one.
    .filter(({ format }) => head !== 'supposed' || FINDING_FORMATS[format].sort !== 'list')
    .map((source): FindingFile => {
      const { writtenAt, ...read } = readInside(root, source.file);
      return { source, ...read, stale: writtenAt === undefined ? undefined : staleness(source, writtenAt) };
    });
  return { comparison, findings: { files, commits, roots: [root, realpathSync(root)] } };
}

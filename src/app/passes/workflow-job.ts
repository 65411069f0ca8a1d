// The passes of one row of a workflow's matrix.
import type { ResultBody } from '../../core/compare/reported.js';
import type { Job } from '../../core/dispatch/dispatch.js';
import { writePasses } from '../../core/passes/document.js';
import { PASSES_FILE } from '../../core/passes/files.js';
import { keyOf, keyOfLeg } from '../../core/passes/passes.js';
import { keyOn } from '../../core/passes/systems.js';
import { committedTree } from '../../git/files-here.js';
import { Git } from '../../git/git.js';
import type { Passed } from '../../run/trace/passed.js';
import { jobsPassesArtifact, ownerOf } from '../../store/artifact-names.js';
import { uploadArtifact } from '../../store/artifacts.js';
import { now } from '../../store/clock.js';
import { readFiles, scratchFolder, writeFiles } from '../../store/folder.js';
import { JOB_PASSES_DAYS } from '../../store/retention.js';
import { idsOf } from '../../util/collections.js';
import { listOf } from '../../util/words.js';
import type { OpenJob } from '../run/workflow.js';
import { failuresOf, passesOf } from './recorder.js';

/** A job whose passes will be kept. It is plain data, since the post step needs it too. */
export interface Keeping {
  /** The name of the run's merged store. */
  store: string;
  owner: string;
  folder: string;
  root: string;
  commit: string;
  key: string;
  ts: string;
}

/** Hosted runners name their image's release, such as `ubuntu24`. */
const thisSystem = (): string =>
  [process.env['RUNNER_OS'], process.platform, process.arch, process.env['ImageOS']].join('/');

/** Undefined where passes go nowhere. Only a run's first attempt is a check's first try. */
function keeping(
  { route, dispatch, destination }: Omit<OpenJob, 'expected'>,
  key: string,
  root: string,
): Keeping | undefined {
  const { attempt, commit } = destination.binding;
  if (!route || attempt > 1 || commit !== dispatch.commit) return undefined;
  return {
    store: route.artifact,
    owner: ownerOf(route.repository, route.runId),
    folder: scratchFolder(),
    root,
    commit,
    key: keyOn(key, thisSystem()),
    ts: now(),
  };
}

export function keepingOf(opened: OpenJob, job: Job, root: string): Keeping | undefined {
  return keeping(opened, keyOf(job, opened.route?.machine ?? ''), root);
}

export function legKeepingOf(opened: Omit<OpenJob, 'expected'>, suite: string, root: string): Keeping | undefined {
  const [key, { leg }] = [new Map(Object.entries(opened.route?.legs ?? {})).get(suite), opened.destination];
  return key === undefined || !leg ? undefined : keeping(opened, keyOfLeg(key, leg.key), root);
}

/** Of steps that Alibi did not start. Where they failed, some may not have run. */
export function passedOf({ verdict, checks }: ResultBody): Passed {
  const passed = verdict === 'passed' ? checks.filter(({ status, flaky }) => status === 'passed' && !flaky) : [];
  return { traced: new Map(), untraced: idsOf(passed) };
}

/**
 * Sets the passes aside for the post step, or says why there are none. They are for the commit's own tree: what the
 * job's steps add beside it, they add in every run, and a test that uses such a file has no whole footprint.
 */
export async function filePasses(keeping: Keeping, body: ResultBody, passed: Passed): Promise<string | undefined> {
  const { owner, folder, root, commit, key, ts } = keeping;
  const dirty = [...new Set([...(body.dirtyBefore ?? []), ...(body.dirtyAfter ?? [])])];
  if (dirty.length > 0) return `the job altered ${listOf(dirty)}`;
  const git = await Git.open(root);
  if ((await git.text(['rev-parse', 'HEAD'])) !== commit) return 'the job checked out another commit';
  const hasFailed = body.verdict === 'failed' || undefined;
  const job = { ts, commit, hasFailed, key, tree: await committedTree(git, commit), passes: passesOf(passed) };
  const failures = new Map(failuresOf(body).map((id) => [id, now()]));
  if (job.passes.size > 0) writeFiles(folder, { [PASSES_FILE]: writePasses({ jobs: [job], failures }, owner) });
  return undefined;
}

export async function uploadPasses({ store, folder }: Keeping, job: string): Promise<void> {
  const files = readFiles(folder);
  if (PASSES_FILE in files) await uploadArtifact(jobsPassesArtifact(store, job), files, JOB_PASSES_DAYS);
}

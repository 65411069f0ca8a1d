// A job whose plan could not be uploaded. A row of the matrix has no room for its checks.
import type { Job, WorkflowJob } from '../../core/dispatch/dispatch.js';
import { UserError } from '../../util/errors.js';
import { dispatchWithoutArtifact } from '../plan/dispatch.js';
import { planEverything } from '../plan/event.js';

export async function unplannedJob(id: string, folder: string, warn: (message: string) => void): Promise<Job> {
  const planned = await planEverything({ folder, warn });
  const { jobs } = dispatchWithoutArtifact(planned, { stage: 'shadow', mode: 'full', why: '' });
  const job = jobs.find((candidate) => candidate.id === id);
  if (!job) throw new UserError(`This checkout has no job "${id}". Give it the same checkout as the job that planned.`);
  return job;
}

/** All of a suite that is a job, for a step that must name its checks. */
export async function unplannedSuite(
  name: string,
  folder: string,
  warn: (message: string) => void,
): Promise<WorkflowJob> {
  const planned = await planEverything({ folder, warn });
  const { workflowJobs } = dispatchWithoutArtifact(planned, { stage: 'shadow', mode: 'full', why: '' });
  const suite = workflowJobs.find((candidate) => candidate.suite === name);
  if (!suite) throw new UserError(`The config of this checkout has no suite "${name}" with \`job\`.`);
  return suite;
}
